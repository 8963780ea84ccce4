//! Queues whose packets tools see, and may rewrite, before the GPU does.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

use hsa_sys::{QueueCallback, Result, Status};
use rocjitsu_sim::packet::{PACKET_BYTES, kind};

use super::create::{create_for_kernels, create_in_front_of};
use super::{Queue, hsa_queue_destroy};
use crate::arguments::{CArray, Out, required};
use crate::memory::Engine;
use crate::runtime::{Runtime, runtime};
use crate::task_thread::TaskState;

/// The format of a vendor packet that is not for the GPU. It has a function to call with the place of
/// the packet after it.
const FORMAT_MARKER: u8 = 0xfe;

type Packet = [u64; 8];
type Writer = extern "C" fn(CArray<Packet>, u64);
/// Gets packets, their number, the first one's index, its own data, and a way to pass packets on.
type Handler = extern "C" fn(*const Packet, u64, u64, u64, Writer);
type Marker = extern "C" fn(*const Packet, u64, u64);

pub struct Interception {
    /// The queue that the GPU reads.
    pub inner: Arc<Queue>,
    /// The one that was registered last gets packets first.
    handlers: Mutex<Vec<(Handler, u64)>>,
    /// What the inner queue has had no room for. Whoever takes packets holds the lock, for their order.
    backlog: Mutex<VecDeque<Packet>>,
    /// A task is there for the backlog, and for packets that were announced before they were written.
    is_watched: AtomicBool,
}

/// A packet's way through the handlers. A writer has no argument by which to find it.
struct Passage {
    handlers: Vec<(Handler, u64)>,
    index: u64,
    output: Vec<Packet>,
}

thread_local! {
    /// A handler may ring another queue's doorbell, so these nest.
    static PASSAGES: RefCell<Vec<Passage>> = const { RefCell::new(Vec::new()) };
}

extern "C" fn write(packets: CArray<Packet>, count: u64) {
    pass_on(packets.get(count as usize).unwrap_or_default());
}

/// Gives packets to the next handler, or keeps them for the GPU.
fn pass_on(packets: &[Packet]) {
    let next = PASSAGES.with_borrow_mut(|passages| {
        let passage = passages.last_mut()?;
        if passage.handlers.is_empty() {
            passage.output.extend(packets);
        }
        passage.handlers.pop().zip(Some(passage.index))
    });
    if let Some((entry @ (handler, data), index)) = next {
        handler(packets.as_ptr(), packets.len() as u64, index, data, write);
        PASSAGES.with_borrow_mut(|passages| passages.last_mut().map(|it| it.handlers.push(entry)));
    }
}

impl Interception {
    pub fn new(inner: Arc<Queue>) -> Self {
        let is_watched = AtomicBool::new(false);
        Self { inner, handlers: Mutex::default(), backlog: Mutex::default(), is_watched }
    }

    /// Moves packets to the inner queue while that has room.
    fn drain(&self, runtime: &Runtime, backlog: &mut VecDeque<Packet>) {
        let record = self.inner.record;
        let room = self.inner.ring_bytes / PACKET_BYTES;
        while let index = record.write_dispatch_id.load(SeqCst)
            && index - record.read_dispatch_id.load(SeqCst) < room
            && let Some(packet) = backlog.pop_front()
        {
            if packet[0] as u8 == kind::VENDOR_SPECIFIC && (packet[0] >> 16) as u8 == FORMAT_MARKER
            {
                // SAFETY: a marker's second word is such a function, or null.
                let marker = unsafe { std::mem::transmute::<u64, Option<Marker>>(packet[1]) };
                marker.inspect(|marker| marker(&packet, self.inner.handle(), index));
                continue;
            }
            // The header comes last, since it makes the packet valid.
            let words = self.inner.slot(index).iter().zip(packet).rev();
            words.for_each(|(word, value)| word.store(value, SeqCst));
            record.write_dispatch_id.store(index + 1, SeqCst);
            self.inner.ring(runtime, index);
        }
    }

    /// Passes on all that `front` has ready. Tells whether nothing is left to do.
    fn advance(&self, runtime: &Runtime, front: &Queue) -> bool {
        let Ok(mut backlog) = self.backlog.try_lock() else { return false };
        let record = front.record;
        loop {
            self.drain(runtime, &mut backlog);
            let index = record.read_dispatch_id.load(SeqCst);
            let is_empty = index >= record.write_dispatch_id.load(SeqCst);
            let packet = front.packet(index);
            if is_empty || packet[0] as u8 == kind::INVALID || !backlog.is_empty() {
                return is_empty && backlog.is_empty();
            }
            let handlers = self.handlers.lock().unwrap().clone();
            PASSAGES.with_borrow_mut(|it| it.push(Passage { handlers, index, output: vec![] }));
            pass_on(&[packet]);
            backlog.extend(PASSAGES.with_borrow_mut(Vec::pop).into_iter().flat_map(|it| it.output));
            front.slot(index)[0].store(packet[0] & !0xffff | u64::from(kind::INVALID), SeqCst);
            record.read_dispatch_id.store(index + 1, SeqCst);
        }
    }

    /// Answers the doorbell of `front`. As in ROCr, handlers run on the thread that rings if they can.
    pub fn take_packets(&self, runtime: &Runtime, front: &Arc<Queue>) {
        if self.advance(runtime, front) || self.is_watched.swap(true, SeqCst) {
            return;
        }
        let front = front.clone();
        _ = runtime.schedule(runtime.engines.thread(Engine::Host), move || {
            let is_active = *front.is_active.lock().unwrap();
            let (Ok(runtime), Some(own), true) =
                (crate::runtime::runtime(), front.interception.get(), is_active)
            else {
                return TaskState::Done;
            };
            // Cleared first, so that a producer who rings from now on is not relying on this task.
            own.is_watched.store(false, SeqCst);
            let is_over = own.advance(&runtime, &front) || own.is_watched.swap(true, SeqCst);
            if is_over { TaskState::Done } else { TaskState::Blocked }
        });
    }
}

pub extern "C" fn hsa_amd_queue_intercept_create(
    agent: u64,
    packets: u32,
    producers: u32,
    callback: Option<QueueCallback>,
    data: u64,
    _scratch_bytes: u32,
    _lds_bytes: u32,
    queue: Out<u64>,
) -> Result {
    let queue = required(queue)?;
    let inner = create_for_kernels(agent, packets, producers, callback.zip(Some(data)))?;
    let front = create_in_front_of(Queue::find(inner)?.1);
    queue.write(front.inspect_err(|_| _ = hsa_queue_destroy(inner))?);
    Ok(())
}

pub extern "C" fn hsa_amd_queue_intercept_register(
    queue: u64,
    handler: Option<Handler>,
    data: u64,
) -> Result {
    let (_, queue) = Queue::find(queue)?;
    let interception = queue.interception.get().ok_or(Status::INVALID_QUEUE)?;
    interception.handlers.lock().unwrap().push((required(handler)?, data));
    Ok(())
}

/// ROCr tells of the queues that it makes for its own kernels. This runtime makes none.
pub extern "C" fn hsa_amd_runtime_queue_create_register(callback: usize, _data: u64) -> Result {
    runtime()?;
    required((callback != 0).then_some(()))
}

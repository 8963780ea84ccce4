//! Queues: their records, indices, doorbells and settings.

pub mod counted;
pub mod create;
mod doorbell;
pub mod intercept;
mod sdma;

use std::collections::HashMap;
use std::ptr;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU32, AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex, OnceLock};

pub use counted::CountedQueues;
pub use doorbell::{UnreportedEvents, poll_doorbells, ring_doorbell};
use hsa_sys::{
    AmdQueue, QueueCallback, Result, Status, counted_queue_info, queue_engine, queue_info,
    queue_priority, queue_property,
};
use rocjitsu_sim::QueueId;
use rocjitsu_sim::packet::{PACKET_BYTES, kind};

use crate::agent::Agent;
use crate::arguments::{AttributeOut, CArray, aliases, require, say_once};
use crate::memory::{Block, Purpose};
use crate::runtime::{Runtime, runtime};
use crate::sanitizer;
use crate::signal::{self, Signal};
use crate::slab::Slab;

pub const MAX_QUEUES: u32 = 1024;
pub const MIN_PACKETS: u32 = 64;
pub const MAX_PACKETS: u32 = 1 << 17;

pub static SLAB: Slab<AmdQueue> = Slab::new(1 << 14);

/// By the address of the record, which is the program's handle.
pub type Queues = HashMap<u64, Arc<Queue>>;

/// What takes packets from the ring.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Consumer {
    Compute(QueueId),
    Sdma {
        engine: u32,
    },
    /// The program itself.
    Soft,
    /// Tools, which pass them on to another queue.
    Tools,
}

pub struct Queue {
    record: &'static AmdQueue,
    /// A GPU, unless the queue is a soft one.
    agent: Agent,
    consumer: Consumer,
    /// The ring. The program can write to the record, so these are not read back from there.
    ring: u64,
    ring_bytes: u64,
    _ring_block: Arc<Block>,
    doorbell: u64,
    /// What the doorbell held when it was last looked at.
    answered: AtomicI64,
    /// The packets that the checker of races has been told of.
    submitted: Mutex<u64>,
    pub callback: Option<(QueueCallback, u64)>,
    /// The compute units that the program chose, if it did.
    cu_mask: Mutex<Vec<u32>>,
    /// That choice is empty, so its packets wait.
    has_no_cus: AtomicBool,
    has_faulted: AtomicBool,
    /// The address and the reasons, if the fault was one of memory.
    pub memory_fault: OnceLock<(u64, u32)>,
    interception: OnceLock<intercept::Interception>,
    /// The queue that tools fill this one from.
    front: OnceLock<u64>,
    /// False once the queue is inactivated. An SDMA queue holds the lock while it runs a packet.
    is_active: Mutex<bool>,
}

impl Queue {
    fn find(handle: u64) -> Result<(Arc<Runtime>, Arc<Self>)> {
        let runtime = runtime()?;
        require(handle != 0)?;
        let queue = runtime.queues.read().unwrap().get(&handle).cloned();
        Ok((runtime, queue.ok_or(Status::INVALID_QUEUE)?))
    }

    pub fn handle(&self) -> u64 {
        ptr::from_ref(self.record) as u64
    }

    /// The same for the queue that does the work, which is another if tools intercept this one.
    fn find_worker(handle: u64) -> Result<(Arc<Runtime>, Arc<Self>)> {
        let (runtime, queue) = Self::find(handle)?;
        Ok((runtime, queue.interception.get().map(|it| it.inner.clone()).unwrap_or(queue)))
    }

    /// The handle by which the program knows the queue.
    pub fn public_handle(&self) -> u64 {
        self.front.get().copied().unwrap_or(self.handle())
    }

    /// A compute queue's GPU, and the name that it has there.
    pub fn id(&self) -> Option<(usize, QueueId)> {
        if let Consumer::Compute(id) = self.consumer {
            self.agent.gpu().zip(Some(id))
        } else {
            None
        }
    }

    /// See [`CountedQueues::describe`].
    fn counted(&self, runtime: &Runtime) -> Option<(u32, u32)> {
        runtime.gpus[self.agent.gpu()?].counted_queues.lock().unwrap().describe(self.handle())
    }

    /// The place in the ring for the packet with an index.
    fn slot(&self, index: u64) -> &[AtomicU64; 8] {
        let start = self.ring + index.wrapping_mul(PACKET_BYTES) % self.ring_bytes;
        // SAFETY: the ring is aligned, and its block lives as long as the queue.
        unsafe { &*(start as *const [AtomicU64; 8]) }
    }

    /// The packet with an index, as it is in the ring now.
    pub fn packet(&self, index: u64) -> [u64; 8] {
        self.slot(index).each_ref().map(|word| word.load(SeqCst))
    }

    /// Notes that the queue has stopped for good, and that its packets' signals will not complete.
    pub fn abandon(&self) {
        self.has_faulted.store(true, SeqCst);
        let pending =
            self.record.read_dispatch_id.load(SeqCst)..self.record.write_dispatch_id.load(SeqCst);
        for index in pending.take((self.ring_bytes / PACKET_BYTES) as usize) {
            let [header, .., completion_signal] = self.packet(index);
            if header as u8 != kind::INVALID {
                _ = Signal::find(completion_signal).map(Signal::orphan);
            }
        }
    }

    fn inactivate(&self, runtime: &Runtime) {
        if runtime.is_forked() {
            return;
        }
        *self.is_active.lock().unwrap() = false;
        self.interception.get().inspect(|it| it.inner.inactivate(runtime));
        if let Some((gpu, id)) = self.id() {
            _ = runtime.machine.vm(gpu).destroy_queue(id);
            runtime.machine.settle();
            runtime.progress.clear();
        }
    }

    /// Hardware takes a mask that leaves no compute unit, and then starts nothing.
    fn set_cu_mask(self: &Arc<Self>, runtime: &Runtime, mask: &[u32]) -> Result {
        let (gpu, id) = self.id().ok_or(Status::INVALID_QUEUE)?;
        let result = runtime.machine.vm(gpu).set_cu_mask(id, mask);
        let is_empty = result == Err(rocjitsu_sim::Error::EmptyCuMask);
        require(result.is_ok() || is_empty)?;
        *self.cu_mask.lock().unwrap() = mask.to_vec();
        if is_empty {
            say_once!(
                "a queue's mask has no compute unit, so its packets wait until it gets another"
            );
        }
        if self.has_no_cus.swap(is_empty, SeqCst) {
            self.ring(runtime, self.record.write_dispatch_id.load(SeqCst).wrapping_sub(1));
        }
        Ok(())
    }
}

/// How far the consumer may read. Only a doorbell moves it, as on hardware.
fn limit(record: &AmdQueue) -> &AtomicU64 {
    &record.max_legacy_doorbell_dispatch_id_plus_1
}

pub extern "C" fn hsa_queue_inactivate(handle: u64) -> Result {
    Queue::find(handle).map(|(runtime, queue)| queue.inactivate(&runtime))
}

pub extern "C" fn hsa_queue_destroy(handle: u64) -> Result {
    let (runtime, queue) = Queue::find(handle)?;
    runtime.queues.write().unwrap().remove(&handle).ok_or(Status::INVALID_QUEUE)?;
    queue.inactivate(&runtime);
    if queue.consumer != Consumer::Soft {
        signal::SLAB.free(queue.doorbell);
    }
    SLAB.free(handle);
    queue.interception.get().map_or(Ok(()), |it| hsa_queue_destroy(it.inner.handle()))?;
    runtime.release(queue.ring, Purpose::Ring)
}

pub extern "C" fn hsa_amd_queue_get_info(
    handle: u64,
    attribute: u32,
    answer: AttributeOut,
) -> Result {
    const NO_METADATA: u8 = 0xff;
    let (_, public) = Queue::find(handle)?;
    let (runtime, queue) = Queue::find_worker(handle)?;
    let fault = queue.memory_fault.get();
    let counted = || public.counted(&runtime);
    match (attribute, queue.consumer) {
        (queue_info::AGENT, _) => answer.put(queue.agent.handle()),
        (queue_info::DOORBELL_ID, _) => answer.put(Signal::find(public.doorbell)?.word().as_ptr()),
        (counted_queue_info::USE_COUNT, _) => answer.put(counted().map_or(u32::MAX, |it| it.1)),
        (counted_queue_info::HW_ID, _) => {
            answer.put(counted().map_or(queue.record.hsa_queue.id.load(SeqCst) as u32, |it| it.0))
        }
        (
            queue_info::PREFETCH_METADATA_DISPATCH_PKT_VERSION_MAJOR
                ..=queue_info::PREFETCH_METADATA_BARRIER_PKT_VERSION_MINOR,
            _,
        ) => answer.put(NO_METADATA),
        (queue_info::PREFETCH_METADATA_RING_BUFFER | queue_info::PROPERTIES, _) => answer.put(0u64),
        (queue_info::VM_FAULT_STATUS, _) => answer.put(fault.is_some()),
        (queue_info::VM_FAULT_ADDRESS, _) => answer.put(fault.map_or(0, |it| it.0)),
        (queue_info::VM_FAULT_REASON, _) => answer.put(fault.map_or(0, |it| it.1)),
        (queue_info::ENGINE_TYPE, Consumer::Compute(_)) => answer.put(queue_engine::COMPUTE),
        (queue_info::ENGINE_TYPE, Consumer::Sdma { .. }) => answer.put(queue_engine::SDMA),
        (queue_info::SDMA_ENGINE_ID, Consumer::Sdma { engine }) => answer.put(engine),
        (queue_info::READ_POINTER, _) => answer.put(public.record.read_dispatch_id.as_ptr()),
        (queue_info::WRITE_POINTER, _) => answer.put(public.record.write_dispatch_id.as_ptr()),
        _ => require(false),
    }
}

/// A counted queue may be shared, so it keeps its settings.
fn require_uncounted(handle: u64) -> Result {
    let (runtime, queue) = Queue::find(handle)?;
    if queue.counted(&runtime).is_some() { Err(Status::INVALID_QUEUE) } else { Ok(()) }
}

/// Queues take turns whatever their priorities, which promise nothing more.
pub extern "C" fn hsa_amd_queue_set_priority(handle: u64, priority: u32) -> Result {
    require_uncounted(handle)?;
    require(priority <= queue_priority::HIGH)
}

pub extern "C" fn hsa_amd_profiling_set_profiler_enabled(handle: u64, enable: i32) -> Result {
    let (runtime, queue) = Queue::find_worker(handle)?;
    let (gpu, id) = queue.id().ok_or(Status::INVALID_QUEUE)?;
    let is_stamped = enable != 0 || runtime.modelled_time.is_some();
    runtime.machine.vm(gpu).set_profiling(id, is_stamped).or(Err(Status::INVALID_QUEUE))?;
    let change = if enable != 0 { AtomicU32::fetch_or } else { AtomicU32::fetch_and };
    let bit = queue_property::ENABLE_PROFILING;
    change(&queue.record.queue_properties, if enable != 0 { bit } else { !bit }, SeqCst);
    Ok(())
}

pub extern "C" fn hsa_amd_queue_cu_set_mask(handle: u64, bits: u32, mask: CArray<u32>) -> Result {
    let (runtime, queue) = Queue::find_worker(handle)?;
    require_uncounted(handle)?;
    require(bits.is_multiple_of(u32::BITS))?;
    queue.set_cu_mask(&runtime, mask.get((bits / u32::BITS) as usize)?)
}

pub extern "C" fn hsa_amd_queue_cu_get_mask(
    handle: u64,
    bits: u32,
    mut mask: CArray<u32>,
) -> Result {
    let (runtime, queue) = Queue::find_worker(handle)?;
    let (gpu, _) = queue.id().ok_or(Status::INVALID_QUEUE)?;
    require(bits.is_multiple_of(u32::BITS))?;
    let chosen = queue.cu_mask.lock().unwrap();
    let cus = runtime.config.gpus[gpu].topology.enabled_cus;
    for (word, index) in mask.get_mut((bits / u32::BITS) as usize)?.iter_mut().zip(0u32..) {
        let present = !u32::MAX.unbounded_shl(cus.saturating_sub(index * u32::BITS));
        let unstated = if chosen.is_empty() { u32::MAX } else { 0 };
        *word = present & chosen.get(index as usize).copied().unwrap_or(unstated);
    }
    Ok(())
}

/// Works on the record of a queue, for a call that has no status to return.
fn with_record(handle: u64, operation: impl FnOnce(&AmdQueue) -> u64) -> u64 {
    let Some((record, _)) = SLAB.find(handle) else {
        say_once!("queue {handle:#x} is used, but is destroyed or was never created");
        return 0;
    };
    sanitizer::release();
    let result = operation(record);
    sanitizer::acquire();
    result
}

aliases! {
    hsa_queue_load_read_index_scacquire hsa_queue_load_read_index_relaxed:
    (queue: u64) -> u64 {
        let index = with_record(queue, |queue| queue.read_dispatch_id.load(SeqCst));
        // An SDMA queue's packets are done once it has passed them.
        signal::tell_race_checker(|tables| tables.host_acquires(queue));
        index
    }
}
aliases! {
    hsa_queue_load_write_index_scacquire hsa_queue_load_write_index_relaxed:
    (queue: u64) -> u64 { with_record(queue, |queue| queue.write_dispatch_id.load(SeqCst)) }
}
aliases! {
    hsa_queue_store_read_index_screlease hsa_queue_store_read_index_relaxed:
    (queue: u64, index: u64) -> () { with_record(queue, |queue| queue.read_dispatch_id.swap(index, SeqCst)); }
}
aliases! {
    hsa_queue_store_write_index_screlease hsa_queue_store_write_index_relaxed:
    (queue: u64, index: u64) -> () { with_record(queue, |queue| queue.write_dispatch_id.swap(index, SeqCst)); }
}
aliases! {
    hsa_queue_add_write_index_scacq_screl hsa_queue_add_write_index_scacquire
    hsa_queue_add_write_index_screlease hsa_queue_add_write_index_relaxed:
    (queue: u64, count: u64) -> u64 {
        with_record(queue, |queue| queue.write_dispatch_id.fetch_add(count, SeqCst))
    }
}
aliases! {
    hsa_queue_cas_write_index_scacq_screl hsa_queue_cas_write_index_scacquire
    hsa_queue_cas_write_index_screlease hsa_queue_cas_write_index_relaxed:
    (queue: u64, expected: u64, index: u64) -> u64 {
        with_record(queue, |queue| {
            let result = queue.write_dispatch_id.compare_exchange(expected, index, SeqCst, SeqCst);
            result.unwrap_or_else(|found| found)
        })
    }
}

//! Queues: their records, indices, doorbells and settings.

mod create;
mod doorbell;
mod sdma;

use std::collections::HashMap;
use std::ptr;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU32, AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

pub use doorbell::{UnreportedEvents, poll_doorbells, ring_doorbell};
use hsa_sys::{
    AmdQueue, QueueCallback, Result, Status, queue_info, queue_priority, queue_property,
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
    Sdma,
    /// The program itself.
    Soft,
}

pub struct Queue {
    record: &'static AmdQueue,
    consumer: Consumer,
    /// The ring. The program can write to the record, so these are not read back from there.
    ring: u64,
    ring_bytes: u64,
    _ring_block: Arc<Block>,
    doorbell: u64,
    /// What the doorbell held when it was last looked at.
    answered: AtomicI64,
    pub callback: Option<(QueueCallback, u64)>,
    /// The compute units that the program chose, if it did.
    cu_mask: Mutex<Vec<u32>>,
    has_faulted: AtomicBool,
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

    /// The simulator's name for a compute queue.
    pub fn id(&self) -> Option<QueueId> {
        if let Consumer::Compute(id) = self.consumer { Some(id) } else { None }
    }

    /// The packet with an index, as it is in the ring now.
    fn packet(&self, index: u64) -> [u64; 8] {
        let start = self.ring + index.wrapping_mul(PACKET_BYTES) % self.ring_bytes;
        // SAFETY: the ring is aligned, and its block lives as long as the queue.
        unsafe { &*(start as *const [AtomicU64; 8]) }.each_ref().map(|word| word.load(SeqCst))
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
        if let Some(id) = self.id() {
            _ = runtime.machine.destroy_queue(id);
            runtime.machine.settle();
            runtime.progress.clear();
        }
    }

    fn set_cu_mask(&self, runtime: &Runtime, mask: &[u32]) -> Result {
        require(
            runtime.machine.set_cu_mask(self.id().ok_or(Status::INVALID_QUEUE)?, mask).is_ok(),
        )?;
        *self.cu_mask.lock().unwrap() = mask.to_vec();
        Ok(())
    }
}

/// How far the consumer may read. Only a doorbell moves it, as on hardware.
fn limit(record: &AmdQueue) -> &AtomicU64 {
    &record.max_legacy_doorbell_dispatch_id_plus_1
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_queue_inactivate(handle: u64) -> Result {
    Queue::find(handle).map(|(runtime, queue)| queue.inactivate(&runtime))
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_queue_destroy(handle: u64) -> Result {
    let (runtime, queue) = Queue::find(handle)?;
    runtime.queues.write().unwrap().remove(&handle).ok_or(Status::INVALID_QUEUE)?;
    queue.inactivate(&runtime);
    if queue.consumer != Consumer::Soft {
        signal::SLAB.free(queue.doorbell);
    }
    SLAB.free(handle);
    runtime.release(queue.ring, Purpose::Ring)
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_queue_get_info(
    handle: u64,
    attribute: u32,
    answer: AttributeOut,
) -> Result {
    let (_, queue) = Queue::find(handle)?;
    match attribute {
        queue_info::AGENT if queue.consumer == Consumer::Soft => answer.put(Agent::Cpu.handle()),
        queue_info::AGENT => answer.put(Agent::Gpu.handle()),
        queue_info::DOORBELL_ID => answer.put(Signal::find(queue.doorbell)?.word().as_ptr()),
        _ => require(false),
    }
}

/// Queues take turns whatever their priorities, which promise nothing more.
#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_queue_set_priority(handle: u64, priority: u32) -> Result {
    Queue::find(handle)?;
    require(priority <= queue_priority::HIGH)
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_profiling_set_profiler_enabled(handle: u64, enable: i32) -> Result {
    let (runtime, queue) = Queue::find(handle)?;
    let id = queue.id().ok_or(Status::INVALID_QUEUE)?;
    runtime.machine.set_profiling(id, enable != 0).or(Err(Status::INVALID_QUEUE))?;
    let change = if enable != 0 { AtomicU32::fetch_or } else { AtomicU32::fetch_and };
    let bit = queue_property::ENABLE_PROFILING;
    change(&queue.record.queue_properties, if enable != 0 { bit } else { !bit }, SeqCst);
    Ok(())
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_queue_cu_set_mask(handle: u64, bits: u32, mask: CArray<u32>) -> Result {
    let (runtime, queue) = Queue::find(handle)?;
    require(bits.is_multiple_of(u32::BITS))?;
    queue.set_cu_mask(&runtime, mask.get((bits / u32::BITS) as usize)?)
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_queue_cu_get_mask(
    handle: u64,
    bits: u32,
    mut mask: CArray<u32>,
) -> Result {
    let (runtime, queue) = Queue::find(handle)?;
    queue.id().ok_or(Status::INVALID_QUEUE)?;
    require(bits.is_multiple_of(u32::BITS))?;
    let chosen = queue.cu_mask.lock().unwrap();
    let cus = runtime.config.topology.enabled_cus;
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
    hsa_queue_load_read_index_scacquire hsa_queue_load_read_index_acquire
    hsa_queue_load_read_index_relaxed:
    (queue: u64) -> u64 { with_record(queue, |queue| queue.read_dispatch_id.load(SeqCst)) }
}
aliases! {
    hsa_queue_load_write_index_scacquire hsa_queue_load_write_index_acquire
    hsa_queue_load_write_index_relaxed:
    (queue: u64) -> u64 { with_record(queue, |queue| queue.write_dispatch_id.load(SeqCst)) }
}
aliases! {
    hsa_queue_store_read_index_screlease hsa_queue_store_read_index_release
    hsa_queue_store_read_index_relaxed:
    (queue: u64, index: u64) -> () { with_record(queue, |queue| queue.read_dispatch_id.swap(index, SeqCst)); }
}
aliases! {
    hsa_queue_store_write_index_screlease hsa_queue_store_write_index_release
    hsa_queue_store_write_index_relaxed:
    (queue: u64, index: u64) -> () { with_record(queue, |queue| queue.write_dispatch_id.swap(index, SeqCst)); }
}
aliases! {
    hsa_queue_add_write_index_scacq_screl hsa_queue_add_write_index_scacquire
    hsa_queue_add_write_index_screlease hsa_queue_add_write_index_acq_rel
    hsa_queue_add_write_index_acquire hsa_queue_add_write_index_release
    hsa_queue_add_write_index_relaxed:
    (queue: u64, count: u64) -> u64 {
        with_record(queue, |queue| queue.write_dispatch_id.fetch_add(count, SeqCst))
    }
}
aliases! {
    hsa_queue_cas_write_index_scacq_screl hsa_queue_cas_write_index_scacquire
    hsa_queue_cas_write_index_screlease hsa_queue_cas_write_index_acq_rel
    hsa_queue_cas_write_index_acquire hsa_queue_cas_write_index_release
    hsa_queue_cas_write_index_relaxed:
    (queue: u64, expected: u64, index: u64) -> u64 {
        with_record(queue, |queue| {
            let result = queue.write_dispatch_id.compare_exchange(expected, index, SeqCst, SeqCst);
            result.unwrap_or_else(|found| found)
        })
    }
}

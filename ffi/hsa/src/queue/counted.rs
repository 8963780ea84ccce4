//! Counted queues, of which ROCr puts several on one hardware queue once it has made enough of those.
//!
//! The simulator has no such limit, so each gets a ring of its own. What a program can ask about
//! their sharing follows ROCr's rule.

use std::collections::HashMap;
use std::env;
use std::sync::atomic::Ordering::SeqCst;

use hsa_sys::{QueueCallback, Result, Status, queue_priority, queue_type};

use super::create::create_for_kernels;
use super::{Queue, hsa_queue_destroy};
use crate::agent::Agent;
use crate::arguments::{Out, require, required};
use crate::runtime::{GpuState, runtime};

const PACKETS: u32 = 1 << 14;
/// For each priority, unless `GPU_MAX_HW_QUEUES` says otherwise.
const USUAL_HARDWARE_QUEUES: usize = 4;

#[derive(Default)]
pub struct CountedQueues {
    /// The ids of the hardware queues, for each priority.
    hardware: [Vec<u32>; 3],
    /// The hardware queue of each handle.
    users: HashMap<u64, u32>,
}

impl CountedQueues {
    fn use_count(&self, id: u32) -> u32 {
        self.users.values().filter(|&&it| it == id).count() as u32
    }

    /// The id of a counted queue's hardware queue, and how many share that.
    pub fn describe(&self, handle: u64) -> Option<(u32, u32)> {
        self.users.get(&handle).map(|&id| (id, self.use_count(id)))
    }

    fn add(&mut self, handle: u64, own_id: u32, priority: usize) {
        let limit = env::var("GPU_MAX_HW_QUEUES").ok().and_then(|it| it.trim().parse().ok());
        let known = &self.hardware[priority];
        let is_full = known.len() >= limit.unwrap_or(USUAL_HARDWARE_QUEUES);
        let shared = known.iter().copied().min_by_key(|&id| self.use_count(id)).filter(|_| is_full);
        self.hardware[priority].extend(shared.is_none().then_some(own_id));
        self.users.insert(handle, shared.unwrap_or(own_id));
    }
}

pub extern "C" fn hsa_amd_counted_queue_acquire(
    agent: u64,
    producers: u32,
    priority: u32,
    callback: Option<QueueCallback>,
    data: u64,
    _flags: u64,
    queue: Out<u64>,
) -> Result {
    let gpu = Agent::find_gpu(agent)?;
    let queue = required(queue)?;
    require(priority <= queue_priority::HIGH)?;
    if producers != queue_type::MULTI {
        return Err(Status::INVALID_QUEUE_CREATION);
    }
    let handle = create_for_kernels(agent, PACKETS, producers, callback.zip(Some(data)))?;
    let (runtime, created) = Queue::find(handle)?;
    let id = created.record.hsa_queue.id.load(SeqCst) as u32;
    runtime.gpus[gpu].counted_queues.lock().unwrap().add(handle, id, priority as usize);
    queue.write(handle);
    Ok(())
}

pub extern "C" fn hsa_amd_counted_queue_release(handle: u64) -> Result {
    let runtime = runtime()?;
    let remove = |gpu: &GpuState| gpu.counted_queues.lock().unwrap().users.remove(&handle);
    required(runtime.gpus.iter().find_map(remove)).and_then(|_| hsa_queue_destroy(handle))
}

//! SDMA queues, whose packets a thread of the runtime executes.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use hsa_sys::Result;
use rocjitsu_host::now;
use rocjitsu_host::sdma::{Ring, Stop};

use super::{Queue, limit};
use crate::agenda::Step;
use crate::agent::NANOSECONDS_PER_TICK;
use crate::runtime::{Runtime, runtime};
use crate::{fault, signal};

fn step(queue: &Queue) -> Step {
    let is_active = queue.is_active.lock().unwrap();
    let (Ok(runtime), true) = (runtime(), *is_active) else { return Step::Done };
    let start = queue.record.read_dispatch_id.load(SeqCst);
    let ring = Ring {
        address: queue.ring,
        bytes: queue.ring_bytes,
        limit: limit(queue.record).load(SeqCst),
    };
    let execute = || ring.execute(&runtime.machine, start, now() / NANOSECONDS_PER_TICK);
    let problem = match fault::copying(&runtime, execute) {
        Ok(next) => {
            queue.record.read_dispatch_id.store(next, SeqCst);
            signal::BELL.ring();
            runtime.machine.nudge();
            return Step::Advanced;
        }
        Err(Stop::NotYet) => return Step::Blocked,
        Err(Stop::Unsupported(what)) => format!("{what} is not implemented"),
        Err(Stop::Memory(cause, address)) => fault::describe_access(&runtime, cause, address),
    };
    let header = ring.header(&runtime.machine, start).unwrap_or(0);
    fault::end_with(&format!("SDMA fault in packet {header:#010x} at byte {start}: {problem}"))
}

/// Has the queue's packets executed until it is inactivated.
pub fn start(runtime: &Runtime, queue: &Arc<Queue>) -> Result {
    let queue = queue.clone();
    runtime.schedule(&runtime.transfers, move || step(&queue))
}

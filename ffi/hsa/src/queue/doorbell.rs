//! Doorbells, which are rung through the signal calls, or by a plain store from the host or a kernel.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed, Ordering::SeqCst};

use hsa_sys::Status;
use rocjitsu_report::run::{RunDirectory, RunEvent};
use rocjitsu_sim::packet::{Header, PACKET_BYTES};

use super::{Consumer, Queue, limit};
use crate::runtime::Runtime;
use crate::signal::{self, Signal};
use crate::{fault, sanitizer};

/// The events that this process has yet to record in the run's directory.
pub struct UnreportedEvents {
    kernel: AtomicBool,
    patched_kernel: AtomicBool,
}

impl UnreportedEvents {
    pub fn new(run: Option<&RunDirectory>) -> Self {
        let patches = run.is_some_and(|it| it.options.patch.is_some());
        Self { kernel: run.is_some().into(), patched_kernel: patches.into() }
    }
}

impl Queue {
    /// Tells the command of the first kernels among the new packets up to `end`, before they can run.
    fn note_kernels(&self, runtime: &Runtime, rung: u64, end: u64) {
        let UnreportedEvents { kernel, patched_kernel } = &runtime.unreported;
        let is_wanted = |_: &_| kernel.load(Relaxed) || patched_kernel.load(Relaxed);
        let Some(run) = runtime.run.as_ref().filter(is_wanted) else { return };
        // Another producer may have moved the limit past packet `rung` before that was written, so
        // start no later than there.
        for index in (limit(self.record).load(SeqCst).min(rung)..end)
            .take((self.ring_bytes / PACKET_BYTES) as usize)
        {
            let [header, _, _, _, kernel_object, ..] = self.packet(index);
            if !Header::from_bits(header as u32).is_dispatch() {
                continue;
            }
            if kernel.swap(false, Relaxed) {
                run.record(RunEvent::Kernel);
            }
            if patched_kernel.load(Relaxed)
                && runtime.loader.lock().unwrap().is_patched(kernel_object)
            {
                patched_kernel.store(false, Relaxed);
                run.record(RunEvent::PatchedKernel);
            }
        }
    }

    /// Tells the checker of races that the packets up to `end` come after what the host has seen.
    fn note_order(&self, runtime: &Runtime, end: u64) {
        let Some((tables, (gpu, _))) = runtime.machine.race_tables().zip(self.id()) else { return };
        let mut submitted = self.submitted.lock().unwrap();
        // A producer that waits for room has an index, but no place in the ring yet.
        let first = self.record.read_dispatch_id.load(SeqCst);
        let end = end.min(first.saturating_add(self.ring_bytes / PACKET_BYTES));
        for index in first.max(limit(self.record).load(SeqCst)).max(*submitted)..end {
            tables.host_submits(gpu as u32, self.slot(index).as_ptr() as u64);
        }
        *submitted = end.max(*submitted);
    }

    /// Has the new packets start, in modelled time, after what this thread has seen and done.
    fn note_time(&self, runtime: &Runtime, end: u64) {
        let Some(gpu) = self.agent.gpu() else { return };
        let Some((time, timer)) = runtime.modelled_clock(gpu) else { return };
        let first = limit(self.record).load(SeqCst);
        match self.consumer {
            _ if first >= end => {}
            Consumer::Compute(_) => time.submit_packets(gpu, self.slot(first).as_ptr() as u64),
            Consumer::Sdma { .. } => time.start(gpu, timer, time.submit(gpu), 0),
            Consumer::Tools | Consumer::Soft => {}
        }
    }

    pub(super) fn ring(self: &Arc<Self>, runtime: &Runtime, value: u64) {
        sanitizer::release();
        if runtime.require_own().is_err() {
            return self.refuse();
        } else if let Consumer::Sdma { .. } = self.consumer {
            runtime.machine.race_tables().inspect(|tables| tables.host_releases(self.handle()));
            self.note_time(runtime, value);
            limit(self.record).fetch_max(value, SeqCst);
            return signal::SIGNAL_CHANGES.notify_all();
        } else if let Some(interception) = self.interception.get() {
            return interception.take_packets(runtime, self);
        } else if self.has_no_cus.load(SeqCst) {
            return;
        }
        // Producers ring in any order. A packet that is not ready still has an invalid header.
        let end = self.record.write_dispatch_id.load(SeqCst).max(value.wrapping_add(1));
        self.note_kernels(runtime, value, end);
        self.note_order(runtime, end);
        self.note_time(runtime, end);
        limit(self.record).fetch_max(end, SeqCst);
        self.id().inspect(|&(gpu, _)| runtime.machine.wake(gpu));
        if self.has_faulted.load(SeqCst) {
            self.abandon();
        }
    }

    /// Stops the queue as a fault does, since nothing will take its packets.
    fn refuse(self: &Arc<Self>) {
        let is_news = !self.has_faulted.load(SeqCst);
        self.abandon();
        if is_news {
            fault::tell(self.clone(), Status::ERROR);
        }
    }
}

pub fn ring_doorbell(handle: u64, value: u64) {
    if let Ok((runtime, queue)) = Queue::find(handle) {
        queue.ring(&runtime, value);
    }
}

/// Answers the doorbells that have been stored to. Tells whether there are any doorbells.
pub fn poll_doorbells(runtime: &Runtime) -> bool {
    let queues = runtime.queues.read().unwrap();
    let stored = |queue: &Arc<Queue>| {
        let value = Signal::find(queue.doorbell).ok().filter(|it| it.is_doorbell())?.peek();
        let is_news =
            queue.answered.load(Relaxed) != value && queue.answered.swap(value, SeqCst) != value;
        is_news.then(|| (queue.clone(), value as u64))
    };
    let rung: Vec<_> = queues.values().filter_map(stored).collect();
    let has_any = !queues.is_empty();
    drop(queues);
    rung.into_iter().for_each(|(queue, value)| queue.ring(runtime, value));
    has_any
}

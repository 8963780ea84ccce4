//! What the machine and the reports ask of the current runtime.

use std::sync::Arc;

use rocjitsu_check::MemoryKind;
use rocjitsu_machine::{Listener, StopReason};
use rocjitsu_report::{AddressMap, AllocationRecord, ProgressLine};
use rocjitsu_sim::{Fault, HostPages, PacketOrder, Region};
use rocjitsu_timing::Timer;

use crate::agent::GpuSet;
use crate::clock::ModelledTime;
use crate::memory::ProcessPages;
use crate::runtime::runtime;
use crate::signal::{self, Signal};
use crate::{fault, queue};

/// What the current runtime has at each address, as one GPU sees it.
pub struct RuntimeAddresses {
    pub gpu: usize,
    /// See [`AddressMap::gpu`].
    pub number: Option<u32>,
}

impl AddressMap for RuntimeAddresses {
    fn image_at(&self, address: u64) -> Option<(Arc<[u8]>, u64)> {
        let runtime = runtime().ok()?;
        let loader = runtime.loader.lock().unwrap();
        loader.image_at(address).map(|image| (image.bytes(), image.base))
    }

    fn allocation(&self, _: &Region, address: u64) -> Option<AllocationRecord> {
        runtime().ok()?.memory.lock().unwrap().record(address)
    }

    fn freed(&self, address: u64) -> Option<AllocationRecord> {
        runtime().ok()?.memory.lock().unwrap().freed(address)
    }

    fn withheld(&self, address: u64) -> Option<(AllocationRecord, String)> {
        let runtime = runtime().ok()?;
        let is_reached = runtime.machine.vm(self.gpu).region_at(address).is_some();
        let is_hole = runtime.holes.first_in(address..address.saturating_add(1)).is_some();
        (!is_reached && !is_hole).then_some(())?;
        let (record, owner) = runtime.memory.lock().unwrap().withheld(address)?;
        Some((record, owner.to_string()))
    }

    fn may_have_written(&self, address: u64) -> bool {
        runtime().is_ok_and(|runtime| runtime.may_have_written(address))
    }

    fn memory_kind(&self, address: u64) -> MemoryKind {
        runtime().map_or(MemoryKind::Device, |it| it.memory.lock().unwrap().kind(address))
    }

    fn gpu(&self) -> Option<u32> {
        self.number
    }
}

/// Passes the machine's events on to the current runtime.
pub struct RuntimeListener {
    /// The runtime's own, kept here so that completing a packet takes no lock.
    pub progress: Arc<ProgressLine>,
    pub host_pages: Arc<ProcessPages>,
    pub modelled_time: Option<Arc<ModelledTime>>,
    pub with_xnack: GpuSet,
}

impl Listener for RuntimeListener {
    fn completed(&self, signal: u64) {
        self.progress.clear();
        if let Ok(signal) = Signal::find(signal) {
            signal.wake_watchers();
        }
    }

    fn packet_starts(&self, gpu: usize, packet: &PacketOrder, timer: &Timer) {
        self.modelled_time.iter().for_each(|time| time.start_packet(gpu, timer, packet));
    }

    fn interrupted(&self) {
        signal::SIGNAL_CHANGES.notify_all();
    }

    fn poll_doorbells(&self) -> bool {
        runtime().is_ok_and(|runtime| queue::poll_doorbells(&runtime))
    }

    fn will_grow(&self) {
        _ = runtime().map(|it| it.memory.lock().unwrap().locks.evict_freed(&it.machine));
    }

    fn serves_page_faults(&self, gpu: usize) -> bool {
        self.with_xnack.has(gpu)
    }

    fn host_pages(&self, gpu: usize, address: u64) -> Option<HostPages> {
        self.host_pages.around(gpu, address)
    }

    fn progressed(&self) {
        let Ok(runtime) = runtime() else { return };
        let busy = || {
            let queues = runtime.queues.read().unwrap();
            let status = |(gpu, id)| runtime.machine.vm(gpu).queue_status(id).ok();
            let mut statuses = queues.values().filter_map(|queue| status(queue.id()?));
            statuses.find(|status| status.running.is_some())
        };
        // Any GPU's map has the code of all.
        self.progress.update(busy, |kernel| runtime.addresses(0).kernel_name(kernel));
    }

    fn will_wait_for_debugger(&self) {
        fault::flush_output();
    }

    fn faulted(&self, gpu: usize, fault: Fault) {
        if let Ok(runtime) = runtime() {
            fault::raise(&runtime, gpu, &fault);
        }
    }

    fn stopped(&self, reason: StopReason) {
        fault::flush_output();
        reason.exit()
    }
}

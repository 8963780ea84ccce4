//! A GPU with code objects in it, which runs kernels one after another.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use rocjitsu_check::Checks;
use rocjitsu_machine::{GpuConfig, Listener, Machine, MachineOptions, StopReason};
use rocjitsu_object::CodeObject;
use rocjitsu_report::{
    AddressMap, CodeLocation, NULL_PAGE_BYTES, NearestAllocation, demangle, describe_fault,
};
use rocjitsu_sim::{Cause, Fault, Launch, QueueId, QueueStatus, Region};

use crate::{DeviceBuffer, Error, Findings, Module, Result};

const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Where the region after one that ends at `end` starts. At least 4 GiB lie between the two, so that
/// an overrun faults.
pub(crate) fn address_after(end: u64) -> u64 {
    const SPACING: u64 = 1 << 32;
    end.next_multiple_of(SPACING) + SPACING
}

/// How a launch has ended. Unless it has completed, its arrays hold what it had written by then.
#[derive(Debug)]
pub enum Outcome {
    /// All of its workgroups have finished.
    Completed,
    /// It has faulted. The session can go on.
    Faulted(Box<FaultReport>),
    /// The caller has cancelled it. The session can go on.
    Cancelled,
    /// The GPU has stopped for good, and later launches end in the same way.
    Stopped(StopReason),
}

/// A GPU fault, with what its addresses stood for.
#[derive(Debug)]
pub struct FaultReport {
    /// The cause, the address and the work-item.
    pub fault: Fault,
    /// The instruction, unless the launch itself was at fault.
    pub instruction: Option<CodeLocation>,
    /// The array or code object nearest to the address, if the cause has one in global memory.
    pub allocation: Option<NearestAllocation>,
    /// All of that for people, in several lines.
    pub description: String,
    /// The likely cause is a call of `printf`, `assert` or `malloc`, which need a host program.
    pub lacks_host: bool,
}

/// An array in the GPU's address space.
#[derive(Clone, Copy)]
pub(crate) struct NamedRegion {
    pub region: Region,
    /// The number of the argument that points to it, from 1.
    pub argument: usize,
}

/// What a session has mapped.
#[derive(Default)]
struct Mapped {
    modules: Mutex<Vec<Module>>,
    /// Those of the launch that is running.
    arrays: Mutex<Vec<NamedRegion>>,
}

impl AddressMap for Mapped {
    fn image_at(&self, address: u64) -> Option<(Arc<[u8]>, u64)> {
        let modules = self.modules.lock().unwrap();
        let module = modules.iter().find(|it| it.image.contains(&address))?;
        Some((module.object.clone(), module.base()))
    }

    fn region_name(&self, region: &Region) -> Option<String> {
        if self.image_at(region.address).is_some() {
            return Some("code object".into());
        }
        let arrays = self.arrays.lock().unwrap();
        let array = arrays.iter().find(|it| it.region.address == region.address)?;
        Some(format!("buffer of argument {}", array.argument))
    }
}

/// Wakes the thread that waits for a launch. That reads the queue's status, so a late call for an
/// earlier launch does no harm.
struct LaunchListener {
    wakeup: Sender<()>,
    stop_reason: Arc<OnceLock<StopReason>>,
}

impl Listener for LaunchListener {
    fn completed(&self, _signal: u64) {
        _ = self.wakeup.send(());
    }

    fn faulted(&self, _fault: Fault) {
        _ = self.wakeup.send(());
    }

    fn stopped(&self, reason: StopReason) {
        _ = self.stop_reason.set(reason);
        _ = self.wakeup.send(());
    }
}

/// A simulated GPU to load code into and launch kernels on.
pub struct Session {
    /// Comes first, so that its threads end before the images go.
    machine: Machine,
    images: Vec<DeviceBuffer>,
    mapped: Arc<Mapped>,
    /// What is left of the GPU's memory.
    free_bytes: Arc<AtomicU64>,
    wakeups: Receiver<()>,
    /// A launch is running, whose `poll` may call the session.
    is_running: Cell<bool>,
    stop_reason: Arc<OnceLock<StopReason>>,
}

/// Takes a launch's queue and arrays off the GPU when it is dropped, even by a panic of the caller's.
struct InFlight<'s> {
    session: &'s Session,
    queue: Option<QueueId>,
}

impl Drop for InFlight<'_> {
    fn drop(&mut self) {
        let Session { machine, mapped, is_running, .. } = self.session;
        _ = self.queue.map(|queue| machine.destroy_queue(queue));
        // Workers end their turns first, or they would report the arrays as missing.
        machine.settle();
        let arrays = std::mem::take(&mut *mapped.arrays.lock().unwrap());
        arrays.iter().for_each(|it| _ = machine.unmap(it.region.address));
        machine.settle();
        is_running.set(false);
    }
}

impl Session {
    /// Makes a GPU with nothing in it.
    pub fn new(config: &GpuConfig, options: MachineOptions) -> Result<Self> {
        let (wakeup, wakeups) = channel();
        let stop_reason = Arc::new(OnceLock::new());
        let listener = LaunchListener { wakeup, stop_reason: stop_reason.clone() };
        Ok(Self {
            machine: Machine::new(config, options, listener)?,
            images: Vec::new(),
            mapped: Arc::default(),
            free_bytes: Arc::new(config.memory_bytes.into()),
            wakeups,
            is_running: Cell::new(false),
            stop_reason,
        })
    }

    /// The GPU, for a caller that attaches an observer or diagnostics of its own.
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// What is at each of the GPU's addresses, for such a caller's reports.
    pub fn addresses(&self) -> Arc<dyn AddressMap> {
        self.mapped.clone()
    }

    /// Runs checkers on all later launches, in place of any earlier observer.
    pub fn check(&mut self, checks: Checks) -> Result<Findings> {
        Findings::collect(&self.machine, self.addresses(), checks)
    }

    /// Takes zeroed bytes from the GPU's memory.
    pub fn allocate(&self, bytes: u64) -> Result<DeviceBuffer> {
        DeviceBuffer::new(bytes, &self.free_bytes)
    }

    /// Loads a code object for this GPU, such as that of a [`KernelMatch`](crate::KernelMatch).
    pub fn load(&mut self, object: &[u8]) -> Result<Module> {
        let parsed = CodeObject::parse(object)?;
        let gpu = self.machine.topology().target;
        if !parsed.target().runs_on(gpu) {
            let others = [parsed.target_id().to_string()].into();
            return Err(Error::NoCodeFor { gpu: rocjitsu_isa::TargetId::new(gpu), others });
        }
        let size = parsed.image_size()?;
        let base = address_after(self.end_of_code());
        let mut image = self.allocate(size)?;
        let mut missing = &[][..];
        let loaded = parsed.load_with(image.bytes().expect("it is new"), base, |symbol| {
            missing = symbol.name;
            None
        });
        loaded.map_err(|error| match error {
            rocjitsu_object::Error::UndefinedSymbol => Error::UndefinedSymbol(demangle(missing)),
            error => error.into(),
        })?;
        let array = image.array();
        // SAFETY: the session keeps the image for longer than the machine's threads.
        unsafe { self.machine.map(Region::new(base, size, array.start, array.access)) }?;
        self.images.push(image);
        let module = Module::new(object, base..base + size);
        self.mapped.modules.lock().unwrap().push(module.clone());
        Ok(module)
    }

    pub(crate) fn has_loaded(&self, module: &Module) -> bool {
        self.mapped.image_at(module.base()).is_some_and(|it| Arc::ptr_eq(&it.0, &module.object))
    }

    /// The address after the last module.
    pub(crate) fn end_of_code(&self) -> u64 {
        self.mapped.modules.lock().unwrap().last().map_or(0, |it| it.image.end)
    }

    /// Runs one dispatch, with the arrays mapped meanwhile.
    ///
    /// # Safety
    /// During the call, the host bytes of each region allow its access.
    pub(crate) unsafe fn dispatch(
        &self,
        launch: &Launch,
        arrays: Vec<NamedRegion>,
        needs_host: bool,
        poll: &mut dyn FnMut(&QueueStatus) -> ControlFlow<()>,
    ) -> Result<Outcome> {
        if self.is_running.replace(true) {
            return Err(Error::AlreadyRunning);
        }
        let mut in_flight = InFlight { session: self, queue: None };
        for array in arrays.into_iter().filter(|it| it.region.size != 0) {
            // SAFETY: the caller's promise, since `in_flight` unmaps the region before the call ends.
            unsafe { self.machine.map(array.region) }?;
            self.mapped.arrays.lock().unwrap().push(array);
        }
        let queue = *in_flight.queue.insert(self.machine.submit(launch)?);
        self.machine.wake();
        loop {
            if let Some(&reason) = self.stop_reason.get() {
                return Ok(Outcome::Stopped(reason));
            }
            let is_due = self.wakeups.recv_timeout(POLL_INTERVAL).is_err();
            let status = self.machine.queue_status(queue)?;
            if let Some(fault) = status.fault {
                return Ok(Outcome::Faulted(self.explain(fault, needs_host).into()));
            } else if status.packets_done != 0 {
                return Ok(Outcome::Completed);
            } else if is_due && poll(&status).is_break() {
                return Ok(Outcome::Cancelled);
            }
        }
    }

    fn explain(&self, fault: Fault, needs_host: bool) -> FaultReport {
        let addresses = &*self.mapped;
        let is_global = fault.cause.has_address() && fault.cause != Cause::Scratch;
        FaultReport {
            fault,
            instruction: fault.site.map(|it| CodeLocation::new(addresses, it.pc, it.instruction)),
            allocation: is_global
                .then(|| NearestAllocation::to(fault.address, &self.machine, addresses))
                .flatten(),
            description: describe_fault(&self.machine, &fault, addresses),
            lacks_host: needs_host && fault.cause.has_address() && fault.address < NULL_PAGE_BYTES,
        }
    }
}

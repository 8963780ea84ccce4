//! A GPU with code objects in it, which runs kernels one after another.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::slice;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use rocjitsu_check::Checks;
use rocjitsu_machine::{GpuConfig, Lead, Listener, Machine, MachineOptions, StopReason};
use rocjitsu_object::CodeObject;
use rocjitsu_report::run::{Reporter, RunDirectory};
use rocjitsu_report::{AddressMap, demangle};
use rocjitsu_sim::{Fault, HostPages, Launch, QueueId, QueueStatus, Region, Vm};
use rocjitsu_timing::Timer;

use crate::address_space::{AddressSpace, PlacedArray, Placement};
use crate::hostcall::Hostcall;
use crate::pointees::{Pointees, Roots};
use crate::{
    DeviceBuffer, Error, FaultReport, LiveArrays, LoadedKernel, Module, Observations, Outcome,
    Printed, Profiling, Result,
};

/// The index of a session's GPU in its machine.
pub(crate) const ONLY_GPU: usize = 0;
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// What kernels get from the host, on the threads that run them.
struct Services {
    /// From the first launch that may print.
    hostcall: OnceLock<Hostcall>,
    pointees: Option<Pointees>,
}

/// The thread that launches reads the queue's status, so it needs no news of that.
struct ServiceListener(Arc<Services>);

impl Listener for ServiceListener {
    fn completed(&self, _signal: u64) {}

    fn faulted(&self, _gpu: usize, _fault: Fault) {}

    fn stopped(&self, _reason: StopReason) {}

    fn interrupted(&self) {
        self.0.hostcall.get().inspect(|it| it.serve());
    }

    fn serves_page_faults(&self, _gpu: usize) -> bool {
        self.0.pointees.is_some()
    }

    fn host_pages(&self, _gpu: usize, address: u64) -> Option<HostPages> {
        self.0.pointees.as_ref()?.around(address)
    }
}

/// A simulated GPU to load code into and launch kernels on. The thread that launches is one of
/// those that run the kernel.
pub struct Session {
    /// Comes first, so that its threads end before the images go.
    machine: Machine,
    /// Is borrowed while a launch runs, whose `poll` may call the session.
    lead: RefCell<Lead>,
    pub(crate) space: Arc<AddressSpace>,
    services: Arc<Services>,
    /// What is left of the GPU's memory.
    free_bytes: Arc<AtomicU64>,
    /// The address after the last module. No address is used twice, since results are kept by it.
    pub(crate) end_of_code: u64,
    is_profiling: bool,
}

/// Takes a launch's queue and arrays off the GPU when it is dropped, even by a panic of the caller's.
struct InFlight<'s> {
    session: &'s Session,
    queue: Option<QueueId>,
    regions: Vec<u64>,
    has_completed: bool,
}

impl Drop for InFlight<'_> {
    fn drop(&mut self) {
        let Session { machine, space, services, .. } = self.session;
        _ = self.queue.map(|queue| self.session.vm().destroy_queue(queue));
        // Workers end their turns first, or they would report the arrays as missing.
        machine.settle();
        self.regions.iter().for_each(|&address| _ = self.session.vm().unmap(address));
        machine.settle();
        space.arrays.lock().unwrap().clear();
        services.pointees.as_ref().inspect(|it| it.set_roots(Roots::default()));
        services.hostcall.get().filter(|_| !self.has_completed).inspect(|it| it.reset());
    }
}

impl Session {
    /// Makes a GPU with nothing in it. A launch's arrays lie far apart there, and a kernel reaches
    /// no others.
    pub fn new(config: &GpuConfig, options: MachineOptions) -> Result<Self> {
        Self::with_pointees(config, None, options, None)
    }

    /// Makes one whose addresses are the host's. A kernel also reaches those of the `live` arrays
    /// that its arguments hold pointers to. Such GPUs share memory, so reports may name each by a `number`.
    pub fn in_place(
        config: &GpuConfig,
        number: Option<u32>,
        options: MachineOptions,
        live: impl LiveArrays + 'static,
    ) -> Result<Self> {
        Self::with_pointees(config, number, options, Some(Pointees::new(Box::new(live))))
    }

    fn with_pointees(
        config: &GpuConfig,
        gpu: Option<u32>,
        options: MachineOptions,
        pointees: Option<Pointees>,
    ) -> Result<Self> {
        let placement = if pointees.is_some() { Placement::InPlace } else { Placement::Apart };
        let services = Arc::new(Services { hostcall: OnceLock::new(), pointees });
        let machine =
            Machine::new(slice::from_ref(config), options, ServiceListener(services.clone()))?;
        let space =
            AddressSpace { placement, gpu, modules: Mutex::default(), arrays: Mutex::default() };
        Ok(Self {
            lead: machine.lead()?.into(),
            machine,
            space: space.into(),
            services,
            free_bytes: Arc::new(config.memory_bytes.into()),
            end_of_code: 0,
            is_profiling: false,
        })
    }

    /// The GPU.
    pub fn vm(&self) -> &Vm<'static> {
        self.machine.vm(ONLY_GPU)
    }

    /// Has stalls described on standard error, and does what an enclosing run asks for, but for its
    /// observers if the session `has_own_observers`. Call it once, before the first launch.
    pub fn report_to(&self, run: Option<&Arc<RunDirectory>>, has_own_observers: bool) -> Reporter {
        Reporter::attach(&self.machine, ONLY_GPU, self.addresses(), run, has_own_observers)
    }

    /// Ends the threads that help with launches.
    pub fn stop(&self) {
        self.machine.stop();
    }

    /// What is at each of the GPU's addresses.
    pub fn addresses(&self) -> Arc<dyn AddressMap> {
        self.space.clone()
    }

    /// Checks all later launches, and perhaps profiles them, in place of any earlier checkers. A GPU
    /// has one timer, so estimates are of all launches since that was first needed.
    pub fn observe(
        &mut self,
        checks: Checks,
        profiling: Option<Profiling>,
    ) -> Result<Observations> {
        self.is_profiling |= profiling.is_some();
        Observations::start(&self.machine, self.space.clone(), checks, profiling)
    }

    /// The timer that drives the GPU's clocks, if those give modelled time.
    pub fn modelled_clock(&self) -> Result<Option<&Timer<'static>>> {
        let start = || self.machine.start_timer(ONLY_GPU, None);
        Ok(self.machine.has_modelled_time(ONLY_GPU).then(start).transpose()?)
    }

    /// Has the next launch find the modelled caches empty.
    pub fn flush_caches(&self) {
        self.machine.timer(ONLY_GPU).inspect(|timer| timer.flush_caches());
    }

    /// What kernels have printed since the last call.
    pub fn take_printed(&self) -> Printed {
        self.services.hostcall.get().map(Hostcall::take_printed).unwrap_or_default()
    }

    /// Takes zeroed bytes from the GPU's memory.
    pub fn allocate(&self, bytes: u64) -> Result<DeviceBuffer> {
        DeviceBuffer::new(bytes, &self.free_bytes)
    }

    /// Loads a code object for this GPU, such as that of a [`KernelMatch`](crate::KernelMatch).
    pub fn load(&mut self, object: &[u8]) -> Result<Module> {
        let parsed = CodeObject::parse(object)?;
        let gpu = self.vm().topology().target;
        if !parsed.target().runs_on(gpu) {
            let others = [parsed.target_id().to_string()].into();
            return Err(Error::NoCodeFor { gpu: rocjitsu_isa::TargetId::new(gpu), others });
        }
        let size = parsed.image_size()?;
        let base = self.space.placement.address_after(self.end_of_code);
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
        let extent = image.array().extent();
        // SAFETY: the address space keeps the image for as long as it is mapped and a thread runs.
        unsafe { self.vm().map(Region::new(base, size, extent.start as _, extent.access)) }?;
        let module = Module::new(object, base, image);
        self.space.modules.lock().unwrap().insert(base, module.clone());
        self.end_of_code = base + size;
        Ok(module)
    }

    /// Takes a module off the GPU, unless a profile needs it.
    pub fn unload(&mut self, module: &Module) {
        if self.has_loaded(module) && !self.is_profiling {
            _ = self.vm().unmap(module.base());
            self.machine.settle();
            self.space.modules.lock().unwrap().remove(&module.base());
        }
    }

    pub(crate) fn has_loaded(&self, module: &Module) -> bool {
        self.space.modules.lock().unwrap().get(&module.base()) == Some(module)
    }

    /// The address of the buffer through which kernels print.
    pub(crate) fn hostcall_buffer(&self) -> Result<u64> {
        if self.services.hostcall.get().is_none() {
            let hostcall = Hostcall::new(self.vm().topology())?;
            // SAFETY: the machine's listener keeps the buffer.
            unsafe { self.vm().map(hostcall.region()) }?;
            _ = self.services.hostcall.set(hostcall);
        }
        Ok(self.services.hostcall.wait().region().address)
    }

    /// Runs one dispatch, with the arrays mapped meanwhile. `words` may point to others.
    ///
    /// # Safety
    /// During the call, the host bytes of each array allow its access.
    pub(crate) unsafe fn dispatch(
        &self,
        kernel: &LoadedKernel,
        launch: &Launch,
        arrays: Vec<PlacedArray>,
        words: Vec<u64>,
        poll: &mut dyn FnMut(&QueueStatus) -> ControlFlow<()>,
    ) -> Result<Outcome> {
        let mut lead = self.lead.try_borrow_mut().or(Err(Error::AlreadyRunning))?;
        self.modelled_clock()?;
        let mut in_flight =
            InFlight { session: self, queue: None, regions: Vec::new(), has_completed: false };
        for region in self.space.placement.regions(&arrays) {
            // SAFETY: the caller's promise, since `in_flight` unmaps the region before the call ends.
            unsafe { self.vm().map(region) }?;
            in_flight.regions.push(region.address);
        }
        if let Some(pointees) = &self.services.pointees {
            let tables = arrays.iter().map(|it| it.extent).chain(kernel.module.shared_variables());
            pointees.set_roots(Roots { words, arrays: tables.collect() });
        }
        *self.space.arrays.lock().unwrap() = arrays;
        let queue = *in_flight.queue.insert(self.vm().submit(launch)?);

        let hostcall = self.services.hostcall.get();
        let mut next_poll = Instant::now() + POLL_INTERVAL;
        let ending = lead.work_until(|| {
            let status = self.vm().queue_status(queue).expect("the queue is this launch's");
            let mut is_over = status.fault.is_some() || status.packets_done != 0;
            // What has been printed is seen before a debugger's prompt.
            if !is_over && (Instant::now() >= next_poll || self.vm().debug_stop().is_some()) {
                is_over =
                    poll(&status).is_break() || hostcall.is_some_and(Hostcall::has_unknown_service);
                next_poll = Instant::now() + POLL_INTERVAL;
            }
            is_over.then_some(status)
        });
        let requests = hostcall.map(Hostcall::take_requests).unwrap_or_default();
        match ending {
            Err(reason) => Ok(Outcome::Stopped(reason)),
            Ok(QueueStatus { fault: Some(fault), .. }) => {
                let needs_host = kernel.needs_host();
                let report = FaultReport::new(
                    fault,
                    self.vm(),
                    &self.space,
                    requests.first_error,
                    needs_host,
                );
                Ok(Outcome::Faulted(report.into()))
            }
            Ok(QueueStatus { packets_done: 0, .. }) => match requests.unknown_service {
                Some(service) => Err(Error::UnknownService(service)),
                None => Ok(Outcome::Cancelled),
            },
            Ok(_) => {
                in_flight.has_completed = true;
                Ok(Outcome::Completed)
            }
        }
    }
}

//! One GPU of a machine: its VM, and the storage that this lives in.
//!
//! Until a GPU is given work, it has only its tables, and those are touched as they fill.

use std::ffi::c_void;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, OnceLock};
use std::{io, mem};

use rocjitsu_check::{Checkers, Sink};
use rocjitsu_sim::{AnyObserver, Callbacks, Clocks, DebugOptions, Engine, Options, Vm};
use rocjitsu_timing::Capacity;

use crate::perf_map::PerfMap;
use crate::timing::OwnedTimer;
use crate::{CodeMapping, Diagnostics, GpuConfig, MachineOptions, Mapping, Time};

const MAX_REGIONS: u32 = 1 << 20;
const MAX_QUEUES: u32 = 1024;
/// The room for resident workgroups at first. The threads add more when it is needed.
const FIRST_WORKGROUP_BYTES: usize = 64 << 20;
/// The memory for compiled code. It is touched as it is used.
const CODE_BYTES: usize = 256 << 20;

/// Checkers, and the sink that they borrow from.
type Attached = (Arc<Checkers<'static>>, Arc<dyn Sink + Send>);

pub struct Gpu {
    pub vm: Vm<'static>,
    /// All that `vm` has been given as observers. They are dropped after it.
    pub observers: Mutex<Vec<Attached>>,
    pub timer: OnceLock<OwnedTimer>,
    /// What a timer is made with.
    pub timing: rocjitsu_timing::Options,
    pub diagnostics: OnceLock<Box<dyn Diagnostics>>,
    /// It has been given work at some time. The threads pass over the others.
    pub is_in_use: AtomicBool,
    pub perf_map: Option<PerfMap>,
    /// What `vm` compiles into, from its first turn on.
    code: OnceLock<Option<CodeMapping>>,
    /// What `vm` lives in, so it is dropped last.
    storage: Mutex<Vec<Mapping>>,
}

/// A GPU that lacks only its callbacks, and can no longer fail to be made.
pub struct PreparedGpu {
    options: Options,
    timing: rocjitsu_timing::Options,
    storage: Mapping,
    perf_map: Option<PerfMap>,
}

impl PreparedGpu {
    pub fn new(config: &GpuConfig, machine: &MachineOptions) -> io::Result<Self> {
        let options = Options {
            max_regions: MAX_REGIONS,
            max_queues: MAX_QUEUES,
            workgroup_bytes: 0,
            seed: machine.seed,
            backend: Some(machine.execution.backend),
            numerics: machine.execution.numerics,
            clocks: Clocks { shader_mhz: config.clock_mhz(), stamps_ticks: true },
            ..Options::new(config.topology)
        };
        let storage = Mapping::new(Vm::storage_bytes(&options).map_err(io::Error::other)?)?;
        storage.avoid_huge_pages();
        let perf_map = machine.execution.has_perf_map.then(PerfMap::open).transpose()?;
        let timing = rocjitsu_timing::Options {
            parameters: config.timing,
            sample: machine.execution.sample,
            capacity: Capacity::DEFAULT,
            drives_clocks: machine.execution.time == Time::Model,
        };
        Ok(Self { options, timing, storage, perf_map })
    }

    /// # Safety
    /// `notify` can be called with `context` for as long as the GPU lives.
    pub unsafe fn finish(
        self,
        context: *mut c_void,
        notify: unsafe extern "C" fn(*mut c_void, u32, u64),
    ) -> Gpu {
        extern "C" fn clock(_: *mut c_void) -> u64 {
            crate::now()
        }
        let callbacks = Callbacks { context, clock: Some(clock), notify: Some(notify) };
        // SAFETY: the caller's promise, and the storage is kept beside the VM.
        let vm = unsafe { Vm::new(self.storage.storage(), &Options { callbacks, ..self.options }) };
        Gpu {
            vm: vm.expect("the options were accepted, and the storage has their size"),
            observers: Mutex::default(),
            timer: OnceLock::new(),
            timing: self.timing,
            diagnostics: OnceLock::new(),
            is_in_use: AtomicBool::new(false),
            perf_map: self.perf_map,
            code: OnceLock::new(),
            storage: Mutex::new(vec![self.storage]),
        }
    }
}

impl Gpu {
    pub fn diagnostics(&self) -> Option<&dyn Diagnostics> {
        self.diagnostics.get().map(Box::as_ref)
    }

    /// Its present checkers.
    pub fn checkers(&self) -> Option<Arc<Checkers<'static>>> {
        self.observers.lock().unwrap().last().map(|it| it.0.clone())
    }

    /// Makes its present checkers and its timer the VM's observers.
    pub fn attach_observers(&self) -> io::Result<()> {
        let checkers = self.checkers();
        let timer = self.timer.get().into_iter().flat_map(OwnedTimer::observers);
        let observers = checkers.iter().flat_map(|it| it.observers()).chain(timer);
        // SAFETY: they are kept beside the VM, do not move, and are dropped after it.
        let lend = |it| unsafe { mem::transmute::<&dyn AnyObserver, &'static dyn AnyObserver>(it) };
        self.vm.observe(observers.map(lend)).map_err(io::Error::other)
    }

    /// Puts the VM under a debugger.
    pub fn debug(&self, options: &DebugOptions) -> io::Result<()> {
        let mapping = Mapping::new(Vm::debug_storage_bytes(options).map_err(io::Error::other)?)?;
        mapping.avoid_huge_pages();
        // SAFETY: the mapping is kept for as long as the VM.
        self.vm.debug(unsafe { mapping.storage() }, options).map_err(io::Error::other)?;
        self.storage.lock().unwrap().push(mapping);
        Ok(())
    }

    /// Gives the VM room for resident workgroups.
    pub fn add_storage(&self, bytes: usize) -> io::Result<()> {
        let mapping = Mapping::new(bytes)?;
        // SAFETY: the mapping is new, so all zeros, and is kept for as long as the VM.
        unsafe { self.vm.add_zeroed_storage(mapping.storage()) };
        self.storage.lock().unwrap().push(mapping);
        Ok(())
    }

    /// Gives the VM its first room for workgroups, and memory to compile into unless the system
    /// refuses. Only the first call does anything, and starts with `will_grow`.
    pub fn equip(&self, engine: Engine, will_grow: impl FnOnce()) {
        self.code.get_or_init(|| {
            will_grow();
            // If this fails, the VM asks for room as soon as it needs any.
            _ = self.add_storage(FIRST_WORKGROUP_BYTES);
            engine.compiles_for(self.vm.backend()).then_some(())?;
            let code = CodeMapping::new(CODE_BYTES).inspect_err(|cause| {
                let diagnostics = self.diagnostics().filter(|_| engine == Engine::Jit);
                diagnostics.inspect(|it| it.jit_unavailable(cause));
            });
            let code = code.ok()?;
            // SAFETY: the mapping is kept beside the VM, and is dropped after it.
            unsafe { code.lend(&self.vm, engine) }.expect("it has a valid size");
            Some(code)
        });
    }
}

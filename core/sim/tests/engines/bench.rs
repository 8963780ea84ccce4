//! Running a case on one engine.

use std::mem::MaybeUninit;

use rocjitsu_check::Checkers;
use rocjitsu_machine::CodeMapping;
use rocjitsu_sim::{Activity, BackendKind, CodeMemory, Engine, JitCounts, Launch, Permission};
use rocjitsu_sim::{DebugOptions, GuestPtr, Options, Preset, Region, Shadow, Vm, Worker};

use crate::case::{CODE, Case, DUMP, DUMP_WORDS, SEEDS};
use crate::profile::{Counts, Profile};

/// What a run leaves.
#[derive(PartialEq)]
pub struct Outcome {
    pub fault: Option<String>,
    pub instructions: u64,
    pub dump: Vec<u32>,
    pub buffer: Vec<u32>,
    pub counts: Counts,
}

type Meddle<'m> = dyn FnMut(&Vm, &mut Worker) + 'm;

/// Works until the VM is idle, faults or stops.
pub fn work(vm: &Vm, worker: &mut Worker, budget: u64) -> Activity {
    loop {
        match vm.run(worker, budget) {
            // The rare program that seems to spin has more of its workgroups started.
            Activity::NeedsStorage(bytes) => {
                vm.add_storage(Box::leak(Box::new_uninit_slice(bytes)))
            }
            Activity::Progressed | Activity::Polling => {}
            Activity::Waiting => panic!("there is no other worker to wait for"),
            activity => return activity,
        }
    }
}

/// The memory of one run after another.
pub struct Bench {
    worker: Box<[MaybeUninit<u8>]>,
    code: CodeMapping,
}

impl Bench {
    pub fn new() -> Self {
        let code = CodeMapping::new(CodeMemory::MIN_BYTES).unwrap();
        Self { worker: Box::new_uninit_slice(Worker::STORAGE_BYTES), code }
    }

    pub fn run(
        &mut self,
        case: &Case,
        engine: Engine,
        backend: BackendKind,
    ) -> (Outcome, JitCounts) {
        self.run_checked(case, engine, backend, None)
    }

    /// With the checkers come a filling, and how many of the seeds' first bytes hold it unwritten.
    pub fn run_checked(
        &mut self,
        case: &Case,
        engine: Engine,
        backend: BackendKind,
        checked: Option<(&Checkers, u8, usize)>,
    ) -> (Outcome, JitCounts) {
        self.run_with(case, engine, backend, checked, None)
    }

    /// `meddle` is called at each stop.
    pub fn run_debugged(
        &mut self,
        case: &Case,
        engine: Engine,
        backend: BackendKind,
        options: &DebugOptions,
        meddle: &mut Meddle,
    ) -> (Outcome, JitCounts) {
        self.run_with(case, engine, backend, None, Some((options, meddle)))
    }

    fn run_with(
        &mut self,
        case: &Case,
        engine: Engine,
        backend: BackendKind,
        checked: Option<(&Checkers, u8, usize)>,
        mut debugger: Option<(&DebugOptions, &mut Meddle)>,
    ) -> (Outcome, JitCounts) {
        let mut image = case.image();
        let mut buffer = case.buffer.clone();
        let mut seeds = case.seeds.clone();
        let (filling, unwritten) = checked.map_or((0, 0), |it| (it.1, it.2));
        let mut marks = Vec::from_iter((0..4 * seeds.len()).map(|at| u8::from(at >= unwritten)));
        let marked = Shadow { marks: GuestPtr::new(marks.as_mut_ptr()), filling };
        let [width, height] = case.size;
        let mut dump = vec![0; (case.workgroups * width * height * DUMP_WORDS) as usize];
        let topology = Preset::of(case.dialect.target).unwrap().topology;
        let options =
            Options { workgroup_bytes: 1 << 23, backend: Some(backend), ..Options::new(topology) };
        let mut storage = Box::new_uninit_slice(Vm::storage_bytes(&options).unwrap());
        let profile = Profile::default();
        // SAFETY: there are no callbacks, all memory outlives the VM, and the last run's VM has gone.
        let vm = unsafe {
            let vm = Vm::new(&mut storage, &options).unwrap();
            for (address, words, permission) in [
                (CODE, &mut image, Permission::ALL),
                (SEEDS, &mut seeds, Permission::READ),
                (DUMP, &mut dump, Permission::DATA),
                (case.base, &mut buffer, Permission::DATA),
            ] {
                let region = Region::new(
                    address,
                    4 * words.len() as u64,
                    words.as_mut_ptr().cast(),
                    permission,
                );
                let shadow = if address == SEEDS { marked } else { Shadow::NONE };
                vm.map(Region { shadow, ..region }).unwrap();
            }
            self.code.lend(&vm, engine).unwrap();
            vm
        };
        match checked {
            Some((checkers, ..)) => checkers.attach(&vm).unwrap(),
            None => vm.observe(case.is_counted.then_some(&profile as _)).unwrap(),
        }
        let mut worker = Worker::new(&vm, &mut self.worker).unwrap();
        let launch = Launch {
            kernel_object: CODE,
            grid_size: [case.workgroups * width, height, 1],
            workgroup_size: [width as u16, height as u16, 1],
            ..Launch::default()
        };
        if let Some((options, _)) = &debugger {
            let bytes = Vm::debug_storage_bytes(options).unwrap();
            vm.debug(Box::leak(Box::new_uninit_slice(bytes)), options).unwrap();
        }
        vm.submit(&launch).unwrap();
        let fault = loop {
            match work(&vm, &mut worker, case.budget) {
                Activity::Faulted(fault) => break Some(fault.to_string()),
                Activity::Stopped => debugger.as_mut().unwrap().1(&vm, &mut worker),
                _ => break None,
            }
        };
        let counts = profile.0.lock().unwrap().clone();
        (
            Outcome { fault, instructions: vm.instructions(), dump, buffer, counts },
            worker.jit_counts(),
        )
    }
}

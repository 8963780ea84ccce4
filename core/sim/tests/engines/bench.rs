//! Running a case on one engine.

use std::mem::MaybeUninit;
use std::ptr;

use rocjitsu_sim::{Activity, BackendKind, CodeMemory, Engine, JitCounts, Launch, Permission};
use rocjitsu_sim::{Options, Preset, Region, Vm, Worker};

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

/// The memory of one run after another.
pub struct Bench {
    vm: Vec<u8>,
    worker: Box<[MaybeUninit<u8>]>,
    /// The two mappings of the JIT's memory.
    code: [*mut u8; 2],
}

impl Bench {
    pub fn new() -> Self {
        let bytes = CodeMemory::MIN_BYTES;
        let flags = libc::MAP_SHARED | libc::MAP_ANONYMOUS;
        // SAFETY: these make new mappings.
        let code = unsafe {
            let writable = libc::mmap(
                ptr::null_mut(),
                bytes,
                libc::PROT_READ | libc::PROT_WRITE,
                flags,
                -1,
                0,
            );
            let executable = libc::mremap(writable, 0, bytes, libc::MREMAP_MAYMOVE);
            assert_eq!(libc::mprotect(executable, bytes, libc::PROT_READ | libc::PROT_EXEC), 0);
            [writable.cast(), executable.cast()]
        };
        Self { vm: Vec::new(), worker: Box::new_uninit_slice(Worker::STORAGE_BYTES), code }
    }

    pub fn run(
        &mut self,
        case: &Case,
        engine: Engine,
        backend: BackendKind,
    ) -> (Outcome, JitCounts) {
        let mut image = case.image();
        let mut buffer = case.buffer.clone();
        let mut seeds = case.seeds.clone();
        let [width, height] = case.size;
        let mut dump = vec![0; (case.workgroups * width * height * DUMP_WORDS) as usize];
        let topology = Preset::of(case.dialect.target).unwrap().topology;
        let options =
            Options { workgroup_bytes: 0, backend: Some(backend), ..Options::new(topology) };
        // Workgroups would live in spare bytes, and a seed's outcome depend on the seeds before it.
        let bytes = Vm::storage_bytes(&options).unwrap();
        self.vm.reserve(bytes);
        let mut arena = Box::new_uninit_slice(1 << 18);
        let profile = Profile::default();
        // SAFETY: there are no callbacks, all memory outlives the VM, and the two mappings agree.
        let vm = unsafe {
            let vm = Vm::new(&mut self.vm.spare_capacity_mut()[..bytes], &options).unwrap();
            vm.add_storage(&mut arena);
            for (address, words, permission) in [
                (CODE, &mut image, Permission::ALL),
                (SEEDS, &mut seeds, Permission::READ),
                (DUMP, &mut dump, Permission::DATA),
                (case.base, &mut buffer, Permission::DATA),
            ] {
                vm.map(Region::new(
                    address,
                    4 * words.len() as u64,
                    words.as_mut_ptr().cast(),
                    permission,
                ))
                .unwrap();
            }
            let writable =
                std::slice::from_raw_parts_mut(self.code[0].cast(), CodeMemory::MIN_BYTES);
            vm.compile_into(CodeMemory { writable, executable: self.code[1] }, engine).unwrap();
            vm
        };
        vm.observe(case.is_counted.then_some(&profile as _)).unwrap();
        let mut worker = Worker::new(&vm, &mut self.worker).unwrap();
        let launch = Launch {
            kernel_object: CODE,
            grid_size: [case.workgroups * width, height, 1],
            workgroup_size: [width as u16, height as u16, 1],
            ..Launch::default()
        };
        vm.submit(&launch).unwrap();
        let fault = loop {
            match vm.run(&mut worker, case.budget) {
                Activity::Faulted(fault) => break Some(fault.to_string()),
                Activity::Idle => break None,
                // The rare program that seems to spin has more of its workgroups started.
                Activity::NeedsStorage(bytes) => {
                    vm.add_storage(Box::leak(Box::new_uninit_slice(bytes)))
                }
                Activity::Polling => {}
                activity => assert_eq!(activity, Activity::Progressed),
            }
        };
        let counts = profile.0.lock().unwrap().clone();
        (
            Outcome { fault, instructions: vm.instructions(), dump, buffer, counts },
            worker.jit_counts(),
        )
    }
}

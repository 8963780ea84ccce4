//! Several observers at once: each hears of its own instructions, and has state of its own.

use std::sync::Mutex;

use rocjitsu_isa::{Class, Instruction, Target};
use rocjitsu_object::KernelDescriptor;
use rocjitsu_sim::{
    Activity, AnyObserver, Error, Fetch, Footprint, Launch, MAX_OBSERVERS, Observer, Options,
    Permission, Preset, Region, Segment, State, Vm, Wave, Worker, WorkgroupLayout,
};
use zerocopy::IntoBytes;

const CODE: u64 = 1 << 32;
/// For gfx900, from llvm-mc.
const KERNEL: [u32; 6] = [
    0x2400_0082, // v_lshlrev_b32 v0, 2, v0
    0xd81a_0000, // ds_write_b32 v0, v0
    0x0000_0000,
    0xbf8c_c07f, // s_waitcnt lgkmcnt(0)
    0xbf8a_0000, // s_barrier
    0xbf81_0000, // s_endpgm
];

/// Runs three workgroups of two waves, with 1 KiB of LDS.
fn run(observers: &[&dyn AnyObserver]) -> Result<(), Error> {
    let descriptor = KernelDescriptor {
        group_segment_fixed_size: 1024.into(),
        kernel_code_entry_byte_offset: 64.into(),
        ..KernelDescriptor::default()
    };
    let mut image = [descriptor.as_bytes(), KERNEL.as_bytes()].concat();
    let options = Options::new(Preset::of(Target::Gfx900).unwrap().topology);
    let mut storage = Box::new_uninit_slice(Vm::storage_bytes(&options)?);
    let mut worker_storage = Box::new_uninit_slice(Worker::MIN_STORAGE_BYTES);
    // SAFETY: there are no callbacks.
    let vm = unsafe { Vm::new(&mut storage, &options) }?;
    // SAFETY: the image outlives the VM.
    unsafe { vm.map(Region::new(CODE, image.len() as u64, image.as_mut_ptr(), Permission::ALL)) }?;
    vm.observe(observers.iter().map(|&observer| observer as _))?;
    let launch = Launch {
        kernel_object: CODE,
        grid_size: [384, 1, 1],
        workgroup_size: [128, 1, 1],
        ..Launch::default()
    };
    let activity = vm.launch(&mut Worker::new(&vm, &mut worker_storage)?, &launch, u64::MAX)?;
    assert_eq!(activity, Activity::Idle);
    Ok(())
}

/// Logs, at each barrier, the compute unit and the bytes of code that each wave has run.
#[derive(Default)]
struct CodeMeter {
    dispatches: Mutex<u32>,
    log: Mutex<Vec<(u32, Vec<u64>)>>,
}

impl Observer for CodeMeter {
    type Note = u64;
    type PerWorkgroup = ();
    type PerWave = u64;
    type PerLdsWord = ();

    fn note(&self, instruction: &Instruction, _: u64, _: &mut Fetch) -> Option<u64> {
        Some(instruction.size() as u64)
    }

    fn dispatch_started(&self, _: &mut Wave) {
        *self.dispatches.lock().unwrap() += 1;
    }

    fn workgroup_started(&self, _: &mut Wave, state: State<Self>) {
        state.waves.fill(0);
    }

    fn before(&self, wave: &mut Wave, state: State<Self>, size: &u64, _: &mut Footprint) {
        state.waves[wave.number() as usize] += size;
    }

    fn barrier_opened(&self, wave: &mut Wave, state: State<Self>) {
        self.log.lock().unwrap().push((wave.cu(), state.waves.to_vec()));
    }
}

/// Logs, at each barrier, the accesses so far and which wave wrote each word of LDS.
#[derive(Default)]
struct LdsOwners {
    min_waves: u32,
    log: Mutex<Vec<(u16, Vec<u8>)>>,
}

impl Observer for LdsOwners {
    type Note = ();
    type PerWorkgroup = u16;
    type PerWave = ();
    type PerLdsWord = u8;

    fn observes(&self, layout: &WorkgroupLayout) -> bool {
        layout.waves >= self.min_waves
    }

    fn note(&self, instruction: &Instruction, _: u64, _: &mut Fetch) -> Option<()> {
        (instruction.class() == Class::Lds).then_some(())
    }

    fn workgroup_started(&self, _: &mut Wave, state: State<Self>) {
        *state.workgroup = 0;
        state.lds.fill(u8::MAX);
    }

    fn before(&self, wave: &mut Wave, state: State<Self>, (): &(), footprint: &mut Footprint) {
        *state.workgroup += 1;
        for extent in footprint.extents(wave) {
            assert!(extent.segment == Segment::Lds && extent.is_store);
            state.lds[extent.address as usize / 4..][..extent.bytes as usize / 4]
                .fill(wave.number() as u8);
        }
    }

    fn barrier_opened(&self, _: &mut Wave, state: State<Self>) {
        self.log.lock().unwrap().push((*state.workgroup, state.lds.to_vec()));
    }
}

#[test]
fn each_observer_has_its_own_notes_and_state() {
    let meter = CodeMeter::default();
    let [first, absent, last] =
        [2, 3, 1].map(|min_waves| LdsOwners { min_waves, ..Default::default() });
    run(&[&first, &absent, &meter, &last]).unwrap();

    assert_eq!(*meter.dispatches.lock().unwrap(), 1);
    assert_eq!(*meter.log.lock().unwrap(), [0, 1, 2].map(|cu| (cu, vec![20, 20])));
    let owners = [[0; 64], [1; 64], [u8::MAX; 64], [u8::MAX; 64]].concat();
    for observer in [first, last] {
        assert_eq!(observer.log.into_inner().unwrap(), vec![(2, owners.clone()); 3]);
    }
    assert!(absent.log.into_inner().unwrap().is_empty());
}

#[test]
fn a_full_list_runs_and_a_longer_one_is_refused() {
    let meter = CodeMeter::default();
    assert_eq!(run(&[&meter as _; MAX_OBSERVERS + 1]), Err(Error::InvalidOptions));
    run(&[&meter as _; MAX_OBSERVERS]).unwrap();
    let log = meter.log.into_inner().unwrap();
    assert_eq!(log.len(), 3 * MAX_OBSERVERS);
    assert!(log.iter().all(|(_, bytes)| bytes == &[20, 20]));
}

//! A VM with a case loaded, ready to run it again and again.

use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::thread;

use rocjitsu_check::{Checks, RaceTables};
use rocjitsu_machine::CodeMapping;
use rocjitsu_object::CodeObject;
use rocjitsu_sim::{
    Activity, BackendKind, CodeMemory, Engine, Geometry, GuestPtr, Launch, Options, Permission,
    Preset, Region, Shadow, Vm, Worker,
};

use crate::cases::{BUFFER_WORDS, Case};
use crate::checking;
use crate::rounds::{Time, timed};

const CODE: u64 = 1 << 32;
const BUFFERS: [u64; 3] = [2 << 32, 3 << 32, 4 << 32];

/// The 256-CU gfx950, with the default capacities.
pub fn options() -> Options {
    Options::new(Preset::named("gfx950").unwrap().topology)
}

pub fn storage(options: &Options) -> Box<[MaybeUninit<u8>]> {
    Box::new_uninit_slice(Vm::storage_bytes(options).unwrap())
}

pub fn new_vm<'a>(storage: &'a mut [MaybeUninit<u8>], options: &Options) -> Vm<'a> {
    // SAFETY: there are no callbacks.
    unsafe { Vm::new(storage, options) }.unwrap()
}

/// How to run a case.
#[derive(Clone, Copy)]
pub struct Setup {
    pub backend: BackendKind,
    pub engine: Engine,
    pub threads: usize,
    pub checks: Checks,
    pub profiles: bool,
    /// A timer estimates its time.
    pub estimates: bool,
}

impl Setup {
    /// One thread, as fast as this CPU can.
    pub fn plain() -> Self {
        let backend = BackendKind::fastest();
        Self {
            backend,
            engine: Engine::Auto,
            threads: 1,
            checks: Checks::default(),
            profiles: false,
            estimates: false,
        }
    }
}

/// Gives `user` a function that runs the case once, checks all of its output and tells how long it
/// took from submission to the last worker's return.
pub fn with_case(
    case: &Case,
    Setup { backend, engine, threads, checks, profiles, estimates }: Setup,
    user: impl FnOnce(&mut dyn FnMut() -> Time),
) {
    let mut left = case.input(1);
    let mut right = case.input(2);
    let zeros = vec![0; BUFFER_WORDS];
    let mut expected = zeros.clone();
    let mut out = zeros;
    case.run_baseline(&left, &right, &mut expected);

    let object = CodeObject::parse(case.code_object).unwrap();
    let mut image = vec![0; object.image_size().unwrap() as usize];
    object.load(&mut image, CODE).unwrap();

    let options = Options { backend: Some(backend), ..options() };
    let words = checking::counter_words();
    let mut marks = vec![1u8; 12 * BUFFER_WORDS];
    let mut race_storage = checking::race_storage();
    let tables = RaceTables::new(&mut race_storage).unwrap();
    let checkers = checking::checkers(checks, profiles, &words, &tables);
    let mut timer_storage = checking::TimerStorage::new(&options.topology);
    let timer = estimates.then(|| timer_storage.timer());
    let mut storage = storage(&options);
    let code = CodeMapping::new(CodeMemory::ADVISED_BYTES).unwrap();
    let vm = new_vm(&mut storage, &options);
    // SAFETY: the VM is dropped first.
    unsafe { code.lend(&vm, engine) }.unwrap();
    if checks != Checks::default() || profiles || estimates {
        vm.observe(checkers.observers().chain(timer.iter().map(|it| it.observer()))).unwrap();
    }
    let mut shadows = marks
        .chunks_mut(4 * BUFFER_WORDS)
        .map(|it| Shadow { marks: GuestPtr::new(it.as_mut_ptr()), filling: 0 });
    // SAFETY: the image and the buffers outlive the VM, and rest while it runs.
    let map = |address, host, size: usize, access, shadow| unsafe {
        vm.map(Region { shadow, ..Region::new(address, size as u64, host, access) }).unwrap()
    };
    map(CODE, image.as_mut_ptr(), image.len(), Permission::ALL, Shadow::NONE);
    for (address, buffer) in BUFFERS.into_iter().zip([&mut left, &mut right, &mut out]) {
        map(
            address,
            buffer.as_mut_ptr().cast(),
            4 * BUFFER_WORDS,
            Permission::DATA,
            shadows.next().unwrap(),
        );
    }

    let mut caches: Vec<_> =
        (0..threads).map(|_| Box::new_uninit_slice(Worker::STORAGE_BYTES)).collect();
    let mut workers: Vec<_> = caches.iter_mut().map(|c| Worker::new(&vm, c).unwrap()).collect();
    let arguments = BUFFERS.into_iter().chain([case.count.into()]).flat_map(u64::to_le_bytes);
    let kernel = object.find_kernel(case.name.as_bytes()).unwrap();
    let geometry = Geometry {
        grid_size: [case.items, 1, 1],
        workgroup_size: [case.group_size.into(), 1, 1],
        ..Geometry::default()
    };
    let launch = Launch {
        arguments: &arguments.collect::<Vec<_>>(),
        ..geometry.launch(CODE + kernel.symbol.address, &kernel.descriptor.unwrap())
    };
    user(&mut || {
        out.fill(0);
        let time = run(&vm, &mut workers, &launch);
        let wrong = out.iter().zip(&expected).position(|(actual, expected)| actual != expected);
        assert_eq!(wrong, None, "{} differs from native C at this word", case.name);
        time
    });
}

fn spin_until(count: &AtomicUsize, goal: usize) {
    while count.load(Acquire) != goal {
        std::hint::spin_loop();
    }
}

fn run(vm: &Vm, workers: &mut [Worker], launch: &Launch) -> Time {
    let work = |worker: &mut Worker| match vm.run(worker, u64::MAX) {
        // `Waiting` means that another worker has the last workgroups.
        Activity::Idle | Activity::Waiting => {}
        Activity::Faulted(fault) => panic!("{fault}"),
        activity => panic!("{activity:?}"),
    };
    let (own, others) = workers.split_first_mut().unwrap();
    let mut queue = None;
    // Starting a thread takes about as long as a case does, so the others are awake beforehand.
    let [awake, submitted, done] = [const { AtomicUsize::new(0) }; 3];
    let helpers = others.len();
    let time = thread::scope(|scope| {
        for worker in others {
            scope.spawn(|| {
                awake.fetch_add(1, Release);
                spin_until(&submitted, 1);
                let result = catch_unwind(AssertUnwindSafe(|| work(worker)));
                done.fetch_add(1, Release);
                result.unwrap();
            });
        }
        spin_until(&awake, helpers);
        timed(|| {
            queue = Some(vm.submit(launch));
            submitted.store(1, Release);
            work(own);
            spin_until(&done, helpers);
        })
    });
    let queue = queue.unwrap().unwrap();
    assert_eq!(vm.queue_status(queue).unwrap().packets_done, 1);
    vm.destroy_queue(queue).unwrap();
    time
}

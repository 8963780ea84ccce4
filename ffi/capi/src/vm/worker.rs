//! Workers: how the caller's threads run the GPU.

use core::ffi::c_void;
use core::mem::transmute;
use core::sync::atomic::AtomicU64;

use rocjitsu_sim::{Activity, HostPages, PageFaultHandler, Rota, Vm, Worker};

use super::fault::rj_vm_fault_t;
use super::machine::rj_vm_t;
use super::refusal;
use crate::arguments::{Result, array, input, output, status};
use crate::status::*;
use crate::storage::{handle_bytes, lent, split_handle};

/// One thread's caches for one VM. It lives in the storage given to `rj_vm_worker_init`, which must
/// not move. It holds no work between calls, so you may free it then.
pub struct rj_vm_worker_t {
    pub(super) vm: &'static Vm<'static>,
    pub(super) worker: Worker<'static>,
}

/// The least storage of a worker. With less than is advised, large kernels are decoded many times.
pub const ROCJITSU_VM_MIN_WORKER_BYTES: usize = 131072;
const _: () = assert!(
    handle_bytes::<rj_vm_worker_t>() + Worker::MIN_STORAGE_BYTES <= ROCJITSU_VM_MIN_WORKER_BYTES
);

/// More storage than this is of no use to a worker, even if it is cramped.
pub const ROCJITSU_VM_MAX_WORKER_BYTES: usize = 2147483648;
const _: () = assert!(ROCJITSU_VM_MAX_WORKER_BYTES == Worker::MAX_STORAGE_BYTES);

/// A budget that never runs out.
pub const ROCJITSU_VM_UNLIMITED: u64 = u64::MAX;

/// Why a worker stopped.
pub type rj_vm_activity_t = u32;
/// Its queues are empty.
pub const ROCJITSU_VM_ACTIVITY_IDLE: rj_vm_activity_t = 0;
/// It spent its budget.
pub const ROCJITSU_VM_ACTIVITY_PROGRESSED: rj_vm_activity_t = 1;
/// What is left is with other workers, or behind a barrier packet.
pub const ROCJITSU_VM_ACTIVITY_WAITING: rj_vm_activity_t = 2;
/// The running kernels only spin or sleep, perhaps until the host writes something.
pub const ROCJITSU_VM_ACTIVITY_POLLING: rj_vm_activity_t = 3;
/// Work goes on once `rj_vm_storage_add` is given at least `storage_needed` bytes.
pub const ROCJITSU_VM_ACTIVITY_NEEDS_STORAGE: rj_vm_activity_t = 4;
/// A queue has stopped. One call reports each fault, and `rj_vm_queue_get_info` keeps it.
pub const ROCJITSU_VM_ACTIVITY_FAULTED: rj_vm_activity_t = 5;
/// The VM has stopped for its debugger; see `rj_debug_get_stop`.
pub const ROCJITSU_VM_ACTIVITY_STOPPED: rj_vm_activity_t = 6;

/// How a worker's call ended.
#[repr(C)]
pub struct rj_vm_result_t {
    /// Why it returned.
    pub activity: rj_vm_activity_t,
    /// Zero.
    pub reserved: [u32; 7],
    /// The bytes that `ROCJITSU_VM_ACTIVITY_NEEDS_STORAGE` asks for, or 0.
    pub storage_needed: usize,
    /// The fault that `ROCJITSU_VM_ACTIVITY_FAULTED` reports.
    pub fault: rj_vm_fault_t,
}

impl rj_vm_result_t {
    pub(super) fn new(activity: &Activity) -> Self {
        let (activity, storage_needed, fault) = match activity {
            Activity::Idle => (ROCJITSU_VM_ACTIVITY_IDLE, 0, None),
            Activity::Progressed => (ROCJITSU_VM_ACTIVITY_PROGRESSED, 0, None),
            Activity::Waiting => (ROCJITSU_VM_ACTIVITY_WAITING, 0, None),
            Activity::Polling => (ROCJITSU_VM_ACTIVITY_POLLING, 0, None),
            Activity::Stopped => (ROCJITSU_VM_ACTIVITY_STOPPED, 0, None),
            Activity::NeedsStorage(bytes) => (ROCJITSU_VM_ACTIVITY_NEEDS_STORAGE, *bytes, None),
            Activity::Faulted(fault) => (ROCJITSU_VM_ACTIVITY_FAULTED, 0, Some(fault)),
        };
        Self { activity, reserved: [0; _], storage_needed, fault: rj_vm_fault_t::new(fault) }
    }
}

pub(super) unsafe fn exclusive<'a>(worker: *mut rj_vm_worker_t) -> Result<&'a mut rj_vm_worker_t> {
    // SAFETY: a pointer that is not null points to a worker that only this thread uses.
    unsafe { worker.as_mut() }.ok_or(ROCJITSU_STATUS_INVALID_ARGUMENT)
}

/// Gives the bytes of storage that are advised for each of the VM's workers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_worker_storage_size(
    vm: *const rj_vm_t,
    size: *mut usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (_, size) = unsafe { (input(vm)?, output(size)?) };
        size.write(handle_bytes::<rj_vm_worker_t>() + Worker::STORAGE_BYTES);
        Ok(())
    })
}

/// Makes a worker in `storage`, which needs no alignment or zeroing. Give each thread its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_worker_init(
    vm: *mut rj_vm_t,
    storage: *mut c_void,
    size: usize,
    worker: *mut *mut rj_vm_worker_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid, and the VM outlives the worker's calls.
        let (vm, storage, out) = unsafe { (&input(vm)?.vm, lent(storage, size)?, output(worker)?) };
        if size < ROCJITSU_VM_MIN_WORKER_BYTES {
            return Err(ROCJITSU_STATUS_BUFFER_TOO_SMALL);
        }
        let (handle, rest) = split_handle(storage)?;
        let worker = Worker::new(vm, rest).map_err(refusal)?;
        out.write(handle.write(rj_vm_worker_t { vm, worker }));
        Ok(())
    })
}

/// Keeps the worker to the XCDs whose bits are set, of which the GPU must have at least one. A new
/// worker serves all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_worker_set_xcds(
    worker: *mut rj_vm_worker_t,
    xcds: u32,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointer is null or valid.
        let rj_vm_worker_t { vm, worker } = unsafe { exclusive(worker)? };
        if xcds.trailing_zeros() >= vm.topology().xcds {
            return Err(ROCJITSU_STATUS_INVALID_ARGUMENT);
        }
        worker.keep_to(xcds);
        Ok(())
    })
}

/// What a worker has decoded.
#[repr(C)]
pub struct rj_vm_worker_info_t {
    /// The blocks of instructions that it has decoded, counting each time.
    pub decoded_blocks: u64,
    /// One kernel has overflowed its storage. A worker with more would run that much faster.
    pub is_cramped: bool,
    /// Zero.
    pub reserved: [u64; 6],
}

/// Tells what the worker has decoded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_worker_get_info(
    worker: *mut rj_vm_worker_t,
    info: *mut rj_vm_worker_info_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (counts, info) = unsafe { (exclusive(worker)?.worker.code_counts(), output(info)?) };
        info.write(rj_vm_worker_info_t {
            decoded_blocks: counts.decoded_blocks,
            is_cramped: counts.is_cramped,
            reserved: [0; _],
        });
        Ok(())
    })
}

/// Lets your handler of SIGSEGV report that a kernel has reached mapped bytes which have gone. It
/// makes the access possible, and stores the GPU address in `word`, with the top bit set for a write.
/// The worker then faults the dispatch and sets `word` to 0 again. Null ends this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_worker_set_fault_word(
    worker: *mut rj_vm_worker_t,
    word: *mut u64,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid, and the word outlives the worker's calls.
        unsafe { exclusive(worker)?.worker.set_fault_word(word.cast::<AtomicU64>().as_ref()) };
        Ok(())
    })
}

/// Bytes of the host's, which kernels see at the host's own addresses.
#[repr(C)]
pub struct rj_vm_host_pages_t {
    /// The first byte.
    pub address: u64,
    /// How many there are.
    pub size: u64,
    /// Kernels may write them too.
    pub is_writable: bool,
}

const _: () = assert!(size_of::<rj_vm_host_pages_t>() == size_of::<HostPages>());

/// Describes the host's pages around `address`, or leaves `pages` empty for a fault. It must not call the VM.
pub type rj_vm_page_fault_handler_t = Option<
    unsafe extern "C" fn(context: *mut c_void, address: u64, pages: *mut rj_vm_host_pages_t),
>;

/// Lets the worker's kernels reach memory that is in no region, as a GPU with XNACK does. The pages
/// must stay usable until the worker's call returns, unless you report their loss in the fault word.
/// Null ends this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_worker_set_page_fault_handler(
    worker: *mut rj_vm_worker_t,
    handler: rj_vm_page_fault_handler_t,
    context: *mut c_void,
) -> rj_status_t {
    type Function<Pages> = unsafe extern "C" fn(*mut c_void, u64, *mut Pages);
    status(|| {
        // SAFETY: the worker is null or valid, the caller vouches for the handler, and the two
        // descriptions of pages have one layout.
        unsafe {
            let function = handler.map(|it| transmute::<Function<_>, Function<HostPages>>(it));
            let handler = function.map(|function| PageFaultHandler { function, context });
            exclusive(worker)?.worker.set_page_fault_handler(handler);
        }
        Ok(())
    })
}

/// Runs about `budget` instructions, each counted once a wave. It returns sooner for any other
/// activity. The status tells only of the call: a fault is in `result`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_worker_step(
    worker: *mut rj_vm_worker_t,
    budget: u64,
    result: *mut rj_vm_result_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (handle, result) = unsafe { (exclusive(worker)?, output(result)?) };
        result.write(rj_vm_result_t::new(&handle.vm.work(&mut handle.worker, budget)));
        Ok(())
    })
}

/// Runs until idle: like `rj_vm_worker_step`, but it goes on while kernels poll.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_worker_run(
    worker: *mut rj_vm_worker_t,
    budget: u64,
    result: *mut rj_vm_result_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (handle, result) = unsafe { (exclusive(worker)?, output(result)?) };
        result.write(rj_vm_result_t::new(&handle.vm.run(&mut handle.worker, budget)));
        Ok(())
    })
}

/// Runs several GPUs on this thread until all are idle, with one worker of each. They take short turns, so
/// their kernels may wait for each other in memory that they share. `budget` is for all together. A fault, a stop or
/// a need for storage ends the call, and `index`, which may be null, then gets that worker's place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_worker_run_together(
    workers: *const *mut rj_vm_worker_t,
    count: usize,
    mut budget: u64,
    result: *mut rj_vm_result_t,
    index: *mut usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (workers, result, index) =
            unsafe { (array(workers, count)?, output(result)?, output(index)) };
        if workers.is_empty() || workers.iter().any(|worker| worker.is_null()) {
            return Err(ROCJITSU_STATUS_INVALID_ARGUMENT);
        }
        let mut turn = |place: usize, share: &mut u64| {
            // SAFETY: the pointer is valid.
            let own = workers.get(place).and_then(|&worker| unsafe { exclusive(worker) }.ok());
            own.map_or(Activity::Idle, |own| own.vm.work_from(&mut own.worker, share))
        };
        let mut rota = Rota::new(workers.len());
        let (activity, place) = loop {
            let before = budget;
            match rota.round(&mut budget, &mut turn) {
                end @ (
                    Activity::Idle
                    | Activity::Faulted(_)
                    | Activity::NeedsStorage(_)
                    | Activity::Stopped,
                    _,
                ) => {
                    break end;
                }
                _ if budget == 0 => break (Activity::Progressed, 0),
                // After anything has run, a barrier packet of another GPU may pass.
                _ if budget != before || rota.has_passed_over() => {}
                end => break end,
            }
        };
        result.write(rj_vm_result_t::new(&activity));
        _ = index.map(|index| index.write(place));
        Ok(())
    })
}

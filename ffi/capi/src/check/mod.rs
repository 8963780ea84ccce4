//! The checkers, the tracer and the profiler: `rj_check_*`.

pub mod finding;
pub mod memory;
pub mod order;
pub mod profile;

use core::ffi::c_void;
use core::ptr;
use core::sync::atomic::AtomicU64;

use rocjitsu_check::{
    Check, Checkers, Checks, Counters, Finding, MemoryKind, Options, RaceTables, Sink, TraceStep,
    TracedWave,
};

use self::finding::{rj_check_finding_t, rj_check_kind_t};
use self::order::{memory_kind, rj_check_memory_kind_t};
use crate::arguments::{Result, input, or, output, sized, status};
use crate::instruction::rj_code_inst_t;
use crate::opaque::Opaque;
use crate::registers::{register_number, rj_code_register_t};
use crate::status::*;
use crate::storage::{Storage, handle_bytes, lent, split_handle, zeroed};
use crate::vm::machine::rj_vm_t;

/// Watches all that a VM runs. It lives in the storage given to `rj_check_init`, which must not move,
/// for as long as the VM. Any number of threads may share it.
pub struct rj_check_t {
    checkers: Checkers<'static>,
}

/// What a checker does. The callbacks may be null. Several workers may be in them at once, and they may
/// call the VM, but not wait for it or use a worker.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct rj_check_options_t {
    /// `sizeof(rj_check_options_t)`.
    pub struct_size: usize,
    /// The checkers to run, as a sum of `ROCJITSU_CHECK_KIND_*`.
    pub kinds: rj_check_kind_t,
    /// The instructions that a profile has room for, counted once in each kernel, or 0 for no profile.
    pub profiled_instructions: u32,
    /// The first argument of the callbacks.
    pub context: *mut c_void,
    /// Is told of a problem when it first comes up at a site.
    pub on_finding:
        Option<unsafe extern "C" fn(context: *mut c_void, finding: *const rj_check_finding_t)>,
    /// Is told of each instruction that the traced wave is about to run. If null, nothing is traced.
    pub on_instruction:
        Option<unsafe extern "C" fn(context: *mut c_void, pc: u64, inst: *const rj_code_inst_t)>,
    /// Is told afterwards of each register that it changed: one word, or one for each lane.
    pub on_change: Option<
        unsafe extern "C" fn(
            context: *mut c_void,
            number: rj_code_register_t,
            words: *const u32,
            count: usize,
        ),
    >,
    /// The address of the traced kernel's descriptor, or 0 for every kernel.
    pub traced_kernel_object: u64,
    /// The id of the traced wave's workgroup.
    pub traced_workgroup: [u32; 3],
    /// Its place there.
    pub traced_wave: u32,
    /// The most sites of findings that are told apart, or 0 for 4,096.
    pub max_findings: u32,
    /// Is asked whether to trace a wave that the `traced_*` fields choose, just before it starts.
    pub wants_trace: Option<unsafe extern "C" fn(context: *mut c_void, kernel_object: u64) -> bool>,
    /// The storage in which races in memory are looked for, at least 1 MiB, or 0 for 256 MiB. It is
    /// touched as it is used, and should be four times what kernels touch between two idle moments.
    pub race_bytes: usize,
    /// The checker of another VM with the same addresses, or null. The two then share that storage, and
    /// find races between their GPUs. It has to outlive this one.
    pub race_peer: *const rj_check_t,
    /// What findings call this GPU. It must differ from the number of any peer.
    pub gpu: u32,
    /// Is asked what the memory at an address is. If null, all is `ROCJITSU_CHECK_MEMORY_HOST_VISIBLE`.
    pub memory_kind:
        Option<unsafe extern "C" fn(context: *mut c_void, address: u64) -> rj_check_memory_kind_t>,
    /// Is asked, before bytes count as unwritten, whether you may have written their page of 4 KiB.
    pub may_have_written: Option<unsafe extern "C" fn(context: *mut c_void, address: u64) -> bool>,
    /// Is asked whether a kernel only copies or fills for you, and so may copy what nothing has written.
    pub is_runtime_kernel:
        Option<unsafe extern "C" fn(context: *mut c_void, kernel_object: u64) -> bool>,
}

const DEFAULT_RACE_BYTES: usize = 256 << 20;

impl rj_check_options_t {
    fn findings(&self) -> usize {
        or(self.max_findings, 4096) as usize
    }

    fn counter_bytes(&self) -> usize {
        (Counters::words(self.findings(), self.profiled_instructions as usize) + 1)
            * size_of::<u64>()
    }

    /// The storage for tables of its own, if it needs any.
    fn race_bytes(&self) -> Result<Option<usize>> {
        let bytes = or(self.race_bytes, DEFAULT_RACE_BYTES);
        let is_valid = (RaceTables::MIN_BYTES..isize::MAX as usize / 2).contains(&bytes);
        is_valid.then_some(()).ok_or(ROCJITSU_STATUS_INVALID_ARGUMENT)?;
        Ok((Checks(self.kinds).has(Check::Race) && self.race_peer.is_null()).then_some(bytes))
    }
}

struct Callbacks(rj_check_options_t);

// SAFETY: the header asks for callbacks that any worker can call.
unsafe impl Sync for Callbacks {}

impl Sink for Callbacks {
    fn found(&self, finding: &Finding) {
        // SAFETY: the callback takes its context and a finding.
        self.0
            .on_finding
            .into_iter()
            .for_each(|call| unsafe { call(self.0.context, &finding.into()) });
    }

    fn wants_trace(&self, kernel_object: u64) -> bool {
        [0, kernel_object].contains(&self.0.traced_kernel_object)
            // SAFETY: the callback takes its context and an address.
            && self.0.wants_trace.is_none_or(|call| unsafe { call(self.0.context, kernel_object) })
    }

    fn memory_kind(&self, address: u64) -> MemoryKind {
        // SAFETY: as above.
        memory_kind(self.0.memory_kind.map_or(0, |call| unsafe { call(self.0.context, address) }))
    }

    fn may_have_written(&self, address: u64) -> bool {
        // SAFETY: as above.
        self.0.may_have_written.is_some_and(|call| unsafe { call(self.0.context, address) })
    }

    fn is_runtime_kernel(&self, kernel_object: u64) -> bool {
        // SAFETY: as above.
        self.0.is_runtime_kernel.is_some_and(|call| unsafe { call(self.0.context, kernel_object) })
    }

    fn traced(&self, trace: TraceStep) {
        let rj_check_options_t { context, on_instruction, on_change, .. } = self.0;
        // SAFETY: the callbacks take their context, and pointers that are valid during the call.
        unsafe {
            match (trace, on_instruction, on_change) {
                (TraceStep::Instruction(pc, instruction), Some(call), _) => {
                    call(context, pc, &Opaque::holding(Some(*instruction)))
                }
                (TraceStep::Change(register, words), _, Some(call)) => {
                    call(context, register_number(register), words.as_ptr(), words.len())
                }
                _ => {}
            }
        }
    }
}

unsafe fn counters(check: *const rj_check_t) -> Result<Counters<'static>> {
    // SAFETY: the pointer is null or valid.
    Ok(unsafe { input(check) }?.checkers.counters())
}

/// The tables that a checker of races has, in `storage` unless they are its peer's.
unsafe fn race_tables(
    stated: &rj_check_options_t,
    storage: Storage,
) -> Result<Option<&'static RaceTables<'static>>> {
    let Some(bytes) = stated.race_bytes()? else {
        // SAFETY: the pointer is null or valid.
        let Some(peer) = (unsafe { stated.race_peer.as_ref() }) else { return Ok(None) };
        let race = peer.checkers.race().filter(|it| it.gpu != stated.gpu);
        return race.map(|it| Some(it.tables)).ok_or(ROCJITSU_STATUS_INVALID_ARGUMENT);
    };
    let (handle, rest) = split_handle(storage)?;
    let tables = rest.get_mut(..bytes).and_then(RaceTables::new);
    Ok(Some(handle.write(tables.ok_or(ROCJITSU_STATUS_BUFFER_TOO_SMALL)?)))
}

/// Puts a checker in `storage`. `prepare` gives its counters' bytes their first values.
unsafe fn place(
    stated: rj_check_options_t,
    storage: Storage,
    prepare: impl FnOnce(Storage) -> &'static mut [u8],
) -> Result<&'static rj_check_t> {
    if stated.kinds & !Checks::ALL.0 != 0 {
        return Err(ROCJITSU_STATUS_INVALID_ARGUMENT);
    }
    let (handle, rest) = split_handle(storage)?;
    let (callbacks, rest) = split_handle(rest)?;
    let (counters, rest) = rest
        .split_at_mut_checked(stated.counter_bytes())
        .ok_or(ROCJITSU_STATUS_BUFFER_TOO_SMALL)?;
    // SAFETY: the peer is null or valid.
    let tables = unsafe { race_tables(&stated, rest) }?.map(|tables| (tables, stated.gpu));
    let bytes = prepare(counters);
    // SAFETY: any bytes are valid words.
    let (_, words, _) = unsafe { bytes.align_to_mut::<AtomicU64>() };
    let counters =
        Counters::new(words, stated.findings()).ok_or(ROCJITSU_STATUS_BUFFER_TOO_SMALL)?;
    let traced = stated
        .on_instruction
        .map(|_| TracedWave { workgroup: stated.traced_workgroup, wave: stated.traced_wave });
    let options = Options {
        checks: Checks(stated.kinds),
        profiles: stated.profiled_instructions != 0,
        traced,
    };
    let checkers = Checkers::new(options, counters, callbacks.write(Callbacks(stated)), tables);
    Ok(handle.write(rj_check_t { checkers }))
}

/// Gives the storage that `rj_check_init` needs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_check_storage_size(
    options: *const rj_check_options_t,
    size: *mut usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (options, size) = unsafe { (sized(options)?, output(size)?) };
        let tables = options.race_bytes()?.map_or(0, |bytes| handle_bytes::<RaceTables>() + bytes);
        let handles = handle_bytes::<rj_check_t>() + handle_bytes::<Callbacks>();
        size.write(handles + options.counter_bytes() + tables);
        Ok(())
    })
}

/// Makes a checker in `storage`, which needs no alignment or zeroing, and has it watch the VM's later
/// dispatches in place of any earlier one. While a dispatch runs, the status is `ROCJITSU_STATUS_BUSY`.
/// Each workgroup then needs more of the VM's room: up to 9 times its LDS, 3 times its registers and
/// scratch, and 64 KiB a wave.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_check_init(
    vm: *mut rj_vm_t,
    options: *const rj_check_options_t,
    storage: *mut c_void,
    size: usize,
    check: *mut *mut rj_check_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (vm, stated, storage, out) =
            unsafe { (input(vm)?, sized(options)?, lent(storage, size)?, output(check)?) };
        // SAFETY: as above.
        let handle = unsafe { place(stated, storage, zeroed) }?;
        vm.observe(Some(&handle.checkers), None)?;
        out.write(ptr::from_ref(handle).cast_mut());
        Ok(())
    })
}

/// Gives a checker that watches nothing, and has the counts and the profile of an earlier one. `storage`
/// is a copy of that one's, such as a file that a process had mapped when it ended, at the same address
/// modulo 64. The release, `max_findings` and `profiled_instructions` must be the same too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_check_reopen(
    options: *const rj_check_options_t,
    storage: *mut c_void,
    size: usize,
    check: *mut *mut rj_check_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (stated, storage, out) =
            unsafe { (sized(options)?, lent(storage, size)?, output(check)?) };
        let stated = rj_check_options_t { kinds: 0, race_peer: ptr::null(), ..stated };
        // SAFETY: there is no peer, and the earlier checker has written all of its counters.
        let handle = unsafe { place(stated, storage, |counters| counters.assume_init_mut()) }?;
        out.write(ptr::from_ref(handle).cast_mut());
        Ok(())
    })
}

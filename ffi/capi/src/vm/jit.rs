//! The JIT: giving workers memory to compile into.

use core::ffi::c_void;

use rocjitsu_sim::{CodeMemory, CompiledCode, Engine, JitCounts};

use super::machine::rj_vm_t;
use super::refusal;
use super::worker::{exclusive, rj_vm_worker_t};
use crate::arguments::{Result, input, output, status};
use crate::status::*;
use crate::storage::lent;

/// The least memory to compile into.
pub const ROCJITSU_VM_MIN_JIT_BYTES: usize = 1048576;
/// The memory that is advised. It is touched as it is used. When it is full, the oldest code goes.
pub const ROCJITSU_VM_JIT_BYTES: usize = 33554432;
/// The most memory to compile into.
pub const ROCJITSU_VM_MAX_JIT_BYTES: usize = 1073741824;
const _: () = assert!(
    ROCJITSU_VM_MIN_JIT_BYTES == CodeMemory::MIN_BYTES
        && ROCJITSU_VM_JIT_BYTES == CodeMemory::ADVISED_BYTES
        && ROCJITSU_VM_MAX_JIT_BYTES == CodeMemory::MAX_BYTES
);

/// What a worker compiles.
pub type rj_vm_jit_policy_t = u32;
/// Code that has run a few hundred times. This is the fastest.
pub const ROCJITSU_VM_JIT_POLICY_HOT: rj_vm_jit_policy_t = 0;
/// All code, from the first instruction.
pub const ROCJITSU_VM_JIT_POLICY_ALWAYS: rj_vm_jit_policy_t = 1;

/// What a worker's JIT has done.
#[repr(C)]
pub struct rj_vm_jit_info_t {
    /// The regions that it has compiled. A region is the part of a kernel that has run.
    pub traces: u64,
    /// How often its memory has been full, so that the oldest code began to be dropped.
    pub flushes: u64,
    /// The instructions that it has run as compiled code.
    pub instructions: u64,
    /// Zero.
    pub reserved: [u64; 5],
}

/// Some compiled code, for a profiler of the host to name.
#[repr(C)]
pub struct rj_vm_compiled_code_t {
    /// Each has a higher number than those before it.
    pub number: u64,
    /// The address of its kernel's descriptor.
    pub kernel_object: u64,
    /// Where it is, in the executable mapping.
    pub start: *const c_void,
    /// Its size.
    pub size: usize,
}

/// # Safety
/// `writable` is null, or so many bytes are lent for good.
unsafe fn code_memory(
    writable: *mut c_void,
    executable: *const c_void,
    size: usize,
    policy: rj_vm_jit_policy_t,
) -> Result<(CodeMemory<'static>, Engine)> {
    let engine = match policy {
        ROCJITSU_VM_JIT_POLICY_HOT => Engine::Auto,
        ROCJITSU_VM_JIT_POLICY_ALWAYS => Engine::Jit,
        _ => return Err(ROCJITSU_STATUS_INVALID_ARGUMENT),
    };
    if executable.is_null() || writable.addr().abs_diff(executable.addr()) < size {
        return Err(ROCJITSU_STATUS_INVALID_ARGUMENT);
    }
    // SAFETY: the caller's promise.
    let writable = unsafe { lent(writable, size) }?;
    Ok((CodeMemory { writable, executable: executable.cast() }, engine))
}

/// Lets the VM's workers compile kernels to x86-64, which gives the same results sooner. They share
/// that code. Without this call they interpret, as they do under a seed, a watch, or a checker that
/// looks at every instruction.
///
/// `writable` and `executable` are two mappings of the same `size` bytes, which stay until the VM is
/// freed. A VM takes them once. A worker needs its advised storage to compile. With the portable back
/// end only `ROCJITSU_VM_JIT_POLICY_ALWAYS` compiles, and the result is evaluated slowly.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_enable_jit(
    vm: *const rj_vm_t,
    writable: *mut c_void,
    executable: *const c_void,
    size: usize,
    policy: rj_vm_jit_policy_t,
) -> rj_status_t {
    // SAFETY: the pointers are null or valid, and the caller promises the two mappings.
    status(|| unsafe {
        let (memory, engine) = code_memory(writable, executable, size, policy)?;
        input(vm)?.vm.compile_into(memory, engine).map_err(refusal)
    })
}

/// As `rj_vm_enable_jit`, for one worker that keeps its code to itself. The mappings stay until the
/// worker is freed. It is refused once the worker has used the VM's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_worker_enable_jit(
    worker: *mut rj_vm_worker_t,
    writable: *mut c_void,
    executable: *const c_void,
    size: usize,
    policy: rj_vm_jit_policy_t,
) -> rj_status_t {
    // SAFETY: the pointers are null or valid, and the caller promises the two mappings.
    status(|| unsafe {
        let (memory, engine) = code_memory(writable, executable, size, policy)?;
        exclusive(worker)?.worker.compile_into(memory, engine).map_err(refusal)
    })
}

/// Finds the oldest code in the memory of `rj_vm_enable_jit` whose number is higher than `after`.
/// Start with 0. If there is none, the status is `ROCJITSU_STATUS_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_next_compiled_code(
    vm: *const rj_vm_t,
    after: u64,
    code: *mut rj_vm_compiled_code_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (vm, code) = unsafe { (&input(vm)?.vm, output(code)?) };
        let found = vm.compiled_after(after).ok_or(ROCJITSU_STATUS_NOT_FOUND)?;
        let CompiledCode { number, kernel_object, address, bytes: size } = found;
        let start = core::ptr::with_exposed_provenance(address);
        code.write(rj_vm_compiled_code_t { number, kernel_object, start, size });
        Ok(())
    })
}

/// Tells what the worker's JIT has done.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_worker_get_jit_info(
    worker: *mut rj_vm_worker_t,
    info: *mut rj_vm_jit_info_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (counts, info) = unsafe { (exclusive(worker)?.worker.jit_counts(), output(info)?) };
        let JitCounts { regions: traces, flushes, instructions } = counts;
        info.write(rj_vm_jit_info_t { traces, flushes, instructions, reserved: [0; _] });
        Ok(())
    })
}

//! The JIT: giving a worker memory to compile into.

use core::ffi::c_void;

use rocjitsu_sim::{CodeMemory, Engine};

use super::refusal;
use super::worker::{exclusive, rj_vm_worker_t};
use crate::arguments::{output, status};
use crate::status::*;
use crate::storage::lent;

/// The least memory to compile into.
pub const ROCJITSU_VM_MIN_JIT_BYTES: usize = 1048576;
/// The memory that is advised. It is touched as it is used, and emptied when it is full.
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
    /// The traces that it has compiled. A trace is one path through some blocks.
    pub traces: u64,
    /// How often it has emptied its memory because that was full.
    pub flushes: u64,
    /// Zero.
    pub reserved: [u64; 6],
}

/// Lets the worker compile kernels to x86-64, which gives the same results sooner. Without this
/// call, and under a checker, a seed or a watch, it interprets them.
///
/// `writable` and `executable` are two mappings of the same `size` bytes, which stay until the worker
/// is freed. A worker takes them once, and needs its advised storage. If the VM's back end is not
/// AVX-512, the status is `ROCJITSU_STATUS_UNSUPPORTED_BACKEND` and the worker goes on as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_worker_enable_jit(
    worker: *mut rj_vm_worker_t,
    writable: *mut c_void,
    executable: *const c_void,
    size: usize,
    policy: rj_vm_jit_policy_t,
) -> rj_status_t {
    status(|| {
        let engine = match policy {
            ROCJITSU_VM_JIT_POLICY_HOT => Engine::Auto,
            ROCJITSU_VM_JIT_POLICY_ALWAYS => Engine::Jit,
            _ => return Err(ROCJITSU_STATUS_INVALID_ARGUMENT),
        };
        if executable.is_null() || writable.addr().abs_diff(executable.addr()) < size {
            return Err(ROCJITSU_STATUS_INVALID_ARGUMENT);
        }
        // SAFETY: the pointers are null or valid, and the caller promises the two mappings.
        unsafe {
            let memory =
                CodeMemory { writable: lent(writable, size)?, executable: executable.cast() };
            exclusive(worker)?.worker.compile_into(memory, engine).map_err(refusal)
        }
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
        info.write(rj_vm_jit_info_t {
            traces: counts.traces,
            flushes: counts.flushes,
            reserved: [0; _],
        });
        Ok(())
    })
}

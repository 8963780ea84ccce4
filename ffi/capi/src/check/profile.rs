//! The profile.

use rocjitsu_check::{InstructionCounts, KernelCounts};

use super::{counters, rj_check_t};
use crate::arguments::{input, output, status};
use crate::status::*;

/// What an instruction has done in one kernel.
#[repr(C)]
pub struct rj_check_inst_counts_t {
    /// The address of the kernel's descriptor.
    pub kernel_object: u64,
    /// The instruction's address.
    pub pc: u64,
    /// Once for each wave that ran it.
    pub executions: u64,
    /// The active lanes, summed over those.
    pub active_lanes: u64,
    /// What it loaded, stored or updated.
    pub bytes: u64,
    /// The different cache lines of each access, summed.
    pub cache_lines: u64,
    /// The cycles that conflicts in LDS's banks add.
    pub bank_conflicts: u64,
    /// Zero.
    pub reserved: [u64; 5],
}

/// How a kernel has been launched.
#[repr(C)]
pub struct rj_check_kernel_counts_t {
    /// The address of its descriptor.
    pub kernel_object: u64,
    /// Dispatches.
    pub dispatches: u64,
    /// Workgroups.
    pub workgroups: u64,
    /// Waves.
    pub waves: u64,
    /// The most LDS of a workgroup.
    pub lds_bytes: u64,
    /// The most waves of a workgroup.
    pub workgroup_waves: u64,
    /// Zero.
    pub reserved: [u64; 6],
}

/// Gives the next instruction that has run, in no order, or `ROCJITSU_STATUS_NOT_FOUND`. Set `cursor` to
/// 0 before the first call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_check_profile_next_inst(
    check: *const rj_check_t,
    cursor: *mut usize,
    counts: *mut rj_check_inst_counts_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (counters, first, cursor, out) =
            unsafe { (counters(check)?, *input(cursor)?, output(cursor)?, output(counts)?) };
        let (place, found) =
            counters.instructions(first).next().ok_or(ROCJITSU_STATUS_NOT_FOUND)?;
        let InstructionCounts {
            kernel_object,
            pc,
            executions,
            lanes,
            bytes,
            cache_lines,
            bank_conflicts,
        } = found;
        out.write(rj_check_inst_counts_t {
            kernel_object,
            pc,
            executions,
            active_lanes: lanes,
            bytes,
            cache_lines,
            bank_conflicts,
            reserved: [0; _],
        });
        cursor.write(place + 1);
        Ok(())
    })
}

/// The same for kernels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_check_profile_next_kernel(
    check: *const rj_check_t,
    cursor: *mut usize,
    counts: *mut rj_check_kernel_counts_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (counters, first, cursor, out) =
            unsafe { (counters(check)?, *input(cursor)?, output(cursor)?, output(counts)?) };
        let (place, found) = counters.kernels(first).next().ok_or(ROCJITSU_STATUS_NOT_FOUND)?;
        let KernelCounts {
            kernel_object,
            dispatches,
            workgroups,
            waves,
            lds_bytes,
            workgroup_waves,
        } = found;
        out.write(rj_check_kernel_counts_t {
            kernel_object,
            dispatches,
            workgroups,
            waves,
            lds_bytes,
            workgroup_waves,
            reserved: [0; _],
        });
        cursor.write(place + 1);
        Ok(())
    })
}

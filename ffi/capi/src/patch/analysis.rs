//! Basic blocks and liveness.

use super::{patcher, refusal, rj_patch_t};
use crate::arguments::{output, status};
use crate::instruction::rj_code_inst_t;
use crate::opaque::Opaque;
use crate::registers::rj_code_register_set_t;
use crate::status::*;

/// A basic block. A call does not end one.
#[repr(C)]
pub struct rj_patch_block_t {
    /// Its first instruction's address.
    pub address: u64,
    /// Its bytes.
    pub size: u64,
    /// Where its kernel or function starts.
    pub function: u64,
    /// The block behind it, or 0 if that cannot run next.
    pub next: u64,
    /// The block that its last instruction branches to, or 0.
    pub branch_target: u64,
    /// Its instructions.
    pub instruction_count: u64,
    /// Zero.
    pub reserved: [u64; 4],
}

/// Gives the blocks that can be reached, in the order of their addresses. Past the last, the status
/// is `ROCJITSU_STATUS_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_block_get(
    patch: *mut rj_patch_t,
    index: usize,
    block: *mut rj_patch_block_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (patcher, out) = unsafe { (patcher(patch)?, output(block)?) };
        let block = patcher.program().block(index).ok_or(ROCJITSU_STATUS_NOT_FOUND)?;
        let [next, branch_target] = block.successors.map(Option::unwrap_or_default);
        out.write(rj_patch_block_t {
            address: block.address,
            size: block.size,
            function: block.function,
            next,
            branch_target,
            instruction_count: block.instructions.into(),
            reserved: [0; _],
        });
        Ok(())
    })
}

/// Gives the instruction at an address, decoded for its kernel's wave size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_get_inst(
    patch: *mut rj_patch_t,
    address: u64,
    inst: *mut rj_code_inst_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (patcher, out) = unsafe { (patcher(patch)?, Opaque::output(inst)?) };
        out(patcher.program().instruction(address).map_err(refusal)?);
        Ok(())
    })
}

/// Gives the registers whose values may still be read, in any lane, before the instruction at an
/// address. At a call or a return, those are all that the code mentions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_get_live_registers(
    patch: *mut rj_patch_t,
    address: u64,
    live: *mut rj_code_register_set_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (patcher, out) = unsafe { (patcher(patch)?, output(live)?) };
        out.write(patcher.program().live_before(address).map_err(refusal)?.into());
        Ok(())
    })
}

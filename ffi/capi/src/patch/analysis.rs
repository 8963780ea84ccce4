//! Basic blocks, registers and liveness.

use rocjitsu_isa::{Register, RegisterSet};

use super::{patcher, refusal, rj_patch_t};
use crate::arguments::{Result, output, status};
use crate::instruction::rj_code_inst_t;
use crate::opaque::Opaque;
use crate::status::*;

/// A 32-bit register, or SCC.
pub type rj_patch_register_t = u32;
/// s0, and the other 105 after it.
pub const ROCJITSU_PATCH_REGISTER_SGPR0: rj_patch_register_t = 0;
/// The low half of VCC. The high one is next.
pub const ROCJITSU_PATCH_REGISTER_VCC: rj_patch_register_t = 106;
/// ttmp0, and the other 15 after it.
pub const ROCJITSU_PATCH_REGISTER_TTMP0: rj_patch_register_t = 108;
/// M0.
pub const ROCJITSU_PATCH_REGISTER_M0: rj_patch_register_t = 124;
/// SCC.
pub const ROCJITSU_PATCH_REGISTER_SCC: rj_patch_register_t = 125;
/// The low half of EXEC. The high one is next.
pub const ROCJITSU_PATCH_REGISTER_EXEC: rj_patch_register_t = 126;
/// v0, and the other 255 after it.
pub const ROCJITSU_PATCH_REGISTER_VGPR0: rj_patch_register_t = 128;
/// a0, and the other 255 after it.
pub const ROCJITSU_PATCH_REGISTER_AGPR0: rj_patch_register_t = 384;

const _: () = assert!(
    Register::VCC.0 as u32 == ROCJITSU_PATCH_REGISTER_VCC
        && Register::TTMP0.0 as u32 == ROCJITSU_PATCH_REGISTER_TTMP0
        && Register::M0.0 as u32 == ROCJITSU_PATCH_REGISTER_M0
        && Register::SCC.0 as u32 == ROCJITSU_PATCH_REGISTER_SCC
        && Register::EXEC.0 as u32 == ROCJITSU_PATCH_REGISTER_EXEC
        && Register::V0.0 as u32 == ROCJITSU_PATCH_REGISTER_VGPR0
        && Register::A0.0 as u32 == ROCJITSU_PATCH_REGISTER_AGPR0
);

/// A set of registers.
#[repr(C)]
pub struct rj_patch_registers_t {
    /// Register n is bit `n % 64` of word `n / 64`. The bits that name no register are zero.
    pub words: [u64; 24],
}

impl From<RegisterSet> for rj_patch_registers_t {
    fn from(set: RegisterSet) -> Self {
        Self { words: core::array::from_fn(|index| set.0.get(index).copied().unwrap_or(0)) }
    }
}

impl rj_patch_registers_t {
    pub(super) fn resolve(&self) -> Result<RegisterSet> {
        let parts = self.words.split_first_chunk().filter(|it| it.1.iter().all(|&word| word == 0));
        Ok(RegisterSet(*parts.ok_or(ROCJITSU_STATUS_INVALID_ARGUMENT)?.0))
    }
}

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
    live: *mut rj_patch_registers_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (patcher, out) = unsafe { (patcher(patch)?, output(live)?) };
        out.write(patcher.program().live_before(address).map_err(refusal)?.into());
        Ok(())
    })
}

/// Gives the registers that an instruction and its VOPD partner read and write, named or not. One that
/// may be written only in part is also read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_inst_get_registers(
    inst: *const rj_code_inst_t,
    reads: *mut rj_patch_registers_t,
    writes: *mut rj_patch_registers_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (usage, reads, writes) =
            unsafe { (Opaque::get(inst)?.usage(), output(reads)?, output(writes)?) };
        reads.write(usage.reads.into());
        writes.write(usage.writes.into());
        Ok(())
    })
}

//! Registers by number, and sets of them.

use rocjitsu_isa::{Register, RegisterSet};

use crate::arguments::{Result, output, status};
use crate::instruction::rj_code_inst_t;
use crate::opaque::Opaque;
use crate::status::*;

/// A 32-bit register, or SCC.
pub type rj_code_register_t = u32;
/// s0, and the other 105 after it.
pub const ROCJITSU_CODE_REGISTER_SGPR0: rj_code_register_t = 0;
/// The low half of VCC. The high one is next.
pub const ROCJITSU_CODE_REGISTER_VCC: rj_code_register_t = 106;
/// ttmp0, and the other 15 after it.
pub const ROCJITSU_CODE_REGISTER_TTMP0: rj_code_register_t = 108;
/// M0.
pub const ROCJITSU_CODE_REGISTER_M0: rj_code_register_t = 124;
/// SCC.
pub const ROCJITSU_CODE_REGISTER_SCC: rj_code_register_t = 125;
/// The low half of EXEC. The high one is next.
pub const ROCJITSU_CODE_REGISTER_EXEC: rj_code_register_t = 126;
/// v0, and the other 255 after it.
pub const ROCJITSU_CODE_REGISTER_VGPR0: rj_code_register_t = 128;
/// a0, and the other 255 after it.
pub const ROCJITSU_CODE_REGISTER_AGPR0: rj_code_register_t = 384;

const _: () = assert!(
    Register::VCC.0 as u32 == ROCJITSU_CODE_REGISTER_VCC
        && Register::TTMP0.0 as u32 == ROCJITSU_CODE_REGISTER_TTMP0
        && Register::M0.0 as u32 == ROCJITSU_CODE_REGISTER_M0
        && Register::SCC.0 as u32 == ROCJITSU_CODE_REGISTER_SCC
        && Register::EXEC.0 as u32 == ROCJITSU_CODE_REGISTER_EXEC
        && Register::V0.0 as u32 == ROCJITSU_CODE_REGISTER_VGPR0
        && Register::A0.0 as u32 == ROCJITSU_CODE_REGISTER_AGPR0
);

/// A set of registers.
#[repr(C)]
pub struct rj_code_register_set_t {
    /// Register n is bit `n % 64` of word `n / 64`. The bits that name no register are zero.
    pub words: [u64; 24],
}

impl From<RegisterSet> for rj_code_register_set_t {
    fn from(set: RegisterSet) -> Self {
        Self { words: core::array::from_fn(|index| set.0.get(index).copied().unwrap_or(0)) }
    }
}

impl rj_code_register_set_t {
    pub(crate) fn resolve(&self) -> Result<RegisterSet> {
        let parts = self.words.split_first_chunk().filter(|it| it.1.iter().all(|&word| word == 0));
        Ok(RegisterSet(*parts.ok_or(ROCJITSU_STATUS_INVALID_ARGUMENT)?.0))
    }
}

/// Gives the registers that an instruction and its VOPD partner read and write, named or not. One that
/// may be written only in part is also read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_get_registers(
    inst: *const rj_code_inst_t,
    reads: *mut rj_code_register_set_t,
    writes: *mut rj_code_register_set_t,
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

//! Registers by number, and sets of them.

use core::ops::Range;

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
/// v256 of gfx125x, and the other 767 after it.
pub const ROCJITSU_CODE_REGISTER_VGPR256: rj_code_register_t = 640;

const _: () = assert!(
    Register::VCC.0 as u32 == ROCJITSU_CODE_REGISTER_VCC
        && Register::TTMP0.0 as u32 == ROCJITSU_CODE_REGISTER_TTMP0
        && Register::M0.0 as u32 == ROCJITSU_CODE_REGISTER_M0
        && Register::SCC.0 as u32 == ROCJITSU_CODE_REGISTER_SCC
        && Register::EXEC.0 as u32 == ROCJITSU_CODE_REGISTER_EXEC
        && Register::V0.0 as u32 == ROCJITSU_CODE_REGISTER_VGPR0
);

/// The core has the AGPRs after all VGPRs, and C has them between v255 and v256.
const V256: Register = Register::V0.plus(256);
const AGPRS: u16 = Register::END.0 - Register::A0.0;

/// C's number for a register.
pub(crate) fn register_number(register: Register) -> rj_code_register_t {
    match register {
        _ if register >= Register::A0 => register.0 - Register::A0.0 + V256.0,
        _ if register >= V256 => register.0 + AGPRS,
        _ => register.0,
    }
    .into()
}

/// The register that C has this number for.
pub(crate) fn register(number: rj_code_register_t) -> Result<Register> {
    let number = u16::try_from(number).ok().filter(|&number| number < Register::END.0);
    Ok(match number.ok_or(ROCJITSU_STATUS_INVALID_ARGUMENT)? {
        number if number >= V256.0 + AGPRS => Register(number - AGPRS),
        number if number >= V256.0 => Register::A0.plus(number - V256.0),
        number => Register(number),
    })
}

/// A set of registers.
#[repr(C)]
pub struct rj_code_register_set_t {
    /// Register n is bit `n % 64` of word `n / 64`. The bits that name no register are zero.
    pub words: [u64; 24],
}

/// The words of a set that hold v256 to v1023 and the AGPRs, and how many are the AGPRs'.
const REORDERED: Range<usize> = V256.0 as usize / 64..Register::END.0 as usize / 64;
const AGPR_WORDS: usize = AGPRS as usize / 64;

impl From<RegisterSet> for rj_code_register_set_t {
    fn from(mut set: RegisterSet) -> Self {
        set.0[REORDERED].rotate_right(AGPR_WORDS);
        Self { words: core::array::from_fn(|index| set.0.get(index).copied().unwrap_or(0)) }
    }
}

impl rj_code_register_set_t {
    pub(crate) fn resolve(&self) -> Result<RegisterSet> {
        let parts = self.words.split_first_chunk().filter(|it| it.1.iter().all(|&word| word == 0));
        let mut set = RegisterSet(*parts.ok_or(ROCJITSU_STATUS_INVALID_ARGUMENT)?.0);
        set.0[REORDERED].rotate_left(AGPR_WORDS);
        Ok(set)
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

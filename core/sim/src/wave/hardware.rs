//! The hardware registers that `s_getreg` and `s_setreg` reach.

use bitfield_struct::bitfield;
use rocjitsu_isa::Features;
use rocjitsu_semantics::Mode;
use rocjitsu_semantics::places::{PRIVATE_APERTURE, SHARED_APERTURE, Setting};
use rocjitsu_semantics::registers::Word;

use super::context::Context;
use super::control::replace_bits;
use crate::fault::{Cause, Violation};

/// The bits of MODE that only gfx9 has. They change how instructions name their registers, or whether
/// they run.
pub const GFX9_MODES: u32 = Mode::new().with_index_vgprs(true).with_skip_vector(true).into_bits();

const IB_STS2: u8 = 28;

/// A field of a hardware register.
#[bitfield(u16)]
pub struct HwRegField {
    #[bits(6)]
    register: u8,
    #[bits(5)]
    offset: u32,
    #[bits(5)]
    last_bit: u32,
}

impl HwRegField {
    /// Four bits of MODE.
    pub fn of_mode(offset: u32) -> Self {
        Self::new().with_register(1).with_offset(offset).with_last_bit(3)
    }

    /// Whether writing it can change how instructions name their registers, or whether they run.
    pub fn reaches_indexing(self) -> bool {
        self.in_mode(0).is_some_and(|(mask, _)| mask & GFX9_MODES != 0)
    }

    /// If it is a part of MODE, its bits there, and those that writing a value gives them.
    pub fn in_mode(self, value: u32) -> Option<(u32, u32)> {
        let mask = self.mask() << self.offset();
        (self.register() == 1).then_some((mask, value << self.offset() & mask))
    }

    /// The word of the file that it is always a part of, if that never changes.
    pub fn word(self, features: &Features) -> Option<Word> {
        (self.register() == IB_STS2 && features.clusters).then_some(Word::CLUSTER)
    }

    pub fn shift(self) -> u8 {
        self.offset() as u8
    }

    pub fn mask(self) -> u32 {
        u32::MAX >> (31 - self.last_bit())
    }
}

enum HwRegister {
    /// A word of the register file, and the bits of it that a wave may write.
    Kept(Word, u32),
    Computed(u32),
    /// Some bits of the shader clock, from this one on.
    Cycles(u32, u32),
}

fn find(field: HwRegField, context: &Context, setting: &Setting) -> Result<HwRegister, Violation> {
    let registers = context.registers;
    let cu = context.topology.locate(context.cu.into());
    let wave = context.wave;
    let is_zero = |mask: Word| u32::from(registers.mask(mask) == 0);
    let status = is_zero(Word::EXEC) << 9 | is_zero(Word::VCC) << 10 | 1 << 16;
    let granules = |count: u16| u32::from(count / 4).saturating_sub(1) % 64;
    Ok(HwRegister::Computed(match (field.register(), setting.features.generation) {
        // MODE
        (1, 9) => return Ok(HwRegister::Kept(Word::MODE, !0)),
        (1, _) => return Ok(HwRegister::Kept(Word::MODE, !GFX9_MODES)),
        // STATUS, whose SCC moves to STATE_PRIV
        (2, ..12) => status | registers.get(Word::SCC),
        (2, _) => status | u32::from(setting.lanes == 64) << 29,
        (4, 12) => registers.get(Word::SCC) << 9 | barrier_bits(context),
        // TRAPSTS, and then EXCP_FLAG_USER
        (3, ..12) | (18, 12) => return Ok(HwRegister::Kept(Word::TRAP_STATUS, !0)),
        // HW_ID, and then HW_ID1
        (4, 9) => (wave / 4) | (wave % 4) << 4 | (cu.cu % 16) << 8 | (cu.engine % 8) << 13,
        (23, _) if setting.features.clusters => {
            (wave / 4) | (wave % 4) << 8 | (cu.cu % 16) << 10 | (cu.cu / 16 % 2) << 16
        }
        (23, 10..) => {
            (wave / 2)
                | (cu.cu % 2) << 8
                | (wave % 2) << 9
                | (cu.cu / 2 % 16) << 10
                | (cu.engine % 8) << 18
        }
        // GPR_ALLOC
        (5, _) if setting.features.unified_vgprs => {
            granules(setting.registers) << 6 | granules(setting.first_agpr) << 12
        }
        (5, generation) => granules(setting.first_agpr) << if generation < 11 { 8 } else { 12 },
        // LDS_ALLOC
        (6, _) => (context.lds.size as u32 / 256) << 12,
        // SH_MEM_BASES
        (15, ..12) => (SHARED_APERTURE >> 32 | PRIVATE_APERTURE >> 48) as u32,
        // XCC_ID
        (20, 9) => cu.xcd,
        // FLAT_SCRATCH, which only a kernel that has to set it up can write
        (number @ (20 | 21), 10..) => {
            let writable = if setting.features.architected_scratch { 0 } else { !0 };
            return Ok(HwRegister::Kept(Word::FLAT_SCRATCH.plus(number - 20), writable));
        }
        // SHADER_CYCLES
        (29, 10 | 11) => return Ok(HwRegister::Cycles(0, 0xf_ffff)),
        (29, 12) => return Ok(HwRegister::Cycles(0, !0)),
        (30, 12) => return Ok(HwRegister::Cycles(32, !0)),
        // IB_STS, HW_ID2, EXCP_FLAG_PRIV, TRAP_CTRL and SCHED_MODE
        (7, _) | (24, 10..) | (17 | 19 | 26, 12) => 0,
        // IB_STS2, XNACK_STATE_PRIV and XNACK_MASK
        (IB_STS2, _) if setting.features.clusters => registers.get(Word::CLUSTER),
        (33 | 34, _) if setting.features.clusters => 0,
        _ => return Err(Cause::UnsupportedInstruction.into()),
    }))
}

/// What STATE_PRIV has of the barriers: which have opened for the wave, and which named one it has joined.
fn barrier_bits(context: &Context) -> u32 {
    let wave = context.wave;
    (context.waves.may_pass >> (wave % 32) & 1) << 2
        | u32::from(context.named.may_pass(wave)) << 3
        | u32::from(context.named.joined(wave)) << 4
        | u32::from(context.cluster.may_pass(wave)) << 16
}

pub fn read(field: HwRegField, context: &mut Context, setting: &Setting) -> Result<u32, Violation> {
    let value = match find(field, context, setting)? {
        HwRegister::Kept(word, _) => context.registers.get(word),
        HwRegister::Computed(value) => value,
        HwRegister::Cycles(low, mask) => (context.read_clocks().cycles >> low) as u32 & mask,
    };
    Ok(value >> field.offset() & field.mask())
}

pub fn write(
    field: HwRegField,
    value: u32,
    context: &Context,
    setting: &Setting,
) -> Result<(), Violation> {
    if let HwRegister::Kept(word, writable) = find(field, context, setting)? {
        replace_bits(
            context.registers,
            word,
            field.mask() << field.offset() & writable,
            value << field.offset(),
        );
    }
    Ok(())
}

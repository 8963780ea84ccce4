//! From an instruction's operands to places in the register file.

use rocjitsu_isa::{Features, InlineFloat, Instruction, Operand, Role, Special, Value};

use crate::registers::{Row, Source, Word};
use crate::{HostBackend, Mode, Numerics};

/// Flat addresses in the 4 GiB from here are LDS.
pub const SHARED_APERTURE: u64 = 1 << 48;
/// Flat addresses in the 4 GiB from here are the lane's scratch.
pub const PRIVATE_APERTURE: u64 = 2 << 48;

/// Why an instruction cannot be made ready to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The operation, or this use of it, is not implemented.
    Unsupported,
    /// It names a vector register that the wave does not have.
    Register,
}

/// What is known of a wave when its code is made ready. Code is made afresh when any of it differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    /// The target's features.
    pub features: &'static Features,
    /// The back end.
    pub backend: HostBackend,
    /// How matrix instructions add floats.
    pub numerics: Numerics,
    /// The MODE register.
    pub mode: Mode,
    /// The low half of M0 while VGPRs are indexed, and otherwise 0.
    pub index: u16,
    /// The lanes of the wave.
    pub lanes: u8,
    /// Where a0 is among the wave's registers.
    pub first_agpr: u16,
    /// The wave's VGPRs and AGPRs.
    pub registers: u16,
}

/// How an operand's constant becomes bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the manuals' type names")]
pub enum Format {
    U16,
    I16,
    U32,
    I32,
    U64,
    I64,
    F16,
    Bf16,
    F32,
    F64,
}

impl Format {
    /// The width of a value.
    pub const fn bits(self) -> u32 {
        match self {
            Self::U16 | Self::I16 | Self::F16 | Self::Bf16 => 16,
            Self::U32 | Self::I32 | Self::F32 => 32,
            Self::U64 | Self::I64 | Self::F64 => 64,
        }
    }

    /// Whether values are floats.
    pub const fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::Bf16 | Self::F32 | Self::F64)
    }

    fn inline(self, float: InlineFloat) -> u64 {
        match self {
            Self::F16 => float.f16_bits().into(),
            Self::Bf16 => float.bf16_bits().into(),
            Self::U64 | Self::I64 | Self::F64 => float.f64_bits(),
            _ => float.f32_bits().into(),
        }
    }
}

/// The operand that an instruction must have in this role.
pub fn required(instruction: &Instruction, role: Role) -> Result<Operand, Refusal> {
    instruction.operand(role).ok_or(Refusal::Unsupported)
}

impl Setting {
    /// All that can differ between the settings of one GPU, for a quick comparison.
    #[inline(always)]
    pub fn key(&self) -> impl Eq + use<> {
        (self.mode, self.index, self.lanes, self.first_agpr, self.registers)
    }

    /// The first row of a VGPR or AGPR operand. All of its rows are in the file.
    pub fn row(&self, operand: Operand) -> Result<Row, Refusal> {
        let (first, limit) = match operand.value {
            Value::Vgpr(vgpr) if self.features.unified_vgprs => (vgpr, self.registers),
            Value::Vgpr(vgpr) => (vgpr, self.first_agpr),
            Value::Agpr(agpr) => (self.first_agpr + u16::from(agpr), self.registers),
            _ => return Err(Refusal::Unsupported),
        };
        let fits = first + u16::from(operand.dwords.max(1)) <= limit;
        fits.then_some(Row::register(first)).ok_or(Refusal::Register)
    }

    /// The first word of a scalar register operand.
    pub fn word(&self, operand: Operand) -> Result<Word, Refusal> {
        let (word, limit) = match operand.value {
            Value::Sgpr(sgpr) => (Word(sgpr), Word::TTMP),
            Value::Ttmp(ttmp) => (Word::TTMP.plus(ttmp), Word::M0),
            Value::Special(Special::VccLo) => (Word::VCC, Word::TTMP),
            Value::Special(Special::VccHi) => (Word::VCC.plus(1), Word::TTMP),
            Value::Special(Special::M0) => (Word::M0, Word::EXEC),
            Value::Special(Special::ExecLo) => (Word::EXEC, Word::FLAT_SCRATCH),
            Value::Special(Special::ExecHi) => (Word::EXEC.plus(1), Word::FLAT_SCRATCH),
            Value::Special(Special::FlatScratchLo) => (Word::FLAT_SCRATCH, Word::SCC),
            Value::Special(Special::FlatScratchHi) => (Word::FLAT_SCRATCH.plus(1), Word::SCC),
            Value::Special(Special::XnackMaskLo) => (Word::XNACK_MASK, Word::SCC),
            Value::Special(Special::XnackMaskHi) => (Word::XNACK_MASK.plus(1), Word::SCC),
            Value::Special(Special::Null) if operand.written => {
                (Word::DISCARD, Word::DISCARD.plus(2))
            }
            _ => return Err(Refusal::Unsupported),
        };
        let fits = word.0.saturating_add(operand.dwords) <= limit.0;
        fits.then_some(word).ok_or(Refusal::Unsupported)
    }

    /// The low and the high word of any operand, without its modifiers. A constant's high word
    /// means something only in a 64-bit format.
    pub fn source(&self, operand: Operand, format: Format) -> Result<[Source; 2], Refusal> {
        let wide = operand.dwords > 1;
        let constant = match operand.value {
            Value::Vgpr(_) | Value::Agpr(_) => {
                let row = self.row(operand)?;
                return Ok([row.into(), if wide { row.plus(1) } else { Row::ZERO }.into()]);
            }
            Value::Integer(integer) => i64::from(integer) as u64,
            Value::Float(float) => format.inline(float),
            Value::Literal(bits) if format == Format::F64 => u64::from(bits) << 32,
            Value::Literal(bits) if format == Format::I64 => i64::from(bits as i32) as u64,
            Value::Literal(bits) | Value::Immediate(bits) => bits.into(),
            Value::LongLiteral([low, high]) => u64::from(high) << 32 | u64::from(low),
            Value::Special(Special::Null) => 0,
            Value::Special(Special::SharedBase) => SHARED_APERTURE,
            Value::Special(Special::SharedLimit) => SHARED_APERTURE | u64::from(u32::MAX),
            Value::Special(Special::PrivateBase) => PRIVATE_APERTURE,
            Value::Special(Special::PrivateLimit) => PRIVATE_APERTURE | u64::from(u32::MAX),
            Value::Special(Special::Scc) => return Ok([Word::SCC.into(), Source::ZERO]),
            // Either name gives a wide operand the whole address.
            Value::Special(name @ (Special::ScratchBaseLo | Special::ScratchBaseHi)) => {
                let [low, high] =
                    [Word::SCRATCH_BASE, Word::SCRATCH_BASE.plus(1)].map(Source::from);
                return Ok(match name {
                    _ if wide => [low, high],
                    Special::ScratchBaseLo => [low, Source::ZERO],
                    _ => [high, Source::ZERO],
                });
            }
            _ => {
                let word = self.word(operand)?;
                return Ok([word.into(), if wide { word.plus(1) } else { Word::ZERO }.into()]);
            }
        };
        Ok([(constant as u32).into(), ((constant >> 32) as u32).into()])
    }
}

//! Reading sources and writing floats, with their modifiers.

use rocjitsu_isa::{Arch, Encoding, Modifier, Operand, Role, Special, Value, ValueType};
use rocjitsu_semantics::Rounding;

use super::{Model, Type};
use crate::wave::{M0, SCRATCH_BASE, row, word};

pub const SOURCES: [Role; 3] = [Role::Src0, Role::Src1, Role::Src2];

/// The start and the width of what an SDWA select names.
pub fn part(select: i32) -> (u32, u32) {
    [(0, 8), (8, 8), (16, 8), (24, 8), (0, 16), (16, 16), (0, 32)][select as usize]
}

impl Model<'_> {
    pub fn modifier(&self, modifier: Modifier) -> u32 {
        self.instruction.modifier(modifier).unwrap_or(0) as u32
    }

    pub fn has(&self, modifier: Modifier, bit: usize) -> bool {
        self.modifier(modifier) >> bit & 1 != 0
    }

    pub fn is_cdna5(&self) -> bool {
        self.instruction.target().arch() == Arch::Gfx125
    }

    pub fn operand(&self, role: Role) -> Operand {
        self.instruction.operand(role).unwrap()
    }

    /// What M0 adds to an operand's number.
    pub fn index(&self, role: Role) -> usize {
        let m0 = self.before.s[M0] as usize;
        match (&*self.name.stem, role) {
            ("movrels" | "movrelsd", Role::Src0) | ("movreld" | "movrelsd", Role::Dst) => m0,
            ("movrelsd_2" | "swaprel", Role::Src0) => m0 % 1024,
            ("movrelsd_2" | "swaprel", Role::Dst) => m0 / 65536 % 1024,
            _ => 0,
        }
    }

    pub fn row_of(&self, operand: Operand) -> usize {
        row(operand).unwrap() + self.index(operand.role)
    }

    /// Whether a 16-bit operand is in the high half.
    pub fn is_high(&self, role: Role) -> bool {
        let bit = SOURCES.iter().position(|&it| it == role).unwrap_or(3);
        match role {
            Role::Src2 if self.name.stem == "fmac" => self.is_high(Role::Dst),
            _ => {
                self.operand(role).high
                    || self.has(Modifier::OpSel, bit)
                    || self.name.stem == "cvt_hi" && bit == 0
                    || self.is_cdna5()
                        && self.instruction.encoding() == Encoding::Vop1
                        && self.operand(role).value_type == ValueType::Bf16
                        && matches!(self.operand(role).value, Value::Float(_) | Value::Integer(_))
            }
        }
    }

    /// An operand's bits, with a constant expanded for this type.
    pub fn fetch(&self, operand: Operand, lane: usize, of: Type) -> u64 {
        let bits = 32 * u32::from(operand.dwords.min(2));
        let mnemonic = self.instruction.mnemonic();
        let is_repeated = self.instruction.target().generation() >= 11
            && matches!(operand.value_type, ValueType::F16x2 | ValueType::Bf16x2)
            && (mnemonic.starts_with("v_dot2_f32_bf16")
                || self.instruction.modifier(Modifier::OpSelHi).is_none()
                    && !mnemonic.starts_with("v_dot2acc")
                    && !mnemonic.starts_with("v_cvt"));
        let repeated = |bits: u16| u64::from(bits) * if is_repeated { 0x1_0001 } else { 1 };
        let all = match (operand.value, of) {
            (Value::Vgpr(_) | Value::Agpr(_), _) => {
                self.before.bits(self.row_of(operand), lane, 0, bits)
            }
            (Value::Special(Special::Null), _) => 0,
            (Value::Special(Special::ScratchBaseHi), _) if bits == 32 => {
                self.before.s[SCRATCH_BASE + 1].into()
            }
            (Value::Special(Special::ScratchBaseLo | Special::ScratchBaseHi), _) => {
                self.before.pair(SCRATCH_BASE)
            }
            (Value::LongLiteral([low, high]), _) => u64::from(low) + (u64::from(high) << 32),
            (Value::Integer(number), _) if is_repeated => repeated(number as u16),
            (Value::Integer(number), _) => number as u64,
            (Value::Float(float), Type::F16) => repeated(float.f16_bits()),
            (Value::Float(float), Type::BF16) if !self.is_cdna5() || is_repeated => {
                repeated(float.bf16_bits())
            }
            (Value::Float(float), _) if of.bits() == 64 => float.f64_bits(),
            (Value::Float(float), _) => float.f32_bits().into(),
            (Value::Literal(bits), Type::F64) => u64::from(bits) << 32,
            (Value::Literal(bits), Type::Signed(64)) => bits as i32 as u64,
            (Value::Literal(bits) | Value::Immediate(bits), _) => bits.into(),
            _ if bits == 64 && word(operand) != crate::wave::SCC => self.before.pair(word(operand)),
            _ => self.before.s[word(operand)].into(),
        };
        if self.is_cdna5() && operand.value_type == ValueType::F32x2 && row(operand).is_none() {
            return (all & 0xffff_ffff) * 0x1_0000_0001;
        }
        all & u64::MAX >> (64 - bits)
    }

    /// All of a source's bits in one lane, after DPP and SDWA.
    pub fn moved(&self, index: usize, lane: usize, of: Type) -> u64 {
        let operand = self.operand(SOURCES[index]);
        let from = if index == 0 { self.source_lane(lane) } else { Some(lane) };
        let bits = from.map_or(0, |from| self.fetch(operand, from, of));
        let select = [Modifier::Src0Sel, Modifier::Src1Sel].get(index);
        let Some((start, width)) = select.and_then(|&it| self.instruction.modifier(it)).map(part)
        else {
            return bits;
        };
        let extended = if operand.sext { Type::Signed(width) } else { Type::Unsigned(width) };
        u64::from(extended.integer(bits >> start) as u32)
    }

    /// A source's low or high element, after abs and neg too.
    pub fn element(&self, index: usize, lane: usize, of: Type, is_high: bool) -> u64 {
        let operand = self.operand(SOURCES[index]);
        let width = of.bits();
        let mut bits =
            self.moved(index, lane, of) >> (width * u32::from(is_high)) & u64::MAX >> (64 - width);
        bits &= !(u64::from(operand.abs) << (width - 1));
        bits ^ u64::from(operand.neg) << (width - 1)
    }

    /// MODE's two bits for a type: keep denormal inputs, and keep denormal results.
    pub fn denormals(&self, of: Type) -> u32 {
        match of {
            Type::F32 => self.before.mode.denormals_32(),
            Type::F16 | Type::F64 => self.before.mode.denormals_16_64(),
            _ => 3,
        }
    }

    /// The number that arithmetic sees.
    pub fn number(&self, bits: u64, of: Type) -> f64 {
        if self.denormals(of) & 1 == 0 { of.flushed(of.number(bits)) } else { of.number(bits) }
    }

    pub fn rounding(&self, of: Type) -> Rounding {
        let is_single = of == Type::F32 && self.name.source != Type::F64;
        match of {
            Type::BF16 => Rounding::Nearest,
            _ if is_single => self.before.mode.round_32(),
            _ => self.before.mode.round_16_64(),
        }
    }

    /// Rounds, with FP16_OVFL.
    pub fn round(&self, number: f64, to: Type, rounding: Rounding) -> f64 {
        let rounded = to.number(to.rounded(number, rounding));
        let is_transcendental = self.instruction.operand(Role::Src1).is_none();
        let can_saturate =
            to == Type::F16 || to == Type::BF16 && self.is_cdna5() && !is_transcendental;
        if !(can_saturate && self.before.mode.fp16_overflow() && number.is_finite()) {
            return rounded;
        }
        let largest = to.number(to.format().largest());
        rounded.clamp(-largest, largest)
    }

    /// The same, but zero for what is below the normal range once it is rounded to all its bits.
    pub fn round_and_flush(&self, number: f64, to: Type, rounding: Rounding) -> f64 {
        let is_tiny =
            to != Type::F64 && to.flushed(self.round(number * 256.0, to, rounding) / 256.0) == 0.0;
        to.flushed(if is_tiny { 0f64.copysign(number) } else { self.round(number, to, rounding) })
    }

    /// One of those two, as MODE says.
    pub fn round_in_mode(&self, number: f64, to: Type, rounding: Rounding) -> f64 {
        let chooses = ["min", "max", "med3"].iter().any(|it| self.name.stem.contains(it));
        if self.denormals(to) & 2 == 0 && !chooses {
            self.round_and_flush(number, to, rounding)
        } else {
            self.round(number, to, rounding)
        }
    }

    pub fn quiets(&self) -> bool {
        self.before.mode.ieee() || self.instruction.target().generation() == 12
    }

    /// A rounded result's bits, after omod and clamp.
    pub fn finished(&self, mut number: f64, to: Type, is_transcendental: bool) -> u64 {
        let is_gfx12 = self.instruction.target().generation() == 12;
        let flushes = self.denormals(to) & 2 == 0 || is_transcendental && to == Type::F32;
        let omod = self.modifier(Modifier::Omod);
        if omod != 0 && (is_gfx12 || flushes && !self.before.mode.ieee()) {
            let rounding = match to {
                _ if is_transcendental => Rounding::Nearest,
                Type::F32 => self.before.mode.round_32(),
                _ => self.rounding(to),
            };
            let factor = [1.0, 2.0, 4.0, 0.5][omod as usize];
            number = match to.flushed(number) {
                0.0 => 0.0,
                _ if omod == 3 && number.abs() < 2f64.powi(2 - to.format().bias()) => {
                    0f64.copysign(number)
                }
                _ => self.round(self.fused(number, factor, -0.0, to, rounding), to, rounding),
            };
        }
        to.rounded(self.clamped(number), Rounding::Nearest)
    }

    pub fn clamped(&self, number: f64) -> f64 {
        let clamps_nans =
            self.before.mode.dx10_clamp() || self.instruction.target().generation() == 12;
        match self.has(Modifier::Clamp, 0) && (!number.is_nan() || clamps_nans) {
            true if number > 0.0 => number.min(1.0),
            true => 0.0,
            false => number,
        }
    }

    /// What the simulator left at this bit of the destination.
    pub fn seen(&self, lane: usize, start: u32, of: Type) -> u64 {
        let destination = self.operand(Role::Dst);
        match row(destination) {
            Some(row) => self.actual.bits(row, lane, start, of.bits()),
            None => u64::from(self.actual.s[word(destination)]) >> start & ((1 << of.bits()) - 1),
        }
    }

    /// The bits, or the simulator's NaN in place of another.
    pub fn any_nan(&self, bits: u64, lane: usize, start: u32, of: Type) -> u64 {
        let seen = self.seen(lane, start, of);
        if of.format().is_nan(bits) && of.format().is_nan(seen) { seen } else { bits }
    }
}

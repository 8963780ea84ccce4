//! The registers of an instruction, each with the part that it plays there.

use core::ops::Range;

use zerocopy::{FromBytes, Immutable, IntoBytes};

use crate::{Class, Family, Implicit, Instruction, Op, Operand, Register, Role, Special, Value};

/// A bit for each part that a register can play.
pub type Ports = u16;

/// A destination.
pub const RESULT: Ports = 1 << 0;
/// One that no operand names, such as the EXEC of `v_cmpx`.
pub const UNNAMED_RESULT: Ports = 1 << 1;
/// A destination of which a part survives.
pub const KEPT: Ports = 1 << 2;
/// A source or an address that is none of those below.
pub const SOURCE: Ports = 1 << 3;
/// What a matrix product is added to.
pub const ACCUMULATOR: Ports = 1 << 4;
/// The number of the lane to read or write.
pub const LANE: Ports = 1 << 5;
/// A bit for each lane: a carry, or the choice of `v_cndmask_b32`.
pub const MASK: Ports = 1 << 6;
/// What a dot product is added to.
pub const ADDEND: Ports = 1 << 7;
/// What a store or an atomic sends.
pub const DATA: Ports = 1 << 8;
/// VCC or EXEC, as the source VCCZ or EXECZ.
pub const ZERO_FLAG: Ports = 1 << 9;
/// EXEC, VCC or M0 where no operand names it.
pub const UNNAMED_SOURCE: Ports = 1 << 10;
/// The scales of a WMMA's factors.
pub const SCALE: Ports = 1 << 11;
/// s102 or s103, whose write gfx125x may forward to a read of that half of the scratch base.
pub const SCRATCH_BASE: Ports = 1 << 12;

pub const WRITTEN: Ports = RESULT | UNNAMED_RESULT;
/// The sources that are taken as numbers.
pub const INPUT: Ports = SOURCE | ACCUMULATOR | ADDEND | LANE | DATA | SCALE;
pub const READ: Ports = INPUT | MASK | UNNAMED_SOURCE;

/// Numbers of [`Register`]s. The hardware registers of `s_setreg_b32` follow those.
pub type File = Range<u16>;

pub const SGPRS: File = 0..Register::VCC.0;
pub const SCRATCH_BASE_ALIAS: File = 102..104;
pub const VCC: File = Register::VCC.0..Register::VCC.0 + 2;
pub const SGPRS_AND_VCC: File = 0..VCC.end;
pub const M0: File = Register::M0.0..Register::M0.0 + 1;
pub const EXEC: File = Register::EXEC.0..Register::V0.0;
pub const SCALARS: File = 0..Register::V0.0;
pub const VGPRS: File = Register::V0.0..Register::A0.0;
pub const AGPRS: File = Register::A0.0..Register::END.0;
pub const VECTORS: File = VGPRS.start..AGPRS.end;
pub const SCALARS_AND_VGPRS: File = 0..VGPRS.end;
pub const HARDWARE: File = Register::END.0..Register::END.0 + 64;
pub const MODE: File = HARDWARE.start + 1..HARDWARE.start + 2;
pub const TRAP_STATUS: File = HARDWARE.start + 3..HARDWARE.start + 4;

/// Registers in a row that play one part.
#[derive(Clone, Copy, Debug, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Span {
    first: u16,
    count: u8,
    /// The number of its bit in [`Ports`], and above that a bit for each half that it leaves alone.
    part: u8,
}

impl Span {
    fn new(first: u16, count: u8, port: Ports) -> Self {
        Self { first, count, part: port.trailing_zeros() as u8 }
    }

    fn scratch_base(half: u16, count: u8) -> Self {
        Self::new(SCRATCH_BASE_ALIAS.start + half, count, SCRATCH_BASE)
    }

    fn of(instruction: &Instruction, operand: &Operand, first: u16, port: Ports) -> Self {
        let span = Self::new(first, operand.dwords, port);
        let is_half = instruction.slot(operand.role).is_some_and(|slot| slot.narrow);
        let other_half =
            if is_half && first >= VGPRS.start { 0x20 >> u8::from(operand.high) } else { 0 };
        Self { part: span.part | other_half, ..span }
    }

    #[inline]
    pub fn registers(self) -> File {
        self.first..self.first.wrapping_add(self.count.into())
    }

    /// The number of its bit in [`Ports`].
    #[inline]
    pub fn port(self) -> usize {
        usize::from(self.part % 16)
    }

    #[inline]
    pub fn is_in(self, ports: Ports, file: &File) -> bool {
        ports >> self.port() & 1 != 0 && file.contains(&self.first)
    }

    /// The first register that both have.
    #[inline]
    pub fn shared(self, other: Self) -> Option<u16> {
        let first = self.first.max(other.first);
        let end = self.registers().end.min(other.registers().end);
        (first < end && (self.part | other.part) >> 4 != 3).then_some(first)
    }

    /// A bit for each of its registers, if they are scalar.
    #[inline]
    pub fn scalars(self) -> u128 {
        u128::from(!(u64::MAX << (self.count % 64))) << (self.first % 128)
    }
}

pub fn immediate(instruction: &Instruction) -> u32 {
    match instruction.operand(Role::Immediate).map(|operand| operand.value) {
        Some(Value::Immediate(bits)) => bits,
        _ => 0,
    }
}

/// The operand of `s_getreg_b32` and `s_setreg_b32`: a register, an offset and a width.
#[derive(PartialEq, Eq)]
pub struct HardwareField(u32);

impl HardwareField {
    pub const VSKIP: Self = Self(1 | 28 << 6);
    const STATUS: Self = Self(2);
    const TRAP_STATUS: Self = Self(3);
    /// gfx12's register with the priority and the halt bit.
    const PRIVATE_STATE: Self = Self(4);

    pub fn of(instruction: &Instruction) -> Self {
        Self(immediate(instruction))
    }

    fn register(&self) -> u16 {
        (self.0 % 64) as u16
    }

    /// Whether it is in STATUS, STATE_PRIV, EXCP_FLAG_PRIV or EXCP_FLAG_USER, by gfx12's numbers.
    pub fn is_status(&self) -> bool {
        matches!(self.register(), 2 | 4 | 17 | 18)
    }

    /// Which half of the scratch base it is in, by gfx12's numbers.
    fn half_of_scratch_base(&self) -> Option<u16> {
        self.register().checked_sub(20).filter(|&half| half < 2)
    }

    fn span(&self, port: Ports) -> Span {
        Span::new(HARDWARE.start + self.register(), 1, port)
    }
}

/// Gives each run of registers that an instruction uses, or one half of a VOPD pair.
pub fn each_span(instruction: &Instruction, mut give: impl FnMut(Span)) {
    let mask_words = instruction.dialect().lanes / 32;
    instruction.each_operand(|operand| match (operand.value, Register::of(operand.value)) {
        (Value::Special(Special::Vccz), _) => give(Span::new(VCC.start, mask_words, ZERO_FLAG)),
        (Value::Special(Special::Execz), _) => {
            give(Span::new(EXEC.start, mask_words, ZERO_FLAG));
        }
        (Value::Special(Special::ScratchBaseLo), _) => give(Span::scratch_base(0, operand.dwords)),
        (Value::Special(Special::ScratchBaseHi), _) => give(Span::scratch_base(1, 1)),
        (_, None | Some(Register::SCC)) => {}
        (_, Some(Register(first))) => {
            if operand.written {
                give(Span::of(instruction, &operand, first, RESULT));
            }
            if operand.read {
                give(Span::of(instruction, &operand, first, source_port(instruction, &operand)));
            }
        }
    });
    let is_vector = instruction.class() == Class::VectorAlu;
    let unnamed = [
        (Implicit::VCC, VCC.start, mask_words, if is_vector { MASK } else { UNNAMED_SOURCE }),
        (Implicit::EXEC, EXEC.start, mask_words, UNNAMED_SOURCE),
        (Implicit::M0, M0.start, 1, UNNAMED_SOURCE),
    ];
    let (reads, writes) = (instruction.implicit_reads(), instruction.implicit_writes());
    for (name, first, count, port) in unnamed {
        if reads.contains(name) {
            give(Span::new(first, count, port));
        }
        if writes.contains(name) {
            give(Span::new(first, count, UNNAMED_RESULT));
        }
    }
    match instruction.op() {
        Op::SGetregB32 => {
            let field = HardwareField::of(instruction);
            give(field.span(SOURCE));
            if let Some(half) = field.half_of_scratch_base() {
                give(Span::scratch_base(half, 1));
            }
        }
        Op::SSetregB32 | Op::SSetregImm32B32 => give(HardwareField::of(instruction).span(RESULT)),
        Op::SSetvskip => give(HardwareField::VSKIP.span(RESULT)),
        Op::SRfeB64 | Op::SRfeRestoreB64 => give(HardwareField::TRAP_STATUS.span(SOURCE)),
        Op::SSetprio => give(HardwareField::PRIVATE_STATE.span(RESULT)),
        Op::SSethalt => {
            give(HardwareField::PRIVATE_STATE.span(RESULT));
            give(HardwareField::STATUS.span(RESULT));
        }
        _ => {}
    }
}

fn source_port(instruction: &Instruction, operand: &Operand) -> Ports {
    use Op::*;
    let facts = instruction.op().facts();
    match (operand.role, facts.family, instruction.op()) {
        (Role::Dst, Family::Matrix(_), _) => ACCUMULATOR,
        (Role::Dst, ..) if !facts.swaps => KEPT,
        (Role::Src2, Family::Dot { .. }, _) => ADDEND,
        (Role::Src2, Family::Matrix(shape), _) if !shape.is_sparse => ACCUMULATOR,
        (Role::Src2, _, VCndmaskB32 | VCndmaskB16 | VAddcCoU32 | VSubbCoU32 | VSubbrevCoU32) => {
            MASK
        }
        (Role::ScaleA | Role::ScaleB, Family::Matrix(shape), _) if shape.is_wmma => SCALE,
        (Role::Src1, _, VReadlaneB32 | VWritelaneB32) => LANE,
        (Role::Data0, ..) => DATA,
        _ => SOURCE,
    }
}

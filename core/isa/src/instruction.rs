//! A decoded instruction, in one form for every target and encoding.

use core::fmt;

use crate::codes::{FIRST_VGPR, LITERAL, LONG_LITERAL};
use crate::decode::partner_of;
use crate::sets::InstructionSet;
use crate::table::{Form, Opcode, Setting, Slot, SlotKind, Words};
use crate::{Dialect, Modifier, Op, Operand, Role, Target, Value, VgprMsbs};

/// The format of an instruction's bits. DPP and SDWA count as the encoding that they extend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the hardware's names")]
pub enum Encoding {
    Sop1,
    Sop2,
    Sopk,
    Sopc,
    Sopp,
    Smem,
    Vop1,
    Vop2,
    Vopc,
    Vop3,
    Vop3p,
    Vintrp,
    Ds,
    Flat,
    Global,
    Scratch,
    Mubuf,
    Mtbuf,
    Mimg,
    Exp,
    /// Two instructions in one. See [`Instruction::partner`].
    Vopd,
    Vinterp,
    Ldsdir,
    /// The instructions of the tensor data mover.
    Tensor,
}

/// A valid instruction. `Display` prints it as LLVM does.
///
/// It keeps its bits, so it encodes back to exactly what was decoded.
#[derive(Clone, Copy)]
pub struct Instruction {
    pub(crate) set: &'static InstructionSet,
    pub(crate) opcode: &'static Opcode,
    pub(crate) form: &'static Form,
    /// Zero past `size`.
    pub(crate) words: Words,
    pub(crate) size: u8,
    pub(crate) target: Target,
    pub(crate) msbs: VgprMsbs,
}

const _: () = assert!(size_of::<Instruction>() <= 64);

impl Instruction {
    /// The most bytes that an instruction of any generation has.
    pub const MAX_SIZE: usize = 20;

    /// Whether this target's instructions can be decoded.
    pub fn supported(target: Target) -> bool {
        InstructionSet::of(target.into()).is_some()
    }

    /// Every opcode of a target, in the order of encoding and number.
    pub fn opcodes(dialect: impl Into<Dialect>) -> impl Iterator<Item = &'static Opcode> {
        let opcodes =
            |set: &'static InstructionSet| (0..set.index.len()).map(|key| set.opcode(key));
        InstructionSet::of(dialect.into()).into_iter().flat_map(opcodes).flatten()
    }

    /// The target that it is for.
    pub fn target(&self) -> Target {
        self.target
    }

    /// Its target and wave size.
    pub fn dialect(&self) -> Dialect {
        Dialect { target: self.target, lanes: self.set.lanes }
    }

    /// The other half of a VOPD pair. Decoding gives the first half. Each has its own operation and
    /// operands, and both have the bytes, the size and the text of the whole.
    pub fn partner(&self) -> Option<Self> {
        (self.encoding() == Encoding::Vopd).then_some(())?;
        let (opcode, form) = partner_of(self.set, self.opcode, &self.words).ok()?;
        Some(Self { opcode, form, ..*self })
    }

    /// Itself, and then its partner if it has one.
    pub fn parts(&self) -> impl Iterator<Item = Self> + use<> {
        [*self].into_iter().chain(self.partner())
    }

    pub(crate) fn is_second_of_pair(&self) -> bool {
        self.slot(Role::Dst).is_some_and(|slot| slot.second)
    }

    pub(crate) fn generation(&self) -> u8 {
        self.target.generation()
    }

    /// What it does.
    pub fn op(&self) -> Op {
        self.opcode.op
    }

    /// The mnemonic as LLVM prints it, with a suffix such as `_e32` where it has one.
    pub fn mnemonic(&self) -> &'static str {
        self.opcode.mnemonic
    }

    /// Its length in bytes, with any literal.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// How it is encoded.
    pub fn encoding(&self) -> Encoding {
        self.opcode.encoding
    }

    /// The operand with this role. One that is printed as `off` is absent.
    #[inline]
    pub fn operand(&self, role: Role) -> Option<Operand> {
        self.read_slot(self.slot(role)?)
    }

    /// All operands in the order of the text, then those that repeat one in a second role.
    #[inline]
    pub fn operands(&self) -> impl Iterator<Item = Operand> {
        self.form.slots.iter().filter_map(|slot| self.read_slot(slot))
    }

    /// A modifier's value, unless this form has no such field.
    pub fn modifier(&self, modifier: Modifier) -> Option<i32> {
        Some(self.setting(modifier)?.get(&self.words))
    }

    /// All modifiers that this form has, with their values.
    pub fn modifiers(&self) -> impl Iterator<Item = (Modifier, i32)> {
        self.form.settings.iter().map(|setting| (setting.modifier, setting.get(&self.words)))
    }

    pub(crate) fn is_set(&self, modifier: Modifier) -> bool {
        self.modifier(modifier).is_some_and(|value| value != 0)
    }

    #[inline]
    pub(crate) fn slot(&self, role: Role) -> Option<&'static Slot> {
        self.form.slots.iter().find(|slot| slot.role == role && slot.kind != SlotKind::Off)
    }

    pub(crate) fn setting(&self, modifier: Modifier) -> Option<&'static Setting> {
        self.form.settings.iter().find(|setting| setting.modifier == modifier)
    }

    pub(crate) fn literal_index(&self) -> usize {
        usize::from(self.form.size / 4) % self.words.len()
    }

    /// The same as [`Self::operands`] in line, so that the fields which `visit` ignores are not read.
    #[inline(always)]
    pub(crate) fn each_operand(&self, mut visit: impl FnMut(Operand)) {
        for slot in self.form.slots {
            if let Some(operand) = self.operand_in(slot) {
                visit(operand);
            }
        }
    }

    #[inline]
    pub(crate) fn read_slot(&self, slot: &Slot) -> Option<Operand> {
        self.operand_in(slot)
    }

    #[inline(always)]
    fn operand_in(&self, slot: &Slot) -> Option<Operand> {
        const UNUSED_PRESERVE: i32 = 2;
        let words = &self.words;
        let value = match (slot.kind, slot.code(words)) {
            (SlotKind::Off, _) => return None,
            (SlotKind::Immediate, _) => Value::Immediate(slot.field.get(words)),
            (_, LITERAL) => Value::Literal(words[self.literal_index()]),
            (_, LONG_LITERAL) if self.generation() >= 11 => {
                Value::LongLiteral([0, 1].map(|word| words[(self.literal_index() + word) % 8]))
            }
            (_, code @ ..FIRST_VGPR) => self.set.scalars[code as usize]?,
            (_, code) if slot.agpr || slot.acc.get(words) == 1 => Value::Agpr(code as u8),
            (_, code) => {
                let low = match () {
                    () if slot.has_half_inside() => code as u8 & 0x7f,
                    () if slot.opposite => code as u8 | (!words[1] >> 24) as u8 & 1,
                    () => code as u8,
                };
                let first = if self.msbs == VgprMsbs::NONE { 0 } else { self.first_vgpr(slot) };
                Value::Vgpr(first | u16::from(low))
            }
        };
        let is_preserved = || {
            self.form.size == 8
                && matches!(self.encoding(), Encoding::Vop1 | Encoding::Vop2)
                && slot.role == Role::Dst
                && self.modifier(Modifier::DstUnused) == Some(UNUSED_PRESERVE)
        };
        Some(Operand {
            role: slot.role,
            value,
            dwords: if self.encoding() == Encoding::Mimg {
                self.image_dwords(slot)
            } else {
                slot.dwords
            },
            high: slot.half.get(words) == 1 && matches!(value, Value::Vgpr(_)),
            abs: slot.abs.get(words) == 1,
            neg: slot.neg.get(words) == 1,
            sext: slot.sext.get(words) == 1,
            value_type: slot.value_type,
            read: slot.read || is_preserved(),
            written: slot.written,
        })
    }
}

impl PartialEq for Instruction {
    fn eq(&self, other: &Self) -> bool {
        (self.dialect(), self.words, self.msbs) == (other.dialect(), other.words, other.msbs)
    }
}

impl Eq for Instruction {}

impl fmt::Debug for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "`{self}` for {}", self.target.name())
    }
}

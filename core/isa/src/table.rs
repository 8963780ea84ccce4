//! The shapes of the generated tables.
//!
//! An instruction's first word picks a [`Space`], whose opcode field picks an [`Opcode`]. That has
//! a [`Form`] for each arrangement of operands, such as with and without a scalar base. A form
//! lists a [`Slot`] for each operand and a [`Setting`] for each modifier.

use core::fmt;

use crate::{Encoding, Implicit, Modifier, Op, Role, ValueType};

/// An instruction's words. The length is a power of two, so that an index needs only a mask.
pub(crate) type Words = [u32; 8];

/// Adjacent bits within one word: the lowest, counted from the instruction's start, and how many.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Field(pub u8, pub u8);

impl Field {
    const NONE: Self = Self(0, 0);

    pub const fn max(self) -> u32 {
        (1 << self.1) - 1
    }

    #[inline]
    pub const fn get(self, words: &Words) -> u32 {
        words[self.0 as usize / 32] >> (self.0 % 32) & self.max()
    }

    /// Stores as much of `value` as fits.
    pub const fn set(self, words: &mut Words, value: u32) {
        words[self.0 as usize / 32] ^= ((self.get(words) ^ value) & self.max()) << (self.0 % 32);
    }
}

/// One bit for each operand code that is allowed.
pub(crate) type Codes = [u64; 8];

pub(crate) static ANY_CODE: Codes = [u64::MAX; 8];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SlotKind {
    /// A register or a constant, named by the code `field << shift | base`.
    Code,
    /// The field is the number.
    Immediate,
    /// No operand, but the word `off` in the text.
    Off,
}

/// Where an operand is encoded. A one-bit field that the form lacks has no width and reads as 0.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub codes: &'static Codes,
    pub role: Role,
    pub value_type: ValueType,
    pub dwords: u8,
    pub kind: SlotKind,
    pub field: Field,
    pub shift: u8,
    pub base: u16,
    /// `field` and `shift` as decoding wants them: a word, its rotation, and the bits to keep.
    extraction: (u8, u8, u16),
    pub read: bool,
    pub written: bool,
    /// It repeats another slot's registers, and is not printed.
    pub hidden: bool,
    /// Vector registers are always AGPRs.
    pub agpr: bool,
    /// The bit that makes vector registers AGPRs.
    pub acc: Field,
    /// The bit that makes a VGPR field hold a scalar code.
    pub scalar: Field,
    /// Its VGPRs are named by halves.
    pub narrow: bool,
    /// The bit that picks the high half. It may be the top bit of the VGPR's number.
    pub half: Field,
    /// It is the destination of a pair's second half.
    pub second: bool,
    /// The lowest bit of its number is the opposite of that of the pair's first destination.
    pub opposite: bool,
    /// It is a number that is always printed in hexadecimal.
    pub hex: bool,
    pub abs: Field,
    pub neg: Field,
    pub sext: Field,
}

macro_rules! setters {
    ($($name:ident($($bit:ident)?) $field:ident = $value:expr;)*) => {$(
        pub const fn $name(mut self $(, $bit: u8)?) -> Self {
            self.$field = $value;
            self
        }
    )*};
}

impl Slot {
    pub const OFF: Self =
        Self { kind: SlotKind::Off, ..Self::immediate(Role::Address, Field::NONE) };

    pub const fn new(
        role: Role,
        value_type: ValueType,
        dwords: u8,
        field: Field,
        shift: u8,
        base: u16,
        codes: &'static Codes,
    ) -> Self {
        let kind = SlotKind::Code;
        let extraction =
            (field.0 / 32, field.0.wrapping_sub(shift) % 32, (field.max() << shift) as u16);
        let slot = Self::immediate(role, field);
        Self { codes, value_type, dwords, kind, shift, base, extraction, ..slot }
    }

    pub const fn immediate(role: Role, field: Field) -> Self {
        Self {
            codes: &ANY_CODE,
            role,
            value_type: ValueType::Untyped,
            dwords: 1,
            kind: SlotKind::Immediate,
            field,
            shift: 0,
            base: 0,
            extraction: (0, 0, 0),
            read: true,
            written: false,
            hidden: false,
            agpr: false,
            acc: Field::NONE,
            scalar: Field::NONE,
            narrow: false,
            half: Field::NONE,
            second: false,
            opposite: false,
            hex: false,
            abs: Field::NONE,
            neg: Field::NONE,
            sext: Field::NONE,
        }
    }

    setters! {
        written() written = true;
        unread() read = false;
        hidden() hidden = true;
        agpr() agpr = true;
        acc(bit) acc = Field(bit, 1);
        scalar(bit) scalar = Field(bit, 1);
        narrow() narrow = true;
        half(bit) half = Field(bit, 1);
        second() second = true;
        opposite() opposite = true;
        hex() hex = true;
        abs(bit) abs = Field(bit, 1);
        neg(bit) neg = Field(bit, 1);
        sext(bit) sext = Field(bit, 1);
    }

    /// The operand's code, or 0 if it has none.
    #[inline]
    pub const fn code(&self, words: &Words) -> u32 {
        let (word, rotation, mask) = self.extraction;
        let code = words[word as usize % 8].rotate_right(rotation as u32) & mask as u32;
        if self.scalar.1 != 0 && self.scalar.get(words) == 1 {
            code
        } else {
            code | self.base as u32
        }
    }

    /// Whether the choice of a half takes the top bit of the VGPR's number.
    #[inline]
    pub const fn has_half_inside(&self) -> bool {
        self.narrow && self.half.0 == self.field.0 + 7
    }

    #[inline]
    pub const fn allows(&self, code: u32) -> bool {
        self.codes[code as usize / 64 % 8] >> (code % 64) & 1 == 1
    }
}

/// Where a modifier is encoded, and how it is printed.
#[derive(Clone, Copy)]
pub(crate) struct Setting {
    pub modifier: Modifier,
    pub spelling: &'static str,
    /// Each piece of the value: its field, and the place of its lowest bit in the value.
    pub pieces: &'static [(Field, u8)],
    pub signed: bool,
    /// It is printed even when it is 0.
    pub shows_zero: bool,
    /// The length of the list of bits that it is printed as, or 0.
    pub entries: u8,
}

impl Setting {
    pub const fn new(
        modifier: Modifier,
        spelling: &'static str,
        pieces: &'static [(Field, u8)],
    ) -> Self {
        Self { modifier, spelling, pieces, signed: false, shows_zero: false, entries: 0 }
    }

    setters! {
        signed() signed = true;
        shows_zero() shows_zero = true;
        list(entries) entries = entries;
    }

    /// The bits that a value can have.
    pub fn mask(&self) -> u32 {
        self.pieces.iter().fold(0, |mask, (field, place)| mask | field.max() << place)
    }

    /// The value that it has where assembly does not mention it, unless assembly has to.
    pub fn default_value(&self) -> Option<i32> {
        Some(match self.modifier {
            Modifier::DppCtrl | Modifier::Dpp8 | Modifier::Dim => return None,
            Modifier::RowMask | Modifier::BankMask => 0xf,
            Modifier::OpSelHi if self.shows_zero => self.mask() as i32,
            Modifier::DstSel | Modifier::Src0Sel | Modifier::Src1Sel => 6,
            Modifier::DstUnused => 2,
            Modifier::DataFormat | Modifier::Format => 1,
            _ => 0,
        })
    }

    pub fn get(&self, words: &Words) -> i32 {
        let value = self.pieces.iter().fold(0, |it, (field, place)| it | field.get(words) << place);
        let spare = if self.signed { self.mask().leading_zeros() } else { 0 };
        (value.wrapping_shl(spare) as i32).wrapping_shr(spare)
    }

    /// Stores as much of `value` as fits.
    pub fn set(&self, words: &mut Words, value: i32) {
        for (field, place) in self.pieces {
            field.set(words, value as u32 >> place);
        }
    }
}

/// One arrangement of an opcode's operands and modifiers.
pub(crate) struct Form {
    /// Bytes, without a literal.
    pub size: u8,
    /// The bits that must be as in `bits`.
    pub mask: u128,
    /// A valid instruction, but for its opcode field.
    pub bits: u128,
    /// Those of `mask` that only LLVM insists on: the hardware does not look at them.
    pub unused: u128,
    pub slots: &'static [Slot],
    pub settings: &'static [Setting],
    pub reads: Implicit,
    pub writes: Implicit,
}

impl Form {
    pub const fn new(
        size: u8,
        mask: u128,
        bits: u128,
        slots: &'static [Slot],
        settings: &'static [Setting],
        reads: u8,
        writes: u8,
    ) -> Self {
        let (reads, writes) = (Implicit(reads), Implicit(writes));
        Self { size, mask, bits, unused: 0, slots, settings, reads, writes }
    }

    pub const fn unused(self, unused: u128) -> Self {
        Self { unused, ..self }
    }
}

/// The opcodes that share a pattern in their first word.
pub(crate) struct Space {
    pub mask: u32,
    pub bits: u32,
    pub opcode: Field,
    /// Bytes, without a literal.
    pub size: u8,
    /// Where its opcodes start in a set's index.
    pub first_key: u16,
}

impl Space {
    pub const fn new(mask: u32, bits: u32, opcode: Field, size: u8, first_key: u16) -> Self {
        Self { mask, bits, opcode, size, first_key }
    }
}

/// What a set calls the values of some fields. Each is a list by number, with commas.
pub(crate) struct Names {
    pub registers: &'static str,
    pub messages: &'static str,
    pub exports: &'static str,
}

/// An operation in one encoding. DPP and SDWA count as opcodes of their own.
pub struct Opcode {
    /// One bit for each set of the family that has it.
    pub(crate) sets: u16,
    pub(crate) encoding: Encoding,
    pub(crate) space: u8,
    pub(crate) number: u16,
    pub(crate) mnemonic: &'static str,
    pub(crate) op: Op,
    pub(crate) forms: &'static [&'static Form],
}

impl Opcode {
    pub(crate) const fn new(
        sets: u16,
        encoding: Encoding,
        space: u8,
        number: u16,
        mnemonic: &'static str,
        op: Op,
        forms: &'static [&'static Form],
    ) -> Self {
        Self { sets, encoding, space, number, mnemonic, op, forms }
    }

    /// The mnemonic as LLVM prints it, with a suffix such as `_e32` where it has one.
    pub const fn mnemonic(&self) -> &'static str {
        self.mnemonic
    }

    /// What it does.
    pub const fn op(&self) -> Op {
        self.op
    }

    /// How it is encoded.
    pub const fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// Whether it is the DPP or the SDWA variant of its encoding.
    pub fn is_extended(&self) -> bool {
        let mut settings = self.forms.iter().flat_map(|form| form.settings);
        settings
            .any(|it| matches!(it.modifier, Modifier::DppCtrl | Modifier::Dpp8 | Modifier::Src0Sel))
    }

    /// The value of the encoding's opcode field.
    pub const fn number(&self) -> u16 {
        self.number
    }
}

impl fmt::Debug for Opcode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.mnemonic)
    }
}

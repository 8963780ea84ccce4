//! The terms in which a family's encodings are described by hand.
//!
//! A layout only says where things may be. LLVM says which of them each opcode has.

/// Adjacent bits of an instruction: the lowest, and how many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field(pub u8, pub u8);

impl Field {
    pub const fn mask(self) -> u128 {
        ((1 << self.1) - 1) << self.0
    }

    pub const fn place(self, value: u32) -> u128 {
        (value as u128) << self.0
    }
}

/// Bits that must have certain values.
#[derive(Clone, Copy, Default)]
pub struct Pattern {
    pub mask: u128,
    pub bits: u128,
}

/// Targets that have the same instructions.
pub struct Set {
    /// The first is the one that LLVM is asked about.
    pub targets: &'static [&'static str],
    /// The bit that was `tfe` picks accumulation registers, and DPP takes 64-bit operands.
    pub since_gfx90a: bool,
}

/// The opcodes that share a pattern in their first word.
pub struct Space {
    /// The variant of `Encoding`.
    pub encoding: &'static str,
    pub mask: u32,
    pub bits: u32,
    pub opcode: Field,
    /// Bytes, without a literal.
    pub size: u8,
    /// Further bits to try in turn, for opcodes that are invalid with zeros.
    pub seeds: &'static [u128],
    /// The layout of the opcode with this mnemonic.
    pub layout: fn(&str, &Set) -> Layout,
}

/// Where an opcode's operands and modifiers may be.
#[derive(Default)]
pub struct Layout {
    /// Variants of `Role`, and their fields. `Data` is `Dst` if it is written and else `Data0`.
    pub operands: Vec<(&'static str, Field)>,
    /// Variants of `Modifier` in the order of printing, and their fields from the low end up.
    pub modifiers: Vec<(&'static str, Vec<Field>)>,
    /// Each lists alternatives that give other operands, the most specific first.
    pub choices: Vec<Vec<Pattern>>,
    /// Bits that the assembler sets when they mean nothing.
    pub filler: u128,
    /// Bits without which the opcode decodes but means nothing.
    pub preset: u128,
}

impl Layout {
    pub fn operand(mut self, role: &'static str, low: u8, width: u8) -> Self {
        self.operands.push((role, Field(low, width)));
        self
    }

    pub fn modifier(self, name: &'static str, low: u8, width: u8) -> Self {
        self.scattered(name, &[Field(low, width)])
    }

    pub fn scattered(mut self, name: &'static str, fields: &[Field]) -> Self {
        self.modifiers.push((name, fields.to_vec()));
        self
    }

    pub fn flags(self, flags: &[(&'static str, u8)]) -> Self {
        flags.iter().fold(self, |layout, &(name, bit)| layout.modifier(name, bit, 1))
    }

    /// The operands depend on this bit.
    pub fn choice(self, bit: u8) -> Self {
        self.choice_if(true, bit)
    }

    pub fn choice_if(mut self, condition: bool, bit: u8) -> Self {
        let mask = 1 << bit;
        self.choices.extend(condition.then(|| [0, mask].map(|bits| Pattern { mask, bits }).into()));
        self
    }

    /// The operands are special when one of these fields has its value.
    pub fn exceptions(mut self, values: &[(Field, u32)]) -> Self {
        let pattern = |&(field, value): &(Field, u32)| Pattern {
            mask: field.mask(),
            bits: field.place(value),
        };
        self.choices.push(values.iter().map(pattern).chain([Pattern::default()]).collect());
        self
    }

    /// Every combination of the choices, in the order in which a decoder must try them.
    pub fn patterns(&self) -> Vec<Pattern> {
        self.choices.iter().fold(vec![Pattern::default()], |patterns, choice| {
            let both = |a: Pattern| {
                choice.iter().map(move |b| Pattern { mask: a.mask | b.mask, bits: a.bits | b.bits })
            };
            patterns.into_iter().flat_map(both).collect()
        })
    }
}

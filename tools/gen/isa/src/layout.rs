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
#[derive(Clone, Copy)]
pub struct Pattern {
    pub mask: u128,
    pub bits: u128,
}

impl Pattern {
    pub const ANY: Self = Self { mask: 0, bits: 0 };

    pub const fn of(field: Field, value: u32) -> Self {
        Self { mask: field.mask(), bits: field.place(value) }
    }

    fn and(self, other: Self) -> Self {
        Self { mask: self.mask | other.mask, bits: self.bits | other.bits }
    }
}

/// The targets that share their encodings.
pub struct Family {
    /// That of its file of tables.
    pub name: &'static str,
    /// The 9 of gfx9.
    pub generation: u8,
    /// Where patterns overlap, the more specific comes first.
    pub spaces: &'static [&'static [Space]],
    /// Those in one list have the same instructions. The first is the one that LLVM is asked about.
    pub targets: &'static [&'static [&'static str]],
}

impl Family {
    pub fn spaces(&self) -> Vec<Space> {
        self.spaces.concat()
    }

    /// The wave size decides how wide lane masks and matrices are, so each has a set of its own.
    pub fn sets(&self) -> Vec<Set> {
        let generation = self.generation;
        let sizes: &[u8] = match self.name {
            "gfx9" => &[64],
            "gfx125" => &[32],
            _ => &[32, 64],
        };
        let sets = |&targets| sizes.iter().map(move |&lanes| Set { targets, generation, lanes });
        self.targets.iter().flat_map(sets).collect()
    }
}

/// Targets that have the same instructions, in one wave size.
pub struct Set {
    pub targets: &'static [&'static str],
    pub generation: u8,
    pub lanes: u8,
}

impl Set {
    /// The bit that was `tfe` picks accumulation registers.
    pub fn since_gfx90a(&self) -> bool {
        ["gfx90a", "gfx942", "gfx950", "gfx9-4-generic"].contains(&self.targets[0])
    }

    pub fn is_gfx125(&self) -> bool {
        self.targets[0].starts_with("gfx125")
    }

    /// DPP takes 64-bit operands.
    pub fn has_wide_dpp(&self) -> bool {
        self.since_gfx90a() || self.targets[0] == "gfx1251"
    }

    /// LLVM's features. Halves of registers are operands wherever the hardware has them.
    pub fn features(&self) -> String {
        let halves = if self.generation >= 11 { ",+real-true16" } else { "" };
        format!("+wavefrontsize{}{halves}", self.lanes)
    }
}

/// The opcodes that share a pattern in their first word.
#[derive(Clone, Copy)]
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
    /// What else tells it from the spaces after it, which have the same first word.
    pub mark: Pattern,
    /// Which of the two instructions in a pair it describes.
    pub member: usize,
}

pub const fn space(
    encoding: &'static str,
    (mask, bits): (u32, u32),
    opcode: Field,
    size: u8,
    seeds: &'static [u128],
    layout: fn(&str, &Set) -> Layout,
) -> Space {
    Space { encoding, mask, bits, opcode, size, seeds, layout, mark: Pattern::ANY, member: 0 }
}

impl Space {
    pub const fn marked(self, field: Field, value: u32) -> Self {
        Self { mark: Pattern::of(field, value), ..self }
    }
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
    /// Bits that are set only while LLVM is asked, because its text has a short form without them.
    pub scaffold: u128,
    /// Bits that the decoder reads by rules of its own.
    pub foreign: u128,
    /// Bits that only a later target has, though the disassembler prints them.
    pub reserved: u128,
    /// Variants of `Role`, and the bits of their modifiers, which mean nothing without them.
    pub companions: Vec<(&'static str, u128)>,
    /// Other bits that the hardware ignores wherever LLVM gives them no meaning.
    pub ignored: u128,
}

impl Layout {
    pub fn operand(mut self, role: &'static str, low: u8, width: u8) -> Self {
        self.operands.push((role, Field(low, width)));
        self
    }

    pub fn companions(mut self, role: &'static str, bits: &[u8]) -> Self {
        self.companions.push((role, bits.iter().map(|bit| 1 << bit).sum()));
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
        let patterns = values.iter().map(|&(field, value)| Pattern::of(field, value));
        self.choices.push(patterns.chain([Pattern::ANY]).collect());
        self
    }

    /// The field has one of these values.
    pub fn one_of(mut self, field: Field, values: &[u32]) -> Self {
        self.choices.push(values.iter().map(|&value| Pattern::of(field, value)).collect());
        self
    }

    /// These bits are as one of the texts has them, where `-` stands for either value.
    pub fn bit_patterns(mut self, bits: &[u8], texts: &[&str]) -> Self {
        let pattern = |text: &&str| {
            let fixed = bits.iter().zip(text.chars()).filter(|(_, digit)| *digit != '-');
            fixed.fold(Pattern::ANY, |all, (&bit, digit)| {
                all.and(Pattern::of(Field(bit, 1), (digit == '1').into()))
            })
        };
        self.choices.push(texts.iter().map(pattern).collect());
        self
    }

    /// Every combination of the choices, in the order in which a decoder must try them.
    pub fn patterns(&self, mark: Pattern) -> Vec<Pattern> {
        self.choices.iter().fold(vec![mark], |patterns, choice| {
            patterns.into_iter().flat_map(|a| choice.iter().map(move |&b| a.and(b))).collect()
        })
    }
}

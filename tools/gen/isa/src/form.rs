//! What the generator learns about an opcode. `core/isa/src/table.rs` has the same shapes.

use crate::layout::Field;

/// One bit for each operand code that is allowed.
pub type Codes = [u64; 8];

pub const VCC: u16 = 106;
pub const LONG_LITERAL: u16 = 254;
pub const LITERAL: u16 = 255;
pub const FIRST_VGPR: u16 = 256;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Location {
    /// The operand's code is `field << shift | base`.
    Code {
        field: Field,
        shift: u8,
        base: u16,
    },
    Immediate(Field),
    Off,
}

impl Location {
    pub const fn fixed(code: u16) -> Self {
        Self::Code { field: Field(0, 0), shift: 0, base: code }
    }

    /// The bits that it takes.
    pub const fn mask(self) -> u128 {
        match self {
            Self::Code { field, .. } | Self::Immediate(field) => field.mask(),
            Self::Off => 0,
        }
    }
}

#[derive(Clone)]
pub struct Slot {
    pub role: &'static str,
    pub location: Location,
    pub dwords: u8,
    pub value_type: &'static str,
    pub codes: Option<Codes>,
    pub read: bool,
    pub written: bool,
    /// Its index among the words of the text, if it is printed.
    pub position: Option<usize>,
    /// What else is true of it, by the name of the `Slot` method that records that.
    pub marks: Vec<&'static str>,
    /// Bits that change it, by the name of the `Slot` method that records them.
    pub switches: Vec<(&'static str, u8)>,
    /// LLVM's operand type and register class, which decide the codes that it takes.
    pub class: (u8, String),
}

impl Slot {
    pub fn new(role: &'static str, location: Location, dwords: u8, position: usize) -> Self {
        let written = matches!(role, "Dst" | "CarryOut");
        Self {
            role,
            location,
            dwords,
            value_type: "Untyped",
            codes: None,
            read: !written,
            written,
            position: Some(position),
            marks: Vec::new(),
            switches: Vec::new(),
            class: (0, String::new()),
        }
    }

    /// The same registers in another role, which the text does not show.
    pub fn twin(&self, role: &'static str) -> Self {
        let written = role == "Dst";
        Self { role, read: !written, written, position: None, ..self.clone() }
    }
}

pub struct Setting {
    pub modifier: &'static str,
    pub spelling: String,
    /// For each bit that means something: its place in the value and in the instruction.
    pub bits: Vec<(u8, u8)>,
    pub signed: bool,
    /// The length of the list that it is printed as, or 0.
    pub entries: u8,
    /// The text shows it even when it is 0.
    pub shows_zero: bool,
}

pub struct Form {
    pub size: u8,
    pub mask: u128,
    pub bits: u128,
    pub unused: u128,
    pub slots: Vec<Slot>,
    pub settings: Vec<Setting>,
    pub reads: Vec<&'static str>,
    pub writes: Vec<&'static str>,
}

pub struct Opcode {
    pub space: usize,
    pub number: u32,
    pub mnemonic: String,
    pub operation: String,
    pub forms: Vec<Form>,
}

/// All that is known of one set.
pub struct Derived {
    pub opcodes: Vec<Opcode>,
    /// The names of hardware registers, messages and export targets, by number.
    pub names: [Vec<String>; 3],
}

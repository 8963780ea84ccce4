//! The types of C and C++, from DWARF or from their names.

use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use gimli::{AttributeValue, DwAte};

use super::entries::{Entries, Entry, damaged};

/// The deepest that types may lie within each other.
const MAX_NESTING: usize = 100;
/// What DWARF calls the address spaces whose pointers have 32 bits.
pub const LDS_CLASS: u64 = 3;
pub const SCRATCH_CLASS: u64 = 5;
const LLVM_ADDRESS_SPACE: gimli::DwAt = gimli::DwAt(0x3e10);

/// What a pointer's value is an address in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    /// Any memory, by its aperture.
    Flat,
    Lds,
    Scratch,
}

/// The type that a pointer leads to. One from DWARF is read when it is needed, since it may have the pointer in it.
#[derive(Clone)]
pub enum Pointee {
    Known(Rc<Type>),
    Described(Rc<Entries>, Option<Entry>),
}

impl Pointee {
    pub fn get(&self) -> Result<Rc<Type>> {
        match self {
            Self::Known(known) => Ok(known.clone()),
            Self::Described(entries, entry) => entries.type_at(*entry, 0),
        }
    }
}

#[derive(Clone)]
pub struct Member {
    /// A base class and an anonymous union have none.
    pub name: Option<String>,
    pub is_base: bool,
    pub ty: Rc<Type>,
    pub bit_offset: u64,
    /// For a bit field.
    pub bits: Option<u64>,
}

#[derive(Clone)]
pub enum Kind {
    Void,
    Bool,
    Integer {
        is_signed: bool,
    },
    /// An integer that is also shown as a character.
    Character {
        is_signed: bool,
    },
    /// Bits of an unknown type, which count as an unsigned integer.
    Bits,
    Float,
    BrainFloat,
    Enumeration {
        is_signed: bool,
        values: Rc<[(String, i128)]>,
    },
    Pointer(Pointee, Space),
    Reference(Pointee),
    Array {
        element: Rc<Type>,
        count: u64,
        is_vector: bool,
    },
    Record(Rc<[Member]>),
    Function,
    /// One whose values cannot be shown, such as a struct that is only declared.
    Opaque,
}

/// A type, as a program declares it.
#[derive(Clone)]
pub struct Type {
    /// How it is written.
    pub name: String,
    /// Its bytes.
    pub size: u64,
    pub(crate) kind: Kind,
}

/// The names of C, OpenCL and HIP for numbers, after `signed` or `unsigned`, with their sizes.
const INTEGERS: [(&str, u64); 10] = [
    ("char", 1),
    ("short", 2),
    ("short int", 2),
    ("", 4),
    ("int", 4),
    ("long", 8),
    ("long int", 8),
    ("long long", 8),
    ("long long int", 8),
    ("__int128", 16),
];

impl Type {
    pub(crate) fn new(name: impl Into<String>, size: u64, kind: Kind) -> Rc<Self> {
        Rc::new(Self { name: name.into(), size, kind })
    }

    pub(crate) fn void() -> Rc<Self> {
        Self::new("void", 1, Kind::Void)
    }

    /// The integer of 4, 8 or 16 bytes that arithmetic gives.
    pub(crate) fn integer(size: u64, is_signed: bool) -> Rc<Self> {
        let name =
            INTEGERS.iter().find(|it| it.1 == size && !it.0.is_empty()).map_or("int", |it| it.0);
        let sign = if is_signed { "" } else { "unsigned " };
        Self::new(format!("{sign}{name}"), size, Kind::Integer { is_signed })
    }

    pub(crate) fn float(size: u64) -> Rc<Self> {
        let name = match size {
            2 => "_Float16",
            4 => "float",
            _ => "double",
        };
        Self::new(name, size, Kind::Float)
    }

    pub(crate) fn bits(size: u64) -> Rc<Self> {
        match size {
            1 | 2 | 4 | 8 => Self::new(format!("uint{}_t", 8 * size), size, Kind::Bits),
            _ => Self::bits(1).array(size),
        }
    }

    pub(crate) fn pointer_in(self: &Rc<Self>, space: Space) -> Rc<Self> {
        let size = if space == Space::Flat { 8 } else { 4 };
        Self::new(
            derived(&self.name, "*"),
            size,
            Kind::Pointer(Pointee::Known(self.clone()), space),
        )
    }

    pub(crate) fn pointer(self: &Rc<Self>) -> Rc<Self> {
        self.pointer_in(Space::Flat)
    }

    pub(crate) fn array(self: &Rc<Self>, count: u64) -> Rc<Self> {
        let kind = Kind::Array { element: self.clone(), count, is_vector: false };
        Self::new(array_name(&self.name, count), self.size.saturating_mul(count), kind)
    }

    /// One that needs no declaration, such as `unsigned long` or `uint8_t`.
    pub(crate) fn built_in(name: &str) -> Option<Rc<Self>> {
        let fixed =
            name.strip_suffix("_t").and_then(|it| it.trim_start_matches('u').strip_prefix("int"));
        let (size, kind) = match (name, fixed) {
            ("void", _) => return Some(Self::void()),
            ("bool" | "_Bool", _) => (1, Kind::Bool),
            ("half" | "__half" | "_Float16", _) => (2, Kind::Float),
            ("__bf16" | "__hip_bfloat16" | "hip_bfloat16", _) => (2, Kind::BrainFloat),
            ("float", _) => (4, Kind::Float),
            ("double", _) => (8, Kind::Float),
            ("size_t" | "uintptr_t", _) => (8, Kind::Integer { is_signed: false }),
            (_, Some(bits @ ("8" | "16" | "32" | "64"))) => {
                (bits.parse::<u64>().ok()? / 8, Kind::Integer { is_signed: name.starts_with('i') })
            }
            _ => {
                let short =
                    ["uchar", "ushort", "uint", "ulong"].contains(&name).then(|| &name[1..]);
                let unsigned = name.strip_prefix("unsigned").or(short);
                let rest = unsigned.or(name.strip_prefix("signed")).unwrap_or(name).trim_start();
                let size = INTEGERS.iter().find(|it| it.0 == rest && !name.is_empty())?.1;
                let is_signed = unsigned.is_none();
                (
                    size,
                    if size == 1 {
                        Kind::Character { is_signed }
                    } else {
                        Kind::Integer { is_signed }
                    },
                )
            }
        };
        Some(Self::new(name, size, kind))
    }

    /// Its definition, as `ptype` shows it.
    pub fn definition(&self) -> String {
        match &self.kind {
            Kind::Record(members) => {
                let line = |it: &Member| {
                    let bits = it.bits.map_or(String::new(), |bits| format!(" : {bits}"));
                    format!(
                        "    {}{bits};\n",
                        declaration(&it.ty.name, it.name.as_deref().unwrap_or(""))
                    )
                };
                format!("{} {{\n{}}}", self.name, String::from_iter(members.iter().map(line)))
            }
            Kind::Enumeration { values, .. } => {
                let values = values.iter().map(|(name, value)| format!("{name} = {value}"));
                format!("{} {{{}}}", self.name, Vec::from_iter(values).join(", "))
            }
            &Kind::Integer { is_signed } => Self::integer(self.size, is_signed).name.clone(),
            Kind::Float => Self::float(self.size).name.clone(),
            _ => self.name.clone(),
        }
    }
}

/// A name where it stands in a declaration of a type.
fn declaration(ty: &str, name: &str) -> String {
    let (left, right) = ty.split_at(ty.find(['[', ')']).unwrap_or(ty.len()));
    let left = left.trim_end();
    format!("{left}{}{name}{right}", if left.ends_with(['*', '&']) { "" } else { " " })
}

/// The name of a pointer or a reference to a type.
fn derived(ty: &str, sign: &str) -> String {
    match ty.find(['[', ')']).is_some_and(|at| ty[at..].starts_with('[')) {
        true => declaration(ty, &format!("({sign})")),
        false => declaration(ty, sign),
    }
}

fn array_name(element: &str, count: u64) -> String {
    declaration(element, &format!("[{count}]"))
}

fn base_kind(encoding: DwAte, name: &str, size: u64) -> Kind {
    match (encoding, size) {
        (_, 0 | 17..) => Kind::Opaque,
        (gimli::DW_ATE_boolean, _) => Kind::Bool,
        (gimli::DW_ATE_float, 2) if name == "__bf16" => Kind::BrainFloat,
        (gimli::DW_ATE_float, 2 | 4 | 8) => Kind::Float,
        (gimli::DW_ATE_signed_char, 1) => Kind::Character { is_signed: true },
        (gimli::DW_ATE_unsigned_char, 1) => Kind::Character { is_signed: false },
        (gimli::DW_ATE_signed, _) => Kind::Integer { is_signed: true },
        (gimli::DW_ATE_unsigned | gimli::DW_ATE_UTF, _) => Kind::Integer { is_signed: false },
        _ => Kind::Opaque,
    }
}

impl Entries {
    /// The type of a variable or of a function's result.
    pub fn type_of(self: &Rc<Self>, entry: Entry) -> Result<Rc<Type>> {
        self.type_at(self.reference(entry, gimli::DW_AT_type)?, 0)
    }

    /// The type that an entry describes, which lies within so many others.
    pub fn type_at(self: &Rc<Self>, entry: Option<Entry>, depth: usize) -> Result<Rc<Type>> {
        let Some(entry) = entry else { return Ok(Type::void()) };
        if let Some(known) = self.types.borrow().get(&entry) {
            return Ok(known.clone());
        }
        let name = self.type_name(Some(entry), depth)?;
        let (size, kind) = self.layout(entry, &name, depth + 1)?;
        Ok(self.types.borrow_mut().entry(entry).or_insert(Type::new(name, size, kind)).clone())
    }

    fn type_name(&self, entry: Option<Entry>, depth: usize) -> Result<String> {
        let Some(entry) = entry else { return Ok("void".into()) };
        ensure!(
            depth < MAX_NESTING,
            damaged(format_args!("a type lies within {MAX_NESTING} others"))
        );
        let inner = || self.type_name(self.reference(entry, gimli::DW_AT_type)?, depth + 1);
        let qualified = |word: &str| {
            inner().map(|it| {
                if it.ends_with('*') { format!("{it} {word}") } else { format!("{word} {it}") }
            })
        };
        Ok(match self.tag(entry)? {
            gimli::DW_TAG_pointer_type => derived(&inner()?, "*"),
            gimli::DW_TAG_reference_type => derived(&inner()?, "&"),
            gimli::DW_TAG_rvalue_reference_type => derived(&inner()?, "&&"),
            gimli::DW_TAG_const_type => qualified("const")?,
            gimli::DW_TAG_volatile_type => qualified("volatile")?,
            gimli::DW_TAG_restrict_type | gimli::DW_TAG_atomic_type => inner()?,
            gimli::DW_TAG_array_type => self
                .counts(entry)?
                .into_iter()
                .rfold(inner()?, |name, count| array_name(&name, count)),
            gimli::DW_TAG_subroutine_type => "function".into(),
            _ => self.name(entry)?.unwrap_or("{...}".into()),
        })
    }

    /// An array's dimensions. One that is not a constant is 0.
    fn counts(&self, array: Entry) -> Result<Vec<u64>> {
        let count = |(_, range)| {
            let last = self.number(range, gimli::DW_AT_upper_bound)?;
            Ok(self
                .number(range, gimli::DW_AT_count)?
                .or(last.map(|it| it.saturating_add(1)))
                .unwrap_or(0))
        };
        self.children(array)?.into_iter().take(MAX_NESTING).map(count).collect()
    }

    fn layout(self: &Rc<Self>, entry: Entry, name: &str, depth: usize) -> Result<(u64, Kind)> {
        let target = self.reference(entry, gimli::DW_AT_type)?;
        let size = self.number(entry, gimli::DW_AT_byte_size)?;
        let pointee = || Pointee::Described(self.clone(), target);
        Ok(match (self.tag(entry)?, size) {
            (gimli::DW_TAG_base_type, Some(size)) => {
                match self.own(entry, gimli::DW_AT_encoding)? {
                    Some(AttributeValue::Encoding(encoding)) => {
                        (size, base_kind(encoding, name, size))
                    }
                    _ => (size, Kind::Opaque),
                }
            }
            (gimli::DW_TAG_pointer_type, _) => {
                match self
                    .number(entry, LLVM_ADDRESS_SPACE)?
                    .or(self.number(entry, gimli::DW_AT_address_class)?)
                {
                    Some(LDS_CLASS) => (4, Kind::Pointer(pointee(), Space::Lds)),
                    Some(SCRATCH_CLASS) => (4, Kind::Pointer(pointee(), Space::Scratch)),
                    _ => (8, Kind::Pointer(pointee(), Space::Flat)),
                }
            }
            (gimli::DW_TAG_reference_type | gimli::DW_TAG_rvalue_reference_type, _) => {
                (8, Kind::Reference(pointee()))
            }
            (gimli::DW_TAG_array_type, _) => {
                let element = self.type_at(target, depth)?;
                let array =
                    self.counts(entry)?.into_iter().rfold(element, |it, count| it.array(count));
                let mut kind = array.kind.clone();
                if let Kind::Array { is_vector, .. } = &mut kind {
                    *is_vector = self.has(entry, gimli::DW_AT_GNU_vector)?;
                }
                (size.unwrap_or(0).max(array.size), kind)
            }
            (gimli::DW_TAG_enumeration_type, Some(size @ 1..=16)) => {
                let underlying = &self.type_at(target, depth)?.kind;
                let is_signed = matches!(
                    underlying,
                    Kind::Void
                        | Kind::Integer { is_signed: true }
                        | Kind::Character { is_signed: true }
                );
                (size, Kind::Enumeration { is_signed, values: self.enumerators(entry)? })
            }
            (
                gimli::DW_TAG_structure_type | gimli::DW_TAG_class_type | gimli::DW_TAG_union_type,
                Some(size),
            ) if !self.has(entry, gimli::DW_AT_declaration)? => {
                (size, Kind::Record(self.members(entry, size, depth)?))
            }
            (gimli::DW_TAG_subroutine_type, _) => (1, Kind::Function),
            (
                gimli::DW_TAG_typedef
                | gimli::DW_TAG_const_type
                | gimli::DW_TAG_volatile_type
                | gimli::DW_TAG_restrict_type
                | gimli::DW_TAG_atomic_type,
                _,
            ) => self.type_at(target, depth).map(|it| (it.size, it.kind.clone()))?,
            _ => (size.unwrap_or(0), Kind::Opaque),
        })
    }

    fn enumerators(&self, enumeration: Entry) -> Result<Rc<[(String, i128)]>> {
        let children = self.children(enumeration)?.into_iter();
        let read = |(_, entry)| {
            let value = self.own(entry, gimli::DW_AT_const_value)?;
            let value = value.and_then(|it| {
                it.udata_value().map(i128::from).or(it.sdata_value().map(i128::from))
            });
            self.name(entry)?.zip(value).with_context(|| damaged("an enumerator has no value"))
        };
        children.filter(|it| it.0 == gimli::DW_TAG_enumerator).map(read).collect()
    }

    fn members(self: &Rc<Self>, record: Entry, size: u64, depth: usize) -> Result<Rc<[Member]>> {
        let mut members = Vec::new();
        for (tag, entry) in self.children(record)? {
            let is_base = tag == gimli::DW_TAG_inheritance;
            if !is_base && tag != gimli::DW_TAG_member
                || self.has(entry, gimli::DW_AT_declaration)?
            {
                continue;
            }
            let number = |name| self.number(entry, name);
            let mut ty = self.type_at(self.reference(entry, gimli::DW_AT_type)?, depth)?;
            let bits = number(gimli::DW_AT_bit_size)?;
            let start = number(gimli::DW_AT_data_member_location)?;
            // A virtual base is where the object says.
            if is_base && start.is_none() {
                ty = Type::new(&ty.name, 0, Kind::Opaque);
            }
            let width = bits.unwrap_or(ty.size.saturating_mul(8));
            // DWARF 4 counts from the top of the word.
            let from_top = number(gimli::DW_AT_bit_offset)?.map(|it| it.saturating_add(width));
            let within = from_top.map_or(0, |it| ty.size.saturating_mul(8).saturating_sub(it));
            let bit_offset = number(gimli::DW_AT_data_bit_offset)?
                .unwrap_or(start.unwrap_or(0).saturating_mul(8).saturating_add(within));
            // An empty base takes no room.
            let end = bit_offset.saturating_add(if is_base && ty.size == 1 { 0 } else { width });
            ensure!(
                end.div_ceil(8) <= size && bits.is_none_or(|it| (1..=64).contains(&it)),
                damaged("a member lies outside its struct")
            );
            members.push(Member { name: self.name(entry)?, is_base, ty, bit_offset, bits });
        }
        Ok(members.into())
    }
}

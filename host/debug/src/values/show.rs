//! Values as text, in GDB's forms.

use anyhow::Result;
use rocjitsu_report::printable;
use rocjitsu_report::run::remote::Address;

use super::{Content, Value, View, further};
use crate::symbols::{Kind, Type};

/// The most numbers that one value shows.
const MAX_SHOWN: usize = 200;
/// More equal elements in a row than this are counted.
const REPEATS: usize = 10;
/// The most bytes of a value that are looked at.
const MAX_READ_BYTES: u64 = 1 << 20;
const MAX_MEMBERS: usize = 10_000;

/// How numbers are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// As their type says.
    #[default]
    Natural,
    /// `/x`
    Hexadecimal,
    /// `/d`
    Signed,
    /// `/u`
    Unsigned,
    /// `/o`
    Octal,
    /// `/t`
    Binary,
    /// `/c`
    Character,
    /// `/f`: the bits as a float of their size.
    Float,
    /// `/a`
    Address,
}

impl Format {
    /// The one with a letter.
    pub fn of(letter: char) -> Option<Self> {
        use Format::*;
        let all = [
            ('x', Hexadecimal),
            ('d', Signed),
            ('u', Unsigned),
            ('o', Octal),
            ('t', Binary),
            ('c', Character),
            ('f', Float),
            ('a', Address),
        ];
        all.into_iter().find(|it| it.0 == letter).map(|it| it.1)
    }
}

/// An address as an expression has it.
pub fn show_address(address: Address) -> String {
    match address {
        Address::Global(address) => format!("{address:#x}"),
        Address::Lds(_, offset) => format!("local#{offset:#x}"),
        Address::Scratch(.., offset) => format!("private_lane#{offset:#x}"),
    }
}

/// As C's `%g`, with as many digits as tell the type's values apart.
fn show_float(ty: &Type, bits: u128) -> String {
    let (digits, fraction_bits) = match (&ty.kind, ty.size) {
        (Kind::BrainFloat, _) => (4, 7),
        (_, 2) => (5, 10),
        (_, 4) => (9, 23),
        _ => (17, 52),
    };
    let number = ty.decode(bits);
    if number.is_nan() {
        let sign = if number.is_sign_negative() { "-" } else { "" };
        return format!("{sign}nan({:#x})", bits & !(u128::MAX << fraction_bits));
    }
    let scientific = format!("{number:.*e}", digits - 1);
    let Some((mantissa, Ok(exponent))) =
        scientific.split_once('e').map(|it| (it.0, it.1.parse::<isize>()))
    else {
        return scientific;
    };
    let trimmed = |text: &str| match text.contains('.') {
        true => text.trim_end_matches('0').trim_end_matches('.').to_owned(),
        false => text.to_owned(),
    };
    match (-4..digits as isize).contains(&exponent) {
        true => trimmed(&format!("{number:.*}", (digits as isize - 1 - exponent) as usize)),
        false => format!("{}e{exponent:+03}", trimmed(mantissa)),
    }
}

/// A byte as it stands between some quotes.
fn escaped(byte: u8, quote: u8) -> String {
    match byte {
        7..=13 => format!("\\{}", char::from(b"abtnvfr"[usize::from(byte - 7)])),
        _ if byte == quote || byte == b'\\' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).into(),
        _ => format!("\\{byte:03o}"),
    }
}

/// One value that is being shown.
struct Printer<'p, 'v> {
    view: &'p View<'v>,
    format: Format,
    /// How many more elements of arrays and members of structs may be shown.
    elements: usize,
    members: usize,
}

impl Printer<'_, '_> {
    fn pointer(&self, value: &Value, bits: u128) -> String {
        match self.view.address_in(value) {
            Ok(Address::Global(address)) => format!(
                "{address:#x}{}",
                self.view.symbol_at(address).map_or(String::new(), |it| format!(" <{it}>"))
            ),
            Ok(address) => show_address(address),
            Err(_) => format!("{bits:#x}"),
        }
    }

    /// The string that a `char *` leads to, after a space.
    fn pointed_text(&mut self, pointer: &Value) -> Option<String> {
        let first = self
            .view
            .follow(pointer)
            .ok()
            .filter(|it| it.ty.name.trim_start_matches("const ") == "char")?;
        let start = first.address()?;
        let byte = |index| self.view.read(further(start, index), 1).ok()?.pop();
        let bytes =
            Vec::from_iter((0..self.elements as u64).map_while(byte).take_while(|&it| it != 0));
        let is_whole = byte(bytes.len() as u64) == Some(0);
        (is_whole || !bytes.is_empty()).then(|| format!(" {}", self.string(&bytes, is_whole)))
    }

    fn scalar(&mut self, value: &Value, bits: u128) -> String {
        let ty = &value.ty;
        let number = ty.extend(bits);
        let as_character = || format!("{number} '{}'", escaped(bits as u8, b'\''));
        match (self.format, &ty.kind) {
            (Format::Natural | Format::Float, Kind::Float | Kind::BrainFloat) => {
                show_float(ty, bits)
            }
            (Format::Float, _) if [2, 4, 8].contains(&ty.size) => {
                show_float(&Type::float(ty.size), bits)
            }
            (Format::Natural, Kind::Pointer(..)) => {
                self.pointer(value, bits) + &self.pointed_text(value).unwrap_or_default()
            }
            (Format::Address, _) => self.pointer(value, bits),
            (Format::Hexadecimal, _) | (Format::Natural, Kind::Bits) => format!("{bits:#x}"),
            (Format::Character, _) | (Format::Natural, Kind::Character { .. }) => as_character(),
            (Format::Octal, _) if bits != 0 => format!("0{bits:o}"),
            (Format::Binary, _) => format!("{bits:b}"),
            (Format::Signed, _) => Type::integer(ty.size, true).extend(bits).to_string(),
            (Format::Natural, Kind::Bool) if bits < 2 => (bits == 1).to_string(),
            (Format::Natural, Kind::Enumeration { values, .. }) => values
                .iter()
                .find(|it| it.1 == number)
                .map_or(number.to_string(), |it| printable(&it.0)),
            (Format::Natural, _) if ty.is_signed() => number.to_string(),
            _ => bits.to_string(),
        }
    }

    /// An array of characters, without a last NUL.
    fn string(&mut self, bytes: &[u8], is_whole: bool) -> String {
        let bytes = bytes.strip_suffix(&[0]).filter(|_| is_whole).unwrap_or(bytes);
        let mut parts: Vec<String> = Vec::new();
        let mut is_cut = !is_whole;
        for run in bytes.chunk_by(|a, b| a == b) {
            if self.elements == 0 {
                is_cut = true;
                break;
            }
            self.elements = self.elements.saturating_sub(run.len().min(REPEATS));
            let text = escaped(run[0], b'"').repeat(run.len().min(REPEATS));
            match parts.last_mut().filter(|it| it.starts_with('"')) {
                _ if run.len() > REPEATS => parts.push(format!(
                    "'{}' <repeats {} times>",
                    escaped(run[0], b'\''),
                    run.len()
                )),
                Some(last) => last.insert_str(last.len() - 1, &text),
                None => parts.push(format!("\"{text}\"")),
            }
        }
        if parts.is_empty() {
            "\"\"".into()
        } else {
            parts.join(", ") + if is_cut { "..." } else { "" }
        }
    }

    fn array(
        &mut self,
        value: &Value,
        element: &std::rc::Rc<Type>,
        count: u64,
        is_vector: bool,
    ) -> Result<String> {
        let size = element.size.max(1);
        let seen = count.min(MAX_READ_BYTES / size).max(count.min(1));
        let value = value.part(0, element.array(seen));
        let value = if size <= MAX_READ_BYTES { self.view.load(&value)? } else { value };
        let is_text = matches!(element.kind, Kind::Character { .. })
            && !is_vector
            && self.format == Format::Natural;
        if is_text && let Ok(bytes) = self.view.bytes(&value)? {
            return Ok(self.string(&bytes, seen == count));
        }
        let bytes = if let Content::Bytes(bytes) = &value.content { &bytes[..] } else { &[] };
        let own = |index: u64| bytes.chunks(size as usize).nth(index as usize);
        let mut parts = Vec::new();
        let mut index = 0;
        while index < seen && self.elements != 0 {
            let run = (index..seen).take_while(|&it| own(it) == own(index)).count();
            let before = self.elements;
            let text = self.value(&value.part(index * element.size, element.clone()))?;
            let is_counted = run > REPEATS;
            self.elements =
                self.elements.min(before.saturating_sub(if is_counted { REPEATS } else { 1 }));
            parts.push(if is_counted { format!("{text} <repeats {run} times>") } else { text });
            index += if is_counted { run as u64 } else { 1 };
        }
        Ok(format!("{{{}{}}}", parts.join(", "), if index < count { "..." } else { "" }))
    }

    fn value(&mut self, value: &Value) -> Result<String> {
        if let Content::Missing(reason) = value.content {
            return Ok(format!("<{reason}>"));
        }
        Ok(match &value.ty.kind {
            Kind::Array { element, count, is_vector } => {
                self.array(value, element, *count, *is_vector)?
            }
            Kind::Record(members) if members.len() > self.members => "{...}".into(),
            Kind::Record(members) => {
                self.members -= members.len();
                let mut parts = Vec::new();
                for member in members.iter() {
                    let is_empty = matches!(&member.ty.kind, Kind::Record(own) if own.is_empty());
                    let text = self.value(&self.view.member(value, member)?)?;
                    match &member.name {
                        Some(name) => parts.push(format!("{} = {text}", printable(name))),
                        None if !member.is_base => parts.push(text),
                        None => parts.extend(
                            (!is_empty)
                                .then(|| format!("<{}> = {text}", printable(&member.ty.name))),
                        ),
                    }
                }
                format!("{{{}}}", parts.join(", "))
            }
            // What it refers to may have a reference that leads back.
            Kind::Reference(_) if self.elements == 0 => "...".into(),
            Kind::Reference(_) => {
                self.elements = self.elements.saturating_sub(REPEATS);
                let referent = self.view.follow(value)?;
                let address = referent
                    .address()
                    .map_or(String::new(), |it| format!("@{}: ", show_address(it)));
                address + &self.value(&referent).unwrap_or_else(|error| format!("<error: {error}>"))
            }
            Kind::Void | Kind::Function | Kind::Opaque => {
                format!("<a value of type {}>", printable(&value.ty.name))
            }
            _ => match self.view.bytes(value)? {
                Ok(_) => self.scalar(value, self.view.bits(value)?),
                Err(reason) => format!("<{reason}>"),
            },
        })
    }
}

impl View<'_> {
    /// A value, as `info locals` shows it.
    pub fn show(&self, value: &Value, format: Format) -> Result<String> {
        Printer { view: self, format, elements: MAX_SHOWN, members: MAX_MEMBERS }.value(value)
    }

    /// The same with a pointer's type, as `print` shows it.
    pub fn show_typed(&self, value: &Value, format: Format) -> Result<String> {
        let is_pointer = matches!(value.ty.kind, Kind::Pointer(..) | Kind::Reference(_));
        let text = self.show(value, format)?;
        let has_type = is_pointer && format == Format::Natural && !text.starts_with('<');
        Ok(if has_type { format!("({}) {text}", printable(&value.ty.name)) } else { text })
    }

    /// The same with `...` for a struct or an array, as a backtrace shows it.
    pub fn show_briefly(&self, value: &Value) -> Result<String> {
        match value.ty.kind {
            Kind::Array { .. } | Kind::Record(_) | Kind::Reference(_)
                if !matches!(value.content, Content::Missing(_)) =>
            {
                Ok("...".into())
            }
            _ => self.show(value, Format::Natural),
        }
    }

    /// So many numbers of a size in memory, as `x` shows them, each with its address.
    pub fn examine(
        &self,
        start: Address,
        count: u64,
        size: u64,
        format: Format,
    ) -> Result<Vec<(Address, String)>> {
        let bytes = self.read(start, count.saturating_mul(size))?;
        let show = |(own, index): (&[u8], u64)| {
            let value = Value::of_bytes(
                Type::integer(size, format != Format::Unsigned),
                own.iter().copied(),
            );
            let text = match format {
                Format::Hexadecimal => {
                    format!("{:#0width$x}", self.bits(&value)?, width = 2 + 2 * size as usize)
                }
                Format::Binary => {
                    format!("{:0width$b}", self.bits(&value)?, width = 8 * size as usize)
                }
                _ => self.show(&value, format)?,
            };
            Ok((further(start, index * size), text))
        };
        bytes.chunks(size as usize).zip(0..).map(show).collect()
    }

    /// The function that has an address of the stopped code object, and the offset there.
    pub fn symbol_at(&self, address: u64) -> Option<String> {
        let image = self.image().filter(|it| it.range.contains(&address))?;
        let address = address - image.range.start;
        let function = image.symbols.function_at(address)?;
        let name = printable(&function.name());
        Some(match address - function.range.start {
            0 => name,
            offset => format!("{name}+{offset}"),
        })
    }
}

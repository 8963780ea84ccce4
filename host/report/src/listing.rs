//! A code object's instructions in their order, with the names of places among them.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use anyhow::{Context, Result};
use rocjitsu_isa::{Dialect, Instruction, Target, VgprMsbs};
use rocjitsu_object::elf::{STT_NOTYPE, STT_SECTION};
use rocjitsu_object::{CodeObject, Kernel, Section, Symbol};

use crate::printable;

/// An instruction, or bytes that are none.
pub struct Line<'a> {
    /// Its address in the code object.
    pub address: u64,
    /// Its encoding.
    pub bytes: &'a [u8],
    /// What that means, if anything.
    pub instruction: Option<Instruction>,
}

impl Line<'_> {
    /// Where it branches to.
    pub fn branch_target(&self) -> Option<u64> {
        self.instruction?.branch_target(self.address)
    }

    /// Its whole words.
    pub fn words(&self) -> impl Iterator<Item = u32> {
        self.bytes.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word))
    }

    /// The text, with `label` in place of a branch's distance, which is its last operand.
    pub fn text(&self, label: Option<&String>) -> String {
        let text = match (self.instruction, self.words().next()) {
            (Some(instruction), _) => instruction.to_string(),
            (None, Some(word)) => format!(".long {word:#010x}"),
            (None, None) => {
                let bytes: Vec<_> = self.bytes.iter().map(|byte| format!("{byte:#04x}")).collect();
                format!(".byte {}", bytes.join(", "))
            }
        };
        match label.and_then(|label| Some((label, text.rsplit_once(' ')?))) {
            Some((label, (start, _))) => format!("{start} {label}"),
            None => text,
        }
    }
}

/// An executable section, and the names of places in it.
pub struct Listing<'a> {
    /// Where each kernel starts, with its wave size. Other code is read as its nearest kernel is.
    dialects: BTreeMap<u64, Dialect>,
    target: Target,
    section: Section<'a>,
    /// The symbols at each address.
    pub symbols: BTreeMap<u64, Vec<&'a [u8]>>,
    /// The symbols that assembly sources give to branch targets.
    pub labels: HashMap<u64, String>,
}

/// A symbol as one line of text.
pub fn shown(name: &[u8]) -> String {
    printable(&String::from_utf8_lossy(name))
}

impl<'a> Listing<'a> {
    /// One for each of an object's executable sections.
    pub fn all(object: &CodeObject<'a>) -> impl Iterator<Item = Self> {
        object.sections().filter(Section::is_text).map(|section| Self::new(object, section))
    }

    fn new(object: &CodeObject<'a>, section: Section<'a>) -> Self {
        let mut symbols = BTreeMap::<_, Vec<_>>::new();
        let mut labels = HashMap::new();
        let is_place = |symbol: &Symbol| !symbol.name.is_empty() && symbol.kind != STT_SECTION;
        let mut places: Vec<_> = object
            .symbols()
            .filter(|s| usize::from(s.section) == section.index)
            .filter(is_place)
            .collect();
        // Of several labels at one place, LLVM takes the first by name.
        places.sort_by_key(|symbol| symbol.name);
        for symbol in places {
            symbols.entry(symbol.address).or_default().push(symbol.name);
            if symbol.kind == STT_NOTYPE {
                labels.entry(symbol.address).or_insert_with(|| shown(symbol.name));
            }
        }
        let target = object.target();
        let dialect = |kernel: Kernel| {
            Some((
                kernel.entry()?,
                Dialect { target, lanes: kernel.descriptor?.wave_size(target.arch()) as u8 },
            ))
        };
        Self {
            dialects: object.kernels().filter_map(dialect).collect(),
            target,
            section,
            symbols,
            labels,
        }
    }

    /// The section's lines in a range. Decoding starts afresh at each symbol, so that data before a
    /// function does not garble it. The high bits of VGPRs' numbers are those last set in the range.
    pub fn lines(&self, range: Range<u64>) -> impl Iterator<Item = Line<'a>> {
        let mut address = range.start.max(self.section.address);
        let mut msbs = VgprMsbs::NONE;
        std::iter::from_fn(move || {
            let rest =
                self.section.data.get(address.checked_sub(self.section.address)? as usize..)?;
            (address < range.end && !rest.is_empty()).then_some(())?;
            let nearest =
                self.dialects.range(..=address).next_back().or(self.dialects.first_key_value());
            let instruction =
                Instruction::decode(nearest.map_or(self.target.into(), |it| *it.1), rest).ok();
            if self.dialects.contains_key(&address) {
                msbs = VgprMsbs::NONE;
            }
            let instruction = instruction.map(|it| it.with_vgpr_msbs(msbs));
            msbs = instruction.and_then(|it| msbs.after(&it)).unwrap_or_default();
            let bytes = &rest[..instruction.map_or(rest.len().min(4), |i| i.size())];
            let line = Line { address, bytes, instruction };
            let end = address.saturating_add(bytes.len() as u64);
            address = self.symbols.range(address + 1..end).next().map_or(end, |(&start, _)| start);
            Some(line)
        })
    }
}

/// The high bits of VGPRs' numbers that a listing has, by the addresses from which on it has them.
#[derive(Default)]
pub struct ListedMsbs(BTreeMap<u64, VgprMsbs>);

impl ListedMsbs {
    /// Those of a range of an object.
    pub fn new(object: &CodeObject, range: Range<u64>) -> Self {
        if !object.target().features().has_vgpr_msbs() {
            return Self::default();
        }
        let listings = Vec::from_iter(Listing::all(object));
        let lines = listings.iter().flat_map(|it| it.lines(range.clone()));
        let mut last = None;
        let all = lines.filter_map(|it| Some((it.address, it.instruction?.vgpr_msbs())));
        Self(all.filter(|it| last.replace(it.1) != Some(it.1)).collect())
    }

    /// Gives them to the instruction at an address.
    pub fn apply(&self, address: u64, instruction: Instruction) -> Instruction {
        let last = self.0.range(..=address).next_back();
        last.map_or(instruction, |(_, &msbs)| instruction.with_vgpr_msbs(msbs))
    }
}

/// The addresses of a kernel's own instructions.
pub fn code_range(object: &CodeObject, kernel: &Kernel) -> Result<Range<u64>> {
    let (entry, code) =
        kernel.entry().zip(object.kernel_code(kernel)).context("a kernel has no code")?;
    Ok(entry..entry.saturating_add(code.len() as u64))
}

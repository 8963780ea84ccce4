//! `rocjitsu disasm`

mod graph;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::Write;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use rocjitsu_isa::{Dialect, Instruction, Target, TargetId};
use rocjitsu_object::elf::{STT_NOTYPE, STT_SECTION};
use rocjitsu_object::{CodeObject, Kernel, Section, Symbol};
use rocjitsu_report::{demangle, is_named, printable};
use rocjitsu_session::{Error, each_image, listing, target_name};

use crate::gpu::any_target;
use crate::input::with_file;

/// As wide as the column of instructions, which their addresses and words follow.
const PADDING: &str = "                                                          ";

#[derive(Args)]
pub struct DisasmArgs {
    /// A code object, bundle, object file, library or program
    file: PathBuf,
    /// Only the code that runs on this target or product
    #[arg(long, value_name = "NAME", value_parser = any_target)]
    gpu: Option<TargetId>,
    /// Only this kernel: its symbol, or its C++ name
    #[arg(long, value_name = "NAME")]
    kernel: Option<String>,
    /// Only the instructions' text, as `llvm-objdump -d -z` spells it
    #[arg(long)]
    plain: bool,
    /// The control-flow graph, for Graphviz
    #[arg(long, conflicts_with = "plain")]
    cfg: bool,
}

struct Line<'a> {
    address: u64,
    bytes: &'a [u8],
    instruction: Option<Instruction>,
}

impl Line<'_> {
    fn branch_target(&self) -> Option<u64> {
        self.instruction?.branch_target(self.address)
    }

    fn words(&self) -> impl Iterator<Item = u32> {
        self.bytes.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word))
    }

    /// The text, with `label` in place of a branch's distance, which is its last operand.
    fn text(&self, label: Option<&String>) -> String {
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
struct Listing<'a> {
    /// Where each kernel starts, with its wave size. Other code is read as its nearest kernel is.
    dialects: BTreeMap<u64, Dialect>,
    target: Target,
    section: Section<'a>,
    symbols: BTreeMap<u64, Vec<&'a [u8]>>,
    /// The symbols that assembly sources give to branch targets.
    labels: HashMap<u64, String>,
}

fn shown(name: &[u8]) -> String {
    printable(&String::from_utf8_lossy(name))
}

impl<'a> Listing<'a> {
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

    /// Decoding starts afresh at each symbol, so that data before a function does not garble it.
    fn lines(&self, range: Range<u64>) -> impl Iterator<Item = Line<'a>> {
        let mut address = range.start;
        std::iter::from_fn(move || {
            let rest =
                self.section.data.get(address.checked_sub(self.section.address)? as usize..)?;
            (address < range.end && !rest.is_empty()).then_some(())?;
            let nearest =
                self.dialects.range(..=address).next_back().or(self.dialects.first_key_value());
            let instruction =
                Instruction::decode(nearest.map_or(self.target.into(), |it| *it.1), rest).ok();
            let bytes = &rest[..instruction.map_or(rest.len().min(4), |i| i.size())];
            let line = Line { address, bytes, instruction };
            let end = address.saturating_add(bytes.len() as u64);
            address = self.symbols.range(address + 1..end).next().map_or(end, |(&start, _)| start);
            Some(line)
        })
    }

    fn print_plain(&self, range: Range<u64>, out: &mut impl Write) -> Result<()> {
        for line in self.lines(range) {
            let label = line.branch_target().and_then(|target| self.labels.get(&target));
            writeln!(out, "{}", line.text(label))?;
        }
        Ok(())
    }

    fn print(&self, range: Range<u64>, out: &mut impl Write) -> Result<()> {
        let lines: Vec<_> = self.lines(range).collect();
        let is_line =
            |target: &u64| lines.binary_search_by_key(target, |line| line.address).is_ok();
        let targets: BTreeSet<_> =
            lines.iter().filter_map(Line::branch_target).filter(is_line).collect();
        let unnamed = targets.into_iter().filter(|target| !self.symbols.contains_key(target));
        let invented: HashMap<_, _> =
            unnamed.zip(0..).map(|(at, n)| (at, format!(".L{n}"))).collect();
        for line in &lines {
            for &name in self.symbols.get(&line.address).into_iter().flatten() {
                let symbol = shown(name);
                let meaning = printable(&demangle(name));
                let gap = if self.labels.get(&line.address) == Some(&symbol) { "" } else { "\n" };
                let comment =
                    if meaning == symbol { String::new() } else { format!("  // {meaning}") };
                writeln!(out, "{gap}{symbol}:{comment}")?;
            }
            if let Some(label) = invented.get(&line.address) {
                writeln!(out, "{label}:")?;
            }
            let label = line.branch_target().and_then(|target| {
                let symbol = self.symbols.get(&target).map(|names| shown(names[0]));
                symbol.or_else(|| invented.get(&target).cloned())
            });
            let text = line.text(label.as_ref());
            // Padding by the formatter would take a call for each space.
            let padding = PADDING.get(text.chars().count()..).unwrap_or_default();
            write!(out, "  {text}{padding} // {:06x}:", line.address)?;
            line.words().try_for_each(|word| write!(out, " {word:08x}"))?;
            writeln!(out)?;
        }
        Ok(())
    }
}

fn code_range(object: &CodeObject, kernel: &Kernel) -> Result<Range<u64>> {
    let (entry, code) =
        kernel.entry().zip(object.kernel_code(kernel)).context("a kernel has no code")?;
    Ok(entry..entry.saturating_add(code.len() as u64))
}

fn print_object(
    object: &CodeObject,
    ranges: &[Range<u64>],
    is_plain: bool,
    out: &mut impl Write,
) -> Result<()> {
    for section in object.sections().filter(Section::is_text) {
        let whole = section.address..section.address.saturating_add(section.data.len() as u64);
        let listing = Listing::new(object, section);
        for range in
            ranges.iter().map(|range| range.start.max(whole.start)..range.end.min(whole.end))
        {
            if is_plain { listing.print_plain(range, out) } else { listing.print(range, out) }?;
        }
    }
    Ok(())
}

pub fn main(options: &DisasmArgs, out: &mut impl Write) -> Result<()> {
    let mut undecoded = BTreeSet::new();
    let mut kernels = BTreeSet::new();
    let mut printed = 0;
    with_file(&options.file, |bytes| {
        each_image(bytes, options.gpu, |image| -> Result<()> {
            let id = if image.id.is_empty() {
                Some(image.open()?.target_id())
            } else {
                image.target_id()
            };
            if !id.is_some_and(|id| Instruction::supported(id.target)) {
                undecoded.insert(target_name(&image));
                return Ok(());
            }
            let object = image.open()?;
            let everything = 0..u64::MAX;
            let ranges = match &options.kernel {
                None => vec![everything],
                Some(name) => {
                    let (chosen, others): (Vec<_>, _) =
                        object.kernels().partition(|k| is_named(k, name));
                    kernels.extend(others.iter().map(|kernel| demangle(kernel.name)));
                    chosen
                        .iter()
                        .map(|kernel| code_range(&object, kernel))
                        .collect::<Result<_>>()?
                }
            };
            if !options.plain && !ranges.is_empty() {
                let gap = if printed == 0 { "" } else { "\n" };
                writeln!(out, "{gap}// {}, bundle {}", object.target_id(), image.bundle)?;
            }
            printed += ranges.len();
            match (options.cfg, ranges.is_empty()) {
                (_, true) => Ok(()),
                (true, _) => graph::print(&object, &ranges, out),
                _ => print_object(&object, &ranges, options.plain, out),
            }
        })?;
        ensure!(
            undecoded.is_empty(),
            "cannot disassemble {}; choose with --gpu",
            listing(undecoded)
        );
        match &options.kernel {
            Some(name) if printed == 0 => {
                Err(Error::NoSuchKernel { name: name.clone(), known: kernels }.into())
            }
            _ => Ok(()),
        }
    })
}

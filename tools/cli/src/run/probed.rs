//! The report on what probes have left in their buffers.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};

use anyhow::Result;
use rocjitsu_instrument::{Payload, Tool};
use rocjitsu_object::CodeObject;
use rocjitsu_object::elf::STT_FUNC;
use rocjitsu_patch::Program;
use rocjitsu_report::run::ProbeResults;
use rocjitsu_report::{demangle, printable};
use serde::Serialize;
use zerocopy::FromBytes;

const FORMAT_VERSION: u32 = 1;

#[derive(Serialize)]
pub struct ProbeReport<'a> {
    version: u32,
    tool: &'a str,
    objects: Vec<ObjectReport<'a>>,
}

#[derive(Serialize)]
struct ObjectReport<'a> {
    target: String,
    /// Those whose count is not 0.
    sites: Vec<SiteCount>,
    #[serde(flatten)]
    trace: Option<MemoryTrace<'a>>,
}

#[derive(Serialize)]
struct SiteCount {
    number: usize,
    address: u64,
    function: String,
    instruction: String,
    /// The instructions of the block that starts here.
    #[serde(skip_serializing_if = "Option::is_none")]
    block_instructions: Option<u32>,
    count: u64,
}

#[derive(Serialize)]
struct MemoryTrace<'a> {
    dropped: u64,
    records: Vec<AccessRecord<'a>>,
}

/// One wave's access.
#[derive(Serialize)]
struct AccessRecord<'a> {
    site: usize,
    space: &'static str,
    direction: &'static str,
    bytes: u8,
    lanes: u64,
    addresses: &'a [u64],
    /// Each address is two offsets.
    is_pair: bool,
}

impl<'a> MemoryTrace<'a> {
    /// Reads the layout that `memory_trace` in `tools.c` writes.
    fn read(words: &'a [u64]) -> Option<Self> {
        let (&[_, dropped], mut rest) = words.split_first_chunk()?;
        let next = || {
            let (&[head, lanes], tail) = rest.split_first_chunk().filter(|it| it.0[1] != 0)?;
            let [.., bytes, space, direction, flags] = head.to_le_bytes();
            let addresses = tail.get(..lanes.count_ones() as usize)?;
            rest = &tail[addresses.len()..];
            Some(AccessRecord {
                site: head as u32 as usize,
                space: ["none", "global", "flat", "scratch", "buffer", "lds"]
                    .get(usize::from(space))?,
                direction: ["none", "load", "store", "atomic"].get(usize::from(direction))?,
                bytes,
                lanes,
                addresses,
                is_pair: flags & 1 != 0,
            })
        };
        Some(Self { dropped, records: std::iter::from_fn(next).collect() })
    }

    /// The lowest and the highest address of each site.
    fn spans(&self) -> HashMap<usize, (u64, u64)> {
        let mut spans = HashMap::new();
        for record in &self.records {
            let halves = |&both: &u64| {
                if record.is_pair { [both & 0xffff_ffff, both >> 32] } else { [both; 2] }
            };
            let (low, high) = spans.entry(record.site).or_insert((u64::MAX, 0));
            record
                .addresses
                .iter()
                .flat_map(halves)
                .for_each(|it| (*low, *high) = (it.min(*low), it.max(*high)));
        }
        spans
    }
}

impl<'a> ObjectReport<'a> {
    fn read(probed: &'a ProbeResults, is_trace: bool) -> Result<Self> {
        let words = <[u64]>::ref_from_bytes(&probed.buffer).unwrap_or_default();
        let trace = is_trace.then(|| MemoryTrace::read(words)).flatten();
        let mut counts = if is_trace { vec![0; probed.sites.len()] } else { words.to_vec() };
        for record in trace.iter().flat_map(|trace| &trace.records) {
            counts.get_mut(record.site).into_iter().for_each(|count| *count += 1);
        }
        let object = CodeObject::parse(&probed.object)?;
        let mut storage = Box::new_uninit_slice(Program::storage_bytes(&object)?);
        let program = Program::new(&object, &mut &mut storage[..])?;
        let blocks: Vec<_> = program.blocks().collect();
        let functions = object.symbols().filter(|symbol| symbol.kind == STT_FUNC);
        let names: BTreeMap<_, _> = functions.map(|it| (it.address, it.name)).collect();
        let mut sites = Vec::new();
        for (number, (&address, count)) in
            probed.sites.iter().zip(counts).enumerate().filter(|it| it.1.1 != 0)
        {
            let block = blocks.binary_search_by_key(&address, |block| block.address).ok();
            sites.push(SiteCount {
                number,
                address,
                function: names
                    .range(..=address)
                    .next_back()
                    .map_or(String::new(), |it| demangle(it.1)),
                instruction: program.instruction(address)?.to_string(),
                block_instructions: block.map(|index| blocks[index].instructions),
                count,
            });
        }
        sites.sort_by_key(|site| site.address);
        Ok(Self { target: object.target_id().to_string(), sites, trace })
    }
}

impl<'a> ProbeReport<'a> {
    pub fn read(payload: &'a Payload, probed: &'a [ProbeResults]) -> Result<Self> {
        let tool = match payload {
            Payload::Nop => "nop",
            Payload::Assembly(_) => "asm",
            Payload::Deletion => "delete",
            Payload::Probe { symbol, .. } => symbol,
            Payload::Tool(tool) => tool.name(),
        };
        let objects = probed
            .iter()
            .map(|it| ObjectReport::read(it, matches!(payload, Payload::Tool(Tool::MemoryTrace))));
        Ok(Self { version: FORMAT_VERSION, tool, objects: objects.collect::<Result<_>>()? })
    }

    pub fn print(&self, has_sites: bool, out: &mut impl Write) -> io::Result<()> {
        let tool = printable(self.tool);
        let ran = self.objects.iter().map(|it| it.sites.len()).sum::<usize>();
        writeln!(
            out,
            "rocjitsu: {tool}: {ran} sites counted, in {} patched code objects",
            self.objects.len()
        )?;
        for object in self.objects.iter().filter(|_| has_sites) {
            let spans = object.trace.as_ref().map(MemoryTrace::spans).unwrap_or_default();
            for sites in object.sites.chunk_by(|a, b| a.function == b.function) {
                writeln!(out, "{}", printable(&sites[0].function))?;
                for SiteCount { number, count, address, instruction, .. } in sites {
                    let span = spans
                        .get(number)
                        .map_or(String::new(), |(low, high)| format!("  // {low:#x} to {high:#x}"));
                    writeln!(out, "{count:>12}  {address:#08x}  {instruction}{span}")?;
                }
            }
        }
        match self.objects.iter().filter_map(|it| Some(it.trace.as_ref()?.dropped)).sum() {
            0u64 => Ok(()),
            dropped => writeln!(
                out,
                "rocjitsu: {tool} dropped {dropped} records, which the counts lack; raise --tool-buffer"
            ),
        }
    }
}

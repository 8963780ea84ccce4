//! The regions of the running kernel: finding them in the store, and making more.

use core::ops::Range;

use rocjitsu_jit::{Compiler, Entry, Guess, Region, Start};
use rocjitsu_semantics::BackendKind;
use rocjitsu_slots::{Slots, Storage};

use super::graph::{Graph, MAX_EXTENT, Source};
use super::launch::{self, FirstBases};
use super::notes::{Note, Profile};
use super::store::{Key, Pin, Store};
use super::tallies::{Formula, MAX_TALLIES};
use super::translate::{Tables, Translator};
use crate::engine::decode::CodeCache;
use crate::memory::MemoryView;
use crate::queues::Dispatch;

const MAX_REGIONS: usize = 256;
/// No smaller window is tried for code that is too much for the compiler's tables.
const MIN_EXTENT: u64 = 512;

/// Some code that a region was made from.
struct Origin {
    start: u64,
    bytes: u32,
    hash: u64,
}

/// What a region keeps about itself.
pub struct Summary {
    /// The addresses of the compiled instructions lie in this.
    pub extent: Range<u64>,
    /// The offsets and the numbers of its origins, and of its notes with their addresses.
    origins: [u32; 2],
    notes: [u32; 2],
    coverage: u32,
    /// If it is counted: the same for its formulas, and its tallies.
    formulas: [u32; 2],
    tallies: Range<u32>,
    /// The exit that launched waves resume from, and their bases.
    launch: Option<(u32, FirstBases)>,
    reads_wave_id: bool,
}

impl Summary {
    #[inline(always)]
    pub fn of<'r>(region: Region) -> &'r Self {
        // SAFETY: `Workshop::build` made the region.
        unsafe { region.value(region.summary()) }
    }

    pub fn instructions(&self) -> u32 {
        self.notes[1]
    }
}

/// The way into a region for a workgroup that has just been launched.
#[derive(Clone, Copy)]
pub struct Launch {
    pub region: Region,
    pub start: Start,
    pub bases: &'static FirstBases,
    pub reads_wave_id: bool,
}

/// The regions that a worker has pinned. They are all of one key.
pub struct Regions<'w> {
    pub store: &'w Store<'w>,
    /// The newest is last. One that has been replaced stays for the waves that are still in it.
    pins: Slots<'w, Pin>,
    spare: Slots<'w, Pin>,
    key: Key,
    /// The store's newest region when it was last looked at, and when the CPU last heard of new code.
    newest: u64,
    serialised: u64,
    pub launch: Option<Launch>,
}

impl<'w> Regions<'w> {
    pub fn carve(storage: &mut Storage<'w>, store: &'w Store<'w>) -> Option<Self> {
        let [pins, spare] =
            [Slots::carve(storage, MAX_REGIONS)?, Slots::carve(storage, MAX_REGIONS)?];
        Some(Self {
            store,
            pins,
            spare,
            key: Key::default(),
            newest: 0,
            serialised: 0,
            launch: None,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.pins.is_empty()
    }

    /// Whether the store has had a region added since it was last looked at.
    #[inline(always)]
    pub fn is_behind(&self) -> bool {
        self.newest != self.store.newest()
    }

    /// Releases them all. No wave may be in one.
    pub fn release(&mut self) {
        self.store.exchange(&self.pins, None, |_| false);
        self.pins.truncate(0);
        self.launch = None;
    }

    /// Takes those of a key in their place. They are compared with memory, unless they were in the
    /// store last time and `is_checked`. No wave may be in one.
    pub fn load(&mut self, key: Key, is_checked: bool, memory: &mut MemoryView) {
        let checked = if is_checked && key == self.key { self.newest } else { 0 };
        self.key = key;
        self.newest = self.store.newest();
        let found = &mut self.spare;
        found.truncate(0);
        self.store.exchange(&self.pins, Some(&key), |pin| {
            found.len() < MAX_REGIONS - 1 && found.push(pin).is_some()
        });
        self.pins.truncate(0);
        self.launch = None;
        for index in (0..self.spare.len()).rev() {
            let Some(&pin) = self.spare.get(index) else { continue };
            let [offset, count] = Summary::of(pin.region).origins;
            // SAFETY: `Workshop::build` kept them there.
            let origins = unsafe { pin.region.values::<Origin>(offset, count) };
            let is_current = pin.number <= checked
                || origins.iter().all(|it| memory.code_hash(it.start, it.bytes) == it.hash);
            // Workers that compile at the same time may choose the same tallies.
            let own = &Summary::of(pin.region).tallies;
            if is_current && (own.is_empty() || own.start >= self.tallies()) {
                self.adopt(pin);
            } else {
                self.store.retire(&pin);
                self.store.exchange(&[pin], None, |_| false);
            }
        }
    }

    /// The end of the tallies that they use.
    pub fn tallies(&self) -> u32 {
        self.pins.iter().map(|pin| Summary::of(pin.region).tallies.end).max().unwrap_or(0)
    }

    /// The formulas of each.
    pub fn formulas(&self) -> impl Iterator<Item = &'static [Formula]> {
        self.pins.iter().map(|pin| {
            let [offset, count] = Summary::of(pin.region).formulas;
            // SAFETY: `Workshop::build` kept them there.
            unsafe { pin.region.values(offset, count) }
        })
    }

    fn adopt(&mut self, pin: Pin) {
        if pin.number > self.serialised && self.store.rounds() != 0 {
            self.serialised = self.store.newest();
            forget_fetched_code();
        }
        self.pins.push(pin);
        let Summary { launch, extent, reads_wave_id, .. } = Summary::of(pin.region);
        if extent.contains(&self.key.entry) {
            let exits = pin.region.exits();
            self.launch = launch.as_ref().and_then(|(exit, bases)| {
                Some(Launch {
                    region: pin.region,
                    start: exits.get(*exit as usize)?.resume?,
                    bases,
                    reads_wave_id: *reads_wave_id,
                })
            });
        }
    }

    /// The newest region around an address, and its entries from there on.
    #[inline]
    pub fn around(&self, pc: u64) -> Option<(Region, &'static [Entry])> {
        let region = self
            .pins
            .iter()
            .rev()
            .map(|pin| pin.region)
            .find(|&it| Summary::of(it).extent.contains(&pc))?;
        let entries = region.entries();
        Some((region, entries.get(entries.partition_point(|it| it.pc < pc)..).unwrap_or_default()))
    }
}

/// A CPU may still hold instructions that it fetched from memory which has since been used again.
fn forget_fetched_code() {
    #[cfg(target_arch = "x86_64")]
    core::arch::x86_64::__cpuid(0);
}

/// A window of so many bytes, of which some are behind an address.
fn window_of(pc: u64, bytes: u64, behind: u64) -> Range<u64> {
    let start = pc.saturating_sub(behind & !3);
    start..start.saturating_add(bytes & !3)
}

/// What to compile.
pub struct Order<'o, 'w> {
    /// It is the code around this instruction.
    pub pc: u64,
    pub dispatch: &'o Dispatch,
    pub code: &'o CodeCache<'w>,
    pub profiles: &'o [Profile],
    pub culprits: &'o [(u64, Guess)],
    pub is_eager: bool,
    pub is_counted: bool,
}

/// The tables to make regions with.
pub struct Workshop<'w> {
    compiler: Compiler<'w>,
    graph: Graph<'w>,
    tables: Tables<'w>,
}

impl<'w> Workshop<'w> {
    pub fn carve(storage: &mut Storage<'w>, backend: BackendKind) -> Option<Self> {
        Some(Self {
            compiler: Compiler::carve(storage, backend)?,
            graph: Graph::carve(storage)?,
            tables: Tables::carve(storage)?,
        })
    }

    /// Adds a region, unless there is no room for one. Tells whether it did.
    pub fn compile(&mut self, order: &Order, source: &mut Source, regions: &mut Regions) -> bool {
        let store = regions.store;
        // If the widest window holds too much, a region that is made again keeps its extent.
        let old = regions.around(order.pc).map(|it| Summary::of(it.0).extent.clone());
        let mut old = old.filter(|it| it.end - it.start >= MIN_EXTENT);
        let mut window = window_of(order.pc, MAX_EXTENT, MAX_EXTENT / 2);
        while window.end - window.start >= MIN_EXTENT && regions.pins.spare() != 0 {
            self.survey(order, window, source, regions);
            let first_tally = order.is_counted.then(|| regions.tallies());
            let has_room =
                first_tally.unwrap_or(0) + u32::from(self.graph.order.count()) <= MAX_TALLIES;
            let summary =
                (has_room && !self.graph.is_full).then(|| self.build(order, source, first_tally));
            let image = summary.and_then(|summary| self.compiler.finish(summary));
            if let Some(image) = image.filter(|image| image.bytes() <= store.most_bytes()) {
                let Some(pin) = store.add(regions.key, order.dispatch.kernel_object, &image) else {
                    return false;
                };
                let replaced = regions
                    .pins
                    .iter()
                    .filter(|old| self.graph.covers(&Summary::of(old.region).extent));
                replaced.for_each(|old| store.retire(old));
                regions.adopt(pin);
                return true;
            }
            window = old.take().unwrap_or_else(|| {
                let Graph { sites, window, .. } = &self.graph;
                let farthest = sites.iter().skip(1).map(|site| site.pc.abs_diff(order.pc)).max();
                let bytes = farthest.unwrap_or(0).min((window.end - window.start) / 2);
                // Code leads onward, so what is behind a new region is mostly cold or compiled.
                window_of(order.pc, bytes, bytes / 8)
            });
        }
        false
    }

    /// Makes the graph of the code in a window.
    fn survey(
        &mut self,
        order: &Order,
        window: Range<u64>,
        source: &mut Source,
        regions: &Regions,
    ) {
        let graph = &mut self.graph;
        graph.begin(window);
        let mut start =
            Note { mode: source.setting.mode, holds: order.code.holds, ..Note::default() };
        start.profile.seen = start.profile.seen.with_is_reached(true).with_is_start(true);
        graph.note(order.pc, &start, source);
        graph.add_blocks(order.code, order.profiles, order.pc, source);
        for pin in regions.pins.iter().rev() {
            let Summary { extent, notes: [offset, count], .. } = Summary::of(pin.region);
            if extent.start < graph.window.end && graph.window.start < extent.end {
                // SAFETY: `build` kept them there.
                let notes = unsafe { pin.region.values::<(u64, Note)>(*offset, *count) };
                notes.iter().for_each(|(pc, note)| _ = graph.note(*pc, note, source));
            }
        }
        // Waves come from the regions that stay beside it, whatever their facts.
        for pin in regions.pins.iter() {
            let extent = &Summary::of(pin.region).extent;
            if !graph.covers(extent) {
                let outward = pin.region.exits().iter().filter(|it| !extent.contains(&it.pc));
                outward.for_each(|exit| graph.avoid(exit.pc, Guess::Facts));
            }
        }
        // Waves that took a way which was not compiled could not be expected to fit the facts after it.
        let known = regions.around(order.pc).map_or(0, |it| Summary::of(it.0).coverage);
        let has_excuse =
            graph.coverage() > known || order.culprits.iter().any(|it| it.1 != Guess::Facts);
        for &(pc, guess) in order.culprits.iter().filter(|it| it.1 != Guess::Facts || !has_excuse) {
            graph.avoid(pc, guess);
        }
        if !graph.is_full {
            graph.close(order.is_eager, source);
            graph.find_live(source.is_debugged);
            if !order.is_counted {
                graph.predicate();
            }
            graph.arrange(graph.find(order.dispatch.entry));
        }
    }

    /// Translates the graph, and gives the offset of its summary.
    fn build(&mut self, order: &Order, source: &mut Source, first_tally: Option<u32>) -> u32 {
        let graph = &self.graph;
        let builder = self.compiler.begin(source.setting.lanes);
        let first = graph.find(order.dispatch.entry);
        let site = &graph.sites[first];
        let is_launched = site.is_compiled() && site.note.mode == order.dispatch.mode();
        let launch = is_launched.then(|| launch::facts(order.dispatch, builder)).flatten();
        let mut translator = Translator::new(builder, graph, source, &mut self.tables);
        translator.first_tally = first_tally;
        let launch =
            launch.map(|(facts, bases)| (translator.launch(first, facts, order.dispatch), bases));
        translator.translate();

        let origins = graph.extents().map(|extent| {
            let bytes = (extent.end - extent.start) as u32;
            Origin {
                start: extent.start,
                bytes,
                hash: source.memory.code_hash(extent.start, bytes),
            }
        });
        let origins = [builder.keep(origins), graph.extents().count() as u32];
        let compiled = || graph.sites.iter().filter(|site| site.is_compiled());
        let notes =
            [builder.keep(compiled().map(|site| (site.pc, site.note))), compiled().count() as u32];
        let formulas =
            [builder.keep(self.tables.formulas()), self.tables.formulas().count() as u32];
        let tallies =
            first_tally.map_or(0..0, |first| first..first + u32::from(graph.order.count()));
        let start = compiled().map(|site| site.pc).min().unwrap_or(0);
        let end = compiled().map(|site| site.pc + u64::from(site.size)).max().unwrap_or(0);
        builder.keep([Summary {
            extent: start..end,
            origins,
            notes,
            coverage: graph.coverage(),
            formulas,
            tallies,
            launch,
            reads_wave_id: graph.live[first].has_word(Dispatch::WAVE_ID),
        }])
    }
}

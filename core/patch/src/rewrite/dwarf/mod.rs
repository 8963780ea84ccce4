//! DWARF's addresses of code, moved with it: line tables, and the ranges of functions and variables.
//!
//! What has fields of a fixed size changes in place. Line programs and DWARF 5's lists are written anew.
//! DWARF that is compressed or malformed stays as it is, and so describes addresses that have no code.

mod lines;
mod lists;
mod reader;
mod units;

use rocjitsu_object::Section;

use self::reader::Reader;
use super::FileLayout;
use crate::Patcher;
use crate::storage::put;

const SHF_COMPRESSED: u64 = 0x800;
/// The sections that grow, by their numbers here.
const GROWING: [&[u8]; 3] = [b".debug_line", b".debug_rnglists", b".debug_loclists"];
const LINES: usize = 0;
/// How often each byte may be read. Compilers share few lists, and no line programs.
const MAX_READS: u64 = 16;

struct Dwarf<'w, 'a, 's> {
    patcher: &'w Patcher<'a, 's>,
    layout: &'w FileLayout,
    /// The whole file, or nothing while sizes are measured.
    output: &'w mut [u8],
    /// Where each growing section starts in it, and its bytes so far.
    starts: [u64; 3],
    sizes: [u64; 3],
    /// The offset of the next line program in the input, and both offsets of the one before.
    next_program: usize,
    last_program: Option<[u64; 2]>,
    /// The bytes that may still be read.
    budget: u64,
}

impl<'a> Dwarf<'_, 'a, '_> {
    fn section(&self, name: &[u8]) -> Reader<'a> {
        let section = self.patcher.program.object.find_section(name);
        section.map_or_else(Reader::default, |it| Reader::new(it.data, it.header.sh_offset.get()))
    }

    fn spend(&mut self, bytes: usize) -> Option<()> {
        self.budget = self.budget.checked_sub(bytes as u64)?;
        Some(())
    }

    fn start(&self, address: u64) -> u64 {
        self.patcher.moved(self.layout, address)
    }

    /// The new ends of a range. One that is not of code stays.
    fn range(&self, start: u64, end: u64) -> [u64; 2] {
        match self.start(start) {
            new if new == start => [start, end],
            new if end <= start => [new; 2],
            new => [new, self.patcher.moved_end(self.layout, end).max(new)],
        }
    }

    /// Stores the low bytes of a number in the file.
    fn set(&mut self, offset: u64, size: usize, value: u64) -> Option<()> {
        put(self.output, offset, value.to_le_bytes().get(..size)?);
        (value.unbounded_shr(8 * size as u32) == 0).then_some(())
    }

    fn push(&mut self, section: usize, bytes: &[u8]) {
        put(self.output, self.starts[section % 3] + self.sizes[section % 3], bytes);
        self.sizes[section % 3] += bytes.len() as u64;
    }

    fn push_uleb(&mut self, section: usize, mut value: u64) {
        while value >= 0x80 {
            self.push(section, &[value as u8 | 0x80]);
            value >>= 7;
        }
        self.push(section, &[value as u8]);
    }

    /// Gives the unit that starts at an offset of a growing section its length, up to that one's end.
    fn close(&mut self, section: usize, unit: u64) -> Option<()> {
        self.set(self.starts[section % 3] + unit, 4, self.sizes[section % 3] - unit - 4)
    }

    fn rewrite(&mut self) -> Option<()> {
        let mut units = self.section(b".debug_info");
        while !units.is_empty() {
            self.unit(units.unit()?)?;
        }
        self.programs_before(self.section(GROWING[LINES]).len())?;
        let mut tables = self.section(b".debug_addr");
        while !tables.is_empty() {
            let mut table = tables.unit()?;
            table.take(4)?;
            while !table.is_empty() {
                self.set(table.place(), 8, self.start(table.number(8)?))?;
            }
        }
        let mut tables = self.section(b".debug_aranges");
        while !tables.is_empty() {
            let mut table = tables.unit()?;
            table.take(12)?;
            while !table.is_empty() {
                let place = table.place();
                let start = table.number(8)?;
                let [start, end] = self.range(start, start.wrapping_add(table.number(8)?));
                self.set(place, 8, start)?;
                self.set(place + 8, 8, end.wrapping_sub(start))?;
            }
        }
        Some(())
    }
}

impl<'a> Patcher<'a, '_> {
    fn rewrite_dwarf(
        &self,
        layout: &FileLayout,
        starts: [u64; 3],
        output: &mut [u8],
    ) -> Option<[u64; 3]> {
        let sections = self.program.object.sections().filter(|it| it.name.starts_with(b".debug_"));
        let mut budget = 1 << 20;
        for section in sections {
            (section.header.sh_flags.get() & SHF_COMPRESSED == 0 && !section.header.is_allocated())
                .then_some(())?;
            budget = (MAX_READS * section.data.len() as u64).saturating_add(budget);
        }
        let mut dwarf = Dwarf {
            patcher: self,
            layout,
            output,
            starts,
            sizes: [0; 3],
            next_program: 0,
            last_program: None,
            budget,
        };
        dwarf.rewrite().map(|()| dwarf.sizes)
    }

    /// The sections that are written anew with their sizes, unless the DWARF stays as it is.
    pub(super) fn measure_dwarf(
        &self,
        layout: &FileLayout,
    ) -> Option<[(Option<Section<'a>>, u64); 3]> {
        self.program.object.find_section(GROWING[LINES])?;
        let sizes = self.rewrite_dwarf(layout, [0; 3], &mut [])?;
        Some([0, 1, 2].map(|it| (self.program.object.find_section(GROWING[it]), sizes[it])))
    }

    pub(super) fn write_dwarf(&self, layout: &FileLayout, output: &mut [u8]) {
        let starts = GROWING.map(|name| layout.place_of(&self.program.object.find_section(name)?));
        if starts[LINES].is_some() {
            // Nothing is written to a section that the input lacks.
            self.rewrite_dwarf(layout, starts.map(|it| it.unwrap_or(0)), output);
        }
    }
}

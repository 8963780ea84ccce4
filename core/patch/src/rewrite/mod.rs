//! Making the output: measuring the sites, placing the code, and writing the ELF file around it.

mod dwarf;
mod edits;
mod elf;
mod kernels;
mod note;
mod place;
mod stack;
mod symbols;
mod text;

pub use edits::Edit;
use edits::Live;
pub use elf::FileLayout;
pub use kernels::Growth;

use rocjitsu_isa::RegisterSet;
use rocjitsu_slots::{Storage, Table};

use crate::analysis::{Census, flag};
use crate::code::{Needs, Room, Temporaries};
use crate::storage::carve;
use crate::{Cause, Patcher, Result};

/// Where a line goes in the new code.
#[derive(Clone, Copy, Default)]
struct Placement {
    /// Where waves and calls come in, before what only a kernel's start runs.
    start: u32,
    /// Where branches land.
    label: u32,
    /// The instruction itself.
    own: u32,
    /// The end of what follows it.
    end: u32,
}

/// Branches that pass far ones on, with a branch around them. It stands before a line.
#[derive(Clone, Copy, Default)]
struct Island {
    line: u32,
    /// Its place without the islands, and then with them.
    offset: u32,
    slots: u32,
    used: u32,
    /// 1 if it has to get round gfx101x's bugs.
    is_guarded: u32,
}

#[derive(Clone, Copy, Default)]
struct Group {
    needs: Needs,
    room: Room,
    /// It has sites that are more than nops.
    is_disturbed: u64,
    /// Its wait states are found anew.
    is_edited: bool,
    /// Registers that sites treat as live, since the input's code does not show who reads them.
    pinned: RegisterSet,
    /// What its expansions may use freely.
    spare: Temporaries,
    /// Of the kernel that is this function, which need not be the group's.
    stack: stack::Stack,
}

/// The tables that writing works in.
pub struct Plan<'s> {
    placements: Table<'s, Placement>,
    islands: Table<'s, Island>,
    groups: Table<'s, Group>,
    /// One for each line, or none if no line is edited.
    pub(crate) edits: Table<'s, Edit>,
    /// What is live at the expansions that borrow registers.
    borrowings: Table<'s, Live>,
}

impl<'s> Plan<'s> {
    pub(crate) fn bytes(census: &Census, has_rules: bool) -> usize {
        Table::<Placement>::bytes(census.lines)
            + Table::<Island>::bytes(place::max_islands(census))
            + Table::<Group>::bytes(census.functions)
            + Table::<Edit>::bytes(census.lines)
            + Table::<Live>::bytes(census.lines * usize::from(has_rules))
    }

    pub(crate) fn carve(
        storage: &mut Storage<'s>,
        census: &Census,
        has_rules: bool,
    ) -> Result<Self> {
        Ok(Self {
            placements: carve(storage, census.lines)?,
            islands: carve(storage, place::max_islands(census))?,
            groups: carve(storage, census.functions)?,
            edits: carve(storage, census.lines)?,
            borrowings: carve(storage, census.lines * usize::from(has_rules))?,
        })
    }
}

impl Patcher<'_, '_> {
    /// Plans the output, finds every fault that it would have, and gives its size.
    pub fn measure(&mut self) -> Result<usize> {
        if self.layout.is_none() {
            self.find_room()?;
            self.measure_sites()?;
            self.measure_edits()?;
            self.check_stacks()?;
            let code_size = self.place_code()?;
            self.layout = Some(FileLayout::of(self, code_size)?);
        }
        Ok(self.layout.as_ref().map_or(0, |layout| layout.file_size as usize))
    }

    /// Writes the patched object, and gives its size. After an error, `output` is as it was.
    pub fn write(&mut self, output: &mut [u8]) -> Result<usize> {
        let size = self.measure()?;
        let output = output.get_mut(..size).ok_or(Cause::BufferTooSmall(size))?;
        if let Some(layout) = self.layout.clone() {
            self.write_file(&layout, output)?;
            self.write_text(
                &layout,
                output.get_mut(layout.offset_of(layout.text) as usize..).unwrap_or_default(),
            )?;
        }
        Ok(size)
    }

    /// The address in the output of the input's instruction at `address`.
    pub fn new_address(&mut self, address: u64) -> Result<u64> {
        let line = self.program.reachable_line(address)?;
        self.measure()?;
        Ok(self.layout.as_ref().map_or(0, |layout| layout.text)
            + u64::from(self.plan.placements[line].own))
    }

    /// Where a range of the input that ends at an address ends in the output.
    fn moved_end(&self, layout: &FileLayout, address: u64) -> u64 {
        match self.program.offset_of(address.wrapping_sub(1) & !3) {
            Some(offset) => {
                layout.text + u64::from(self.plan.placements[self.program.line_around(offset)].end)
            }
            None => address,
        }
    }

    /// Where a pointer to an address of the input must point in the output. Only code moves.
    fn moved(&self, layout: &FileLayout, address: u64) -> u64 {
        let Some(offset) = address
            .checked_sub(self.program.text.address)
            .filter(|&it| it < self.program.text.data.len() as u64)
        else {
            return address;
        };
        let index = self.program.line_around(offset as u32);
        let line = self.program.lines[index];
        let placement = self.plan.placements[index];
        let within = offset - u64::from(line.offset);
        let is_start = line.has(flag::ENTRY | flag::PROLOGUE);
        // A line that is gone has no inside.
        let within = within.min((placement.end - placement.own).into());
        layout.text
            + within
            + u64::from(if offset != line.offset.into() {
                placement.own
            } else if is_start {
                placement.start
            } else {
                placement.label
            })
    }
}

//! Where each line goes.
//!
//! A branch reaches 128 KiB. One that must go further hops from island to island, which takes no
//! register and leaves the output as easy to analyse as the input.

use core::ops::Range;

use super::text::Writer;
use super::{Island, Placement};
use crate::analysis::{Census, MAX_BYTES, flag};
use crate::code::BUGGY_BRANCH_OFFSET;
use crate::{Cause, Patcher, Place, Result};

const ISLAND_SPACING: u32 = 40 << 10;
/// A shorter branch needs no island, with room for those that it passes.
const FAR: u32 = 80 << 10;
pub const KERNEL_ALIGNMENT: u32 = 256;

pub fn max_islands(census: &Census) -> usize {
    census.lines.min((MAX_BYTES / u64::from(ISLAND_SPACING)) as usize + 1)
}

/// A guarded island starts with a wait, since its branch may come between accesses to LDS and to
/// memory. Its slots have a margin on either side, so that no hop has the offset that fails.
impl Island {
    fn margin(&self) -> u32 {
        self.is_guarded * 4 * (BUGGY_BRANCH_OFFSET + 1)
    }

    pub fn branch_around(&self) -> u32 {
        self.offset + 4 * self.is_guarded
    }

    pub fn slot(&self, number: u32) -> u32 {
        self.branch_around() + 4 + self.margin() + 4 * number
    }

    pub fn bytes(&self) -> u32 {
        if self.slots == 0 { 0 } else { self.slot(self.slots) + self.margin() - self.offset }
    }
}

impl Patcher<'_, '_> {
    /// Fills in the placements, and gives the size of the code.
    pub(super) fn place_code(&mut self) -> Result<u64> {
        self.plan.islands.truncate(0);
        self.program.lines.iter_mut().for_each(|it| it.flags &= !flag::PADDED);
        self.place_lines(true)?;
        for index in 0..self.program.line_count() {
            let line = self.program.lines[index];
            let distance = || {
                self.plan.placements[index].own.abs_diff(self.plan.placements[line.target].label)
            };
            let is_far = line.is_kept_branch() && !line.has(flag::LONG) && distance() > FAR;
            self.program.lines[index].flags =
                line.flags & !flag::FAR | (flag::FAR * u32::from(is_far));
            for island in if is_far { self.islands_between(index, line.target) } else { 0..0 } {
                self.plan.islands[island].slots += 1;
            }
        }
        let mut size = self.place_lines(false)?;
        while self.target.features().branch_bugs && self.pad_branches() {
            size = self.place_lines(false)?;
        }
        self.write_branches(&mut [])?;
        Ok(size)
    }

    /// Puts a nop behind each branch with the offset that fails, and tells whether there was one.
    /// That lengthens the branches that pass it, so they come later.
    fn pad_branches(&mut self) -> bool {
        const BUGGY_BYTES: u32 = 4 * BUGGY_BRANCH_OFFSET;
        let mut padded = heapless::Deque::<u32, { BUGGY_BRANCH_OFFSET as usize + 1 }>::new();
        for index in (0..self.program.line_count()).rev() {
            let line = self.program.lines[index];
            if !line.is_kept_branch() || line.has(flag::PADDED) {
                continue;
            }
            let next = self.plan.placements[index].own + 4;
            let distance = self.plan.placements[line.target].label.checked_sub(next);
            let added = || 4 * padded.iter().filter(|&&it| it < line.target).count() as u32;
            if distance.is_some_and(|it| it <= BUGGY_BYTES && it + added() == BUGGY_BYTES) {
                self.program.lines[index].flags |= flag::PADDED;
                if padded.is_full() {
                    padded.pop_front();
                }
                _ = padded.push_back(index);
            }
        }
        !padded.is_empty()
    }

    /// The islands that a branch passes, in the order of their addresses.
    pub(super) fn islands_between(&self, from: u32, to: u32) -> Range<u32> {
        let before =
            |line: u32| self.plan.islands.partition_point(|island| island.line <= line) as u32;
        before(from.min(to))..before(from.max(to))
    }

    fn place_lines(&mut self, finds_islands: bool) -> Result<u64> {
        self.plan.placements.truncate(0);
        let mut offset = 0u64;
        let mut next_island = 0;
        for function in 1..self.program.functions.count() {
            let is_kernel = self.program.functions[function].is_kernel != 0;
            for index in self.program.lines_of(function) {
                let line = self.program.lines[index];
                let last = self.plan.islands.last().map_or(0, |it| u64::from(it.offset));
                let is_free = !line.has(flag::GLUED | flag::PROLOGUE | flag::ENTRY)
                    && line.has(flag::REACHABLE);
                if finds_islands && is_free && offset >= last + u64::from(ISLAND_SPACING) {
                    self.plan.islands.push(Island {
                        line: index,
                        offset: offset as u32,
                        is_guarded: self.target.features().branch_bugs.into(),
                        ..Island::default()
                    });
                } else if let Some(&island) =
                    self.plan.islands.get(next_island as usize).filter(|it| it.line == index)
                {
                    self.plan.islands[next_island].offset = offset as u32;
                    offset += u64::from(island.bytes());
                    next_island += 1;
                }
                if is_kernel && index == self.program.functions[function].first_line {
                    offset = offset.next_multiple_of(KERNEL_ALIGNMENT.into());
                }
                let placement = Writer { patcher: self, layout: None, function }.line(
                    index,
                    &mut [],
                    offset,
                )?;
                offset = placement.end.into();
                self.plan.placements.push(placement);
                self.place_sites(index, placement);
            }
        }
        self.plan.placements.push(Placement {
            start: offset as u32,
            label: offset as u32,
            own: offset as u32,
            end: offset as u32,
        });
        if offset > MAX_BYTES { Err(Cause::TooLarge.into()) } else { Ok(offset) }
    }

    /// Gives each site of a line its offset. Those of a place end where the next thing starts.
    fn place_sites(&mut self, line: u32, placement: Placement) {
        let mut starts = [placement.label, placement.own, placement.end, placement.own];
        for (_, site) in self.sites_at(line).filter(|it| it.1.place != Place::Instead as u32) {
            starts[site.place as usize % 4] -= site.size;
        }
        let mut number = self.sites_of[line].first;
        while let Some(site) = self.sites.get_mut(number as usize) {
            let start = &mut starts[site.place as usize % 4];
            site.offset = *start;
            *start += site.size;
            number = site.next;
        }
    }
}

//! Choosing many sites at once.

use rocjitsu_isa::Instruction;

use crate::analysis::{NONE, Program, flag};
use crate::{Cause, InsertId, Patcher, Place, Result};

/// A kind of site. All but [`Self::Entry`] are before instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection<'p> {
    /// Every instruction.
    All,
    /// Where kernels start.
    Entry,
    /// Each `s_endpgm`.
    Exit,
    /// The first instruction of each basic block.
    Blocks,
    /// Each load, store and atomic.
    Memory,
    /// Instructions whose mnemonic or operation fits a pattern, where `*` is any text and `?` any letter.
    Mnemonic(&'p [u8]),
    /// The instruction at an address, if there is one.
    Address(u64),
}

fn fits(pattern: &[u8], text: &[u8]) -> bool {
    let mut rest = (pattern, text);
    let mut after_star = None::<(&[u8], &[u8])>;
    loop {
        rest = match (rest, after_star) {
            (([], []), _) => return true,
            (([b'*', pattern @ ..], text), _) => *after_star.insert((pattern, text)),
            (([wanted, pattern @ ..], [letter, text @ ..]), _)
                if *wanted == b'?' || wanted.eq_ignore_ascii_case(letter) =>
            {
                (pattern, text)
            }
            (_, Some((pattern, [_, text @ ..]))) => *after_star.insert((pattern, text)),
            _ => return false,
        };
    }
}

impl Program<'_, '_> {
    /// Links the functions that some kernels may run, or all, and unlinks the others.
    fn link_functions(&mut self, kernels: Option<&[&[u8]]>) -> Result {
        let end = self.functions.count();
        self.functions
            .iter_mut()
            .for_each(|it| it.link = if kernels.is_some() { NONE } else { end });
        let Some(names) = kernels else { return Ok(()) };
        let add = |program: &mut Self, line: u32, waiting: &mut u32| {
            let index = program.function_of(line);
            if program.functions[index].link == NONE {
                program.functions[index].link = core::mem::replace(waiting, index);
            }
        };
        let mut waiting = end;
        let mut calls = false;
        for name in names {
            let entry = self.object.find_kernel(name).and_then(|it| self.line_at(it.entry()?));
            let entry = entry.ok_or(Cause::NoSuchKernel)?;
            calls |= self.functions[self.function_of(entry)].has_calls != 0;
            add(self, entry, &mut waiting);
        }
        for line in (0..self.line_count()).filter(|_| calls) {
            if self.lines[line].has(flag::ESCAPES) {
                add(self, line, &mut waiting);
            }
        }
        while waiting != end {
            let function = waiting;
            waiting = self.functions[function].link;
            for index in self.lines_of(function) {
                let line = self.lines[index];
                if line.has(flag::REACHABLE)
                    && line.has(flag::BRANCH | flag::GET_PC)
                    && line.target != NONE
                {
                    add(self, line.target, &mut waiting);
                }
            }
        }
        Ok(())
    }

    fn is_selected(&self, index: u32, function: u32, selection: Selection) -> bool {
        let line = self.lines[index];
        let is_named = |it: Instruction, pattern| {
            [it.mnemonic(), it.op().name()].iter().any(|name| fits(pattern, name.as_bytes()))
        };
        line.has(flag::REACHABLE)
            && !line.has(flag::PROLOGUE)
            && match selection {
                Selection::All => true,
                Selection::Entry => line.has(flag::ENTRY),
                Selection::Exit => line.has(flag::END),
                Selection::Blocks => line.has(flag::LEADER),
                Selection::Memory => line.has(flag::MEMORY),
                Selection::Mnemonic(pattern) => self
                    .decode(index, self.dialect(function))
                    .is_ok_and(|it| it.parts().any(|it| is_named(it, pattern))),
                Selection::Address(address) => self.address_of(index) == address,
            }
    }
}

impl Patcher<'_, '_> {
    /// Adds sites in the order of their addresses, all or none, where the insert is not yet, and
    /// tells how many. With names of kernels, only those and the functions that they may call get any.
    pub fn add_sites(
        &mut self,
        selection: Selection,
        kernels: Option<&[&[u8]]>,
        insert: InsertId,
    ) -> Result<u32> {
        let place = if selection == Selection::Entry { Place::Entry } else { Place::Before };
        self.change_all(selection, kernels, Some((place, insert)))
    }

    /// The same in place of the instructions, or with no insert deletes them. It passes those that
    /// are gone already.
    pub fn replace_all(
        &mut self,
        selection: Selection,
        kernels: Option<&[&[u8]]>,
        insert: Option<InsertId>,
    ) -> Result<u32> {
        self.change_all(selection, kernels, insert.map(|it| (Place::Instead, it)))
    }

    fn change_all(
        &mut self,
        selection: Selection,
        kernels: Option<&[&[u8]]>,
        site: Option<(Place, InsertId)>,
    ) -> Result<u32> {
        self.program.link_functions(kernels)?;
        let mut count = 0;
        for is_trial in [true, false] {
            for function in 1..self.program.functions.count() {
                let lines = if self.program.functions[function].link == NONE {
                    0..0
                } else {
                    self.program.lines_of(function)
                };
                for line in lines {
                    let is_done = match site {
                        None | Some((Place::Instead, _)) => {
                            self.program.lines[line].has(flag::EDITED)
                        }
                        Some((place, insert)) => self
                            .sites_at(line)
                            .any(|(_, it)| (it.place, it.insert) == (place as u32, insert.0)),
                    };
                    if is_done || !self.program.is_selected(line, function, selection) {
                        continue;
                    }
                    count += u32::from(is_trial);
                    match (site, is_trial) {
                        (Some((place, insert)), true) => self.check_site(line, place, insert)?,
                        (Some((place, insert)), false) => {
                            _ = self.push_site(line, place, insert)?
                        }
                        (None, true) => self.check_removal(line)?,
                        (None, false) => self.delete(self.program.address_of(line))?,
                    }
                }
            }
            if is_trial && site.is_some() && count as usize > self.sites.spare() {
                return Err(Cause::TooManySites.into());
            }
        }
        Ok(count)
    }
}

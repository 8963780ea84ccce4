//! A compiler from a wave's steps to the host's instructions, without a heap.
//!
//! The caller walks the control-flow graph of a kernel's hot code, a *region*, and tells a [`Builder`]
//! of each block. Operations are recorded into it, so none is defined here again. The builder makes
//! nodes that know nothing of the host, and simplifies them. A back end then turns those into an
//! [`Image`], which any [`Runner`] can run wherever it has been copied to.
//!
//! Compiled code guesses at what is usual, such as a full EXEC, and leaves by an [`Exit`] where it is
//! wrong.

#![cfg_attr(not(test), no_std)]

mod backend;
mod data;
mod facts;
mod ir;
mod live;
mod opt;
mod region;
mod runner;
mod schedule;

use core::mem::MaybeUninit;
use core::ptr::NonNull;

use rocjitsu_semantics::BackendKind;
use rocjitsu_slots::Storage;

use self::backend::evaluate;
use self::backend::x86::X86;
use self::data::Line;
pub use self::facts::{Bases, Facts};
use self::ir::{Chunks, Program};
pub use self::ir::{Order, Outcomes, Pattern, Space, Target, Words};
pub use self::live::{Live, MAX_REGISTERS, RowSet};
pub use self::opt::{Builder, Link, Mark, Places};
pub use self::region::{Entry, Exit, Guess, Guesses, Reason, Region, Start};
use self::region::{Header, Span};
pub use self::runner::{Arguments, Function, Runner};

/// The tables to compile one region after another.
pub struct Compiler<'w> {
    builder: Builder<'w>,
    x86: X86<'w>,
    backend: BackendKind,
}

/// A region that has been compiled, and is still in its compiler's tables.
pub struct Image<'c> {
    header: Header,
    data: &'c [MaybeUninit<u8>],
    code: &'c [MaybeUninit<u8>],
}

impl<'w> Compiler<'w> {
    /// Splits a compiler off the front of `storage`, which is touched as it is used. The CPU need not
    /// have the back end.
    pub fn carve(storage: &mut Storage<'w>, backend: BackendKind) -> Option<Self> {
        // Windows calls functions another way.
        let backend = if cfg!(windows) { BackendKind::Portable } else { backend };
        Some(Self { builder: Builder::carve(storage)?, x86: X86::carve(storage)?, backend })
    }

    /// Starts a region for waves of 32 or 64 lanes.
    pub fn begin(&mut self, lanes: u8) -> &mut Builder<'w> {
        let width = match self.backend {
            BackendKind::Avx512 => 16,
            BackendKind::Avx2 => 8,
            BackendKind::Portable => 1,
        };
        self.builder.clear(Chunks { lanes: if lanes == 32 { 32 } else { 64 }, width });
        &mut self.builder
    }

    /// Compiles what has been built, unless it is too much for the tables. `summary` is the offset of
    /// something that the builder has kept.
    pub fn finish(&mut self, summary: u32) -> Option<Image<'_>> {
        (!self.builder.is_full()).then_some(())?;
        let program = &mut self.builder.program;
        let (blocks, code) = match self.backend {
            BackendKind::Portable => (Some(evaluate::keep(program)), [].as_slice()),
            backend => (None, self.x86.emit(program, backend == BackendKind::Avx512)?),
        };
        let [entries, exits] = keep_tables(program);
        let length = program.data.len().next_multiple_of(size_of::<Line>());
        let header = Header {
            backend: self.backend,
            code: blocks.unwrap_or(Span(length as u32, code.len() as u32)),
            entries,
            exits,
            summary,
        };
        // SAFETY: the data has that many bytes, since it is made of whole lines.
        let data = unsafe { core::slice::from_raw_parts(program.data.as_ptr().cast(), length) };
        (!program.data.is_full).then_some(Image { header, data, code })
    }
}

/// Moves the entries and the exits into the data, with their facts.
fn keep_tables(program: &mut Program) -> [Span; 2] {
    let Program { blocks, entries, exits, facts: all, patterns, data, .. } = program;
    // Neighbours mostly share their facts.
    let mut last = [Facts::default(); 2];
    let mut keep = |facts: Facts, is_wanted: fn(&facts::Fact) -> bool| {
        if facts != last[0] {
            let mut kept = heapless::Vec::<u32, { MAX_REGISTERS as usize }>::new();
            let wanted = || facts.among(all).iter().filter(|it| is_wanted(it));
            for fact in wanted().filter(|it| it.register().is_some()) {
                _ = kept.push(data.constant(&patterns[fact.pattern].words));
            }
            let mut kept = kept.iter();
            let pattern = |fact: &facts::Fact| {
                fact.register().and_then(|_| kept.next()).copied().unwrap_or(0)
            };
            let mut pattern = pattern;
            let first =
                data.extend(wanted().map(|fact| facts::Fact { pattern: pattern(fact), ..*fact }));
            last = [facts, Facts { first, count: wanted().count() as u32 }];
        }
        last[1]
    };
    let placed = |start: Start| Start { position: blocks[start.position].position, ..start };
    for entry in entries.iter_mut() {
        *entry = Entry { start: placed(entry.start), facts: keep(entry.facts, |_| true), ..*entry };
    }
    for exit in exits.iter_mut() {
        *exit = Exit {
            resume: exit.resume.map(placed),
            facts: keep(exit.facts, |it| it.is_lazy),
            ..*exit
        };
    }
    sort_by_address(entries);
    [
        Span(data.extend(entries.iter().copied()), entries.count()),
        Span(data.extend(exits.iter().copied()), exits.count()),
    ]
}

/// Blocks are built nearly in the order of their addresses, which suits a sort by insertion with gaps.
fn sort_by_address(entries: &mut rocjitsu_slots::Table<Entry>) {
    for gap in [701, 132, 23, 4, 1] {
        for index in gap..entries.count() {
            let entry = entries[index];
            let mut place = index;
            while place >= gap && entries[place - gap].pc > entry.pc {
                entries[place] = entries[place - gap];
                place -= gap;
            }
            entries[place] = entry;
        }
    }
}

impl Image<'_> {
    /// Where it is copied to has to be a multiple of this.
    pub const ALIGNMENT: usize = align_of::<Line>();

    /// Its size.
    pub fn bytes(&self) -> usize {
        self.data.len() + self.code.len()
    }

    /// Copies it to where it will be a [`Region`].
    ///
    /// # Safety
    /// That many bytes can be written there, and are aligned.
    pub unsafe fn copy_to(&self, to: NonNull<u8>) {
        let bytes = to.as_ptr().cast::<MaybeUninit<u8>>();
        // SAFETY: the caller's promise. The data begins with room for the header.
        unsafe {
            bytes.copy_from_nonoverlapping(self.data.as_ptr(), self.data.len());
            bytes
                .add(self.data.len())
                .copy_from_nonoverlapping(self.code.as_ptr(), self.code.len());
            to.cast().write(self.header);
        }
    }
}

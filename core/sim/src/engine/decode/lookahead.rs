//! What a wave may do before its next barrier, found by following the code's branches.
//!
//! Where the code cannot be followed, as through a call, anything may happen.

use core::ops::{ControlFlow, Range};

use heapless::Vec;
use rocjitsu_isa::{Class, Dialect, Instruction, Op};

use crate::memory::MemoryView;
use crate::wave::MemoryUse;

/// A search gives up past this many instructions, or ways out of branches.
const MAX_INSTRUCTIONS: u32 = 1 << 14;
const MAX_PATHS: usize = 256;

/// Whether it is the barrier of the whole workgroup.
fn is_barrier(instruction: &Instruction) -> bool {
    match instruction.op() {
        Op::SBarrierWait => instruction.names_workgroup_barrier(),
        op => op == Op::SBarrier,
    }
}

/// Shows `visit` each instruction that may run from `start` on, with a value that it hands along
/// each path. Tells whether it saw them all, and which addresses it read.
fn search<T: Copy + Default + PartialEq>(
    start: u64,
    dialect: Dialect,
    memory: &mut MemoryView,
    mut visit: impl FnMut(u64, &Instruction, T) -> ControlFlow<(), T>,
) -> (bool, Range<u64>) {
    let mut source = start..start;
    let mut follow_all = || {
        let mut paths = Vec::<(u64, T), MAX_PATHS>::from_array([(start, T::default())]);
        let mut followed = 0;
        let mut budget = MAX_INSTRUCTIONS;
        while let Some(&(mut pc, mut value)) = paths.get(followed) {
            followed += 1;
            let ways = loop {
                budget = budget.checked_sub(1)?;
                source.start = source.start.min(pc);
                source.end = source.end.max(pc.saturating_add(Instruction::MAX_SIZE as u64));
                let Ok(instruction) = memory.fetch(pc, dialect) else { break [None; 2] };
                value = visit(pc, &instruction, value).continue_value()?;
                let next = pc.wrapping_add(instruction.size() as u64);
                match instruction.class() {
                    _ if is_barrier(&instruction) => break [None; 2],
                    Class::End => break [None; 2],
                    Class::Call | Class::IndirectBranch => return None,
                    Class::Branch => break [instruction.branch_target(pc), None],
                    Class::ConditionalBranch => break [instruction.branch_target(pc), Some(next)],
                    _ => pc = next,
                }
            };
            for way in ways.into_iter().flatten() {
                if !paths.contains(&(way, value)) {
                    paths.push((way, value)).ok()?;
                }
            }
        }
        Some(())
    };
    (follow_all().is_some(), source)
}

/// The kinds of access before which waves wait for each other.
#[inline(never)]
pub fn holds(start: u64, dialect: Dialect, memory: &mut MemoryView) -> (MemoryUse, Range<u64>) {
    let (lds, one) = lds_holds(start, dialect, memory);
    let (global, other) = global_holds(start, dialect, memory);
    (lds | global, one.start.min(other.start)..one.end.max(other.end))
}

/// Writes of global memory, if one may come after a read of it and before a barrier.
fn global_holds(start: u64, dialect: Dialect, memory: &mut MemoryView) -> (MemoryUse, Range<u64>) {
    let (is_complete, source) =
        search(start, dialect, memory, |_, instruction, earlier: MemoryUse| {
            let awaited = match earlier {
                MemoryUse::NONE => MemoryUse::GLOBAL_READ,
                MemoryUse::GLOBAL_READ => MemoryUse::GLOBAL_WRITE,
                _ if is_barrier(instruction) => return ControlFlow::Break(()),
                _ => MemoryUse::NONE,
            };
            ControlFlow::Continue(earlier | MemoryUse::of(instruction).and(awaited))
        });
    (if is_complete { MemoryUse::NONE } else { MemoryUse::GLOBAL_WRITE }, source)
}

/// The kinds of access to LDS that may follow one of the opposite kind.
fn lds_holds(start: u64, dialect: Dialect, memory: &mut MemoryView) -> (MemoryUse, Range<u64>) {
    let mut holds = MemoryUse::NONE;
    let (is_complete, source) =
        search(start, dialect, memory, |_, instruction, earlier: MemoryUse| {
            let own = MemoryUse::of(instruction).and(MemoryUse::LDS);
            holds = holds | own.and(earlier.opposite());
            if holds == MemoryUse::LDS {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(earlier | own)
            }
        });
    (if is_complete { holds } else { MemoryUse::LDS }, source)
}

/// Whether a wave may come to `to`.
pub fn has_path(
    from: u64,
    to: u64,
    dialect: Dialect,
    memory: &mut MemoryView,
) -> (bool, Range<u64>) {
    let (is_complete, source) = search(from, dialect, memory, |pc, _, ()| {
        if pc == to { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    (!is_complete, source)
}

//! Telling the loops that wait for a flag.
//!
//! An atomic load of LDS is the same instruction as a plain one. It shows only in that a short loop
//! repeats it, at one address, and accesses nothing else.

use rocjitsu_isa::{Class, Instruction, Modifier, Op, Register, RegisterSet, Role};
use rocjitsu_sim::Fetch;

const MAX_INSTRUCTIONS: usize = 24;

/// The instructions from `pc` on, while the only access among them is one like `load`.
fn quiet<'c>(
    load: &'c Instruction,
    mut pc: u64,
    fetch: &'c mut Fetch,
) -> impl Iterator<Item = (u64, Instruction)> + 'c {
    let key = |it: &Instruction| (it.op(), it.modifier(Modifier::Offset));
    let is_quiet = move |it: &Instruction| {
        (it.memory().is_none() || key(it) == key(load))
            && !matches!(it.class(), Class::Barrier | Class::End | Class::Call)
    };
    let next = move || {
        let instruction = fetch(pc).filter(is_quiet)?;
        let after = pc.wrapping_add(instruction.size() as u64);
        Some((core::mem::replace(&mut pc, after), instruction))
    };
    core::iter::from_fn(next).take(MAX_INSTRUCTIONS)
}

/// Whether a load or an atomic is in such a loop, or is its first round, which compilers peel off.
pub fn is_poll(load: &Instruction, pc: u64, fetch: &mut Fetch) -> bool {
    let backward =
        |(at, it): (u64, Instruction)| Some((it.branch_target(at).filter(|&to| to <= at)?, at));
    let Some((start, end)) = quiet(load, pc, fetch).find_map(backward) else { return false };
    let address =
        |it: &Instruction| it.operand(Role::Address).and_then(|it| Register::of(it.value));
    // What the loop computes, as against what it only sets again from a scalar or a constant.
    let mut changed = RegisterSet::NONE;
    let mut reset = RegisterSet::NONE;
    let mut sources = RegisterSet::NONE;
    let mut addresses = RegisterSet::NONE;
    let mut loaded = RegisterSet::NONE;
    let mut is_whole = false;
    for (at, instruction) in quiet(load, start, fetch).take_while(|it| it.0 <= end) {
        let usage = instruction.usage();
        if instruction.memory().is_some() {
            addresses |= address(&instruction).unwrap_or(Register::M0);
            loaded |= usage.writes;
        } else if instruction.op() == Op::VMovB32 && (usage.reads - RegisterSet::SCALARS).is_empty()
        {
            reset |= usage.writes;
            sources |= usage.reads & RegisterSet::SGPRS;
        } else {
            changed |= usage.writes;
        }
        is_whole = at == end;
    }
    let moves = addresses & ((changed | loaded) - reset) | sources & changed;
    is_whole && addresses.count() == 1 && moves.is_empty()
}

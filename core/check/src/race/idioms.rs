//! What the code around a load tells of it.
//!
//! An atomic load of LDS, or of a workgroup's scope, may be the same instruction as a plain one. It
//! shows only in that a short loop repeats it, at one address, and need access nothing else. And a
//! `volatile` load is the same as an atomic one, though `*counter += 1` is no atomic update.

use heapless::Vec;
use rocjitsu_isa::{
    AtomicOp, Class, Instruction, MemorySpace, Modifier, Op, Register, RegisterSet, Role, Usage,
    Verb, VgprMsbs,
};
use rocjitsu_sim::Fetch;

const ADDRESS_ROLES: [Role; 3] = [Role::Address, Role::Base, Role::Offset];
/// The most instructions of a loop that polls, and the most branches that are followed at once.
const MAX_LOOP: usize = 64;
const MAX_FORKS: usize = 12;
/// The most instructions between a load and the store of what became of it.
const MAX_INSTRUCTIONS: usize = 24;
/// Compilers move a load far up, past the work that gives an atomic its operand.
const MAX_BEFORE_ATOMIC: usize = 160;
/// The most instructions that a loaded value is followed through, on all its ways together.
const MAX_FOLLOWED: usize = 2048;

/// The registers of some of an instruction's operands.
fn registers(instruction: &Instruction, roles: &[Role]) -> RegisterSet {
    let mut set = RegisterSet::NONE;
    for operand in roles.iter().filter_map(|&role| instruction.operand(role)) {
        set.add(Register::of(operand.value).unwrap_or(Register::END), operand.dwords.into());
    }
    set
}

/// The registers that depend on a value after an instruction, from those that do before it. The two
/// halves of a VOPD pair are apart.
fn derived_after(instruction: &Instruction, derived: RegisterSet) -> RegisterSet {
    instruction.parts().fold(derived, |after, part| {
        let Usage { reads, writes } = part.own_usage();
        if (reads & derived).is_empty() { after - writes } else { after | writes }
    })
}

/// The operands and the offset that make an access's address.
fn place(access: &Instruction) -> impl PartialEq {
    let operands = ADDRESS_ROLES.map(|role| access.operand(role).map(|it| it.value));
    (operands, access.modifier(Modifier::Offset))
}

/// The instructions that follow a load in the code, each with its address.
fn following(
    load: &Instruction,
    pc: u64,
    fetch: &mut Fetch,
) -> impl Iterator<Item = (u64, Instruction)> {
    let next = |&(pc, last): &(u64, Instruction)| {
        let pc = pc.wrapping_add(last.size() as u64);
        Some((pc, fetch(pc)?.with_vgpr_msbs(last.vgpr_msbs().after(&last)?)))
    };
    core::iter::successors(Some((pc, *load)), next).skip(1)
}

/// One way on from a load, and what the instructions on it have done.
#[derive(Clone, Copy)]
struct Path {
    pc: u64,
    msbs: VgprMsbs,
    length: usize,
    /// The registers that no longer hold what they did at the load. One that is only set again from a
    /// constant, or from a scalar that stays, does.
    changed: RegisterSet,
    /// Those scalars.
    sources: RegisterSet,
}

/// The loads like this one to which a way leads that passes no other access, and leaves the address as
/// it is.
fn next_rounds(
    load: &Instruction,
    pc: u64,
    fetch: &mut Fetch,
) -> Vec<(u64, Instruction), MAX_FORKS> {
    let mut rounds = Vec::new();
    let address = registers(load, &ADDRESS_ROLES);
    let changed = load.usage().writes;
    let first = Path {
        pc: pc.wrapping_add(load.size() as u64),
        msbs: load.vgpr_msbs(),
        length: 0,
        changed,
        sources: RegisterSet::NONE,
    };
    let mut paths = Vec::<_, MAX_FORKS>::from_array([first]);
    let mut joins = Vec::<u64, { 2 * MAX_FORKS }>::new();
    while let Some(mut path) = paths.pop() {
        let Some(next) = fetch(path.pc).filter(|_| path.length < MAX_LOOP) else { continue };
        let next = next.with_vgpr_msbs(path.msbs);
        path.msbs = path.msbs.after(&next).unwrap_or_default();
        let Usage { reads, writes } = next.usage();
        if next.memory().is_some() {
            // The address may be in other registers, if they have been set just before.
            let is_alike = next.op() == load.op()
                && next.modifier(Modifier::Offset) == load.modifier(Modifier::Offset);
            let is_kept = ((address | path.sources) & path.changed).is_empty();
            if is_alike
                && is_kept
                && (place(&next) == place(load)
                    || (reads & path.changed & RegisterSet::VGPRS).is_empty())
            {
                _ = rounds.push((path.pc, next));
            }
            continue;
        } else if next.op() == Op::VMovB32 && (reads - RegisterSet::SCALARS).is_empty() {
            path.changed = path.changed - writes;
            if !(writes & address).is_empty() {
                path.sources |= reads & RegisterSet::SGPRS;
            }
        } else {
            path.changed |= writes;
        }
        path.length += 1;
        if let Some(target) = next.branch_target(path.pc).filter(|it| !joins.contains(it))
            && next.class() != Class::Call
            && joins.push(target).is_ok()
        {
            _ = paths.push(Path { pc: target, ..path });
        }
        use Class::*;
        if !matches!(next.class(), Branch | IndirectBranch | Call | End | Barrier) {
            _ = paths.push(Path { pc: path.pc.wrapping_add(next.size() as u64), ..path });
        }
    }
    rounds
}

/// Whether a load or an atomic is in such a loop, or is its first round, which compilers peel off.
pub fn is_poll(load: &Instruction, pc: u64, fetch: &mut Fetch) -> bool {
    let rounds = next_rounds(load, pc, fetch);
    let has = |rounds: &[(u64, Instruction)], pc| rounds.iter().any(|it| it.0 == pc);
    has(&rounds, pc) || rounds.iter().any(|(at, it)| has(&next_rounds(it, *at, fetch), *at))
}

/// Whether a store soon after a load puts something that depends on its value in the same place.
pub fn is_written_back(load: &Instruction, pc: u64, fetch: &mut Fetch) -> bool {
    let usage = load.usage();
    let mut derived = usage.writes;
    for (pc, next) in following(load, pc, fetch).take(MAX_INSTRUCTIONS) {
        let Usage { reads, writes } = next.usage();
        let depends = !(reads & derived).is_empty();
        if !(derived & usage.reads).is_empty() || !(writes & usage.reads).is_empty() {
            break;
        } else if let Some(access) = next.memory().filter(|_| place(&next) == place(load)) {
            return access.verb == Verb::Store && depends;
        } else if next.branch_target(pc).is_some() || next.class() == Class::End {
            break;
        }
        derived = derived_after(&next, derived);
    }
    false
}

/// Whether an atomic follows a load that may start from its value, or only be made because of it. So
/// begins each loop that a compiler makes of an atomic which the hardware lacks, and
/// `if (value > *most) atomicMax(most, value)`.
pub fn is_guess(load: &Instruction, mut pc: u64, fetch: &mut Fetch) -> bool {
    use AtomicOp::*;
    let is_lds = |it: &Instruction| it.memory().is_some_and(|op| op.space() == MemorySpace::Lds);
    let next = || {
        let instruction = fetch(pc).filter(|it| it.class() != Class::Barrier)?;
        pc = pc.wrapping_add(instruction.size() as u64);
        Some(instruction)
    };
    let mut following = core::iter::from_fn(next).take(MAX_BEFORE_ATOMIC);
    following.any(|it| {
        let verb = it.memory().map(|op| op.verb);
        let is_flat = it.memory().is_some_and(|op| op.space() == MemorySpace::Flat);
        (is_lds(&it) == is_lds(load) || is_flat)
            && matches!(
                verb,
                Some(Verb::Atomic(
                    CompareSwap
                        | FloatCompareSwap
                        | SignedMin
                        | SignedMax
                        | Min
                        | Max
                        | FloatMin
                        | FloatMax
                ))
            )
    })
}

/// Whether the next access after a load is a compare-and-swap that has its value as an operand. So a
/// lock-free stack, such as that of `printf`, reads the link of a node that another wave may have taken.
pub fn is_swapped_in(load: &Instruction, pc: u64, fetch: &mut Fetch) -> bool {
    let mut derived = load.usage().writes;
    let straight =
        following(load, pc, fetch).take_while(|(pc, it)| it.branch_target(*pc).is_none());
    for (_, next) in straight.take(MAX_INSTRUCTIONS) {
        if let Some(access) = next.memory() {
            return access.verb == Verb::Atomic(AtomicOp::CompareSwap)
                && !(registers(&next, &[Role::Data0]) & derived).is_empty();
        }
        derived = derived_after(&next, derived);
    }
    false
}

/// Whether what depends on the load at an address can only become the data of stores. It is never an
/// address, and decides no branch and no lane's activity. The load must come with its whole numbers.
pub fn is_only_stored(pc: u64, fetch: &mut Fetch) -> bool {
    const CONTROLS: RegisterSet = {
        let mut set = RegisterSet::run(Register::EXEC, 2);
        set.add(Register::M0, 1);
        set
    };
    let Some(load) = fetch(pc) else { return false };
    let first = ((pc.wrapping_add(load.size() as u64), load.vgpr_msbs()), load.usage().writes);
    let mut paths = Vec::<_, MAX_FORKS>::from_array([first]);
    let mut joins = Vec::<((u64, VgprMsbs), RegisterSet), { 2 * MAX_FORKS }>::new();
    for _ in 0..MAX_FOLLOWED {
        let Some(((pc, msbs), derived)) = paths.pop() else { return true };
        let Some(next) = fetch(pc).map(|it| it.with_vgpr_msbs(msbs)) else { break };
        let Some(msbs) = msbs.after(&next) else { break };
        let Usage { reads, writes } = next.usage();
        let depends = !(reads & derived).is_empty();
        let is_harmless = match (next.class(), next.memory()) {
            (Class::Call | Class::IndirectBranch, _) => false,
            _ if !depends => true,
            (_, Some(access)) => {
                access.verb == Verb::Store
                    && access.space() != MemorySpace::Scratch
                    && (registers(&next, &ADDRESS_ROLES) & derived).is_empty()
            }
            (Class::ScalarAlu | Class::VectorAlu | Class::Matrix | Class::Lds, None) => {
                (writes & CONTROLS).is_empty()
            }
            _ => false,
        };
        if !is_harmless {
            break;
        }
        let derived = derived_after(&next, derived);
        let is_new = |target| !joins.iter().any(|it| it.0 == target && (derived - it.1).is_empty());
        let target = next.branch_target(pc).map(|it| (it, msbs)).filter(|&it| is_new(it));
        let after = (pc.wrapping_add(next.size() as u64), msbs);
        let after = (!matches!(next.class(), Class::Branch | Class::End)).then_some(after);
        let mut ways = target.into_iter().chain(after).filter(|_| !derived.is_empty());
        if target.is_some_and(|it| joins.push((it, derived)).is_err())
            || ways.any(|it| paths.push((it, derived)).is_err())
        {
            break;
        }
    }
    false
}

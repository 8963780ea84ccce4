//! How a function's instructions lead to each other, and which lanes they leave active.

use std::collections::{HashMap, HashSet};

use rocjitsu_isa::{Class, Instruction, Op, Role, Special, Value};
use rocjitsu_report::Line;

/// The deepest nest of `if`s that a search tells apart.
const MAX_NESTING: u8 = 16;

/// The part of an instruction in the way that compilers steer lanes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Steering {
    /// It keeps only the lanes of an `if` active.
    If,
    /// It makes the others active in their place.
    Else,
    /// It makes all of them active again.
    Join,
}

fn steering(instruction: &Instruction) -> Option<Steering> {
    use Op::*;
    let is_exec = |role| {
        instruction.operand(role).is_some_and(|it| it.value == Value::Special(Special::ExecLo))
    };
    let is_all = instruction.operand(Role::Src0).is_some_and(|it| it.value == Value::Integer(-1));
    match instruction.op() {
        SAndSaveexecB32 | SAndSaveexecB64 => Some(Steering::If),
        op if op.facts().compares_into_exec() => Some(Steering::If),
        SOrSaveexecB32 | SOrSaveexecB64 | SAndn2SaveexecB32 | SAndn2SaveexecB64 if !is_all => {
            Some(Steering::Else)
        }
        SOrB32 | SOrB64 if is_exec(Role::Dst) => Some(Steering::Join),
        _ => None,
    }
}

/// A function's code.
pub struct Flow {
    /// By address.
    code: Vec<(u64, Option<Instruction>)>,
    /// For each instruction that is branched to, the branches, by their places.
    branches: HashMap<usize, Vec<usize>>,
}

impl Flow {
    pub fn new(lines: &[Line]) -> Self {
        let mut flow = Self {
            code: lines.iter().map(|it| (it.address, it.instruction)).collect(),
            branches: HashMap::new(),
        };
        for (place, line) in lines.iter().enumerate() {
            if let Some(target) = line.branch_target().and_then(|it| flow.place_of(it)) {
                flow.branches.entry(target).or_default().push(place);
            }
        }
        flow
    }

    fn place_of(&self, address: u64) -> Option<usize> {
        self.code.binary_search_by_key(&address, |it| it.0).ok()
    }

    /// Where the code of a line really starts, which the line table has from `start` up to `end`. A block
    /// begins with the lanes of whatever came before it, and puts EXEC right before it does any work. It
    /// is none if the line has nothing else here.
    pub fn settle(&self, start: u64, end: u64) -> Option<u64> {
        let first = self.place_of(start)?;
        let mut settled = first;
        for (place, (address, instruction)) in self.code.iter().enumerate().skip(first) {
            let is_own = *address < end && (place == first || !self.branches.contains_key(&place));
            let Some(instruction) = instruction.filter(|_| is_own) else { break };
            match steering(&instruction) {
                Some(Steering::Join) => settled = place + 1,
                Some(Steering::Else) => return None,
                Some(Steering::If) => break,
                None if instruction.branch_target(0).is_some()
                    || instruction.class() == Class::Call =>
                {
                    break;
                }
                None => {}
            }
        }
        self.code.get(settled).map(|it| it.0).filter(|&it| it < end)
    }

    /// Whether a lane can come to an address, from the function's start or from that address itself,
    /// without passing one of some `others`.
    pub fn has_own_way(&self, address: u64, others: &[u64]) -> bool {
        let Some(goal) = self.place_of(address) else { return false };
        // The search goes backwards. A lane may have sat out the `if`s that it has gone into from their ends.
        let mut open = vec![(goal, 0)];
        let mut seen = HashSet::new();
        while let Some((place, nesting)) = open.pop() {
            let Some(before) = place.checked_sub(1) else { return true };
            let falls =
                self.code[before].1.is_none_or(|it| !matches!(it.op(), Op::SBranch | Op::SEndpgm));
            let branches = self.branches.get(&place).into_iter().flatten().copied();
            for from in branches.chain(falls.then_some(before)) {
                let (from_address, instruction) = &self.code[from];
                let nesting: u8 = match instruction.as_ref().and_then(steering) {
                    Some(Steering::Join) => MAX_NESTING.min(nesting + 1),
                    Some(Steering::Else) => nesting.max(1),
                    Some(Steering::If) => nesting.saturating_sub(1),
                    None => nesting,
                };
                if from == goal {
                    return true;
                } else if (nesting != 0 || !others.contains(from_address))
                    && seen.insert((from, nesting))
                {
                    open.push((from, nesting));
                }
            }
        }
        false
    }
}

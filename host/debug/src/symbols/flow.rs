//! How a function's instructions lead to each other, and which lanes they leave active.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use rocjitsu_isa::{Class, Instruction, Op, Role, Special, Value, Verb};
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
    /// The addresses at which blocks end. A block has no branch or change of lanes within it.
    block_ends: Vec<u64>,
}

impl Flow {
    pub fn new(lines: &[Line]) -> Self {
        let mut flow = Self {
            code: lines.iter().map(|it| (it.address, it.instruction)).collect(),
            branches: HashMap::new(),
            block_ends: Vec::new(),
        };
        for (place, line) in lines.iter().enumerate() {
            if let Some(target) = line.branch_target().and_then(|it| flow.place_of(it)) {
                flow.branches.entry(target).or_default().push(place);
                flow.block_ends.push(lines[target].address);
            }
            let is_last = |it: Instruction| {
                matches!(steering(&it), Some(Steering::If | Steering::Else))
                    || line.branch_target().is_some()
                    || matches!(it.class(), Class::IndirectBranch | Class::End)
            };
            flow.block_ends.extend(
                line.instruction
                    .is_some_and(is_last)
                    .then_some(line.address + line.bytes.len() as u64),
            );
        }
        flow.block_ends.sort();
        flow
    }

    fn place_of(&self, address: u64) -> Option<usize> {
        self.code.binary_search_by_key(&address, |it| it.0).ok()
    }

    /// The instructions that start in a range.
    fn within(&self, range: Range<u64>) -> impl DoubleEndedIterator<Item = (u64, &Instruction)> {
        let [start, end] =
            [range.start, range.end].map(|at| self.code.partition_point(|it| it.0 < at));
        self.code[start..end.max(start)].iter().filter_map(|it| Some((it.0, it.1.as_ref()?)))
    }

    /// The addresses after those of them that are of some kind.
    pub fn ends(
        &self,
        range: Range<u64>,
        is_wanted: impl Fn(&Instruction) -> bool,
    ) -> impl DoubleEndedIterator<Item = u64> {
        self.within(range).filter(move |it| is_wanted(it.1)).map(|it| it.0 + it.1.size() as u64)
    }

    /// What they do with memory.
    pub fn accesses(&self, range: Range<u64>) -> impl Iterator<Item = Verb> {
        self.within(range).filter_map(|it| Some(it.1.mem_op()?.verb))
    }

    pub fn is_target(&self, address: u64) -> bool {
        self.place_of(address).is_some_and(|it| self.branches.contains_key(&it))
    }

    /// Whether a branch from before `start` lands between there and `last`.
    pub fn is_bypassed(&self, start: u64, last: u64) -> bool {
        let address = |place: &usize| self.code[*place].0;
        self.branches.iter().any(|(target, sources)| {
            (start..=last).contains(&address(target))
                && sources.iter().any(|it| address(it) < start)
        })
    }

    pub fn end_of_block(&self, address: u64) -> u64 {
        *self
            .block_ends
            .get(self.block_ends.partition_point(|&it| it <= address))
            .unwrap_or(&u64::MAX)
    }

    /// Whether lanes may be active at the end of a range that have sat out its start.
    pub fn widens(&self, range: Range<u64>) -> bool {
        // What holds from a block's start on is meant for the lanes that it joins.
        let is_start = self.is_target(range.start);
        let joined = if is_start { self.end_of_block(range.start) } else { range.start + 1 };
        let change = |nesting: u32, (address, instruction)| match steering(instruction) {
            Some(Steering::If) => Some(nesting + 1),
            _ if address < joined => Some(nesting),
            Some(Steering::Else) => Some(nesting).filter(|&it| it != 0),
            Some(Steering::Join) => nesting.checked_sub(1),
            None => Some(nesting),
        };
        self.within(range).try_fold(0, change).is_none()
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

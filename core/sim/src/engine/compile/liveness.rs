//! Which registers each instruction of a region may yet be asked for.

use rocjitsu_isa::{
    Addressing, Class, Instruction, Op, Permute, Register, RegisterSet, Role, Special, Transfer,
    Value, Verb,
};
use rocjitsu_jit::{Live, MAX_REGISTERS, RowSet};
use rocjitsu_semantics::places::Setting;
use rocjitsu_slots::Asserted;

use super::graph::{Graph, Kind, SiteId};
use crate::wave::{Control, Course};

/// Too many instructions read these without saying so.
const ALWAYS_LIVE: RegisterSet = {
    let mut set = RegisterSet::run(Register::EXEC, 2);
    set.add(Register::M0, 1);
    set
};

/// What an instruction does to EXEC.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum ExecChange {
    #[default]
    None,
    /// No lane becomes active.
    Narrows,
    Any,
}

/// The vector registers of an instruction's operands. Runs take less room than a bit for each of 1,024.
#[derive(Clone, Copy, Default)]
pub struct RowRuns(
    /// Each one's first register and its end.
    [[u16; 2]; 8],
);

impl RowRuns {
    const ALL: Self = {
        let mut runs = [[0; 2]; _];
        runs[0][1] = MAX_REGISTERS;
        Self(runs)
    };

    /// No instruction has more runs than there is room for. The last would take in any others.
    fn insert(&mut self, number: u16) {
        let place = self.0.iter().position(|&[_, end]| end == number || end == 0).asserted();
        let [first, end] = &mut self.0[place.unwrap_or(7) % 8];
        *first = if *end == 0 { number } else { number.min(*first) };
        *end = (number + 1).max(*end);
    }

    pub fn contains(&self, number: u16) -> bool {
        self.0.iter().any(|&[first, end]| (first..end).contains(&number))
    }

    /// A set with all of them in it, or with none.
    #[inline]
    pub fn set_in(&self, mut set: RowSet, is_member: bool) -> RowSet {
        for &[first, end] in self.0.iter().take_while(|it| it[1] != 0) {
            set.set_run(first..end, is_member);
        }
        set
    }
}

/// Some registers, as a wave's layout places them.
#[derive(Clone, Copy, Default)]
pub struct Registers {
    pub scalars: [u64; 2],
    pub rows: RowRuns,
}

impl Registers {
    const ALL: Self = Self { scalars: [!0; 2], rows: RowRuns::ALL };

    fn of(set: RegisterSet, setting: &Setting) -> Self {
        let mut rows = RowRuns::default();
        for Register(number) in (set - RegisterSet::SCALARS).iter() {
            let agpr = number.checked_sub(Register::A0.0);
            rows.insert(agpr.map_or(number - Register::V0.0, |agpr| setting.first_agpr + agpr));
        }
        Self { scalars: [set.0[0], set.0[1]], rows }
    }

    pub fn has_scalar(&self, Register(number): Register) -> bool {
        self.scalars
            .get(usize::from(number / 64))
            .is_some_and(|bits| bits >> (number % 64) & 1 != 0)
    }
}

/// The registers of an instruction.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub reads: Registers,
    pub writes: Registers,
    pub exec: ExecChange,
    /// It does something in each active lane.
    pub uses_lanes: bool,
    /// It may read inactive lanes, and leave active ones as they were.
    crosses_lanes: bool,
    /// It only computes, in each lane or for the wave.
    is_arithmetic: bool,
}

impl Usage {
    pub fn of(instruction: &Instruction, kind: Kind, setting: &Setting) -> Self {
        let named = instruction.usage();
        let memory = instruction.mem_op();
        let mut usage = Self {
            reads: Registers::of(named.reads | ALWAYS_LIVE, setting),
            writes: Registers::of(named.writes, setting),
            exec: exec_change(instruction, &named.writes),
            uses_lanes: matches!(
                instruction.class(),
                Class::VectorAlu | Class::VectorMemory | Class::Lds
            ),
            crosses_lanes: match memory.map(|op| (op.verb, op.transfer)) {
                Some((Verb::Permute(Permute::Backward | Permute::Swizzle), _)) => false,
                Some((_, Transfer::Transposed(_))) => true,
                _ => instruction.crosses_lanes() || instruction.class() == Class::Matrix,
            },
            is_arithmetic: matches!(
                instruction.class(),
                Class::ScalarAlu | Class::VectorAlu | Class::Branch
            ),
        };
        if Control::is_idle(instruction) {
            return Self { is_arithmetic: true, ..Self::default() };
        }
        let is_indexed = instruction.op().facts().indexes.is_some()
            || memory.is_some_and(|op| {
                op.transfer == Transfer::Block || op.addressing == Addressing::Image
            });
        if is_indexed
            || matches!(kind, Kind::Control(Course::Unknown | Course::Link { target: Some(_), .. }))
        {
            usage = Self {
                reads: Registers::ALL,
                writes: Registers::ALL,
                crosses_lanes: true,
                ..usage
            };
        } else if instruction.op() == Op::SGetregB32 && kind == Kind::Control(Course::Next) {
            usage.reads.scalars = [!0; 2];
        }
        usage
    }

    /// Whether running it with no active lane changes nothing that is live somewhere.
    pub fn is_harmless_before(&self, live: &Live) -> bool {
        let writes_live =
            self.writes.scalars.iter().zip(live.scalars).any(|(own, live)| own & live != 0);
        self.is_arithmetic && !self.crosses_lanes && !writes_live
    }

    fn before(&self, after: &Live) -> Live {
        let either = after.active.or(&after.inactive);
        let (active, inactive) = match self.exec {
            ExecChange::None => (after.active, after.inactive),
            ExecChange::Narrows => (either, after.inactive),
            ExecChange::Any => (either, either),
        };
        let Self { reads, writes, .. } = self;
        let scalars = [0, 1]
            .map(|index| after.scalars[index] & !writes.scalars[index] | reads.scalars[index]);
        let with_reads = |set| reads.rows.set_in(set, true);
        if self.crosses_lanes {
            Live { scalars, active: with_reads(active), inactive: with_reads(inactive) }
        } else {
            Live { scalars, active: with_reads(writes.rows.set_in(active, false)), inactive }
        }
    }
}

fn exec_change(instruction: &Instruction, writes: &RegisterSet) -> ExecChange {
    let is_exec = |role| {
        instruction.operand(role).is_some_and(|it| it.value == Value::Special(Special::ExecLo))
    };
    let narrows = match instruction.op() {
        _ if (*writes & RegisterSet::run(Register::EXEC, 2)).is_empty() => return ExecChange::None,
        Op::SAndSaveexecB32 | Op::SAndSaveexecB64 => true,
        Op::SAndB32 | Op::SAndB64 => {
            is_exec(Role::Dst) && (is_exec(Role::Src0) || is_exec(Role::Src1))
        }
        Op::SAndn2B32 | Op::SAndn2B64 => is_exec(Role::Dst) && is_exec(Role::Src0),
        op => op.facts().compares_into_exec(),
    };
    if narrows { ExecChange::Narrows } else { ExecChange::Any }
}

impl Graph<'_> {
    /// What is live after an instruction.
    pub fn live_after(&self, id: SiteId) -> Live {
        let site = &self.sites[id];
        match site.ways {
            [Some((_, next)), Some((_, target))] => self.live[next].or(&self.live[target]),
            [Some((_, next)), None] | [None, Some((_, next))] => self.live[next],
            _ if site.kind == Kind::Control(Course::End) => Live::default(),
            _ => Live::ALL,
        }
    }

    pub fn find_live(&mut self, is_all_live: bool) {
        self.live.reset(self.sites.count());
        self.live[0] = Live::ALL;
        if is_all_live {
            return self.live.fill(Live::ALL);
        }
        let mut has_changed = true;
        while core::mem::take(&mut has_changed) {
            // From the highest address down, so that only loops need another round.
            for position in 0..self.by_address.count() {
                let id = self.by_address[self.by_address.count() - 1 - position];
                let before = self.usages[id].before(&self.live_after(id));
                has_changed |= before != self.live[id];
                self.live[id] = before;
            }
        }
    }
}

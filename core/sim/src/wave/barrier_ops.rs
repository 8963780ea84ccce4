//! The barrier instructions of gfx12 that name their barrier, in an operand or in M0.

use rocjitsu_isa::{Op, WORKGROUP_BARRIER};
use rocjitsu_semantics::registers::{Source, Word};

use super::context::Context;
use super::named::BarrierCounts;

const CLUSTER_BARRIER: i16 = -3;

/// A barrier that an instruction names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    /// That of all its waves.
    Workgroup,
    /// That of all workgroups in its cluster.
    Cluster,
    /// A named one, by its number.
    Named(u8),
}

impl Context<'_, '_, '_> {
    /// The barrier with this number. The trap handler's do nothing, nor those that the workgroup lacks.
    pub fn barrier(&self, number: i16) -> Option<Barrier> {
        match number {
            WORKGROUP_BARRIER => Some(Barrier::Workgroup),
            CLUSTER_BARRIER => self.dispatch.cluster.map(|_| Barrier::Cluster),
            1.. if number <= self.dispatch.layout.named_barriers.into() => {
                Some(Barrier::Named(number as u8))
            }
            _ => None,
        }
    }

    /// The barrier that a wait with this operand is for: any that is not negative means the joined one.
    pub fn awaited_barrier(&self, number: i16) -> Option<Barrier> {
        let has_named = self.dispatch.layout.named_barriers != 0;
        self.barrier(if number >= 0 && has_named {
            self.named.joined(self.wave).into()
        } else {
            number
        })
    }

    /// The counts of a barrier.
    pub fn barrier_counts(&self, barrier: Barrier) -> BarrierCounts {
        match barrier {
            Barrier::Workgroup => {
                let members = self.waves.live.count_ones();
                let signals = self.waves.signalled.count_ones() % members.max(1);
                BarrierCounts { members: members as u8, signals: signals as u8, openings: 0 }
            }
            Barrier::Cluster => self.cluster.counts(),
            Barrier::Named(number) => self.named.counts(number),
        }
    }
}

/// The number that an operand gives, and the count of members that M0 may have beside it.
pub fn number_and_members(operand: Source, context: &Context) -> (i16, u8) {
    let bits = context.registers.uniform(operand);
    if operand.word == Word::M0 {
        (bits as i16 & 31, (bits >> 16) as u8 & 0x7f)
    } else {
        (bits as i16, 0)
    }
}

/// Runs any of them but a wait or a question.
pub fn run(op: Op, operand: Source, context: &mut Context) {
    let (number, members) = number_and_members(operand, context);
    let wave = context.wave;
    let barrier =
        if op == Op::SBarrierLeave { context.awaited_barrier(0) } else { context.barrier(number) };
    let counts = barrier.map(|it| context.barrier_counts(it));
    let Context { registers, named, cluster, waves, .. } = context;
    let set_members =
        |it: &mut BarrierCounts| it.members = if members != 0 { members } else { it.members };
    match op {
        Op::SBarrierSignalIsfirst => {
            let is_first = match barrier {
                Some(Barrier::Workgroup) => waves.count > 1 && waves.signalled == 0,
                _ => counts.is_some_and(|it| it.signals == 0),
            };
            registers.set(Word::SCC, is_first.into());
        }
        Op::SBarrierLeave => {
            registers.set(Word::SCC, counts.is_some_and(|it| it.members == 1).into())
        }
        _ => {}
    }
    match (op, barrier) {
        (Op::SBarrierJoin, None) if number == 0 => named.join(wave, 0),
        (Op::SBarrierJoin, Some(Barrier::Named(number))) => named.join(wave, number),
        (Op::SBarrierLeave, Some(Barrier::Named(number))) => {
            named.join(wave, 0);
            named.change(number, waves, |it| it.members = it.members.saturating_sub(1));
        }
        (Op::SBarrierInit, Some(Barrier::Named(number))) => named.change(number, waves, |it| {
            set_members(it);
            it.signals = 0;
        }),
        (Op::SBarrierSignal | Op::SBarrierSignalIsfirst, Some(barrier)) => match barrier {
            Barrier::Workgroup => waves.signalled |= 1 << (wave % 32),
            Barrier::Cluster => cluster.signal(),
            Barrier::Named(number) => named.change(number, waves, |it| {
                set_members(it);
                it.signals = it.signals.saturating_add(1);
            }),
        },
        _ => {}
    }
}

/// Has the wave wait for a named barrier or its cluster's, and tells whether that blocks it.
pub fn wait(number: i16, context: &mut Context) -> bool {
    match context.awaited_barrier(number) {
        Some(Barrier::Cluster) => context.cluster.wait(context.wave, &mut context.waves),
        Some(Barrier::Named(_)) => context.named.wait(context.wave, &mut context.waves),
        _ => false,
    }
}

/// What `s_get_barrier_state` gives.
pub fn state(number: i16, context: &Context) -> u32 {
    let Some(barrier) = context.barrier(number) else { return 0 };
    let BarrierCounts { members, signals, .. } = context.barrier_counts(barrier);
    let groups = u32::from(context.dispatch.layout.named_barriers / 4);
    groups << 24 | u32::from(signals) << 16 | u32::from(members) << 4 | 1
}

/// What the message for the state of the cluster's barrier gives.
pub fn cluster_state(context: &Context) -> u32 {
    state(CLUSTER_BARRIER, context) & 0xff_ffff
}

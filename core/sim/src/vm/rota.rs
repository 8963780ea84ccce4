//! Sharing one thread among several VMs.
//!
//! Collectives spin on each other's flags, so each VM that has work gets a short turn in every round.
//! Those that only spin sit out rounds, until the others have run several times their instructions.

use super::Vm;
use super::worker::Worker;
use crate::schedule::Activity;

/// The instructions of a round, which the VMs that have work divide: a few milliseconds of compiled code.
pub const ROUND_BUDGET: u64 = 1 << 21;
/// The instructions of work for each that is spent on spinning.
const WORK_PER_SPIN: u64 = 8;
/// The longest that a VM sits out. Some of what it ran before it spun may have been work.
const MOST_OWED: u64 = 8 * ROUND_BUDGET;

/// Whose turn it is among a thread's VMs.
pub struct Rota {
    count: usize,
    /// How many spent their whole turn in the last round.
    busy: usize,
    /// A bit for each of the first 64 that only spun in its last turn.
    spinning: u64,
    /// The instructions that others are to run before those get another.
    owed: u64,
    /// Those that sat out the last round.
    sitting_out: u64,
}

fn urgency(activity: &Activity) -> u8 {
    match activity {
        Activity::Idle => 0,
        Activity::Waiting => 1,
        Activity::Polling => 2,
        Activity::Progressed => 3,
        Activity::NeedsStorage(_) | Activity::Faulted(_) | Activity::Stopped => 4,
    }
}

impl Rota {
    /// For so many VMs.
    pub fn new(count: usize) -> Self {
        Self { count, busy: count, spinning: 0, owed: 0, sitting_out: 0 }
    }

    /// Whether some VM had no turn in the last round.
    pub fn has_passed_over(&self) -> bool {
        self.sitting_out != 0
    }

    /// Runs a round out of `budget`. `turn` has the VM with an index [work](Vm::work_from) out of its share.
    /// Gives what stands most in the way of sleeping, and whose that is. A fault, a debugger's stop or a
    /// need for storage ends the round.
    pub fn round(
        &mut self,
        budget: &mut u64,
        mut turn: impl FnMut(usize, &mut u64) -> Activity,
    ) -> (Activity, usize) {
        let share = (ROUND_BUDGET.min(*budget) / self.busy.max(1) as u64).max(1);
        let sitting_out = if self.busy != 0 && self.owed != 0 { self.spinning } else { 0 };
        self.sitting_out = sitting_out;
        if sitting_out == 0 {
            self.owed = 0;
        }
        // Those that sit out may have work by now.
        let mut busiest = (if sitting_out == 0 { Activity::Idle } else { Activity::Progressed }, 0);
        self.busy = 0;
        for index in 0..self.count {
            let bit = 1u64.unbounded_shl(index.try_into().unwrap_or(u32::MAX));
            if sitting_out & bit != 0 {
                continue;
            }
            let mut left = share;
            let activity = turn(index, &mut left);
            let spent = share.saturating_sub(left);
            *budget = budget.saturating_sub(spent);
            self.busy += usize::from(activity == Activity::Progressed && spent != 0);
            if activity == Activity::Polling {
                self.spinning |= bit;
                self.owed = MOST_OWED.min(self.owed + WORK_PER_SPIN * spent);
            } else {
                self.spinning &= !bit;
                self.owed = self.owed.saturating_sub(spent);
            }
            if urgency(&activity) > urgency(&busiest.0) {
                busiest = (activity, index);
            }
            if urgency(&activity) > urgency(&Activity::Progressed) {
                break;
            }
        }
        busiest
    }
}

impl Vm<'_> {
    /// As [`Vm::work`], but takes what it has run from `budget`.
    pub fn work_from(&self, worker: &mut Worker, budget: &mut u64) -> Activity {
        self.spend(worker, budget, None)
    }
}

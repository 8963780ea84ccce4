//! Decoding a block.
//!
//! A block starts wherever a wave arrives and runs on through conditional branches, up to the first
//! instruction after which the next is unknown. It holds only for the setting that it was made in,
//! so MODE and the register allocation cost nothing while it runs.

use core::cell::Cell;
use rocjitsu_slots::Asserted;

use rocjitsu_isa::{Dialect, Instruction};
use rocjitsu_semantics::alu;
use rocjitsu_semantics::places::Setting;
use rocjitsu_slots::Slots;

use super::Steering;
use super::control::Control;
use super::lookahead::LdsUse;
use super::observed::Observed;
use super::pacing::Hold;
use super::step::{Action, Condition, Reach, Step, lower};
use crate::memory::View;

const MAX_INSTRUCTIONS: u32 = 256;
/// Room for one instruction with its hold and its observer, and for the block's end.
pub const MIN_STEPS: usize = alu::MAX_STEPS + 3;

/// What a block is decoded for.
pub struct Decoder<'d> {
    pub dialect: Dialect,
    pub setting: &'d Setting,
    pub steering: &'d Steering<'d>,
    /// The accesses before which waves wait for each other.
    pub holds: LdsUse,
}

impl Decoder<'_> {
    /// Appends the steps of the block at `pc`, and gives the address after the last byte it read.
    pub fn decode(&self, mut pc: u64, memory: &mut View, steps: &mut Slots<Step>) -> u64 {
        let &Self { dialect, setting, steering, holds } = self;
        // Any instruction may change M0, which indexing reads.
        let is_single = setting.mode.index_vgprs() || steering.only_wave.is_some();
        let mut limit = if is_single { 1 } else { MAX_INSTRUCTIONS };
        let mut retired = 0;
        // The hold at the block's start covers a run of reads, or of writes, with no branch in it.
        let mut covered = LdsUse::NONE;
        while retired < limit && steps.spare() >= MIN_STEPS {
            let before = steps.len();
            let lowered = memory.fetch(pc, dialect).and_then(|instruction| {
                let lds_use = if holds == LdsUse::NONE { holds } else { LdsUse::of(&instruction) };
                if lds_use.meets(holds) && lds_use != covered {
                    if retired != 0 {
                        return Ok(None);
                    }
                    let hold = Hold::before(&instruction, setting)?;
                    if hold.is_certain() && lds_use != LdsUse::BOTH {
                        covered = lds_use;
                    }
                    _ = steps.push(Step { action: Action::Hold(hold), pc, retired }).asserted();
                } else if lds_use.meets(covered.opposite())
                    || instruction.branch_target(pc).is_some()
                {
                    covered = LdsUse::NONE;
                }
                let emit = &mut |action| {
                    _ = steps.push(Step { action, pc, retired: retired + 1 }).asserted()
                };
                if let Some(observed) = observed(&instruction, pc, steering, memory) {
                    emit(Action::Observe(observed));
                }
                // Shuffled waves can take turns after each access.
                if steering.seed.is_some() && instruction.memory().is_some() {
                    limit = 0;
                }
                Ok(Some((lower(&instruction, pc, setting, emit)?, instruction.size() as u64)))
            });
            match lowered {
                Ok(None) => break,
                Ok(Some((Reach::Next, size))) => {
                    pc = pc.wrapping_add(size);
                    retired += 1;
                }
                Ok(Some((Reach::Elsewhere, size))) => return pc.wrapping_add(size),
                Err(violation) => {
                    steps.truncate(before);
                    _ = steps
                        .push(Step { action: Action::Fault(violation), pc, retired })
                        .asserted();
                    return pc.wrapping_add(Instruction::MAX_SIZE as u64);
                }
            }
        }
        let action = if is_single {
            Action::Control(Control::resume_at(pc))
        } else {
            Action::Branch { condition: Condition::ALWAYS, target: pc, link: Cell::new(0) }
        };
        _ = steps.push(Step { action, pc, retired }).asserted();
        pc
    }
}

fn observed(
    instruction: &Instruction,
    pc: u64,
    steering: &Steering,
    memory: &mut View,
) -> Option<Observed> {
    let code = &mut |pc| memory.fetch(pc, instruction.dialect()).ok();
    let note = steering.observer.and_then(|observer| observer.note(instruction, pc, code));
    let is_watched = steering.watch != 0 && instruction.memory().is_some();
    (note.is_some() || is_watched).then(|| Observed {
        note: note.unwrap_or_default(),
        has_note: note.is_some(),
        is_watched,
    })
}

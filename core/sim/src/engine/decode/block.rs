//! Decoding a block.
//!
//! A block starts wherever a wave arrives and runs on through conditional branches, up to the first
//! instruction after which the next is unknown. It holds only for the setting that it was made in,
//! so MODE and the register allocation cost nothing while it runs. It follows the constants that are
//! written to MODE, and with them the high bits of VGPRs' numbers.

use core::cell::Cell;

use rocjitsu_isa::{Dialect, Instruction};
use rocjitsu_semantics::alu;
use rocjitsu_semantics::places::Setting;
use rocjitsu_slots::{Asserted, Slots};

use super::hold::Covered;
use super::step::{Action, BranchCondition, Reach, Step, lower};
use crate::access::polls;
use crate::memory::MemoryView;
use crate::observe::{NotedBy, RunMode};
use crate::queues::MAX_OBSERVERS;
use crate::wave::{Control, MemoryUse};

pub const MAX_INSTRUCTIONS: u32 = 256;
/// Room for one instruction with its hold, loop detection or a debugger, and observers, and for the block's end.
pub const MIN_BLOCK_STEPS: usize = alu::MAX_STEPS + MAX_OBSERVERS + 3;

/// What a block is decoded for.
pub struct Decoder<'d> {
    pub dialect: Dialect,
    pub setting: &'d Setting,
    pub mode: &'d RunMode<'d>,
    /// The accesses before which waves wait for each other.
    pub holds: MemoryUse,
    /// The block is one instruction, for a caller that has looked at it already.
    pub is_single: bool,
}

impl Decoder<'_> {
    /// Appends the steps of the block at `pc`, and gives the address after the last byte it read.
    pub fn decode(&self, mut pc: u64, memory: &mut MemoryView, steps: &mut Slots<Step>) -> u64 {
        let &Self { dialect, mode, holds, .. } = self;
        let mut setting = *self.setting;
        // Any instruction may change M0, which indexing reads.
        let is_single = setting.mode.index_vgprs() || self.is_single;
        let mut limit = if is_single { 1 } else { MAX_INSTRUCTIONS };
        let mut retired = 0;
        let mut covered = Covered::new(mode.is_debugged);
        let pauses = mode.is_debugged && !self.is_single;
        while retired < limit && steps.spare() >= MIN_BLOCK_STEPS {
            let before = steps.len();
            let lowered = memory.fetch(pc, dialect).and_then(|instruction| {
                let instruction = instruction.with_vgpr_msbs(setting.mode.vgpr_msbs());
                if let Some(hold) = covered.hold(&instruction, &setting, holds)? {
                    if retired != 0 {
                        return Ok(None);
                    }
                    _ = steps.push(Step { action: Action::Hold(hold), pc, retired }).asserted();
                }
                let is_certain = pauses && memory.has_breakpoint(pc);
                if is_certain || pauses && may_pause(&instruction, mode) {
                    let action = Action::Pause { is_certain };
                    _ = steps.push(Step { action, pc, retired }).asserted();
                }
                if is_certain {
                    return Ok(Some((Reach::Elsewhere, instruction.size() as u64)));
                }
                let emit = &mut |action| {
                    _ = steps.push(Step { action, pc, retired: retired + 1 }).asserted()
                };
                observe(&instruction, pc, mode, memory, emit);
                // Shuffled waves can take turns after each access.
                if mode.seed.is_some() && instruction.memory().is_some() {
                    limit = 0;
                }
                Ok(Some((lower(&instruction, pc, &setting, emit)?, instruction.size() as u64)))
            });
            match lowered {
                Ok(None) => break,
                Ok(Some((reach @ (Reach::Next | Reach::NextIn(_)), size))) => {
                    if let Reach::NextIn(mode) = reach {
                        setting.mode = mode;
                    }
                    pc = pc.wrapping_add(size);
                    retired += 1;
                }
                Ok(Some((Reach::Elsewhere, size))) => return pc.wrapping_add(size),
                Err(violation) => {
                    steps.truncate(before);
                    // A debugger's own decoding finds the fault, after any stop that comes first.
                    let action = match pauses {
                        true => Action::Pause { is_certain: true },
                        false => Action::Fault(violation),
                    };
                    _ = steps.push(Step { action, pc, retired }).asserted();
                    return pc.wrapping_add(Instruction::MAX_SIZE as u64);
                }
            }
        }
        let action = if is_single {
            Action::Control(Control::resume_at(pc))
        } else {
            Action::Branch {
                condition: BranchCondition::ALWAYS,
                target: pc,
                link: Cell::new(0),
                is_instruction: false,
            }
        };
        _ = steps.push(Step { action, pc, retired }).asserted();
        pc
    }
}

/// Whether a debugged wave may have to stop before an instruction that has no breakpoint.
fn may_pause(instruction: &Instruction, mode: &RunMode) -> bool {
    !mode.observers.is_empty()
        || instruction.mem_op().is_some_and(|op| mode.has_watchpoints || polls(op))
}

/// Emits the steps that come before an instruction for those who want to see it.
fn observe(
    instruction: &Instruction,
    pc: u64,
    mode: &RunMode,
    memory: &mut MemoryView,
    emit: &mut dyn FnMut(Action),
) {
    if mode.loop_round != 0 && instruction.memory().is_some() {
        emit(Action::NoteAccess);
    }
    let fetch = &mut |pc| memory.fetch(pc, instruction.dialect()).ok();
    for (observer, index) in mode.observers.iter().zip(0..) {
        if let Some(note) = observer.note_words(instruction, pc, fetch) {
            emit(Action::Observe(NotedBy { observer: index, note }));
        }
    }
}

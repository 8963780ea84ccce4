//! Decoded code: each worker's cache of blocks of steps.
//!
//! A block starts wherever a wave arrives and runs on through conditional branches, up to the first
//! instruction after which the next is unknown. It holds only for the setting that it was made in,
//! so MODE and the register allocation cost nothing while it runs.

use core::cell::Cell;

use rocjitsu_isa::{Dialect, Encoding, Instruction, Op, Target};
use rocjitsu_semantics::matrix::Matrix;
use rocjitsu_semantics::places::{Refusal, Setting};
use rocjitsu_semantics::registers::{Registers, Word};
use rocjitsu_semantics::{BackendKind, Mode, alu};

use super::Steering;
use super::access::{Access, Shape};
use super::control::Control;
use super::observed::Observed;
use crate::fault::{Cause, Violation};
use crate::memory::View;
use rocjitsu_slots::{Slots, Storage};

const BUCKETS: usize = 2048;
const MAX_BLOCK_INSTRUCTIONS: u32 = 256;
/// Room for a block's header, one instruction with its observer, and its end.
const MIN_BLOCK_STEPS: usize = alu::MAX_STEPS + 3;

/// The index of a step. The first step of the cache is a header, so 0 can mean none.
pub type Index = u32;

/// When a branch is taken: if one word or two are zero, or if they are not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Condition {
    pub words: [Word; 2],
    pub if_zero: bool,
}

impl Condition {
    pub const ALWAYS: Self = Self { words: [Word::ZERO; 2], if_zero: true };

    fn of(op: Op, setting: &Setting) -> Option<Self> {
        let mask = |word: Word| [word, if setting.lanes == 64 { word.plus(1) } else { word }];
        let (words, if_zero) = match op {
            Op::SBranch => return Some(Self::ALWAYS),
            Op::SCbranchScc0 => ([Word::SCC; 2], true),
            Op::SCbranchScc1 => ([Word::SCC; 2], false),
            Op::SCbranchVccz => (mask(Word::VCC), true),
            Op::SCbranchVccnz => (mask(Word::VCC), false),
            Op::SCbranchExecz => (mask(Word::EXEC), true),
            Op::SCbranchExecnz => (mask(Word::EXEC), false),
            _ => return None,
        };
        Some(Self { words, if_zero })
    }

    #[inline(always)]
    pub fn holds(&self, registers: Registers) -> bool {
        (registers.get(self.words[0]) | registers.get(self.words[1]) == 0) == self.if_zero
    }
}

#[repr(u8)]
pub enum Action {
    Alu(alu::Step),
    Access(Access),
    /// `link` is the first step at `target`, once the branch has been taken.
    Branch {
        condition: Condition,
        target: u64,
        link: Cell<Index>,
    },
    Matrix(Matrix),
    Control(Control),
    Observe(Observed),
    Fault(Violation),
    /// Precedes a block, and chains those of a bucket.
    Header {
        setting: Setting,
        next: Index,
    },
}

pub struct Step {
    pub action: Action,
    /// The address of the step's instruction.
    pub pc: u64,
    /// The instructions from the start of the block up to and including this one.
    pub retired: u32,
}

impl Step {
    pub fn access(&self) -> Option<&Access> {
        if let Action::Access(access) = &self.action { Some(access) } else { None }
    }
}

pub struct Code<'w> {
    pub steps: Slots<'w, Step>,
    /// Changes when the cache is cleared, which voids every index.
    pub generation: u64,
    target: Target,
    buckets: [Index; BUCKETS],
}

impl<'w> Code<'w> {
    pub fn new(mut storage: Storage<'w>, target: Target) -> Option<Self> {
        let capacity = (storage.len() / size_of::<Step>()).saturating_sub(1).min(1 << 24);
        let steps = Slots::carve(&mut storage, capacity).filter(|_| capacity >= MIN_BLOCK_STEPS)?;
        Some(Self { steps, generation: 0, target, buckets: [0; BUCKETS] })
    }

    pub fn capacity(&self) -> usize {
        self.steps.len() + self.steps.spare()
    }

    pub fn clear(&mut self) {
        self.steps.truncate(0);
        self.buckets.fill(0);
        self.generation += 1;
    }

    /// The first step of the block at `pc`, which is decoded if need be.
    #[inline(always)]
    pub fn block(
        &mut self,
        pc: u64,
        setting: &Setting,
        steering: &Steering,
        memory: &mut View,
    ) -> Result<Index, Violation> {
        match self.find(pc, setting) {
            Some(first) => Ok(first),
            None => self.decode_block(pc, setting, steering, memory),
        }
    }

    /// The same, if the block has been decoded.
    #[inline(always)]
    pub fn find(&self, pc: u64, setting: &Setting) -> Option<Index> {
        let mut first = self.buckets[bucket(pc)];
        while let Some(Step {
            action: Action::Header { setting: made_in, next }, pc: start, ..
        }) = self.steps.get(first.wrapping_sub(1) as usize)
        {
            if *start == pc && made_in.key() == setting.key() {
                return Some(first);
            }
            first = *next;
        }
        None
    }

    #[inline(never)]
    fn decode_block(
        &mut self,
        mut pc: u64,
        setting: &Setting,
        steering: &Steering,
        memory: &mut View,
    ) -> Result<Index, Violation> {
        let dialect = Dialect { target: self.target, lanes: setting.lanes };
        // A wild jump is the fault of the instruction that made it.
        if let Err(violation @ Violation { cause: Cause::Jump, .. }) = memory.fetch(pc, dialect) {
            return Err(violation);
        }
        if self.steps.spare() < MIN_BLOCK_STEPS {
            self.clear();
        }
        let first = self.steps.len() as Index + 1;
        let next = core::mem::replace(&mut self.buckets[bucket(pc)], first);
        self.steps.push(Step {
            action: Action::Header { setting: *setting, next },
            pc,
            retired: 0,
        });
        // Any instruction may change M0, which indexing reads.
        let is_single = setting.mode.index_vgprs() || steering.only_wave.is_some();
        let mut limit = if is_single { 1 } else { MAX_BLOCK_INSTRUCTIONS };
        let mut retired = 0;
        while retired < limit && self.steps.spare() >= MIN_BLOCK_STEPS - 1 {
            let before = self.steps.len();
            let lowered = memory.fetch(pc, dialect).and_then(|instruction| {
                let emit =
                    &mut |action| _ = self.steps.push(Step { action, pc, retired: retired + 1 });
                if let Some(observed) = observed(&instruction, pc, setting, steering, memory) {
                    emit(Action::Observe(observed));
                }
                // Shuffled waves can take turns after each access.
                limit = if steering.seed.is_some() && instruction.memory().is_some() {
                    0
                } else {
                    limit
                };
                Ok((lower(&instruction, pc, setting, emit)?, instruction.size()))
            });
            match lowered {
                Ok((Reach::Next, size)) => {
                    (pc, retired) = (pc.wrapping_add(size as u64), retired + 1)
                }
                Ok((Reach::Elsewhere, _)) => return Ok(first),
                Err(violation) => {
                    self.steps.truncate(before);
                    self.steps.push(Step { action: Action::Fault(violation), pc, retired });
                    return Ok(first);
                }
            }
        }
        let action = if is_single {
            Action::Control(Control::resume_at(pc))
        } else {
            Action::Branch { condition: Condition::ALWAYS, target: pc, link: Cell::new(0) }
        };
        self.steps.push(Step { action, pc, retired });
        Ok(first)
    }
}

fn observed(
    instruction: &Instruction,
    pc: u64,
    setting: &Setting,
    steering: &Steering,
    memory: &mut View,
) -> Option<Observed> {
    let code = &mut |pc| memory.fetch(pc, instruction.dialect()).ok();
    let note = steering.observer.and_then(|observer| observer.note(instruction, pc, code));
    let shape = || Shape::of(instruction).filter(|_| !setting.mode.skip_vector());
    let is_watched = steering.watch != 0 && shape().is_some();
    (note.is_some() || is_watched).then(|| Observed {
        note: note.unwrap_or_default(),
        has_note: note.is_some(),
        is_watched,
        shape: shape(),
    })
}

fn bucket(pc: u64) -> usize {
    (pc.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize % BUCKETS
}

/// Whether a block can go on after an instruction.
enum Reach {
    Next,
    Elsewhere,
}

impl From<Refusal> for Violation {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Unsupported => Cause::UnsupportedInstruction.into(),
            Refusal::Register => Cause::Register.into(),
        }
    }
}

/// Whether the simulator implements an instruction, with these operands and modifiers.
pub fn can_execute(instruction: &Instruction) -> bool {
    let setting = Setting {
        features: instruction.target().features(),
        backend: BackendKind::Portable,
        mode: Mode::new(),
        index: 0,
        lanes: instruction.dialect().lanes,
        first_agpr: 256,
        registers: 512,
    };
    lower(instruction, 0, &setting, &mut drop).is_ok()
}

fn lower(
    instruction: &Instruction,
    pc: u64,
    setting: &Setting,
    emit: &mut dyn FnMut(Action),
) -> Result<Reach, Refusal> {
    use Encoding::*;
    let (op, encoding) = (instruction.op(), instruction.encoding());
    let is_scalar = matches!(encoding, Sop1 | Sop2 | Sopk | Sopc | Sopp | Smem);
    if Control::is_idle(instruction) || (setting.mode.skip_vector() && !is_scalar) {
        return Ok(Reach::Next);
    }
    if let Some(condition) = Condition::of(op, setting) {
        let target = instruction.branch_target(pc).ok_or(Refusal::Unsupported)?;
        emit(Action::Branch { condition, target, link: Cell::new(0) });
        return Ok(if op == Op::SBranch { Reach::Elsewhere } else { Reach::Next });
    }
    if let Some(control) = Control::lower(instruction, pc, setting)? {
        let reach = if control.ends_block() { Reach::Elsewhere } else { Reach::Next };
        emit(Action::Control(control));
        return Ok(reach);
    }
    if matches!(encoding, Smem | Ds | Flat | Global | Scratch | Mubuf | Mtbuf) {
        Access::lower(instruction, setting)?.map(Action::Access).map(emit);
    } else if let Some(matrix) = Matrix::lower(instruction, setting) {
        emit(Action::Matrix(matrix?));
    } else {
        alu::lower(instruction, setting, &mut |step| emit(Action::Alu(step)))?;
    }
    Ok(Reach::Next)
}

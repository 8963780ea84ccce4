//! The steps that instructions are lowered to.

use core::cell::Cell;

use rocjitsu_isa::{Class, Encoding, Instruction, Op};
use rocjitsu_semantics::matrix::Matrix;
use rocjitsu_semantics::places::{Refusal, Setting};
use rocjitsu_semantics::registers::{Registers, Word};
use rocjitsu_semantics::{HostBackend, Mode, Numerics, alu};

use super::cache::EntryHeader;
use super::hold::Hold;
use crate::access::Access;
use crate::fault::Violation;
use crate::observe::NotedBy;
use crate::wave::{Control, Course, Flow};

/// The index of a step. The first step of the cache is a header, so 0 can mean none.
pub type Index = u32;

/// When a branch is taken: if one word or two are zero, or if they are not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BranchCondition {
    pub words: [Word; 2],
    pub if_zero: bool,
}

impl BranchCondition {
    pub const ALWAYS: Self = Self { words: [Word::ZERO; 2], if_zero: true };

    pub fn of(instruction: &Instruction, setting: &Setting) -> Option<Self> {
        let mask = |word: Word| [word, if setting.lanes == 64 { word.plus(1) } else { word }];
        let (words, if_zero) = match instruction.op() {
            Op::SBranch => return Some(Self::ALWAYS),
            Op::SAddPcI64 if instruction.class() == Class::Branch => return Some(Self::ALWAYS),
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
        condition: BranchCondition,
        target: u64,
        link: Cell<Index>,
        /// Otherwise it only ends a block, before the instruction at its address.
        is_instruction: bool,
    },
    Matrix(Matrix),
    Control(Control),
    /// The observers of one instruction have a step each, in a row.
    Observe(NotedBy),
    /// Tells loop detection of the access that follows.
    NoteAccess,
    /// Lets a debugger look before an instruction: always, or if a stop may be due.
    Pause {
        is_certain: bool,
    },
    Fault(Violation),
    Hold(Hold),
    Header(EntryHeader),
}

pub struct Step {
    pub action: Action,
    /// The address of the step's instruction.
    pub pc: u64,
    /// The instructions from the start of the block up to and including this one.
    pub retired: u32,
}

impl Step {
    /// The instructions of its block that come before the one at its address.
    pub fn preceding(&self) -> u32 {
        match self.action {
            Action::Hold(_)
            | Action::Pause { .. }
            | Action::Fault(_)
            | Action::Branch { is_instruction: false, .. } => self.retired,
            _ => self.retired.saturating_sub(1),
        }
    }

    /// The instructions of its block that have run when it leaves that. One that faults has not.
    #[inline(always)]
    pub fn executed(&self, flow: &Result<Flow, Violation>) -> u32 {
        if flow.is_err() { self.preceding() } else { self.retired }
    }

    pub fn access(&self) -> Option<&Access> {
        if let Action::Access(access) = &self.action { Some(access) } else { None }
    }
}

/// Whether a block can go on after an instruction.
pub enum Reach {
    Next,
    /// It can, with this MODE.
    NextIn(Mode),
    Elsewhere,
}

/// Whether the simulator implements an instruction, with these operands and modifiers.
pub fn can_execute(instruction: &Instruction) -> bool {
    let vgprs = instruction.target().features().vgprs;
    let setting = Setting {
        features: instruction.target().features(),
        backend: HostBackend::PORTABLE,
        numerics: Numerics::default(),
        mode: Mode::new(),
        index: 0,
        lanes: instruction.dialect().lanes,
        first_agpr: vgprs,
        registers: vgprs.max(512),
    };
    lower(instruction, 0, &setting, &mut drop).is_ok()
}

pub fn lower(
    instruction: &Instruction,
    pc: u64,
    setting: &Setting,
    emit: &mut dyn FnMut(Action),
) -> Result<Reach, Refusal> {
    use Encoding::*;
    let encoding = instruction.encoding();
    let is_scalar = matches!(encoding, Sop1 | Sop2 | Sopk | Sopc | Sopp | Smem);
    if Control::is_idle(instruction) || (setting.mode.skip_vector() && !is_scalar) {
        return Ok(Reach::Next);
    }
    if let Some(condition) = BranchCondition::of(instruction, setting) {
        let target = instruction.branch_target(pc).ok_or(Refusal::Unsupported)?;
        emit(Action::Branch { condition, target, link: Cell::new(0), is_instruction: true });
        return Ok(if condition == BranchCondition::ALWAYS {
            Reach::Elsewhere
        } else {
            Reach::Next
        });
    }
    if let Some(control) = Control::lower(instruction, pc, setting)? {
        let reach = match control.course() {
            _ if control.ends_block() => Reach::Elsewhere,
            course @ Course::SetMode { .. } => Reach::NextIn(course.mode_after(setting.mode)),
            _ => Reach::Next,
        };
        emit(Action::Control(control));
        return Ok(reach);
    }
    if let Some(op) = instruction.mem_op() {
        Access::lower(instruction, op, setting)?.map(Action::Access).map(emit);
    } else if let Some(matrix) = Matrix::lower(instruction, setting) {
        emit(Action::Matrix(matrix?));
    } else {
        alu::lower(instruction, setting, &mut |step| emit(Action::Alu(step)))?;
    }
    Ok(Reach::Next)
}

//! The scalar and vector ALUs.

mod conversions;
mod cross_lane;
mod dataflow;
mod dual;
mod elements;
mod kernel;
mod lower;
mod modifiers;
mod operations;
mod ports;
mod recording;
mod relative;
mod trial;
mod uniform;

use rocjitsu_isa::{Family, Instruction};

use crate::Rounding;
use crate::places::{Refusal, Setting};
use crate::registers::Registers;
pub use dataflow::{Dataflow, Dependence, LaneSources, Route, Signature};
use kernel::Kernel;
pub use kernel::Operands;
use recording::Recipe;
pub use recording::{Form, Movement, Results};
pub use trial::{Inputs, MASK_INPUT, Outputs, Varied};

/// The most steps that one instruction becomes.
pub const MAX_STEPS: usize = 80;

/// An operation bound to its operands. Most instructions are one; modifiers add more.
#[derive(Clone, Copy)]
pub struct Step {
    operands: Operands,
    kernel: Kernel,
    recipe: &'static Recipe,
}

impl Step {
    /// Runs the step.
    ///
    /// # Safety
    /// The setting that the step was made in is true: the CPU has its back end, and the file has
    /// its number of registers.
    #[inline(always)]
    pub unsafe fn run(&self, registers: Registers) {
        // SAFETY: lowering checked each row against the setting.
        unsafe { (self.kernel)(registers, &self.operands) }
    }
}

/// Gives `emit` the steps of an ALU instruction. After a refusal, those already given are void.
pub fn lower(
    instruction: &Instruction,
    setting: &Setting,
    emit: &mut dyn FnMut(Step),
) -> Result<(), Refusal> {
    let mut setting = *setting;
    let is_dot2 = matches!(instruction.op().facts().family, Family::Dot { terms: 2, .. });
    if setting.features.dot2_flushes && is_dot2 {
        let mode = setting.mode.with_denormals_32(0).with_denormals_16_64(0);
        setting.mode = mode.with_round_32(Rounding::Nearest);
    }
    if !setting.features.ieee_mode {
        setting.mode = setting.mode.with_ieee(false).with_dx10_clamp(true);
    }
    setting.mode.set_always_quiets(!setting.features.ieee_mode);
    let mut lowering = lower::Lowering::new(instruction, &setting, emit);
    match instruction.partner() {
        Some(partner) => lowering.both(&partner),
        None => lowering.instruction(),
    }
}

//! What the interpreter has seen of each step, for the compiler to guess from.

use rocjitsu_jit::Entry;

use super::accesses::Pattern;
use crate::engine::decode::{Action, Step};
use crate::wave::Context;

/// What is known of a step.
#[derive(Clone, Copy, Default)]
pub struct StepProfile {
    /// The trace that starts here, and the one for when a guess about the step fails.
    pub trace: Option<Entry>,
    pub fallback: Option<Entry>,
    pub heat: u8,
    pub is_profiled: bool,
    pub has_partial_exec: bool,
    pub has_rare_values: bool,
    /// How much more often a branch was taken than not.
    pub bias: i8,
    pub pattern: Pattern,
}

impl StepProfile {
    /// Notes how a step is about to run.
    pub fn sample(&mut self, step: &Step, context: &mut Context) {
        let registers = context.registers;
        self.is_profiled = true;
        self.has_partial_exec |= registers.exec() != registers.all_lanes();
        match &step.action {
            Action::Branch { condition, .. } => {
                self.bias =
                    self.bias.saturating_add(if condition.holds(registers) { 1 } else { -1 });
            }
            Action::Access(access) if access.is_simple() => {
                self.pattern = self.pattern.or(access.pattern(context));
            }
            _ => {}
        }
    }
}

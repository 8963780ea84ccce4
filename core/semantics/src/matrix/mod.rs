//! Matrix instructions.

use rocjitsu_isa::Instruction;

use crate::places::{Refusal, Setting};
use crate::registers::Registers;

/// A matrix instruction that is ready to run.
#[derive(Clone)]
pub struct Matrix;

impl Matrix {
    /// Makes an instruction ready, if it is a matrix instruction.
    pub fn lower(_: &Instruction, _: &Setting) -> Option<Result<Self, Refusal>> {
        None
    }

    /// Runs it.
    pub fn run(&self, _: Registers) {}
}

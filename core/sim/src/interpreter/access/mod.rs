//! Memory instructions.

use rocjitsu_isa::Instruction;
use rocjitsu_semantics::places::{Refusal, Setting};

use super::context::Context;
use crate::fault::Violation;

#[derive(Clone)]
pub struct Access;

impl Access {
    pub fn lower(_: &Instruction, _: &Setting) -> Result<Option<Self>, Refusal> {
        Err(Refusal::Unsupported)
    }

    #[inline(always)]
    pub fn run(&self, _: &mut Context) -> Result<(), Violation> {
        Ok(())
    }
}

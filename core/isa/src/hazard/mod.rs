//! What has to stand between instructions, where the hardware does not wait by itself.
//!
//! [`RULES`] is the one table. A [`Summary`] says what an instruction is to those rules, and a
//! [`History`] follows a path of instructions and tells what the next one lacks.
//!
//! ```
//! use rocjitsu_isa::hazard::{Remedy, between};
//! use rocjitsu_isa::{Instruction, Target};
//!
//! let write = Instruction::decode(Target::Gfx90a, &[0x81, 0x02, 0x00, 0x7e])?;
//! let shift = Instruction::decode(Target::Gfx90a, &[0xfa, 0x02, 0x02, 0x7e, 0, 0x11, 1, 0xff])?;
//! assert_eq!(write.to_string(), "v_mov_b32_e32 v0, 1");
//! assert_eq!(shift.to_string(), "v_mov_b32_dpp v1, v0 row_shr:1 row_mask:0xf bank_mask:0xf");
//!
//! let conflict = between(&write, &shift).unwrap();
//! assert_eq!(conflict.rule.name, "dpp-source");
//! assert_eq!(conflict.remedy, Remedy::WaitStates(2));
//! let nops: Vec<_> = conflict.remedy.instructions(write.dialect()).collect();
//! assert_eq!(nops, [Instruction::nop(Target::Gfx90a, 1).unwrap()]);
//! # Ok::<(), rocjitsu_isa::DecodeError>(())
//! ```

mod history;
mod index;
mod kinds;
mod operands;
mod remedy;
mod rule;
mod summary;
mod table;

pub use history::{Conflict, History};
pub use remedy::{Dependencies, Remedy};
pub use rule::Rule;
pub use summary::Summary;
pub use table::RULES;

use crate::Instruction;

/// What has to stand between two instructions, if the second follows the first at once
/// [somewhere in a program](History::midway). For longer paths, and for the rules that three
/// instructions take part in, use a [`History`].
pub fn between(first: &Instruction, second: &Instruction) -> Option<Conflict> {
    let mut history = History::midway();
    history.push(&Summary::of(first), 0);
    history.conflict(&Summary::of(second))
}

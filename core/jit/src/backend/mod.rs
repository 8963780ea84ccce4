//! The back ends, which make a region of a program. Only they know the host's instructions.
//!
//! One for another host needs nothing changed above it: the builder and the schedule only ask how
//! many lanes its vectors hold.

pub mod evaluate;
pub mod x86;

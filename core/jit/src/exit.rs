//! The ways out of compiled code.

use core::cell::Cell;

/// Where a trace starts in its compiler's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry(pub(crate) core::num::NonZeroU32);

/// Why a wave leaves a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The step is a branch, and the wave goes on at this address.
    Jump(u64),
    /// The trace ends before the step.
    Next,
    /// The trace guessed wrong about the step, and did none of it.
    Guess,
    /// The step is for the interpreter.
    Stop,
    /// The call for the step failed.
    Failure,
}

/// Where a wave stands when it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExitPoint {
    /// The caller's number for a step.
    pub step: u32,
    /// What to take from the fuel.
    pub retired: u32,
    /// Why it leaves.
    pub reason: Reason,
}

/// One way out of one trace.
#[repr(C)]
pub struct Exit {
    /// The code that it jumps to: another trace, or that which returns.
    pub(crate) link: Cell<usize>,
    /// Where the wave stands.
    pub point: ExitPoint,
    /// Its trace.
    pub owner: Entry,
}

//! A debugger for kernels, for front ends: a prompt, or an editor's protocol. It prints nothing.
//!
//! The program runs in a process of its own, whose machines stop and answer questions through a socket.
//! `symbols` reads what code objects say of their source, `values` evaluates expressions with that, and
//! `control` decides where to stop, forwards and backwards.

mod breakpoints;
mod control;
mod focus;
mod frames;
mod link;
mod program;
mod symbols;
mod values;

pub use breakpoints::{Breakpoint, Trigger, WatchKind};
pub use control::{
    Debugger, Direction, Disassembled, Motion, Reason, Subject, Thread, WatchReport,
};
pub use focus::{Focus, lanes_in};
pub use frames::Frame;
pub use program::Starter;
pub use rocjitsu_report::run::remote::{Address, DispatchState};
pub use symbols::{Line, Location, Type};
pub use values::{Expression, Format, Named, Value, View, flat, show_address};

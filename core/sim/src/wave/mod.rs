//! Resident workgroups and their waves: their state, and the instructions that steer them.

mod barrier;
mod barrier_ops;
pub mod calls;
mod context;
mod control;
mod debugging;
mod hardware;
mod history;
mod named;
mod pace;
mod polls;
mod registers;
mod wave_sync;
mod workgroup;

pub use self::barrier::{WaveStates, has_wave};
pub use self::barrier_ops::Barrier;
pub use self::context::{Context, Listener, OutOfBounds};
pub use self::control::{Control, ControlWords, Course, Flow};
pub use self::debugging::{Call, Debugging, Place, Watchpoint, WaveRecord};
pub use self::history::{Poll, WaveProgress};
pub use self::named::BarrierCounts;
pub use self::pace::{MemoryUse, Pace, Phase};
pub use self::polls::Polls;
pub use self::registers::WaveRegisters;
pub use self::wave_sync::WaveSync;
pub use self::workgroup::{Parked, TurnOutcome, Workgroup};

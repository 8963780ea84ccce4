//! What a debugger asks a VM to stop for, and what it is told.

use core::ops::Range;

use rocjitsu_slots::{Slots, Storage, room_for};

use crate::fault::Fault;
use crate::id::{QueueId, WaveId};
use crate::observe::WatchHit;
use crate::wave::Watchpoint;

/// What a VM is debugged with.
#[derive(Clone, Copy, Debug)]
pub struct DebugOptions {
    /// The most breakpoints at once.
    pub max_breakpoints: u32,
    /// The most watchpoints at once.
    pub max_watchpoints: u32,
    /// Each dispatch stops before its first workgroup and after its last.
    pub stops_at_dispatches: bool,
}

/// The instructions of one wave at which the VM stops.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stepping {
    /// The wave.
    pub wave: WaveId,
    /// It does not stop until it has run so many.
    pub from: u64,
    /// Nor while it is in more calls than this.
    pub depth: u32,
    /// Nor at these addresses, in that many calls or fewer.
    pub over: Range<u64>,
}

/// Why a VM has stopped. Unless it says otherwise, a wave is about to run an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopCause {
    /// A dispatch has no workgroup yet.
    DispatchStarted,
    /// It has none left, and its packet has yet to finish.
    DispatchEnded,
    /// The instruction has a breakpoint.
    Breakpoint,
    /// It accesses a watchpoint's bytes.
    Watchpoint(WatchHit),
    /// It is one that [`Stepping`] asks for.
    Step,
    /// The wave that was stepped has ended, and this is the next to run.
    WaveEnded,
    /// The dispatch has come to the position that was asked for.
    Position,
    /// A stop was asked for. There is no wave if all of them wait.
    Interrupt,
    /// The instruction has faulted, and has changed no register. Going on stops the queue.
    Fault(Fault),
    /// A replay has come to the present, and has ended.
    Present,
    /// The same, but it has come to another state, since something else has written what the dispatch reads.
    Diverged,
}

/// Where and why a VM has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DebugStop {
    /// Why.
    pub cause: StopCause,
    /// The dispatch's queue.
    pub queue: QueueId,
    /// The dispatch's position.
    pub position: u64,
    /// The wave, if one has caused it.
    pub wave: Option<WaveId>,
}

/// What waves stop for. The worker that runs a turn has it meanwhile.
pub struct Triggers<'a> {
    /// From the lowest address up.
    pub breakpoints: Slots<'a, u64>,
    pub watchpoints: Slots<'a, Watchpoint>,
    pub stepping: Option<Stepping>,
}

impl<'a> Triggers<'a> {
    pub fn room(options: &DebugOptions) -> Option<usize> {
        room_for::<u64>(options.max_breakpoints as usize)?
            .checked_add(room_for::<Watchpoint>(options.max_watchpoints as usize)?)
    }

    pub fn carve(storage: &mut Storage<'a>, options: &DebugOptions) -> Option<Self> {
        Some(Self {
            breakpoints: Slots::carve(storage, options.max_breakpoints as usize)?,
            watchpoints: Slots::carve(storage, options.max_watchpoints as usize)?,
            stepping: None,
        })
    }
}

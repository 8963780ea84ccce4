//! Why a call on a VM was refused.

use core::fmt;

/// Why a call on a VM was refused. What goes wrong on the GPU is a [`Fault`](crate::Fault).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// The simulator does not run this target.
    UnsupportedTarget,
    /// This CPU lacks the back end's instructions.
    UnsupportedBackend,
    /// A count of the topology is zero or past its limit.
    InvalidTopology,
    /// The options ask for more storage than can be addressed.
    InvalidOptions,
    /// The storage is smaller than the size that was asked for.
    StorageTooSmall,
    /// The region is empty or wraps, or its two addresses differ modulo 8.
    InvalidRegion,
    /// The region overlaps another, or addresses that the VM keeps for itself.
    Overlap,
    /// Every region slot is taken.
    TooManyRegions,
    /// No region holds the address.
    Unmapped,
    /// The queue's size, addresses or XCD are not valid.
    InvalidQueue,
    /// Every queue slot is taken.
    TooManyQueues,
    /// The queue was destroyed, or never existed.
    NoSuchQueue,
    /// The mask leaves the queue no compute unit.
    EmptyCuMask,
    /// The launch has more argument bytes than the limit.
    TooManyArguments,
    /// Workgroups are running.
    Busy,
    /// The wave has ended, never existed, or is running.
    NoSuchWave,
    /// The VM is under no debugger.
    NotDebugged,
    /// It is under one, which rules the call out.
    Debugged,
    /// There are more breakpoints or watchpoints than the debugger has room for.
    TooManyTriggers,
    /// The dispatch is not recorded, or has written more than the recording has room for.
    NoHistory,
    /// The past cannot be changed.
    Replaying,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UnsupportedTarget => "the simulator does not run this target",
            Self::UnsupportedBackend => "this CPU lacks the back end's instructions",
            Self::InvalidTopology => "a topology has 1 to 32 XCDs and 1 to 1024 compute units",
            Self::InvalidOptions => "the capacities are too large",
            Self::StorageTooSmall => "the storage is too small",
            Self::InvalidRegion => "the region is empty, wraps or is misaligned",
            Self::Overlap => "the region overlaps another",
            Self::TooManyRegions => "the table of regions is full",
            Self::Unmapped => "the address is not mapped",
            Self::InvalidQueue => "the queue's size, addresses or XCD are not valid",
            Self::TooManyQueues => "the table of queues is full",
            Self::NoSuchQueue => "no such queue",
            Self::EmptyCuMask => "the mask leaves the queue no compute unit",
            Self::TooManyArguments => "the kernel arguments are too large",
            Self::Busy => "workgroups are running",
            Self::NoSuchWave => "no such wave is waiting for its turn",
            Self::NotDebugged => "the GPU is under no debugger",
            Self::Debugged => "that cannot be done under a debugger",
            Self::TooManyTriggers => "there are too many breakpoints or watchpoints",
            Self::NoHistory => "the dispatch has no whole recording",
            Self::Replaying => "the dispatch is being replayed",
        })
    }
}

impl core::error::Error for Error {}

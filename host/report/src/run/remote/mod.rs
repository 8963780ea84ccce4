//! How `rocjitsu debug` and the machines of its program talk. It is private to one release.
//!
//! Each machine connects to a socket in a private directory, and sends a [`Halt`] when a GPU stops.
//! It then answers each [`Request`] until it is resumed. The debugger reads the DWARF and decides.

mod stub;

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::ops::Range;
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
pub(super) use stub::Stub;

/// What the command asks of a debugged program's machines.
#[derive(Clone, Serialize, Deserialize)]
pub struct DebugLink {
    /// The directory of the debugger's socket.
    pub directory: PathBuf,
    /// The most that a dispatch may write and still be replayed.
    pub history_bytes: usize,
}

/// Gives `open` the socket's path in a directory. That goes through a descriptor, since a socket's
/// path has little room.
pub fn with_socket_path<T>(
    directory: &Path,
    open: impl FnOnce(String) -> io::Result<T>,
) -> io::Result<T> {
    let directory = File::open(directory)?;
    open(format!("/proc/self/fd/{}/socket", directory.as_raw_fd()))
}

/// One end of a connection. Each message is a length and then so many bytes.
pub struct Channel(BufReader<UnixStream>);

impl Channel {
    /// Takes over a socket.
    pub fn new(stream: UnixStream) -> Self {
        Self(BufReader::new(stream))
    }

    /// Sends a message whole.
    pub fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        let mut bytes = postcard::to_extend(message, vec![0; 8]).map_err(io::Error::other)?;
        let length = bytes.len() as u64 - 8;
        bytes[..8].copy_from_slice(&length.to_le_bytes());
        self.0.get_mut().write_all(&bytes)
    }

    /// Waits for the next.
    pub fn receive<T: DeserializeOwned>(&mut self) -> io::Result<T> {
        let mut length = [0; 8];
        self.0.read_exact(&mut length)?;
        let mut bytes = vec![0; u64::from_le_bytes(length) as usize];
        self.0.read_exact(&mut bytes)?;
        postcard::from_bytes(&bytes).map_err(io::Error::other)
    }

    /// Whether a message has begun to come, or the other end has closed.
    pub fn is_ready(&self) -> bool {
        let mut socket = libc::pollfd { fd: self.as_raw_fd(), events: libc::POLLIN, revents: 0 };
        // SAFETY: the pointer is to a local.
        !self.0.buffer().is_empty() || unsafe { libc::poll(&mut socket, 1, 0) } > 0
    }
}

impl AsRawFd for Channel {
    fn as_raw_fd(&self) -> RawFd {
        self.0.get_ref().as_raw_fd()
    }
}

/// A queue of a machine, and so its running dispatch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct QueueKey {
    /// Its GPU's index.
    pub gpu: usize,
    /// Its name there.
    pub id: u64,
}

/// A wave of a machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct WaveKey {
    /// Its dispatch's.
    pub queue: QueueKey,
    /// Its workgroup's place in the order of admission.
    pub workgroup: u64,
    /// Its place in the workgroup.
    pub wave: u32,
}

/// An address in one of the memories.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Address {
    /// In global memory.
    Global(u64),
    /// In the LDS of a wave's workgroup.
    Lds(WaveKey, u64),
    /// In the scratch of a wave's lane.
    Scratch(WaveKey, u32, u64),
}

/// A watchpoint. [`rocjitsu_sim::Watchpoint`] describes the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Watch {
    pub id: u32,
    pub address: Address,
    pub bytes: u64,
    pub stops_reads: bool,
    pub stops_writes: bool,
}

/// The instructions at which a wave stops. [`rocjitsu_sim::Stepping`] describes the fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Steps {
    pub wave: WaveKey,
    pub from: u64,
    pub depth: u32,
    pub over: Range<u64>,
}

/// A call that has not returned. [`rocjitsu_sim::Call`] describes the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct CallSite {
    pub pc: u64,
    pub exec: u64,
    pub stack_pointer: u32,
    pub frame_pointer: u32,
}

/// A live wave.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WaveState {
    /// Which.
    pub key: WaveKey,
    /// Its workgroup's id.
    pub workgroup: [u32; 3],
    /// That workgroup's work-items.
    pub workgroup_size: [u32; 3],
    /// Its next instruction.
    pub pc: u64,
    /// Its active lanes.
    pub exec: u64,
    /// The instructions that it has run.
    pub executed: u64,
    /// It waits for the barrier before `pc`.
    pub is_at_barrier: bool,
    /// The outermost first.
    pub calls: Vec<CallSite>,
}

/// A loaded code object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImageKey {
    /// Tells it from others that have been loaded there.
    pub serial: u64,
    /// The address of its image.
    pub base: u64,
}

/// Whether a dispatch can be replayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum History {
    /// It can.
    Kept,
    /// It has written more than the limit.
    TooLarge,
    /// It is one of HIP's own copies, or the limit is 0.
    NotRecorded,
}

/// A running dispatch. [`rocjitsu_sim::DispatchStatus`] describes the fields that have no comment.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct DispatchState {
    pub queue: QueueKey,
    /// Tells it from the machine's other dispatches.
    pub serial: u64,
    /// Its GPU's number, if the machine has others.
    pub gpu_number: Option<u32>,
    /// Its kernel's.
    pub image: Option<ImageKey>,
    pub kernel_object: u64,
    pub entry: u64,
    pub kernargs: u64,
    /// Its workgroups along each axis.
    pub grid: [u32; 3],
    pub workgroup_size: [u32; 3],
    pub lanes: u32,
    pub vgprs: u16,
    pub agprs: u16,
    pub finished: u64,
    pub position: u64,
    pub is_replay: bool,
    pub history: History,
}

/// A fault or a finding.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trouble {
    /// What `run` would print.
    pub text: String,
    /// Its instruction, its workgroup's id and its wave there.
    pub site: Option<(u64, [u32; 3], u32)>,
    /// Its lane.
    pub lane: Option<u32>,
}

/// Why a GPU has stopped. [`rocjitsu_sim::StopCause`] describes each.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum HaltCause {
    DispatchStarted,
    DispatchEnded,
    Breakpoint,
    Watchpoint { id: u32, lanes: u64, is_write: bool },
    Step,
    WaveEnded,
    Position,
    Interrupt,
    Fault(Trouble),
    Present,
    Diverged,
}

/// A machine's word that a GPU has stopped. All of its GPUs then stand still.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Halt {
    /// Why.
    pub cause: HaltCause,
    /// In which dispatch.
    pub dispatch: DispatchState,
    /// The wave that has caused it.
    pub wave: Option<WaveState>,
    /// What the checkers have found since the last.
    pub findings: Vec<Trouble>,
}

/// What a debugger asks. The answer is a `Result` with a message, and with `()` unless another type is named.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// Stop soon. It has no answer, and may be sent at any time.
    Interrupt,
    /// Go on. It has no answer.
    Resume,
    /// Replaces a GPU's breakpoints.
    Breakpoints(usize, Vec<u64>),
    /// Replaces a GPU's watchpoints.
    Watchpoints(usize, Vec<Watch>),
    /// Has a wave stop at its instructions, or none.
    Steps(Option<Steps>),
    /// Has a dispatch stop at a position, or at none.
    StopAt(QueueKey, Option<u64>),
    /// Gives a wave the next turn.
    Prefer(WaveKey),
    /// Goes back to a dispatch's start.
    BeginReplay(QueueKey),
    /// Returns to the present.
    EndReplay,
    /// Gives each [`DispatchState`].
    Dispatches,
    /// Gives each [`WaveState`] of a dispatch.
    Waves(QueueKey),
    /// Gives a [`WaveState`].
    Wave(WaveKey),
    /// Gives the words of a wave's [`Register`](rocjitsu_isa::Register).
    Register(WaveKey, u16),
    /// Gives so many bytes, as a GPU sees them.
    Read(usize, Address, usize),
    /// Gives so many bytes at an offset in the scratch of each lane, one lane's after another's.
    ReadLanes(WaveKey, u64, usize),
    /// Gives the [`ImageKey`] of the code object at a GPU's address.
    ImageAt(usize, u64),
    /// Gives the file of a code object.
    Object(ImageKey),
}

//! Whom a machine tells of what happens. All calls come on the machine's threads.

use std::io;

use rocjitsu_sim::{Fault, HostPages, PacketOrder, Vm, WaveStatus};
use rocjitsu_timing::Timer;

use crate::StopReason;

/// The owner of a machine's queues and signals.
pub trait Listener: Send + Sync {
    /// A packet has finished, and decremented this signal unless it is 0. Must not wait for the VM.
    fn completed(&self, signal: u64);
    /// Under modelled time, a GPU is about to start a packet. Move its clock past what that has waited
    /// for. Must not call the VM.
    fn packet_starts(&self, _gpu: usize, _packet: &PacketOrder, _timer: &Timer) {}
    /// A wave has sent an interrupt. Must not wait for the VM.
    fn interrupted(&self) {}
    /// Answers the doorbells that have been written through their pointers. Tells whether any exist.
    fn poll_doorbells(&self) -> bool {
        false
    }
    /// The machine is about to map host memory. Unmap the regions whose host memory has been freed,
    /// since the new mapping may get their addresses.
    fn will_grow(&self) {}
    /// Whether a GPU's kernels reach the process's ordinary memory, as with XNACK.
    fn serves_page_faults(&self, _gpu: usize) -> bool {
        false
    }
    /// If so, the pages around an address that is in no region. Must not call the VM.
    fn host_pages(&self, _gpu: usize, _address: u64) -> Option<HostPages> {
        None
    }
    /// A thread has been busy for some milliseconds.
    fn progressed(&self) {}
    /// A GPU has stopped for the debugger, so what has been printed should be seen.
    fn will_wait_for_debugger(&self) {}
    /// A queue of a GPU has stopped.
    fn faulted(&self, gpu: usize, fault: Fault);
    /// The machine has stopped for good, with its work unfinished.
    fn stopped(&self, reason: StopReason);
}

/// Explains a GPU's troubles to the user.
pub trait Diagnostics: Send + Sync {
    /// The name of the kernel with this descriptor, on one line.
    fn kernel_name(&self, kernel_object: u64) -> String;
    /// These waves of one dispatch repeat themselves, and memory does not change. They keep running.
    fn stalled(&self, vm: &Vm, waves: &[WaveStatus]);
    /// The machine is about to stop, and leaves these waves of one dispatch unfinished.
    fn abandoned(&self, vm: &Vm, waves: &[WaveStatus], reason: StopReason);
    /// The JIT was asked for, and the interpreter runs in its place.
    fn jit_unavailable(&self, cause: &io::Error);
    /// A thread has touched a mapped file where that has no page, as on a full disk. This is called
    /// in a signal's handler.
    fn file_page_missing(&self, address: usize);
    /// A kernel has touched locked memory that the program has since protected or truncated. This
    /// is called in a signal's handler, and the process aborts after it.
    fn locked_memory_revoked(&self, vm: &Vm, address: u64);
}

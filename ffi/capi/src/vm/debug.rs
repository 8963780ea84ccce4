//! Debugging: what a VM stops for, and what it shows then.

use core::ffi::c_void;

use rocjitsu_sim::{DebugOptions, DebugStop, Place, QueueId, Stepping, StopCause, Vm, Watchpoint};

use super::fault::rj_vm_fault_t;
use super::machine::rj_vm_t;
use super::queue::rj_vm_queue_t;
use super::refusal;
use super::wave::{id, rj_vm_wave_t};
use super::worker::{exclusive, rj_vm_worker_t};
use crate::arguments::{Result, array, buffer, input, or, output, sized, status};
use crate::status::*;
use crate::storage::lent;

/// A flag of a debugger's options: each dispatch stops before its first workgroup and after its last.
pub const ROCJITSU_DEBUG_OPTION_STOP_AT_DISPATCHES: u32 = 1;

/// What a VM is debugged with. Only `struct_size` needs setting.
#[repr(C)]
pub struct rj_debug_options_t {
    /// `sizeof(rj_debug_options_t)`.
    pub struct_size: usize,
    /// The most breakpoints at once, or 0 for 4,096.
    pub max_breakpoints: u32,
    /// The most watchpoints at once, or 0 for 256.
    pub max_watchpoints: u32,
    /// A sum of `ROCJITSU_DEBUG_OPTION_*`.
    pub flags: u32,
    /// Zero.
    pub reserved: u32,
}

impl rj_debug_options_t {
    fn resolve(&self) -> Result<DebugOptions> {
        if self.flags & !ROCJITSU_DEBUG_OPTION_STOP_AT_DISPATCHES != 0 || self.reserved != 0 {
            return Err(ROCJITSU_STATUS_UNSUPPORTED);
        }
        Ok(DebugOptions {
            max_breakpoints: or(self.max_breakpoints, 4096),
            max_watchpoints: or(self.max_watchpoints, 256),
            stops_at_dispatches: self.flags != 0,
        })
    }
}

/// Gives the bytes of storage that `rj_debug_attach` needs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_debug_storage_size(
    options: *const rj_debug_options_t,
    size: *mut usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (options, size) = unsafe { (sized(options)?.resolve()?, output(size)?) };
        size.write(Vm::debug_storage_bytes(&options).map_err(refusal)?);
        Ok(())
    })
}

/// Puts a VM under a debugger for the rest of its life, which `storage` has to share. No dispatch may be
/// running, and the VM can have no timer.
///
/// One workgroup then runs at a time, in an order that depends neither on the engine nor on the stops, and
/// a worker may run about two million instructions past its budget. A worker gives
/// `ROCJITSU_VM_ACTIVITY_STOPPED` from each stop until `rj_debug_resume`. A fault is a stop too. Submit
/// launches with `rj_vm_launch_submit`, since `rj_vm_worker_launch` abandons one that stops.
///
/// The other `rj_debug_*` calls give `ROCJITSU_STATUS_BUSY` while a worker runs a wave.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_debug_attach(
    vm: *mut rj_vm_t,
    options: *const rj_debug_options_t,
    storage: *mut c_void,
    size: usize,
) -> rj_status_t {
    // SAFETY: the pointers are null or valid.
    status(|| unsafe {
        input(vm)?.vm.debug(lent(storage, size)?, &sized(options)?.resolve()?).map_err(refusal)
    })
}

/// Why a VM has stopped. Unless it says otherwise, a wave is about to run an instruction.
pub type rj_debug_cause_t = u32;
/// A dispatch has no workgroup yet.
pub const ROCJITSU_DEBUG_CAUSE_DISPATCH_STARTED: rj_debug_cause_t = 0;
/// A dispatch has no workgroup left, and its packet has yet to finish.
pub const ROCJITSU_DEBUG_CAUSE_DISPATCH_ENDED: rj_debug_cause_t = 1;
/// The instruction has a breakpoint.
pub const ROCJITSU_DEBUG_CAUSE_BREAKPOINT: rj_debug_cause_t = 2;
/// The instruction accesses a watchpoint's bytes.
pub const ROCJITSU_DEBUG_CAUSE_WATCHPOINT: rj_debug_cause_t = 3;
/// The instruction is one that `rj_debug_set_stepping` asks for.
pub const ROCJITSU_DEBUG_CAUSE_STEP: rj_debug_cause_t = 4;
/// The wave that was stepped has ended, and this one is the next to run.
pub const ROCJITSU_DEBUG_CAUSE_WAVE_ENDED: rj_debug_cause_t = 5;
/// The dispatch has come to the position of `rj_debug_stop_at`.
pub const ROCJITSU_DEBUG_CAUSE_POSITION: rj_debug_cause_t = 6;
/// `rj_debug_interrupt` was called. There is no wave if all of them wait.
pub const ROCJITSU_DEBUG_CAUSE_INTERRUPT: rj_debug_cause_t = 7;
/// The instruction has faulted and has changed no register. Every wave is alive, until going on stops the queue.
pub const ROCJITSU_DEBUG_CAUSE_FAULT: rj_debug_cause_t = 8;
/// A replay has come to the present, and has ended.
pub const ROCJITSU_DEBUG_CAUSE_PRESENT: rj_debug_cause_t = 9;
/// A replay has ended in another state than the present's, since something else has written what the
/// dispatch reads. What it has shown may be wrong.
pub const ROCJITSU_DEBUG_CAUSE_DIVERGED: rj_debug_cause_t = 10;

/// Where and why a VM has stopped.
#[repr(C)]
pub struct rj_debug_stop_t {
    /// Why.
    pub cause: rj_debug_cause_t,
    /// The id of the watchpoint that is met.
    pub watchpoint: u32,
    /// The lanes that access its bytes. A scalar instruction has none.
    pub lanes: u64,
    /// The dispatch's position: the instructions that it has run, and one for each wave that was preferred.
    pub position: u64,
    /// The wave. Its `queue` is the dispatch's even if there is none.
    pub wave: rj_vm_wave_t,
    /// There is one.
    pub has_wave: bool,
    /// The watchpoint's bytes are written, and not only read.
    pub is_write: bool,
    /// Zero.
    pub reserved: [u64; 4],
    /// The fault that `ROCJITSU_DEBUG_CAUSE_FAULT` reports.
    pub fault: rj_vm_fault_t,
}

impl From<DebugStop> for rj_debug_stop_t {
    fn from(DebugStop { cause, queue, position, wave }: DebugStop) -> Self {
        let hit = if let StopCause::Watchpoint(hit) = cause { Some(hit) } else { None };
        let fault = if let StopCause::Fault(fault) = &cause { Some(fault) } else { None };
        let none = rj_vm_wave_t { queue: queue.0, workgroup: 0, wave: 0, reserved: 0 };
        Self {
            cause: match cause {
                StopCause::DispatchStarted => ROCJITSU_DEBUG_CAUSE_DISPATCH_STARTED,
                StopCause::DispatchEnded => ROCJITSU_DEBUG_CAUSE_DISPATCH_ENDED,
                StopCause::Breakpoint => ROCJITSU_DEBUG_CAUSE_BREAKPOINT,
                StopCause::Watchpoint(_) => ROCJITSU_DEBUG_CAUSE_WATCHPOINT,
                StopCause::Step => ROCJITSU_DEBUG_CAUSE_STEP,
                StopCause::WaveEnded => ROCJITSU_DEBUG_CAUSE_WAVE_ENDED,
                StopCause::Position => ROCJITSU_DEBUG_CAUSE_POSITION,
                StopCause::Interrupt => ROCJITSU_DEBUG_CAUSE_INTERRUPT,
                StopCause::Fault(_) => ROCJITSU_DEBUG_CAUSE_FAULT,
                StopCause::Present => ROCJITSU_DEBUG_CAUSE_PRESENT,
                StopCause::Diverged => ROCJITSU_DEBUG_CAUSE_DIVERGED,
            },
            watchpoint: hit.map_or(0, |it| it.id),
            lanes: hit.map_or(0, |it| it.lanes),
            position,
            wave: wave.map_or(none, Into::into),
            has_wave: wave.is_some(),
            is_write: hit.is_some_and(|it| it.is_write),
            reserved: [0; _],
            fault: rj_vm_fault_t::new(fault),
        }
    }
}

/// Describes the VM's stop. The status is `ROCJITSU_STATUS_NOT_FOUND` if it has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_debug_get_stop(
    vm: *const rj_vm_t,
    stop: *mut rj_debug_stop_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (vm, out) = unsafe { (&input(vm)?.vm, output(stop)?) };
        out.write(vm.debug_stop().ok_or(ROCJITSU_STATUS_NOT_FOUND)?.into());
        Ok(())
    })
}

/// Lets workers go on. No wave stops twice for one reason at one run of an instruction.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_debug_resume(vm: *mut rj_vm_t) -> rj_status_t {
    // SAFETY: the pointer is null or valid.
    status(|| unsafe { input(vm) }?.vm.resume().map_err(refusal))
}

/// Asks for a stop, or takes that back. Any thread and any signal handler may. In a checker's callback
/// it stops the VM right after the instruction that the finding is about.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_debug_interrupt(vm: *mut rj_vm_t, is_wanted: bool) -> rj_status_t {
    // SAFETY: the pointer is null or valid.
    status(|| unsafe { input(vm) }.map(|it| it.vm.set_interrupt(is_wanted)))
}

/// Replaces the addresses of the instructions that waves stop before, whatever their EXEC is. The code is
/// not changed, and all other instructions stay compiled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_debug_set_breakpoints(
    vm: *mut rj_vm_t,
    addresses: *const u64,
    count: usize,
) -> rj_status_t {
    // SAFETY: the pointers are null or valid.
    status(|| unsafe { input(vm)?.vm.set_breakpoints(array(addresses, count)?).map_err(refusal) })
}

/// One of the memories.
pub type rj_debug_space_t = u32;
/// Global memory.
pub const ROCJITSU_DEBUG_SPACE_GLOBAL: rj_debug_space_t = 0;
/// The LDS of a wave's workgroup.
pub const ROCJITSU_DEBUG_SPACE_LDS: rj_debug_space_t = 1;
/// The scratch of a wave's lane.
pub const ROCJITSU_DEBUG_SPACE_SCRATCH: rj_debug_space_t = 2;

/// An address in one of them.
#[repr(C)]
pub struct rj_debug_place_t {
    /// In LDS and scratch it counts from their start.
    pub address: u64,
    /// Which.
    pub space: rj_debug_space_t,
    /// The lane whose scratch it is.
    pub lane: u32,
    /// The wave whose LDS or scratch it is.
    pub wave: rj_vm_wave_t,
}

impl rj_debug_place_t {
    fn resolve(&self) -> Result<Place> {
        let wave = (&self.wave).into();
        match self.space {
            ROCJITSU_DEBUG_SPACE_GLOBAL => Ok(Place::Global(self.address)),
            ROCJITSU_DEBUG_SPACE_LDS => Ok(Place::Lds(wave, self.address)),
            ROCJITSU_DEBUG_SPACE_SCRATCH => Ok(Place::Scratch(wave, self.lane, self.address)),
            _ => Err(ROCJITSU_STATUS_INVALID_ARGUMENT),
        }
    }
}

/// Bytes whose accesses stop the VM, before they are made.
#[repr(C)]
pub struct rj_debug_watchpoint_t {
    /// The first byte.
    pub place: rj_debug_place_t,
    /// How many there are.
    pub size: u64,
    /// Your name for it. Those that one instruction meets stop in this order.
    pub id: u32,
    /// Loads and atomics stop.
    pub stops_reads: bool,
    /// Stores and atomics stop, even if they change nothing.
    pub stops_writes: bool,
}

/// Replaces the watchpoints. While there are any, waves are interpreted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_debug_set_watchpoints(
    vm: *mut rj_vm_t,
    watchpoints: *const rj_debug_watchpoint_t,
    count: usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (vm, all) = unsafe { (&input(vm)?.vm, array(watchpoints, count)?) };
        all.iter().try_for_each(|it| it.place.resolve().map(drop))?;
        let convert = |it: &rj_debug_watchpoint_t| Watchpoint {
            id: it.id,
            place: it.place.resolve().unwrap_or(Place::Global(0)),
            bytes: it.size,
            stops_reads: it.stops_reads,
            stops_writes: it.stops_writes,
        };
        vm.set_watchpoints(all.iter().map(convert)).map_err(refusal)
    })
}

/// The instructions of one wave at which the VM stops.
#[repr(C)]
pub struct rj_debug_stepping_t {
    /// The wave.
    pub wave: rj_vm_wave_t,
    /// It does not stop until it has run so many instructions. For one step, add 1 to its `executed`.
    pub from: u64,
    /// Nor from this address up to `end`.
    pub start: u64,
    /// The address after those.
    pub end: u64,
    /// Nor while it is in more calls than this.
    pub depth: u32,
}

/// Has one wave stop at its instructions, or none if `stepping` is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_debug_set_stepping(
    vm: *mut rj_vm_t,
    stepping: *const rj_debug_stepping_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (vm, stepping) = unsafe { (&input(vm)?.vm, stepping.as_ref()) };
        let stepping =
            stepping.map(|&rj_debug_stepping_t { ref wave, from, start, end, depth }| Stepping {
                wave: wave.into(),
                from,
                depth,
                over: start..end,
            });
        vm.set_stepping(stepping).map_err(refusal)
    })
}

/// Has a queue's dispatch stop, once, when it has come to a position. `ROCJITSU_VM_UNLIMITED` cancels that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_debug_stop_at(
    vm: *mut rj_vm_t,
    queue: rj_vm_queue_t,
    position: u64,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointer is null or valid.
        unsafe { input(vm) }?.vm.stop_at_position(QueueId(queue), Some(position)).map_err(refusal)
    })
}

/// Gives a wave the next turn, or its workgroup if the wave waits for others. A workgroup that has not
/// started does so early, unless it is shuffled, is in a cluster or has no room.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_debug_prefer_wave(
    vm: *mut rj_vm_t,
    wave: *const rj_vm_wave_t,
) -> rj_status_t {
    // SAFETY: the pointers are null or valid.
    status(|| unsafe { input(vm)?.vm.prefer_wave(id(wave)?).map_err(refusal) })
}

/// A call that has not returned.
#[repr(C)]
pub struct rj_debug_call_t {
    /// The address of its instruction.
    pub pc: u64,
    /// The lanes that made it.
    pub exec: u64,
    /// What s32 held, which is where the callee's frame starts.
    pub stack_pointer: u32,
    /// What s33 held, which is the caller's frame if that has one.
    pub frame_pointer: u32,
}

/// Lists the calls that a wave is in, at any depth, the innermost first. `count` gets their number, and
/// `calls` as many as it has room for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_debug_list_calls(
    vm: *const rj_vm_t,
    wave: *const rj_vm_wave_t,
    calls: *mut rj_debug_call_t,
    capacity: usize,
    count: *mut usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (vm, id, count) = unsafe { (&input(vm)?.vm, id(wave)?, output(count)?) };
        if calls.is_null() && capacity != 0 {
            return Err(ROCJITSU_STATUS_INVALID_ARGUMENT);
        }
        let listed = vm.with_wave(id, |wave| {
            for (call, index) in wave.calls.iter().rev().zip(0..capacity) {
                let rocjitsu_sim::Call { pc, exec, stack_pointer, frame_pointer } = call.get();
                // SAFETY: the caller has room for that many.
                unsafe {
                    calls.add(index).write(rj_debug_call_t {
                        pc,
                        exec,
                        stack_pointer,
                        frame_pointer,
                    })
                };
            }
            count.write(wave.calls.len());
        });
        listed.map_err(refusal)
    })
}

/// Copies from any memory that a worker's kernels reach, all or nothing. In a replay it is the past's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_debug_read(
    worker: *mut rj_vm_worker_t,
    place: *const rj_debug_place_t,
    data: *mut c_void,
    size: usize,
) -> rj_status_t {
    // SAFETY: the pointers are null or valid, and the caller has vouched for the worker's handler.
    status(|| unsafe {
        let rj_vm_worker_t { vm, worker } = exclusive(worker)?;
        vm.read_place(input(place)?.resolve()?, buffer(data, size)?, worker.page_fault_handler())
            .map_err(refusal)
    })
}

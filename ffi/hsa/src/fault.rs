//! What happens when a queue faults: a report, and then the program's handlers or its end.

use std::process;
use std::sync::Arc;

use hsa_sys::{Event, MemoryFault, Result, Status, event, fault_reason};
use rocjitsu_machine::lost_memory::{LostAccess, guarded};
use rocjitsu_machine::spawn;
use rocjitsu_report::{describe_address, describe_fault, printable};
use rocjitsu_sim::{Cause, Fault, Permission};

use crate::agent::Agent;
use crate::arguments::{required, say};
use crate::queue::Queue;
use crate::runtime::{Runtime, runtime};
use crate::{leaks, sanitizer};

pub type EventHandler = (extern "C" fn(&Event, u64) -> Result, u64);

unsafe extern "C" {
    static stdout: *mut libc::FILE;
    fn ftrylockfile(stream: *mut libc::FILE) -> i32;
    fn funlockfile(stream: *mut libc::FILE);
}

fn status(fault: &Fault) -> Status {
    match fault.cause {
        Cause::InvalidDescriptor if fault.address == 0 => Status::INVALID_CODE_OBJECT,
        Cause::Read | Cause::Write | Cause::Jump | Cause::InvalidDescriptor => Status::MEMORY_FAULT,
        Cause::MisalignedAtomic | Cause::Scratch => Status::MEMORY_APERTURE_VIOLATION,
        Cause::InvalidInstruction | Cause::UnsupportedInstruction | Cause::Register => {
            Status::ILLEGAL_INSTRUCTION
        }
        Cause::Trap => Status::EXCEPTION,
        Cause::InvalidPacket => Status::INVALID_PACKET_FORMAT,
        Cause::InvalidGrid => Status::INCOMPATIBLE_ARGUMENTS,
        Cause::InvalidWorkgroup => Status::INVALID_ARGUMENT,
        Cause::TooMuchLds => Status::INVALID_ALLOCATION,
        Cause::TooMuchScratch => Status::OUT_OF_RESOURCES,
    }
}

fn memory_event(runtime: &Runtime, gpu: usize, fault: &Fault) -> Event {
    let region = runtime.machine.vm(gpu).region_at(fault.address);
    let forbids = |access| region.is_some_and(|region| !region.permission.allows(access));
    let fault_reason_mask = match fault.cause {
        Cause::Write if forbids(Permission::WRITE) => fault_reason::READ_ONLY,
        Cause::Jump if forbids(Permission::EXECUTE) => fault_reason::NX,
        _ => fault_reason::PAGE_NOT_PRESENT,
    };
    let agent = Agent::Gpu(gpu).handle();
    let memory_fault = MemoryFault { agent, virtual_address: fault.address, fault_reason_mask };
    Event { event_type: event::MEMORY_FAULT_EVENT, memory_fault }
}

/// Brings out what the program and its kernels have printed, unless another thread is printing.
pub fn flush_output() {
    // SAFETY: the stream is the C library's own.
    unsafe {
        if ftrylockfile(stdout) == 0 {
            libc::fflush(stdout);
            funlockfile(stdout);
        }
    }
}

/// Ends the process as ROCr does, so that a debugger stops here and no exit handler waits.
pub fn end_with(report: &str) -> ! {
    flush_output();
    say!("{report}");
    process::abort()
}

/// Where an address lies for a GPU, or for a copy that no GPU in particular makes.
pub fn describe_place(runtime: &Runtime, gpu: Option<usize>, address: u64) -> String {
    let gpu = gpu.or_else(|| runtime.gpu_reaching(address));
    let gpu = gpu.or(runtime.visible_gpus().iter().next()).unwrap_or(0);
    describe_address(runtime.machine.vm(gpu), address, &runtime.addresses(gpu))
}

pub fn describe_access(
    runtime: &Runtime,
    gpu: Option<usize>,
    cause: Cause,
    address: u64,
) -> String {
    format!("{cause}\n  address: {}", describe_place(runtime, gpu, address))
}

/// Makes a copy, which faults if it reaches memory that the program has freed while it was locked.
pub fn copying<T>(runtime: &Runtime, copy: impl FnOnce() -> T) -> T {
    let rescue = |LostAccess { address, is_write, .. }| {
        if runtime.gpu_reaching(address as u64).is_some() {
            let cause = if is_write { Cause::Write } else { Cause::Read };
            end_with(&format!(
                "GPU fault in a copy: {}",
                describe_access(runtime, None, cause, address as u64)
            ));
        }
        false
    };
    guarded(&rescue, copy)
}

pub fn raise(runtime: &Runtime, gpu: usize, fault: &Fault) {
    let queues = runtime.queues.read().unwrap();
    let Some(queue) = queues.values().find(|queue| queue.id() == Some((gpu, fault.queue))).cloned()
    else {
        return;
    };
    drop(queues);
    runtime.progress.clear();
    flush_output();
    // The fault names no kernel if its dispatch could not start.
    let [_, _, _, _, asked_for, ..] = queue.packet(fault.packet);
    let kernel_object = if fault.kernel_object == 0 { asked_for } else { fault.kernel_object };
    let refusal = runtime.loader.lock().unwrap().refusal(kernel_object).map(|it| it.to_string());
    match &refusal {
        Some(refusal) => {
            say!("a kernel was launched that cannot be translated: {}", printable(refusal))
        }
        None => say!("{}", describe_fault(runtime.machine.vm(gpu), fault, &runtime.addresses(gpu))),
    }
    leaks::abandon();
    queue.abandon();

    let status = if refusal.is_some() { Status::INVALID_CODE_OBJECT } else { status(fault) };
    if status != Status::MEMORY_FAULT {
        return tell(queue, status);
    }
    // As in ROCr, a memory fault is the process's affair, and the queue's callback does not hear of it.
    let event = memory_event(runtime, gpu, fault);
    _ = queue.memory_fault.set((fault.address, event.memory_fault.fault_reason_mask));
    let handlers = runtime.event_handlers.lock().unwrap().clone();
    notify(move || {
        handlers.iter().filter(|(handler, data)| handler(&event, *data).is_ok()).count() != 0
    });
}

/// Tells a queue's callback that the queue has stopped.
pub fn tell(queue: Arc<Queue>, status: Status) {
    notify(move || {
        queue
            .callback
            .map(|(callback, data)| callback(Err(status), queue.public_handle(), data))
            .is_some()
    });
}

/// Calls the program's handlers, and ends it unless they tell that they have dealt with the fault.
fn notify(call_handlers: impl FnOnce() -> bool + Send + 'static) {
    // A handler may destroy the queue or shut down, and both wait for the simulator's threads.
    let notified = spawn("rocjitsu-fault", move || {
        sanitizer::acquire();
        if !call_handlers() {
            process::abort();
        }
    });
    if let Err(error) = notified {
        end_with(&format!("cannot start a thread for the program's handlers: {error}"));
    }
}

pub extern "C" fn hsa_amd_register_system_event_handler(
    handler: Option<extern "C" fn(&Event, u64) -> Result>,
    data: u64,
) -> Result {
    sanitizer::release();
    runtime()?.event_handlers.lock().unwrap().push((required(handler)?, data));
    Ok(())
}

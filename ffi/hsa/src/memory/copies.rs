//! Copies and fills that the host asks for, at once or after some signals.

use std::ptr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

use hsa_sys::{Dim3, PitchedPointer, Result, Status, Times};
use rocjitsu_check::Check;
use rocjitsu_machine::now;
use rocjitsu_report::describe_address;
use rocjitsu_sim::GuestPtr;

use super::{Block, heap, pages};
use crate::agent::{Agent, SDMA_ENGINES};
use crate::arguments::{CArray, Out, give, require, required, say};
use crate::fault;
use crate::runtime::{Runtime, RuntimeAddresses, runtime};
use crate::signal::{SIGNAL_CHANGES, Signal, Watched};
use crate::task_thread::TaskState;

/// A copy this small is over sooner than another thread could be woken for it.
const INLINE_BYTES: u64 = 64 << 10;
const ALL_ENGINES: u32 = (1 << SDMA_ENGINES) - 1;

/// A range that was mapped when it was checked. If it is in an allocation, this keeps that mapped.
struct Span {
    start: *mut u8,
    _block: Option<Arc<Block>>,
}

// SAFETY: the bytes are only reached through raw pointers.
unsafe impl Send for Span {}

impl Span {
    fn new(runtime: &Runtime, address: u64, size: u64) -> Result<Self> {
        let address = super::locks::host_address(address);
        let start = address as *mut u8;
        let end = required(address.checked_add(size))?;
        let refuse = |cause: &str| {
            say!("cannot copy or fill {size} bytes at {address:#x}: {cause}");
            Err(Status::INVALID_ARGUMENT)
        };
        if let Some(allocation) = runtime.memory.lock().unwrap().holding(address) {
            let base = allocation.block.address();
            let length = allocation.size;
            if end > base + super::footprint(length) {
                return refuse(&format!("the allocation at {base:#x} has {length} bytes"));
            }
            return Ok(Self { start, _block: Some(allocation.block.clone()) });
        }
        if !pages::are_mapped(address..end) || heap::holds(address) {
            // Hardware would take this copy and fault, so HIP 5 does not look at the status.
            let was_locked = |&at: &u64| runtime.memory.lock().unwrap().locks.freed(at).is_some();
            if let Some(lost) = [address, end - 1].into_iter().find(was_locked) {
                let place = describe_address(&runtime.machine, lost, &RuntimeAddresses);
                fault::end_with(&format!("GPU fault in a copy\n  address: {place}"));
            }
            return refuse("that memory is freed, or was never allocated");
        }
        Ok(Self { start, _block: None })
    }
}

/// A box of bytes: rows in slices.
struct Transfer {
    /// Each with the distances between its rows and between its slices.
    to: (Span, [u64; 2]),
    from: (Span, [u64; 2]),
    /// Bytes in a row, rows in a slice, and slices.
    shape: [u64; 3],
}

impl Transfer {
    fn linear(runtime: &Runtime, to: u64, from: u64, size: u64) -> Result<Self> {
        require(to != 0 && from != 0)?;
        // An empty copy may name the end of an allocation, and touches nothing.
        let nothing = || Ok(Span { start: ptr::dangling_mut(), _block: None });
        let side = |address| if size == 0 { nothing() } else { Span::new(runtime, address, size) };
        Ok(Self { to: (side(to)?, [0; 2]), from: (side(from)?, [0; 2]), shape: [size, 1, 1] })
    }

    fn run(&self) {
        let Ok(runtime) = runtime() else { return };
        fault::copying(&runtime, || self.copy_rows(&runtime));
        runtime.machine.signal_changed();
    }

    fn copy_rows(&self, runtime: &Runtime) {
        let [width, rows, slices] = self.shape;
        for (y, z) in (0..slices).flat_map(|z| (0..rows).map(move |y| (y, z))) {
            let row = |(span, [pitch, slice]): &(Span, [u64; 2])| {
                span.start.wrapping_add((y * pitch + z * slice) as usize)
            };
            // SAFETY: each span reaches to the end of its last row.
            unsafe {
                GuestPtr::new(row(&self.from)).copy_to(GuestPtr::new(row(&self.to)), width as usize)
            };
            if runtime.checks().has(Check::Init) && !runtime.is_forked() {
                runtime.machine.mark_copied(
                    row(&self.to) as u64,
                    row(&self.from) as u64,
                    width as usize,
                );
            }
        }
    }
}

/// An engine's copies run in order: each waits until `done` reaches its sequence number.
#[derive(Default)]
struct CopyEngine {
    issued: AtomicU64,
    done: AtomicU64,
}

#[derive(Default)]
pub struct Copies {
    engines: [Arc<CopyEngine>; SDMA_ENGINES as usize],
    is_timed: AtomicBool,
}

/// The engine for copies in a direction, as in ROCr. Threads copy within the host, in any order.
fn usual_engine(to: Agent, from: Agent) -> Option<u32> {
    (to == Agent::Gpu || from == Agent::Gpu).then_some(u32::from(to == Agent::Cpu))
}

fn schedule(transfer: Transfer, engine: Option<u32>, after: &[u64], completion: u64) -> Result {
    let runtime = runtime()?;
    runtime.require_own()?;
    let watch = |&handle: &u64| Signal::find(handle).map(Watched::new);
    require(completion != 0)?;
    let completion = watch(&completion)?;
    let after = after.iter().map(watch).collect::<Result<Vec<_>>>()?;
    let engine = engine.map_or_else(Arc::default, |id| runtime.copies.engines[id as usize].clone());
    let is_timed = runtime.copies.is_timed.load(SeqCst);
    let is_small = transfer.shape.iter().product::<u64>() <= INLINE_BYTES;
    let number = engine.issued.fetch_add(1, SeqCst);
    let task = move || {
        if engine.done.load(SeqCst) != number || after.iter().any(|signal| signal.value() != 0) {
            return TaskState::Blocked;
        }
        let start = now();
        transfer.run();
        if is_timed {
            completion.set_times(Times { start, end: now() });
        }
        completion.change(|value| value.fetch_sub(1, SeqCst));
        engine.done.fetch_add(1, SeqCst);
        if engine.issued.load(SeqCst) > number + 1 {
            SIGNAL_CHANGES.notify_all();
        }
        TaskState::Done
    };
    if is_small && task() == TaskState::Done {
        Ok(())
    } else {
        runtime.schedule(&runtime.transfers, task)
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_memory_copy(to: u64, from: u64, size: u64) -> Result {
    Transfer::linear(&*runtime()?, to, from, size).map(|transfer| transfer.run())
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_memory_fill(address: u64, value: u32, count: u64) -> Result {
    let runtime = runtime()?;
    require(address != 0 && address.is_multiple_of(4))?;
    runtime.require_own()?;
    if count == 0 {
        return Ok(());
    }
    if runtime.machine.region_at(address).is_none() {
        return Err(Status::INVALID_ALLOCATION);
    }
    let span = Span::new(&runtime, address, required(count.checked_mul(4))?);
    let span = span.or(Err(Status::INVALID_ALLOCATION))?;
    // SAFETY: the span is aligned, and has this many words.
    unsafe { GuestPtr::new(span.start).fill_words(value, count as usize) };
    runtime.machine.mark_written(span.start as u64, 4 * count as usize);
    runtime.machine.signal_changed();
    Ok(())
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_memory_async_copy(
    to: u64,
    to_agent: u64,
    from: u64,
    from_agent: u64,
    size: u64,
    count: u32,
    after: CArray<u64>,
    completion: u64,
) -> Result {
    let engine = usual_engine(Agent::find(to_agent)?, Agent::find(from_agent)?);
    let transfer = Transfer::linear(&*runtime()?, to, from, size)?;
    schedule(transfer, engine, after.get(count as usize)?, completion)
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_memory_async_copy_on_engine(
    to: u64,
    to_agent: u64,
    from: u64,
    from_agent: u64,
    size: u64,
    count: u32,
    after: CArray<u64>,
    completion: u64,
    engine_bit: u32,
    _force_sdma: bool,
) -> Result {
    Agent::find(to_agent).and(Agent::find(from_agent))?;
    require(engine_bit.is_power_of_two() && engine_bit & ALL_ENGINES != 0)?;
    let transfer = Transfer::linear(&*runtime()?, to, from, size)?;
    schedule(transfer, Some(engine_bit.ilog2()), after.get(count as usize)?, completion)
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_memory_async_copy_rect(
    to: Option<&PitchedPointer>,
    to_offset: Option<&Dim3>,
    from: Option<&PitchedPointer>,
    from_offset: Option<&Dim3>,
    range: Option<&Dim3>,
    agent: u64,
    direction: u32,
    count: u32,
    after: CArray<u64>,
    completion: u64,
) -> Result {
    const DEVICE_TO_HOST: u32 = 2;
    const DEVICE_TO_DEVICE: u32 = 3;
    Agent::gpu(agent)?;
    require(direction <= DEVICE_TO_DEVICE)?;
    let widen = |dim: &Dim3| [dim.x, dim.y, dim.z].map(u64::from);
    let runtime = runtime()?;
    let shape = widen(required(range)?);
    let side = |pointer: Option<&PitchedPointer>, offset| {
        let &PitchedPointer { base, pitch, slice } = required(pointer)?;
        let offset = required(offset)?;
        let distance = |[x, y, z]: [u64; 3]| {
            required(
                y.checked_mul(pitch)
                    .and_then(|y| z.checked_mul(slice)?.checked_add(y)?.checked_add(x)),
            )
        };
        let start = required(base.checked_add(distance(widen(offset))?))?;
        let size = distance([shape[0], shape[1].saturating_sub(1), shape[2].saturating_sub(1)])?;
        require(base != 0 && (shape[1] <= 1 || shape[0] <= pitch))?;
        require(shape[2] <= 1 || distance([shape[0], shape[1].saturating_sub(1), 0])? <= slice)?;
        Ok((Span::new(&runtime, start, size)?, [pitch, slice]))
    };
    let transfer = Transfer { to: side(to, to_offset)?, from: side(from, from_offset)?, shape };
    let engine = Some(u32::from(direction == DEVICE_TO_HOST));
    schedule(transfer, engine, after.get(count as usize)?, completion)
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_memory_copy_engine_status(to: u64, from: u64, mask: Out<u32>) -> Result {
    usual_engine(Agent::find(to)?, Agent::find(from)?).ok_or(Status::INVALID_AGENT)?;
    give(mask, ALL_ENGINES)
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_memory_get_preferred_copy_engine(
    to: u64,
    from: u64,
    mask: Out<u32>,
) -> Result {
    give(mask, usual_engine(Agent::find(to)?, Agent::find(from)?).map_or(0, |id| 1 << id))
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_profiling_async_copy_enable(is_on: bool) -> Result {
    runtime().map(|runtime| runtime.copies.is_timed.store(is_on, SeqCst))
}

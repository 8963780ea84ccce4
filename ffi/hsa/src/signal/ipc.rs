//! Signals that other processes attach. Each has a page to itself, which is a shared file's.
//!
//! A change in another process notifies nobody here, like a kernel's store, and is noticed as that is.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use hsa_sys::{AmdSignal, Result, SIGNAL_KIND_USER, Status};
use rocjitsu_machine::PAGE_BYTES;
use zerocopy::FromZeros;

use super::Signal;
use crate::arguments::{Out, give, require, required};
use crate::memory::Pool;
use crate::runtime::{Runtime, runtime};
use crate::sharing::{self, Contents, IpcHandle, SharedFile};
use crate::slab::Slab;

#[derive(FromZeros)]
#[repr(C, align(4096))]
pub struct SignalPage(pub AmdSignal);

const _: () = assert!(size_of::<SignalPage>() == PAGE_BYTES);

pub static SLAB: Slab<SignalPage> = Slab::new(1 << 14);

/// The file of each live signal.
pub type SignalFiles = HashMap<u64, Arc<SharedFile>>;

fn add(runtime: &Runtime, file: SharedFile) -> Result<Signal> {
    let (SignalPage(record), state) = SLAB.allocate()?;
    let signal = Signal { record, state };
    SLAB.overlay(signal.handle(), Some(&file.file))
        .inspect_err(|_| _ = SLAB.free(signal.handle()))?;
    runtime.signal_files.lock().unwrap().insert(signal.handle(), file.into());
    Ok(signal)
}

/// It has no mailbox, since that would be an address in one process.
pub fn create(runtime: &Runtime, value: i64) -> Result<Signal> {
    runtime.require_own()?;
    let file = SharedFile::new(Contents::Signal, Pool::HOST_FINE, PAGE_BYTES as u64);
    let signal = add(runtime, file.or(Err(Status::OUT_OF_RESOURCES))?)?;
    signal.record.kind.store(SIGNAL_KIND_USER, SeqCst);
    signal.record.value.store(value, SeqCst);
    Ok(signal)
}

/// Tells whether the signal was one of these. Other processes keep it.
pub fn destroy(runtime: &Runtime, signal: Signal) -> bool {
    let handle = signal.handle();
    if runtime.is_forked() {
        return SLAB.find(handle).is_some();
    } else if runtime.signal_files.lock().unwrap().remove(&handle).is_none() {
        return false;
    }
    runtime.exports.withdraw(handle);
    // A handler that is still owed a call reads the value. The page then goes when it is used again.
    if signal.state.watchers.load(SeqCst) == 0 {
        _ = SLAB.overlay(handle, None);
    }
    SLAB.free(handle)
}

pub fn destroy_all(runtime: &Runtime) {
    runtime.signal_files.lock().unwrap().drain().for_each(|(it, _)| _ = SLAB.overlay(it, None));
    SLAB.free_all();
}

pub extern "C" fn hsa_amd_ipc_signal_create(signal: u64, handle: Out<IpcHandle>) -> Result {
    let runtime = runtime()?;
    runtime.require_own()?;
    require(handle.is_some())?;
    Signal::find(signal)?;
    let files = runtime.signal_files.lock().unwrap();
    give(handle, runtime.exports.offer(signal, required(files.get(&signal))?)?)
}

pub extern "C" fn hsa_amd_ipc_signal_attach(
    handle: Option<&IpcHandle>,
    signal: Out<u64>,
) -> Result {
    let runtime = runtime()?;
    runtime.require_own()?;
    let signal = required(signal)?;
    let file = sharing::import(required(handle)?, Contents::Signal)?;
    signal.write(add(&runtime, file)?.handle());
    Ok(())
}

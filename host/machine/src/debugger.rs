//! A machine's side of a debugger, which the thread that runs the GPUs serves between its rounds.

use std::any::Any;
use std::io;
use std::sync::Arc;

use rocjitsu_sim::{DebugOptions, Error, Place, Vm};

use crate::Mapping;
use crate::machine::{Machine, MachineState};
use crate::seat::WorkerLink;

/// The most breakpoints of a GPU, counting each address.
pub const MAX_BREAKPOINTS: u32 = 1 << 20;
/// The most watchpoints of a GPU.
pub const MAX_WATCHPOINTS: u32 = 1 << 16;

/// Takes over a machine at its stops.
pub trait Debugger: Any + Send + Sync {
    /// A GPU has stopped, perhaps at a dispatch's start or end. Resume it, and give the GPU that is to go on first.
    fn stopped(&self, gpus: DebuggedGpus, gpu: usize) -> usize;
    /// The GPUs have run for some milliseconds.
    fn poll(&self, gpus: DebuggedGpus);
}

/// The GPUs of a machine, as its debugger has them.
#[derive(Clone, Copy)]
pub struct DebuggedGpus<'m>(pub(crate) &'m MachineState);

impl<'m> DebuggedGpus<'m> {
    /// The VM of one.
    pub fn vm(self, gpu: usize) -> &'m Vm<'static> {
        &self.0.gpus[gpu].vm
    }

    /// Those of all.
    pub fn vms(self) -> impl Iterator<Item = &'m Vm<'static>> {
        self.0.gpus.iter().map(|gpu| &gpu.vm)
    }

    /// Copies from any memory that a GPU's kernels reach.
    pub fn read(self, gpu: usize, place: Place, out: &mut [u8]) -> Result<(), Error> {
        let link = WorkerLink::new(self.0, gpu);
        // SAFETY: the link and the machine outlive the call.
        unsafe { self.vm(gpu).read_place(place, out, link.page_fault_handler(self.0)) }
    }

    /// New memory, which is touched as it is used.
    pub fn map(self, bytes: usize) -> io::Result<Mapping> {
        self.0.listener.will_grow();
        Mapping::new(bytes)
    }
}

impl Machine {
    /// Puts a GPU under the machine's debugger, which `make` gives if there is none yet. No dispatch
    /// may be running. Stalls are then no longer looked for.
    pub fn debug<D: Debugger>(
        &self,
        gpu: usize,
        make: impl FnOnce() -> io::Result<D>,
    ) -> io::Result<Arc<D>> {
        let state = self.state();
        if state.debugger.get().is_none() {
            _ = state.debugger.set(Arc::new(make()?));
        }
        let options = DebugOptions {
            max_breakpoints: MAX_BREAKPOINTS,
            max_watchpoints: MAX_WATCHPOINTS,
            stops_at_dispatches: true,
        };
        state.gpus[gpu].debug(&options)?;
        let debugger: Arc<dyn Any + Send + Sync> = state.debugger.wait().clone();
        Ok(debugger.downcast().expect("a machine has one kind of debugger"))
    }
}

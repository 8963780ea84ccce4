//! Patching objects as they load, for `rocjitsu run --tool` and `--probe`.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;
use memmap2::MmapMut;
use rocjitsu_object::CodeObject;
use rocjitsu_sim::{Permission, Region, Vm};

use super::readers::ObjectSource;
use crate::runtime::Runtime;

/// A probe's buffer, which is a file that the command reads.
pub struct ProbeBuffer {
    file: MmapMut,
    /// The addresses in the object of the descriptors of the kernels that write to it.
    pub kernels: HashSet<u64>,
}

/// The object to load in place of this one, if the run's patch has sites in it.
pub fn patch(
    runtime: &Runtime,
    source: &ObjectSource,
) -> Result<Option<(Arc<ObjectSource>, ProbeBuffer)>> {
    let Some(run) = &runtime.run else { return Ok(None) };
    let Some(patched) = run.options.apply_patch(&CodeObject::parse(&source.bytes)?)? else {
        return Ok(None);
    };
    let file = run.add_probe_buffer(&source.bytes, &patched);
    Ok(Some((
        source.rewritten(patched.bytes),
        ProbeBuffer { file, kernels: patched.kernels.into_iter().collect() },
    )))
}

impl ProbeBuffer {
    /// Maps it, and tells the probe of the image at `base` where it is.
    pub fn bind(&mut self, vm: &Vm, object: &CodeObject, base: u64) -> Result<()> {
        let host = self.file.as_mut_ptr();
        let size = self.file.len() as u64;
        // SAFETY: `release` keeps the file mapped until the machine has let go of it.
        unsafe { vm.map(Region::new(host as u64, size, host, Permission::ALL)) }?;
        // An object that was patched before has variables of that name already. Ours is the last.
        if let Some(variable) =
            object.symbols().filter(|it| it.name.starts_with(b"rj_probe_buffer")).last()
        {
            vm.write(
                base + variable.address,
                [host as u64, size / 8].map(u64::to_le_bytes).as_flattened(),
            )?;
        }
        Ok(())
    }

    pub fn release(self, runtime: &Runtime) {
        runtime.machine.vms().for_each(|vm| _ = vm.unmap(self.file.as_ptr() as u64));
        runtime.machine.settle();
    }
}

//! The kernels that a translation lacks. They keep their symbols, since HIP looks up all of an object's
//! kernels as it loads. Launching one is the error.

use std::collections::HashMap;
use std::mem::offset_of;
use std::sync::Arc;

use hsa_sys::{Result, Status};
use rocjitsu_isa::TargetId;
use rocjitsu_object::{CodeObject, KernelDescriptor};
use rocjitsu_report::printable;
use rocjitsu_session::RefusedKernel;

use super::readers::ObjectSource;
use super::symbols::{self, Symbol};
use super::unreadable;
use crate::agent::Agent;
use crate::arguments::say;
use crate::translation;

#[derive(Default)]
pub struct Refusals(Vec<(Symbol, RefusedKernel)>);

/// What to load on a GPU: the object itself, or else its translation.
pub fn translated(
    source: Arc<ObjectSource>,
    agent: Agent,
    gpu: TargetId,
) -> Result<(Arc<ObjectSource>, Refusals)> {
    let source =
        translation::original(&source.bytes).map_or(source.clone(), |it| source.rewritten(it));
    let object = CodeObject::parse(&source.bytes).map_err(unreadable)?;
    let translation = translation::for_loading(&object, gpu).map_err(|error| {
        say!("{}", printable(&format!("{error:#}")));
        Status::INVALID_CODE_OBJECT
    })?;
    let Some(translation) = translation else { return Ok((source, Refusals::default())) };
    let mut refused: HashMap<_, _> =
        translation.refused.into_iter().map(|it| (it.name.clone(), it)).collect();
    let symbols = symbols::exported(&object, agent).map_err(unreadable)?.into_iter();
    let refusals = symbols.filter_map(|symbol| {
        let refusal = refused.remove(symbol.name.strip_suffix(b".kd")?)?;
        Some((symbol, refusal))
    });
    Ok((source.rewritten(translation.bytes), Refusals(refusals.collect())))
}

impl Refusals {
    /// The kernel with its descriptor at an address of the object.
    pub fn at(&self, address: u64) -> Option<&RefusedKernel> {
        self.0.iter().find(|(symbol, _)| symbol.address == address).map(|(_, refusal)| refusal)
    }

    /// Makes each start at address 0, where it faults, in the image at `base`. Gives their symbols.
    pub fn disarm(&self, base: u64, size: u64) -> Vec<Symbol> {
        let last = size.saturating_sub(size_of::<KernelDescriptor>() as u64);
        let symbols =
            Vec::from_iter(self.0.iter().map(|it| it.0.clone()).filter(|it| it.address < last));
        for symbol in &symbols {
            let descriptor = base + symbol.address;
            let entry =
                descriptor + offset_of!(KernelDescriptor, kernel_code_entry_byte_offset) as u64;
            // SAFETY: the descriptor lies in the image, of which nobody else knows yet.
            unsafe { (entry as *mut u64).write_unaligned(descriptor.wrapping_neg()) };
        }
        symbols
    }
}

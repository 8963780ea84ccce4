//! The translation of one object.

use rocjitsu_isa::{Dialect, Instruction, TargetId};
use rocjitsu_object::{CodeObject, Kernel, KernelMetadata};
use rocjitsu_patch::{Cause, Patcher, Rules};
use rocjitsu_slots::Storage;

use crate::{Error, Reason, Refusal, Result, carry, rules, translated_id};

/// What to make.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The target.
    pub to: TargetId,
    /// Kernels that are refused are left out, and do not fail the whole.
    pub is_partial: bool,
}

/// An object, and what is known of its translation, in the caller's storage.
pub struct Translator<'a, 's> {
    object: CodeObject<'a>,
    id: TargetId,
    is_partial: bool,
    patcher: Patcher<'a, 's>,
}

impl<'a, 's> Translator<'a, 's> {
    /// The storage that [`Self::new`] needs.
    pub fn storage_bytes(object: &CodeObject) -> Result<usize> {
        Ok(Patcher::retargeting_bytes(object)?)
    }

    /// Works the translation out. It succeeds also if kernels are [refused](Self::refusals).
    pub fn new(object: &CodeObject<'a>, options: Options, storage: Storage<'s>) -> Result<Self> {
        let id = translated_id(object.target_id(), options.to)?;
        let rules = Rules { target: id, carry: carry::carry, expand: rules::expand };
        let patcher = Patcher::retargeting(object, rules, storage)?;
        let mut translator = Self { object: *object, id, is_partial: options.is_partial, patcher };
        let described = object.described_kernels().flatten().map(|it| (it.0, Some(it.1)));
        for (kernel, metadata) in object.kernels().map(|it| (it, None)).chain(described) {
            if let Some(reason) = translator.excess(&kernel, metadata.as_ref()) {
                translator.patcher.refuse(&kernel, Cause::Untranslatable(reason.message()));
            }
        }
        translator.patcher.measure()?;
        Ok(translator)
    }

    /// The resource of which a kernel takes more than the target has.
    fn excess(&self, kernel: &Kernel, metadata: Option<&KernelMetadata>) -> Option<Reason> {
        let descriptor = kernel.descriptor?;
        let needed = descriptor.group_segment_fixed_size.get();
        let limit = self.id.target.features().lds_bytes;
        if needed > limit {
            return Some(Reason::Lds { needed, limit });
        }
        let [before, after] = [self.object.target(), self.id.target].map(|it| it.features());
        let needed = metadata?.max_flat_workgroup_size;
        let limit = self.patcher.max_workgroup_size(&descriptor);
        let is_smaller = after.vgprs_per_simd < before.vgprs_per_simd;
        (needed > limit && is_smaller).then_some(Reason::Workgroup { needed, limit })
    }

    /// The output's target id.
    pub fn target_id(&self) -> TargetId {
        self.id
    }

    fn refusal(
        &self,
        kernel: Kernel<'a>,
        metadata: Option<&KernelMetadata>,
    ) -> Option<Refusal<'a>> {
        let fault = self.patcher.fault_of(&kernel)?;
        let decode = |address: u64| {
            let target = self.object.target();
            let lanes = kernel.descriptor?.wave_size(target.arch()) as u8;
            let mut sizes = (1..=Instruction::MAX_SIZE as u64 / 4).rev();
            let bytes = sizes.find_map(|words| self.object.bytes_at(address, 4 * words))?;
            Instruction::decode_to_run(Dialect { target, lanes }, bytes).ok()
        };
        let excess = self.excess(&kernel, metadata).filter(|_| fault.address.is_none());
        Some(Refusal {
            kernel,
            address: fault.address,
            instruction: fault.address.and_then(decode),
            reason: excess.unwrap_or(Reason::Code(fault.cause.message())),
        })
    }

    /// The kernels that cannot be translated.
    pub fn refusals(&self) -> impl Iterator<Item = Refusal<'a>> {
        let mut described = self.object.described_kernels().flatten();
        self.object.kernels().filter_map(move |kernel| {
            // Only the one refusal needs the metadata, which mostly has the order of the symbols.
            let fault = self.patcher.fault_of(&kernel)?;
            let needs_metadata = fault.address.is_none() && self.excess(&kernel, None).is_none();
            let mut find = || {
                let is_its = |it: &(Kernel, KernelMetadata)| it.0.symbol == kernel.symbol;
                described.find(is_its).or_else(|| {
                    described = self.object.described_kernels().flatten();
                    described.find(is_its)
                })
            };
            let found = if needs_metadata { find() } else { None };
            self.refusal(kernel, found.as_ref().map(|it| &it.1))
        })
    }

    /// The size of the output.
    pub fn measure(&mut self) -> Result<usize> {
        let is_refused = |kernel: Kernel| self.patcher.fault_of(&kernel).is_some();
        let has_refusals = self.object.kernels().any(is_refused);
        if has_refusals && (!self.is_partial || self.object.kernels().all(is_refused)) {
            return Err(Error::Refused);
        } else if !self.is_partial {
            // Another object may call a function that none of this one's kernels does.
            self.patcher.program().check()?;
        }
        Ok(self.patcher.measure()?)
    }

    /// Writes the output, and gives its size. After an error, `output` is as it was.
    pub fn write(&mut self, output: &mut [u8]) -> Result<usize> {
        self.measure()?;
        Ok(self.patcher.write(output)?)
    }

    /// Where the code for the input's instruction at `address` starts in the output.
    pub fn new_address(&mut self, address: u64) -> Result<u64> {
        Ok(self.patcher.new_address(address)?)
    }
}

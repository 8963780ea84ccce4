//! The kernels of a code object: each is a symbol `NAME.kd` and the descriptor behind it.

use rocjitsu_isa::Arch;
use zerocopy::FromBytes;

use crate::elf::*;
use crate::{CodeObject, Error, KernelDescriptor, KernelMetadata, Result, Symbol};

const SUFFIX: &[u8] = b".kd";

/// A kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel<'a> {
    /// Its name, without `.kd`.
    pub name: &'a [u8],
    /// The `.kd` symbol. Its address plus the load base is a packet's `kernel_object`.
    pub symbol: Symbol<'a>,
    /// The descriptor as it is once loaded, or `None` if the symbol lies outside its section.
    pub descriptor: Option<KernelDescriptor>,
}

impl Kernel<'_> {
    /// The address of the first instruction.
    pub fn entry(&self) -> Option<u64> {
        Some(self.descriptor?.entry(self.symbol.address))
    }
}

/// The iterator of [`CodeObject::kernels`].
#[derive(Clone, Debug)]
pub struct Kernels<'a> {
    object: CodeObject<'a>,
    symbols_seen: usize,
}

impl<'a> Iterator for Kernels<'a> {
    type Item = Kernel<'a>;

    fn next(&mut self) -> Option<Kernel<'a>> {
        loop {
            let symbol = self.object.symbol(self.symbols_seen)?;
            self.symbols_seen += 1;
            if let Some(kernel) = self.object.kernel(symbol) {
                return Some(kernel);
            }
        }
    }
}

impl<'a> CodeObject<'a> {
    /// Every kernel, in the order of the symbols.
    pub fn kernels(&self) -> Kernels<'a> {
        Kernels { object: *self, symbols_seen: 0 }
    }

    /// The kernel with this name, given with or without `.kd`.
    pub fn find_kernel(&self, name: &[u8]) -> Option<Kernel<'a>> {
        let find = |stem: &[u8]| self.kernel(self.search(stem, SUFFIX, &mut 0)?);
        name.strip_suffix(SUFFIX).and_then(find).or_else(|| find(name))
    }

    /// Each kernel that the metadata describes, with that description, in linear time.
    pub fn described_kernels(
        &self,
    ) -> impl Iterator<Item = Result<(Kernel<'a>, KernelMetadata<'a>)>> + use<'a> {
        let object = *self;
        let mut start = 0;
        self.kernel_metadata().map(move |metadata| {
            let metadata = metadata?;
            let symbol = object.search(metadata.symbol, b"", &mut start);
            let kernel = symbol.and_then(|symbol| object.kernel(symbol));
            Ok((kernel.ok_or(Error::MissingKernel)?, metadata))
        })
    }

    /// One kernel's metadata. This reads the note up to it; to list many, use
    /// [`Self::described_kernels`].
    pub fn find_metadata(&self, kernel: &Kernel<'_>) -> Result<Option<KernelMetadata<'a>>> {
        let other = |entry: &KernelMetadata<'_>| entry.symbol != kernel.symbol.name;
        self.kernel_metadata().find(|entry| !entry.as_ref().is_ok_and(other)).transpose()
    }

    /// A kernel's own instructions, without the functions that it calls. Where no symbol gives
    /// their size, they reach to the next function or to the end of the section.
    pub fn kernel_code(&self, kernel: &Kernel<'_>) -> Option<&'a [u8]> {
        let entry = kernel.entry()?;
        if let Some(function) = self.find_symbol(kernel.name)
            && function.address == entry
            && function.size != 0
        {
            return self.section(function.section.into())?.bytes_at(entry, function.size);
        }
        let section = self.sections().find(|section| section.bytes_at(entry, 1).is_some())?;
        let end = (self.symbols())
            .filter(|symbol| symbol.kind == STT_FUNC && symbol.address > entry)
            .map(|symbol| symbol.address)
            .fold(section.address.saturating_add(section.data.len() as u64), u64::min);
        section.bytes_at(entry, end - entry)
    }

    /// The fewest SGPRs that any kernel with a readable descriptor owns, read as `arch` would.
    pub fn min_sgpr_count(&self, arch: Arch) -> Option<u32> {
        self.kernels().filter_map(|kernel| Some(kernel.descriptor?.sgpr_count(arch))).min()
    }

    /// 32 if every kernel is known to have waves of 32 lanes on `arch`, and otherwise the widest
    /// wave that `arch` has.
    pub fn wave_size(&self, arch: Arch) -> u32 {
        // A blank descriptor asks for the widest.
        let size =
            |descriptor: Option<KernelDescriptor>| descriptor.unwrap_or_default().wave_size(arch);
        self.kernels().map(|kernel| size(kernel.descriptor)).max().unwrap_or(size(None))
    }

    fn kernel(&self, symbol: Symbol<'a>) -> Option<Kernel<'a>> {
        let name = symbol.name.strip_suffix(SUFFIX).filter(|_| symbol.section != SHN_UNDEF)?;
        matches!(symbol.kind, STT_OBJECT | STT_NOTYPE).then(|| Kernel {
            name,
            symbol,
            descriptor: self.descriptor(&symbol),
        })
    }

    fn descriptor(&self, symbol: &Symbol<'_>) -> Option<KernelDescriptor> {
        let section = self.section(symbol.section.into())?;
        let bytes = section.bytes_at(symbol.address, size_of::<KernelDescriptor>() as u64)?;
        let mut descriptor = KernelDescriptor::read_from_bytes(bytes).ok()?;
        if self.is_relocatable() && descriptor.kernel_code_entry_byte_offset == 0 {
            let field = core::mem::offset_of!(KernelDescriptor, kernel_code_entry_byte_offset);
            let offset = symbol.address - section.address + field as u64;
            if let Some(destination) = self.relocation_destination(section.index, offset) {
                let distance = destination.wrapping_sub(section.address).wrapping_sub(offset);
                descriptor.kernel_code_entry_byte_offset.set(distance as i64);
            }
        }
        Some(descriptor)
    }

    /// Where the `R_AMDGPU_REL64` at `offset` in a section points.
    fn relocation_destination(&self, section: usize, offset: u64) -> Option<u64> {
        // Assemblers put a section's relocations just after it, and in order. Try that first.
        let (earlier, later) = self.elf().sections().split_at_checked(section)?;
        let table = later
            .iter()
            .chain(earlier)
            .find(|table| table.sh_type == SHT_RELA && table.sh_info.get() as usize == section)?;
        let table = self.elf().records::<Rela>(table).ok()?;
        let relocation = match table.binary_search_by_key(&offset, |entry| entry.r_offset.get()) {
            Ok(index) => table.get(index)?,
            Err(_) => table.iter().find(|entry| entry.r_offset == offset)?,
        };
        let symbol = self.symbol(relocation.r_sym.get() as usize)?;
        (relocation.r_type == R_AMDGPU_REL64 && symbol.is_defined())
            .then(|| symbol.address.wrapping_add_signed(relocation.r_addend.get()))
    }
}

//! One AMDGPU ELF file: its target, sections and symbols.

use rocjitsu_isa::{Setting, Target, TargetId};

use crate::elf::*;
use crate::{Error, Result};

/// A shared or relocatable AMDGPU ELF file.
///
/// An address is an offset in the loaded image. Where a relocatable file leaves its sections at
/// zero, each gets its offset in the file as its address, and `.bss` sections follow the file.
#[derive(Clone, Copy, Debug)]
pub struct CodeObject<'a> {
    elf: Elf<'a>,
    target_id: TargetId,
    /// The file gives the addresses itself.
    placed: bool,
    symbols: SymbolTable<'a>,
    exports: Exports<'a>,
}

/// A section of a code object.
#[derive(Clone, Copy, Debug)]
pub struct Section<'a> {
    /// Its place in the table of sections.
    pub index: usize,
    /// Its name.
    pub name: &'a [u8],
    /// Its address, or 0 if it is not loaded.
    pub address: u64,
    /// Its bytes in the file: none for `.bss`.
    pub data: &'a [u8],
    /// Its header, with its type, flags and size.
    pub header: &'a SectionHeader,
}

impl<'a> Section<'a> {
    /// Whether it holds instructions.
    pub fn is_text(&self) -> bool {
        self.header.is_allocated() && self.header.sh_flags.get() & SHF_EXECINSTR != 0
    }

    /// Whether it holds constants or kernel descriptors.
    pub fn is_rodata(&self) -> bool {
        let flags = self.header.sh_flags.get() & (SHF_ALLOC | SHF_WRITE | SHF_EXECINSTR);
        self.header.sh_type == SHT_PROGBITS && flags == SHF_ALLOC
    }

    /// The bytes at `address`, if they all lie in this section.
    pub fn bytes_at(&self, address: u64, size: u64) -> Option<&'a [u8]> {
        let offset = address.checked_sub(self.address).filter(|_| self.header.is_allocated())?;
        range(self.data, offset, size)
    }
}

/// A symbol of a code object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol<'a> {
    /// Its name.
    pub name: &'a [u8],
    /// Its address, or the value of an absolute symbol.
    pub address: u64,
    /// Its size in bytes.
    pub size: u64,
    /// An `STT_*`.
    pub kind: u8,
    /// An `STB_*`.
    pub binding: u8,
    /// An `STV_*`.
    pub visibility: u8,
    /// The index of its section, or an `SHN_*`.
    pub section: u16,
}

impl Symbol<'_> {
    /// Whether it lies in one of the object's sections.
    pub fn is_defined(&self) -> bool {
        (1..SHN_LORESERVE).contains(&self.section)
    }
}

impl<'a> CodeObject<'a> {
    /// Checks the headers and the symbols. Descriptors and metadata are checked as they are read.
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        let elf = Elf::parse(bytes)?;
        let header = elf.header();
        let sections = elf.sections();
        let target_id = target_id(header)?;
        if !matches!(header.e_type.get(), ET_REL | ET_DYN) {
            return Err(Error::UnsupportedFileType(header.e_type.get()));
        }
        if sections.is_empty() {
            return Err(Error::NoSections);
        }
        if sections.len() >= SHN_LORESERVE.into() {
            return Err(Error::InvalidSection);
        }

        let find = |kind: u32| (0..).zip(sections).find(|(_, section)| section.sh_type == kind);
        let symbols = match find(SHT_SYMTAB).or_else(|| find(SHT_DYNSYM)) {
            Some((index, _)) => SymbolTable::parse(&elf, index)?,
            None => SymbolTable::default(),
        };
        let exports = Exports::parse(&elf)?;
        if !symbols.entries().iter().all(|entry| symbols.holds_name(entry)) {
            return Err(Error::InvalidSymbol);
        }
        // Version 2 has the ABI version 0, as hand-made objects do. Its kernels give it away.
        if symbols.entries().iter().any(|entry| entry.st_info & 15 == STT_AMDGPU_HSA_KERNEL) {
            return Err(Error::UnsupportedVersion(2));
        }
        let placed = header.e_type == ET_DYN || sections.iter().any(|section| section.sh_addr != 0);
        Ok(Self { elf, target_id, placed, symbols, exports })
    }

    /// The file as plain ELF.
    pub fn elf(&self) -> &Elf<'a> {
        &self.elf
    }

    /// The whole file.
    pub fn bytes(&self) -> &'a [u8] {
        self.elf.bytes()
    }

    /// The processor.
    pub fn target(&self) -> Target {
        self.target_id.target
    }

    /// The processor and its modes.
    pub fn target_id(&self) -> TargetId {
        self.target_id
    }

    /// The code object version, if the header states one.
    pub fn version(&self) -> Option<u32> {
        version(self.elf.header())
    }

    /// What `e_flags` would be if the object were for another processor, which is no generic one.
    pub fn flags_for(&self, id: TargetId) -> u32 {
        let modes = match self.version() {
            Some(4..) => (id.xnack as u32) << 8 | (id.sramecc as u32) << 10,
            _ => {
                u32::from(id.xnack == Setting::On) << 8 | u32::from(id.sramecc == Setting::On) << 9
            }
        };
        modes | u32::from(id.target.machine())
    }

    /// Which revision of a generic target the code needs, or 0.
    pub fn generic_version(&self) -> u32 {
        self.elf.header().e_flags.get() >> 24
    }

    /// Whether the file has not been linked.
    pub fn is_relocatable(&self) -> bool {
        self.elf.header().e_type == ET_REL
    }

    /// The section with this index.
    pub fn section(&self, index: usize) -> Option<Section<'a>> {
        let header = self.elf.sections().get(index)?;
        let name = self.elf.name(header);
        let data = self.elf.data(header);
        Some(Section { index, name, address: self.section_address(index), data, header })
    }

    /// Every section, the null one included.
    pub fn sections(&self) -> impl Iterator<Item = Section<'a>> + use<'a> {
        let object = *self;
        (0..).map_while(move |index| object.section(index))
    }

    /// The first section with this name.
    pub fn find_section(&self, name: &[u8]) -> Option<Section<'a>> {
        self.section(self.elf.sections().iter().position(|header| self.elf.name(header) == name)?)
    }

    /// The bytes at `address`, before relocation, if they all lie in one section.
    pub fn bytes_at(&self, address: u64, size: u64) -> Option<&'a [u8]> {
        self.sections().find_map(|section| section.bytes_at(address, size))
    }

    /// `.symtab`, or `.dynsym` in a stripped file.
    pub fn symbol_table(&self) -> &SymbolTable<'a> {
        &self.symbols
    }

    /// The symbol with this index in [`Self::symbol_table`].
    pub fn symbol(&self, index: usize) -> Option<Symbol<'a>> {
        Some(self.describe(&self.symbols, self.symbols.entries().get(index)?))
    }

    /// Every symbol, the null one included.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol<'a>> + use<'a> {
        let object = *self;
        (0..).map_while(move |index| object.symbol(index))
    }

    /// The symbol with this name. An exported one is found in constant time.
    pub fn find_symbol(&self, name: &[u8]) -> Option<Symbol<'a>> {
        self.search(name, b"", &mut 0)
    }

    /// Finds `stem` followed by `suffix`. Without a hash table it goes round the symbols from
    /// `start` and leaves `start` at the match, so that names asked for in order take one pass.
    pub(crate) fn search(
        &self,
        stem: &[u8],
        suffix: &[u8],
        start: &mut usize,
    ) -> Option<Symbol<'a>> {
        if let Some(entry) = self.exports.find(stem, suffix) {
            return Some(self.describe(&self.exports.symbols, entry));
        }
        let entries = self.symbols.entries();
        *start = (*start..entries.len()).chain(0..*start).find(|&index| {
            entries.get(index).is_some_and(|entry| self.symbols.is_named(entry, stem, suffix))
        })?;
        self.symbol(*start)
    }

    /// An entry of one of this object's symbol tables, with its name and address.
    pub fn describe(&self, table: &SymbolTable<'a>, entry: &Sym) -> Symbol<'a> {
        let section = entry.st_shndx.get();
        let origin = if self.placed { 0 } else { self.section_address(section.into()) };
        Symbol {
            name: table.name(entry),
            address: origin.wrapping_add(entry.st_value.get()),
            size: entry.st_size.get(),
            kind: entry.st_info & 15,
            binding: entry.st_info >> 4,
            visibility: entry.st_other & 3,
            section,
        }
    }

    /// Saturates, so that an absurd layout is too large to load.
    pub(crate) fn section_address(&self, index: usize) -> u64 {
        let Some((earlier, [header, ..])) = self.elf.sections().split_at_checked(index) else {
            return 0;
        };
        if self.placed || !header.is_allocated() {
            return header.sh_addr.get();
        }
        if header.has_data() {
            return header.sh_offset.get();
        }
        let align = |address: u64, section: &SectionHeader| {
            address.checked_next_multiple_of(section.sh_addralign.get().max(1)).unwrap_or(u64::MAX)
        };
        let zeroed = earlier.iter().filter(|section| section.is_allocated() && !section.has_data());
        let end = zeroed.fold(self.bytes().len() as u64, |end, section| {
            align(end, section).saturating_add(section.sh_size.get())
        });
        align(end, header)
    }
}

fn version(header: &FileHeader) -> Option<u32> {
    let stated = header.ei_osabi == ELFOSABI_AMDGPU_HSA && header.ei_abiversion != 0;
    stated.then_some(u32::from(header.ei_abiversion) + 2)
}

pub(crate) fn target_id(header: &FileHeader) -> Result<TargetId> {
    if header.e_machine != EM_AMDGPU {
        return Err(Error::NotAmdgpu);
    }
    let flags = header.e_flags.get();
    let target = Target::from_machine(flags as u8).ok_or(Error::UnknownMachine(flags as u8))?;
    let [xnack, sramecc] = match version(header) {
        None => [Setting::Any; 2],
        Some(3) => [8, 9].map(|bit| if flags >> bit & 1 != 0 { Setting::On } else { Setting::Off }),
        Some(4..=6) => [8, 10].map(|bit| Setting::from_bits(flags >> bit)),
        Some(version) => return Err(Error::UnsupportedVersion(version)),
    };
    // Keep to what the processor has, so that the id prints as text that parses back to it.
    let narrow = |open: Setting, stated: Setting| match (open, stated) {
        (Setting::Any, Setting::On | Setting::Off) => stated,
        _ => open,
    };
    let bare = TargetId::new(target);
    Ok(TargetId {
        target,
        sramecc: narrow(bare.sramecc, sramecc),
        xnack: narrow(bare.xnack, xnack),
    })
}

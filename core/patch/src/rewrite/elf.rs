//! The output file: the input, and behind it the tables that grew, the new code and the probes.
//!
//! Data keeps its addresses. A section that is replaced leaves its old bytes behind, unnamed.

use core::mem::offset_of;

use heapless::Vec;
use rocjitsu_object::elf::*;
use rocjitsu_object::{Error, KernelDescriptor, Section};
use zerocopy::{FromZeros, IntoBytes};

use super::place::KERNEL_ALIGNMENT;
use super::text::PADDING_BYTES;
use crate::analysis::MAX_BYTES;
use crate::patcher::MAX_PROBE_OBJECTS;
use crate::storage::put;
use crate::{Cause, Patcher, Result};

const PAGE: u64 = 4096;
/// The names of a probe's sections: constants, code and variables.
const NAMES: &[u8] = b".probe.rodata\0.probe.text\0.probe.data\0";
/// Real objects have a few notes, two symbol tables with their strings, and three of DWARF.
const MAX_REPLACED: usize = 32;

const PT_NOTE: u32 = 4;
const PT_PHDR: u32 = 6;
const DT_HASH: u64 = 4;
const DT_STRTAB: u64 = 5;
const DT_SYMTAB: u64 = 6;
const DT_STRSZ: u64 = 10;
const DT_DEBUG: u64 = 21;
const DT_GNU_HASH: u64 = 0x6fff_fef5;

/// A place in the output, which is empty when only sizes are wanted.
pub struct Cursor<'o> {
    output: &'o mut [u8],
    pub offset: u64,
}

impl Cursor<'_> {
    pub fn put(&mut self, offset: u64, bytes: &[u8]) {
        put(self.output, offset, bytes);
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.put(self.offset, bytes);
        self.offset += bytes.len() as u64;
    }

    pub fn align(&mut self, alignment: u64) {
        self.offset = self.offset.next_multiple_of(alignment);
    }

    pub fn word_at(&self, offset: u64) -> [u8; 4] {
        self.output
            .get(offset as usize..)
            .and_then(|rest| rest.first_chunk().copied())
            .unwrap_or_default()
    }
}

/// A section that is written anew.
#[derive(Clone, Copy)]
struct Replaced {
    index: usize,
    offset: u64,
    size: u64,
}

/// Where the new parts go. In the file they lie as they do in memory.
#[derive(Clone, Default)]
pub struct FileLayout {
    /// The address and the offset of the first new byte.
    start: [u64; 2],
    replaced: Vec<Replaced, MAX_REPLACED>,
    tables_size: u64,
    pub text: u64,
    pub text_size: u64,
    probes: [u64; MAX_PROBE_OBJECTS],
    section_headers: u64,
    pub file_size: u64,
}

impl FileLayout {
    pub(super) fn of(patcher: &Patcher, code_size: u64) -> Result<Self> {
        let object = &patcher.program.object;
        let start =
            [object.image_size()?, object.bytes().len() as u64].map(|it| it.next_multiple_of(PAGE));
        let mut layout = Self { start, ..Self::default() };
        let out = &mut Cursor { output: &mut [], offset: start[1] };
        patcher.write_segments(&layout, out);
        layout.replace(patcher, true, out)?;
        layout.tables_size = out.offset - start[1];
        layout.text = start[0] + layout.tables_size.next_multiple_of(PAGE);
        layout.text_size = (code_size + PADDING_BYTES).next_multiple_of(KERNEL_ALIGNMENT.into());
        let mut end = layout.text + layout.text_size;
        for (base, probe) in layout.probes.iter_mut().zip(&patcher.probes) {
            *base = end
                .checked_next_multiple_of(probe.image_alignment().max(PAGE))
                .filter(|&it| it <= MAX_BYTES)
                .ok_or(Cause::TooLarge)?;
            end = *base + probe.image_size()?;
        }
        out.offset = layout.offset_of(end);
        layout.replace(patcher, false, out)?;
        for (section, size) in patcher.measure_dwarf(&layout).into_iter().flatten() {
            let Some(Section { index, .. }) = section else { continue };
            let replaced = Replaced { index, offset: out.offset, size };
            layout.replaced.push(replaced).or(Err(Error::InvalidSection))?;
            out.offset += size;
        }
        out.align(8);
        layout.section_headers = out.offset;
        let sections = object.elf().sections().len() + patcher.probe_segments(&layout).count();
        layout.file_size = out.offset + (sections * size_of::<SectionHeader>()) as u64;
        if end > MAX_BYTES || sections >= SHN_LORESERVE.into() {
            Err(Cause::TooLarge.into())
        } else {
            Ok(layout)
        }
    }

    fn replace(&mut self, patcher: &Patcher, are_loaded: bool, out: &mut Cursor) -> Result {
        for section in
            patcher.program.object.sections().filter(|it| it.header.is_allocated() == are_loaded)
        {
            let offset = out.offset.next_multiple_of(8);
            let mut trial = Cursor { output: &mut [], offset };
            if patcher.write_section(self, &section, &mut trial)? {
                let replaced =
                    Replaced { index: section.index, offset, size: trial.offset - offset };
                self.replaced.push(replaced).or(Err(Error::InvalidSection))?;
                out.offset = trial.offset;
            }
        }
        Ok(())
    }

    /// Where a section is in the file, if it is written anew.
    pub fn place_of(&self, section: &Section) -> Option<u64> {
        self.replaced.iter().find(|it| it.index == section.index).map(|it| it.offset)
    }

    pub fn offset_of(&self, address: u64) -> u64 {
        address.wrapping_sub(self.start[0]).wrapping_add(self.start[1])
    }

    fn address_of(&self, offset: u64) -> u64 {
        offset.wrapping_sub(self.start[1]).wrapping_add(self.start[0])
    }

    /// Where a probe's object starts.
    pub fn probe(&self, index: u8) -> u64 {
        self.probes[usize::from(index) % MAX_PROBE_OBJECTS]
    }

    fn segment(
        &self,
        p_type: u32,
        flags: u32,
        address: u64,
        size: u64,
        alignment: u64,
    ) -> ProgramHeader {
        let [p_offset, p_vaddr, p_filesz, p_align] =
            [self.offset_of(address), address, size, alignment].map(Into::into);
        ProgramHeader {
            p_type: p_type.into(),
            p_flags: flags.into(),
            p_offset,
            p_vaddr,
            p_paddr: p_vaddr,
            p_filesz,
            p_memsz: p_filesz,
            p_align,
        }
    }
}

impl Patcher<'_, '_> {
    /// The probes' loadable segments, at their new addresses and with their zeros in the file.
    pub(super) fn probe_segments(
        &self,
        layout: &FileLayout,
    ) -> impl Iterator<Item = ProgramHeader> {
        self.probes.iter().zip(layout.probes).flat_map(move |(probe, base)| {
            let loaded = probe.elf().segments().iter().filter(|it| it.p_type == PT_LOAD);
            loaded.map(move |it| {
                layout.segment(
                    PT_LOAD,
                    it.p_flags.get(),
                    base + it.p_vaddr.get(),
                    it.p_memsz.get(),
                    PAGE,
                )
            })
        })
    }

    /// Of two hash tables, this one is kept.
    fn hash_section(&self) -> Option<Section<'_>> {
        self.program
            .object
            .sections()
            .find(|it| matches!(it.header.sh_type.get(), SHT_HASH | SHT_GNU_HASH))
    }

    /// Writes a section's new contents, if it has any.
    fn write_section(
        &self,
        layout: &FileLayout,
        section: &Section,
        out: &mut Cursor,
    ) -> Result<bool> {
        let elf = self.program.object.elf();
        let names_sections = section.index == elf.header().e_shstrndx.get().into();
        if names_sections && section.header.sh_type != SHT_STRTAB {
            return Err(rocjitsu_object::Error::InvalidSection.into());
        }
        let names_symbols = |it: &SectionHeader| {
            matches!(it.sh_type.get(), SHT_SYMTAB | SHT_DYNSYM)
                && it.sh_link == section.index as u32
        };
        match section.header.sh_type.get() {
            SHT_NOTE if section.header.is_allocated() => self.write_notes(section, out)?,
            SHT_SYMTAB | SHT_DYNSYM => self.write_symbols(layout, section, out)?,
            SHT_STRTAB if elf.sections().iter().any(names_symbols) => {
                self.write_names(section, out)
            }
            _ if self.hash_section().is_some_and(|it| it.index == section.index) => {
                self.write_hash(section, out)?
            }
            _ if names_sections => out.push(section.data),
            _ => return Ok(false),
        }
        if names_sections {
            out.push(NAMES);
        }
        Ok(true)
    }

    /// The loadable segments must stay in the order of their addresses.
    fn write_segments(&self, layout: &FileLayout, out: &mut Cursor) {
        let elf = self.program.object.elf();
        let text = &self.program.text;
        let is_old_text = |it: &ProgramHeader| {
            it.p_vaddr == text.address && it.p_memsz == text.data.len() as u64 && text.is_text()
        };
        let old =
            elf.segments().iter().filter(|it| it.p_type == PT_LOAD && !is_old_text(it)).copied();
        let tables = layout.segment(PT_LOAD, PF_R, layout.start[0], layout.tables_size, PAGE);
        let code = layout.segment(PT_LOAD, PF_R | PF_X, layout.text, layout.text_size, PAGE);
        let notes = layout
            .replaced
            .iter()
            .filter_map(|it| Some((it, elf.sections().get(it.index)?)))
            .filter(|it| it.1.sh_type == SHT_NOTE);
        let notes = notes.map(|(it, old)| {
            layout.segment(
                PT_NOTE,
                PF_R,
                layout.address_of(it.offset),
                it.size,
                old.sh_addralign.get(),
            )
        });
        let others = elf
            .segments()
            .iter()
            .filter(|it| !matches!(it.p_type.get(), PT_LOAD | PT_NOTE | PT_PHDR))
            .copied();
        let first = out.offset;
        out.offset += size_of::<ProgramHeader>() as u64;
        old.chain([tables, code])
            .chain(self.probe_segments(layout))
            .chain(others)
            .chain(notes)
            .for_each(|it| out.push(it.as_bytes()));
        out.put(
            first,
            layout.segment(PT_PHDR, PF_R, layout.start[0], out.offset - first, 8).as_bytes(),
        );
        if layout.replaced.is_empty() {
            // The notes have no places yet.
            out.offset += (elf.sections().iter().filter(|it| it.sh_type == SHT_NOTE).count()
                * size_of::<ProgramHeader>()) as u64;
        }
    }

    fn section_header(&self, layout: &FileLayout, section: &Section) -> SectionHeader {
        let mut header = *section.header;
        let is_hash = matches!(section.header.sh_type.get(), SHT_HASH | SHT_GNU_HASH);
        let replaced = layout
            .replaced
            .iter()
            .find(|it| it.index == section.index)
            .map(|it| (it.offset, it.size));
        let is_text = section.index == self.program.text.index && section.is_text();
        if let Some((offset, size)) =
            replaced.or(is_text.then(|| (layout.offset_of(layout.text), layout.text_size)))
        {
            header.sh_offset = offset.into();
            header.sh_size = size.into();
            header.sh_addr.set(if header.is_allocated() { layout.address_of(offset) } else { 0 });
        }
        match (is_hash, replaced) {
            (true, Some(_)) => {
                let is_usual = |it: &Section| it.name == b".hash";
                header.sh_name = self
                    .program
                    .object
                    .sections()
                    .find(is_usual)
                    .map_or(header.sh_name, |it| it.header.sh_name);
                header.sh_type = SHT_HASH.into();
                header.sh_entsize = 4.into();
            }
            (true, None) => header = SectionHeader::new_zeroed(),
            _ => {}
        }
        header
    }

    fn write_dynamic(&self, layout: &FileLayout, section: &Section, out: &mut Cursor) {
        let header = |kind: u32| {
            self.program
                .object
                .sections()
                .map(|it| self.section_header(layout, &it))
                .find(|it| it.sh_type == kind)
        };
        let names = self
            .program
            .object
            .section(section.header.sh_link.get() as usize)
            .map(|it| self.section_header(layout, &it));
        let mut has_hash = false;
        for [tag, value] in section
            .data
            .as_chunks::<8>()
            .0
            .as_chunks::<2>()
            .0
            .iter()
            .map(|it| it.map(u64::from_le_bytes))
        {
            let (tag, new) = match tag {
                DT_SYMTAB => (tag, header(SHT_DYNSYM).map(|it| it.sh_addr)),
                DT_STRTAB => (tag, names.map(|it| it.sh_addr)),
                DT_STRSZ => (tag, names.map(|it| it.sh_size)),
                DT_HASH | DT_GNU_HASH if core::mem::replace(&mut has_hash, true) => {
                    (DT_DEBUG, Some(0.into()))
                }
                DT_HASH | DT_GNU_HASH => (DT_HASH, header(SHT_HASH).map(|it| it.sh_addr)),
                _ => (tag, None),
            };
            out.push([tag, new.map_or(value, |it| it.get())].as_bytes());
        }
    }

    /// Writes all but the code.
    pub(super) fn write_file(&self, layout: &FileLayout, output: &mut [u8]) -> Result {
        let object = &self.program.object;
        output.fill(0);
        let out = &mut Cursor { output, offset: 0 };
        out.push(object.bytes());
        for section in object.sections() {
            out.offset = section.header.sh_offset.get();
            if let Some(offset) = layout.place_of(&section) {
                out.offset = offset;
                self.write_section(layout, &section, out)?;
            } else if section.header.sh_type == SHT_DYNAMIC {
                self.write_dynamic(layout, &section, out);
            } else if section.header.sh_type == SHT_RELA && section.header.is_allocated() {
                self.write_relocations(layout, &section, out)?;
            }
        }
        for kernel in object.kernels() {
            let (Some(growth), Some(entry), Some(section)) =
                (self.grown(&kernel), kernel.entry(), object.section(kernel.symbol.section.into()))
            else {
                continue;
            };
            let place = section
                .header
                .sh_offset
                .get()
                .wrapping_add(kernel.symbol.address.wrapping_sub(section.address));
            out.put(place, growth.descriptor.as_bytes());
            let distance = self.moved(layout, entry).wrapping_sub(kernel.symbol.address);
            out.put(
                place.wrapping_add(
                    offset_of!(KernelDescriptor, kernel_code_entry_byte_offset) as u64
                ),
                distance.as_bytes(),
            );
        }
        for (probe, base) in self.probes.iter().zip(layout.probes) {
            probe.load(
                out.output.get_mut(layout.offset_of(base) as usize..).unwrap_or_default(),
                base,
            )?;
        }
        self.write_dwarf(layout, out.output);
        self.write_headers(layout, out);
        Ok(())
    }

    fn write_headers(&self, layout: &FileLayout, out: &mut Cursor) {
        let object = &self.program.object;
        let mut header = *self.program.object.elf().header();
        out.offset = layout.start[1];
        self.write_segments(layout, out);
        header.e_phoff.set(layout.start[1]);
        header.e_phentsize.set(size_of::<ProgramHeader>() as u16);
        header
            .e_phnum
            .set(((out.offset - layout.start[1]) / size_of::<ProgramHeader>() as u64) as u16);
        out.offset = layout.section_headers;
        object
            .sections()
            .for_each(|section| out.push(self.section_header(layout, &section).as_bytes()));
        let names = layout.replaced.iter().find(|it| it.index == header.e_shstrndx.get().into());
        let names = names.map_or(0, |it| it.size as u32 - NAMES.len() as u32);
        for segment in self.probe_segments(layout) {
            let (name, flags) = match segment.p_flags.get() & (PF_X | PF_W) {
                0 => (0, SHF_ALLOC),
                PF_X => (14, SHF_ALLOC | SHF_EXECINSTR),
                _ => (26, SHF_ALLOC | SHF_WRITE),
            };
            let section = SectionHeader {
                sh_name: (names + name).into(),
                sh_type: SHT_PROGBITS.into(),
                sh_flags: flags.into(),
                sh_addr: segment.p_vaddr,
                sh_offset: segment.p_offset,
                sh_size: segment.p_memsz,
                sh_addralign: 1.into(),
                ..SectionHeader::new_zeroed()
            };
            out.push(section.as_bytes());
        }
        header.e_shoff.set(layout.section_headers);
        header.e_shnum.set(
            ((out.offset - layout.section_headers) / size_of::<SectionHeader>() as u64) as u16,
        );
        if let Some(rules) = self.rules {
            header.e_flags.set(object.flags_for(rules.target));
        }
        header.e_entry.set(self.moved(layout, header.e_entry.get()));
        out.put(0, header.as_bytes());
    }
}

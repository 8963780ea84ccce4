//! An ELF file's headers and the bytes that they point to.

use core::ffi::CStr;

use zerocopy::{FromBytes, Immutable, Unaligned};

use super::records::*;
use crate::{Error, Result};

/// An ELF file whose sections and segments all lie within its bytes.
#[derive(Clone, Copy, Debug)]
pub struct Elf<'a> {
    bytes: &'a [u8],
    header: &'a FileHeader,
    sections: &'a [SectionHeader],
    segments: &'a [ProgramHeader],
    names: &'a [u8],
}

impl<'a> Elf<'a> {
    /// Checks the headers.
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        let header = header(bytes)?;
        let prefix = |size: usize| bytes.get(..size);
        let sections = sections(header, &prefix)?;
        let segments = segments(header, &prefix)?;
        if end_of_contents(sections, segments)? > bytes.len() {
            return Err(Error::Truncated);
        }
        let mut elf = Self { bytes, header, sections, segments, names: &[] };
        let names = match (header.e_shstrndx.get(), sections.first()) {
            (SHN_UNDEF, _) | (_, None) => return Ok(elf),
            (SHN_XINDEX, Some(first)) => first.sh_link.get(),
            (index, _) => index.into(),
        };
        elf.names = elf.strings(names)?;
        if sections.iter().any(|section| section.sh_name.get() as usize >= elf.names.len()) {
            return Err(Error::InvalidSection);
        }
        Ok(elf)
    }

    /// The whole file.
    pub fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// The file header.
    pub fn header(&self) -> &'a FileHeader {
        self.header
    }

    /// The section headers, the null one included.
    pub fn sections(&self) -> &'a [SectionHeader] {
        self.sections
    }

    /// The program headers.
    pub fn segments(&self) -> &'a [ProgramHeader] {
        self.segments
    }

    /// A section's name.
    pub fn name(&self, section: &SectionHeader) -> &'a [u8] {
        string(self.names, section.sh_name.get())
    }

    /// A section's bytes in the file: none for `.bss`.
    pub fn data(&self, section: &SectionHeader) -> &'a [u8] {
        let data = range(self.bytes, section.sh_offset.get(), section.sh_size.get());
        data.filter(|_| section.has_data()).unwrap_or_default()
    }

    /// A section as a table of records.
    pub fn records<T: FromBytes + Immutable + Unaligned>(
        &self,
        section: &SectionHeader,
    ) -> Result<&'a [T]> {
        <[T]>::ref_from_bytes(self.data(section)).or(Err(Error::InvalidSection))
    }

    /// The section that an `sh_link` or `sh_info` names.
    pub fn linked(&self, index: u32) -> Result<&'a SectionHeader> {
        self.sections.get(index as usize).ok_or(Error::InvalidSection)
    }

    /// A string table, whose last string has its NUL.
    pub(super) fn strings(&self, index: u32) -> Result<&'a [u8]> {
        let data = self.data(self.linked(index)?);
        data.ends_with(&[0]).then_some(data).ok_or(Error::InvalidSection)
    }
}

/// `size` bytes from `offset` on, if they are all there.
pub(crate) fn range(bytes: &[u8], offset: u64, size: u64) -> Option<&[u8]> {
    bytes.get(usize::try_from(offset).ok()?..)?.get(..usize::try_from(size).ok()?)
}

pub(super) fn string(table: &[u8], offset: u32) -> &[u8] {
    let rest = table.get(offset as usize..).unwrap_or_default();
    CStr::from_bytes_until_nul(rest).map_or(&[], CStr::to_bytes)
}

/// The file header. Hand-made objects leave `EI_DATA` and `EI_VERSION` zero, so zero passes.
pub(crate) fn header(bytes: &[u8]) -> Result<&FileHeader> {
    if !bytes.starts_with(&ELFMAG) {
        let cut_short = ELFMAG.starts_with(bytes);
        return Err(if cut_short { Error::Truncated } else { Error::UnknownFormat });
    }
    let (header, _) = FileHeader::ref_from_prefix(bytes).or(Err(Error::Truncated))?;
    if header.ei_class != ELFCLASS64 || header.ei_data > ELFDATA2LSB {
        return Err(Error::UnsupportedElf);
    }
    Ok(header)
}

/// The length of the file whose first bytes `prefix` gives.
pub(crate) fn measure<'a>(prefix: &impl Fn(usize) -> Option<&'a [u8]>) -> Result<usize> {
    let header = header(prefix(size_of::<FileHeader>()).ok_or(Error::Truncated)?)?;
    let sections = sections(header, prefix)?;
    let segments = segments(header, prefix)?;
    Ok(end_of_contents(sections, segments)?
        .max(end(header.e_shoff.get(), size_of_val(sections) as u64)?)
        .max(end(header.e_phoff.get(), size_of_val(segments) as u64)?))
}

/// Where a range ends. An empty one may claim to be anywhere.
fn end(offset: u64, size: u64) -> Result<usize> {
    let end = if size == 0 { Some(0) } else { offset.checked_add(size) };
    end.and_then(|end| usize::try_from(end).ok()).ok_or(Error::Truncated)
}

fn end_of_contents(sections: &[SectionHeader], segments: &[ProgramHeader]) -> Result<usize> {
    let sections = sections.iter().filter(|s| s.has_data()).map(|s| (s.sh_offset, s.sh_size));
    let segments = segments.iter().map(|segment| (segment.p_offset, segment.p_filesz));
    sections.chain(segments).try_fold(size_of::<FileHeader>(), |last, (offset, size)| {
        Ok(last.max(end(offset.get(), size.get())?))
    })
}

fn table<'a, T: FromBytes + Immutable + Unaligned>(
    prefix: &impl Fn(usize) -> Option<&'a [u8]>,
    offset: u64,
    count: u64,
) -> Result<&'a [T]> {
    let size = count.checked_mul(size_of::<T>() as u64).ok_or(Error::Truncated)?;
    let bytes = prefix(end(offset, size)?).and_then(|bytes| range(bytes, offset, size));
    bytes.and_then(|bytes| <[T]>::ref_from_bytes(bytes).ok()).ok_or(Error::Truncated)
}

fn sections<'a>(
    header: &FileHeader,
    prefix: &impl Fn(usize) -> Option<&'a [u8]>,
) -> Result<&'a [SectionHeader]> {
    match (header.e_shoff.get(), header.e_shnum.get()) {
        (0, _) => Ok(&[]),
        _ if usize::from(header.e_shentsize.get()) != size_of::<SectionHeader>() => {
            Err(Error::InvalidSection)
        }
        // A count too large for the file header stands in the null section.
        (offset, 0) => match table::<SectionHeader>(prefix, offset, 1)? {
            [first] if first.sh_size != 0 => table(prefix, offset, first.sh_size.get()),
            _ => Ok(&[]),
        },
        (offset, count) => table(prefix, offset, count.into()),
    }
}

fn segments<'a>(
    header: &FileHeader,
    prefix: &impl Fn(usize) -> Option<&'a [u8]>,
) -> Result<&'a [ProgramHeader]> {
    match header.e_phnum.get() {
        0 => Ok(&[]),
        _ if usize::from(header.e_phentsize.get()) != size_of::<ProgramHeader>() => {
            Err(Error::InvalidSegment)
        }
        count => table(prefix, header.e_phoff.get(), count.into()),
    }
}

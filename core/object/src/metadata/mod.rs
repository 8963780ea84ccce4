//! The metadata note: each kernel's arguments and use of resources.
//!
//! Every iterator here ends after its first error.

mod argument;
mod kernel;
mod msgpack;

use zerocopy::FromBytes;

pub use argument::{Access, AddressSpace, Argument, Arguments, ValueKind};
pub use kernel::{KernelKind, KernelMetadata};
pub use msgpack::{Reader, Token};

use crate::elf::{Elf, NT_AMDGPU_METADATA, NoteHeader, SHT_NOTE};
use crate::{CodeObject, Error, Result};

impl<'a> CodeObject<'a> {
    /// The MessagePack of each metadata note. Linking several objects leaves one note for each.
    pub fn metadata_notes(&self) -> Notes<'a> {
        Notes { elf: *self.elf(), sections_seen: 0, rest: &[], is_8_aligned: false }
    }

    /// The metadata of every kernel, in the notes' order.
    pub fn kernel_metadata(&self) -> Listing<'a, KernelMetadata<'a>> {
        Listing::new(self, b"amdhsa.kernels", KernelMetadata::read)
    }

    /// The format strings of buffered `printf`, each as `ID:COUNT:SIZE...:FORMAT`.
    pub fn printf_formats(&self) -> Listing<'a, &'a [u8]> {
        Listing::new(self, b"amdhsa.printf", Reader::string)
    }
}

/// The iterator of [`CodeObject::metadata_notes`].
#[derive(Clone, Debug)]
pub struct Notes<'a> {
    elf: Elf<'a>,
    sections_seen: usize,
    rest: &'a [u8],
    is_8_aligned: bool,
}

impl<'a> Notes<'a> {
    /// Takes the next note of the current section, and gives its contents if it is metadata.
    fn take_note(&mut self) -> Result<Option<&'a [u8]>> {
        let note = self.rest;
        let alignment = if self.is_8_aligned { 8 } else { 4 };
        let (header, body) = NoteHeader::ref_from_prefix(note).or(Err(Error::InvalidNote))?;
        let name = body.get(..header.n_namesz.get() as usize).ok_or(Error::InvalidNote)?;
        let start = (size_of::<NoteHeader>() + name.len()).next_multiple_of(alignment);
        let contents =
            note.get(start..).and_then(|rest| rest.get(..header.n_descsz.get() as usize));
        let contents = contents.ok_or(Error::InvalidNote)?;
        let end = (start + contents.len()).next_multiple_of(alignment);
        self.rest = note.get(end..).unwrap_or_default();
        Ok((header.n_type == NT_AMDGPU_METADATA && name == b"AMDGPU\0").then_some(contents))
    }

    fn finish(&mut self) {
        self.sections_seen = usize::MAX;
        self.rest = &[];
    }
}

impl<'a> Iterator for Notes<'a> {
    type Item = Result<&'a [u8]>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            while self.rest.is_empty() {
                let section = self.elf.sections().get(self.sections_seen)?;
                self.sections_seen += 1;
                if section.sh_type == SHT_NOTE {
                    self.rest = self.elf.data(section);
                    self.is_8_aligned = section.sh_addralign == 8;
                }
            }
            if let Some(note) = self.take_note().inspect_err(|_| self.finish()).transpose() {
                return Some(note);
            }
        }
    }
}

/// The elements of the array that each note has under one key.
#[derive(Clone, Debug)]
pub struct Listing<'a, T> {
    notes: Notes<'a>,
    key: &'static [u8],
    read: fn(&mut Reader<'a>) -> Result<T>,
    reader: Reader<'a>,
    remaining: u32,
}

impl<'a, T> Listing<'a, T> {
    fn new(
        object: &CodeObject<'a>,
        key: &'static [u8],
        read: fn(&mut Reader<'a>) -> Result<T>,
    ) -> Self {
        Self { notes: object.metadata_notes(), key, read, reader: Reader::default(), remaining: 0 }
    }

    fn try_next(&mut self) -> Result<Option<T>> {
        while self.remaining == 0 {
            let Some(note) = self.notes.next() else { return Ok(None) };
            if let Some(reader) = Reader::new(note?).find(self.key)? {
                self.reader = reader;
                self.remaining = self.reader.array()?;
            }
        }
        self.remaining -= 1;
        (self.read)(&mut self.reader).map(Some)
    }
}

impl<T> Iterator for Listing<'_, T> {
    type Item = Result<T>;

    fn next(&mut self) -> Option<Result<T>> {
        let element = self.try_next();
        if element.is_err() {
            self.notes.finish();
            self.remaining = 0;
        }
        element.transpose()
    }
}

//! The metadata notes, with the target and each kernel's counts brought up to date.

use core::fmt::Write;

use heapless::String;
use rocjitsu_object::elf::{NT_AMDGPU_METADATA, NoteHeader};
use rocjitsu_object::metadata::{Reader, Token};
use rocjitsu_object::{Error, KernelMetadata, Section};
use zerocopy::{FromBytes, IntoBytes};

use super::elf::Cursor;
use crate::{Patcher, Result};

/// MessagePack's tags for 32 bits without a sign, an array with such a length, and a short string.
const UNSIGNED: u8 = 0xce;
const ARRAY: u8 = 0xdd;
const STRING: u8 = 0xd9;

impl Patcher<'_, '_> {
    pub(super) fn write_notes(&self, section: &Section, out: &mut Cursor) -> Result {
        let mut rest = section.data;
        let alignment = if section.header.sh_addralign == 8 { 8 } else { 4 };
        while let Ok((&header, _)) = NoteHeader::ref_from_prefix(rest) {
            let start = (size_of::<NoteHeader>() + header.n_namesz.get() as usize)
                .next_multiple_of(alignment);
            let (head, body) = rest.split_at_checked(start).ok_or(Error::InvalidNote)?;
            let contents = body.get(..header.n_descsz.get() as usize).ok_or(Error::InvalidNote)?;
            let place = out.offset;
            out.push(head);
            if header.n_type == NT_AMDGPU_METADATA {
                self.write_metadata(contents, out)?
            } else {
                out.push(contents)
            }
            let n_descsz = ((out.offset - place) as u32 - start as u32).into();
            out.put(place, NoteHeader { n_descsz, ..header }.as_bytes());
            out.align(alignment as u64);
            rest = body.get(contents.len().next_multiple_of(alignment)..).unwrap_or_default();
        }
        Ok(())
    }

    fn write_metadata(&self, contents: &[u8], out: &mut Cursor) -> Result {
        let mut reader = Reader::new(contents);
        let pairs = reader.map()?;
        let mut note = Splice { unwritten: contents, out };
        for _ in 0..pairs {
            let key = reader.string()?;
            let from_value = reader;
            reader.skip()?;
            match (key, self.rules.map(|it| it.target)) {
                (b"amdhsa.kernels", _) => self.write_kernels(from_value, &mut note)?,
                (b"amdhsa.target", Some(id)) => {
                    let mut name = String::<64>::new();
                    _ = write!(name, "amdgcn-amd-amdhsa--{id}");
                    note.replace(from_value, reader, &[STRING, name.len() as u8], name.as_bytes());
                }
                _ => {}
            }
        }
        note.out.push(note.unwritten);
        Ok(())
    }

    fn write_kernels(&self, mut reader: Reader, note: &mut Splice) -> Result {
        let from_head = reader;
        let count = reader.array()?;
        let kernel_of =
            |metadata: &KernelMetadata| self.program.object.find_kernel(metadata.symbol);
        let is_left_out =
            |it: &KernelMetadata| kernel_of(it).is_some_and(|it| self.fault_of(&it).is_some());
        let mut kept = count;
        let mut ahead = reader;
        for _ in (0..count).filter(|_| self.rules.is_some()) {
            kept -= u32::from(is_left_out(&KernelMetadata::read(&mut ahead)?));
        }
        if kept != count {
            note.replace(from_head, reader, &[ARRAY], &kept.to_be_bytes());
        }
        for _ in 0..count {
            let mut entry = reader;
            let metadata = KernelMetadata::read(&mut reader)?;
            if is_left_out(&metadata) {
                note.replace(entry, reader, &[], &[]);
                continue;
            }
            let Some(growth) = kernel_of(&metadata).and_then(|it| self.grown(&it)) else {
                continue;
            };
            for _ in 0..entry.map()? {
                let key = entry.string()?;
                let from_value = entry;
                let Token::Unsigned(old) = Reader::new(entry.skip()?).token()? else { continue };
                let new = match key {
                    b".sgpr_count" => old.max(growth.sgprs.into()),
                    b".vgpr_count" => old.max(growth.vgprs.into()),
                    b".agpr_count" => old.max(growth.agprs.into()),
                    b".private_segment_fixed_size" => {
                        old.max(growth.descriptor.private_segment_fixed_size.get().into())
                    }
                    b".max_flat_workgroup_size" if growth.vgprs > metadata.vgpr_count => {
                        old.min(growth.max_workgroup_size.into())
                    }
                    _ => old,
                };
                if new != old {
                    note.replace(from_value, entry, &[UNSIGNED], &(new as u32).to_be_bytes());
                }
            }
        }
        Ok(())
    }
}

/// Copies MessagePack, with some parts replaced in their order.
struct Splice<'a, 'c, 'o> {
    unwritten: &'a [u8],
    out: &'c mut Cursor<'o>,
}

impl Splice<'_, '_, '_> {
    fn replace(&mut self, from: Reader, to: Reader, tag: &[u8], value: &[u8]) {
        let split = |at: Reader| self.unwritten.len().saturating_sub(at.rest().len());
        let before = self.unwritten.get(..split(from)).unwrap_or_default();
        self.unwritten = self.unwritten.get(split(to)..).unwrap_or_default();
        [before, tag, value].into_iter().for_each(|part| self.out.push(part));
    }
}

//! The metadata notes, with each kernel's counts brought up to date.

use rocjitsu_object::elf::{NT_AMDGPU_METADATA, NoteHeader};
use rocjitsu_object::metadata::{Reader, Token};
use rocjitsu_object::{Error, KernelMetadata, Section};
use zerocopy::{FromBytes, IntoBytes};

use super::elf::Cursor;
use crate::{Patcher, Result};

/// MessagePack's tag for 32 bits without a sign.
const UNSIGNED: u8 = 0xce;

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
        let mut unwritten = contents;
        if let Some(mut reader) = Reader::new(contents).find(b"amdhsa.kernels")? {
            for _ in 0..reader.array()? {
                let mut entry = reader;
                let metadata = KernelMetadata::read(&mut reader)?;
                let Some(growth) =
                    self.program.object.find_kernel(metadata.symbol).and_then(|it| self.grown(&it))
                else {
                    continue;
                };
                for _ in 0..entry.map()? {
                    let key = entry.string()?;
                    let from_value = entry.rest();
                    let Token::Unsigned(old) = Reader::new(entry.skip()?).token()? else {
                        continue;
                    };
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
                        out.push(
                            unwritten.get(..unwritten.len() - from_value.len()).unwrap_or_default(),
                        );
                        out.push(&[UNSIGNED]);
                        out.push(&(new as u32).to_be_bytes());
                        unwritten = entry.rest();
                    }
                }
            }
        }
        out.push(unwritten);
        Ok(())
    }
}

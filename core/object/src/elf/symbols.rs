//! Symbol tables, and finding a name in one.

use zerocopy::FromBytes;
use zerocopy::little_endian::U32;

use super::file::{Elf, string};
use super::records::*;
use crate::{Error, Result};

/// A `.symtab` or `.dynsym` with its names.
#[derive(Clone, Copy, Debug, Default)]
pub struct SymbolTable<'a> {
    entries: &'a [Sym],
    names: &'a [u8],
}

impl<'a> SymbolTable<'a> {
    /// The table in the section with this index.
    pub fn parse(elf: &Elf<'a>, index: u32) -> Result<Self> {
        let section = elf.linked(index)?;
        if !matches!(section.sh_type.get(), SHT_SYMTAB | SHT_DYNSYM) {
            return Err(Error::InvalidSection);
        }
        Ok(Self { entries: elf.records(section)?, names: elf.strings(section.sh_link.get())? })
    }

    /// The entries, the null one included.
    pub fn entries(&self) -> &'a [Sym] {
        self.entries
    }

    /// An entry's name.
    pub fn name(&self, entry: &Sym) -> &'a [u8] {
        string(self.names, entry.st_name.get())
    }

    pub(crate) fn holds_name(&self, entry: &Sym) -> bool {
        (entry.st_name.get() as usize) < self.names.len()
    }

    /// Whether the entry's name is `stem` followed by `suffix`.
    pub(crate) fn is_named(&self, entry: &Sym, stem: &[u8], suffix: &[u8]) -> bool {
        let name = self.names.get(entry.st_name.get() as usize..);
        let rest = name.and_then(|name| name.strip_prefix(stem)?.strip_prefix(suffix));
        rest.is_some_and(|rest| rest.first() == Some(&0))
    }

    /// Looks `stem` followed by `suffix` up in `table`, this table's `.gnu.hash`.
    pub(crate) fn find_hashed(&self, table: &[u8], stem: &[u8], suffix: &[u8]) -> Option<&'a Sym> {
        let hash = (stem.iter().chain(suffix))
            .fold(5381u32, |hash, &byte| hash.wrapping_mul(33).wrapping_add(byte.into()));
        let ([buckets, first, bloom, _], rest) =
            <[U32]>::ref_from_bytes(table).ok()?.split_first_chunk()?;
        let rest = rest.get((bloom.get() as usize).checked_mul(2)?..)?;
        let (heads, chain) = rest.split_at_checked(buckets.get() as usize)?;
        let start = heads.get(hash.checked_rem(buckets.get())? as usize)?.get();
        let chain = chain.get(start.checked_sub(first.get())? as usize..)?;
        for (link, entry) in chain.iter().zip(self.entries.get(start as usize..)?) {
            if link.get() | 1 == hash | 1 && self.is_named(entry, stem, suffix) {
                return Some(entry);
            }
            if link.get() & 1 != 0 {
                break;
            }
        }
        None
    }
}

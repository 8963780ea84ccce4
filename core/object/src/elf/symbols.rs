//! Symbol tables, and finding a name in one.

use core::iter;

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
        let has_names = elf.linked(section.sh_link.get())?.sh_type == SHT_STRTAB;
        if !matches!(section.sh_type.get(), SHT_SYMTAB | SHT_DYNSYM) || !has_names {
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
}

/// `.dynsym` with the hash table that finds its names. The default finds nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Exports<'a> {
    pub(crate) symbols: SymbolTable<'a>,
    hash: &'a [U32],
    gnu: bool,
}

impl<'a> Exports<'a> {
    pub(crate) fn parse(elf: &Elf<'a>) -> Result<Self> {
        let find = |kind: u32| elf.sections().iter().find(|section| section.sh_type == kind);
        let Some(section) = find(SHT_GNU_HASH).or_else(|| find(SHT_HASH)) else {
            return Ok(Self::default());
        };
        let symbols = SymbolTable::parse(elf, section.sh_link.get())?;
        Ok(Self { symbols, hash: elf.records(section)?, gnu: section.sh_type == SHT_GNU_HASH })
    }

    /// Looks up `stem` followed by `suffix`.
    pub(crate) fn find(&self, stem: &[u8], suffix: &[u8]) -> Option<&'a Sym> {
        let name = stem.iter().chain(suffix).map(|&byte| u32::from(byte));
        let entry = |index: u32| self.symbols.entries.get(index as usize);
        let named = |entry: &&Sym| self.symbols.is_named(entry, stem, suffix);
        if self.gnu {
            self.gnu_chain(name)?.map_while(entry).find(named)
        } else {
            self.sysv_chain(name)?.map_while(entry).find(named)
        }
    }

    /// The indices of the symbols that share a bucket with `name`.
    fn gnu_chain(&self, name: impl Iterator<Item = u32>) -> Option<impl Iterator<Item = u32>> {
        let hash = name.fold(5381u32, |hash, byte| hash.wrapping_mul(33).wrapping_add(byte));
        let ([buckets, first, bloom, _], rest) = self.hash.split_first_chunk()?;
        let rest = rest.get((bloom.get() as usize).checked_mul(2)?..)?;
        let (heads, links) = rest.split_at_checked(buckets.get() as usize)?;
        let head = heads.get(hash.checked_rem(buckets.get())? as usize)?.get();
        Some(iter::successors(Some(head).filter(|&head| head != 0), |index| {
            let link = links.get(index.checked_sub(first.get())? as usize)?;
            index.checked_add(1).filter(|_| link.get() & 1 == 0)
        }))
    }

    /// The same for the older kind of table, whose links a damaged file could close into a loop.
    fn sysv_chain(&self, name: impl Iterator<Item = u32>) -> Option<impl Iterator<Item = u32>> {
        let hash = sysv_hash(name);
        let ([buckets, _], rest) = self.hash.split_first_chunk()?;
        let (heads, links) = rest.split_at_checked(buckets.get() as usize)?;
        let head = heads.get(hash.checked_rem(buckets.get())? as usize)?.get();
        let chain = iter::successors(Some(head), |&index| Some(links.get(index as usize)?.get()));
        Some(chain.take_while(|&index| index != 0).take(links.len()))
    }
}

/// The hash of a name's bytes in a System V hash table.
pub fn sysv_hash(name: impl Iterator<Item = u32>) -> u32 {
    name.fold(0, |hash, byte| {
        let hash = (hash << 4).wrapping_add(byte);
        (hash ^ (hash >> 24 & 0xf0)) & 0x0fff_ffff
    })
}

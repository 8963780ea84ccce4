//! Symbol tables with moved code and with the probes' variables, and relocations that point at code.

use core::fmt::Write;

use heapless::String;
use rocjitsu_object::elf::*;
use rocjitsu_object::{Section, Symbol};
use zerocopy::{FromZeros, IntoBytes};

use super::elf::{Cursor, FileLayout};
use crate::{Patcher, Result};

/// A probe's exported variable. If its name is taken, it gets a number, as in `counter.2`.
struct Variable<'a> {
    symbol: Symbol<'a>,
    suffix: String<12>,
    probe: usize,
}

fn is_variable(symbol: &Symbol) -> bool {
    const STV_HIDDEN: u8 = 2;
    symbol.kind == STT_OBJECT
        && symbol.binding != STB_LOCAL
        && symbol.visibility != STV_HIDDEN
        && symbol.is_defined()
}

impl<'a> Patcher<'a, '_> {
    fn variables(&self) -> impl Iterator<Item = Variable<'a>> {
        self.probes.iter().enumerate().flat_map(move |(probe, object)| {
            object.symbols().filter(is_variable).map(move |symbol| {
                let is_alike = |other: &Symbol| {
                    other.name.strip_prefix(symbol.name).is_some_and(|rest| match rest {
                        [b'.', digits @ ..] => digits.iter().all(u8::is_ascii_digit),
                        _ => rest.is_empty(),
                    })
                };
                let earlier =
                    self.probes.iter().take(probe).flat_map(|it| it.symbols().filter(is_variable));
                let mut suffix = String::new();
                if let count @ 1.. =
                    self.program.object.symbols().chain(earlier).filter(is_alike).count()
                {
                    _ = write!(suffix, ".{}", count + 1);
                }
                Variable { symbol, suffix, probe }
            })
        })
    }

    /// Whether a symbol is of a kernel or of code that the output lacks.
    fn is_left_out(&self, name: &[u8], code: Option<u64>) -> bool {
        let program = &self.program;
        match code.and_then(|it| program.line_at(it)) {
            _ if self.rules.is_none() => false,
            Some(line) => program.functions[program.function_of(line)].fault.is_some(),
            None => {
                let kernel = name.ends_with(b".kd").then(|| program.object.find_kernel(name));
                kernel.flatten().is_some_and(|it| self.fault_of(&it).is_some())
            }
        }
    }

    pub(super) fn write_names(&self, section: &Section, out: &mut Cursor) {
        out.push(section.data);
        for Variable { symbol, suffix, .. } in self.variables() {
            [symbol.name, suffix.as_bytes(), &[0]].into_iter().for_each(|part| out.push(part));
        }
    }

    pub(super) fn write_symbols(
        &self,
        layout: &FileLayout,
        section: &Section,
        out: &mut Cursor,
    ) -> Result {
        let elf = self.program.object.elf();
        let text = &self.program.text;
        let table = SymbolTable::parse(elf, section.index as u32).unwrap_or_default();
        for &(mut entry) in elf.records::<Sym>(section.header)? {
            let is_code = usize::from(entry.st_shndx.get()) == text.index && text.is_text();
            let start = entry.st_value.get();
            if self.is_left_out(table.name(&entry), is_code.then_some(start)) {
                // Its place stays, since relocations name symbols by theirs.
                entry = Sym {
                    st_info: entry.st_info & !15,
                    st_shndx: SHN_ABS.into(),
                    ..Sym::new_zeroed()
                };
            } else if is_code {
                let size = entry.st_size.get();
                let new = if self.program.offset_of(start).is_some() {
                    self.moved(layout, start)
                } else {
                    layout.text + layout.text_size
                };
                let end = start.saturating_add(size).min(text.address + text.data.len() as u64);
                entry.st_value.set(new);
                entry.st_size.set(if size == 0 {
                    0
                } else {
                    self.moved_end(layout, end).saturating_sub(new)
                });
            }
            out.push(entry.as_bytes());
        }
        let mut name = elf.linked(section.header.sh_link.get())?.sh_size.get() as u32;
        for Variable { symbol, suffix, probe } in self.variables() {
            let address = layout.probe(probe as u8).wrapping_add(symbol.address);
            let holds = |(_, part): &(usize, ProgramHeader)| {
                address.wrapping_sub(part.p_vaddr.get()) < part.p_memsz.get()
            };
            let part = self.probe_segments(layout).enumerate().find(holds).map_or(0, |it| it.0);
            let entry = Sym {
                st_name: name.into(),
                st_info: STB_GLOBAL << 4 | STT_OBJECT,
                st_other: symbol.visibility,
                st_shndx: ((elf.sections().len() + part) as u16).into(),
                st_value: address.into(),
                st_size: symbol.size.into(),
            };
            out.push(entry.as_bytes());
            name = name.wrapping_add((symbol.name.len() + suffix.len() + 1) as u32);
        }
        Ok(())
    }

    /// A System V hash table, which unlike GNU's takes the symbols in any order.
    pub(super) fn write_hash(&self, section: &Section, out: &mut Cursor) -> Result {
        let symbols = SymbolTable::parse(self.program.object.elf(), section.header.sh_link.get())?;
        let hash =
            |name: &[u8], suffix: &[u8]| sysv_hash(name.iter().chain(suffix).map(|&it| it.into()));
        let old = symbols.entries().iter().map(|entry| hash(symbols.name(entry), &[]));
        let count = (old.len() + self.variables().count()) as u32;
        let hashes =
            old.chain(self.variables().map(|it| hash(it.symbol.name, it.suffix.as_bytes())));
        let buckets = count | 1;
        out.push([buckets, count].as_bytes());
        let heads = out.offset;
        let links = out.offset + 4 * u64::from(buckets);
        out.offset = links + 4 * u64::from(count);
        for (hash, index) in hashes.zip(0u32..).skip(1) {
            let head = heads + 4 * u64::from(hash % buckets);
            out.put(links + 4 * u64::from(index), &out.word_at(head));
            out.put(head, index.as_bytes());
        }
        Ok(())
    }

    pub(super) fn write_relocations(
        &self,
        layout: &FileLayout,
        section: &Section,
        out: &mut Cursor,
    ) -> Result {
        let elf = self.program.object.elf();
        let symbols = SymbolTable::parse(elf, section.header.sh_link.get()).unwrap_or_default();
        for &(mut entry) in elf.records::<Rela>(section.header)? {
            let symbol = symbols
                .entries()
                .get(entry.r_sym.get() as usize)
                .filter(|it| it.st_shndx != SHN_UNDEF);
            if let Some(base) = symbol
                .map(|it| it.st_value.get())
                .or((entry.r_type == R_AMDGPU_RELATIVE64).then_some(0))
            {
                let target = self.moved(layout, base.wrapping_add_signed(entry.r_addend.get()));
                entry.r_addend.set(target.wrapping_sub(self.moved(layout, base)) as i64);
            }
            entry.r_offset.set(self.moved(layout, entry.r_offset.get()));
            out.push(entry.as_bytes());
        }
        Ok(())
    }
}

//! Loading: copying a code object into an image, and relocating it for a base address.

use crate::elf::*;
use crate::{CodeObject, Error, Result, Symbol};

/// A part of the image: `data`, and then zeros up to `size`.
struct Piece<'a> {
    address: u64,
    size: u64,
    data: &'a [u8],
}

/// Where things end up.
#[derive(Clone, Copy)]
struct Layout {
    /// The table of addresses that a linker would have made, with a slot for every symbol. Only
    /// relocatable files that use one get one.
    got: u64,
    size: u64,
}

impl<'a> CodeObject<'a> {
    /// The size of the loaded image, which starts at the object's address 0.
    pub fn image_size(&self) -> Result<u64> {
        Ok(self.layout()?.size)
    }

    /// What the base address must be a multiple of: the code relies on its sections' alignments.
    pub fn image_alignment(&self) -> u64 {
        let sections = self.elf().sections().iter().filter(|section| section.is_allocated());
        sections.map(|section| section.sh_addralign.get()).fold(1, u64::max)
    }

    /// Loads an object that needs no outside symbols. See [`Self::load_with`].
    pub fn load(&self, image: &mut [u8], base: u64) -> Result<()> {
        self.load_with(image, base, |_| None)
    }

    /// Fills the first [`Self::image_size`] bytes of `image` as the GPU should see them at `base`.
    ///
    /// `resolve` gives the address of a symbol that the object does not define. All is checked
    /// before a byte is written, so it is asked twice and must answer alike.
    pub fn load_with(
        &self,
        image: &mut [u8],
        base: u64,
        mut resolve: impl FnMut(&Symbol<'a>) -> Option<u64>,
    ) -> Result<()> {
        let layout = self.layout()?;
        let size = usize::try_from(layout.size).or(Err(Error::BufferTooSmall))?;
        let image = image.get_mut(..size).ok_or(Error::BufferTooSmall)?;
        if !base.is_multiple_of(self.image_alignment()) || base.checked_add(layout.size).is_none() {
            return Err(Error::InvalidBase);
        }
        self.relocate(layout, base, &mut resolve, &mut |_, _| {})?;

        image.fill(0);
        let mut write = |address: u64, bytes: &[u8]| {
            let room =
                image.get_mut(address as usize..).and_then(|rest| rest.get_mut(..bytes.len()));
            if let Some(room) = room {
                room.copy_from_slice(bytes);
            }
        };
        for piece in self.pieces() {
            let piece = piece?;
            write(piece.address, piece.data);
        }
        self.relocate(layout, base, &mut resolve, &mut write)
    }

    /// The loadable segments, or the allocated sections of a file that has none.
    fn pieces(&self) -> impl Iterator<Item = Result<Piece<'a>>> {
        let segments = self.elf().segments().iter().filter(|segment| segment.p_type == PT_LOAD);
        let by_section = segments.clone().next().is_none();
        let segments = segments.map(|segment| {
            if segment.p_filesz > segment.p_memsz {
                return Err(Error::InvalidSegment);
            }
            let data = range(self.bytes(), segment.p_offset.get(), segment.p_filesz.get());
            let address = segment.p_vaddr.get();
            let size = segment.p_memsz.get();
            Ok(Piece { address, size, data: data.unwrap_or_default() })
        });
        let sections = self.sections().filter(move |s| by_section && s.header.is_allocated());
        segments.chain(sections.map(|section| {
            let address = section.address;
            let size = section.header.sh_size.get();
            let aligned = address.is_multiple_of(section.header.sh_addralign.get().max(1));
            let piece = Piece { address, size, data: section.data };
            (aligned || size == 0).then_some(piece).ok_or(Error::InvalidSection)
        }))
    }

    fn layout(&self) -> Result<Layout> {
        // No GPU has more address bits, and below this no sum overflows.
        const LIMIT: u64 = 1 << 57;
        let mut end = 0;
        for piece in self.pieces() {
            let piece = piece?;
            end = piece.address.saturating_add(piece.size).max(end);
        }
        if end > LIMIT {
            return Err(Error::InvalidSegment);
        }
        let mut layout = Layout { got: end.next_multiple_of(8), size: end };
        for table in self.relocation_tables() {
            let mut entries = self.elf().records::<Rela>(table?)?.iter();
            if self.is_relocatable() && entries.any(|entry| uses_got(entry.r_type.get())) {
                layout.size = layout.got + 8 * self.symbol_table().entries().len() as u64;
            }
        }
        Ok(layout)
    }

    /// The tables that loading applies: not those of debug sections, nor those that a linker
    /// has applied and kept.
    fn relocation_tables(&self) -> impl Iterator<Item = Result<&'a SectionHeader>> {
        self.elf().sections().iter().filter_map(|table| {
            let result = match table.sh_type.get() {
                SHT_RELA => Ok(table),
                SHT_REL | SHT_RELR | SHT_CREL | SHT_ANDROID_REL | SHT_ANDROID_RELA => {
                    Err(Error::UnsupportedRelocationFormat)
                }
                _ => return None,
            };
            let subject = if self.is_relocatable() {
                self.elf().linked(table.sh_info.get())
            } else {
                Ok(table)
            };
            subject.map_or_else(|error| Some(Err(error)), |s| s.is_allocated().then_some(result))
        })
    }

    /// Hands `write` each relocated field.
    fn relocate(
        &self,
        layout: Layout,
        base: u64,
        resolve: &mut dyn FnMut(&Symbol<'a>) -> Option<u64>,
        write: &mut dyn FnMut(u64, &[u8]),
    ) -> Result<()> {
        for table in self.relocation_tables() {
            let table = table?;
            let symbols = match table.sh_link.get() {
                0 => SymbolTable::default(),
                index => SymbolTable::parse(self.elf(), index)?,
            };
            let subject = table.sh_info.get() as usize;
            let origin = if self.is_relocatable() { self.section_address(subject) } else { 0 };
            let mut store = |address: u64, value: u64, size: usize| {
                let inside = address.checked_add(size as u64).is_some_and(|end| end <= layout.size);
                let bytes = value.to_le_bytes();
                let bytes = bytes.get(..size).filter(|_| inside).ok_or(Error::InvalidRelocation)?;
                write(address, bytes);
                Ok(())
            };
            for entry in self.elf().records::<Rela>(table)? {
                let kind = entry.r_type.get();
                let index = entry.r_sym.get();
                let mut value = match kind {
                    R_AMDGPU_NONE => continue,
                    R_AMDGPU_RELATIVE64 => base,
                    _ if index == 0 => 0,
                    _ => {
                        let symbol = symbols.entries().get(index as usize);
                        let symbol =
                            self.describe(&symbols, symbol.ok_or(Error::InvalidRelocation)?);
                        symbol_value(&symbol, base, resolve)?
                    }
                };
                if uses_got(kind) {
                    let slot = layout.got + 8 * u64::from(index);
                    store(slot, value, 8)?;
                    value = base + slot;
                }
                let address = origin.saturating_add(entry.r_offset.get());
                let value = value.wrapping_add_signed(entry.r_addend.get());
                let (value, size) = field(kind, value, base.wrapping_add(address))?;
                store(address, value, size)?;
            }
        }
        Ok(())
    }
}

fn uses_got(kind: u32) -> bool {
    matches!(kind, R_AMDGPU_GOTPCREL | R_AMDGPU_GOTPCREL32_LO | R_AMDGPU_GOTPCREL32_HI)
}

fn symbol_value<'a>(
    symbol: &Symbol<'a>,
    base: u64,
    resolve: &mut dyn FnMut(&Symbol<'a>) -> Option<u64>,
) -> Result<u64> {
    if symbol.is_defined() {
        Ok(base.wrapping_add(symbol.address))
    } else if symbol.section == SHN_ABS {
        Ok(symbol.address)
    } else {
        let absent = (symbol.section == SHN_UNDEF && symbol.binding == STB_WEAK).then_some(0);
        resolve(symbol).or(absent).ok_or(Error::UndefinedSymbol)
    }
}

/// What a relocation at `place` that refers to `destination` stores, and in how many bytes.
fn field(kind: u32, destination: u64, place: u64) -> Result<(u64, usize)> {
    let distance = destination.wrapping_sub(place);
    let (value, size, fits) = match kind {
        R_AMDGPU_ABS64 | R_AMDGPU_RELATIVE64 => (destination, 8, true),
        R_AMDGPU_ABS32 => (destination, 4, u32::try_from(destination).is_ok()),
        R_AMDGPU_ABS32_LO => (destination, 4, true),
        R_AMDGPU_ABS32_HI => (destination >> 32, 4, true),
        R_AMDGPU_REL64 => (distance, 8, true),
        R_AMDGPU_REL32 | R_AMDGPU_GOTPCREL => (distance, 4, i32::try_from(distance as i64).is_ok()),
        R_AMDGPU_REL32_LO | R_AMDGPU_GOTPCREL32_LO => (distance, 4, true),
        R_AMDGPU_REL32_HI | R_AMDGPU_GOTPCREL32_HI => (distance >> 32, 4, true),
        R_AMDGPU_REL16 => {
            let words = distance.wrapping_sub(4) as i64 / 4;
            (words as u64, 2, i16::try_from(words).is_ok())
        }
        _ => return Err(Error::UnsupportedRelocation(kind)),
    };
    fits.then_some((value, size)).ok_or(Error::InvalidRelocation)
}

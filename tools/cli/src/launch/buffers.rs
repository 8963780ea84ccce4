//! A launch's memory, and the files that it comes from and goes to.

use std::io::Write;
use std::slice;

use anyhow::{Context, Result};
use rocjitsu_host::Mapping;
use rocjitsu_sim::{Access, Region, Vm};

use super::arrays::{check_name, is_npy, npy_header, split, volume};
use super::declared::Declared;
use super::syntax::Buffer;
use crate::input::with_file;
use crate::output::{Files, Output, has_failed};

/// Buffers start at multiples of this, with at least as much between them, so an overrun faults.
const SPACING: u64 = 1 << 32;

struct Placed {
    name: String,
    mapping: Mapping,
    region: Region,
    /// The file to write afterwards, and what goes before the bytes there.
    output: Option<(Output, Vec<u8>)>,
}

/// Must outlive the machine's threads.
pub struct Buffers {
    placed: Vec<Placed>,
    room: u64,
    pub files: Files,
}

impl Buffers {
    pub fn new(room: u64, files: Files) -> Self {
        Self { placed: Vec::new(), room, files }
    }

    /// Maps zeros, which `fill` may change first. It gets them and their address.
    pub fn place(
        &mut self,
        vm: &Vm,
        name: String,
        size: u64,
        fill: impl FnOnce(&mut [u8], u64) -> Result<()>,
    ) -> Result<u64> {
        self.room = self
            .room
            .checked_sub(size)
            .with_context(|| format!("the GPU has no room for {size} more bytes"))?;
        let end = self.placed.last().map_or(0, |last| last.region.end());
        let address = end.next_multiple_of(SPACING) + SPACING;
        let mapping = Mapping::new(size.max(1) as usize)?;
        // SAFETY: the mapping is new, and has this size.
        fill(unsafe { slice::from_raw_parts_mut(mapping.start(), size as usize) }, address)?;
        let region = Region::new(address, size, mapping.start(), Access::ALL);
        if size != 0 {
            // SAFETY: the mapping lives as long as `self`.
            unsafe { vm.map(region) }?;
        }
        self.placed.push(Placed { name, mapping, region, output: None });
        Ok(address)
    }

    /// Makes the buffer of the argument with this number, and gives its address.
    pub fn add(
        &mut self,
        vm: &Vm,
        number: usize,
        buffer: &Buffer,
        declared: Option<Declared>,
    ) -> Result<u64> {
        let name = format!("buffer of argument {number}");
        let (address, output) = match buffer {
            Buffer::Zeros(size) => (self.place(vm, name, *size, |_, _| Ok(()))?, None),
            Buffer::Out { element, shape, path } => {
                check_name(path).with_context(|| path.display().to_string())?;
                if let Some(declared) = declared.filter(|_| is_npy(path)) {
                    declared.check_array(Some(*element), element.name())?;
                }
                let size = volume(element.size, shape).context("the array is too large")?;
                let header = if is_npy(path) { npy_header(*element, shape) } else { Vec::new() };
                let output = self.files.output(path)?;
                (self.place(vm, name, size, |_, _| Ok(()))?, Some((output, header)))
            }
            Buffer::In(path) | Buffer::InOut(path) => {
                self.files.buffer(path)?;
                let output = matches!(buffer, Buffer::InOut(_))
                    .then(|| self.files.update(path))
                    .transpose()?;
                with_file(path, |bytes| {
                    let (header, data) = split(path, bytes, declared)?;
                    let copy = |mut to: &mut [u8], _| Ok(to.write_all(data)?);
                    Ok((
                        self.place(vm, name, data.len() as u64, copy)?,
                        output.map(|it| (it, header.into())),
                    ))
                })?
            }
        };
        if let Some(placed) = self.placed.last_mut() {
            placed.output = output;
        }
        Ok(address)
    }

    pub fn first(&self) -> Option<Region> {
        self.placed.first().map(|placed| placed.region)
    }

    pub fn name(&self, address: u64) -> Option<String> {
        self.placed.iter().find(|placed| placed.region.address == address).map(|p| p.name.clone())
    }

    /// Writes the outputs, and tells whether all were. No kernel may be running.
    pub fn save(&self) -> bool {
        let mut has_all = true;
        for Placed { mapping, region, output, .. } in &self.placed {
            let Some((output, header)) = output else { continue };
            // SAFETY: the mapping has this size, and nothing changes it any more.
            let data = unsafe { slice::from_raw_parts(mapping.start(), region.size as usize) };
            has_all &= !has_failed(
                output.write(|file| {
                    Ok(file.write_all(header).and_then(|()| file.write_all(data))?)
                }),
            );
        }
        has_all
    }
}

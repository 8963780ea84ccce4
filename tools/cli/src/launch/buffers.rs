//! A launch's memory, and the files that it comes from and goes to.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Context, Result, bail, ensure};
use npyz::{DType, Endianness, NpyHeader, Order};
use rocjitsu_host::Mapping;
use rocjitsu_sim::{Access, Region, Vm};

use super::syntax::{Buffer, Type};
use crate::output::replace;

const NPY_MAGIC: &[u8] = b"\x93NUMPY";
/// NumPy's own limit on the headers that it reads.
const MAX_NPY_HEADER_BYTES: usize = 10_000;
/// Buffers start at multiples of this, with at least as much between them, so an overrun faults.
const SPACING: u64 = 1 << 32;

struct Placed {
    name: String,
    mapping: Mapping,
    region: Region,
    /// The file to write afterwards, and what goes before the bytes there.
    output: Option<(PathBuf, Vec<u8>)>,
}

/// Must outlive the machine's threads.
pub struct Buffers {
    placed: Vec<Placed>,
    room: u64,
}

fn is_npy(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("npy"))
}

fn is_big_endian(dtype: &DType) -> bool {
    match dtype {
        DType::Plain(plain) => plain.endianness() == Endianness::Big,
        DType::Array(_, element) => is_big_endian(element),
        DType::Record(fields) => fields.iter().any(|field| is_big_endian(&field.dtype)),
    }
}

/// A file's header, if it is from NumPy, and its data.
fn split<'a>(path: &Path, bytes: &'a [u8]) -> Result<(&'a [u8], &'a [u8])> {
    if !bytes.starts_with(NPY_MAGIC) {
        ensure!(!is_npy(path), "not a NumPy file");
        let is_archive =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("npz"));
        ensure!(!is_archive, "an archive of arrays; save one array with numpy.save");
        return Ok((&[], bytes));
    }
    let start = &bytes[..bytes.len().min(MAX_NPY_HEADER_BYTES)];
    let mut rest = start;
    let header = NpyHeader::from_reader(&mut rest).context("its NumPy header cannot be used")?;
    let (dtype, shape) = (header.dtype(), header.shape());
    if header.order() == Order::Fortran && shape.iter().filter(|&&size| size > 1).count() > 1 {
        bail!("the array is in Fortran order; save numpy.ascontiguousarray(array)");
    }
    ensure!(!is_big_endian(&dtype), "the array is big-endian, and the GPU is not");
    let (header, data) = bytes.split_at(start.len() - rest.len());
    let expected = dtype.num_bytes().and_then(|size| volume(size, shape));
    let expected = expected.context("the array is too large")?;
    ensure!(
        data.len() as u64 == expected,
        "the array needs {expected} bytes, and has {}",
        data.len()
    );
    Ok((header, data))
}

fn volume(element_bytes: usize, shape: &[u64]) -> Option<u64> {
    shape.iter().try_fold(element_bytes as u64, |bytes, &size| bytes.checked_mul(size))
}

fn npy_header(element: Type, shape: &[u64]) -> Vec<u8> {
    const VERSION: &[u8] = &[1, 0];
    const PREFIX_BYTES: usize = 10;
    let shape: String = shape.iter().map(|size| format!("{size},")).collect();
    let text =
        format!("{{'descr': '{}', 'fortran_order': False, 'shape': ({shape})}}", element.descr());
    let width = (PREFIX_BYTES + text.len() + 1).next_multiple_of(64) - PREFIX_BYTES - 1;
    let text = format!("{text:width$}\n");
    [NPY_MAGIC, VERSION, &(text.len() as u16).to_le_bytes(), text.as_bytes()].concat()
}

impl Buffers {
    pub fn new(room: u64) -> Self {
        Self { placed: Vec::new(), room }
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
    pub fn add(&mut self, vm: &Vm, number: usize, buffer: &Buffer) -> Result<u64> {
        let name = format!("buffer of argument {number}");
        let (address, output) = match buffer {
            Buffer::Zeros(size) => (self.place(vm, name, *size, |_, _| Ok(()))?, None),
            Buffer::Out { element, shape, path } => {
                let size = volume(element.size, shape).context("the array is too large")?;
                let header = if is_npy(path) { npy_header(*element, shape) } else { Vec::new() };
                (self.place(vm, name, size, |_, _| Ok(()))?, Some((path.clone(), header)))
            }
            Buffer::In(path) | Buffer::InOut(path) => crate::input::with_file(path, |bytes| {
                let (header, data) = split(path, bytes)?;
                let copy = |mut to: &mut [u8], _| Ok(to.write_all(data)?);
                let output =
                    matches!(buffer, Buffer::InOut(_)).then(|| (path.clone(), header.into()));
                Ok((self.place(vm, name, data.len() as u64, copy)?, output))
            })?,
        };
        if let Some((path, _)) = &output {
            self.check_output(path).with_context(|| path.display().to_string())?;
        }
        if let Some(placed) = self.placed.last_mut() {
            placed.output = output;
        }
        Ok(address)
    }

    /// Finds out before the kernel runs, which may take long, that a result would be lost.
    fn check_output(&self, path: &Path) -> Result<()> {
        let absolute = std::path::absolute(path)?;
        fs::metadata(absolute.parent().unwrap_or(&absolute)).context("its directory")?;
        ensure!(!path.is_dir(), "it is a directory");
        let mut outputs = self.placed.iter().filter_map(|placed| placed.output.as_ref());
        let is_same =
            |other: &Path| std::path::absolute(other).is_ok_and(|other| other == absolute);
        ensure!(!outputs.any(|(other, _)| is_same(other)), "two buffers would be written to it");
        Ok(())
    }

    pub fn first(&self) -> Option<Region> {
        self.placed.first().map(|placed| placed.region)
    }

    pub fn name(&self, address: u64) -> Option<String> {
        self.placed.iter().find(|placed| placed.region.address == address).map(|p| p.name.clone())
    }

    /// Writes the outputs. No kernel may be running.
    pub fn save(&self) -> Result<()> {
        for Placed { mapping, region, output, .. } in &self.placed {
            let Some((path, header)) = output else { continue };
            // SAFETY: the mapping has this size, and nothing changes it any more.
            let data = unsafe { slice::from_raw_parts(mapping.start(), region.size as usize) };
            replace(path, |file| {
                Ok(file.write_all(header).and_then(|()| file.write_all(data))?)
            })?;
        }
        Ok(())
    }
}

//! Finding the code objects in a file: a bare one, bundles, or a host file's `.hip_fatbin`.

use core::{iter, mem};

use rocjitsu_isa::{Target, TargetId};

use crate::bundle::{COMPRESSED_MAGIC, Compressed, Entries, PLAIN_MAGIC};
use crate::code_object::{self, CodeObject};
use crate::elf::{self, ELFMAG, EM_AMDGPU, Elf};
use crate::{Error, Result};

/// A file that holds GPU code. Its bundles have been checked; its code objects have not.
#[derive(Clone, Debug)]
pub struct Executable<'a> {
    members: Members<'a>,
    compressed: bool,
}

/// One thing in an [`Executable`].
#[derive(Clone, Copy, Debug)]
pub enum Member<'a> {
    /// Device code.
    Image(Image<'a>),
    /// A whole bundle, which the caller has to decompress.
    Compressed(Compressed<'a>),
}

/// Device code that has not been opened yet.
#[derive(Clone, Copy, Debug)]
pub struct Image<'a> {
    /// The number of its bundle in the file, from 0. A bundle is one source file's code.
    pub bundle: usize,
    /// The bundle's name for it, such as `hipv4-amdgcn-amd-amdhsa--gfx90a`. Empty without a bundle.
    pub id: &'a [u8],
    /// The contents.
    pub bytes: &'a [u8],
}

impl<'a> Image<'a> {
    /// What the ELF header names. Bitcode, SPIR-V and unknown processors have no target id.
    pub fn target_id(&self) -> Option<TargetId> {
        code_object::target_id(elf::header(self.bytes).ok()?).ok()
    }

    /// Opens the code object.
    pub fn open(&self) -> Result<CodeObject<'a>> {
        CodeObject::parse(self.bytes)
    }
}

impl<'a> Executable<'a> {
    /// Recognises the file and checks its bundles.
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        let mut members = Members::default();
        if format(&|size| bytes.get(..size))? != Format::Elf {
            members.rest = bytes;
        } else {
            let elf = Elf::parse(bytes)?;
            if elf.header().e_machine == EM_AMDGPU {
                members.bare = Some(bytes);
            } else {
                members.host = Some(elf);
                members.rest = members.next_section().ok_or(Error::NoDeviceCode)?;
            }
        }
        let (mut trial, mut compressed) = (members.clone(), false);
        while let Some(member) = trial.try_next()? {
            compressed |= matches!(member, Member::Compressed(_));
        }
        Ok(Self { members, compressed })
    }

    /// Every image and compressed bundle, in the file's order.
    pub fn members(&self) -> Members<'a> {
        self.members.clone()
    }

    /// Every image. Fails if a bundle is compressed, since the list would lack its images.
    pub fn images(&self) -> Result<impl Iterator<Item = Image<'a>> + use<'a>> {
        if self.compressed {
            return Err(Error::CompressedBundle);
        }
        Ok(self.members().filter_map(|member| match member {
            Member::Image(image) => Some(image),
            Member::Compressed(_) => None,
        }))
    }

    /// The images built for exactly this processor, whatever their modes.
    pub fn images_for(&self, target: Target) -> Result<impl Iterator<Item = Image<'a>> + use<'a>> {
        Ok(self
            .images()?
            .filter(move |image| image.target_id().is_some_and(|id| id.target == target)))
    }

    /// What a runtime would load on `gpu`: the image that fits best, from each bundle that has one.
    pub fn select(&self, gpu: TargetId) -> Result<impl Iterator<Item = Image<'a>> + use<'a>> {
        let images = self.images()?;
        let mut fitting =
            images.filter_map(move |image| Some((image.target_id()?.fit(gpu)?, image))).peekable();
        Ok(iter::from_fn(move || {
            let mut best = fitting.next()?;
            while fitting.peek().is_some_and(|(_, image)| image.bundle == best.1.bundle) {
                let rival = fitting.next()?;
                if rival.0 > best.0 {
                    best = rival;
                }
            }
            Some(best.1)
        }))
    }
}

/// The iterator of [`Executable::members`].
#[derive(Clone, Debug, Default)]
pub struct Members<'a> {
    bare: Option<&'a [u8]>,
    host: Option<Elf<'a>>,
    sections_seen: usize,
    /// What follows the current bundle in its section.
    rest: &'a [u8],
    bundles_seen: usize,
    entries: Entries<'a>,
}

impl<'a> Members<'a> {
    /// The number of the bundle that the last member was, or was in.
    pub fn bundle(&self) -> usize {
        self.bundles_seen.saturating_sub(1)
    }

    fn next_section(&mut self) -> Option<&'a [u8]> {
        let host = self.host?;
        host.sections().get(self.sections_seen..)?.iter().find_map(|section| {
            self.sections_seen += 1;
            (section.has_data() && host.name(section) == b".hip_fatbin").then(|| host.data(section))
        })
    }

    fn try_next(&mut self) -> Result<Option<Member<'a>>> {
        if let Some(bytes) = self.bare.take() {
            return Ok(Some(Member::Image(Image { bundle: 0, id: &[], bytes })));
        }
        loop {
            let entry =
                self.entries.find(|(id, bytes)| !id.starts_with(b"host-") && !bytes.is_empty());
            if let Some((id, bytes)) = entry {
                return Ok(Some(Member::Image(Image { bundle: self.bundle(), id, bytes })));
            }
            // The linker aligns each bundle with zeros.
            let mut rest = mem::take(&mut self.rest);
            while let [0, tail @ ..] = rest {
                rest = tail;
            }
            if rest.is_empty() {
                let Some(section) = self.next_section() else { return Ok(None) };
                self.rest = section;
                continue;
            }
            self.bundles_seen += 1;
            let prefix = |size: usize| rest.get(..size);
            match format(&prefix) {
                Ok(Format::Plain) => {
                    let (entries, size) = Entries::parse(&prefix)?;
                    (self.entries, self.rest) = (entries, rest.get(size..).unwrap_or_default());
                }
                Ok(Format::Compressed) => {
                    let (compressed, size) = Compressed::parse(&prefix)?;
                    self.rest = rest.get(size..).unwrap_or_default();
                    return Ok(Some(Member::Compressed(compressed)));
                }
                Err(Error::Truncated) => return Err(Error::Truncated),
                Ok(Format::Elf) | Err(_) => return Err(Error::InvalidBundle),
            }
        }
    }
}

impl<'a> Iterator for Members<'a> {
    type Item = Member<'a>;

    fn next(&mut self) -> Option<Member<'a>> {
        // `Executable::parse` has been this way and met no error.
        self.try_next().ok()?
    }
}

#[derive(PartialEq, Eq)]
enum Format {
    Elf,
    Plain,
    Compressed,
}

/// Reads a byte at a time, so that it never looks past the first one that fits no magic.
fn format<'a>(prefix: &impl Fn(usize) -> Option<&'a [u8]>) -> Result<Format> {
    let (format, magic): (Format, &[u8]) = match prefix(1).ok_or(Error::Truncated)? {
        b"\x7f" => (Format::Elf, &ELFMAG),
        b"C" => (Format::Compressed, COMPRESSED_MAGIC),
        _ => (Format::Plain, PLAIN_MAGIC),
    };
    for size in 1..=magic.len() {
        if !magic.starts_with(prefix(size).ok_or(Error::Truncated)?) {
            return Err(Error::UnknownFormat);
        }
    }
    Ok(format)
}

/// The length of a bundle or an ELF file of which only the start is known.
///
/// `prefix(n)` gives the first `n` bytes, or `None` if there are not so many. It is asked only
/// for bytes that the headers read so far say are there.
pub fn measure<'a>(prefix: impl Fn(usize) -> Option<&'a [u8]>) -> Result<usize> {
    match format(&prefix)? {
        Format::Elf => elf::measure(&prefix),
        Format::Plain => Ok(Entries::parse(&prefix)?.1),
        Format::Compressed => Ok(Compressed::parse(&prefix)?.1),
    }
}

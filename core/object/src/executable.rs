//! Finding the code objects in a file: a bare one, bundles, a host file's sections, or an archive.

use core::{iter, mem};

use rocjitsu_isa::{Target, TargetId};

use crate::bundle::{COMPRESSED_MAGIC, Compressed, Entries, PLAIN_MAGIC};
use crate::code_object::{self, CodeObject};
use crate::elf::{self, ELFMAG, EM_AMDGPU, Elf};
use crate::package::{self, Package};
use crate::{Error, Result, archive};

/// Without the new driver, `-fgpu-rdc` gives each target a section of this name and the target's id.
const BITCODE_SECTION: &[u8] = PLAIN_MAGIC;
const BITCODE_MAGIC: &[u8] = b"BC\xc0\xde";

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
        match format(&|size| bytes.get(..size)) {
            _ if bytes.starts_with(archive::THIN_MAGIC) => return Err(Error::ThinArchive),
            Ok(Format::Archive) => {
                members.files = bytes.get(archive::MAGIC.len()..).unwrap_or_default()
            }
            format => members.open(bytes, format?)?,
        }
        let mut trial = members.clone();
        let mut compressed = false;
        let mut has_code = false;
        let mut has_bitcode = false;
        while let Some(member) = trial.try_next()? {
            compressed |= matches!(member, Member::Compressed(_));
            let is_bitcode =
                matches!(member, Member::Image(it) if it.bytes.starts_with(BITCODE_MAGIC));
            *if is_bitcode && trial.is_for_linker { &mut has_bitcode } else { &mut has_code } =
                true;
        }
        match trial.bundles_seen {
            _ if has_bitcode && !has_code => Err(Error::UnlinkedDeviceCode),
            0 if trial.has_traces_of_code => Err(Error::SplitDeviceCode),
            0 => Err(Error::NoDeviceCode),
            _ => Ok(Self { members, compressed }),
        }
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
    /// The files of an archive that are still to come.
    files: &'a [u8],
    bare: Option<&'a [u8]>,
    host: Option<Elf<'a>>,
    sections_seen: usize,
    /// What follows the current bundle in its section.
    rest: &'a [u8],
    bundles_seen: usize,
    entries: Entries<'a>,
    /// Images that come one by one make a bundle, until the id of the first comes again.
    first_id: Option<&'a [u8]>,
    /// The current section is one that may hold a linker's input.
    is_for_linker: bool,
    /// Some section has shown that a file once had device code.
    has_traces_of_code: bool,
}

impl<'a> Members<'a> {
    /// The number of the bundle that the last member was, or was in.
    pub fn bundle(&self) -> usize {
        self.bundles_seen.saturating_sub(1)
    }

    /// Goes on to a file, which may be one of an archive.
    fn open(&mut self, file: &'a [u8], format: Format) -> Result<()> {
        self.host = None;
        self.first_id = None;
        self.is_for_linker = false;
        match format {
            Format::Elf => match Elf::parse(file)? {
                elf if elf.header().e_machine == EM_AMDGPU => self.bare = Some(file),
                elf => (self.host, self.sections_seen) = (Some(elf), 0),
            },
            Format::Archive => return Err(Error::InvalidArchive),
            _ => self.rest = file,
        }
        Ok(())
    }

    fn lone_image(&mut self, id: &'a [u8], bytes: &'a [u8]) -> Member<'a> {
        if self.first_id.is_none_or(|first| first == id) {
            self.first_id = Some(id);
            self.bundles_seen += 1;
        }
        Member::Image(Image { bundle: self.bundle(), id, bytes })
    }

    /// Goes on to a section of a host file, and gives its image if it is just one.
    fn enter(&mut self, name: &'a [u8], data: &'a [u8]) -> Option<Member<'a>> {
        self.has_traces_of_code |=
            matches!(name, b".hip_fatbin" | b".hipFatBinSegment" | b".rocm_kpack_ref");
        self.is_for_linker = name != b".hip_fatbin";
        if let b".hip_fatbin" | b".llvm.offloading" = name {
            self.rest = data;
        }
        let id = name.strip_prefix(BITCODE_SECTION).filter(|id| !id.starts_with(b"host-"))?;
        Some(self.lone_image(id, data))
    }

    /// Takes a bundle or an offload binary off `rest`. A plain bundle's images are in `entries`.
    fn next_in_rest(&mut self) -> Result<Option<Member<'a>>> {
        let rest = mem::take(&mut self.rest);
        let prefix = |size: usize| rest.get(..size);
        let (member, size) = match format(&prefix) {
            Ok(Format::Plain) => {
                let (entries, size) = Entries::parse(&prefix)?;
                self.entries = entries;
                self.bundles_seen += 1;
                (None, size)
            }
            Ok(Format::Compressed) => {
                let (compressed, size) = Compressed::parse(&prefix, Some(rest))?;
                self.bundles_seen += 1;
                (Some(Member::Compressed(compressed)), size)
            }
            Ok(Format::Package) => {
                let (package, size) = Package::parse(&prefix)?;
                (Some(self.lone_image(package.id, package.image)), size)
            }
            Err(Error::Truncated) => return Err(Error::Truncated),
            Ok(Format::Elf | Format::Archive) | Err(_) => return Err(Error::InvalidBundle),
        };
        self.rest = rest.get(size..).unwrap_or_default();
        Ok(member)
    }

    fn try_next(&mut self) -> Result<Option<Member<'a>>> {
        loop {
            let entry =
                self.entries.find(|(id, bytes)| !id.starts_with(b"host-") && !bytes.is_empty());
            // The linker aligns each bundle with zeros.
            while let [0, tail @ ..] = self.rest {
                self.rest = tail;
            }
            let member = if let Some((id, bytes)) = entry {
                Some(Member::Image(Image { bundle: self.bundle(), id, bytes }))
            } else if let Some(bytes) = self.bare.take() {
                Some(self.lone_image(&[], bytes))
            } else if !self.rest.is_empty() {
                self.next_in_rest()?
            } else if let Some(host) = self.host
                && let Some(section) = host.sections().get(self.sections_seen)
            {
                self.sections_seen += 1;
                self.enter(
                    host.name(section),
                    if section.has_data() { host.data(section) } else { &[] },
                )
            } else if !self.files.is_empty() {
                // An archive also has tables, and may have any other file.
                let file = archive::next_file(&mut self.files)?;
                match format(&|size| file.get(..size)) {
                    Ok(Format::Archive) | Err(_) => {}
                    Ok(format) => self.open(file, format)?,
                }
                None
            } else {
                return Ok(None);
            };
            if member.is_some() {
                return Ok(member);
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
    Package,
    Archive,
}

/// Reads a byte at a time, so that it never looks past the first one that fits no magic.
fn format<'a>(prefix: &impl Fn(usize) -> Option<&'a [u8]>) -> Result<Format> {
    let (format, magic): (Format, &[u8]) = match prefix(1).ok_or(Error::Truncated)? {
        b"\x7f" => (Format::Elf, &ELFMAG),
        b"!" => (Format::Archive, archive::MAGIC),
        b"\x10" => (Format::Package, package::MAGIC),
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
        Format::Compressed => Ok(Compressed::parse(&prefix, None)?.1),
        Format::Package => Ok(Package::parse(&prefix)?.1),
        Format::Archive => Err(Error::UnknownFormat),
    }
}

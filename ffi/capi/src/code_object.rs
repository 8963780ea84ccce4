//! A code object, its sections and its symbols.

use core::ffi::{c_char, c_void};
use core::ptr;

use rocjitsu_object::{CodeObject, Error, Section, Symbol};

use crate::arguments::{bytes, output, status};
use crate::opaque::Opaque;
use crate::status::*;
use crate::target::{arch_number, rj_code_arch_t};
use crate::target_id::rj_code_target_id_t;

/// A shared or relocatable AMDGPU ELF file. It may be copied. Its addresses are offsets in the
/// loaded image: add the base that you load it at.
#[repr(C)]
pub struct rj_code_object_t {
    opaque: [u64; 40],
}

// SAFETY: the field is private, and the tag is this type's own.
unsafe impl Opaque for rj_code_object_t {
    type Value = CodeObject<'static>;
    const TAG: u64 = u64::from_le_bytes(*b"rj:objct");
}

/// Text inside your file. It need not end in a NUL: print it with `%.*s`.
#[repr(C)]
pub struct rj_code_string_t {
    /// The first byte. Never null.
    pub data: *const c_char,
    /// The length.
    pub size: usize,
}

impl From<&[u8]> for rj_code_string_t {
    fn from(text: &[u8]) -> Self {
        let data = if text.is_empty() { c"".as_ptr() } else { text.as_ptr().cast() };
        Self { data, size: text.len() }
    }
}

/// What a code object's headers say.
#[repr(C)]
pub struct rj_code_object_info_t {
    /// The ELF file.
    pub data: *const c_void,
    /// Its size.
    pub size: usize,
    /// Sections, the null one included.
    pub section_count: usize,
    /// Symbols of `.symtab`, or of `.dynsym` in a stripped file, the null one included.
    pub symbol_count: usize,
    /// What it was built for.
    pub target_id: rj_code_target_id_t,
    /// That processor's architecture.
    pub arch: rj_code_arch_t,
    /// The code object version, or 0 if the header states none.
    pub version: u32,
    /// Which revision of a generic target it needs, or 0.
    pub generic_version: u32,
    /// It has not been linked.
    pub is_relocatable: bool,
    /// Zero.
    pub reserved: [u64; 4],
}

/// A section.
#[repr(C)]
pub struct rj_code_section_t {
    /// Its name.
    pub name: rj_code_string_t,
    /// Its `size` bytes in the file, at any alignment. Null if it has none, like `.bss`.
    pub data: *const c_void,
    /// Its size in bytes.
    pub size: u64,
    /// Its address, or 0 if it is not loaded.
    pub address: u64,
    /// `sh_addralign`.
    pub alignment: u64,
    /// `sh_flags`.
    pub flags: u64,
    /// `sh_type`.
    pub kind: u32,
    /// Its place in the table of sections.
    pub index: u32,
    /// It holds instructions.
    pub is_text: bool,
    /// It holds constants or kernel descriptors.
    pub is_rodata: bool,
    /// Zero.
    pub reserved: [u64; 2],
}

impl From<Section<'_>> for rj_code_section_t {
    fn from(section: Section<'_>) -> Self {
        let header = section.header;
        Self {
            name: section.name.into(),
            data: if header.has_data() { section.data.as_ptr().cast() } else { ptr::null() },
            size: header.sh_size.get(),
            address: section.address,
            alignment: header.sh_addralign.get(),
            flags: header.sh_flags.get(),
            kind: header.sh_type.get(),
            index: section.index as u32,
            is_text: section.is_text(),
            is_rodata: section.is_rodata(),
            reserved: [0; 2],
        }
    }
}

/// A symbol.
#[repr(C)]
pub struct rj_code_symbol_t {
    /// Its name.
    pub name: rj_code_string_t,
    /// Its address, or the value of an absolute symbol.
    pub address: u64,
    /// Its size in bytes.
    pub size: u64,
    /// The index of its section, or an `SHN_*`: 0 if the object does not define it.
    pub section: u32,
    /// An `STT_*`.
    pub kind: u8,
    /// An `STB_*`.
    pub binding: u8,
    /// An `STV_*`.
    pub visibility: u8,
    /// Zero.
    pub reserved: [u64; 2],
}

impl From<Symbol<'_>> for rj_code_symbol_t {
    fn from(symbol: Symbol<'_>) -> Self {
        let Symbol { name, address, size, kind, binding, visibility, section } = symbol;
        Self {
            name: name.into(),
            address,
            size,
            section: section.into(),
            kind,
            binding,
            visibility,
            reserved: [0; 2],
        }
    }
}

/// The status for an error of the object crate.
pub(crate) fn cause(error: Error) -> rj_status_t {
    match error {
        Error::UnknownFormat | Error::InvalidArchive => ROCJITSU_STATUS_INVALID_FILE,
        Error::Truncated => ROCJITSU_STATUS_TRUNCATED,
        Error::UnsupportedElf | Error::ThinArchive | Error::UnsupportedCompression(_) => {
            ROCJITSU_STATUS_UNSUPPORTED
        }
        Error::NotAmdgpu
        | Error::UnsupportedFileType(_)
        | Error::NoSections
        | Error::InvalidSection
        | Error::InvalidSegment
        | Error::InvalidSymbol => ROCJITSU_STATUS_INVALID_CODE_OBJECT,
        Error::NoDeviceCode | Error::UnlinkedDeviceCode | Error::SplitDeviceCode => {
            ROCJITSU_STATUS_NO_DEVICE_CODE
        }
        Error::UnsupportedVersion(_)
        | Error::UnsupportedBundleVersion(_)
        | Error::UnsupportedPackageVersion(_) => ROCJITSU_STATUS_UNSUPPORTED_VERSION,
        Error::UnknownMachine(_) => ROCJITSU_STATUS_UNKNOWN_TARGET,
        Error::InvalidBundle => ROCJITSU_STATUS_INVALID_BUNDLE,
        Error::CompressedBundle => ROCJITSU_STATUS_COMPRESSED_BUNDLE,
        Error::InvalidNote | Error::InvalidMetadata | Error::MissingKernel => {
            ROCJITSU_STATUS_INVALID_METADATA
        }
        Error::BufferTooSmall => ROCJITSU_STATUS_BUFFER_TOO_SMALL,
        Error::InvalidBase => ROCJITSU_STATUS_INVALID_BASE,
        Error::UndefinedSymbol => ROCJITSU_STATUS_UNDEFINED_SYMBOL,
        Error::UnsupportedRelocation(_) | Error::UnsupportedRelocationFormat => {
            ROCJITSU_STATUS_UNSUPPORTED_RELOCATION
        }
        Error::InvalidRelocation => ROCJITSU_STATUS_INVALID_RELOCATION,
    }
}

/// Opens a code object from its bytes, at any alignment. An unreadable descriptor or bad metadata
/// leaves it valid: the call that reads them reports that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_object_open(
    data: *const c_void,
    size: usize,
    object: *mut rj_code_object_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (data, store) = unsafe { (bytes(data, size)?, rj_code_object_t::output(object)?) };
        store(CodeObject::parse(data).map_err(cause)?);
        Ok(())
    })
}

/// Gives the target, the version and the sizes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_object_get_info(
    object: *const rj_code_object_t,
    info: *mut rj_code_object_info_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (object, info) = unsafe { (rj_code_object_t::get(object)?, output(info)?) };
        info.write(rj_code_object_info_t {
            data: object.bytes().as_ptr().cast(),
            size: object.bytes().len(),
            section_count: object.elf().sections().len(),
            symbol_count: object.symbol_table().entries().len(),
            target_id: object.target_id().into(),
            arch: arch_number(object.target().arch()),
            version: object.version().unwrap_or(0),
            generic_version: object.generic_version(),
            is_relocatable: object.is_relocatable(),
            reserved: [0; 4],
        });
        Ok(())
    })
}

/// Gives a section by its index, or `ROCJITSU_STATUS_NOT_FOUND` past the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_object_get_section(
    object: *const rj_code_object_t,
    index: usize,
    section: *mut rj_code_section_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (object, section) = unsafe { (rj_code_object_t::get(object)?, output(section)?) };
        section.write(object.section(index).ok_or(ROCJITSU_STATUS_NOT_FOUND)?.into());
        Ok(())
    })
}

/// Gives the first section with a name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_object_find_section(
    object: *const rj_code_object_t,
    name: *const c_char,
    name_size: usize,
    section: *mut rj_code_section_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (object, name, section) = unsafe {
            (rj_code_object_t::get(object)?, bytes(name.cast(), name_size)?, output(section)?)
        };
        section.write(object.find_section(name).ok_or(ROCJITSU_STATUS_NOT_FOUND)?.into());
        Ok(())
    })
}

/// Gives a symbol by its index, or `ROCJITSU_STATUS_NOT_FOUND` past the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_object_get_symbol(
    object: *const rj_code_object_t,
    index: usize,
    symbol: *mut rj_code_symbol_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (object, symbol) = unsafe { (rj_code_object_t::get(object)?, output(symbol)?) };
        symbol.write(object.symbol(index).ok_or(ROCJITSU_STATUS_NOT_FOUND)?.into());
        Ok(())
    })
}

/// Gives the symbol with a name. An exported one takes constant time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_object_find_symbol(
    object: *const rj_code_object_t,
    name: *const c_char,
    name_size: usize,
    symbol: *mut rj_code_symbol_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (object, name, symbol) = unsafe {
            (rj_code_object_t::get(object)?, bytes(name.cast(), name_size)?, output(symbol)?)
        };
        symbol.write(object.find_symbol(name).ok_or(ROCJITSU_STATUS_NOT_FOUND)?.into());
        Ok(())
    })
}

//! Files that hold code objects.

use core::ffi::c_void;
use core::slice;

use rocjitsu_object::{Compression, Executable, Member, Members, measure};

use crate::arguments::{Result, bytes, input, output, status};
use crate::code_object::{cause, rj_code_object_t, rj_code_string_t};
use crate::opaque::Opaque;
use crate::status::*;
use crate::target::{self, rj_code_target_t};
use crate::target_id::rj_code_target_id_t;

/// A file that holds GPU code: a bare code object, offload bundles or binaries, a host object,
/// program or library with those in a section, or a static archive of any of them. It may be copied.
#[repr(C)]
pub struct rj_code_executable_t {
    opaque: [u64; 32],
}

// SAFETY: the field is private, and the tag is this type's own.
unsafe impl Opaque for rj_code_executable_t {
    type Value = Executable<'static>;
    const TAG: u64 = u64::from_le_bytes(*b"rj:exec ");
}

/// A position among an executable's members.
#[repr(C)]
pub struct rj_code_member_iterator_t {
    opaque: [u64; 32],
}

// SAFETY: the field is private, and the tag is this type's own.
unsafe impl Opaque for rj_code_member_iterator_t {
    type Value = Members<'static>;
    const TAG: u64 = u64::from_le_bytes(*b"rj:membr");
}

/// What a member holds: a `ROCJITSU_CODE_MEMBER_*`.
pub type rj_code_member_kind_t = u32;

/// A code object, for `rj_code_object_open`.
pub const ROCJITSU_CODE_MEMBER_OBJECT: rj_code_member_kind_t = 0;
/// Other device code: bitcode, SPIR-V, or an object of an unknown processor or version.
pub const ROCJITSU_CODE_MEMBER_OTHER: rj_code_member_kind_t = 1;
/// A whole bundle as a zlib stream. Decompress it for `rj_code_executable_open`.
pub const ROCJITSU_CODE_MEMBER_ZLIB: rj_code_member_kind_t = 2;
/// The same as a Zstandard frame.
pub const ROCJITSU_CODE_MEMBER_ZSTD: rj_code_member_kind_t = 3;

/// One thing in an executable.
#[repr(C)]
pub struct rj_code_member_t {
    /// What it is.
    pub kind: rj_code_member_kind_t,
    /// What an `OBJECT` was built for.
    pub target_id: rj_code_target_id_t,
    /// The number of its bundle in the file, from 0. A bundle is one source file's code.
    pub bundle: usize,
    /// The bundle's name for it, such as `hipv4-amdgcn-amd-amdhsa--gfx90a`, or empty.
    pub id: rj_code_string_t,
    /// Its bytes, or the compressed stream.
    pub data: *const c_void,
    /// How many there are.
    pub size: usize,
    /// The size once decompressed, as the file claims it. Otherwise `size`.
    pub uncompressed_size: u64,
    /// Zero.
    pub reserved: [u64; 4],
}

/// What HIP's `__hipRegisterFatBinary` gets starts with these bytes and a version, and then points
/// to a bundle.
const WRAPPER_MAGIC: &[u8] = b"FPIH";

/// The file at `data`, or the one that a wrapper at `data` points to.
unsafe fn unsized_bytes<'a>(data: *const c_void) -> Result<&'a [u8]> {
    let mut start = data.cast::<u8>();
    if start.is_null() {
        return Err(ROCJITSU_STATUS_INVALID_ARGUMENT);
    }
    // SAFETY: each byte is read only after those before it matched, so a wrapper is there.
    unsafe {
        if WRAPPER_MAGIC.iter().enumerate().all(|(index, &byte)| *start.add(index) == byte) {
            start = start.add(8).cast::<*const u8>().read_unaligned();
        }
    }
    let prefix = |size: usize| {
        // SAFETY: the caller vouches for the file, and `measure` asks only for what it announces.
        (!start.is_null() && size <= isize::MAX as usize)
            .then(|| unsafe { slice::from_raw_parts(start, size) })
    };
    prefix(measure(prefix).map_err(cause)?).ok_or(ROCJITSU_STATUS_TRUNCATED)
}

/// Opens a file from its bytes, at any alignment, and checks its bundles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_executable_open(
    data: *const c_void,
    size: usize,
    executable: *mut rj_code_executable_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (data, store) =
            unsafe { (bytes(data, size)?, rj_code_executable_t::output(executable)?) };
        store(Executable::parse(data).map_err(cause)?);
        Ok(())
    })
}

/// Finds the extent of a file in memory from a bare pointer, as HIP passes them: to a bundle, an
/// ELF file, or the wrapper that `__hipRegisterFatBinary` gets. `start` is `data`, or what the
/// wrapper points to. With no size to check against, the headers are trusted: they must be whole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_executable_measure(
    data: *const c_void,
    start: *mut *const c_void,
    size: *mut usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (start, size, file) = unsafe { (output(start)?, output(size)?, unsized_bytes(data)?) };
        start.write(file.as_ptr().cast());
        size.write(file.len());
        Ok(())
    })
}

/// Counts the code objects built for exactly this processor, whatever their modes. If any bundle is
/// compressed, this and the next two calls give `ROCJITSU_STATUS_COMPRESSED_BUNDLE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_executable_count_objects(
    executable: *const rj_code_executable_t,
    target: rj_code_target_t,
    count: *mut usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (executable, count) =
            unsafe { (rj_code_executable_t::get(executable)?, output(count)?) };
        count.write(executable.images_for(target::target(target)?).map_err(cause)?.count());
        Ok(())
    })
}

/// Opens one of the code objects that `rj_code_executable_count_objects` counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_executable_get_object(
    executable: *const rj_code_executable_t,
    target: rj_code_target_t,
    index: usize,
    object: *mut rj_code_object_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (executable, store) =
            unsafe { (rj_code_executable_t::get(executable)?, rj_code_object_t::output(object)?) };
        let mut images = executable.images_for(target::target(target)?).map_err(cause)?;
        store(images.nth(index).ok_or(ROCJITSU_STATUS_NOT_FOUND)?.open().map_err(cause)?);
        Ok(())
    })
}

/// Opens what a runtime would load on `gpu`. Each bundle with code that runs there offers its best
/// fit, and `index` counts those bundles until `ROCJITSU_STATUS_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_executable_select_object(
    executable: *const rj_code_executable_t,
    gpu: *const rj_code_target_id_t,
    index: usize,
    object: *mut rj_code_object_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (executable, gpu, store) = unsafe {
            (rj_code_executable_t::get(executable)?, input(gpu)?, rj_code_object_t::output(object)?)
        };
        let mut images = executable.select(gpu.read()?).map_err(cause)?;
        store(images.nth(index).ok_or(ROCJITSU_STATUS_NOT_FOUND)?.open().map_err(cause)?);
        Ok(())
    })
}

/// Starts a list of every code object and compressed bundle, in the file's order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_executable_list_members(
    executable: *const rj_code_executable_t,
    iterator: *mut rj_code_member_iterator_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (executable, store) = unsafe {
            (rj_code_executable_t::get(executable)?, rj_code_member_iterator_t::output(iterator)?)
        };
        store(executable.members());
        Ok(())
    })
}

/// Gives the next member, or `ROCJITSU_STATUS_NOT_FOUND` after the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_member_next(
    iterator: *mut rj_code_member_iterator_t,
    member: *mut rj_code_member_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (members, member) =
            unsafe { (rj_code_member_iterator_t::get_mut(iterator)?, output(member)?) };
        let next = members.next().ok_or(ROCJITSU_STATUS_NOT_FOUND)?;
        member.write(describe(next, members.bundle()));
        Ok(())
    })
}

fn describe(member: Member<'_>, bundle: usize) -> rj_code_member_t {
    let (kind, target_id, id, data, uncompressed_size) = match member {
        Member::Image(image) => {
            let target_id = image.target_id();
            let kind =
                target_id.map_or(ROCJITSU_CODE_MEMBER_OTHER, |_| ROCJITSU_CODE_MEMBER_OBJECT);
            (kind, target_id, image.id, image.bytes, image.bytes.len() as u64)
        }
        Member::Compressed(compressed) => {
            let kind = match compressed.method {
                Compression::Zlib => ROCJITSU_CODE_MEMBER_ZLIB,
                Compression::Zstd => ROCJITSU_CODE_MEMBER_ZSTD,
            };
            (kind, None, &[][..], compressed.payload, compressed.uncompressed_size)
        }
    };
    rj_code_member_t {
        kind,
        target_id: target_id.map(Into::into).unwrap_or_default(),
        bundle,
        id: id.into(),
        data: data.as_ptr().cast(),
        size: data.len(),
        uncompressed_size,
        reserved: [0; 4],
    }
}

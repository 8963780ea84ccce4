//! The kernels of a code object.

use core::ffi::{c_char, c_void};

use rocjitsu_object::{CodeObject, Kernel, Kernels};

use crate::arguments::{Result, bytes, output, status};
use crate::code_object::{rj_code_object_t, rj_code_string_t};
use crate::descriptor::rj_code_descriptor_t;
use crate::opaque::Opaque;
use crate::status::*;
use crate::target::{self, rj_code_arch_t};

/// A position among a code object's kernels.
#[repr(C)]
pub struct rj_code_kernel_iterator_t {
    opaque: [u64; 48],
}

// SAFETY: the field is private, and the tag is this type's own.
unsafe impl Opaque for rj_code_kernel_iterator_t {
    type Value = Kernels<'static>;
    const TAG: u64 = u64::from_le_bytes(*b"rj:kernl");
}

/// A kernel: a symbol `NAME.kd` and the descriptor behind it.
#[repr(C)]
pub struct rj_code_kernel_t {
    /// Its name, without `.kd`.
    pub name: rj_code_string_t,
    /// The descriptor's address. Add the base to get a packet's `kernel_object`.
    pub descriptor_address: u64,
    /// The address of the first instruction.
    pub entry_address: u64,
    /// The descriptor as it is once loaded.
    pub descriptor: rj_code_descriptor_t,
    /// False if the symbol lies outside its section. The two fields above are then zero.
    pub has_descriptor: bool,
    /// Zero.
    pub reserved: [u64; 4],
}

impl From<Kernel<'_>> for rj_code_kernel_t {
    fn from(kernel: Kernel<'_>) -> Self {
        Self {
            name: kernel.name.into(),
            descriptor_address: kernel.symbol.address,
            entry_address: kernel.entry().unwrap_or(0),
            descriptor: kernel.descriptor.unwrap_or_default().into(),
            has_descriptor: kernel.descriptor.is_some(),
            reserved: [0; 4],
        }
    }
}

pub(crate) fn find_kernel<'a>(object: &CodeObject<'a>, name: &[u8]) -> Result<Kernel<'a>> {
    object.find_kernel(name).ok_or(ROCJITSU_STATUS_NOT_FOUND)
}

/// Starts a list of the kernels, in the order of their symbols.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_object_list_kernels(
    object: *const rj_code_object_t,
    iterator: *mut rj_code_kernel_iterator_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (object, store) = unsafe {
            (rj_code_object_t::get(object)?, rj_code_kernel_iterator_t::output(iterator)?)
        };
        store(object.kernels());
        Ok(())
    })
}

/// Gives the next kernel, or `ROCJITSU_STATUS_NOT_FOUND` after the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_kernel_next(
    iterator: *mut rj_code_kernel_iterator_t,
    kernel: *mut rj_code_kernel_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (kernels, kernel) =
            unsafe { (rj_code_kernel_iterator_t::get_mut(iterator)?, output(kernel)?) };
        kernel.write(kernels.next().ok_or(ROCJITSU_STATUS_NOT_FOUND)?.into());
        Ok(())
    })
}

/// Gives the kernel with a mangled name, with or without `.kd`. An exported one takes constant
/// time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_object_find_kernel(
    object: *const rj_code_object_t,
    name: *const c_char,
    name_size: usize,
    kernel: *mut rj_code_kernel_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (object, name, kernel) = unsafe {
            (rj_code_object_t::get(object)?, bytes(name.cast(), name_size)?, output(kernel)?)
        };
        kernel.write(find_kernel(object, name)?.into());
        Ok(())
    })
}

/// Gives a kernel's own instructions in the file, without the functions that it calls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_object_find_kernel_code(
    object: *const rj_code_object_t,
    name: *const c_char,
    name_size: usize,
    code: *mut *const c_void,
    size: *mut usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (object, name, code, size) = unsafe {
            (
                rj_code_object_t::get(object)?,
                bytes(name.cast(), name_size)?,
                output(code)?,
                output(size)?,
            )
        };
        let found = object.kernel_code(&find_kernel(object, name)?);
        let found = found.ok_or(ROCJITSU_STATUS_UNREADABLE_DESCRIPTOR)?;
        code.write(found.as_ptr().cast());
        size.write(found.len());
        Ok(())
    })
}

/// Gives the fewest SGPRs that any kernel owns, reading the descriptors as `arch` would: 8 for each
/// granule, or the fixed 106 where RDNA's field is 0. Without a readable descriptor it gives
/// `ROCJITSU_STATUS_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_object_get_min_sgpr_count(
    object: *const rj_code_object_t,
    arch: rj_code_arch_t,
    count: *mut u32,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (object, count) = unsafe { (rj_code_object_t::get(object)?, output(count)?) };
        count.write(object.min_sgpr_count(target::arch(arch)?).ok_or(ROCJITSU_STATUS_NOT_FOUND)?);
        Ok(())
    })
}

/// Gives the lanes in a wave on `arch`: 64 on GCN and CDNA, and 32 on gfx125x. On RDNA it is 32
/// only if there are kernels and every descriptor is readable and asks for 32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_object_get_wavefront_size(
    object: *const rj_code_object_t,
    arch: rj_code_arch_t,
    size: *mut u32,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (object, size) = unsafe { (rj_code_object_t::get(object)?, output(size)?) };
        size.write(object.wave_size(target::arch(arch)?));
        Ok(())
    })
}

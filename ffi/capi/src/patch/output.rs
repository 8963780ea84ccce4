//! The patched object, and how it differs from the input.

use core::ffi::{c_char, c_void};

use super::{blaming, patcher, refusal, rj_patch_t};
use crate::arguments::{buffer, bytes, output, status};
use crate::status::*;

/// A kernel's resources in the output. Its descriptor and metadata say the same.
#[repr(C)]
pub struct rj_patch_kernel_t {
    /// The scratch for each work-item. A dispatch must ask for at least this much.
    pub scratch_bytes: u32,
    /// How much of that the patch added.
    pub added_scratch_bytes: u32,
    /// The VGPRs and AGPRs that a wave is given.
    pub vgpr_count: u32,
    /// The most work-items of a workgroup that fits a compute unit with these.
    pub max_workgroup_size: u32,
    /// Zero.
    pub reserved: [u64; 4],
}

/// Lays the output out, and gives its size. If this succeeds, so does writing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_measure(
    patch: *mut rj_patch_t,
    size: *mut usize,
    culprit: *mut u64,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (patcher, out, refusal) = unsafe { (patcher(patch)?, output(size)?, blaming(culprit)) };
        out.write(patcher.measure().map_err(refusal)?);
        Ok(())
    })
}

/// Writes the patched code object, whole or not at all. `length`, which may be null, gets its size,
/// also when the buffer is too small.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_write(
    patch: *mut rj_patch_t,
    data: *mut c_void,
    size: usize,
    length: *mut usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (patcher, room, out) =
            unsafe { (patcher(patch)?, buffer(data, size)?, output(length)) };
        let length = patcher.measure().map_err(refusal)?;
        _ = out.map(|out| out.write(length));
        patcher.write(room).map(drop).map_err(refusal)
    })
}

/// Gives the address in the output of the input's instruction at `address`. Data does not move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_get_new_address(
    patch: *mut rj_patch_t,
    address: u64,
    new_address: *mut u64,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (patcher, out) = unsafe { (patcher(patch)?, output(new_address)?) };
        out.write(patcher.new_address(address).map_err(refusal)?);
        Ok(())
    })
}

/// Tells what the kernel with this symbol has become.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_get_kernel(
    patch: *mut rj_patch_t,
    name: *const c_char,
    name_size: usize,
    kernel: *mut rj_patch_kernel_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (patcher, name, out) =
            unsafe { (patcher(patch)?, bytes(name.cast(), name_size)?, output(kernel)?) };
        let object = *patcher.program().object();
        let growth = patcher
            .growth(&object.find_kernel(name).ok_or(ROCJITSU_STATUS_NOT_FOUND)?)
            .map_err(refusal)?;
        out.write(rj_patch_kernel_t {
            scratch_bytes: growth.descriptor.private_segment_fixed_size.get(),
            added_scratch_bytes: growth.added_scratch_bytes,
            vgpr_count: growth.descriptor.vgpr_count(object.target().arch()),
            max_workgroup_size: growth.max_workgroup_size,
            reserved: [0; _],
        });
        Ok(())
    })
}

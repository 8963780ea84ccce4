//! What the metadata note says of each kernel.

use core::ffi::{c_char, c_void};

use rocjitsu_object::metadata::{Listing, Reader};
use rocjitsu_object::{KernelMetadata, Usage};

use crate::arguments::{bytes, input, output, status};
use crate::code_object::{cause, rj_code_object_t, rj_code_string_t};
use crate::kernel::find_kernel;
use crate::kernel_argument::rj_code_argument_iterator_t;
use crate::opaque::Opaque;
use crate::status::*;
use crate::target::{self, rj_code_target_t};

/// A position among the kernels that the metadata describes.
#[repr(C)]
pub struct rj_code_metadata_iterator_t {
    opaque: [u64; 32],
}

// SAFETY: the field is private, and the tag is this type's own.
unsafe impl Opaque for rj_code_metadata_iterator_t {
    type Value = Listing<'static, KernelMetadata<'static>>;
    const TAG: u64 = u64::from_le_bytes(*b"rj:metad");
}

/// When a kernel runs: a `ROCJITSU_CODE_KERNEL_*`.
pub type rj_code_kernel_kind_t = u32;

/// When it is launched.
pub const ROCJITSU_CODE_KERNEL_NORMAL: rj_code_kernel_kind_t = 0;
/// Once after loading, to construct globals.
pub const ROCJITSU_CODE_KERNEL_INIT: rj_code_kernel_kind_t = 1;
/// Once before unloading.
pub const ROCJITSU_CODE_KERNEL_FINI: rj_code_kernel_kind_t = 2;

/// What the metadata says of a kernel. Fields have the names of its keys; an absent one is zero.
#[repr(C)]
pub struct rj_code_metadata_t {
    /// The whole entry as MessagePack, for keys that have no field here.
    pub encoded: *const c_void,
    /// Its size in bytes.
    pub encoded_size: usize,
    /// The kernel's name.
    pub name: rj_code_string_t,
    /// The name of its descriptor's symbol.
    pub symbol: rj_code_string_t,
    /// The source language, or empty.
    pub language: rj_code_string_t,
    /// OpenCL's attribute of that name, or empty.
    pub vec_type_hint: rj_code_string_t,
    /// The variable that gets the kernel's handle, or empty.
    pub device_enqueue_symbol: rj_code_string_t,
    /// Major and minor.
    pub language_version: [u32; 2],
    /// When the kernel runs.
    pub kind: rj_code_kernel_kind_t,
    /// Bytes of arguments, hidden ones included.
    pub kernarg_segment_size: u32,
    /// What the arguments' address must be a multiple of.
    pub kernarg_segment_align: u32,
    /// Bytes of static LDS for a workgroup.
    pub group_segment_fixed_size: u32,
    /// Bytes of scratch for a work-item, without a dynamic stack.
    pub private_segment_fixed_size: u32,
    /// Lanes in a wave.
    pub wavefront_size: u32,
    /// SGPRs used, VCC and the like included.
    pub sgpr_count: u32,
    /// VGPRs used. Where they are unified with AGPRs, this counts both.
    pub vgpr_count: u32,
    /// AGPRs used.
    pub agpr_count: u32,
    /// Spills of SGPRs.
    pub sgpr_spill_count: u32,
    /// Spills of VGPRs.
    pub vgpr_spill_count: u32,
    /// The most work-items in a workgroup.
    pub max_flat_workgroup_size: u32,
    /// The one workgroup size that is allowed, or zeros.
    pub reqd_workgroup_size: [u32; 3],
    /// The likely workgroup size, or zeros.
    pub workgroup_size_hint: [u32; 3],
    /// Workgroups in a cluster, or zeros.
    pub cluster_dims: [u32; 3],
    /// Arguments, hidden ones included.
    pub argument_count: u32,
    /// The stack may outgrow `private_segment_fixed_size`.
    pub uses_dynamic_stack: bool,
    /// A workgroup may span two compute units.
    pub workgroup_processor_mode: bool,
    /// The grid must be a whole number of workgroups.
    pub uniform_work_group_size: bool,
    /// Zero.
    pub reserved: [u64; 8],
}

impl From<KernelMetadata<'_>> for rj_code_metadata_t {
    fn from(kernel: KernelMetadata<'_>) -> Self {
        Self {
            encoded: kernel.encoded.as_ptr().cast(),
            encoded_size: kernel.encoded.len(),
            name: kernel.name.into(),
            symbol: kernel.symbol.into(),
            language: kernel.language.into(),
            vec_type_hint: kernel.vec_type_hint.into(),
            device_enqueue_symbol: kernel.device_enqueue_symbol.into(),
            language_version: kernel.language_version,
            kind: kernel.kind as u32,
            kernarg_segment_size: kernel.kernarg_segment_size,
            kernarg_segment_align: kernel.kernarg_segment_align,
            group_segment_fixed_size: kernel.group_segment_fixed_size,
            private_segment_fixed_size: kernel.private_segment_fixed_size,
            wavefront_size: kernel.wavefront_size,
            sgpr_count: kernel.sgpr_count,
            vgpr_count: kernel.vgpr_count,
            agpr_count: kernel.agpr_count,
            sgpr_spill_count: kernel.sgpr_spill_count,
            vgpr_spill_count: kernel.vgpr_spill_count,
            max_flat_workgroup_size: kernel.max_flat_workgroup_size,
            reqd_workgroup_size: kernel.reqd_workgroup_size,
            workgroup_size_hint: kernel.workgroup_size_hint,
            cluster_dims: kernel.cluster_dims,
            uses_dynamic_stack: kernel.uses_dynamic_stack,
            workgroup_processor_mode: kernel.workgroup_processor_mode,
            uniform_work_group_size: kernel.uniform_work_group_size,
            argument_count: kernel.arguments().remaining(),
            reserved: [0; 8],
        }
    }
}

/// Starts a list of every kernel's metadata. It is empty if the object has no note.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_object_list_metadata(
    object: *const rj_code_object_t,
    iterator: *mut rj_code_metadata_iterator_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (object, store) = unsafe {
            (rj_code_object_t::get(object)?, rj_code_metadata_iterator_t::output(iterator)?)
        };
        store(object.kernel_metadata());
        Ok(())
    })
}

/// Gives the next kernel's metadata, or `ROCJITSU_STATUS_NOT_FOUND` after the last. Its `symbol` is
/// a name for `rj_code_object_find_kernel`. An error ends the list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_metadata_next(
    iterator: *mut rj_code_metadata_iterator_t,
    metadata: *mut rj_code_metadata_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (kernels, metadata) =
            unsafe { (rj_code_metadata_iterator_t::get_mut(iterator)?, output(metadata)?) };
        metadata.write(kernels.next().ok_or(ROCJITSU_STATUS_NOT_FOUND)?.map_err(cause)?.into());
        Ok(())
    })
}

/// Gives the metadata of the kernel with a name. This reads the note up to that kernel, so use the
/// list to visit many.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_object_find_metadata(
    object: *const rj_code_object_t,
    name: *const c_char,
    name_size: usize,
    metadata: *mut rj_code_metadata_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (object, name, metadata) = unsafe {
            (rj_code_object_t::get(object)?, bytes(name.cast(), name_size)?, output(metadata)?)
        };
        let found = object.find_metadata(&find_kernel(object, name)?).map_err(cause)?;
        metadata.write(found.ok_or(ROCJITSU_STATUS_NO_METADATA)?.into());
        Ok(())
    })
}

/// Starts a list of a kernel's arguments, hidden ones included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_metadata_list_arguments(
    metadata: *const rj_code_metadata_t,
    iterator: *mut rj_code_argument_iterator_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (metadata, store) =
            unsafe { (input(metadata)?, rj_code_argument_iterator_t::output(iterator)?) };
        // SAFETY: `encoded` points into the file, which the caller keeps alive.
        let encoded = unsafe { bytes(metadata.encoded, metadata.encoded_size)? };
        store(KernelMetadata::read(&mut Reader::new(encoded)).map_err(cause)?.arguments());
        Ok(())
    })
}

/// Gives the most waves of a kernel that one SIMD of `target` holds, or 0 if the kernel does not
/// fit. A `workgroup_size` of 0 stands for the kernel's largest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_metadata_get_occupancy(
    metadata: *const rj_code_metadata_t,
    target: rj_code_target_t,
    workgroup_size: u32,
    dynamic_lds_bytes: u32,
    waves: *mut u32,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (metadata, waves) = unsafe { (input(metadata)?, output(waves)?) };
        let usage = Usage {
            wave_size: metadata.wavefront_size,
            vgprs: metadata.vgpr_count,
            sgprs: metadata.sgpr_count,
            lds_bytes: metadata.group_segment_fixed_size.saturating_add(dynamic_lds_bytes),
            workgroup_size: match workgroup_size {
                0 => metadata.max_flat_workgroup_size,
                size => size,
            },
            wgp_mode: metadata.workgroup_processor_mode,
        };
        waves.write(usage.occupancy(target::target(target)?));
        Ok(())
    })
}

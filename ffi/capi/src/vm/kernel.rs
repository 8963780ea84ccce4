//! A code object in a VM, its kernels, and the hidden arguments that a launch owes them.

use core::ffi::{c_char, c_void};

use rocjitsu_object::{KernelMetadata, ValueKind};
use rocjitsu_sim::{Geometry, MAX_KERNARG_BYTES, Permission, Region};

use super::machine::rj_vm_t;
use super::refusal;
use crate::arguments::{Result, buffer, bytes, input, output, status};
use crate::code_object::{cause, rj_code_object_t};
use crate::opaque::Opaque;
use crate::status::*;

/// A kernel to launch. It borrows nothing and may be copied. `rj_vm_kernel_find` fills it; for a
/// descriptor of your own, zero it and set `kernel_object`.
#[repr(C)]
pub struct rj_vm_kernel_t {
    /// The GPU address of the kernel's descriptor.
    pub kernel_object: u64,
    /// The bytes of explicit arguments that a launch must give.
    pub arguments_size: u32,
    /// Where the hidden arguments go, and what else its metadata requires of a launch.
    pub opaque: [u16; 58],
}

/// The hidden arguments that a launch knows, with their sizes. All others are zero. `opaque` has
/// the offset just past each of these, or 0 if the kernel lacks it.
const HIDDEN: [(ValueKind, usize); 13] = [
    (ValueKind::HiddenBlockCountX, 4),
    (ValueKind::HiddenBlockCountY, 4),
    (ValueKind::HiddenBlockCountZ, 4),
    (ValueKind::HiddenGroupSizeX, 2),
    (ValueKind::HiddenGroupSizeY, 2),
    (ValueKind::HiddenGroupSizeZ, 2),
    (ValueKind::HiddenRemainderX, 2),
    (ValueKind::HiddenRemainderY, 2),
    (ValueKind::HiddenRemainderZ, 2),
    (ValueKind::HiddenGridDims, 2),
    (ValueKind::HiddenDynamicLdsSize, 4),
    (ValueKind::HiddenPrivateBase, 4),
    (ValueKind::HiddenSharedBase, 4),
];

/// Where in `opaque` the size of cluster is that the kernel requires, or zeros.
const CLUSTER: usize = HIDDEN.len();

impl rj_vm_kernel_t {
    fn new(kernel_object: u64, metadata: &KernelMetadata) -> Result<Self> {
        let mut kernel = Self { kernel_object, arguments_size: 0, opaque: [0; _] };
        for argument in metadata.arguments() {
            let argument = argument.map_err(cause)?;
            let end = argument.offset.saturating_add(argument.size);
            if end as usize > MAX_KERNARG_BYTES {
                return Err(ROCJITSU_STATUS_KERNARGS_TOO_LARGE);
            }
            if !argument.is_hidden() {
                kernel.arguments_size = kernel.arguments_size.max(end);
            }
            let mut places = HIDDEN.iter().zip(&mut kernel.opaque);
            match places.find(|((kind, _), _)| *kind == argument.value_kind) {
                Some((&(_, size), place)) if size == argument.size as usize => *place = end as u16,
                Some(_) => return Err(ROCJITSU_STATUS_INVALID_METADATA),
                None => {}
            }
        }
        for (place, size) in
            kernel.opaque[CLUSTER..].iter_mut().zip(metadata.required_cluster().unwrap_or_default())
        {
            *place = size.try_into().unwrap_or(u16::MAX);
        }
        Ok(kernel)
    }

    /// The size of the clusters of a launch that asks for this one.
    pub(super) fn cluster_size(&self, asked: [u32; 3]) -> Result<[u32; 3]> {
        let required = [0, 1, 2].map(|axis| u32::from(self.opaque[CLUSTER + axis]));
        match (asked, required) {
            (size, [0, 0, 0]) | ([0, 0, 0], size) => Ok(size),
            _ if asked.map(|it| it.max(1)) == required => Ok(required),
            _ => Err(ROCJITSU_STATUS_INVALID_ARGUMENT),
        }
    }

    /// Writes the explicit and the hidden arguments into a segment of zeros.
    pub(super) fn lay_out(
        &self,
        explicit: &[u8],
        geometry: &Geometry,
        segment: &mut [u8],
    ) -> Result {
        if explicit.len() < self.arguments_size as usize {
            return Err(ROCJITSU_STATUS_MISSING_KERNARGS);
        }
        let start = segment.get_mut(..explicit.len()).ok_or(ROCJITSU_STATUS_KERNARGS_TOO_LARGE)?;
        start.copy_from_slice(explicit);
        for (&(kind, size), &end) in HIDDEN.iter().zip(&self.opaque).filter(|(_, end)| **end != 0) {
            let place = segment.get_mut(usize::from(end).wrapping_sub(size)..end.into());
            let place = place.ok_or(ROCJITSU_STATUS_INVALID_ARGUMENT)?;
            let value = geometry.hidden_argument(kind).to_le_bytes();
            place.iter_mut().zip(value).for_each(|(to, byte)| *to = byte);
        }
        Ok(())
    }
}

/// Checks that the object is for the VM's GPU, loads it into `image` and maps that at `address`.
///
/// `rj_code_object_get_image_size` gives the size of `image` and the alignment of `address`.
/// `image` must be 8-aligned, and is written even if mapping fails. Unmap `address` to unload. If
/// the object needs outside symbols, use `rj_code_object_load` and `rj_vm_memory_map`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_code_load(
    vm: *mut rj_vm_t,
    object: *const rj_code_object_t,
    address: u64,
    image: *mut c_void,
    image_size: usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (vm, object, room) =
            unsafe { (&input(vm)?.vm, rj_code_object_t::get(object)?, buffer(image, image_size)?) };
        if !object.target().runs_on(vm.topology().target) {
            return Err(ROCJITSU_STATUS_WRONG_TARGET);
        }
        object.load(room, address).map_err(cause)?;
        let size = object.image_size().map_err(cause)?;
        // SAFETY: the image holds `size` bytes, which the caller keeps until it unmaps them.
        unsafe { vm.map(Region::new(address, size, image.cast(), Permission::ALL)) }
            .map_err(refusal)
    })
}

/// Finds a kernel of an object that is loaded at `address`. Launches of it get the hidden arguments
/// that its metadata lists. Those for printf, hostcalls, the heap and queues are 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_kernel_find(
    object: *const rj_code_object_t,
    address: u64,
    name: *const c_char,
    name_size: usize,
    kernel: *mut rj_vm_kernel_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (object, name, out) = unsafe {
            (rj_code_object_t::get(object)?, bytes(name.cast(), name_size)?, output(kernel)?)
        };
        let kernel = object.find_kernel(name).ok_or(ROCJITSU_STATUS_NOT_FOUND)?;
        let metadata = object.find_metadata(&kernel).map_err(cause)?.unwrap_or_default();
        out.write(rj_vm_kernel_t::new(address.wrapping_add(kernel.symbol.address), &metadata)?);
        Ok(())
    })
}

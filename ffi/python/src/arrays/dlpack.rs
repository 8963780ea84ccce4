//! Objects with DLPack. The capsule is kept and not consumed, so it frees the tensor itself.

use std::ffi::c_void;
use std::slice;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyCapsule};
use rocjitsu_session::{ElementKind, ElementType};

use super::{HostArray, Owner};

const MAJOR_VERSION: u32 = 1;
/// The CPU's memory, and the host memory of CUDA and of ROCm.
const HOST_DEVICES: [i32; 3] = [1, 3, 11];
const READ_ONLY: u64 = 1;

/// `DLTensor`, with which a `DLManagedTensor` starts.
#[repr(C)]
struct Tensor {
    data: *mut c_void,
    device_type: i32,
    device_id: i32,
    ndim: i32,
    code: u8,
    bits: u8,
    lanes: u16,
    shape: *const isize,
    /// In elements, or null if they are in the order of C.
    strides: *const isize,
    byte_offset: usize,
}

/// `DLManagedTensorVersioned`.
#[repr(C)]
struct Versioned {
    version: [u32; 2],
    manager: [*mut c_void; 2],
    flags: u64,
    tensor: Tensor,
}

impl Tensor {
    fn element(&self) -> Option<ElementType> {
        let size = usize::from(self.bits / 8);
        let (kind, size) = match self.code {
            0 => (ElementKind::Signed, size),
            1 => (ElementKind::Unsigned, size),
            2 | 7..=14 => (ElementKind::Float, size),
            4 => (ElementKind::BrainFloat, size),
            5 => (ElementKind::Float, size / 2),
            6 => (ElementKind::Bool, size),
            _ => return None,
        };
        Some(ElementType { kind, size })
    }

    /// # Safety
    /// Its lists have an entry for each axis.
    unsafe fn describe(&self, owner: Owner) -> PyResult<HostArray> {
        let bits = usize::from(self.bits) * usize::from(self.lanes);
        if !HOST_DEVICES.contains(&self.device_type) {
            return Err(PyValueError::new_err("the array is on another device than the CPU"));
        } else if !bits.is_multiple_of(8) {
            return Err(PyTypeError::new_err("the array's elements are not whole bytes"));
        }
        let item_bytes = bits / 8;
        let list = |start: *const isize| match start.is_null() {
            true => &[],
            // SAFETY: the caller's promise.
            false => unsafe { slice::from_raw_parts(start, self.ndim as usize) },
        };
        let shape = list(self.shape);
        let stride = |axis: usize| {
            let dense = || shape[axis + 1..].iter().product();
            list(self.strides).get(axis).copied().unwrap_or_else(dense) * item_bytes as isize
        };
        let axes = (0..shape.len()).map(|axis| (shape[axis], stride(axis)));
        let array = HostArray::new(self.data as usize + self.byte_offset, item_bytes, axes, owner);
        Ok(HostArray { element: self.element(), ..array })
    }
}

pub fn describe(object: &Bound<PyAny>) -> PyResult<HostArray> {
    let py = object.py();
    let options = [("max_version", (MAJOR_VERSION, 0))].into_py_dict(py)?;
    // Without this a producer may hand out a copy, and the kernel's results would be lost.
    options.set_item("copy", false)?;
    let capsule = match object.call_method("__dlpack__", (), Some(&options)) {
        Err(error) if error.is_instance_of::<PyTypeError>(py) => object.call_method0("__dlpack__"),
        result => result,
    };
    let capsule = capsule?.cast_into::<PyCapsule>()?;
    let owner = Owner::Object { _held: capsule.clone().into_any().unbind() };
    if !capsule.is_valid_checked(Some(c"dltensor_versioned")) {
        // SAFETY: a capsule of this name holds such a tensor.
        return unsafe {
            capsule.pointer_checked(Some(c"dltensor"))?.cast::<Tensor>().as_ref().describe(owner)
        };
    }
    let versioned = capsule.pointer_checked(Some(c"dltensor_versioned"))?.cast::<Versioned>();
    // SAFETY: as above. Every version starts with its number, and the rest is read after that.
    unsafe {
        if versioned.cast::<u32>().read() != MAJOR_VERSION {
            return Err(PyTypeError::new_err("the array has an unknown version of DLPack"));
        }
        let Versioned { flags, tensor, .. } = versioned.as_ref();
        Ok(HostArray { is_writable: flags & READ_ONLY == 0, ..tensor.describe(owner)? })
    }
}

//! torch's tensors. Their DLPack is several times as slow, and refuses those that require gradients.

use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;

use super::{Bounds, HostArray, Owner, element_of};

pub fn describe(tensor: &Bound<PyAny>, bounds: Bounds) -> PyResult<HostArray> {
    let py = tensor.py();
    if !tensor.getattr(intern!(py, "is_cpu"))?.is_truthy()? {
        let device = tensor.getattr(intern!(py, "device"))?;
        return Err(PyValueError::new_err(format!(
            "the tensor is on {device}, and must be on the CPU"
        )));
    }
    for is_lazy in [intern!(py, "is_conj"), intern!(py, "is_neg")] {
        if tensor.call_method0(is_lazy)?.is_truthy()? {
            let text = "the tensor's memory lacks its signs; use resolve_conj() and resolve_neg()";
            return Err(PyValueError::new_err(text));
        }
    }
    let first = tensor.call_method0(intern!(py, "data_ptr"))?.extract()?;
    let item_bytes: usize = tensor.call_method0(intern!(py, "element_size"))?.extract()?;
    let shape: Vec<isize> = tensor.getattr(intern!(py, "shape"))?.extract()?;
    let strides: Vec<isize> = tensor.call_method0(intern!(py, "stride"))?.extract()?;
    let axes = shape.into_iter().zip(strides.into_iter().map(|it| it * item_bytes as isize));
    let storage = tensor.call_method0(intern!(py, "untyped_storage"))?;
    let start: usize = storage.call_method0(intern!(py, "data_ptr"))?.extract()?;
    let bytes: usize = storage.call_method0(intern!(py, "nbytes"))?.extract()?;

    let mut array =
        HostArray::new(first, item_bytes, axes, Owner::Object { _held: storage.unbind() });
    // A storage can be resized under its tensors, as sharded training does to free it.
    if !array.span.is_empty() && (array.span.start < start || array.span.end > start + bytes) {
        return Err(PyValueError::new_err("the tensor's storage is too small for it"));
    }
    if bounds == Bounds::Allocation {
        array.widen(start..start + bytes);
    }
    Ok(HostArray { element: element_of(&tensor.getattr(intern!(py, "dtype"))?)?, ..array })
}

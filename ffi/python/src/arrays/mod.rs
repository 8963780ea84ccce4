//! The memory of Python's arrays, by whichever protocol each has.

mod buffer;
mod dlpack;
mod live;
mod torch;

use std::ops::Range;

pub use live::ProcessArrays;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use rocjitsu_session::{Array, ElementKind, ElementType};

/// What keeps an array's memory valid.
pub enum Owner {
    Buffer { _held: buffer::Buffer },
    Object { _held: Py<PyAny> },
}

/// An array's memory.
pub struct HostArray {
    /// The address of the element whose indices are all 0.
    first: usize,
    /// The bytes from its lowest element to its highest.
    span: Range<usize>,
    /// Its elements follow each other in the order of C.
    pub is_contiguous: bool,
    /// It has no axes.
    pub is_single: bool,
    is_writable: bool,
    /// Its type of number. Records and untyped bytes have none.
    pub element: Option<ElementType>,
    owner: Owner,
}

/// Which bytes a kernel may touch through an array.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bounds {
    /// Those from its lowest element to its highest.
    View,
    /// All of the array that it is a view of.
    Allocation,
}

/// The type of the numbers of a `dtype` of NumPy or torch. A complex number is two floats.
fn element_of(dtype: &Bound<PyAny>) -> PyResult<Option<ElementType>> {
    let name = dtype.str()?;
    let name = name.to_str()?;
    let float = |size| Some(ElementType { kind: ElementKind::Float, size });
    Ok(match name.strip_prefix("torch.").unwrap_or(name) {
        "complex32" => float(2),
        "complex64" => float(4),
        "complex128" => float(8),
        name if name.starts_with("float8") => float(1),
        name => ElementType::named(name),
    })
}

impl HostArray {
    /// One whose `axes` have these lengths and strides in bytes, from the first to the last.
    fn new(
        first: usize,
        item_bytes: usize,
        axes: impl DoubleEndedIterator<Item = (isize, isize)>,
        owner: Owner,
    ) -> Self {
        let mut span = first..first + item_bytes;
        let mut dense_stride = item_bytes as isize;
        let mut is_contiguous = true;
        let mut is_single = true;
        for (length, stride) in axes.rev() {
            let reach = stride.wrapping_mul(length - 1);
            span.start = span.start.wrapping_add_signed(reach.min(0));
            span.end = span.end.wrapping_add_signed(reach.max(0));
            is_contiguous &= length == 1 || stride == dense_stride;
            is_single = false;
            dense_stride = dense_stride.saturating_mul(length);
        }
        if dense_stride == 0 {
            span = first..first;
            is_contiguous = true;
        }
        Self { first, span, is_contiguous, is_single, is_writable: true, element: None, owner }
    }

    /// An object's memory, if it is an array of any kind.
    pub fn of(object: &Bound<PyAny>, bounds: Bounds) -> PyResult<Option<Self>> {
        if buffer::is_supported(object) {
            buffer::describe(object, bounds).map(Some)
        } else if object.hasattr(intern!(object.py(), "untyped_storage"))? {
            torch::describe(object, bounds).map(Some)
        } else if object.hasattr(intern!(object.py(), "__dlpack__"))? {
            dlpack::describe(object).map(Some)
        } else {
            Ok(None)
        }
    }

    /// Takes the bounds of an allocation, if that holds all of the array.
    fn widen(&mut self, allocation: Range<usize>) {
        if allocation.start <= self.span.start && self.span.end <= allocation.end {
            self.span = allocation;
        }
    }

    /// Where a pointer to it points.
    pub fn address(&self) -> u64 {
        self.first as u64
    }

    /// A copy of its bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        // SAFETY: the owner keeps these bytes, and any address is valid for none.
        self.span.clone().map(|address| unsafe { (address as *const u8).read() }).collect()
    }

    /// The array for a launch. Its owner goes to `owners`.
    ///
    /// # Safety
    /// The result is not used after `owners` is emptied.
    pub unsafe fn lend(self, owners: &mut Vec<Owner>) -> Array<'static> {
        let Self { first, span, is_writable, element, owner, .. } = self;
        owners.push(owner);
        // SAFETY: the owner keeps the memory, with the access that it has stated.
        let array = unsafe { Array::from_raw(span.start as _, span.len(), is_writable, element) };
        array.pointing_at(first.wrapping_sub(span.start))
    }
}

/// The error for an object that is no array.
pub fn not_an_array(object: &Bound<PyAny>) -> PyErr {
    match object.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("a {name} is no array")),
        Err(error) => error,
    }
}

/// The address and the bytes of a contiguous array that can be written.
#[pyfunction]
pub fn address_and_size(array: &Bound<PyAny>) -> PyResult<(usize, usize)> {
    let array = HostArray::of(array, Bounds::View)?.ok_or_else(|| not_an_array(array))?;
    match array.is_contiguous && array.is_writable {
        true => Ok((array.first, array.span.len())),
        false => Err(PyValueError::new_err("the array must be contiguous and writable")),
    }
}

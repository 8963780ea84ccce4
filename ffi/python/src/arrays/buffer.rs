//! Objects with the buffer protocol, such as NumPy's arrays.
//!
//! PyO3's own wrapper insists on a format and on strides. NumPy has no format for bfloat16 and its
//! kin, and ctypes gives no strides.

use std::ffi::{CStr, c_int};
use std::slice;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::{ffi, intern};
use rocjitsu_session::{ElementKind, ElementType};

use super::{Bounds, HostArray, Owner, element_of};

/// A view of an object's memory. An exporter may point into it, so it does not move.
pub struct Buffer(Box<ffi::Py_buffer>);

// SAFETY: only its release touches the exporter, and that attaches to the interpreter.
unsafe impl Send for Buffer {}

impl Buffer {
    fn get(object: &Bound<PyAny>, flags: c_int) -> PyResult<Self> {
        let mut view = Box::new(ffi::Py_buffer::new());
        // SAFETY: the thread is attached, and the view is released only if this has filled it.
        match unsafe { ffi::PyObject_GetBuffer(object.as_ptr(), &mut *view, flags) } {
            0 => Ok(Self(view)),
            _ => Err(PyErr::fetch(object.py())),
        }
    }

    fn into_array(self) -> HostArray {
        let ffi::Py_buffer { buf, len, itemsize, readonly, ndim, shape, strides, .. } = *self.0;
        let owner = Owner::Buffer { _held: self };
        let array = if ndim == 0 {
            HostArray::new(buf as usize, len as usize, [].into_iter(), owner)
        } else if strides.is_null() {
            HostArray::new(buf as usize, 1, [(len, 1)].into_iter(), owner)
        } else {
            // SAFETY: both lists have an entry for each axis, and last as long as the view.
            let [shape, strides] =
                [shape, strides].map(|it| unsafe { slice::from_raw_parts(it, ndim as usize) });
            let axes = shape.iter().copied().zip(strides.iter().copied());
            HostArray::new(buf as usize, itemsize as usize, axes, owner)
        };
        HostArray { is_writable: readonly == 0, ..array }
    }

    /// The type of number that the format states.
    fn element(&self) -> PyResult<Option<ElementType>> {
        // SAFETY: a format is a C string that lasts as long as the view.
        let format = (!self.0.format.is_null()).then(|| unsafe { CStr::from_ptr(self.0.format) });
        let size = self.0.itemsize as usize;
        let letters = match format.map_or(&b"B"[..], CStr::to_bytes) {
            [b'>' | b'!', ..] if size > 1 => {
                return Err(PyValueError::new_err("the array is big-endian, and the GPU is not"));
            }
            [b'@' | b'=' | b'<' | b'>' | b'!', letters @ ..] | letters => letters,
        };
        // A record's fields are written as `type:name:`.
        if letters.split(|&it| it == b':').step_by(2).any(|it| it.contains(&b'O')) {
            return Err(PyTypeError::new_err("the array holds Python objects"));
        }
        let of = |kind, size| Some(ElementType { kind, size });
        Ok(match letters {
            b"?" => of(ElementKind::Bool, size),
            b"b" | b"h" | b"i" | b"l" | b"q" | b"n" => of(ElementKind::Signed, size),
            b"B" | b"H" | b"I" | b"L" | b"Q" | b"N" => of(ElementKind::Unsigned, size),
            b"e" | b"f" | b"d" | b"g" => of(ElementKind::Float, size),
            [b'Z', _] => of(ElementKind::Float, size / 2),
            _ => None,
        })
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        // SAFETY: the view was filled, and is released once.
        Python::attach(|_| unsafe { ffi::PyBuffer_Release(&mut *self.0) });
    }
}

pub fn is_supported(object: &Bound<PyAny>) -> bool {
    // SAFETY: the thread is attached.
    unsafe { ffi::PyObject_CheckBuffer(object.as_ptr()) != 0 }
}

pub fn describe(object: &Bound<PyAny>, bounds: Bounds) -> PyResult<HostArray> {
    let py = object.py();
    let dtype = || object.getattr_opt(intern!(py, "dtype"));
    let (buffer, element) = match Buffer::get(object, ffi::PyBUF_RECORDS_RO) {
        Ok(buffer) => {
            const BYTE: ElementType = ElementType { kind: ElementKind::Unsigned, size: 1 };
            let element = buffer.element()?;
            // `bytes`, `mmap` and their kin may hold anything.
            let is_untyped = element == Some(BYTE) && dtype()?.is_none();
            (buffer, element.filter(|_| !is_untyped))
        }
        Err(error) => {
            let Some(element) = dtype()?.map(|it| element_of(&it)).transpose()?.flatten() else {
                return Err(error);
            };
            (Buffer::get(object, ffi::PyBUF_STRIDES)?, Some(element))
        }
    };
    let mut array = HostArray { element, ..buffer.into_array() };
    // NumPy points each view straight at the array that owns the memory.
    if bounds == Bounds::Allocation
        && let Some(base) = object.getattr_opt(intern!(py, "base"))?.filter(is_supported)
    {
        let whole = describe(&base, bounds).ok().filter(|it| it.is_writable || !array.is_writable);
        whole.inspect(|it| array.widen(it.span.clone()));
    }
    Ok(array)
}

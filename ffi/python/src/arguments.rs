//! What a Python object means as a kernel's argument.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyFloat, PyInt, PyTuple};
use rocjitsu_session::{Parameter, Value};

use crate::arrays::{Bounds, HostArray, Owner};

/// The most tuples around a field of a struct.
const MAX_NESTING: usize = 16;

/// An OpenCL `local` pointer to this many bytes of LDS.
#[pyclass(frozen, module = "rocjitsu")]
pub struct Lds {
    #[pyo3(get)]
    size: u32,
}

#[pymethods]
impl Lds {
    #[new]
    fn new(size: u32) -> Self {
        Self { size }
    }
}

/// An array that is not contiguous, for a kernel that knows its strides.
///
/// The kernel gets a pointer to the first element, and may touch all from the lowest to the highest.
#[pyclass(frozen, module = "rocjitsu")]
pub struct Strided {
    #[pyo3(get)]
    array: Py<PyAny>,
}

#[pymethods]
impl Strided {
    #[new]
    fn new(array: Py<PyAny>) -> Self {
        Self { array }
    }
}

/// The value of an object for a parameter, or for one that no metadata describes.
///
/// # Safety
/// The value is not used after `owners` is emptied.
pub unsafe fn value_of(
    object: &Bound<PyAny>,
    parameter: Option<&Parameter>,
    owners: &mut Vec<Owner>,
) -> PyResult<Value<'static>> {
    // SAFETY: the caller's promise.
    unsafe { nested_value(object, parameter, owners, 0) }
}

unsafe fn nested_value(
    object: &Bound<PyAny>,
    parameter: Option<&Parameter>,
    owners: &mut Vec<Owner>,
    depth: usize,
) -> PyResult<Value<'static>> {
    if object.is_exact_instance_of::<PyFloat>() {
        return Ok(Value::Float(object.extract()?));
    } else if object.is_instance_of::<PyInt>() {
        return integer(object);
    } else if object.is_none() {
        return Ok(Value::Null);
    } else if let Ok(lds) = object.cast::<Lds>() {
        return Ok(Value::Lds(lds.get().size));
    } else if let Ok(fields) = object.cast::<PyTuple>() {
        if depth == MAX_NESTING {
            return Err(PyValueError::new_err(format!("tuples may be {MAX_NESTING} deep")));
        }
        // SAFETY: the caller's promise.
        let field = |field| unsafe { nested_value(&field, None, owners, depth + 1) };
        return fields.iter().map(field).collect::<PyResult<_>>().map(Value::Struct);
    }
    let strided = object.cast::<Strided>().ok().map(|it| it.get().array.bind(object.py()));
    let object = strided.unwrap_or(object);
    let Some(array) = HostArray::of(object, Bounds::View)? else {
        let name = object.get_type().name()?;
        return match object.is_instance_of::<PyFloat>() {
            true => Ok(Value::Float(object.extract()?)),
            false => {
                Err(PyTypeError::new_err(format!("a {name} is neither a number nor an array")))
            }
        };
    };
    let is_by_value = parameter.is_some_and(Parameter::is_by_value);
    // The scalars of NumPy and ctypes have buffers too, but cannot be indexed as arrays can.
    let is_number = array.is_single
        && array.element.is_some()
        && (is_by_value || !object.hasattr(intern!(object.py(), "__setitem__"))?);
    if is_number {
        return number(object, &array, parameter);
    }
    let is_record = array.is_single && array.element.is_none();
    if is_by_value && (is_record || object.is_instance_of::<PyBytes>()) {
        return Ok(Value::Bytes(array.to_bytes()));
    } else if is_record && parameter.is_none() {
        return Err(PyTypeError::new_err(
            "the record's alignment is unknown; give a tuple of its fields",
        ));
    } else if !array.is_contiguous && strided.is_none() {
        return Err(PyValueError::new_err(
            "the array is not contiguous in the order of C; copy it, or give \
             rocjitsu.Strided(array) to a kernel that knows its strides",
        ));
    }
    // SAFETY: the caller's promise.
    Ok(Value::Array(unsafe { array.lend(owners) }))
}

fn integer(object: &Bound<PyAny>) -> PyResult<Value<'static>> {
    let number =
        object.extract().map_err(|_| PyValueError::new_err("the number is out of any range"));
    number.map(Value::Integer)
}

/// A scalar with a type of its own. It keeps its bits, unless the kernel wants another size.
fn number(
    object: &Bound<PyAny>,
    array: &HostArray,
    parameter: Option<&Parameter>,
) -> PyResult<Value<'static>> {
    let bytes = array.to_bytes();
    let is_complex = array.element.is_some_and(|it| it.size != bytes.len());
    if parameter.is_some_and(|it| it.size != bytes.len()) && !is_complex {
        if object.hasattr(intern!(object.py(), "__index__"))?
            && array.element.is_some_and(|it| it.is_integer())
        {
            return integer(object);
        } else if object.hasattr(intern!(object.py(), "__float__"))?
            && array.element.is_some_and(|it| it.is_float())
        {
            return Ok(Value::Float(object.extract()?));
        }
    }
    Ok(match array.element.filter(|_| is_complex) {
        Some(part) => Value::Struct(
            bytes.chunks(part.size).map(|it| Value::Scalar(it.into(), None)).collect(),
        ),
        None => Value::Scalar(bytes, array.element),
    })
}

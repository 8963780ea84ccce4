//! The arguments of a kernel whose types Triton states. They are converted as its own launcher does.

use pyo3::exceptions::PyNotImplementedError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyInt;
use rocjitsu_session::{ElementKind, ElementType, Value};

use crate::arrays::{Bounds, HostArray, Owner, not_an_array};

/// The type of an argument.
#[derive(Clone, Copy)]
pub enum StatedType {
    Pointer,
    Number(ElementType),
    /// The tensor data mover's, given as its bytes before the address, the tensor, and those after.
    TensorDescriptor,
}

impl StatedType {
    /// The type with Triton's name, such as `*fp16` or `i32`.
    pub fn named(name: &str) -> PyResult<Self> {
        let element = match name {
            _ if name.starts_with('*') => return Ok(Self::Pointer),
            "tensordesc" => return Ok(Self::TensorDescriptor),
            "i1" | "u1" => ElementType::named("u8"),
            _ => ElementType::named(&name.replace("fp", "f")),
        };
        let unknown = || PyNotImplementedError::new_err(format!("arguments of type {name}"));
        element.map(Self::Number).ok_or_else(unknown)
    }

    /// An object's value in this type.
    ///
    /// # Safety
    /// The value is not used after `owners` is emptied.
    pub unsafe fn value_of(
        self,
        object: &Bound<PyAny>,
        bounds: Bounds,
        owners: &mut Vec<Owner>,
    ) -> PyResult<Value<'static>> {
        let element = match self {
            // SAFETY: the caller's promise.
            Self::Pointer => return unsafe { pointer(object, bounds, owners) },
            Self::Number(element) => element,
            Self::TensorDescriptor => {
                let (before, tensor, after) = object.extract()?;
                // SAFETY: the caller's promise.
                let address = unsafe { pointer(&tensor, bounds, owners) }?;
                return Ok(Value::Struct(vec![Value::Bytes(before), address, Value::Bytes(after)]));
            }
        };
        Ok(Value::Bytes(match element.kind {
            // The launcher drops the low bits, where a conversion would round.
            ElementKind::BrainFloat => (object.extract::<f64>()? as f32).to_le_bytes()[2..].into(),
            ElementKind::Float => {
                element.nearest_float(object.extract()?).expect("it is a float").0
            }
            _ => object.extract::<i128>()?.to_le_bytes()[..element.size].into(),
        }))
    }
}

unsafe fn pointer(
    object: &Bound<PyAny>,
    bounds: Bounds,
    owners: &mut Vec<Owner>,
) -> PyResult<Value<'static>> {
    let py = object.py();
    if object.is_none() {
        return Ok(Value::Null);
    } else if object.is_instance_of::<PyInt>() {
        return object.extract().map(Value::Address);
    }
    let array = match HostArray::of(object, bounds)? {
        Some(array) => array,
        None => {
            let data_ptr = object.getattr_opt(intern!(py, "data_ptr"))?;
            let address = data_ptr.ok_or_else(|| not_an_array(object))?.call0()?.extract()?;
            // `triton.reinterpret` wraps a tensor in this way.
            let base = object.getattr_opt(intern!(py, "base"))?;
            let base = base.map(|it| HostArray::of(&it, bounds)).transpose()?.flatten();
            match base.filter(|it| it.address() == address) {
                Some(array) => array,
                None => return Ok(Value::Address(address)),
            }
        }
    };
    // SAFETY: the caller's promise.
    Ok(Value::Array(unsafe { array.lend(owners) }))
}

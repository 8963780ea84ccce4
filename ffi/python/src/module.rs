//! A code object on a GPU, and its variables.

use std::ffi::c_int;

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use rocjitsu_object::CodeObject;
use rocjitsu_session::{ArgumentName, find_variable};

use crate::errors::raise;
use crate::gpu::Gpu;
use crate::kernel::Kernel;
use crate::signature::StatedType;

/// A code object that is loaded for as long as this, or a kernel or variable of it, lives.
#[pyclass(frozen, module = "rocjitsu._native")]
pub struct Module {
    pub gpu: Py<Gpu>,
    pub loaded: rocjitsu_session::Module,
}

impl Drop for Module {
    fn drop(&mut self) {
        self.gpu.get().dropped_modules.lock().unwrap().push(self.loaded.clone());
    }
}

#[pymethods]
impl Module {
    /// The kernel with a symbol. A `signature` has each argument's number, name and Triton type.
    #[pyo3(signature = (symbol, signature = None))]
    fn kernel(
        this: &Bound<Self>,
        symbol: &[u8],
        signature: Option<Vec<(usize, String, String)>>,
    ) -> PyResult<Kernel> {
        let loaded = this.get().loaded.kernel(symbol);
        let mut loaded = loaded.map_err(|error| raise(String::from_utf8_lossy(symbol), error))?;
        let name = |(number, name, _): &(usize, String, _)| ArgumentName {
            number: *number,
            name: Some(name.as_str().into()),
        };
        loaded.name_arguments(signature.iter().flatten().map(name));
        let types = signature.map(|all| all.iter().map(|it| StatedType::named(&it.2)).collect());
        Ok(Kernel { module: this.clone().unbind(), loaded, stated_types: types.transpose()? })
    }

    /// A global variable, which has the buffer protocol.
    fn variable(this: &Bound<Self>, name: &str) -> PyResult<Variable> {
        let bytes = this.get().loaded.variable(name).map_err(|error| raise("the module", error))?;
        Ok(Variable {
            _module: this.clone().unbind(),
            start: bytes.expose_provenance(),
            size: bytes.len(),
        })
    }
}

/// The bytes of a global variable.
#[pyclass(frozen, module = "rocjitsu._native")]
pub struct Variable {
    _module: Py<Module>,
    start: usize,
    size: usize,
}

#[pymethods]
impl Variable {
    unsafe fn __getbuffer__(
        this: Bound<Self>,
        view: *mut ffi::Py_buffer,
        flags: c_int,
    ) -> PyResult<()> {
        let Self { start, size, .. } = *this.get();
        // SAFETY: Python passes a view to fill. That keeps this object, and so the module's image.
        match unsafe {
            ffi::PyBuffer_FillInfo(view, this.as_ptr(), start as _, size as isize, 0, flags)
        } {
            0 => Ok(()),
            _ => Err(PyErr::fetch(this.py())),
        }
    }
}

/// The place among `objects` of the best build of a kernel for a GPU, and its symbol.
#[pyfunction]
pub fn find_kernel(
    gpu: &Gpu,
    objects: Vec<PyBackedBytes>,
    name: &str,
    origin: &str,
) -> PyResult<(usize, Vec<u8>)> {
    let files = Vec::from_iter(objects.iter().map(|it| &**it));
    let found = rocjitsu_session::find_kernel(&files, name, Some(gpu.id));
    let found = found.map_err(|error| raise(origin, error))?;
    let index = files.iter().position(|&it| it == found.object);
    Ok((index.expect("each file is one code object"), found.symbol))
}

/// Whether a code object defines a global variable.
#[pyfunction]
pub fn has_variable(object: &[u8], name: &str) -> bool {
    CodeObject::parse(object).is_ok_and(|it| find_variable(&it, name).is_some())
}

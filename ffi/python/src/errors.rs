//! The Python exception for each of a session's errors.

use std::fmt::Display;

use pyo3::PyErr;
use pyo3::exceptions::{
    PyKeyError, PyMemoryError, PyNotImplementedError, PyRuntimeError, PyTypeError, PyValueError,
};
use rocjitsu_session::{ArgumentProblem, Error};

pyo3::import_exception!(rocjitsu._errors, AssemblyError);
pyo3::import_exception!(rocjitsu._errors, CodeObjectError);

/// The exception for an error about `subject`, such as a file or a kernel.
pub fn raise(subject: impl Display, error: Error) -> PyErr {
    use ArgumentProblem as Problem;
    let advice = match &error {
        Error::Argument { problem: Problem::NeedsPointer, .. } => "; give an array or None",
        Error::Argument { problem: Problem::NeedsLds, .. } => "; give rocjitsu.Lds(size)",
        Error::Argument { problem: Problem::NeedsData | Problem::UnknownType, .. } => {
            "; give a number, a NumPy scalar, bytes, a ctypes structure or a tuple of fields"
        }
        _ => "",
    };
    let text = format!("{subject}: {error}{advice}");
    match error {
        Error::Io(error) => std::io::Error::new(error.kind(), text).into(),
        Error::Object(_)
        | Error::NotAFile
        | Error::PipeTooLong
        | Error::BundleTooLarge(_)
        | Error::DamagedBundle
        | Error::NoDeviceCode
        | Error::NoCodeFor { .. }
        | Error::NotSimulated(_)
        | Error::Untranslated(_)
        | Error::UndefinedSymbol(_)
        | Error::MissingDescriptor
        | Error::MalformedMetadata
        | Error::KernargsTooLarge => CodeObjectError::new_err(text),
        Error::NoSuchKernel { .. } | Error::AmbiguousKernel { .. } | Error::NoSuchVariable(_) => {
            PyKeyError::new_err(text)
        }
        Error::OutOfMemory(_) => PyMemoryError::new_err(text),
        Error::Argument { problem: Problem::Unimplemented(_), .. } | Error::UnknownService(_) => {
            PyNotImplementedError::new_err(text)
        }
        Error::EmptyShape
        | Error::BlockTooLarge { .. }
        | Error::BlockRequired(_)
        | Error::Cluster(_)
        | Error::GridTooLarge
        | Error::TooMuchLds { .. }
        | Error::Argument { problem: Problem::ReadOnly | Problem::OutOfRange(_), .. } => {
            PyValueError::new_err(text)
        }
        Error::ArgumentCount { .. } | Error::ArgumentBytes { .. } | Error::Argument { .. } => {
            PyTypeError::new_err(text)
        }
        Error::Vm(_) | Error::ForeignKernel | Error::AlreadyRunning => {
            PyRuntimeError::new_err(text)
        }
    }
}

/// A `ValueError` with all of an error's causes.
pub fn invalid(error: impl Display) -> PyErr {
    PyValueError::new_err(format!("{error:#}"))
}

/// The same for an error that may be the operating system's.
pub fn invalid_file(path: &std::path::Path, error: anyhow::Error) -> PyErr {
    match error.downcast() {
        Ok(error) => raise(path.display(), Error::Io(error)),
        Err(error) => invalid(error.context(path.display().to_string())),
    }
}

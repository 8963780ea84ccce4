//! `rocjitsu._native`, on which the Python package in the folder `rocjitsu` stands.
//!
//! What a launch spends its time on is here. Records, such as findings, cross as JSON, and the
//! package gives them their classes. `rocjitsu/_native.pyi` has the signatures.

mod arguments;
mod arrays;
mod code;
mod errors;
mod gpu;
mod kernel;
mod module;
mod settings;
mod signature;
mod turns;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::arguments::{Lds, Strided};
    #[pymodule_export]
    use crate::arrays::address_and_size;
    #[pymodule_export]
    use crate::code::{
        Disassembly, assemble, describe, images, instrument, source_lines, translate,
    };
    #[pymodule_export]
    use crate::gpu::Gpu;
    #[pymodule_export]
    use crate::kernel::Kernel;
    #[pymodule_export]
    use crate::module::{Module, find_kernel, has_variable};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

//! AMDGPU code objects, read in place.

#![no_std]
#![forbid(unsafe_code)]

mod descriptor;

pub use descriptor::{
    KernargPreload, KernelDescriptor, Properties, Rsrc1, Rsrc2, Rsrc3, Rsrc3Rdna,
};

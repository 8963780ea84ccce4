//! The crate against outside references: LLVM's tools, and the `object` and `rmp` crates.

mod bundles;
mod descriptors;
mod elf;
mod loading;
mod metadata;
mod mutations;
mod targets;
mod toolchain;

//! A library that `rocjitsu run` preloads, so that programs find the GPU in `/sys` and `/dev`.
//!
//! The command writes the GPU's files into a folder. This library stands in front of the C library's
//! functions that take a path, and lays that folder under the two trees. It needs no privileges and no
//! namespaces, which containers often forbid.
//!
//! Allocators and sanitizers open files while they start, so nothing here allocates or takes a lock
//! for a path that is not the GPU's.

#![allow(
    missing_docs,
    clippy::missing_safety_doc,
    reason = "the C library documents the functions"
)]

mod allocations;
mod clocks;
mod driver;
mod hip;
mod images;
mod kernels;
mod listing;
mod next;
mod overlay;
mod paths;
mod symbols;
mod tensile;

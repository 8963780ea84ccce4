//! Instrumenting whole code objects: what goes in and where, and the probes that ship with rocjitsu.
//!
//! A [`PatchSpec`] applies to any code object. It picks the probe's build for each target and wave
//! size, and provides the storage that the core's patcher needs.

mod assembly;
mod spec;
mod tool;

pub use assembly::{MAX_ASSEMBLY_BYTES, assemble, assemble_pieces, dialect};
pub use spec::{PatchSpec, PatchedObject, Payload, SiteSelector};
pub use tool::Tool;

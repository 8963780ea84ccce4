//! What happens on a simulated GPU, in the user's terms: C++ names, source lines and allocations.
//!
//! With an [`AddressMap`] from whoever loads code and allocates memory, this turns the core's faults
//! and findings into values and text. [`run`] prints them as they come, and carries a run's results
//! from its processes to the command.

mod address_map;
mod code_location;
mod debug_info;
mod debug_parameters;
mod fault;
mod finding;
mod host_stack;
mod listing;
mod names;
mod profile;
mod progress;
pub mod run;
mod source;
mod suppression;
mod text;
mod waves;

pub use address_map::{
    AddressMap, AllocationRecord, NULL_PAGE_BYTES, NearestAllocation, describe_address, on_gpu,
};
pub use code_location::CodeLocation;
pub use debug_info::{DebugInfo, LineTable, SourceLine, is_system_file};
pub use debug_parameters::{SourceParameter, source_parameters};
pub use fault::describe_fault;
pub use finding::{FindingCopy, FindingLocation, FindingReport, FindingSite, tag_for_copy};
pub use host_stack::{HostFrame, HostStack};
pub use listing::{Line, Listing, code_range, shown};
pub use names::{
    checks_named, demangle, is_named, is_runtime_kernel, kernels_named, printable, symbol_matches,
};
pub use profile::{Accuracy, Comparison, Metric, Profile, ProfileSource, SavedProfile};
pub use progress::ProgressLine;
pub use source::{SourceComments, SourceFiles};
pub use suppression::{KnownBug, Suppression};
pub use text::read_text;

//! Fuzz targets. Each takes any bytes, and panics or crashes only if it has found a bug.

mod files;
mod gpu;
mod instructions;
mod packets;

/// A target's name, and its function.
pub type Target = (&'static str, fn(&[u8]));

/// Every target.
pub const TARGETS: [Target; 11] = [
    ("elf", files::elf),
    ("bundle", files::bundle),
    ("metadata", files::metadata),
    ("patch", files::patch),
    ("translate", files::translate),
    ("assemble", instructions::assemble),
    ("decode", instructions::decode),
    ("execute", instructions::execute),
    ("time", instructions::time),
    ("aql", packets::aql),
    ("sdma", packets::sdma),
];

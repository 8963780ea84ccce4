//! The assembler, with storage of its own.

use anyhow::{Context, Result};
use rocjitsu_isa::{AssembleError, Assembly, Dialect, Target};

/// The largest text that front ends read from a file.
pub const MAX_ASSEMBLY_BYTES: u64 = 1 << 30;

/// A target with a wave size, which is its usual one unless one is given.
pub fn dialect(target: Target, wave_size: Option<u8>) -> Result<Dialect> {
    let lanes = wave_size.unwrap_or(Dialect::from(target).lanes);
    let mut dialects = Dialect::all_of(target);
    dialects
        .find(|it| it.lanes == lanes)
        .with_context(|| format!("{} has no waves of {lanes} lanes", target.name()))
}

/// Gives a text's code piece by piece, each an instruction or a datum.
pub fn assemble_pieces(
    dialect: Dialect,
    text: &str,
    sink: impl FnMut(&[u8]),
) -> Result<(), AssembleError> {
    let mut storage = Box::new_uninit_slice(Assembly::storage_bytes(text.as_bytes()));
    Assembly::new(dialect, text.as_bytes(), &mut storage).map(|mut it| it.emit(sink))
}

/// A text's code.
pub fn assemble(dialect: Dialect, text: &str) -> Result<Vec<u8>, AssembleError> {
    let mut code = Vec::new();
    assemble_pieces(dialect, text, |bytes| code.extend(bytes)).map(|()| code)
}

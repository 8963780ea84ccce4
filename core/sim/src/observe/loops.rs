//! What loop detection notes of each access.

use zerocopy::IntoBytes;

use super::footprint::Extents;
use crate::access::Access;
use crate::hash::mix;
use crate::memory::Segment;
use crate::wave::{Context, Poll};

/// Notes where a wave reads, and what is in the memory that it is about to write. A wave whose
/// registers repeat still gets somewhere if that memory changes.
#[inline(never)]
pub fn note_access(context: &mut Context, access: &Access) {
    let mut extents = Extents::new();
    access.list_extents(context, false, &mut extents);
    if let Some(read) = extents.first().filter(|it| !it.is_store && it.segment != Segment::Scratch)
    {
        context.last_poll =
            Some(Poll { pc: context.pc, segment: read.segment, address: read.address });
    }
    for extent in &extents {
        if extent.segment == Segment::Global && (extent.is_store || access.op.is_atomic()) {
            let mut old = [0u64; 2];
            let bytes = old.as_mut_bytes().get_mut(..extent.bytes as usize).unwrap_or_default();
            _ = context.memory.read(extent.address, bytes);
            context.witnessed = old.into_iter().fold(context.witnessed, mix);
        }
    }
}

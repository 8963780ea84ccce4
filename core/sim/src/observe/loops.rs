//! What loop detection notes of each access.

use rocjitsu_isa::Addressing;
use zerocopy::IntoBytes;

use super::footprint::{Extent, Extents};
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
    if access.op.addressing == Addressing::Tensor {
        return access.tile_extents(context).for_each(|batch| witness(context, access, &batch));
    }
    if let Some(read) = extents.first().filter(|it| !it.is_store && it.segment != Segment::Scratch)
    {
        context.last_poll =
            Some(Poll { pc: context.pc, segment: read.segment, address: read.address });
    }
    witness(context, access, &extents);
}

fn witness(context: &mut Context, access: &Access, extents: &[Extent]) {
    for extent in extents {
        if extent.segment == Segment::Global && (extent.is_store || access.op.is_atomic()) {
            for done in (0..extent.bytes).step_by(16) {
                let mut old = [0u64; 2];
                let length = (extent.bytes - done).min(16) as usize;
                let bytes = old.as_mut_bytes().get_mut(..length).unwrap_or_default();
                _ = context.memory.read(extent.address.wrapping_add(done.into()), bytes);
                context.witnessed = old.into_iter().fold(context.witnessed, mix);
            }
        }
    }
}

//! What observers can ask of a copy by the tensor data mover, which has runs of bytes and no lanes.

use rocjitsu_isa::{Addressing, Verb};
use rocjitsu_semantics::memory::TileRun;
use rocjitsu_semantics::registers::{MAX_LANES, Word};

use super::footprint::{Extent, Extents};
use super::places::{AccessStep, Places};
use super::running_wave::Wave;
use crate::access::{Access, LaneAddress, Start};
use crate::memory::Segment;
use crate::wave::Context;

/// The longest extent, which is no more than that of a vector access.
const MAX_EXTENT_BYTES: u32 = 1024;
/// The longest value of [`Places`], which is that of a scalar load.
const MAX_VALUE_BYTES: u32 = 64;

/// Runs, with each cut into pieces. `size` gives a piece's length from the bytes that are left.
fn cut(
    runs: impl Iterator<Item = TileRun>,
    size: impl Fn(u32) -> u32 + Copy,
) -> impl Iterator<Item = TileRun> {
    runs.flat_map(move |mut rest| {
        core::iter::from_fn(move || {
            let piece = TileRun { bytes: (rest.bytes != 0).then(|| size(rest.bytes))?, ..rest };
            rest.global = rest.global.map(|it| it.wrapping_add(piece.bytes.into()));
            rest.lds = rest.lds.wrapping_add(piece.bytes);
            rest.bytes -= piece.bytes;
            Some(piece)
        })
    })
}

impl Access {
    /// The extents of its tile, in batches that are each like those of a vector access.
    pub(super) fn tile_extents(&self, context: &Context) -> impl Iterator<Item = Extents> + use<> {
        let is_load = self.op.verb == Verb::Load;
        let lds_end = context.lds.size;
        let runs = self.tile_runs(context).into_iter().flatten();
        let moved = runs.filter(move |run| is_load || run.global.is_some());
        let mut pieces = cut(moved, |left| left.min(MAX_EXTENT_BYTES)).peekable();
        core::iter::from_fn(move || {
            pieces.peek()?;
            let mut extents = Extents::new();
            for TileRun { global, lds, bytes } in pieces.by_ref().take(MAX_LANES / 2) {
                let in_lds = Extent {
                    address: lds.into(),
                    bytes: lds_end.saturating_sub(lds.into()).min(bytes.into()) as u32,
                    segment: Segment::Lds,
                    lane: 0,
                    lane_bytes: 4,
                    is_store: is_load,
                };
                let segment = Segment::Global;
                let in_memory = global.map(|address| Extent {
                    address,
                    bytes,
                    segment,
                    is_store: !is_load,
                    ..in_lds
                });
                for extent in in_memory.into_iter().chain([in_lds]).filter(|it| it.bytes != 0) {
                    _ = extents.push(extent);
                }
            }
            Some(extents)
        })
    }
}

impl Wave<'_, '_, '_, '_> {
    fn tensor_access(&self) -> Option<&Access> {
        self.access.filter(|it| it.op.addressing == Addressing::Tensor)
    }

    /// What the instruction is about to access if it moves a tile, in batches.
    pub fn tile_extents(&self) -> impl Iterator<Item = Extents> + use<> {
        self.tensor_access().map(|it| it.tile_extents(self.context)).into_iter().flatten()
    }

    /// The barrier in LDS at which that tile arrives.
    pub fn tile_barrier(&self) -> Option<Extent> {
        let address = self.tensor_access()?.tile(self.file()).barrier()?.into();
        let segment = Segment::Lds;
        Some(Extent { address, bytes: 8, segment, lane: 0, lane_bytes: 8, is_store: false })
    }
}

impl AccessStep<'_> {
    /// The words that say where a tile is, filled up with the one that is zero. Compilers may leave
    /// others unwritten, as they may all but the first of a descriptor that moves nothing.
    pub fn tile_words(&self, wave: &Wave) -> [Word; 5] {
        let [origin, options, ..] = self.access.groups;
        match self.access.tile(wave.file()).bytes() {
            0 => [origin, Word::ZERO, Word::ZERO, Word::ZERO, Word::ZERO],
            _ => [origin, origin.plus(1), origin.plus(2), origin.plus(3), options],
        }
    }

    /// Visits a tile's bytes as if lanes moved them, with their places in memory and in LDS. A lane that
    /// is outside the tensor has only the latter.
    pub fn locate_tile(&self, wave: &mut Wave, mut visit: impl FnMut(&mut Wave, &Places, &Places)) {
        let runs = self.access.tile_runs(wave.context).into_iter().flatten();
        let mut values = cut(runs, |left| 1 << left.min(MAX_VALUE_BYTES).ilog2()).peekable();
        let mut in_memory = Places::NONE;
        let mut in_lds = Places::NONE;
        while let Some(&TileRun { bytes, .. }) = values.peek() {
            in_memory.begin(bytes as u8);
            in_lds.begin(bytes as u8);
            for lane in 0..MAX_LANES {
                let Some(value) = values.next_if(|it| it.bytes == bytes) else { break };
                in_lds.add(lane, LaneAddress::lds(wave.context, value.lds));
                if let Some(address) = value.global {
                    in_memory.add(lane, LaneAddress::unchecked(Start::Memory(address)));
                }
            }
            visit(wave, &in_memory, &in_lds);
        }
    }
}

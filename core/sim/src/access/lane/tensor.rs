//! The tensor data mover, which copies a tile between memory and LDS whatever EXEC is.

use rocjitsu_isa::Verb;
use rocjitsu_semantics::memory::{Tile, TileRun, arrive};
use rocjitsu_semantics::registers::{Registers, Word};

use super::address::{LaneAddress, Start};
use super::per_lane;
use super::rows::{join, split};
use crate::access::Access;
use crate::fault::{Cause, Violation};
use crate::wave::Context;

/// The most that is copied at a time.
const CHUNK_BYTES: u32 = 1024;

impl Access {
    /// The tile that the descriptor in its groups of SGPRs describes.
    pub fn tile(&self, registers: Registers) -> Tile {
        let [first, second, third, fourth] = self.groups;
        let read = |group: Word, skipped: u8| match group {
            Word::ZERO => 0,
            _ => {
                let [low, high] = [0, 2].map(|it| registers.pair(group.plus(skipped + it)));
                u128::from(high) << 64 | u128::from(low)
            }
        };
        Tile::new([
            read(first, 0),
            read(second, 0),
            read(second, 4),
            read(third, 0),
            read(fourth, 0),
        ])
    }

    /// Its runs, or none if it is larger than any LDS, which is a fault.
    pub fn tile_runs(
        &self,
        context: &Context,
    ) -> Option<impl Iterator<Item = TileRun> + Clone + use<>> {
        let tile = self.tile(context.registers);
        let fits = tile.bytes() <= context.topology.target.features().lds_bytes.into();
        fits.then(|| tile.runs(self.op.verb == Verb::Load))
    }
}

pub fn copy(access: &Access, context: &mut Context) -> Result<(), Violation> {
    let mut buffer = [0; CHUNK_BYTES as usize];
    let is_load = access.op.verb == Verb::Load;
    for TileRun { global, lds, bytes } in access.tile_runs(context).ok_or(Cause::TooMuchLds)? {
        for done in (0..bytes).step_by(CHUNK_BYTES as usize) {
            let chunk = &mut buffer[..(bytes - done).min(CHUNK_BYTES) as usize];
            let in_lds = LaneAddress::lds(context, lds.wrapping_add(done));
            let in_memory = global
                .map(|it| LaneAddress::unchecked(Start::Memory(it.wrapping_add(done.into()))));
            let (from, to) =
                if is_load { (in_memory, Some(in_lds)) } else { (Some(in_lds), in_memory) };
            let Some(to) = to else { break };
            chunk.fill(0);
            from.map(|from| from.read(context, chunk)).transpose()?;
            to.write(context, chunk)?;
        }
    }
    if let Some(barrier) = access.tile(context.registers).barrier() {
        let place = LaneAddress::lds(context, barrier);
        let old = join(per_lane::read(context, place, 8)?);
        per_lane::write(context, place, 8, split(arrive(old, 1)))?;
        context.waves.wake_all();
    }
    Ok(())
}

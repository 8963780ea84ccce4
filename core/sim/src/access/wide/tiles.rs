//! gfx125x's loads that transpose a tile of 16 rows on its way into registers.
//!
//! Each lane reads 8 or 16 elements of one column. Lanes n and n + 16 receive the first and the
//! second half of row n. Which lane reads which column differs with the size of the elements.

use rocjitsu_isa::Addressing;
use rocjitsu_semantics::per_backend;
use rocjitsu_semantics::registers::{MAX_LANES, Registers};
use zerocopy::IntoBytes;

use super::transpose::read_within_lds;
use super::vector::{Moves, Vector, vectors, whole};
use crate::access::Access;
use crate::fault::Violation;
use crate::wave::Context;

const LANES: usize = 32;
/// The lanes' values end to end, in tables as long as a vector can look up.
type Values = [[u32; MAX_LANES]; 2];

/// The lane that has read an element of a lane's result, and which of its elements that is.
pub const fn source(bits: usize, lane: usize, element: usize) -> (usize, usize) {
    let half = lane / 16;
    match bits {
        16 => (lane / 8 * 8 + element, lane % 8),
        8 => (16 * half + element / 4 * 8 + lane / 8 % 2 * 4 + element % 4, lane % 8),
        6 => (16 * half + element / 4 % 2 * 8 + element / 8 * 4 + element % 4, lane % 16),
        _ => (element / 8 * 16 + 8 * half + element % 8, lane % 16),
    }
}

struct Layout<const BITS: usize, const BYTES: usize>;

impl<const BITS: usize, const BYTES: usize> Layout<BITS, BYTES> {
    const ELEMENTS: usize = 8 * BYTES / BITS;
    /// For each element of each lane's result, its first bit among the values.
    const PLACES: [[u32; MAX_LANES]; 16] = {
        let mut places = [[0; MAX_LANES]; 16];
        let mut index = 0;
        while index < Self::ELEMENTS * LANES {
            let (lane, element) = source(BITS, index % LANES, index / LANES);
            places[index / LANES][index % LANES] = (8 * BYTES * lane + BITS * element) as u32;
            index += 1;
        }
        places
    };
}

per_backend! {
    /// A load of `BYTES` bytes a lane, in elements of `BITS` bits. If any lane is active, all take part.
    pub fn load[const BITS: usize, const BYTES: usize][BITS, BYTES](
        backend, access: &Access, context: &mut Context
    ) -> Result<(), Violation> {
        if context.registers.exec() == 0 {
            return Ok(());
        }
        let mut values: Values = [[0; MAX_LANES]; 2];
        let slots = &mut values.as_mut_bytes().as_chunks_mut::<BYTES>().0[..LANES];
        if access.op.addressing != Addressing::Lds || !read_within_lds(access, context, slots) {
            for (lane, value) in slots.iter_mut().enumerate() {
                context.lane = Some(lane as u8);
                let read = access.lane_address(context, lane).read(context, value);
                context.lane = None;
                read.map_err(|violation| violation.in_lane(lane))?;
            }
        }
        match 32 % BITS {
            0 => transpose::<_, BITS, BYTES>(backend, access, context.registers, &values),
            _ => transpose_across_words::<BITS, BYTES>(access, context.registers, &values),
        }
        Ok(())
    }
}

#[inline(always)]
fn transpose<B: Moves, const BITS: usize, const BYTES: usize>(
    backend: B,
    access: &Access,
    registers: Registers,
    values: &Values,
) {
    for word in 0..BYTES / 4 {
        let row = registers.row(access.destination.plus(word as u16));
        for lane in vectors(backend, u32::MAX.into()) {
            // Only values of 16 bytes fill both tables, and then each half of the wave has its own.
            let table = &values[if BYTES == 16 { lane / 16 % 2 } else { 0 }];
            let mut result = Vector::splat(backend, 0);
            for index in 0..32 / BITS {
                let places = &Layout::<BITS, BYTES>::PLACES[(word * (32 / BITS) + index) % 16];
                let places = Vector::of_words(backend, places, lane);
                let element = (places >> 5).look_up(table) >> (places & 31) & ((1 << BITS) - 1);
                result = result | element << (index * BITS) as u32;
            }
            result.put(row, lane, whole(backend));
        }
    }
}

/// The same for elements that straddle words.
fn transpose_across_words<const BITS: usize, const BYTES: usize>(
    access: &Access,
    registers: Registers,
    values: &Values,
) {
    let words = values.as_flattened();
    let word = |index: u32| words.get(index as usize).map_or(0, |&word| u64::from(word));
    for lane in 0..LANES {
        let places = Layout::<BITS, BYTES>::PLACES.iter().map(|places| places[lane]);
        let elements = places.map(|place| {
            (word(place / 32 + 1) << 32 | word(place / 32)) >> (place % 32) & ((1 << BITS) - 1)
        });
        let result = elements.rev().fold(0, |all: u128, it| all << BITS | u128::from(it));
        for index in 0..BYTES / 4 {
            let row = registers.row(access.destination.plus(index as u16));
            row[lane].set((result >> (32 * index % 128)) as u32);
        }
    }
}

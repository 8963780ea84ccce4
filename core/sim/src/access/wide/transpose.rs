//! The loads of gfx950 and gfx12 that transpose a matrix on its way into registers.
//!
//! What each 16 lanes read from LDS, laid end to end, is a matrix with rows of 16 elements. Each of
//! those lanes receives one column. From global memory it is 8 lanes, and rows of 8.

use rocjitsu_isa::Addressing;
use rocjitsu_semantics::per_backend;
use rocjitsu_semantics::registers::{MAX_LANES, Registers, lanes_of};

use super::vector::{Moves, Vector, vectors, whole};
use crate::access::Access;
use crate::access::lane::{Rows, per_lane};
use crate::fault::Violation;
use crate::memory::Quad;
use crate::wave::Context;

const COLUMNS: usize = 16;

/// The lane that has read an element of a lane's result, and which of its elements that is.
pub fn source(access: &Access, bits: usize, lane: usize, element: usize) -> (usize, usize) {
    if access.resource_layout.is_wide() {
        return super::tiles::source(bits, lane, element);
    }
    if access.op.addressing != Addressing::Lds {
        return (lane % 32 / 8 * 8 + (element + lane / 32 * 4) % 8, lane % 8);
    }
    let rows = (8 * usize::from(access.op.bytes) / bits.max(1)).max(1);
    let index = lane / COLUMNS * COLUMNS * rows + element * COLUMNS + lane % COLUMNS;
    (index / rows, index % rows)
}

/// Gives each of the first lanes its value, active or not, if all are within LDS. Tells whether.
#[inline(always)]
pub fn read_within_lds<const BYTES: usize>(
    access: &Access,
    context: &Context,
    values: &mut [[u8; BYTES]],
) -> bool {
    let addresses = context.registers.row(access.address[0]);
    let address =
        |lane: usize| addresses[lane % MAX_LANES].get().wrapping_add_signed(access.offset);
    let highest = (0..values.len()).map(address).fold(0, u32::max);
    if context.lds.pointer(highest.into(), BYTES as u64).is_none() {
        return false;
    }
    for (lane, value) in values.iter_mut().enumerate() {
        // SAFETY: LDS starts at 0, and holds a value at the highest address.
        unsafe {
            context.lds.host.load_value::<BYTES, Quad>(address(lane) as usize, value.as_mut_ptr())
        };
    }
    true
}

per_backend! {
    /// A load of `BYTES` bytes a lane, in elements of `BITS` bits.
    pub fn load[const BITS: usize, const BYTES: usize][BITS, BYTES](
        backend, access: &Access, context: &mut Context
    ) -> Result<(), Violation> {
        // One value more lets the last element be read as two bytes.
        let mut values = [[0u8; BYTES]; MAX_LANES + 1];
        if !read_within_lds(access, context, &mut values[..MAX_LANES]) {
            for (lane, value) in values[..MAX_LANES].iter_mut().enumerate() {
                access.lane_address(context, lane).read(context, value)?;
            }
        }
        transpose::<_, BITS, BYTES>(backend, access, context.registers, values.as_flattened());
        Ok(())
    }
}

#[inline(always)]
fn transpose<B: Moves, const BITS: usize, const BYTES: usize>(
    backend: B,
    access: &Access,
    registers: Registers,
    bytes: &[u8],
) {
    let element = |index: usize| {
        let byte = |at: usize| bytes.get(at).map_or(0, |&byte| u64::from(byte));
        let at = index * BITS / 8;
        let shift = index * BITS % 8;
        (byte(at) | byte(at + 1) << 8) >> shift & ((1 << BITS) - 1)
    };
    let rows = 8 * BYTES / BITS;
    let mut words = [[0u32; MAX_LANES]; 3];
    for group in (0..MAX_LANES).step_by(COLUMNS) {
        for row in 0..rows {
            let word = row * BITS / 32;
            let shift = row * BITS % 32;
            for column in 0..COLUMNS {
                let placed = element(group * rows + row * COLUMNS + column) << shift;
                words[word % 3][(group + column) % MAX_LANES] |= placed as u32;
                if shift + BITS > 32 {
                    words[(word + 1) % 3][(group + column) % MAX_LANES] |= (placed >> 32) as u32;
                }
            }
        }
    }
    for (index, words) in (0..BYTES as u16 / 4).zip(&words) {
        let row = registers.row(access.destination.plus(index));
        for lane in vectors(backend, registers.exec()) {
            let bits = registers.exec() >> lane & whole(backend);
            Vector::of_words(backend, words, lane).put(row, lane, bits);
        }
    }
}

/// A global load of 8 elements a lane. In a wave of 64 only the first 32 lanes read, and the others
/// receive the second half of each column.
pub fn load_global(access: &Access, context: &mut Context) -> Result<(), Violation> {
    let registers = context.registers;
    let mut values = [0u128; 32];
    for lane in lanes_of(registers.exec()).take_while(|&lane| lane < 32) {
        let words = per_lane::read(context, access.lane_address(context, lane), access.op.bytes);
        values[lane % 32] =
            zerocopy::transmute!(words.map_err(|violation| violation.in_lane(lane))?);
    }
    let bits = usize::from(access.op.bytes).min(16);
    let halves = registers.lanes().div_ceil(32).max(1);
    let destination = Rows::new(registers, access.destination, access.words() / halves as u16);
    for lane in lanes_of(registers.exec()) {
        let element =
            |row: usize| values[lane % 32 / 8 * 8 + row] >> (lane % 8 * bits) & ((1 << bits) - 1);
        let column: u128 = (0..8).map(|row| element(row) << (row * bits)).sum();
        destination.set_words(lane, zerocopy::transmute!(column >> (lane / 32 * 4 * bits)));
    }
    Ok(())
}

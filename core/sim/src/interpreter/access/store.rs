//! Stores of a whole wave to one window. Where lanes overlap, the highest one's bytes stay.

use rocjitsu_semantics::per_backend;
use rocjitsu_semantics::registers::{LaneWords, MAX_LANES, lanes_of};

use super::stage::{Stage, copy_value, each_of};
use super::vector::{Moves, Vector, vectors, whole};
use super::window::{Kind, Window};
use super::{Access, Context, per_lane};
use crate::fault::Violation;
use crate::memory::Access as Permission;

/// The rows that a store of `BYTES` bytes sends.
struct Data<'r, const BYTES: usize> {
    rows: [&'r LaneWords; 4],
    /// Where a narrow value starts in its register.
    shift: u32,
}

impl<const BYTES: usize> Data<'_, BYTES> {
    #[inline(always)]
    fn get<B: Moves>(&self, backend: B, lane: usize) -> [Vector<B>; 4] {
        let first = Vector::of_row(backend, self.rows[0], lane);
        let mut words = [if BYTES < 4 { first >> self.shift } else { first }; 4];
        for word in 1..BYTES.div_ceil(4) {
            words[word % 4] = Vector::of_row(backend, self.rows[word % 4], lane);
        }
        words
    }
}

per_backend! {
    /// A store of `BYTES` bytes to each of one or two addresses.
    pub fn store[const BYTES: usize][BYTES](
        backend, access: &Access, context: &mut Context
    ) -> Result<(), Violation> {
        match store_wave::<_, BYTES>(backend, access, context) {
            Some(()) => Ok(()),
            None => per_lane::store(access, context),
        }
    }
}

/// Does all of the store, or nothing.
#[inline(always)]
fn store_wave<B: Moves, const BYTES: usize>(
    backend: B,
    access: &Access,
    context: &mut Context,
) -> Option<()> {
    let extent = access.pair.map_or(0, |[first, second]| first.max(second)) + BYTES as u32;
    let window = Window::around_first(backend, access, context, extent, Permission::WRITE)?;
    let (registers, in_scratch) = (context.registers, window.kind == Kind::Scratch);
    let in_order = !in_scratch && BYTES != 12 && window.stepping(backend, BYTES as u32).is_some();
    if !in_order && !window.holds_all(backend)
        || in_scratch && (access.pair.is_some() || !window.is_aligned(backend, BYTES.min(4) as u32))
    {
        return None;
    }
    for (&distance, first) in access.distances().iter().zip(access.data) {
        let rows = [0, 1, 2, 3].map(|word| registers.row(first.plus(word)));
        let data = Data::<BYTES> { rows, shift: access.narrow.shift() };
        // SAFETY: the window holds the extent of each of its lanes, and scratch is aligned.
        unsafe {
            if in_order {
                let to = window.pointer(0).add(distance as usize);
                for lane in vectors::<B>() {
                    Vector::pack::<BYTES>(data.get(backend, lane), to.add(lane * BYTES));
                }
            } else if in_scratch {
                store_scratch(backend, &window, registers.lanes(), &data);
            } else {
                store_vectors(backend, &window, distance as usize, &data);
            }
        }
    }
    Some(())
}

/// Copies or scatters each vector of lanes, as its addresses allow.
///
/// # Safety
/// The window holds all its lanes, with room for a value at `distance`.
#[inline(always)]
unsafe fn store_vectors<B: Moves, const BYTES: usize>(
    backend: B,
    window: &Window,
    distance: usize,
    data: &Data<BYTES>,
) {
    let mut stage = Stage::<BYTES>::new();
    for lane in vectors::<B>() {
        let bits @ 1.. = window.lanes >> lane & whole::<B>() else { continue };
        let (words, skipped) = (data.get(backend, lane), bits.trailing_zeros() as usize);
        let first = window.offset(lane + skipped).wrapping_sub((skipped * BYTES) as u32);
        let expected = Vector::ramp(backend, BYTES as u32, 0) + first;
        let adjacent = (window.offsets(backend, lane) ^ expected).nonzero() & bits == 0;
        let to =
            window.pointer(lane + skipped).wrapping_add(distance).wrapping_sub(skipped * BYTES);
        // SAFETY: each of these writes only the values of the active lanes.
        unsafe {
            if adjacent && bits == whole::<B>() && BYTES != 12 {
                Vector::pack::<BYTES>(words, to);
            } else if adjacent && BYTES == 4 {
                words[0].write_some(to, bits);
            } else {
                Vector::pack::<BYTES>(words, stage.at(lane));
                each_of::<B>(
                    lane,
                    bits,
                    #[inline(always)]
                    |lane| copy_value::<BYTES>(stage.at(lane), window.pointer(lane).add(distance)),
                );
            }
        }
    }
}

/// # Safety
/// The window is the scratch of a wave of `lanes` lanes and holds all of its own, and no value
/// straddles a word.
#[inline(always)]
unsafe fn store_scratch<B: Moves, const BYTES: usize>(
    backend: B,
    window: &Window,
    lanes: usize,
    data: &Data<BYTES>,
) {
    for lane in vectors::<B>() {
        let bits @ 1.. = window.lanes >> lane & whole::<B>() else { continue };
        let head = window.offset(lane + bits.trailing_zeros() as usize);
        if BYTES >= 4 && (window.offsets(backend, lane) ^ head).nonzero() & bits == 0 {
            for (index, word) in (0..BYTES as u32 / 4).zip(data.get(backend, lane)) {
                let to = window.scratch_word(head + 4 * index, lane, lanes);
                // SAFETY: every lane has a word at that offset, which no other thread uses.
                unsafe { word.or_else(backend.mask(bits), Vector::read(backend, to)).write(to) };
            }
            continue;
        }
        for lane in lanes_of(bits << lane) {
            let offset = window.offset(lane);
            for (index, row) in (0..BYTES.div_ceil(4) as u32).zip(data.rows) {
                let value = (row[lane % MAX_LANES].get() >> data.shift).to_le_bytes();
                let word = window.scratch_word(offset + 4 * index, lane, lanes);
                // SAFETY: the lane is in the window.
                unsafe { word.add(offset as usize % 4).copy_from(value.as_ptr(), BYTES.min(4)) };
            }
        }
    }
}

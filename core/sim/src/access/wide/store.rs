//! Stores of a whole wave to one window. Where lanes overlap, the highest one's bytes stay.

use rocjitsu_isa::Addressing;
use rocjitsu_semantics::per_backend;
use rocjitsu_semantics::registers::{LaneWords, MAX_LANES, Registers, Row, lanes_of};

use super::staging::StagingBuffer;
use super::vector::{Moves, Vector, vectors, whole};
use super::window::{Window, WindowKind};
use crate::access::Access;
use crate::access::lane::per_lane;
use crate::access::masked::{is_masked, without_lanes};
use crate::fault::Violation;
use crate::memory::Permission;
use crate::wave::Context;

/// The rows that a store of `BYTES` bytes sends.
pub struct Data<'r, const BYTES: usize> {
    rows: [&'r LaneWords; 4],
    /// Where a narrow value starts in its register.
    shift: u32,
}

impl<'r, const BYTES: usize> Data<'r, BYTES> {
    #[inline(always)]
    pub fn new(access: &Access, registers: Registers<'r>, first: Row) -> Self {
        Self {
            rows: registers.rows(first, BYTES.div_ceil(4) as u16),
            shift: access.narrow().shift(),
        }
    }

    #[inline(always)]
    pub fn get<B: Moves>(&self, backend: B, lane: usize) -> [Vector<B>; 4] {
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
            None if access.op.addressing == Addressing::Lds => store_unmasked(access, context),
            None => per_lane::store(access, context),
        }
    }
}

/// A store to LDS of which some lanes are out of range. If that is to switch them off, the others may
/// still be quick.
#[inline(never)]
fn store_unmasked(access: &Access, context: &mut Context) -> Result<(), Violation> {
    match access.lanes_where(context, access.address[0], is_masked) {
        0 => per_lane::store(access, context),
        masked if masked == context.registers.exec() => Ok(()),
        masked => without_lanes(context, masked, |context| access.run(context)),
    }
}

/// Does all of the store, or nothing.
#[inline(always)]
fn store_wave<B: Moves, const BYTES: usize>(
    backend: B,
    access: &Access,
    context: &mut Context,
) -> Option<()> {
    let window = Window::find(backend, access, context, access.extent(), Permission::WRITE)?;
    let registers = context.registers;
    if window.kind == WindowKind::Scratch {
        let data = Data::<BYTES>::new(access, registers, access.data[0]);
        // SAFETY: the window holds its lanes, and they are aligned.
        return window.is_aligned(backend, BYTES.min(4) as u32).then(
            #[inline(always)]
            || unsafe { store_scratch(backend, &window, registers.lanes(), &data) },
        );
    }
    let copies = can_copy::<B, BYTES>(backend, &window);
    for (&distance, &first) in access.distances().iter().zip(&access.data) {
        let data = Data::<BYTES>::new(access, registers, first);
        let mut stage = StagingBuffer::<BYTES>::new();
        for lane in vectors(backend, window.lanes) {
            let bits @ 1.. = window.lanes >> lane & whole(backend) else { continue };
            let words = data.get(backend, lane);
            let skipped = bits.trailing_zeros() as usize;
            let to = window
                .pointer(lane + skipped)
                .plus((distance as usize).wrapping_sub(skipped * BYTES));
            // SAFETY: the window holds the extent of each of its lanes, and no other is written.
            unsafe {
                if copies && bits != whole(backend) {
                    words[0].write_some(to, bits);
                } else {
                    Vector::pack::<BYTES>(words, if copies { to } else { stage.at(lane) });
                }
            }
        }
        if !copies {
            // SAFETY: likewise.
            unsafe { stage.scatter(&window, distance as usize) };
        }
    }
    Some(())
}

/// Whether each vector's values are adjacent in memory. Only words can be written with gaps.
#[inline(always)]
fn can_copy<B: Moves, const BYTES: usize>(backend: B, window: &Window) -> bool {
    for lane in vectors(backend, window.lanes) {
        let bits @ 1.. = window.lanes >> lane & whole(backend) else { continue };
        let skipped = bits.trailing_zeros() as usize;
        let first = window.offset(lane + skipped).wrapping_sub((skipped * BYTES) as u32);
        let adjacent = Vector::ramp(backend, BYTES as u32, 0) + first;
        if (window.offsets(backend, lane) ^ adjacent).nonzero() & bits != 0
            || BYTES != 4 && bits != whole(backend)
        {
            return false;
        }
    }
    BYTES != 12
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
    for lane in vectors(backend, window.lanes) {
        let bits @ 1.. = window.lanes >> lane & whole(backend) else { continue };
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
                let value = row[lane % MAX_LANES].get() >> data.shift;
                let word = window.scratch_word(offset + 4 * index, lane, lanes);
                // SAFETY: the lane is in the window.
                unsafe {
                    match BYTES {
                        1 => word.store(offset as usize % 4, value as u8),
                        2 => word.store(offset as usize % 4, value as u16),
                        _ => word.store(0, value),
                    }
                }
            }
        }
    }
}

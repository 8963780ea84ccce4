//! Loads of a whole wave from one window.

use rocjitsu_semantics::memory::Narrow;
use rocjitsu_semantics::per_backend;
use rocjitsu_semantics::registers::{LaneWords, MAX_LANES, Registers, lanes_of};

use super::staging::{StagingBuffer, each_of};
use super::vector::{Moves, Vector, each_vector, is_scalar, vectors, whole};
use super::window::{Window, WindowKind};
use crate::access::Access;
use crate::access::lane::per_lane;
use crate::fault::Violation;
use crate::memory::{GuestPtr, Permission};
use crate::wave::Context;

/// The rows that a load of `BYTES` bytes fills.
#[derive(Clone, Copy)]
pub struct Destination<'r, const BYTES: usize> {
    rows: [&'r LaneWords; 4],
    narrow: Narrow,
}

impl<'r, const BYTES: usize> Destination<'r, BYTES> {
    const WORDS: usize = BYTES.div_ceil(4);

    /// The rows for the instruction's first or second address.
    #[inline(always)]
    pub fn new(access: &Access, registers: Registers<'r>, part: usize) -> Self {
        let first = access.destination.plus((part * Self::WORDS) as u16);
        Self { rows: registers.rows(first, Self::WORDS as u16), narrow: access.narrow() }
    }

    #[inline(always)]
    pub fn put<B: Moves>(&self, backend: B, lane: usize, bits: u64, mut words: [Vector<B>; 4]) {
        if BYTES < 4 {
            let sign = self.narrow.sign(BYTES);
            let [loaded, kept] = self.narrow.masks();
            let value = ((words[0] ^ sign) - sign) << self.narrow.shift();
            words[0] = value & loaded | Vector::of_row(backend, self.rows[0], lane) & kept;
        }
        for word in 0..Self::WORDS {
            words[word % 4].put(self.rows[word % 4], lane, bits);
        }
    }
}

per_backend! {
    /// A load of `BYTES` bytes from each of `PARTS` addresses.
    pub fn load[const BYTES: usize, const PARTS: usize][BYTES, PARTS](
        backend, access: &Access, context: &mut Context
    ) -> Result<(), Violation> {
        match load_wave::<_, BYTES, PARTS>(backend, access, context) {
            Some(()) => Ok(()),
            None => per_lane::load(access, context),
        }
    }
}

/// Does all of the load, or nothing.
#[inline(always)]
fn load_wave<B: Moves, const BYTES: usize, const PARTS: usize>(
    backend: B,
    access: &Access,
    context: &mut Context,
) -> Option<()> {
    let window = Window::find(backend, access, context, access.extent(), Permission::READ)?;
    let registers = context.registers;
    let mut parts = [(0, Destination::<BYTES>::new(access, registers, 0)); PARTS];
    if let [first, second] = &mut parts[..] {
        let [near, far] = access.pair;
        first.0 = near as usize;
        *second = (far as usize, Destination::new(access, registers, 1));
    }
    if window.kind != WindowKind::Scratch {
        // SAFETY: the window holds the extent of each of its lanes.
        unsafe { load_vectors(backend, &window, &parts) };
    } else if let [(_, destination)] = &parts[..]
        && window.is_aligned(backend, BYTES.min(4) as u32)
    {
        // SAFETY: likewise, and it is aligned.
        unsafe { load_scratch(backend, &window, registers.lanes(), destination) };
    } else {
        return None;
    }
    Some(())
}

/// Broadcasts, copies or gathers each vector of lanes, as its addresses allow.
///
/// # Safety
/// The window holds all its lanes, with room for a value at each of the distances.
#[inline(always)]
unsafe fn load_vectors<B: Moves, const BYTES: usize, const PARTS: usize>(
    backend: B,
    window: &Window,
    parts: &[(usize, Destination<BYTES>); PARTS],
) {
    if is_scalar(backend) && window.out_of_range == 0 {
        // A vector of one lane has one address, so nothing is staged.
        for lane in lanes_of(window.lanes) {
            let from = window.start.plus(window.offset(lane) as usize);
            for (distance, destination) in parts {
                // SAFETY: that is an active lane's value.
                let words = unsafe { Vector::broadcast::<BYTES>(backend, from, *distance) };
                destination.put(backend, lane, 1, words);
            }
        }
        return;
    }
    let mut stages = [const { StagingBuffer::<BYTES>::new() }; PARTS];
    let mut staged = 0;
    each_vector(
        backend,
        window.lanes | window.out_of_range,
        #[inline(always)]
        |lane| {
            let bits = window.lanes >> lane & whole(backend);
            let zeroed = window.out_of_range >> lane & whole(backend);
            if bits != 0 && zeroed == 0 {
                let skipped = bits.trailing_zeros();
                let offsets = window.offsets(backend, lane);
                let head = window.offset(lane + skipped as usize);
                if (offsets ^ head).nonzero() & bits == 0 {
                    for (distance, destination) in parts {
                        let from = window.start.plus(head as usize);
                        // SAFETY: that is an active lane's value.
                        destination.put(backend, lane, bits, unsafe {
                            Vector::broadcast::<BYTES>(backend, from, *distance)
                        });
                    }
                    return;
                }
                let first = head.wrapping_sub(skipped * BYTES as u32);
                if BYTES != 12
                    && (offsets ^ (Vector::ramp(backend, BYTES as u32, 0) + first)).nonzero() & bits
                        == 0
                    && first as usize + (B::WIDTH - 1) * BYTES <= window.limit as usize
                {
                    for (distance, destination) in parts {
                        let from = window.start.plus(first as usize);
                        // SAFETY: the window holds the inactive lanes' values too.
                        destination.put(backend, lane, bits, unsafe {
                            Vector::unpack::<BYTES>(backend, from, *distance)
                        });
                    }
                    return;
                }
            } else if bits | zeroed == 0 {
                return;
            }
            staged |= (bits | zeroed) << lane;
            if bits != whole(backend) || BYTES == 12 {
                for stage in &mut stages {
                    // SAFETY: the stage has room for every lane.
                    unsafe {
                        stage.value(lane).write_bytes(0, B::WIDTH * StagingBuffer::<BYTES>::STRIDE)
                    };
                }
            }
        },
    );
    if staged == 0 {
        return;
    }
    // All reads come first, because the destination may hold the addresses.
    for ((distance, _), stage) in parts.iter().zip(&mut stages) {
        // SAFETY: the caller's promise.
        unsafe { stage.gather(window, staged & window.lanes, *distance) };
    }
    for ((_, destination), stage) in parts.iter().zip(&mut stages) {
        for lane in vectors(backend, staged) {
            if let bits @ 1.. = staged >> lane & whole(backend) {
                // SAFETY: all of this vector's stage was written.
                let words = unsafe { Vector::unpack_own::<BYTES>(backend, stage.value(lane)) };
                destination.put(backend, lane, bits, words);
            }
        }
    }
}

/// Scratch is laid out as registers are, so lanes with one offset load as a row does.
///
/// # Safety
/// The window is the scratch of a wave of `lanes` lanes and holds all of its own, and no value
/// straddles a word.
#[inline(always)]
unsafe fn load_scratch<B: Moves, const BYTES: usize>(
    backend: B,
    window: &Window,
    lanes: usize,
    destination: &Destination<BYTES>,
) {
    for lane in vectors(backend, window.lanes) {
        let bits @ 1.. = window.lanes >> lane & whole(backend) else { continue };
        let offsets = window.offsets(backend, lane);
        let head = window.offset(lane + bits.trailing_zeros() as usize);
        let uniform = ((offsets ^ head) & !3).nonzero() & bits == 0;
        let mut words = [offsets; 4];
        for (index, word) in words.iter_mut().enumerate().take(BYTES.div_ceil(4)) {
            let at = |offset: u32, lane: usize| {
                window.scratch_word(offset + 4 * index as u32, lane, lanes)
            };
            if uniform {
                // SAFETY: every lane has a word at that offset.
                *word = unsafe { Vector::read(backend, at(head, lane)) };
            } else {
                let mut gathered = [0; MAX_LANES];
                for within in lanes_of(bits) {
                    let from = at(window.offset(lane + within), lane + within);
                    // SAFETY: the lane is in the window.
                    gathered[within] = unsafe { from.load(0) };
                }
                *word = Vector::of_words(backend, &gathered, 0);
            }
        }
        if BYTES < 4 {
            words[0] = words[0] >> ((offsets & 3) << 3) & !(u32::MAX << (8 * BYTES % 32));
        }
        destination.put(backend, lane, bits, words);
    }
}

per_backend! {
    /// A load of one, three or four words straight into LDS.
    pub fn load_to_lds[const BYTES: usize][BYTES](
        backend, access: &Access, context: &mut Context
    ) -> Result<(), Violation> {
        let stride = StagingBuffer::<BYTES>::STRIDE;
        let span = (context.registers.lanes() * stride) as u64;
        let slots = context.lds.pointer(access.m0_address(context).into(), span);
        let window = Window::find(backend, access, context, BYTES as u32, Permission::READ);
        let (Some(slots), Some(window @ Window { kind: WindowKind::Memory, .. })) = (slots, window) else {
            return per_lane::load_to_lds(access, context);
        };
        // SAFETY: LDS has a slot for every lane, and the window holds its lanes.
        unsafe { fill_slots::<_, BYTES>(backend, &window, slots) };
        Ok(())
    }
}

/// # Safety
/// `slots` has room for the values of all lanes, and the window holds its own.
#[inline(always)]
unsafe fn fill_slots<B: Moves, const BYTES: usize>(_: B, window: &Window, slots: GuestPtr) {
    let stride = StagingBuffer::<BYTES>::STRIDE;
    each_of::<true>(
        window.lanes,
        #[inline(always)]
        |lane| {
            let mut value = [0u32; 4];
            let value = value.as_mut_ptr().cast();
            // SAFETY: the caller's promise.
            unsafe {
                window.start.load_value::<BYTES, B::Quad>(window.offset(lane) as usize, value);
                slots.store_value::<BYTES, B::Quad>(lane * stride, value);
            }
        },
    );
    for lane in lanes_of(window.out_of_range) {
        // SAFETY: the caller's promise.
        unsafe { slots.store_value::<BYTES, B::Quad>(lane * stride, [0u32; 4].as_ptr().cast()) };
    }
}

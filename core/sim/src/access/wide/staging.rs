//! Where the values of scattered lanes wait side by side, between memory and vectors.
//!
//! A plain load for each lane and a few shuffles beat the host's gather and scatter instructions,
//! the more so the wider the value.

use core::mem::MaybeUninit;

use rocjitsu_semantics::registers::{MAX_LANES, lanes_of};

use super::window::Window;
use crate::memory::{GuestPtr, Quad};

/// Room for a value of each lane.
#[repr(align(64))]
pub struct StagingBuffer<const BYTES: usize>(MaybeUninit<[[u32; 4]; MAX_LANES]>);

impl<const BYTES: usize> StagingBuffer<BYTES> {
    /// How far apart the values are.
    pub const STRIDE: usize = BYTES.next_power_of_two();

    #[inline(always)]
    pub const fn new() -> Self {
        Self(MaybeUninit::uninit())
    }

    /// The values from a lane's on, for the moves that work on guest memory.
    #[inline(always)]
    pub fn at(&mut self, lane: usize) -> GuestPtr {
        GuestPtr::new(self.value(lane))
    }

    /// A lane's value.
    #[inline(always)]
    pub fn value(&mut self, lane: usize) -> *mut u8 {
        self.0.as_mut_ptr().cast::<u8>().wrapping_add(lane % MAX_LANES * Self::STRIDE)
    }

    /// Fetches the values of `lanes`, from `distance` past their places in the window.
    ///
    /// # Safety
    /// They can be read.
    #[inline(never)]
    pub unsafe fn gather(&mut self, window: &Window, lanes: u64, distance: usize) {
        let window = Window { start: window.start.plus(distance), ..*window };
        // SAFETY: the caller's promise.
        each_of::<true>(
            lanes,
            #[inline(always)]
            |lane| unsafe {
                window
                    .start
                    .load_value::<BYTES, Quad>(window.offset(lane) as usize, self.value(lane))
            },
        );
    }

    /// Sends the values of the window's lanes to `distance` past their places, in order.
    ///
    /// # Safety
    /// They are in the buffer, and can be written.
    #[inline(never)]
    pub unsafe fn scatter(&mut self, window: &Window, distance: usize) {
        let window = Window { start: window.start.plus(distance), ..*window };
        // SAFETY: the caller's promise.
        each_of::<true>(
            window.lanes,
            #[inline(always)]
            |lane| unsafe {
                window
                    .start
                    .store_value::<BYTES, Quad>(window.offset(lane) as usize, self.value(lane))
            },
        );
    }
}

/// Calls `step` with each of `lanes`, in order. A full wave needs no search for the next.
///
/// The compiler unrolls no loop that accesses guest memory, so `UNROLLS` does that for a short step.
#[inline(always)]
pub fn each_of<const UNROLLS: bool>(lanes: u64, mut step: impl FnMut(usize)) {
    if lanes != u64::MAX && lanes != u32::MAX.into() {
        for lane in lanes_of(lanes) {
            step(lane);
        }
        return;
    }
    for half in 0..1 + (lanes >> 63) as usize {
        let first = half * MAX_LANES / 2;
        macro_rules! steps {
            ($($lane:literal)*) => {{ $(step(first + $lane);)* }};
        }
        if UNROLLS {
            steps!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
            steps!(16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31);
        } else {
            for lane in first..first + MAX_LANES / 2 {
                step(lane);
            }
        }
    }
}

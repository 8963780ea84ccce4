//! Where the values of scattered lanes wait side by side, between memory and vectors.
//!
//! A plain load for each lane and a few shuffles beat the host's gather and scatter instructions,
//! the more so the wider the value.

use core::mem::MaybeUninit;

use rocjitsu_semantics::lanes::Backend;
use rocjitsu_semantics::registers::{MAX_LANES, lanes_of};

use super::vector::whole;

/// Room for a value of each lane.
#[repr(align(64))]
pub struct Stage<const BYTES: usize>(MaybeUninit<[[u32; 4]; MAX_LANES]>);

impl<const BYTES: usize> Stage<BYTES> {
    /// How far apart the values are.
    pub const STRIDE: usize = BYTES.next_power_of_two();

    #[inline(always)]
    pub const fn new() -> Self {
        Self(MaybeUninit::uninit())
    }

    /// A lane's value.
    #[inline(always)]
    pub fn at(&mut self, lane: usize) -> *mut u8 {
        self.0.as_mut_ptr().cast::<u8>().wrapping_add(lane % MAX_LANES * Self::STRIDE)
    }
}

/// Calls `step` with each lane of the vector at `first` whose bit is set.
#[inline(always)]
pub fn each_of<B: Backend>(first: usize, bits: u64, mut step: impl FnMut(usize)) {
    if bits == whole::<B>() {
        for lane in 0..B::WIDTH {
            step(first + lane);
        }
    } else {
        for lane in lanes_of(bits) {
            step(first + lane);
        }
    }
}

/// Copies one value. Kernels count on another thread seeing all of an aligned value or none, so
/// the compiler must not take it apart.
///
/// # Safety
/// `BYTES` bytes can be read at `from` and written at `to`.
#[inline(always)]
pub unsafe fn copy_value<const BYTES: usize>(from: *const u8, to: *mut u8) {
    #[derive(Clone, Copy)]
    #[repr(C, packed)]
    struct Unaligned<T>(T);
    #[cfg(target_arch = "x86_64")]
    type FourWords = core::arch::x86_64::__m128i;
    #[cfg(not(target_arch = "x86_64"))]
    type FourWords = u128;

    #[inline(always)]
    unsafe fn copy<T: Copy>(from: *const u8, to: *mut u8) {
        // SAFETY: the caller's promise.
        unsafe { to.cast::<Unaligned<T>>().write(from.cast::<Unaligned<T>>().read_volatile()) }
    }

    // SAFETY: the caller's promise.
    unsafe {
        match BYTES {
            1 => copy::<u8>(from, to),
            2 => copy::<u16>(from, to),
            4 => copy::<u32>(from, to),
            8 => copy::<u64>(from, to),
            12 => {
                copy::<u64>(from, to);
                copy::<u32>(from.add(8), to.add(8));
            }
            _ => copy::<FourWords>(from, to),
        }
    }
}

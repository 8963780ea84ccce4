//! Loads and stores as relaxed atomics, for hosts other than x86-64.

use core::sync::atomic::{AtomicU8, AtomicU16, AtomicU32, AtomicU64, Ordering::Relaxed};

/// The size of the atomics that move `N` bytes at `host`: all of them if aligned, up to 8.
#[inline(always)]
fn piece<const N: usize>(host: *mut u8) -> usize {
    if host.addr().is_multiple_of(N.min(8)) { N.min(8) } else { 1 }
}

/// # Safety
/// `N` is a power of two, and so many bytes can be read at `host`.
#[inline(always)]
pub unsafe fn load<const N: usize>(host: *mut u8) -> [u8; N] {
    let size = piece::<N>(host);
    let mut bytes = [0; N];
    for (index, to) in bytes.chunks_exact_mut(size).enumerate() {
        // SAFETY: the caller's promise, and the piece is aligned.
        let value: u64 = unsafe {
            let from = host.add(index * size);
            match size {
                8 => AtomicU64::from_ptr(from.cast()).load(Relaxed),
                4 => AtomicU32::from_ptr(from.cast()).load(Relaxed).into(),
                2 => AtomicU16::from_ptr(from.cast()).load(Relaxed).into(),
                _ => AtomicU8::from_ptr(from).load(Relaxed).into(),
            }
        };
        to.iter_mut().zip(value.to_le_bytes()).for_each(|(to, byte)| *to = byte);
    }
    bytes
}

/// # Safety
/// `N` is a power of two, and so many bytes can be written at `host`.
#[inline(always)]
pub unsafe fn store<const N: usize>(host: *mut u8, bytes: [u8; N]) {
    let size = piece::<N>(host);
    for (index, from) in bytes.chunks_exact(size).enumerate() {
        let value = from.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte));
        // SAFETY: the caller's promise, and the piece is aligned.
        unsafe {
            let to = host.add(index * size);
            match size {
                8 => AtomicU64::from_ptr(to.cast()).store(value, Relaxed),
                4 => AtomicU32::from_ptr(to.cast()).store(value as u32, Relaxed),
                2 => AtomicU16::from_ptr(to.cast()).store(value as u16, Relaxed),
                _ => AtomicU8::from_ptr(to).store(value as u8, Relaxed),
            }
        }
    }
}

#[cfg(not(target_arch = "x86_64"))]
pub use units::Quad;

#[cfg(not(target_arch = "x86_64"))]
mod units {
    use zerocopy::{FromBytes, IntoBytes, transmute};

    use crate::memory::Unit;

    /// 16 bytes.
    #[derive(Clone, Copy, FromBytes, IntoBytes)]
    #[repr(transparent)]
    pub struct Quad(u128);

    impl Quad {
        pub fn splat(word: u32) -> Self {
            transmute!([word; 4])
        }

        /// These bits, and those in which `a` and `b` differ.
        pub fn or_difference(self, a: Self, b: Self) -> Self {
            Self(self.0 | (a.0 ^ b.0))
        }

        pub fn is_zero(self) -> bool {
            self.0 == 0
        }
    }

    macro_rules! units {
        ($($type:ty),*) => {$(
            impl Unit for $type {
                #[inline(always)]
                unsafe fn load(base: *mut u8, offset: usize) -> Self {
                    // SAFETY: the caller's promise.
                    let bytes: [u8; size_of::<$type>()] = unsafe { super::load(base.wrapping_add(offset)) };
                    transmute!(bytes)
                }

                #[inline(always)]
                unsafe fn store(self, base: *mut u8, offset: usize) {
                    let bytes: [u8; size_of::<$type>()] = transmute!(self);
                    // SAFETY: the caller's promise.
                    unsafe { super::store(base.wrapping_add(offset), bytes) }
                }
            }
        )*};
    }
    units!(u8, u16, u32, u64, Quad);
}

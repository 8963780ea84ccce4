//! Moving and updating single values of guest memory.

use core::sync::atomic::{AtomicU32, AtomicU64, Ordering::SeqCst};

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

/// Replaces a value with what `change` makes of it, atomically, and gives the old one.
///
/// # Safety
/// `host` is aligned guest memory of 8 bytes if `wide`, and otherwise of 4.
#[inline(always)]
pub unsafe fn exchange(host: *mut u8, wide: bool, change: impl Fn(u64) -> u64) -> u64 {
    if wide {
        // SAFETY: the caller's promise.
        let value = unsafe { AtomicU64::from_ptr(host.cast()) };
        value.fetch_update(SeqCst, SeqCst, |old| Some(change(old))).unwrap_or_default()
    } else {
        // SAFETY: the caller's promise.
        let value = unsafe { AtomicU32::from_ptr(host.cast()) };
        let old = value.fetch_update(SeqCst, SeqCst, |old| Some(change(old.into()) as u32));
        old.unwrap_or_default().into()
    }
}

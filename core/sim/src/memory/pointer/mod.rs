//! The one way to guest memory, and the memory model that it gives.
//!
//! Workers and the host use guest memory at once, and kernels race on it, by design or by mistake.
//! Rust forbids a race on what a reference or a plain pointer access covers, so neither ever covers
//! guest memory. Every access goes through a [`GuestPtr`], under these rules:
//!
//! 1. A load or a store is relaxed. It gives some bytes whatever other threads do.
//!    Bytes that nothing has written are arbitrary, and not undefined.
//! 2. A lane's value of up to 8 bytes that is aligned to its size does not tear. On x86-64 with AVX,
//!    nor does one of 16.
//! 3. An atomic is a sequentially consistent host atomic.
//! 4. Every store to global memory is a release. A GPU releases by waiting for its counters and
//!    then storing as usual, so no store can be told from one. [`MemoryView`](super::MemoryView)
//!    has the fence, which is free on x86-64.
//! 5. A load that bypasses the first cache follows a full fence, and an instruction that
//!    invalidates or writes back a cache is one. That makes acquires.
//!
//! Compiled code keeps the same rules: it is x86-64 code or goes through a pointer, and makes calls
//! for 3 and 5.

#[cfg(any(test, not(target_arch = "x86_64")))]
mod atomic;
#[cfg(target_arch = "x86_64")]
mod x86;

use core::ptr;
use core::sync::atomic::{AtomicU32, AtomicU64, Ordering::SeqCst};

use rocjitsu_semantics::registers::LaneWords;

#[cfg(not(target_arch = "x86_64"))]
pub use self::atomic::Quad;
#[cfg(target_arch = "x86_64")]
pub use self::x86::{AvxQuad, Quad};

/// What one host instruction loads or stores. Any bits are a value of it.
pub trait Unit: Copy {
    /// # Safety
    /// Its bytes can be read at `base + offset`, and the CPU has the instruction.
    unsafe fn load(base: *mut u8, offset: usize) -> Self;
    /// # Safety
    /// Its bytes can be written at `base + offset`, and the CPU has the instruction.
    unsafe fn store(self, base: *mut u8, offset: usize);
}

/// The host's address of some guest memory, which other threads may be reading and writing.
///
/// Each unsafe method asks that the bytes it names stay mapped meanwhile, and be writable if it
/// writes them. None asks that they be initialised, or left alone by other threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct GuestPtr(*mut u8);

// SAFETY: every access through it is one that may race.
unsafe impl Send for GuestPtr {}
// SAFETY: as for `Send`.
unsafe impl Sync for GuestPtr {}

impl GuestPtr {
    /// No memory.
    pub const NULL: Self = Self(ptr::null_mut());

    /// The guest memory at a host address.
    #[inline(always)]
    pub const fn new(host: *mut u8) -> Self {
        Self(host)
    }

    /// The host address, to give back to the memory's owner.
    #[inline(always)]
    pub const fn as_ptr(self) -> *mut u8 {
        self.0
    }

    /// The address `bytes` bytes on. It need not be mapped.
    #[inline(always)]
    #[must_use]
    pub const fn plus(self, bytes: usize) -> Self {
        Self(self.0.wrapping_add(bytes))
    }

    /// Loads the unit that starts `offset` bytes on, at any alignment.
    #[inline(always)]
    pub(crate) unsafe fn load<T: Unit>(self, offset: usize) -> T {
        // SAFETY: the caller's promise.
        unsafe { T::load(self.0, offset) }
    }

    /// Stores a unit `offset` bytes on, at any alignment.
    #[inline(always)]
    pub(crate) unsafe fn store<T: Unit>(self, offset: usize, value: T) {
        // SAFETY: the caller's promise.
        unsafe { value.store(self.0, offset) }
    }

    /// Loads a lane's value of 1, 2, 4, 8, 12 or 16 bytes into the thread's own memory at `to`.
    /// `Q` is the unit of 16 bytes that suits the calling code.
    #[inline(always)]
    pub(crate) unsafe fn load_value<const BYTES: usize, Q: Unit>(self, offset: usize, to: *mut u8) {
        // SAFETY: the caller's promise.
        unsafe {
            match BYTES {
                1 => to.write(self.load(offset)),
                2 => to.cast::<u16>().write_unaligned(self.load(offset)),
                4 => to.cast::<u32>().write_unaligned(self.load(offset)),
                8 | 12 => to.cast::<u64>().write_unaligned(self.load(offset)),
                _ => to.cast::<Q>().write_unaligned(self.load(offset)),
            }
            if BYTES == 12 {
                to.add(8).cast::<u32>().write_unaligned(self.plus(8).load(offset));
            }
        }
    }

    /// The reverse of [`Self::load_value`].
    #[inline(always)]
    pub(crate) unsafe fn store_value<const BYTES: usize, Q: Unit>(
        self,
        offset: usize,
        from: *const u8,
    ) {
        // SAFETY: the caller's promise.
        unsafe {
            match BYTES {
                1 => self.store(offset, from.read()),
                2 => self.store(offset, from.cast::<u16>().read_unaligned()),
                4 => self.store(offset, from.cast::<u32>().read_unaligned()),
                8 | 12 => self.store(offset, from.cast::<u64>().read_unaligned()),
                _ => self.store(offset, from.cast::<Q>().read_unaligned()),
            }
            if BYTES == 12 {
                self.plus(8).store(offset, from.add(8).cast::<u32>().read_unaligned());
            }
        }
    }

    /// Loads a word for each of the first `lanes` lanes of a row, four at a time.
    #[inline(always)]
    pub(crate) unsafe fn load_row(self, row: &LaneWords, lanes: usize) {
        for (index, four) in row.as_chunks::<4>().0.iter().take(lanes / 4).enumerate() {
            // SAFETY: the caller's promise, and cells may be written through a shared reference.
            unsafe { self.load_value::<16, Quad>(16 * index, four.as_ptr().cast_mut().cast()) };
        }
    }

    /// The reverse of [`Self::load_row`].
    #[inline(always)]
    pub(crate) unsafe fn store_row(self, row: &LaneWords, lanes: usize) {
        for (index, four) in row.as_chunks::<4>().0.iter().take(lanes / 4).enumerate() {
            // SAFETY: the caller's promise.
            unsafe { self.store_value::<16, Quad>(16 * index, four.as_ptr().cast()) };
        }
    }

    /// Fills `out` from here.
    ///
    /// # Safety
    /// See [`GuestPtr`].
    #[inline(always)]
    pub unsafe fn read(self, out: &mut [u8]) {
        // SAFETY: the caller's promise.
        unsafe { self.copy_to(Self(out.as_mut_ptr()), out.len()) }
    }

    /// Stores `bytes` here.
    ///
    /// # Safety
    /// See [`GuestPtr`].
    #[inline(always)]
    pub unsafe fn write(self, bytes: &[u8]) {
        // SAFETY: the caller's promise, and `bytes` is only read.
        unsafe { Self(bytes.as_ptr().cast_mut()).copy_to(self, bytes.len()) }
    }

    /// Copies `count` bytes, to a place that may overlap them.
    ///
    /// # Safety
    /// See [`GuestPtr`].
    #[inline(never)]
    pub unsafe fn copy_to(self, to: Self, count: usize) {
        // SAFETY: the caller's promise.
        unsafe {
            #[cfg(target_arch = "x86_64")]
            if count >= x86::BULK_BYTES {
                return self.copy_in_bulk(to, count);
            }
            if to.0.addr().wrapping_sub(self.0.addr()) < count {
                return (0..count).rev().for_each(|at| to.store(at, self.load::<u8>(at)));
            }
            let done = each_unit::<Quad>(0, count, |at| to.store(at, self.load::<Quad>(at)));
            let done = last_unit::<u64>(done, count, |at| to.store(at, self.load::<u64>(at)));
            let done = last_unit::<u32>(done, count, |at| to.store(at, self.load::<u32>(at)));
            let done = last_unit::<u16>(done, count, |at| to.store(at, self.load::<u16>(at)));
            last_unit::<u8>(done, count, |at| to.store(at, self.load::<u8>(at)));
        }
    }

    /// Sets `count` bytes to `byte`.
    ///
    /// # Safety
    /// See [`GuestPtr`].
    #[inline(never)]
    pub unsafe fn fill(self, byte: u8, count: usize) {
        // SAFETY: the caller's promise.
        unsafe {
            #[cfg(target_arch = "x86_64")]
            if count >= x86::BULK_BYTES {
                return self.fill_in_bulk(byte, count);
            }
            self.fill_words(u32::from_ne_bytes([byte; 4]), count / 4);
            each_unit::<u8>(count - count % 4, count, |at| self.store(at, byte));
        }
    }

    /// Sets `count` words to `word`.
    ///
    /// # Safety
    /// See [`GuestPtr`].
    #[inline]
    pub unsafe fn fill_words(self, word: u32, count: usize) {
        let quad = Quad::splat(word);
        // SAFETY: the caller's promise.
        unsafe {
            let done = each_unit::<Quad>(0, 4 * count, |at| self.store(at, quad));
            each_unit::<u32>(done, 4 * count, |at| self.store(at, word));
        }
    }

    /// Whether each of `count` bytes is `byte`.
    #[inline(always)]
    pub(crate) unsafe fn is_filled_with(self, byte: u8, count: usize) -> bool {
        // SAFETY: the caller's promise.
        unsafe {
            match count {
                // A scattered lane's value is too short for a loop.
                4 => self.load::<u32>(0) == u32::from_ne_bytes([byte; 4]),
                8 => self.load::<u64>(0) == u64::from_ne_bytes([byte; 8]),
                _ => self.scan(byte, count),
            }
        }
    }

    #[inline(never)]
    unsafe fn scan(self, byte: u8, count: usize) -> bool {
        let expected = Quad::splat(u32::from_ne_bytes([byte; 4]));
        let mut differences = Quad::splat(0);
        let mut is_rest_equal = true;
        // SAFETY: the caller's promise.
        unsafe {
            let done = each_unit::<Quad>(0, count, |at| {
                differences = differences.or_difference(self.load(at), expected);
            });
            each_unit::<u8>(done, count, |at| is_rest_equal &= self.load::<u8>(at) == byte);
        }
        is_rest_equal && differences.is_zero()
    }

    /// The aligned word here, for as long as it stays mapped.
    #[inline(always)]
    pub(crate) unsafe fn atomic_u32<'m>(self) -> &'m AtomicU32 {
        // SAFETY: the caller's promise.
        unsafe { AtomicU32::from_ptr(self.0.cast()) }
    }

    /// The same for two words, aligned as one.
    #[inline(always)]
    pub(crate) unsafe fn atomic_u64<'m>(self) -> &'m AtomicU64 {
        // SAFETY: the caller's promise.
        unsafe { AtomicU64::from_ptr(self.0.cast()) }
    }

    /// Atomically replaces the aligned 8 bytes here if `is_wide`, and otherwise 4, with what `change`
    /// makes of them. Gives the old value.
    #[inline(always)]
    pub(crate) unsafe fn update(self, is_wide: bool, change: impl Fn(u64) -> u64) -> u64 {
        // SAFETY: the caller's promise.
        unsafe {
            match is_wide {
                true => self.atomic_u64().update(SeqCst, SeqCst, change),
                false => {
                    self.atomic_u32().update(SeqCst, SeqCst, |old| change(old.into()) as u32).into()
                }
            }
        }
    }
}

/// Calls `step` with the offset of each whole `T` from `start` up to `end`. Gives where those end.
#[inline(always)]
fn each_unit<T>(mut start: usize, end: usize, mut step: impl FnMut(usize)) -> usize {
    let whole = end - (end - start) % size_of::<T>();
    while start < whole {
        step(start);
        start += size_of::<T>();
    }
    whole
}

/// The same where at most one fits.
#[inline(always)]
fn last_unit<T>(start: usize, end: usize, step: impl FnOnce(usize)) -> usize {
    if end - start < size_of::<T>() {
        return start;
    }
    step(start);
    start + size_of::<T>()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn does_what_a_slice_does(
            mut bytes in prop::collection::vec(any::<u8>(), 800),
            [from, to, count] in [0..400usize, 0..400, 0..400],
            byte: u8,
        ) {
            let mut expected = bytes.clone();
            let start = GuestPtr::new(bytes.as_mut_ptr());
            // SAFETY: each range is within the array.
            unsafe {
                start.plus(from).copy_to(start.plus(to), count);
                expected.copy_within(from..from + count, to);
                start.plus(count).fill(byte, from);
                expected[count..count + from].fill(byte);
                for length in 0..400 {
                    let is_filled = expected[count..][..length].iter().all(|&it| it == byte);
                    prop_assert_eq!(start.plus(count).is_filled_with(byte, length), is_filled);
                }
            }
            prop_assert_eq!(bytes, expected);
        }

        #[test]
        fn other_hosts_move_the_same_bytes(mut bytes: [u8; 32], at in 0..16usize, value: [u8; 16]) {
            let mut expected = bytes;
            // SAFETY: each range is within the array.
            unsafe {
                prop_assert_eq!(&atomic::load::<16>(bytes.as_mut_ptr().add(at)), &expected[at..at + 16]);
                prop_assert_eq!(&atomic::load::<2>(bytes.as_mut_ptr().add(at)), &expected[at..at + 2]);
                atomic::store(bytes.as_mut_ptr().add(at), value);
                atomic::store(bytes.as_mut_ptr().add(at + 1), [1, 2, 3, 4]);
            }
            expected[at..at + 16].copy_from_slice(&value);
            expected[at + 1..at + 5].copy_from_slice(&[1, 2, 3, 4]);
            prop_assert_eq!(bytes, expected);
        }
    }
}

//! Accesses at an offset for each lane, for compiled code that has checked those offsets.
//!
//! The arguments are the host's address, a bit for each active lane, the address of the offsets, and
//! that of each word of the values.

use core::sync::atomic::{Ordering, fence};

use rocjitsu_jit::{Arguments, Function, Words};
use rocjitsu_semantics::registers::{MAX_LANES, lanes_of};
use rocjitsu_semantics::{HostBackend, per_backend};

use super::staging::{StagingBuffer, each_of};
use super::vector::{Moves, Vector, whole};
use crate::memory::GuestPtr;

/// The function that loads values of this size. It reads at the offsets of inactive lanes too.
pub fn gather(bytes: u8, backend: HostBackend) -> Function {
    (match bytes {
        1 => gather_of::<1>,
        2 => gather_of::<2>,
        4 => gather_of::<4>,
        8 => gather_of::<8>,
        12 => gather_of::<12>,
        _ => gather_of::<16>,
    })(backend)
}

/// The function that stores them, in the order of the lanes.
pub fn scatter(bytes: u8, backend: HostBackend) -> Function {
    (match bytes {
        1 => scatter_of::<1>,
        2 => scatter_of::<2>,
        4 => scatter_of::<4>,
        8 => scatter_of::<8>,
        12 => scatter_of::<12>,
        _ => scatter_of::<16>,
    })(backend)
}

/// The function that adds words to aligned ones. Memory that `is_own` needs no atomics.
pub fn add(is_own: bool) -> Function {
    if is_own { add_to_own } else { add_to_shared }
}

struct Call<'c> {
    host: GuestPtr,
    lanes: u64,
    offsets: &'c Words,
    words: [*mut Words; 4],
}

impl Call<'_> {
    /// # Safety
    /// The arguments are as this file says.
    #[inline(always)]
    unsafe fn new(&[host, lanes, offsets, x, y, z, w, ..]: &Arguments) -> Self {
        use core::ptr::with_exposed_provenance_mut as pointer;
        Self {
            host: GuestPtr::new(pointer(host)),
            lanes: lanes as u64,
            // SAFETY: the caller's promise.
            offsets: unsafe { &*pointer(offsets) },
            words: [pointer(x), pointer(y), pointer(z), pointer(w)],
        }
    }

    /// The first lane of each vector that has an active one.
    #[inline(always)]
    fn vectors<B: Moves>(&self, backend: B) -> impl Iterator<Item = usize> + use<B> {
        let mut rest = self.lanes;
        core::iter::from_fn(move || {
            let lane = lanes_of(rest).next()? & !(B::WIDTH - 1);
            rest &= !(whole(backend) << lane);
            Some(lane)
        })
    }

    #[inline(always)]
    fn offset(&self, lane: usize) -> usize {
        self.offsets[lane % MAX_LANES] as usize
    }

    /// Whether a vector's offsets grow by `step` from lane to lane.
    #[inline(always)]
    fn has_step<B: Moves>(&self, backend: B, lane: usize, step: usize) -> bool {
        let firsts =
            Vector::of_words(backend, self.offsets, lane) - Vector::ramp(backend, step as u32, 0);
        (firsts ^ self.offset(lane) as u32).nonzero() == 0
    }

    /// # Safety
    /// Values of `BYTES` bytes have that many words.
    #[inline(always)]
    unsafe fn put<const BYTES: usize, B: Moves>(&self, lane: usize, vectors: [Vector<B>; 4]) {
        for (vector, words) in vectors.into_iter().zip(self.words).take(BYTES.div_ceil(4)) {
            // SAFETY: the caller's promise.
            vector.put_words(unsafe { &mut *words }, lane);
        }
    }

    /// # Safety
    /// As for [`Self::put`].
    #[inline(always)]
    unsafe fn get<const BYTES: usize, B: Moves>(&self, backend: B, lane: usize) -> [Vector<B>; 4] {
        let mut vectors = [Vector::splat(backend, 0); 4];
        for (vector, words) in vectors.iter_mut().zip(self.words).take(BYTES.div_ceil(4)) {
            // SAFETY: the caller's promise.
            *vector = Vector::of_words(backend, unsafe { &*words }, lane);
        }
        vectors
    }
}

/// Calls `step` with each lane of a vector. The compiler unrolls no loop that accesses guest memory.
#[inline(always)]
fn each_lane<B: Moves>(_: B, first: usize, mut step: impl FnMut(usize)) {
    let first = (first % MAX_LANES) & !(B::WIDTH - 1);
    macro_rules! steps {
        ($($lane:literal)*) => {$(if $lane < B::WIDTH { step(first + $lane) })*};
    }
    steps!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
}

per_backend! {
    extern "C" fn gather_of[const BYTES: usize][BYTES](backend, arguments: &Arguments) -> u32 {
        // SAFETY: compiled code passes such arguments, with every offset checked.
        unsafe { gather_with::<BYTES, _>(backend, &Call::new(arguments)) };
        0
    }
}

/// # Safety
/// A value can be read at each offset of a vector with an active lane.
#[inline(always)]
unsafe fn gather_with<const BYTES: usize, B: Moves>(backend: B, call: &Call) {
    let mut staging = StagingBuffer::<BYTES>::new();
    let mut staged = 0u64;
    // SAFETY: the caller's promise.
    unsafe {
        for first in call.vectors(backend) {
            if BYTES != 12 && call.has_step(backend, first, BYTES) {
                call.put::<BYTES, B>(
                    first,
                    Vector::unpack::<BYTES>(backend, call.host, call.offset(first)),
                );
            } else if call.has_step(backend, first, 0) {
                call.put::<BYTES, B>(
                    first,
                    Vector::broadcast::<BYTES>(backend, call.host, call.offset(first)),
                );
            } else if BYTES == 4
                && let Some(words) =
                    Vector::of_words(backend, call.offsets, first).gather(call.host)
            {
                call.put::<BYTES, B>(first, [words; 4]);
            } else {
                staged |= u64::from(BYTES > 4) << first;
                each_lane(
                    backend,
                    first,
                    #[inline(always)]
                    |lane| {
                        let offset = call.offset(lane);
                        let word = call.words[0].cast::<u32>().add(lane);
                        match BYTES {
                            1 => word.write(call.host.load::<u8>(offset).into()),
                            2 => word.write(call.host.load::<u16>(offset).into()),
                            4 => word.write(call.host.load(offset)),
                            _ => {
                                call.host.load_value::<BYTES, B::Quad>(offset, staging.value(lane))
                            }
                        }
                        if BYTES == 12 {
                            staging.value(lane).add(12).cast::<u32>().write(0);
                        }
                    },
                );
            }
        }
        for first in lanes_of(staged) {
            call.put::<BYTES, B>(first, Vector::unpack_own::<BYTES>(backend, staging.value(first)));
        }
    }
}

per_backend! {
    extern "C" fn scatter_of[const BYTES: usize][BYTES](backend, arguments: &Arguments) -> u32 {
        fence(Ordering::Release);
        // SAFETY: compiled code passes such arguments, with the active lanes' offsets checked.
        unsafe { scatter_with::<BYTES, _>(backend, &Call::new(arguments)) };
        0
    }
}

/// # Safety
/// A value can be written at each active lane's offset.
#[inline(always)]
unsafe fn scatter_with<const BYTES: usize, B: Moves>(backend: B, call: &Call) {
    let mut staging = StagingBuffer::<BYTES>::new();
    // SAFETY: the caller's promise.
    unsafe {
        for first in call.vectors(backend) {
            let lanes = call.lanes >> first & whole(backend);
            let is_whole = lanes == whole(backend);
            if is_whole && BYTES != 12 && B::WIDTH > 1 && call.has_step(backend, first, BYTES) {
                Vector::pack::<BYTES>(
                    call.get::<BYTES, B>(backend, first),
                    call.host.plus(call.offset(first)),
                );
                continue;
            } else if BYTES > 4 {
                Vector::pack::<BYTES>(call.get::<BYTES, B>(backend, first), staging.at(first));
            }
            let mut store = core::convert::identity(
                #[inline(always)]
                |lane: usize| {
                    let value = if BYTES > 4 {
                        staging.value(lane)
                    } else {
                        call.words[0].cast::<u32>().add(lane).cast()
                    };
                    call.host.store_value::<BYTES, B::Quad>(call.offset(lane), value);
                },
            );
            if is_whole {
                each_lane(backend, first, store);
            } else {
                for lane in lanes_of(lanes << first) {
                    store(lane);
                }
            }
        }
    }
}

unsafe extern "C" fn add_to_own(arguments: &Arguments) -> u32 {
    // SAFETY: compiled code passes such arguments, with the active lanes' offsets checked.
    unsafe {
        let call = Call::new(arguments);
        let words = &*call.words[0];
        each_of::<true>(
            call.lanes,
            #[inline(always)]
            |lane| {
                let offset = call.offset(lane);
                call.host.store(
                    offset,
                    call.host.load::<u32>(offset).wrapping_add(words[lane % MAX_LANES]),
                );
            },
        );
    }
    0
}

/// Neighbouring lanes with one address, as in a counter, share one atomic.
unsafe extern "C" fn add_to_shared(arguments: &Arguments) -> u32 {
    // SAFETY: as in `add_to_own`.
    unsafe {
        let call = Call::new(arguments);
        let words = &*call.words[0];
        let mut lanes = lanes_of(call.lanes).peekable();
        while let Some(first) = lanes.next() {
            let offset = call.offset(first);
            let mut sum = words[first % MAX_LANES];
            while let Some(lane) = lanes.next_if(|&lane| call.offset(lane) == offset) {
                sum = sum.wrapping_add(words[lane % MAX_LANES]);
            }
            call.host.plus(offset).atomic_u32().fetch_add(sum, Ordering::SeqCst);
        }
    }
    0
}

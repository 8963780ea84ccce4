//! Vectors of words, and the moves between them and memory that only accesses need.

use core::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr, Sub};

use rocjitsu_semantics::lanes::{Backend, Portable, Vectors, Word};
use rocjitsu_semantics::registers::{LaneWords, MAX_LANES};

use crate::memory::{GuestPtr, Quad, Unit};

/// The first lane of each vector of a row, without the upper half if none of `lanes` is there.
#[inline(always)]
pub fn vectors<B: Backend>(_: B, lanes: u64) -> impl Iterator<Item = usize> {
    let all = (0..MAX_LANES / B::WIDTH).map(|vector| vector * B::WIDTH);
    all.take_while(move |&lane| lane != MAX_LANES / 2 || lanes >> 32 != 0)
}

/// Calls `step` with each of [`vectors`]. The compiler unrolls no loop that accesses guest memory, so
/// this takes two in each round.
#[inline(always)]
pub fn each_vector<B: Backend>(_: B, lanes: u64, mut step: impl FnMut(usize)) {
    let end = if lanes >> 32 == 0 { MAX_LANES / 2 } else { MAX_LANES };
    for pair in 0..end / (2 * B::WIDTH) {
        step(2 * pair * B::WIDTH);
        step((2 * pair + 1) * B::WIDTH);
    }
}

/// Whether a back end takes one lane at a time. The compiler cannot vectorise its accesses.
#[inline(always)]
pub fn is_scalar<B: Backend>(_: B) -> bool {
    B::WIDTH == 1
}

/// A bit for each lane of a vector.
#[inline(always)]
pub fn whole<B: Backend>(_: B) -> u64 {
    (1 << B::WIDTH) - 1
}

/// A word for each of a back end's lanes.
#[derive(Clone, Copy)]
pub struct Vector<B: Backend>(B, Word<B>);

macro_rules! operators {
    ($($operator:ident $method:ident $primitive:ident;)*) => {$(
        impl<B: Backend> $operator for Vector<B> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0, Vectors::<u32>::$primitive(self.0, self.1, other.1))
            }
        }

        impl<B: Backend> $operator<u32> for Vector<B> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: u32) -> Self {
                self.$method(Self::splat(self.0, other))
            }
        }
    )*};
}

operators! {
    Add add add;
    Sub sub sub;
    BitAnd bitand and;
    BitOr bitor or;
    BitXor bitxor xor;
    Shl shl shift_left;
    Shr shr shift_right;
}

impl<B: Backend> Vector<B> {
    #[inline(always)]
    pub fn splat(backend: B, word: u32) -> Self {
        Self(backend, Vectors::<u32>::splat(backend, word))
    }

    #[inline(always)]
    pub fn of_words(backend: B, words: &[u32; MAX_LANES], lane: usize) -> Self {
        let lane = (lane % MAX_LANES).min(MAX_LANES - B::WIDTH);
        // SAFETY: a vector's worth of words follows.
        Self(backend, unsafe { words.as_ptr().add(lane).cast::<Word<B>>().read_unaligned() })
    }

    /// # Safety
    /// As for [`Moves::gather`], whose offsets these are.
    #[inline(always)]
    pub unsafe fn gather(self, from: GuestPtr) -> Option<Self>
    where
        B: Moves,
    {
        // SAFETY: the caller's promise.
        Some(Self(self.0, unsafe { self.0.gather(from, self.1) }?))
    }

    /// The reverse of [`Self::of_words`].
    #[inline(always)]
    pub fn put_words(self, words: &mut [u32; MAX_LANES], lane: usize) {
        let lane = (lane % MAX_LANES).min(MAX_LANES - B::WIDTH);
        // SAFETY: a vector's worth of words follows.
        unsafe { words.as_mut_ptr().add(lane).cast::<Word<B>>().write_unaligned(self.1) }
    }

    /// Each lane's number times `step`, from `lane` on.
    #[inline(always)]
    pub fn ramp(backend: B, step: u32, lane: usize) -> Self {
        const NUMBERS: [u32; MAX_LANES] = {
            let mut numbers = [0; MAX_LANES];
            let mut lane = 0;
            while lane < MAX_LANES {
                numbers[lane] = lane as u32;
                lane = lane + 1;
            }
            numbers
        };
        let numbers = Self::of_words(backend, &NUMBERS, lane);
        Self(backend, backend.mul(numbers.1, Self::splat(backend, step).1))
    }

    #[inline(always)]
    pub fn of_row(backend: B, row: &LaneWords, lane: usize) -> Self {
        Self(backend, backend.load(row, lane))
    }

    /// Writes the lanes whose `bits` are set into a row, from `lane` on.
    #[inline(always)]
    pub fn put(self, row: &LaneWords, lane: usize, bits: u64) {
        let value = match bits == whole(self.0) {
            true => self,
            false => self.or_else(self.0.mask(bits), Self::of_row(self.0, row, lane)),
        };
        self.0.store(row, lane, value.1);
    }

    /// These words in the lanes of `mask`, and `other`'s in the rest.
    #[inline(always)]
    pub fn or_else(self, mask: B::Mask, other: Self) -> Self {
        Self(self.0, Vectors::<u32>::select(self.0, mask, self.1, other.1))
    }

    #[inline(always)]
    pub fn below(self, other: Self) -> B::Mask {
        Vectors::<u32>::less(self.0, self.1, other.1)
    }

    /// A bit for each lane that is not zero.
    #[inline(always)]
    pub fn nonzero(self) -> u64 {
        self.0.bits(Vectors::<u32>::equal(self.0, self.1, Self::splat(self.0, 0).1)) ^ whole(self.0)
    }
}

impl<B: Moves> Vector<B> {
    /// # Safety
    /// A vector's bytes can be read at `from`.
    #[inline(always)]
    pub unsafe fn read(backend: B, from: GuestPtr) -> Self {
        // SAFETY: the caller's promise.
        Self(backend, unsafe { from.load(0) })
    }

    /// # Safety
    /// A vector's bytes can be written at `to`.
    #[inline(always)]
    pub unsafe fn write(self, to: GuestPtr) {
        // SAFETY: the caller's promise.
        unsafe { to.store(0, self.1) }
    }

    /// Reads a value of `BYTES` bytes for each lane, and gives each word of those a vector. Values
    /// of 12 bytes are 16 apart.
    ///
    /// # Safety
    /// All of the values can be read at `offset` bytes past `from`.
    #[inline(always)]
    pub unsafe fn unpack<const BYTES: usize>(
        backend: B,
        from: GuestPtr,
        offset: usize,
    ) -> [Self; 4] {
        if BYTES < 4 {
            // SAFETY: the caller's promise.
            return [Self(backend, unsafe { backend.widen::<BYTES>(from.plus(offset)) }); 4];
        }
        Self::unzip_values::<BYTES>(
            backend,
            #[inline(always)]
            // SAFETY: the caller's promise, and `backend` proves that the CPU has such vectors.
            |index| unsafe { from.plus(index * size_of::<Word<B>>()).load(offset) },
        )
    }

    /// The same from the thread's own memory, where the compiler is free to unroll.
    ///
    /// # Safety
    /// All of the values are initialised at `from`.
    #[inline(always)]
    pub unsafe fn unpack_own<const BYTES: usize>(backend: B, from: *mut u8) -> [Self; 4] {
        if BYTES < 4 {
            // SAFETY: the caller's promise.
            return unsafe { Self::unpack::<BYTES>(backend, GuestPtr::new(from), 0) };
        }
        Self::unzip_values::<BYTES>(
            backend,
            #[inline(always)]
            // SAFETY: the caller's promise, and any bits make a vector.
            |index| unsafe { from.cast::<Word<B>>().add(index).read_unaligned() },
        )
    }

    /// Gives each word of some values a vector. `packed` gives the vectors that they fill, by index.
    #[inline(always)]
    fn unzip_values<const BYTES: usize>(
        backend: B,
        packed: impl Fn(usize) -> Word<B>,
    ) -> [Self; 4] {
        let [x, y, z, w] = match BYTES {
            4 => [packed(0); 4],
            8 => {
                let [x, y] = backend.unzip([packed(0), packed(1)]);
                [x, y, x, y]
            }
            _ => {
                let [xz0, yw0] = backend.unzip([packed(0), packed(1)]);
                let [xz1, yw1] = backend.unzip([packed(2), packed(3)]);
                let [x, z] = backend.unzip([xz0, xz1]);
                let [y, w] = backend.unzip([yw0, yw1]);
                [x, y, z, w]
            }
        };
        [Self(backend, x), Self(backend, y), Self(backend, z), Self(backend, w)]
    }

    /// As [`Self::unpack`], for one value that all lanes read.
    ///
    /// # Safety
    /// It can be read at `offset` bytes past `from`.
    #[inline(always)]
    pub unsafe fn broadcast<const BYTES: usize>(
        backend: B,
        from: GuestPtr,
        offset: usize,
    ) -> [Self; 4] {
        if BYTES == 4 {
            // SAFETY: the caller's promise.
            return [Self(backend, unsafe { backend.load_splat(from, offset) }); 4];
        }
        let mut words = [0u32; 4];
        // SAFETY: the caller's promise.
        unsafe { from.load_value::<BYTES, B::Quad>(offset, words.as_mut_ptr().cast()) };
        let [x, y, z, w] = words;
        [
            Self::splat(backend, x),
            Self::splat(backend, y),
            Self::splat(backend, z),
            Self::splat(backend, w),
        ]
    }

    /// The reverse of [`Self::unpack`].
    ///
    /// # Safety
    /// All of the values can be written at `to`.
    #[inline(always)]
    pub unsafe fn pack<const BYTES: usize>([x, y, z, w]: [Self; 4], to: GuestPtr) {
        let backend = x.0;
        // SAFETY: the caller's promise.
        unsafe {
            match BYTES {
                1 | 2 => backend.truncate::<BYTES>(x.1, to),
                4 => x.write(to),
                8 => backend.store_two(backend.zip([x.1, y.1]), to),
                _ => {
                    let [xz0, xz1] = backend.zip([x.1, z.1]);
                    let [yw0, yw1] = backend.zip([y.1, w.1]);
                    backend.store_two(backend.zip([xz0, yw0]), to);
                    backend.store_two(backend.zip([xz1, yw1]), to.plus(2 * size_of::<Word<B>>()));
                }
            }
        }
    }

    /// Writes the words of the lanes whose `bits` are set, and touches no other.
    ///
    /// # Safety
    /// Those words can be written.
    #[inline(always)]
    pub unsafe fn write_some(self, to: GuestPtr, bits: u64) {
        // SAFETY: the caller's promise.
        unsafe { self.0.write_some(self.1, to, self.0.mask(bits)) }
    }

    /// The words of `table` at these indices, of which six bits count.
    #[inline(always)]
    pub fn look_up(self, table: &[u32; MAX_LANES]) -> Self {
        Self(self.0, self.0.look_up(table, self.1))
    }
}

/// The primitives behind [`Vector`]'s moves.
pub trait Moves: Backend + Vectors<u32, Vector: Unit> {
    /// The unit of 16 bytes that suits code for this back end.
    type Quad: Unit;

    /// # Safety
    /// Two vectors can be written at `to`.
    #[inline(always)]
    unsafe fn store_two(self, [first, second]: [Word<Self>; 2], to: GuestPtr) {
        // SAFETY: the caller's promise, and `self` proves that the CPU has such vectors.
        unsafe {
            to.store(0, first);
            to.store(size_of::<Word<Self>>(), second);
        }
    }

    /// One word in every lane.
    ///
    /// # Safety
    /// It can be read at `offset` bytes past `from`.
    unsafe fn load_splat(self, from: GuestPtr, offset: usize) -> Word<Self>;
    /// The word at each offset, if the CPU has a quick way to that.
    ///
    /// # Safety
    /// They can be read.
    #[inline(always)]
    unsafe fn gather(self, _from: GuestPtr, _offsets: Word<Self>) -> Option<Word<Self>> {
        None
    }
    /// The even words of two vectors, and the odd ones.
    fn unzip(self, vectors: [Word<Self>; 2]) -> [Word<Self>; 2];
    /// The reverse of [`Self::unzip`].
    fn zip(self, vectors: [Word<Self>; 2]) -> [Word<Self>; 2];
    fn look_up(self, table: &[u32; MAX_LANES], indices: Word<Self>) -> Word<Self>;
    /// # Safety
    /// One or two bytes for each lane can be read at `from`.
    unsafe fn widen<const BYTES: usize>(self, from: GuestPtr) -> Word<Self>;
    /// # Safety
    /// One or two bytes for each lane can be written at `to`.
    unsafe fn truncate<const BYTES: usize>(self, words: Word<Self>, to: GuestPtr);
    /// # Safety
    /// The words of the lanes of `mask` can be written.
    unsafe fn write_some(self, words: Word<Self>, to: GuestPtr, mask: Self::Mask);
}

impl Moves for Portable {
    type Quad = Quad;

    #[inline(always)]
    unsafe fn load_splat(self, from: GuestPtr, offset: usize) -> u32 {
        // SAFETY: the caller's promise.
        unsafe { from.load(offset) }
    }

    #[inline(always)]
    fn unzip(self, vectors: [u32; 2]) -> [u32; 2] {
        vectors
    }

    #[inline(always)]
    fn zip(self, vectors: [u32; 2]) -> [u32; 2] {
        vectors
    }

    #[inline(always)]
    fn look_up(self, table: &[u32; MAX_LANES], index: u32) -> u32 {
        table[index as usize % MAX_LANES]
    }

    #[inline(always)]
    unsafe fn widen<const BYTES: usize>(self, from: GuestPtr) -> u32 {
        // SAFETY: the caller's promise.
        unsafe { if BYTES == 1 { from.load::<u8>(0).into() } else { from.load::<u16>(0).into() } }
    }

    #[inline(always)]
    unsafe fn truncate<const BYTES: usize>(self, word: u32, to: GuestPtr) {
        // SAFETY: the caller's promise.
        unsafe { if BYTES == 1 { to.store(0, word as u8) } else { to.store(0, word as u16) } }
    }

    #[inline(always)]
    unsafe fn write_some(self, word: u32, to: GuestPtr, mask: bool) {
        if mask {
            // SAFETY: the caller's promise.
            unsafe { to.store(0, word) };
        }
    }
}

//! The back ends that compute lanes on the host, and the choice between them.

use super::{Lanes, Word};
use crate::registers::LaneWords;

/// The host instructions that lanes are computed with. All give the same bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackendKind {
    /// Plain Rust, a lane at a time.
    Portable,
    /// AVX2, FMA and F16C: 8 lanes at a time.
    Avx2,
    /// AVX-512 F, BW, CD, DQ and VL: 16 lanes at a time.
    Avx512,
}

#[cfg(target_arch = "x86_64")]
cpufeatures::new!(has_avx2, "avx2", "fma", "bmi1", "bmi2", "popcnt");
#[cfg(target_arch = "x86_64")]
cpufeatures::new!(has_avx512, "avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl");

impl BackendKind {
    /// Every back end, the fastest first.
    pub const ALL: [Self; 3] = [Self::Avx512, Self::Avx2, Self::Portable];

    /// Whether this CPU can run the back end.
    #[inline]
    pub fn is_available(self) -> bool {
        match self {
            Self::Portable => true,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => has_avx2::get(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => has_avx2::get() && has_avx512::get(),
            #[cfg(not(target_arch = "x86_64"))]
            _ => false,
        }
    }

    /// The back end with the proof that this CPU can run it, if it can.
    pub fn on_host(self) -> Option<HostBackend> {
        self.is_available().then_some(HostBackend(self))
    }

    /// The fastest back end that this CPU can run.
    #[inline]
    pub fn fastest() -> Self {
        Self::ALL.into_iter().find(|kind| kind.is_available()).unwrap_or(Self::Portable)
    }
}

/// A back end that this CPU can run. There is no way to make one of another, so safe code can run
/// what was lowered for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HostBackend(BackendKind);

impl HostBackend {
    /// The one that every CPU has.
    pub const PORTABLE: Self = Self(BackendKind::Portable);

    /// The fastest.
    #[inline]
    pub fn fastest() -> Self {
        Self(BackendKind::fastest())
    }

    /// All of them, the fastest first.
    pub fn all() -> impl Iterator<Item = Self> {
        BackendKind::ALL.into_iter().filter_map(BackendKind::on_host)
    }

    /// Which it is.
    #[inline(always)]
    pub fn kind(self) -> BackendKind {
        self.0
    }
}

/// Lanes that the host computes at once. A value of the type proves that the CPU can.
pub trait Backend: Lanes {
    /// The lanes in one vector.
    const WIDTH: usize;
    /// Which it is.
    const KIND: BackendKind;

    /// Itself, for choosing another function's copy.
    #[inline(always)]
    fn host(self) -> HostBackend {
        HostBackend(Self::KIND)
    }
    /// In each byte, the greater of `peak` and `a - b`, where that is not negative.
    fn peak_difference(self, peak: Word<Self>, a: Word<Self>, b: Word<Self>) -> Word<Self>;
    /// The low byte of each lane. Any others are not to be used.
    fn low_bytes(self, a: Word<Self>) -> [u8; 16];
    /// Reads a vector of a row, from `lane`, a multiple of [`Self::WIDTH`], on.
    fn load(self, row: &LaneWords, lane: usize) -> Word<Self>;
    /// As [`Self::load`], for a vector that is to be changed in part and stored again. The compiler
    /// must not see that and use a masked store, which is slow to issue or to read back.
    #[inline(always)]
    fn reload(self, row: &LaneWords, lane: usize) -> Word<Self> {
        #[repr(C, packed)]
        struct Unaligned<T>(T);
        let words = &row[lane & (row.len() - Self::WIDTH)..];
        // SAFETY: a vector is `WIDTH` words, which `words` has, and any bits are valid in it.
        unsafe { words.as_ptr().cast::<Unaligned<Word<Self>>>().read_volatile().0 }
    }
    /// Writes a vector of a row.
    fn store(self, row: &LaneWords, lane: usize, value: Word<Self>);
    /// The numbers of the lanes of the vector that starts at `lane`.
    fn lane_numbers(self, lane: usize) -> Word<Self>;
    /// For each lane, the row's word in the lane that `from` names, modulo 64.
    fn permute(self, row: &LaneWords, from: Word<Self>) -> Word<Self>;
    /// The mask in the low [`Self::WIDTH`] bits.
    fn mask(self, bits: u64) -> Self::Mask;
    /// A mask as bits.
    fn bits(self, mask: Self::Mask) -> u64;
}

/// Compiles a function once for each back end, with that back end's instructions enabled.
///
/// `fn name[T: Bound][T](lanes, a: A) -> R { body }` defines `name::<T>(HostBackend)`, which gives
/// an `unsafe fn(A) -> R`. Calling that is as safe as the body is, since the CPU has the back end. All that the body calls
/// with `lanes` has to be `#[inline(always)]`, closures too, or the intrinsics stay calls.
#[macro_export]
macro_rules! per_backend {
    (
        $(#[$doc:meta])* $visibility:vis $(extern $abi:literal)? fn $name:ident[$($bounds:tt)*][$($generics:tt)*]
        ($lanes:ident $(, $argument:ident: $type:ty)*) -> $result:ty $body:block
    ) => {
        $(#[$doc])*
        $visibility fn $name<$($bounds)*>(
            backend: $crate::HostBackend,
        ) -> unsafe $(extern $abi)? fn($($type),*) -> $result {
            #[cfg(target_arch = "x86_64")]
            #[target_feature(enable = "avx512f,avx512bw,avx512cd,avx512dq,avx512vl")]
            #[target_feature(enable = "avx2,fma,f16c,bmi1,bmi2,popcnt")]
            unsafe $(extern $abi)? fn avx512<$($bounds)*>($($argument: $type),*) -> $result {
                // SAFETY: a `HostBackend` chose this copy.
                let $lanes = unsafe { $crate::lanes::Avx512::new() };
                $body
            }
            #[cfg(target_arch = "x86_64")]
            #[target_feature(enable = "avx2,fma,f16c,bmi1,bmi2,popcnt")]
            unsafe $(extern $abi)? fn avx2<$($bounds)*>($($argument: $type),*) -> $result {
                // SAFETY: a `HostBackend` chose this copy.
                let $lanes = unsafe { $crate::lanes::Avx2::new() };
                $body
            }
            unsafe $(extern $abi)? fn portable<$($bounds)*>($($argument: $type),*) -> $result {
                let $lanes = $crate::lanes::Portable::default();
                $body
            }
            match backend.kind() {
                #[cfg(target_arch = "x86_64")]
                $crate::BackendKind::Avx512 => avx512::<$($generics)*>,
                #[cfg(target_arch = "x86_64")]
                $crate::BackendKind::Avx2 => avx2::<$($generics)*>,
                _ => portable::<$($generics)*>,
            }
        }
    };
}

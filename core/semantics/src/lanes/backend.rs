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

    /// The fastest back end that this CPU can run.
    pub fn fastest() -> Self {
        Self::ALL.into_iter().find(|kind| kind.is_available()).unwrap_or(Self::Portable)
    }
}

/// Lanes that the host computes at once. A value of the type proves that the CPU can.
pub trait Backend: Lanes {
    /// The lanes in one vector.
    const WIDTH: usize;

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
/// `fn name[T: Bound][T](lanes, a: A) -> R { body }` defines `name::<T>(BackendKind)`, which gives
/// an `unsafe fn(A) -> R`. That may be called if the back end is available. All that the body calls
/// with `lanes` has to be `#[inline(always)]`, closures too, or the intrinsics stay calls.
#[macro_export]
macro_rules! per_backend {
    (
        $(#[$doc:meta])* $visibility:vis fn $name:ident[$($bounds:tt)*][$($generics:tt)*]
        ($lanes:ident $(, $argument:ident: $type:ty)*) -> $result:ty $body:block
    ) => {
        $(#[$doc])*
        $visibility fn $name<$($bounds)*>(
            kind: $crate::BackendKind,
        ) -> unsafe fn($($type),*) -> $result {
            #[cfg(target_arch = "x86_64")]
            #[target_feature(enable = "avx512f,avx512bw,avx512cd,avx512dq,avx512vl")]
            #[target_feature(enable = "avx2,fma,f16c,bmi1,bmi2,popcnt")]
            unsafe fn avx512<$($bounds)*>($($argument: $type),*) -> $result {
                // SAFETY: the caller checked the CPU.
                let $lanes = unsafe { $crate::lanes::Avx512::new() };
                $body
            }
            #[cfg(target_arch = "x86_64")]
            #[target_feature(enable = "avx2,fma,f16c,bmi1,bmi2,popcnt")]
            unsafe fn avx2<$($bounds)*>($($argument: $type),*) -> $result {
                // SAFETY: the caller checked the CPU.
                let $lanes = unsafe { $crate::lanes::Avx2::new() };
                $body
            }
            unsafe fn portable<$($bounds)*>($($argument: $type),*) -> $result {
                let $lanes = $crate::lanes::Portable::default();
                $body
            }
            match kind {
                #[cfg(target_arch = "x86_64")]
                $crate::BackendKind::Avx512 => avx512::<$($generics)*>,
                #[cfg(target_arch = "x86_64")]
                $crate::BackendKind::Avx2 => avx2::<$($generics)*>,
                _ => portable::<$($generics)*>,
            }
        }
    };
}

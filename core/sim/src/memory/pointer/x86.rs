//! Loads and stores as single x86-64 instructions.
//!
//! Rust has no atomic that is unaligned, or as wide as a vector. Inline assembly is outside its rule
//! against races: each of these acts as relaxed atomic accesses of its bytes would.

use core::arch::asm;
use core::arch::x86_64::*;
use core::ffi::{c_int, c_void};

use super::{GuestPtr, Unit};

/// 16 bytes, for code that is compiled without AVX.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Quad(__m128i);

/// 16 bytes, for code that is compiled with AVX. Some CPUs stall on an SSE instruction there.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct AvxQuad(pub __m128i);

impl Quad {
    #[inline(always)]
    pub fn splat(word: u32) -> Self {
        // SAFETY: every x86-64 CPU has SSE2.
        Self(unsafe { _mm_set1_epi32(word as i32) })
    }

    /// These bits, and those in which `a` and `b` differ.
    #[inline(always)]
    pub fn or_difference(self, a: Self, b: Self) -> Self {
        // SAFETY: every x86-64 CPU has SSE2.
        Self(unsafe { _mm_or_si128(self.0, _mm_xor_si128(a.0, b.0)) })
    }

    #[inline(always)]
    pub fn is_zero(self) -> bool {
        // SAFETY: every x86-64 CPU has SSE2.
        unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(self.0, _mm_setzero_si128())) == 0xffff }
    }
}

/// Each line has a type, the type and class of its register, and its two instructions.
macro_rules! units {
    ($($(#[$attribute:meta])* $type:ty, $raw:ty, $class:ident, $load:literal, $store:literal;)*) => {$(
        #[allow(clippy::useless_transmute, reason = "only some types wrap that of their register")]
        impl Unit for $type {
            $(#[$attribute])*
            unsafe fn load(base: *mut u8, offset: usize) -> Self {
                let value: $raw;
                // SAFETY: the caller's promise, and any bits are a value.
                unsafe {
                    asm!($load, lateout($class) value, in(reg) base, in(reg) offset, options(readonly, nostack, preserves_flags));
                    core::mem::transmute::<$raw, Self>(value)
                }
            }

            $(#[$attribute])*
            unsafe fn store(self, base: *mut u8, offset: usize) {
                // SAFETY: the caller's promise.
                unsafe {
                    let value = core::mem::transmute::<Self, $raw>(self);
                    asm!($store, in($class) value, in(reg) base, in(reg) offset, options(nostack, preserves_flags));
                }
            }
        }
    )*};
}

units! {
    #[inline(always)]
    u16, u16, reg, "movzx {0:e}, word ptr [{1} + {2}]", "mov [{1} + {2}], {0:x}";
    #[inline(always)]
    u32, u32, reg, "mov {0:e}, [{1} + {2}]", "mov [{1} + {2}], {0:e}";
    #[inline(always)]
    u64, u64, reg, "mov {0}, [{1} + {2}]", "mov [{1} + {2}], {0}";
    #[inline(always)]
    Quad, __m128i, xmm_reg, "movups {0}, [{1} + {2}]", "movups [{1} + {2}], {0}";
    #[inline]
    #[target_feature(enable = "avx")]
    AvxQuad, __m128i, xmm_reg, "vmovdqu {0}, [{1} + {2}]", "vmovdqu [{1} + {2}], {0}";
    #[inline]
    #[target_feature(enable = "avx")]
    __m256i, __m256i, ymm_reg, "vmovdqu {0}, [{1} + {2}]", "vmovdqu [{1} + {2}], {0}";
    #[inline]
    #[target_feature(enable = "avx512f")]
    __m512i, __m512i, zmm_reg, "vmovdqu32 {0}, [{1} + {2}]", "vmovdqu32 [{1} + {2}], {0}";
}

/// A byte goes through a whole register, since writing part of one waits for its old value.
impl Unit for u8 {
    #[inline(always)]
    unsafe fn load(base: *mut u8, offset: usize) -> Self {
        let value: u32;
        // SAFETY: the caller's promise.
        unsafe {
            asm!("movzx {0:e}, byte ptr [{1} + {2}]", lateout(reg) value, in(reg) base, in(reg) offset, options(readonly, nostack, preserves_flags));
        }
        value as u8
    }

    #[inline(always)]
    unsafe fn store(self, base: *mut u8, offset: usize) {
        // SAFETY: the caller's promise.
        unsafe {
            asm!("mov [{1} + {2}], {0}", in(reg_byte) self, in(reg) base, in(reg) offset, options(nostack, preserves_flags));
        }
    }
}

/// From this size on, the C library's copies and fills are faster. No lane's value is so large.
pub const BULK_BYTES: usize = 256;

unsafe extern "C" {
    fn memmove(to: *mut c_void, from: *const c_void, count: usize) -> *mut c_void;
    fn memset(to: *mut c_void, byte: c_int, count: usize) -> *mut c_void;
}

/// Calls one of those two from assembly, where the compiler cannot take it for a plain access.
#[inline(always)]
unsafe fn call(function: *const (), to: *mut u8, source: *const u8, count: usize) {
    // SAFETY: the caller's promise, and both functions take these three arguments.
    unsafe {
        asm!("call {}", in(reg) function, in("rdi") to, in("rsi") source, in("rdx") count, clobber_abi("sysv64"));
    }
}

impl GuestPtr {
    #[inline(always)]
    pub(super) unsafe fn copy_in_bulk(self, to: Self, count: usize) {
        // SAFETY: the caller's promise.
        unsafe { call(memmove as _, to.0, self.0, count) }
    }

    #[inline(always)]
    pub(super) unsafe fn fill_in_bulk(self, byte: u8, count: usize) {
        // SAFETY: the caller's promise.
        unsafe { call(memset as _, self.0, core::ptr::without_provenance(byte.into()), count) }
    }

    /// Loads the word that starts `offset` bytes on into 8 lanes.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub(crate) unsafe fn load_splat_256(self, offset: usize) -> __m256i {
        let words;
        // SAFETY: the caller's promise.
        unsafe {
            asm!("vpbroadcastd {}, dword ptr [{} + {}]", out(ymm_reg) words, in(reg) self.0, in(reg) offset, options(readonly, nostack, preserves_flags));
        }
        words
    }

    /// The same for 16 lanes.
    #[inline]
    #[target_feature(enable = "avx512f")]
    pub(crate) unsafe fn load_splat_512(self, offset: usize) -> __m512i {
        let words;
        // SAFETY: the caller's promise.
        unsafe {
            asm!("vpbroadcastd {}, dword ptr [{} + {}]", out(zmm_reg) words, in(reg) self.0, in(reg) offset, options(readonly, nostack, preserves_flags));
        }
        words
    }

    /// The word at each of 16 offsets.
    #[inline]
    #[target_feature(enable = "avx512f")]
    pub(crate) unsafe fn gather_512(self, offsets: __m512i) -> __m512i {
        // The instruction takes its offsets as signed.
        let middle = self.0.wrapping_add(1 << 31);
        let distances = _mm512_xor_si512(offsets, _mm512_set1_epi32(i32::MIN));
        let mut words = _mm512_setzero_si512();
        // SAFETY: the caller's promise.
        unsafe {
            asm!("vpgatherdd {}{{{}}}, [{} + {}]", inout(zmm_reg) words, inout(kreg) u16::MAX => _, in(reg) middle, in(zmm_reg) distances, options(readonly, nostack, preserves_flags));
        }
        words
    }

    /// Stores the words whose lanes are set in `mask`, and touches no others.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub(crate) unsafe fn store_masked_256(self, words: __m256i, mask: __m256i) {
        // SAFETY: the caller's promise.
        unsafe {
            asm!("vpmaskmovd [{}], {}, {}", in(reg) self.0, in(ymm_reg) mask, in(ymm_reg) words, options(nostack, preserves_flags));
        }
    }

    /// The same for 16 words.
    #[inline]
    #[target_feature(enable = "avx512f")]
    pub(crate) unsafe fn store_masked_512(self, words: __m512i, mask: __mmask16) {
        // SAFETY: the caller's promise.
        unsafe {
            asm!("vmovdqu32 [{}] {{{}}}, {}", in(reg) self.0, in(kreg) mask, in(zmm_reg) words, options(nostack, preserves_flags));
        }
    }
}

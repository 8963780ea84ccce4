//! The moves of the x86 back ends. A value of a back end's type proves that the CPU has them.

use core::arch::x86_64::*;

use rocjitsu_semantics::lanes::{Avx2, Avx512};
use rocjitsu_semantics::registers::MAX_LANES;

use super::vector::Moves;
use crate::memory::{AvxQuad, GuestPtr};

impl Moves for Avx512 {
    type Quad = AvxQuad;

    #[inline(always)]
    unsafe fn load_splat(self, from: GuestPtr, offset: usize) -> __m512i {
        // SAFETY: as in `widen`.
        unsafe { from.load_splat_512(offset) }
    }

    #[inline(always)]
    unsafe fn gather(self, from: GuestPtr, offsets: __m512i) -> Option<__m512i> {
        // SAFETY: as in `widen`.
        Some(unsafe { from.gather_512(offsets) })
    }

    #[inline(always)]
    fn unzip(self, [a, b]: [__m512i; 2]) -> [__m512i; 2] {
        // SAFETY: the CPU has AVX-512.
        unsafe {
            let even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            let odd = _mm512_add_epi32(even, _mm512_set1_epi32(1));
            [_mm512_permutex2var_epi32(a, even, b), _mm512_permutex2var_epi32(a, odd, b)]
        }
    }

    #[inline(always)]
    fn zip(self, [a, b]: [__m512i; 2]) -> [__m512i; 2] {
        // SAFETY: the CPU has AVX-512.
        unsafe {
            let low = _mm512_setr_epi32(0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            let high = _mm512_add_epi32(low, _mm512_set1_epi32(8));
            [_mm512_permutex2var_epi32(a, low, b), _mm512_permutex2var_epi32(a, high, b)]
        }
    }

    #[inline(always)]
    fn look_up(self, table: &[u32; MAX_LANES], indices: __m512i) -> __m512i {
        // SAFETY: the CPU has AVX-512, and the table is four vectors long.
        unsafe {
            let [a, b, c, d] = table.as_ptr().cast::<[__m512i; 4]>().read_unaligned();
            _mm512_mask_blend_epi32(
                _mm512_test_epi32_mask(indices, _mm512_set1_epi32(32)),
                _mm512_permutex2var_epi32(a, indices, b),
                _mm512_permutex2var_epi32(c, indices, d),
            )
        }
    }

    #[inline(always)]
    unsafe fn widen<const BYTES: usize>(self, from: GuestPtr) -> __m512i {
        // SAFETY: the CPU has AVX-512, and the caller vouches for the bytes.
        unsafe {
            match BYTES {
                1 => _mm512_cvtepu8_epi32(from.load::<AvxQuad>(0).0),
                _ => _mm512_cvtepu16_epi32(from.load(0)),
            }
        }
    }

    #[inline(always)]
    unsafe fn truncate<const BYTES: usize>(self, words: __m512i, to: GuestPtr) {
        // SAFETY: as in `widen`.
        unsafe {
            match BYTES {
                1 => to.store(0, AvxQuad(_mm512_cvtepi32_epi8(words))),
                _ => to.store(0, _mm512_cvtepi32_epi16(words)),
            }
        }
    }

    #[inline(always)]
    unsafe fn write_some(self, words: __m512i, to: GuestPtr, mask: __mmask16) {
        // SAFETY: as in `widen`.
        unsafe { to.store_masked_512(words, mask) }
    }
}

impl Moves for Avx2 {
    type Quad = AvxQuad;

    #[inline(always)]
    unsafe fn load_splat(self, from: GuestPtr, offset: usize) -> __m256i {
        // SAFETY: as in `widen`.
        unsafe { from.load_splat_256(offset) }
    }

    #[inline(always)]
    fn unzip(self, [a, b]: [__m256i; 2]) -> [__m256i; 2] {
        // SAFETY: the CPU has AVX2.
        unsafe {
            let a = _mm256_castsi256_ps(a);
            let b = _mm256_castsi256_ps(b);
            let even = _mm256_castps_si256(_mm256_shuffle_ps::<0b10_00_10_00>(a, b));
            let odd = _mm256_castps_si256(_mm256_shuffle_ps::<0b11_01_11_01>(a, b));
            const IN_ORDER: i32 = 0b11_01_10_00;
            [_mm256_permute4x64_epi64::<IN_ORDER>(even), _mm256_permute4x64_epi64::<IN_ORDER>(odd)]
        }
    }

    #[inline(always)]
    fn zip(self, [a, b]: [__m256i; 2]) -> [__m256i; 2] {
        // SAFETY: the CPU has AVX2.
        unsafe {
            let low = _mm256_unpacklo_epi32(a, b);
            let high = _mm256_unpackhi_epi32(a, b);
            [
                _mm256_permute2x128_si256::<0x20>(low, high),
                _mm256_permute2x128_si256::<0x31>(low, high),
            ]
        }
    }

    #[inline(always)]
    fn look_up(self, table: &[u32; MAX_LANES], indices: __m256i) -> __m256i {
        // SAFETY: the CPU has AVX2, and six bits keep an index within the table.
        unsafe {
            let indices = _mm256_and_si256(indices, _mm256_set1_epi32(63));
            _mm256_i32gather_epi32::<4>(table.as_ptr().cast(), indices)
        }
    }

    #[inline(always)]
    unsafe fn widen<const BYTES: usize>(self, from: GuestPtr) -> __m256i {
        // SAFETY: the CPU has AVX2, and the caller vouches for the bytes.
        unsafe {
            match BYTES {
                1 => _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(from.load::<u64>(0) as i64)),
                _ => _mm256_cvtepu16_epi32(from.load::<AvxQuad>(0).0),
            }
        }
    }

    #[inline(always)]
    unsafe fn truncate<const BYTES: usize>(self, words: __m256i, to: GuestPtr) {
        // SAFETY: as in `widen`.
        unsafe {
            // Packing saturates, so the bits that would overflow go first.
            let kept = _mm256_set1_epi32(if BYTES == 1 { 0xff } else { 0xffff });
            let words = _mm256_and_si256(words, kept);
            let low = _mm256_castsi256_si128(words);
            let high = _mm256_extracti128_si256::<1>(words);
            let halves = _mm_packus_epi32(low, high);
            match BYTES {
                1 => to.store(0, _mm_cvtsi128_si64(_mm_packus_epi16(halves, halves)) as u64),
                _ => to.store(0, AvxQuad(halves)),
            }
        }
    }

    #[inline(always)]
    unsafe fn write_some(self, words: __m256i, to: GuestPtr, mask: __m256i) {
        // SAFETY: as in `widen`.
        unsafe { to.store_masked_256(words, mask) }
    }
}

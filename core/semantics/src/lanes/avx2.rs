//! Eight lanes at a time, with AVX2, FMA and F16C.

use core::arch::x86_64::*;

use super::{Backend, BackendKind, Lanes, Masks, Vectors};
use crate::Rounding;
use crate::registers::LaneWords;

/// The back end of eight lanes.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    /// # Safety
    /// [`super::HostBackend::Avx2`] is available.
    #[inline(always)]
    pub unsafe fn new() -> Self {
        Self(())
    }
}

/// Also a mask, whose lanes are all ones or all zeros.
type V = __m256i;
/// Lanes 0, 1, 4 and 5, then 2, 3, 6 and 7: the order that AVX2's unpacks give in one step.
type W = [__m256i; 2];

/// Swaps a vector's middle quarters, which turns the order of `V` into that of `W` and back.
const SWAP_MIDDLE: i32 = 0b11_01_10_00;

/// Compares both halves of 64-bit vectors.
macro_rules! compare {
    ($self:ident, $function:expr, $a:expr, $b:expr) => {
        $self.split(both!($function, $a, $b))[0]
    };
}

/// Converts both halves of a vector to 64-bit lanes.
macro_rules! widen {
    ($function:expr, $a:expr) => {{
        let ordered = _mm256_permute4x64_epi64::<SWAP_MIDDLE>($a);
        let halves = [_mm256_castsi256_si128(ordered), _mm256_extracti128_si256::<1>(ordered)];
        both!($function, halves)
    }};
}

macro_rules! narrow {
    ($function:expr, $a:expr) => {{
        let [low, high]: [__m128i; 2] = both!($function, $a);
        _mm256_permute4x64_epi64::<SWAP_MIDDLE>(_mm256_set_m128i(high, low))
    }};
}

impl Masks for Avx2 {
    type Mask = V;

    primitives! {
        unsafe self;
        mask_splat(bit: bool) -> V = _mm256_set1_epi32(-i32::from(bit));
        mask_and(a: V, b: V) -> V = _mm256_and_si256(a, b);
        mask_or(a: V, b: V) -> V = _mm256_or_si256(a, b);
        mask_xor(a: V, b: V) -> V = _mm256_xor_si256(a, b);
        may_have_any(mask: V) -> bool = self.bits(mask) != 0;
    }
}

impl Vectors<u32> for Avx2 {
    type Vector = V;

    primitives! {
        unsafe self;
        splat(bits: u32) -> V = _mm256_set1_epi32(bits as i32);
        select(mask: V, set: V, clear: V) -> V = cast!(_mm256_blendv_ps, clear, set, mask);
        and(a: V, b: V) -> V = _mm256_and_si256(a, b);
        or(a: V, b: V) -> V = _mm256_or_si256(a, b);
        xor(a: V, b: V) -> V = _mm256_xor_si256(a, b);
        add(a: V, b: V) -> V = _mm256_add_epi32(a, b);
        sub(a: V, b: V) -> V = _mm256_sub_epi32(a, b);
        shift_left(a: V, count: V) -> V = _mm256_sllv_epi32(a, count);
        shift_right(a: V, count: V) -> V = _mm256_srlv_epi32(a, count);
        shift_right_signed(a: V, count: V) -> V = _mm256_srav_epi32(a, count);
        equal(a: V, b: V) -> V = _mm256_cmpeq_epi32(a, b);
        less(a: V, b: V) -> V = {
            let sign = _mm256_set1_epi32(i32::MIN);
            _mm256_cmpgt_epi32(_mm256_xor_si256(b, sign), _mm256_xor_si256(a, sign))
        };
        less_signed(a: V, b: V) -> V = _mm256_cmpgt_epi32(b, a);

        float_add(a: V, b: V) -> V = cast!(_mm256_add_ps, a, b);
        float_sub(a: V, b: V) -> V = cast!(_mm256_sub_ps, a, b);
        float_mul(a: V, b: V) -> V = cast!(_mm256_mul_ps, a, b);
        float_div(a: V, b: V) -> V = cast!(_mm256_div_ps, a, b);
        float_fma(a: V, b: V, c: V) -> V = cast!(_mm256_fmadd_ps, a, b, c);
        float_sqrt(a: V) -> V = cast!(_mm256_sqrt_ps, a);
        float_whole(a: V, rounding: Rounding) -> V = match rounding {
            Rounding::Nearest => cast!(_mm256_round_ps::<_MM_FROUND_TO_NEAREST_INT>, a),
            Rounding::Up => cast!(_mm256_round_ps::<_MM_FROUND_TO_POS_INF>, a),
            Rounding::Down => cast!(_mm256_round_ps::<_MM_FROUND_TO_NEG_INF>, a),
            Rounding::Zero => cast!(_mm256_round_ps::<_MM_FROUND_TO_ZERO>, a),
        };
        float_equal(a: V, b: V) -> V = cast!(_mm256_cmp_ps::<_CMP_EQ_OQ>, a, b);
        float_less(a: V, b: V) -> V = cast!(_mm256_cmp_ps::<_CMP_LT_OQ>, a, b);
        float_unordered(a: V, b: V) -> V = cast!(_mm256_cmp_ps::<_CMP_UNORD_Q>, a, b);
    }
}

impl Vectors<u64> for Avx2 {
    type Vector = W;

    primitives! {
        unsafe self;
        splat(bits: u64) -> W = [_mm256_set1_epi64x(bits as i64); 2];
        select(mask: V, set: W, clear: W) -> W = both!(_mm256_blendv_pd, clear, set, self.join(mask, mask));
        and(a: W, b: W) -> W = both!(_mm256_and_si256, a, b);
        or(a: W, b: W) -> W = both!(_mm256_or_si256, a, b);
        xor(a: W, b: W) -> W = both!(_mm256_xor_si256, a, b);
        add(a: W, b: W) -> W = both!(_mm256_add_epi64, a, b);
        sub(a: W, b: W) -> W = both!(_mm256_sub_epi64, a, b);
        shift_left(a: W, count: W) -> W = both!(_mm256_sllv_epi64, a, count);
        shift_right(a: W, count: W) -> W = both!(_mm256_srlv_epi64, a, count);
        // AVX2 lacks this one: a negative number is complemented before and after a plain shift.
        shift_right_signed(a: W, count: W) -> W = {
            let sign: W = both!(_mm256_cmpgt_epi64, [_mm256_setzero_si256(); 2], a);
            let magnitude: W = both!(_mm256_xor_si256, a, sign);
            let shifted: W = both!(_mm256_srlv_epi64, magnitude, count);
            both!(_mm256_xor_si256, shifted, sign)
        };
        equal(a: W, b: W) -> V = compare!(self, _mm256_cmpeq_epi64, a, b);
        less(a: W, b: W) -> V = {
            let sign = [_mm256_set1_epi64x(i64::MIN); 2];
            let (a, b): (W, W) = (both!(_mm256_xor_si256, a, sign), both!(_mm256_xor_si256, b, sign));
            compare!(self, _mm256_cmpgt_epi64, b, a)
        };
        less_signed(a: W, b: W) -> V = compare!(self, _mm256_cmpgt_epi64, b, a);

        float_add(a: W, b: W) -> W = both!(_mm256_add_pd, a, b);
        float_sub(a: W, b: W) -> W = both!(_mm256_sub_pd, a, b);
        float_mul(a: W, b: W) -> W = both!(_mm256_mul_pd, a, b);
        float_div(a: W, b: W) -> W = both!(_mm256_div_pd, a, b);
        float_fma(a: W, b: W, c: W) -> W = both!(_mm256_fmadd_pd, a, b, c);
        float_sqrt(a: W) -> W = both!(_mm256_sqrt_pd, a);
        float_whole(a: W, rounding: Rounding) -> W = match rounding {
            Rounding::Nearest => both!(_mm256_round_pd::<_MM_FROUND_TO_NEAREST_INT>, a),
            Rounding::Up => both!(_mm256_round_pd::<_MM_FROUND_TO_POS_INF>, a),
            Rounding::Down => both!(_mm256_round_pd::<_MM_FROUND_TO_NEG_INF>, a),
            Rounding::Zero => both!(_mm256_round_pd::<_MM_FROUND_TO_ZERO>, a),
        };
        float_equal(a: W, b: W) -> V = compare!(self, _mm256_cmp_pd::<_CMP_EQ_OQ>, a, b);
        float_less(a: W, b: W) -> V = compare!(self, _mm256_cmp_pd::<_CMP_LT_OQ>, a, b);
        float_unordered(a: W, b: W) -> V = compare!(self, _mm256_cmp_pd::<_CMP_UNORD_Q>, a, b);
    }
}

impl Lanes for Avx2 {
    primitives! {
        unsafe self;
        join(low: V, high: V) -> W = [_mm256_unpacklo_epi32(low, high), _mm256_unpackhi_epi32(low, high)];
        split(a: W) -> [V; 2] = [
            cast!(_mm256_shuffle_ps::<0b10_00_10_00>, a[0], a[1]),
            cast!(_mm256_shuffle_ps::<0b11_01_11_01>, a[0], a[1]),
        ];
        mul(a: V, b: V) -> V = _mm256_mullo_epi32(a, b);
        mul_wide(a: V, b: V, signed: bool) -> [V; 2] = {
            let a = [a, _mm256_srli_epi64::<32>(a)];
            let b = [b, _mm256_srli_epi64::<32>(b)];
            let [even, odd] = if signed { both!(_mm256_mul_epi32, a, b) } else { both!(_mm256_mul_epu32, a, b) };
            [
                _mm256_blend_epi32::<0xaa>(even, _mm256_slli_epi64::<32>(odd)),
                _mm256_blend_epi32::<0xaa>(_mm256_srli_epi64::<32>(even), odd),
            ]
        };
        // The exponent of the number as a float, once the bit that could round it up is cleared.
        leading_zeros(a: V) -> V = {
            let float: V = cast!(_mm256_cvtepi32_ps, _mm256_andnot_si256(_mm256_srli_epi32::<1>(a), a));
            let count = _mm256_subs_epu16(_mm256_set1_epi32(158), _mm256_srli_epi32::<23>(float));
            _mm256_min_epu32(count, _mm256_set1_epi32(32))
        };
        dot_bytes(a: V, b: V, signed: [bool; 2]) -> V = dot_bytes!(
            [a, b], signed, _mm256_slli_epi16, _mm256_srli_epi16, _mm256_srai_epi16, _mm256_madd_epi16, _mm256_add_epi32
        );
        shift_left_far(a: V, count: V) -> V = _mm256_sllv_epi32(a, count);
        shift_right_far(a: V, count: V) -> V = _mm256_srav_epi32(a, count);

        i32_to_f32(a: V) -> V = cast!(_mm256_cvtepi32_ps, a);
        i32_to_f64(a: V) -> W = widen!(_mm256_cvtepi32_pd, a);
        f32_to_i32(a: V) -> V = cast!(_mm256_cvttps_epi32, a);
        f64_to_i32(a: W) -> V = narrow!(_mm256_cvttpd_epi32, a);
        f32_to_f64(a: V) -> W = widen!(_mm256_cvtps_pd, a);
        f64_to_f32(a: W) -> V = narrow!(_mm256_cvtpd_ps, a);
        f16_to_f32(a: V) -> V = {
            let low = _mm256_and_si256(a, _mm256_set1_epi32(0xffff));
            let halves = _mm_packus_epi32(_mm256_castsi256_si128(low), _mm256_extracti128_si256::<1>(low));
            cast!(_mm256_cvtph_ps, halves)
        };
        f32_to_f16(a: V) -> V =
            _mm256_cvtepu16_epi32(cast!(_mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>, a));
    }
}

impl Backend for Avx2 {
    const WIDTH: usize = 8;
    const KIND: BackendKind = BackendKind::Avx2;

    // The masks keep each vector, and each gathered word, within its row.
    primitives! {
        unsafe self;
        peak_difference(peak: V, a: V, b: V) -> V = _mm256_max_epu8(peak, _mm256_subs_epu8(a, b));
        low_bytes(a: V) -> [u8; 16] = {
            let packed = _mm256_shuffle_epi8(a, _mm256_set1_epi32(0x0c08_0400));
            cast!(_mm_unpacklo_epi32, _mm256_castsi256_si128(packed), _mm256_extracti128_si256::<1>(packed))
        };
        load(row: &LaneWords, lane: usize) -> V = _mm256_loadu_si256(row.as_ptr().add(lane & 56).cast());
        store(row: &LaneWords, lane: usize, value: V) -> () =
            _mm256_storeu_si256(row.as_ptr().add(lane & 56).cast_mut().cast(), value);
        lane_numbers(lane: usize) -> V =
            _mm256_add_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), _mm256_set1_epi32(lane as i32));
        permute(row: &LaneWords, from: V) -> V =
            _mm256_i32gather_epi32::<4>(row.as_ptr().cast(), _mm256_and_si256(from, _mm256_set1_epi32(63)));
        mask(bits: u64) -> V = {
            let each = _mm256_setr_epi32(1, 2, 4, 8, 16, 32, 64, 128);
            _mm256_cmpeq_epi32(_mm256_and_si256(_mm256_set1_epi32(bits as i32), each), each)
        };
        bits(mask: V) -> u64 = u64::from(_mm256_movemask_ps(_mm256_castsi256_ps(mask)) as u8);
    }
}

//! Sixteen lanes at a time, with AVX-512.

use core::arch::x86_64::*;

use super::{Backend, BackendKind, Lanes, Masks, Vectors};
use crate::Rounding;
use crate::registers::LaneWords;

/// The back end of sixteen lanes.
#[derive(Clone, Copy, Debug)]
pub struct Avx512(());

impl Avx512 {
    /// # Safety
    /// [`super::HostBackend::Avx512`] is available.
    #[inline(always)]
    pub unsafe fn new() -> Self {
        Self(())
    }
}

type V = __m512i;
/// Lanes 0 to 7, then 8 to 15.
type W = [__m512i; 2];
type M = __mmask16;

const fn vector(lanes: [u32; 16]) -> V {
    // SAFETY: any bits are a vector.
    unsafe { core::mem::transmute(lanes) }
}

/// The vector with `first + step * n` in lane n.
const fn ramp(first: u32, step: u32) -> V {
    let mut lanes = [0; 16];
    let mut n = 0;
    while n < 16 {
        lanes[n] = first + step * n as u32;
        n += 1;
    }
    vector(lanes)
}

/// Indices that take a lane of two vectors in turn, from lane `first` on.
const fn zip(first: u32) -> V {
    let mut lanes = [0; 16];
    let mut n = 0;
    while n < 16 {
        lanes[n] = first + n as u32 / 2 + n as u32 % 2 * 16;
        n += 1;
    }
    vector(lanes)
}

/// Compares both halves of 64-bit vectors.
macro_rules! compare {
    ($function:expr, $a:expr, $b:expr) => {{
        let [low, high]: [u8; 2] = both!($function, $a, $b);
        _mm512_kunpackb(high.into(), low.into())
    }};
}

/// Converts both halves of a vector to 64-bit lanes.
macro_rules! widen {
    ($function:expr, $a:expr) => {{
        let halves = [_mm512_castsi512_si256($a), _mm512_extracti64x4_epi64::<1>($a)];
        both!($function, halves)
    }};
}

macro_rules! narrow {
    ($function:expr, $a:expr) => {{
        let [low, high]: [__m256i; 2] = both!($function, $a);
        _mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), high)
    }};
}

impl Masks for Avx512 {
    type Mask = M;

    primitives! {
        self;
        mask_splat(bit: bool) -> M = M::from(bit).wrapping_neg();
        mask_and(a: M, b: M) -> M = a & b;
        mask_or(a: M, b: M) -> M = a | b;
        mask_xor(a: M, b: M) -> M = a ^ b;
        may_have_any(mask: M) -> bool = mask != 0;
    }
}

impl Vectors<u32> for Avx512 {
    type Vector = V;

    primitives! {
        unsafe self;
        splat(bits: u32) -> V = _mm512_set1_epi32(bits as i32);
        select(mask: M, set: V, clear: V) -> V = _mm512_mask_blend_epi32(mask, clear, set);
        and(a: V, b: V) -> V = _mm512_and_si512(a, b);
        or(a: V, b: V) -> V = _mm512_or_si512(a, b);
        xor(a: V, b: V) -> V = _mm512_xor_si512(a, b);
        add(a: V, b: V) -> V = _mm512_add_epi32(a, b);
        sub(a: V, b: V) -> V = _mm512_sub_epi32(a, b);
        shift_left(a: V, count: V) -> V = _mm512_sllv_epi32(a, count);
        shift_right(a: V, count: V) -> V = _mm512_srlv_epi32(a, count);
        shift_right_signed(a: V, count: V) -> V = _mm512_srav_epi32(a, count);
        equal(a: V, b: V) -> M = _mm512_cmpeq_epi32_mask(a, b);
        less(a: V, b: V) -> M = _mm512_cmplt_epu32_mask(a, b);
        less_signed(a: V, b: V) -> M = _mm512_cmplt_epi32_mask(a, b);

        float_add(a: V, b: V) -> V = cast!(_mm512_add_ps, a, b);
        float_sub(a: V, b: V) -> V = cast!(_mm512_sub_ps, a, b);
        float_mul(a: V, b: V) -> V = cast!(_mm512_mul_ps, a, b);
        float_div(a: V, b: V) -> V = cast!(_mm512_div_ps, a, b);
        float_fma(a: V, b: V, c: V) -> V = cast!(_mm512_fmadd_ps, a, b, c);
        float_sqrt(a: V) -> V = cast!(_mm512_sqrt_ps, a);
        float_whole(a: V, rounding: Rounding) -> V = match rounding {
            Rounding::Nearest => cast!(_mm512_roundscale_ps::<_MM_FROUND_TO_NEAREST_INT>, a),
            Rounding::Up => cast!(_mm512_roundscale_ps::<_MM_FROUND_TO_POS_INF>, a),
            Rounding::Down => cast!(_mm512_roundscale_ps::<_MM_FROUND_TO_NEG_INF>, a),
            Rounding::Zero => cast!(_mm512_roundscale_ps::<_MM_FROUND_TO_ZERO>, a),
        };
        float_equal(a: V, b: V) -> M = cast!(_mm512_cmp_ps_mask::<_CMP_EQ_OQ>, a, b);
        float_less(a: V, b: V) -> M = cast!(_mm512_cmp_ps_mask::<_CMP_LT_OQ>, a, b);
        float_unordered(a: V, b: V) -> M = cast!(_mm512_cmp_ps_mask::<_CMP_UNORD_Q>, a, b);
    }
}

impl Vectors<u64> for Avx512 {
    type Vector = W;

    primitives! {
        unsafe self;
        splat(bits: u64) -> W = [_mm512_set1_epi64(bits as i64); 2];
        select(mask: M, set: W, clear: W) -> W =
            both!(_mm512_mask_blend_epi64, mask.to_le_bytes(), clear, set);
        and(a: W, b: W) -> W = both!(_mm512_and_si512, a, b);
        or(a: W, b: W) -> W = both!(_mm512_or_si512, a, b);
        xor(a: W, b: W) -> W = both!(_mm512_xor_si512, a, b);
        add(a: W, b: W) -> W = both!(_mm512_add_epi64, a, b);
        sub(a: W, b: W) -> W = both!(_mm512_sub_epi64, a, b);
        shift_left(a: W, count: W) -> W = both!(_mm512_sllv_epi64, a, count);
        shift_right(a: W, count: W) -> W = both!(_mm512_srlv_epi64, a, count);
        shift_right_signed(a: W, count: W) -> W = both!(_mm512_srav_epi64, a, count);
        equal(a: W, b: W) -> M = compare!(_mm512_cmpeq_epi64_mask, a, b);
        less(a: W, b: W) -> M = compare!(_mm512_cmplt_epu64_mask, a, b);
        less_signed(a: W, b: W) -> M = compare!(_mm512_cmplt_epi64_mask, a, b);

        float_add(a: W, b: W) -> W = both!(_mm512_add_pd, a, b);
        float_sub(a: W, b: W) -> W = both!(_mm512_sub_pd, a, b);
        float_mul(a: W, b: W) -> W = both!(_mm512_mul_pd, a, b);
        float_div(a: W, b: W) -> W = both!(_mm512_div_pd, a, b);
        float_fma(a: W, b: W, c: W) -> W = both!(_mm512_fmadd_pd, a, b, c);
        float_sqrt(a: W) -> W = both!(_mm512_sqrt_pd, a);
        float_whole(a: W, rounding: Rounding) -> W = match rounding {
            Rounding::Nearest => both!(_mm512_roundscale_pd::<_MM_FROUND_TO_NEAREST_INT>, a),
            Rounding::Up => both!(_mm512_roundscale_pd::<_MM_FROUND_TO_POS_INF>, a),
            Rounding::Down => both!(_mm512_roundscale_pd::<_MM_FROUND_TO_NEG_INF>, a),
            Rounding::Zero => both!(_mm512_roundscale_pd::<_MM_FROUND_TO_ZERO>, a),
        };
        float_equal(a: W, b: W) -> M = compare!(_mm512_cmp_pd_mask::<_CMP_EQ_OQ>, a, b);
        float_less(a: W, b: W) -> M = compare!(_mm512_cmp_pd_mask::<_CMP_LT_OQ>, a, b);
        float_unordered(a: W, b: W) -> M = compare!(_mm512_cmp_pd_mask::<_CMP_UNORD_Q>, a, b);
    }
}

impl Lanes for Avx512 {
    primitives! {
        unsafe self;
        join(low: V, high: V) -> W =
            both!(_mm512_permutex2var_epi32, [low; 2], const { [zip(0), zip(8)] }, [high; 2]);
        split(a: W) -> [V; 2] =
            both!(_mm512_permutex2var_epi32, [a[0]; 2], const { [ramp(0, 2), ramp(1, 2)] }, [a[1]; 2]);
        mul(a: V, b: V) -> V = _mm512_mullo_epi32(a, b);
        mul_wide(a: V, b: V, signed: bool) -> [V; 2] = {
            let a = [a, _mm512_srli_epi64::<32>(a)];
            let b = [b, _mm512_srli_epi64::<32>(b)];
            let [even, odd] = if signed { both!(_mm512_mul_epi32, a, b) } else { both!(_mm512_mul_epu32, a, b) };
            [
                _mm512_mask_shuffle_epi32::<_MM_PERM_CCAA>(even, 0xaaaa, odd),
                _mm512_mask_shuffle_epi32::<_MM_PERM_DDBB>(odd, 0x5555, even),
            ]
        };
        leading_zeros(a: V) -> V = _mm512_lzcnt_epi32(a);
        dot_bytes(a: V, b: V, signed: [bool; 2]) -> V = dot_bytes!(
            [a, b], signed, _mm512_slli_epi16, _mm512_srli_epi16, _mm512_srai_epi16, _mm512_madd_epi16, _mm512_add_epi32
        );
        shift_left_far(a: V, count: V) -> V = _mm512_sllv_epi32(a, count);
        shift_right_far(a: V, count: V) -> V = _mm512_srav_epi32(a, count);

        f32_floor_to_i32(a: V) -> V =
            cast!(_mm512_cvt_roundps_epi32::<{ _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC }>, a);
        i32_to_f32(a: V) -> V = cast!(_mm512_cvtepi32_ps, a);
        i32_to_f64(a: V) -> W = widen!(_mm512_cvtepi32_pd, a);
        f32_to_i32(a: V) -> V = cast!(_mm512_cvttps_epi32, a);
        f64_to_i32(a: W) -> V = narrow!(_mm512_cvttpd_epi32, a);
        f32_to_f64(a: V) -> W = widen!(_mm512_cvtps_pd, a);
        f64_to_f32(a: W) -> V = narrow!(_mm512_cvtpd_ps, a);
        f16_to_f32(a: V) -> V = cast!(_mm512_cvtph_ps, _mm512_cvtepi32_epi16(a));
        f32_to_f16(a: V) -> V =
            _mm512_cvtepu16_epi32(cast!(_mm512_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>, a));
    }
}

impl Backend for Avx512 {
    const WIDTH: usize = 16;
    const KIND: BackendKind = BackendKind::Avx512;

    // The masks keep each vector within its row.
    primitives! {
        unsafe self;
        peak_difference(peak: V, a: V, b: V) -> V = _mm512_max_epu8(peak, _mm512_subs_epu8(a, b));
        low_bytes(a: V) -> [u8; 16] = cast!(_mm512_cvtepi32_epi8, a);
        load(row: &LaneWords, lane: usize) -> V = _mm512_loadu_si512(row.as_ptr().add(lane & 48).cast());
        store(row: &LaneWords, lane: usize, value: V) -> () =
            _mm512_storeu_si512(row.as_ptr().add(lane & 48).cast_mut().cast(), value);
        lane_numbers(lane: usize) -> V = _mm512_add_epi32(const { ramp(0, 1) }, _mm512_set1_epi32(lane as i32));
        permute(row: &LaneWords, from: V) -> V = _mm512_mask_blend_epi32(
            _mm512_test_epi32_mask(from, _mm512_set1_epi32(32)),
            _mm512_permutex2var_epi32(self.load(row, 0), from, self.load(row, 16)),
            _mm512_permutex2var_epi32(self.load(row, 32), from, self.load(row, 48)),
        );
        mask(bits: u64) -> M = bits as M;
        bits(mask: M) -> u64 = mask.into();
    }
}

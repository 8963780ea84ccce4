//! RDNA 4's commonest instructions, with f16 or bf16 factors and f32 sums, on AVX-512.
//!
//! It gives the bits of [`Rdna4`](crate::summation::Rdna4) in two thirds of the instructions. In a
//! group of two, the larger product is a whole number of the group's units. So the two roundings
//! amount to rounding the exact sum down to the step's unit, once. AVX-512 can do that in one
//! addition, to an f64 whose last bit is that unit, since it can name a direction for each one.

use core::arch::x86_64::*;
use core::array;
use core::mem::transmute;

use super::element::Element;
use super::stepped::Steps;
use super::{Addend, Arithmetic, Matrix, single};
use crate::lanes::{Avx512, Backend, BackendKind};
use crate::places::Setting;
use crate::registers::{LaneWords, Registers, Row};
use crate::summation::{ADDEND_BITS, ADDENDS, Span, UNIT_BITS, are_ordinary, power_of_two};

const DOWN: i32 = _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC;
/// For `vrangeps`: the larger magnitude.
const LARGER: i32 = 0b1011;
const F16_INFINITY: i16 = 0x7c00;
/// Added to an exponent of A, this gives its code. B's codes are such that a difference is the
/// exponent field of the accumulator whose unit would be the product's. Zeros leave no difference.
const A_OFFSET: i16 = 200;
const B_OFFSET: i16 = A_OFFSET - 127 - (ADDEND_BITS - UNIT_BITS) as i16;

/// Gives an instruction without modifiers this file's kernel, if that can run it.
pub fn hasten(matrix: Matrix, setting: &Setting) -> Matrix {
    let fits = matches!(matrix.arithmetic, Arithmetic::Stepped { steps: Steps::Rdna4ToF32, .. })
        && (setting.backend.kind(), setting.lanes) == (BackendKind::Avx512, 32);
    let execute = if matrix.a.element == Element::F16 { execute::<10> } else { execute::<7> };
    if fits { Matrix { execute, ..matrix } } else { matrix }
}

/// Two neighbours along K, in all 16 rows of A.
#[repr(align(64))]
struct APair {
    values: [[f64; 16]; 2],
    /// For each four rows, a word of their codes for each neighbour.
    codes: [[i32; 4]; 4],
}

/// The same for the columns of B, each with its code in all four bytes.
struct BPair {
    values: [[__m512d; 2]; 2],
    codes: [__m512i; 2],
}

/// Reads pairs of 16-bit floats with `FRACTION` bits of fraction, and notes how large they are.
struct Reader<const FRACTION: u32> {
    /// One less than the least magnitude, so that zeros do not count.
    below: __m512i,
    greatest: __m512i,
}

macro_rules! with_avx512 {
    ($($item:item)*) => {$(
        #[target_feature(enable = "avx512f,avx512bw,avx512cd,avx512dq,avx512vl")]
        #[target_feature(enable = "avx2,fma,f16c,bmi1,bmi2,popcnt")]
        #[inline]
        $item
    )*};
}

impl<const FRACTION: u32> Reader<FRACTION> {
    const IS_F16: bool = FRACTION == 10;
    const BIAS: i16 = (1 << (14 - FRACTION)) - 1;

    with_avx512! {
        fn new() -> Self {
            Self { below: _mm512_set1_epi16(!0), greatest: _mm512_setzero_si512() }
        }

        /// Gives the values as f32, their exponent fields, and which of them are not zero.
        fn read(&mut self, pairs: __m512i) -> ([__m512; 2], __m512i, __mmask32) {
            let magnitudes = _mm512_and_si512(pairs, _mm512_set1_epi16(0x7fff));
            self.greatest = _mm512_max_epu16(self.greatest, magnitudes);
            let is_present = _mm512_test_epi16_mask(magnitudes, magnitudes);
            let fields = _mm512_srli_epi16::<FRACTION>(magnitudes);
            if Self::IS_F16 {
                let halves = [pairs, _mm512_srli_epi32::<16>(pairs)];
                let values = [0, 1].map(|k| _mm512_cvtph_ps(_mm512_cvtepi32_epi16(halves[k])));
                return (values, _mm512_max_epu16(fields, _mm512_set1_epi16(1)), is_present);
            }
            self.below = _mm512_min_epu16(self.below, _mm512_sub_epi16(magnitudes, _mm512_set1_epi16(1)));
            let even = _mm512_slli_epi32::<16>(pairs);
            let odd = _mm512_and_si512(pairs, _mm512_set1_epi32(!0xffff));
            ([_mm512_castsi512_ps(even), _mm512_castsi512_ps(odd)], fields, is_present)
        }

        fn a_pair(&mut self, pairs: __m512i) -> APair {
            let (values, fields, is_present) = self.read(pairs);
            let codes = _mm512_maskz_add_epi16(is_present, fields, _mm512_set1_epi16(A_OFFSET - Self::BIAS));
            let by_rows = _mm512_shuffle_epi8(codes, _mm512_set1_epi64(0x0e0a_0602_0c08_0400));
            let widened = |k: usize| {
                [_mm512_cvtps_pd(_mm512_castps512_ps256(values[k])), _mm512_cvtps_pd(_mm512_extractf32x8_ps::<1>(values[k]))]
            };
            // SAFETY: any bits are valid in these types.
            unsafe {
                let values = transmute::<[[__m512d; 2]; 2], [[f64; 16]; 2]>([widened(0), widened(1)]);
                APair { values, codes: transmute::<__m512i, [[i32; 4]; 4]>(by_rows) }
            }
        }

        fn b_pair(&mut self, pairs: __m512i) -> BPair {
            let (values, fields, is_present) = self.read(pairs);
            let offset = _mm512_set1_epi16(B_OFFSET + Self::BIAS);
            let codes = _mm512_mask_sub_epi16(_mm512_set1_epi16(!0), is_present, offset, fields);
            let repeated = |k: usize| {
                let bytes = _mm512_set4_epi32(0x0c0c_0c0c, 0x0808_0808, 0x0404_0404, 0);
                _mm512_shuffle_epi8(codes, _mm512_add_epi8(bytes, _mm512_set1_epi8(2 * k as i8)))
            };
            // See `step` for the scale.
            let widened = |k: usize| {
                let scale = f32::from_bits(power_of_two(-(ADDEND_BITS as i32)));
                let scaled = _mm512_castps_si512(_mm512_mul_ps(values[k], _mm512_set1_ps(scale)));
                let high = _mm512_and_si512(_mm512_srai_epi32::<3>(scaled), _mm512_set1_epi32(!(7 << 28)));
                join(_mm512_setzero_si512(), high)
            };
            BPair { values: [widened(0), widened(1)], codes: [repeated(0), repeated(1)] }
        }

        /// The sizes of the bf16 values that it has read.
        fn span(&self) -> Span {
            let ends = |halves: __m512i| [halves, _mm512_slli_epi32::<16>(halves)];
            let ([odd, even], [high, low]) = (ends(self.below), ends(self.greatest));
            let below = _mm512_reduce_min_epu32(_mm512_min_epu32(odd, even));
            let greatest = _mm512_reduce_max_epu32(_mm512_max_epu32(high, low));
            Span { least: (below | 0xffff).saturating_add(1), limit: (greatest & !0xffff) + 1 }
        }
    }
}

with_avx512! {
    /// Makes f64 of their halves. The columns come in the order that takes least shuffling.
    fn join(low: __m512i, high: __m512i) -> [__m512d; 2] {
        [_mm512_castsi512_pd(_mm512_unpacklo_epi32(low, high)), _mm512_castsi512_pd(_mm512_unpackhi_epi32(low, high))]
    }

    /// Whether all are among the [`ADDENDS`]. Doubling the bits drops their signs.
    fn are_addends(sums: &[__m512i; 16]) -> bool {
        let mut below = _mm512_set1_epi32(!0);
        let mut greatest = _mm512_setzero_si512();
        for &sum in sums {
            let twice = _mm512_add_epi32(sum, sum);
            below = _mm512_min_epu32(below, _mm512_sub_epi32(twice, _mm512_set1_epi32(1)));
            greatest = _mm512_max_epu32(greatest, twice);
        }
        let small = _mm512_cmplt_epu32_mask(below, _mm512_set1_epi32((2 * ADDENDS.least - 1) as i32));
        small | _mm512_cmpge_epu32_mask(greatest, _mm512_set1_epi32((2 * ADDENDS.limit) as i32)) == 0
    }

    /// Takes a step in one row. The exponent field of `peak` is the largest difference of codes.
    fn step(addend: __m512, peak: __m512i, a: [f64; 4], b: &[BPair; 2]) -> __m512 {
        const HALF: i32 = 1 << 22;
        let splat = |bits: u32| _mm512_set1_epi32(bits as i32 | HALF);
        // One and a half times the leading bit that the unit lies below: `largest & exponent | half`.
        let largest = _mm512_castps_si512(_mm512_range_ps::<LARGER>(addend, _mm512_castsi512_ps(peak)));
        let lead = _mm512_ternarylogic_epi32::<0xea>(largest, _mm512_set1_epi32(0xff << 23), splat(0));
        let unit = _mm512_castsi512_ps(_mm512_sub_epi32(lead, splat((ADDEND_BITS as u32) << 23)));
        let inverse = _mm512_castsi512_ps(_mm512_sub_epi32(splat((254 + ADDEND_BITS as u32) << 23), lead));

        // Between -1 and 0, the accumulator is wholly below the unit.
        let scaled = _mm512_mul_ps(addend, inverse);
        let counts = _mm512_cmpge_epi32_mask(_mm512_castps_si512(scaled), _mm512_castps_si512(_mm512_set1_ps(-1.0)));
        let own = _mm512_maskz_cvt_roundps_epi32::<DOWN>(counts, scaled);

        // B's exponents were moved into an f64 just as the lead's are here, and then lowered. So on
        // the products' scale, the last bit of these sums is the unit.
        let mut sums = join(_mm512_setzero_si512(), _mm512_srli_epi32::<3>(lead));
        for (a, b) in a.as_chunks::<2>().0.iter().zip(b) {
            for (half, sum) in sums.iter_mut().enumerate() {
                let odd = _mm512_mul_pd(_mm512_set1_pd(a[1]), b.values[1][half]);
                let group = _mm512_fmadd_round_pd::<DOWN>(_mm512_set1_pd(a[0]), b.values[0][half], odd);
                *sum = _mm512_add_round_pd::<DOWN>(*sum, group);
            }
        }
        let products = _mm512_shuffle_ps::<0b10_00_10_00>(_mm512_castpd_ps(sums[0]), _mm512_castpd_ps(sums[1]));
        let count = _mm512_add_epi32(own, _mm512_castps_si512(products));
        _mm512_fmadd_ps(_mm512_cvtepi32_ps(count), unit, _mm512_setzero_ps())
    }

    /// # Safety
    /// The CPU has AVX-512.
    unsafe fn execute<const FRACTION: u32>(matrix: &Matrix, registers: Registers) {
        // SAFETY: the caller's promise.
        let lanes = unsafe { Avx512::new() };
        // A register has two pairs of a factor, four apart along K, and two rows of D, eight apart.
        let (Some(a), Some(b)) = (rows::<4>(registers, matrix.a.row), rows::<4>(registers, matrix.b.row)) else { return };
        let Some(d) = rows::<8>(registers, matrix.d) else { return };
        let pair = |factor: &[LaneWords; 4], pair: usize| lanes.load(&factor[pair / 4 * 2 + pair % 2], pair / 2 % 2 * 16);
        let mut sums = match matrix.c {
            Addend::Rows(c) => {
                let Some(c) = rows::<8>(registers, c) else { return };
                array::from_fn(|row| lanes.load(&c[row % 8], row / 8 * 16))
            }
            Addend::Constant([constant, _]) => [_mm512_set1_epi32(constant as i32); 16],
        };

        let [mut a_reader, mut b_reader] = [Reader::<FRACTION>::new(), Reader::new()];
        let has_ordinary_addends = are_addends(&sums);
        // A step takes long to give its sum, so all rows take one before any takes the next.
        for first in (0..4).map(|step| 2 * step) {
            let a = [a_reader.a_pair(pair(a, first)), a_reader.a_pair(pair(a, first + 1))];
            let b = &[b_reader.b_pair(pair(b, first)), b_reader.b_pair(pair(b, first + 1))];
            for (quad, sums) in sums.as_chunks_mut::<4>().0.iter_mut().enumerate() {
                let mut peaks = _mm512_setzero_si512();
                for (pair, k) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                    peaks = lanes.peak_difference(peaks, _mm512_set1_epi32(a[pair].codes[quad][k]), b[pair].codes[k]);
                }
                let peaks = [
                    _mm512_slli_epi32::<23>(peaks),
                    _mm512_slli_epi32::<15>(peaks),
                    _mm512_slli_epi32::<7>(peaks),
                    _mm512_srli_epi32::<1>(peaks),
                ];
                for row in 0..4 {
                    let values = [0, 1, 2, 3].map(|k| a[k / 2].values[k % 2][4 * quad + row]);
                    sums[row] = _mm512_castps_si512(step(_mm512_castsi512_ps(sums[row]), peaks[row], values, b));
                }
            }
        }
        let has_ordinary_factors = if Reader::<FRACTION>::IS_F16 {
            let greatest = _mm512_max_epu16(a_reader.greatest, b_reader.greatest);
            _mm512_cmpge_epu16_mask(greatest, _mm512_set1_epi16(F16_INFINITY)) == 0
        } else {
            are_ordinary([a_reader.span(), b_reader.span()])
        };
        if !has_ordinary_addends || !has_ordinary_factors {
            // SAFETY: a `HostBackend` chose the function.
            return unsafe { single::<16>(lanes.host())(matrix, registers) };
        }
        for (row, &sum) in sums.iter().enumerate() {
            lanes.store(&d[row % 8], row / 8 * 16, sum);
        }
    }
}

#[inline(always)]
fn rows<const COUNT: usize>(registers: Registers<'_>, first: Row) -> Option<&[LaneWords; COUNT]> {
    registers.run_of_rows(first, COUNT).first_chunk()
}

//! The kernels that add a product of panels to D by one of the hardware's [rules](crate::summation).
//!
//! Finding each step's largest product would cost as much as the products do. So the factors'
//! exponents are first turned into bytes, and one vector of those serves four rows of D.

use rocjitsu_isa::{MatrixShape, Summation};

use super::element::Element;
use super::input::Input;
use super::kernel::Product;
use super::panel::{self, Panels, gather, load, store};
use super::{Numerics, vectors, vectors_in, words};
use crate::lanes::{Backend, Vectors, Word};
use crate::per_backend;
use crate::places::Setting;
use crate::registers::{MAX_LANES, Registers, Row};
use crate::summation::{
    Cdna1, Cdna2, Cdna3, Formats, Rdna3, Rdna4, Rule, Span, Terms, ToBf16, ToF16, ToF32, UNIT_BITS,
};
use crate::value::{Compare, F32, Float, Int, Mask, U32};

/// The most values in a factor of one block.
const MAX_VALUES: usize = 512;
/// Added to the exponent field of a value of A, this gives its code. The code of a value of B is
/// such that the difference of the two is the exponent field of their product's unit. A zero's
/// code leaves no difference.
const A_OFFSET: u64 = 73;
const B_OFFSET: u64 = A_OFFSET + 127 + UNIT_BITS;

/// A block of D, and the panels whose product is added to it.
pub struct Block<'a> {
    pub registers: Registers<'a>,
    pub d: Row,
    pub product: Product<'a>,
    pub formats: Formats,
}

/// Defines [`Steps`] from a rule, its number of products and the sizes of block that it has.
macro_rules! steps {
    ($($name:ident = $rule:ty, $products:literal, [$($size:literal),*];)*) => {
        /// How an instruction goes along K.
        #[derive(Clone, Copy, Debug)]
        pub enum Steps {
            $($name,)*
        }

        impl Steps {
            /// Runs a block whose panels have lines of `N` words.
            #[inline(always)]
            pub fn add<L: Backend, const N: usize>(self, lanes: L, block: &Block) {
                let backend = lanes.host();
                // SAFETY: a `HostBackend` chooses each function.
                unsafe {
                    match (self, N) {
                        $($((Self::$name, $size) => ordinary_block::<$rule, $products, $size>(backend)(block),)*)*
                        $((Self::$name, _) => any_block::<$rule, $products>(backend)(block, N),)*
                    }
                }
            }
        }
    };
}

steps! {
    Cdna1By2 = Cdna1, 2, [16, 32];
    Cdna1By4 = Cdna1, 4, [16, 32];
    Cdna2By2 = Cdna2, 2, [16, 32];
    Cdna2By4 = Cdna2, 4, [16, 32];
    Cdna3By4 = Cdna3, 4, [16, 32];
    Cdna3By8 = Cdna3, 8, [16, 32];
    Cdna3By16 = Cdna3, 16, [16, 32];
    Rdna3ToF32 = Rdna3<ToF32>, 2, [16];
    Rdna3ToF16 = Rdna3<ToF16>, 2, [16];
    Rdna3ToBf16 = Rdna3<ToBf16>, 2, [16];
    Rdna4ToF32 = Rdna4<ToF32, 2>, 4, [16];
    Rdna4ToF16 = Rdna4<ToF16, 2>, 4, [16];
    Rdna4ToBf16 = Rdna4<ToBf16, 2>, 4, [16];
    Rdna4OfBytes = Rdna4<ToF32, 4>, 8, [16];
}

impl Steps {
    /// Those of an instruction with this A, unless it sums integers or uses fused multiply-adds.
    pub fn of(shape: MatrixShape, a: &Input, result: Element, setting: &Setting) -> Option<Self> {
        let follows_hardware = setting.numerics == Numerics::Hardware && !shape.is_sparse;
        let summation = setting.features.summation.filter(|_| follows_hardware)?;
        let Input { element: factor, items, .. } = *a;
        Some(match (summation, factor, result) {
            (_, Element::F64 | Element::F32 | Element::Integer { .. }, _) => return None,
            (Summation::Cdna1, ..) if items == 2 => Self::Cdna1By2,
            (Summation::Cdna1, ..) => Self::Cdna1By4,
            (Summation::Cdna2, ..) if items == 2 => Self::Cdna2By2,
            (Summation::Cdna2, ..) => Self::Cdna2By4,
            (Summation::Cdna3, Element::Small(_), _) => Self::Cdna3By16,
            (Summation::Cdna3, ..) if shape.depth == 4 || factor == Element::Xf32 => Self::Cdna3By4,
            (Summation::Cdna3, ..) => Self::Cdna3By8,
            (Summation::Rdna3, _, Element::F16) => Self::Rdna3ToF16,
            (Summation::Rdna3, _, Element::Bf16) => Self::Rdna3ToBf16,
            (Summation::Rdna3, ..) => Self::Rdna3ToF32,
            (Summation::Rdna4, Element::Small(_), _) => Self::Rdna4OfBytes,
            (Summation::Rdna4, _, Element::F16) => Self::Rdna4ToF16,
            (Summation::Rdna4, _, Element::Bf16) => Self::Rdna4ToBf16,
            (Summation::Rdna4, ..) => Self::Rdna4ToF32,
        })
    }
}

per_backend! {
    /// Runs a block with any values, whose panels have lines of `size` words.
    fn any_block[T: Rule<STEP>, const STEP: usize][T, STEP](lanes, block: &Block<'_>, size: usize) -> () {
        run_any::<_, T, STEP>(lanes, block, size)
    }
}

/// Four rows lie in the same lanes of four registers, and the next four lie beside them until the
/// lanes run out. Lines of 64 words hold sixteen blocks of 4 by 4, side by side.
#[inline(always)]
fn run_any<L: Backend, T: Rule<STEP>, const STEP: usize>(lanes: L, block: &Block, size: usize) {
    let zero: F32<L> = U32::splat(lanes, 0).as_float();
    let is_small = size == MAX_LANES;
    let d =
        block.registers.run_of_rows(block.d, if is_small { 4 } else { size * size / MAX_LANES });
    let [a, b] = [block.product.a, block.product.b].map(|panel| panel.as_chunks::<16>().0);
    for first in (0..b.len()).step_by((STEP * size / 16).max(1)) {
        for (index, register) in d.iter().enumerate() {
            for lane in vectors::<L>() {
                let column = lane & (size - 1);
                let quad = (index / 4 * MAX_LANES + lane) >> size.trailing_zeros();
                let row = 4 * quad + index % 4;
                let addend = Float(lanes, lanes.load(register, lane));
                let mut terms =
                    Terms { a: [zero; STEP], b: [zero; STEP], addend, formats: block.formats };
                for k in 0..STEP {
                    let line = first + k * size / 16;
                    terms.b[k].1 =
                        load::<L, 16>(b.get(line + column / 16).unwrap_or(&[0; 16]), column);
                    let a =
                        a.get(line + if is_small { column } else { row } / 16).unwrap_or(&[0; 16]);
                    terms.a[k].1 = if is_small {
                        gather::<L>(column % 16, |lane| a[(lane / 4 * 4 + row) % 16])
                    } else {
                        words(lanes).splat(a[row % 16])
                    };
                }
                lanes.store(register, lane, T::any(terms).1);
            }
        }
    }
}

per_backend! {
    /// Runs a block, quickly if its values are all ordinary.
    fn ordinary_block[T: Rule<STEP>, const STEP: usize, const N: usize][T, STEP, N](lanes, block: &Block<'_>) -> () {
        run_ordinary::<_, T, STEP, N>(lanes, block)
    }
}

/// Finds how large a panel's values are, and gives their exponent fields.
struct Survey<L: Backend> {
    /// The least normal value of their format.
    least_normal: u32,
    /// One less than the least magnitude, so that zeros do not count.
    below: U32<L>,
    greatest: U32<L>,
}

impl<L: Backend> Survey<L> {
    #[inline(always)]
    fn new(lanes: L, least_normal: u32) -> Self {
        Self { least_normal, below: U32::splat(lanes, !0), greatest: U32::splat(lanes, 0) }
    }

    /// Gives the exponent fields of a vector, and which of its values are zeros.
    #[inline(always)]
    fn take(&mut self, values: Word<L>) -> (U32<L>, Mask<L>) {
        let magnitude = Float(self.below.0, values).abs().bits();
        self.below = self.below.min(magnitude - 1);
        self.greatest = self.greatest.max(magnitude);
        (magnitude.max(u64::from(self.least_normal)) >> 23, magnitude.eq(0))
    }

    #[inline(always)]
    fn span(self) -> Span {
        let mut ends = [[u32::MAX; 16], [0; 16]];
        store::<L, 16>(&mut ends[0], 0, self.below.1);
        store::<L, 16>(&mut ends[1], 0, self.greatest.1);
        let below = ends[0].into_iter().fold(u32::MAX, u32::min);
        match ends[1].into_iter().fold(0, u32::max) {
            0 => Span { least: 1f32.to_bits(), limit: 1f32.to_bits() },
            greatest => Span { least: below + 1, limit: greatest + 1 },
        }
    }
}

#[inline(always)]
fn run_ordinary<L: Backend, T: Rule<STEP>, const STEP: usize, const N: usize>(
    lanes: L,
    block: &Block,
) {
    let Block { product: Product { a, b, .. }, formats, .. } = *block;
    let mut a_codes = [[0u8; 16]; MAX_VALUES / 16];
    let mut survey = Survey::new(lanes, formats.least[0]);
    for (codes, values) in a_codes.iter_mut().zip(a.as_chunks::<16>().0) {
        for lane in vectors_in::<L>(16) {
            let (field, is_zero) = survey.take(load::<L, 16>(values, lane));
            let bytes = lanes.low_bytes(is_zero.select(0, field + A_OFFSET).1);
            codes[lane..lane + L::WIDTH].copy_from_slice(&bytes[..L::WIDTH]);
        }
    }
    let a_span = survey.span();
    // Each of these is in all four bytes of its word.
    let mut storage = panel::storage::<MAX_VALUES>();
    let mut survey = Survey::new(lanes, formats.least[1]);
    let b_codes = Panels::new(&mut storage).map::<L>(
        b,
        #[inline(always)]
        |values| {
            let (field, is_zero) = survey.take(values);
            is_zero.select(!0, (field.of(B_OFFSET) - field) * 0x0101_0101).1
        },
    );
    let b_span = survey.span();

    let d = block.registers.run_of_rows(block.d, N * N / MAX_LANES);
    let Some(d) = d.as_chunks::<4>().0.get(..N * N / MAX_LANES / 4) else { return };
    let mut survey = Survey::new(lanes, 0);
    for register in d.as_flattened() {
        for lane in vectors::<L>() {
            survey.take(lanes.load(register, lane));
        }
    }
    if !T::addends([a_span, b_span]).is_some_and(|addends| addends.holds(survey.span())) {
        // SAFETY: a `HostBackend` chose the function.
        return unsafe { any_block::<T, STEP>(lanes.host())(block, N) };
    }

    let factors = steps_of::<_, STEP, N>(a).iter().zip(steps_of::<_, STEP, N>(b));
    let a_codes = steps_of::<_, STEP, N>(a_codes.as_flattened());
    let zero: F32<L> = U32::splat(lanes, 0).as_float();
    // A step takes long to give its sum, so all rows take one before any takes the next.
    for ((a, b), (a_codes, b_codes)) in
        factors.zip(a_codes.iter().zip(steps_of::<_, STEP, N>(b_codes)))
    {
        for left in vectors_in::<L>(N) {
            let mut terms = Terms { a: [zero; STEP], b: [zero; STEP], addend: zero, formats };
            for (factor, line) in terms.b.iter_mut().zip(b) {
                factor.1 = load::<L, N>(line, left);
            }
            for quad in 0..N / 4 {
                let mut peaks = [zero.bits(); 2];
                for k in 0..STEP {
                    let rows =
                        words(lanes).splat(u32::from_le_bytes(a_codes[k].as_chunks().0[quad]));
                    let peak = &mut peaks[T::group(k)];
                    *peak = Int(
                        lanes,
                        lanes.peak_difference(peak.1, rows, load::<L, N>(&b_codes[k], left)),
                    );
                }
                let registers = &d[quad * N / MAX_LANES];
                let lane = quad * N % MAX_LANES + left;
                // Each copy has its byte known.
                macro_rules! rows {
                    ($($row:literal)*) => {$(
                        for k in 0..STEP {
                            terms.a[k].1 = words(lanes).splat(a[k][4 * quad + $row]);
                        }
                        terms.addend.1 = lanes.load(&registers[$row], lane);
                        let sum = T::ordinary(terms, [unit(peaks[0], $row), unit(peaks[1], $row)]);
                        lanes.store(&registers[$row], lane, sum.1);
                    )*};
                }
                rows!(0 1 2 3);
            }
        }
    }
}

/// A panel's lines, step by step.
#[inline(always)]
fn steps_of<T, const STEP: usize, const N: usize>(panel: &[T]) -> &[[[T; N]; STEP]] {
    panel.as_chunks::<N>().0.as_chunks().0
}

/// The power of two whose exponent field is in one byte of `peaks`.
#[inline(always)]
fn unit<L: Backend>(peaks: U32<L>, byte: u64) -> F32<L> {
    (if byte == 3 { peaks >> 1 } else { peaks << (23 - 8 * byte) } & (0xff << 23)).as_float()
}

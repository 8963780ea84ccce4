//! Matrix operations: `D = A * B + C` over a whole wave, whatever EXEC holds.
//!
//! A and B are widened once into panels of f32, C is moved to D, and a kernel adds the product to D
//! in place. So D may overlap any source. The kernels of `stepped` add as the hardware does. Those of
//! `kernel` take the products in the order of K, with one fused multiply-add each. Either gives the
//! same bits on every back end.

mod cdna5;
mod double;
mod element;
mod input;
mod kernel;
mod mfma;
mod panel;
#[cfg(target_arch = "x86_64")]
mod rdna4;
mod scales;
mod stepped;
mod sums;
mod wmma;

use rocjitsu_isa::{Family, Instruction, MatrixShape, Modifier};

use self::element::Element;
use self::input::Input;
use self::kernel::{Ending, Product};
use self::panel::{Groups, Order, Panels};
use self::scales::Scales;
use self::stepped::{Block, Steps};
use self::sums::Sums;
use crate::lanes::{Backend, Vectors};
use crate::per_backend;
use crate::places::{Refusal, Setting};
use crate::registers::{MAX_LANES, Registers, Row, Source, Word};
use crate::summation::Formats;

/// The products of an MFMA that share one pair of scales.
const SCALE_BLOCK: usize = 32;

/// How matrix instructions add floats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numerics {
    /// As the GPU does, where that is known, and otherwise as [`Self::Fast`].
    #[default]
    Hardware,
    /// With a fused multiply-add for each product.
    Fast,
}

/// A matrix instruction that is ready to run.
#[derive(Clone, Debug)]
pub struct Matrix {
    execute: unsafe fn(&Matrix, Registers<'_>),
    /// How many independent products there are.
    blocks: u8,
    method: Method,
    a: Input,
    b: Input,
    c: Addend,
    d: Row,
    /// The registers of D, and of a C of the same type.
    d_rows: u8,
    arithmetic: Arithmetic,
}

/// The registers of a [`Matrix`], each as a first row and a count.
#[derive(Clone, Copy, Debug)]
pub struct MatrixOperands {
    /// C, A, B, and then the indices or the scales.
    pub sources: [(Row, u16); 5],
    /// The bits of scalar words that scale all of A and of B.
    pub scalars: [(Word, u32); 2],
    /// D.
    pub result: (Row, u16),
    /// The bits that it replaces in each word of D.
    pub result_mask: u32,
    /// The values of D have 16 bits.
    pub has_halves: bool,
}

/// How products join D.
#[derive(Clone, Copy, Debug)]
enum Arithmetic {
    /// By fused multiply-adds, which are exact for integers. With `flushes`, a denormal result becomes zero.
    Fused { flushes: bool },
    /// By the hardware's rule. `saturates` is `FP16_OVFL`.
    Stepped { steps: Steps, saturates: bool },
}

impl Arithmetic {
    fn of(shape: MatrixShape, a: &Input, result: Element, setting: &Setting) -> Self {
        match Steps::of(shape, a, result, setting) {
            Some(steps) => Self::Stepped { steps, saturates: setting.mode.fp16_overflow() },
            None => Self::Fused { flushes: a.flushes && a.element != Element::F32 },
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Method {
    /// Here and in the next, WMMA says how it holds C and D.
    Dense(Option<Sums>),
    /// A holds two of every four values along K. Each has two bits that say which, in this row from
    /// this bit on.
    Sparse { indices: Row, first_bit: u8, sums: Option<Sums> },
    /// A and B have a power of two for each [`SCALE_BLOCK`], in the bytes that start at these bits.
    Scaled { scales: [Source; 2], first_bits: [u8; 2] },
    /// The same in WMMA, where a lane has all the scales of a row or a column.
    ScaledLines { scales: Scales, sums: Sums },
    /// All is f64, and A, B and C may be negated.
    Double { negate: [bool; 3] },
}

/// Where C is.
#[derive(Clone, Copy, Debug)]
enum Addend {
    Rows(Row),
    /// The words for even rows and for odd ones, which differ in f64.
    Constant([u32; 2]),
}

impl Matrix {
    /// Makes an instruction ready to run, or gives `None` if it is no matrix operation.
    pub fn lower(instruction: &Instruction, setting: &Setting) -> Option<Result<Self, Refusal>> {
        let Family::Matrix(shape) = instruction.op().facts().family else { return None };
        let lower = match shape.is_wmma {
            true if cdna5::has(shape) => cdna5::lower,
            true => wmma::lower,
            false => mfma::lower,
        };
        Some(lower(shape, instruction, setting))
    }

    /// Runs the instruction. It may change the temporary rows.
    #[inline]
    pub fn run(&self, registers: Registers) {
        // SAFETY: a `HostBackend` chose the function, and that checks each row against the file.
        unsafe { (self.execute)(self, registers) }
    }

    /// Its registers.
    #[inline]
    pub fn operands(&self) -> MatrixOperands {
        let results = u16::from(self.d_rows);
        let none = (Row::ZERO, 0);
        let one = |row: Row| (row, u16::from(row != Row::ZERO));
        let mut scalars = [(Word::ZERO, 0); 2];
        let (extras, sums) = match self.method {
            Method::Dense(sums) => ([none; 2], sums),
            Method::Sparse { indices, sums, .. } => {
                ([(indices, u16::from(self.a.items).div_ceil(16)), none], sums)
            }
            Method::Scaled { scales, first_bits } => {
                scalars = [0, 1].map(|side| (scales[side].word, 0xff << (first_bits[side] % 32)));
                (scales.map(|scale| one(scale.row)), None)
            }
            Method::ScaledLines { scales, sums } => {
                scalars = scales.words().map(|word| (word, 0xff));
                (scales.rows(), Some(sums))
            }
            Method::Double { .. } => ([none; 2], None),
        };
        let addends = results << u8::from(sums.is_some_and(|sums| sums.has_f32_addend));
        let c = if let Addend::Rows(c) = self.c { (c, addends) } else { none };
        let [a, b] = [&self.a, &self.b].map(|input| (input.row, input.rows()));
        MatrixOperands {
            sources: [c, a, b, extras[0], extras[1]],
            scalars,
            result: (self.d, results),
            result_mask: sums.map_or(u32::MAX, Sums::result_mask),
            has_halves: sums.is_some_and(Sums::are_halves),
        }
    }

    /// Runs an operation that sums in f32, on panels whose lines have `N` words.
    #[inline(always)]
    fn run_single<L: Backend, const N: usize>(&self, lanes: L, registers: Registers) {
        let mut storage = panel::storage::<{ panel::CAPACITY }>();
        let mut panels = Panels::new(&mut storage);
        let mut factors: [&[u32]; 2] = [&[]; 2];
        for (factor, input) in factors.iter_mut().zip([&self.a, &self.b]) {
            *factor = input.unpack::<L, N>(lanes, registers, &mut panels);
        }
        let mut scale_panels: [&[u32]; 2] = [&[]; 2];
        let mut product = Product { a: factors[0], b: factors[1], indices: None };
        match self.method {
            Method::Sparse { indices, first_bit, .. } => {
                let words = words(lanes);
                let row = registers.row(indices);
                product.indices = Some(panels.fill::<L, N>(
                    self.a.order(),
                    #[inline(always)]
                    |item, lane| {
                        let bit = (u32::from(first_bit) + 2 * item) % u32::BITS;
                        words.shift_right(lanes.load(row, lane), words.splat(bit))
                    },
                ));
            }
            Method::Scaled { scales, first_bits } => {
                for ((panel, scale), bit) in scale_panels.iter_mut().zip(scales).zip(first_bits) {
                    let words = words(lanes);
                    let row = registers.row(scale.row);
                    let uniform = words.splat(registers.uniform(scale));
                    *panel = panels.fill::<L, N>(
                        Order { items: 1, run: 1, groups: Groups::Four },
                        #[inline(always)]
                        |_, lane| {
                            element::scale(words, words.xor(lanes.load(row, lane), uniform), bit)
                        },
                    );
                }
            }
            Method::Dense(_) | Method::ScaledLines { .. } | Method::Double { .. } => {}
        }

        if let (16, Method::Dense(Some(sums)) | Method::Sparse { sums: Some(sums), .. }) =
            (N, self.method)
        {
            return sums.add(lanes, registers, self, product);
        }
        self.move_addend(lanes, registers);
        if self.run_stepped::<L, N>(lanes, registers, self.d, product) {
            return;
        }
        let may_have_nan = if const { N == MAX_LANES } {
            kernel::small_blocks(lanes, registers, self.d, product, self.a.element.is_integer())
        } else {
            self.run_blocks::<L, N>(lanes, registers, product, scale_panels)
        };
        let flushes = matches!(self.arithmetic, Arithmetic::Fused { flushes: true });
        if may_have_nan || flushes {
            self.settle(lanes, registers, flushes);
        }
    }

    /// Adds the product to each block from `d` on if there is a rule for that, and tells whether.
    #[inline(always)]
    fn run_stepped<L: Backend, const N: usize>(
        &self,
        lanes: L,
        registers: Registers,
        mut d: Row,
        mut product: Product,
    ) -> bool {
        let Arithmetic::Stepped { steps, saturates } = self.arithmetic else { return false };
        let least = [self.a.element.least_normal(), self.b.element.least_normal()];
        let formats = Formats { least, saturates };
        let blocks = if N == MAX_LANES { 1 } else { self.blocks };
        let words = product.b.len() >> blocks.trailing_zeros();
        while let Some(product) = product.take(words) {
            steps.add::<L, N>(lanes, &Block { registers, d, product, formats });
            d = d.plus((N * N / MAX_LANES) as u16);
        }
        true
    }

    /// Runs the kernel for each block of D, or for each block of K that has its own scales.
    #[inline(always)]
    fn run_blocks<L: Backend, const N: usize>(
        &self,
        lanes: L,
        registers: Registers,
        mut product: Product,
        [a_scales, b_scales]: [&[u32]; 2],
    ) -> bool {
        let mut scales = a_scales.as_chunks::<N>().0.iter().zip(b_scales.as_chunks::<N>().0);
        let (part, d_step) = match self.method {
            Method::Scaled { .. } => (SCALE_BLOCK * N, 0),
            _ => (product.b.len() >> self.blocks.trailing_zeros(), N * N / MAX_LANES),
        };
        let mut d = self.d;
        let mut may_have_nan = false;
        while let Some(part) = product.take(part) {
            let ending = match scales.next() {
                Some((a, b)) => Ending::Scaled { a, b },
                None if self.a.element.is_integer() => Ending::Integer,
                None => Ending::Float,
            };
            may_have_nan |= kernel::block(lanes, registers, d, part, ending);
            d = d.plus(d_step as u16);
        }
        may_have_nan
    }

    /// Copies C to D, in the direction that reads each row before it is overwritten.
    #[inline(always)]
    fn move_addend<L: Backend>(&self, lanes: L, registers: Registers) {
        if matches!(self.c, Addend::Rows(c) if c == self.d) {
            return;
        }
        let words = words(lanes);
        let count = u16::from(self.d_rows);
        for step in 0..count {
            let (index, from, constant) = match self.c {
                Addend::Rows(c) if c > self.d => (step, c.plus(step), 0),
                Addend::Rows(c) => (count - 1 - step, c.plus(count - 1 - step), 0),
                Addend::Constant(pair) => (step, Row::ZERO, pair[usize::from(step % 2)]),
            };
            let from = registers.row(from);
            let to = registers.row(self.d.plus(index));
            for lane in vectors::<L>() {
                lanes.store(to, lane, words.or(lanes.load(from, lane), words.splat(constant)));
            }
        }
    }

    /// Replaces the host's NaNs in D with the one NaN, and flushes denormals if the target does.
    #[inline(always)]
    fn settle<L: Backend>(&self, lanes: L, registers: Registers, flushes: bool) {
        let words = words(lanes);
        let least = if flushes { f32::MIN_POSITIVE.to_bits() } else { 0 };
        for index in 0..self.d_rows {
            let row = registers.row(self.d.plus(index.into()));
            for lane in vectors::<L>() {
                let sum = element::flush(words, lanes.load(row, lane), least);
                let nan = words.float_unordered(sum, sum);
                lanes.store(row, lane, words.select(nan, words.splat(element::NAN), sum));
            }
        }
    }
}

per_backend! {
    fn single[const N: usize][N](lanes, matrix: &Matrix, registers: Registers<'_>) -> () {
        matrix.run_single::<_, N>(lanes, registers)
    }
}

/// A modifier's value, or 0 if the instruction lacks it.
fn field(instruction: &Instruction, modifier: Modifier) -> u8 {
    instruction.modifier(modifier).unwrap_or(0) as u8
}

/// The first lane of each vector in a row.
#[inline(always)]
fn vectors<L: Backend>() -> impl Iterator<Item = usize> {
    vectors_in::<L>(MAX_LANES)
}

/// The same in a line of so many words.
#[inline(always)]
fn vectors_in<L: Backend>(words: usize) -> impl Iterator<Item = usize> {
    (0..words / L::WIDTH).map(|vector| vector * L::WIDTH)
}

/// Only the 32-bit primitives, so that calls need not name a width.
#[inline(always)]
fn words<L: Vectors<u32>>(lanes: L) -> impl Vectors<u32, Vector = L::Vector, Mask = L::Mask> {
    lanes
}

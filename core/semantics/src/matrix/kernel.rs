//! The kernels that add a product of panels to D.
//!
//! Each gives false only if it left no NaN there.

use core::array;

use super::panel::{gather, load};
use super::{vectors, words};
use crate::lanes::{Backend, Vectors, Word};
use crate::registers::{LaneWords, MAX_LANES, Registers, Row};

/// The registers of the largest block.
const BLOCK_ROWS: usize = 16;

/// Panels to be multiplied. A line of `a` is a column of A, and a line of `b` is a row of B.
#[derive(Clone, Copy)]
pub struct Product<'a> {
    pub a: &'a [u32],
    pub b: &'a [u32],
    /// If A is sparse, each two of its lines go with four of B, and the low two bits here say which
    /// of the four each value of A meets.
    pub indices: Option<&'a [u32]>,
}

impl Product<'_> {
    /// Splits off what goes with the first `words` of B. A sparse product comes off whole.
    #[inline(always)]
    pub fn take(&mut self, words: usize) -> Option<Self> {
        let b = self.b.split_off(..words.max(1))?;
        let a = self.a.split_off(..words).unwrap_or(self.a);
        Some(Self { a, b, indices: self.indices })
    }
}

/// How sums of products join D.
#[derive(Clone, Copy)]
pub enum Ending<'a, const N: usize> {
    /// The sums start from D.
    Float,
    /// They start from zero, and are exact: 128 products of bytes stay below 2 ^ 24. They are added
    /// to D as integers.
    Integer,
    /// They start from zero, and are multiplied by their row's and their column's scale.
    Scaled { a: &'a [u32; N], b: &'a [u32; N] },
    /// The same bits in f32, for scales whose products f32 holds and which leave the sums 24 bits.
    ScaledInF32 { a: &'a [u32; N], b: &'a [u32; N] },
}

/// Adds a product to the block of `N` by `N` that starts at row `d`.
#[inline(always)]
pub fn block<L: Backend, const N: usize>(
    lanes: L,
    registers: Registers,
    d: Row,
    product: Product,
    ending: Ending<N>,
) -> bool {
    // A tile takes half of the host's vector registers.
    if const { L::WIDTH == 16 && N == 16 } {
        tiles::<L, N, 16, 1>(lanes, registers, d, product, ending)
    } else if const { L::WIDTH == 16 } {
        tiles::<L, N, 8, 2>(lanes, registers, d, product, ending)
    } else {
        tiles::<L, N, 4, 2>(lanes, registers, d, product, ending)
    }
}

#[inline(always)]
fn tiles<L: Backend, const N: usize, const ROWS: usize, const VECTORS: usize>(
    lanes: L,
    registers: Registers,
    d: Row,
    product: Product,
    ending: Ending<N>,
) -> bool {
    let a = product.a.as_chunks::<N>().0;
    let b = product.b.as_chunks::<N>().0;
    // Finding these first keeps the search out of each tile's way.
    let d = array::from_fn(|index| registers.row(d.plus(index.min(N * N / MAX_LANES - 1) as u16)));
    let mut nan = lanes.mask_splat(false);
    for down in 0..N / ROWS {
        for across in 0..N / (VECTORS * L::WIDTH) {
            let mut tile = Tile::<L, N, ROWS, VECTORS> {
                lanes,
                d: &d,
                top: down * ROWS,
                left: across * VECTORS * L::WIDTH,
                sums: [[words(lanes).splat(0); VECTORS]; ROWS],
            };
            if matches!(ending, Ending::Float) {
                tile.start_from_d();
            }
            match product.indices {
                None => tile.add_dense(a, b),
                Some(indices) => tile.add_sparse(a, indices.as_chunks().0, b),
            }
            nan = lanes.mask_or(nan, tile.end(ending));
        }
    }
    lanes.may_have_any(nan)
}

/// The part of a block whose sums the host keeps in registers while it goes along K.
struct Tile<'a, L: Backend, const N: usize, const ROWS: usize, const VECTORS: usize> {
    lanes: L,
    d: &'a [&'a LaneWords; BLOCK_ROWS],
    top: usize,
    left: usize,
    sums: [[Word<L>; VECTORS]; ROWS],
}

/// Repeats a statement for each sum of a tile. Unlike a loop, this does not leave it to the
/// optimiser whether the sums can stay in registers.
macro_rules! for_each_sum {
    (|$row:ident, $vector:ident| $body:block) => {
        for_each_sum!($row in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] < ROWS {
            for_each_sum!($vector in [0 1] < VECTORS $body);
        })
    };
    ($index:ident in [$($value:literal)*] < $count:ident $body:block) => {{
        $(if const { $value < $count } {
            let $index = const { $value % $count };
            $body
        })*
    }};
}

impl<'a, L: Backend, const N: usize, const ROWS: usize, const VECTORS: usize>
    Tile<'a, L, N, ROWS, VECTORS>
{
    #[inline(always)]
    fn column(&self, vector: usize) -> usize {
        self.left + vector * L::WIDTH
    }

    /// The register and the first lane of a sum. Four rows lie in the same lanes of four registers,
    /// and the next four lie beside them until the lanes run out.
    #[inline(always)]
    fn place(&self, row: usize, vector: usize) -> (&'a LaneWords, usize) {
        let lane = (self.top / 4 + row / 4) * N;
        let register = self.d[(lane / MAX_LANES * 4 + row % 4) % BLOCK_ROWS];
        (register, lane % MAX_LANES + self.column(vector))
    }

    /// A row's word in a line of A.
    #[inline(always)]
    fn of_row(&self, line: &[u32; N], row: usize) -> u32 {
        line[(self.top % N / ROWS * ROWS + row).min(N - 1)]
    }

    #[inline(always)]
    fn start_from_d(&mut self) {
        for_each_sum!(|row, vector| {
            let (register, lane) = self.place(row, vector);
            self.sums[row][vector] = self.lanes.load(register, lane);
        });
    }

    #[inline(always)]
    fn add_term(&mut self, row: usize, vector: usize, a: &[u32; N], b: &[u32; N]) {
        let words = words(self.lanes);
        let a = words.splat(self.of_row(a, row));
        let b = load::<L, N>(b, self.column(vector));
        self.sums[row][vector] = words.float_fma(a, b, self.sums[row][vector]);
    }

    #[inline(always)]
    fn add_dense(&mut self, a: &[[u32; N]], b: &[[u32; N]]) {
        for (a, b) in a.iter().zip(b) {
            for_each_sum!(|row, vector| { self.add_term(row, vector, a, b) });
        }
    }

    #[inline(always)]
    fn add_sparse(&mut self, a: &[[u32; N]], indices: &[[u32; N]], b: &[[u32; N]]) {
        let pairs = a.as_chunks::<2>().0.iter().zip(indices.as_chunks::<2>().0);
        for ((a, indices), choices) in pairs.zip(b.as_chunks::<4>().0) {
            for (a, indices) in a.iter().zip(indices) {
                for_each_sum!(|row, vector| {
                    let b = &choices[self.of_row(indices, row) as usize % 4];
                    self.add_term(row, vector, a, b);
                });
            }
        }
    }

    /// Writes D, and gives a mask that has a lane set if any result is a NaN.
    #[inline(always)]
    fn end(self, ending: Ending<N>) -> L::Mask {
        let lanes = self.lanes;
        let words = words(self.lanes);
        let mut nan = lanes.mask_splat(false);
        match ending {
            Ending::Float => for_each_sum!(|row, vector| {
                let (register, lane) = self.place(row, vector);
                lanes.store(register, lane, self.sums[row][vector]);
                if row % 2 == 1 {
                    let sum = self.sums[row][vector];
                    let above = self.sums[row ^ 1][vector];
                    nan = lanes.mask_or(nan, words.float_unordered(sum, above));
                }
            }),
            Ending::Integer => for_each_sum!(|row, vector| {
                add_integer(lanes, self.place(row, vector), self.sums[row][vector]);
            }),
            Ending::Scaled { a, b } => for_each_sum!(|row, vector| {
                let scales =
                    [words.splat(self.of_row(a, row)), load::<L, N>(b, self.column(vector))];
                let sum =
                    add_scaled(lanes, self.place(row, vector), self.sums[row][vector], scales);
                nan = lanes.mask_or(nan, words.float_unordered(sum, sum));
            }),
            Ending::ScaledInF32 { a, b } => for_each_sum!(|row, vector| {
                let (register, lane) = self.place(row, vector);
                let of_column = load::<L, N>(b, self.column(vector));
                let scale = words.float_mul(words.splat(self.of_row(a, row)), of_column);
                let sum =
                    words.float_fma(self.sums[row][vector], scale, lanes.load(register, lane));
                lanes.store(register, lane, sum);
                nan = lanes.mask_or(nan, words.float_unordered(sum, sum));
            }),
        }
        nan
    }
}

#[inline(always)]
fn add_integer<L: Backend>(lanes: L, (register, lane): (&LaneWords, usize), sum: Word<L>) {
    lanes.store(
        register,
        lane,
        words(lanes).add(lanes.load(register, lane), lanes.f32_to_i32(sum)),
    );
}

/// Scales in f64, where no pair of scales can overflow. Gives the new value of D.
#[inline(always)]
fn add_scaled<L: Backend>(
    lanes: L,
    (register, lane): (&LaneWords, usize),
    sum: Word<L>,
    [a, b]: [Word<L>; 2],
) -> Word<L> {
    let scale = Vectors::<u64>::float_mul(lanes, lanes.f32_to_f64(a), lanes.f32_to_f64(b));
    let before = lanes.f32_to_f64(lanes.load(register, lane));
    let after =
        lanes.f64_to_f32(Vectors::<u64>::float_fma(lanes, lanes.f32_to_f64(sum), scale, before));
    lanes.store(register, lane, after);
    after
}

/// Adds sixteen products of 4 by 4. Register n has row n of each, in four lanes a block.
#[inline(always)]
pub fn small_blocks<L: Backend>(
    lanes: L,
    registers: Registers,
    d: Row,
    product: Product,
    integer: bool,
) -> bool {
    let a = product.a.as_chunks::<MAX_LANES>().0;
    let b = product.b.as_chunks::<MAX_LANES>().0;
    let words = words(lanes);
    let mut nan = lanes.mask_splat(false);
    for lane in vectors::<L>() {
        let mut sums = [words.splat(0); 4];
        if !integer {
            for (row, sum) in sums.iter_mut().enumerate() {
                *sum = lanes.load(registers.row(d.plus(row as u16)), lane);
            }
        }
        for (a, b) in a.iter().zip(b) {
            for (row, sum) in sums.iter_mut().enumerate() {
                let a = gather::<L>(lane, |lane| a[(lane / 4 * 4 + row) % MAX_LANES]);
                *sum = words.float_fma(a, load::<L, MAX_LANES>(b, lane), *sum);
            }
        }
        for (row, sum) in sums.into_iter().enumerate() {
            let register = registers.row(d.plus(row as u16));
            if integer {
                add_integer(lanes, (register, lane), sum);
            } else {
                lanes.store(register, lane, sum);
                nan = lanes.mask_or(nan, words.float_unordered(sum, sum));
            }
        }
    }
    lanes.may_have_any(nan)
}

//! C and D of WMMA, in blocks of 16 by 16.
//!
//! The sums pass through four temporary rows in MFMA's layout, so that one kernel serves both.
//! A 16-bit result is held there as an f32.

use core::num::NonZeroU8;

use super::element::{Element, NAN};
use super::kernel::{self, Ending, Product};
use super::{Addend, Matrix, vectors};
use crate::lanes::Backend;
use crate::registers::{Registers, Row};
use crate::value::{Compare, I32, Int, U32};

pub const SIZE: usize = 16;

/// Where C and D are, and what happens to them on the way.
#[derive(Clone, Copy, Debug)]
pub struct Sums {
    pub element: Element,
    /// C is f32, although D has 16 bits.
    pub has_f32_addend: bool,
    /// The groups of 16 lanes take the rows in turn, and a 16-bit value has a word to itself.
    /// Otherwise each group has a run of rows, packed.
    pub is_interleaved: bool,
    /// A word's lone 16-bit value is its high half.
    pub is_high: bool,
    pub abs: bool,
    pub neg: bool,
    /// Integers saturate after every so many products, and 16-bit floats when they are narrowed.
    pub clamp: Option<NonZeroU8>,
}

/// Runs a statement for each row, in a way that lets the optimiser find each one's place.
macro_rules! for_each_row {
    (|$row:ident| $body:block) => {
        for quad in 0..SIZE / 4 {
            for_each_row!($row = quad [0 1 2 3] $body);
        }
    };
    ($row:ident = $quad:ident [$($index:literal)*] $body:block) => {$(
        let $row = 4 * ($quad % 4) + $index;
        $body
    )*};
}

impl Sums {
    #[inline]
    pub fn are_halves(self) -> bool {
        self.element.bits() == 16
    }

    /// The same for C.
    #[inline(always)]
    pub fn addend(self) -> Self {
        if self.has_f32_addend { Self { element: Element::F32, ..self } } else { self }
    }

    /// The bits of each word of D that hold results.
    #[inline]
    pub fn result_mask(self) -> u32 {
        match self.are_halves() && self.is_interleaved {
            true => 0xffff << (16 * u32::from(self.is_high)),
            false => u32::MAX,
        }
    }

    /// The register, the first lane and the first bit of a row of C or D.
    #[inline(always)]
    fn place(self, row: usize, is_wide: bool) -> (u16, usize, u64) {
        let (item, lane) = match (self.is_interleaved, is_wide) {
            (true, false) => (row / 2, row % 2 * SIZE),
            (true, true) => (row / 4, row % 4 * SIZE),
            (false, false) => (row % 8, row / 8 * SIZE),
            (false, true) => (row % 4, row / 8 * SIZE + row / 4 % 2 * 2 * SIZE),
        };
        match self.element.bits() {
            16 if self.is_interleaved => (item as u16, lane, 16 * u64::from(self.is_high)),
            16 => (item as u16 / 2, lane, 16 * (item as u64 % 2)),
            _ => (item as u16, lane, 0),
        }
    }

    /// Sets D to C plus the product.
    #[inline(always)]
    pub fn add<L: Backend>(
        self,
        lanes: L,
        registers: Registers,
        matrix: &Matrix,
        product: Product,
    ) {
        match (self.element, self.is_interleaved, registers.lanes()) {
            // The common cases are compiled with their layouts known.
            (Element::F32, false, 32) => {
                Self { element: Element::F32, is_interleaved: false, ..self }
                    .run(lanes, registers, matrix, product, false)
            }
            (Element::F32, true, 32) => {
                Self { element: Element::F32, is_interleaved: true, ..self }
                    .run(lanes, registers, matrix, product, false)
            }
            (.., count) => self.run(lanes, registers, matrix, product, count > 32),
        }
    }

    #[inline(always)]
    fn run<L: Backend>(
        self,
        lanes: L,
        registers: Registers,
        matrix: &Matrix,
        product: Product,
        is_wide: bool,
    ) {
        let sums = Row::temporary(0);
        self.read(lanes, registers, matrix.c, sums, is_wide);
        let is_stepped = matrix.run_stepped::<L, SIZE>(lanes, registers, sums, product);
        if self.element.is_integer() {
            self.add_integers(lanes, registers, product);
        } else if !is_stepped {
            kernel::block::<L, SIZE>(lanes, registers, sums, product, Ending::Float);
        }
        self.write(lanes, registers, sums, matrix.d, is_wide, is_stepped);
    }

    /// Starts the four rows from `sums` on with a block of C.
    #[inline(always)]
    pub fn read<L: Backend>(
        self,
        lanes: L,
        registers: Registers,
        c: Addend,
        sums: Row,
        is_wide: bool,
    ) {
        let sums = registers.rows(sums, 4);
        let sign = 1 << 31;
        let (c, constant) = match c {
            Addend::Rows(c) => (Some(c), 0),
            Addend::Constant([constant, _]) => (None, constant),
        };
        for_each_row!(|row| {
            let (register, first, shift) = self.place(row, is_wide);
            let from = registers.row(c.map_or(Row::ZERO, |c| c.plus(register)));
            for column in (0..SIZE).step_by(L::WIDTH) {
                let bits: U32<L> = Int(lanes, lanes.load(from, first + column));
                let bits = (bits >> shift) | u64::from(constant);
                let bits = match self.element {
                    Element::F16 => bits.f16_to_f32().bits(),
                    Element::Bf16 => bits << 16,
                    _ => bits,
                };
                let bits = bits & !(sign * u64::from(self.abs)) ^ (sign * u64::from(self.neg));
                lanes.store(sums[row % 4], row / 4 * SIZE + column, bits.1);
            }
        });
    }

    /// Moves those rows to a block of D. Unless it `keeps_nans`, each becomes the one NaN.
    #[inline(always)]
    pub fn write<L: Backend>(
        self,
        lanes: L,
        registers: Registers,
        sums: Row,
        d: Row,
        is_wide: bool,
        keeps_nans: bool,
    ) {
        let sums = registers.rows(sums, 4);
        let saturates = self.clamp.is_some();
        for_each_row!(|row| {
            let (register, first, shift) = self.place(row, is_wide);
            let to = registers.row(d.plus(register));
            for column in (0..SIZE).step_by(L::WIDTH) {
                let sum: U32<L> = Int(lanes, lanes.load(sums[row % 4], row / 4 * SIZE + column));
                let number = if keeps_nans {
                    sum
                } else {
                    sum.as_float().is_nan().select(u64::from(NAN), sum)
                };
                let mut bits = match self.element {
                    Element::Integer { .. } => sum,
                    Element::F16 => number.as_float().to_f16_within(saturates),
                    Element::Bf16 => number.as_float().to_bf16_within(saturates),
                    _ => number,
                };
                if self.element.bits() == 16 {
                    let other: U32<L> = Int(lanes, lanes.load(to, first + column));
                    bits = (other & !(0xffff << shift)) | (bits << shift);
                }
                lanes.store(to, first + column, bits.1);
            }
        });
    }

    /// Adds an integer product to the sums in the temporary rows.
    #[inline(always)]
    pub fn add_integers<L: Backend>(self, lanes: L, registers: Registers, mut product: Product) {
        /// No sum of products of bytes is as large.
        const REACH: u64 = 1 << 24;
        let sums = registers.rows(Row::temporary(0), 4);
        let mut is_near_limit = I32::splat(lanes, 0).eq(1);
        for row in if self.clamp.is_some() { &sums[..] } else { &[] } {
            for lane in vectors::<L>() {
                let sum: U32<L> = Int(lanes, lanes.load(row, lane));
                is_near_limit = is_near_limit | (sum - ((1 << 31) - REACH)).lt(2 * REACH);
            }
        }
        let Some(step) = self.clamp.filter(|_| is_near_limit.may_have_any()) else {
            kernel::block::<L, SIZE>(lanes, registers, Row::temporary(0), product, Ending::Integer);
            return;
        };
        // A sum may saturate, so each step's products are summed beside it, from zero.
        let beside = registers.rows(Row::temporary(4), 4);
        while let Some(part) = product.take(usize::from(step.get()) * SIZE) {
            beside.into_iter().flatten().for_each(|lane| lane.set(0));
            kernel::block::<L, SIZE>(lanes, registers, Row::temporary(4), part, Ending::Integer);
            for (sums, beside) in sums.into_iter().zip(beside) {
                for lane in vectors::<L>() {
                    let sum: I32<L> = Int(lanes, lanes.load(sums, lane));
                    let products = Int(lanes, lanes.load(beside, lane));
                    lanes.store(sums, lane, sum.add_clamped(products, true).1);
                }
            }
        }
    }
}

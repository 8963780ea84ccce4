//! The f64 operations. K is always 4, and each step along it has 16 lanes of A and of B.
//!
//! D has a row in each 16 lanes of a pair of registers. Those lanes are the columns of one block of
//! 16 by 16, or of four blocks of 4 by 4.

use super::panel::{gather, load};
use super::{Matrix, Method, vectors};
use crate::lanes::{Backend, Vectors};
use crate::per_backend;
use crate::registers::{MAX_LANES, Registers, Row};

const NAN: u64 = 0x7ff8 << 48;
const GROUP: usize = 16;
const DEPTH: usize = MAX_LANES / GROUP;

/// A copy of the low and of the high words of a factor.
#[inline(always)]
fn factor(registers: Registers, first: Row, negate: bool) -> [[u32; MAX_LANES]; 2] {
    let mut halves = [[0; MAX_LANES]; 2];
    for (index, half) in (0..).zip(&mut halves) {
        let sign = u32::from(negate && index == 1) << 31;
        for (word, lane) in half.iter_mut().zip(registers.row(first.plus(index))) {
            *word = lane.get() ^ sign;
        }
    }
    halves
}

/// Only the 64-bit primitives, so that calls need not name a width.
#[inline(always)]
fn wides<L: Vectors<u64>>(lanes: L) -> impl Vectors<u64, Vector = L::Vector, Mask = L::Mask> {
    lanes
}

/// Runs an operation whose D takes `PAIRS` pairs of registers.
#[inline(always)]
fn run<L: Backend, const PAIRS: usize>(lanes: L, matrix: &Matrix, registers: Registers) {
    let Method::Double { negate } = matrix.method else { return };
    let [a_low, a_high] = factor(registers, matrix.a.row, negate[0]);
    let [b_low, b_high] = factor(registers, matrix.b.row, negate[1]);
    matrix.move_addend(lanes, registers);

    let wides = wides(lanes);
    let c_sign = wides.splat(u64::from(negate[2]) << 63);
    let mut a_whole = [0; MAX_LANES];
    for ((whole, low), high) in a_whole.iter_mut().zip(a_low).zip(a_high) {
        *whole = u64::from(high) << 32 | u64::from(low);
    }
    for lane in vectors::<L>() {
        let mut b = [c_sign; DEPTH];
        for (k, b) in b.iter_mut().enumerate() {
            let from = k * GROUP + lane % GROUP;
            *b =
                lanes.join(load::<L, MAX_LANES>(&b_low, from), load::<L, MAX_LANES>(&b_high, from));
        }
        for pair in 0..PAIRS {
            let first = matrix.d.plus(2 * pair as u16);
            let low = registers.row(first);
            let high = registers.row(first.plus(1));
            let c = lanes.join(lanes.load(low, lane), lanes.load(high, lane));
            let mut sum = wides.xor(c, c_sign);
            for (k, &b) in b.iter().enumerate() {
                let row = k * GROUP + lane / GROUP;
                let a = if PAIRS == 1 {
                    let of_block = |lane| (row + lane % GROUP / 4 * 4) % MAX_LANES;
                    let low = gather::<L>(lane, |lane| a_low[of_block(lane)]);
                    lanes.join(low, gather::<L>(lane, |lane| a_high[of_block(lane)]))
                } else {
                    wides.splat(a_whole[(row + 4 * pair) % MAX_LANES])
                };
                sum = wides.float_fma(a, b, sum);
            }
            let sum = wides.select(wides.float_unordered(sum, sum), wides.splat(NAN), sum);
            let halves = lanes.split(sum);
            lanes.store(low, lane, halves[0]);
            lanes.store(high, lane, halves[1]);
        }
    }
}

per_backend! {
    pub fn execute[const PAIRS: usize][PAIRS]
    (lanes, matrix: &Matrix, registers: Registers<'_>) -> () {
        run::<_, PAIRS>(lanes, matrix, registers)
    }
}

//! Matrix instructions. Tiles are often padded, and an unwritten row of A or column of B spoils only
//! that of D. Trial runs of the instruction tell which values those are, in any layout.

use rocjitsu_semantics::matrix::{Matrix, MatrixOperands};
use rocjitsu_semantics::registers::{MAX_LANES, Registers, Row, Word, lanes_of};
use rocjitsu_sim::{Wave, vectorised};

use super::Tracker;
use super::origin::Shadow;
use super::registers::RowShadow;

const MAX_RESULT_ROWS: usize = 32;
/// C, A, B, two scales and D. WMMA has larger factors and scales, but smaller results.
const MAX_ROWS: usize = 2 * MAX_RESULT_ROWS + 2 * 8 + 2;
/// A bit for A and one for B, among the sources.
const FACTORS: u8 = 0b110;

type Words = [u32; MAX_LANES];

impl Tracker<'_> {
    pub fn matrix(&mut self, wave: &Wave, matrix: &Matrix) {
        let operands = matrix.operands();
        let file = wave.file();
        let is_unwritten = |&(word, bits): &(Word, u32)| self.registers.word_bits(word) & bits != 0;
        if let Some((word, _)) = operands.scalars.into_iter().find(is_unwritten) {
            // A scalar scales every product.
            let shadow = Shadow::whole(self.registers.word(word).origin.computed());
            for row in rows(operands.result) {
                self.registers.write(row, file.all_lanes(), &RowShadow::splat(shadow));
            }
            return;
        }
        let mut unwritten = 0;
        for (index, &(first, count)) in operands.sources.iter().enumerate() {
            let lanes = self.registers.lanes_of_run(first, count) & file.all_lanes();
            unwritten |= u8::from(lanes != 0) << index;
        }
        if unwritten == 0 && operands.result_mask == u32::MAX {
            return self.registers.clear_run(operands.result.0, operands.result.1, u64::MAX);
        }
        vectorised(
            #[inline(always)]
            || self.try_matrix(file, matrix, &operands, unwritten),
        );
    }

    /// `unwritten` has a bit for each source that has such bits.
    #[inline(always)]
    fn try_matrix(
        &mut self,
        file: Registers,
        matrix: &Matrix,
        operands: &MatrixOperands,
        unwritten: u8,
    ) {
        let mut results = [RowShadow::WRITTEN; MAX_RESULT_ROWS];
        let mut saved = heapless::Vec::<(Row, Words), MAX_ROWS>::new();
        let sources = || (0..).zip(operands.sources).filter(|it| unwritten >> it.0 & 1 != 0);
        for row in sources().flat_map(|it| rows(it.1)).chain(rows(operands.result)) {
            _ = saved.push((row, words(file, row)));
        }
        let restore = || saved.iter().for_each(|(row, words)| set_words(file, *row, *words));

        // Zeros come first. Then all ones, which are a NaN or a negative number, stand in each source.
        // Two factors without NaNs that are both unwritten only show together.
        let each = sources().map(|(index, _): (u8, _)| 1 << index);
        let both = (unwritten & FACTORS == FACTORS).then_some(FACTORS);
        let mut first = [[0; MAX_LANES]; MAX_RESULT_ROWS];
        for filled in [0].into_iter().filter(|_| unwritten != 0).chain(each).chain(both) {
            for (index, run) in sources() {
                let pattern = u32::from(filled >> index & 1).wrapping_neg();
                for row in rows(run) {
                    let bits = self.registers.read(row.into(), u64::MAX).bits;
                    for (cell, bits) in file.row(row).iter().zip(bits) {
                        cell.set(cell.get() & !bits | pattern & bits);
                    }
                }
            }
            matrix.run(file);
            let cause = operands.sources.get(filled.trailing_zeros() as usize);
            let origins = cause.map(|&run| self.origins(file, run));
            for ((row, first), result) in rows(operands.result).zip(&mut first).zip(&mut results) {
                let Some(origins) = &origins else {
                    *first = words(file, row);
                    continue;
                };
                for (lane, word) in words(file, row).into_iter().enumerate() {
                    let bits = whole_values(word ^ first[lane], operands.has_halves);
                    result.set(lane, result.get(lane).or(origins.get(lane).with_bits(bits)));
                }
            }
            restore();
        }

        for (row, result) in rows(operands.result).zip(&mut results) {
            let old = self.registers.read(row.into(), u64::MAX);
            for lane in 0..MAX_LANES {
                let kept = old.get(lane).with_bits(old.bits[lane] & !operands.result_mask);
                let own = result.get(lane).with_bits(result.bits[lane] & operands.result_mask);
                result.set(lane, own.or(kept));
            }
            self.registers.write(row, file.all_lanes(), result);
        }
    }

    /// For each lane of D, an origin among some rows: its own lane's, or else the first.
    fn origins(&self, file: Registers, run: (Row, u16)) -> RowShadow {
        let mut origins = None;
        let mut found = 0;
        for row in rows(run) {
            for lane in lanes_of(self.registers.lanes(row) & file.all_lanes() & !found) {
                let shadow = Shadow::whole(self.registers.lane(row, lane).origin.computed());
                origins.get_or_insert_with(|| RowShadow::splat(shadow)).set(lane, shadow);
                found |= 1 << lane;
            }
        }
        origins.unwrap_or(RowShadow::WRITTEN)
    }
}

#[inline(always)]
fn rows((first, count): (Row, u16)) -> impl Iterator<Item = Row> {
    (0..count).map(move |index| first.plus(index))
}

#[inline(always)]
fn words(file: Registers, row: Row) -> Words {
    let cells = file.row(row);
    core::array::from_fn(|lane| cells[lane].get())
}

#[inline(always)]
fn set_words(file: Registers, row: Row, words: Words) {
    file.row(row).iter().zip(words).for_each(|(cell, word)| cell.set(word));
}

/// All bits of each value in a word that has any.
#[inline(always)]
pub fn whole_values(bits: u32, are_halves: bool) -> u32 {
    let whole = |mask: u32| if bits & mask == 0 { 0 } else { mask };
    if are_halves { whole(0xffff) | whole(0xffff_0000) } else { whole(u32::MAX) }
}

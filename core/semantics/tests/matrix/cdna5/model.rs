//! The result of a case, one element at a time.

use rocjitsu_semantics::Rounding;
use rocjitsu_semantics::soft::{Float, convert};

use super::case::{Case, ScaleSource, width};
use super::layout::{Layout, SUMS};
use crate::case::{File, read, value, write};
use crate::layout::Place;

pub struct Model<'a> {
    pub case: &'a Case,
    pub file: &'a File,
    pub sgprs: [u32; 4],
}

fn scale_value(format: &str, byte: u8) -> f64 {
    let (pattern, bias) = match (format, byte) {
        (_, 0xff) | ("e4m3", 0x7f) => return f64::NAN,
        ("e8", _) => return 2f64.powi(i32::from(byte) - 127),
        ("e5m3", _) => (byte, 15),
        _ => (byte % 128, 7),
    };
    let fraction = f64::from(pattern % 8) / 8.0;
    match i32::from(pattern / 8) {
        0 => fraction * 2f64.powi(1 - bias),
        field => (1.0 + fraction) * 2f64.powi(field - bias),
    }
}

impl Model<'_> {
    fn place(&self, side: usize, line: usize, k: usize) -> Place {
        let bits = width(self.case.formats[side]);
        let layout = match side {
            _ if self.case.mnemonic.ends_with("f4") => Layout::mixed(bits),
            1 if self.case.is_sparse => Layout::BESIDE_SPARSE,
            _ => Layout::plain(bits),
        };
        layout.place(line, k)
    }

    fn factor(&self, side: usize, line: usize, k: usize) -> f64 {
        let Case { formats, places, neg_lo, neg_hi, .. } = *self.case;
        let place = self.place(side, line, k);
        let bits = read(self.file, places[side], width(formats[side]), place);
        let is_negated = match formats[side] {
            "iu8" if neg_lo[side] => return (bits as i8).into(),
            "iu8" => return bits as f64,
            "f16" | "bf16" if place.item % 2 == 1 => neg_hi[side],
            _ => neg_lo[side],
        };
        value(formats[side], false, bits) * if is_negated { -1.0 } else { 1.0 }
    }

    /// The row of B that the `k`th value held for a row of A meets.
    fn partner(&self, row: usize, k: usize) -> usize {
        if !self.case.is_sparse {
            return k;
        }
        let lane = self.place(0, row, k).lane;
        let bits = 2 * self.case.items(0);
        let operand = read(self.file, self.case.indices, bits, Place { item: 0, lane });
        let indices = if self.case.index_key { operand >> (bits / 2) } else { operand };
        k / 2 * 4 + (indices >> (2 * self.place(0, row, k).item)) as usize % 4
    }

    fn scale(&self, side: usize, line: usize, block: usize) -> f64 {
        let scale = self.case.scales.unwrap()[side];
        let byte = match scale.source {
            ScaleSource::Inline(0) => return 1.0,
            ScaleSource::Inline(number) => number,
            ScaleSource::Sgpr => self.sgprs[2 * side] as u8,
            ScaleSource::Vgpr(first) => {
                let has_choice = side == 1 || self.case.rows == 16;
                let lane = if scale.is_high && has_choice { 16 + line } else { line };
                read(self.file, first, 8, Place { item: block, lane }) as u8
            }
        };
        scale_value(scale.format, byte)
    }

    fn addend(&self, place: Place) -> f64 {
        let Case { formats: [.., format, _], places, neg_lo, neg_hi, .. } = *self.case;
        let bits = read(self.file, places[2], width(format), place);
        let c = match self.case.constant {
            Some(number) => number,
            None if format == "i32" => (bits as i32).into(),
            None => value(format, false, bits),
        };
        let c = if neg_hi[2] { c.abs() } else { c };
        if neg_lo[2] { -c } else { c }
    }

    /// The bits of an element of D.
    fn sum(&self, terms: &[(f64, f64)], c: f64, row: usize, column: usize) -> u64 {
        let case = self.case;
        if case.formats[3] == "i32" {
            let sum = terms.iter().fold(c, |sum, (a, b)| sum + a * b) as i64;
            let saturates = case.clamp || case.fp16_overflow;
            let sum = if saturates { sum.clamp(i32::MIN.into(), i32::MAX.into()) } else { sum };
            return (sum as u32).into();
        }
        let single = |terms: &[(f64, f64)], start: f32| {
            terms.iter().fold(start, |sum, &(a, b)| (a as f32).mul_add(b as f32, sum))
        };
        let sum = match case.scales {
            None => single(terms, c as f32),
            Some(_) => terms.chunks(case.block()).zip(0..).fold(c as f32, |sum, (terms, block)| {
                let scale = self.scale(0, row, block) * self.scale(1, column, block);
                (f64::from(single(terms, 0.0)) * scale + f64::from(sum)) as f32
            }),
        };
        let bits = if sum.is_nan() { 0x7fc0_0000 } else { sum.to_bits() }.into();
        let format = match case.formats[3] {
            "f16" => Float::F16,
            "bf16" => Float::BF16,
            _ => return bits,
        };
        let narrow = convert(Float::F32, format, bits, Rounding::Nearest);
        // The largest number comes just before the infinity.
        narrow - u64::from(case.fp16_overflow && sum.is_finite() && !format.is_finite(narrow))
    }

    /// The registers after the instruction.
    pub fn expected(&self) -> File {
        let case = self.case;
        let held = if case.is_sparse { case.depth / 2 } else { case.depth };
        let column = |column| Vec::from_iter((0..case.depth).map(|k| self.factor(1, column, k)));
        let columns = Vec::from_iter((0..16).map(column));
        let mut after = self.file.clone();
        for row in 0..case.rows {
            let a =
                Vec::from_iter((0..held).map(|k| (self.factor(0, row, k), self.partner(row, k))));
            for (column, b) in columns.iter().enumerate() {
                let terms = Vec::from_iter(a.iter().map(|&(a, k)| (a, b[k])));
                let place = SUMS.place(column, row);
                let sum = self.sum(&terms, self.addend(place), row, column);
                write(&mut after, case.places[3], width(case.formats[3]), place, sum);
            }
        }
        after
    }
}

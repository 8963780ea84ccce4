//! One use of an instruction: its text, its operands and their values.

use rocjitsu_isa::{Instruction, Role};
use rocjitsu_seeded::Random;

use crate::case::{File, value, write};
use crate::layout::Place;

pub const VGPRS: usize = 1024;
pub const FORMATS: [&str; 5] = ["fp8", "bf8", "fp6", "bf6", "fp4"];

pub fn width(format: &str) -> usize {
    format.trim_start_matches(char::is_alphabetic).parse().unwrap()
}

/// Which values the inputs have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Values {
    /// Of like size, so that each product shows in its sum.
    Ordinary,
    /// With a few NaNs, infinities and extremes among them, and any scales.
    Wild,
    /// Such that some sums pass the largest result, and some do not.
    Large,
    /// Around the denormals.
    Tiny,
}

#[derive(Clone, Copy, Debug)]
pub enum ScaleSource {
    Vgpr(usize),
    /// s0 for A, and s2 for B.
    Sgpr,
    Inline(u8),
}

#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub source: ScaleSource,
    pub format: &'static str,
    pub is_high: bool,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub mnemonic: &'static str,
    pub rows: usize,
    pub depth: usize,
    pub is_sparse: bool,
    /// The formats of A, B, C and D.
    pub formats: [&'static str; 4],
    /// The first registers of A, B, C and D.
    pub places: [usize; 4],
    /// An inline C.
    pub constant: Option<f64>,
    pub indices: usize,
    pub index_key: bool,
    pub scales: Option<[Scale; 2]>,
    pub neg_lo: [bool; 3],
    pub neg_hi: [bool; 3],
    pub clamp: bool,
    pub reuses: bool,
    pub fp16_overflow: bool,
    pub values: Values,
}

impl Case {
    /// The first round is the plain use. `f8f6f4` goes through its pairs of formats in 25 rounds.
    pub fn new(mnemonic: &'static str, round: usize, random: &mut Random) -> Self {
        let words = Vec::from_iter(mnemonic.split('_').filter(|it| !it.starts_with("scale")));
        let sides = Vec::from_iter(words[3].split('x').map(|it| it.parse::<usize>().unwrap()));
        let is_sparse = words[1] == "swmmac";
        let [a, b] = match words[4..] {
            ["f8f6f4"] => [FORMATS[round % 5], FORMATS[round / 5 % 5]],
            ["f4"] => ["fp4"; 2],
            _ => [words[4], words[words.len() - 1]],
        };
        let [c, d] = if words[2] == "bf16f32" { ["f32", "bf16"] } else { [words[2]; 2] };
        let mut pick = |count: usize| if round == 0 { 0 } else { random.below(count) };

        // Each source has 32 registers of its own. D is apart, or starts in or before one of them.
        let first = 2 * pick(VGPRS / 2 - 96);
        let [a_first, b_first, c_first, indices] = [16, 48, 80, 112].map(|it| first + it);
        let scale_first = if first < 128 { first + 112 } else { 16 };
        let near = [a_first, b_first, c_first, indices, scale_first][pick(5)];
        let d_first = match pick(4) {
            _ if is_sparse => {
                [c_first, a_first, b_first + 4, indices - 2][pick(6).saturating_sub(2)]
            }
            0 => c_first,
            1 => first + 144,
            _ => near + 2 * pick(9) - 8,
        };
        let scales = mnemonic.contains("scale").then(|| {
            let fractional = ["e8", "e5m3", "e4m3"][pick(3)];
            [0, 1].map(|side| Scale {
                source: match pick(8) {
                    5 => ScaleSource::Sgpr,
                    6 => ScaleSource::Inline(0),
                    7 => ScaleSource::Inline(60),
                    _ => ScaleSource::Vgpr(scale_first + 2 * side),
                },
                format: if [a, b][side] == "fp4" { fractional } else { "e8" },
                is_high: pick(2) == 1,
            })
        });
        let is_integer = d == "i32";
        let has_halves = width(a) == 16;
        let mut flags = |on_factors: bool| {
            [on_factors, on_factors, !is_integer && !is_sparse].map(|it| it && pick(2) == 1)
        };
        let neg_lo = flags(has_halves || is_integer || a == "f32");
        let neg_hi = flags(has_halves);
        Self {
            mnemonic,
            rows: sides[0],
            depth: sides[2],
            is_sparse,
            formats: [a, b, c, d],
            places: [a_first, b_first, if is_sparse { d_first } else { c_first }, d_first],
            constant: (!is_sparse && pick(5) == 1).then(|| [0.0, 1.0, -4.0][pick(3)]),
            indices,
            index_key: is_sparse && pick(4) == 1,
            scales,
            neg_lo,
            neg_hi,
            clamp: is_integer && pick(2) == 1,
            reuses: !mnemonic.ends_with('4') && pick(4) == 1,
            fp16_overflow: pick(2) == 1,
            values: [
                Values::Ordinary,
                Values::Large,
                Values::Ordinary,
                Values::Wild,
                Values::Large,
                Values::Tiny,
            ][round % 6],
        }
    }

    /// How many values a lane has of A, B, C or D.
    pub fn items(&self, operand: usize) -> usize {
        let held = if self.is_sparse { self.depth / 2 } else { self.depth };
        [self.rows * held, 16 * self.depth, self.rows * 16, self.rows * 16][operand] / 32
    }

    pub fn registers(&self, operand: usize) -> usize {
        self.items(operand) * width(self.formats[operand]) / 32
    }

    /// How many values along K share a scale.
    pub fn block(&self) -> usize {
        if self.mnemonic.contains("scale16") { 16 } else { 32 }
    }

    /// With v0 for the operands that [`Self::place`] moves.
    pub fn text(&self) -> String {
        let vgprs = |first: usize, count: usize| format!("v[{first}:{}]", first + count - 1);
        let [a, b, c, d] = [0, 1, 2, 3].map(|operand| vgprs(0, self.registers(operand)));
        let (d, third) = match self.constant {
            _ if self.is_sparse => (c, vgprs(0, self.items(0) / 16)),
            Some(number) if self.formats[2] == "i32" => (d, format!("{number}")),
            Some(number) => (d, format!("{number:.1}")),
            None => (d, c),
        };
        let mut text = format!("{} {d}, {a}, {b}, {third}", self.mnemonic);
        let scales = || self.scales.iter().flatten().zip(["a", "b"]);
        for (side, (scale, _)) in scales().enumerate() {
            text += &match scale.source {
                ScaleSource::Vgpr(first) => format!(", {}", vgprs(first, 32 / self.block())),
                ScaleSource::Sgpr if self.block() == 16 => {
                    format!(", s[{}:{}]", 2 * side, 2 * side + 1)
                }
                ScaleSource::Sgpr => format!(", s{}", 2 * side),
                ScaleSource::Inline(number) => format!(", {number}"),
            };
        }
        if self.mnemonic.ends_with("f8f6f4") {
            for (format, side) in self.formats.iter().zip(["a", "b"]) {
                text += &format!(" matrix_{side}_fmt:MATRIX_FMT_{}", format.to_uppercase());
            }
        }
        for (scale, side) in scales() {
            text += &format!(" matrix_{side}_scale:MATRIX_SCALE_ROW{}", u8::from(scale.is_high));
        }
        for (scale, side) in scales() {
            text += &format!(
                " matrix_{side}_scale_fmt:MATRIX_SCALE_FMT_{}",
                scale.format.to_uppercase()
            );
        }
        let list = |name: &str, flags: [bool; 3]| {
            let [a, b, c] = flags.map(u8::from);
            (flags.contains(&true), format!(" {name}:[{a},{b},{c}]"))
        };
        let modifiers = [
            (self.index_key, " index_key:1".to_owned()),
            (self.reuses, " matrix_a_reuse matrix_b_reuse".to_owned()),
            list("neg_lo", self.neg_lo),
            list("neg_hi", self.neg_hi),
            (self.clamp, " clamp".to_owned()),
        ];
        text.extend(modifiers.into_iter().filter_map(|(is_set, words)| is_set.then_some(words)));
        text
    }

    /// Gives the assembled text its registers, which LLVM cannot name past v255.
    pub fn place(&self, instruction: Instruction) -> Instruction {
        let [a, b, c, d] = self.places;
        let third = if self.is_sparse { self.indices } else { c };
        let places = [(Role::Src0, a), (Role::Src1, b), (Role::Dst, d), (Role::Src2, third)];
        let count = if self.constant.is_some() { 3 } else { 4 };
        places[..count].iter().fold(instruction, |it, &(role, vgpr)| {
            it.with_any_vgpr(role, vgpr as u16).unwrap_or_else(|_| panic!("{role:?} of {self:?}"))
        })
    }

    fn draw(&self, operand: usize, random: &mut Random) -> u64 {
        let format = self.formats[operand];
        let bits = width(format);
        let sign = random.bits(1) << (bits - 1);
        let highest = u64::MAX >> (65 - bits);
        let infinity = match format {
            "i32" if self.values == Values::Large => {
                return (1 << 31) - (1 << 17) + random.bits(18);
            }
            "i32" | "iu8" | "fp6" | "bf6" | "fp4" => return random.bits(bits),
            "f16" | "bf8" => 0x1f << (bits - 6),
            "fp8" => highest,
            _ => 0xff << bits >> 9,
        };
        let sizes = match (self.values, self.formats[3]) {
            (Values::Wild, _) if random.below(300) == 0 => {
                return sign | [0, highest, infinity, random.bits(bits)][random.below(4)];
            }
            // A bf16 overflows only in the last half of its last place.
            (Values::Large, _) if operand == 2 => return sign | (infinity - 1 - random.bits(1)),
            (Values::Large, "bf16") => 2f64.powi(56)..2f64.powi(60),
            (Values::Tiny, _) if operand != 1 => {
                return sign | random.bits(bits - 1) >> (bits / 2 - 1).min(7);
            }
            _ => 0.01..20.0,
        };
        loop {
            let pattern = random.bits(bits);
            if sizes.contains(&value(format, false, pattern).abs()) {
                return pattern;
            }
        }
    }

    fn draw_scale(&self, format: &str, random: &mut Random) -> u8 {
        let (center, reach) = match (self.values, format) {
            (Values::Wild, _) if random.below(20) == 0 => return [0, 255, 127][random.below(3)],
            (Values::Wild, _) | (Values::Large, "e5m3" | "e4m3") => return random.bits(8) as u8,
            // Products of these are at the ends of f32.
            (Values::Large, _) => (186, if self.fp16_overflow { 4 } else { 8 }),
            (Values::Tiny, "e8") => (if self.fp16_overflow { 66 } else { 58 }, 2),
            (Values::Tiny, _) => (8, 8),
            (_, "e8") => (127, 4),
            (_, "e5m3") => (120, 24),
            _ => (56, 24),
        };
        (center - reach + random.below(2 * reach + 1)) as u8
    }

    /// Fills the operands in a copy of `noise`, and gives it with s0 to s3.
    pub fn inputs(&self, noise: &File, random: &mut Random) -> (File, [u32; 4]) {
        let mut file = noise.clone();
        for operand in [2, 0, 1] {
            let bits = width(self.formats[operand]);
            for index in 0..self.items(operand) * 32 {
                let place = Place { item: index / 32, lane: index % 32 };
                write(&mut file, self.places[operand], bits, place, self.draw(operand, random));
            }
        }
        let mut sgprs = [0; 4].map(|_| random.bits(32) as u32);
        for (side, scale) in self.scales.iter().flatten().enumerate() {
            let mut word =
                || u32::from_le_bytes([0; 4].map(|_| self.draw_scale(scale.format, random)));
            match scale.source {
                ScaleSource::Vgpr(first) => {
                    file[first..first + 2].as_flattened_mut().fill_with(word)
                }
                _ => sgprs[2 * side] = word(),
            }
        }
        (file, sgprs)
    }
}

//! One use of an instruction: its text, its inputs, and its result one element at a time.

use rocjitsu_isa::Target;
use rocjitsu_seeded::Random;
use rocjitsu_semantics::Numerics;
use rocjitsu_semantics::soft::Float;

use crate::layout::{Place, Shape, broadcast_a, broadcast_b};
use crate::spread::Spread;
use crate::support::summation::Adder;

/// The vector registers. For MFMA they are v0 to v127, then a0 to a127.
pub type File = Vec<[u32; 64]>;
pub const FIRST_AGPR: usize = 128;
/// The register with a sparse operation's indices, or with A's scales. B's are in the next.
const EXTRA: usize = 100;

/// The value of a pattern in a format that the OCP specifications or the manuals define.
pub fn value(format: &str, fnuz: bool, bits: u64) -> f64 {
    let (exponent_bits, fraction_bits) = match format {
        "f64" => return f64::from_bits(bits),
        "f32" | "xf32" => return f32::from_bits(bits as u32).into(),
        "bf16" => return f32::from_bits((bits as u32) << 16).into(),
        "i8" => return (bits as i8).into(),
        "f16" => (5, 10),
        "fp8" => (4, 3),
        "bf8" => (5, 2),
        "fp6" => (2, 3),
        "bf6" => (3, 2),
        "fp4" => (2, 1),
        _ => panic!("unknown format {format}"),
    };
    let fnuz = fnuz && format.ends_with('8');
    let field = (bits >> fraction_bits) as i32 % (1 << exponent_bits);
    let fraction = (bits % (1 << fraction_bits)) as f64 / f64::from(1 << fraction_bits);
    let bias = (1 << (exponent_bits - 1)) - 1 + i32::from(fnuz);
    let magnitude = match field {
        _ if fnuz && bits == 0x80 => f64::NAN,
        _ if !fnuz && format == "fp8" && bits % 0x80 == 0x7f => f64::NAN,
        31 if !fnuz && fraction == 0.0 => f64::INFINITY,
        31 if !fnuz => f64::NAN,
        0 => fraction * 2f64.powi(1 - bias),
        _ => (1.0 + fraction) * 2f64.powi(field - bias),
    };
    if bits >> (exponent_bits + fraction_bits) == 0 { magnitude } else { -magnitude }
}

fn flush(value: f64, least: f64) -> f64 {
    if value.abs() < least { 0f64.copysign(value) } else { value }
}

pub fn read(file: &File, first: usize, bits: usize, place: Place) -> u64 {
    let register = first + place.item * bits / 32;
    let shift = place.item * bits % 32;
    let word = |register: usize| file.get(register).map_or(0, |row| u64::from(row[place.lane]));
    (word(register) | word(register + 1) << 32) >> shift & u64::MAX >> (64 - bits)
}

pub fn write(file: &mut File, first: usize, bits: usize, place: Place, value: u64) {
    for bit in 0..bits {
        let at = place.item * bits + bit;
        let word = &mut file[first + at / 32][place.lane];
        *word = *word & !(1 << (at % 32)) | ((value >> bit) as u32 & 1) << (at % 32);
    }
}

fn registers(first: usize, count: usize) -> String {
    let kind = if first < FIRST_AGPR { 'v' } else { 'a' };
    let first = first % FIRST_AGPR;
    format!("{kind}[{first}:{}]", first + count - 1)
}

/// Which values the inputs have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Values {
    /// Of like size, so that each product shows in its sum.
    Ordinary,
    /// With a few NaNs, infinities and extremes among them.
    Wild,
    /// Around the denormals.
    Tiny,
    /// As these say of A, B and C.
    Spread([Spread; 3]),
}

#[derive(Clone, Debug)]
pub struct Case {
    pub target: Target,
    pub mnemonic: &'static str,
    pub shape: Shape,
    pub formats: [&'static str; 2],
    pub factors: [usize; 2],
    pub c: usize,
    pub d: usize,
    /// Whether C is the constant -2.
    pub constant_c: bool,
    pub cbsz: usize,
    pub abid: usize,
    pub blgp: usize,
    /// The bytes that hold the scales.
    pub scale_bytes: Option<[usize; 2]>,
    pub keeps_denormals: bool,
    pub values: Values,
    pub numerics: Numerics,
}

impl Case {
    /// A format that one of the hardware's rules takes.
    pub fn float(&self, format: &str) -> Option<Float> {
        let formats = [Float::F32, Float::F16, Float::BF16, Float::FP8_FNUZ, Float::BF8_FNUZ];
        Some(formats[["xf32", "f16", "bf16", "fp8", "bf8"].iter().position(|&it| it == format)?])
    }

    /// The hardware's rule, if it has one that is to be followed.
    pub fn adder(&self) -> Option<Adder> {
        let step = match (self.target, self.formats[0]) {
            _ if self.shape.sparse || self.numerics == Numerics::Fast => return None,
            (Target::Gfx942, "xf32") => 4,
            (Target::Gfx942, "f16" | "bf16") => 8,
            (Target::Gfx942, _) => 16,
            (_, "bf16") if !self.mnemonic.ends_with("_1k") => 2,
            _ => 4,
        };
        Some(Adder {
            summation: self.target.features().summation?,
            factors: [self.float(self.formats[0])?, self.float(self.formats[1])?],
            result: Float::F32,
            step,
            fp16_overflow: false,
        })
    }

    pub fn text(&self) -> String {
        let Self { shape, cbsz, abid, blgp, .. } = *self;
        let results = shape.result_items() * shape.result_bits() / 32;
        let [a, b] = [0, 1].map(|side| registers(self.factors[side], shape.registers(side)));
        let third = match (shape.sparse, self.constant_c) {
            (true, _) => format!("v{EXTRA}"),
            (_, true) => if self.formats[0] == "i8" { "-2" } else { "-2.0" }.to_owned(),
            _ => registers(self.c, results),
        };
        let mut text =
            format!("{} {}, {a}, {b}, {third}", self.mnemonic, registers(self.d, results));
        if let Some([a, b]) = self.scale_bytes {
            text += &format!(", v{EXTRA}, v{} op_sel:[{},{},0]", EXTRA + 1, a % 2, b % 2);
            text += &format!(" op_sel_hi:[{},{},0]", a / 2, b / 2);
        }
        let negates = self.formats[0] == "f64" && self.target != Target::Gfx90a;
        for (name, value) in [("cbsz", cbsz), ("abid", abid), ("blgp", blgp)] {
            if name == "blgp" && negates {
                text += &format!(" neg:[{},{},{}]", blgp & 1, blgp >> 1 & 1, blgp >> 2);
            } else if value != 0 {
                text += &format!(" {name}:{value}");
            }
        }
        text
    }

    fn draw(&self, format: &str, bits: usize, tiny: bool, random: &mut Random) -> u64 {
        let sign = random.bits(1) << (bits - 1);
        match self.values {
            _ if format == "i8" => random.bits(bits),
            Values::Wild if random.below(100) == 0 => {
                let infinity = match format {
                    "f64" => 0x7ff << 52,
                    "f16" | "bf8" => 0x1f << (bits - 6),
                    _ => 0xff << bits >> 9,
                };
                let highest = u64::MAX >> (65 - bits);
                sign | [0, highest, infinity, random.bits(bits)][random.below(4)]
            }
            _ if tiny => {
                sign | random.bits(bits - 1) >> (bits - 1).min(if bits > 16 { 8 } else { 6 })
            }
            _ => loop {
                let pattern = random.bits(bits);
                let magnitude = value(format, self.target == Target::Gfx942, pattern).abs();
                if (1e-3..1e3).contains(&magnitude) || bits <= 8 && magnitude.is_finite() {
                    break pattern;
                }
            },
        }
    }

    pub fn inputs(&self, random: &mut Random) -> File {
        let mut file: File = (0..256).map(|_| [0; 64].map(|_| random.bits(32) as u32)).collect();
        let shape = self.shape;
        let tiny_side = random.below(2);
        let result_format = match self.formats[0] {
            format @ ("f64" | "i8") => format,
            _ => "f32",
        };
        let operands = [
            (self.factors[0], self.formats[0], shape.bits[0], shape.items(0)),
            (self.factors[1], self.formats[1], shape.bits[1], shape.items(1)),
            (self.c, result_format, shape.result_bits(), shape.result_items()),
        ];
        for (side, (first, format, bits, items)) in operands.into_iter().enumerate() {
            let tiny = self.values == Values::Tiny && side != tiny_side;
            for (item, lane) in (0..items * 64).map(|index| (index / 64, index % 64)) {
                let value = match self.values {
                    Values::Spread(spreads) => {
                        spreads[side].draw(self.float(format).unwrap_or(Float::F32), random)
                    }
                    _ => self.draw(format, bits, tiny, random),
                };
                write(&mut file, first, bits, Place { item, lane }, value);
            }
        }
        if self.scale_bytes.is_some() {
            let mut scale = || match self.values {
                Values::Ordinary => 124 + random.below(8) as u8,
                _ => [0, 1, 254, 255, 127, 60][random.below(6)],
            };
            for word in file[EXTRA..EXTRA + 2].as_flattened_mut() {
                *word = u32::from_le_bytes([0; 4].map(|_| scale()));
            }
        }
        file
    }

    fn flushes_halves(&self) -> bool {
        self.target == Target::Gfx90a && self.formats[0].ends_with("f16")
    }

    fn factor(&self, file: &File, side: usize, block: usize, index: usize, k: usize) -> f64 {
        let format = self.formats[side];
        let mut place = self.shape.factor(side, block, index, k);
        if !self.shape.sparse && format != "f64" && !self.mnemonic.ends_with("f8f6f4") {
            place.lane = match side {
                0 => self.shape.factor(0, broadcast_a(block, self.cbsz, self.abid), index, k).lane,
                _ => broadcast_b(place.lane, self.blgp),
            };
        }
        let bits = read(file, self.factors[side], self.shape.bits[side], place);
        let value = value(format, self.target == Target::Gfx942, bits);
        match format {
            "f64" if self.negates(side) => -value,
            "f32" if !self.keeps_denormals => flush(value, f32::MIN_POSITIVE.into()),
            "xf32" if !value.is_nan() => f32::from_bits(bits as u32 >> 13 << 13).into(),
            "f16" if self.flushes_halves() => flush(value, 2f64.powi(-14)),
            "bf16" if self.flushes_halves() => flush(value, f32::MIN_POSITIVE.into()),
            _ => value,
        }
    }

    fn negates(&self, operand: usize) -> bool {
        self.target != Target::Gfx90a && self.blgp >> operand & 1 == 1
    }

    /// The row of B that the `k`th value held for row `i` of A meets.
    fn partner(&self, file: &File, i: usize, k: usize) -> usize {
        if !self.shape.sparse {
            return k;
        }
        let mut place = self.shape.factor(0, 0, i, k);
        let items = self.shape.items(0);
        place.item += if self.cbsz == 0 { self.abid % (16 / items) * items } else { 0 };
        k / 2 * 4 + read(file, EXTRA, 2, place) as usize
    }

    fn scale(&self, file: &File, side: usize, item: usize, lane: usize) -> f64 {
        match read(file, EXTRA + side, 8, Place { item, lane }) {
            255 => f64::NAN,
            byte => 2f64.powi(byte as i32 - 127),
        }
    }

    fn sum(&self, file: &File, terms: &[(f64, f64)], c: u64, i: usize, j: usize) -> u64 {
        let single = |terms: &[(f64, f64)], start: f32| {
            terms.iter().fold(start, |sum, &(a, b)| (a as f32).mul_add(b as f32, sum))
        };
        if self.formats[0] == "i8" {
            let start = if self.constant_c { -2 } else { c as i32 };
            let sum = terms.iter().fold(start, |sum, (a, b)| sum.wrapping_add((a * b) as i32));
            return (sum as u32).into();
        }
        if self.formats[0] == "f64" {
            let c = if self.constant_c { -2.0 } else { f64::from_bits(c) };
            let start = if self.negates(2) { -c } else { c };
            let sum = terms.iter().fold(start, |sum, &(a, b)| a.mul_add(b, sum));
            return if sum.is_nan() { 0x7ff8 << 48 } else { sum.to_bits() };
        }
        let c = if self.constant_c { -2.0 } else { f32::from_bits(c as u32) };
        if let Some(adder) = self.adder() {
            return adder.add(terms, c.to_bits().into());
        }
        let sum = match self.scale_bytes {
            Some([a, b]) => terms.chunks(32).enumerate().fold(c, |sum, (group, terms)| {
                let first = group * self.shape.size;
                let scale = self.scale(file, 0, a, first + i) * self.scale(file, 1, b, first + j);
                (f64::from(single(terms, 0.0)) * scale + f64::from(sum)) as f32
            }),
            None if self.flushes_halves() => {
                flush(single(terms, c).into(), f32::MIN_POSITIVE.into()) as f32
            }
            None => single(terms, c),
        };
        if sum.is_nan() { 0x7fc0_0000 } else { sum.to_bits().into() }
    }

    pub fn expected(&self, file: &File) -> File {
        let shape = self.shape;
        let mut after = file.clone();
        let matrix = |side, block| -> Vec<Vec<f64>> {
            let line = |index| {
                (0..shape.held(side)).map(move |k| self.factor(file, side, block, index, k))
            };
            (0..shape.size).map(|index| line(index).collect()).collect()
        };
        for block in 0..shape.blocks {
            let columns = matrix(1, block);
            for (i, row) in matrix(0, block).iter().enumerate() {
                let partners: Vec<_> = (0..row.len()).map(|k| self.partner(file, i, k)).collect();
                for (j, column) in columns.iter().enumerate() {
                    let terms: Vec<_> =
                        row.iter().zip(&partners).map(|(&a, &k)| (a, column[k])).collect();
                    let place = shape.result(block, i, j);
                    let bits = shape.result_bits();
                    let sum = self.sum(file, &terms, read(file, self.c, bits, place), i, j);
                    write(&mut after, self.d, bits, place, sum);
                }
            }
        }
        after
    }
}

//! Values that put the rules for adding products to work: of very different sizes, with few digits so
//! that sums tie and cancel, with many zeros, and at the ends of their formats.

use rocjitsu_seeded::Random;
use rocjitsu_semantics::Rounding;
use rocjitsu_semantics::soft::{Float, convert};

/// What the values of one matrix are like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    lowest_exponent: i32,
    exponents: usize,
    fraction_bits: usize,
    /// So many in eight are zeros.
    zeros: usize,
    has_specials: bool,
}

impl Spread {
    /// Those of A, B and C, for factors like `format`.
    pub fn random(format: Float, random: &mut Random) -> [Self; 3] {
        let mut near =
            |center: i32, reach: i32| center + random.below(2 * reach as usize + 1) as i32 - reach;
        let bias = format.bias();
        let centers = match near(-1, 5) {
            // One factor is far smaller than the other.
            1 => [near(-bias * 3 / 7, 16), near(0, 8)],
            2 => [near(0, 8), near(-bias * 3 / 7, 16)],
            // Products of these are around the least, or the largest, f32.
            3 => [near(-bias * 4 / 7, 8), near(-bias * 4 / 7, 8)],
            4 => [near(bias / 2, 2), near(bias / 2, 2)],
            _ => [near(0, bias.min(24)), near(0, bias.min(24))],
        };
        let c =
            centers[0] + centers[1] + [near(3, 4), near(10, 4), near(0, 36)][near(1, 1) as usize];
        let has_specials = random.below(6) == 0;
        [centers[0], centers[1], c].map(|center| {
            let exponents = [1, 3, 8, 16, 24][random.below(5)];
            Self {
                lowest_exponent: center - exponents as i32 / 2,
                exponents,
                fraction_bits: [0, 2, 23, 23][random.below(4)],
                zeros: [0, 0, 1, 4, 7][random.below(5)],
                has_specials,
            }
        })
    }

    pub fn draw(self, format: Float, random: &mut Random) -> u64 {
        let exponent = self.lowest_exponent + random.below(self.exponents) as i32;
        let fraction = random.bits(23) >> (23 - self.fraction_bits) << (23 - self.fraction_bits);
        let magnitude = match random.below(8) {
            _ if self.has_specials && random.below(40) == 0 => {
                [f64::INFINITY, f64::NAN][random.below(5) / 4]
            }
            eighth if eighth < self.zeros => 0.0,
            _ => libm::ldexp(((1 << 23) + fraction) as f64, exponent - 23),
        };
        let number = if random.bits(1) == 0 { magnitude } else { -magnitude };
        convert(Float::F64, format, number.to_bits(), Rounding::Zero)
    }
}

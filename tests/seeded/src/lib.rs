//! The random numbers of the Rust tests. A seed gives the same ones on every machine.

#![no_std]

/// A generator.
pub struct Random(fastrand::Rng);

impl Random {
    /// The generator with this seed.
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// A number of 1 to 64 bits.
    pub fn bits(&mut self, count: usize) -> u64 {
        self.0.u64(..) >> (64 - count)
    }

    /// A number from 0 up to, but not including, `end`.
    pub fn below(&mut self, end: usize) -> usize {
        self.0.u64(..end as u64) as usize
    }

    /// Replaces every byte.
    pub fn fill_bytes(&mut self, bytes: &mut [u8]) {
        self.0.fill(bytes);
    }

    /// One of the choices.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// True once in `count` times.
    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    /// A float with this many bits of exponent and fraction, which is often near 1 or special.
    pub fn float(&mut self, exponent_bits: usize, fraction_bits: usize) -> u64 {
        let top = (1 << exponent_bits) - 1;
        let any = self.bits(exponent_bits);
        let near = top / 2 - 10 + self.below(24) as u64;
        let exponent = self.pick(&[0, 1, top - 1, top, top / 2, any, any, near, near, near, near]);
        let any = self.bits(fraction_bits);
        let short = self.bits(5) << (fraction_bits - 5);
        let fraction = self.pick(&[0, 1, (1 << fraction_bits) - 1, short, short, any, any, any]);
        (self.bits(1) << exponent_bits | exponent) << fraction_bits | fraction
    }

    /// A word that is often small, a float near 1, or an edge of some format.
    pub fn word(&mut self) -> u32 {
        let count = 1 + self.below(32);
        (match self.below(8) {
            0 => self.pick(&[
                0,
                1,
                !0,
                0x7fff_ffff,
                0x8000_0000,
                0x7fff_8000,
                0x8000_8000,
                0xff_ffff,
                31,
                32,
                0x4f00_0000,
                0x7fa0_0000,
                0x7ff0_0000,
            ]),
            1 => self.bits(count),
            2 => !self.bits(count),
            3 => self.float(8, 23),
            4 => self.float(5, 10) << 16 | self.float(5, 10),
            _ => self.bits(32),
        }) as u32
    }
}

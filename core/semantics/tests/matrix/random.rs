//! Seeded numbers.

pub struct Random(pub u64);

impl Random {
    /// A number of 1 to 64 bits.
    pub fn bits(&mut self, count: usize) -> u64 {
        self.0 = self.0.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(1);
        (self.0 ^ self.0 >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - count)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.bits(32) as usize % limit
    }
}

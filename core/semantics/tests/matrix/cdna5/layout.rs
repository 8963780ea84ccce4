//! Where CDNA 5 has each value. Each table is the manual's, as the steps along K that the bits of an
//! item's number stand for, and the step of the upper 16 lanes. Triton prints its layouts so.

use crate::layout::Place;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    items: &'static [usize],
    upper_lanes: usize,
}

/// C and D, down a column.
pub const SUMS: Layout = Layout { items: &[1, 2, 4, 16], upper_lanes: 8 };

impl Layout {
    /// That of a dense factor, or of the values that a sparse A holds.
    pub fn plain(bits: usize) -> Self {
        match bits {
            32 => Self { items: &[1], upper_lanes: 2 },
            _ => Self { items: &[1, 2, 4, 16, 32, 64], upper_lanes: 8 },
        }
    }

    /// That of the B which goes with a sparse A.
    pub const BESIDE_SPARSE: Self = Self { items: &[1, 2, 4, 8, 32, 64], upper_lanes: 16 };

    /// That of a factor of `f8f6f4` or `f4`.
    pub fn mixed(bits: usize) -> Self {
        match bits {
            8 => Self { items: &[1, 2, 4, 8, 32, 64], upper_lanes: 16 },
            _ => Self { items: &[1, 2, 4, 8, 16, 64], upper_lanes: 32 },
        }
    }

    /// The place of value `index` of a line: a row of A, or a column of B or D. Only the A of `f4`
    /// has more than 16 lines, and its later ones follow the 64 items of the first.
    pub fn place(self, line: usize, index: usize) -> Place {
        let has = |step: usize| usize::from(index & step != 0);
        let item: usize = self.items.iter().enumerate().map(|(bit, &step)| has(step) << bit).sum();
        Place { item: item + line / 16 * 64, lane: line % 16 + 16 * has(self.upper_lanes) }
    }
}

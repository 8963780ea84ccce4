//! Where each value of each matrix is, as an item of a lane.
//!
//! Where the manuals and AMD's matrix instruction calculator differ, this follows the calculator.

/// The dimensions of an operation, and the widths of its factors' values.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub size: usize,
    pub depth: usize,
    pub blocks: usize,
    pub sparse: bool,
    pub bits: [usize; 2],
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub item: usize,
    pub lane: usize,
}

impl Shape {
    /// The values along K that A, or B, holds.
    pub fn held(&self, side: usize) -> usize {
        if self.sparse && side == 0 { self.depth / 2 } else { self.depth }
    }

    pub fn items(&self, side: usize) -> usize {
        self.held(side) * self.size * self.blocks / 64
    }

    pub fn registers(&self, side: usize) -> usize {
        self.items(side) * self.bits[side] / 32
    }

    pub fn result_bits(&self) -> usize {
        self.bits[0].max(32)
    }

    pub fn result_items(&self) -> usize {
        self.blocks * self.size * self.size / 64
    }

    /// `A[block][index][k]`, or `B[block][k][index]`.
    pub fn factor(&self, side: usize, block: usize, index: usize, k: usize) -> Place {
        let halves = if self.registers(side) == 8 { 2 } else { 1 };
        let run = self.items(side) / halves;
        let half = self.held(side) / halves;
        let lane = index + self.size * (block + self.blocks * (k % half / run));
        Place { item: k % run + k / half * run, lane }
    }

    /// `D[block][i][j]`.
    pub fn result(&self, block: usize, i: usize, j: usize) -> Place {
        let size = self.size;
        if self.result_bits() == 64 {
            return Place { item: i / 4, lane: 16 * (i % 4) + 4 * block + j };
        }
        let beside = 64usize.div_ceil(size * size / 4);
        let stacked = 64 / beside / size;
        let groups = size / (4 * stacked);
        Place {
            item: i % 4 + 4 * (i / (4 * stacked) + groups * (block / beside)),
            lane: j + size * (i / 4 % stacked + stacked * (block % beside)),
        }
    }
}

pub fn broadcast_a(block: usize, cbsz: usize, abid: usize) -> usize {
    (block >> cbsz << cbsz) + abid
}

pub fn broadcast_b(lane: usize, blgp: usize) -> usize {
    match blgp {
        0 => lane,
        1 | 2 => lane % 32 + 32 * (blgp - 1),
        3 => (lane + 16) % 64,
        _ => lane % 16 + 16 * (blgp - 4),
    }
}

//! The order of workgroups and waves when a seed is given.

use crate::hash::mix;

/// The most workgroups that change places with each other.
pub const MAX_WINDOW: u64 = 256;
/// The instructions of a workgroup's turn under a seed.
pub const SHUFFLED_TURN_INSTRUCTIONS: u64 = 1 << 13;

/// A permutation of `0..count` within windows. A kernel may wait for workgroups before its own, so a
/// window must be no more than can be resident.
#[derive(Clone, Copy)]
pub struct Shuffle {
    pub seed: u64,
    pub window: u64,
}

impl Shuffle {
    pub fn apply(self, index: u64, count: u64) -> u64 {
        let first = index - index % self.window.max(1);
        let size = self.window.min(count - first);
        let key = mix(self.seed, first);
        let mask = size.next_power_of_two() - 1;
        // Each round is a bijection on the mask's bits. Walking on from what is out of range keeps one.
        let round = |x: u64, n: u64| {
            let x = x.wrapping_mul(mix(key, n) | 1).wrapping_add(key >> (8 * n)) & mask;
            x ^ x >> (mask.count_ones() / 2 + 1)
        };
        let walk = core::iter::successors(Some(index - first), |&x| Some((0..4).fold(x, round)));
        first + walk.skip(1).find(|&x| x < size).unwrap_or(0)
    }
}

/// Draws the next wave to run, as a rotation, and how long: from 1 to 4,096 instructions.
pub fn draw(state: &mut u64) -> (u32, u64) {
    *state = mix(*state, 1);
    ((*state >> 32) as u32, 1 << (*state % 13))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_workgroup_runs_once_and_near_its_place() {
        for (seed, count) in (0..40).zip((1..).step_by(7)) {
            let mut order: Vec<_> =
                (0..count).map(|it| Shuffle { seed, window: 100 }.apply(it, count)).collect();
            assert!(count < 10 || !order.is_sorted());
            order.chunks_mut(100).for_each(<[u64]>::sort);
            assert!(order.into_iter().eq(0..count));
        }
    }
}

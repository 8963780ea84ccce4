//! Sets of GPUs.

use std::ops::{BitOr, Sub};

use rocjitsu_machine::MAX_GPUS;

use super::Agent;

/// A bit for each GPU of the machine.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct GpuSet(u64);

const _: () = assert!(MAX_GPUS <= u64::BITS as usize);

impl GpuSet {
    /// The GPUs among some agents.
    pub fn among(agents: &[Agent]) -> Self {
        agents.iter().filter_map(|agent| agent.gpu()).collect()
    }

    pub fn has(self, gpu: usize) -> bool {
        self.0 >> gpu & 1 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..(u64::BITS - self.0.leading_zeros()) as usize).filter(move |&gpu| self.has(gpu))
    }
}

impl FromIterator<usize> for GpuSet {
    fn from_iter<I: IntoIterator<Item = usize>>(gpus: I) -> Self {
        Self(gpus.into_iter().fold(0, |bits, gpu| bits | 1 << gpu))
    }
}

impl BitOr for GpuSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for GpuSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

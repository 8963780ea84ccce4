//! Clusters: blocks of a grid's workgroups that run together.

use bitfield_struct::bitfield;

use crate::fault::Cause;

/// The most workgroups in a cluster.
pub const MAX_CLUSTER_SIZE: u32 = 16;

/// TTMP6 of a wave in a cluster. Each size is one less than it is.
#[bitfield(u32)]
struct Place {
    #[bits(12)]
    position: u32,
    #[bits(12)]
    size: u32,
    #[bits(4)]
    workgroups: u32,
    #[bits(4)]
    __: u8,
}

/// The shape of a dispatch's clusters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClusterShape([u32; 3]);

impl ClusterShape {
    /// That of clusters with so many workgroups along each axis.
    pub(super) fn new(size: [u8; 3]) -> Result<Self, Cause> {
        let shape = Self(size.map(u32::from));
        let is_valid = (1..=MAX_CLUSTER_SIZE).contains(&shape.workgroups());
        is_valid.then_some(shape).ok_or(Cause::InvalidGrid)
    }

    /// Its workgroups along each axis.
    pub fn size(self) -> [u32; 3] {
        self.0.map(|size| size.max(1))
    }

    /// All of its workgroups. They are consecutive among those of the dispatch.
    pub fn workgroups(self) -> u32 {
        self.0.iter().product()
    }

    /// The id of the cluster that has the workgroup with this id.
    pub fn cluster_of(self, id: [u32; 3]) -> [u32; 3] {
        core::array::from_fn(|axis| id[axis] / self.size()[axis])
    }

    /// TTMP6 and IB_STS2 of that workgroup's waves. The hardware numbers the clusters of a shader engine
    /// from 1, and code only asks whether that number is 0.
    pub(super) fn words_of(self, id: [u32; 3]) -> [u32; 2] {
        let size = self.size();
        let position: [u32; 3] = core::array::from_fn(|axis| id[axis] % size[axis]);
        let nibbles = |[x, y, z]: [u32; 3]| (z << 8 | y << 4 | x) & 0xfff;
        let place = Place::new()
            .with_position(nibbles(position))
            .with_size(nibbles(size.map(|it| it - 1)))
            .with_workgroups(self.workgroups().saturating_sub(1) % MAX_CLUSTER_SIZE);
        let member = (position[2] * size[1] + position[1]) * size[0] + position[0];
        [place.into_bits(), member << 21 | 1 << 6]
    }
}

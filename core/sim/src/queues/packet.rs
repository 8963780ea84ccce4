//! AQL packets, and the parts of a signal that a command processor touches.

use bitfield_struct::bitfield;
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use super::cluster::ClusterShape;

/// The size of every packet.
pub const PACKET_BYTES: u64 = 64;

/// The values of [`Header::kind`].
#[allow(missing_docs, reason = "the specification's names")]
pub mod kind {
    pub const VENDOR_SPECIFIC: u8 = 0;
    pub const INVALID: u8 = 1;
    pub const KERNEL_DISPATCH: u8 = 2;
    pub const BARRIER_AND: u8 = 3;
    pub const BARRIER_OR: u8 = 5;
}

/// The vendor format of a [`BarrierValue`].
pub const FORMAT_BARRIER_VALUE: u8 = 2;
/// That of a [`ClusterDispatch`].
pub const FORMAT_CLUSTER_DISPATCH: u8 = 3;

/// Offsets into the `amd_signal_t` that a signal handle points to.
pub mod signal {
    /// The value, an `i64`.
    pub const VALUE: u64 = 8;
    /// When the last packet that completed this signal started.
    pub const START_TIME: u64 = 32;
    /// When it ended.
    pub const END_TIME: u64 = 40;
}

/// A packet's first 32 bits, which its producer writes last.
#[bitfield(u32)]
#[derive(FromBytes, IntoBytes, Immutable)]
pub struct Header {
    /// The packet's type.
    pub kind: u8,
    /// The packet waits for all before it. A queue runs one at a time over coherent memory, which
    /// satisfies this and the fence scopes that follow.
    pub barrier: bool,
    #[bits(7)]
    __: u8,
    /// A dispatch's number of dimensions, or a vendor packet's format.
    pub setup: u8,
    /// The number of dimensions of a vendor's dispatch.
    pub vendor_setup: u8,
}

impl Header {
    /// Whether its packet runs a kernel. Both kinds that do have the kernel's address in one place.
    pub fn is_dispatch(self) -> bool {
        matches!(
            (self.kind(), self.setup()),
            (kind::KERNEL_DISPATCH, _) | (kind::VENDOR_SPECIFIC, FORMAT_CLUSTER_DISPATCH)
        )
    }
}

/// `hsa_kernel_dispatch_packet_t`.
#[derive(Clone, Copy, Debug, Default, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
#[allow(missing_docs, reason = "the specification's names")]
pub struct KernelDispatch {
    pub header: Header,
    pub workgroup_size: [u16; 3],
    pub reserved0: u16,
    pub grid_size: [u32; 3],
    pub private_segment_size: u32,
    pub group_segment_size: u32,
    pub kernel_object: u64,
    pub kernarg_address: u64,
    pub reserved2: u64,
    pub completion_signal: u64,
}

/// `hsa_amd_ext_kernel_dispatch_packet_t`: a dispatch in clusters, which starts once `dep_signal` is 0.
#[derive(Clone, Copy, Debug, Default, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
#[allow(missing_docs, reason = "the specification's names")]
pub struct ClusterDispatch {
    pub header: Header,
    pub workgroup_size: [u16; 3],
    pub reserved0: u16,
    pub cluster_count_x: u32,
    pub cluster_count_y_z: [u16; 2],
    pub cluster_size: [u8; 3],
    pub perf_hint: u8,
    pub private_segment_size: u32,
    pub group_segment_size: u32,
    pub kernel_object: u64,
    pub kernarg_address: u64,
    pub dep_signal: u64,
    pub completion_signal: u64,
}

impl ClusterDispatch {
    /// Its clusters' size. As in other packets, an axis that it does not use may be left at 0.
    pub fn size(&self) -> [u8; 3] {
        let dimensions = self.header.vendor_setup().max(1).into();
        core::array::from_fn(|axis| self.cluster_size[axis].max((axis >= dimensions).into()))
    }

    /// The same grid in work-items, if that fits a plain packet.
    pub fn without_clusters(self) -> Option<KernelDispatch> {
        let [y, z] = self.cluster_count_y_z.map(u32::from);
        let mut grid_size = [self.cluster_count_x, y, z];
        let dimensions = self.header.vendor_setup();
        for (axis, items) in grid_size.iter_mut().enumerate() {
            let least = (axis >= dimensions.max(1).into()).into();
            let each =
                u32::from(self.size()[axis]) * u32::from(self.workgroup_size[axis]).max(least);
            *items = (*items).max(least).checked_mul(each)?;
        }
        let header = Header::new().with_kind(kind::KERNEL_DISPATCH).with_setup(dimensions);
        Some(KernelDispatch { header, grid_size, ..zerocopy::transmute!(self) })
    }

    /// The reverse, if the size is valid, the grid is made of whole clusters and their counts fit.
    pub fn with_clusters(plain: KernelDispatch, cluster_size: [u8; 3]) -> Option<Self> {
        ClusterShape::new(cluster_size).ok()?;
        let count = |axis: usize| {
            let each = u32::from(cluster_size[axis]) * u32::from(plain.workgroup_size[axis]);
            (plain.grid_size[axis].checked_rem(each)? == 0).then(|| plain.grid_size[axis] / each)
        };
        let header = Header::new().with_setup(FORMAT_CLUSTER_DISPATCH);
        Some(Self {
            header: header.with_vendor_setup(plain.header.setup()),
            cluster_count_x: count(0)?,
            cluster_count_y_z: [count(1)?.try_into().ok()?, count(2)?.try_into().ok()?],
            cluster_size,
            perf_hint: 0,
            ..zerocopy::transmute!(plain)
        })
    }
}

/// `hsa_barrier_and_packet_t` and `hsa_barrier_or_packet_t`.
#[derive(Clone, Copy, Debug, Default, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
#[allow(missing_docs, reason = "the specification's names")]
pub struct Barrier {
    pub header: Header,
    pub reserved1: u32,
    pub dep_signal: [u64; 5],
    pub reserved2: u64,
    pub completion_signal: u64,
}

/// `hsa_amd_barrier_value_packet_t`: waits until `signal & mask` compares with `value`.
#[derive(Clone, Copy, Debug, Default, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
#[allow(missing_docs, reason = "the specification's names")]
pub struct BarrierValue {
    pub header: Header,
    pub reserved0: u32,
    pub signal: u64,
    pub value: i64,
    pub mask: i64,
    pub cond: u32,
    pub reserved1: [u32; 5],
    pub completion_signal: u64,
}

/// Whether `value` meets an `hsa_signal_condition_t`, if that is one.
pub fn meets(value: i64, condition: u32, operand: i64) -> Option<bool> {
    [value == operand, value != operand, value < operand, value >= operand]
        .get(condition as usize)
        .copied()
}

//! The shape of a launch, and what a runtime owes a kernel for it.

use rocjitsu_object::{KernelDescriptor, ValueKind};

use super::launch::Launch;
use crate::memory::{PRIVATE_APERTURE, SHARED_APERTURE};

/// A work-item's stack, for a kernel that cannot say how much it needs.
pub const DEFAULT_STACK_BYTES: u32 = 4096;

/// What a launch chooses, apart from the kernel and its arguments.
#[derive(Clone, Copy, Debug, Default)]
pub struct Geometry {
    /// The grid's size in work-items. 0 in y or z means 1.
    pub grid_size: [u32; 3],
    /// A workgroup's size in work-items. 0 in y or z means 1.
    pub workgroup_size: [u32; 3],
    /// A cluster's size in workgroups. 0 means 1.
    pub cluster_size: [u32; 3],
    /// A workgroup's LDS beyond the kernel's static size.
    pub dynamic_lds_bytes: u32,
    /// A work-item's scratch beyond the kernel's static size. 0 gives [`DEFAULT_STACK_BYTES`] to a
    /// kernel that uses a dynamic stack.
    pub stack_bytes: u32,
}

impl Geometry {
    /// The value of a hidden argument. Those that need a host program are 0.
    pub fn hidden_argument(&self, kind: ValueKind) -> u32 {
        let [x, y, z] = self.grid_size;
        let grid = [x, y.max(1), z.max(1)];
        let group = self.workgroup_size.map(|size| size.max(1));
        match kind {
            // Only whole workgroups count. The remainder is the size of the partial one.
            ValueKind::HiddenBlockCountX => grid[0] / group[0],
            ValueKind::HiddenBlockCountY => grid[1] / group[1],
            ValueKind::HiddenBlockCountZ => grid[2] / group[2],
            ValueKind::HiddenGroupSizeX => group[0],
            ValueKind::HiddenGroupSizeY => group[1],
            ValueKind::HiddenGroupSizeZ => group[2],
            ValueKind::HiddenRemainderX => grid[0] % group[0],
            ValueKind::HiddenRemainderY => grid[1] % group[1],
            ValueKind::HiddenRemainderZ => grid[2] % group[2],
            ValueKind::HiddenGridDims if z > 1 => 3,
            ValueKind::HiddenGridDims => 1 + u32::from(y > 1),
            ValueKind::HiddenDynamicLdsSize => self.dynamic_lds_bytes,
            ValueKind::HiddenPrivateBase => (PRIVATE_APERTURE >> 32) as u32,
            ValueKind::HiddenSharedBase => (SHARED_APERTURE >> 32) as u32,
            _ => 0,
        }
    }

    /// The launch of a kernel with this shape, with no arguments yet.
    pub fn launch(&self, kernel_object: u64, descriptor: &KernelDescriptor) -> Launch<'static> {
        let stack_bytes = match self.stack_bytes {
            0 if descriptor.properties().uses_dynamic_stack() => DEFAULT_STACK_BYTES,
            bytes => bytes,
        };
        let static_lds = descriptor.group_segment_fixed_size.get();
        Launch {
            kernel_object,
            grid_size: self.grid_size,
            workgroup_size: self.workgroup_size.map(|size| size.try_into().unwrap_or(u16::MAX)),
            cluster_size: self.cluster_size.map(|size| size.try_into().unwrap_or(u8::MAX)),
            lds_bytes: static_lds.saturating_add(self.dynamic_lds_bytes),
            scratch_bytes: descriptor.private_segment_fixed_size.get().saturating_add(stack_bytes),
            arguments: &[],
        }
    }
}

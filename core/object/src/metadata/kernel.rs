//! One kernel's entry in the metadata.

use super::{Arguments, Reader};
use crate::{Error, Result};

/// When a kernel runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KernelKind {
    /// When it is launched.
    #[default]
    Normal,
    /// Once after loading, to construct globals.
    Init,
    /// Once before unloading.
    Fini,
}

impl KernelKind {
    fn from_name(name: &[u8]) -> Self {
        match name {
            b"init" => Self::Init,
            b"fini" => Self::Fini,
            _ => Self::Normal,
        }
    }
}

/// What the note says of a kernel. Fields have the names of its keys; an absent one is zero.
#[derive(Clone, Debug, Default)]
pub struct KernelMetadata<'a> {
    /// The kernel's name.
    pub name: &'a [u8],
    /// The name of its descriptor's symbol.
    pub symbol: &'a [u8],
    /// The source language, or empty.
    pub language: &'a [u8],
    /// Major and minor.
    pub language_version: [u32; 2],
    /// When the kernel runs.
    pub kind: KernelKind,
    /// Bytes of arguments, hidden ones included.
    pub kernarg_segment_size: u32,
    /// What the arguments' address must be a multiple of.
    pub kernarg_segment_align: u32,
    /// Bytes of static LDS for a workgroup.
    pub group_segment_fixed_size: u32,
    /// Bytes of scratch for a work-item, without a dynamic stack.
    pub private_segment_fixed_size: u32,
    /// Lanes in a wave.
    pub wavefront_size: u32,
    /// SGPRs used, VCC and the like included.
    pub sgpr_count: u32,
    /// VGPRs used. Where they are unified with AGPRs, this counts both.
    pub vgpr_count: u32,
    /// AGPRs used.
    pub agpr_count: u32,
    /// Spills of SGPRs.
    pub sgpr_spill_count: u32,
    /// Spills of VGPRs.
    pub vgpr_spill_count: u32,
    /// The most work-items in a workgroup.
    pub max_flat_workgroup_size: u32,
    /// The one workgroup size that is allowed, or zeros.
    pub reqd_workgroup_size: [u32; 3],
    /// The likely workgroup size, or zeros.
    pub workgroup_size_hint: [u32; 3],
    /// Workgroups in a cluster, or zeros.
    pub cluster_dims: [u32; 3],
    /// OpenCL's attribute of that name, or empty.
    pub vec_type_hint: &'a [u8],
    /// The variable that gets the kernel's handle, or empty.
    pub device_enqueue_symbol: &'a [u8],
    /// The stack may outgrow `private_segment_fixed_size`.
    pub uses_dynamic_stack: bool,
    /// A workgroup may span two compute units.
    pub workgroup_processor_mode: bool,
    /// The grid must be a whole number of workgroups.
    pub uniform_work_group_size: bool,
    /// The whole entry as MessagePack, for keys that have no field here.
    pub encoded: &'a [u8],
    arguments: Arguments<'a>,
}

impl<'a> KernelMetadata<'a> {
    /// The arguments in order, hidden ones included.
    pub fn arguments(&self) -> Arguments<'a> {
        self.arguments.clone()
    }

    /// The only size of cluster that the kernel was compiled for.
    pub fn required_cluster(&self) -> Option<[u32; 3]> {
        Some(self.cluster_dims).filter(|it| !it.contains(&0))
    }

    /// Reads one element of `amdhsa.kernels`.
    pub fn read(reader: &mut Reader<'a>) -> Result<Self> {
        let start = reader.rest();
        let mut kernel = Self::default();
        for _ in 0..reader.map()? {
            match reader.string()? {
                b".name" => kernel.name = reader.string()?,
                b".symbol" => kernel.symbol = reader.string()?,
                b".language" => kernel.language = reader.string()?,
                b".language_version" => kernel.language_version = reader.integers()?,
                b".kind" => kernel.kind = KernelKind::from_name(reader.string()?),
                b".kernarg_segment_size" => kernel.kernarg_segment_size = reader.u32()?,
                b".kernarg_segment_align" => kernel.kernarg_segment_align = reader.u32()?,
                b".group_segment_fixed_size" => kernel.group_segment_fixed_size = reader.u32()?,
                b".private_segment_fixed_size" => {
                    kernel.private_segment_fixed_size = reader.u32()?
                }
                b".wavefront_size" => kernel.wavefront_size = reader.u32()?,
                b".sgpr_count" => kernel.sgpr_count = reader.u32()?,
                b".vgpr_count" => kernel.vgpr_count = reader.u32()?,
                b".agpr_count" => kernel.agpr_count = reader.u32()?,
                b".sgpr_spill_count" => kernel.sgpr_spill_count = reader.u32()?,
                b".vgpr_spill_count" => kernel.vgpr_spill_count = reader.u32()?,
                b".max_flat_workgroup_size" => kernel.max_flat_workgroup_size = reader.u32()?,
                b".reqd_workgroup_size" => kernel.reqd_workgroup_size = reader.integers()?,
                b".workgroup_size_hint" => kernel.workgroup_size_hint = reader.integers()?,
                b".cluster_dims" => kernel.cluster_dims = reader.integers()?,
                b".vec_type_hint" => kernel.vec_type_hint = reader.string()?,
                b".device_enqueue_symbol" => kernel.device_enqueue_symbol = reader.string()?,
                b".uses_dynamic_stack" => kernel.uses_dynamic_stack = reader.flag()?,
                b".workgroup_processor_mode" => kernel.workgroup_processor_mode = reader.flag()?,
                b".uniform_work_group_size" => kernel.uniform_work_group_size = reader.flag()?,
                b".args" => kernel.arguments = Arguments::new(reader.skip()?)?,
                _ => _ = reader.skip()?,
            }
        }
        if kernel.symbol.is_empty() {
            return Err(Error::InvalidMetadata);
        }
        kernel.encoded = start.get(..start.len() - reader.rest().len()).unwrap_or_default();
        Ok(kernel)
    }
}

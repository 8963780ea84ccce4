//! What a code object says of itself and its kernels, with the fields of `info --json`.

#![allow(missing_docs, reason = "`docs/reference/command.md` has the fields")]

use std::collections::HashMap;

use rocjitsu_isa::Target;
use rocjitsu_object::{self as object, Image, KernelMetadata, Usage};
use rocjitsu_report::demangle;
use serde::Serialize;

use crate::{Result, target_name};

/// A code object, or another entry of a bundle.
#[derive(Serialize)]
pub struct ObjectInfo {
    pub bundle: usize,
    pub target: String,
    pub bytes: usize,
    pub code_object_version: Option<u32>,
    /// Nothing for bitcode and the like.
    pub kernels: Option<Vec<KernelInfo>>,
}

/// A kernel, and what it needs.
#[derive(Serialize)]
pub struct KernelInfo {
    pub name: String,
    pub demangled: String,
    pub wave_size: u32,
    pub max_workgroup_size: u32,
    pub sgprs: u32,
    pub vgprs: u32,
    pub agprs: u32,
    pub sgpr_spills: u32,
    pub vgpr_spills: u32,
    pub lds_bytes: u32,
    pub scratch_bytes: u32,
    pub dynamic_stack: bool,
    pub occupancy: u32,
    pub kernarg_bytes: u32,
    /// Nothing for a kernel with no metadata.
    pub arguments: Option<Vec<ArgumentInfo>>,
}

/// A kernel's argument.
#[derive(Serialize)]
pub struct ArgumentInfo {
    pub name: String,
    pub r#type: String,
    pub kind: String,
    pub offset: u32,
    pub size: u32,
    pub hidden: bool,
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}

impl ArgumentInfo {
    fn new(argument: &object::Argument) -> Self {
        Self {
            name: text(argument.name),
            r#type: text(argument.type_name),
            kind: text(argument.value_kind_name),
            offset: argument.offset,
            size: argument.size,
            hidden: argument.is_hidden(),
        }
    }
}

impl KernelInfo {
    fn new(
        target: Target,
        kernel: &object::Kernel,
        metadata: Option<&KernelMetadata>,
    ) -> Result<Self> {
        const LARGEST_WORKGROUP: u32 = 1024;
        let descriptor = kernel.descriptor.ok_or(object::Error::InvalidSymbol)?;
        let arch = target.arch();
        // The descriptor tells only what is allocated, which is more than is used.
        let allocated = Usage {
            wave_size: descriptor.wave_size(arch),
            vgprs: descriptor.vgpr_count(arch),
            sgprs: descriptor.sgpr_count(arch),
            lds_bytes: descriptor.group_segment_fixed_size.get(),
            workgroup_size: LARGEST_WORKGROUP,
            wgp_mode: descriptor.rsrc1().wgp_mode(),
        };
        let usage = metadata.map_or(allocated, KernelMetadata::usage);
        let arguments = metadata
            .map(|m| m.arguments().map(|a| Ok(ArgumentInfo::new(&a?))).collect::<Result<_>>());
        Ok(Self {
            name: text(kernel.name),
            demangled: demangle(kernel.name),
            wave_size: usage.wave_size,
            max_workgroup_size: usage.workgroup_size,
            sgprs: usage.sgprs,
            vgprs: usage.vgprs,
            agprs: metadata
                .map_or(allocated.vgprs.saturating_sub(descriptor.accum_offset(arch)), |m| {
                    m.agpr_count
                }),
            sgpr_spills: metadata.map_or(0, |m| m.sgpr_spill_count),
            vgpr_spills: metadata.map_or(0, |m| m.vgpr_spill_count),
            lds_bytes: usage.lds_bytes,
            scratch_bytes: descriptor.private_segment_fixed_size.get(),
            dynamic_stack: descriptor.properties().uses_dynamic_stack(),
            occupancy: usage.occupancy(target),
            kernarg_bytes: metadata
                .map_or(descriptor.kernarg_size.get(), |m| m.kernarg_segment_size),
            arguments: arguments.transpose()?,
        })
    }
}

impl ObjectInfo {
    /// Reads its descriptors and its metadata.
    pub fn new(image: &Image) -> Result<Self> {
        let bundle = image.bundle;
        let target = target_name(image);
        let bytes = image.bytes.len();
        if image.target_id().is_none() && !image.id.is_empty() {
            return Ok(Self { bundle, target, bytes, code_object_version: None, kernels: None });
        }
        let object = image.open()?;
        let described = object.described_kernels().map(|pair| pair.map(|(k, m)| (k.name, m)));
        let described = described.collect::<object::Result<HashMap<_, _>>>()?;
        let kernels =
            object.kernels().map(|k| KernelInfo::new(object.target(), &k, described.get(k.name)));
        let kernels = Some(kernels.collect::<Result<_>>()?);
        Ok(Self { bundle, target, bytes, code_object_version: object.version(), kernels })
    }
}

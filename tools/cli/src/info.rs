//! `rocjitsu info`

use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use rocjitsu_isa::{Target, TargetId};
use rocjitsu_object::{self as object, Image, KernelMetadata, Usage};
use rocjitsu_report::{demangle, printable};
use rocjitsu_session::{each_image, target_name};
use serde::Serialize;

use crate::gpu::any_target;
use crate::input::with_file;

const FORMAT_VERSION: u32 = 1;

#[derive(Args)]
pub struct InfoArgs {
    /// A code object, bundle, object file, library or program
    file: PathBuf,
    /// Only the code that runs on this target or product
    #[arg(long, value_name = "NAME", value_parser = any_target)]
    gpu: Option<TargetId>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct FileInfo {
    version: u32,
    file: String,
    code_objects: Vec<ObjectInfo>,
}

#[derive(Serialize)]
struct ObjectInfo {
    bundle: usize,
    target: String,
    bytes: usize,
    code_object_version: Option<u32>,
    /// Nothing for bitcode and the like.
    kernels: Option<Vec<KernelInfo>>,
}

#[derive(Serialize)]
struct KernelInfo {
    name: String,
    demangled: String,
    wave_size: u32,
    max_workgroup_size: u32,
    sgprs: u32,
    vgprs: u32,
    agprs: u32,
    sgpr_spills: u32,
    vgpr_spills: u32,
    lds_bytes: u32,
    scratch_bytes: u32,
    dynamic_stack: bool,
    occupancy: u32,
    kernarg_bytes: u32,
    /// Nothing for a kernel with no metadata.
    arguments: Option<Vec<ArgumentInfo>>,
}

#[derive(Serialize)]
struct ArgumentInfo {
    name: String,
    r#type: String,
    kind: String,
    offset: u32,
    size: u32,
    hidden: bool,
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

    fn print(&self, out: &mut impl Write) -> Result<()> {
        let Self { sgprs, vgprs, agprs, sgpr_spills, vgpr_spills, .. } = self;
        writeln!(out, "\n  {}", printable(&self.demangled))?;
        if self.demangled != self.name {
            writeln!(out, "    symbol     {}", printable(&self.name))?;
        }
        write!(out, "    registers  {sgprs} SGPRs, {vgprs} VGPRs, {agprs} AGPRs")?;
        if sgpr_spills | vgpr_spills != 0 {
            write!(out, "; spills: {sgpr_spills} SGPRs, {vgpr_spills} VGPRs")?;
        }
        writeln!(out, "\n    LDS        {} bytes", self.lds_bytes)?;
        let stack = if self.dynamic_stack { ", and a dynamic stack" } else { "" };
        writeln!(out, "    scratch    {} bytes a work-item{stack}", self.scratch_bytes)?;
        let Self { occupancy, max_workgroup_size: group, wave_size, .. } = self;
        writeln!(
            out,
            "    occupancy  {occupancy} waves of {wave_size} a SIMD, in workgroups of {group}"
        )?;
        let Some(arguments) = &self.arguments else {
            return Ok(writeln!(out, "    arguments  {} bytes; no metadata", self.kernarg_bytes)?);
        };
        let hidden = arguments.iter().filter(|argument| argument.hidden).count();
        let explicit = arguments.len() - hidden;
        writeln!(
            out,
            "    arguments  {explicit}, and {hidden} hidden, in {} bytes",
            self.kernarg_bytes
        )?;
        for ArgumentInfo { name, r#type, kind, offset, size, .. } in
            arguments.iter().filter(|a| !a.hidden)
        {
            let line = format!("{offset:>10}: {size} bytes, {kind}  {type} {name}");
            writeln!(out, "{}", printable(line.trim_end()))?;
        }
        Ok(())
    }
}

impl ObjectInfo {
    fn new(image: &Image) -> Result<Self> {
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

    fn print(&self, out: &mut impl Write) -> Result<()> {
        write!(out, "{}: bundle {}, {} bytes", printable(&self.target), self.bundle, self.bytes)?;
        if let Some(version) = self.code_object_version {
            write!(out, ", code object version {version}")?;
        }
        let Some(kernels) = &self.kernels else {
            return Ok(writeln!(out, ", not a code object for a known target")?);
        };
        writeln!(out, ", {} kernel{}", kernels.len(), if kernels.len() == 1 { "" } else { "s" })?;
        kernels.iter().try_for_each(|kernel| kernel.print(out))
    }
}

pub fn main(options: &InfoArgs, out: &mut impl Write) -> Result<()> {
    let mut code_objects = Vec::new();
    let mut gap = "";
    with_file(&options.file, |bytes| {
        each_image(bytes, options.gpu, |image| -> Result<()> {
            let object = ObjectInfo::new(&image)?;
            if options.json {
                code_objects.push(object);
                return Ok(());
            }
            write!(out, "{}", std::mem::replace(&mut gap, "\n"))?;
            object.print(out)
        })
    })?;
    if options.json {
        let file = options.file.to_string_lossy().into();
        serde_json::to_writer_pretty(
            &mut *out,
            &FileInfo { version: FORMAT_VERSION, file, code_objects },
        )?;
        writeln!(out)?;
    }
    Ok(())
}

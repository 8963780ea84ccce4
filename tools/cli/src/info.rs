//! `rocjitsu info`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use rocjitsu_isa::TargetId;
use rocjitsu_report::printable;
use rocjitsu_session::{ArgumentInfo, KernelInfo, ObjectInfo, any_target, each_image};
use serde::Serialize;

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

fn print_kernel(kernel: &KernelInfo, out: &mut impl Write) -> Result<()> {
    let KernelInfo { sgprs, vgprs, agprs, sgpr_spills, vgpr_spills, .. } = kernel;
    writeln!(out, "\n  {}", printable(&kernel.demangled))?;
    if kernel.demangled != kernel.name {
        writeln!(out, "    symbol     {}", printable(&kernel.name))?;
    }
    write!(out, "    registers  {sgprs} SGPRs, {vgprs} VGPRs, {agprs} AGPRs")?;
    if sgpr_spills | vgpr_spills != 0 {
        write!(out, "; spills: {sgpr_spills} SGPRs, {vgpr_spills} VGPRs")?;
    }
    writeln!(out, "\n    LDS        {} bytes", kernel.lds_bytes)?;
    let stack = if kernel.dynamic_stack { ", and a dynamic stack" } else { "" };
    writeln!(out, "    scratch    {} bytes a work-item{stack}", kernel.scratch_bytes)?;
    let KernelInfo { occupancy, max_workgroup_size: group, wave_size, .. } = kernel;
    writeln!(
        out,
        "    occupancy  {occupancy} waves of {wave_size} a SIMD, in workgroups of {group}"
    )?;
    let Some(arguments) = &kernel.arguments else {
        return Ok(writeln!(out, "    arguments  {} bytes; no metadata", kernel.kernarg_bytes)?);
    };
    let hidden = arguments.iter().filter(|argument| argument.hidden).count();
    let explicit = arguments.len() - hidden;
    writeln!(
        out,
        "    arguments  {explicit}, and {hidden} hidden, in {} bytes",
        kernel.kernarg_bytes
    )?;
    for ArgumentInfo { name, r#type, kind, offset, size, .. } in
        arguments.iter().filter(|a| !a.hidden)
    {
        let line = format!("{offset:>10}: {size} bytes, {kind}  {type} {name}");
        writeln!(out, "{}", printable(line.trim_end()))?;
    }
    Ok(())
}

fn print_object(object: &ObjectInfo, out: &mut impl Write) -> Result<()> {
    write!(out, "{}: bundle {}, {} bytes", printable(&object.target), object.bundle, object.bytes)?;
    if let Some(version) = object.code_object_version {
        write!(out, ", code object version {version}")?;
    }
    let Some(kernels) = &object.kernels else {
        return Ok(writeln!(out, ", not a code object for a known target")?);
    };
    writeln!(out, ", {} kernel{}", kernels.len(), if kernels.len() == 1 { "" } else { "s" })?;
    kernels.iter().try_for_each(|kernel| print_kernel(kernel, out))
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
            print_object(&object, out)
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

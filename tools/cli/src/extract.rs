//! `rocjitsu extract`

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use rocjitsu_isa::TargetId;
use rocjitsu_report::printable;
use rocjitsu_session::{any_target, each_image, target_name};

use crate::input::with_file;
use crate::output::Files;

#[derive(Args)]
pub struct ExtractArgs {
    /// A program, library, object file or bundle
    file: PathBuf,
    /// Only the code that runs on this target or product
    #[arg(long, value_name = "NAME", value_parser = any_target)]
    gpu: Option<TargetId>,
    /// Where to put the files
    #[arg(short, long, value_name = "DIRECTORY", default_value = ".")]
    output: PathBuf,
}

pub fn main(options: &ExtractArgs, out: &mut impl Write) -> Result<()> {
    let mut files = Files::default();
    files.input(&options.file)?;
    let mut written = HashSet::new();
    with_file(&options.file, |bytes| {
        each_image(bytes, options.gpu, |image| -> Result<()> {
            // The name may come from the file, and must not lead out of the directory.
            let is_unfit = |c: char| !c.is_ascii_alphanumeric() && !"+-".contains(c);
            let mut target = target_name(&image).replace(is_unfit, "_");
            while !written.insert((image.bundle, target.clone())) {
                target.push('_');
            }
            let extension = if image.bytes.starts_with(b"\x7fELF") { "hsaco" } else { "bin" };
            let mut name = options.file.file_name().unwrap_or_default().to_owned();
            name.push(format!(".{}.{target}.{extension}", image.bundle));
            let path = options.output.join(name);
            fs::create_dir_all(&options.output)
                .with_context(|| format!("cannot write {}", path.display()))?;
            files.output(&path)?.save(image.bytes)?;
            Ok(writeln!(out, "{}", printable(&path.to_string_lossy()))?)
        })
    })
}

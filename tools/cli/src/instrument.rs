//! `rocjitsu instrument`, and the options for a patch that it shares with `run`.

use std::collections::BTreeSet;
use std::io::{Write, stderr};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgGroup, Args};
use rocjitsu_instrument::{PatchSpec, Payload, SiteSelector};
use rocjitsu_isa::TargetId;
use rocjitsu_object::Image;
use rocjitsu_report::{demangle, is_named, kernels_named};
use rocjitsu_session::{
    BundleEntry, Error, any_target, bundled, each_image, is_rewritable, target_name,
};

use crate::input::with_file;
use crate::output::Files;

#[derive(Args)]
pub struct PatchArgs {
    /// Call this function of this code object or bundle at each site
    #[arg(long, value_name = "FILE:SYMBOL", value_parser = probe, requires = "at")]
    probe: Option<(PathBuf, String)>,
    /// The sites: all, entry, exit, blocks, memory, a mnemonic such as 'ds_*', or an address
    #[arg(long, value_name = "WHERE", value_delimiter = ',')]
    pub at: Vec<SiteSelector>,
}

fn probe(text: &str) -> Result<(PathBuf, String), &'static str> {
    let parts =
        text.rsplit_once(':').filter(|(file, symbol)| !file.is_empty() && !symbol.is_empty());
    parts.map(|(file, symbol)| (file.into(), symbol.into())).ok_or("write FILE:SYMBOL")
}

impl PatchArgs {
    pub fn probe(&self, files: &mut Files) -> Result<Option<Payload>> {
        let Some((path, symbol)) = self.probe.clone() else { return Ok(None) };
        files.input(&path)?;
        let mut objects = Vec::new();
        with_file(&path, |bytes| {
            each_image(bytes, None, |image| -> Result<()> {
                ensure!(
                    image.open()?.find_symbol(symbol.as_bytes()).is_some(),
                    "it has no symbol {symbol}"
                );
                objects.push(image.bytes.into());
                Ok(())
            })
        })?;
        Ok(Some(Payload::Probe { objects, symbol }))
    }
}

#[derive(Args)]
#[command(group(ArgGroup::new("insert").args(["nop", "probe", "asm", "delete"]).required(true)))]
pub struct InstrumentArgs {
    /// A code object or a bundle
    file: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Put a nop at each site
    #[arg(long, requires = "at")]
    nop: bool,
    /// Put this line of LLVM's syntax at each site; repeat it for more lines
    #[arg(long, value_name = "TEXT", requires = "at")]
    asm: Vec<String>,
    /// Delete the instruction at each site
    #[arg(long, requires = "at")]
    delete: bool,
    /// Put it in place of the instruction, and not before it
    #[arg(long, conflicts_with = "delete")]
    replace: bool,
    #[command(flatten)]
    patch: PatchArgs,
    /// Only this kernel and what it calls: its symbol, or its C++ name
    #[arg(long, value_name = "NAME")]
    kernel: Option<String>,
    /// Only the code that runs on this target or product; the rest is copied
    #[arg(long, value_name = "NAME", value_parser = any_target)]
    gpu: Option<TargetId>,
    /// Print each site's number, its old address and its new one
    #[arg(long)]
    list: bool,
}

impl InstrumentArgs {
    /// Gives the new code object, if this one has sites, and describes it in `summary`.
    fn patch(
        &self,
        spec: &PatchSpec,
        image: &Image,
        summary: &mut Vec<u8>,
    ) -> Result<Option<Vec<u8>>> {
        let object = image.open()?;
        let only = self.kernel.as_ref().map(|name| kernels_named(&object, name));
        let Some(patched) = spec.apply(&object, only)? else { return Ok(None) };
        let count = patched.sites.len().max(patched.removed as usize);
        write!(summary, "{}: {count} sites", target_name(image))?;
        match patched.added_scratch_bytes {
            0 => writeln!(summary),
            bytes => writeln!(summary, ", and up to {bytes} more bytes of scratch for a work-item"),
        }?;
        for (number, site) in patched.sites.iter().enumerate().filter(|_| self.list) {
            writeln!(summary, "{number} {:#x} {:#x}", site.address, site.new_address)?;
        }
        Ok(Some(patched.bytes))
    }
}

pub fn main(options: &InstrumentArgs, out: &mut impl Write) -> Result<()> {
    let mut files = Files::default();
    files.input(&options.file)?;
    let payload = match options.patch.probe(&mut files)? {
        Some(probe) => probe,
        None if options.nop => Payload::Nop,
        None if options.delete => Payload::Deletion,
        None => Payload::Assembly(options.asm.join("\n")),
    };
    let output = files.output(&options.output)?;
    let spec =
        PatchSpec { payload, selectors: options.patch.at.clone(), replaces: options.replace };
    let mut entries = Vec::new();
    let mut summary = Vec::new();
    with_file(&options.file, |bytes| {
        let mut kernels = BTreeSet::new();
        let mut has_kernel = false;
        each_image(bytes, options.gpu, |image| -> Result<()> {
            ensure!(
                is_rewritable(bytes, &image),
                "a host file, an archive or an offload binary cannot be rewritten; use `rocjitsu run --probe`, or `rocjitsu extract` first"
            );
            for kernel in image.open().iter().flat_map(|object| object.kernels()) {
                has_kernel |= options.kernel.as_ref().is_some_and(|name| is_named(&kernel, name));
                kernels.insert(demangle(kernel.name));
            }
            Ok(())
        })?;
        if let (Some(name), false) = (&options.kernel, has_kernel) {
            return Err(Error::NoSuchKernel { name: name.clone(), known: kernels }.into());
        }
        each_image(bytes, None, |image| -> Result<()> {
            let is_chosen =
                options.gpu.is_none_or(|gpu| image.target_id().is_some_and(|id| id.runs_on(gpu)));
            let patched = is_chosen.then(|| options.patch(&spec, &image, &mut summary)).transpose();
            let bytes = patched
                .with_context(|| target_name(&image))?
                .flatten()
                .unwrap_or_else(|| image.bytes.into());
            entries.push(BundleEntry { bundle: image.bundle, id: image.id.into(), bytes });
            Ok(())
        })?;
        if summary.is_empty() { bail!("no instruction fits --at") } else { Ok(()) }
    })?;
    output.save(&bundled(&entries))?;
    Ok(if output.is_stdout() { stderr().write_all(&summary) } else { out.write_all(&summary) }?)
}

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
use rocjitsu_session::{Error, any_target, each_image, target_name};

use crate::input::with_file;
use crate::output::Files;

/// What clang aligns the code objects of a bundle to.
const BUNDLE_ALIGNMENT: usize = 4096;
const BUNDLE_MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
const HOST_ID: &[u8] = b"host-x86_64-unknown-linux-gnu-";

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
#[command(group(ArgGroup::new("insert").args(["nop", "probe"]).required(true)))]
pub struct InstrumentArgs {
    /// A code object or a bundle
    file: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Put a nop at each site
    #[arg(long, requires = "at")]
    nop: bool,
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

struct BundleEntry {
    bundle: usize,
    id: Vec<u8>,
    bytes: Vec<u8>,
}

/// Appends an uncompressed offload bundle.
fn push_bundle(file: &mut Vec<u8>, entries: &[BundleEntry]) {
    let host = BundleEntry { bundle: 0, id: HOST_ID.into(), bytes: Vec::new() };
    let entries: Vec<_> = [&host].into_iter().chain(entries).collect();
    let align = |file: &mut Vec<u8>| file.resize(file.len().next_multiple_of(BUNDLE_ALIGNMENT), 0);
    let mut offset = 32 + entries.iter().map(|entry| 24 + entry.id.len()).sum::<usize>();
    align(file);
    file.extend(BUNDLE_MAGIC);
    file.extend(entries.len().to_le_bytes());
    for BundleEntry { id, bytes, .. } in &entries {
        offset = offset.next_multiple_of(BUNDLE_ALIGNMENT);
        file.extend([offset, bytes.len(), id.len()].map(usize::to_le_bytes).as_flattened());
        file.extend(id);
        offset += bytes.len();
    }
    for entry in entries {
        align(file);
        file.extend(&entry.bytes);
    }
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
        write!(summary, "{}: {} sites", target_name(image), patched.sites.len())?;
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
    let payload = options.patch.probe(&mut files)?.unwrap_or(Payload::Nop);
    let output = files.output(&options.output)?;
    let spec = PatchSpec { payload, selectors: options.patch.at.clone() };
    let mut entries = Vec::new();
    let mut summary = Vec::new();
    with_file(&options.file, |bytes| {
        let is_bundled = bytes.starts_with(BUNDLE_MAGIC) || bytes.starts_with(b"CCOB");
        let mut kernels = BTreeSet::new();
        let mut has_kernel = false;
        each_image(bytes, options.gpu, |image| -> Result<()> {
            ensure!(
                is_bundled || image.bytes.len() == bytes.len(),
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
    let mut file = Vec::new();
    for bundle in entries.chunk_by(|a, b| a.bundle == b.bundle) {
        match bundle {
            [bare] if bare.id.is_empty() => file.extend(&bare.bytes),
            _ => push_bundle(&mut file, bundle),
        }
    }
    output.save(&file)?;
    Ok(if output.is_stdout() { stderr().write_all(&summary) } else { out.write_all(&summary) }?)
}

//! `rocjitsu instrument`, and the options for a patch that it shares with `run`.

use std::collections::BTreeSet;
use std::io::{Write, stderr};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgGroup, Args};
use rocjitsu_host::{Insert, Recipe, Where, demangle, is_named};
use rocjitsu_isa::TargetId;
use rocjitsu_object::Image;

use crate::gpu::any_target;
use crate::input::{each_image, no_such_kernel, target_name, with_file};
use crate::output::Files;

/// What clang aligns the code objects of a bundle to.
const BUNDLE_ALIGNMENT: usize = 4096;
const BUNDLE_MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
const HOST_ID: &[u8] = b"host-x86_64-unknown-linux-gnu-";

#[derive(Args)]
pub struct Patch {
    /// Call this function of this code object or bundle at each site
    #[arg(long, value_name = "FILE:SYMBOL", value_parser = probe, requires = "at")]
    probe: Option<(PathBuf, String)>,
    /// The sites: all, entry, exit, blocks, memory, a mnemonic such as 'ds_*', or an address
    #[arg(long, value_name = "WHERE", value_delimiter = ',')]
    pub at: Vec<Where>,
}

fn probe(text: &str) -> Result<(PathBuf, String), &'static str> {
    let parts =
        text.rsplit_once(':').filter(|(file, symbol)| !file.is_empty() && !symbol.is_empty());
    parts.map(|(file, symbol)| (file.into(), symbol.into())).ok_or("write FILE:SYMBOL")
}

impl Patch {
    pub fn probe(&self, files: &mut Files) -> Result<Option<Insert>> {
        let Some((path, symbol)) = self.probe.clone() else { return Ok(None) };
        files.input(&path)?;
        let mut objects = Vec::new();
        with_file(&path, |bytes| {
            each_image(bytes, None, |image| {
                ensure!(
                    image.open()?.find_symbol(symbol.as_bytes()).is_some(),
                    "it has no symbol {symbol}"
                );
                objects.push(image.bytes.into());
                Ok(())
            })
        })?;
        Ok(Some(Insert::Probe { objects, symbol }))
    }
}

#[derive(Args)]
#[command(group(ArgGroup::new("insert").args(["nop", "probe"]).required(true)))]
pub struct Options {
    /// A code object or a bundle
    file: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Put a nop at each site
    #[arg(long, requires = "at")]
    nop: bool,
    #[command(flatten)]
    patch: Patch,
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

struct Entry {
    bundle: usize,
    id: Vec<u8>,
    bytes: Vec<u8>,
}

/// Appends an uncompressed offload bundle.
fn push_bundle(file: &mut Vec<u8>, entries: &[Entry]) {
    let host = Entry { bundle: 0, id: HOST_ID.into(), bytes: Vec::new() };
    let entries: Vec<_> = [&host].into_iter().chain(entries).collect();
    let align = |file: &mut Vec<u8>| file.resize(file.len().next_multiple_of(BUNDLE_ALIGNMENT), 0);
    let mut offset = 32 + entries.iter().map(|entry| 24 + entry.id.len()).sum::<usize>();
    align(file);
    file.extend(BUNDLE_MAGIC);
    file.extend(entries.len().to_le_bytes());
    for Entry { id, bytes, .. } in &entries {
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

impl Options {
    /// Gives the new code object, if this one has sites, and describes it in `summary`.
    fn patch(
        &self,
        recipe: &Recipe,
        image: &Image,
        summary: &mut Vec<u8>,
    ) -> Result<Option<Vec<u8>>> {
        let Some(patched) = recipe.apply(&image.open()?)? else { return Ok(None) };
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

pub fn main(options: &Options, out: &mut impl Write) -> Result<()> {
    let mut files = Files::default();
    files.input(&options.file)?;
    let insert = options.patch.probe(&mut files)?.unwrap_or(Insert::Nop);
    let output = files.output(&options.output)?;
    let recipe =
        Recipe { insert, places: options.patch.at.clone(), kernel: options.kernel.clone() };
    let (mut entries, mut summary) = (Vec::new(), Vec::new());
    with_file(&options.file, |bytes| {
        let is_bundled = bytes.starts_with(BUNDLE_MAGIC) || bytes.starts_with(b"CCOB");
        let (mut kernels, mut has_kernel) = (BTreeSet::new(), false);
        each_image(bytes, options.gpu, |image| {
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
            return Err(no_such_kernel(name, kernels));
        }
        each_image(bytes, None, |image| {
            let is_chosen =
                options.gpu.is_none_or(|gpu| image.target_id().is_some_and(|id| id.runs_on(gpu)));
            let patched =
                is_chosen.then(|| options.patch(&recipe, &image, &mut summary)).transpose();
            let bytes = patched
                .with_context(|| target_name(&image))?
                .flatten()
                .unwrap_or_else(|| image.bytes.into());
            entries.push(Entry { bundle: image.bundle, id: image.id.into(), bytes });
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

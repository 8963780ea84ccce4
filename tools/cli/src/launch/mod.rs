//! `rocjitsu launch`

mod arguments;
mod arrays;
mod buffers;
mod declared;
mod session;
mod syntax;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process;
use std::sync::Arc;

use anyhow::{Context, Error, Result, bail, ensure};
use clap::Args;
use rocjitsu_host::{Config, Exchange, demangle, is_named};
use rocjitsu_isa::TargetId;
use rocjitsu_object::metadata::KernelKind;
use rocjitsu_object::{CodeObject, KernelMetadata};
use rocjitsu_sim::Geometry;
use session::{Session, Stopped};
use syntax::Value;

use crate::gpu::{Choice, able_to_run, preference};
use crate::input::{each_image, listing, no_such_kernel, target_name, with_file};
use crate::numbers::{count, extent};
use crate::output::Files;
use crate::watch;

const MAX_WORKGROUP_SIZE: u32 = 1024;

const ARGUMENT_HELP: &str = "\
Arguments:
  i32:-5  u64:0xff  f32:1.5   a scalar: bool, i8 to i64, u8 to u64, f16, bf16, f32, f64
  struct:i32:4,in:a.npy       a struct of scalars and pointers, laid out as in C
  bytes:FILE                  any other value, as the bytes of a file
  null                        a null pointer
  in:FILE                     a buffer with the contents of a .npy or raw file
  inout:FILE                  the same, written back afterwards
  out:f32:64x64:FILE          a buffer of zeros, written to a .npy or raw file
  zeros:BYTES                 a buffer of zeros that is not kept
  lds:BYTES                   an OpenCL pointer to local memory";

#[derive(Args)]
#[command(after_help = ARGUMENT_HELP)]
pub struct Options {
    /// A code object, bundle, object file, library or program
    file: PathBuf,
    /// The kernel: its symbol, or its C++ name
    kernel: String,
    /// Workgroups in the grid, as in HIP
    #[arg(long, value_name = "X[,Y[,Z]]", value_parser = extent)]
    grid: [u32; 3],
    /// Work-items in a workgroup
    #[arg(long, value_name = "X[,Y[,Z]]", value_parser = extent)]
    block: [u32; 3],
    /// The kernel's next argument; see below
    #[arg(long = "arg", value_name = "VALUE", allow_negative_numbers = true)]
    arguments: Vec<Value>,
    /// Dynamic LDS for each workgroup
    #[arg(long, value_name = "BYTES", default_value = "0", value_parser = count::<u32>)]
    lds: u32,
    /// Stack for each work-item [default: 4096 if the kernel's stack is dynamic]
    #[arg(long, value_name = "BYTES", value_parser = count::<u32>)]
    stack: Option<u32>,
    #[command(flatten)]
    gpu: Choice,
    #[command(flatten)]
    watch: watch::Options,
}

/// A code object that has the kernel, and the GPU to run it on.
struct Found {
    bytes: Vec<u8>,
    symbol: Vec<u8>,
    gpu: TargetId,
    fit: Option<u8>,
}

fn find(bytes: &[u8], name: &str, gpu: Option<TargetId>) -> Result<Found> {
    let (mut found, mut others, mut unfit) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    each_image(bytes, gpu, |image| {
        let id =
            if image.id.is_empty() { Some(image.open()?.target_id()) } else { image.target_id() };
        let gpu = gpu.or_else(|| able_to_run(id?).max_by_key(|&gpu| preference(gpu)));
        let Some((id, gpu)) = id.zip(gpu) else {
            unfit.insert(target_name(&image));
            return Ok(());
        };
        for kernel in image.open()?.kernels() {
            if is_named(&kernel, name) {
                found.push(Found {
                    bytes: image.bytes.into(),
                    symbol: kernel.name.into(),
                    gpu,
                    fit: id.fit(gpu),
                });
            } else {
                others.insert(demangle(kernel.name));
            }
        }
        Ok(())
    })?;
    if found.iter().any(|found| found.symbol == name.as_bytes()) {
        found.retain(|found| found.symbol == name.as_bytes());
    }
    let meanings: BTreeSet<_> = found.iter().map(|found| demangle(&found.symbol)).collect();
    ensure!(meanings.len() <= 1, "{name} could mean {}", listing(meanings));
    match found.into_iter().min_by_key(|found| Reverse((preference(found.gpu), found.fit))) {
        Some(found) => Ok(found),
        None if others.is_empty() && !unfit.is_empty() => {
            bail!("{} cannot be simulated", listing(unfit))
        }
        None => Err(no_such_kernel(name, others)),
    }
}

impl Options {
    fn geometry(&self, metadata: Option<&KernelMetadata>) -> Result<Geometry> {
        let items = self.block.iter().fold(1u32, |items, &size| items.saturating_mul(size));
        let stated =
            metadata.map(|metadata| metadata.max_flat_workgroup_size).filter(|&most| most != 0);
        let most = stated.unwrap_or(MAX_WORKGROUP_SIZE).min(MAX_WORKGROUP_SIZE);
        ensure!(items <= most, "--block has {items} work-items, and the kernel allows {most}");
        if let Some(required @ [x @ (1..), y, z]) =
            metadata.map(|metadata| metadata.reqd_workgroup_size)
        {
            ensure!(required == self.block, "the kernel requires --block {x},{y},{z}");
        }
        let mut grid_size = self.grid;
        for (size, block) in grid_size.iter_mut().zip(self.block) {
            *size = size
                .checked_mul(block)
                .context("the grid has 2^32 or more work-items on an axis")?;
        }
        Ok(Geometry {
            grid_size,
            workgroup_size: self.block,
            dynamic_lds_bytes: self.lds,
            stack_bytes: self.stack.unwrap_or(0),
        })
    }
}

fn launch(
    options: &Options,
    exchange: Option<&Arc<Exchange>>,
    mut files: Files,
) -> Result<Option<Stopped>> {
    const ONE_ITEM: Geometry = Geometry {
        grid_size: [1; 3],
        workgroup_size: [1; 3],
        dynamic_lds_bytes: 0,
        stack_bytes: 0,
    };
    let stated = options.gpu.stated(&mut files)?.map(|(config, _)| config);
    let execution = options.gpu.execution()?;
    with_file(&options.file, |bytes| {
        let found = find(bytes, &options.kernel, stated.as_ref().map(|config| config.id))?;
        let config =
            stated.map_or_else(|| Config::named(&found.gpu.to_string()), Ok).map_err(Error::msg)?;
        let object = CodeObject::parse(&found.bytes)?;
        let kernel =
            object.find_kernel(&found.symbol).context("the kernel's symbol is not unique")?;
        let metadata = object.find_metadata(&kernel)?;
        let geometry = options.geometry(metadata.as_ref())?;

        let mut session = Session::new(&config, execution, exchange, &object, files)?;
        let chosen = session.prepare(&kernel, metadata.as_ref(), &options.arguments, geometry);
        let chosen = chosen.with_context(|| demangle(kernel.name))?;
        for described in object.described_kernels() {
            // These construct the object's variables.
            if let (kernel, metadata @ KernelMetadata { kind: KernelKind::Init, .. }) = described? {
                let prepared = session.prepare(&kernel, Some(&metadata), &[], ONE_ITEM)?;
                if let stopped @ Some(_) = session.run(&prepared)? {
                    return Ok(stopped);
                }
            }
        }
        Ok(session.run(&chosen)?.or_else(|| session.finish()))
    })
}

pub fn main(options: &Options) -> Result<()> {
    let mut files = Files::default();
    files.input(&options.file)?;
    let plan = options.watch.plan(Some(options.kernel.clone()), &mut files)?;
    let reports = options.watch.reports(&mut files)?;
    let exchange = (!plan.is_plain()).then(|| Exchange::create(None, plan));
    let exchange = exchange.transpose()?.map(Arc::new);
    let stopped = launch(options, exchange.as_ref(), files)?;
    let conclusion = exchange.map(|it| reports.conclude(&it)).unwrap_or_default();
    match stopped {
        _ if conclusion.has_findings => process::exit(watch::FINDINGS_STATUS),
        Some(Stopped::Ended(ending)) => ending.exit(),
        None if !conclusion.has_failed => Ok(()),
        _ => process::exit(1),
    }
}

//! A machine with one code object in it, which runs kernels one after another.

use std::fmt;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use rocjitsu_host::{Config, Listener, Machine, Progress, Surroundings, demangle, describe_fault};
use rocjitsu_object::{CodeObject, Error, Kernel, KernelMetadata, ValueKind};
use rocjitsu_sim::{Fault, Geometry, Launch, Region, Vm};

use super::arguments::{Layout, fill_hidden};
use super::buffers::Buffers;
use super::syntax::Value;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// A GPU fault, in several lines.
#[derive(Debug)]
pub struct Report(String);

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Report {}

/// Tells how each launch ended.
struct Endings(Sender<Option<Fault>>);

impl Listener for Endings {
    fn completed(&self, _signal: u64) {
        _ = self.0.send(None);
    }

    fn progressed(&self, _vm: &Vm) {}

    fn faulted(&self, fault: Fault) {
        _ = self.0.send(Some(fault));
    }
}

pub struct Prepared {
    /// All but its arguments.
    launch: Launch<'static>,
    segment: Vec<u8>,
    needs_host: bool,
}

pub struct Session<'a> {
    /// Comes first, so that its threads end before the buffers go.
    machine: Machine,
    buffers: Buffers,
    endings: Receiver<Option<Fault>>,
    object: &'a CodeObject<'a>,
    base: u64,
}

impl Surroundings for Session<'_> {
    fn kernel(&self, kernel_object: u64) -> Option<Vec<u8>> {
        let address = self.file_address(kernel_object)?;
        self.object.kernels().find(|kernel| kernel.symbol.address == address).map(|k| k.name.into())
    }

    fn file_address(&self, pc: u64) -> Option<u64> {
        pc.checked_sub(self.base)
            .filter(|&offset| self.object.image_size().is_ok_and(|size| offset < size))
    }

    fn region(&self, region: &Region) -> Option<String> {
        self.buffers.name(region.address)
    }
}

impl<'a> Session<'a> {
    pub fn new(config: &Config, threads: usize, object: &'a CodeObject<'a>) -> Result<Self> {
        let (sender, endings) = channel();
        let mut buffers = Buffers::new(config.memory_bytes);
        let machine = Machine::new(config.topology, threads, Endings(sender))?;
        let base = buffers.place(
            &machine,
            "code object".into(),
            object.image_size()?,
            |image, base| {
                let mut missing = &[][..];
                let loaded = object.load_with(image, base, |symbol| {
                    missing = symbol.name;
                    None
                });
                ensure!(
                    loaded != Err(Error::UndefinedSymbol),
                    "nothing defines its symbol {}",
                    demangle(missing)
                );
                Ok(loaded?)
            },
        )?;
        Ok(Self { machine, buffers, endings, object, base })
    }

    /// Checks and loads a kernel's arguments.
    pub fn prepare(
        &mut self,
        kernel: &Kernel,
        metadata: Option<&KernelMetadata>,
        values: &[Value],
        mut geometry: Geometry,
    ) -> Result<Prepared> {
        let descriptor = kernel.descriptor.context("its descriptor is missing")?;
        let static_lds = descriptor.group_segment_fixed_size.get();
        let lds_bytes = static_lds.saturating_add(geometry.dynamic_lds_bytes);
        let mut layout = Layout { vm: &self.machine, buffers: &mut self.buffers, lds_bytes };
        let mut segment = match metadata {
            Some(metadata) => layout.explicit(metadata, values)?,
            None => layout.unchecked(values, descriptor.kernarg_size.get())?,
        };
        let (lds_bytes, most) =
            (layout.lds_bytes, self.machine.topology().target.features().lds_bytes);
        ensure!(lds_bytes <= most, "it needs {lds_bytes} bytes of LDS, and the GPU has {most}");
        geometry.dynamic_lds_bytes = lds_bytes - static_lds;
        metadata.map(|metadata| fill_hidden(&mut segment, metadata, &geometry)).transpose()?;

        let services = [
            ValueKind::HiddenHostcallBuffer,
            ValueKind::HiddenPrintfBuffer,
            ValueKind::HiddenHeapV1,
        ];
        let mut arguments = metadata.into_iter().flat_map(KernelMetadata::arguments).flatten();
        let needs_host = arguments.any(|argument| services.contains(&argument.value_kind));
        let launch = geometry.launch(self.base + kernel.symbol.address, &descriptor);
        Ok(Prepared { launch, segment, needs_host })
    }

    pub fn run(&self, prepared: &Prepared) -> Result<()> {
        const NULL_PAGE_BYTES: u64 = 1 << 16;
        let queue =
            self.machine.submit(&Launch { arguments: &prepared.segment, ..prepared.launch })?;
        self.machine.wake();
        let progress = Progress::default();
        let ending = loop {
            match self.endings.recv_timeout(PROGRESS_INTERVAL) {
                Err(RecvTimeoutError::Timeout) => progress.update(
                    || self.machine.queue_status(queue).ok(),
                    |kernel| demangle(&self.kernel(kernel).unwrap_or_default()),
                ),
                ending => break ending?,
            }
        };
        progress.clear();
        let Some(fault) = ending else { return Ok(self.machine.destroy_queue(queue)?) };
        let mut report = describe_fault(&self.machine, &fault, self);
        if prepared.needs_host && fault.cause.has_address() && fault.address < NULL_PAGE_BYTES {
            report += "\n  printf, assert and malloc need a host program: use `rocjitsu run`";
        }
        bail!(Report(report))
    }

    /// Writes the output files.
    pub fn finish(self) -> Result<()> {
        self.machine.stop();
        self.buffers.save()
    }
}

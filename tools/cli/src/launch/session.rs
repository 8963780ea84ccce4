//! A machine with one code object in it, which runs kernels one after another.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rocjitsu_host::{
    Config, Ending, Exchange, Execution, Listener, Machine, Progress, Surroundings, demangle,
    describe_fault,
};
use rocjitsu_object::{CodeObject, Error, Kernel, KernelMetadata, ValueKind};
use rocjitsu_sim::{Fault, Geometry, Launch, Region, Vm};

use super::arguments::{Layout, fill_hidden};
use super::buffers::Buffers;
use super::syntax::Value;
use crate::output::Files;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// Why a launch has not given all its results. The user has been told.
#[derive(Clone, Copy, Debug)]
pub enum Stopped {
    /// The kernel has faulted, or an output could not be written.
    Failed,
    Ended(Ending),
}

enum News {
    Completed,
    Faulted(Fault),
    Ended(Ending),
}

/// What the machine's threads share with the session.
#[derive(Clone)]
struct Shared {
    news: Sender<News>,
    object: Arc<[u8]>,
    /// The first is the object's image.
    buffers: Arc<Mutex<Buffers>>,
}

impl Surroundings for Shared {
    fn image_at(&self, address: u64) -> Option<(Arc<[u8]>, u64)> {
        let image = self.buffers.lock().unwrap().first().filter(|it| it.contains(address))?;
        Some((self.object.clone(), image.address))
    }

    fn region(&self, region: &Region) -> Option<String> {
        self.buffers.lock().unwrap().name(region.address)
    }
}

impl Listener for Shared {
    fn completed(&self, _signal: u64) {
        _ = self.news.send(News::Completed);
    }

    fn progressed(&self, _vm: &Vm) {}

    fn faulted(&self, fault: Fault) {
        _ = self.news.send(News::Faulted(fault));
    }

    fn ended(&self, ending: Ending) {
        _ = self.news.send(News::Ended(ending));
    }
}

pub struct Prepared {
    /// All but its arguments.
    launch: Launch<'static>,
    segment: Vec<u8>,
    needs_host: bool,
}

pub struct Session {
    /// Comes first, so that its threads end before the buffers go.
    machine: Machine,
    shared: Shared,
    news: Receiver<News>,
    base: u64,
}

impl Session {
    pub fn new(
        config: &Config,
        execution: Execution,
        exchange: Option<&Arc<Exchange>>,
        object: &CodeObject,
        files: Files,
    ) -> Result<Self> {
        let (sender, news) = channel();
        let buffers = Arc::new(Mutex::new(Buffers::new(config.memory_bytes, files)));
        let shared = Shared { news: sender, object: object.bytes().into(), buffers };
        let machine = Machine::new(config.topology, execution, exchange, shared.clone())?;
        let base = shared.buffers.lock().unwrap().place(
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
        machine.note_image(object.bytes(), base);
        Ok(Self { machine, shared, news, base })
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
        let buffers = &mut *self.shared.buffers.lock().unwrap();
        let mut layout = Layout { vm: &self.machine, buffers, lds_bytes };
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

    pub fn run(&self, prepared: &Prepared) -> Result<Option<Stopped>> {
        const NULL_PAGE_BYTES: u64 = 1 << 16;
        let queue =
            self.machine.submit(&Launch { arguments: &prepared.segment, ..prepared.launch })?;
        self.machine.wake();
        let progress = Progress::default();
        let news = loop {
            match self.news.recv_timeout(PROGRESS_INTERVAL) {
                Err(RecvTimeoutError::Timeout) => progress.update(
                    || self.machine.queue_status(queue).ok(),
                    |kernel| self.shared.kernel_name(kernel),
                ),
                news => break news?,
            }
        };
        progress.clear();
        let fault = match news {
            News::Completed => return Ok(self.machine.destroy_queue(queue).map(|()| None)?),
            News::Ended(ending) => return Ok(Some(Stopped::Ended(ending))),
            News::Faulted(fault) => fault,
        };
        eprintln!("rocjitsu: {}", describe_fault(&self.machine, &fault, &self.shared));
        if prepared.needs_host && fault.cause.has_address() && fault.address < NULL_PAGE_BYTES {
            eprintln!("  printf, assert and malloc need a host program: use `rocjitsu run`");
        }
        Ok(Some(Stopped::Failed))
    }

    /// Writes the output files.
    pub fn finish(self) -> Option<Stopped> {
        self.machine.stop();
        (!self.shared.buffers.lock().unwrap().save()).then_some(Stopped::Failed)
    }
}

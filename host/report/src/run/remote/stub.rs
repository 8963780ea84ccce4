//! The end of a debugger's connection that is in the program.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io;
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex};

use rocjitsu_check::Finding;
use rocjitsu_isa::Register;
use rocjitsu_machine::{DebuggedGpus, Debugger, Mapping};
use rocjitsu_object::{CodeObject, ValueKind};
use rocjitsu_sim::{
    Call, DebugStop, DispatchStatus, Error, Place, QueueId, Stepping, StopCause, Vm, WatchHit,
    Watchpoint, WaveId, WaveView,
};
use serde::Serialize;

use super::{
    Address, CallSite, Channel, DebugLink, DispatchState, Halt, HaltCause, History, ImageKey,
    QueueKey, Request, Steps, Trouble, Watch, WaveKey, WaveState, with_socket_path,
};
use crate::names::is_runtime_kernel;
use crate::{AddressMap, ProgressLine, describe_fault};

/// How a kernel's dispatches are recorded.
#[derive(Clone, Copy)]
struct KernelFacts {
    is_recorded: bool,
    /// Where its arguments have the address of the buffer through which it prints.
    hostcall_offset: Option<u64>,
}

/// A dispatch that has started and not ended.
struct Running {
    serial: u64,
    recording: Option<Mapping>,
}

/// What is used while the machine has stopped.
struct Desk {
    channel: Channel,
    history_bytes: usize,
    addresses: HashMap<usize, Arc<dyn AddressMap>>,
    /// By base.
    images: HashMap<u64, (ImageKey, Arc<[u8]>)>,
    /// By image and descriptor.
    kernels: HashMap<(u64, u64), KernelFacts>,
    running: HashMap<QueueKey, Running>,
    /// Storage for recordings that is free again.
    spare: Vec<Mapping>,
    serial: u64,
    /// The GPU that goes on first.
    first: usize,
}

/// A machine's debugger, which is in another process.
pub struct Stub {
    desk: Mutex<Desk>,
    findings: Mutex<Vec<Trouble>>,
}

/// A program does not outlive its debugger.
fn lost<T>(_: io::Error) -> T {
    // SAFETY: this only ends the process. Its exit handlers might wait for the GPU.
    unsafe { libc::_exit(1) }
}

impl Stub {
    pub fn connect(link: &DebugLink) -> io::Result<Self> {
        ProgressLine::hide_all();
        let desk = Desk {
            channel: Channel::new(with_socket_path(&link.directory, UnixStream::connect)?),
            history_bytes: link.history_bytes,
            addresses: HashMap::new(),
            images: HashMap::new(),
            kernels: HashMap::new(),
            running: HashMap::new(),
            spare: Vec::new(),
            serial: 0,
            first: 0,
        };
        Ok(Self { desk: desk.into(), findings: Mutex::default() })
    }

    /// Says what is at the addresses of a GPU that is debugged.
    pub fn add_gpu(&self, gpu: usize, addresses: Arc<dyn AddressMap>) {
        self.desk.lock().unwrap().addresses.insert(gpu, addresses);
    }

    /// Has a VM stop for what one of its waves has just done.
    pub fn stop_for(&self, vm: &Vm, finding: &Finding, text: String) {
        let first = finding.locations.first();
        let site = first.map(|it| (it.pc, finding.workgroup, it.wave));
        self.findings.lock().unwrap().push(Trouble {
            text,
            site,
            lane: first.and_then(|it| it.lane),
        });
        vm.set_interrupt(true);
    }
}

impl Debugger for Stub {
    fn stopped(&self, gpus: DebuggedGpus, gpu: usize) -> usize {
        let desk = &mut *self.desk.lock().unwrap();
        desk.first = gpu;
        // The program may have destroyed the queue.
        let Some(stop) = gpus.vm(gpu).debug_stop() else { return gpu };
        let queue = QueueKey { gpu, id: stop.queue.0 };
        if stop.cause == StopCause::DispatchStarted {
            desk.begin_dispatch(gpus, queue);
        }
        let findings = std::mem::take(&mut *self.findings.lock().unwrap());
        if let Ok(halt) = desk.describe(gpus, queue, &stop) {
            desk.channel.send(&Halt { findings, ..halt }).unwrap_or_else(lost);
            desk.hold_others(gpus);
            while desk.answer(gpus).unwrap_or_else(lost) {}
        }
        gpus.vms().for_each(|vm| vm.set_interrupt(false));
        _ = gpus.vm(gpu).resume();
        desk.first
    }

    fn poll(&self, gpus: DebuggedGpus) {
        let channel = &mut self.desk.lock().unwrap().channel;
        if channel.is_ready() {
            let _interrupt: Request = channel.receive().unwrap_or_else(lost);
            gpus.vms().for_each(|vm| vm.set_interrupt(true));
        }
    }
}

impl From<WaveKey> for WaveId {
    fn from(WaveKey { queue, workgroup, wave }: WaveKey) -> Self {
        Self { queue: QueueId(queue.id), workgroup, wave }
    }
}

impl From<Address> for Place {
    fn from(address: Address) -> Self {
        match address {
            Address::Global(address) => Self::Global(address),
            Address::Lds(wave, address) => Self::Lds(wave.into(), address),
            Address::Scratch(wave, lane, address) => Self::Scratch(wave.into(), lane, address),
        }
    }
}

fn wave_state(gpus: DebuggedGpus, key: WaveKey) -> Result<WaveState, Error> {
    gpus.vm(key.queue.gpu).with_wave(key.into(), |WaveView { status, registers, calls }| {
        let site = |Call { pc, exec, stack_pointer, frame_pointer }| CallSite {
            pc,
            exec,
            stack_pointer,
            frame_pointer,
        };
        WaveState {
            key,
            workgroup: status.workgroup,
            workgroup_size: status.workgroup_size,
            pc: status.pc,
            exec: registers.exec(),
            executed: status.executed,
            is_at_barrier: status.is_at_barrier,
            calls: calls.iter().map(|it| site(it.get())).collect(),
        }
    })
}

fn waves_of(gpus: DebuggedGpus, queue: QueueKey) -> Result<Vec<WaveState>, Error> {
    let mut keys = Vec::new();
    gpus.vm(queue.gpu).each_wave(|status, _| {
        let WaveId { queue: own, workgroup, wave } = status.id;
        keys.extend((own.0 == queue.id).then_some(WaveKey { queue, workgroup, wave }));
    })?;
    keys.sort();
    keys.into_iter().map(|key| wave_state(gpus, key)).collect()
}

fn read(gpus: DebuggedGpus, gpu: usize, address: Address, count: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = vec![0; count];
    gpus.read(gpu, address.into(), &mut bytes).map(|()| bytes)
}

fn read_lanes(
    gpus: DebuggedGpus,
    wave: WaveKey,
    offset: u64,
    count: usize,
) -> Result<Vec<u8>, Error> {
    let gpu = wave.queue.gpu;
    let lanes = 0..gpus.vm(gpu).dispatch_status(QueueId(wave.queue.id))?.layout.lanes;
    let each = lanes.map(|lane| read(gpus, gpu, Address::Scratch(wave, lane, offset), count));
    Ok(each.collect::<Result<Vec<_>, _>>()?.concat())
}

fn kernel_facts(object: &[u8], descriptor: u64) -> Option<KernelFacts> {
    let object = CodeObject::parse(object).ok()?;
    let kernel = object.kernels().find(|it| it.symbol.address == descriptor)?;
    let metadata = object.find_metadata(&kernel).ok().flatten();
    let mut arguments = metadata.iter().flat_map(|it| it.arguments().flatten());
    let hostcall = arguments.find(|it| it.value_kind == ValueKind::HiddenHostcallBuffer);
    Some(KernelFacts {
        is_recorded: !is_runtime_kernel(kernel.name),
        hostcall_offset: hostcall.map(|it| it.offset.into()),
    })
}

impl Desk {
    fn image_at(&mut self, gpu: usize, address: u64) -> Option<(ImageKey, Arc<[u8]>)> {
        let (object, base) = self.addresses.get(&gpu)?.image_at(address)?;
        if !self.images.get(&base).is_some_and(|it| Arc::ptr_eq(&it.1, &object)) {
            self.serial += 1;
            self.images.insert(base, (ImageKey { serial: self.serial, base }, object));
        }
        self.images.get(&base).cloned()
    }

    fn begin_dispatch(&mut self, gpus: DebuggedGpus, queue: QueueKey) {
        let vm = gpus.vm(queue.gpu);
        let ended = self.running.extract_if(|&other, _| {
            other == queue || gpus.vm(other.gpu).dispatch_status(QueueId(other.id)).is_err()
        });
        self.spare.extend(ended.filter_map(|it| it.1.recording));
        let Ok(status) = vm.dispatch_status(QueueId(queue.id)) else { return };
        self.serial += 1;
        let running = Running { serial: self.serial, recording: self.record(gpus, queue, &status) };
        self.running.insert(queue, running);
    }

    /// Starts a recording, and gives its storage.
    fn record(
        &mut self,
        gpus: DebuggedGpus,
        queue: QueueKey,
        status: &DispatchStatus,
    ) -> Option<Mapping> {
        let vm = gpus.vm(queue.gpu);
        let (image, object) = self.image_at(queue.gpu, status.kernel_object)?;
        let facts = match self.kernels.entry((image.serial, status.kernel_object)) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                *new.insert(kernel_facts(&object, status.kernel_object - image.base)?)
            }
        };
        (facts.is_recorded && self.history_bytes != 0).then_some(())?;
        let hostcall = facts.hostcall_offset.and_then(|offset| {
            let word = read(gpus, queue.gpu, Address::Global(status.kernargs.start + offset), 8);
            Some(u64::from_le_bytes(word.ok()?.try_into().ok()?))
                .filter(|&it| vm.region_at(it).is_some())
        });
        let new = || gpus.map(Vm::recording_bytes(self.history_bytes).ok()?).ok();
        let mapping = self.spare.pop().or_else(new)?;
        // SAFETY: the mapping is kept until the queue is seen to have another dispatch, or none.
        unsafe { vm.record(status.queue, mapping.storage(), self.history_bytes, hostcall) }.ok()?;
        Some(mapping)
    }

    fn dispatch_state(
        &mut self,
        gpus: DebuggedGpus,
        queue: QueueKey,
    ) -> Result<DispatchState, Error> {
        let status = gpus.vm(queue.gpu).dispatch_status(QueueId(queue.id))?;
        let image = self.image_at(queue.gpu, status.kernel_object).map(|it| it.0);
        let running = self.running.get(&queue).ok_or(Error::NoSuchQueue)?;
        Ok(DispatchState {
            queue,
            serial: running.serial,
            gpu_number: self.addresses[&queue.gpu].gpu(),
            image,
            kernel_object: status.kernel_object,
            entry: status.entry,
            kernargs: status.kernargs.start,
            grid: status.grid.counts(),
            workgroup_size: status.workgroup_size,
            lanes: status.layout.lanes,
            vgprs: status.layout.vgprs,
            agprs: status.layout.registers - status.layout.vgprs,
            finished: status.finished,
            position: status.position,
            is_replay: status.is_replay,
            history: match running.recording {
                None => History::NotRecorded,
                Some(_) if status.can_replay => History::Kept,
                Some(_) => History::TooLarge,
            },
        })
    }

    fn dispatches(&mut self, gpus: DebuggedGpus) -> Vec<DispatchState> {
        let queues = Vec::from_iter(self.running.keys().copied());
        let mut all =
            Vec::from_iter(queues.into_iter().flat_map(|it| self.dispatch_state(gpus, it)));
        all.sort_by_key(|it| (it.queue.gpu, it.serial));
        all
    }

    fn describe(
        &mut self,
        gpus: DebuggedGpus,
        queue: QueueKey,
        stop: &DebugStop,
    ) -> Result<Halt, Error> {
        let cause = match stop.cause {
            StopCause::DispatchStarted => HaltCause::DispatchStarted,
            StopCause::DispatchEnded => HaltCause::DispatchEnded,
            StopCause::Breakpoint => HaltCause::Breakpoint,
            StopCause::Watchpoint(WatchHit { id, lanes, is_write }) => {
                HaltCause::Watchpoint { id, lanes, is_write }
            }
            StopCause::Step => HaltCause::Step,
            StopCause::WaveEnded => HaltCause::WaveEnded,
            StopCause::Position => HaltCause::Position,
            StopCause::Interrupt => HaltCause::Interrupt,
            StopCause::Present => HaltCause::Present,
            StopCause::Diverged => HaltCause::Diverged,
            StopCause::Fault(fault) => HaltCause::Fault(Trouble {
                text: describe_fault(gpus.vm(queue.gpu), &fault, &*self.addresses[&queue.gpu]),
                site: fault.site.map(|it| (it.pc, it.workgroup, it.wave)),
                lane: fault.site.and_then(|it| it.lane),
            }),
        };
        let key = stop.wave.map(|it| WaveKey { queue, workgroup: it.workgroup, wave: it.wave });
        Ok(Halt {
            cause,
            dispatch: self.dispatch_state(gpus, queue)?,
            wave: key.map(|it| wave_state(gpus, it)).transpose()?,
            findings: Vec::new(),
        })
    }

    /// Pauses the other GPUs for as long as one replays, since they might change what that reads.
    fn hold_others(&self, gpus: DebuggedGpus) {
        let is_replay = |it: &&QueueKey| {
            gpus.vm(it.gpu).dispatch_status(QueueId(it.id)).is_ok_and(|it| it.is_replay)
        };
        let replaying = self.running.keys().find(is_replay).map(|it| it.gpu);
        for (gpu, vm) in gpus.vms().enumerate() {
            vm.set_paused(replaying.is_some_and(|it| it != gpu));
        }
    }

    fn reply(&mut self, answer: Result<impl Serialize, Error>) -> io::Result<()> {
        self.channel.send(&answer.map_err(|it| it.to_string()))
    }

    /// Does what the next request asks. Tells whether more are to come.
    fn answer(&mut self, gpus: DebuggedGpus) -> io::Result<bool> {
        let debugged = Vec::from_iter(self.addresses.keys().map(|&gpu| (gpu, gpus.vm(gpu))));
        match self.channel.receive()? {
            Request::Resume => return Ok(false),
            Request::Interrupt => Ok(()),
            Request::Breakpoints(gpu, addresses) => {
                self.reply(gpus.vm(gpu).set_breakpoints(&addresses))
            }
            Request::Watchpoints(gpu, watches) => {
                let watchpoint = |Watch { id, address, bytes, stops_reads, stops_writes }| {
                    Watchpoint { id, place: address.into(), bytes, stops_reads, stops_writes }
                };
                self.reply(gpus.vm(gpu).set_watchpoints(watches.into_iter().map(watchpoint)))
            }
            Request::Steps(steps) => self.reply(debugged.iter().try_for_each(|(gpu, vm)| {
                let own = steps.clone().filter(|it| it.wave.queue.gpu == *gpu);
                vm.set_stepping(own.map(|Steps { wave, from, depth, over }| Stepping {
                    wave: wave.into(),
                    from,
                    depth,
                    over,
                }))
            })),
            Request::StopAt(queue, position) => {
                self.reply(gpus.vm(queue.gpu).stop_at_position(QueueId(queue.id), position))
            }
            Request::Prefer(wave) => {
                self.first = wave.queue.gpu;
                self.reply(gpus.vm(wave.queue.gpu).prefer_wave(wave.into()))
            }
            Request::BeginReplay(queue) => {
                let begun = gpus.vm(queue.gpu).begin_replay(QueueId(queue.id));
                self.hold_others(gpus);
                self.reply(begun)
            }
            Request::EndReplay => {
                let ended = debugged.iter().try_for_each(|it| it.1.end_replay());
                self.hold_others(gpus);
                self.reply(ended)
            }
            Request::Dispatches => {
                let all = self.dispatches(gpus);
                self.reply(Ok(all))
            }
            Request::Waves(queue) => self.reply(waves_of(gpus, queue)),
            Request::Wave(key) => self.reply(wave_state(gpus, key)),
            Request::Register(key, number) => {
                self.reply(gpus.vm(key.queue.gpu).with_wave(key.into(), |wave| {
                    let words = wave.registers.get(Register(number)).unwrap_or_default();
                    Vec::from_iter(words.iter().map(|it| it.get()))
                }))
            }
            Request::Read(gpu, address, count) => self.reply(read(gpus, gpu, address, count)),
            Request::ReadLanes(wave, offset, count) => {
                self.reply(read_lanes(gpus, wave, offset, count))
            }
            Request::ImageAt(gpu, address) => {
                let key = self.image_at(gpu, address).map(|it| it.0);
                self.reply(key.ok_or(Error::Unmapped))
            }
            Request::Object(key) => {
                let object = self.images.get(&key.base).map(|it| it.1.clone());
                self.reply(object.as_deref().ok_or(Error::Unmapped))
            }
        }?;
        Ok(true)
    }
}

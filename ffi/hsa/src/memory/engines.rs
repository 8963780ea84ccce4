//! The copy engines. Each has a thread, so none waits for another's work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

use hsa_sys::{Result, Status};
use rocjitsu_machine::identity::SDMA_ENGINES;

use crate::agent::{Agent, ticks};
use crate::arguments::{Out, give, require, required};
use crate::runtime::{Runtime, runtime};
use crate::signal::{SIGNAL_CHANGES, Signal, Watched};
use crate::task_thread::{TaskState, TaskThread};

/// A copy this small is over sooner than another thread could be woken for it.
const INLINE_BYTES: u64 = 64 << 10;

/// What makes a copy.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Engine {
    Sdma(u32),
    /// The queue of ROCr's own kernels, which copy within the GPU.
    Blit,
    /// The host's threads, which keep no order.
    Host,
}

impl Engine {
    /// The engine for copies in a direction, as in ROCr.
    pub fn between(to: Agent, from: Agent) -> Self {
        match (to, from) {
            (Agent::Gpu, Agent::Cpu) => Self::Sdma(0),
            (Agent::Cpu, Agent::Gpu) => Self::Sdma(1),
            (Agent::Gpu, Agent::Gpu) => Self::Blit,
            (Agent::Cpu, Agent::Cpu) => Self::Host,
        }
    }

    fn place(self) -> usize {
        match self {
            Self::Sdma(id) => id as usize,
            Self::Blit => SDMA_ENGINES as usize,
            Self::Host => SDMA_ENGINES as usize + 1,
        }
    }
}

/// An engine's jobs run in order: each waits until `done` reaches its sequence number.
#[derive(Default)]
struct Order {
    issued: AtomicU64,
    done: AtomicU64,
}

pub struct Engines {
    all: [(TaskThread, Arc<Order>); SDMA_ENGINES as usize + 2],
    is_timed: AtomicBool,
}

impl Default for Engines {
    fn default() -> Self {
        let all = std::array::from_fn(|_| (TaskThread::new("rocjitsu-dma"), Arc::default()));
        Self { all, is_timed: AtomicBool::new(false) }
    }
}

impl Engines {
    pub fn thread(&self, engine: Engine) -> &TaskThread {
        &self.all[engine.place()].0
    }

    pub fn stop(&self) {
        self.all.iter().for_each(|(thread, _)| thread.stop());
    }
}

/// Work for an engine, whose signals have been checked.
pub struct Job {
    engine: Engine,
    after: Vec<Watched>,
    completion: Option<Watched>,
}

impl Job {
    /// It starts once all of `after` are 0, and decrements `completion` unless that is null.
    pub fn new(engine: Engine, after: &[u64], completion: u64) -> Result<Self> {
        runtime()?.require_own()?;
        let watch = |&handle: &u64| Signal::find(handle).map(Watched::new);
        let completion = (completion != 0).then(|| watch(&completion)).transpose()?;
        Ok(Self { engine, after: after.iter().map(watch).collect::<Result<_>>()?, completion })
    }

    /// The same for a copy, which must have a signal to complete.
    pub fn for_copy(engine: Engine, after: &[u64], completion: u64) -> Result<Self> {
        require(completion != 0)?;
        Self::new(engine, after, completion)
    }

    /// Has `work`, which moves about so many bytes, tried until it tells that it has been done.
    pub fn submit(
        self,
        runtime: &Runtime,
        bytes: u64,
        work: impl Fn() -> bool + Send + 'static,
    ) -> Result {
        let Self { engine, after, completion } = self;
        let (thread, order) = &runtime.engines.all[engine.place()];
        let order = if engine == Engine::Host { Arc::default() } else { order.clone() };
        let is_timed = runtime.engines.is_timed.load(SeqCst);
        let number = order.issued.fetch_add(1, SeqCst);
        let task = move || {
            let start = ticks();
            let is_due =
                order.done.load(SeqCst) == number && after.iter().all(|it| it.value() == 0);
            if !is_due || !work() {
                return TaskState::Blocked;
            }
            // Whoever sees the signal must find the engine free.
            order.done.fetch_add(1, SeqCst);
            if let Some(completion) = &completion {
                if is_timed {
                    completion.set_ticks(start, ticks());
                }
                completion.change(|value| value.fetch_sub(1, SeqCst));
            }
            if order.issued.load(SeqCst) > number + 1 {
                SIGNAL_CHANGES.notify_all();
            }
            TaskState::Done
        };
        if bytes <= INLINE_BYTES && task() == TaskState::Done {
            Ok(())
        } else {
            runtime.schedule(thread, task)
        }
    }
}

/// Gives the engines that have nothing to do, so that a copy need not queue behind one that waits.
pub extern "C" fn hsa_amd_memory_copy_engine_status(to: u64, from: u64, mask: Out<u32>) -> Result {
    let runtime = runtime()?;
    if Engine::between(Agent::find(to)?, Agent::find(from)?) == Engine::Host {
        return Err(Status::INVALID_AGENT);
    }
    let is_idle = |&id: &u32| {
        let (_, order) = &runtime.engines.all[Engine::Sdma(id).place()];
        order.done.load(SeqCst) == order.issued.load(SeqCst)
    };
    let idle = *required(mask)?.write((0..SDMA_ENGINES).filter(is_idle).map(|id| 1 << id).sum());
    if idle == 0 { Err(Status::OUT_OF_RESOURCES) } else { Ok(()) }
}

pub extern "C" fn hsa_amd_memory_get_preferred_copy_engine(
    to: u64,
    from: u64,
    mask: Out<u32>,
) -> Result {
    match Engine::between(Agent::find(to)?, Agent::find(from)?) {
        Engine::Sdma(id) => give(mask, 1 << id),
        Engine::Blit | Engine::Host => give(mask, 0),
    }
}

pub extern "C" fn hsa_amd_profiling_async_copy_enable(is_on: bool) -> Result {
    runtime().map(|runtime| runtime.engines.is_timed.store(is_on, SeqCst))
}

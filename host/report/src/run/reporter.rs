//! Prints findings, traces and stalls as they come, and keeps the findings for the run's report.

use std::io::{self, Write, stderr};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rocjitsu_check::{Finding, MemoryKind, Sink, TraceStep};
use rocjitsu_machine::{Diagnostics, Machine, StopReason, WeakGpu};
use rocjitsu_sim::{Vm, WaveStatus};

use super::remote::Stub;
use super::results::ResultFiles;
use super::trace::TracePrinter;
use super::{Disposition, MAX_FINDINGS, RunDirectory};
use crate::address_map::on_gpu;
use crate::names::{is_runtime_kernel, symbol_matches};
use crate::waves::describe_waves;
use crate::{AddressMap, FindingReport, KnownBug, describe_address, printable};

/// Reports on a GPU, to standard error and to a run's directory.
pub struct Reporter {
    /// The sink of a run that profiles.
    profiler: Option<Arc<RunSink>>,
}

impl Reporter {
    /// Starts to report on a GPU of a new machine, with the debugger that the run asks for. Its
    /// checkers, profile and trace are added too, unless the GPU `has_own_observers`.
    pub fn attach(
        machine: &Machine,
        gpu: usize,
        addresses: Arc<dyn AddressMap>,
        run: Option<&Arc<RunDirectory>>,
        has_own_observers: bool,
    ) -> Self {
        machine.set_diagnostics(
            gpu,
            PrintedDiagnostics { addresses: addresses.clone(), run: run.cloned() },
        );
        let debugger = run.and_then(|run| {
            let link = run.options.debugger.as_ref()?;
            let stub = machine.debug(gpu, || Stub::connect(link));
            let stub = stub
                .unwrap_or_else(|it| run.end_with(format_args!("cannot reach the debugger: {it}")));
            stub.add_gpu(gpu, addresses.clone());
            Some(stub)
        });
        let run = run.filter(|_| !has_own_observers);
        let Some((run, options)) = run.and_then(|run| Some((run.clone(), run.options.checking()?)))
        else {
            return Self { profiler: None };
        };
        let results = run.add_results(addresses.gpu());
        let sink = Arc::new(RunSink {
            gpu: machine.downgrade(gpu),
            addresses,
            run,
            results,
            unsuppressed: 0.into(),
            trace: TracePrinter::default(),
            debugger,
        });
        let race_bytes = sink.run.options.race_bytes;
        let attached =
            machine.check(gpu, options, race_bytes, sink.clone(), |it| it.results.counters());
        attached.unwrap_or_else(|cause| sink.run.end_with(cause));
        if sink.run.options.estimates {
            let started = machine.start_timer(gpu, Some(sink.run.add_estimates(&sink.results)));
            started.unwrap_or_else(|cause| sink.run.end_with(cause));
        }
        Self { profiler: options.profiles.then_some(sink) }
    }

    /// Says that a code object has been loaded, which a profile has to know.
    pub fn note_image(&self, object: &[u8], base: u64) {
        if let Some(profiler) = &self.profiler
            && let Err(error) = profiler.results.add_image(object, base)
        {
            profiler.run.give_up(error);
        }
    }
}

/// One write, so that the lines of several threads and processes do not mix.
pub fn say(text: impl std::fmt::Display) {
    _ = stderr().write_all(format!("{text}\n").as_bytes());
}

fn kernel_and_gpu(addresses: &dyn AddressMap, kernel_object: u64) -> String {
    printable(&addresses.kernel_name(kernel_object)) + &on_gpu(addresses.gpu())
}

struct PrintedDiagnostics {
    addresses: Arc<dyn AddressMap>,
    run: Option<Arc<RunDirectory>>,
}

impl Diagnostics for PrintedDiagnostics {
    fn kernel_name(&self, kernel_object: u64) -> String {
        kernel_and_gpu(&*self.addresses, kernel_object)
    }

    fn stalled(&self, vm: &Vm, waves: &[WaveStatus]) {
        let name = self.kernel_name(waves[0].kernel_object);
        let places = describe_waves(waves, vm, &*self.addresses);
        say(format_args!(
            "rocjitsu: kernel {name} is stalled: its waves repeat themselves and memory does not change. It keeps running.{places}"
        ));
    }

    fn abandoned(&self, vm: &Vm, waves: &[WaveStatus], reason: StopReason) {
        let cause = match reason {
            StopReason::Interrupt => "interrupted",
            StopReason::Timeout => "timed out",
        };
        let name = self.kernel_name(waves[0].kernel_object);
        let places = describe_waves(waves, vm, &*self.addresses);
        say(format_args!("rocjitsu: {cause} in kernel {name}{places}"));
    }

    fn jit_unavailable(&self, cause: &io::Error) {
        say(format_args!("rocjitsu: the interpreter runs in place of the JIT: {cause}"));
    }

    fn file_page_missing(&self, address: usize) {
        if let Some(run) = self.run.as_ref().filter(|run| run.has_mapped(address)) {
            run.give_up("it is full");
        }
    }

    fn locked_memory_revoked(&self, vm: &Vm, address: u64) {
        let place = describe_address(vm, address, &*self.addresses);
        say(format_args!(
            "rocjitsu: GPU fault: the program has taken away memory that is locked\n  address: {place}"
        ));
    }
}

/// Takes a checker's findings and traces.
struct RunSink {
    gpu: WeakGpu,
    addresses: Arc<dyn AddressMap>,
    run: Arc<RunDirectory>,
    results: ResultFiles,
    /// The findings that no suppression has covered.
    unsuppressed: AtomicUsize,
    trace: TracePrinter,
    debugger: Option<Arc<Stub>>,
}

impl Sink for RunSink {
    fn found(&self, found: &Finding) {
        let finding = self.gpu.with_vm(|vm| FindingReport::new(found, vm, &*self.addresses));
        let Some(finding) = finding else { return };
        let rules = self.run.options.suppressions.iter().enumerate();
        let covering: Vec<_> = rules.filter(|it| it.1.covers(&finding)).map(|it| it.0).collect();
        let known = KnownBug::of(&finding).filter(|_| !self.run.options.shows_known_bugs);
        if known == Some(KnownBug::Runtime) && covering.is_empty() {
            return;
        }
        let disposition = if !covering.is_empty() || known.is_some() {
            Disposition::Suppressed(covering)
        } else if self.unsuppressed.fetch_add(1, Relaxed) < MAX_FINDINGS {
            // A copy has no wave to stop.
            match self
                .debugger
                .as_ref()
                .filter(|_| found.locations.first().is_some_and(|it| it.pc != 0))
            {
                Some(stub) => {
                    _ = self.gpu.with_vm(|vm| stub.stop_for(vm, found, finding.to_string()))
                }
                None => say(format_args!("rocjitsu: {finding}")),
            }
            Disposition::Listed(finding.into())
        } else {
            Disposition::Unlisted
        };
        if let Err(error) = self.results.add_finding(found.number, disposition) {
            self.run.give_up(error);
        }
    }

    fn memory_kind(&self, address: u64) -> MemoryKind {
        self.addresses.memory_kind(address)
    }

    fn may_have_written(&self, address: u64) -> bool {
        self.addresses.may_have_written(address)
    }

    fn is_patched(&self, _kernel_object: u64) -> bool {
        self.run.options.patch.is_some()
    }

    fn is_runtime_kernel(&self, kernel_object: u64) -> bool {
        self.addresses.kernel_symbol(kernel_object).is_some_and(|it| is_runtime_kernel(&it))
    }

    fn wants_trace(&self, kernel_object: u64) -> bool {
        let Some(traced) = &self.run.options.traced else { return false };
        let symbol = self.addresses.kernel_symbol(kernel_object).unwrap_or_default();
        let is_wanted = traced.kernel.as_ref().is_none_or(|name| symbol_matches(&symbol, name));
        if is_wanted {
            let name = kernel_and_gpu(&*self.addresses, kernel_object);
            self.trace.start(&name, traced.workgroup, traced.wave);
            self.results.note_trace();
        }
        is_wanted
    }

    fn traced(&self, trace: TraceStep) {
        self.trace.print(trace, &*self.addresses);
    }
}

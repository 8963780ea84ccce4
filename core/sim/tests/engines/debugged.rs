//! Under a debugger, neither the engine nor the stops change a run, and each replay comes to the present.

use rocjitsu_isa::Dialect;
use rocjitsu_seeded::Random;
use rocjitsu_sim::{Activity, BackendKind, DebugOptions, DebugStop, Engine, Place, QueueId};
use rocjitsu_sim::{Stepping, StopCause, Vm, Watchpoint, WaveId, Worker};

use crate::bench::{Bench, work};
use crate::case::{CODE, Case};
use crate::menu::Menu;
use crate::{DIALECTS, describe, seeds};

const LIMIT: usize = 16 << 20;
const OPTIONS: DebugOptions =
    DebugOptions { max_breakpoints: 2, max_watchpoints: 1, stops_at_dispatches: true };

/// Stops at random, and goes back from there.
struct Meddler<'m> {
    case: &'m Case,
    random: Random,
    /// How many more stops it asks for.
    stops: u32,
    takes_detours: bool,
    replays: u32,
}

impl Meddler<'_> {
    fn any_wave(&mut self, vm: &Vm) -> Option<WaveId> {
        let mut waves = Vec::new();
        vm.each_wave(|wave, _| waves.push(wave.id)).unwrap();
        (!waves.is_empty()).then(|| self.random.pick(&waves))
    }

    fn set_triggers(&mut self, vm: &Vm, queue: QueueId) {
        let choice = if self.stops == 0 { usize::MAX } else { self.random.below(6) };
        self.stops = self.stops.saturating_sub(1);
        let skipped = self.random.below(self.case.code.len());
        let pc =
            CODE + 64 + self.case.code[..skipped].iter().map(|it| it.size() as u64).sum::<u64>();
        vm.set_breakpoints(Some(pc).filter(|_| choice < 2).as_slice()).unwrap();
        let wave = self.any_wave(vm);
        let place = match wave.filter(|_| self.random.below(2) == 0) {
            Some(wave) => Place::Lds(wave, 200),
            None => Place::Global(self.case.base + 200),
        };
        let watch = Watchpoint { id: 1, place, bytes: 900, stops_reads: true, stops_writes: true };
        vm.set_watchpoints(Some(watch).filter(|_| choice == 2).into_iter()).unwrap();
        let from = self.random.pick(&[0, 100, 20_000]);
        let stepping = wave.map(|wave| Stepping { wave, from, depth: 9, over: 0..0 });
        vm.set_stepping(stepping.filter(|_| choice == 3)).unwrap();
        let farthest = self.random.pick(&[10, 1000, 30_000]);
        let position =
            vm.dispatch_status(queue).unwrap().position + self.random.below(farthest) as u64;
        vm.stop_at_position(queue, (choice == 4 || choice == 5).then_some(position)).unwrap();
    }

    fn replay(&mut self, vm: &Vm, worker: &mut Worker, queue: QueueId) {
        let left = std::mem::replace(&mut self.stops, self.random.pick(&[0, 3]));
        vm.begin_replay(queue).unwrap();
        while vm.dispatch_status(queue).unwrap().is_replay {
            self.set_triggers(vm, queue);
            vm.resume().unwrap();
            assert_eq!(work(vm, worker, u64::MAX), Activity::Stopped);
        }
        assert_eq!(vm.debug_stop().unwrap().cause, StopCause::Present);
        self.stops = left;
        self.replays += 1;
    }

    fn meddle(&mut self, vm: &Vm, worker: &mut Worker, storage: &mut [u8]) {
        let DebugStop { cause, queue, .. } = vm.debug_stop().unwrap();
        let is_last = matches!(cause, StopCause::DispatchEnded | StopCause::Fault(_));
        if cause == StopCause::DispatchStarted && self.stops != 0 {
            // SAFETY: the storage outlives the VM.
            unsafe { vm.record(queue, &mut *(std::ptr::from_mut(storage) as *mut _), LIMIT, None) }
                .unwrap();
        } else if vm.dispatch_status(queue).unwrap().can_replay
            && (is_last || self.random.below(4) == 0)
        {
            self.replay(vm, worker, queue);
        }
        self.set_triggers(vm, queue);
        if let Some(wave) = self.any_wave(vm).filter(|_| self.takes_detours) {
            let workgroup = wave.workgroup + self.random.pick(&[0, 0, 2]);
            _ = vm.prefer_wave(WaveId { workgroup, ..wave });
        }
        vm.resume().unwrap();
    }
}

#[test]
fn stops_change_nothing_and_replays_are_exact() {
    let menus = DIALECTS.map(|(target, lanes)| Menu::new(Dialect { target, lanes }));
    let mut bench = Bench::new();
    let mut storage = vec![0; Vm::recording_bytes(LIMIT).unwrap()];
    let backend = BackendKind::fastest();
    let mut replays = 0;
    let mut compiled = 0;
    let mut all = 0;
    for seed in seeds().step_by(5) {
        let is_long = seed % 17 == 0;
        let mut case =
            Case::new(&menus[seed as usize % menus.len()], &mut Random::new(seed), is_long);
        case.is_counted &= seed % 3 == 0;
        let mut run = |engine, stops, takes_detours| {
            let random = Random::new(seed);
            let mut meddler = Meddler { case: &case, random, stops, takes_detours, replays: 0 };
            let meddle =
                &mut |vm: &Vm, worker: &mut Worker| meddler.meddle(vm, worker, &mut storage);
            let result = bench.run_debugged(&case, engine, backend, &OPTIONS, meddle);
            replays += meddler.replays;
            result
        };
        let (expected, _) = run(Engine::Interpreter, 0, false);
        let (unstopped, counts) = run(Engine::Jit, 0, false);
        for actual in [unstopped, run(Engine::Jit, 8, false).0] {
            assert!(actual == expected, "seed {seed}: {}", describe(&case, &actual, &expected));
        }
        run(if is_long { Engine::Auto } else { Engine::Jit }, 8, true);
        compiled += counts.instructions;
        all += expected.instructions;
        if case.workgroups == 1 && case.size == [case.dialect.lanes.into(), 1] {
            let (plain, _) = bench.run(&case, Engine::Interpreter, backend);
            assert!(plain == expected, "seed {seed}: {}", describe(&case, &expected, &plain));
        }
    }
    println!("{replays} replays. {compiled} of {all} instructions ran compiled.");
    assert!(u64::from(replays) >= seeds().count() as u64 / 5 && 4 * compiled >= all);
}

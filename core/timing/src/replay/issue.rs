//! One wave's instructions, in order: when each can issue, and what it waits for.

use heapless::Deque;
use rocjitsu_slots::bounded;

use super::memory::{Memory, Place};
use super::server::{Server, later};
use crate::hardware::Hardware;
use crate::note::{ANY_NUMBER, Kind, LOOKAHEAD};
use crate::parameters::Parameter;
use crate::pool::{NONE, Pool};
use crate::sites::{Site, Tally};
use crate::totals::{Bound, Stall};
use crate::trace::{Execution, Line};

/// An access that has issued.
#[derive(Clone, Copy)]
pub struct Pending {
    pub done: f64,
    pub site: u32,
}

impl Pending {
    pub const NOTHING: Self = Self { done: 0.0, site: NONE };

    #[inline]
    fn or_later(self, other: Self) -> Self {
        if other.done > self.done { other } else { self }
    }
}

/// The accesses of one counter, which complete in order.
#[derive(Default)]
pub struct Counter(Deque<Pending, 64>);

impl Counter {
    /// Retires all but the newest few, and gives the last of those.
    #[inline]
    pub fn leave(&mut self, count: u8) -> Pending {
        let mut last = Pending::NOTHING;
        while self.0.len() > usize::from(count) {
            last = self.0.pop_front().unwrap_or(last);
        }
        if self.0.is_empty() {
            // Starting from the front again keeps most waves within one of the host's cache lines.
            self.0.clear();
        }
        last
    }

    /// Adds an access, whose results take `cycles` to follow those of the one before.
    #[inline]
    pub fn raise(&mut self, access: Pending, cycles: f64) {
        let behind = self.0.back().map(|last| Pending { done: last.done + cycles, ..*last });
        _ = self.0.push_back(access.or_later(behind.unwrap_or(Pending::NOTHING)));
    }
}

#[derive(Clone, Copy, Default)]
struct Simd {
    vector: Server,
    scalar: Server,
    /// The matrix unit, or RDNA's unit for transcendentals.
    beside: Server,
}

#[derive(Clone, Copy, Default)]
pub struct ComputeUnit {
    simds: [Simd; 4],
    lds: Server,
    l1: Server,
}

#[repr(C)]
pub struct WaveState {
    /// When it can issue its next instruction.
    pub time: f64,
    pub place: Place,
    pub simd: u32,
    pub last_site: u32,
    /// The instructions that it has issued, which may wrap.
    issued: u32,
    /// When the unit beside the vector ALU is done with its last instruction.
    beside_until: f64,
    /// For the next instructions, when the results that they need are there.
    operands: [f64; LOOKAHEAD],
    pub scalar_loads: Pending,
    /// Those of RDNA's counter of stores.
    pub stores: Pending,
    pub vector: Counter,
    pub lds: Counter,
    copies: Counter,
}

impl WaveState {
    pub fn new() -> Self {
        Self {
            time: 0.0,
            place: Place::default(),
            simd: 0,
            last_site: NONE,
            issued: 0,
            beside_until: 0.0,
            operands: [0.0; _],
            scalar_loads: Pending::NOTHING,
            stores: Pending::NOTHING,
            vector: Counter::default(),
            lds: Counter::default(),
            copies: Counter::default(),
        }
    }

    /// Makes it a new wave. The times that it keeps of the last are past.
    pub fn restart(&mut self, time: f64, place: Place, simd: u32) {
        self.time = time;
        self.place = place;
        self.simd = simd;
        self.last_site = NONE;
        self.beside_until = 0.0;
        self.operands = [0.0; _];
        self.scalar_loads = Pending::NOTHING;
        self.stores = Pending::NOTHING;
        self.vector.0.clear();
        self.lds.0.clear();
        self.copies.0.clear();
    }

    /// Has it stall until `time`, unless that is past.
    #[inline(always)]
    fn stall(&mut self, time: f64, cause: Stall, tally: &mut Tally) {
        if time > self.time {
            tally.stall(cause, time - self.time);
            self.time = time;
        }
    }

    /// Adds some cycles to those of its last instruction.
    pub fn linger(&mut self, sites: &mut Pool<Site>, cycles: f64, cause: Option<Stall>) {
        self.time += cycles;
        if let Some(Site { tally, .. }) = sites.get_mut(self.last_site) {
            tally.wave_cycles += cycles;
            cause.into_iter().for_each(|cause| tally.stall(cause, cycles));
        }
    }

    /// Has its last instruction wait until no more than `leaves` are outstanding.
    #[inline]
    fn wait(&mut self, sites: &mut Pool<Site>, leaves: [u8; 3], awaits_stores: bool) {
        let [vector, lds, scalar] = leaves;
        let only_if = |awaits: bool, pending| if awaits { pending } else { Pending::NOTHING };
        let awaited = [
            (only_if(scalar == 0, self.scalar_loads), Stall::ScalarMemory),
            (self.lds.leave(lds), Stall::Lds),
            (
                self.vector.leave(vector).or_later(only_if(awaits_stores, self.stores)),
                Stall::Memory,
            ),
        ];
        awaited.into_iter().for_each(|(access, cause)| self.wait_for(sites, access, cause));
    }

    #[inline]
    fn wait_for_copies(&mut self, sites: &mut Pool<Site>, leaves: u8) {
        if leaves != ANY_NUMBER {
            let copy = self.copies.leave(leaves);
            self.wait_for(sites, copy, Stall::Memory);
        }
    }

    #[inline(always)]
    fn wait_for(&mut self, sites: &mut Pool<Site>, Pending { done, site }: Pending, cause: Stall) {
        if done > self.time {
            let cycles = done - self.time;
            self.linger(sites, cycles, Some(cause));
            sites.get_mut(site).into_iter().for_each(|it| it.tally.awaited_cycles += cycles);
        }
    }
}

/// What an instruction issues to.
pub struct Issue<'x, 's, 'm> {
    pub hardware: &'x Hardware,
    pub lds_pass_cycles: f64,
    pub sites: &'x mut Pool<'s, Site>,
    pub memory: &'x mut Memory<'m>,
}

impl Issue<'_, '_, '_> {
    /// Runs a wave's next instruction, and gives its kind, unless `next` has no more words.
    #[inline(always)]
    pub fn step(
        &mut self,
        cu: &mut ComputeUnit,
        wave: &mut WaveState,
        mut next: impl FnMut() -> Option<u32>,
    ) -> Option<Kind> {
        let execution = Execution::from(next()?);
        if execution.follows_jump() {
            wave.linger(self.sites, self.hardware.get(Parameter::BranchCycles), None);
        }
        wave.last_site = execution.site();
        let &Site { kind, note, .. } = self.sites.get(wave.last_site)?;
        if kind >= Kind::Lds {
            // An access stalls while its counter is full.
            let room = |count: u8| if count == ANY_NUMBER { 63 } else { count.saturating_sub(1) };
            wave.wait(self.sites, [room(note.leaves[0]), room(note.leaves[1]), ANY_NUMBER], false);
            wave.wait_for_copies(self.sites, note.leaves_copying);
        }
        let tally = &mut self.sites.get_mut(wave.last_site)?.tally;
        let begin = wave.time;
        let turn = wave.issued as usize;
        wave.issued = wave.issued.wrapping_add(1);
        wave.stall(wave.operands[turn % LOOKAHEAD], Stall::Dependency, tally);

        let slice = self.memory.slice;
        let simd = &mut cu.simds[bounded::<4>(wave.simd as usize)];
        let issue = f64::from(note.issue);
        let hold = f64::from(note.hold);
        let mut take = |wave: &mut WaveState, server: &mut Server, unit: Bound, cycles: f64| {
            tally.hold(unit, cycles);
            wave.stall(slice.serve(server, wave.time, cycles), Stall::Busy, tally);
        };
        match kind {
            Kind::Control | Kind::Wait | Kind::Barrier | Kind::End => {}
            Kind::Scalar => take(wave, &mut simd.scalar, Bound::ScalarAlu, hold),
            Kind::Vector => take(wave, &mut simd.vector, Bound::VectorAlu, hold),
            Kind::Transcendental | Kind::Matrix | Kind::BlockingMatrix => {
                let blocked = if kind == Kind::BlockingMatrix { hold } else { issue };
                let own = later(wave.time, wave.beside_until);
                let start = slice.serve(
                    &mut simd.vector,
                    slice.serve(&mut simd.beside, own, hold),
                    blocked,
                );
                match kind {
                    Kind::Transcendental => tally.hold(Bound::VectorAlu, issue),
                    _ => tally.hold(Bound::Matrix, hold),
                }
                wave.stall(start, Stall::Busy, tally);
                wave.beside_until = start + hold;
            }
            _ if execution.in_lds() => {
                let cycles = (hold + f64::from(execution.cycles())) * self.lds_pass_cycles;
                tally.hold(Bound::Lds, cycles);
                let start = slice.serve(&mut cu.lds, wave.time, cycles);
                // The latency is that of a dword without conflicts.
                let done =
                    start + self.hardware.get(Parameter::LdsLatency) + later(cycles - 2.0, 0.0);
                let access = Pending { done, site: wave.last_site };
                let counter = if note.is_copy != 0 { &mut wave.copies } else { &mut wave.lds };
                counter.raise(access, cycles);
                if kind != Kind::Lds && note.counts_as_store == 0 {
                    wave.vector.raise(access, 0.0);
                }
            }
            _ => {
                let request = Request { kind, execution, bypassed: note.bypassed };
                let (done, cycles) =
                    request.run(self.hardware, self.memory, cu, wave, tally, next)?;
                let access = Pending { done, site: wave.last_site };
                match kind {
                    Kind::ScalarLoad => wave.scalar_loads = wave.scalar_loads.or_later(access),
                    _ if note.is_copy != 0 => wave.copies.raise(access, cycles),
                    _ if note.counts_as_store != 0 => wave.stores = wave.stores.or_later(access),
                    _ => wave.vector.raise(access, cycles),
                }
            }
        }
        if note.distance != 0 {
            let operand = &mut wave.operands[(turn + usize::from(note.distance)) % LOOKAHEAD];
            *operand = later(*operand, wave.time + f64::from(note.latency));
        }
        wave.time += issue;
        tally.executions += 1;
        tally.wave_cycles += wave.time - begin;
        match kind {
            Kind::Wait => {
                wave.wait(self.sites, note.leaves, note.waits_for_stores != 0);
                wave.wait_for_copies(self.sites, note.leaves_copying);
            }
            Kind::End => {
                wave.wait(self.sites, [0; 3], true);
                wave.wait_for_copies(self.sites, 0);
            }
            _ => {}
        }
        Some(kind)
    }
}

/// An execution that goes to the scalar or the vector cache.
struct Request {
    kind: Kind,
    execution: Execution,
    bypassed: u8,
}

impl Request {
    /// Gives the time at which it is done, and the cycles for which it has held L1.
    #[inline]
    fn run(
        &self,
        hardware: &Hardware,
        memory: &mut Memory,
        cu: &mut ComputeUnit,
        wave: &WaveState,
        tally: &mut Tally,
        mut next: impl FnMut() -> Option<u32>,
    ) -> Option<(f64, f64)> {
        let Self { kind, execution, bypassed } = *self;
        let place = wave.place;
        if execution.cycles() == 0 {
            let latency = match kind {
                Kind::ScalarLoad => hardware.get(Parameter::ScalarLatency),
                Kind::Fence => hardware.get(Parameter::L2Latency),
                Kind::Invalidate => {
                    memory.invalidate(place, bypassed, wave.time);
                    0.0
                }
                _ => hardware.get(Parameter::L1Latency),
            };
            return Some((wave.time + latency, 0.0));
        }
        let mut cycles = 0.0;
        let mut start = wave.time;
        if kind != Kind::ScalarLoad {
            cycles = f64::from(execution.cycles()) * hardware.l1_pass_cycles;
            tally.hold(Bound::L1, cycles);
            start = memory.slice.serve(&mut cu.l1, start, cycles);
        }
        let mut done = 0.0;
        loop {
            let line = Line::from(next()?);
            let sector = line.sector();
            let arrival = match kind {
                Kind::ScalarLoad => memory.read_scalar(place, sector, bypassed, start, tally),
                Kind::Load => memory.read(place, sector, bypassed, start, tally),
                _ => memory.write(place, sector, kind == Kind::Atomic, start, tally),
            };
            done = later(done, arrival?);
            if line.is_last() {
                // The latencies are those of one lane.
                return Some((done + later(cycles - 1.0, 0.0), cycles));
            }
        }
    }
}

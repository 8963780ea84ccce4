//! Whether an access meets a debugger's watchpoints.

use rocjitsu_isa::{Addressing, Verb};
use rocjitsu_semantics::registers::lanes_of;

use super::places::{AccessStep, Places};
use super::running_wave::Wave;
use crate::access::Access;
use crate::id::WaveId;
use crate::memory::Segment;
use crate::wave::{Context, Place, Watchpoint};

/// How an instruction meets a watchpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WatchHit {
    /// The watchpoint's.
    pub id: u32,
    /// The lanes that access its bytes. A scalar instruction or a tensor's copy has none.
    pub lanes: u64,
    /// They write, and do not only read.
    pub is_write: bool,
}

/// The search for the watchpoint with the lowest id, from `least` on, that an instruction meets.
struct Search<'s> {
    watchpoints: &'s [Watchpoint],
    wave: WaveId,
    lanes: u64,
    scratch_bytes: u64,
    least: u64,
    found: Option<WatchHit>,
}

impl Search<'_> {
    /// Whether a piece of a word has some of a watchpoint's bytes.
    fn meets(&self, watchpoint: &Watchpoint, mut address: u64, bytes: usize) -> bool {
        if let Place::Scratch(owner, lane, _) = watchpoint.place {
            // The words of a wave's lanes take turns.
            let first = u64::from(owner.wave) * self.lanes * self.scratch_bytes;
            let word = address.wrapping_sub(first) / 4;
            if word % self.lanes.max(1) != lane.into() {
                return false;
            }
            address = word / self.lanes.max(1) * 4 + address % 4;
        }
        let start = watchpoint.place.split().1;
        address < start.saturating_add(watchpoint.bytes)
            && start < address.saturating_add(bytes as u64)
    }

    fn visit(&mut self, places: &Places, [reads, writes]: [bool; 2], has_lanes: bool) {
        let starts = lanes_of(places.global | places.lds).map(|lane| places.starts[lane]);
        let (lowest, highest) = starts.fold((u64::MAX, 0), |(a, b), it| (it.min(a), it.max(b)));
        let reach = u64::from(places.bytes) * u64::from(places.stride.max(1));
        for watchpoint in self.watchpoints.iter().filter(|it| u64::from(it.id) >= self.least) {
            let is_write = writes && watchpoint.stops_writes;
            let is_here = |it: WaveId| WaveId { wave: self.wave.wave, ..it } == self.wave;
            let (segment, start) = watchpoint.place.split();
            let is_near = segment == Segment::Scratch
                || lowest < start.saturating_add(watchpoint.bytes)
                    && start < highest.saturating_add(reach);
            let candidates = match watchpoint.place {
                _ if !is_near || !(is_write || reads && watchpoint.stops_reads) => 0,
                Place::Global(_) => places.global,
                Place::Lds(owner, _) if is_here(owner) => places.lds,
                Place::Scratch(owner, ..) if is_here(owner) => places.scratch,
                _ => 0,
            };
            let mut met = lanes_of(candidates)
                .filter(|&lane| {
                    places.pieces(lane).any(|(at, bytes)| self.meets(watchpoint, at, bytes.len()))
                })
                .peekable();
            if met.peek().is_none() {
                continue;
            }
            let lanes = met.filter(|_| has_lanes).fold(0, |bits, lane| bits | 1 << lane);
            match &mut self.found {
                Some(found) if found.id < watchpoint.id => {}
                Some(found) if found.id == watchpoint.id => found.lanes |= lanes,
                _ => self.found = Some(WatchHit { id: watchpoint.id, lanes, is_write }),
            }
        }
    }
}

/// The watchpoint with the lowest id, from `least` on, that the running wave is about to meet.
#[inline(never)]
pub fn watch_hit(context: &mut Context, access: &Access, least: u64) -> Option<WatchHit> {
    let debugging = context.debugging.filter(|it| !it.watchpoints.is_empty())?;
    let op = access.op;
    op.is_access().then_some(())?;
    let mut search = Search {
        watchpoints: debugging.watchpoints,
        wave: WaveId { queue: debugging.queue, workgroup: context.workgroup, wave: context.wave },
        lanes: context.dispatch.layout.lanes.into(),
        scratch_bytes: context.scratch_bytes.into(),
        least,
        found: None,
    };
    let uses = [op.verb != Verb::Store, op.verb != Verb::Load];
    let uses_in_lds = [uses[1], uses[0]];
    let step = AccessStep { access, outcome: None };
    let wave = &mut Wave { context, access: Some(access) };
    if op.addressing == Addressing::Tensor {
        step.locate_tile(wave, |_, in_memory, in_lds| {
            search.visit(in_memory, uses, false);
            search.visit(in_lds, uses_in_lds, false);
        });
        return search.found;
    }
    let mut places = Places::NONE;
    for part in step.parts(wave) {
        step.locate(wave, part, &mut places);
        search.visit(&places, uses, op.has_lanes());
    }
    if op.via_lds {
        step.locate_in_lds(wave, &mut places);
        search.visit(&places, uses_in_lds, true);
    }
    search.found
}

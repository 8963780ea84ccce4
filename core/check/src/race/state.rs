//! What the checker keeps for a workgroup and for each of its waves.

use core::ops::Range;

use rocjitsu_sim::Wave;
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes};

use super::barriers::OtherBarriers;
use super::clocks::{Atomics, Barrier, Clock, Times};
use super::idle::IdleWaves;
use super::knowledge::{Knowledge, Level, Past};
use super::order::{BANDS, Order, band_of, times};
use super::shadow::Full;
use super::tables::RaceTables;
use super::tickets::{Forest, Set, Ticket};
use super::verdict::Distance;

#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct WorkgroupState {
    pub barrier: Barrier,
    pub holder: Holder,
    /// For each level that a wave can bring them to, up to when each wave's writes are there.
    pub raised: [Times; Level::OF_WAVES.len()],
    /// The same for what is in the past that all flags share.
    pub shared: [Times; Level::OF_WAVES.len()],
    /// What the waves knew of others when they made their atomics.
    pub relayed: Knowledge,
    /// The word that it has last added to, as at a barrier of the whole grid.
    pub counter: u64,
    /// 1 if it has polled that since.
    pub has_polled: u16,
    /// 1 once a wave has learnt of others.
    pub has_learnt: u16,
    /// 1 once it is no longer checked.
    pub is_unchecked: u32,
    pub atomics: Atomics,
    pub idle: IdleWaves,
    pub other_barriers: OtherBarriers,
}

impl WorkgroupState {
    pub fn reset(&mut self) {
        let bytes = self.as_mut_bytes().get_mut(..core::mem::offset_of!(Self, atomics));
        bytes.unwrap_or_default().fill(0);
        self.atomics.reset();
        self.idle.reset();
        self.other_barriers.reset();
    }
}

/// The most extents of a vector access.
const MAX_EXTENTS: usize = 64;

#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct WaveState {
    pub clock: Clock,
    pub knowledge: Knowledge,
    /// The ticket of the store that it has just made, or 0.
    pub storing: Ticket,
    /// The flag of the global wave sync that it is in, or 0.
    pub wave_sync: u64,
    /// The one of the [`OtherBarriers`] that it has just waited for, plus 1, or 0.
    pub awaited: u64,
    pub stores: u8,
    /// The global barriers that it has come to. It wraps.
    pub wave_syncs: u8,
    /// The counters that its writes may still be in.
    pub outstanding: u8,
    /// 1 if it has written, or acquired another wave, since it last found no write outstanding.
    pub may_raise: u8,
    /// How many of `flags` it has just read.
    pub flag_count: u16,
    /// The widest scope that it has acquired at.
    pub acquired: u16,
    /// Each one's first address and end.
    pub flags: [[u64; 2]; MAX_EXTENTS],
}

impl WaveState {
    pub fn reset(&mut self, number: usize) {
        let bytes = self.as_mut_bytes().get_mut(..core::mem::offset_of!(Self, flags));
        bytes.unwrap_or_default().fill(0);
        self.clock = Clock::new(number);
    }

    #[inline(always)]
    pub fn acquire(&mut self, times: &Times, waves: usize) {
        self.clock.acquire(times, waves);
        self.may_raise = 1;
    }
}

/// What is known of a batch of tickets that are not the workgroup's.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Neighbour {
    first: Ticket,
    count: u64,
    /// An index into [`DISTANCES`].
    distance: u64,
}

/// None is for a batch whose agent had ended before the dispatch started.
const DISTANCES: [Option<Distance>; 5] = [
    None,
    Some(Distance::Dispatch),
    Some(Distance::Queue),
    Some(Distance::Gpu),
    Some(Distance::Machine),
];

/// A workgroup as one that holds tickets, from its first access to memory on.
#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Holder {
    /// Its first ticket in each band, or 0.
    firsts: [Ticket; BANDS],
    /// What comes before its dispatch, which the agent lends.
    pub start: Past,
    /// All tickets below this had finished by then.
    pub floor: Ticket,
    /// See [`Agent::peers`](super::order::Agent::peers).
    pub peers: Ticket,
    /// See [`Origin::serial`](super::order::Origin::serial).
    pub serial: u64,
    neighbours: [Neighbour; 6],
    pub agent: u32,
    waves: u8,
    /// The bands that it may have tickets in.
    bands: u8,
    next_neighbour: u16,
}

impl Holder {
    /// The ticket of the wave at a time.
    #[inline(always)]
    pub fn ticket(
        &mut self,
        (tables, gpu): (&RaceTables, u32),
        wave: &Wave,
        time: u32,
    ) -> Result<Ticket, Full> {
        let band = band_of(time) % BANDS;
        if self.firsts[band] == 0 {
            self.enter(tables, gpu, wave, band)?;
        }
        let times = times(band);
        Ok(self.firsts[band]
            + u64::from(wave.number()) * times.len() as u64
            + u64::from(time - times.start))
    }

    #[inline(never)]
    fn enter(
        &mut self,
        tables: &RaceTables,
        gpu: u32,
        wave: &Wave,
        band: usize,
    ) -> Result<(), Full> {
        let order = &mut *tables.order.lock();
        let grid = wave.grid();
        if self.agent == 0 {
            let found = order.agent_at(&tables.shadow, gpu, wave.packet_address());
            self.agent = order.or_full(found)?;
            let agent = &mut order.agents[self.agent];
            agent.origin.kernel = Some((wave.kernel_object(), grid));
            self.start = agent.start;
            self.peers = agent.peers;
            self.serial = agent.origin.serial;
            self.floor = order.forest.first_missing(self.start[Level::Finished], 1);
            self.waves = wave.layout().waves as u8;
        }
        let size = (grid.workgroups(), self.waves.into());
        let index = grid.index_of(wave.workgroup());
        self.firsts[band % BANDS] = order.tickets_for_workgroup(self.agent, band, index, size)?;
        self.bands = self.bands.max(band as u8 + 1);
        if order.has_overflowed() { Err(Full) } else { Ok(()) }
    }

    /// Its first ticket in each band that it has come to, and that band's times.
    #[inline(always)]
    fn bands(&self) -> impl Iterator<Item = (Ticket, Range<u32>)> {
        let all = self.firsts.iter().copied().zip(0..self.bands.into());
        all.filter(|it| it.0 != 0).map(|(first, band)| (first, times(band)))
    }

    /// The wave and the time of a ticket, if it is one of its own.
    #[inline(always)]
    pub fn own(&self, ticket: Ticket) -> Option<(usize, u32)> {
        self.bands().find_map(|(first, times)| {
            let offset = ticket.wrapping_sub(first);
            let wave = offset >> times.len().trailing_zeros();
            let time = times.start + (offset as u32 & (times.len() as u32 - 1));
            (wave < self.waves.into()).then_some((wave as usize, time))
        })
    }

    /// Adds the tickets that each wave has had after one time, and up to another.
    pub fn insert(&self, forest: &mut Forest, set: &mut Set, after: &Times, until: &Times) {
        let mut run = 0..0;
        for (first, times) in self.bands() {
            for wave in 0..self.waves.into() {
                let ticket = |time: u32| {
                    let offset = (time + 1).clamp(times.start, times.end) - times.start;
                    first + (wave * times.len()) as u64 + u64::from(offset)
                };
                match ticket(after.of(wave))..ticket(until.of(wave)) {
                    tickets if tickets.is_empty() => {}
                    tickets if tickets.start == run.end => run.end = tickets.end,
                    tickets => forest.insert(set, core::mem::replace(&mut run, tickets)),
                }
            }
        }
        forest.insert(set, run);
    }

    /// How far away the holder of another's ticket is, unless it had ended before the dispatch started.
    #[inline(always)]
    pub fn distance(&mut self, tables: &RaceTables, ticket: Ticket) -> Option<Distance> {
        let known = self.neighbours.iter().find(|it| ticket.wrapping_sub(it.first) < it.count);
        let neighbour = known.copied().unwrap_or_else(|| self.meet(&tables.order.lock(), ticket));
        DISTANCES[neighbour.distance as usize % DISTANCES.len()]
    }

    #[cold]
    fn meet(&mut self, order: &Order, ticket: Ticket) -> Neighbour {
        let Some(batch) = order.batch_of(ticket) else { return Neighbour::new_zeroed() };
        let has_ended = order.forest.contains(self.start[Level::Finished], ticket);
        let distance =
            (!has_ended).then(|| order.agents[self.agent].origin.distance_to(&batch.origin));
        let neighbour = Neighbour {
            first: batch.tickets.start,
            count: batch.tickets.end - batch.tickets.start,
            distance: DISTANCES.iter().position(|&it| it == distance).unwrap_or(0) as u64,
        };
        self.next_neighbour = (self.next_neighbour + 1) % self.neighbours.len() as u16;
        self.neighbours[usize::from(self.next_neighbour) % 6] = neighbour;
        neighbour
    }
}

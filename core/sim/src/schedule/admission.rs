//! A running dispatch: which workgroup runs next.
//!
//! Workgroups are admitted in the order of the grid, and only when needed: while those already
//! resident get on with their work, no more take up memory. One that keeps waiting may need one
//! that has not started, so it earns the dispatch an admission, up to the GPU's occupancy.
//! Once a cluster has started, the rest of it is admitted before anything else runs.

use core::ops::Range;

use heapless::Vec;
use rocjitsu_slots::{Asserted, bounded};

use super::batch::{BATCH_INSTRUCTIONS, Batch};
use super::clusters::{ClusterId, Clusters};
use super::debug::{Cursor, Recording};
use super::sample::Sample;
use super::{CuStatus, evict};
use crate::memory::Arena;
use crate::queues::{CuPlacement, Dispatch};
use crate::topology::{MAX_XCDS, Topology};
use crate::wave::{Parked, TurnOutcome, Workgroup};

/// A kernel can wait in ways that look like work, so this many full turns also earn an admission.
const TURNS_PER_ADMISSION: u32 = 16;
/// The most batches that are out with workers, or back and not yet used up.
const MAX_BATCHES: usize = 128;
/// No batch is cut to less than this part of a whole one.
const SMALLEST_SHARE: u64 = 8;

pub struct RunningDispatch<'a> {
    pub dispatch: Dispatch,
    /// Tells this dispatch from all others.
    pub serial: u64,
    pub finished: u64,
    /// The workgroups that are parked or with a worker.
    pub resident: u64,
    pub parked: Parked<'a>,
    /// Turns in a row that ended in waiting.
    pub waits: u64,
    /// The last admission failed for want of storage.
    pub starved: bool,
    pub sample: Sample,
    /// There is room for the barrier of another cluster.
    pub may_start_cluster: bool,
    /// Under a debugger: where it stands, what is kept to replay it, and the block for its next workgroup.
    pub cursor: Cursor,
    pub recording: Option<&'a mut Recording<'a>>,
    spare: Option<Workgroup<'a>>,
    /// A bit for each XCD that the dispatch uses.
    xcds: u32,
    /// Every workgroup below this is admitted.
    next: u64,
    /// Its place, or the number of places for the first.
    next_place: usize,
    /// On each XCD, so is every workgroup below this: workers kept to some XCDs run ahead.
    next_on_xcd: [u64; MAX_XCDS],
    credit: u32,
    /// Some worker has run ahead, so the workgroups after `next` may not all be free.
    is_split: bool,
    /// The followers that the next batch gets, by the length of the last workgroup.
    followers: u64,
    batches_out: usize,
    /// Followers that came back unstarted. They are admitted before all others.
    returned: Vec<Range<u64>, MAX_BATCHES>,
}

impl<'a> RunningDispatch<'a> {
    pub fn new(dispatch: Dispatch, serial: u64, places: &[CuPlacement], sample: Sample) -> Self {
        let used = places.iter().take(dispatch.workgroups.try_into().unwrap_or(usize::MAX));
        Self {
            xcds: used.fold(0, |xcds, place| xcds | 1 << place.xcd),
            dispatch,
            serial,
            finished: 0,
            resident: 0,
            parked: Parked::default(),
            waits: 0,
            starved: false,
            sample,
            may_start_cluster: false,
            cursor: Cursor::default(),
            recording: None,
            spare: None,
            next: 0,
            next_place: 0,
            next_on_xcd: [0; MAX_XCDS],
            credit: 0,
            is_split: false,
            followers: 0,
            batches_out: 0,
            returned: Vec::new(),
        }
    }

    /// Whether a worker kept to `xcds` has any part in the dispatch.
    pub fn concerns(&self, xcds: u32) -> bool {
        self.xcds & xcds != 0
    }

    /// Whether another workgroup could start on this many compute units.
    pub fn has_room(&self, places: usize) -> bool {
        self.resident
            < (places as u64 * u64::from(self.dispatch.occupancy))
                .min(self.dispatch.workgroups - self.finished)
    }

    /// The cluster of the workgroup with this index, and how many it has.
    #[inline(always)]
    pub fn cluster_of(&self, index: u64) -> Option<(ClusterId, u32)> {
        let members = self.dispatch.cluster?.workgroups();
        Some(((self.serial, index.checked_div(members.into())?), members))
    }

    /// Whether only a part of the last cluster has been admitted.
    fn is_within_cluster(&self) -> bool {
        self.dispatch.cluster.is_some_and(|it| !self.next.is_multiple_of(it.workgroups().into()))
    }

    pub fn earn_admission(&mut self) {
        self.credit = TURNS_PER_ADMISSION;
    }

    /// The next workgroup for a worker kept to `xcds`, and whether it is new.
    pub fn pick(
        &mut self,
        xcds: u32,
        places: &[CuPlacement],
        topology: &Topology,
        arena: &mut Arena<'a>,
        (batch, workers): (&mut Batch, u32),
    ) -> Option<(Workgroup<'a>, bool)> {
        if self.sample.is_lent {
            return None;
        }
        // A sample is in the grid's order, whichever XCDs the worker is kept to, and so are clusters.
        let is_in_order = self.sample.is_growing() || self.dispatch.cluster.is_some();
        let xcds = if is_in_order { u32::MAX } else { xcds };
        let is_mine = |cu: u16| xcds >> topology.locate(cu.into()).xcd & 1 != 0;
        if self.credit < TURNS_PER_ADMISSION
            && !self.is_within_cluster()
            && let Some(workgroup) = self.parked.take(|parked| is_mine(parked.cu))
        {
            return Some((workgroup, false));
        }
        match self.admit(xcds, places, arena, batch, workers) {
            Some(workgroup) => Some((workgroup, true)),
            None => Some((self.parked.take(|parked| is_mine(parked.cu))?, false)),
        }
    }

    fn admit(
        &mut self,
        xcds: u32,
        places: &[CuPlacement],
        arena: &mut Arena<'a>,
        batch: &mut Batch,
        workers: u32,
    ) -> Option<Workgroup<'a>> {
        self.credit = 0;
        self.starved = false;
        let count = places.len() as u64;
        let is_full = self.resident >= count * u64::from(self.dispatch.occupancy)
            || self.dispatch.cluster.is_some() && !self.may_start_cluster;
        if is_full && !self.is_within_cluster() {
            return None;
        }
        if !self.returned.is_empty() {
            let place_of = |index: u64| places.get(index.checked_rem(count)? as usize);
            let firsts = self.returned.iter().map(|range| range.start);
            let mine = firsts.filter_map(|index| Some((index, *place_of(index)?)));
            let mine = mine.filter(|(_, place)| xcds >> place.xcd & 1 != 0);
            if let Some((index, place)) = mine.min_by_key(|&(index, _)| index) {
                let workgroup = self.allocate(arena, index, place)?;
                self.returned.retain_mut(|range| {
                    range.start += u64::from(range.start == index);
                    !range.is_empty()
                });
                return Some(workgroup);
            }
        }
        let takes_all = self.xcds & !xcds == 0;
        let first = if takes_all {
            self.next
        } else {
            let mine = (0..MAX_XCDS).filter(|xcd| (self.xcds & xcds) >> xcd & 1 != 0);
            mine.map(|xcd| self.next_on_xcd[xcd]).min()?.max(self.next)
        };
        // Division is slow beside a short workgroup, and the usual case needs none.
        let skipped = first - self.next;
        let first_place = match self.next_place as u64 + skipped {
            place if place < count => place,
            place => place.checked_rem(count)?,
        } as usize;
        let cycle = (first_place..places.len()).chain((0..places.len()).cycle());
        let (index, at, place) =
            (first..self.dispatch.workgroups).zip(cycle).find_map(|(index, at)| {
                let place = *places.get(at).asserted()?;
                let free = index >= self.next_on_xcd[bounded::<MAX_XCDS>(place.xcd.into())];
                (free && xcds >> place.xcd & 1 != 0).then_some((index, at, place))
            })?;
        let workgroup = self.allocate(arena, index, place)?;
        self.next_on_xcd[bounded::<MAX_XCDS>(place.xcd.into())] = index + 1;
        if takes_all {
            (self.next, self.next_place) = (index + 1, at + 1);
        }
        self.is_split |= !takes_all;
        let has_room = self.batches_out + self.returned.len() < MAX_BATCHES;
        if has_room
            && !self.is_split
            && !self.sample.is_growing()
            && self.dispatch.cluster.is_none()
        {
            self.lend_followers(places, at, workers, batch);
        }
        Some(workgroup)
    }

    fn allocate(
        &mut self,
        arena: &mut Arena<'a>,
        index: u64,
        place: CuPlacement,
    ) -> Option<Workgroup<'a>> {
        let mut workgroup = self.spare.take();
        match &mut workgroup {
            Some(spare) => spare.reassign(index, place.cu),
            None => workgroup = Workgroup::allocate(arena, self.dispatch.layout, index, place.cu),
        }
        self.starved = workgroup.is_none();
        if !self.starved {
            self.resident += 1;
            self.waits = 0;
        }
        workgroup
    }

    /// Has a block at hand if a workgroup has yet to start, and tells whether that had room. A new one
    /// is zeroed, so that a replay finds the same leftovers.
    pub fn keep_spare(&mut self, arena: &mut Arena<'a>) -> bool {
        if self.spare.is_some() || !self.has_unstarted() {
            return true;
        }
        self.spare = Workgroup::allocate(arena, self.dispatch.layout, 0, 0);
        self.spare.as_mut().map(Workgroup::clear_memories).is_some()
    }

    fn has_unstarted(&self) -> bool {
        self.resident + self.finished < self.dispatch.workgroups
    }

    /// Keeps the block of a workgroup that has finished for the next, as a batch would.
    pub fn hand_on(&mut self, finished: Workgroup<'a>, arena: &mut Arena<'a>) {
        self.resident -= 1;
        let unused =
            if self.has_unstarted() { self.spare.replace(finished) } else { Some(finished) };
        unused.into_iter().for_each(|it| it.free(arena));
    }

    /// Frees all blocks that no worker has.
    pub fn evict_parked(&mut self, cus: &mut [CuStatus], arena: &mut Arena<'a>) {
        while let Some(workgroup) = self.parked.take(|_| true) {
            self.resident -= 1;
            evict(workgroup, cus, arena);
        }
        self.spare.take().into_iter().for_each(|it| it.free(arena));
    }

    /// Whether the workgroup with an index has not started, and may do so before its turn.
    pub fn can_start_early(&self, index: u64, places: usize) -> bool {
        let is_unstarted = (self.next..self.dispatch.workgroups).contains(&index)
            || self.returned.iter().any(|it| it.contains(&index));
        is_unstarted
            && self.dispatch.is_in_order()
            && self.has_room(places)
            && !self.returned.is_full()
    }

    /// The workgroup with an index, and whether it is new. Those that it overtakes start next.
    pub fn pick_chosen(
        &mut self,
        index: u64,
        places: &[CuPlacement],
        arena: &mut Arena<'a>,
    ) -> Option<(Workgroup<'a>, bool)> {
        if let Some(workgroup) = self.parked.take(|it| it.index == index) {
            return Some((workgroup, false));
        }
        self.can_start_early(index, places.len()).then_some(())?;
        let place = index.checked_rem(places.len() as u64)? as usize;
        let workgroup = self.allocate(arena, index, *places.get(place)?)?;
        let rest = match self.returned.iter_mut().find(|it| it.contains(&index)) {
            Some(range) => index + 1..core::mem::replace(&mut range.end, index),
            None => {
                self.next_place = place + 1;
                core::mem::replace(&mut self.next, index + 1)..index
            }
        };
        _ = self.returned.push(rest).asserted();
        self.returned.retain(|it| !it.is_empty());
        Some((workgroup, true))
    }

    /// Gives the workgroup at a place followers: fewer towards the end of the grid, so that all of so
    /// many workers finish at about the same time.
    fn lend_followers(
        &mut self,
        places: &[CuPlacement],
        place: usize,
        workers: u32,
        batch: &mut Batch,
    ) {
        let left = self.dispatch.workgroups - self.next;
        let share = (left / u64::from(workers.max(1))).max(self.followers / SMALLEST_SHARE);
        let followers = self.followers.min(share).min(left);
        if followers != 0 {
            batch.begin(self.serial, places, place, followers);
            self.next += followers;
            self.next_place = (self.next_place + followers as usize) % places.len().max(1);
            self.batches_out += 1;
        }
    }

    /// Takes back a batch that ended with `last`. Tells how many followers never started.
    pub fn end_batch(&mut self, batch: &Batch, last: &Workgroup) -> u64 {
        let unstarted = batch.unstarted(last);
        let count = unstarted.end - unstarted.start;
        self.finished += batch.finished;
        self.batches_out -= 1;
        if count != 0 {
            // The batch was only lent because there is room for this.
            _ = self.returned.push(unstarted).asserted();
        }
        count
    }

    /// Notes how a workgroup's turn ended, and gives what that counts as.
    #[inline(always)]
    pub fn end_turn(
        &mut self,
        clusters: &mut Clusters,
        workgroup: &Workgroup,
        outcome: TurnOutcome,
        instructions: u64,
    ) -> TurnOutcome {
        let has_ended = matches!(outcome, TurnOutcome::Finished);
        match self.cluster_of(workgroup.index) {
            // To signal the cluster's barrier is progress, and needs no other cluster.
            Some((id, _)) if clusters.take_back(id, workgroup, has_ended) && !has_ended => {
                self.waits = 0;
                if let TurnOutcome::Waiting = outcome {
                    return TurnOutcome::Yielded;
                }
            }
            _ => self.record(outcome, instructions),
        }
        outcome
    }

    fn record(&mut self, outcome: TurnOutcome, instructions: u64) {
        // Workgroups that needed several turns may depend on each other, and get no followers.
        let is_short = matches!(outcome, TurnOutcome::Finished)
            && self.parked.is_empty()
            && !self.dispatch.layout.is_debugged;
        self.followers = if is_short { BATCH_INSTRUCTIONS / instructions.max(1) } else { 0 };
        let waiting = matches!(outcome, TurnOutcome::Waiting);
        self.waits = if waiting { self.waits + 1 } else { 0 };
        self.credit += match outcome {
            // The sooner a sample is whole, the sooner all workers can run compiled code.
            TurnOutcome::Waiting | TurnOutcome::Yielded if self.sample.is_growing() => {
                TURNS_PER_ADMISSION
            }
            // Half an admission, so that those already resident get a turn in between.
            TurnOutcome::Waiting => TURNS_PER_ADMISSION / 2,
            TurnOutcome::Yielded => 1,
            TurnOutcome::Finished | TurnOutcome::Faulted => 0,
        };
        self.finished += u64::from(matches!(outcome, TurnOutcome::Finished));
    }

    /// Whether every resident workgroup has had turns and only waited.
    pub fn is_polling(&self) -> bool {
        self.waits > 2 * self.resident + 4
    }
}

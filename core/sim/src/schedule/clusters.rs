//! The barriers of the clusters that have started and not ended.
//!
//! A cluster's workgroups may be with different workers. So each signals and waits on a view of its
//! own, which meets the barrier here, under the scheduler's lock, before and after each turn.

use rocjitsu_slots::{Asserted, Slots, Storage, room_for};

use crate::topology::Topology;
use crate::wave::{BarrierCounts, Workgroup};

/// How many clusters may be under way for each compute unit.
const CLUSTERS_PER_CU: usize = 4;

/// A cluster: its dispatch's serial number, and its place there.
pub type ClusterId = (u64, u64);

pub struct Clusters<'a>(Slots<'a, (ClusterId, BarrierCounts)>);

impl<'a> Clusters<'a> {
    fn capacity(topology: &Topology) -> usize {
        let has_clusters = topology.target.features().clusters;
        usize::from(has_clusters) * CLUSTERS_PER_CU * topology.enabled_cus as usize
    }

    pub fn room(topology: &Topology) -> Option<usize> {
        room_for::<(ClusterId, BarrierCounts)>(Self::capacity(topology))
    }

    pub fn carve(storage: &mut Storage<'a>, topology: &Topology) -> Option<Self> {
        Slots::carve(storage, Self::capacity(topology)).map(Self)
    }

    pub fn is_full(&self) -> bool {
        self.0.spare() == 0
    }

    /// Brings a workgroup that is about to have a turn up to date. The first of a cluster starts that.
    pub fn lend(&mut self, id: ClusterId, members: u32, workgroup: &mut Workgroup) {
        let known = self.0.iter().find(|it| it.0 == id).map(|it| it.1);
        let counts =
            known.unwrap_or(BarrierCounts { members: members as u8, ..Default::default() });
        if known.is_none() {
            _ = self.0.push((id, counts)).asserted();
        }
        workgroup.learn_of_cluster(counts);
    }

    /// Takes in what a workgroup has done in its turn. Tells whether it has signalled.
    pub fn take_back(&mut self, id: ClusterId, workgroup: &Workgroup, has_ended: bool) -> bool {
        let Some((_, counts)) = self.0.iter_mut().find(|it| it.0 == id) else { return false };
        let signals = workgroup.cluster.report();
        counts.signals = counts.signals.saturating_add(signals);
        counts.open();
        if has_ended {
            counts.members -= 1;
            counts.open();
            self.remove(|it| it.1.members == 0);
        }
        signals != 0
    }

    /// Forgets those of a dispatch that has been stopped.
    pub fn abandon(&mut self, serial: u64) {
        self.remove(|it| it.0.0 == serial);
    }

    fn remove(&mut self, is_gone: impl Fn(&(ClusterId, BarrierCounts)) -> bool) {
        while let Some(index) = self.0.iter().position(&is_gone) {
            let last = self.0.len() - 1;
            if let Some(&moved) = self.0.get(last)
                && let Some(slot) = self.0.get_mut(index)
            {
                *slot = moved;
            }
            self.0.truncate(last);
        }
    }
}

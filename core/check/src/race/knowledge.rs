//! What comes before a wave, a packet or a flag, and how far it has been released.

use core::ops::{Index, IndexMut};

use rocjitsu_isa::Scope;
use zerocopy::{FromBytes, Immutable, IntoBytes};

use super::tickets::{Forest, Set, Ticket};

/// How far accesses had come when something that followed them was seen. Each includes those before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// They had been issued. That is enough for a read.
    Issued,
    /// They were complete. That is enough for a write that passes the caches.
    Complete,
    /// They had been written back to where all of their GPU sees them.
    Device,
    /// And to where other GPUs do.
    System,
    /// Their dispatch or copy had ended.
    Finished,
}

impl Level {
    /// Those that a wave can bring accesses to.
    pub const OF_WAVES: [Self; 4] = [Self::Issued, Self::Complete, Self::Device, Self::System];

    /// That of writes which have reached a scope.
    pub fn of(scope: Scope) -> Self {
        match scope {
            Scope::Local | Scope::Workgroup => Self::Complete,
            Scope::Device => Self::Device,
            Scope::System => Self::System,
        }
    }
}

/// The tickets that come before some point, at each [`Level`]. It owns its sets, and zeros are none.
#[derive(Clone, Copy, Default, PartialEq, Eq, FromBytes, IntoBytes, Immutable)]
#[repr(transparent)]
pub struct Past([Set; 5]);

impl Index<Level> for Past {
    type Output = Set;

    fn index(&self, level: Level) -> &Set {
        &self.0[level as usize]
    }
}

impl IndexMut<Level> for Past {
    fn index_mut(&mut self, level: Level) -> &mut Set {
        &mut self.0[level as usize]
    }
}

impl Past {
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|set| set.is_empty())
    }

    /// Whether it has a ticket at a level or above.
    pub fn has(&self, forest: &Forest, ticket: Ticket, level: Level) -> bool {
        self.0.iter().skip(level as usize).any(|&set| forest.contains(set, ticket))
    }

    /// Adds another, which is only lent.
    pub fn join(&mut self, forest: &mut Forest, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| forest.join(own, other));
    }

    pub fn empty(&mut self, forest: &mut Forest) {
        self.0.iter_mut().for_each(|set| forest.empty(set));
    }
}

/// What a wave has learnt of other workgroups and dispatches while it ran.
#[derive(Clone, Copy, Default, PartialEq, Eq, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Knowledge {
    /// From the flags that it has read. Its caches may still hold older values.
    pub seen: Past,
    /// The same, as of its last acquire of a cluster's scope, of the device's, and of the system's.
    acquired: [Past; 3],
}

impl Knowledge {
    /// What it has seen and then acquired at a scope that reaches other workgroups.
    pub fn acquired(&self, scope: Scope) -> &Past {
        &self.acquired[(scope as usize).saturating_sub(1) % 3]
    }

    pub fn has_acquired_all(&self, scope: Scope) -> bool {
        *self.acquired(scope) == self.seen
    }

    pub fn acquire(&mut self, forest: &mut Forest, scope: Scope) {
        for acquired in self.acquired.iter_mut().take(scope as usize) {
            acquired.empty(forest);
            acquired.join(forest, &self.seen);
        }
    }

    pub fn join(&mut self, forest: &mut Forest, other: &Self) {
        self.seen.join(forest, &other.seen);
        self.acquired.iter_mut().zip(&other.acquired).for_each(|(own, it)| own.join(forest, it));
    }

    pub fn empty(&mut self, forest: &mut Forest) {
        self.seen.empty(forest);
        self.acquired.iter_mut().for_each(|past| past.empty(forest));
    }
}

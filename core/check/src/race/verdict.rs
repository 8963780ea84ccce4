//! Whether what is known orders two accesses to memory, and if not, what is missing.

use rocjitsu_isa::Scope;

use super::knowledge::{Knowledge, Level, Past};
use super::stamp::{Kind, Stamp};
use super::tickets::Forest;

/// The least that two accesses have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the hardware's names")]
pub enum Distance {
    Workgroup,
    Dispatch,
    Queue,
    Gpu,
    Machine,
}

impl Distance {
    /// The narrowest scope that reaches so far.
    pub fn scope(self) -> Scope {
        match self {
            Self::Workgroup => Scope::Workgroup,
            Self::Dispatch | Self::Queue | Self::Gpu => Scope::Device,
            Self::Machine => Scope::System,
        }
    }
}

/// What would order two accesses. A scope that is needed is that of their [`Distance`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    /// No barrier, flag or signal leads from the one to the other.
    Order,
    /// Both are atomic, and the scope of one is too narrow.
    AtomicScope,
    /// A flag leads from the earlier one, but no release of enough scope came before it was set.
    Release,
    /// No acquire of enough scope came after it was seen.
    Acquire,
}

/// One of the accesses of a race.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    /// The number that its GPU's checkers were given.
    pub gpu: u32,
    /// The descriptor of its kernel, and its workgroup's id. A copy has neither.
    pub workgroup: Option<(u64, [u32; 3])>,
    /// What a copy was begun with.
    pub tag: u64,
    /// It changes memory.
    pub writes: bool,
    /// It is certain to be atomic.
    pub is_atomic: bool,
}

/// A race in memory.
#[derive(Clone, Copy, Debug)]
pub struct Race {
    /// The access that found it and the earlier one, as the finding's locations have them.
    pub sides: [Side; 2],
    /// How far apart they are.
    pub distance: Distance,
    /// What would order them.
    pub missing: Missing,
}

/// Why two accesses race.
#[derive(Clone, Copy)]
pub struct Flaw {
    pub missing: Missing,
    /// They would not, in memory that no cache holds.
    pub needs_caches: bool,
}

/// Whether two accesses are atomic enough to need no order, where `scope` reaches from one to the other.
#[inline(always)]
pub fn are_atomic(old: Stamp, new: Stamp, distance: Distance, scope: Scope) -> bool {
    // Within a workgroup, an atomic access need not look like one at all.
    let polls = |it: Stamp| it.kind() == Kind::AtomicRead && it.scope() == Scope::Local;
    let guesses = |one: Stamp, other: Stamp| one.kind() == Kind::Guess && other.kind().is_atomic();
    match distance {
        _ if guesses(old, new) || guesses(new, old) => true,
        Distance::Workgroup => old.kind().may_meet(new.kind()) || polls(old) || polls(new),
        _ => old.kind().may_meet(new.kind()) && old.scope().min(new.scope()) >= scope,
    }
}

/// Judges a conflict with an earlier access, by what the later one's packet started with and what
/// its wave has learnt since.
pub fn flaw(
    forest: &Forest,
    (start, learnt): (&Past, &Knowledge),
    [old, new]: [Stamp; 2],
    distance: Distance,
    scope: Scope,
) -> Option<Flaw> {
    let has = |past: &Past, level| past.has(forest, old.ticket(), level);
    let knows = |level| has(start, level) || has(&learnt.seen, level);
    let needed = match old.kind() {
        _ if distance == Distance::Workgroup => Level::Issued,
        Kind::Read | Kind::Guess | Kind::AtomicRead => Level::Issued,
        // Its scope is what it has if it is a flag, and says nothing of the caches.
        Kind::MaybeAtomic | Kind::Repeat => Level::of(scope),
        _ if old.scope() >= scope => Level::Complete,
        _ => Level::of(scope),
    };
    let may_be_stale =
        distance != Distance::Workgroup && !new.kind().writes() && new.scope() < scope;
    let missing = match knows(needed) {
        true if !may_be_stale || has(start, needed) || has(learnt.acquired(scope), needed) => {
            return None;
        }
        _ if old.kind().may_meet(new.kind()) => Missing::AtomicScope,
        true => Missing::Acquire,
        false if knows(Level::Issued) => Missing::Release,
        false => Missing::Order,
    };
    Some(Flaw { missing, needs_caches: missing == Missing::AtomicScope || knows(Level::Complete) })
}

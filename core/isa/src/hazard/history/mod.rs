//! What a path of instructions has left unfinished.
//!
//! Most rules are over after a few instructions, so a short ring of the latest is enough for them.
//! The others keep a set of scalar registers each. A set of rules tells where to look at all: most
//! instructions find none of theirs in it, and only add to the clocks.

mod search;

use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes};

use super::kinds;
use super::remedy::Remedy;
use super::rule::{Gap, MAX_CURABLE, MAX_UNLIMITED, Remedies, Rule, RuleList, add, lds_nops};
use super::summary::{CLOCKS, Clock, Summary};
use crate::{Dialect, Register};

/// More instructions than the longest rule has wait states or VALU instructions. Only a gap of scalar
/// writes can hold more that start a rule, and then it ends early.
const RING: usize = 32;
/// What a jump is taken to be worth, since the wave has to fetch its instructions anew.
const JUMP_STATES: u32 = 4;
/// A step of no more bytes than this may be from one instruction to the next.
const LONGEST_STEP: u64 = 20;
const SCALARS: usize = Register::V0.0 as usize;

/// A rule that an instruction would break.
#[derive(Clone, Copy, Debug)]
pub struct Conflict {
    /// The rule.
    pub rule: &'static Rule,
    /// The register that it is about, unless that is a hardware register or there is none.
    pub register: Option<Register>,
    /// The position of the rule's first instruction.
    pub first: u64,
    /// That of the instruction between the two, in a rule of three.
    pub via: Option<u64>,
    /// The wait states that the rule asks for, or 0 if it asks for something else.
    pub needed: u8,
    /// What to insert before the instruction.
    pub remedy: Remedy,
    /// The rule's place in its architecture's list.
    place: u8,
    /// The jumps since the first instruction, if that is a matrix instruction.
    jumps: u32,
}

impl Conflict {
    /// The wait states that there are.
    pub fn present(&self) -> u8 {
        match self.remedy {
            Remedy::WaitStates(missing) => self.needed.saturating_sub(missing),
            _ => 0,
        }
    }

    /// Whether compiled code has it too. LLVM asks for 20 wait states after gfx950's slowest matrix
    /// instructions, but does not look that far back. And where two ways lead from one, it may count along
    /// the longer. Its result is due after a fixed time, of which a jump takes more than one wait state.
    /// On gfx125x we take a jump to outlast any WMMA.
    pub fn is_tolerated(&self) -> bool {
        let credit = self.jumps.saturating_mul(JUMP_STATES - 1);
        match self.remedy {
            Remedy::WaitStates(missing) => self.present() >= 19 || u32::from(missing) <= credit,
            _ => self.jumps != 0,
        }
    }
}

/// The instructions that a wave has run, as far as any rule cares. It is plain data.
#[derive(Clone, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct History {
    now: Now,
    /// Only what `now` points to means anything in these, so they are never cleared.
    ring: [Entry; RING],
    unlimited: [Unlimited; MAX_UNLIMITED],
}

#[derive(Clone, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Now {
    /// The rules whose second instruction may have to wait.
    started: u64,
    /// Those whose first instruction has come, and that wait for their `via`.
    primed: u64,
    /// Where [`History::go_to`] has last gone.
    position: u64,
    /// How often that was a jump.
    jumps: u32,
    /// The entries that the ring has ever had.
    entries: u32,
    /// How many it had when each rule was last cured.
    cured_at: [u32; MAX_CURABLE],
    /// The sums of [`Summary::ticks`].
    clocks: [u32; CLOCKS],
    /// The instructions that forget, since one that primes.
    forgetting: u32,
    /// Unknown instructions came before those that were pushed.
    is_midway: u32,
}

/// An instruction that a limited rule starts with.
#[derive(Clone, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Entry {
    summary: Summary,
    position: u64,
    /// The clocks just after it.
    clocks: [u32; CLOCKS],
    /// The jumps before it.
    jumps: u32,
    unused: u32,
}

impl Entry {
    /// How far a clock went from just after an earlier entry to just after this one.
    #[inline]
    fn after(&self, earlier: &Self, clock: Clock) -> u32 {
        self.clocks[clock as usize].wrapping_sub(earlier.clocks[clock as usize])
    }
}

#[derive(Clone, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Unlimited {
    primed: Scalars,
    started: Scalars,
}

/// Scalar registers, each with the position of the instruction that put it in the set.
#[derive(Clone, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Scalars {
    set: [u64; 2],
    positions: [u64; SCALARS],
}

impl Scalars {
    #[inline]
    fn get(&self, is_valid: bool) -> u128 {
        if is_valid { zerocopy::transmute!(self.set) } else { 0 }
    }

    /// Replaces the set. The `new` registers get the position.
    #[inline]
    fn set(&mut self, known: u128, mut new: u128, position: u64) {
        self.set = zerocopy::transmute!(known | new);
        while let Some(slot) = self.positions.get_mut(new.trailing_zeros() as usize) {
            *slot = position;
            new &= new - 1;
        }
    }
}

fn has(set: u64, place: usize) -> bool {
    set >> (place % 64) & 1 != 0
}

/// gfx12 remembers which SGPRs the VALU has read by pairs, and until `ds_nop`s make it forget.
fn remembers_pairs(rule: &Rule) -> bool {
    rule.forgotten_by == kinds::DS_NOP
}

impl Default for History {
    /// The history of a wave that has just started.
    fn default() -> Self {
        Self::new_zeroed()
    }
}

impl History {
    /// A history for code that starts somewhere in a program, after [`Remedy::for_any_past`]. It
    /// takes any SGPR for one that the vector ALU may have read.
    pub fn midway() -> Self {
        let mut history = Self::default();
        history.now.is_midway = 1;
        history
    }

    /// Makes it that of a wave that has just started, whatever bytes it had.
    #[inline]
    pub fn clear(&mut self) {
        self.now.zero();
    }

    /// Tells it the address of the next instruction, from which it knows of jumps.
    #[inline]
    pub fn go_to(&mut self, address: u64) {
        let step = address.wrapping_sub(core::mem::replace(&mut self.now.position, address));
        self.now.jumps = self.now.jumps.wrapping_add((step > LONGEST_STEP).into());
    }

    /// Adds an instruction. Its `position`, such as its address, comes back in conflicts.
    #[inline]
    pub fn push(&mut self, summary: &Summary, position: u64) {
        let rules = summary.rules();
        for (clock, ticks) in self.now.clocks.iter_mut().zip(summary.ticks) {
            *clock = clock.wrapping_add(ticks.into());
        }
        let cured = self.in_progress(rules) & u64::from(summary.cures);
        if cured != 0 {
            self.cure(cured, rules);
        }
        let begun = summary.begins();
        if begun & rules.unlimited | self.now.primed & u64::from(summary.forgets) != 0 {
            self.push_unlimited(summary, position);
        }
        if begun & !rules.unlimited != 0 {
            let entry = &mut self.ring[self.now.entries as usize % RING];
            let Now { clocks, jumps, .. } = self.now;
            *entry = Entry { summary: *summary, position, clocks, jumps, unused: 0 };
            self.now.entries = self.now.entries.wrapping_add(1);
            self.now.started |= summary.starts & !rules.unlimited;
            self.now.primed |= u64::from(summary.primes) & !rules.unlimited;
        }
    }

    /// The rules that a cure has something to take back from.
    #[inline]
    fn in_progress(&self, rules: &RuleList) -> u64 {
        self.now.started | self.now.primed & !rules.unlimited
    }

    fn push_unlimited(&mut self, summary: &Summary, position: u64) {
        let rules = summary.rules();
        let now = &mut self.now;
        if summary.forgets != 0 {
            now.forgetting = now.forgetting.saturating_add(1);
            if now.forgetting >= summary.forgets_after.into() {
                now.primed &= !u64::from(summary.forgets);
            }
        }
        for (place, rule) in rules.members(u64::from(summary.primes) & rules.unlimited) {
            const EVEN: u128 = u128::MAX / 3;
            let Some(state) = self.unlimited.get_mut(place) else { continue };
            let known = state.primed.get(has(now.primed, place));
            let mut new = summary.scalars(&rule.first);
            if remembers_pairs(rule) {
                new = (new | (new & EVEN) << 1 | new >> 1 & EVEN) & !known;
            }
            state.primed.set(known, new, position);
            now.primed |= 1 << place;
            now.forgetting = 0;
        }
        for (place, rule) in rules.members(summary.starts & rules.unlimited) {
            let Some(state) = self.unlimited.get_mut(place) else { continue };
            let new = match &rule.via {
                None => summary.scalars(&rule.first),
                Some(via) if now.is_midway != 0 && remembers_pairs(rule) => summary.scalars(via),
                Some(via) => summary.scalars(via) & state.primed.get(has(now.primed, place)),
            };
            if new != 0 {
                state.started.set(state.started.get(has(now.started, place)), new, position);
                now.started |= 1 << place;
            }
        }
    }

    fn cure(&mut self, cured: u64, rules: &RuleList) {
        self.now.started &= !cured;
        self.now.primed &= !cured | rules.unlimited;
        for (place, _) in rules.members(cured & !rules.unlimited) {
            _ = self.now.cured_at.get_mut(place).map(|count| *count = self.now.entries);
        }
    }

    /// The rule that an instruction would break if it came next, or the one that lacks the most wait
    /// states or VALU instructions if there are several.
    #[inline]
    pub fn conflict(&mut self, next: &Summary) -> Option<Conflict> {
        if self.now.started & next.ends == 0 { None } else { self.search(next) }
    }

    /// Goes on as if a conflict's remedy had been inserted.
    pub fn excuse(&mut self, conflict: &Conflict, next: &Summary) {
        let (clock, ticks) = match (conflict.rule.gap, conflict.remedy) {
            (_, Remedy::WaitStates(states)) => (Clock::WaitStates, states),
            (Gap::Valus(_), Remedy::VectorNops(count)) => (Clock::Valus, count),
            _ => return self.cure(1 << (conflict.place % 64), next.rules()),
        };
        let clock = &mut self.now.clocks[clock as usize];
        *clock = clock.wrapping_add(ticks.into());
    }

    /// What lets any instruction come next.
    pub fn unfinished(&self, dialect: Dialect) -> impl Iterator<Item = Remedy> + use<> {
        let mut remedies = Remedies::new();
        let rules = RuleList::of(dialect.target.arch() as u8);
        for (place, rule) in rules.members(self.in_progress(rules)) {
            if let Gap::Unlimited(remedy) = rule.gap {
                add(&mut remedies, remedy);
            }
            for entry in self.recent(place, rule).filter(|entry| has(entry.summary.begins(), place))
            {
                if let Some((_, remedy)) = self.lack(rule, entry) {
                    add(&mut remedies, remedy);
                }
            }
        }
        remedies.into_iter()
    }

    /// What lets any code come next that would keep the rules without this history. Beyond
    /// [`Self::unfinished`], it takes back the first instruction of each rule of three.
    pub fn traces(&self, dialect: Dialect) -> impl Iterator<Item = Remedy> + use<> {
        let mut remedies: Remedies = self.unfinished(dialect).collect();
        let rules = RuleList::of(dialect.target.arch() as u8);
        for (place, rule) in rules.members(rules.unlimited) {
            let is_primed = has(self.now.primed, place);
            if remembers_pairs(rule) && (is_primed || self.now.is_midway != 0) {
                add(&mut remedies, Remedy::LdsNops(lds_nops(dialect.lanes)));
            } else if is_primed {
                add(&mut remedies, rule.full_remedy());
            }
        }
        remedies.into_iter()
    }
}

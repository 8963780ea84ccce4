//! The shape of a rule, and each architecture's list of them.

use heapless::Vec;

use super::kinds::{self, Kinds};
use super::operands::{File, Ports, Span};
use super::remedy::{Dependencies, Remedy};
use super::table::RULES;
use crate::{Arch, Dialect};

/// The most rules of one architecture, the most that have a cure or a third instruction, and the
/// most that have no limit in time. A list has the last of those first.
const MAX_RULES: usize = u64::BITS as usize;
pub const MAX_CURABLE: usize = u16::BITS as usize;
pub const MAX_UNLIMITED: usize = 6;
/// More than any [`Arch`]'s number.
pub const ARCHS: usize = 16;

/// Instructions that may not follow each other too closely.
#[derive(Debug)]
pub struct Rule {
    /// What findings and the manual call it. Rules that differ only in their numbers share a name.
    pub name: &'static str,
    /// What goes wrong, in words. `{}` stands for the register.
    pub description: &'static str,
    /// The architectures that have it.
    pub archs: &'static [Arch],
    /// It holds only in waves of 64 lanes.
    pub is_for_wave64: bool,
    pub(super) first: Side,
    /// An instruction that has to come between the two for there to be a hazard.
    pub(super) via: Option<Side>,
    pub(super) second: Side,
    pub(super) link: Link,
    pub(super) gap: Gap,
    /// The instructions after which the second may come at once.
    pub(super) cured_by: Kinds,
    /// Those after which the first no longer counts, if `via` has yet to come.
    pub(super) forgotten_by: Kinds,
}

/// One of a rule's instructions.
#[derive(Debug)]
pub struct Side {
    /// It is of any of these kinds, and of none of the others.
    pub(super) kinds: Kinds,
    pub(super) excluded: Kinds,
    /// It has registers of this file in one of these parts. With no ports, registers do not matter.
    pub(super) ports: Ports,
    pub(super) file: File,
}

/// How the registers of the first and the second instruction relate, if both sides name any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Overlap,
    Same,
    /// They overlap, but are not the same.
    Shifted,
    /// They overlap, and the operations differ.
    OtherOperation,
    /// They overlap, and another source of the second comes from a VALU shortly after `via`, with
    /// fewer than so many VALUs after the first, and before the second.
    SecondSource([u32; 2]),
}

/// What lies between the first and the second instruction when there is no hazard.
#[derive(Clone, Copy, Debug)]
pub enum Gap {
    /// So many wait states, after a first instruction of 2, 4, 8 and 16 passes.
    WaitStates([u8; 4]),
    /// So many VALU instructions, after a first instruction beside which 1, 2, 4 and 8 may start.
    Valus([u8; 4]),
    /// A wait for the VALU's results, or so many of its instructions, or so many transcendental ones.
    ValusOrWait { any: u8, transcendental: u8 },
    /// A wait for both ALUs' writes of SGPRs, or so many instructions that write a scalar.
    ScalarWritesOrWait(u8),
    /// No time is enough, but only a cure. Such a rule is about scalar registers, or about none.
    Unlimited(Remedy),
}

impl Side {
    pub const fn new(kinds: Kinds, ports: Ports, file: File) -> Self {
        Self { kinds, excluded: kinds::NONE, ports, file }
    }

    #[must_use]
    pub const fn but(self, excluded: Kinds) -> Self {
        Self { excluded, ..self }
    }

    pub fn is_of(&self, kinds: Kinds) -> bool {
        kinds & self.kinds != 0 && kinds & self.excluded == 0
    }

    #[inline]
    pub fn has_registers(&self) -> bool {
        self.ports != 0
    }

    #[inline]
    pub fn takes(&self, span: Span) -> bool {
        span.is_in(self.ports, &self.file)
    }
}

/// The `ds_nop`s that make the hardware forget, for the rules where those do.
pub const fn lds_nops(lanes: u8) -> u8 {
    lanes / 8
}

impl Rule {
    /// The rules of a target, in one wave size.
    pub fn of(dialect: Dialect) -> impl Iterator<Item = &'static Self> {
        RuleList::of(dialect.target.arch() as u8)
            .iter()
            .filter(move |rule| rule.holds_in(dialect.lanes))
    }

    fn holds_in(&self, lanes: u8) -> bool {
        !self.is_for_wave64 || lanes == 64
    }

    /// What serves after the slowest first instruction.
    pub(super) fn full_remedy(&self) -> Remedy {
        match self.gap {
            Gap::WaitStates(states) => Remedy::WaitStates(states.into_iter().fold(0, u8::max)),
            Gap::Valus(counts) => Remedy::VectorNops(counts.into_iter().fold(0, u8::max)),
            Gap::ValusOrWait { .. } => Remedy::Wait(Dependencies::VA_VDST),
            Gap::ScalarWritesOrWait(_) => Remedy::Wait(Dependencies::SDSTS),
            Gap::Unlimited(remedy) => remedy,
        }
    }

    const fn rank(&self) -> u8 {
        match self.gap {
            Gap::Unlimited(_) => 0,
            Gap::WaitStates(_) if self.via.is_none() && self.cured_by == kinds::NONE => 2,
            _ => 1,
        }
    }
}

/// Remedies, of which no two could be one.
pub type Remedies = Vec<Remedy, 8>;

pub fn add(remedies: &mut Remedies, remedy: Remedy) {
    match remedies.iter_mut().find_map(|known| Some((known.joined(remedy)?, known))) {
        Some((joined, known)) => *known = joined,
        None => _ = remedies.push(remedy),
    }
}

impl Remedy {
    /// What lets code start between two instructions of a program that keeps the rules, whatever has
    /// come before. That is less if the program has no matrix instructions.
    pub fn for_any_past(dialect: Dialect, has_matrices: bool) -> impl Iterator<Item = Self> {
        let absent = if has_matrices { kinds::NONE } else { kinds::MATRIX };
        let mut remedies = Remedies::new();
        for rule in Rule::of(dialect).filter(|rule| rule.first.kinds & !absent != 0) {
            add(&mut remedies, rule.full_remedy());
        }
        remedies.into_iter()
    }
}

/// The rules of one architecture. A set of them has a bit for each place in the list.
pub struct RuleList {
    rules: [Option<&'static Rule>; MAX_RULES],
    /// The set of those whose gap is [`Gap::Unlimited`].
    pub unlimited: u64,
}

/// For each [`Arch`], by its number.
pub static LISTS: [RuleList; ARCHS] = {
    let mut lists = [const { RuleList { rules: [None; _], unlimited: 0 } }; _];
    let mut counts = [0; ARCHS];
    let mut step = 0;
    while step < 3 * RULES.len() {
        let rule = &RULES[step % RULES.len()];
        let rank = step / RULES.len();
        let mut index = 0;
        while rule.rank() as usize == rank && index < rule.archs.len() {
            let arch = rule.archs[index] as usize;
            assert!(counts[arch] < [MAX_UNLIMITED, MAX_CURABLE, MAX_RULES][rank]);
            lists[arch].rules[counts[arch]] = Some(rule);
            lists[arch].unlimited |= ((rank == 0) as u64) << counts[arch];
            counts[arch] += 1;
            index += 1;
        }
        step += 1;
    }
    lists
};

impl RuleList {
    #[inline]
    pub fn of(arch: u8) -> &'static Self {
        &LISTS[usize::from(arch) % LISTS.len()]
    }

    pub const fn get(&self, place: usize) -> Option<&'static Rule> {
        if place < MAX_RULES { self.rules[place] } else { None }
    }

    pub fn iter(&self) -> impl Iterator<Item = &'static Rule> {
        self.rules.iter().map_while(|rule| *rule)
    }

    /// The rules of a set, with their places.
    #[inline]
    pub fn members(&self, mut set: u64) -> impl Iterator<Item = (usize, &'static Rule)> {
        core::iter::from_fn(move || {
            let place = set.trailing_zeros() as usize;
            set &= set.wrapping_sub(1);
            Some((place, (*self.rules.get(place)?)?))
        })
    }
}

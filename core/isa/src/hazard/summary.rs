//! What an instruction is to the rules, worked out once.

use heapless::Vec;
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes};

use super::index::RuleIndex;
use super::kinds::{self, Kinds};
use super::operands::{SCALARS, Span, VCC, WRITTEN, each_span, immediate};
use super::remedy::Remedy;
use super::rule::{Remedies, RuleList, Side, add, lds_nops};
use crate::{Instruction, Op};

/// A VOPD pair uses the most runs of registers, and the rules care for the fewest of them.
const MAX_SPANS: usize = 24;
const MAX_KEPT_SPANS: usize = 8;

/// The ways in which rules measure time.
#[derive(Clone, Copy)]
pub enum Clock {
    WaitStates,
    /// LLVM takes an asynchronous copy for one too.
    Valus,
    Transcendentals,
    /// Instructions of the SALU, and those of the VALU with a scalar result.
    ScalarWrites,
}

pub const CLOCKS: usize = 4;

/// The bit of `Summary::timing` that marks an MFMA.
const IS_MFMA: u8 = 4;

/// The parts that an instruction plays in the rules of its target. It is plain data.
#[derive(Clone, Copy, Debug, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Summary {
    /// The rules in which it is the last instruction before the second: `via`, or else the first.
    pub(super) starts: u64,
    /// Those in which it is the second.
    pub(super) ends: u64,
    /// Those with a `via` in which it is the first.
    pub(super) primes: u16,
    pub(super) cures: u16,
    pub(super) forgets: u16,
    pub(super) op: u16,
    /// What it adds to each `Clock`.
    pub(super) ticks: [u8; CLOCKS],
    /// It takes so many like it in a row to forget.
    pub(super) forgets_after: u8,
    /// Its speed in the two low bits, and `IS_MFMA`.
    timing: u8,
    pub(super) arch: u8,
    span_count: u8,
    /// The registers that any of those rules looks at.
    spans: [Span; MAX_KEPT_SPANS],
}

const _: () = assert!(size_of::<Summary>() == 64);

impl Summary {
    /// Holds an instruction against each rule of its target.
    pub fn of(instruction: &Instruction) -> Self {
        let lanes = instruction.dialect().lanes;
        let mut own = kinds::NONE;
        let mut spans = Vec::<Span, MAX_SPANS>::new();
        for part in instruction.parts() {
            own |= kinds::of(&part);
            each_span(&part, |span| _ = spans.push(span));
        }
        if spans.iter().any(|span| span.is_in(WRITTEN, &VCC)) {
            own |= kinds::WRITES_VCC;
        }
        let is = |kinds: Kinds| own & kinds != 0;
        let repeats = if instruction.op() == Op::SNop { immediate(instruction) % 16 } else { 0 };
        let writes_scalar = is(kinds::VALU) && spans.iter().any(|it| it.is_in(WRITTEN, &SCALARS));
        let arch = instruction.target().arch() as u8;
        let found = RuleIndex::of(arch).matches(own, &spans, lanes);
        let mut summary = Self {
            starts: found.parts.starts,
            ends: found.parts.ends,
            primes: found.parts.primes as u16,
            cures: found.cures as u16,
            forgets: found.forgets as u16,
            op: instruction.op() as u16,
            ticks: [
                1 + repeats as u8,
                is(kinds::VALU | kinds::ASYNC_COPY).into(),
                is(kinds::TRANSCENDENTAL).into(),
                (is(kinds::SALU) || writes_scalar).into(),
            ],
            forgets_after: if is(kinds::DS_NOP) { lds_nops(lanes) } else { 1 },
            timing: kinds::speed(instruction) | if is(kinds::MFMA) { IS_MFMA } else { 0 },
            arch,
            ..Self::new_zeroed()
        };

        let kept =
            spans.iter().zip(0..MAX_SPANS).filter(|(_, index)| found.spans >> index & 1 != 0);
        for (slot, (&span, _)) in summary.spans.iter_mut().zip(kept) {
            *slot = span;
            summary.span_count += 1;
        }
        summary
    }

    /// The wait states that it is worth.
    pub fn wait_states(&self) -> u8 {
        self.ticks[Clock::WaitStates as usize]
    }

    /// What must take its place if it is deleted. A rule of three that no time ends may have begun on
    /// any way here, which a [`History`](super::History) of one way does not know.
    pub fn stand_ins(&self) -> impl Iterator<Item = Remedy> {
        let rules = self.rules();
        let mut remedies = Remedies::new();
        for (_, rule) in rules.members(u64::from(self.cures | self.forgets) & rules.unlimited) {
            if rule.via.is_some() {
                add(&mut remedies, rule.full_remedy());
            }
        }
        remedies.into_iter()
    }

    #[inline]
    pub(super) fn rules(&self) -> &'static RuleList {
        RuleList::of(self.arch)
    }

    /// See [`kinds::speed`].
    #[inline]
    pub(super) fn speed(&self) -> usize {
        usize::from(self.timing % IS_MFMA)
    }

    #[inline]
    pub(super) fn is_mfma(&self) -> bool {
        self.timing & IS_MFMA != 0
    }

    /// The rules in which it is not the last instruction.
    #[inline]
    pub(super) fn begins(&self) -> u64 {
        self.starts | u64::from(self.primes)
    }

    /// Its registers that a side of a rule speaks of.
    #[inline]
    pub(super) fn spans<'s>(&'s self, side: &'s Side) -> impl Iterator<Item = Span> + 's {
        self.spans.iter().take(self.span_count.into()).copied().filter(|&span| side.takes(span))
    }

    /// The same as a set of scalar registers. A side without registers has the first.
    #[inline]
    pub(super) fn scalars(&self, side: &Side) -> u128 {
        self.spans(side).fold(u128::from(!side.has_registers()), |set, span| set | span.scalars())
    }
}

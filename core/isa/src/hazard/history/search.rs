//! Looking back from an instruction, for the rules that it ends and that are in progress.

use super::{Conflict, Entry, History, RING, has};
use crate::Register;
use crate::hazard::kinds;
use crate::hazard::operands::{RESULT, Span, VECTORS};
use crate::hazard::remedy::Remedy;
use crate::hazard::rule::{Gap, Link, Rule, Side};
use crate::hazard::summary::{Clock, Summary};

const RESULTS: Side = Side::new(kinds::ANY, RESULT, VECTORS);

impl History {
    pub(super) fn search(&mut self, next: &Summary) -> Option<Conflict> {
        let mut worst: Option<Conflict> = None;
        let missing = |it: &Conflict| match it.remedy {
            Remedy::WaitStates(count) | Remedy::VectorNops(count) => count,
            _ => 0,
        };
        for (place, rule) in next.rules().members(self.now.started & next.ends) {
            let mut consider = |conflict: Conflict| {
                if worst.is_none_or(|worst| missing(&conflict) > missing(&worst)) {
                    worst = Some(conflict);
                }
            };
            if let Gap::Unlimited(_) = rule.gap {
                self.search_unlimited(place, rule, next).into_iter().for_each(consider);
            } else if !self.search_ring(place, rule, next, &mut consider) {
                self.now.started &= !(1 << place);
            }
        }
        worst
    }

    #[inline]
    fn search_unlimited(
        &self,
        place: usize,
        rule: &'static Rule,
        next: &Summary,
    ) -> Option<Conflict> {
        let state = self.unlimited.get(place)?;
        let used = if rule.second.has_registers() { next.scalars(&rule.second) } else { !0 };
        let number = (state.started.get(true) & used).trailing_zeros() as usize;
        let started = *state.started.positions.get(number)?;
        let primed = *state.primed.positions.get(number)?;
        let via = (rule.via.is_some() && has(self.now.primed, place)).then_some(started);
        Some(Conflict {
            rule,
            register: rule.first.has_registers().then_some(Register(number as u16)),
            first: if via.is_some() { primed } else { started },
            via,
            needed: 0,
            remedy: rule.full_remedy(),
            place: place as u8,
            jumps: 0,
        })
    }

    /// Tells whether any instruction that starts the rule is still recent.
    #[inline]
    fn search_ring(
        &self,
        place: usize,
        rule: &'static Rule,
        next: &Summary,
        consider: &mut impl FnMut(Conflict),
    ) -> bool {
        let mut start: Option<&Entry> = None;
        for (age, entry) in self.recent(place, rule).enumerate() {
            if !has(entry.summary.begins(), place) {
                continue;
            }
            let starts = has(entry.summary.starts, place);
            let via = start.filter(|_| rule.via.is_some());
            let is_first = match rule.via {
                Some(_) => via.is_some() && has(entry.summary.primes.into(), place),
                None => starts,
            };
            if is_first
                && let Some((needed, remedy)) = self.lack(rule, entry)
                && let Some(number) = self.link(rule, entry, age, via, next)
                && !(next.is_mfma() && self.stalls_matrix(entry, age, needed))
            {
                let is_matrix = entry.summary.is_mfma() || rule.first.is_of(kinds::XDL_WMMA);
                consider(Conflict {
                    rule,
                    register: Some(Register(number)).filter(|&it| it < Register::END),
                    first: entry.position,
                    via: via.map(|via| via.position),
                    needed,
                    remedy,
                    place: place as u8,
                    jumps: if is_matrix { self.now.jumps.wrapping_sub(entry.jumps) } else { 0 },
                });
            }
            start = starts.then_some(entry).or(start);
        }
        start.is_some()
    }

    /// The latest entries of the ring, from the latest back.
    #[inline]
    fn latest(&self, count: usize) -> impl Iterator<Item = &Entry> {
        let end = self.now.entries as usize;
        (0..count.min(end).min(RING)).map(move |age| &self.ring[(end - 1 - age) % RING])
    }

    /// Those that a rule may reach.
    #[inline]
    pub(super) fn recent(&self, place: usize, rule: &Rule) -> impl Iterator<Item = &Entry> {
        let uncured = self.now.entries.wrapping_sub(*self.now.cured_at.get(place).unwrap_or(&0));
        let (clock, reach) = match rule.gap {
            Gap::WaitStates(states) => (Clock::WaitStates, states.into_iter().fold(0, u8::max)),
            Gap::Valus(counts) => (Clock::Valus, counts.into_iter().fold(0, u8::max)),
            Gap::ValusOrWait { any, .. } => (Clock::Valus, any),
            Gap::ScalarWritesOrWait(count) => (Clock::ScalarWrites, count),
            Gap::Unlimited(_) => (Clock::WaitStates, 0),
        };
        self.latest(uncured as usize)
            .take_while(move |entry| self.since(entry, clock) < reach.into())
    }

    #[inline]
    fn since(&self, entry: &Entry, clock: Clock) -> u32 {
        self.now.clocks[clock as usize].wrapping_sub(entry.clocks[clock as usize])
    }

    /// The wait states that a rule needs after a recent entry and what is missing, if anything is.
    #[inline]
    pub(super) fn lack(&self, rule: &Rule, entry: &Entry) -> Option<(u8, Remedy)> {
        let missing = |needed: u8, clock| {
            Some(u32::from(needed).saturating_sub(self.since(entry, clock)) as u8)
                .filter(|&it| it != 0)
        };
        match rule.gap {
            Gap::WaitStates(states) => {
                let needed = states[entry.summary.speed()];
                Some((needed, Remedy::WaitStates(missing(needed, Clock::WaitStates)?)))
            }
            Gap::Valus(counts) => {
                Some((0, Remedy::VectorNops(missing(counts[entry.summary.speed()], Clock::Valus)?)))
            }
            Gap::ValusOrWait { transcendental, .. } => {
                missing(transcendental, Clock::Transcendentals).map(|_| (0, rule.full_remedy()))
            }
            Gap::ScalarWritesOrWait(_) => Some((0, rule.full_remedy())),
            Gap::Unlimited(_) => None,
        }
    }

    /// Whether a matrix instruction since an entry keeps the unit from the next one for long enough.
    fn stalls_matrix(&self, entry: &Entry, age: usize, needed: u8) -> bool {
        self.latest(age).filter(|later| later.summary.is_mfma()).any(|later| {
            let before = later.after(entry, Clock::WaitStates).wrapping_sub(1);
            before.saturating_add(2 << later.summary.speed()) >= needed.into()
        })
    }

    /// The register by which the next instruction depends on an entry as the rule says.
    #[inline]
    fn link(
        &self,
        rule: &Rule,
        entry: &Entry,
        age: usize,
        via: Option<&Entry>,
        next: &Summary,
    ) -> Option<u16> {
        let mut firsts = entry.summary.spans(&rule.first);
        if !rule.first.has_registers() || !rule.second.has_registers() {
            return Some(firsts.next().map_or(Register::END.0, |span| span.registers().start));
        }
        let is_linked = |first: Span, second: Span| match rule.link {
            Link::Overlap => true,
            Link::Same => first.registers() == second.registers(),
            Link::Shifted => first.registers() != second.registers(),
            Link::OtherOperation => entry.summary.op != next.op,
            Link::SecondSource(limits) => {
                via.is_some_and(|via| self.has_second_source(rule, [entry, via], limits, next))
            }
        };
        // A later result takes the place of the entry's, and has rules of its own. So does a later
        // matrix instruction that shares any part of the operand, since it has waited for the unit.
        let is_replaced = |number: u16, second: Span| {
            self.latest(age).map(|later| &later.summary).any(|later| {
                let mut results = later.spans(&RESULTS);
                if later.is_mfma() || matches!(rule.link, Link::SecondSource(_)) {
                    results.chain(later.spans(&rule.first)).any(|it| it.shared(second).is_some())
                } else {
                    results.any(|it| it.registers().contains(&number))
                }
            })
        };
        firsts.find_map(|first| {
            next.spans(&rule.second).find_map(|second| {
                let shared = first.shared(second);
                shared.filter(|&number| is_linked(first, second) && !is_replaced(number, second))
            })
        })
    }

    /// See [`Link::SecondSource`].
    fn has_second_source(
        &self,
        rule: &Rule,
        [first, via]: [&Entry; 2],
        [after_first, before_second]: [u32; 2],
        next: &Summary,
    ) -> bool {
        let is_source =
            |result: Span| next.spans(&rule.second).any(|it| it.shared(result).is_some());
        let mut later = self.latest(RING).take_while(|entry| !core::ptr::eq(*entry, via));
        later.find(|entry| entry.summary.spans(&rule.first).any(is_source)).is_some_and(|late| {
            self.since(late, Clock::Valus) < before_second
                && late.after(first, Clock::Valus) <= after_first
        })
    }
}

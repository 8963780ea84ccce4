//! The steps of the ALUs.
//!
//! A step is first recorded as it stands, and only the part that its live results need becomes nodes.
//! So a carry that nobody reads costs nothing, and makes no guess.

use rocjitsu_semantics::alu::{Form, Movement, Results, Step};
use rocjitsu_semantics::lanes::Primitive::{self, *};
use rocjitsu_semantics::lanes::{self, Id};
use rocjitsu_semantics::registers::{Source, Word};
use rocjitsu_slots::{Storage, Table};

use super::{Builder, ZERO};
use crate::ir::{Order, Outcomes};
use crate::region::Guess;

const MAX_TERMS: usize = 1024;

#[derive(Clone, Copy, Default)]
enum Term {
    #[default]
    None,
    Constant(u64, bool),
    Apply(Primitive, bool, [Id; 3]),
    Source(Source),
    Mask(Word),
    LaneNumbers,
    /// The lanes of this mask would need a path that has not been recorded.
    Unusual(Id),
}

/// The record of one step.
pub struct Expansion<'w> {
    /// Each with its node, or until then with whether it is needed.
    terms: Table<'w, (Term, Id), Id>,
    has_rare_paths: bool,
    is_full: bool,
}

impl<'w> Expansion<'w> {
    pub fn carve(storage: &mut Storage<'w>) -> Option<Self> {
        Some(Self {
            terms: Table::carve(storage, MAX_TERMS)?,
            has_rare_paths: false,
            is_full: false,
        })
    }

    fn push(&mut self, term: Term) -> Id {
        let id = self.terms.push((term, 0));
        self.is_full |= id.is_none();
        id.unwrap_or(0)
    }

    /// Marks what these terms need, and tells whether any of it multiplies.
    fn mark_needed(&mut self, results: impl Iterator<Item = Id>) -> bool {
        results.for_each(|id| self.terms[id].1 = 1);
        let mut multiplies = false;
        for id in (1..self.terms.count()).rev() {
            match self.terms[id] {
                (Term::Apply(primitive, _, inputs), 1) => {
                    multiplies |= primitive == Mul;
                    inputs.into_iter().for_each(|input| self.terms[input].1 = 1);
                }
                (Term::Unusual(mask), _) => {
                    [id, mask].into_iter().for_each(|it| self.terms[it].1 = 1)
                }
                _ => {}
            }
        }
        self.terms[0].1 = 0;
        multiplies
    }
}

impl lanes::Builder for Expansion<'_> {
    fn constant(&mut self, bits: u64, wide: bool) -> Id {
        self.push(Term::Constant(bits, wide))
    }

    fn apply(&mut self, primitive: Primitive, wide: bool, inputs: [Id; 3]) -> Id {
        self.push(Term::Apply(primitive, wide, inputs))
    }

    fn may_have_any(&mut self, mask: Id) -> bool {
        if !self.has_rare_paths {
            self.push(Term::Unusual(mask));
        }
        self.has_rare_paths
    }

    fn source(&mut self, words: [Source; 2]) -> [Id; 2] {
        words.map(|source| self.push(Term::Source(source)))
    }

    fn mask(&mut self, word: Word) -> Id {
        self.push(Term::Mask(word))
    }

    fn lane_numbers(&mut self) -> Id {
        self.push(Term::LaneNumbers)
    }
}

impl Builder<'_> {
    /// Translates a step that is not opaque. `factors` are what its first two sources have always
    /// been in their first active lane.
    pub fn alu(&mut self, step: &Step, is_last: bool, factors: [Option<u32>; 2]) {
        match step.form() {
            form @ (Form::Scalar | Form::Vector) => {
                let results = self.expand(step, is_last, factors);
                self.put_results(&results, form == Form::Scalar);
            }
            Form::ReadLane { source, lane, word } => {
                let value = self.lane_of(source, lane);
                self.put_words(word, value);
            }
            Form::WriteLane { source, lane, row } => {
                let value = self.source(source);
                let lane = self.lane_number(lane);
                let numbers = self.lane_numbers(1);
                let is_chosen = self.compare(Order::Unsigned, Outcomes::EQUAL, numbers, lane);
                let old = self.whole_row(row);
                let new = self.select(is_chosen, value, old);
                let all = self.all_lanes();
                self.include(all);
                self.put_whole_row(row, new);
            }
            Form::Move(movement) => {
                let results = self.expand(step, false, [None; 2]);
                let [from, exists] = [results.rows[0].map(|it| it.1), results.mask.map(|it| it.1)];
                self.move_lanes(&movement, from.unwrap_or(ZERO), exists.unwrap_or(ZERO));
            }
            Form::Opaque => self.is_full = true,
        }
    }

    /// The 32 bits of an operand, in the active lanes.
    pub fn source(&mut self, Source { row, word, constant }: Source) -> Id {
        let parts = [self.constant(constant.into(), false), self.word(word), self.row(row)];
        let present = parts.into_iter().filter(|&id| id != ZERO);
        present.reduce(|a, b| self.binary(Xor, b, a)).unwrap_or(ZERO)
    }

    /// A step's results, as nodes. A dead mask is left out.
    fn expand(&mut self, step: &Step, is_last: bool, factors: [Option<u32>; 2]) -> Results {
        let is_scalar = step.form() == Form::Scalar;
        self.expansion.terms.reset(1);
        self.expansion.has_rare_paths = self.block.expects_unusual;
        let mut results = step.record(&mut self.expansion);
        self.is_full |= core::mem::take(&mut self.expansion.is_full);

        let words = if is_scalar || !self.is_wave64() { 1 } else { 2 };
        let is_live =
            |first: Word| (0..words).any(|it| self.site.live_after.has_word(first.plus(it)));
        let is_move = matches!(step.form(), Form::Move(_));
        results.mask = results
            .mask
            .filter(|&(word, _)| is_move || (word != Word::DISCARD && (!is_last || is_live(word))));
        let multiplies = self.expansion.mark_needed(values_of(&mut results).map(|id| *id));
        let factor = if multiplies && !is_scalar {
            self.guess_factor(step.sources(), factors)
        } else {
            None
        };

        for id in 1..self.expansion.terms.count() {
            let (term, 1) = self.expansion.terms[id] else { continue };
            self.expansion.terms[id].1 = match term {
                Term::None => ZERO,
                Term::Constant(bits, wide) => self.constant(bits, wide),
                Term::Apply(primitive, wide, inputs) => {
                    let inputs = inputs.map(|input| self.expansion.terms[input].1);
                    self.apply(primitive, wide, inputs)
                }
                Term::Source(source) => match factor {
                    Some((known, constant)) if known == source => constant,
                    _ => self.source(source),
                },
                Term::Mask(word) if is_scalar => {
                    let scc = self.word(word);
                    self.is_not_zero(scc)
                }
                Term::Mask(word) => {
                    let exec = self.exec();
                    if self.has_all_lanes(exec) && self.has_shaped_source(step) {
                        self.guess_full(Guess::FullMask, word);
                    }
                    self.mask_of(word)
                }
                Term::LaneNumbers => self.lane_numbers(1),
                Term::Unusual(mask) => self.note_unusual(self.expansion.terms[mask].1),
            };
        }
        values_of(&mut results).for_each(|id| *id = self.expansion.terms[*id].1);
        results
    }

    fn has_shaped_source(&mut self, step: &Step) -> bool {
        step.sources().into_iter().any(|source| {
            let row = self.row(source.row);
            !self.is_scalar(row) && self.shape(row).is_some()
        })
    }

    /// A shaped value times a scalar, such as a matrix's stride, has a shape only if that is known.
    /// Gives the source that is guessed, and its constant.
    fn guess_factor(
        &mut self,
        sources: [Source; 2],
        seen: [Option<u32>; 2],
    ) -> Option<(Source, Id)> {
        let values = sources.map(|source| self.source(source));
        let which = usize::from(self.is_scalar(values[1]));
        let [factor, shaped] = [values[which], values[1 - which]];
        let is_of_use =
            self.is_scalar(factor) && !self.is_scalar(shaped) && self.shape(shaped).is_some();
        (is_of_use && self.value(factor).is_none() && self.may_guess(Guess::Factor))
            .then_some(())?;
        let constant = self.constant(seen[which]?.into(), false);
        let is_same = self.compare(Order::Unsigned, Outcomes::EQUAL, factor, constant);
        self.guess(Guess::Factor, is_same, 0);
        Some((sources[which], constant))
    }

    fn note_unusual(&mut self, mask: Id) -> Id {
        let exec = self.exec();
        self.include(exec);
        if self.has_all_lanes(exec) && self.suspect_nans(mask) {
            return ZERO;
        }
        let lanes = self.unpack(exec);
        let mask = self.binary(And, mask, lanes);
        self.block.unusual = match self.block.unusual {
            0 => mask,
            earlier => self.binary(Or, earlier, mask),
        };
        ZERO
    }

    fn put_results(&mut self, results: &Results, is_scalar: bool) {
        let mask = results
            .mask
            .map(|(word, id)| (word, if is_scalar { id } else { self.pack_active(id) }));
        results.rows.into_iter().flatten().for_each(|(row, id)| self.put_row(row, id));
        for (word, low, high) in results.words.into_iter().flatten() {
            let value = high.map_or(low, |high| self.apply(Join, false, [low, high, 0]));
            let value = if word == Word::EXEC { self.rejoined(value) } else { value };
            self.put_words(word, value);
        }
        mask.into_iter().for_each(|(word, id)| self.put_words(word, id));
    }

    fn lane_number(&mut self, source: Source) -> Id {
        let lane = self.source(source);
        self.with_constant(And, lane, self.program.chunks.lanes as u64 - 1)
    }

    fn lane_of(&mut self, source: Source, lane: Option<Source>) -> Id {
        let exec = self.exec();
        let lane = match lane {
            Some(lane) => self.lane_number(lane),
            None => self.first_lane_of(exec),
        };
        let row = self.whole_row(source.row);
        let word = self.read_lane(row, lane);
        let rest = self.source(Source { row: Source::ZERO.row, ..source });
        self.binary(Xor, word, rest)
    }

    /// The number of the lowest bit of a lane mask, or 0 if it has none.
    fn first_lane_of(&mut self, bits: Id) -> Id {
        let halves = if self.is_wave64() { self.halves(bits) } else { [bits, ZERO] };
        let mut lane = ZERO;
        for (half, last) in halves.into_iter().zip([31, 63]).rev() {
            let negative = self.binary(Sub, ZERO, half);
            let lowest = self.binary(And, half, negative);
            let above = self.apply(LeadingZeros, false, [lowest, 0, 0]);
            let number = self.with_constant(Xor, above, last);
            let has_any = self.is_not_zero(half);
            lane = self.select(has_any, number, lane);
        }
        lane
    }

    fn move_lanes(&mut self, movement: &Movement, from: Id, mut is_valid: Id) {
        let exec = self.exec();
        let all = self.all_lanes();
        self.include(all);
        if !movement.reads_inactive && !self.has_all_lanes(exec) {
            let [low, high] = if self.is_wave64() { self.halves(exec) } else { [exec, ZERO] };
            let upper = self.with_constant(And, from, 32);
            let is_upper = self.is_not_zero(upper);
            let word = self.select(is_upper, high, low);
            let count = self.with_constant(And, from, 31);
            let shifted = self.binary(ShiftRight, word, count);
            let bit = self.with_constant(And, shifted, 1);
            let is_active = self.is_not_zero(bit);
            is_valid = self.binary(And, is_valid, is_active);
        }
        for (source, row) in movement.rows.into_iter().flatten() {
            let words = self.whole_row(source);
            let moved = self.permute(words, from);
            let value = self.select(is_valid, moved, ZERO);
            self.put_whole_row(row, value);
        }
        if movement.saved_exec != Word::DISCARD {
            let sourced = if movement.zero_fills { exec } else { self.pack_active(is_valid) };
            let writers = self.with_constant(And, sourced, movement.enabled);
            self.put_words(movement.saved_exec, exec);
            self.put_words(Word::EXEC, writers);
            self.site.is_narrowed = true;
        }
    }
}

fn values_of(results: &mut Results) -> impl Iterator<Item = &mut Id> {
    let rows = results.rows.iter_mut().flatten().map(|it| &mut it.1);
    let words = results.words.iter_mut().flatten();
    let words = words.flat_map(|(_, low, high)| core::iter::once(low).chain(high));
    rows.chain(words).chain(results.mask.as_mut().map(|it| &mut it.1))
}

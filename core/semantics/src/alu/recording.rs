//! Telling a [`Builder`] what a step computes, from the same definition that the kernels run.

use core::cell::Cell;

use super::Step;
use super::kernel::Operands;
use super::ports::Wiring;
use crate::lanes::{Builder, Id, Recorder};
use crate::registers::{Row, Source, Word};
use crate::value::{Int, Mask, U32, U64};

/// How to record an operation.
pub struct Recipe {
    pub is_scalar: bool,
    pub record: fn(&mut Recording),
}

/// What a step writes, in this order, once it has read all its sources.
#[derive(Clone, Copy, Debug, Default)]
pub struct Results {
    /// Vectors, for the active lanes.
    pub rows: [Option<(Row, Id)>; 2],
    /// The scalar destination and then EXEC, each a word or a pair of them.
    pub words: [Option<(Word, Id, Option<Id>)>; 2],
    /// A lane mask, in which inactive lanes become 0, or SCC.
    pub mask: Option<(Word, Id)>,
}

pub struct Recording<'a> {
    lanes: Recorder<'a>,
    operands: &'a Operands,
    is_scalar: bool,
    next: usize,
    results: Results,
}

impl Step {
    /// Whether the step is the scalar ALU's, or None if it cannot be recorded.
    pub fn is_scalar(&self) -> Option<bool> {
        self.recipe.map(|recipe| recipe.is_scalar)
    }

    /// Tells `builder` what the step computes, if it can be recorded.
    pub fn record(&self, builder: &mut dyn Builder) -> Results {
        let Some(&Recipe { is_scalar, record }) = self.recipe else { return Results::default() };
        let builder = Cell::new(Some(builder as &mut dyn Builder));
        let lanes = Recorder(&builder);
        let operands = &self.operands;
        let results = Results::default();
        let mut recording = Recording { lanes, operands, is_scalar, next: 0, results };
        record(&mut recording);
        recording.results
    }
}

impl<'a> Recording<'a> {
    fn source(&self, words: [Source; 2]) -> [U32<Recorder<'a>>; 2] {
        self.lanes.tell(|builder| builder.source(words)).map(|id| Int(self.lanes, id))
    }

    fn set_words(&mut self, low: Id, high: Option<Id>) {
        if self.is_scalar {
            self.results.words[0] = Some((self.operands.word, low, high));
        } else {
            let [first, second] = self.operands.rows;
            self.results.rows = [Some((first, low)), high.map(|high| (second, high))];
        }
    }
}

impl<'a> Wiring for Recording<'a> {
    type Lanes = Recorder<'a>;

    fn operands(&self) -> &Operands {
        self.operands
    }

    #[inline(never)]
    fn next_source(&mut self) -> [U32<Self::Lanes>; 2] {
        self.next += 1;
        self.source(self.operands.sources[(self.next - 1) % 3])
    }

    fn mask(&self) -> Mask<Self::Lanes> {
        let word = if self.is_scalar { Word::SCC } else { self.operands.mask_in };
        Mask(self.lanes, self.lanes.tell(|builder| builder.mask(word)))
    }

    fn lane_numbers(&self) -> U32<Self::Lanes> {
        Int(self.lanes, self.lanes.tell(|builder| builder.lane_numbers()))
    }

    #[inline(never)]
    fn other_half(&self) -> U32<Self::Lanes> {
        self.source([self.operands.rows[1].into(), Source::ZERO])[0]
    }

    #[inline(never)]
    fn set(&mut self, word: U32<Self::Lanes>) {
        self.set_words(word.1, None);
    }

    fn set_wide(&mut self, [low, high]: [U32<Self::Lanes>; 2]) {
        self.set_words(low.1, Some(high.1));
    }

    fn set_mask(&mut self, mask: Mask<Self::Lanes>) {
        self.results.mask = Some((self.operands.mask_out, mask.1));
    }

    fn set_exec(&mut self, exec: U64<Self::Lanes>) {
        self.results.words[1] = Some((Word::EXEC, exec.low().1, Some(exec.high().1)));
    }

    fn set_low_exec(&mut self, exec: U32<Self::Lanes>) {
        self.results.words[1] = Some((Word::EXEC, exec.1, None));
    }
}

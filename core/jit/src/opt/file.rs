//! What a block has made of the register file, and what it has to leave there.

use core::ops::Range;

use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::{Add, High, Join, Low, Select};
use rocjitsu_semantics::registers::{Row, Word};
use rocjitsu_slots::{Storage, Table};

use super::{Builder, ZERO};
use crate::facts::{FIRST_ROW, Fact, Facts};
use crate::ir::{Class, Node, Op, Space, Words};
use crate::live::{Live, MAX_REGISTERS, numbers};

/// The place of the first temporary row, past the last word that is used.
const FIRST_TEMPORARY: u16 = 192;
const PLACES: u16 = FIRST_ROW + MAX_REGISTERS;

/// A word or a row.
#[derive(Clone, Copy, Default)]
struct Contents {
    /// What held when the block began.
    fact: Option<Fact>,
    /// Its value, or 0 if the block has not looked.
    whole: Id,
    /// A simpler value, which it has in the lanes of the EXEC `under`, unless that is 0.
    active: Id,
    under: Id,
    /// The value that the file holds, and the base that the wave has, where those are known.
    stored: Id,
    base: Id,
    /// Something outside the block's nodes is about to read it.
    is_flushed: bool,
}

pub struct File<'w> {
    contents: Table<'w, Contents, u16>,
    /// A bit for each place whose contents are not the default.
    used: [u64; PLACES as usize / 64],
}

impl<'w> File<'w> {
    pub fn carve(storage: &mut Storage<'w>) -> Option<Self> {
        Some(Self { contents: Table::carve(storage, PLACES.into())?, used: [0; _] })
    }

    pub fn clear(&mut self) {
        self.contents.reset(PLACES);
        self.used = [0; _];
    }

    pub fn begin(&mut self, facts: &[Fact]) {
        for place in numbers(core::mem::take(&mut self.used)) {
            self.contents[place] = Contents::default();
        }
        facts.iter().for_each(|&fact| self.at(fact.place).fact = Some(fact));
    }

    #[inline(always)]
    fn at(&mut self, place: u16) -> &mut Contents {
        self.used[usize::from(place % PLACES / 64)] |= 1 << (place % 64);
        &mut self.contents[place]
    }
}

fn place_of(row: Row) -> u16 {
    let from_zero = (row.offset() - Row::ZERO.offset()) / size_of::<Words>();
    row.number().map_or(FIRST_TEMPORARY + from_zero as u16, |number| FIRST_ROW + number)
}

impl Builder<'_> {
    /// A scalar that was in memory when the block began, and of which `fact` holds.
    fn known(&mut self, space: Space, index: u16, fact: Option<Fact>) -> Id {
        match fact.unwrap_or_default() {
            Fact { is_constant: true, zeros, .. } => self.constant((!zeros).into(), false),
            Fact { zeros, .. } => {
                let node = Node::new(Op::Get(space), Class::Scalar, false, []);
                self.pure(node.with(4 * u64::from(index)), zeros.into())
            }
        }
    }

    /// A scalar word.
    pub fn word(&mut self, word: Word) -> Id {
        if word.0 & !1 == Word::ZERO.0 {
            return ZERO;
        }
        let place = word.0.into();
        if self.file.contents[place].whole == 0 {
            let value = self.known(Space::File, place, self.file.contents[place].fact);
            let contents = self.file.at(place);
            contents.whole = value;
            contents.stored = value;
        }
        self.file.contents[place].whole
    }

    /// Two scalar words, as 64 bits.
    pub fn pair(&mut self, low: Word) -> Id {
        let [low, high] = [low, low.plus(1)].map(|word| self.word(word));
        self.apply(Join, false, [low, high, 0])
    }

    /// A scalar with a bit for each lane.
    pub fn lane_mask(&mut self, word: Word) -> Id {
        if self.is_wave64() { self.pair(word) } else { self.word(word) }
    }

    /// EXEC, as such a scalar.
    pub fn exec(&mut self) -> Id {
        self.lane_mask(Word::EXEC)
    }

    /// EXEC as it was when the block began.
    fn first_exec(&mut self) -> Id {
        let [low, high] = [0, 1].map(|half| {
            let place = Word::EXEC.plus(half).0.into();
            self.known(Space::File, place, self.file.contents[place].fact)
        });
        if self.is_wave64() { self.apply(Join, false, [low, high, 0]) } else { low }
    }

    /// Writes a scalar of one word or two.
    pub fn put_words(&mut self, first: Word, value: Id) {
        if !self.nodes[value].wide {
            return self.file.at(first.0.into()).whole = value;
        }
        for (word, half) in [(first, Low), (first.plus(1), High)] {
            let half = self.apply(half, false, [value, 0, 0]);
            self.file.at(word.0.into()).whole = half;
        }
    }

    /// Has the block copy the words that are live at its start into the file, from another at an offset.
    /// They go in pairs, except for those that are `apart`.
    pub fn copy_live_words(&mut self, space: Space, offset: usize, apart: Range<u8>) {
        for low in (0..Word::TEMPORARY.0).step_by(2) {
            let is_live = [low, low + 1].map(|word| self.block.live.has_word(Word(word)));
            let is_pair = is_live == [true; 2] && !apart.contains(&low);
            for (word, _) in (low..).zip([is_live[0], is_live[1] && !is_pair]).filter(|it| it.1) {
                let value = self.get(space, offset + 4 * usize::from(word), is_pair);
                self.put(Space::File, 4 * usize::from(word), value);
            }
        }
    }

    /// Says that a guard has shown a word to equal a constant.
    pub fn learn_word(&mut self, word: Word, bits: u32) {
        let old = self.word(word);
        let new = self.constant(bits.into(), false);
        let contents = self.file.at(word.0.into());
        contents.whole = new;
        contents.stored = if contents.stored == old { new } else { contents.stored };
    }

    fn contents_of(&mut self, row: Row) -> Contents {
        let place = place_of(row);
        let mut contents = self.file.contents[place];
        if contents.whole != 0 {
            return contents;
        }
        let node = Node::new(Op::Row, Class::Vector, false, []).with(row.offset() as u64);
        if let Some((fact, number)) = contents.fact.zip(row.number()) {
            contents.base = self.known(Space::Bases, number, contents.fact);
            contents.whole = self.with_pattern(contents.base, fact.pattern);
            if fact.is_partial && self.block.live.inactive.contains(number) {
                contents.active = contents.whole;
                contents.under = self.first_exec();
                contents.whole = self.pure(node, 0);
            }
            contents.stored = if fact.is_lazy { 0 } else { contents.whole };
        } else {
            contents.whole = self.pure(node, 0);
            contents.stored = contents.whole;
        }
        *self.file.at(place) = contents;
        contents
    }

    /// A value that equals a row in the active lanes.
    pub fn row(&mut self, row: Row) -> Id {
        if row == Row::ZERO {
            return ZERO;
        }
        let Contents { whole, active, under, .. } = self.contents_of(row);
        if under != 0 && self.is_exec_within(under) { active } else { whole }
    }

    /// A value that equals a row in all lanes.
    pub(super) fn whole_row(&mut self, row: Row) -> Id {
        if row == Row::ZERO { ZERO } else { self.contents_of(row).whole }
    }

    /// Writes the active lanes of a row.
    pub fn put_row(&mut self, row: Row, value: Id) {
        let is_kept =
            |number| self.site.is_narrowed || self.site.live_after.inactive.contains(number);
        let is_kept = row.number().is_some_and(is_kept);
        let exec = self.exec();
        self.include(exec);
        if !is_kept || self.has_all_lanes(exec) {
            return self.put_whole_row(row, value);
        }
        let old = self.whole_row(row);
        let lanes = self.unpack(exec);
        let whole = self.apply(Select, false, [lanes, value, old]);
        let contents = self.file.at(place_of(row));
        *contents = Contents { whole, active: value, under: exec, ..*contents };
    }

    /// Writes all lanes of a row.
    pub(super) fn put_whole_row(&mut self, row: Row, value: Id) {
        let contents = self.file.at(place_of(row));
        contents.whole = value;
        contents.under = 0;
    }

    /// Has the block leave a register's row in the file, for a call to read.
    pub fn flush(&mut self, row: Row) {
        let Contents { fact, whole, .. } = self.file.contents[place_of(row)];
        if whole != 0 || fact.is_some_and(|it| it.is_lazy) {
            self.contents_of(row);
            self.file.at(place_of(row)).is_flushed = true;
        }
    }

    /// Leaves the live registers in the file, or their bases with the wave. Gives what is then known
    /// of them. Only effects may follow in the block.
    pub fn commit(&mut self, live: &Live) -> Facts {
        self.guess_usual();
        let first = self.program.facts.count();
        for place in numbers(self.file.used) {
            let fact = match place.checked_sub(FIRST_ROW) {
                Some(number) if live.has_row(number) => self.commit_row(number, live),
                None if place < FIRST_TEMPORARY => self.commit_word(Word(place as u8), live),
                _ => None,
            };
            self.is_full |= fact.is_some_and(|fact| self.program.facts.push(fact).is_none());
        }
        let facts = Facts { first, count: self.program.facts.count() - first };
        facts.or_equal(self.block.facts, &mut self.program.facts)
    }

    fn is_dirty(&self, word: Word, live: &Live) -> bool {
        let Contents { whole, stored, .. } = self.file.contents[word.0.into()];
        whole != stored && live.has_word(word)
    }

    fn fact_of(&self, place: u16, scalar: Id) -> Fact {
        let is_constant = self.value(scalar).is_some();
        Fact { place, is_constant, zeros: !self.ones(scalar) as u32, ..Fact::default() }
    }

    fn commit_word(&mut self, word: Word, live: &Live) -> Option<Fact> {
        let Contents { fact, whole, .. } = self.file.contents[word.0.into()];
        if self.is_dirty(word, live) {
            // A pair is slow to load just after its halves were stored apart.
            let is_pair = word.0.is_multiple_of(2) && self.is_dirty(word.plus(1), live);
            let value = if is_pair { self.pair(word) } else { whole };
            self.put(Space::File, 4 * usize::from(word.0), value);
            let last = self.file.at(word.plus(is_pair.into()).0.into());
            last.stored = last.whole;
        }
        let fact = if whole == 0 { fact? } else { self.fact_of(word.0.into(), whole) };
        (live.has_word(word) && (fact.is_constant || fact.zeros != 0)).then_some(fact)
    }

    fn commit_row(&mut self, number: u16, live: &Live) -> Option<Fact> {
        let row = Row::register(number);
        let keeps_inactive = live.inactive.contains(number);
        let Contents { fact, whole, .. } = self.file.contents[FIRST_ROW + number];
        if whole == 0 {
            let fact = fact?;
            if !fact.is_partial || !self.block.live.inactive.contains(number) {
                return Some(Fact { is_partial: !keeps_inactive, ..fact });
            }
        }
        let contents = self.contents_of(row);
        let active = self.row(row);
        let value = if keeps_inactive { contents.whole } else { active };
        let is_stored = contents.stored == contents.whole;
        let is_lazy = !is_stored && !contents.is_flushed && self.shape(value).is_some();
        if !is_stored && !is_lazy {
            let was_lazy = fact.is_some_and(|it| it.is_lazy);
            if let Some(fact) = fact.filter(|_| was_lazy) {
                let fill = Node::new(Op::Fill, Class::Scalar, false, [contents.base]);
                self.push(fill.at(row.offset() as i32, fact.pattern), 0);
            }
            let op = Op::PutRow { is_free: was_lazy || !self.block.live.has_row(number) };
            let node = Node::new(op, Class::Vector, false, [self.vector(value)]);
            self.push(node.with(row.offset() as u64), 0);
        }
        let is_partial = !keeps_inactive || self.shape(value).is_none();
        let (base, pattern) = self.shape(value).or_else(|| self.shape(active))?;
        if base != contents.base {
            self.put(Space::Bases, 4 * usize::from(number), base);
        }
        Some(Fact { is_lazy, is_partial, pattern, ..self.fact_of(FIRST_ROW + number, base) })
    }

    /// The facts, without those about the registers that `is_kept` refuses. It is given a word or
    /// the number of a vector register, which must not be lazy.
    pub fn forget(&mut self, facts: Facts, is_kept: impl Fn(Result<u16, Word>) -> bool) -> Facts {
        let all = &mut self.program.facts;
        let first = all.count();
        for index in facts.first..facts.first + facts.count {
            let fact = all[index];
            if is_kept(fact.register().ok_or(Word(fact.place as u8))) {
                self.is_full |= all.push(fact).is_none();
            }
        }
        Facts { first, count: all.count() - first }.or_equal(facts, all)
    }

    /// Facts for a wave that has just been launched, or has come from anywhere: the values of some
    /// words, in their order, and for the first registers a pattern and the bits of its base.
    pub fn first_facts(&mut self, words: &[(Word, u32)], rows: &[(Words, u32)]) -> Facts {
        self.begin_block(0, Facts::default(), &Live::ALL);
        for &(word, bits) in words {
            self.learn_word(word, bits);
        }
        for (&(pattern, ones), number) in rows.iter().zip(0..) {
            let fact = Fact { is_constant: ones == 0, zeros: !ones, ..Fact::default() };
            let base = self.known(Space::Bases, number, Some(fact));
            let offsets = self.lanes_constant(&pattern);
            let value = self.apply(Add, false, [offsets, base, 0]);
            self.put_whole_row(Row::register(number), value);
        }
        self.commit(&Live::ALL)
    }
}

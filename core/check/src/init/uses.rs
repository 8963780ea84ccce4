//! The uses of unwritten bits that are findings. Afterwards those bits count as written, so that one
//! bug gives few findings.

use rocjitsu_isa::{Register, Verb};
use rocjitsu_semantics::alu::Operands;
use rocjitsu_semantics::registers::{MAX_LANES, Row, Word};
use rocjitsu_sim::{AccessStep, ControlWords, Places, Segment, Wave};

use super::Tracker;
use super::memory::Value;
use super::origin::{Origin, Source};
use crate::finding::Case;
use crate::{Detail, Problem};

/// What an unwritten value is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// It is part of an address.
    Address,
    /// It decides a branch, or which lanes are active.
    Branch,
    /// It reaches memory.
    Result,
}

impl Tracker<'_> {
    #[inline(always)]
    pub fn use_words<const N: usize>(&mut self, wave: &mut Wave, used: Use, words: [Word; N]) {
        if let Some(&word) = words.iter().find(|&&word| self.registers.word_bits(word) != 0) {
            self.report(wave, used, None, self.registers.word(word).origin);
            words.into_iter().for_each(|word| self.registers.clear_word(word));
        }
    }

    #[inline(always)]
    pub fn use_lanes(&mut self, wave: &mut Wave, used: Use, row: Row, lanes: u64) {
        if let unwritten @ 1.. = self.registers.lanes(row) & lanes {
            let lane = unwritten.trailing_zeros();
            self.report(wave, used, Some(lane), self.registers.lane(row, lane as usize).origin);
            self.registers.clear(row, lanes);
        }
    }

    /// Tells whether it is a finding that a lane stores the first `bytes` of a value, and if so adds the
    /// lane to those `found`. Only the first of those is reported.
    ///
    /// A struct is copied with its padding, so bytes that are merely copied count only if all are
    /// unwritten, and not even then where they lie as padding does.
    pub fn use_stored(
        &mut self,
        wave: &mut Wave,
        step: &AccessStep,
        (places, lane): (&Places, usize),
        value: &Value,
        bytes: usize,
        found: &mut u64,
    ) -> bool {
        if places.segment(lane) != Some(Segment::Global) {
            return false;
        }
        let is_whole = value.is_unwritten(bytes);
        let mut words = value.words(bytes).map(|(word, _)| word).filter(|word| word.bits != 0);
        let used = words
            .find(|word| word.origin.is_computed() || word.origin.is_extended() && !is_whole)
            .or_else(|| {
                (is_whole && !may_be_padding(step, places, lane)).then(|| value.any(bytes))
            });
        let Some(used) = used.filter(|_| !self.is_runtime_kernel(wave)) else { return false };
        if *found == 0 {
            let lane = step.op().has_lanes().then_some(lane as u32);
            self.report(wave, Use::Result, lane, used.origin);
        }
        *found |= 1 << lane;
        true
    }

    /// A branch on whether two words are zero, which one written bit that is set decides.
    pub fn branch(&mut self, wave: &mut Wave, words: [Word; 2]) {
        let known = |word: Word| wave.file().get(word) & !self.registers.word_bits(word);
        if known(words[0]) | known(words[1]) == 0 {
            self.use_words(wave, Use::Branch, words);
        }
    }

    pub fn control(&mut self, wave: &mut Wave, words: ControlWords) {
        self.use_words(wave, Use::Branch, words.target);
        self.use_words(wave, Use::Address, [words.index]);
        let (first, count) = words.written;
        (0..count).for_each(|index| self.registers.clear_word(first.plus(index)));
    }

    /// A step with these operands has put unwritten bits into EXEC.
    #[cold]
    pub fn set_exec(&mut self, wave: &mut Wave, operands: &Operands) {
        let lanes = self.registers.mask_bits(Word::EXEC) & wave.file().all_lanes();
        if lanes != 0 {
            let first = lanes & lanes.wrapping_neg();
            let origin = self.mask_shadow(Word::EXEC, first).origin;
            self.report(wave, Use::Branch, Some(lanes.trailing_zeros()), origin);
            for source in operands.sources.as_flattened() {
                self.registers.clear_word(source.word);
                self.registers.clear(source.row, lanes);
            }
            self.registers.clear_word(operands.mask_out);
        }
        self.registers.clear_words(Word::EXEC, true);
    }

    fn is_runtime_kernel(&mut self, wave: &Wave) -> bool {
        if self.workgroup.owner == 0 {
            let sink = self.reporter.sink;
            self.workgroup.owner =
                1 + u64::from(wave.outside(|| sink.is_runtime_kernel(wave.kernel_object())));
        }
        self.workgroup.owner == 2
    }

    #[cold]
    fn report(&mut self, wave: &mut Wave, used: Use, lane: Option<u32>, origin: Origin) {
        let Source { problem, address, instruction } = self.workgroup.sites.source(origin);
        let register =
            (problem == Problem::UnwrittenRegister).then(|| register(wave, address as u16));
        let case = Case {
            lane,
            register,
            detail: Detail::Use(used),
            other: instruction,
            ..problem.at(if register.is_some() { 0 } else { address })
        };
        self.reporter.report(wave, case);
    }
}

/// Whether a lane's store lies as one of padding alone does, which compilers emit when they have taken a
/// struct apart. Padding starts within a unit of alignment, at some offset from the struct's own address,
/// and does not adjoin that of the next lane.
fn may_be_padding(step: &AccessStep, places: &Places, lane: usize) -> bool {
    let start = places.starts[lane % MAX_LANES];
    let size = u64::from(places.bytes).next_power_of_two();
    let unit = (2 * size).min(16);
    let adjoins = |other: usize| {
        let distance = places.starts[other % MAX_LANES].abs_diff(start);
        places.segment(other).is_some() && distance == places.bytes.into()
    };
    let has_offset = !(step.offset() as u64).is_multiple_of(unit);
    step.op().verb == Verb::Store
        && !start.is_multiple_of(unit)
        && (has_offset || !start.is_multiple_of(size.min(4)))
        && !(adjoins(lane + 1) || adjoins(lane.wrapping_sub(1)))
}

/// The register that an origin's offset stands for.
fn register(wave: &Wave, offset: u16) -> Register {
    let vgprs = wave.layout().vgprs;
    match offset.checked_sub(256) {
        None if offset == Word::SCC.0.into() => Register::SCC,
        None => Register(offset),
        Some(row) if row < vgprs => Register::V0.plus(row),
        Some(row) => Register::A0.plus(row - vgprs),
    }
}

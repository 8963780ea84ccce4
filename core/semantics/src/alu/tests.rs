//! The back ends against a record of each operation.
//!
//! Replaying the record shows that no operation depends on seeing a value, and that no shortcut
//! behind `may_have_any` changes a result.

use rocjitsu_seeded::Random;
use std::ptr::NonNull;

use rocjitsu_isa::Op;

use super::Step;
use super::kernel::{Definition, Flags, Operands};
use super::operations::{define, finish};
use super::ports::Kind;
use crate::lanes::{Builder, Id, Primitive};
use crate::places::Format;
use crate::registers::{Registers, Row, Source, Word};
use crate::{HostBackend, Mode};

/// Computes one lane, primitive by primitive.
struct Replay<'r> {
    registers: Registers<'r>,
    lane: usize,
    values: Vec<u64>,
}

impl Builder for Replay<'_> {
    fn constant(&mut self, bits: u64, _: bool) -> Id {
        self.values.push(bits);
        self.values.len() as Id - 1
    }
    fn mask_constant(&mut self, bit: bool) -> Id {
        self.constant(bit.into(), false)
    }
    fn apply(&mut self, primitive: Primitive, wide: bool, inputs: [Id; 3]) -> Id {
        self.constant(primitive.evaluate(wide, inputs.map(|id| self.values[id as usize])), wide)
    }
    fn may_have_any(&mut self, _: Id) -> bool {
        true
    }
    fn orders_nans(&self) -> bool {
        false
    }
    fn source(&mut self, words: [Source; 2]) -> [Id; 2] {
        words.map(|word| self.constant(self.registers.lane(word, self.lane).into(), false))
    }
    fn mask(&mut self, word: Word) -> Id {
        self.constant(self.registers.pair(word) >> self.lane & 1, false)
    }
    fn lane_numbers(&mut self) -> Id {
        self.constant(self.lane as u64, false)
    }
}

/// Runs an operation on random registers with each back end, and checks it against its record.
fn check(name: &str, definition: &Definition, random: &mut Random) {
    #[repr(align(64))]
    struct File([u8; Registers::bytes(8)]);
    let mut file = File([0; _]);
    // SAFETY: the file is aligned, large enough, and only used through this view.
    let registers = unsafe { Registers::new(NonNull::from(&mut file.0).cast(), 8) };
    registers.reset(64);

    let row = |index: usize| Row::register(index as u16);
    let operands = Operands {
        sources: [0, 2, 4].map(|low| [low, low + 1].map(|index| Source::from(row(index)))),
        rows: [row(6), row(7)],
        word: Word::DISCARD,
        mask_in: Word::VCC,
        mask_out: Word(0),
        flags: Flags::from_bits(random.bits(64) as u8 & 3),
        selector: random.bits(64) as u32,
        mode: Mode::from_bits(random.bits(64) as u32),
    };
    let before = [(); 8].map(|()| [(); 64].map(|()| random.word()));
    let mask = random.bits(64);
    let exec = random.bits(64) | (random.bits(64) & 1).wrapping_neg();
    let prepare = || {
        for (index, words) in before.iter().enumerate() {
            registers.row(row(index)).iter().zip(words).for_each(|(cell, word)| cell.set(*word));
        }
        registers.set_pair(Word::VCC, mask);
        registers.set_pair(Word::EXEC, exec);
        registers.set_pair(Word(0), 0);
    };
    prepare();
    let kernel = (definition.kernel)(HostBackend::PORTABLE);
    let step = Step { operands, kernel, recipe: Some(definition.recipe) };
    let mut after = before;
    let mut mask_after = 0;
    for lane in (0..64).filter(|lane| exec >> lane & 1 != 0) {
        let mut replay = Replay { registers, lane, values: vec![0] };
        let results = step.record(&mut replay);
        let [low, high] = results.rows.map(|it| it.map(|(_, id)| replay.values[id as usize]));
        let bit = results.mask.map(|(_, id)| replay.values[id as usize]);
        after[6][lane] = low.map_or(before[6][lane], |word| word as u32);
        after[7][lane] = high.map_or(before[7][lane], |word| word as u32);
        mask_after |= bit.unwrap_or(0) << lane;
    }

    for backend in HostBackend::all() {
        prepare();
        // SAFETY: the back end is available and the rows are in the file.
        unsafe { (definition.kernel)(backend)(registers, &operands) };
        for lane in 0..64 {
            let got = [6, 7].map(|index| registers.row(row(index))[lane].get());
            let inputs = before.map(|row| row[lane]);
            assert!(
                (got, registers.pair(Word(0)) >> lane & 1)
                    == ([after[6][lane], after[7][lane]], mask_after >> lane & 1),
                "{name} on {backend:?} gives {got:x?} for {inputs:x?}, not {:x?}",
                after.map(|row| row[lane]),
            );
        }
    }
}

#[test]
fn every_back_end_gives_the_bits_of_the_record() {
    let named = Op::ALL.iter().map(|&op| (op.name(), define(op)));
    let finishes = [Format::F16, Format::F32, Format::F64].map(|format| ("finish", finish(format)));
    let recodings = [("recode", Some(Definition::vector::<super::operations::Recode>())); 20];
    let mut random = Random::new(1);
    let mut checked = 0;
    for (name, definition) in named.chain(finishes).chain(recodings) {
        let Some(definition) = definition.filter(|definition| !definition.is_scalar) else {
            continue;
        };
        assert!(!definition.inputs.contains(&Kind::Exec));
        (0..40).for_each(|_| check(name, &definition, &mut random));
        checked += 1;
    }
    assert!(checked > 400, "only {checked} operations");
}

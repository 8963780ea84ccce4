//! The back ends against a record of each operation.
//!
//! Replaying the record shows that no operation depends on seeing a value, and that no shortcut
//! behind `may_have_any` changes a result.

use std::collections::{BTreeMap, BTreeSet};

use rocjitsu_isa::{Class, Dialect, Encoding, Instruction, Target};
use rocjitsu_seeded::Random;
use rocjitsu_semantics::alu::{Form, Step};
use rocjitsu_semantics::lanes::{Builder, Id, Primitive};
use rocjitsu_semantics::registers::{Registers, Source, Word, lanes_of};
use rocjitsu_semantics::{HostBackend, Rounding};

use crate::generate::{random_instruction, random_wave};
use crate::wave::{File, Wave};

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
    fn apply(&mut self, primitive: Primitive, wide: bool, inputs: [Id; 3]) -> Id {
        self.constant(primitive.evaluate(wide, inputs.map(|id| self.values[id as usize])), wide)
    }
    fn may_have_any(&mut self, _: Id) -> bool {
        true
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

/// The file after a vector step, by its record.
fn replayed(step: &Step, before: &mut File) -> File {
    let mut after = before.clone();
    let registers = before.registers();
    let mut mask = 0;
    for lane in lanes_of(registers.exec()) {
        let mut replay = Replay { registers, lane, values: vec![0] };
        let results = step.record(&mut replay);
        for (row, id) in results.rows.into_iter().flatten() {
            after.registers().row(row)[lane].set(replay.values[id as usize] as u32);
        }
        if let Some((word, id)) = results.mask {
            mask |= replay.values[id as usize] << lane;
            after.registers().set_mask(word, mask);
        }
    }
    after
}

/// Checks each vector step of an instruction that has a record, and tells whether there was one.
fn check(instruction: &Instruction, wave: &Wave) -> bool {
    let lower = |backend| wave.lower(instruction, backend).unwrap_or_default();
    let lowered: Vec<_> = HostBackend::all().map(|backend| (backend, lower(backend))).collect();
    let mut file = wave.file();
    let mut has_record = false;
    for (index, step) in lowered[0].1.iter().enumerate() {
        if step.form() == Form::Vector && file.registers().exec() != 0 {
            has_record = true;
            let expected = replayed(step, &mut file);
            for (backend, steps) in &lowered {
                let mut actual = file.clone();
                // SAFETY: the step was made for this file.
                unsafe { steps[index].run(actual.registers()) };
                assert!(actual == expected, "step {index} of {instruction:?} on {backend:?}");
            }
        }
        // SAFETY: as above.
        unsafe { step.run(file.registers()) };
    }
    has_record
}

#[test]
fn every_back_end_gives_the_bits_of_the_record() {
    use Encoding::*;
    use Target::*;
    let random = &mut Random::new(1);
    let mut tried = BTreeSet::new();
    let mut checked = BTreeSet::new();
    for target in [
        Gfx950, Gfx1201, Gfx900, Gfx906, Gfx908, Gfx90a, Gfx942, Gfx1012, Gfx1030, Gfx1151, Gfx1251,
    ] {
        let dialect = Dialect { target, lanes: if target.features().wave64 { 64 } else { 32 } };
        let mut templates = BTreeMap::<_, Vec<_>>::new();
        for template in Instruction::opcodes(dialect).flat_map(|opcode| opcode.templates(dialect)) {
            let is_vector = matches!(template.encoding(), Vop1 | Vop2 | Vopc | Vop3 | Vop3p | Vopd);
            if is_vector && template.class() != Class::Matrix {
                templates.entry(template.op()).or_default().push(template);
            }
        }
        for (op, templates) in templates {
            for _ in 0..if tried.insert(op) { 20 } else { 1 } {
                let template = random.pick(&templates);
                let instruction = random_instruction(random, template);
                let mut wave = random_wave(random, &instruction);
                // Other roundings are computed in software, which has no record.
                wave.mode =
                    wave.mode.with_round_32(Rounding::Nearest).with_round_16_64(Rounding::Nearest);
                if check(&instruction, &wave) {
                    checked.insert(op);
                }
            }
        }
    }
    assert!(checked.len() > 600, "only {} operations", checked.len());
}

//! A wave's registers as plain arrays, and running instructions on them.

use std::ptr::NonNull;

use rocjitsu_isa::{Instruction, Operand, Special, Target, Value};
use rocjitsu_semantics::places::{Refusal, Setting};
use rocjitsu_semantics::registers::{Registers, Row, Word};
use rocjitsu_semantics::{HostBackend, Mode, Numerics, alu};

pub const VGPRS: usize = 72;
const ROWS: usize = VGPRS + 8;
pub const VCC: usize = Word::VCC.0 as usize;
pub const M0: usize = Word::M0.0 as usize;
/// Reads as zero, and takes no write.
pub const NULL: usize = Word::XNACK_MASK.0 as usize;
/// Only gfx125x names these two words.
pub const SCRATCH_BASE: usize = Word::XNACK_MASK.0 as usize;
pub const EXEC: usize = Word::EXEC.0 as usize;
pub const SCC: usize = Word::SCC.0 as usize;

/// The simulator's form of a wave's registers.
#[derive(Clone, PartialEq)]
#[repr(align(64))]
pub struct File([u8; Registers::bytes(ROWS as u16)]);

impl File {
    pub fn registers(&mut self) -> Registers<'_> {
        // SAFETY: the bytes are aligned, enough and borrowed.
        unsafe { Registers::new(NonNull::from(&mut self.0).cast(), ROWS as u16) }
    }
}

#[derive(Clone, PartialEq)]
pub struct Wave {
    /// The VGPRs, then a few AGPRs.
    pub v: [[u32; 64]; ROWS],
    pub s: [u32; SCC + 1],
    pub mode: Mode,
    pub lanes: usize,
}

/// The place of a vector operand in `v`.
pub fn row(operand: Operand) -> Option<usize> {
    match operand.value {
        Value::Vgpr(number) => Some(number.into()),
        Value::Agpr(number) => Some(VGPRS + usize::from(number)),
        _ => None,
    }
}

/// The place of a scalar operand in `s`.
pub fn word(operand: Operand) -> usize {
    match operand.value {
        Value::Sgpr(number) => number.into(),
        Value::Special(Special::VccLo) => VCC,
        Value::Special(Special::ExecLo) => EXEC,
        Value::Special(Special::Null) => NULL,
        Value::Special(Special::M0) => M0,
        Value::Special(Special::Scc) => SCC,
        other => panic!("{other:?} is not modelled"),
    }
}

impl Wave {
    /// Zeros, with every lane active and the mode that compilers choose.
    pub fn new(lanes: usize) -> Self {
        let mode = Mode::new().with_denormals_32(3).with_denormals_16_64(3).with_ieee(true);
        let mut wave =
            Self { v: [[0; 64]; ROWS], s: [0; SCC + 1], mode: mode.with_dx10_clamp(true), lanes };
        wave.set_mask(EXEC, u64::MAX);
        wave
    }

    pub fn pair(&self, word: usize) -> u64 {
        u64::from(self.s[word + 1]) << 32 | u64::from(self.s[word])
    }

    pub fn mask(&self, word: usize) -> u64 {
        self.pair(word) & (u64::MAX >> (64 - self.lanes))
    }

    pub fn set_words(&mut self, word: usize, count: usize, value: u64) {
        if word != NULL {
            self.s[word..word + count]
                .copy_from_slice(&[value as u32, (value >> 32) as u32][..count]);
        }
    }

    pub fn set_mask(&mut self, word: usize, mask: u64) {
        self.set_words(word, self.lanes / 32, mask);
    }

    /// Some bits of a lane, counted from the start of a row on through those after it.
    pub fn bits(&self, row: usize, lane: usize, start: u32, count: u32) -> u64 {
        let word =
            |index: u32| u128::from(self.v[(row + (start / 32 + index) as usize) % ROWS][lane]);
        ((word(1) << 32 | word(0)) >> (start % 32) & ((1 << count) - 1)) as u64
    }

    pub fn set_bits(&mut self, row: usize, lane: usize, start: u32, count: u32, value: u64) {
        for (bit, place) in (start..start + count).enumerate() {
            let word = &mut self.v[row + place as usize / 32][lane];
            *word =
                *word & !(1 << (place % 32)) | (value >> bit & 1).wrapping_shl(place % 32) as u32;
        }
    }

    pub fn file(&self) -> File {
        let mut file = File([0; _]);
        let registers = file.registers();
        registers.reset(self.lanes as u32);
        let rows = (0..ROWS as u16).flat_map(|index| registers.row(Row::register(index)));
        rows.zip(self.v.as_flattened()).for_each(|(cell, &word)| cell.set(word));
        self.s.iter().zip(0..).for_each(|(&word, index)| registers.set(Word(index), word));
        file
    }

    pub fn setting(&self, target: Target, backend: HostBackend) -> Setting {
        Setting {
            features: target.features(),
            backend,
            numerics: Numerics::Hardware,
            mode: self.mode,
            index: 0,
            lanes: self.lanes as u8,
            first_agpr: VGPRS as u16,
            registers: ROWS as u16,
        }
    }

    /// The steps of an instruction, which can run on this wave's file.
    pub fn lower(
        &self,
        instruction: &Instruction,
        backend: HostBackend,
    ) -> Result<Vec<alu::Step>, Refusal> {
        let setting = self.setting(instruction.target(), backend);
        let mut steps = Vec::new();
        alu::lower(instruction, &setting, &mut |step| steps.push(step))?;
        assert!(steps.len() <= alu::MAX_STEPS);
        Ok(steps)
    }

    /// The wave after the simulator has run the instructions.
    pub fn after(&self, instructions: &[Instruction]) -> Result<Self, Refusal> {
        let mut file = self.file();
        let registers = file.registers();
        for instruction in instructions {
            for step in self.lower(instruction, HostBackend::fastest())? {
                // SAFETY: the step was made for this file.
                unsafe { step.run(registers) };
            }
        }
        let row = |index: usize| registers.row(Row::register(index as u16));
        let v = std::array::from_fn(|index| row(index).each_ref().map(|cell| cell.get()));
        Ok(Self { v, s: std::array::from_fn(|index| registers.get(Word(index as u8))), ..*self })
    }
}

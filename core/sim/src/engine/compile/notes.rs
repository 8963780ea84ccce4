//! What the interpreter has seen of each instruction, for the compiler to guess from.

use bitfield_struct::bitfield;
use rocjitsu_isa::Addressing;
use rocjitsu_jit::{Guess, Guesses};
use rocjitsu_semantics::Mode;
use rocjitsu_semantics::alu::Form;
use rocjitsu_semantics::registers::lanes_of;

use crate::access::{Access, Start};
use crate::engine::decode::{Action, Step};
use crate::wave::{Context, MemoryUse};

#[bitfield(u16)]
pub struct Seen {
    /// A wave has left its block here. In a note: a wave has run it.
    pub is_reached: bool,
    /// A wave has begun a block here.
    pub is_start: bool,
    /// One has come here by a way that its region lacks, so which branch it took has not been seen.
    pub follows_exit: bool,
    /// The ways that a branch has gone.
    pub is_taken: bool,
    pub is_passed: bool,
    /// A wave has been looked at here, which found the rest.
    pub is_sampled: bool,
    pub has_partial_exec: bool,
    pub has_partial_mask: bool,
    /// [`Profile::words`] have been set, and a bit for each that has then changed.
    pub has_words: bool,
    #[bits(2)]
    pub varying_words: u8,
    /// Where an access has gone.
    pub uses_memory: bool,
    pub uses_lds: bool,
    pub uses_scratch: bool,
    #[bits(2)]
    __: u8,
}

/// What is known of a step, or of all those of an instruction.
#[derive(Clone, Copy, Default)]
pub struct Profile {
    pub seen: Seen,
    /// How often a block has begun with it, up to a limit.
    pub heat: u8,
    /// An ALU step's first two sources, or the two words that give a buffer's layout.
    words: [u32; 2],
}

impl Profile {
    /// Notes how a step is about to run.
    pub fn sample(&mut self, step: &Step, context: &Context) {
        let registers = context.registers;
        let exec = registers.exec();
        let mut seen =
            Seen::new().with_is_sampled(true).with_has_partial_exec(exec != registers.all_lanes());
        let mut words = None;
        match (&step.action, lanes_of(exec).next()) {
            (Action::Alu(alu), Some(lane)) if alu.form() == Form::Vector => {
                seen.set_has_partial_mask(
                    registers.mask(alu.mask_source()) != registers.all_lanes(),
                );
                words = Some(alu.sources().map(|source| registers.lane(source, lane)));
            }
            (Action::Access(access), Some(lane)) if access.is_simple() => {
                if access.op.addressing == Addressing::Buffer {
                    words = Some([
                        registers.get(access.base.plus(1)) & access.swizzle_bits(),
                        registers.get(access.base.plus(3)),
                    ]);
                }
                access.work_out_addresses(registers);
                match access.lane_address(context, lane).start {
                    Start::Memory(_) => seen.set_uses_memory(true),
                    Start::Lds(_) => seen.set_uses_lds(true),
                    Start::Swizzled { .. } => seen.set_uses_scratch(true),
                }
            }
            _ => {}
        }
        self.merge(&Self {
            seen: seen.with_has_words(words.is_some()),
            heat: 0,
            words: words.unwrap_or_default(),
        });
    }

    pub fn merge(&mut self, other: &Self) {
        let mut varying = 0;
        match (self.seen.has_words(), other.seen.has_words()) {
            (true, true) => {
                varying = u8::from(self.words[0] != other.words[0])
                    | u8::from(self.words[1] != other.words[1]) << 1
            }
            (false, _) => self.words = other.words,
            (true, false) => {}
        }
        let bits = self.seen.into_bits() | other.seen.into_bits();
        self.seen = Seen::from_bits(bits | Seen::new().with_varying_words(varying).into_bits());
    }

    /// Those of the words that have always been the same.
    pub fn steady_words(&self) -> [Option<u32>; 2] {
        let is_steady =
            |index: usize| self.seen.has_words() && self.seen.varying_words() >> index & 1 == 0;
        [0, 1].map(|index| is_steady(index).then_some(self.words[index]))
    }

    /// The same, for a later step of an instruction, whose sources are others.
    pub fn without_words(&self) -> Self {
        Self { seen: self.seen.with_has_words(false).with_varying_words(0), ..*self }
    }
}

impl Access {
    /// The bits of a buffer resource's second word that say whether it is swizzled.
    pub fn swizzle_bits(&self) -> u32 {
        if self.resource_layout.is_wide() { 0 } else { 3 << 30 }
    }
}

/// All that is known of an instruction. A region keeps its notes, for the next that replaces it.
#[derive(Clone, Copy, Default)]
pub struct Note {
    pub profile: Profile,
    /// The MODE that it is compiled for.
    pub mode: Mode,
    /// The holds of the phases that it has been part of.
    pub holds: MemoryUse,
    /// The guesses that have kept failing.
    pub wrong: Guesses,
}

impl Note {
    /// Adds what has been seen earlier, or elsewhere.
    pub fn merge(&mut self, other: &Self) {
        if !self.profile.seen.is_reached() {
            self.mode = other.mode;
        }
        self.profile.merge(&other.profile);
        self.holds = self.holds | other.holds;
        self.wrong = self.wrong.or(other.wrong);
    }

    /// The guesses that are not worth making.
    pub fn avoided(&self) -> Guesses {
        let seen = self.profile.seen;
        self.wrong
            .with(Guess::FullExec, seen.has_partial_exec())
            .with(Guess::FullMask, seen.has_partial_mask() || !seen.is_sampled())
    }
}

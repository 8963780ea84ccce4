//! Scalar float instructions. Each is its vector twin in lane 0, whatever EXEC holds.

use rocjitsu_isa::{Family, Op, Role};

use super::cross_lane::{READ_LANE, read_lane};
use super::kernel::Operands;
use super::lower::Lowering;
use super::operations::{define, define_in};
use super::ports::Kind;
use crate::places::{Format, Refusal};
use crate::registers::{Source, Word};

impl Lowering<'_> {
    /// Lowers the instruction if it is one of this file's, and tells whether it was.
    pub fn uniform(&mut self) -> Result<bool, Refusal> {
        let Family::ScalarTwin(twin) = self.facts().family else { return Ok(false) };
        let definition = define_in(twin, self.setting).ok_or(Refusal::Unsupported)?;
        let mut wake = Operands { word: Word::TEMPORARY, ..self.blank() };
        wake.sources = [1.into(), Word::EXEC.into(), Source::ZERO].map(|low| [low, Source::ZERO]);
        self.push(&define(Op::SOrSaveexecB32).ok_or(Refusal::Unsupported)?, wake);
        self.has_saved_exec = true;

        let mut operands = self.inputs(&definition, None)?;
        operands.rows = self.temporary(Format::U32)?;
        operands.mask_out = Word::TEMPORARY.plus(2);
        self.push_finished(&definition, operands)?;

        let mut last = Operands { word: Word::EXEC, ..self.blank() };
        last.sources[0][0] = Word::TEMPORARY.into();
        self.push(&define(Op::SMovB32).ok_or(Refusal::Unsupported)?, last);
        if definition.output == Kind::Mask {
            last.sources[0][0] = operands.mask_out.into();
            last.mask_out = Word::SCC;
            self.push(&define(Op::SBitcmp1B32).ok_or(Refusal::Unsupported)?, last);
        } else {
            last.sources[0][0] = operands.rows[0].into();
            last.word = self.setting.word(self.required(Role::Dst)?)?;
            self.push_described(read_lane, &READ_LANE, last);
        }
        Ok(true)
    }
}

//! Moves between registers whose numbers have M0, or a part of it, added.
//!
//! Past the last register, the hardware reads the first and writes nothing.

use bitfield_struct::bitfield;
use rocjitsu_isa::{Op, Operand, RegisterFile, Role, Value};

use super::cross_lane::{SWAP, swap};
use super::dataflow::Route;
use super::kernel::Operands;
use super::lower::Lowering;
use super::recording::Recipe;
use crate::places::{Format, Refusal};
use crate::registers::{Registers, Row, Word};

/// A register that is chosen when the instruction runs.
#[bitfield(u32)]
struct Indexed {
    #[bits(10)]
    first: u32,
    /// The highest number that exists.
    #[bits(10)]
    last: u32,
    /// Ten bits of M0 count, from bit 16 if `is_high`. Otherwise all do.
    is_short: bool,
    is_high: bool,
    #[bits(10)]
    __: u32,
}

impl Indexed {
    fn number(operands: &Operands, registers: Registers) -> Option<u16> {
        let this = Self::from_bits(operands.selector);
        let m0 = registers.get(Word::M0);
        let index =
            if this.is_short() { m0 >> (16 * u32::from(this.is_high())) & 0x3ff } else { m0 };
        index.checked_add(this.first()).filter(|&number| number <= this.last()).map(|it| it as u16)
    }
}

fn copy_row(registers: Registers, to: Row, from: Row) {
    registers.row(to).iter().zip(registers.row(from)).for_each(|(to, from)| to.set(from.get()));
}

fn read_vgpr(registers: Registers, operands: &Operands) {
    copy_row(
        registers,
        operands.rows[0],
        Row::register(Indexed::number(operands, registers).unwrap_or(0)),
    );
}

fn write_vgpr(registers: Registers, operands: &Operands) {
    if let Some(number) = Indexed::number(operands, registers) {
        copy_row(registers, Row::register(number), operands.rows[0]);
    }
}

fn set_words<const IS_PAIR: bool>(registers: Registers, to: Word, value: u64) {
    if IS_PAIR { registers.set_pair(to, value) } else { registers.set(to, value as u32) }
}

fn read_sgpr<const IS_PAIR: bool>(registers: Registers, operands: &Operands) {
    let from = Word(Indexed::number(operands, registers).unwrap_or(0) as u8);
    set_words::<IS_PAIR>(registers, operands.word, registers.pair(from));
}

fn write_sgpr<const IS_PAIR: bool>(registers: Registers, operands: &Operands) {
    let [low, high] = operands.sources[0].map(|source| u64::from(registers.uniform(source)));
    if let Some(number) = Indexed::number(operands, registers) {
        set_words::<IS_PAIR>(registers, Word(number as u8), high << 32 | low);
    }
}

static READ_VGPR: Recipe = Recipe::opaque(|registers, operands| Route::IndexedRow {
    from: Row::register(Indexed::number(operands, registers).unwrap_or(0)),
    to: Some(operands.rows[0]),
});
static WRITE_VGPR: Recipe = Recipe::opaque(|registers, operands| Route::IndexedRow {
    from: operands.rows[0],
    to: Indexed::number(operands, registers).map(Row::register),
});
/// For one word and for two, as is the next.
static READ_SGPRS: [Recipe; 2] = [Recipe::opaque(from_sgprs::<1>), Recipe::opaque(from_sgprs::<2>)];
static WRITE_SGPRS: [Recipe; 2] = [Recipe::opaque(to_sgprs::<1>), Recipe::opaque(to_sgprs::<2>)];

fn from_sgprs<const COUNT: u8>(registers: Registers, operands: &Operands) -> Route {
    let first = Word(Indexed::number(operands, registers).unwrap_or(0) as u8);
    Route::IndexedWords { from: [first, first.plus(1)], to: Some(operands.word), count: COUNT }
}

fn to_sgprs<const COUNT: u8>(registers: Registers, operands: &Operands) -> Route {
    Route::IndexedWords {
        from: operands.sources[0].map(|source| source.word),
        to: Indexed::number(operands, registers).map(|number| Word(number as u8)),
        count: COUNT,
    }
}

impl Lowering<'_> {
    /// Lowers the instruction if it is one of this file's, and tells whether it was.
    pub fn relative(&mut self) -> Result<bool, Refusal> {
        let (source, destination) = match self.instruction.op() {
            Op::SMovrelsB32 | Op::SMovrelsB64 | Op::VMovrelsB32 => (true, false),
            Op::SMovreldB32 | Op::SMovreldB64 | Op::VMovreldB32 => (false, true),
            Op::SMovrelsd2B32 | Op::VMovrelsdB32 | Op::VMovrelsd2B32 | Op::VSwaprelB32 => {
                (true, true)
            }
            _ => return Ok(false),
        };
        let from = source.then(|| self.indexed(Role::Src0)).transpose()?;
        let to = destination.then(|| self.indexed(Role::Dst)).transpose()?;
        if self.facts().indexes == Some(RegisterFile::Sgprs) {
            self.move_sgprs(from, to)
        } else {
            self.move_vgpr(from, to)
        }?;
        Ok(true)
    }

    /// The operands of a step that reaches the register in this role.
    fn indexed(&self, role: Role) -> Result<Operands, Refusal> {
        let (first, last) = match self.required(role)? {
            Operand { value: Value::Vgpr(first), .. } => {
                (first, self.setting.registers.saturating_sub(1))
            }
            operand => {
                let last = Word::VCC.0.saturating_sub(operand.dwords);
                (self.setting.word(operand)?.0.into(), last.into())
            }
        };
        let is_short = matches!(
            self.instruction.op(),
            Op::SMovrelsd2B32 | Op::VMovrelsd2B32 | Op::VSwaprelB32
        );
        let indexed = Indexed::new().with_first(first.into()).with_last(u32::from(last).min(1023));
        let indexed = indexed.with_is_short(is_short).with_is_high(role == Role::Dst);
        Ok(Operands { selector: indexed.into_bits(), ..self.blank() })
    }

    fn move_sgprs(&mut self, from: Option<Operands>, to: Option<Operands>) -> Result<(), Refusal> {
        let destination = self.required(Role::Dst)?;
        let is_pair = destination.dwords == 2;
        if let Some(from) = from {
            let word =
                if to.is_some() { Word::TEMPORARY } else { self.setting.word(destination)? };
            self.push_described(
                if is_pair { read_sgpr::<true> } else { read_sgpr::<false> },
                &READ_SGPRS[usize::from(is_pair)],
                Operands { word, ..from },
            );
        }
        if let Some(mut to) = to {
            to.sources[0] = match from {
                Some(_) => [Word::TEMPORARY.into(); 2],
                None => self.words(
                    self.required(Role::Src0)?,
                    if is_pair { Format::U64 } else { Format::U32 },
                )?,
            };
            self.push_described(
                if is_pair { write_sgpr::<true> } else { write_sgpr::<false> },
                &WRITE_SGPRS[usize::from(is_pair)],
                to,
            );
        }
        Ok(())
    }

    /// A plain move between copies of the indexed registers, so that all modifiers apply.
    fn move_vgpr(
        &mut self,
        mut from: Option<Operands>,
        mut to: Option<Operands>,
    ) -> Result<(), Refusal> {
        for operands in from.iter_mut().chain(&mut to) {
            operands.rows = self.temporary(Format::U32)?;
            self.push_described(read_vgpr, &READ_VGPR, *operands);
        }
        [self.stand_in, self.detour] = [from, to].map(|operands| Some(operands?.rows[0]));
        if let (Op::VSwaprelB32, Some(from), Some(to)) = (self.instruction.op(), from, to) {
            self.push_described(
                swap,
                &SWAP,
                Operands { rows: [to.rows[0], from.rows[0]], ..self.blank() },
            );
            self.push_described(write_vgpr, &WRITE_VGPR, from);
        } else {
            self.operation(Op::VMovB32)?;
        }
        to.into_iter().for_each(|to| self.push_described(write_vgpr, &WRITE_VGPR, to));
        Ok(())
    }
}

//! Finding the first encoding that can hold a statement.
//!
//! Each attempt fills the fields of one form, decodes the words, and reads everything back. So the
//! decoder's tables decide what is allowed. If all fail, the mistake that lies furthest right is told.

use heapless::Vec;

use super::constants::{Constant, fits};
use super::cursor::Cursor;
use super::error::{Failure, Mistake, Result};
use super::expression::Scope;
use super::modifiers::Given;
use super::operands::{Forced, Kind, Written};
use super::statement::Statement;
use crate::codes::{self, LITERAL};
use crate::image::{address_places, extra_words_field};
use crate::sets::InstructionSet;
use crate::table::{Field, Form, Slot, SlotKind, Words};
use crate::{
    DecodeError, Dialect, Encoding, Instruction, Modifier, Op, Opcode, Operand, Role, Special,
    Target, Value, ValueType,
};

/// An operand as it should read back, and its place in the text.
type Expected = Vec<(Operand, usize), 6>;

/// Reads an instruction.
pub fn instruction(
    dialect: Dialect,
    set: &'static InstructionSet,
    scope: &Scope,
    cursor: &mut Cursor,
) -> Result<Instruction> {
    let target = dialect.target;
    let first = Statement::read(target, set, scope, cursor)?;
    let is_pair = first.opcodes.iter().any(|it| it.encoding == Encoding::Vopd);
    let mut search = Search { target, set, offset: scope.offset, best: None };
    if !is_pair {
        let found = attempts(&first).find_map(|it| search.attempt(&[it]));
        return search.finish(found, &first);
    } else if !cursor.eat("::") {
        return Err(cursor.fail(Mistake::TooFewOperands));
    }
    let second = Statement::read(target, set, scope, cursor)?;
    let mut lefts = attempts(&first).filter(|it| it.form.slots.iter().all(|slot| !slot.second));
    let found = lefts.find_map(|left| {
        let mut rights = attempts(&second).filter(|it| it.opcode.space == left.opcode.space + 1);
        rights.find_map(|right| search.attempt(&[left, right]))
    });
    search.finish(found, &first)
}

#[derive(Clone, Copy)]
struct Attempt<'a> {
    statement: &'a Statement,
    opcode: &'static Opcode,
    form: &'static Form,
}

fn attempts(statement: &Statement) -> impl Iterator<Item = Attempt<'_>> {
    statement.opcodes.iter().flat_map(move |&opcode| {
        opcode.forms.iter().map(move |&form| Attempt { statement, opcode, form })
    })
}

struct Search {
    target: Target,
    set: &'static InstructionSet,
    /// Where the instruction is in the code.
    offset: u64,
    /// The failure of the attempt that came furthest, with how far that was.
    best: Option<(usize, Failure)>,
}

/// A slot that can only be VCC, which may be left out.
fn is_implied(slot: &Slot, set: &InstructionSet) -> bool {
    slot.field.max() == 0
        && Some(u32::from(slot.base)) == codes::code(set.scalars, Value::Special(Special::VccLo))
}

impl Search {
    fn finish(&self, found: Option<Instruction>, statement: &Statement) -> Result<Instruction> {
        found.ok_or(self.best.map_or(Mistake::Combination.at(statement.at), |it| it.1))
    }

    fn attempt(&mut self, parts: &[Attempt]) -> Option<Instruction> {
        let mut progress = 0;
        let failure = match self.encode(parts, &mut progress) {
            Ok(instruction) => return Some(instruction),
            Err(failure) => failure,
        };
        let reach = progress + failure.at;
        if self.best.is_none_or(|best| reach > best.0) {
            self.best = Some((reach, failure));
        }
        None
    }

    /// Each stage that it passes adds to `progress` more than any offset in the text.
    fn encode(&self, parts: &[Attempt], progress: &mut usize) -> Result<Instruction> {
        const STAGE: usize = 1 << 31;
        let mut words = [0; _];
        for part in parts {
            words.iter_mut().zip(part.form.words()).for_each(|(word, bits)| *word |= bits);
        }
        for part in parts {
            part.opcode.put(self.set, &mut words);
            part.put_modifiers(&mut words)?;
        }
        *progress += STAGE;
        let mut expected = [Expected::new(), Expected::new()];
        let mut literal = None;
        for (part, expected) in parts.iter().zip(&mut expected) {
            self.put_operands(part, &mut words, expected, &mut literal)?;
        }
        *progress += STAGE;
        let at = parts.first().map_or(0, |it| it.statement.at);
        let whole =
            Instruction::from_words(self.target, self.set, words, usize::MAX).map_err(|it| {
                match it {
                    DecodeError::InvalidModifier => Mistake::OutOfRange,
                    _ => Mistake::Combination,
                }
                .at(at)
            })?;
        for ((part, expected), decoded) in parts.iter().zip(&expected).zip(whole.parts()) {
            part.read_back(&decoded, expected)?;
        }
        *progress += STAGE;
        let Some((constraint, half, role)) = whole.broken_constraint() else { return Ok(whole) };
        let culprit =
            expected.get(half).and_then(|it| it.iter().find(|it| Some(it.0.role) == role));
        Err(Mistake::Breaks(constraint).at(culprit.map_or(at, |it| it.1)))
    }

    fn put_operands(
        &self,
        part: &Attempt,
        words: &mut Words,
        expected: &mut Expected,
        literal: &mut Option<Value>,
    ) -> Result {
        let Attempt { statement, form, .. } = *part;
        let shown = form.slots.iter().filter(|it| !it.hidden);
        let explicit = shown.clone().filter(|it| !is_implied(it, self.set)).count();
        let omits_vcc =
            statement.operands.len() == explicit && part.opcode.encoding != Encoding::Vop3;
        let mut given = statement.operands.iter();
        for slot in shown.filter(|it| !omits_vcc || !is_implied(it, self.set)) {
            let written = given.next().ok_or(Mistake::TooFewOperands.at(statement.end))?;
            let wrong = |mistake: Mistake| Err(mistake.at(written.at));
            let Some(mut operand) = self.operand(part, slot, written)? else { continue };
            if let Value::Literal(_) | Value::LongLiteral(_) = operand.value
                && literal.replace(operand.value).is_some_and(|it| it != operand.value)
            {
                return wrong(Mistake::TwoLiterals);
            }
            let is_high = slot.half.get(words) == 1 && !slot.has_half_inside();
            if !form.put(self.set, slot, &operand, words) {
                return wrong(self.why_not(slot, &operand));
            }
            if let Value::Vgpr(_) = operand.value {
                // `op_sel` and `.h` are two ways to say it.
                operand.high |= is_high && written.high.is_none();
                slot.half.set(words, operand.high.into());
            }
            _ = expected.push((operand, written.at));
        }
        if let Some(extra) = given.next() {
            return Err(Mistake::TooManyOperands.at(extra.at));
        }
        let generation = self.target.generation();
        if statement.address.len() > 1 {
            let extra = extra_words_field(generation);
            extra.set(words, (statement.address.len() as u32 + 2) / 4);
            let has_sampler = form.slots.iter().any(|it| it.role == Role::Sampler);
            let places = address_places(generation, part.opcode.op, has_sampler, words[0]);
            for (&place, &(vgpr, _)) in places.iter().zip(&statement.address) {
                Field(place, 8).set(words, vgpr.into());
            }
        }
        Ok(())
    }

    /// Why a slot cannot hold an operand.
    fn why_not(&self, slot: &Slot, operand: &Operand) -> Mistake {
        let code = codes::code(self.set.scalars, operand.value);
        match (operand.value, code) {
            (Value::Immediate(_), _) => Mistake::OutOfRange,
            (Value::Sgpr(_) | Value::Special(_), None) => Mistake::Register,
            (_, Some(LITERAL)) if slot.field.1 >= 8 && slot.base == 0 && slot.allows(128) => {
                Mistake::Literal
            }
            (Value::Sgpr(_) | Value::Vgpr(_) | Value::Agpr(_) | Value::Ttmp(_), Some(code))
                if operand.dwords > 1 && code % 4 != 0 && slot.allows(code & !3) =>
            {
                Mistake::Alignment
            }
            _ => Mistake::Operand,
        }
    }

    /// What is written, as an operand for a slot. `off` is none.
    fn operand(&self, part: &Attempt, slot: &Slot, written: &Written) -> Result<Option<Operand>> {
        let wrong = |mistake: Mistake| Err(mistake.at(written.at));
        let mut operand = Operand {
            high: written.high == Some(true),
            abs: written.abs,
            neg: written.neg,
            sext: written.sext,
            dwords: slot.dwords,
            ..Operand::new(slot.role, Value::Integer(0))
        };
        operand.value = match (slot.kind, written.kind) {
            (SlotKind::Off, Kind::Off) => return Ok(None),
            (SlotKind::Immediate, Kind::Integer(_)) if written.forced == Forced::No => {
                Value::Immediate(self.immediate(part.opcode.op, slot, written)?)
            }
            (SlotKind::Code, Kind::Registers(value, count)) => {
                // The widths of an image's operands show only once it is decoded.
                if count != 0 && count != slot.dwords && part.opcode.encoding != Encoding::Mimg {
                    return wrong(Mistake::Width);
                }
                operand.dwords = count;
                value
            }
            (SlotKind::Code, Kind::Integer(_) | Kind::Float(_)) => {
                use ValueType::{Bf16, F16, F32, F64};
                let folds_sign = (written.abs || written.neg)
                    && matches!(slot.value_type, F16 | Bf16 | F32 | F64)
                    && part.opcode.encoding != Encoding::Vop3
                    && slot.abs.max() | slot.neg.max() == 0;
                operand.abs &= !folds_sign;
                operand.neg &= !folds_sign;
                Constant { target: self.target, op: part.opcode.op, slot, written, folds_sign }
                    .value()?
            }
            _ => return wrong(Mistake::Operand),
        };
        let asked = [(operand.abs, slot.abs), (operand.neg, slot.neg), (operand.sext, slot.sext)];
        let has_half = slot.narrow && matches!(operand.value, Value::Vgpr(_));
        if asked.iter().any(|(is_set, bit)| *is_set && bit.max() == 0)
            || written.high.is_some() && !has_half
        {
            return wrong(Mistake::SourceModifier);
        }
        Ok(Some(operand))
    }

    fn immediate(&self, op: Op, slot: &Slot, written: &Written) -> Result<u32> {
        let Kind::Integer(term) = written.kind else { return Err(Mistake::Operand.at(written.at)) };
        if term.origins == 1 && !term.is_unknown && op.is_relative_branch() {
            let distance = term.number.wrapping_sub(self.offset.cast_signed() + 4);
            let words = i16::try_from(distance / 4).ok().filter(|_| distance % 4 == 0);
            return Ok(words
                .ok_or(Mistake::BranchOutOfRange.at(written.at))?
                .cast_unsigned()
                .into());
        }
        let number = term.fixed(written.at)?;
        if slot.field.1 == 16 && fits(number, 16) && (number >= 0 || !op.has_unsigned_immediate()) {
            return Ok((number as u16).into());
        }
        u32::try_from(number).or(Err(Mistake::OutOfRange.at(written.at)))
    }
}

impl Op {
    fn is_relative_branch(self) -> bool {
        use crate::Class::{Branch, Call, ConditionalBranch};
        matches!(self.control_class(), Some(Branch | Call | ConditionalBranch))
    }

    fn has_unsigned_immediate(self) -> bool {
        use Op::*;
        matches!(
            self,
            SCmpkEqU32 | SCmpkLgU32 | SCmpkGtU32 | SCmpkGeU32 | SCmpkLtU32 | SCmpkLeU32 | SEndpgm
        )
    }
}

impl Attempt<'_> {
    fn put_modifiers(&self, words: &mut Words) -> Result {
        let Statement { modifiers, end, .. } = self.statement;
        let settings = self.form.settings;
        if let Some(extra) =
            modifiers.iter().find(|it| settings.iter().all(|own| own.modifier != it.modifier))
        {
            return Err(Mistake::UnknownModifier.at(extra.at));
        }
        for setting in settings {
            let value = match modifiers.iter().find(|it| it.modifier == setting.modifier) {
                // The names of the hints that cascade do not say whether an atomic returns.
                Some(given) if self.cascades(given) => {
                    given.value_for(setting)? | setting.get(words) & 1
                }
                Some(given) => given.value_for(setting)?,
                None => setting.default_value().ok_or(Mistake::MissingModifier.at(*end))?,
            };
            setting.set(words, value);
        }
        Ok(())
    }

    /// Checks that the words mean what was written, since fields may share bits.
    fn read_back(&self, decoded: &Instruction, expected: &Expected) -> Result {
        let statement = self.statement;
        if !core::ptr::eq(decoded.opcode, self.opcode)
            || decoded.operands().count() != self.operand_count()
        {
            return Err(Mistake::Combination.at(statement.at));
        }
        for &(wanted, at) in expected {
            let found = decoded.operand(wanted.role).ok_or(Mistake::Combination.at(at))?;
            let meaning = |it: Operand| (it.value, it.high, it.abs, it.neg, it.sext);
            let is_address = decoded.encoding() == Encoding::Mimg && wanted.role == Role::Address;
            let has_width = match wanted.dwords {
                _ if is_address && decoded.generation() == 9 => statement.address.len() < 2,
                _ if is_address && statement.address.len() > 1 => {
                    decoded.image_address() == statement.address
                }
                _ if is_address && decoded.image_address().len() > 1 => false,
                8 if is_address => (5..=8).contains(&found.dwords),
                dwords => dwords == 0 || dwords == found.dwords,
            };
            if meaning(found) != meaning(wanted) {
                return Err(Mistake::Operand.at(at));
            } else if !has_width {
                return Err(Mistake::Width.at(at));
            }
        }
        for given in statement.modifiers.iter() {
            let setting =
                decoded.setting(given.modifier).ok_or(Mistake::Combination.at(given.at))?;
            let wanted = given.value_for(setting)?;
            let found = setting.get(&decoded.words);
            let may_grow = given.modifier == Modifier::OpSel || self.cascades(given);
            if found != wanted && !(may_grow && found & wanted == wanted) {
                return Err(Mistake::Combination.at(given.at));
            }
        }
        Ok(())
    }

    fn cascades(&self, given: &Given) -> bool {
        let is_atomic = self.opcode.op.facts().memory.is_some_and(|it| it.is_atomic());
        given.modifier == Modifier::Th && given.value >= 4 && is_atomic
    }

    fn operand_count(&self) -> usize {
        self.form.slots.iter().filter(|it| it.kind != SlotKind::Off).count()
    }
}

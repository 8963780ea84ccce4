//! The text of an instruction, or of one half of a pair, in a form that serves each of its encodings.

use heapless::Vec;

use super::cursor::Cursor;
use super::error::{Mistake, Result};
use super::expression::Scope;
use super::immediates;
use super::modifiers::{Modifiers, Reader};
use super::operands::{self, Kind, Written};
use crate::image::Address;
use crate::sets::InstructionSet;
use crate::syntax::{split_suffix, value_of};
use crate::table::Setting;
use crate::{Encoding, Family, Modifier, Op, Opcode, Special, Target, Value};

const LONGEST_MNEMONIC: usize = 64;

/// The encodings that a mnemonic may mean, in the order of preference.
type Opcodes = Vec<&'static Opcode, 8>;

pub struct Statement {
    pub opcodes: Opcodes,
    pub operands: Vec<Written, 6>,
    pub modifiers: Modifiers,
    /// The parts of an image's address, if they are given as a list.
    pub address: Address,
    /// Where it starts and ends in the text.
    pub at: usize,
    pub end: usize,
}

fn has_suffix(opcode: &Opcode, suffix: &[u8]) -> bool {
    let is_long = matches!(opcode.encoding, Encoding::Vop3 | Encoding::Vop3p | Encoding::Vinterp);
    let has =
        |modifier| opcode.forms.iter().flat_map(|it| it.settings).any(|it| it.modifier == modifier);
    match suffix {
        b"" => true,
        b"_e32" => !is_long && !opcode.is_extended(),
        b"_e64" => is_long && !opcode.is_extended(),
        b"_sdwa" => has(Modifier::Src0Sel),
        _ => opcode.is_extended() && !has(Modifier::Src0Sel) && (is_long || suffix == b"_dpp"),
    }
}

/// The operation of a mnemonic that no target of the family has. From gfx11 on, the older ones serve.
fn renamed(target: Target, stem: &[u8]) -> Option<Op> {
    let older = [Target::Gfx1200, Target::Gfx1100, Target::Gfx1030, Target::Gfx900];
    let older = older.into_iter().filter(|it| target.generation() >= it.generation().max(11));
    match stem {
        b"v_accvgpr_read" => Some(Op::VAccvgprReadB32),
        b"v_accvgpr_write" => Some(Op::VAccvgprWriteB32),
        _ => older
            .flat_map(|it| InstructionSet::of(it.into())?.named(stem).next())
            .map(Opcode::op)
            .next(),
    }
}

fn opcodes(target: Target, set: &InstructionSet, cursor: &mut Cursor) -> Result<Opcodes> {
    let unknown = cursor.fail(Mistake::UnknownMnemonic);
    let mut mnemonic = Vec::<u8, LONGEST_MNEMONIC>::from_slice(cursor.word()).or(Err(unknown))?;
    mnemonic.make_ascii_lowercase();
    let (stem, suffix) = split_suffix(&mnemonic);
    let mut opcodes = Opcodes::new();
    let named = set.named(stem);
    named.clone().filter(|it| set.has(it)).for_each(|it| _ = opcodes.push(it));
    if opcodes.is_empty() {
        let op = named.map(Opcode::op).next().or_else(|| renamed(target, stem));
        let own = op.into_iter().flat_map(|op| set.encodings_of(op));
        own.filter(|it| it.encoding != Encoding::Vopd).for_each(|it| _ = opcodes.push(it));
        opcodes.first().ok_or(unknown)?;
    }
    opcodes.retain(|it| has_suffix(it, suffix));
    opcodes.first().ok_or(Mistake::NoSuchEncoding.at(unknown.at))?;
    Ok(opcodes)
}

fn spelled(opcodes: &Opcodes, name: &[u8]) -> Option<&'static Setting> {
    let mut settings = opcodes.iter().flat_map(|it| it.forms).flat_map(|it| it.settings);
    settings.find(|it| it.spelling.as_bytes() == name && !name.is_empty())
}

impl Statement {
    pub fn read(
        target: Target,
        set: &InstructionSet,
        scope: &Scope,
        cursor: &mut Cursor,
    ) -> Result<Self> {
        let at = cursor.at();
        let opcodes = opcodes(target, set, cursor)?;
        let first = *opcodes.first().ok_or(Mistake::UnknownMnemonic.at(at))?;
        let mut operands = Vec::new();
        let mut modifiers = Modifiers::new();
        let mut address = Address::new();
        let mut reader = Reader { target, op: first.op, scope, modifiers: &mut modifiers };
        if first.encoding == Encoding::Exp {
            let start = *cursor;
            let place = value_of(set.names.exports, cursor.word());
            reader.add(
                Modifier::ExportTarget,
                place.ok_or(start.fail(Mistake::UnknownValue))?,
                at,
            )?;
            cursor.eat(",");
        }
        let mut wants_operand = first.forms.iter().any(|it| !it.slots.is_empty());
        while !cursor.is_at_line_end() && !cursor.sees("::") {
            let start = *cursor;
            let mut after = start;
            let word = after.word();
            // As in LLVM, commas are optional, and may stand between modifiers too.
            let is_modifier = matches!(word, [b'a'..=b'z', ..])
                && match after.rest() {
                    [b':', b':', ..] => false,
                    [b':', ..] => true,
                    [b'(' | b'[', ..] => false,
                    // This is `a16`.
                    _ if !wants_operand && spelled(&opcodes, word).is_some() => true,
                    _ if word == b"off"
                        || operands::registers(scope, &mut { start })?.is_some() =>
                    {
                        false
                    }
                    _ => !wants_operand || spelled(&opcodes, word).is_some(),
                };
            if is_modifier {
                reader.read(|name| spelled(&opcodes, name), cursor)?;
            } else {
                let written = match immediates::packed(target, set, first, scope, cursor)? {
                    Some(number) => {
                        Written::plain(Kind::Integer(i64::from(number).into()), start.at())
                    }
                    None if first.encoding == Encoding::Mimg
                        && operands.len() == 1
                        && cursor.eat("[") =>
                    {
                        address = image_address(scope, cursor)?;
                        let (vgpr, count) = address.first().copied().unwrap_or_default();
                        Written::plain(Kind::Registers(Value::Vgpr(vgpr.into()), count), start.at())
                    }
                    None => operands::operand(scope, cursor)?,
                };
                operands.push(written).or(Err(start.fail(Mistake::TooManyOperands)))?;
            }
            wants_operand = cursor.eat(",");
        }
        let end = cursor.at();
        match first.encoding {
            Encoding::Smem => scalar_offset(target, first.op, &mut operands, &mut reader)?,
            Encoding::Exp => export(&mut operands, &mut reader, at)?,
            _ if first.op == Op::SEndpgm && operands.is_empty() => {
                _ = operands.push(Written::plain(Kind::Integer(0.into()), at));
            }
            _ => {}
        }
        Ok(Self { opcodes, operands, modifiers, address, at, end })
    }
}

/// Reads the rest of `[v4, v[8:10], v2]`.
fn image_address(scope: &Scope, cursor: &mut Cursor) -> Result<Address> {
    let mut address = Address::new();
    while address.is_empty() || cursor.eat(",") {
        let wrong = cursor.fail(Mistake::Operand);
        let Some((Kind::Registers(Value::Vgpr(first), count), None)) =
            operands::registers(scope, cursor)?
        else {
            return Err(wrong);
        };
        address.push((first as u8, count)).or(Err(wrong))?;
    }
    cursor.expect("]")?;
    Ok(address)
}

/// A scalar access has a number or `null` in place of its offset register.
fn scalar_offset(
    target: Target,
    op: Op,
    operands: &mut Vec<Written, 6>,
    reader: &mut Reader,
) -> Result {
    let is_prefetch = op.facts().family == Family::Prefetch;
    let place = operands.len().wrapping_sub(if is_prefetch { 3 } else { 1 });
    let Some(&Written { kind, at, .. }) = operands.get(place) else { return Ok(()) };
    match kind {
        Kind::Integer(term) => reader.add(Modifier::Offset, term.fixed(at)?, at)?,
        Kind::Registers(Value::Special(Special::Null), _)
            if place != 0 && !is_prefetch && target.generation() > 9 => {}
        _ => return Ok(()),
    }
    let mut places = 0..;
    operands.retain(|_| places.next() != Some(place));
    Ok(())
}

/// An export's `off` clears a bit of a mask. With `compr` it names each register twice.
fn export(operands: &mut [Written], reader: &mut Reader, at: usize) -> Result {
    let mut enabled = 0;
    for (operand, bit) in operands.iter_mut().zip([1, 2, 4, 8]) {
        match operand.kind {
            Kind::Off => operand.kind = Kind::Registers(Value::Vgpr(0), 1),
            _ => enabled |= bit,
        }
    }
    if reader.modifiers.iter().any(|it| it.modifier == Modifier::Compr && it.value != 0)
        && let [first, second, third, fourth] = operands
    {
        let unused = Written::plain(Kind::Registers(Value::Vgpr(0), 1), at);
        *first = if enabled & 1 != 0 { *first } else { *second };
        *second = if enabled & 4 != 0 { *third } else { *fourth };
        [*third, *fourth] = [unused; 2];
    }
    reader.add(Modifier::Enable, enabled, at)
}

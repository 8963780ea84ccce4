//! Operands that pack several named fields into one number.

use super::cursor::Cursor;
use super::error::{Mistake, Result};
use super::expression::Scope;
use super::numbers;
use crate::sets::InstructionSet;
use crate::syntax::{self, Counter, value_of};
use crate::{Encoding, Op, Opcode, Target};

/// Reads such an operand of an opcode, if one is next.
pub fn packed(
    target: Target,
    set: &InstructionSet,
    opcode: &Opcode,
    scope: &Scope,
    cursor: &mut Cursor,
) -> Result<Option<u32>> {
    let mut after = *cursor;
    let name = after.word();
    let is_call = !name.is_empty() && after.sees("(");
    let number = match opcode.op {
        Op::SWaitcnt if is_call => {
            waits(syntax::memory_counters(target.generation()), scope, cursor)?
        }
        Op::SWaitcntDepctr if is_call => {
            waits(syntax::dependency_counters(target.arch()), scope, cursor)?
        }
        Op::SDelayAlu if is_call => delay(scope, cursor)?,
        Op::SGetregB32 | Op::SSetregB32 | Op::SSetregImm32B32 if cursor.eat_call("hwreg") => {
            hardware_register(set.names.registers, scope, cursor)?
        }
        Op::SSendmsg | Op::SSendmsghalt | Op::SSendmsgRtnB32 | Op::SSendmsgRtnB64
            if cursor.eat_call("sendmsg") =>
        {
            message(set.names.messages, target.generation() < 11, scope, cursor)?
        }
        Op::SSetGprIdxOn | Op::SSetGprIdxMode if cursor.eat_call("gpr_idx") => index_mode(cursor)?,
        Op::VInterpMovF32 if let Some(parameter) = value_of(syntax::PARAMETERS, name) => {
            *cursor = after;
            parameter
        }
        op if op.facts().is_graphics
            && let Some(rest) = name.strip_prefix(b"attr") =>
        {
            let number =
                attribute(opcode.encoding, rest).ok_or(cursor.fail(Mistake::OutOfRange))?;
            *cursor = after;
            number
        }
        _ => return Ok(None),
    };
    Ok(Some(number))
}

fn attribute(encoding: Encoding, text: &[u8]) -> Option<u32> {
    let [digits @ .., b'.', channel] = text else { return None };
    let attribute = numbers::digits(digits, 10).filter(|&it| it < 64)? as u32;
    let channel = value_of(syntax::CHANNELS, &[*channel])?;
    Some(match encoding {
        Encoding::Vintrp | Encoding::Ldsdir => attribute << 2 | channel,
        _ => channel << 6 | attribute,
    })
}

/// `vmcnt(0) & lgkmcnt(1)`. With `_sat` after its name, a count may be too large.
fn waits(counters: &[Counter], scope: &Scope, cursor: &mut Cursor) -> Result<u32> {
    let mut number = counters.iter().fold(0, |all, it| all | it.mask);
    let mut given = 0;
    loop {
        let start = *cursor;
        let word = cursor.word();
        let name = word.strip_suffix(b"_sat").unwrap_or(word);
        let counter = counters.iter().find(|it| it.name.as_bytes() == name);
        let counter = counter.ok_or(start.fail(Mistake::UnknownValue))?;
        if given & counter.mask != 0 {
            return Err(start.fail(Mistake::RepeatedModifier));
        }
        given |= counter.mask;
        let largest = counter.get(u32::MAX);
        cursor.expect("(")?;
        let count = scope.bounded(cursor, 0, if name == word { largest } else { u32::MAX })?;
        cursor.expect(")")?;
        number = counter.set(number, count.min(largest));
        if !cursor.eat("&") && !cursor.eat(",") && cursor.is_at_line_end() {
            return Ok(number);
        }
    }
}

fn delay(scope: &Scope, cursor: &mut Cursor) -> Result<u32> {
    let mut number = 0;
    loop {
        let field = syntax::DELAYS.into_iter().find(|it| cursor.eat_call(it.0.name));
        let (field, names) = field.ok_or(cursor.fail(Mistake::UnknownValue))?;
        number = field.set(number, scope.named(cursor, ("", names), field.get(u32::MAX))?);
        cursor.expect(")")?;
        if !cursor.eat("|") {
            return Ok(number);
        }
    }
}

fn hardware_register(names: &str, scope: &Scope, cursor: &mut Cursor) -> Result<u32> {
    // Since gfx12 most names have `WAVE_`, which may be left out.
    let short = cursor.peek_word().strip_prefix(b"HW_REG_");
    let mut long = names.as_bytes().split(|&it| it == b',').map(|it| it.strip_prefix(b"WAVE_"));
    let id = match long.position(|it| it.is_some() && it == short) {
        Some(id) => {
            cursor.word();
            id as u32
        }
        None => scope.named(cursor, ("HW_REG_", names), 63)?,
    };
    let mut offset = 0;
    let mut width = 32;
    if cursor.eat(",") {
        offset = scope.bounded(cursor, 0, 31)?;
        cursor.expect(",")?;
        width = scope.bounded(cursor, 1, 32)?;
    }
    cursor.expect(")")?;
    Ok(id | offset << 6 | (width - 1) << 11)
}

fn message(names: &str, has_operations: bool, scope: &Scope, cursor: &mut Cursor) -> Result<u32> {
    const GS: u32 = 2;
    const SYSMSG: u32 = 15;
    let id = match cursor.peek_word() {
        word @ (b"MSG_GS" | b"MSG_SYSMSG") if has_operations => {
            cursor.word();
            if word == b"MSG_GS" { GS } else { SYSMSG }
        }
        _ => scope.named(cursor, ("MSG_", names), if has_operations { 15 } else { 0xff })?,
    };
    let mut number = id;
    if cursor.eat(",") {
        let operations = match id {
            SYSMSG => ("SYSMSG_OP_", syntax::SYSTEM_OPS),
            _ => ("GS_OP_", syntax::GEOMETRY_OPS),
        };
        number |= scope.named(cursor, operations, 7)? << 4;
    }
    if cursor.eat(",") {
        number |= scope.bounded(cursor, 0, 3)? << 8;
    }
    cursor.expect(")")?;
    Ok(number)
}

fn index_mode(cursor: &mut Cursor) -> Result<u32> {
    let mut bits = 0;
    while !cursor.eat(")") {
        if bits != 0 {
            cursor.expect(",")?;
        }
        let unknown = cursor.fail(Mistake::UnknownValue);
        bits |= 1 << (value_of(syntax::INDEXED, cursor.word()).ok_or(unknown)? % 4);
    }
    Ok(bits)
}

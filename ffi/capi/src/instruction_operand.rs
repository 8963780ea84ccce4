//! An instruction's operands, to read and to change.

use rocjitsu_isa::{InlineFloat, Instruction, Operand, Special, Value};

use crate::arguments::{Result, input, output, status};
use crate::instruction::{encode_cause, rj_code_inst_t};
use crate::instruction_roles::*;
use crate::opaque::Opaque;
use crate::status::*;

/// Where an operand's value is, which says what its `value` field holds.
pub type rj_code_operand_kind_t = u32;

/// Scalar registers: the number of the first.
pub const ROCJITSU_CODE_OPERAND_SGPR: rj_code_operand_kind_t = 0;
/// Vector registers: the number of the first.
pub const ROCJITSU_CODE_OPERAND_VGPR: rj_code_operand_kind_t = 1;
/// Accumulation registers: the number of the first.
pub const ROCJITSU_CODE_OPERAND_AGPR: rj_code_operand_kind_t = 2;
/// The trap handler's registers: the number of the first.
pub const ROCJITSU_CODE_OPERAND_TTMP: rj_code_operand_kind_t = 3;
/// A register with a name: an `rj_code_special_t`.
pub const ROCJITSU_CODE_OPERAND_SPECIAL: rj_code_operand_kind_t = 4;
/// An inline integer, from -16 to 64.
pub const ROCJITSU_CODE_OPERAND_INLINE_INTEGER: rj_code_operand_kind_t = 5;
/// An inline float: its bits as a `float`, whatever the operand's type.
pub const ROCJITSU_CODE_OPERAND_INLINE_FLOAT: rj_code_operand_kind_t = 6;
/// The 32 bits that follow the instruction, zero-extended.
pub const ROCJITSU_CODE_OPERAND_LITERAL: rj_code_operand_kind_t = 7;
/// A number in a field of the instruction, zero-extended.
pub const ROCJITSU_CODE_OPERAND_IMMEDIATE: rj_code_operand_kind_t = 8;
/// The 64 bits that follow the instruction, on gfx125x.
pub const ROCJITSU_CODE_OPERAND_LITERAL64: rj_code_operand_kind_t = 9;

/// One operand.
#[repr(C)]
pub struct rj_code_operand_t {
    /// A register's number or a constant, as `kind` says.
    pub value: i64,
    /// Where it is.
    pub kind: rj_code_operand_kind_t,
    /// What it is for.
    pub role: rj_code_role_t,
    /// How it is interpreted.
    pub value_type: rj_code_value_type_t,
    /// Its width in 32-bit registers.
    pub dwords: u32,
    /// Its value matters. A destination is read when some of its old value can survive in an
    /// active lane.
    pub is_read: bool,
    /// It can change.
    pub is_written: bool,
    /// The source's sign is cleared.
    pub abs: bool,
    /// The source's sign is flipped, after `abs`.
    pub neg: bool,
    /// The part that SDWA selects is sign-extended.
    pub sext: bool,
    /// A 16-bit operand is in the high half of its VGPR, on gfx11 and later.
    pub high: bool,
    /// Zero.
    pub reserved: [u64; 2],
}

impl From<Operand> for rj_code_operand_t {
    fn from(operand: Operand) -> Self {
        let (kind, value) = match operand.value {
            Value::Sgpr(first) => (ROCJITSU_CODE_OPERAND_SGPR, first.into()),
            Value::Vgpr(first) => (ROCJITSU_CODE_OPERAND_VGPR, first.into()),
            Value::Agpr(first) => (ROCJITSU_CODE_OPERAND_AGPR, first.into()),
            Value::Ttmp(first) => (ROCJITSU_CODE_OPERAND_TTMP, first.into()),
            Value::Special(name) => (ROCJITSU_CODE_OPERAND_SPECIAL, special_number(name).into()),
            Value::Integer(number) => (ROCJITSU_CODE_OPERAND_INLINE_INTEGER, number.into()),
            Value::Float(float) => (ROCJITSU_CODE_OPERAND_INLINE_FLOAT, float.f32_bits().into()),
            Value::Literal(bits) => (ROCJITSU_CODE_OPERAND_LITERAL, bits.into()),
            Value::LongLiteral([low, high]) => {
                (ROCJITSU_CODE_OPERAND_LITERAL64, i64::from(high) << 32 | i64::from(low))
            }
            Value::Immediate(number) => (ROCJITSU_CODE_OPERAND_IMMEDIATE, number.into()),
        };
        Self {
            value,
            kind,
            role: role_number(operand.role),
            value_type: value_type_number(operand.value_type),
            dwords: operand.dwords.into(),
            is_read: operand.read,
            is_written: operand.written,
            abs: operand.abs,
            neg: operand.neg,
            sext: operand.sext,
            high: operand.high,
            reserved: [0; 2],
        }
    }
}

fn value(kind: rj_code_operand_kind_t, number: i64) -> Result<Value> {
    let register = u8::try_from(number).ok();
    let bits = u32::try_from(number).ok();
    let value = match kind {
        ROCJITSU_CODE_OPERAND_SGPR => register.map(Value::Sgpr),
        ROCJITSU_CODE_OPERAND_VGPR => u16::try_from(number).ok().map(Value::Vgpr),
        ROCJITSU_CODE_OPERAND_AGPR => register.map(Value::Agpr),
        ROCJITSU_CODE_OPERAND_TTMP => register.map(Value::Ttmp),
        ROCJITSU_CODE_OPERAND_SPECIAL => Special::ALL
            .into_iter()
            .find(|&it| Some(special_number(it)) == bits)
            .map(Value::Special),
        ROCJITSU_CODE_OPERAND_INLINE_INTEGER => i8::try_from(number).ok().map(Value::Integer),
        ROCJITSU_CODE_OPERAND_INLINE_FLOAT => {
            InlineFloat::ALL.into_iter().find(|it| Some(it.f32_bits()) == bits).map(Value::Float)
        }
        ROCJITSU_CODE_OPERAND_LITERAL => {
            bits.or(i32::try_from(number).ok().map(i32::cast_unsigned)).map(Value::Literal)
        }
        ROCJITSU_CODE_OPERAND_LITERAL64 => Some(Value::long_literal(number.cast_unsigned())),
        ROCJITSU_CODE_OPERAND_IMMEDIATE => bits.map(Value::Immediate),
        _ => return Err(ROCJITSU_STATUS_INVALID_ARGUMENT),
    };
    value.ok_or(ROCJITSU_STATUS_UNENCODABLE)
}

fn find(instruction: &Instruction, role: rj_code_role_t) -> Result<Operand> {
    let found = instruction.operands().find(|operand| role_number(operand.role) == role);
    found.ok_or(ROCJITSU_STATUS_NOT_FOUND)
}

/// Gives an operand by index. They come in the order of the text, without those printed as `off`.
/// Registers with a second role, such as the accumulator of `v_fmac_f32`, come again at the end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_get_operand(
    inst: *const rj_code_inst_t,
    index: usize,
    operand: *mut rj_code_operand_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller's pointers are null or valid.
        let (instruction, operand) = unsafe { (Opaque::get(inst)?, output(operand)?) };
        operand.write(instruction.operands().nth(index).ok_or(ROCJITSU_STATUS_NOT_FOUND)?.into());
        Ok(())
    })
}

/// Gives the operand that has a role, or `ROCJITSU_STATUS_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_find_operand(
    inst: *const rj_code_inst_t,
    role: rj_code_role_t,
    operand: *mut rj_code_operand_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller's pointers are null or valid.
        let (instruction, operand) = unsafe { (Opaque::get(inst)?, output(operand)?) };
        operand.write(find(instruction, role)?.into());
        Ok(())
    })
}

/// Gives the operand in `operand->role` that `kind`, `value`, `abs`, `neg`, `sext` and `high`.
/// The opcode decides the other fields. A literal, which may be negative, can change the instruction's size.
/// Operands that share a field or a literal change together.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_set_operand(
    inst: *mut rj_code_inst_t,
    operand: *const rj_code_operand_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller's pointers are null or valid.
        let (instruction, new) = unsafe { (Opaque::get_mut(inst)?, input(operand)?) };
        let old = find(instruction, new.role)?;
        let value = value(new.kind, new.value)?;
        let operand =
            Operand { value, abs: new.abs, neg: new.neg, sext: new.sext, high: new.high, ..old };
        *instruction = instruction.with_operand(operand).map_err(encode_cause)?;
        Ok(())
    })
}

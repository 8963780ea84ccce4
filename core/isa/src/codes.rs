//! The 9-bit codes by which instructions name registers and constants.

use crate::{InlineFloat, Special, Value};

/// On gfx125x. Before gfx11 it is `lds_direct`.
pub(crate) const LONG_LITERAL: u32 = 254;
pub(crate) const LITERAL: u32 = 255;
pub(crate) const FIRST_VGPR: u32 = 256;

const SPECIALS: [(u8, Special); 21] = [
    (102, Special::FlatScratchLo),
    (103, Special::FlatScratchHi),
    (104, Special::XnackMaskLo),
    (105, Special::XnackMaskHi),
    (106, Special::VccLo),
    (107, Special::VccHi),
    (124, Special::M0),
    (125, Special::Null),
    (126, Special::ExecLo),
    (127, Special::ExecHi),
    (230, Special::ScratchBaseLo),
    (231, Special::ScratchBaseHi),
    (235, Special::SharedBase),
    (236, Special::SharedLimit),
    (237, Special::PrivateBase),
    (238, Special::PrivateLimit),
    (239, Special::PopsExitingWaveId),
    (251, Special::Vccz),
    (252, Special::Execz),
    (253, Special::Scc),
    (254, Special::LdsDirect),
];

/// What the codes below the VGPRs mean in one family.
pub(crate) type Scalars = [Option<Value>; 256];

pub(crate) const fn scalars(generation: u8) -> Scalars {
    let mut values = [None; 256];
    let mut code = 0;
    while code < 255 {
        values[code as usize] = match code {
            0..=105 => Some(Value::Sgpr(code)),
            108..=123 => Some(Value::Ttmp(code - 108)),
            128..=192 => Some(Value::Integer((code - 128) as i8)),
            193..=208 => Some(Value::Integer(-((code - 192) as i8))),
            240..=248 => Some(Value::Float(InlineFloat::ALL[code as usize - 240])),
            _ => None,
        };
        code += 1;
    }
    // Since gfx10, the first four are SGPRs.
    let mut index = if generation == 9 { 0 } else { 4 };
    while index < SPECIALS.len() {
        values[SPECIALS[index].0 as usize] = Some(Value::Special(SPECIALS[index].1));
        index += 1;
    }
    if generation >= 11 {
        values.swap(124, 125);
        values[LONG_LITERAL as usize] = None;
    }
    values
}

/// The code of a register or a constant.
pub(crate) fn code(scalars: &Scalars, value: Value) -> Option<u32> {
    match value {
        Value::Vgpr(number) => Some(FIRST_VGPR + u32::from(number as u8)),
        Value::Agpr(number) => Some(FIRST_VGPR + u32::from(number)),
        Value::LongLiteral(_) => Some(LONG_LITERAL),
        Value::Literal(_) => Some(LITERAL),
        _ => {
            let code = match value {
                Value::Sgpr(number) => number,
                Value::Ttmp(number) => number.wrapping_add(108),
                Value::Integer(number @ 0..) => number.cast_unsigned() | 128,
                Value::Integer(number) => number.unsigned_abs().wrapping_add(192),
                Value::Float(float) => 240 + float as u8,
                _ => scalars.iter().rposition(|&scalar| scalar == Some(value))? as u8,
            };
            (scalars[usize::from(code)] == Some(value)).then_some(code.into())
        }
    }
}

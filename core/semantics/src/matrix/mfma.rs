//! CDNA's matrix instructions: what their names and fields ask for.

use rocjitsu_isa::{Instruction, Modifier, Operand, Role, Target, Value};

use super::element::Element;
use super::input::{Input, Route};
use super::{Addend, Matrix, Method, double, single};
use crate::places::{Format, Refusal, Setting, required};
use crate::registers::{MAX_LANES, Row, Source, Word};
use crate::soft::Float;

/// The formats that CBSZ and BLGP choose between in an `f8f6f4` operation.
const CHOSEN_FORMATS: [Float; 5] =
    [Float::FP8_OCP, Float::BF8_OCP, Float::FP6, Float::BF6, Float::FP4];

/// The lanes that B comes from, by BLGP.
const B_ROUTES: [Route; 8] = [
    Route::DIRECT,
    Route { keep: 31, first: 0 },
    Route { keep: 31, first: 32 },
    Route { keep: 63, first: 16 },
    Route { keep: 15, first: 0 },
    Route { keep: 15, first: 16 },
    Route { keep: 15, first: 32 },
    Route { keep: 15, first: 48 },
];

/// The parts of a name such as `v_mfma_f32_16x16x4_4b_f16`.
#[derive(Clone, Copy)]
pub struct Name {
    sparse: bool,
    size: u8,
    depth: u8,
    blocks: u8,
    /// The types of A and of B.
    types: [&'static str; 2],
}

impl Name {
    pub fn parse(name: &'static str) -> Option<Self> {
        let sparse = name.strip_prefix("v_smfmac_");
        let rest = sparse.or(name.strip_prefix("v_mfma_"))?;
        let mut parts = rest.split('_').skip_while(|part| !part.contains('x')).peekable();
        let mut shape = parts.next()?.split('x');
        let (size, depth) = (shape.next()?.parse().ok()?, shape.nth(1)?.parse().ok()?);
        let blocks = match parts.next_if(|part| part.ends_with('b')) {
            Some(part) => part.strip_suffix('b')?.parse().ok()?,
            None => 1,
        };
        let a = parts.next()?;
        let types = [a, parts.next().unwrap_or(a)];
        Some(Self { sparse: sparse.is_some(), size, depth, blocks, types })
    }

    /// A lane's share of a matrix that has `columns` for each row of D.
    fn share(self, columns: u8) -> u8 {
        (usize::from(self.blocks) * usize::from(self.size) * usize::from(columns) / MAX_LANES) as u8
    }
}

pub fn lower(name: Name, instruction: &Instruction, setting: &Setting) -> Result<Matrix, Refusal> {
    let field = |modifier| instruction.modifier(modifier).unwrap_or(0) as u8;
    let (cbsz, abid, blgp) = (field(Modifier::Cbsz), field(Modifier::Abid), field(Modifier::Blgp));
    let is_gfx90a = instruction.target() == Target::Gfx90a;

    let input = |role, element, depth| {
        let (row, items) = (setting.row(required(instruction, role)?)?, name.share(depth));
        let flushes = match element {
            Element::F32 => setting.mode.denormals_32() & 1 == 0,
            Element::F16 | Element::Bf16 => is_gfx90a,
            _ => false,
        };
        let mut input = Input { row, element, items, run: items, route: Route::DIRECT, flushes };
        // Eight registers are two operands of four, for the two halves of K.
        if input.rows() == 8 {
            input.run /= 2;
        }
        Ok(input)
    };
    let a_depth = if name.sparse { name.depth / 2 } else { name.depth };
    let mut a = input(Role::Src0, element(name.types[0], cbsz, setting)?, a_depth)?;
    let mut b = input(Role::Src1, element(name.types[1], blgp, setting)?, name.depth)?;
    let d = setting.row(required(instruction, Role::Dst)?)?;
    let third = required(instruction, Role::Src2)?;
    let is_double = a.element == Element::F64;

    let method = if name.sparse {
        // The register holds as many sets of indices as fit.
        let set = if cbsz % 4 == 0 { abid } else { 0 };
        let first_bit = set.wrapping_mul(2 * a.items) % 32;
        Method::Sparse { indices: setting.row(third)?, first_bit }
    } else if is_double {
        Method::Double { negate: [1, 2, 4].map(|bit| blgp & bit != 0 && !is_gfx90a) }
    } else if instruction.operand(Role::ScaleA).is_some() {
        let (a, a_bit) = scale(instruction, setting, Role::ScaleA, 0)?;
        let (b, b_bit) = scale(instruction, setting, Role::ScaleB, 1)?;
        Method::Scaled { scales: [a, b], first_bits: [a_bit, b_bit] }
    } else {
        if name.types[0] != "f8f6f4" {
            a.route = a_route(cbsz, abid, name)?;
            b.route = B_ROUTES[usize::from(blgp % 8)];
        }
        Method::Dense
    };

    let execute = match (name.size, is_double) {
        (4, true) => double::execute::<1>,
        (16, true) => double::execute::<4>,
        // Blocks of 4 by 4 are narrower than a vector, so all of them go side by side.
        (4, false) => single::<MAX_LANES>,
        (16, false) => single::<16>,
        (32, false) => single::<32>,
        _ => return Err(Refusal::Unsupported),
    };
    Ok(Matrix {
        execute: execute(setting.backend),
        blocks: name.blocks,
        method,
        a,
        b,
        c: if name.sparse { Addend::Rows(d) } else { addend(third, is_double, setting)? },
        d,
        d_rows: name.share(name.size) << u8::from(is_double),
        integer: a.element == Element::I8,
        flushes: a.flushes && a.element != Element::F32,
    })
}

fn element(name: &str, choice: u8, setting: &Setting) -> Result<Element, Refusal> {
    Ok(match (name, setting.features.ocp_fp8) {
        ("f64", _) => Element::F64,
        ("f32", _) => Element::F32,
        ("xf32", _) => Element::Xf32,
        ("f16", _) => Element::F16,
        ("bf16", _) => Element::Bf16,
        ("i8", _) => Element::I8,
        ("fp8", true) => Element::Small(Float::FP8_OCP),
        ("bf8", true) => Element::Small(Float::BF8_OCP),
        ("fp8", false) => Element::Small(Float::FP8_FNUZ),
        ("bf8", false) => Element::Small(Float::BF8_FNUZ),
        ("f8f6f4", _) => {
            Element::Small(*CHOSEN_FORMATS.get(usize::from(choice)).ok_or(Refusal::Unsupported)?)
        }
        _ => return Err(Refusal::Unsupported),
    })
}

/// Each `2 ^ cbsz` neighbouring blocks all take their A from the one numbered `abid` among them.
/// The hardware leaves it undefined what happens if there are not that many.
fn a_route(cbsz: u8, abid: u8, name: Name) -> Result<Route, Refusal> {
    if cbsz == 0 {
        return Ok(Route::DIRECT);
    }
    if cbsz > 4 || 1 << cbsz > name.blocks || abid >> cbsz != 0 {
        return Err(Refusal::Unsupported);
    }
    let within_group = ((1 << cbsz) - 1) * name.size;
    Ok(Route { keep: Route::DIRECT.keep & !within_group, first: abid * name.size })
}

fn addend(operand: Operand, is_double: bool, setting: &Setting) -> Result<Addend, Refusal> {
    let [low, high] = setting.source(operand, if is_double { Format::F64 } else { Format::F32 })?;
    match (low.row, low.word) {
        (Row::ZERO, Word::ZERO) if is_double => Ok(Addend::Constant([low.constant, high.constant])),
        (Row::ZERO, Word::ZERO) => Ok(Addend::Constant([low.constant; 2])),
        (row, Word::ZERO) => Ok(Addend::Rows(row)),
        _ => Err(Refusal::Unsupported),
    }
}

/// A scale's source, and the bit at which its byte starts. A float constant gives its exponent.
fn scale(
    instruction: &Instruction,
    setting: &Setting,
    role: Role,
    index: u8,
) -> Result<(Source, u8), Refusal> {
    let operand = required(instruction, role)?;
    let bit = |modifier| (instruction.modifier(modifier).unwrap_or(0) >> index) as u8 & 1;
    let first_bit = match operand.value {
        Value::Float(_) => Float::F32.fraction_bits() as u8,
        _ => 8 * (2 * bit(Modifier::OpSelHi) + bit(Modifier::OpSel)),
    };
    Ok((setting.source(operand, Format::F32)?[0], first_bit))
}

//! RDNA's matrix instructions. The layouts are those that AMD's matrix instruction calculator prints.

use rocjitsu_isa::{Dialect, InlineFloat, Instruction, Modifier, Role, Target, Value};
use rocjitsu_seeded::Random;
use rocjitsu_semantics::matrix::Matrix;
use rocjitsu_semantics::places::Setting;
use rocjitsu_semantics::soft::{Float, convert};
use rocjitsu_semantics::{HostBackend, Numerics, Rounding};

use crate::case::File;
use crate::spread::Spread;
use crate::support::note_tested;
use crate::support::summation::Adder;
use crate::{rounds, run, setting};

/// For each bit of an index along K, or down D, what it moves: `i` is the next bit of the place among
/// a lane's items, and `1` and `2` add 16 and 32 to the lane.
fn layout(dialect: Dialect, role: Role, bits: usize, depth: usize) -> &'static str {
    let [narrow, wide] = match (dialect.target.generation(), role, bits, depth) {
        (11, Role::Dst, ..) => ["1iii", "12ii"],
        (11, ..) => ["iiii"; 2],
        (_, Role::Dst, ..) | (_, _, 8, 16) => ["iii1", "ii21"],
        (_, _, 16, 16) => ["ii1i", "ii12"],
        (_, _, 16, 32) => ["iii1i", "iii12"],
        (_, _, 4, 16) => ["iii1"; 2],
        (_, _, _, 32) => ["iiii1", "iii21"],
        _ => ["iiiii1", "iiii21"],
    };
    if dialect.lanes == 32 { narrow } else { wide }
}

/// The item and the first lane of an index.
fn place(layout: &str, index: usize) -> (usize, usize) {
    let bits = |wanted| {
        layout.chars().enumerate().filter(move |it| it.1 == wanted).map(move |it| index >> it.0 & 1)
    };
    let item = bits('i').enumerate().map(|(at, bit)| bit << at).sum();
    (item, 16 * bits('1').sum::<usize>() + 32 * bits('2').sum::<usize>())
}

fn format(name: &str) -> Option<Float> {
    let formats = [Float::F32, Float::F16, Float::BF16, Float::FP8_OCP, Float::BF8_OCP];
    Some(formats[["f32", "f16", "bf16", "fp8", "bf8"].iter().position(|&it| it == name)?])
}

fn width(name: &str) -> usize {
    name.trim_start_matches(char::is_alphabetic).parse().unwrap()
}

/// The types of A, B and D.
fn types(instruction: &Instruction) -> [&'static str; 3] {
    let words = Vec::from_iter(instruction.op().name().split('_'));
    [words[4], words[words.len() - 1], words[2]]
}

/// Adds the products of pairs to the bits of C, after their modifiers.
fn sum(instruction: &Instruction, setting: &Setting, pairs: &[(f64, f64)], c: u64) -> u64 {
    let [a, b, result] = types(instruction);
    let is_gfx11 = instruction.target().generation() == 11;
    let is_sparse = instruction.mnemonic().contains("swmmac");
    let Some(result) = format(result) else {
        let step = match (is_gfx11, a) {
            _ if is_sparse => pairs.len(),
            (true, "iu8") => 2,
            (true, _) => 4,
            (false, "iu8") => 8,
            (false, _) => 16,
        };
        let clamps = instruction.modifier(Modifier::Clamp) == Some(1);
        let total = pairs.chunks(step).fold(c as i32, |sum, pairs| {
            let products = pairs.iter().map(|(a, b)| (a * b) as i32).sum();
            if clamps { sum.saturating_add(products) } else { sum.wrapping_add(products) }
        });
        return (total as u32).into();
    };
    if is_sparse || setting.numerics == Numerics::Fast || setting.features.summation.is_none() {
        let c = f32::from_bits(convert(result, Float::F32, c, Rounding::Nearest) as u32);
        let sum = pairs.iter().fold(c, |sum, &(a, b)| (a as f32).mul_add(b as f32, sum));
        let bits = if sum.is_nan() { f32::NAN } else { sum }.to_bits();
        return convert(Float::F32, result, bits.into(), Rounding::Nearest);
    }
    let flush =
        |it: f64| if is_gfx11 && it.abs() < f32::MIN_POSITIVE.into() { it * 0.0 } else { it };
    let adder = Adder {
        summation: setting.features.summation.unwrap(),
        factors: [a, b].map(|name| format(name).unwrap()),
        result,
        step: if is_gfx11 { 2 } else { 64 / width(a) },
        fp16_overflow: setting.mode.fp16_overflow(),
    };
    adder.add(&Vec::from_iter(pairs.iter().map(|&(a, b)| (flush(a), flush(b)))), c)
}

fn expect(instruction: &Instruction, setting: &Setting, before: &File) -> File {
    let words = Vec::from_iter(instruction.op().name().split('_'));
    let dialect = instruction.dialect();
    let is_sparse = words[1] == "swmmac";
    let types @ [.., result] = types(instruction);
    let depth: usize = words[3][6..].parse().unwrap();
    let field = |modifier| instruction.modifier(modifier).unwrap_or(0) as usize;
    let has = |modifier, bit: usize| field(modifier) >> bit & 1 == 1;
    let value = |role| instruction.operand(role).unwrap().value;
    let get = |role, lane: usize, start: usize, bits: usize| match value(role) {
        Value::Vgpr(first) => {
            u64::from(before[usize::from(first) + start / 32][lane] >> (start % 32))
                & ((1 << bits) - 1)
        }
        _ => convert(
            Float::F32,
            format(result).unwrap_or(Float::F32),
            0x4000_0000,
            Rounding::Nearest,
        ),
    };
    let number = |name, bits: u64, is_signed: bool| match format(name) {
        Some(format) => f64::from_bits(convert(format, Float::F64, bits, Rounding::Nearest)),
        None if is_signed => ((bits << (64 - width(name))) as i64 >> (64 - width(name))) as f64,
        None => bits as f64,
    };
    let stored = [depth >> usize::from(is_sparse), depth];
    let factor = |which: usize, line: usize, k: usize| {
        let role = [Role::Src0, Role::Src1][which];
        let bits = width(types[which]);
        let (item, lane) = place(layout(dialect, role, bits, stored[which]), k);
        let number = number(
            types[which],
            get(role, lane + line, item * bits, bits),
            has(Modifier::NegLo, which),
        );
        if bits == 16 && has([Modifier::NegLo, Modifier::NegHi][item % 2], which) {
            -number
        } else {
            number
        }
    };
    let [a, b] = [0, 1].map(|which| {
        Vec::from_iter(
            (0..16).map(|line| Vec::from_iter((0..stored[which]).map(|k| factor(which, line, k)))),
        )
    });
    let (Value::Vgpr(d), mut after) = (value(Role::Dst), before.clone()) else { unreachable!() };
    for (row, column) in (0..256).map(|it| (it / 16, it % 16)) {
        let bits = width(result);
        let (item, lane) = place(layout(dialect, Role::Dst, 0, 0), row);
        let start = if dialect.target.generation() == 11 {
            32 * item + (32 - bits) * usize::from(has(Modifier::OpSel, 2))
        } else {
            bits * item
        };
        let mut c = get(if is_sparse { Role::Dst } else { Role::Src2 }, lane + column, start, bits);
        if result != "i32" {
            c &= !(u64::from(has(Modifier::NegHi, 2)) << (bits - 1));
            c ^= u64::from(has(Modifier::NegLo, 2)) << (bits - 1);
        }
        let pair = |k| {
            let a_layout = layout(dialect, Role::Src0, width(types[0]), stored[0]);
            let (item, lane) = place(a_layout, k);
            let first = field(Modifier::IndexKey) * (2 << a_layout.matches('i').count());
            let met = if is_sparse {
                k / 2 * 4 + get(Role::Src2, lane + row, first + 2 * item, 2) as usize
            } else {
                k
            };
            (a[row][k], b[column][met])
        };
        let value = sum(instruction, setting, &Vec::from_iter((0..stored[0]).map(pair)), c) as u32;
        let word = &mut after[usize::from(d) + start / 32][lane + column];
        *word = *word & !(u32::MAX >> (32 - bits) << (start % 32)) | value << (start % 32);
    }
    after
}

/// Random registers. In some rounds they have no large exponents, and in some they have sums that are
/// about to overflow.
fn random_bits(round: usize, random: &mut Random) -> File {
    let [kept, set] =
        [[!0, 0], [0xbfbf_bfbf, 0x2020_2020], [0x8000_ffff, 0x7fff_0000], [0x8000_3fff, 0]]
            [round % 4];
    let mut file: File =
        (0..256).map(|_| [(); 64].map(|()| random.bits(32) as u32 & kept | set)).collect();
    if round % 8 >= 6 {
        file[..16].as_flattened_mut().fill_with(|| random.bits(32) as u32);
    }
    file
}

/// Fills A, B and the places of C with spread values.
fn spread_floats(file: &mut File, formats: [Float; 3], random: &mut Random) {
    let spreads = Spread::random(formats[0], random);
    for ((rows, spread), format) in [0..8, 8..16, 24..48].into_iter().zip(spreads).zip(formats) {
        file[rows].as_flattened_mut().fill_with(|| {
            let items = (0..32).step_by(format.bits() as usize);
            items.map(|start| (spread.draw(format, random) as u32) << start).sum()
        });
    }
}

/// Whether RDNA has a WMMA of this name.
pub fn is_rdna(mnemonic: &str) -> bool {
    let mut opcodes = [Target::Gfx1100, Target::Gfx1201].into_iter().flat_map(Instruction::opcodes);
    mnemonic.contains("wmma") && opcodes.any(|it| it.mnemonic() == mnemonic)
}

fn check(dialect: Dialect) {
    let mut random = Random::new(5);
    let opcodes = Instruction::opcodes(dialect).filter(|it| is_rdna(it.mnemonic()));
    let templates = Vec::from_iter(opcodes.flat_map(|it| it.templates(dialect)));
    assert!(templates.len() >= 6);
    for template in &templates {
        let formats = types(template).map(format);
        let has_rule = formats[0].is_some()
            && !template.mnemonic().contains("swmmac")
            && dialect.target.features().summation.is_some();
        for round in 0..12 + if has_rule { 2 * rounds() } else { 0 } {
            let c =
                [Value::Vgpr(32), Value::Vgpr(24), Value::Float(InlineFloat::Two), Value::Vgpr(34)];
            let places = [
                (Role::Dst, Value::Vgpr(32)),
                (Role::Src0, Value::Vgpr(0)),
                (Role::Src1, Value::Vgpr(8)),
                (Role::Src2, Value::Vgpr(24)),
                (Role::Src2, c[round % 7 % 4]),
            ];
            let mut instruction = places
                .into_iter()
                .fold(*template, |it, (role, value)| it.with_value(role, value).unwrap_or(it));
            for (modifier, _) in template.modifiers().filter(|_| (1..12).contains(&round)) {
                let value = if modifier == Modifier::Clamp {
                    round as u64 / 2 % 2
                } else {
                    random.bits(3) >> random.below(3)
                };
                instruction =
                    instruction.with_modifier(modifier, value as i32).unwrap_or(instruction);
            }
            let mut before = random_bits(round, &mut random);
            if round >= 12 {
                spread_floats(&mut before, formats.map(Option::unwrap), &mut random);
            }
            let mut setting = setting(dialect.target, HostBackend::PORTABLE, true);
            setting.lanes = dialect.lanes;
            setting.numerics =
                if (8..12).contains(&round) { Numerics::Fast } else { Numerics::Hardware };
            // Only FP16_OVFL counts.
            setting.mode = (random.bits(8) as u32 | (random.bits(1) as u32) << 23).into();
            let expected = expect(&instruction, &setting, &before);
            for backend in HostBackend::all() {
                let matrix =
                    Matrix::lower(&instruction, &Setting { backend, ..setting }).unwrap().unwrap();
                let after = run(&matrix, &before, dialect.lanes);
                for (row, (got, wanted)) in after.iter().zip(&expected).enumerate() {
                    assert_eq!(
                        got, wanted,
                        "v{row} of {instruction} on {backend:?} in round {round}"
                    );
                }
            }
        }
    }
    note_tested(&templates);
}

#[test]
fn rdna3() {
    [Target::Gfx1100, Target::Gfx1151].into_iter().flat_map(Dialect::all_of).for_each(check);
}

#[test]
fn rdna4() {
    Dialect::all_of(Target::Gfx1201).for_each(check);
}

#[test]
fn rdna4_shapes_on_cdna5() {
    [Target::Gfx1250, Target::Gfx1251].into_iter().flat_map(Dialect::all_of).for_each(check);
}

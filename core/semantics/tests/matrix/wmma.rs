//! RDNA's matrix instructions. The layouts are those that AMD's matrix instruction calculator prints.

use rocjitsu_isa::{Dialect, InlineFloat, Instruction, Modifier, Role, Target, Value};
use rocjitsu_seeded::Random;
use rocjitsu_semantics::matrix::Matrix;
use rocjitsu_semantics::places::Setting;
use rocjitsu_semantics::soft::{Float, convert};
use rocjitsu_semantics::{HostBackend, Rounding};

use crate::case::File;
use crate::support::note_tested;
use crate::{run, setting};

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

fn expect(instruction: &Instruction, before: &File) -> File {
    let words = Vec::from_iter(instruction.op().name().split('_'));
    let dialect = instruction.dialect();
    let is_sparse = words[1] == "swmmac";
    let result = words[2];
    let types = [words[4], words[words.len() - 1]];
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
    let (Value::Vgpr(d), mut after) = (value(Role::Dst), before.clone()) else { unreachable!() };
    for (row, column) in (0..256).map(|it| (it / 16, it % 16)) {
        let bits = width(result);
        let (item, lane) = place(layout(dialect, Role::Dst, 0, 0), row);
        let start = if dialect.target.generation() == 11 {
            32 * item + (32 - bits) * usize::from(has(Modifier::OpSel, 2))
        } else {
            bits * item
        };
        let mut sum = number(
            result,
            get(if is_sparse { Role::Dst } else { Role::Src2 }, lane + column, start, bits),
            true,
        );
        if result != "i32" {
            sum = if has(Modifier::NegHi, 2) { sum.abs() } else { sum }
                * if has(Modifier::NegLo, 2) { -1.0 } else { 1.0 };
        }
        for k in 0..stored[0] {
            let a_layout = layout(dialect, Role::Src0, width(types[0]), stored[0]);
            let (item, lane) = place(a_layout, k);
            let first = field(Modifier::IndexKey) * (2 << a_layout.matches('i').count());
            let met = if is_sparse {
                k / 2 * 4 + get(Role::Src2, lane + row, first + 2 * item, 2) as usize
            } else {
                k
            };
            let a = factor(0, row, k);
            let b = factor(1, column, met);
            sum = if result == "i32" {
                a * b + sum
            } else {
                (a as f32).mul_add(b as f32, sum as f32).into()
            };
        }
        let value = match format(result) {
            Some(format) => convert(
                Float::F64,
                format,
                if sum.is_nan() { f64::NAN } else { sum }.to_bits(),
                Rounding::Nearest,
            ) as u32,
            None if has(Modifier::Clamp, 0) => sum as i32 as u32,
            None => sum as i64 as u32,
        };
        let word = &mut after[usize::from(d) + start / 32][lane + column];
        *word = *word & !(u32::MAX >> (32 - bits) << (start % 32)) | value << (start % 32);
    }
    after
}

#[test]
fn every_instruction_is_a_plain_product() {
    let mut random = Random::new(5);
    for dialect in
        [Target::Gfx1100, Target::Gfx1151, Target::Gfx1201].into_iter().flat_map(Dialect::all_of)
    {
        let opcodes = Instruction::opcodes(dialect).filter(|it| it.mnemonic().contains("wmma"));
        let templates = Vec::from_iter(opcodes.flat_map(|it| it.templates(dialect)));
        assert!(templates.len() >= 6);
        for (round, &template) in
            (0..8).flat_map(|round| templates.iter().map(move |it| (round, it)))
        {
            let c = [Value::Vgpr(32), Value::Vgpr(24), Value::Float(InlineFloat::Two)][round % 3];
            let places = [
                (Role::Dst, Value::Vgpr(32)),
                (Role::Src0, Value::Vgpr(0)),
                (Role::Src1, Value::Vgpr(8)),
                (Role::Src2, Value::Vgpr(24)),
                (Role::Src2, c),
            ];
            let mut instruction = places
                .into_iter()
                .fold(template, |it, (role, value)| it.with_value(role, value).unwrap_or(it));
            for (modifier, _) in template.modifiers().filter(|_| round != 0) {
                instruction = instruction
                    .with_modifier(modifier, random.bits(3) as i32 >> random.below(3))
                    .unwrap_or(instruction);
            }
            // Some rounds have no large exponents, and some have sums that are about to overflow.
            let [kept, set] =
                [[!0, 0], [0xbfbf_bfbf, 0x2020_2020], [0x8000_ffff, 0x7fff_0000], [0x8000_3fff, 0]]
                    [round % 4];
            let before: File =
                (0..256).map(|_| [(); 64].map(|()| random.bits(32) as u32 & kept | set)).collect();
            let expected = expect(&instruction, &before);
            for backend in HostBackend::all() {
                let setting =
                    Setting { lanes: dialect.lanes, ..setting(dialect.target, backend, true) };
                let matrix = Matrix::lower(&instruction, &setting).unwrap().unwrap();
                assert!(
                    run(&matrix, &before, dialect.lanes) == expected,
                    "{instruction:?} on {backend:?}"
                );
            }
        }
        note_tested(&templates);
    }
}

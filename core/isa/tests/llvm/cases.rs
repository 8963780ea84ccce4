//! Seeded random instructions, valid and not.

use rocjitsu_isa::{Dialect, InlineFloat, Instruction, Operand, Special, Value};
use rocjitsu_seeded::Random;

/// The generator for a target. `ROCJITSU_TEST_SEED` gives other cases.
pub fn seeded(target: Dialect) -> Random {
    let seed = std::env::var("ROCJITSU_TEST_SEED").map_or(0, |seed| seed.parse().unwrap());
    Random::new(seed << 8 | u64::from(target.target.machine() ^ target.lanes))
}

/// A number of up to `width` bits, with every length as likely as another.
fn random_number(random: &mut Random, width: usize) -> u32 {
    (random.bits(64) >> (63 - random.below(width))) as u32
}

/// A literal, often one that could have been an inline constant of some type.
fn random_literal(random: &mut Random) -> u32 {
    let float = random.pick(&InlineFloat::ALL);
    let choices = [
        random_number(random, 32),
        !random_number(random, 6),
        float.f16_bits().into(),
        float.bf16_bits().into(),
        float.f32_bits(),
        (float.f64_bits() >> 32) as u32,
    ];
    random.pick(&choices) ^ if random.below(4) == 0 { random_number(random, 16) << 16 } else { 0 }
}

fn random_value(random: &mut Random) -> Value {
    use Special::*;
    let register = random.bits(64) as u8 & random.pick(&[0xff, 0xfe, 0xfc]);
    match random.below(12) {
        0 => Value::Sgpr(register % 108),
        1 => Value::Agpr(register),
        2 => Value::Ttmp(register % 16),
        3 => {
            Value::Special(random.pick(&[FlatScratchLo, FlatScratchHi, XnackMaskLo, M0, Scc, Null]))
        }
        4 => Value::Special(random.pick(&[VccLo, VccHi, ExecLo, ExecHi, SharedBase, LdsDirect])),
        5 => Value::Integer(random.below(81) as i8 - 16),
        6 => Value::Float(random.pick(&InlineFloat::ALL)),
        7 => Value::Literal(random_literal(random)),
        8 => Value::Immediate(random_number(random, 16)),
        9 => Value::Special(random.pick(&[ScratchBaseLo, ScratchBaseHi])),
        10 => Value::LongLiteral([(); 2].map(|()| random_literal(random) * random.below(2) as u32)),
        _ => Value::Vgpr(register.into()),
    }
}

/// `instruction` with random modifiers and operands, set through the encoder.
pub fn filled(random: &mut Random, instruction: Instruction) -> Instruction {
    let partner = instruction.partner().and_then(|partner| filled_one(random, partner).partner());
    filled_one(random, partner.unwrap_or(instruction))
}

fn filled_one(random: &mut Random, mut instruction: Instruction) -> Instruction {
    for (modifier, _) in instruction.modifiers().collect::<Vec<_>>() {
        let changed = (0..30).find_map(|_| {
            let value = random_number(random, 24) as i32 ^ -i32::from(random.below(4) == 0);
            instruction.with_modifier(modifier, value).ok()
        });
        instruction = changed.unwrap_or(instruction);
    }
    for operand in instruction.operands().collect::<Vec<_>>() {
        let changed = (0..60).find_map(|_| {
            let [high, abs, neg, sext] = [(); 4].map(|()| random.below(4) == 0);
            let operand = Operand { value: random_value(random), high, abs, neg, sext, ..operand };
            instruction.with_operand(operand).ok()
        });
        instruction = changed.unwrap_or(instruction);
    }
    instruction
}

/// `instruction`'s bytes with a bit or a byte changed, whatever our tables think of that.
pub fn random_damage(random: &mut Random, instruction: Instruction) -> Vec<u8> {
    let mut bytes = instruction.encode().to_vec();
    let index = random.below(bytes.len());
    bytes[index] ^= if random.below(3) == 0 { random.bits(64) as u8 } else { 1 << random.below(8) };
    bytes
}

/// Words for every value of every opcode field, chosen without our tables.
pub fn random_sweep(random: &mut Random) -> Vec<Vec<u8>> {
    let vop1 = (0..256).map(|opcode| 0x7e00_0100 | opcode << 9);
    let vop2_and_vopc = (0..0x3f00).step_by(0x100).chain(0x3e00..0x3f00);
    let vector = vop1.chain(vop2_and_vopc.map(|top| top << 17));
    let extended = vector.flat_map(|word| [word, word & !0x100 | 0xf9, word & !0x100 | 0xfa]);
    let sop1 = (0..256).map(|opcode| 0xbe80_0000 | opcode << 8);
    let sop2_and_sopk = (0x100..0x17d).map(|top| top << 23);
    let tops = [0xbf00..0xe500, 0xe800..0xe808, 0xec00..0xef00, 0xf000..0xf800];
    let others = tops.into_iter().flatten().map(|top| top << 16);
    let segments = (0..0x100).map(|it| 0xdc00_0000 | (it >> 1) << 18 | 0x4000 << (it & 1));
    let unused = (0x30..0x40).map(|top| top << 26);
    let firsts = extended.chain(sop1).chain(sop2_and_sopk).chain(others).chain(segments);
    let word = |first: u32| {
        let second = random.pick(&[0, 0x100, 0x2_0100, 0x402_0100]);
        [first, second].map(u32::to_le_bytes).concat()
    };
    firsts.chain(unused).map(word).collect()
}

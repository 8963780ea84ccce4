//! Random instructions, and random contents for the registers.

use rocjitsu_isa::{
    Class, Dialect, Encoding, Family, InlineFloat, Instruction, Modifier, NumberType, Op, Opcode,
    Operand, Role, Special, Transfer, Value,
};
use rocjitsu_seeded::Random;

use crate::bench::{FIRST_SGPR, FIRST_SGPR_WORD, FIRST_VGPR, LDS_BYTES, Registers, WORDS};

/// An instruction with the lines that make its operands valid.
pub struct Case {
    pub instruction: Instruction,
    pub lines: String,
}

fn is_transposing(instruction: &Instruction) -> bool {
    instruction.memory().is_some_and(|it| matches!(it.transfer, Transfer::Transposed(_)))
}

fn loads_to_lds(instruction: &Instruction) -> bool {
    instruction.encoding() == Encoding::Global
        && instruction.memory().is_some_and(|it| it.fills_lds())
}

/// Whether its results depend on nothing but what the kernels load.
fn is_self_contained(instruction: &Instruction) -> bool {
    let elsewhere = [
        "pc_b64",
        "movrel",
        "swaprel",
        "gpr_idx",
        "reg_",
        "sendmsg",
        "barrier",
        "interp",
        "rfe",
        "alloc_vgpr",
        "sleep",
        "cbranch",
        "vskip",
    ];
    let is_alu = matches!(instruction.class(), Class::ScalarAlu | Class::VectorAlu | Class::Matrix);
    (is_alu || is_transposing(instruction) || loads_to_lds(instruction))
        && instruction.encoding() != Encoding::Vopd
        && !elsewhere.iter().any(|it| instruction.mnemonic().contains(it))
}

fn with_random_operand(
    random: &mut Random,
    instruction: Instruction,
    role: Role,
) -> Option<Instruction> {
    let Registers { sgprs, vgprs } = Registers::FEW;
    let old = instruction.operand(role)?;
    let words = usize::from(old.dwords);
    let mut register = |first: usize, end: usize| {
        // Operands that crowd together overlap often.
        let span = if words <= 2 { 4 } else { (end - first).saturating_sub(words) };
        (first + random.below(span + 1)) & if words == 1 { !0 } else { !1 }
    };
    let [sgpr, vgpr] = [register(FIRST_SGPR, sgprs), register(FIRST_VGPR, vgprs)];
    let is_plain = instruction.memory().is_some()
        || instruction.class() == Class::Matrix && role != Role::Src2;
    let value = match random.below(if is_plain { 10 } else { 18 }) {
        0..8 => Value::Vgpr(vgpr as u16),
        8..10 => Value::Agpr(vgpr as u8),
        10..13 => Value::Sgpr(sgpr as u8),
        13 => Value::Special(Special::VccLo),
        14 | 15 => Value::Integer(random.below(81) as i8 - 16),
        16 => Value::Float(random.pick(&InlineFloat::ALL)),
        _ => Value::Literal(random.word()),
    };
    let [abs, neg, sext, high] = [(); 4].map(|()| random.one_in(5));
    instruction.with_operand(Operand { value, abs, neg, sext, high, ..old }).ok()
}

fn with_random_modifier(
    random: &mut Random,
    instruction: Instruction,
    modifier: Modifier,
) -> Option<Instruction> {
    use Modifier::*;
    let value = match modifier {
        Clamp | Omod | Cbsz | Abid | Blgp | NegLo | NegHi if !random.one_in(3) => 0,
        Offset => 16 * random.bits(4),
        Dpp8 => random.bits(24),
        DppCtrl | BitOp3 => random.bits(9),
        Lds => return Some(instruction),
        _ => {
            let bits = 1 + random.below(4);
            random.bits(bits)
        }
    };
    instruction.with_modifier(modifier, value as i32).ok()
}

fn first_vgpr(instruction: &Instruction, role: Role) -> Option<u16> {
    match instruction.operand(role)?.value {
        Value::Vgpr(number) => Some(number),
        _ => None,
    }
}

/// The lines before an instruction that give it valid addresses, and scales near 1.
fn preparation(instruction: &Instruction) -> Option<String> {
    let mut lines = String::new();
    if is_transposing(instruction) {
        let address = first_vgpr(instruction, Role::Address)?;
        lines += &format!("v_and_b32 v{address}, {}, v{address}\n", LDS_BYTES / 2 - 16);
    } else if loads_to_lds(instruction) {
        let address = first_vgpr(instruction, Role::Address)?;
        lines += &format!("v_and_b32 v{address}, 0xfff0, v{address}\ns_and_b32 m0, m0, 0x3f0\n");
    }
    for scale in
        [Role::ScaleA, Role::ScaleB].map(|role| first_vgpr(instruction, role)).into_iter().flatten()
    {
        lines += &format!(
            "v_and_b32 v{scale}, 0x03030303, v{scale}\nv_or_b32 v{scale}, 0x7c7c7c7c, v{scale}\n"
        );
    }
    Some(lines)
}

fn attempt(random: &mut Random, template: Instruction) -> Option<Case> {
    let mut instruction = template;
    for (modifier, _) in template.modifiers() {
        instruction = (0..20).find_map(|_| with_random_modifier(random, instruction, modifier))?;
    }
    for Operand { role, value, .. } in Vec::from_iter(instruction.operands()) {
        match (role, value) {
            (Role::Base, Value::Sgpr(0)) | (_, Value::Special(_) | Value::Immediate(_)) => {}
            (Role::Base, _) => return None,
            _ => {
                instruction =
                    (0..400).find_map(|_| with_random_operand(random, instruction, role))?
            }
        }
    }
    let is_own = |it: Operand| match it.value {
        Value::Vgpr(number) => usize::from(number) < FIRST_VGPR,
        Value::Sgpr(number) => usize::from(number) < FIRST_SGPR && it.role != Role::Base,
        _ => false,
    };
    let has_base = instruction.operand(Role::Base).is_some();
    // The assembler refuses what the manuals forbid, such as two SGPRs on one constant bus.
    let code =
        rocjitsu_instrument::assemble(instruction.dialect(), &instruction.to_string()).ok()?;
    let is_valid = code == *instruction.encode()
        && !instruction.operands().any(is_own)
        && has_base == loads_to_lds(&instruction);
    let bytes = Vec::from_iter(code.iter().map(u8::to_string)).join(", ");
    let lines = format!("{}.byte {bytes}", preparation(&instruction)?);
    is_valid.then_some(Case { instruction, lines })
}

fn has_small_floats(op: Op) -> bool {
    op.name().contains("fp8") || op.name().contains("bf8")
}

/// Whether the target lacks an opcode, or may give it another meaning.
pub fn needs_a_rule(template: &Instruction, to: Dialect) -> bool {
    let is_dpp =
        template.modifier(Modifier::DppCtrl).or(template.modifier(Modifier::Dpp8)).is_some();
    template.in_dialect(to).is_none()
        || has_small_floats(template.op()) && to.target.generation() == 9
        || to.target.generation() == 11
            && (is_dpp && template.op() == Op::VFmaF32 || template.op() == Op::VMadU64U32)
}

/// Some cases of an opcode, as many as `count` says for one of its instructions.
pub fn of_opcode(
    random: &mut Random,
    from: Dialect,
    opcode: &'static Opcode,
    count: impl Fn(&Instruction) -> usize,
) -> Vec<Case> {
    let templates = Vec::from_iter(opcode.templates(from).filter(is_self_contained));
    let count = templates.iter().map(count).max().unwrap_or(0);
    let attempts = (0..100 * count).filter_map(|_| {
        let template = random.pick(&templates);
        attempt(random, template)
    });
    attempts.take(count).collect()
}

/// The words that a kernel loads. A float matrix gets numbers near 1 in every format, so that its
/// rounding has a bound.
pub fn input(random: &mut Random, instruction: &Instruction) -> Vec<u32> {
    let is_float_matrix = matches!(instruction.op().facts().family, Family::Matrix(it) if it.result != NumberType::I32);
    let mut word = |_| match is_float_matrix {
        true => (random.bits(32) as u32 & 0x83838383) + 0x3d3d3d3d,
        false => random.word(),
    };
    let mut words = Vec::from_iter((0..WORDS).map(&mut word));
    let needs_all_lanes = instruction.class() == Class::Matrix || is_transposing(instruction);
    if needs_all_lanes || random.one_in(3) {
        words[FIRST_SGPR_WORD + 4..][..2].fill(u32::MAX);
    } else {
        words[FIRST_SGPR_WORD + 4..][..2].fill_with(|| (random.bits(32) | random.bits(32)) as u32);
    }
    words
}

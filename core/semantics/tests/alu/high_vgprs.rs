//! VGPRs past v255: an instruction does there what it does in the first registers.

use std::ptr::NonNull;

use rocjitsu_isa::{Instruction, Op, Role, Target, Value};
use rocjitsu_seeded::Random;
use rocjitsu_semantics::places::{Refusal, Setting};
use rocjitsu_semantics::registers::{Registers, Row, Word};
use rocjitsu_semantics::{HostBackend, alu};

use crate::generate::{random_instruction, random_wave};
use crate::model::is_undefined;
use crate::wave::{M0, VGPRS, Wave, row};

const ALL: u16 = 1024;

#[repr(align(64))]
struct LargeFile([u8; Registers::bytes(ALL)]);

/// The wave after an instruction, where its VGPRs stand from `base` on among `count`.
fn after(wave: &Wave, instruction: &Instruction, base: u16, count: u16) -> Result<Wave, Refusal> {
    let mut file = Box::new(LargeFile([0; _]));
    // SAFETY: the bytes are aligned, enough and borrowed.
    let registers = unsafe { Registers::new(NonNull::from(&mut file.0).cast(), ALL) };
    let cells = || (base..base + VGPRS as u16).flat_map(|it| registers.row(Row::register(it)));
    registers.reset(32);
    cells().zip(wave.v.as_flattened()).for_each(|(cell, &word)| cell.set(word));
    wave.s.iter().zip(0..).for_each(|(&word, index)| registers.set(Word(index), word));

    let usual = wave.setting(instruction.target(), HostBackend::fastest());
    let setting = Setting { first_agpr: count, registers: count, ..usual };
    let mut steps = Vec::new();
    alu::lower(instruction, &setting, &mut |step| steps.push(step))?;
    // SAFETY: the steps were made for this file.
    steps.iter().for_each(|step| unsafe { step.run(registers) });

    let mut after = wave.clone();
    after.v.as_flattened_mut().iter_mut().zip(cells()).for_each(|(word, cell)| *word = cell.get());
    after.s = std::array::from_fn(|index| registers.get(Word(index as u8)));
    Ok(after)
}

/// The instruction with each VGPR `base` further on, if its fields and one set of high bits allow it.
fn moved(instruction: Instruction, base: u16) -> Option<Instruction> {
    let vgprs = |whole: &Instruction| {
        let operands = whole.parts().flat_map(|part| Vec::from_iter(part.operands()));
        Vec::from_iter(operands.filter_map(row))
    };
    let mut made = instruction;
    for part in instruction.parts() {
        for operand in part.operands() {
            let Value::Vgpr(vgpr) = operand.value else { continue };
            made = made.with_any_vgpr(operand.role, vgpr + base).ok()?;
        }
        made = made.partner().unwrap_or(made);
    }
    let wanted = Vec::from_iter(vgprs(&instruction).iter().map(|row| row + usize::from(base)));
    (vgprs(&made) == wanted && !wanted.is_empty()).then_some(made)
}

#[test]
fn operands_may_be_anywhere() {
    let target = Target::Gfx1250;
    let random = &mut Random::new(1024);
    let templates = Instruction::opcodes(target).flat_map(|opcode| opcode.templates(target));
    let mut checked = 0;
    let mut crossing = 0;
    for template in templates.filter(crate::is_modelled) {
        let instruction = random_instruction(random, template);
        // The widest tuples start at v0, v16 and v40, and cross v255 from some of these.
        let is_wide = instruction.operands().any(|it| it.dwords > 2);
        let base = random.pick(if is_wide { &[214, 254, 254] } else { &[252, 512, 950] });
        let Some(high) = moved(instruction, base).filter(|it| !is_undefined(it)) else { continue };
        let before = random_wave(random, &instruction);
        let expected = before.after(&[instruction]).unwrap();
        assert!(after(&before, &high, base, ALL) == Ok(expected), "{high:?}");
        checked += 1;
        crossing += usize::from(high.operands().any(|it| {
            row(it).is_some_and(|first| first < 256 && first + usize::from(it.dwords) > 256)
        }));
    }
    assert!(checked > 1000 && crossing > 10, "{checked} instructions, {crossing} across v255");
}

#[test]
fn an_index_reaches_the_last_register_and_no_further() {
    let base = ALL - VGPRS as u16;
    let last = VGPRS - 1;
    let mut wave = Wave::new(32);
    wave.v[0].fill(7);
    wave.v[last].fill(9);
    let relative = |op, to, from| {
        let made = Instruction::new(Target::Gfx1250, op).unwrap();
        made.with_any_vgpr(Role::Dst, to).unwrap().with_any_vgpr(Role::Src0, from).unwrap()
    };
    let read = relative(Op::VMovrelsB32, base + 1, 200);
    let write = relative(Op::VMovreldB32, 200, base);
    for (index, got, left) in [(823, 9, 7), (824, 0, 9)] {
        wave.s[M0] = index;
        assert_eq!(after(&wave, &read, base, ALL).unwrap().v[1][3], got);
        assert_eq!(after(&wave, &write, base, ALL).unwrap().v[last][3], left);
    }
    assert!(after(&wave, &read, base, base) == Err(Refusal::Register));
}

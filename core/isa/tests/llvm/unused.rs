//! Fields that an instruction does not use: LLVM refuses bits there, and the hardware ignores them.

use rocjitsu_isa::{Instruction, Modifier, Role, Target};

use crate::{PADDING, mc, swept_targets, templates};

/// What an instruction is, without its values. A bit that changes this may leave a field unused.
fn outline(instruction: &Instruction) -> Vec<(&'static str, Vec<Role>, Vec<Modifier>)> {
    let part = |it: Instruction| {
        (
            it.mnemonic(),
            it.operands().map(|it| it.role).collect(),
            it.modifiers().map(|it| it.0).collect(),
        )
    };
    instruction.parts().map(part).collect()
}

#[test]
fn a_bit_that_only_running_allows_changes_nothing() {
    for target in swept_targets() {
        let mut ignored = 0;
        for template in templates(target) {
            let bytes = template.encode();
            for bit in 0..8 * bytes.len() {
                let mut changed = [&bytes[..], &PADDING].concat();
                changed[bit / 8] ^= 1 << (bit % 8);
                let running = Instruction::decode_to_run(target, &changed);
                if let Ok(strict) = Instruction::decode(target, &changed) {
                    assert_eq!(*running.unwrap().encode(), *strict.encode());
                } else if let Some(running) =
                    running.ok().filter(|it| outline(it) == outline(&template))
                {
                    assert_eq!(*running.encode(), *bytes, "bit {bit} of {template}");
                    ignored += 1;
                }
            }
        }
        assert!(ignored > 1000, "{ignored} on {target:?}");
    }
}

#[test]
fn only_absent_operands_and_their_modifiers_are_ignored() {
    let wmma = "v_wmma_f16_16x16x16_f16 v[0:3], v[4:7], v[8:11], v[0:3]";
    let cases = [
        (Target::Gfx1100, "ds_add_u32 v0, v1", 56, true),
        (Target::Gfx1100, "v_dual_mov_b32 v6, 7 :: v_dual_add_f32 v7, v0, v3", 9, true),
        (Target::Gfx1100, "v_dual_add_f32 v6, v0, v3 :: v_dual_mov_b32 v7, 7", 41, true),
        (Target::Gfx942, "v_add_f32_e64 v0, v1, v2", 50, true),
        (Target::Gfx942, "v_add_f32_e64 v0, v1, v2", 63, true),
        (Target::Gfx942, "v_mov_b32_e64 v0, v1", 41, true),
        (Target::Gfx1201, wmma, 13, true),
        // These modify something that the instruction has.
        (Target::Gfx942, "v_and_b32_e64 v0, v1, v2", 61, false),
        (Target::Gfx942, "v_and_b32_e64 v0, v1, v2", 59, false),
        (Target::Gfx942, "v_fmac_f32_e64 v0, v1, v2", 63, false),
    ];
    for (target, text, bit, is_ignored) in cases {
        let mut changed = mc::assemble(target.into(), &[text.to_owned()]).remove(0).unwrap();
        changed[bit / 8] ^= 1 << (bit % 8);
        let running = Instruction::decode_to_run(target, &changed).ok().map(|it| it.to_string());
        assert_eq!(running.as_deref(), is_ignored.then_some(text), "bit {bit} of {text}");
    }
}

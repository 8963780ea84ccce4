//! The assembler against LLVM's, and against the printer.

use rocjitsu_isa::{
    AssembleError, Assembly, Constraint, Dialect, Instruction, Mistake, Op, Target,
};

use crate::{Differences, cases, mc, rebuild, swept_targets, templates, text_is_lossy};

fn assemble(target: impl Into<Dialect>, text: &str) -> Result<Vec<u8>, AssembleError> {
    let mut storage = Box::new_uninit_slice(Assembly::storage_bytes(text.as_bytes()));
    let mut assembly = Assembly::new(target, text.as_bytes(), &mut storage)?;
    let mut code = Vec::new();
    assembly.emit(|bytes| code.extend_from_slice(bytes));
    assert_eq!(code.len(), assembly.size());
    Ok(code)
}

fn random_instructions(target: Dialect) -> Vec<Instruction> {
    let random = &mut cases::seeded(target);
    let rounds = |template: &Instruction| match template.op() {
        Op::SWaitcnt | Op::SSendmsg | Op::SGetregB32 | Op::DsSwizzleB32 | Op::Exp => 200,
        Op::SWaitcntDepctr | Op::SDelayAlu | Op::SVersion | Op::TbufferLoadFormatX => 50,
        _ => 1,
    };
    let mut instructions = Vec::new();
    for template in templates(target) {
        instructions.push(template);
        instructions.extend((0..rounds(&template)).map(|_| cases::filled(random, template)));
    }
    instructions
}

fn text_of(target: Dialect, bytes: &[u8]) -> String {
    Instruction::decode(target, bytes).map_or_else(|it| it.to_string(), |it| it.to_string())
}

#[test]
fn what_the_printer_writes_assembles_to_its_bits_and_to_llvms() {
    let mut differences = Differences::default();
    for target in swept_targets() {
        let instructions = random_instructions(target);
        let lines: Vec<_> = instructions.iter().map(Instruction::to_string).collect();
        let mut agreed = 0;
        for ((instruction, line), llvm) in
            instructions.iter().zip(&lines).zip(mc::assemble(target, &lines))
        {
            let clean = rebuild(*instruction).unwrap().encode();
            let complaint = match (assemble(target, line), llvm) {
                (Ok(ours), Some(llvm)) if ours == llvm => {
                    agreed += 1;
                    continue;
                }
                // LLVM's bytes are not what the text says, by its own disassembler's reading.
                (Ok(ours), Some(llvm))
                    if text_of(target, &llvm) != *line && text_of(target, &ours) == *line =>
                {
                    assert!(text_is_lossy(instruction), "{line}");
                    continue;
                }
                // The text of a pair does not say whether it is VOPD or VOPD3.
                (Ok(ours), Some(llvm))
                    if instruction.op() == Op::VDot2cF32Bf16
                        && text_of(target, &ours) == text_of(target, &llvm) =>
                {
                    continue;
                }
                (Ok(ours), Some(llvm)) => format!("{ours:02x?}, not {llvm:02x?}"),
                (Ok(ours), None) if ours == *clean || text_is_lossy(instruction) => continue,
                (Ok(ours), None) => format!("{ours:02x?}"),
                (Err(AssembleError { mistake: Mistake::Breaks(_), .. }), None) => continue,
                (Err(_), _) if text_is_lossy(instruction) => continue,
                (Err(error), llvm) => format!("{error} {llvm:02x?}"),
            };
            differences.add(target, &clean, line, &complaint);
        }
        assert!(20 * agreed > 17 * lines.len(), "{target:?}: {agreed} of {}", lines.len());
    }
    differences.finish();
}

/// Each line that people write and no printer does, on each target: both take it, or neither.
#[test]
fn other_spellings_mean_what_they_mean_to_llvm() {
    let mut differences = Differences::default();
    for section in include_str!("spellings.txt").split("\n\n") {
        let (names, lines) = section.split_once('\n').unwrap();
        let expand = |line: &str| match line.split_once(" @= ") {
            Some((line, values)) => values.split("  ").map(|it| line.replace('@', it)).collect(),
            None => vec![line.to_owned()],
        };
        let lines: Vec<_> = lines.lines().flat_map(expand).collect();
        for name in names.split(' ') {
            let target = Target::from_name(name).unwrap().into();
            for (line, llvm) in lines.iter().zip(mc::assemble(target, &lines)) {
                let ours = assemble(target, line);
                if ours.clone().ok() != llvm {
                    let complaint = format!("{ours:02x?}");
                    differences.add(
                        target,
                        &llvm.unwrap_or_default(),
                        &line.replace(' ', "\t"),
                        &complaint,
                    );
                }
            }
        }
    }
    differences.finish();
}

/// LLVM has a few aliases more, and a few less.
#[test]
fn an_older_mnemonic_is_the_operation_that_llvm_takes_it_for() {
    for (from, to, least) in [
        (Target::Gfx90a, Target::Gfx950, 20),
        (Target::Gfx1030, Target::Gfx1100, 890),
        (Target::Gfx1100, Target::Gfx1201, 75),
        (Target::Gfx1201, Target::Gfx1250, 5),
    ] {
        let own: Vec<_> = Instruction::opcodes(to).map(|it| it.mnemonic()).collect();
        let foreign = templates(from.into()).filter(|it| !own.contains(&it.mnemonic()));
        let lines: Vec<_> = foreign.map(|it| it.to_string()).collect();
        let mut compared = 0;
        for (line, llvm) in lines.iter().zip(mc::assemble(to.into(), &lines)) {
            if let (Ok(ours), Some(llvm)) = (assemble(to, line), llvm) {
                assert_eq!(ours, llvm, "{line} on {to:?}");
                compared += 1;
            }
        }
        assert!(compared >= least, "{compared} on {to:?}");
    }
}

#[test]
fn floats_round_as_rust_rounds_them() {
    let random = &mut cases::seeded(Target::Gfx1250.into());
    for _ in 0..3000 {
        let double = f64::from_bits(random.bits(63));
        let single = f32::from_bits(random.bits(31) as u32);
        if !double.is_normal() || !single.is_normal() {
            continue;
        }
        let text = format!("{double:.*e}", random.below(45));
        let code = assemble(Target::Gfx1250, &format!("v_ceil_f64 v[0:1], lit64({text})"));
        let expected = Some(text.parse::<f64>().unwrap()).filter(|it| it.is_normal());
        assert_eq!(
            code.ok().map(|it| it[4..].to_vec()),
            expected.map(|it| it.to_le_bytes().into()),
            "{text}"
        );
        let code = assemble(Target::Gfx942, &format!("v_mov_b32 v0, lit({single:e})")).unwrap();
        assert_eq!(code[4..], single.to_le_bytes(), "{single:e}");
    }
}

#[test]
fn labels_symbols_and_data_give_llvms_object() {
    let text = "
        .text
        .globl a
        .set count, 3
        base = 2 * count
        start: s_mov_b32 s[base + 1], count << 2 | 1   ; a comment
        # another, with `s_nop 0`
        1:  s_cbranch_scc0 1f  // and a third
            s_branch 1b
        1:  s_branch .Lend /* over
            two lines */
            s_cbranch_vccz 1b
            s_call_b64 s[30:31], start
            .set count, count + 1
            v_add_u32 v[count], 100 + base, v[base]
            s_getpc_b64 s[0:1]
        .Lpost: s_add_u32 s0, s0, (.Lend - .Lpost) & 0xffffffff
            s_addc_u32 s1, s1, (.Lend - .Lpost) >> 32
            s_branch .
            .byte 1, -1
            .short 0x1234
            .long .Lend - start, 'a', later
            .p2align 6
            .quad -2
        a: b: .Lend: s_endpgm
        later = 5
    ";
    let llvm = mc::text_section(Target::Gfx942.into(), text);
    assert_eq!(assemble(Target::Gfx942, text).unwrap(), llvm);
    let from_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(assemble(Target::Gfx942, &from_windows).unwrap(), llvm);
}

#[test]
fn a_mistake_has_its_line_and_column() {
    use Mistake::*;
    let deep = format!("s_nop {}^{}", "(".repeat(32), "(".repeat(100));
    // The `^` marks the place.
    let cases = [
        ("s_nop 0\n  ^v_frobnicate v0", UnknownMnemonic),
        ("^s_mov_b32_sdwa s0, s1", NoSuchEncoding),
        ("v_add_f32 v0, v1^", TooFewOperands),
        ("s_mov_b32 s0, s1, ^s2", TooManyOperands),
        ("s_mov_b32 s0, ^v1", Operand),
        ("s_mov_b32 ^s200, 0", Register),
        ("s_mov_b64 s[0:1], ^s2", Width),
        ("s_mov_b64 s[0:1], ^s[3:4]", Alignment),
        ("v_add_f64 v[0:1], ^v[3:4], 0", Alignment),
        ("v_fma_f32 v0, v1, ^1234.0, v2", Literal),
        ("s_add_u32 s0, 100, ^200", TwoLiterals),
        ("s_mov_b32 s0, ^0x100000000", OutOfRange),
        ("v_ceil_f64 v[0:1], ^1.1", Inexact),
        ("v_and_b32 v0, ^-v1, v2", SourceModifier),
        ("v_add_f32 v0, s1, ^s2", Breaks(Constraint::ConstantBus)),
        ("ds_read_b32 v0, v1 ^offset:65536", OutOfRange),
        ("ds_read_b32 v0, v1 ^glc", UnknownModifier),
        ("ds_read_b32 v0, v1 offset:4 ^offset:8", RepeatedModifier),
        ("v_mov_b32_dpp v0, v1^", MissingModifier),
        ("v_mov_b32 v0, v1 dst_sel:^BYTE_7", UnknownValue),
        ("s_waitcnt vmcnt(^64)", OutOfRange),
        ("s_waitcnt vmcnt(0^", Unclosed),
        ("s_nop 0\n\n s_branch ^nowhere", Undefined),
        ("a:\n^a:", Redefined),
        ("a: s_mov_b32 s0, ^a", Relocation),
        ("s_add_u32 s0, s0, f^@rel32@lo+4", Relocation),
        ("v_mov_b32 v[^n], 0\nn = 1", NotYetKnown),
        (
            "s_branch ^far\n.p2align 16\ns_nop 0\n.p2align 16\ns_nop 0\n.p2align 16\nfar:",
            BranchOutOfRange,
        ),
        (".byte 1\n^s_nop 0", Misaligned),
        ("^.amdhsa_kernel k", UnknownDirective),
        ("s_nop 1 ^/ 0", DivisionByZero),
        ("s_nop ^09", Number),
        ("/* é */ s_nop^\u{a0}0", NotAscii),
        ("s_nop 0 ^/* and so on", OpenComment),
        (&deep, TooDeep),
    ];
    for (marked, mistake) in cases {
        let before = marked.split('^').next().unwrap();
        let line = before.split('\n').count() as u32;
        let column = before.split('\n').next_back().unwrap().chars().count() as u32 + 1;
        let error = assemble(Target::Gfx942, &marked.replace('^', ""));
        assert_eq!(error, Err(AssembleError { mistake, line, column }), "{marked}");
    }
}

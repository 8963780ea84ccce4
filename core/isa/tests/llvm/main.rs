//! Every opcode of every target against `llvm-mc-22`. `ROCJITSU_TEST_SEED` picks other cases.

mod assembler;
mod cases;
mod mc;
mod meaning;
mod unused;

use std::collections::{BTreeMap, HashSet};

use rocjitsu_isa::{
    Arch, DecodeError, Dialect, Encoding, Instruction, Modifier, Op, Operand, Role, Target, Value,
    ValueType,
};

/// `s_nop 0`, which is harmless whether LLVM takes it as a literal or as the next instruction.
const PADDING: [u8; 4] = [0, 0, 0x80, 0xbf];

/// One dialect for each set of instructions, or with `ROCJITSU_TEST_SEED` every one.
fn targets() -> impl Iterator<Item = Dialect> {
    let supported = Target::ALL.iter().copied().filter(|&target| Instruction::supported(target));
    let mut seen = HashSet::new();
    let wants_all = std::env::var("ROCJITSU_TEST_SEED").is_ok();
    let places = |dialect| Vec::from_iter(Instruction::opcodes(dialect).map(std::ptr::from_ref));
    supported
        .flat_map(Dialect::all_of)
        .filter(move |&dialect| seen.insert(places(dialect)) || wants_all)
}

/// The dialects of the long sweeps: one of each generation, or with `FULL_SWEEPS` all of [`targets`].
fn swept_targets() -> Vec<Dialect> {
    if ["FULL_SWEEPS", "ROCJITSU_TEST_SEED"].iter().any(|name| std::env::var(name).is_ok()) {
        return targets().collect();
    }
    let swept =
        [Target::Gfx950, Target::Gfx1030, Target::Gfx1151, Target::Gfx1201, Target::Gfx1251];
    swept.map(Dialect::from).into()
}

fn templates(target: Dialect) -> impl Iterator<Item = Instruction> {
    Instruction::opcodes(target).flat_map(move |opcode| {
        assert!(opcode.templates(target).next().is_some(), "{opcode:?} has no template");
        opcode.templates(target)
    })
}

/// Collects differences, one for each mnemonic, to report them all at once.
#[derive(Default)]
struct Differences(BTreeMap<String, String>);

impl Differences {
    fn add(&mut self, target: Dialect, bytes: &[u8], llvm: &str, complaint: &str) {
        let mnemonic = [llvm, complaint].concat().split(' ').next().unwrap().to_string();
        let line = format!(
            "{} {} {bytes:02x?}\n  llvm: {llvm}\n  ours: {complaint}\n",
            target.target.name(),
            target.lanes
        );
        self.0.entry(mnemonic).or_insert(line);
    }

    /// Compares texts. On RDNA, LLVM's disassembler has many faults, so its assembler is the judge: a
    /// difference is no fault of ours if LLVM's text does not give the bytes, and ours gives no others.
    fn compare(&mut self, target: Dialect, cases: &[(Instruction, Vec<String>)]) {
        let differing = cases.iter().filter(|(ours, llvm)| !is_same_text(ours, llvm));
        let lines: Vec<_> = differing
            .clone()
            .flat_map(|(ours, llvm)| [ours.to_string(), llvm.join(" ; ")])
            .collect();
        let assembled = mc::assemble(target, &lines);
        for (((ours, _), lines), bytes) in
            differing.clone().zip(lines.chunks(2)).zip(assembled.chunks(2))
        {
            let [from_ours, from_llvm] =
                [0, 1].map(|side| bytes[side].as_ref().map(|it| *it == *ours.encode()));
            if ours.target().generation() == 9
                || from_llvm == Some(true)
                || (from_ours == Some(false)
                    && !text_is_lossy(ours)
                    && !has_stray_address(ours, &bytes[0]))
            {
                self.add(target, &ours.encode(), &lines[1], &lines[0]);
            }
        }
        assert!(differing.count() * 50 < cases.len(), "too many differences are excused");
    }

    fn finish(self) {
        let lines: String = self.0.values().map(String::as_str).collect();
        assert!(self.0.is_empty(), "{} mnemonics differ:\n{lines}", self.0.len());
    }
}

/// Whether a gfx12 image instruction has bits in address fields that it does not use, and its text
/// is right about all else. LLVM refuses bits there if no form of the opcode has that address.
fn has_stray_address(ours: &Instruction, from_text: &Option<Vec<u8>>) -> bool {
    let is_image = (ours.target().generation(), ours.encoding()) == (12, Encoding::Mimg);
    from_text.as_ref().is_some_and(|bytes| {
        is_image
            && [7, 9, 10, 11].iter().any(|&place| bytes[place] == 0 && ours.encode()[place] != 0)
            && rebuild(*ours).is_some_and(|clean| *clean.encode() == **bytes)
    })
}

/// On gfx12, a stray bit that both decoders ignore makes LLVM name the low halves.
fn is_same_text(ours: &Instruction, llvm: &[String]) -> bool {
    let text = ours.to_string();
    matches!(llvm, [line] if *line == text || ours.target().generation() == 12 && line.replace(".l", "") == text)
}

/// LLVM has no `sc1` for the 64-bit float atomics that return into AGPRs, though it parses it.
fn llvm_lacks_sc1(instruction: &Instruction) -> bool {
    instruction.mnemonic().ends_with("f64")
        && instruction.modifier(Modifier::Sc1) == Some(1)
        && instruction.operand(Role::Dst).is_some_and(|it| matches!(it.value, Value::Agpr(_)))
}

/// LLVM's disassembler drops the high bit of these two's DPP pattern. Its assembler shows that, unless
/// there are stray bits too.
fn llvm_cuts_dpp_control(instruction: &Instruction) -> bool {
    matches!(instruction.op(), Op::VFmaMixloF16 | Op::VFmaMixhiF16)
        && instruction.mnemonic().ends_with("dpp")
        && rebuild(*instruction).is_some_and(|clean| *clean.encode() != *instruction.encode())
}

/// LLVM prints a constant of `v_madak` and its like as if it were an operand code, if it could be.
/// It prints the code of a constant in `v_fmac` with DPP, and does not mark two conversions' literals.
fn llvm_misreads_constant(instruction: &Instruction) -> bool {
    let is_code = |role| {
        matches!(instruction.operand(role).map(|it| it.value), Some(Value::Literal(128..256)))
    };
    let has_constant =
        instruction.mnemonic().contains("ak_") || instruction.mnemonic().contains("mk_");
    let is_constant = |role| {
        matches!(
            instruction.operand(role).map(|it| it.value),
            Some(Value::Integer(_) | Value::Float(_))
        )
    };
    instruction.mnemonic().contains("fmac")
        && instruction.mnemonic().ends_with("dpp")
        && is_constant(Role::Src1)
        || has_constant && (is_code(Role::Src1) || is_code(Role::Src2))
        || matches!(instruction.op(), Op::VCvtPkFp8F16 | Op::VCvtPkBf8F16)
            && instruction.to_string().contains("lit(")
}

/// LLVM's disassembler crashes on SDWA's reserved selects and on some misplaced literals, and it reads
/// the narrow matrices of `f8f6f4` as if they had eight VGPRs. It refuses one image instruction its `lwe`.
fn llvm_can_read(target: Dialect, bytes: &[u8]) -> bool {
    let words: Vec<u32> = bytes.as_chunks().0.iter().map(|it| u32::from_le_bytes(*it)).collect();
    let is_safe = |pair: &[u32]| {
        let field = |low: u32, width: u32| pair[1] >> low & ((1 << width) - 1);
        match pair[0] >> 16 {
            ..0x8000 if pair[0] & 0x1ff == 0xf9 => {
                field(11, 2) != 3 && [8, 16, 24].iter().all(|&low| field(low, 3) != 7)
            }
            // Later releases put 0 in this unused field of a WMMA's scales, and LLVM 22 refuses that.
            0xcc35 | 0xcc3a if target.target.features().clusters => field(18, 9) == 0x100,
            _ if target.target.generation() > 9 => true,
            0xd3ad | 0xd3ae => [0, 9].iter().all(|&low| (256..=504).contains(&field(low, 9))),
            0xd000..0xd400 => {
                (0..3).all(|at| field(9 * at, 9) != 255) || field(29, 3) | pair[0] & 0x700 == 0
            }
            0xe800..0xec00 => field(24, 8) != 255,
            _ => true,
        }
    };
    words.windows(2).all(is_safe)
        && !Instruction::decode(target, bytes).is_ok_and(|it| {
            it.op() == Op::ImageGetLod && it.modifier(Modifier::Lwe) == Some(1)
                || llvm_lacks_sc1(&it)
                || llvm_cuts_dpp_control(&it)
                || it.parts().any(|it| llvm_misreads_constant(&it))
        })
}

#[test]
fn valid_instructions_print_as_llvm_prints_them() {
    let mut differences = Differences::default();
    for target in swept_targets() {
        let random = &mut cases::seeded(target);
        let mut instructions = Vec::new();
        for template in templates(target) {
            // The immediates of these few have whole languages of their own.
            let rounds = match template.op() {
                Op::SWaitcnt | Op::SSendmsg | Op::SGetregB32 | Op::DsSwizzleB32 | Op::Exp => 400,
                Op::SWaitcntDepctr | Op::SDelayAlu | Op::SVersion | Op::TbufferLoadFormatX => 100,
                _ => 2,
            };
            instructions.push(template);
            instructions.extend((0..rounds).map(|_| cases::filled(random, template)));
        }
        instructions.retain(|it| llvm_can_read(target, &it.encode()));
        let cases: Vec<_> = instructions.iter().map(|it| it.encode().to_vec()).collect();
        assert!(instructions.iter().all(|it| Instruction::decode(target, &it.encode()) == Ok(*it)));
        differences.compare(
            target,
            &Vec::from_iter(instructions.into_iter().zip(mc::disassemble(target, &cases))),
        );
    }
    differences.finish();
}

/// The instruction made afresh from nothing but its opcode, modifiers and operands.
fn rebuild(instruction: Instruction) -> Option<Instruction> {
    let target = instruction.dialect();
    let opcodes = Instruction::opcodes(target).filter(|it| it.op() == instruction.op());
    let text = instruction.to_string();
    if instruction.partner().is_some() {
        return Some(instruction);
    }
    opcodes.flat_map(|opcode| opcode.templates(target)).find_map(|mut new| {
        for (modifier, value) in instruction.modifiers() {
            new = new.with_modifier(modifier, value).ok()?;
        }
        for operand in instruction.operands() {
            new = new.with_operand(operand).ok()?;
        }
        (new.encoding() == instruction.encoding() && new.to_string() == text).then_some(new)
    })
}

/// Whether LLVM's text, or its assembler, leaves out some of what the bits hold.
fn text_is_lossy(instruction: &Instruction) -> bool {
    let is_gfx125 = instruction.target().arch() == Arch::Gfx125;
    let is_ambiguous = |operand: Operand| match (operand.value, operand.value_type) {
        (Value::Literal(_), _) if operand.abs || operand.neg => true,
        (Value::Literal(bits), ValueType::B16 | ValueType::F16) => bits > 0xffff,
        (Value::Literal(_), ValueType::F64) | (Value::Float(_), ValueType::B16) => true,
        // For gfx125x the assembler chooses a literal's size by its operand's, and by its sign.
        (Value::LongLiteral(_), _) => operand.dwords < 2,
        (Value::Literal(bits), ValueType::B64) => is_gfx125 && bits.cast_signed() <= 64,
        // It folds the sign of a pair's constant, and gives these a literal in place of one.
        (Value::Float(_) | Value::Integer(_), _) => match instruction.op() {
            _ if operand.neg && instruction.encoding() == Encoding::Vopd => true,
            Op::VPkFmacF16 => instruction.target().generation() >= 11,
            op => matches!(op, Op::VCvtPkFp8F16 | Op::VCvtPkBf8F16),
        },
        _ => false,
    };
    match instruction.op() {
        Op::SWaitcnt | Op::SSendmsg | Op::SSendmsghalt | Op::DsSwizzleB32 | Op::Exp => true,
        Op::SDelayAlu | Op::SSendmsgRtnB32 | Op::SSendmsgRtnB64 => true,
        // The fourth format has no name.
        _ if [Modifier::MatrixAScaleFormat, Modifier::MatrixBScaleFormat]
            .map(|it| instruction.modifier(it))
            .contains(&Some(3)) =>
        {
            true
        }
        Op::SSetregImm32B32 => instruction.to_string().contains('.'),
        // Their long and short forms have one text.
        Op::VCvtPkF16Fp8 | Op::VCvtPkF16Bf8 if instruction.encoding() == Encoding::Vop3 => true,
        Op::VNop | Op::VClrexcp | Op::VPipeflush => instruction.size() > 4,
        _ if instruction.mnemonic().contains("atomic")
            && instruction.modifier(Modifier::Th) > Some(3) =>
        {
            true
        }
        _ => {
            llvm_lacks_sc1(instruction)
                || instruction.parts().any(|it| it.operands().any(is_ambiguous))
        }
    }
}

#[test]
fn instructions_encode_as_llvm_assembles_them() {
    let mut differences = Differences::default();
    for target in swept_targets() {
        let random = &mut cases::seeded(target);
        let instructions: Vec<_> = templates(target).map(|it| cases::filled(random, it)).collect();
        let lines: Vec<_> = instructions.iter().map(Instruction::to_string).collect();
        let mut compared = 0;
        for (instruction, llvm) in instructions.iter().zip(mc::assemble(target, &lines)) {
            let ours = rebuild(*instruction).unwrap_or_else(|| panic!("lost {instruction:?}"));
            assert!(ours.operands().eq(instruction.operands()), "{instruction:?}");
            // The assembler also enforces rules about operands together, such as the constant bus.
            let Some(llvm) = llvm.filter(|_| !text_is_lossy(&ours)) else { continue };
            compared += 1;
            // The text of a pair does not say whether it is VOPD or VOPD3.
            let is_same_pair = ours.partner().is_some()
                && llvm.len() != ours.size()
                && Instruction::decode(target, &llvm).unwrap().to_string() == ours.to_string();
            if llvm != *ours.encode() && !is_same_pair {
                let complaint = format!("{:02x?}", &*ours.encode());
                differences.add(target, &llvm, &ours.to_string(), &complaint);
            }
        }
        assert!(compared * 2 > lines.len(), "{}: only {compared} assembled", target.target.name());
    }
    differences.finish();
}

/// Damaged and unchosen words: what we accept, LLVM prints alike. What we refuse, LLVM either
/// refuses too, or prints as text that does not assemble back to those bytes.
#[test]
fn we_refuse_exactly_the_invalid_words() {
    let mut differences = Differences::default();
    for target in swept_targets() {
        let random = &mut cases::seeded(target);
        let mut cases = cases::random_sweep(random);
        for template in templates(target) {
            let filled = cases::filled(random, template);
            cases.extend([
                cases::random_damage(random, template),
                cases::random_damage(random, filled),
            ]);
        }
        for bytes in &mut cases {
            bytes.extend(PADDING.repeat(3));
            if let Ok(instruction) = Instruction::decode(target, bytes) {
                bytes.truncate(instruction.size());
            }
        }
        cases.retain(|bytes| llvm_can_read(target, bytes));

        let mut accepted = Vec::new();
        let mut refused = Vec::new();
        let mut lines = Vec::new();
        for (bytes, llvm) in cases.iter().zip(mc::disassemble(target, &cases)) {
            match (Instruction::decode(target, bytes), llvm.first()) {
                (Ok(ours), _) => accepted.push((ours, llvm)),
                // A pair cannot read LDS. LLVM encodes a scaled buffer load though it calls that an error.
                // The last two are gfx125x's, though LLVM takes them for all of gfx12.
                (Err(error), Some(line))
                    if !(line.contains(" :: ") && line.contains("lds_direct")
                        || line.starts_with("s_buffer") && line.contains(" scale_offset")
                        || line.contains("/*")
                        || target.target.arch() == Arch::Rdna4
                            && [" nv", " scale_offset"].iter().any(|it| line.contains(it))) =>
                {
                    refused.push((bytes, error));
                    lines.push(line.clone());
                }
                _ => {}
            }
        }
        differences.compare(target, &accepted);
        let assembled = mc::assemble(target, &lines);
        for (((bytes, error), line), again) in refused.into_iter().zip(&lines).zip(assembled) {
            if again.is_some_and(|again| bytes.starts_with(&again)) {
                differences.add(target, bytes, line, &error.to_string());
            }
        }
    }
    differences.finish();
}

/// By default LLVM prints this one as if it read the low half.
#[test]
fn a_high_half_that_op_sel_cannot_show_is_named() {
    let target = Dialect { target: Target::Gfx1200, lanes: 32 };
    let bytes = [0xe8, 0x09, 0x5d, 0xd6, 0xe9, 0xf4, 0xc0, 0x01, 0xd2, 0x41, 0x00, 0x00];
    // From llvm-mc -mattr=+real-true16.
    let text = "v_cndmask_b16_e64_dpp v232.l, |v210.h|, ttmp14, ttmp4 dpp8:[1,0,1,0,0,0,0,0]";
    assert_eq!(Instruction::decode(target, &bytes).unwrap().to_string(), text);
}

#[test]
fn every_shorter_prefix_is_truncated() {
    for target in swept_targets() {
        let random = &mut cases::seeded(target);
        for instruction in templates(target).map(|template| cases::filled(random, template)) {
            let bytes = instruction.encode();
            // Some instructions begin with another, which is then the right answer.
            let is_pair = instruction.operand(Role::ScaleA).is_some();
            for size in 0..if is_pair { 8 } else { bytes.len() } {
                let result = Instruction::decode(target, &bytes[..size]);
                assert_eq!(result, Err(DecodeError::Truncated), "{size} of {instruction:?}");
            }
            assert_eq!(
                instruction.modifier(Modifier::DppCtrl).is_some(),
                instruction.to_string().contains("row_mask")
            );
        }
    }
}

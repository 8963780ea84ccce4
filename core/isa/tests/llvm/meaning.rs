//! What instructions mean, which their text does not show. LLVM assembles each example.

use std::collections::HashSet;

use rocjitsu_isa::Modifier as M;
use rocjitsu_isa::{
    Arch, Class, DecodeError, EncodeError, Family, Implicit, Instruction, Op, Role, Target, Value,
};

use crate::{mc, targets, templates};

/// Pairs each example's instruction with what is expected of it.
fn decoded<T: Copy>(target: Target, examples: &[(&str, T)]) -> Vec<(Instruction, T)> {
    let lines: Vec<String> = examples.iter().map(|(line, _)| line.to_string()).collect();
    let decode = |(bytes, &(line, expected)): (Option<Vec<u8>>, &(&str, T))| {
        let bytes = bytes.unwrap_or_else(|| panic!("LLVM refuses {line}"));
        (Instruction::decode(target, &bytes).unwrap(), expected)
    };
    mc::assemble(target.into(), &lines).into_iter().zip(examples).map(decode).collect()
}

fn gfx950(line: &str) -> Instruction {
    decoded(Target::Gfx950, &[(line, ())])[0].0
}

#[test]
fn roles_follow_meaning() {
    let examples = [
        ("v_fmamk_f32 v1, v2, 0x1234, v3", "Dst=v1 Src0=v2 Src1=0x1234 Src2=v3"),
        ("v_fmaak_f32 v1, v2, v3, 0x1234", "Dst=v1 Src0=v2 Src1=v3 Src2=0x1234"),
        ("v_fmac_f32_e32 v1, s2, v3", "Dst=v1 Src0=s2 Src1=v3 Src2=v1"),
        ("v_fmac_f64_e64 v[0:1], v[2:3], 1.0", "Dst=v[0:1] Src0=v[2:3] Src1=1.0 Src2=v[0:1]"),
        ("v_pk_fmac_f16 v1, v2, v3", "Dst=v1 Src0=v2 Src1=v3 Src2=v1"),
        ("v_addc_co_u32 v1, vcc, v2, v3, vcc", "Dst=v1 CarryOut=vcc Src0=v2 Src1=v3 Src2=vcc"),
        ("v_add_co_u32 v1, s[4:5], v2, v3", "Dst=v1 CarryOut=s[4:5] Src0=v2 Src1=v3"),
        ("v_cndmask_b32_e32 v1, v2, v3, vcc", "Dst=v1 Src0=v2 Src1=v3 Src2=vcc"),
        ("v_cmp_lt_f32_e32 vcc, 1, v3", "Dst=vcc Src0=1 Src1=v3"),
        ("v_cmp_lt_u32_sdwa s[2:3], s1, sext(v3)", "Dst=s[2:3] Src0=s1 Src1=sext(v3)"),
        ("v_fma_mix_f32 v1, -v2, |v3|, v4", "Dst=v1 Src0=-v2 Src1=|v3| Src2=v4"),
        ("v_readlane_b32 s1, v2, m0", "Dst=s1 Src0=v2 Src1=m0"),
        ("v_accvgpr_write_b32 a1, v2", "Dst=a1 Src0=v2"),
        (
            "v_smfmac_f32_16x16x32_f16 a[0:3], v[4:5], a[8:11], v6",
            "Dst=a[0:3] Src0=v[4:5] Src1=a[8:11] Src2=v6",
        ),
        (
            "v_mfma_scale_f32_16x16x128_f8f6f4 v[0:3], v[252:255], v[8:13], 0, v1, v2 cbsz:4 blgp:2",
            "Dst=v[0:3] Src0=v[252:255] Src1=v[8:13] Src2=0 ScaleA=v1 ScaleB=v2",
        ),
        ("s_cmpk_eq_i32 s1, -1", "Src0=s1 Immediate=0xffff"),
        ("s_addk_i32 s1, 5", "Dst=s1 Immediate=0x5 Src0=s1"),
        ("s_setreg_b32 hwreg(1, 0, 1), s3", "Immediate=0x1 Src0=s3"),
        ("s_setreg_imm32_b32 hwreg(1, 0, 1), 0x1234", "Immediate=0x1 Src0=0x1234"),
        ("s_load_dwordx2 s[2:3], s[4:5], 0x10", "Dst=s[2:3] Base=s[4:5]"),
        ("s_load_dword s2, s[4:5], m0 offset:0x10", "Dst=s2 Base=s[4:5] Offset=m0"),
        ("s_atomic_add s2, s[4:5], s6 glc", "Data0=s2 Base=s[4:5] Offset=s6 Dst=s2"),
        ("global_atomic_add v[2:3], v4, off", "Address=v[2:3] Data0=v4"),
        ("global_atomic_add v1, v2, v4, s[6:7] sc0", "Dst=v1 Address=v2 Data0=v4 Base=s[6:7]"),
        ("global_load_lds_dword v[2:3], off", "Address=v[2:3]"),
        ("scratch_store_dword off, v1, off", "Data0=v1"),
        ("buffer_load_dword v2, s[4:7], 0 offen lds", "Address=v2 Base=s[4:7] Offset=0"),
        ("buffer_atomic_add v1, off, s[4:7], s8", "Data0=v1 Base=s[4:7] Offset=s8"),
        ("buffer_atomic_add v1, off, s[4:7], s8 sc0", "Data0=v1 Base=s[4:7] Offset=s8 Dst=v1"),
        ("ds_cmpst_rtn_b32 v1, v2, v3, v4", "Dst=v1 Address=v2 Data0=v3 Data1=v4"),
    ];
    for (instruction, expected) in decoded(Target::Gfx950, &examples) {
        let roles: Vec<_> =
            instruction.operands().map(|it| format!("{:?}={it}", it.role)).collect();
        assert_eq!(roles.join(" "), expected, "{instruction}");
    }
}

#[test]
fn no_instruction_has_a_role_or_a_modifier_twice() {
    for instruction in targets().flat_map(templates) {
        assert!(instruction.operands().all(|it| instruction.operand(it.role) == Some(it)));
        let count = |modifier| instruction.modifiers().filter(|it| it.0 == modifier).count();
        assert!(instruction.modifiers().all(|(modifier, _)| count(modifier) == 1));
        assert_eq!(Op::from_name(instruction.op().name()), Some(instruction.op()));
    }
}

#[test]
fn facts_agree_with_the_encoding() {
    for instruction in targets().flat_map(templates) {
        let class = instruction.class();
        let family = instruction.op().facts().family;
        let is_memory_unit =
            matches!(class, Class::ScalarMemory | Class::VectorMemory | Class::Lds);
        assert!(instruction.mem_op().is_none() || is_memory_unit, "{instruction}");
        assert_eq!(family == Family::Wait, class == Class::Wait, "{instruction}");
        if let Some(op) = instruction.memory() {
            assert_eq!(op.is_scalar(), class == Class::ScalarMemory, "{instruction}");
        }
    }
}

#[test]
fn modifiers_have_the_values_of_their_fields() {
    let examples = [
        ("v_add_i16 v1, v2, v3 op_sel:[0,1,1]", (M::OpSel, Some(0b1010))),
        ("v_pk_fma_f16 v1, v2, v3, v4 op_sel_hi:[1,0,1]", (M::OpSelHi, Some(0b101))),
        ("v_pk_add_f16 v1, v2, v3 neg_hi:[0,1]", (M::NegHi, Some(0b10))),
        ("v_fma_mix_f32 v1, -v2, v3, v4", (M::NegLo, None)),
        ("v_bitop3_b32 v1, v2, v3, v4 bitop3:0xd2", (M::BitOp3, Some(0xd2))),
        ("v_mov_b32_dpp v1, v2 row_shr:3", (M::DppCtrl, Some(0x113))),
        ("v_mov_b32_e32 v1, v2", (M::Src0Sel, None)),
        ("global_load_dword v1, v[2:3], off offset:-4096", (M::Offset, Some(-4096))),
        ("flat_load_dword v1, v[2:3] offset:4095", (M::Offset, Some(4095))),
        ("s_load_dword s1, s[2:3], -8", (M::Offset, Some(-8))),
        ("ds_read_b32 v1, v2 offset:65535", (M::Offset, Some(65535))),
        ("ds_read2_b32 v[0:1], v2 offset0:1 offset1:255", (M::Offset1, Some(255))),
        ("scratch_load_dword v1, v2, s3", (M::Lds, None)),
    ];
    for (instruction, (modifier, value)) in decoded(Target::Gfx950, &examples) {
        assert_eq!(instruction.modifier(modifier), value, "{instruction}");
    }
}

#[test]
fn older_matrix_names_share_the_newer_operations() {
    // gfx942 still assembles the old spellings, so LLVM says which pairs are the same.
    let old = templates(Target::Gfx90a.into()).filter(|it| it.class() == Class::Matrix);
    let (old, lines): (Vec<_>, Vec<_>) = old.map(|it| (it, it.to_string())).unzip();
    let mut shared = 0;
    for (old, bytes) in old.iter().zip(mc::assemble(Target::Gfx942.into(), &lines)) {
        // Without `_1k`, gfx942 takes a bf16 name to mean the wider operation.
        if let Some(bytes) = bytes.filter(|_| !old.mnemonic().ends_with("bf16")) {
            assert_eq!(Instruction::decode(Target::Gfx942, &bytes).unwrap().op(), old.op());
            shared += 1;
        }
    }
    assert_eq!(shared, 20);
}

#[test]
fn memory_accesses_have_a_space_a_width_and_a_kind() {
    use rocjitsu_isa::{AtomicOp::*, MemorySpace::*, Verb::*};
    let examples = [
        ("global_load_dwordx3 v[0:2], v[4:5], off", Some((Global, 12, Load))),
        ("global_atomic_cmpswap_x2 v[0:1], v[4:7], off", Some((Global, 8, Atomic(CompareSwap)))),
        ("global_atomic_pk_add_f16 v[0:1], v4, off", Some((Global, 4, Atomic(PackedAddF16)))),
        ("global_load_lds_dwordx4 v[0:1], off", Some((Global, 16, Load))),
        ("flat_store_byte_d16_hi v[0:1], v2", Some((Flat, 1, Store))),
        ("scratch_load_sshort v0, v1, off", Some((Scratch, 2, Load))),
        ("buffer_atomic_add v1, off, s[4:7], 0", Some((Buffer, 4, Atomic(Add)))),
        ("buffer_load_format_xy v[0:1], off, s[4:7], 0", Some((Buffer, 0, Load))),
        ("s_load_dwordx16 s[0:15], s[4:5], 0", Some((Global, 64, Load))),
        ("s_buffer_load_dword s0, s[4:7], 0", Some((Buffer, 4, Load))),
        ("ds_read2st64_b64 v[0:3], v4", Some((Lds, 16, Load))),
        ("ds_read_b64_tr_b16 v[0:1], v4", Some((Lds, 8, Load))),
        ("ds_write_b8 v0, v1", Some((Lds, 1, Store))),
        ("ds_add_rtn_f64 v[0:1], v2, v[4:5]", Some((Lds, 8, Atomic(FloatAdd)))),
        ("ds_bpermute_b32 v0, v1, v2", None),
        ("buffer_wbl2", None),
        ("s_memtime s[0:1]", None),
    ];
    for (instruction, expected) in decoded(Target::Gfx950, &examples) {
        let access = instruction.memory().map(|it| (it.space(), it.lane_bytes(), it.verb));
        assert_eq!(access, expected, "{instruction}");
    }
    let shared = decoded(Target::Gfx900, &[("ds_add_u32 v0, v1 gds", ())])[0].0;
    assert_eq!(shared.memory().unwrap().space(), Gds);
    assert!(shared.implicit_reads().contains(Implicit::M0));
}

#[test]
fn implicit_registers_are_those_that_no_operand_names() {
    use Implicit as I;
    let examples = [
        ("s_addc_u32 s0, s1, s2", (I::SCC, I::SCC)),
        ("s_and_saveexec_b64 s[0:1], vcc", (I::EXEC, I::EXEC | I::SCC)),
        ("s_cbranch_scc1 1", (I::SCC, I::NONE)),
        ("s_cbranch_vccz 1", (I::VCC, I::NONE)),
        ("s_cbranch_execnz 1", (I::EXEC, I::NONE)),
        ("s_cmovk_i32 s0, 1", (I::SCC, I::NONE)),
        ("v_cmpx_eq_u32_e32 vcc, v0, v1", (I::EXEC, I::EXEC)),
        ("v_cmpx_eq_u32_sdwa s[0:1], v0, v1", (I::EXEC, I::EXEC)),
        ("v_addc_co_u32_e32 v0, vcc, v1, v2, vcc", (I::EXEC, I::NONE)),
        ("v_div_fmas_f32 v0, v1, v2, v3", (I::EXEC | I::VCC | I::MODE, I::NONE)),
        ("ds_read_b32 v0, v1", (I::EXEC, I::NONE)),
        ("ds_read_addtid_b32 v0", (I::EXEC | I::M0, I::NONE)),
        ("buffer_load_dword off, s[4:7], 0 lds", (I::EXEC | I::M0, I::NONE)),
    ];
    for (it, expected) in decoded(Target::Gfx950, &examples) {
        assert_eq!((it.implicit_reads(), it.implicit_writes()), expected, "{it}");
    }
}

#[test]
fn a_destination_is_read_when_part_of_it_survives() {
    let examples = [
        ("s_mov_b32 s0, s1", false),
        ("s_cmov_b32 s0, s1", true),
        ("s_bitset1_b32 s0, 3", true),
        ("v_add_f32 v0, v1, v2", false),
        ("v_writelane_b32 v0, s1, 2", true),
        ("v_fma_mixhi_f16 v0, v1, v2, v3", true),
        ("v_fma_f16 v0, v1, v2, v3", true),
        ("v_mov_b32_dpp v0, v1 row_shr:1", true),
        ("v_mov_b32_sdwa v0, v1 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE", true),
        ("v_mov_b32_sdwa v0, v1 dst_sel:WORD_1 dst_unused:UNUSED_PAD", false),
        ("global_load_short_d16_hi v0, v[2:3], off", true),
        ("v_smfmac_f32_16x16x32_f16 a[0:3], v[4:5], a[8:11], v6", true),
    ];
    for (instruction, read) in decoded(Target::Gfx950, &examples) {
        let destination = instruction.operand(Role::Dst).unwrap();
        assert_eq!((destination.read, destination.written), (read, true), "{instruction}");
    }
    assert!(gfx950("v_swap_b32 v0, v1").operands().all(|it| it.read && it.written));
}

#[test]
fn a_change_that_does_not_fit_is_refused() {
    let add = gfx950("v_add_f64 v[0:1], v[2:3], v[4:5]");
    for value in
        [Value::Vgpr(3), Value::Sgpr(1), Value::Agpr(2), Value::Literal(99), Value::Integer(65)]
    {
        assert_eq!(add.with_value(Role::Src0, value), Err(EncodeError::Unencodable), "{value:?}");
    }
    assert_eq!(add.with_value(Role::Src2, Value::Vgpr(0)), Err(EncodeError::NoSuchOperand));
    assert_eq!(add.with_modifier(M::Omod, 4), Err(EncodeError::Unencodable));
    assert_eq!(add.with_modifier(M::Offset, 0), Err(EncodeError::NoSuchModifier));
    assert_eq!(Instruction::new(Target::Gfx900, Op::VMovB64), Err(EncodeError::NoSuchOpcode));
}

#[test]
fn every_target_decodes_or_says_that_it_cannot() {
    for &target in Target::ALL {
        let expected = Instruction::endpgm(target).or(Err(DecodeError::UnsupportedTarget));
        let opcode = if target.generation() < 11 { 0x81 } else { 0xb0 };
        assert_eq!(Instruction::decode(target, &[0, 0, opcode, 0xbf]), expected);
        assert_eq!(Instruction::supported(target), target.arch() != Arch::EarlyGcn);
    }
}

#[test]
fn newer_names_share_the_older_operations() {
    // RDNA still assembles most old spellings, so LLVM says which pairs are the same.
    for target in [Target::Gfx1100, Target::Gfx1201] {
        let renamed =
            templates(target.into()).filter(|it| !it.mnemonic().starts_with(it.op().name()));
        let renamed: Vec<_> = renamed.filter(|it| it.partner().is_none()).collect();
        let respell = |it: &Instruction| it.to_string().replacen(it.mnemonic(), it.op().name(), 1);
        let assembled = mc::assemble(target.into(), &Vec::from_iter(renamed.iter().map(respell)));
        let pairs: Vec<_> =
            renamed.iter().zip(assembled).filter_map(|(new, old)| Some((new, old?))).collect();
        assert!(pairs.len() > 10);
        for (new, old) in pairs {
            assert_eq!(Instruction::decode(target, &old).unwrap().op(), new.op(), "{new:?}");
        }
    }
}

/// The assembler's complaint about a bare mnemonic tells whether the target has it.
#[test]
fn no_encoding_of_a_known_operation_is_missing() {
    for target in targets() {
        let known: HashSet<_> =
            Instruction::opcodes(target).map(|it| it.mnemonic().to_owned()).collect();
        let stems =
            known.iter().filter_map(|it| it.strip_suffix("_e32").or(it.strip_suffix("_e64")));
        let variants =
            stems.flat_map(|stem| ["_sdwa", "_dpp", "_e64_dpp"].map(|end| format!("{stem}{end}")));
        // The assembler knows the name of DPP on 64 bits where no operands fit it.
        let variants = variants.filter(|it| {
            !it.contains("64_")
                || !it.ends_with("_dpp")
                || it.matches("64").count() == it.matches("e64").count()
        });
        // For gfx1251 it gives these the opcodes of gfx942, which are others' there.
        let variants = variants.filter(|it| {
            target.target != Target::Gfx1251
                || !matches!(it.as_str(), "v_cvt_pk_f32_fp8_dpp" | "v_cvt_pk_f32_bf8_dpp")
        });
        // Comparisons have no suffix with DPP.
        let unknown = variants.filter(|it| {
            !(known.contains(it) || it.starts_with("v_cmp") && known.contains(&it[..it.len() - 4]))
        });
        assert_eq!(mc::supported(target, &Vec::from_iter(unknown)), [""; 0], "{target:?}");
    }
}

#[test]
fn a_pair_has_two_halves_that_change_apart() {
    let text = "v_dual_fmaak_f32 v4, v1, v2, 0x1234 :: v_dual_cndmask_b32 v7, v2, v3";
    let first = decoded(Target::Gfx1100, &[(text, ())])[0].0;
    let second = first.partner().unwrap();
    assert_eq!((first.op(), second.op(), second.size()), (Op::VFmaakF32, Op::VCndmaskB32, 12));
    assert_eq!(
        Vec::from_iter(second.operands().map(|it| it.to_string())),
        ["v7", "v2", "v3", "vcc_lo"]
    );
    assert_eq!(second.with_value(Role::Dst, Value::Vgpr(6)), Err(EncodeError::Unencodable));
    let changed = second.with_value(Role::Dst, Value::Vgpr(9)).unwrap();
    assert_eq!(changed.to_string(), text.replace("v7", "v9"));
}

"""`--check hazard`. The numbers are from AMD's manuals, and from LLVM where those have none."""

import json
import re
import subprocess
from pathlib import Path

import patching
import pytest

CDNA = ["gfx908", "gfx90a", "gfx942", "gfx950"]
GFX9 = ["gfx900", *CDNA]
CDNA3 = ["gfx942", "gfx950"]
GFX11_WAVE64 = ["gfx1100/64", "gfx1151/64"]
GFX125 = ["gfx1250", "gfx1251"]

WRITE = "v_mov_b32 v2, 1"
DPP = "v_mov_b32 v3, v2 row_shr:1"
READLANE = "v_readfirstlane_b32 s6, v1"
CMPX = "v_cmpx_eq_u32 v0, v0"
STORE = "global_store_dword v0, v2, s[4:5]"
WIDE_STORE = "global_store_dwordx4 v0, v[4:7], s[4:5]"
BUFFER = "buffer_load_dword v2, off, s[8:11], 0"
SETREG = "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 2), 0"
GETREG = "s_getreg_b32 s6, hwreg(HW_REG_MODE)"
DOT = "v_dot4_i32_i8 v2, v1, v1, v2"
F32 = "v_mfma_f32_32x32x2f32 a[0:15], v2, v2, a[0:15]"
F16 = "v_mfma_f32_16x16x16f16 a[0:3], v[2:3], v[2:3], a[4:7]"
F64 = "v_mfma_f64_4x4x4f64 v[4:5], v[6:7], v[6:7], v[4:5]"
SHIFTED = "v_mfma_f32_16x16x16f16 a[8:11], v[2:3], v[2:3], a[2:5]"
AGPR_READ = "v_accvgpr_read_b32 v2, a0"
PERMLANE = "v_permlane16_b32 v3, v2, 0, 0"
SWAP = "v_permlane32_swap_b32 v2, v3"
BRANCH = "s_branch 1f; 1:"
ARRIVE = "ds_atomic_async_barrier_arrive_b64 v1"
COUNTERS = ["hold_cnt", "sa_sdst", "va_vdst", "va_sdst", "va_ssrc", "va_vcc", "vm_vsrc"]
WAIT_FOR_ALUS = "s_wait_alu " + " ".join(f"depctr_{it}(0)" for it in COUNTERS)
SCRATCH_BASE = "s_mov_b32 s6, src_flat_scratch_base_lo"


def by_target(*states):
    return dict(zip(CDNA, states, strict=True))


# A rule, its wait states on each target, and its first and second instruction.
WAIT_STATES = [
    ("setreg", dict.fromkeys(GFX9, 2), SETREG, GETREG),
    ("setreg", {"gfx90a": 2}, SETREG, SETREG),
    ("setreg", {"gfx1201": 1}, "s_setprio 1", "s_getreg_b32 s6, hwreg(4)"),
    ("setreg", {"gfx1250": 1}, "s_wait_alu 0; s_setprio 1", "s_getreg_b32 s6, hwreg(4)"),
    ("vskip", {"gfx90a": 2}, "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 28, 1), 0", WRITE),
    ("zero-flag", {"gfx900": 5}, "v_cmp_eq_u32 vcc, v0, v0", "v_mov_b32 v2, vccz"),
    ("lane-select", {"gfx900": 4, "gfx942": 4}, READLANE, "v_readlane_b32 s7, v1, s6"),
    ("div-fmas", {"gfx90a": 4}, "v_cmp_eq_u32 vcc, v0, v0", "v_div_fmas_f32 v2, v1, v1, v1"),
    ("store-data", by_target(1, 1, 2, 2), WIDE_STORE, "v_mov_b32 v7, 0"),
    ("vmem-sgpr", {"gfx900": 5, "gfx950": 5}, "v_readfirstlane_b32 s8, v1", BUFFER),
    ("m0", {"gfx900": 1, "gfx942": 1}, "s_mov_b32 m0, 0", "s_movrels_b32 s6, s4"),
    ("m0", {"gfx942": 1}, "s_mov_b32 m0, 0", "global_load_lds_dword v0, s[4:5]"),
    ("m0", {"gfx90a": 1}, "s_mov_b32 m0, 0", "ds_write_addtid_b32 v1"),
    ("dpp-source", dict.fromkeys(GFX9, 2), WRITE, DPP),
    ("dpp-exec", {"gfx900": 5, "gfx942": 5}, CMPX, DPP),
    ("valu-sgpr", dict.fromkeys(CDNA3, 2), READLANE, "v_mov_b32 v2, s6"),
    ("lane-exec", {"gfx942": 4}, CMPX, READLANE),
    ("lane-source", {"gfx942": 1}, "v_mov_b32 v1, 0", READLANE),
    ("partial-result", {"gfx942": 1}, "v_mov_b32_sdwa v2, v1 dst_sel:WORD_1", "v_not_b32 v3, v2"),
    ("partial-result", {"gfx950": 1}, "v_add_i16 v2, v1, v1 op_sel:[0,0,1]", "v_not_b32 v3, v2"),
    ("trans-use", dict.fromkeys(CDNA3, 1), "v_rcp_f32 v2, v1", "v_not_b32 v3, v2"),
    ("permlane-source", {"gfx950": 2}, WRITE, SWAP),
    ("permlane-exec", {"gfx950": 4}, CMPX, SWAP),
    ("dot-result", {"gfx90a": 3, "gfx942": 3}, DOT, STORE),
    ("dot-result", {"gfx90a": 3}, DOT, "v_dot4_u32_u8 v2, v1, v1, v2"),
    ("mfma-source", dict.fromkeys(CDNA, 2), WRITE, F32),
    ("mfma-exec", {"gfx908": 4, "gfx942": 4}, CMPX, F32),
    ("mfma-accumulate", by_target(2, 8, 5, 6), F16, SHIFTED),
    ("mfma-accumulate", {"gfx90a": 4, "gfx942": 4}, F64, F64),
    ("mfma-read", by_target(18, 19, 18, 18), F32, AGPR_READ),
    ("mfma-read", by_target(10, 11, 7, 8), F16, AGPR_READ),
    ("mfma-read", {"gfx90a": 9}, F64, "global_store_dword v0, v4, s[4:5]"),
    ("mfma-overwrite", by_target(7, 11, 7, 8), F16, "v_accvgpr_write_b32 a0, 0"),
    ("mfma-addend", by_target(5, 7, 3, 3), F16, "v_accvgpr_write_b32 a4, 0"),
    ("mfma-fma", {"gfx90a": 2}, F64, "v_fma_f64 v[2:3], 0, 0, 0"),
    ("mfma-between", {"gfx90a": 1}, f"{WRITE}; {F64}", STORE),
    ("mfma-between", {"gfx908": 1}, f"{WRITE}; v_accvgpr_write_b32 a0, 0", STORE),
    ("agpr-move", {"gfx908": 3}, "v_accvgpr_write_b32 a0, 0", AGPR_READ),
    ("agpr-move", {"gfx908": 2}, AGPR_READ, STORE),
    ("denorm-mode", {"gfx1030": 3}, "global_atomic_fmax v0, v1, s[4:5]", "s_denorm_mode 0"),
    ("vgpr-msb", {"gfx1250": 1}, SETREG, "s_set_vgpr_msb 0"),
]


def wmma(result, factor, factor_words):
    factors = f"v[{factor}:{factor + factor_words - 1}]"
    return f"v_wmma_f32_16x16x16_f16 v[{result}:{result + 7}], {factors}, {factors}, 0"


# gfx125x's WMMAs, each with its result from v8 on, A from v24 on and B from v40 on.
WMMA_F16 = "v_wmma_f32_16x16x32_f16 v[8:15], v[24:31], v[40:47], v[16:23]"
WMMA_F32 = "v_wmma_f32_16x16x4_f32 v[8:15], v[24:25], v[40:41], 0"
WMMA_FP8 = "v_wmma_f32_16x16x64_fp8_fp8 v[8:15], v[24:31], v[40:47], 0"
WMMA_LONG_FP8 = "v_wmma_f32_16x16x128_fp8_fp8 v[8:15], v[24:39], v[40:55], 0"
WMMA_IU8 = "v_wmma_i32_16x16x64_iu8 v[8:15], v[24:31], v[40:47], 0"
WMMA_MIXED = "v_wmma_f32_16x16x128_f8f6f4 v[8:15], v[24:39], v[40:55], 0"
WMMA_FP4 = (
    "v_wmma_scale_f32_16x16x128_f8f6f4 v[8:15], v[24:31], v[40:47], 0, v2, v3"
    " matrix_a_fmt:MATRIX_FMT_FP4 matrix_b_fmt:MATRIX_FMT_FP4"
)
SWMMAC_F16 = "v_swmmac_f32_16x16x64_f16 v[8:15], v[24:31], v[40:55], v2"
SWMMAC_IU8 = "v_swmmac_i32_16x16x128_iu8 v[8:15], v[24:31], v[40:55], v[2:3]"
SLOTS = {
    WMMA_FP8: 1,
    WMMA_FP4: 1,
    SWMMAC_F16: 2,
    WMMA_F16: 4,
    WMMA_LONG_FP8: 4,
    WMMA_MIXED: 4,
    SWMMAC_IU8: 4,
    WMMA_IU8: 8,
}
MULTIPLIES = "v_wmma_f32_16x16x32_f16 v[56:63], v[8:15], v[40:47], 0"
READS = "v_not_b32 v4, v15"

# A rule of gfx125x, the VALU instructions that it needs, and its first and second instruction.
VALUS = [
    ("trans-use", 1, "v_rcp_f32 v2, v1", "v_not_b32 v3, v2"),
    ("trans-use", 1, "v_s_rcp_f32 s6, s8", "v_mov_b32 v2, s6"),
    ("trans-use", 1, "v_tanh_f32 v2, v1", "v_dual_mov_b32 v4, v1 :: v_dual_mov_b32 v5, v2"),
    ("trans-overwrite", 1, "v_rcp_f32 v3, v2", WRITE),
    ("wmma-result", 1, WMMA_F32, MULTIPLIES),
    ("wmma-result", 2, WMMA_FP8, MULTIPLIES),
    ("wmma-result", 3, SWMMAC_F16, MULTIPLIES),
    ("wmma-result", 5, WMMA_F16, "v_swmmac_f32_16x16x64_f16 v[56:63], v[24:31], v[40:55], v8"),
    ("wmma-result", 9, WMMA_IU8, MULTIPLIES),
    *[("wmma-read", count, first, READS) for first, count in SLOTS.items()],
    ("wmma-read", 4, f"s_set_vgpr_msb 0x40; {WMMA_F16}; s_set_vgpr_msb 1", READS),
    ("wmma-overwrite", 4, WMMA_F16, "v_mov_b32 v8, 0"),
    ("wmma-overwrite", 8, WMMA_IU8, "v_mov_b32 v47, 0"),
    ("wmma-overwrite", 2, SWMMAC_F16, WRITE),
]

# A rule, its targets, what comes before and after the gap, what does not fill it, and what does.
REMEDIES = [
    ("permlane-exec", ["gfx1010"], CMPX, PERMLANE, "v_nop", "v_mov_b32_e32 v0, v0"),
    ("permlane-exec", ["gfx1100", "gfx1151/64", "gfx1201"], CMPX, PERMLANE, "s_nop 7", "v_nop"),
    ("permlane-exec", GFX125, CMPX, PERMLANE, "s_nop 7", "v_nop"),
    ("wmma-result", ["gfx1100", "gfx1151"], wmma(8, 0, 8), wmma(16, 8, 8), "s_nop 7", "v_nop"),
    ("wmma-result", ["gfx1201"], wmma(8, 0, 4), wmma(16, 12, 4), "s_nop 7", "v_nop"),
    (
        "trans-use",
        ["gfx1100", "gfx1100/64"],
        "v_rcp_f32 v2, v1",
        "v_not_b32 v3, v2",
        ".rept 5; v_mov_b32 v4, 0; .endr",
        "s_waitcnt_depctr 0xfff",
    ),
    (
        "partial-forwarding",
        GFX11_WAVE64,
        f"{WRITE}; s_mov_b64 exec, -1; v_mov_b32 v3, 1",
        "v_xor_b32 v4, v2, v3",
        ".rept 4; v_mov_b32 v4, 0; .endr",
        "s_waitcnt_depctr 0xfff",
    ),
    (
        "mask-overwrite",
        GFX11_WAVE64,
        "v_cndmask_b32 v2, 0, 1, s[4:5]; s_mov_b64 s[4:5], 0",
        "s_mov_b32 s6, s5",
        "s_nop 7",
        "s_waitcnt_depctr 0xfffe",
    ),
    (
        "sgpr-reuse",
        ["gfx1201"],
        "v_mov_b32 v2, s5; s_mov_b32 s4, 1",
        "s_mov_b32 s6, s4",
        "s_wait_alu 0xfffd",
        "s_wait_alu 0xfffe",
    ),
    (
        "sgpr-reuse",
        ["gfx1201"],
        "v_mov_b32 v2, s5; v_readfirstlane_b32 s4, v1",
        "v_mov_b32 v2, s4",
        "s_wait_alu 0xfffe",
        "s_wait_alu 0xf1ff",
    ),
    (
        "sgpr-reuse",
        ["gfx1201"],
        "v_mov_b32 v2, vcc_lo; v_cmp_eq_u32 vcc_lo, v0, v1",
        "v_cndmask_b32 v2, v0, v1, vcc_lo",
        "s_wait_alu 0xf1ff",
        "s_wait_alu 0xfffd",
    ),
    (
        "vmem-overwrite",
        ["gfx1010", "gfx1010/64"],
        STORE,
        "s_mov_b32 s4, 0",
        "s_nop 7",
        "s_waitcnt_depctr 0xffe3",
    ),
    (
        "smem-overwrite",
        ["gfx1010"],
        "s_load_dword s6, s[4:5], 0",
        "v_readfirstlane_b32 s4, v1",
        "s_nop 7",
        "s_mov_b32 null, 0",
    ),
    (
        "exec-overwrite",
        ["gfx1010"],
        "s_mov_b32 s6, exec_lo",
        CMPX,
        "s_nop 7",
        "s_waitcnt_depctr 0xfffe",
    ),
    (
        "lds-branch-vmem",
        ["gfx1010"],
        f"ds_write_b32 v0, v1; {BRANCH}",
        STORE,
        "s_nop 7",
        "s_waitcnt_vscnt null, 0x0",
    ),
    (
        "lds-branch-vmem",
        ["gfx1010"],
        f"{STORE}; {BRANCH}",
        "ds_write_b32 v0, v1",
        "s_nop 7",
        "s_waitcnt_vscnt null, 0x0",
    ),
    ("getreg-idle", GFX125, WRITE, "s_getreg_b32 s6, hwreg(2)", "s_nop 7", WAIT_FOR_ALUS),
    (
        "scratch-base",
        GFX125,
        "s_mov_b32 s102, 0",
        SCRATCH_BASE,
        ".rept 9; s_mov_b32 s7, 0; .endr; s_nop 7",
        "s_wait_alu 0xf1fe",
    ),
    (
        "scratch-base",
        ["gfx1250"],
        "v_readfirstlane_b32 s103, v1",
        "s_getreg_b32 s6, hwreg(21)",
        "s_wait_alu 0xfffe",
        "s_wait_alu 0xf1fe",
    ),
    ("async-arrive", GFX125, STORE, ARRIVE, "s_nop 7", "s_wait_alu 0xffe3"),
    ("async-arrive", ["gfx1250"], ARRIVE, STORE, "s_nop 7", "s_wait_alu 0xffe3"),
]


def nops(states):
    return [f"s_nop {min(16, left) - 1}" for left in range(states, 0, -16)]


@pytest.fixture
def findings(rocjitsu):
    """Runs one wave of a kernel on a buffer."""

    def run(path, kernel, lanes=32):
        shape = ["--grid=1", f"--block={lanes}", "--arg=zeros:4096"]
        result = rocjitsu("launch", path, kernel, *shape, "--check=hazard", "--report=r.json")
        found = json.loads(Path("r.json").read_text())["findings"]
        assert result.returncode == (66 if found else 0), result.stderr
        assert all(it["problem"] == "missing-wait-states" for it in found)
        return found

    return run


def assemble(target, *bodies):
    """Writes `k.hsaco`, with a kernel `k0` and so on for each body. s[4:5] points to a buffer."""
    is_gfx9 = target.startswith("gfx9")
    fields = [
        f"next_free_vgpr {320 if target in GFX125 else 64}",
        "next_free_sgpr 16",
        "user_sgpr_kernarg_segment_ptr 1",
        "kernarg_size 8",
        "group_segment_fixed_size 512",
        *["accum_offset 32"] * (target in CDNA[1:]),
        *[f"wavefront_size32 {int('/64' not in target)}"] * (not is_gfx9),
    ]
    wait = "s_wait_kmcnt 0" if target in GFX125 else "s_waitcnt 0"
    start = f"""s_load_dwordx2 s[4:5], s[0:1], 0; s_mov_b64 s[8:9], 0; s_mov_b64 s[10:11], 0
        {wait}; v_lshlrev_b32 v0, 2, v0; v_mov_b32 v1, 0; s_nop 7"""
    text = "".join(
        f""".text; .protected k{n}; .globl k{n}; .type k{n}, @function; .p2align 8; k{n}:
        {start}; {body}; s_endpgm; .rodata; .p2align 6; .amdhsa_kernel k{n}
        {"; ".join(f".amdhsa_{field}" for field in fields)}; .end_amdhsa_kernel; """
        for n, body in enumerate(bodies)
    )
    Path("k.s").write_text(text.replace("; ", "\n"))
    flags = [it for it in patching.flags_for(target) if not it.startswith("-no")]
    subprocess.run([patching.CLANG, *flags, "k.s", "-ok.hsaco"], check=True)


@pytest.fixture
def twins(findings):
    """Gives the one finding of the first body. The second must have none."""

    def run(target, wrong, right):
        assemble(target, wrong, right)
        assert findings("k.hsaco", "k1") == []
        [found] = findings("k.hsaco", "k0")
        return found

    return run


@pytest.mark.parametrize(
    ("rule", "target", "states", "first", "second"),
    [(rule, *each, *pair) for rule, targets, *pair in WAIT_STATES for each in targets.items()],
)
def test_one_wait_state_too_few(twins, rule, target, states, first, second):
    wrong, right = ("; ".join([first, *nops(count), second]) for count in (states - 1, states))
    assert f"(rule {rule}); insert `s_nop 0` before" in twins(target, wrong, right)["message"]


@pytest.mark.parametrize(
    ("target", "rule", "count", "first", "second"),
    [("gfx1250", *it) for it in VALUS] + [("gfx1251", "wmma-read", 4, WMMA_F16, READS)],
)
def test_one_valu_too_few(twins, target, rule, count, first, second):
    wrong, right = (
        "; ".join([first, *["v_nop"] * n, "s_nop 7", second]) for n in (count - 1, count)
    )
    assert f"(rule {rule}); insert `v_nop` before" in twins(target, wrong, right)["message"]


@pytest.mark.parametrize(
    ("rule", "target", "first", "second", "useless", "remedy"),
    [(rule, target, *rest) for rule, targets, *rest in REMEDIES for target in targets],
)
def test_a_missing_remedy(twins, rule, target, first, second, useless, remedy):
    found = twins(target, f"{first}; {useless}; {second}", f"{first}; {remedy}; {second}")
    assert f"(rule {rule}); insert `{remedy}` before" in found["message"]


def test_each_rule_of_the_manual_has_twins():
    page = (patching.ROOT / "docs/reference/hazards.md").read_text()
    listed = set(re.findall(r"^\| `([\w-]+)` \|", page, re.M))
    assert listed == {it[0] for it in WAIT_STATES + VALUS + REMEDIES}


@pytest.mark.parametrize(
    ("target", "body"),
    [
        ("gfx90a", f"{F32}; {F32}; {DOT}; {DOT}"),
        ("gfx90a", f"{WRITE}; v_mfma_f32_4x4x1f32 a[16:19], v1, v1, 0; {F32}"),
        ("gfx90a", f"{READLANE}; v_mov_b32 v2, s6; v_rcp_f32 v2, v2; v_not_b32 v2, v2"),
        ("gfx942", "v_cmp_eq_u32 vcc, v0, v1; v_cndmask_b32 v2, v0, v1, vcc"),
        ("gfx942", "buffer_store_dwordx4 v[4:7], off, s[8:11], s8; v_mov_b32 v7, 0"),
        ("gfx942", "v_rcp_f32 v2, v1; v_sqrt_f32 v2, v2"),
        ("gfx1030", f"{WRITE}; {DPP}; {STORE}; s_mov_b32 s4, 0"),
        ("gfx1100", f"{WRITE}; s_mov_b32 exec_lo, -1; v_mov_b32 v3, 1; v_xor_b32 v4, v2, v3"),
        ("gfx1100", "v_rcp_f32 v2, v1; .rept 6; v_mov_b32 v4, 0; .endr; v_not_b32 v3, v2"),
        ("gfx1100", "v_sqrt_f16 v2.l, v1.l; v_add_f16 v3.l, v2.h, v2.h"),
        ("gfx1151", "v_rcp_f32 v2, v1; v_not_b32 v3, v2"),
        ("gfx1201", "v_mov_b32 v2, s6; s_mov_b32 s4, 1; s_mov_b32 s6, s4"),
        ("gfx1201", "v_mov_b32 v2, s4; .rept 4; ds_nop; .endr; s_mov_b32 s4, 1; s_not_b32 s4, s4"),
        ("gfx1250", "v_mov_b32 v2, s5; s_mov_b32 s4, 1; s_mov_b32 s6, s4"),
        ("gfx1250", "v_rcp_f32 v2, v1; v_sqrt_f32 v2, v2; v_mov_b32 v4, 0; v_not_b32 v3, v2"),
        ("gfx1250", f"{WMMA_F16}; {WMMA_F16}; v_mov_b32 v16, 0"),
        ("gfx1250", f"{WMMA_F32}; {READS}"),
        ("gfx1250", f"s_set_vgpr_msb 0x40; {WMMA_F16}; s_set_vgpr_msb 0; {READS}"),
        ("gfx1250", f"{WMMA_F16}; s_branch 1f; .rept 8; v_nop; .endr; 1: {READS}"),
        ("gfx1250", f"s_mov_b32 s103, 0; {SCRATCH_BASE}"),
        ("gfx1250", f"s_mov_b32 s102, 0; .rept 10; s_mov_b32 s7, 0; .endr; {SCRATCH_BASE}"),
    ],
)
def test_what_needs_no_wait(findings, target, body):
    assemble(target, body)
    assert findings("k.hsaco", "k0") == []


def test_a_finding_says_what_is_there_and_what_to_insert_once(rocjitsu):
    assemble("gfx90a", f"{F32}; s_nop 0; {AGPR_READ}; v_accvgpr_read_b32 v3, a1")
    shape = ["--grid=3", "--block=128", "--arg=zeros:4096"]
    result = rocjitsu("launch", "k.hsaco", "k0", *shape, "--check=all", "--report=r.json")
    [found] = json.loads(Path("r.json").read_text())["findings"]
    assert result.returncode == 66
    assert (found["kind"], found["count"]) == ("hazard", 6)
    assert found["message"] == (
        "a0 is read too soon after an MFMA wrote it, with 1 of 19 wait states (rule mfma-read); "
        "insert `s_nop 15` and `s_nop 1` before the second"
    )
    places = [(it["role"], it["instruction"]) for it in found["locations"]]
    assert places == [("second", AGPR_READ), ("first", F32)]


def test_a_rule_of_three_names_them_all(twins):
    code = "v_mov_b32 v2, s5; s_mov_b32 s4, 1; {}s_mov_b32 s6, s4"
    found = twins("gfx1201", code.format(""), code.format("s_wait_alu 0xfffe; "))
    assert [(it["role"], it["instruction"]) for it in found["locations"]] == [
        ("second", "s_mov_b32 s6, s4"),
        ("first", "v_mov_b32_e32 v2, s5"),
        ("between", "s_mov_b32 s4, 1"),
    ]


@pytest.mark.parametrize(
    "path",
    [
        # A branch over the wait states, the way back to a loop's start, a call and a return.
        f"s_cmp_eq_u32 0, 0; {WRITE}; s_cbranch_scc1 1f; s_nop 7; 1: {{}}; {DPP}",
        f"s_mov_b32 s6, 2; 1: {{}}; {DPP}; s_sub_u32 s6, s6, 1; {WRITE}; s_cbranch_scc0 1b",
        f"{WRITE}; s_call_b64 s[6:7], 1f; s_endpgm; 1: {{}}; {DPP}; s_setpc_b64 s[6:7]",
        f"s_call_b64 s[6:7], 1f; {{}}; {DPP}; s_endpgm; 1: {WRITE}; s_setpc_b64 s[6:7]",
    ],
)
def test_the_checker_follows_the_wave(twins, path):
    found = twins("gfx90a", path.format(""), path.format("s_nop 0"))
    assert "with 1 of 2 wait states" in found["message"]


def test_a_jump_after_an_mfma_is_worth_four_wait_states(twins):
    path = f"{F16}; s_branch 1f; .rept 8; s_nop 0; .endr; 1: s_nop {{}}; {AGPR_READ}"
    found = twins("gfx90a", path.format(5), path.format(6))
    assert "with 7 of 11 wait states" in found["message"]


def test_code_that_a_wave_skips_is_no_finding(findings):
    assemble("gfx90a", f"s_cmp_eq_u32 0, 0; s_cbranch_scc1 1f; {WRITE}; 1: {DPP}")
    assert findings("k.hsaco", "k0") == []


SOURCE = patching.ROOT / "c-tests/kernels/hazards.hip"
TARGETS = [*GFX9, "gfx1010", "gfx1100", "gfx1201"]
INLINE = {
    "row_sum": dict.fromkeys(["gfx900", "gfx942"], "dpp-source"),
    "uniform_base": dict.fromkeys(["gfx900", "gfx90a", "gfx950"], "vmem-sgpr"),
    "product": dict.fromkeys(CDNA, "mfma-read") | dict.fromkeys(TARGETS[-2:], "wmma-result"),
    "reciprocal": dict.fromkeys(["gfx942", "gfx1100"], "trans-use"),
}


@pytest.mark.parametrize(
    ("kernel", "target"), [(kernel, target) for kernel in INLINE for target in INLINE[kernel]]
)
def test_inline_assembly(findings, kernels, kernel, target):
    path = kernels / f"hazards.{target}.hsaco"
    [found] = findings(path, kernel)
    assert f"(rule {INLINE[kernel][target]})" in found["message"]
    assert SOURCE.read_text().splitlines()[found["locations"][0]["line"] - 1].endswith(kernel)
    assert findings(path, f"{kernel}_fixed") == []


@pytest.mark.parametrize("target", TARGETS)
def test_compiled_calls_are_silent(findings, kernels, target):
    assert findings(kernels / f"hazards.{target}.hsaco", "calls") == []


@pytest.mark.parametrize("target", [*GFX9, "gfx1100", "gfx1201"])
def test_each_wait_of_a_compiled_chain_is_missed(findings, kernels, llvm, target):
    path = kernels / f"hazards.{target}.hsaco"
    assert findings(path, "chain") == []
    listing = llvm("llvm-objdump", "-d", "--disassemble-symbols=chain", path)
    text = re.search(r"\.text +\w+ +(\w+) (\w+)", llvm("llvm-readelf", "-S", path))
    lines = [
        (line, int(address, 16) - int(text[1], 16) + int(text[2], 16))
        for line, address in re.findall(r"\t(.*?) *// (\w+):", listing)
    ]
    end = next(place for line, place in lines if line == "s_endpgm") + 4
    waits = [it for it in lines if re.match("[sv]_nop|s_waitcnt_depctr|s_wait_alu", it[0])]
    assert waits
    for line, place in (it for it in waits if it[1] < end):
        data = bytearray(path.read_bytes())
        if re.match("s_nop [1-9]", line):
            data[place] -= 1
        else:
            data[place : end - 4] = data[place + 4 : end]
        Path("cut.hsaco").write_bytes(data)
        assert findings("cut.hsaco", "chain"), f"{line} at {place:#x}"


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("kernel", ["chain", "calls"])
def test_patched_code_is_silent(rocjitsu, findings, kernels, target, kernel):
    probe = f"--probe={patching.build_probes(target)}:destroy"
    rocjitsu.succeeds(
        "instrument", kernels / f"hazards.{target}.hsaco", "-op.hsaco", probe, "--at=all"
    )
    assert findings("p.hsaco", kernel) == []

"""The `init` checker: each origin with each use, and what only looks like a use."""

import subprocess
from pathlib import Path

import patching
import pytest
from checking import findings

SOURCE = patching.ROOT / "c-tests/kernels/unwritten.hip"
TARGETS = ["gfx90a", "gfx950", "gfx1100", "gfx1201", "gfx1250"]
ORIGINS = {
    "memory": ("uninitialised-memory", "memory that nothing has written, at"),
    "lds": ("uninitialised-lds", "LDS that nothing has written, at 0x3c"),
    "scratch": ("uninitialised-scratch", "scratch that nothing has written, at 0x"),
    "register": ("uninitialised-register", "v20, which nothing has written"),
    "lane": ("inactive-lane", "lane 16, which was not active"),
}
USES = {
    "address": "an address",
    "branch": "a branch",
    "result": "a stored value",
    "copy": "a stored value",
}
MISTAKES = {
    "global_histogram": "memory",
    "lds_histogram": "lds",
    "tree_sum": "lds",
    "scale_by_zero": "memory",
    "widen_byte": "lds",
    "times_four": "memory",
    "equal_to_key": "memory",
    "other_half": "lds",
    "unset_member": "memory",
    "padded_tile": "lds",
}
CORRECT = [
    "padding",
    "lone_padding",
    "bit_fields",
    "discarded",
    "partial_reduction",
    "narrow_atomics",
    "exchange",
    "times_zero",
]


def lines_of(name):
    lines = enumerate(SOURCE.read_text().splitlines(), 1)
    return {number for number, line in lines if line.endswith(f"// {name}")}


@pytest.fixture
def check(rocjitsu, kernels, dispatch):
    def run(target, kernel, items="64", path=None):
        path = path or kernels / f"unwritten.{target}.hsaco"
        options = [f"--gpu={target}", "--check=init", "--report=r.json"]
        program = [dispatch, path, kernel, "1", items, "w1024", "1024"]
        return findings(rocjitsu("run", *options, *program))

    return run


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("origin", ORIGINS)
def test_each_use_of_each_origin(check, target, origin):
    problem, words = ORIGINS[origin]
    for use, subject in USES.items():
        [finding] = check(target, f"{origin}_{use}")
        assert finding["problem"] == problem
        assert finding["message"].startswith(f"{subject} depends on {words}")
        places = [it["line"] for it in finding["locations"]]
        assert places == [*lines_of(use), *lines_of(origin)]
        assert finding["locations"][0]["lane"] == 15
        if origin == "memory":
            assert finding["allocation"]["offset"] == 4 * 15
        assert check(target, f"{origin}_{use}_fixed") == []


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("kernel", MISTAKES)
def test_a_mistake_is_found_at_its_lines_and_its_twin_is_clean(check, target, kernel):
    [finding] = check(target, kernel)
    assert finding["problem"] == ORIGINS[MISTAKES[kernel]][0]
    assert {it["line"] for it in finding["locations"]} == lines_of(kernel)
    assert check(target, f"{kernel}_fixed") == []


@pytest.mark.parametrize("target", TARGETS)
def test_what_is_read_but_not_used_is_no_finding(check, target):
    assert {kernel: found for kernel in CORRECT if (found := check(target, kernel))} == {}


@pytest.mark.parametrize("target", ["gfx90a", "gfx1201"])
def test_a_full_workgroup_with_deep_scratch(check, target):
    [finding] = check(target, "deep_frame", "1024")
    assert finding["problem"] == "uninitialised-scratch"
    assert 4 * 15999 <= finding["address"] < 4 * 16004
    assert check(target, "deep_frame_fixed", "1024") == []


def assemble(target, code):
    """Gives a kernel `k` a pointer in s[4:5], each lane's offset in v0, and 5 in v1."""
    is_gfx12 = target.startswith("gfx12")
    has_agprs = target in ["gfx942", "gfx950"]
    load = "s_load_b64" if is_gfx12 else "s_load_dwordx2"
    text = f""".protected k; .globl k; .type k, @function; .p2align 8; k:
        {load} s[4:5], s[0:1], 0; v_lshlrev_b32 v0, 2, v0; v_mov_b32 v1, 5; {code}
        s_endpgm; .rodata; .p2align 6; .amdhsa_kernel k
        .amdhsa_next_free_vgpr 24; .amdhsa_next_free_sgpr 32
        .amdhsa_user_sgpr_kernarg_segment_ptr 1; .amdhsa_kernarg_size 8
        {".amdhsa_accum_offset 16" * has_agprs}; {".amdhsa_wavefront_size32 1" * is_gfx12}
        .amdhsa_enable_private_segment 1; .amdhsa_private_segment_fixed_size 64
        .amdhsa_group_segment_fixed_size 1024; .end_amdhsa_kernel"""
    Path("k.s").write_text(text.replace("; ", "\n"))
    subprocess.run(
        [patching.CLANG, *patching.flags_for(target)[:2], "k.s", "-ok.hsaco"], check=True
    )


# Each case leaves a value in v2, which is then used as a whole. v8 and up, s8 and up, and
# all AGPRs start unwritten. So does the high half of v3 after HALF.
HALF = "v_and_b32 v3, 0xffff0000, v8"
LOW_LANES = "s_mov_b32 exec_lo, 0xffff"
ALL_LANES = "s_mov_b32 exec_lo, -1"
BUFFER = "s_mov_b64 s[8:9], s[4:5]; s_mov_b32 s10, 0; s_mov_b32 s11, 0x20000"
CDNA = [
    ("s_mov_b64 vcc, {}; v_cndmask_b32 v2, v1, v8, vcc", "1", "0"),
    ("v_cmp_gt_u32 vcc, v8, v1; v_cndmask_b32 v2, v1, {}, vcc", "v0", "v1"),
    (f"{HALF}; v_cmp_lt_u32 vcc, {{}}, v3; v_cndmask_b32 v2, 0, v1, vcc", "0xffff", "-1"),
    (f"{HALF}; v_add_u32_sdwa v2, v3, v1 src0_sel:WORD_{{}} src1_sel:DWORD", "1", "0"),
    (
        f"{HALF}; v_mov_b32 v2, v3; "
        "v_mov_b32_sdwa v2, v1 dst_sel:WORD_{} dst_unused:UNUSED_PRESERVE",
        "0",
        "1",
    ),
    (f"{HALF}; v_pk_add_f16 v2, v3, v1 op_sel_hi:[{{}},1]", "1", "0"),
    (f"{HALF}; v_cvt_f32_ubyte{{}} v2, v3", "2", "1"),
    (f"{HALF}; v_mul_u32_u24 v2, v3, v1; v_bfe_u32 v2, v2, {{}}, 8", "16", "8"),
    ("s_mov_b32 s6, {}; v_perm_b32 v2, v8, v1, s6", "0x04020100", "0x0c0d0100"),
    ("v_alignbit_b32 v2, v8, v1, 8; v_lshlrev_b32 v2, {}, v2", "7", "8"),
    ("v_bfi_b32 v2, 15, v1, v8; v_and_b32 v2, {}, v2", "16", "15"),
    ("v_or_b32 v2, {}, v8", "-2", "-1"),
    ("v_xor_b32 v2, v8, {}", "v9", "v8"),
    ("v_mov_b32 v10, 1; v_mad_u64_u32 v[6:7], vcc, v1, v1, v[10:11]; v_mov_b32 v2, {}", "v7", "v6"),
    ("v_mov_b32 v10, 1; v_pk_mul_f32 v[2:3], v[10:11], v[0:1] op_sel:[{},0]", "1", "0"),
    ("v_writelane_b32 v8, s4, 3; v_readlane_b32 s6, v8, {}; v_mov_b32 v2, s6", "4", "3"),
    ("v_writelane_b32 v8, s4, {}; v_readfirstlane_b32 s6, v8; v_mov_b32 v2, s6", "1", "0"),
    # A mask with unwritten bits is spilled to a lane, and that to scratch.
    (
        "s_andn2_b32 s8, s8, 4; v_writelane_b32 v8, s8, 0; scratch_store_dword off, v8, off; "
        "scratch_load_dword v9, off, off; v_readlane_b32 s9, v9, 0; v_and_b32 v2, s9, v1; "
        "v_and_b32 v2, {}, v2",
        "1",
        "4",
    ),
    ("v_mov_b32_dpp v2, v1 row_shr:1 row_mask:0xf bank_mask:0xf {}", "", "bound_ctrl:0"),
    ("v_mov_b32_dpp v2, v1 row_mirror row_mask:{} bank_mask:0xf", "0x7", "0xf"),
    ("v_mov_b32 v2, v1; v_mov_b32_dpp v2, v8 row_mirror row_mask:{} bank_mask:0xf", "1", "0"),
    (f"v_mov_b32 v2, 0; {LOW_LANES}; ds_swizzle_b32 v2, v1 offset:swizzle(SWAP,{{}})", "16", "8"),
    ("ds_permute_b32 v2, v0, {}", "v8", "v1"),
    ("ds_bpermute_b32 v2, {}, v1", "v8", "v0"),
    ("v_mov_b32 v8, 0; v_mov_b32 v2, 0; v_permlane32_swap_b32 v2, {}", "v9", "v8"),
    ("v_accvgpr_write_b32 a0, v1; v_accvgpr_read_b32 v2, {}", "a1", "a0"),
    (
        "v_mov_b32 v10, 0; s_set_gpr_idx_on {}, gpr_idx(SRC0); v_mov_b32 v2, v8; s_set_gpr_idx_off",
        "1",
        "2",
    ),
    ("s_mov_b32 s10, 0; s_mov_b32 m0, {}; s_movrels_b32 s6, s8; v_mov_b32 v2, s6", "1", "2"),
    ("s_cmp_eq_u32 s4, s4; s_cselect_b32 s6, {}; v_mov_b32 v2, s6", "s8, s4", "s4, s8"),
    ("s_and_b32 s8, s8, 1; s_cmp_eq_u32 s8, {}; s_cbranch_scc0 0; v_mov_b32 v2, 0", "1", "2"),
    ("s_or_b64 vcc, s[8:9], {}; s_cbranch_vccz 0; v_mov_b32 v2, 0", "0", "1"),
    (
        f"v_mov_b32 v2, 0; {LOW_LANES}; s_lshl_b32 s8, s8, {{}}; s_mov_b32 s9, 0; "
        "s_and_saveexec_b64 s[10:11], s[8:9]",
        "15",
        "16",
    ),
    (f"{BUFFER}; buffer_load_dword v2, {{}}, s[8:11], 0 offen", "v8", "v0"),
    (
        f"{BUFFER}; buffer_store_dword v8, v0, s[8:11], 0 offen; s_load_dword s6, s[{{}}], 0; "
        "v_mov_b32 v2, 0",
        "12:13",
        "4:5",
    ),
    ("s_mov_b32 m0, 0; global_load_lds_dword v0, s[4:5]; ds_read_b32 v2, v0 offset:{}", "4", "0"),
    (
        "ds_write2_b32 v0, v1, v8 offset1:64; ds_read2_b32 v[2:3], v0 offset0:{} offset1:1",
        "64",
        "0",
    ),
    ("ds_write_b16 v0, v1 offset:1; ds_read_u8 v2, v0 offset:{}", "3", "2"),
    # Of the four values that each lane reads, the first two are written. They go to half the lanes.
    (
        "v_lshlrev_b32 v3, 1, v0; ds_write_b32 v3, v1; ds_read_b64_tr_b16 v[6:7], v3; "
        "s_mov_b32 vcc_lo, {}; s_mov_b32 vcc_hi, vcc_lo; v_cndmask_b32 v2, 0, v7, vcc",
        "0x44444444",
        "0x33333333",
    ),
    # An unwritten A spoils nothing if B is zero, and they are integers.
    (
        "v_mov_b64 v[10:11], {}; v_mfma_i32_16x16x32_i8 v[4:7], v[8:9], v[10:11], 0; "
        "v_mov_b32 v2, v4",
        "1",
        "0",
    ),
]
RDNA = [
    (f"{HALF}; v_add_f16 v2, v1, v1; v_and_b32 v2, {{}}, v2", "0x1ffff", "0xffff"),
    ("ds_store_b32 v0, v1; ds_load_u16_d16 v2, v0; {}", "s_nop 0", "ds_load_u16_d16_hi v2, v0"),
    (
        "v_mov_b32 v2, 0; s_mov_b32 exec_lo, 0x7f; v_mov_b32_dpp v2, v1 dpp8:[7,6,5,4,3,2,1,0] {}",
        "",
        "fi:1",
    ),
    (
        f"{LOW_LANES}; v_mov_b32 v8, 0; {ALL_LANES}; v_permlanex16_b32 v2, v8, 0, 0; "
        "s_mov_b32 exec_lo, {}",
        "0xffff",
        "0xffff0000",
    ),
    ("v_dual_mov_b32 v2, {} :: v_dual_mov_b32 v3, v9", "v8", "v0"),
    ("v_mov_b32 v10, 0; s_mov_b32 m0, {}; v_movrels_b32 v2, v8", "1", "2"),
    ("v_mov_b32 v2, 0; v_cmpx_lt_u32 {}, v8", "7", "-1"),
    ("s_add_f32 s6, {}, 1.0; v_mov_b32 v2, s6", "s8", "s4"),
    ("v_cvt_pk_fp8_f32 v2, v1, v1; v_cvt_f32_fp8_e64 v2, v2 byte_sel:{}", "2", "1"),
    (
        "v_mov_b32 v10, 0; s_mov_b32 m0, 5; scratch_store_block off, v[8:39], off; "
        "scratch_load_b32 v2, off, off offset:{}",
        "0",
        "8",
    ),
]


@pytest.mark.parametrize(
    ("target", "code", "wrong", "right"),
    [("gfx950", *it) for it in CDNA] + [("gfx1201", *it) for it in RDNA],
)
def test_only_the_bits_that_matter_count(rocjitsu, target, code, wrong, right):
    use = "v_mul_lo_u32 v2, v2, 3; global_store_dword v0, v2, s[4:5]"
    launch = ["launch", "k.hsaco", "k", "--grid=1", "--arg=zeros:256", "--report=r.json"]
    launch += ["--check=init", f"--block={64 if target == 'gfx950' else 32}"]
    for filling, count in [(wrong, 1), (right, 0)]:
        assemble(target, f"{code.format(filling)}; {use}")
        assert len(findings(rocjitsu(*launch))) == count, filling

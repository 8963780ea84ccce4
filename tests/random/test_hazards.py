"""The rules of hazards.py must notice what they are about."""

import hazards
import pytest


def lines(text):
    return [hazards.parse(line) for line in text.split("; ")]


@pytest.mark.parametrize(
    ("first", "states", "second"),
    [
        ("v_readlane_b32 s4, v0, 1", 5, "scratch_store_dword off, v1, s4"),
        ("v_readlane_b32 s4, v0, 1", 2, "v_mov_b32_e32 v1, s4"),
        ("v_mov_b32_e32 v0, 1", 2, "v_mov_b32_dpp v1, v0 row_shr:1"),
        ("v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], 0", 10, "v_accvgpr_read_b32 v0, a3"),
        ("global_store_dwordx4 v0, v[4:7], s[0:1]", 2, "v_mov_b32_e32 v5, 0"),
    ],
)
def test_wait_states(first, states, second):
    assert hazards.missing_wait_states(lines(f"{first}; s_nop {states - 2}; {second}"), "gfx942")
    assert not hazards.missing_wait_states(
        lines(f"{first}; s_nop {states - 1}; {second}"), "gfx942"
    )


@pytest.mark.parametrize("wait", ["s_waitcnt vmcnt({})", "s_wait_loadcnt {}"])
def test_outstanding_loads(wait):
    code = "scratch_load_b32 v1, off, s4; global_load_b32 v2, v0, s[0:1]; {}; v_mov_b32_e32 v1, 0"
    assert hazards.missing_waits(lines(code.format(wait.format(2))), "gfx1100")
    assert not hazards.missing_waits(lines(code.format(wait.format(1))), "gfx1100")


def test_a_split_clause_is_another():
    code = "s_clause 0x1; s_load_b32 s0, s[4:5], 0x0; {}s_load_b32 s1, s[4:5], 0x8"
    assert hazards.hints(lines(code.format("s_nop 0; "))) != hazards.hints(lines(code.format("")))


def test_branch_bugs():
    code = "ds_read_b32 v1, v0; {}s_branch 1; global_load_dword v2, v0, s[0:1]"
    assert hazards.branch_bugs(lines(code.format("")))
    assert not hazards.branch_bugs(lines(code.format("s_waitcnt_vscnt null, 0x0; ")))
    assert hazards.branch_bugs(lines("s_cbranch_scc0 63"))

"""Patched code in the rare shapes that hardware has a rule about."""

import re
import subprocess
from pathlib import Path

import hazards
import patching
import pytest

COMMAND = patching.ROOT / "build/checked/bin/rocjitsu"


@pytest.fixture
def patch(tmp_path, monkeypatch):
    """Gives the instructions of a patched kernel whose body is this assembly."""
    monkeypatch.chdir(tmp_path)

    def run(target, body, insert, at):
        text = body.replace("; ", r"\n")
        Path("k.c").write_text(
            f'__attribute__((amdgpu_kernel)) void k(void) {{ __asm__("{text}" ::: "v3", "s3"); }}'
        )
        build = [patching.CLANG, *patching.flags_for(target), "-O2", "k.c", "-ok.hsaco"]
        subprocess.run(build, check=True)
        return hazards.disassemble(patching.patch(COMMAND, "k.hsaco", target, insert, at), target)

    return run


def test_no_branch_gets_the_offset_0x3f_on_gfx1010(patch):
    jump = "s_cbranch_scc0 1f; s_sleep 0; .rept {}; s_mov_b32 s3, 0; .endr; 1:"
    body = "; ".join(jump.format(count) for count in [58, 59, 60, 61, 63, 64])
    assert hazards.branch_bugs(patch("gfx1030", body, "nop", "s_sleep"))
    assert not hazards.branch_bugs(patch("gfx1010", body, "nop", "s_sleep"))


def test_an_island_waits_between_lds_and_vmem_on_gfx1010(patch):
    pair = "ds_write_b32 v0, v1; s_sleep 0; global_store_dword v0, v1, s[0:1]; s_sleep 0"
    body = f"s_cbranch_scc0 1f; .rept 5000; {pair}; .endr; s_waitcnt_vscnt null, 0; 1:"
    assert hazards.branch_bugs(patch("gfx1030", body, "nop", "all"))
    assert not hazards.branch_bugs(patch("gfx1010", body, "nop", "all"))


@pytest.mark.parametrize(
    ("target", "wait"),
    [
        ("gfx90a", r"s_waitcnt vmcnt\(0\)"),
        ("gfx1010", "s_waitcnt_vscnt null, 0x0"),
        ("gfx1030", "s_waitcnt_vscnt null, 0x0"),
        ("gfx1100", "s_waitcnt_vscnt null, 0x0"),
        ("gfx1201", r"s_wait_storecnt\w* 0x0"),
    ],
)
def test_a_probe_waits_for_stores(patch, target, wait):
    lines = patch(target, "global_store_dword v0, v1, s[0:1]; s_sleep 0", "count", "s_sleep")
    text = "\n".join(line.text for line in lines)
    assert re.search(wait, re.search(r"global_store.*?s_swappc", text, re.S)[0])

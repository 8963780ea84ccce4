"""What the tests of the checkers share."""

import json
import subprocess
from pathlib import Path

import patching


def findings(result):
    found = json.loads(Path("r.json").read_text())["findings"]
    assert result.returncode == (66 if found else 0), result.stderr
    return found


def assemble(target, code, name="k", vgprs=8, sgprs=16, scratch=0):
    """Writes `k.hsaco`, whose kernel takes a pointer and has 512 bytes of LDS."""
    accumulators = ".amdhsa_accum_offset 8" * (target == "gfx942")
    stack = f".amdhsa_private_segment_fixed_size {scratch}; .amdhsa_enable_private_segment 1"
    text = f""".protected {name}; .globl {name}; .type {name}, @function; .p2align 8; {name}:
        {code}; s_endpgm; .rodata; .p2align 6; .amdhsa_kernel {name}
        .amdhsa_next_free_vgpr {vgprs}; .amdhsa_next_free_sgpr {sgprs}
        .amdhsa_user_sgpr_kernarg_segment_ptr 1; .amdhsa_kernarg_size 8; {accumulators}
        {stack if scratch else ""}
        .amdhsa_group_segment_fixed_size 512; .end_amdhsa_kernel"""
    Path("k.s").write_text(text.replace("; ", "\n"))
    build = [patching.CLANG, *patching.flags_for(target)[:2], "k.s", "-ok.hsaco"]
    subprocess.run(build, check=True)

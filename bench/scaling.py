"""How the command's CPU time grows with the size of the code. The argument is the command."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from rounds import Side, compare, print_table, process

COMMAND = Path(sys.argv[1]).absolute()
EXECUTED = 200_000_000
KERNEL = """.text; .protected {name}; .globl {name}; .type {name}, @function; .p2align 8; {name}:
    .rept {pairs}; v_add_u32 v1, v0, v1; v_xor_b32 v2, v1, v2; .endr; s_endpgm
    .size {name}, . - {name}; .rodata; .p2align 6; .amdhsa_kernel {name}; .amdhsa_accum_offset 4
    .amdhsa_next_free_vgpr 4; .amdhsa_next_free_sgpr 4; .end_amdhsa_kernel; """


def build(kernels: int, instructions: int) -> str:
    path = f"{kernels}x{instructions}.hsaco"
    text = "".join(KERNEL.format(name=f"k{n}", pairs=instructions // 2) for n in range(kernels))
    Path("code.s").write_text(text.replace("; ", "\n"))
    clang = [os.environ.get("CLANG", "clang-22"), "--target=amdgcn-amd-amdhsa", "-mcpu=gfx950"]
    subprocess.run([*clang, "code.s", "-o", path], check=True)
    return path


def launch(instructions: int, *options: str) -> Side:
    grid = [f"--grid={EXECUTED // instructions}", "--block=64", "--threads=1"]
    return process([COMMAND, "launch", build(1, instructions), "k0", *grid, *options])


def instrument(kernels: int) -> Side:
    return process([COMMAND, "instrument", build(kernels, 10), "-opatched", "--nop", "--at=all"])


def main() -> None:
    sizes = [10_000, 100_000, 1_000_000]
    plain = compare(*(launch(size) for size in sizes))
    checked = compare(*(launch(size, "--check=all") for size in sizes))
    [patched] = compare(instrument(1000), instrument(10_000))
    rows = [
        [f"An instruction of a kernel of {size:,}", f"One of a kernel of {sizes[0]:,}", *cells]
        for size, *cells in zip(sizes[1:], plain, checked, strict=True)
    ]
    rows.append(["`instrument` on 10,000 kernels", "1,000 kernels", patched, ""])
    print_table("Large code", ["Time for", "Divided by that for", "Plain", "`--check all`"], rows)


with tempfile.TemporaryDirectory() as directory:
    os.chdir(directory)
    main()

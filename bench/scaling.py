"""How the command's time grows with the size of the code. The argument is the command."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COMMAND = Path(sys.argv[1]).absolute()
ROUNDS = 3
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


def seconds(arguments: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run([COMMAND, *arguments], check=True, capture_output=True)
    return time.perf_counter() - start


def compare(work: str, large: list[str], small: list[str]) -> None:
    times = [(seconds(large), seconds(small)) for _ in range(ROUNDS)]
    print(f"| {work} | {min(it[0] for it in times) / min(it[1] for it in times):.1f} |", flush=True)


def launch(instructions: int, *options: str) -> list[str]:
    grid = [f"--grid={EXECUTED // instructions}", "--block=64", "--threads=1"]
    return ["launch", build(1, instructions), "k0", *grid, *options]


def instrument(kernels: int) -> list[str]:
    return ["instrument", build(kernels, 10), "-opatched", "--nop", "--at=all"]


def main() -> None:
    print("| Work | Ratio of times |\n|---|---|")
    for name, options in [("", []), (", with `--check all`", ["--check=all"])]:
        for size in [100_000, 1_000_000]:
            work = f"An instruction of a kernel of {size:,}, to one of 10,000{name}"
            compare(work, launch(size, *options), launch(10_000, *options))
    compare("`instrument` on 10,000 kernels, to 1,000", instrument(10_000), instrument(1000))


with tempfile.TemporaryDirectory() as directory:
    os.chdir(directory)
    main()

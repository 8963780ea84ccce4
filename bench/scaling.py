"""How the command's CPU time grows with the size of the code. The argument is the command."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

COMMAND = Path(sys.argv[1]).absolute()
ROUNDS = 10
# Two copies of one side can differ by this much in every round.
BIAS = 0.02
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


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds(arguments: list[str]) -> float:
    start = children_seconds()
    subprocess.run([COMMAND, *arguments], check=True, capture_output=True)
    return children_seconds() - start


def cell(ratios: list[float]) -> str:
    """The median, and the range without the lowest and the highest tenth."""
    kept = sorted(ratios)[ROUNDS // 10 : ROUNDS - ROUNDS // 10]
    median = statistics.median(kept)
    digits = 2 if median < 2 else 1
    figure = "Same" if kept[0] <= 1 + BIAS and kept[-1] >= 1 - BIAS else f"{median:.{digits}f}"
    return f"{figure} ({kept[0]:.{digits}f}–{kept[-1]:.{digits}f})"


def compare(base: list[str], *others: list[str]) -> list[str]:
    """Each other side's time over the base's. All take turns, backwards in every second round."""
    sides: list[tuple[list[str], list[float]]] = [(side, []) for side in [base, *others]]
    for number in range(ROUNDS):
        for arguments, times in reversed(sides) if number % 2 else sides:
            times.append(seconds(arguments))
    base_times = sides[0][1]
    return [cell([a / b for a, b in zip(it, base_times, strict=True)]) for _, it in sides[1:]]


def launch(instructions: int, *options: str) -> list[str]:
    grid = [f"--grid={EXECUTED // instructions}", "--block=64", "--threads=1"]
    return ["launch", build(1, instructions), "k0", *grid, *options]


def instrument(kernels: int) -> list[str]:
    return ["instrument", build(kernels, 10), "-opatched", "--nop", "--at=all"]


def main() -> None:
    sizes = [10_000, 100_000, 1_000_000]
    plain = compare(*(launch(size) for size in sizes))
    checked = compare(*(launch(size, "--check=all") for size in sizes))
    [patched] = compare(instrument(1000), instrument(10_000))
    print("\n## Large code\n")
    print("| Time for | Divided by that for | Plain | `--check all` |\n|---|---|---|---|")
    for size, *cells in zip(sizes[1:], plain, checked, strict=True):
        work = f"An instruction of a kernel of {size:,} | One of a kernel of {sizes[0]:,}"
        print(f"| {work} | {' | '.join(cells)} |")
    print(f"| `instrument` on 10,000 kernels | 1,000 kernels | {patched} | |")


with tempfile.TemporaryDirectory() as directory:
    os.chdir(directory)
    main()

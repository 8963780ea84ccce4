"""llama.cpp and rocSOLVER's tests, on one thread. The arguments are the command and the roots."""

import re
import subprocess
import sys
from pathlib import Path

from rounds import Side, compare, print_table

COMMAND, ROOTS = map(Path, sys.argv[1:3])
# rocSOLVER has so many tests that this share of them is a few hundred.
SHARDS = 199
# The others fault, through the libraries' own bugs.
SOLVER_TESTS = "checkin*-*GEMM*:*bad_arg*"


def run_in(root: str, gpu: str, *options: str) -> list[str | Path]:
    run: list[str | Path] = [COMMAND, "run", f"--gpu={gpu}", "--threads=1", "--allow-no-kernels"]
    return ["make/in-root.sh", ROOTS / root, *run, *options, "--"]


def token(layers_on_gpu: int, *options: str) -> Side:
    """The time that llama.cpp gives for each of 64 tokens."""
    llama: list[str | Path] = ["llama-completion", "-m", ROOTS / "models/q8_0.gguf"]
    llama += f"-ngl {layers_on_gpu} -t 1 -n 65 --temp 0 -no-cnv --no-warmup -c 256".split()
    command = [*run_in("sid", "gfx90a", *options), *llama, "-p", "The capital of France is"]

    def seconds() -> float:
        result = subprocess.run(command, check=True, capture_output=True, text=True)
        assert "Paris" in result.stdout
        return float(re.findall(r"([\d.]+) ms per token", result.stderr)[-1]) / 1000

    return seconds


def solver(engine: str) -> Side:
    """The time that GoogleTest gives, which leaves out the program's start."""
    variables = ["ROCSOLVER_TEST_DATA=/usr/share/libhipsolver1-tests/data", "OMP_NUM_THREADS=1"]
    variables += [f"GTEST_TOTAL_SHARDS={SHARDS}", "GTEST_SHARD_INDEX=0"]
    tests = [
        "/usr/libexec/rocm/librocsolver0-tests/rocsolver-test",
        f"--gtest_filter={SOLVER_TESTS}",
    ]
    command = [*run_in("rocm7", "gfx942", f"--engine={engine}"), "env", *variables, *tests]

    def seconds() -> float:
        result = subprocess.run(command, check=True, capture_output=True, text=True)
        return float(re.findall(r"ran\. \((\d+) ms total", result.stdout)[-1]) / 1000

    return seconds


def main() -> None:
    tokens = compare(token(0), token(99), token(99, "--backend=avx2"))
    [tests] = compare(solver("interpreter"), solver("auto"))
    rows = [
        ["A token of SmolLM2-135M in Q8_0, on gfx90a", "llama.cpp's CPU back end", *tokens],
        ["A sample of rocSOLVER's tests, on gfx942", "The interpreter alone", tests, ""],
    ]
    print_table("ROCm programs", ["Time for", "Divided by that for", "Fastest", "AVX2"], rows)


main()

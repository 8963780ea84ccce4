"""Triton's kernels, against NumPy on one thread. The argument is the command."""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import triton_kernels as kernels
from numpy.typing import NDArray
from rounds import Side, compare, print_table, process
from triton_launch import prepare

COMMAND = Path(sys.argv[1]).absolute()
SIZE = 1024
GEMM_FLOPS = 2 * SIZE**3
HEADS, LENGTH, DEPTH, TILE = 8, 1024, 64, 64
RIVALS = ["gfx1201", "gfx1250"]
FAST = ["--numerics=fast"]
Array = NDArray[np.floating]


def noise(kind: type[np.floating], *shape: int) -> Array:
    return np.random.default_rng(shape).normal(size=shape).astype(kind)


def call(work: Callable[[], object], share: float = 1) -> Side:
    def seconds() -> float:
        start = time.process_time()
        work()
        return share * (time.process_time() - start)

    return seconds


def softmax(x: Array) -> Array:
    weights: Array = np.exp(x - x.max(-1, keepdims=True))
    weights /= weights.sum(-1, keepdims=True)
    return weights


def measure(base: Side, launch: list[str], output: str, expected: Array) -> list[str]:
    """The cells of the fastest back end and of AVX2, by default and then with fast numerics."""
    command: list[str | Path] = [COMMAND, "launch", *launch, "--threads=1"]
    ways = [
        [*numerics, *backend] for numerics in [[], FAST] for backend in [[], ["--backend=avx2"]]
    ]
    sides = [process([*command, *way]) for way in ways]
    for side in sides:
        side()
        actual = np.fromfile(output, expected.dtype).reshape(expected.shape)
        np.testing.assert_allclose(actual, expected, atol=5e-3)
    return compare(base, *sides)


def model_costs(launch: list[str]) -> list[str]:
    """The cells of modelled time and of a profile, against the interpreter."""
    ways = ["--engine=interpreter", "--time=model", "--profile=profile.json"]
    return compare(*(process([COMMAND, "launch", *launch, "--threads=1", way]) for way in ways))


def set_aside(target: str, *arguments: Any, **constants: int) -> list[str]:
    """A launch on one thread, whose code the next for another target does not replace."""
    path, *rest = prepare(target, *arguments, **constants)
    return [str(Path(path).rename(f"{target}.hsaco")), *rest, "--threads=1"]


def against_gfx1201(*launches: list[str]) -> list[str]:
    """gfx1201's and gfx1250's: by default, with fast numerics on both sides, and interpreted."""
    ways = [[], FAST, ["--engine=interpreter"]]
    return [
        compare(*(process([COMMAND, "launch", *it, *way]) for it in launches))[0] for way in ways
    ]


def main() -> None:
    a, b = noise(np.float16, 2, SIZE, SIZE)
    left, right = a.astype(np.float32), b.astype(np.float32)
    c = left @ right
    sizes = [SIZE] * 3
    table = []
    costs = []
    for target in ["gfx942", "gfx1201", "gfx1100", "gfx90a", "gfx908"]:
        launch = prepare(target, kernels.matmul, "8,8", 0 * c, a, b, *sizes, TILE=128, STEP=32)
        cells = measure(call(lambda: left @ right), launch, "c", c)
        table.append([f"An f16 GEMM of 1024³, on {target}", "OpenBLAS's `sgemm`", *cells])
        if target in ["gfx942", "gfx1100"]:
            costs.append([f"The GEMM, on {target}", *model_costs(launch)])

    operands = (0 * c, a, b, *sizes)
    gemms = [set_aside(it, kernels.matmul, "8,8", *operands, TILE=128, STEP=32) for it in RIVALS]
    newest = [["The GEMM", *against_gfx1201(*gemms)]]
    large = set_aside("gfx1250", kernels.matmul, "4,4", *operands, TILE=256, STEP=64)
    newest.append(["The same, with larger tiles on gfx1250", *against_gfx1201(gemms[0], large)])

    q, k, v = noise(np.float16, 3, HEADS, LENGTH, DEPTH)
    tiles = LENGTH // TILE
    values = (0 * q, q, k, v, LENGTH)
    grid = f"{tiles},{HEADS}"
    launch = prepare("gfx942", kernels.causal_attention, grid, *values, DEPTH=DEPTH, TILE=TILE)
    scores = np.where(np.tri(LENGTH), q.astype(np.float32) @ k.transpose(0, 2, 1) / 8, -np.inf)
    flops = HEADS * tiles * (tiles + 1) // 2 * 4 * TILE * TILE * DEPTH
    expected = (softmax(scores) @ v).astype(np.float16)
    attention = measure(call(lambda: left @ right, flops / GEMM_FLOPS), launch, "out", expected)
    costs.append(["Attention", *model_costs(launch)])
    both = (
        set_aside(it, kernels.causal_attention, grid, *values, DEPTH=DEPTH, TILE=TILE)
        for it in RIVALS
    )
    newest.append(["Attention", *against_gfx1201(*both)])

    x = noise(np.float32, 4096, SIZE)
    launch = prepare("gfx942", kernels.softmax, 4096, 0 * x, x, SIZE, BLOCK=SIZE)
    rows = measure(call(lambda: softmax(x)), launch, "out", softmax(x))
    costs.append(["The softmax", *model_costs(launch)])
    both = (set_aside(it, kernels.softmax, 4096, 0 * x, x, SIZE, BLOCK=SIZE) for it in RIVALS)
    newest.append(["The softmax", *against_gfx1201(*both)])

    table += [
        ["Causal flash attention, 8 heads of 1024 × 64", "The same, for as many FLOPs", *attention],
        ["A softmax of 4096 × 1024", "NumPy's", *rows],
    ]
    ways = ["Fastest", "AVX2", "Fastest, with fast numerics", "AVX2, the same"]
    print_table("Triton", ["Time for", "Divided by that for", *ways], table)
    heads = ["Time on gfx1250, divided by that on gfx1201", "Fastest", "With fast numerics"]
    print_table("gfx1250", [*heads, "Interpreter"], newest)
    print_table("The model of time", ["Triton's kernel", "`--time model`", "`--profile`"], costs)


with tempfile.TemporaryDirectory() as directory:
    os.chdir(directory)
    main()

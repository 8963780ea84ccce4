"""Triton's kernels on the simulator, against Triton's own interpreter, each on one thread.

Triton chooses between the two when it is imported. So each side is a child process, which runs the
case whose number it reads, checks the result, and prints the time.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass

import torch
import triton_kernels as kernels
from rounds import Side, compare, print_table


@dataclass
class Case:
    title: str
    # Launches the kernel, with this output.
    launch: Callable[[torch.Tensor], object]
    expected: torch.Tensor


def cases() -> list[Case]:
    torch.manual_seed(0)
    x = torch.randn(1024, 1024)
    gain, bias = torch.randn(2, 1024)
    a, b = torch.randn(2, 512, 512).half()
    q, k, v = torch.randn(3, 1, 4, 512, 64).half()
    functions = torch.nn.functional

    def gemm(tile: int) -> Case:
        launch = kernels.matmul[512 // tile, 512 // tile]
        return Case(
            f"An f16 GEMM of 512³, in tiles of {tile} × {tile} × 32",
            lambda out: launch(out, a, b, 512, 512, 512, TILE=tile, STEP=32),
            a.float() @ b.float(),
        )

    return [
        Case(
            "Scaling 2^20 floats, in blocks of 1024",
            lambda out: kernels.scale_and_convert[(1024,)](out, x, 2.0, BLOCK=1024),
            2 * x,
        ),
        Case(
            "A softmax of 1024 × 1024",
            lambda out: kernels.softmax[(1024,)](out, x, 1024, BLOCK=1024),
            x.softmax(1),
        ),
        Case(
            "A layer norm of 1024 × 1024",
            lambda out: kernels.layer_norm[(1024,)](out, x, gain, bias, 1024, BLOCK=1024),
            functions.layer_norm(x, [1024], gain, bias),
        ),
        gemm(64),
        gemm(128),
        Case(
            "Causal flash attention, 4 heads of 512 × 64",
            lambda out: kernels.causal_attention[8, 4](out, q, k, v, 512, DEPTH=64, TILE=64),
            functions.scaled_dot_product_attention(q, k, v, is_causal=True),
        ),
    ]


def serve() -> None:
    known = cases()
    for line in sys.stdin:
        case = known[int(line)]
        out = torch.zeros_like(case.expected)
        start = time.process_time()
        case.launch(out)
        seconds = time.process_time() - start
        torch.testing.assert_close(out, case.expected, atol=5e-3, rtol=0)
        print(seconds, flush=True)


def child(**variables: str) -> Callable[[int], Side]:
    """Gives the side for each case."""
    one_thread = dict.fromkeys(["ROCJITSU_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"], "1")
    environment = os.environ | one_thread | variables
    command = [sys.executable, __file__, "serve"]
    pipe = subprocess.PIPE
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment)

    def side(number: int) -> Side:
        def seconds() -> float:
            assert process.stdin and process.stdout
            print(number, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        # The first launch compiles.
        seconds()
        return seconds

    return side


def main() -> None:
    interpreter = child(TRITON_INTERPRET="1")
    ours = [child(ROCJITSU_GPU="gfx942", ROCJITSU_CHECK=checks) for checks in ["", "all"]]
    rows = [
        [case.title, *(compare(side(number), interpreter(number))[0] for side in ours)]
        for number, case in enumerate(cases())
    ]
    titles = ["The interpreter's time for", "Divided by ours", "By ours with all checks"]
    print_table("Triton's interpreter", titles, rows)


serve() if sys.argv[1:] else main()

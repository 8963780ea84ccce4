"""The time of a launch from Python, with a kernel that has next to nothing to do."""

import statistics
import timeit
from collections.abc import Callable

import numpy as np
import rocjitsu
import torch
import triton
import triton_kernels as kernels
from rounds import compare, print_table

CALLS = 5000


def row(title: str, base: Callable[[], object], launch: Callable[[], object]) -> list[str]:
    launch()
    times: list[float] = []

    def timed() -> float:
        times.append(timeit.timeit(launch, number=CALLS))
        return times[-1]

    ratios = compare(lambda: timeit.timeit(base, number=CALLS), timed)
    return [title, f"{1e6 * statistics.median(times) / CALLS:.1f}", *ratios]


def main() -> None:
    rocjitsu.set_gpu("gfx950")
    saxpy = rocjitsu.current_gpu().load("examples/kernels/saxpy.hsaco")["saxpy"]
    scale = kernels.scale_and_convert
    x, y = np.ones((2, 64), np.float32)
    tx, ty, total = torch.ones(3, 64)

    def base() -> object:
        return total.add_(tx, alpha=2.0)

    rows = [
        row("`saxpy[1, 64]` on NumPy's arrays", base, lambda: saxpy[1, 64](x, y, 2.0)),
        row("The same on torch's tensors", base, lambda: saxpy[1, 64](tx, ty, 2.0)),
        row("A Triton kernel on NumPy's arrays", base, lambda: scale[(1,)](y, x, 2.0, BLOCK=64)),
        row("The same on torch's tensors", base, lambda: scale[(1,)](ty, tx, 2.0, BLOCK=64)),
    ]
    assert (y == 2).all() and (ty == 2).all()
    titles = ["A launch on 64 floats", "Microseconds", "Divided by torch's `add_` of them"]
    print_table(f"Launches from Python, with Triton {triton.__version__}", titles, rows)


main()

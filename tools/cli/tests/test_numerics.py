"""The GPU's own bits in whole kernels, on every engine, and `--numerics`."""

from itertools import product
from pathlib import Path

import numpy as np
import patching
import pytest


@pytest.fixture(
    params=product(["interpreter", "jit"], ["avx512", "avx2", "portable"]), ids="-".join
)
def way(request, backends):
    engine, backend = request.param
    if backend not in backends:
        pytest.skip(f"this CPU has no {backend}")
    return [f"--engine={engine}", f"--backend={backend}"]


@pytest.fixture
def square(kernels, rocjitsu):
    """1 and four times 2^-12, each squared and added. One by one, the small squares are lost."""
    values = np.zeros((64, 256), np.float16)
    values[0, :5] = [1, *[2**-12] * 4]
    np.save("a.npy", values)

    def run(*options, **variables):
        arguments = [f"--arg={it}" for it in ["in:a.npy", "in:a.npy", "out:f32:4096:c.npy"]]
        line = [kernels / "gemm.gfx942.hsaco", "f16", "--grid=4", "--block=64", *arguments]
        rocjitsu.succeeds("launch", *line, *options, env=variables)
        return np.load("c.npy")[0]

    return run


def test_products_are_added_as_on_the_gpu_unless_they_are_to_be_fast(square, way):
    assert square(*way) == 1 + 2**-22
    assert square(*way, "--numerics=fast") == 1


def test_the_option_wins_over_the_variable_and_is_passed_on(square, rocjitsu):
    assert square(ROCJITSU_NUMERICS=" Fast ") == 1
    assert square("--numerics=HARDWARE", ROCJITSU_NUMERICS="fast") == 1 + 2**-22
    run = ["run", "--gpu=gfx942", "--numerics=fast", "--", "printenv", "ROCJITSU_NUMERICS"]
    assert rocjitsu.succeeds(*run) == "fast\n"


CHAIN = """
__attribute__((amdgpu_kernel)) void k(TYPE *sums, const TYPE *a, const TYPE *b) {
  unsigned id = __builtin_amdgcn_workgroup_id_x() * 64 + __builtin_amdgcn_workitem_id_x();
  TYPE sum = sums[id];
#pragma unroll UNROLL
  for (unsigned k = 0; k < 16; k++)
    sum = __builtin_elementwise_fma(a[k * COUNT + id], b[k * COUNT + id], sum);
  sums[id] = sum;
}
"""


@pytest.mark.parametrize(("kind", "unroll"), [("f4", 1), ("f4", 8), ("f8", 8)])
def test_zero_times_infinity_replaces_the_nan_of_a_chain(rocjitsu, llvm, way, kind, unroll):
    """The JIT guesses that a long chain adds no NaN, and is then compiled again without that."""
    count = 1 << 16
    Path("k.c").write_text(CHAIN)
    macros = [f"-DTYPE={'float' if kind == 'f4' else 'double'}", f"-DUNROLL={unroll}"]
    llvm("clang", *patching.flags_for("gfx942"), "-O2", *macros, f"-DCOUNT={count}", "k.c", "-ok.o")

    random = np.random.default_rng(1)
    a, b = random.integers(-3, 4, (2, 16, count)).astype(kind)
    is_special = (random.random(a.shape) < 0.1) & (np.arange(count) >= count // 8)
    a[is_special] = random.choice([np.inf, np.nan], is_special.sum())
    sums = np.zeros(count, kind)
    for name, values in {"a": a, "b": b, "sums": sums}.items():
        np.save(f"{name}.npy", values)
    arguments = [f"--arg={it}" for it in ["inout:sums.npy", "in:a.npy", "in:b.npy"]]
    rocjitsu.succeeds("launch", "k.o", "k", f"--grid={count // 64}", "--block=64", *arguments, *way)

    invalid = -np.array(np.nan, kind)
    with np.errstate(invalid="ignore"):
        for x, y in zip(a, b, strict=True):
            total = np.where(np.isnan(sums + x * y), invalid, sums + x * y)
            sums = np.select(
                [np.isnan(x), np.isnan(x * y), np.isnan(sums)], [x, invalid, sums], total
            )
    bits = kind.replace("f", "u")
    np.testing.assert_array_equal(np.load("sums.npy").view(bits), sums.view(bits))

"""A Triton kernel under test with no GPU: `pytest --rocjitsu=gfx942,gfx1100 examples/triton`."""

import numpy as np
import pytest
import triton
import triton.language as tl


@triton.jit
def normalise(out, rows, count, width, gain, BLOCK: tl.constexpr):
    column = tl.arange(0, BLOCK)
    for row in range(tl.program_id(0), count, tl.num_programs(0)):
        x = tl.load(rows + row * width + column, mask=column < width, other=0)
        tl.store(out + row * width + column, gain * x / tl.sqrt(tl.sum(x * x)), mask=column < width)


@pytest.mark.parametrize("width", [1, 100, 1024])
def test_rows_get_the_same_length(width):
    rows = np.random.default_rng(0).normal(size=(37, width)).astype(np.float32)
    out = np.zeros_like(rows)
    normalise[(8,)](out, rows, 37, width, 2.5, BLOCK=triton.next_power_of_2(width))
    np.testing.assert_allclose(out, 2.5 * rows / np.linalg.norm(rows, axis=1, keepdims=True), 1e-5)

"""JAX with arrays that are sharded over four GPUs, against one GPU and the CPU."""

import os

os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.sharding import Mesh, NamedSharding, PartitionSpec

# Small whole numbers, whose sums are exact in any order.
A, B = np.random.default_rng(1).integers(-8, 8, (2, 64, 64)).astype(np.float32)

# Each with the collective that it must become.
CASES = {
    "sum": (lambda a, b: (a * b).sum(0), "all-reduce"),
    "matmul": (jnp.matmul, "all-gather"),
    "gradient": (jax.grad(lambda a, b: ((b @ a[:1].T) ** 2).sum()), "all-reduce"),
    "roll": (lambda a, b: jnp.roll(a, 16, 0) + b, "collective-permute"),
}


@pytest.mark.parametrize("name", CASES)
def test_function(name):
    function, collective = CASES[name]
    gpus = jax.devices("gpu")
    by_rows = NamedSharding(Mesh(np.array(gpus), ["rows"]), PartitionSpec("rows"))
    sharded = jax.device_put([A, B], by_rows)
    assert [it.data.shape for it in sharded[0].addressable_shards] == [(16, 64)] * 4
    compiled = jax.jit(function).lower(*sharded).compile()
    assert collective in compiled.as_text()
    for device in [gpus[0], jax.devices("cpu")[0]]:
        whole = jax.jit(function)(*jax.device_put([A, B], device))
        np.testing.assert_array_equal(compiled(*sharded), whole)

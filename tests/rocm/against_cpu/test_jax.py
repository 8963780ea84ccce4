"""JAX on the GPU against JAX on the CPU."""

import os

os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"

import jax
import jax.numpy as jnp
import numpy as np
import pytest

A, B = np.random.default_rng(1).standard_normal((2, 64, 64), dtype=np.float32)


def loss(weights, inputs):
    return (jax.nn.gelu(inputs @ weights) ** 2).mean()


def attention(a, b):
    return jax.nn.softmax(a @ b.T / 8) @ b


def convolution(a, b):
    return jax.lax.conv(a.reshape(1, 4, 32, 32), b[:4, :36].reshape(4, 4, 3, 3), (1, 1), "SAME")


CASES = {
    "arithmetic": lambda a, b: jnp.tanh(a) * jnp.exp(b) + jnp.sin(a),
    "reductions": lambda a, b: a.sum(0) + b.max(1) + jnp.cumsum(a[0]),
    "matmul": jnp.matmul,
    "gradient": jax.grad(loss),
    "attention": attention,
    "convolution": convolution,
    "sort": lambda a, b: jnp.argsort(a.ravel()),
    "scatter": lambda a, b: a.at[jnp.argmax(b, 0)].add(b),
    "scan": lambda a, b: jax.lax.scan(lambda total, row: (total / 2 + row, total), b[0], a)[1],
    "random": lambda a, b: jax.random.bits(jax.random.key(7), (1000,)),
    "fft": lambda a, b: jnp.fft.fft(a + 1j * b),
    "solve": lambda a, b: jnp.linalg.solve(a + 20 * jnp.eye(64), b),
}


def test_the_gpu_is_the_default():
    assert jax.default_backend() == "gpu"
    assert str(jnp.zeros(1).device) == "rocm:0"


@pytest.mark.parametrize("name", CASES)
def test_function(name):
    def on(platform):
        with jax.default_device(jax.devices(platform)[0]), jax.default_matmul_precision("highest"):
            result = jax.jit(CASES[name])(A, B)
        assert result.device.platform == platform
        return result

    np.testing.assert_allclose(on("gpu"), on("cpu"), rtol=1e-4, atol=1e-4)

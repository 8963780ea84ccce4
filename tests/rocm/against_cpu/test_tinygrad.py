"""tinygrad's HIP and OpenCL back ends against NumPy."""

import subprocess
import sys

import numpy as np
import pytest
from scipy.signal import correlate2d
from scipy.special import softmax
from tinygrad import Tensor

A, B = np.random.default_rng(1).standard_normal((2, 64, 64), dtype=np.float32)


def gradient(a, b):
    [result] = (a @ b).relu().sum().gradient(a)
    return result


CASES = {
    "arithmetic": (lambda a, b: a.tanh() * b.exp() + a.sin(), np.tanh(A) * np.exp(B) + np.sin(A)),
    "reductions": (lambda a, b: a.sum(0) + b.max(1), A.sum(0) + B.max(1)),
    "matmul": (lambda a, b: a @ b, A @ B),
    "attention": (lambda a, b: (a @ b.T / 8).softmax() @ b, softmax(A @ B.T / 8, axis=1) @ B),
    "convolution": (
        lambda a, b: a[None, None].conv2d(b[None, None, :3, :3])[0, 0],
        correlate2d(A, B[:3, :3], "valid"),
    ),
    "gradient": (gradient, (A @ B > 0) @ B.T),
}


@pytest.mark.parametrize("name", CASES)
@pytest.mark.parametrize("device", ["HIP", "CL"])
def test_function(device, name):
    function, expected = CASES[name]
    result = function(Tensor(A, device=device), Tensor(B, device=device))
    np.testing.assert_allclose(result.numpy(), expected, rtol=1e-4, atol=1e-4)


def test_its_own_driver_is_told_why_it_fails():
    script = "from tinygrad import Device; Device['AMD']"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 1 and "this program drives /dev/kfd itself" in result.stderr

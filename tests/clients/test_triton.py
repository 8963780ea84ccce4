"""Triton's kernels through `rocjitsu launch`, against NumPy and with no finding."""

import subprocess
import sys
from pathlib import Path

import ml_dtypes
import numpy as np
import patching
import pytest
import triton
import triton_kernels as kernels
from triton_launch import TYPES, prepare

ROOT = Path(__file__).resolve().parents[2]
COMMAND = ROOT / "build/bin/rocjitsu"


@pytest.fixture(params=["gfx942", "gfx950", "gfx1100", "gfx1201", "gfx1250"])
def target(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TRITON_CACHE_DIR", str(ROOT / "build/clients/triton"))
    return request.param


def type_of(target, name):
    """The 8-bit floats are the target's own. gfx1100 has none, and Triton makes do with E5M2."""
    if target == "gfx1100" and name == "fp8":
        name = "bf8"
    native = (
        {"fp8": "fp8e4b8", "bf8": "fp8e5b16"}
        if target == "gfx942"
        else {"fp8": "fp8e4nv", "bf8": "fp8e5"}
    )
    return TYPES[native.get(name, name)]


def noise(kind, *shape):
    return np.random.default_rng(shape).normal(size=shape).astype(kind)


def launch(target, kernel, grid, *values, insert=None, to=None, **constants):
    """Gives the first argument as the kernel left it. An insert goes before every instruction, and
    `to` is a target to translate for."""
    path, *arguments = prepare(target, kernel, grid, *values, **constants)
    path = patching.patch(COMMAND, path, target, insert) if insert else path
    path = patching.translate(COMMAND, path, to) if to else path
    command, results = [COMMAND, "launch", path, *arguments], []
    for options in [["--check=all"], [], ["--engine=jit"]]:
        values[0].tofile(kernel.arg_names[0])
        subprocess.run([*command, *options], check=True)
        results.append(np.fromfile(kernel.arg_names[0], values[0].dtype).reshape(values[0].shape))
    assert results[0].tobytes() == results[1].tobytes() == results[2].tobytes()
    return results[0]


def softmax(x):
    weights = np.exp(x - x.max(-1, keepdims=True))
    return weights / weights.sum(-1, keepdims=True)


@pytest.mark.parametrize("width", [781, 2048])
def test_softmax(target, width):
    x = 5 * noise(np.float32, 50, width)
    got = launch(target, kernels.softmax, 50, np.zeros_like(x), x, width, BLOCK=2048)
    np.testing.assert_allclose(got, softmax(x.astype(float)), rtol=1e-5)


@pytest.mark.parametrize("kind", ["fp16", "bf16"])
def test_layer_norm(target, kind):
    x, (gain, bias) = noise(TYPES[kind], 30, 1000), noise(np.float32, 2, 1000)
    got = launch(target, kernels.layer_norm, 30, np.zeros_like(x), x, gain, bias, 1000, BLOCK=1024)
    x = x.astype(float)
    expected = (x - x.mean(1, keepdims=True)) / np.sqrt(
        x.var(1, keepdims=True) + 1e-5
    ) * gain + bias
    np.testing.assert_allclose(
        got.astype(float), expected, float(ml_dtypes.finfo(got.dtype).eps), 1e-5
    )


@pytest.mark.parametrize("kind", ["fp16", "bf16", "fp8", "bf8"])
@pytest.mark.parametrize(("m", "n", "k"), [(256, 128, 512), (70, 100, 130)])
def test_matmul(target, kind, m, n, k):
    a, b = noise(type_of(target, kind), m, k), noise(type_of(target, kind), k, n)
    grid, c = f"{triton.cdiv(m, 64)},{triton.cdiv(n, 64)}", np.zeros((m, n), np.float32)
    got = launch(target, kernels.matmul, grid, c, a, b, m, n, k, TILE=64, STEP=64)
    np.testing.assert_allclose(got, a.astype(float) @ b.astype(float), atol=1e-3)


def test_flash_attention(target):
    q, k, v = noise(np.float16, 3, 2, 256, 64)
    got = launch(
        target, kernels.causal_attention, "4,2", np.zeros_like(q), q, k, v, 256, DEPTH=64, TILE=64
    )
    scores = np.where(np.tri(256), q.astype(float) @ k.transpose(0, 2, 1) / 8, -np.inf)
    np.testing.assert_allclose(got, softmax(scores) @ v, atol=3e-3)


@pytest.mark.parametrize("kind", ["fp8", "bf8", "bf16"])
def test_conversions_round_as_ml_dtypes(target, kind):
    x = noise(np.float32, 4096) * np.exp2(np.arange(4096) % 20 - 14, dtype=np.float32)
    small = x.astype(type_of(target, kind))
    narrowed = launch(
        target, kernels.scale_and_convert, 4, np.zeros_like(small), x, 1.0, BLOCK=1024
    )
    assert narrowed.tobytes() == small.tobytes()
    widened = launch(target, kernels.scale_and_convert, 4, np.zeros_like(x), small, 2.0, BLOCK=1024)
    np.testing.assert_array_equal(widened, 2 * small.astype(np.float32))


@pytest.mark.parametrize("insert", ["nop", "destroy"])
def test_patching_changes_no_bit(target, insert):
    x, (q, k, v) = noise(np.float32, 4, 781), noise(np.float16, 3, 1, 128, 64)
    c = np.zeros((128, 128), np.float32)
    for arguments, constants in [
        ((kernels.softmax, 4, np.zeros_like(x), x, 781), {"BLOCK": 2048}),
        ((kernels.layer_norm, 4, np.zeros_like(x), x, x[0], x[1], 781), {"BLOCK": 1024}),
        ((kernels.matmul, "2,2", c, q, k, 128, 128, 64), {"TILE": 64, "STEP": 64}),
        (
            (kernels.causal_attention, "2,1", np.zeros_like(q), q, k, v, 128),
            {"DEPTH": 64, "TILE": 64},
        ),
    ]:
        plain = launch(target, *arguments, **constants)
        assert plain.any()
        assert launch(target, *arguments, insert=insert, **constants).tobytes() == plain.tobytes()


@pytest.mark.parametrize(
    ("target", "to"),
    [("gfx950", "gfx942"), ("gfx942", "gfx950"), ("gfx90a", "gfx942"), ("gfx1151", "gfx1100")],
    indirect=["target"],
)
def test_translation_changes_only_the_rounding_of_matrices(target, to):
    x, (q, k, v) = noise(np.float32, 4, 784), noise(np.float16, 3, 1, 128, 64)
    if target == "gfx90a":
        # Its MFMAs alone flush denormals.
        q, k, v = (it * (np.abs(it) >= 2**-14) for it in (q, k, v))
    c, wide = np.zeros((128, 128), np.float32), x.astype(TYPES["bf16"])
    tiles = {"TILE": 64, "STEP": 64}
    # The bounds are parts of the largest element. Attention rounds its results to f16.
    cases = [
        ((kernels.softmax, 4, np.zeros_like(x), x, 784), {"BLOCK": 2048}, 0),
        ((kernels.layer_norm, 4, np.zeros_like(wide), wide, x[0], x[1], 784), {"BLOCK": 1024}, 0),
        (
            (kernels.causal_attention, "2,1", np.zeros_like(q), q, k, v, 128),
            {"DEPTH": 64, "TILE": 64},
            2**-10,
        ),
    ]
    for kind in ["fp16", "bf16", *(["fp8", "bf8"] if target in ["gfx942", "gfx950"] else [])]:
        a, b = (it.astype(type_of(target, kind)) for it in (q, k))
        cases.append(((kernels.matmul, "2,2", c, a, b, 128, 128, 64), tiles, 2**-20))
        cases.append(((kernels.scale_and_convert, 3, np.zeros_like(a), x, 3.0), {"BLOCK": 1024}, 0))
    for arguments, constants, bound in cases:
        own, translated = (
            launch(target, *arguments, to=it, **constants).astype(float) for it in (None, to)
        )
        assert own.any()
        np.testing.assert_allclose(translated, own, rtol=0, atol=bound * np.abs(own).max())


def test_the_example_under_the_command(target):
    tests = [sys.executable, "-m", "pytest", ROOT / "examples/triton"]
    subprocess.run([COMMAND, "run", f"--gpu={target}", "--check=all", *tests], check=True)

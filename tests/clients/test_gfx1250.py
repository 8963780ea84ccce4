"""gfx1250's own features in Triton, Gluon and IREE, against NumPy and under all checkers."""

import re
import subprocess
import sys
from pathlib import Path

import gluon_kernels as gluon
import ml_dtypes
import numpy as np
import patching
import pytest
import rocjitsu
import rocjitsu.triton
import triton
import triton.language as tl
import triton_kernels as kernels
from conftest import ROOT
from test_triton import COMMAND, launch, noise
from triton.tools.tensor_descriptor import TensorDescriptor

pytestmark = pytest.mark.filterwarnings("ignore:TRITON_DEFAULT_FP_FUSION")
FORMATS = {
    "e4m3": ml_dtypes.float8_e4m3fn,
    "e5m2": ml_dtypes.float8_e5m2,
    "e2m1": ml_dtypes.float4_e2m1fn,
}


@pytest.fixture(autouse=True)
def place(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TRITON_CACHE_DIR", str(ROOT / "build/clients/triton"))


@pytest.fixture(params=[{"check": "all"}, {"engine": "jit"}], ids=["checked", "compiled"])
def gpu(request):
    with rocjitsu.Gpu("gfx1250", **request.param) as gpu:
        yield gpu


def uses(compiled, *mnemonics):
    """A test shows nothing of an instruction that the compiler has not chosen."""
    assert [it for it in mnemonics if it not in compiled.asm["amdgcn"]] == []


def product(a, b):
    return a.astype(float) @ b.astype(float)


@pytest.mark.parametrize(
    ("kind", "transposer"),
    [(np.float16, "ds_load_tr16_b128"), (ml_dtypes.float8_e4m3fn, "ds_load_tr8_b64")],
    ids=["fp16", "fp8"],
)
def test_a_large_tile_with_ragged_edges(gpu, kind, transposer):
    a, b, c = noise(kind, 200, 400), noise(kind, 400, 272), np.zeros((200, 272), np.float32)
    compiled = kernels.matmul[(1, 2)](c, a, b, 200, 272, 400, TILE=256, STEP=64)
    uses(compiled, "s_set_vgpr_msb", "global_load_async_to_lds_b128", transposer, "v_wmma")
    np.testing.assert_allclose(c, product(a, b), atol=1e-3)


def packed(values, name, axis):
    bits = values.view(np.uint8)
    if name != "e2m1":
        return bits
    even, odd = (np.take(bits, range(first, bits.shape[axis], 2), axis) for first in (0, 1))
    return np.ascontiguousarray(even | odd << 4)


def scaled_operands(a_format, b_format, along_k):
    a, b = noise(FORMATS[a_format], 128, 256), noise(FORMATS[b_format], 256, 64)
    exponents = [np.random.default_rng(it).integers(-3, 4, (it, 8)) for it in (128, 64)]
    a_scales, b_scales = ((127 + it).astype(np.uint8) for it in exponents)
    a_factors, b_factors = (np.exp2(it.repeat(32, 1)) for it in exponents)
    arrays = packed(a, a_format, 1), a_scales, packed(b, b_format, 0 if along_k else 1), b_scales
    return arrays, (a.astype(float) * a_factors) @ (b.astype(float) * b_factors.T)


@pytest.mark.parametrize(
    "formats",
    [
        ("e4m3", "e5m2", True),
        ("e4m3", "e2m1", True),
        ("e2m1", "e2m1", True),
        ("e5m2", "e2m1", False),
    ],
    ids=str,
)
def test_block_scaled_products(gpu, formats):
    (arrays, expected), c = scaled_operands(*formats), np.zeros((128, 64), np.float32)
    compiled = kernels.scaled_matmul[(2, 1)](c, *arrays, 64, 256, *formats)
    uses(compiled, "v_wmma_scale", *([] if formats[2] else ["ds_load_tr4_b64"]))
    np.testing.assert_allclose(c, expected, rtol=1e-5, atol=1e-2)


@pytest.mark.parametrize("maker", ["host", "kernel"])
def test_products_with_tensor_descriptors(gpu, maker):
    a, b = noise(np.float16, 200, 328), noise(np.float16, 328, 136)
    c, options = np.zeros((200, 136), np.float32), {"TILE": 128, "STEP": 64}
    if maker == "host":
        blocks = zip([c, a, b], [[128, 128], [128, 64], [64, 128]], strict=True)
        described = [
            TensorDescriptor.from_tensor(rocjitsu.triton.tensor(x), it) for x, it in blocks
        ]
        compiled = kernels.matmul_of_descriptors[(2, 2)](*described, 328, **options)
    else:
        compiled = kernels.matmul_making_descriptors[(2, 2)](c, a, b, 200, 136, 328, **options)
    uses(compiled, "tensor_load_to_lds", "tensor_store_from_lds")
    np.testing.assert_allclose(c, product(a, b), atol=1e-3)


@pytest.mark.parametrize("by", ["lanes", "tensor"])
def test_a_cluster_shares_its_loads(gpu, by):
    x, out = noise(np.float32, 9, 1, 32, 32), np.zeros((9, 4, 32, 32), np.float32)
    compiled = gluon.multiples[(9,)](out, x, by, num_ctas=4)
    uses(compiled, "s_barrier_wait -3", "tensor_load" if by == "tensor" else "cluster_load_async")
    np.testing.assert_array_equal(out, x * np.arange(4, dtype=np.float32)[:, None, None])


@triton.jit
def copy_a_block(to, source, RANK: tl.constexpr):
    start = [1] * (RANK - 1) + [8]
    to.store([0] * RANK, source.load(start))


@pytest.mark.parametrize("rank", [1, 2, 3, 4, 5])
def test_blocks_of_each_rank_are_filled_up_with_zeros(gpu, rank):
    x = noise(np.float32, *[3, 2, 4, 6, 24][-rank:])
    block = [2, 2, 4, 8, 32][-rank:]
    out = np.ones(block, np.float32)
    described = [TensorDescriptor.from_tensor(rocjitsu.triton.tensor(it), block) for it in (out, x)]
    uses(copy_a_block[(1,)](*described, rank), "tensor_load_to_lds")
    starts = [1] * (rank - 1) + [8]
    inside = tuple(slice(start, start + size) for start, size in zip(starts, block, strict=True))
    np.testing.assert_array_equal(out, np.pad(x, [(0, 32)] * rank)[inside])


@pytest.mark.parametrize("kind", [np.int16, np.int32])
def test_rows_are_gathered_and_scattered(gpu, kind):
    x, out = noise(np.float32, 96, 32), np.zeros((96, 32), np.float32)
    sources, targets = (
        np.random.default_rng(it).permutation(96)[:32].astype(kind) for it in (0, 1)
    )
    gluon.move_rows[(1,)](out, x, sources, targets, 3)
    expected = np.zeros_like(out)
    expected[targets] = x[sources]
    np.testing.assert_array_equal(out, expected)


def tiles():
    return noise(np.float32, 5, 32, 32).round(), np.zeros((32, 32), np.float32)


@pytest.mark.parametrize("by", ["lanes", "tensor"])
def test_two_teams_of_waves_meet_at_barriers_in_lds(gpu, by):
    x, out = tiles()
    compiled = gluon.sum_tiles_in_two_teams[(1,)](out, x, 5, by)
    uses(compiled, "ds_atomic_barrier_arrive_rtn_b64", "s_barrier_join")
    np.testing.assert_array_equal(out, x.sum(0))


@pytest.mark.parametrize("by", ["lanes", "tensor"])
def test_lds_that_is_read_before_the_wait_for_its_copy_is_found(by):
    x, out = tiles()
    with rocjitsu.Gpu("gfx1250", check="all"):
        gluon.sum_tiles[(1,)](out, x, 5, by, True)
        np.testing.assert_array_equal(out, x.sum(0))
        with pytest.raises(rocjitsu.CheckError) as caught:
            gluon.sum_tiles[(1,)](out, x, 5, by, False)
    assert {it.problem for it in caught.value.findings} == {"missing-lds-wait"}
    use, load = caught.value.findings[0].locations
    assert use.instruction.startswith("ds_load") and "_to_lds" in load.instruction


@pytest.mark.parametrize("by", ["lanes", "tensor"])
def test_lds_that_is_written_while_it_is_being_stored_is_found(by):
    out = np.zeros(3 * 1024, np.float32)
    with rocjitsu.Gpu("gfx1250", check="all"):
        gluon.count_up[(1,)](out, 3, by, True)
        np.testing.assert_array_equal(out, np.arange(out.size))
        with pytest.raises(rocjitsu.CheckError, match="before the wait for the store from it"):
            gluon.count_up[(1,)](out, 3, by, False)


@pytest.mark.parametrize("insert", ["nop", "destroy"])
def test_patching_changes_no_bit(insert):
    (a, b), c = noise(np.float16, 2, 128, 128), np.zeros((128, 128), np.float32)
    small, (scaled, _) = a.astype(FORMATS["e4m3"]), scaled_operands("e4m3", "e2m1", True)
    for arguments, constants in [
        ((kernels.matmul, "1", c, a, b, 128, 128, 128), {"TILE": 256, "STEP": 32}),
        ((kernels.matmul, "1", c, small, small, 128, 128, 128), {"TILE": 128, "STEP": 64}),
        (
            (kernels.matmul_making_descriptors, "1", c, a, b, 128, 128, 128),
            {"TILE": 128, "STEP": 64},
        ),
        (
            (kernels.scaled_matmul, "2", c[:64], *scaled, 64, 256),
            {"A": "e4m3", "B": "e2m1", "B_ALONG_K": True},
        ),
    ]:
        plain = launch("gfx1250", *arguments, **constants)
        assert plain.any()
        assert (
            launch("gfx1250", *arguments, insert=insert, **constants).tobytes() == plain.tobytes()
        )


@pytest.mark.parametrize("insert", [None, "destroy"])
def test_iree_matmul(insert):
    """No HIP at hand knows the target, so the command launches the one kernel that IREE makes."""
    a, b = noise(np.float16, 1024, 512), noise(np.float16, 512, 1024)
    np.save("a.npy", a), np.save("b.npy", b)
    left, right, result = "tensor<1024x512xf16>", "tensor<512x1024xf16>", "tensor<1024x1024xf32>"
    Path("matmul.mlir").write_text(f"""
        func.func @matmul(%a: {left}, %b: {right}) -> {result} {{
          %zeros = arith.constant dense<0.0> : {result}
          %c = linalg.matmul ins(%a, %b : {left}, {right}) outs(%zeros : {result}) -> {result}
          return %c : {result}
        }}""")
    compiler = [Path(sys.executable).parent / "iree-compile", "matmul.mlir", "--compile-to=hal"]
    options = ["--iree-hal-target-device=hip", "--iree-rocm-target=gfx1250"]
    options.append("--iree-hal-dump-executable-binaries-to=.")
    host = subprocess.check_output([*compiler, *options], text=True)
    grid = ",".join(re.search(r"workgroups\(\[%c(\d+), %c(\d+), %c(\d+)", host).groups())
    (path,) = (it.name for it in Path().glob("*.hsaco"))
    (kernel,) = rocjitsu.open(path)[0].kernels
    assert kernel.vgprs > 256
    path = patching.patch(COMMAND, path, "gfx1250", insert, "v_wmma*,global_*") if insert else path
    shape = [f"--grid={grid}", f"--block={kernel.max_workgroup_size}"]
    arrays = ["--arg=in:a.npy", "--arg=in:b.npy", "--arg=out:f32:1024x1024:c.npy"]
    for options in [["--check=all"], []]:
        subprocess.run(
            [COMMAND, "launch", path, kernel.name, *shape, *arrays, *options], check=True
        )
        np.testing.assert_allclose(np.load("c.npy"), product(a, b), atol=1e-3)

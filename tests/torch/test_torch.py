"""torch's tensors, as arguments of kernels and of Triton."""

from pathlib import Path

import pytest
import rocjitsu
import torch
import triton
import triton.language as tl
import triton_kernels as kernels
from triton.tools.tensor_descriptor import TensorDescriptor

ROOT = Path(__file__).resolve().parents[2]
pytestmark = pytest.mark.filterwarnings("ignore:TRITON_DEFAULT_FP_FUSION")


@pytest.fixture(autouse=True)
def gpu(monkeypatch):
    monkeypatch.setenv("TRITON_CACHE_DIR", str(ROOT / "build/clients/triton"))
    torch.manual_seed(0)
    with rocjitsu.Gpu("gfx942", check="all") as gpu:
        yield gpu


@pytest.fixture
def scale(gpu):
    return gpu.load(ROOT / "build/kernels/arguments.gfx942.hsaco")["demo::scale<float>"]


def test_a_view_is_written_in_place_within_its_bounds(scale):
    whole = torch.ones(100, requires_grad=True)
    scale[1, 10](whole[5:15], torch.tensor(3.0))
    with pytest.raises(rocjitsu.GpuFault, match="0 bytes past the end of the 40-byte array"):
        scale[1, 11](whole[5:15], 1)
    assert whole.tolist() == [1] * 5 + [3] * 10 + [1] * 85


def without_storage():
    tensor = torch.ones(4)
    tensor.untyped_storage().resize_(0)
    return tensor


@pytest.mark.parametrize(
    ("make", "error", "text"),
    [
        (lambda: torch.ones(4, dtype=torch.bfloat16), TypeError, "the array is bf16"),
        (lambda: torch.ones(4, 4).T, ValueError, "not contiguous"),
        (lambda: torch.ones(4, device="meta"), ValueError, "is on meta"),
        (lambda: torch.ones(4, dtype=torch.complex64).conj(), ValueError, "resolve_conj"),
        (lambda: torch.ones(4).to_sparse(), ValueError, "storage"),
        (without_storage, ValueError, "storage"),
    ],
)
def test_a_tensor_that_does_not_suit_is_named(scale, make, error, text):
    with pytest.raises(error, match=f"argument 1: .*{text}"):
        scale[1, 4](make(), 2)


@pytest.mark.parametrize("kind", [torch.float16, torch.bfloat16, torch.float8_e4m3fnuz])
def test_triton_multiplies_matrices(kind):
    device = triton.runtime.driver.active.get_active_torch_device()
    a, b = torch.randn(2, 70, 70, device=device).to(kind)
    c = torch.empty(70, 70, device=device)
    kernels.matmul[(2, 2)](c, a, b, 70, 70, 70, TILE=64, STEP=32)
    torch.testing.assert_close(c, a.float() @ b.float(), atol=1e-3, rtol=0)


def test_a_reinterpreted_tensor_keeps_its_bounds():
    bits, out = torch.randn(1024).view(torch.int32), torch.empty(1024)
    kernels.scale_and_convert[(1,)](out, triton.reinterpret(bits, tl.float32), 2.0, BLOCK=1024)
    assert torch.equal(out, 2 * bits.view(torch.float32))
    with pytest.raises(rocjitsu.KernelError, match="array of argument 2 values"):
        kernels.scale_and_convert[(1,)](
            out, triton.reinterpret(bits[:1000], tl.float32), 2.0, BLOCK=1024
        )


def test_a_padded_allocation_is_in_reach_without_the_memory_check():
    padded, out = torch.randn(1024), torch.empty(1024)
    with rocjitsu.Gpu("gfx942"):
        kernels.scale_and_convert[(1,)](out, padded[:1000], 2.0, BLOCK=1024)
    assert torch.equal(out, 2 * padded)


@triton.jit
def sum_tiles(out, table, COUNT: tl.constexpr):
    total = tl.zeros((16, 16), tl.float32)
    for index in range(COUNT):
        tile = tl.load(table + index).to(tl.pointer_type(tl.float32))
        total += tl.load(tile + tl.arange(0, 256).reshape(16, 16))
    out.store([0, 0], total)


def test_a_descriptor_of_a_view_and_a_table_of_pointers():
    tiles, out = [torch.randn(16, 16) for _ in range(3)], torch.zeros(16, 32)
    table = torch.tensor([it.data_ptr() for it in tiles])
    sum_tiles[(1,)](TensorDescriptor.from_tensor(out[:12, 16:], [16, 16]), table, 3)
    assert torch.equal(out[:12, 16:], sum(tiles)[:12])
    assert not out[12:].any() and not out[:, :16].any()

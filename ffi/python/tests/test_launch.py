"""Names, shapes and the arguments that are passed by value."""

import ctypes
import struct
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
import rocjitsu


@pytest.fixture
def arguments(gpu, kernels):
    return gpu.load(kernels / "arguments.gfx942.hsaco")


@pytest.mark.parametrize("form", ["gfx942.hsaco", "hipfb", "ccob3", "o"])
@pytest.mark.parametrize(
    "read", [str, Path, Path.read_bytes, lambda it: bytearray(it.read_bytes())]
)
def test_each_kind_of_file_by_path_or_bytes(gpu, kernels, form, read):
    a, c = np.arange(70, dtype=np.float32), np.zeros(70, np.float32)
    gpu.load(read(kernels / f"vector_add.{form}"))["vector_add"][2, 64](a, a, c, 70)
    np.testing.assert_array_equal(c, 2 * a)


def test_files_that_cannot_be_loaded(kernels):
    gpu = rocjitsu.Gpu("gfx1100")
    with pytest.raises(FileNotFoundError, match="nothing.hsaco"):
        gpu.load("nothing.hsaco")
    with pytest.raises(
        rocjitsu.CodeObjectError, match="no code for gfx1100; it has gfx90a, gfx942"
    ):
        gpu.load(kernels / "vector_add.hipfb")
    with pytest.raises(rocjitsu.CodeObjectError, match="^the bytes: "):
        gpu.load(b"__global__ void k() {}")
    with pytest.raises(TypeError):
        gpu.load(7)


def test_kernels_by_symbol_or_cpp_name(arguments):
    for name in [
        "_ZN4demo5scaleIfEEvPT_S1_",
        "demo::scale<float>",
        "demo::scale<float>(float*,float)",
    ]:
        values = np.ones(4, np.float32)
        arguments[name][1, 4](values, 3)
        assert list(values) == [3] * 4
    assert "sizes" in arguments and "size" not in arguments
    assert "demo::gather(float*, demo::View)" in list(arguments)
    with pytest.raises(KeyError, match="demo::scale could mean"):
        arguments["demo::scale"]
    with pytest.raises(KeyError, match="no kernel is named size; it has .*sizes"):
        arguments["size"]


def test_numbers_take_their_sizes_from_the_metadata(arguments):
    out = np.zeros(10)
    half = ml_dtypes.bfloat16(-2.5)
    given = [True, -100, 65535, np.int64(-7), 1 << 63, 0.5, half, np.float64(0.1), np.float32(0.25)]
    arguments["scalars"][1, 1](out, *given, None)
    assert list(out) == [1, -100, 65535, -7, 1 << 63, 0.5, -2.5, np.float32(0.1), 0.25, 1]


@pytest.mark.parametrize(
    ("value", "error", "text"),
    [
        (1.5, TypeError, "the kernel takes long, and the value is f64"),
        (np.float64(2), TypeError, "the kernel takes long"),
        (np.float32(2), TypeError, "the kernel takes long"),
        (1 << 63, ValueError, "out of the range of i64"),
        (1 << 200, ValueError, "out of any range"),
        (None, TypeError, "it is passed by value"),
        (np.ones(2, int), TypeError, "it is passed by value"),
        (b"abc", TypeError, "takes 8 bytes, and the value has 3"),
    ],
)
def test_a_wrong_scalar_is_named(arguments, value, error, text):
    with pytest.raises(error, match=f"argument 2: .*{text}"):
        arguments["demo::scale<long>"][1, 1](np.ones(1, int), value)


def test_a_wrong_count(module):
    with pytest.raises(TypeError, match="^saxpy: it takes 3 arguments, and got 2"):
        module["saxpy"][1, 1](None, None)


class View(ctypes.Structure):
    _fields_ = [("step", ctypes.c_byte), ("values", ctypes.c_void_p), ("count", ctypes.c_short)]


RECORD = np.dtype([("step", "i1"), ("values", "u8"), ("count", "i2")], align=True)


@pytest.mark.parametrize(
    "pack",
    [
        lambda values: (np.int8(2), values, ctypes.c_short(3)),
        lambda values: View(2, values.ctypes.data, 3),
        lambda values: np.array((2, values.ctypes.data, 3), RECORD),
        lambda values: np.array([(2, values.ctypes.data, 3)], RECORD)[0],
        lambda values: struct.pack("bPh6x", 2, values.ctypes.data, 3),
    ],
)
def test_a_struct_with_a_pointer(arguments, pack):
    out, values = np.zeros(4, np.float32), np.arange(1, 9, dtype=np.float32)
    arguments["demo::gather"][1, 4](out, pack(values))
    assert list(out) == [1, 3, 5, 0]


def test_a_field_needs_a_type_and_tuples_have_a_depth(arguments):
    with pytest.raises(
        TypeError, match="argument 2: .*no type for the number; give .* NumPy scalar"
    ):
        arguments["demo::gather"][1, 1](None, (2, None, 3))
    deep = ()
    for _ in range(1000):
        deep = (deep,)
    with pytest.raises(ValueError, match="tuples may be 16 deep"):
        arguments["demo::gather"][1, 1](None, deep)


def test_a_complex_number(module):
    out = np.zeros(1, np.complex64)
    module["conjugate"][1, 1](out, np.complex64(1 + 2j))
    assert out[0] == 1 - 2j


def test_shapes(arguments):
    out = np.zeros(6, np.uint32)
    arguments["sizes"][(2, 3), [np.int32(4), 5, 6]](out)
    assert list(out) == [2, 3, 1, 4, 5, 6]
    for grid, block in [
        (0, 1),
        (1, 2048),
        (-1, 1),
        ((), 1),
        ((1,) * 4, 1),
        (1 << 32, 1),
        (1 << 31, 4),
    ]:
        with pytest.raises(ValueError, match="grid|block"):
            arguments["sizes"][grid, block](out)
    with pytest.raises(TypeError, match="the grid must be of whole numbers, not 2.0"):
        arguments["sizes"][2.0, 1]
    for wrong in [lambda it: it[1], lambda it: it(out)]:
        with pytest.raises(TypeError, match=r"write kernel\[grid, block\]"):
            wrong(arguments["sizes"])


def test_dynamic_lds(gpu, kernels):
    exchange = gpu.load(kernels / "lds.gfx942.hsaco")["exchange"]
    out, lane = np.zeros(256, np.uint32), np.arange(256)
    exchange[1, 256, 4 * 300](out, 300)
    np.testing.assert_array_equal(out, (255 - lane) << 20 | 3 * (299 - lane))
    with pytest.raises(ValueError, match="needs 66560 bytes of LDS, and the GPU has 65536"):
        exchange[1, 256, 65536](out, 300)


def test_an_opencl_pointer_to_lds(gpu, clang):
    source = (
        "kernel void k(global int *out, volatile local int *own) { own[2] = 5; *out = own[2]; }"
    )
    Path("k.cl").write_text(source)
    clang("--target=amdgcn-amd-amdhsa", "-mcpu=gfx942", "-nogpulib", "-O2", "k.cl", "-ok")
    out = np.zeros(1, np.int32)
    gpu.load("k")["k"][1, 1](out, rocjitsu.Lds(12))
    assert out[0] == 5
    with pytest.raises(TypeError, match=r"give rocjitsu.Lds\(size\)"):
        gpu.load("k")["k"][1, 1](out, out)


def test_the_stack(kernels):
    path, out = kernels / "recursion.gfx942.hsaco", np.zeros(1, np.uint32)
    with pytest.raises(rocjitsu.GpuFault, match="stack overflow"):
        rocjitsu.Gpu("gfx942").load(path)["recurse"][1, 1](out, 1000)
    rocjitsu.Gpu("gfx942", stack_bytes=1 << 16).load(path)["recurse"][1, 1](out, 1000)
    kept, expected = [0], 0
    for depth in range(1000, -1, -1):
        kept.append(kept[-1] * 7 + depth)
    for value in reversed(kept[1:]):
        expected = expected * 3 + value
    assert out[0] == expected % 2**32


def test_a_service_that_is_not_implemented_is_named(module):
    with pytest.raises(NotImplementedError, match="hostcall service 4"):
        module["call_host"][1, 1](4)
    module["call_host"][1, 1](2)

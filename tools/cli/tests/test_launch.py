"""`launch`, against NumPy."""

import struct
from pathlib import Path

import numpy as np
import pytest


@pytest.fixture
def line(kernels):
    def build(file, kernel, grid, block, *arguments):
        values = [f"--arg={argument}" for argument in arguments]
        return ["launch", kernels / file, kernel, f"--grid={grid}", f"--block={block}", *values]

    return build


@pytest.mark.parametrize("file", ["gfx90a.hsaco", "gfx950.hsaco", "o", "ccob3"])
def test_buffers_in_and_out(rocjitsu, line, file):
    a, b = np.random.default_rng(1).random((2, 10, 100), np.float32)
    np.save("a.npy", a)
    b.tofile("b: raw")
    arguments = ["in:a.npy", "in:b: raw", "out:f32:10x100:c.npy", "u32:1000"]
    rocjitsu.succeeds(*line(f"vector_add.{file}", "vector_add", 16, 64, *arguments))
    np.testing.assert_array_equal(np.load("c.npy"), a + b, strict=True)


def test_a_buffer_that_is_both(rocjitsu, line):
    values = np.arange(64).reshape(8, 8)
    np.save("x.npy", values)
    rocjitsu.succeeds(*line("arguments.o", "demo::scale<long>", 1, 64, "inout:x.npy", "i64:-3"))
    np.testing.assert_array_equal(np.load("x.npy"), values * -3, strict=True)


def test_scalars_and_null(rocjitsu, line):
    typed = "bool:true i8:-7 uint16:0xFFFF I32:-9 u64:4294967296 f16:0.1 bf16:-2.5 f32:1e-3 f64:inf"
    arguments = ["out:f64:10:out.bin", *typed.split(), "null"]
    rocjitsu.succeeds(*line("arguments.o", "scalars", 1, 1, *arguments))
    floats = [float(np.float16(0.1)), -2.5, float(np.float32(1e-3)), np.inf]
    assert list(np.fromfile("out.bin")) == [1, -7, 65535, -9, 2**32, *floats, 1]


def test_structs(rocjitsu, line):
    values = np.arange(30, dtype=np.float32)
    np.save("values.npy", values)
    gather = ["arguments.o", "demo::gather", 1, 64, "out:f32:10:out.npy"]
    rocjitsu.succeeds(*line(*gather, "struct:i8:3,in:values.npy,i16:10"))
    np.testing.assert_array_equal(np.load("out.npy"), values[::3])
    Path("view").write_bytes(struct.pack("bPh6x", 1, 0, 0))
    rocjitsu.succeeds(*line(*gather, "bytes:view"))
    assert not np.load("out.npy").any()


def test_hidden_arguments(rocjitsu, line):
    rocjitsu.succeeds(*line("arguments.o", "sizes", "2,3,4", "5x6x7", "out:u32:6:out.npy"))
    assert list(np.load("out.npy")) == [2, 3, 4, 5, 6, 7]


def test_dynamic_lds(rocjitsu, line):
    command = line("lds.o", "exchange", 2, 256, "out:u32:2x256:out.npy", "u32:1000")
    rocjitsu.succeeds(*command, "--lds=4000", "--gpu=gfx950")
    block, item = np.indices((2, 256))
    expected = (block * 256 + 255 - item) << 20 | ((999 - item) * 3 + block)
    np.testing.assert_array_equal(np.load("out.npy"), expected)
    assert "LDS" in rocjitsu.refuses(*command, "--lds=1000000")


@pytest.mark.parametrize(
    ("kernel", "block", "arguments", "cause"),
    [
        ("demo::scale", 1, [], "could mean void demo::scale<float>"),
        ("nothing", 1, [], "no kernel is named nothing; it has demo::gather"),
        ("sizes", 1, [], "it takes 1 arguments, and got 0"),
        ("sizes", 1, ["u64:0"], "argument 1: it is a pointer"),
        ("sizes", 2000, ["null"], "the kernel allows 1024"),
        ("sizes", 1, ["in:absent.npy"], "absent.npy: No such file"),
        ("sizes", 1, ["in:fortran.npy"], "fortran.npy: the array is in Fortran order"),
        ("sizes", 1, ["in:big.npy"], "big.npy: the array is big-endian"),
        ("sizes", 1, ["in:both.npz"], "both.npz: an archive"),
        ("sizes", 1, ["out:u8:1:absent/out"], "cannot write absent/out: No such file"),
        ("demo::scale<float>", 1, ["null", "f64:1"], "takes 4 bytes, and the value has 8"),
        ("demo::scale<float>", 1, ["null", "i32:1"], "takes float, and the value is i32"),
        ("demo::scale<float>", 1, ["in:double.npy", "f32:1"], "float*, and the array is float64"),
        ("demo::scale<long>", 1, ["inout:double.npy", "i64:1"], "long*, and the array is float64"),
        ("demo::scale<float>", 1, ["out:f64:2:out.npy", "f32:1"], "takes float*"),
        ("sizes", 1, ["in:table.CSV"], "a .CSV file is not an array"),
        ("sizes", 1, ["out:u32:6:out.csv"], "a .csv file is not an array"),
        ("sizes", 1, ["in:table.txt"], "it holds numbers as text"),
        ("demo::scale<float>", 1, ["null", "null"], "argument 2: it is passed by value"),
    ],
)
def test_refusals(rocjitsu, line, kernel, block, arguments, cause):
    np.save("fortran.npy", np.ones((2, 3)).T)
    np.save("big.npy", np.ones(2, ">f4"))
    np.savez("both.npz", np.ones(2))
    np.save("double.npy", np.ones(2))
    for name in ["table.CSV", "table.txt"]:
        np.savetxt(name, np.ones((2, 2)))
    message = rocjitsu.refuses(*line("arguments.o", kernel, 1, block, *arguments))
    assert "arguments.o: " in message and cause in message


def test_the_metadata_of_opencl_gives_types_too(rocjitsu, llvm):
    Path("k.cl").write_text("kernel void twice(global float4 *x) { *x *= 2; }")
    llvm("clang", "--target=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-nogpulib", "-O2", "k.cl", "-ok")
    command = ["launch", "k", "twice", "--grid=1", "--block=1", "--arg=inout:x.npy"]
    np.save("x.npy", np.arange(4.0))
    assert "takes float4*, and the array is float64" in rocjitsu.refuses(*command)
    np.save("x.npy", np.arange(4, dtype="f4"))
    rocjitsu.succeeds(*command)
    assert list(np.load("x.npy")) == [0, 2, 4, 6]


@pytest.mark.parametrize(("grid", "shape"), [("1,024", "6"), ("1", "1,000")])
def test_a_thousands_separator_is_refused(rocjitsu, line, grid, shape):
    result = rocjitsu(*line("arguments.o", "sizes", grid, 1, f"out:u32:{shape}:out.npy"))
    assert result.returncode == 2 and "write 1024 and not 1,024" in result.stderr


def test_a_fault_is_reported_and_nothing_is_written(rocjitsu, line):
    arguments = ["zeros:512", "zeros:512", "out:f32:100:c.npy", "u32:128"]
    result = rocjitsu(*line("vector_add.o", "vector_add", 2, 64, *arguments))
    assert result.returncode == 1
    assert "0 bytes past the end of the 400-byte buffer of argument 3" in result.stderr
    assert "workgroup (1, 0, 0), wave 0, lane 36" in result.stderr
    assert not Path("c.npy").exists()

"""The headers of `.npy` files, against those that NumPy writes."""

import struct
from pathlib import Path

import numpy as np
import pytest

POINT = [("x", "<f4"), ("y", "u1", (2, 3))]
PLAIN = ["?", "i1", "u2", "i8", "f2", "f16", "c8", "S5", "U3", "V6", "M8[ns]", "m8[D]"]
RECORDS = [
    POINT,
    np.dtype(POINT, align=True),
    [("corners", POINT, 4), ("id", "<i2")],
    [("it's \"(a]\\", "<f8"), (("title", "name"), "<u4")],
]


@pytest.fixture
def launch(kernels):
    """Passes x.npy as a field, which has no declared type, to a kernel that reads none of it."""
    arguments = ["--arg=zeros:4", "--arg=struct:i8:1,inout:x.npy,i16:0"]
    return ["launch", kernels / "arguments.o", "demo::gather", "--grid=1", "--block=1", *arguments]


def save(array, version=None):
    with Path("x.npy").open("wb") as file:
        np.lib.format.write_array(file, array, version)
    return Path("x.npy").read_bytes()


@pytest.mark.parametrize("dtype", PLAIN + RECORDS, ids=str)
def test_the_size_of_each_type(rocjitsu, launch, dtype):
    array = np.zeros((3, 2), dtype)
    saved = save(array)
    rocjitsu.succeeds(*launch)
    assert Path("x.npy").read_bytes() == saved
    Path("x.npy").write_bytes(saved[:-1])
    assert f"needs {array.nbytes} bytes, and has {array.nbytes - 1}" in rocjitsu.refuses(*launch)


@pytest.mark.parametrize("version", [(1, 0), (2, 0), (3, 0)])
@pytest.mark.parametrize("shape", [(), (0,), (5,), (2, 1, 3)])
def test_versions_and_shapes(rocjitsu, launch, version, shape):
    saved = save(np.ones(shape, "f4"), version)
    rocjitsu.succeeds(*launch)
    assert Path("x.npy").read_bytes() == saved


@pytest.mark.parametrize(
    ("dtype", "cause"),
    [([("a", "<f4"), ("b", [("c", ">i2", 2)])], "big-endian"), (object, "no type of plain data")],
)
def test_types_that_a_gpu_cannot_use(rocjitsu, launch, dtype, cause):
    save(np.zeros(2, dtype))
    assert cause in rocjitsu.refuses(*launch)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("}", "", "no Python literal"),
        ("}", "} 1", "no Python literal"),
        ("(1,)", "(" * 4000 + ")" * 4000, "no Python literal"),
        ("}", "}" + " " * 10_000, "more than 10000 bytes"),
        ("shape", "form", "it has no shape"),
        ("(1,)", "(-1,)", "no list of sizes"),
        ("(1,)", f"({2**40}, {2**40})", "too large"),
        ("False", "0", "neither True nor False"),
        ("<f4", "<f3", "no type of plain data"),
        ("<f4", "|f4", "no type of plain data"),
        ("<f4", "\u00e9", "no type of plain data"),
    ],
    ids=lambda text: text[:24],
)
def test_a_malformed_header(rocjitsu, launch, old, new, cause):
    text = "{'descr': '<f4', 'fortran_order': False, 'shape': (1,)}".replace(old, new).encode()
    Path("x.npy").write_bytes(b"\x93NUMPY\1\0" + struct.pack("<H", len(text)) + text + bytes(4))
    assert cause in rocjitsu.refuses(*launch)


def test_a_short_file_and_a_later_version(rocjitsu, launch):
    saved = save(np.ones(1))
    for size in [6, 9, 40]:
        Path("x.npy").write_bytes(saved[:size])
        assert "cut short" in rocjitsu.refuses(*launch)
    Path("x.npy").write_bytes(saved[:6] + b"\4" + saved[7:])
    assert "version 4.0 is not supported" in rocjitsu.refuses(*launch)

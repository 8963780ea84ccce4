"""Arrays of each protocol, used in place and within their bounds."""

import array
import ctypes
import mmap
from types import SimpleNamespace

import ml_dtypes
import numpy as np
import pytest
import rocjitsu


class Dlpack:
    """An array with nothing but DLPack."""

    def __init__(self, array):
        self.array = array

    def __dlpack__(self, **options):
        return self.array.__dlpack__(**options)


class OldDlpack(Dlpack):
    def __dlpack__(self):
        return self.array.__dlpack__()


def ramp(count=64):
    return np.arange(count, dtype=np.float32)


def read_only(array):
    array.flags.writeable = False
    return array


@pytest.mark.parametrize("target", ["gfx942", "gfx1100"])
def test_saxpy(bundle, target):
    x, y = np.random.default_rng(0).integers(-99, 99, (2, 64 * 3000)).astype(np.float32)
    expected = y + 2.5 * x
    rocjitsu.Gpu(target).load(bundle)["saxpy"][3000, 64](x, y, 2.5)
    np.testing.assert_array_equal(y, expected)


@pytest.mark.parametrize(
    "wrap",
    [Dlpack, OldDlpack, memoryview, np.ctypeslib.as_ctypes, lambda it: it.reshape(4, 1, 16)],
)
def test_each_protocol_is_written_in_place_and_bounded(module, page, wrap):
    whole = page[:200]
    whole[:] = 1
    module["saxpy"][1, 64](wrap(ramp()), wrap(whole[3:67]), 2)
    expected = np.concatenate([[1] * 3, 1 + 2 * ramp(), [1] * 133])
    np.testing.assert_array_equal(whole, expected)
    with pytest.raises(rocjitsu.GpuFault) as raised:
        module["saxpy"][2, 64](ramp(128), wrap(whole[3:67]), 0)
    assert (raised.value.allocation.size, raised.value.allocation.offset) == (256, 256)
    np.testing.assert_array_equal(whole, expected)


@pytest.mark.parametrize(
    "make",
    [bytearray, lambda size: mmap.mmap(-1, size), lambda size: array.array("f", bytes(size))],
)
def test_the_standard_librarys_buffers_suit_a_pointer_to_floats(module, make):
    y = make(256)
    module["saxpy"][1, 64](ramp().tobytes(), y, 3)
    np.testing.assert_array_equal(np.frombuffer(y, np.float32), 3 * ramp())


def test_bfloat16_which_has_no_buffer_format(module):
    out = np.zeros(64, np.float32)
    module["widen"][1, 64](out, ramp().astype(ml_dtypes.bfloat16))
    np.testing.assert_array_equal(out, ramp())
    with pytest.raises(TypeError, match="argument 2 values: .*__bf16\\*, and the array is f16"):
        module["widen"][1, 64](out, ramp().astype(np.float16))


@pytest.mark.parametrize("wrap", [np.asarray, Dlpack])
@pytest.mark.parametrize("step", [3, -1, -2])
def test_a_strided_view_needs_saying_so(module, wrap, step):
    view = wrap(np.arange(200, dtype=np.uint8)[10:190][::step][:60])
    out = np.zeros(64, np.uint8)
    with pytest.raises(ValueError, match="argument 2 from: the array is not contiguous"):
        module["copy_bytes"][1, 60](out, view, step)
    module["copy_bytes"][1, 60](out, rocjitsu.Strided(view), step)
    assert list(out[:60]) == list(range(10, 190)[::step][:60])
    with pytest.raises(rocjitsu.KernelError) as raised:
        checked = rocjitsu.Gpu("gfx942", check="memory").load(module.code_objects[0])
        checked["copy_bytes"][1, 61](out, rocjitsu.Strided(view), step)
    assert raised.value.findings[0].locations[0].lane == 60


def test_a_transpose_is_not_contiguous(module):
    with pytest.raises(ValueError, match="argument 1 x: the array is not contiguous"):
        module["saxpy"][1, 64](ramp().reshape(8, 8).T, ramp(), 1)


def test_pointers_are_the_hosts(module):
    out, whole = np.zeros(2, np.uint64), ramp()
    module["addresses"][1, 1](out, whole[5:], None)
    assert list(out) == [whole.ctypes.data + 20, 0]


def test_overlapping_views_are_one_memory(module):
    whole = ramp(96)
    module["saxpy"][1, 64](read_only(whole[32:]), whole[:64], 1)
    np.testing.assert_array_equal(whole[:64], 2 * ramp() + 32)


def test_overlapping_views_keep_their_rights(module):
    """Any byte can be written that some writable argument holds, and no other."""
    random = np.random.default_rng(1)
    whole = np.zeros(40, np.uint8)
    for _ in range(200):
        a, b, c, d = *np.sort(random.choice(41, 2, False)), *np.sort(random.choice(41, 2, False))
        count = int(random.integers(1, b - a + 1))
        launch = module["copy_bytes"][1, count]
        if c <= a and a + count <= d:
            launch(read_only(whole[a:b]), whole[c:d], 0)
        else:
            with pytest.raises(ValueError, match="argument 1 to: .* read-only"):
                launch(read_only(whole[a:b]), whole[c:d], 0)


@pytest.mark.parametrize("wrap", [np.asarray, Dlpack, np.ndarray.tobytes])
def test_a_read_only_output_is_named_and_untouched(module, wrap):
    y = read_only(ramp())
    with pytest.raises(ValueError, match="^saxpy: argument 2 y: the kernel writes to it, and the"):
        module["saxpy"][1, 64](ramp(), wrap(y), 1)
    np.testing.assert_array_equal(y, ramp())


@pytest.mark.parametrize(
    ("value", "error", "text"),
    [
        (np.ones(64), TypeError, "the kernel takes float\\*, and the array is f64"),
        (Dlpack(np.ones(64, np.int32)), TypeError, "the array is i32"),
        (np.ones(64, ">f4"), ValueError, "big-endian"),
        (np.ones(64, object), TypeError, "Python objects"),
        (np.ones(64, [("a", "f4"), ("b", object)]), TypeError, "Python objects"),
        ([1.0] * 64, TypeError, "a list is neither a number nor an array"),
        ("x", TypeError, "a str is neither"),
        (4096, TypeError, "it is a pointer; give an array or None"),
        (np.float32(1), TypeError, "it is a pointer"),
        (ctypes.c_float(1), TypeError, "it is a pointer"),
    ],
)
def test_what_is_no_array_of_floats_is_named(module, value, error, text):
    with pytest.raises(error, match=f"^saxpy: argument 1 x: .*{text}"):
        module["saxpy"][1, 64](value, ramp(), 1)


def test_an_array_with_no_axes_is_a_pointer_and_an_empty_one_faults(module):
    y = np.array(5, np.float32)
    module["saxpy"][1, 1](np.array(2, np.float32), y, 3)
    assert y == 11
    with pytest.raises(rocjitsu.GpuFault):
        module["saxpy"][1, 1](ramp(), np.zeros((0, 4), np.float32), 3)


@pytest.mark.parametrize("start", range(4))
@pytest.mark.parametrize("bins", [1, 2, 5])
def test_atomics_on_bytes_reach_the_words_around_an_array(bundle, start, bins):
    whole = np.full(16, 100, np.uint8)
    module = rocjitsu.Gpu("gfx942", check="all").load(bundle)
    module["count_bytes"][1, 60](whole[start : start + bins], bins)
    assert list(whole) == [100] * start + [100 + 60 // bins] * bins + [100] * (16 - start - bins)


def test_other_kernels_keep_to_the_byte(module):
    whole = np.zeros(8, np.uint8)
    with pytest.raises(rocjitsu.GpuFault, match="0 bytes past the end of the 3-byte array"):
        module["copy_bytes"][1, 4](whole[:3], b"1", 0)
    with pytest.raises(rocjitsu.GpuFault, match="the 3-byte array"):
        module["count_word"][1, 1](whole[:3])
    assert not whole[3:].any()


def table_of(*arrays):
    return np.array([it.ctypes.data for it in arrays], np.uint64)


def test_a_kernel_follows_tables_of_pointers(module):
    local = ramp()
    far = SimpleNamespace(nested={"key": (ramp(), 1)})
    arrays = [local, far.nested["key"][0], ramp(100)[36:]]
    expected = [2 * it for it in arrays]
    tables = [table_of(it) for it in arrays]
    view = arrays.pop()
    del arrays
    module["double_each"][3, 64](table_of(*tables))
    np.testing.assert_array_equal([local, far.nested["key"][0], view], expected)


def test_what_a_table_leads_to_is_bounded_and_keeps_its_rights(module):
    for target, offset in [(ramp(63), 252), (read_only(ramp()), 0)]:
        inner = table_of(target)
        with pytest.raises(rocjitsu.GpuFault) as raised:
            module["double_each"][1, 64](table_of(inner))
        assert raised.value.address == target.ctypes.data + offset


def test_an_array_that_no_table_leads_to_is_out_of_reach(module):
    listed, other = np.zeros(64, np.uint8), np.zeros(1 << 20, np.uint8)[8192:]
    table = table_of(listed)
    with pytest.raises(rocjitsu.GpuFault, match="read of memory"):
        module["copy_bytes"][1, 2](
            np.zeros(2, np.uint8), table, other.ctypes.data - table.ctypes.data
        )


def test_variables_are_read_and_written_in_place(gpu, module, bundle):
    np.frombuffer(module.variable("demo::weights"), np.float32)[:] = [1, 2, 4, 8]
    out = np.zeros(4, np.float32)
    for _ in range(2):
        module["weigh"][1, 4](out)
    assert list(out) == [1, 2, 4, 8]
    assert list(module.variable("calls").cast("i")) == [42]
    fresh = gpu.load(bundle).variable("calls").cast("i")
    gpu.load(bundle)["weigh"][1, 4](out)
    assert list(fresh) == [40]
    with pytest.raises(KeyError, match="no variable is named cals"):
        module.variable("cals")

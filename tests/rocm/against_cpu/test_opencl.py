"""ROCm's OpenCL against NumPy."""

import numpy as np
import pyopencl as cl
import pyopencl.array as arrays
import pytest
from pyopencl import algorithm, clmath

RANDOM = np.random.default_rng(1)
REAL = RANDOM.standard_normal(10_000)
WHOLE = RANDOM.integers(0, 1 << 16, 10_000, dtype=np.int32)

SOURCE = """
kernel void histogram(global const int *in, global int *out) {
  local int counts[16];
  if (get_local_id(0) < 16) counts[get_local_id(0)] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_inc(counts + in[get_global_id(0)] % 16);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (get_local_id(0) < 16) atomic_add(out + get_local_id(0), counts[get_local_id(0)]);
}
"""


@pytest.fixture(scope="module")
def queue():
    [platform] = cl.get_platforms()
    return cl.CommandQueue(cl.Context(platform.get_devices(cl.device_type.GPU)))


def test_no_images_are_offered(queue):
    assert not queue.device.image_support


@pytest.mark.parametrize("name", ["sin", "exp", "tanh", "cbrt"])
def test_math(queue, name):
    on_gpu = getattr(clmath, name)(arrays.to_device(queue, REAL))
    np.testing.assert_allclose(on_gpu.get(), getattr(np, name)(REAL), rtol=1e-14)


def test_reduction_and_scan(queue):
    whole = arrays.to_device(queue, WHOLE)
    assert arrays.max(whole).get() == WHOLE.max()
    np.testing.assert_array_equal(arrays.cumsum(whole).get(), np.cumsum(WHOLE))


def test_sort(queue):
    sort = algorithm.RadixSort(queue.context, "int *keys", "keys[i]", ["keys"])
    [keys], _ = sort(arrays.to_device(queue, WHOLE), key_bits=16)
    np.testing.assert_array_equal(keys.get(), np.sort(WHOLE))


def test_local_memory_and_atomics_on_the_hosts_buffers(queue):
    flags = cl.mem_flags.USE_HOST_PTR
    numbers = cl.Buffer(queue.context, flags, hostbuf=WHOLE)
    counts = cl.fsvm_empty(queue.context, 16, np.int32)
    counts[:] = 0
    histogram = cl.Program(queue.context, SOURCE).build().histogram
    histogram(queue, WHOLE.shape, (100,), numbers, cl.SVM(counts)).wait()
    np.testing.assert_array_equal(counts, np.bincount(WHOLE % 16))


def test_a_rectangle_is_copied(queue):
    source = arrays.to_device(queue, WHOLE)
    part = np.zeros((5, 8), np.int32)
    origins = {"buffer_origin": (12, 2), "host_origin": (0, 0), "region": (32, 5)}
    cl.enqueue_copy(queue, part, source.data, buffer_pitches=(400,), host_pitches=(32,), **origins)
    np.testing.assert_array_equal(part, WHOLE.reshape(100, 100)[2:7, 3:11])

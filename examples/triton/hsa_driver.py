"""Lets Triton launch kernels on NumPy arrays through HSA, with no PyTorch and no HIP.

Call `activate()` once, and pass arrays through `tensor()`. A launch returns when it has finished.
"""

import ctypes
import struct
from collections.abc import Iterator
from ctypes import CFUNCTYPE, byref, c_uint32, c_uint64
from typing import Any

import numpy as np
import triton
from triton.backends.compiler import GPUTarget

SCALARS = {"u1": "?", "i1": "?", "fp16": "e", "fp32": "f", "fp64": "d"}
SCALARS |= dict(
    zip(["i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64"], "bBhHiIqQ", strict=True)
)
HIDDEN_BYTES = 256
DISPATCH_HEADER = 0x1502

# HSA's numbers for attributes.
AGENT_NAME, AGENT_DEVICE, GPU = 0, 17, 1
POOL_SEGMENT, POOL_SIZE, GROUP_SEGMENT = 0, 2, 3
KERNEL_LDS, KERNEL_SCRATCH, KERNEL_OBJECT = 13, 14, 22

runtime = ctypes.CDLL("libhsa-runtime64.so.1")


class Tensor(np.ndarray[Any, Any]):
    def data_ptr(self) -> int:
        return int(self.ctypes.data)


def tensor(array: np.ndarray[Any, Any]) -> Tensor:
    """The same memory, in a form that Triton takes for a pointer."""
    return array.view(Tensor)


def call(name: str, *arguments: Any) -> None:
    """Calls HSA. Whole numbers are passed as 64 bits."""
    words = (c_uint64(each) if isinstance(each, int) else each for each in arguments)
    if status := runtime[f"hsa_{name}"](*words):
        raise RuntimeError(f"hsa_{name} failed with {status:#x}")


def query(name: str, *arguments: Any) -> int:
    """Calls a function whose last argument is its result."""
    result = c_uint64()
    call(name, *arguments, byref(result))
    return result.value


def each_of(name: str, *arguments: Any) -> list[int]:
    found: list[int] = []

    def visit(item: int, _: int) -> int:
        found.append(item)
        return 0

    call(name, *arguments, CFUNCTYPE(c_uint32, c_uint64, c_uint64)(visit), 0)
    return found


def flattened(kinds: Any, values: Any) -> Iterator[tuple[str, Any]]:
    for kind, value in zip(kinds, values, strict=True):
        if isinstance(kind, tuple):
            yield from flattened(kind, value)
        elif kind != "constexpr":
            yield kind, value


class Driver:
    """The part of Triton's driver interface that `kernel[grid](...)` uses."""

    def __init__(self) -> None:
        call("init")
        agents = each_of("iterate_agents")
        self.gpu = next(it for it in agents if query("agent_get_info", it, AGENT_DEVICE) == GPU)
        self.queue = query("queue_create", self.gpu, 64, 1, 0, 0, 0, 0)
        self.done = query("signal_create", 0, 0, 0)
        self.utils = self

    def get_current_device(self) -> int:
        return 0

    def get_current_stream(self, device: int) -> int:
        return 0

    def get_current_target(self) -> Any:
        name = ctypes.create_string_buffer(64)
        call("agent_get_info", self.gpu, AGENT_NAME, name)
        return GPUTarget("hip", name.value.decode(), 64 if name.value.startswith(b"gfx9") else 32)

    def get_device_properties(self, device: int) -> dict[str, int]:
        pools = each_of("amd_agent_iterate_memory_pools", self.gpu)
        lds = next(
            it
            for it in pools
            if query("amd_memory_pool_get_info", it, POOL_SEGMENT) == GROUP_SEGMENT
        )
        return {"max_shared_mem": query("amd_memory_pool_get_info", lds, POOL_SIZE)}

    def load_binary(self, name: str, code: bytes, shared: int, device: int) -> tuple[int, ...]:
        reader = query("code_object_reader_create_from_memory", code, len(code))
        executable = query("executable_create_alt", 0, 0, 0)
        call("executable_load_agent_code_object", executable, self.gpu, reader, 0, 0)
        call("executable_freeze", executable, 0)
        call("code_object_reader_destroy", reader)
        agent = byref(c_uint64(self.gpu))
        symbol = query("executable_get_symbol_by_name", executable, f"{name}.kd".encode(), agent)
        registers, spills, most_work_items = 0, 0, 1024
        return executable, symbol, registers, spills, most_work_items

    def unload_module(self, executable: int) -> None:
        call("executable_destroy", executable)

    def launcher_cls(self, source: Any, metadata: Any) -> Any:
        if metadata.global_scratch_size or metadata.profile_scratch_size:
            raise NotImplementedError("kernels with global scratch")

        # After the grid come the stream, the kernel, its metadata twice and two hooks.
        def launch(x: int, y: int, z: int, *rest: Any) -> None:
            arguments = list(flattened(source.signature.values(), rest[6:]))
            if x * y * z:
                self.launch(rest[1], (x, y, z), metadata, arguments)

        return launch

    def launch(
        self,
        symbol: int,
        grid: tuple[int, int, int],
        metadata: Any,
        arguments: list[tuple[str, Any]],
    ) -> None:
        block = metadata.num_warps * metadata.warp_size
        layout = "".join("P" if kind[0] == "*" else SCALARS[kind] for kind, _ in arguments)
        values = [value.data_ptr() if kind[0] == "*" else value for kind, value in arguments]
        # Triton adds two scratch pointers, and the hidden arguments start with the sizes.
        packed = struct.pack(layout + "PP3I3H", *values, 0, 0, *grid, block, 1, 1)
        kernarg = tensor(np.frombuffer(packed + bytes(HIDDEN_BYTES), np.uint8).copy())

        arrays = [kernarg, *(value for kind, value in arguments if kind[0] == "*")]
        spans = [np.lib.array_utils.byte_bounds(array) for array in arrays if array.size]
        for start, end in spans:
            query("amd_memory_lock", start, end - start, 0, 0)
        kernel, lds, scratch = (
            query("executable_symbol_get_info", symbol, attribute)
            for attribute in (KERNEL_OBJECT, KERNEL_LDS, KERNEL_SCRATCH)
        )
        sizes = block, 1, 1, grid[0] * block, grid[1], grid[2], scratch, lds + metadata.shared
        self.dispatch(
            struct.pack(
                "<5H2x5I2Q8xQ", DISPATCH_HEADER, 3, *sizes, kernel, kernarg.data_ptr(), self.done
            )
        )
        for start, _ in spans:
            call("amd_memory_unlock", start)

    def dispatch(self, packet: bytes) -> None:
        ring, doorbell, size = struct.unpack("8xQQI", ctypes.string_at(self.queue, 28))
        queue, done = c_uint64(self.queue), c_uint64(self.done)
        index = runtime.hsa_queue_load_write_index_relaxed(queue)
        runtime.hsa_signal_store_relaxed(done, c_uint64(1))
        ctypes.memmove(ring + 64 * (index % size), packet, 64)
        runtime.hsa_queue_store_write_index_screlease(queue, c_uint64(index + 1))
        runtime.hsa_signal_store_screlease(c_uint64(doorbell), c_uint64(index))
        while runtime.hsa_signal_wait_scacquire(done, 0, c_uint64(0), c_uint64(10**8), 0):
            pass


def activate() -> None:
    triton.runtime.driver.set_active(Driver())

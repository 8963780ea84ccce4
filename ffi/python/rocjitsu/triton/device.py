"""What Triton asks of a device: its properties, loading code, and timing."""

import contextlib
import time
from collections.abc import Callable, Sequence
from typing import Any

from .. import _code
from .._gpu import current_gpu
from .launcher import Binary


class Utils:
    """Triton's `driver.utils`."""

    def get_device_properties(self, device: int | None = None) -> dict[str, Any]:
        """Those of the current GPU, as HIP gives them."""
        gpu = current_gpu().properties
        # HIP counts RDNA's compute units in pairs.
        units = 2 if gpu.wave_size == 32 else 1
        lanes = units * gpu.simds_per_cu * gpu.wave_size
        return {
            "arch": gpu.target_id,
            "cooperativeLaunch": 1,
            "max_num_regs": lanes * gpu.vgprs_per_simd,
            "max_shared_mem": gpu.lds_bytes,
            "max_threads_per_sm": lanes * gpu.waves_per_simd,
            "mem_bus_width": gpu.bus_bits,
            "mem_clock_rate": 1000 * gpu.memory_mhz,
            "multiprocessor_count": gpu.compute_units // units,
            "sm_clock_rate": 1000 * gpu.clock_mhz,
            "warpSize": gpu.wave_size,
        }

    def load_binary(
        self, name: str, code: bytes, shared: int, device: int
    ) -> tuple[Binary, Binary, int, int, int]:
        """The module, the function, its registers, its spilled words and its largest workgroup."""
        kernel = next(it for it in _code.open(code)[0].kernels if it.name == name)
        binary = Binary(name, code)
        return binary, binary, kernel.vgprs, kernel.scratch_bytes // 4, kernel.max_workgroup_size

    def unload_module(self, module: Binary) -> None:
        """Code is unloaded when its launcher is dropped."""


class Event:
    """A point in the host's time. Launches are over when they return, so nothing needs a wait."""

    def __init__(self, enable_timing: bool = False) -> None:
        self._seconds = 0.0

    def record(self, stream: Any = None) -> None:
        self._seconds = time.perf_counter()

    def synchronize(self) -> None:
        pass

    def elapsed_time(self, end: "Event") -> float:
        """In milliseconds."""
        return 1e3 * (end._seconds - self._seconds)


class DeviceInterface:
    """The part of `torch.cuda` that Triton's benchmarks and tests use."""

    Event = Event

    @staticmethod
    def synchronize(device: Any = None) -> None:
        pass

    @staticmethod
    def device(device: Any) -> contextlib.AbstractContextManager[None]:
        return contextlib.nullcontext()


def benchmark(
    call: Callable[[], object], *, quantiles: Sequence[float] | None = None, **options: Any
) -> float | list[float]:
    """The autotuner's measure: the instructions of one run, in millions.

    The simulator's own time would say no more about the GPU, and would choose another
    configuration on each run.
    """
    gpu = current_gpu()
    before = gpu.instructions
    call()
    cost = (gpu.instructions - before) / 1e6
    return cost if quantiles is None else [cost] * len(quantiles)

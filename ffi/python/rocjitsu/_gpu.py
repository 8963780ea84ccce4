"""A simulated GPU, and the one that Triton uses."""

import json
import linecache
import operator
import os
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, Self

from . import _code, _native, _tally
from ._code import Source, StrPath
from ._errors import KernelError, kernel_error
from ._module import Module
from ._profile import Profile


@dataclass(frozen=True)
class Properties:
    """What a GPU is. `target` is a name such as "gfx942", and `target_id` has its modes too."""

    target: str
    target_id: str
    product: str
    compute_units: int
    simds_per_cu: int
    waves_per_simd: int
    vgprs_per_simd: int
    wave_size: int
    lds_bytes: int
    memory_bytes: int
    clock_mhz: int
    memory_mhz: int
    bus_bits: int


def _variable(name: str) -> str | None:
    return os.environ.get(f"ROCJITSU_{name}", "").strip() or None


def checks_named(check: bool | str | Iterable[str]) -> list[str]:
    if isinstance(check, bool):
        return ["all"] if check else []
    return _code.split(check if isinstance(check, str) else ",".join(check))


def _whole_number(name: str, value: int | str, bits: int) -> int:
    number = int(value) if isinstance(value, str) and value.isdecimal() else value
    if isinstance(number, str) or not 0 <= operator.index(number) < 1 << bits:
        raise ValueError(f"{name} must be a whole number from 0 to 2**{bits} - 1, not {value!r}")
    return number


class Gpu:
    """A simulated GPU, whose kernels work on the host's arrays in place.

    A launch returns when its kernel has finished. Threads take turns on one `Gpu`, and run side by
    side on several. In `with gpu:`, Triton uses it.

    An option that is None comes from the environment, as `ROCJITSU_GPU` for `name` and
    `ROCJITSU_CHECK` for `check`. That is how the pytest plugin sets them.

    Args:
        name: A target such as "gfx942" or "gfx90a:xnack-", or a product such as "mi300x".
        config: In place of a name, a JSON file with a topology and a memory size.
        check: The checkers: "memory", "race", "wait", "init", "sync", "hazard", a list, or "all".
            A launch with findings raises `CheckError`. False turns them off.
        suppressions: A file whose lines `CHECKER:PATTERN` name findings to keep quiet about.
        seed: Shuffles the order of waves and workgroups, repeatably, on one thread.
        profile: Counts and times what each kernel, instruction and line does, for `profile()`.
            "counts" leaves the estimates of time out, and is much quicker.
        time: What `time_ns`, events, Triton's benchmarks and kernels' clocks give: "host" for the
            host's time, or "model" for an estimate of the hardware's.
        sample: The instructions and cache lines of a launch that an estimate replays, or "all".
        threads: The most threads to use. There is one for each core by default.
        engine: "auto", "interpreter" or "jit".
        backend: The host's instructions to use: "avx512", "avx2" or "portable".
        numerics: "hardware", or "fast" for matrix products that differ in their last bits.
        stack_bytes: A work-item's stack, for kernels that recurse. They get 4096 by default.

    Attributes:
        properties: What it is.
        checks: The names of the checkers that are on.
        seed: The seed, if there is one.
        time: "host" or "model".
        index: Its place in a `Machine`, or None.
    """

    def __init__(
        self,
        name: str | None = None,
        *,
        config: StrPath | None = None,
        check: bool | str | Iterable[str] | None = None,
        suppressions: StrPath | None = None,
        seed: int | None = None,
        profile: bool | Literal["counts"] = False,
        time: str | None = None,
        sample: int | str | None = None,
        threads: int | None = None,
        engine: str | None = None,
        backend: str | None = None,
        numerics: str | None = None,
        stack_bytes: int = 0,
        _place: tuple[int | None, int | None] = (None, None),
    ) -> None:
        if name is not None and config is not None:
            raise ValueError("give a name or a config, not both")
        if isinstance(profile, str) and profile != "counts":
            raise ValueError(f'profile must be True, False or "counts", not {profile!r}')
        shuffling = _variable("SEED") if seed is None else seed
        suppressions = _variable("SUPPRESSIONS") if suppressions is None else suppressions
        self._has_default_checks = check is None
        self.index, devices = _place
        self._options = {
            "name": name,
            "config": config and os.path.expanduser(config),
            "devices": devices,
            "index": self.index,
            "checks": checks_named(_variable("CHECK") or "" if check is None else check),
            "suppressions": suppressions and os.path.expanduser(suppressions),
            "seed": None if shuffling is None else _whole_number("seed", shuffling, 64),
            "profile": bool(profile),
            "counts_only": profile == "counts",
            "time": time,
            "sample": None if sample is None else str(sample),
            "threads": threads,
            "engine": engine,
            "backend": backend,
            "numerics": numerics,
            "stack_bytes": _whole_number("stack_bytes", stack_bytes, 32),
        }
        self._process = _process
        self._native = _native.Gpu(self._options)
        description = json.loads(self._native.description)
        self.properties = Properties(**description["properties"])
        self.checks: tuple[str, ...] = tuple(description["checks"])
        self.seed: int | None = description["seed"]
        self.time: str = description["time"]
        # What its modelled time depends on, if it has that.
        self._model: str | None = description["model"]
        self._devices: int = description["devices"]
        self._tally_key = _tally.Kind(self.target, bool(self.checks), name is config is None)

    @property
    def target(self) -> str:
        """The target to compile for, such as "gfx942"."""
        return self.properties.target

    @property
    def instructions(self) -> int:
        """How many instructions its waves have run."""
        return self._native.instructions()

    @property
    def time_ns(self) -> int:
        """Its clock. Modelled time starts at 0, and only launches and events move it."""
        return self._native.time_ns()

    def flush_caches(self) -> None:
        """Has the next launch find the modelled caches empty. They stay warm otherwise."""
        self._native.flush_caches()

    def load(self, source: Source) -> Module:
        """The code for this GPU in a file, in bytes or in a `CodeObject`.

        The file may be a code object, a bundle, an object file, a library or a program. Each call
        gives variables of their own.

        Raises:
            CodeObjectError: It is malformed, or has no code for this GPU.
        """
        return Module(self, _code.open(source, self.properties.target_id))

    def profile(self) -> Profile:
        """What all launches so far have done, on a GPU that was made with `profile=True`."""
        return Profile(*self._native.profile(lambda name: "".join(linecache.getlines(name))))

    def __enter__(self) -> Self:
        _current.stack.append(self)
        return self

    def __exit__(self, *exception: object) -> None:
        _current.stack.pop()

    def __repr__(self) -> str:
        index = "" if self.index is None else f"{self.index}: "
        return f"<rocjitsu.Gpu {index}{self.properties.target_id}, {self.properties.product}>"

    def _launch(
        self,
        kernel: _native.Kernel,
        grid: tuple[int, int, int],
        block: tuple[int, int, int],
        lds_bytes: int,
        cluster: tuple[int, int, int] | None,
        arguments: Any,
    ) -> None:
        __tracebackhide__ = True
        try:
            report = kernel.launch(grid, block, lds_bytes, cluster, arguments)
        except KeyboardInterrupt as interrupt:
            interrupt.add_note(f"rocjitsu: interrupted in kernel {kernel.name}")
            raise
        _tally.launches[self._tally_key] += 1
        if report is not None:
            raise self._note(kernel_error(report))

    def _note(self, error: KernelError) -> KernelError:
        if error.findings and self._has_default_checks and _tally.errors is not None:
            _tally.errors.append(error)
        return error

    def _forked(self) -> "Gpu":
        """The same for the child of a fork, which cannot use its parent's."""
        twin = object.__new__(Gpu)
        options = self._options
        if not options["name"] and self.index is None:
            options = options | {"name": self.properties.target_id}
        vars(twin).update(vars(self), _native=_native.Gpu(options), _process=_process)
        return twin


class _Current(threading.local):
    # The GPU of `set_gpu`, and then that of each `with`. All threads share this list, apart from
    # those of `Machine.run`.
    stack: list[Gpu | None] = [None]  # noqa: RUF012


_current = _Current()
_process = os.getpid()


def _note_fork() -> None:
    global _process
    _process = os.getpid()


os.register_at_fork(after_in_child=_note_fork)


def keep_thread_to(gpu: Gpu) -> None:
    """Gives this thread a current GPU of its own."""
    _current.stack = [gpu]


def current_gpu() -> Gpu:
    """The GPU that Triton uses: that of the innermost `with gpu:` or of `set_gpu`, or a `Gpu()`."""
    gpu = _current.stack[-1]
    if gpu is None:
        gpu = _current.stack[-1] = Gpu()
    elif gpu._process != _process:
        gpu = _current.stack[-1] = gpu._forked()
    return gpu


def set_gpu(gpu: Gpu | str | None) -> None:
    """Makes a GPU the current one, for all threads. None brings the default back."""
    _current.stack[-1] = Gpu(gpu) if isinstance(gpu, str) else gpu

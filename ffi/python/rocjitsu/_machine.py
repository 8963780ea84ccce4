"""Several GPUs that share memory."""

import threading
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, overload

from ._gpu import Gpu, keep_thread_to

Result = TypeVar("Result")


class Machine(Sequence[Gpu]):
    """A sequence of GPUs. All work on the host's arrays in place, and so share them.

    Their faults, findings and profiles say which GPU they are about.

    Args:
        name: As for `Gpu`. A `config` may list GPUs of different targets.
        devices: How many there are. The default is the config's, `ROCJITSU_DEVICES`, or 1.
        options: Those of `Gpu`. The `threads` are divided among the GPUs.
    """

    def __init__(
        self, name: str | None = None, *, devices: int | None = None, **options: Any
    ) -> None:
        first = Gpu(name, **options, _place=(0, devices))
        others = (Gpu(name, **options, _place=(it, devices)) for it in range(1, first._devices))
        self._gpus = (first, *others)

    def __len__(self) -> int:
        return len(self._gpus)

    @overload
    def __getitem__(self, index: int) -> Gpu: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Gpu]: ...
    def __getitem__(self, index: int | slice) -> Gpu | Sequence[Gpu]:
        return self._gpus[index]

    def __repr__(self) -> str:
        return f"<rocjitsu.Machine of {', '.join(gpu.target for gpu in self)}>"

    def run(self, work: Callable[[Gpu], Result]) -> list[Result]:
        """Calls `work` for each GPU, all at once, so that their kernels can wait for each other.

        Each call has a thread of its own, on which its GPU is the current one for Triton. If one
        raises an exception, or Ctrl-C is pressed, the launches of all are cancelled and the first
        exception is raised here.
        """
        __tracebackhide__ = True
        results: dict[Gpu, Result] = {}
        errors: list[BaseException] = []
        # No work begins before all threads are known, since Ctrl-C may come while one is started.
        gate = threading.Event()

        def fail(error: BaseException) -> None:
            errors.append(error)
            self._set_cancelled(True)

        def serve(gpu: Gpu, done: threading.Event) -> None:
            keep_thread_to(gpu)
            gate.wait()
            try:
                if not errors:
                    results[gpu] = work(gpu)
            except BaseException as error:
                fail(error)
            finally:
                done.set()

        self._set_cancelled(False)
        # An interrupted `join` takes its thread for finished, so these tell.
        started: list[threading.Event] = []
        try:
            for gpu in self:
                done = threading.Event()
                name = f"GPU {gpu.index}"
                threading.Thread(target=serve, args=(gpu, done), name=name, daemon=True).start()
                started.append(done)
            gate.set()
            for done in started:
                done.wait()
        except BaseException as error:
            fail(error)
            gate.set()
            for done in started:
                done.wait()
        self._set_cancelled(False)
        if errors:
            raise errors[0]
        return [results[gpu] for gpu in self]

    def _set_cancelled(self, is_cancelled: bool) -> None:
        for gpu in self:
            gpu._native.set_cancelled(is_cancelled)

"""From Triton's call of a compiled kernel to a launch."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from triton import runtime
from triton.backends.driver import decompose_descriptor, expand_signature
from triton.runtime import _allocation

from .. import _native
from .._gpu import Gpu, current_gpu
from .._module import extent
from .descriptor import TileLayout

# Triton adds these after a kernel's own arguments.
SCRATCH = ["global_scratch", "profile_scratch"]


@dataclass(frozen=True, eq=False)
class Binary:
    """A compiled kernel, which is loaded on whichever GPU is current when it runs."""

    name: str
    code: bytes


def _types(kind: Any) -> Iterator[str]:
    """The types that the kernel gets for an argument: none for a constant, several for a tuple."""
    if isinstance(kind, tuple | list):
        for part in kind:
            yield from _types(part)
    elif kind != "constexpr":
        yield kind


def _values(
    kinds: Sequence[Any], values: Sequence[Any], layouts: Iterator[TileLayout]
) -> Iterator[Any]:
    """The values that the kernel gets. `layouts` has one for each descriptor, or none at all."""
    for kind, value in zip(kinds, values, strict=True):
        if isinstance(kind, tuple):
            yield from _values(kind, value, layouts)
        elif kind.startswith("tensordesc"):
            layout = next(layouts, None)
            yield from layout.arguments(value) if layout else decompose_descriptor(value)
        elif kind != "constexpr":
            yield value


class Launcher:
    """Launches one compiled kernel."""

    def __init__(self, source: Any, metadata: Any) -> None:
        in_hardware = getattr(metadata, "tensordesc_meta", None) or []
        self._layouts = [TileLayout.of(it, metadata.num_warps) for it in in_hardware]
        self._cluster = metadata.num_ctas, 1, 1
        self._metadata = metadata
        self._block = metadata.num_warps * metadata.warp_size, 1, 1
        self._kinds = list(source.signature.values())
        # A kernel from a file of IR has numbers for names.
        names = source.fn.arg_names if hasattr(source, "fn") else []
        self._signature = [
            (names.index(name) + 1 if name in names else place + 1, str(name), part)
            for place, (name, kind) in enumerate(source.signature.items())
            for part in _types(expand_signature([kind], in_hardware, "tensordesc"))
        ]
        self._signature += [(len(self._kinds) + 1 + n, it, "*i8") for n, it in enumerate(SCRATCH)]
        is_flat = all(isinstance(it, str) and not it.startswith("tensordesc") for it in self._kinds)
        # The places of the arguments that the kernel gets, if it gets each as it is.
        self._places = (
            [n for n, it in enumerate(self._kinds) if it != "constexpr"] if is_flat else None
        )
        self._has_scratch = any(getattr(metadata, f"{it}_size") for it in SCRATCH)
        self._loaded: tuple[Gpu, _native.Kernel] | None = None

    def _scratch(self, workgroups: int, stream: Any) -> list[Any]:
        profiler = runtime.driver.active.allocate_default_profile_scratch
        if _allocation.has_profile_allocator():
            profiler = _allocation._profile_allocator.get()
        buffers = []
        for name, allocate in zip(SCRATCH, [_allocation._allocator.get(), profiler], strict=True):
            size = workgroups * getattr(self._metadata, f"{name}_size")
            alignment = getattr(self._metadata, f"{name}_align")
            buffers.append(allocate(size, alignment, stream) if size else None)
        return buffers

    def __call__(
        self,
        x: int,
        y: int,
        z: int,
        stream: Any,
        binary: Binary,
        packed_metadata: Any,
        launch_metadata: Any,
        enter_hook: Any,
        exit_hook: Any,
        *given: Any,
    ) -> None:
        __tracebackhide__ = True
        gpu = current_gpu()
        loaded = self._loaded
        if loaded is None or loaded[0] is not gpu:
            module = gpu._native.load(binary.code, binary.name)
            loaded = self._loaded = gpu, module.kernel(binary.name.encode(), self._signature)
        if len(given) != len(self._kinds):
            raise TypeError(
                f"{binary.name} takes {len(self._kinds)} arguments, and got {len(given)}"
            )
        if self._places is None:
            arguments = list(_values(self._kinds, given, iter(self._layouts)))
        else:
            arguments = [given[place] for place in self._places]
        # A program is a cluster of workgroups.
        x = x * self._cluster[0]
        grid = extent("grid", x if y == z == 1 else (x, y, z))
        arguments += (
            self._scratch(grid[0] * grid[1] * grid[2], stream)
            if self._has_scratch
            else (None, None)
        )
        if enter_hook is not None:
            enter_hook(launch_metadata)
        if 0 not in grid:
            gpu._launch(
                loaded[1], grid, self._block, self._metadata.shared, self._cluster, arguments
            )
        if exit_hook is not None:
            exit_hook(launch_metadata)

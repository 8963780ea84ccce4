"""Code on a GPU, and launching its kernels."""

import operator
import struct
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, SupportsIndex

from . import _native
from ._code import CodeObject

if TYPE_CHECKING:
    from ._gpu import Gpu

Extent = SupportsIndex | Sequence[SupportsIndex]
Shape = tuple[Extent, Extent] | tuple[Extent, Extent, int] | tuple[Extent, Extent, int, Extent]
LIMIT = 1 << 32


def extent(name: str, value: Any) -> tuple[int, int, int]:
    """A grid, a block or a cluster as three sizes."""
    if type(value) is int and 0 <= value < LIMIT:
        return value, 1, 1
    try:
        sizes = [operator.index(size) for size in (value if hasattr(value, "__len__") else [value])]
    except TypeError:
        raise TypeError(f"the {name} must be of whole numbers, not {value!r}") from None
    if not 1 <= len(sizes) <= 3 or min(sizes) < 0 or max(sizes) >= LIMIT:
        raise ValueError(f"the {name} must be one to three sizes below 2**32, not {value!r}")
    x, y, z, *_ = *sizes, 1, 1
    return x, y, z


class Launch:
    """A kernel with its grid and its block. Calling it runs the kernel, and waits for its end."""

    __slots__ = ("block", "cluster", "grid", "kernel", "lds_bytes")

    def __init__(
        self,
        kernel: "Kernel",
        grid: Extent,
        block: Extent,
        lds_bytes: int = 0,
        cluster: Extent | None = None,
    ) -> None:
        self.kernel = kernel
        self.grid = extent("grid", grid)
        self.block = extent("block", block)
        self.cluster = None if cluster is None else extent("cluster", cluster)
        self.lds_bytes = operator.index(lds_bytes)
        if not 0 <= self.lds_bytes < LIMIT:
            raise ValueError(f"a workgroup cannot have {lds_bytes} bytes of LDS")

    def __call__(self, *arguments: object) -> None:
        """Runs the kernel. Other Python threads go on meanwhile, and Ctrl-C stops it.

        A pointer takes None, or an array of NumPy, torch, DLPack or the buffer protocol, which is
        used in place. A number takes its size from the kernel's metadata. A struct takes bytes, a
        record of ctypes or NumPy, or a tuple of arrays and NumPy scalars.

        Raises:
            TypeError: An argument has the wrong type, or there are too many or too few.
            ValueError: An argument is out of range, not contiguous, or read-only and written.
            GpuFault: The kernel has faulted.
            CheckError: The checkers have findings.
        """
        __tracebackhide__ = True
        kernel = self.kernel
        kernel.gpu._launch(
            kernel._native, self.grid, self.block, self.lds_bytes, self.cluster, arguments
        )


class Kernel:
    """A kernel on a GPU. `kernel[grid, block](*arguments)` runs it.

    As in HIP, the grid counts workgroups and the block work-items, each as a number or up to three.
    A third index gives each workgroup that many bytes of dynamic LDS. On gfx1250 and gfx1251, a
    fourth says how many workgroups make a cluster.
    """

    def __init__(self, gpu: "Gpu", native: _native.Kernel, probe_buffer: list[object]) -> None:
        self.gpu = gpu
        self._probe_buffer = probe_buffer
        self._native = native

    @property
    def name(self) -> str:
        """Its name in the source."""
        return self._native.name

    def __getitem__(self, shape: Shape) -> Launch:
        if not isinstance(shape, tuple) or not 2 <= len(shape) <= 4:
            raise TypeError("write kernel[grid, block], which lds_bytes and cluster may follow")
        return Launch(self, *shape)

    def __call__(self, *arguments: object) -> None:
        raise TypeError("write kernel[grid, block](...)")

    def __repr__(self) -> str:
        return f"<rocjitsu.Kernel {self.name} on {self.gpu.target}>"


class Module:
    """A file's code on a GPU. `module[name]` is a kernel, and iterating gives their C++ names.

    Attributes:
        gpu: Its GPU.
        code_objects: Those of the file that run there. Each is loaded when it is first needed.
    """

    def __init__(self, gpu: "Gpu", code_objects: Sequence[CodeObject]) -> None:
        self.gpu = gpu
        self.code_objects = tuple(code_objects)
        self._origin = code_objects[0].origin
        self._loaded: dict[int, _native.Module] = {}
        self._kernels: dict[str, Kernel] = {}
        # Its kernels keep this too, since they may outlive it.
        self._probe_buffer: list[object] = []

    def _load(self, index: int) -> _native.Module:
        if index not in self._loaded:
            loaded = self.gpu._native.load(self.code_objects[index].data, self._origin)
            self._loaded.setdefault(index, loaded)
        return self._loaded[index]

    def __getitem__(self, name: str) -> Kernel:
        """The kernel with a symbol, or with a C++ name with or without its parameters.

        Raises:
            KeyError: No kernel has the name, or several have.
        """
        if name not in self._kernels:
            objects = [code.data for code in self.code_objects]
            index, symbol = _native.find_kernel(self.gpu._native, objects, name, self._origin)
            self._kernels[name] = Kernel(
                self.gpu, self._load(index).kernel(symbol), self._probe_buffer
            )
        return self._kernels[name]

    def __iter__(self) -> Iterator[str]:
        return iter({it.demangled: None for code in self.code_objects for it in code.kernels})

    def __contains__(self, name: str) -> bool:
        try:
            self[name]
        except KeyError:
            return False
        return True

    def variable(self, name: str) -> memoryview:
        """The bytes of a `__device__` or `__constant__` variable, to read and write in place.

        `numpy.frombuffer(module.variable("table"), "float32")` is an array of them.

        Raises:
            KeyError: No variable has the name, or several code objects have their own.
        """
        places = [
            i for i, it in enumerate(self.code_objects) if _native.has_variable(it.data, name)
        ]
        if len(places) > 1:
            raise KeyError(f"{self._origin}: {len(places)} code objects have {name}; load one")
        if not places:
            raise KeyError(f"{self._origin}: no variable is named {name}")
        return memoryview(self._load(places[0]).variable(name))

    def set_probe_buffer(self, array: object) -> None:
        """Gives an instrumented object's probe an array of 64-bit words, of NumPy or torch.

        The tool "block-count" adds to one word for each site.
        """
        address, size = _native.address_and_size(array)
        struct.pack_into("<2Q", self.variable("rj_probe_buffer"), 0, address, size // 8)
        self._probe_buffer[:] = [array]

    def __repr__(self) -> str:
        return f"<rocjitsu.Module {self._origin} on {self.gpu.target}>"

from collections.abc import Callable, Sequence
from typing import Any, Self, final

VERSION: str

__all__ = [
    "VERSION",
    "Disassembly",
    "Gpu",
    "Kernel",
    "Lds",
    "Module",
    "Strided",
    "address_and_size",
    "assemble",
    "describe",
    "find_kernel",
    "has_variable",
    "images",
    "instrument",
    "source_lines",
    "translate",
]

@final
class Lds:
    """An OpenCL `local` pointer to this many bytes of LDS."""

    def __new__(cls, size: int) -> Self: ...
    @property
    def size(self) -> int: ...

@final
class Strided:
    """An array that is not contiguous, for a kernel that knows its strides."""

    def __new__(cls, array: object) -> Self: ...
    @property
    def array(self) -> object: ...

@final
class Gpu:
    def __new__(cls, options: dict[str, Any]) -> Self: ...
    @property
    def description(self) -> str: ...
    def load(self, object: bytes, origin: str) -> Module: ...
    def set_cancelled(self, is_cancelled: bool) -> None: ...
    def instructions(self) -> int: ...
    def time_ns(self) -> int: ...
    def mark(self) -> None: ...
    def flush_caches(self) -> None: ...
    def profile(self, source: Callable[[str], str]) -> list[str]: ...

@final
class Module:
    def kernel(
        self, symbol: bytes, signature: Sequence[tuple[int, str, str]] | None = None
    ) -> Kernel: ...
    def variable(self, name: str) -> Any: ...

@final
class Kernel:
    @property
    def name(self) -> str: ...
    def launch(
        self,
        grid: tuple[int, int, int],
        block: tuple[int, int, int],
        lds_bytes: int,
        cluster: tuple[int, int, int] | None,
        arguments: Sequence[object],
    ) -> str | None: ...

@final
class Disassembly:
    def __new__(cls, bytes: bytes, kernel: str | None, origin: str) -> Self: ...
    def read(self) -> list[tuple[int, str, bytes, int | None]]: ...

def address_and_size(array: object) -> tuple[int, int]: ...
def assemble(text: str, gpu: str, wave_size: int | None) -> bytes: ...
def describe(object: bytes, origin: str) -> str: ...
def find_kernel(
    gpu: Gpu, objects: Sequence[bytes], name: str, origin: str
) -> tuple[int, bytes]: ...
def has_variable(object: bytes, name: str) -> bool: ...
def images(source: bytes | str, gpu: str | None, origin: str) -> list[tuple[bytes, str, int]]: ...
def instrument(
    object: bytes,
    at: Sequence[str],
    inserts: tuple[str | None, tuple[Sequence[bytes], str] | None, str | None],
    replaces: bool,
    kernel: str | None,
    origin: str,
) -> tuple[bytes, list[tuple[int, int]]]: ...
def source_lines(object: bytes, address: int, origin: str) -> list[tuple[str, int]]: ...
def translate(
    object: bytes, to: str, is_partial: bool, origin: str
) -> tuple[bytes, str, list[tuple[str, str]]]: ...

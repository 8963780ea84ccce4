"""Code objects: reading, disassembling, instrumenting and translating them, and the assembler."""

import json
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Union

from . import _native
from ._findings import SourceLine

StrPath = str | os.PathLike[str]
Source = Union[StrPath, bytes, bytearray, memoryview, "CodeObject"]


@dataclass(frozen=True)
class Argument:
    """A kernel's argument. Its name and its type are empty unless the compiler has kept them."""

    name: str
    type: str
    kind: str
    offset: int
    size: int
    hidden: bool


@dataclass(frozen=True)
class KernelInfo:
    """A kernel and what it needs, with the fields of `rocjitsu info --json`.

    `name` is its symbol, and `demangled` its C++ name. A kernel with no metadata has None for
    `arguments`.
    """

    name: str
    demangled: str
    wave_size: int
    max_workgroup_size: int
    sgprs: int
    vgprs: int
    agprs: int
    sgpr_spills: int
    vgpr_spills: int
    lds_bytes: int
    scratch_bytes: int
    dynamic_stack: bool
    occupancy: int
    kernarg_bytes: int
    arguments: tuple[Argument, ...] | None


class Instruction(NamedTuple):
    """An instruction, with the text that `llvm-objdump` gives it. Other words are a `.long`."""

    address: int
    text: str
    encoding: bytes
    branch_target: int | None

    @property
    def mnemonic(self) -> str:
        """The first word of its text."""
        return self.text.partition(" ")[0]

    def __str__(self) -> str:
        return self.text


class Site(NamedTuple):
    """An instruction that something was put before, with its old address and its new one."""

    address: int
    new_address: int


class Refusal(NamedTuple):
    """A kernel that a translation lacks: its symbol, and the instruction and reason in words."""

    kernel: str
    cause: str


@dataclass(frozen=True)
class CodeObject:
    """The code for one target. `open` gives these, and `Gpu.load` takes them.

    Attributes:
        data: The ELF file.
        target: Its target id, such as "gfx90a:xnack-".
        bundle: The number of the bundle that it came from.
        origin: What messages call it.
        sites: If `instrument` has made it, the sites in the order of their numbers.
        refusals: If `translate` has made it, the kernels that it has left out.
    """

    data: bytes = field(repr=False)
    target: str
    bundle: int
    origin: str = field(compare=False)
    sites: tuple[Site, ...] = field(default=(), repr=False, compare=False)
    refusals: tuple[Refusal, ...] = field(default=(), repr=False, compare=False)

    @cached_property
    def _info(self) -> Any:
        return json.loads(_native.describe(self.data, self.origin))

    @property
    def version(self) -> int | None:
        """Its code object version."""
        version: int | None = self._info["code_object_version"]
        return version

    @cached_property
    def kernels(self) -> tuple[KernelInfo, ...]:
        """Its kernels."""

        def read(arguments: Any, **fields: Any) -> KernelInfo:
            described = None if arguments is None else tuple(Argument(**it) for it in arguments)
            return KernelInfo(**fields, arguments=described)

        return tuple(read(**kernel) for kernel in self._info["kernels"])

    def disassemble(self, kernel: str | None = None) -> Iterator[Instruction]:
        """All of its instructions, or those of the kernels with a symbol or a C++ name."""
        disassembly = _native.Disassembly(self.data, kernel, self.origin)
        return (Instruction(*line) for lines in iter(disassembly.read, []) for line in lines)

    def source_lines(self, address: int) -> list[SourceLine]:
        """An instruction's line and then the calls that it was inlined at, if it has a line."""
        return [SourceLine(*line) for line in _native.source_lines(self.data, address, self.origin)]

    def instrument(
        self,
        at: str | int | Iterable[str | int] = (),
        *,
        tool: str | None = None,
        probe: tuple[Source, str] | None = None,
        assembly: str | None = None,
        replace: bool = False,
        kernel: str | None = None,
    ) -> "CodeObject":
        """A copy with a tool, a probe, assembly or else a nop before some instructions.

        Args:
            at: The sites: "all", "entry", "exit", "blocks", "memory", a mnemonic such as "ds_*" or
                an address, or several of those. A tool has sites of its own.
            tool: "block-count" or "memory-trace". `Module.set_probe_buffer` takes their results.
            probe: A file of device code, and the function in it to call.
            assembly: Instructions in LLVM's syntax.
            replace: It goes in place of the instructions. Empty assembly then deletes them.
            kernel: Only this kernel, and what it calls.
        """
        sites = [
            part for each in ([at] if isinstance(at, str | int) else at) for part in split(each)
        ]
        builds = probe and ([build.data for build in open(probe[0])], probe[1])
        inserts = tool, builds, assembly
        data, moved = _native.instrument(self.data, sites, inserts, replace, kernel, self.origin)
        return CodeObject(
            data, self.target, self.bundle, self.origin, tuple(map(Site._make, moved))
        )

    def translate(self, to: str, *, partial: bool = False) -> "CodeObject":
        """The same kernels for another target or product.

        Args:
            partial: Leave out the kernels that cannot be translated, and list them in `refusals`.

        Raises:
            CodeObjectError: There is no such translation, or a kernel is refused.
        """
        data, target, refused = _native.translate(self.data, to, partial, self.origin)
        refusals = tuple(map(Refusal._make, refused))
        return CodeObject(data, target, self.bundle, self.origin, refusals=refusals)

    def save(self, path: StrPath) -> None:
        """Writes it to a file."""
        Path(path).write_bytes(self.data)

    def __bytes__(self) -> bytes:
        return self.data


def split(text: object) -> list[str]:
    """The items of a list with commas."""
    return [item.strip() for item in str(text).split(",") if item.strip()]


def open(source: Source, gpu: str | None = None) -> list[CodeObject]:
    """The code objects in a code object, bundle, object file, archive, library or program.

    Args:
        source: Its path or its bytes.
        gpu: Only those that run on this target or product.

    Raises:
        CodeObjectError: It is malformed, or has no such code.
    """
    file: bytes | str
    if isinstance(source, str | os.PathLike):
        file = origin = os.path.expanduser(source)
    elif isinstance(source, CodeObject):
        file, origin = source.data, source.origin
    else:
        file, origin = bytes(memoryview(source)), "the bytes"
    return [CodeObject(*image, origin) for image in _native.images(file, gpu, origin)]


def assemble(text: str, gpu: str, *, wave_size: int | None = None) -> bytes:
    """The raw code of instructions in LLVM's syntax.

    Args:
        gpu: The target or product.
        wave_size: The lanes of a wave, if they are not the target's usual.

    Raises:
        AssemblyError: The text has a mistake.
    """
    return _native.assemble(text, gpu, wave_size)

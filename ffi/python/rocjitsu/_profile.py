"""What kernels have done, counted exactly. The fields are those of `--profile`."""

import html
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ._code import StrPath


@dataclass(frozen=True, kw_only=True)
class Counts:
    """What some instructions have done. An execution is one instruction of one wave."""

    executions: int
    vector_executions: int
    active_lanes: int
    bytes: int
    memory_accesses: int
    cache_lines: int
    bank_conflicts: int


@dataclass(frozen=True, kw_only=True)
class InstructionProfile(Counts):
    """An instruction that has run. `kind` is its class, such as "vector_memory"."""

    address: int
    instruction: str
    kind: str
    file: str | None = None
    line: int | None = None


@dataclass(frozen=True, kw_only=True)
class LineProfile(Counts):
    """A line of source that has run."""

    file: str
    line: int


@dataclass(frozen=True, kw_only=True)
class KernelProfile(Counts):
    """All launches of a kernel. `mix` has the executions of each class of instruction."""

    name: str
    symbol: str
    gpu: int | None
    target: str
    wave_size: int
    dispatches: int
    workgroups: int
    waves: int
    occupancy: int
    mix: dict[str, int]
    instructions: tuple[InstructionProfile, ...] = field(repr=False)
    lines: tuple[LineProfile, ...] = field(repr=False)


def _read_kernel(instructions: Any, lines: Any, **fields: Any) -> KernelProfile:
    return KernelProfile(
        **fields,
        instructions=tuple(InstructionProfile(kind=it.pop("class"), **it) for it in instructions),
        lines=tuple(LineProfile(**it) for it in lines),
    )


class Profile:
    """What `Gpu.profile` gives. It prints as a table, and shows itself as a page in a notebook.

    Attributes:
        kernels: Each kernel that has run, the busiest first.
        uncounted: The executions that it lacks, because it was full.
    """

    def __init__(self, report: str, table: str, page: str) -> None:
        self._report = report
        self._table = table
        self._page = page
        fields = json.loads(report)
        self.kernels: tuple[KernelProfile, ...] = tuple(
            _read_kernel(**it) for it in fields["kernels"]
        )
        self.uncounted: int = fields["uncounted"]

    def save(self, path: StrPath) -> None:
        """Writes it as `--profile` does, to a name that ends in .json or .html."""
        texts = {".json": self._report, ".html": self._page, ".htm": self._page}
        if (text := texts.get(Path(path).suffix.lower())) is None:
            raise ValueError(f"{path}: the name must end in .json or .html")
        Path(path).write_text(text, encoding="utf-8")

    def __repr__(self) -> str:
        return self._table

    def _repr_html_(self) -> str:
        # A frame keeps the page's style from the notebook. Its links would lead out of the frame
        # without a base.
        page = self._page.replace("<title>", '<base href="about:srcdoc">\n<title>', 1)
        style = "width:100%;height:36em;border:0;resize:vertical"
        frame = f'title="Profile" sandbox="allow-same-origin" style="{style}"'
        return f'<iframe {frame} srcdoc="{html.escape(page)}"></iframe>'

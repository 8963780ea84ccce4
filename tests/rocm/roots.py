"""The Debian roots that `make/rocm.mk` unpacks, and commands that run in them."""

import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
BUILD = PROJECT / "build"


@dataclass(frozen=True)
class Root:
    name: str

    @property
    def path(self) -> Path:
        return BUILD / "rocm" / self.name

    def command(self, *words: str | Path) -> list[str]:
        return [str(word) for word in (PROJECT / "make/in-root.sh", self.path, *words)]

    def version(self, package: str) -> str:
        """The version of a Python package, or the upstream one of Debian's."""
        for folder in self.path.glob(f"opt/python/lib/*/site-packages/{package}-*.dist-info"):
            return folder.stem.split("-")[1]
        lines = (self.path / "versions").read_text().splitlines()
        version = dict(line.split("\t") for line in lines)[package]
        return version.split(":")[-1].split("-")[0].split("+")[0]


def output_of(command: list[str], folder: Path) -> str:
    """Runs a command that must succeed."""
    ended = subprocess.run(command, capture_output=True, text=True, errors="replace", cwd=folder)
    if ended.returncode != 0:
        printed = ended.stdout[-3000:] + ended.stderr
        sys.exit(f"{shlex.join(command)} ended with status {ended.returncode}:\n{printed}")
    return ended.stdout


# ROCm 7 with its libraries' tests, and llama.cpp and MIGraphX, which Debian builds on ROCm 6.4.
ROCM7 = Root("rocm7")
SID = Root("sid")
# RCCL of ROCm 7, with Open MPI.
RCCL = Root("rccl")

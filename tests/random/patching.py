"""Patches or translates a code object with the command, and checks what comes out."""

import os
import re
import subprocess
from pathlib import Path

import hazards

ROOT = Path(__file__).resolve().parents[2]
CLANG = os.environ.get("CLANG", "clang-22")
# A target that each other's code can be translated for.
TRANSLATIONS = {
    "gfx90a": "gfx942",
    "gfx942": "gfx950",
    "gfx950": "gfx942",
    "gfx9-4-generic": "gfx950",
}
TRANSLATIONS |= {
    "gfx1010": "gfx1012",
    "gfx1030": "gfx1032",
    "gfx1100": "gfx1151",
    "gfx1151": "gfx1102",
}
TRANSLATIONS |= {"gfx11-generic": "gfx1103", "gfx1201": "gfx1200"}


def flags_for(target: str) -> list[str]:
    """`/64` after a target asks for waves of 64 lanes."""
    processor = f"-mcpu={target}".replace("/64", " -mwavefrontsize64").split()
    return ["--target=amdgcn-amd-amdhsa", *processor, "-nogpulib", "-nostdlibinc"]


def build_probes(target: str) -> str:
    source = [f"{ROOT}/c-tests/kernels/probes.c", f"-I{ROOT}/include", "-fstack-size-section"]
    subprocess.run([CLANG, *flags_for(target), "-O2", *source, "-oprobes.hsaco"], check=True)
    return "probes.hsaco"


def llvm(tool: str, *arguments: str) -> str:
    """What one of LLVM's tools prints. It must have no complaint."""
    path = subprocess.check_output([CLANG, f"--print-prog-name={tool}"], text=True).strip()
    result = subprocess.run([path, *arguments], capture_output=True, text=True, check=True)
    assert result.stderr == ""
    return result.stdout


def translate(command: Path, path: str, target: str) -> str:
    """Gives the new file, all of whose instructions LLVM knows on that target."""
    output = f"{target}.{path}"
    arguments = ["translate", path, "-o", output, f"--to={target}"]
    subprocess.run([str(command), *arguments], check=True, stdout=subprocess.DEVNULL)
    assert target in llvm("llvm-readelf", "-a", output)
    assert not re.search(r"\t\.long|<unknown>|[Ii]nvalid", llvm("llvm-objdump", "-d", output))
    return output


def patch(command: Path, path: str, target: str, insert: str, at: str = "all") -> str:
    """Puts `nop`, or a function of probes.c, at some sites. Gives the new file."""
    output = f"{insert}.{path}"
    what = "--nop" if insert == "nop" else f"--probe={build_probes(target)}:{insert}"
    arguments = ["instrument", path, "-o", output, what, f"--at={at}"]
    subprocess.run([str(command), *arguments], check=True, stdout=subprocess.DEVNULL)
    llvm("llvm-readelf", "-a", output)
    assert hazards.new_faults(path, output, target)[:5] == []
    return output

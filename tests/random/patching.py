"""Patches a code object with the command, and checks what comes out."""

import os
import subprocess
from pathlib import Path

import hazards

ROOT = Path(__file__).resolve().parents[2]
CLANG = os.environ.get("CLANG", "clang-22")


def flags_for(target: str) -> list[str]:
    """`/64` after a target asks for waves of 64 lanes."""
    processor = f"-mcpu={target}".replace("/64", " -mwavefrontsize64").split()
    return ["--target=amdgcn-amd-amdhsa", *processor, "-nogpulib", "-nostdlibinc"]


def build_probes(target: str) -> str:
    source = [f"{ROOT}/c-tests/kernels/probes.c", f"-I{ROOT}/include", "-fstack-size-section"]
    subprocess.run([CLANG, *flags_for(target), "-O2", *source, "-oprobes.hsaco"], check=True)
    return "probes.hsaco"


def patch(command: Path, path: str, target: str, insert: str, at: str = "all") -> str:
    """Puts `nop`, or a function of probes.c, at some sites. Gives the new file."""
    output = f"{insert}.{path}"
    what = "--nop" if insert == "nop" else f"--probe={build_probes(target)}:{insert}"
    arguments = ["instrument", path, "-o", output, what, f"--at={at}"]
    subprocess.run([str(command), *arguments], check=True, stdout=subprocess.DEVNULL)
    readelf = subprocess.check_output([CLANG, "--print-prog-name=llvm-readelf"], text=True).strip()
    result = subprocess.run([readelf, "-a", output], capture_output=True, text=True, check=True)
    assert result.stderr == ""
    assert hazards.new_faults(path, output, target)[:5] == []
    return output

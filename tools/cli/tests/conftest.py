"""Runs the checked build of the command, in a directory of the test's own."""

import json
import os
import subprocess
from functools import cache
from pathlib import Path

import debugging
import patching
import pytest

ROOT = Path(__file__).resolve().parents[3]


class Command:
    path = ROOT / "build/checked/bin/rocjitsu"

    def __call__(self, *arguments, env=None, **options):
        clean = {k: v for k, v in os.environ.items() if not k.startswith("ROCJITSU_")}
        options = {"capture_output": True, "text": True, "timeout": 120, **options}
        return subprocess.run([self.path, *arguments], env=clean | (env or {}), **options)

    def succeeds(self, *arguments, **options):
        result = self(*arguments, **options)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def refuses(self, *arguments, **options):
        """Gives the one line that bad input earns."""
        result = self(*arguments, **options)
        assert result.returncode == 1, result.stderr
        [line] = result.stderr.splitlines()
        return line


@pytest.fixture
def rocjitsu(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Command()


@pytest.fixture(scope="session")
def kernels():
    return ROOT / "build/kernels"


@pytest.fixture(scope="session")
def backends():
    """Those that this CPU has."""
    flags = Path("/proc/cpuinfo").read_text().split()
    needs = {"avx512": "avx512vl", "avx2": "avx2"}
    return ["portable", *(name for name, flag in needs.items() if flag in flags)]


@pytest.fixture(scope="session")
def llvm():
    """Runs a tool of the LLVM that built the kernels."""
    clang = os.environ.get("CLANG", "clang-22")

    def run(tool, *arguments):
        path = subprocess.check_output([clang, f"--print-prog-name={tool}"], text=True).strip()
        return subprocess.check_output([path, *arguments], text=True)

    return run


@pytest.fixture(scope="session")
def build_hsa_program(tmp_path_factory):
    """Builds a C file of this directory against the runtime."""

    def build(name, *flags):
        program = tmp_path_factory.mktemp(name) / name
        runtime = ROOT / "build/checked/lib/rocjitsu/libhsa-runtime64.so.1"
        source = Path(__file__).with_name(f"{name}.c")
        subprocess.run(["cc", source, runtime, *flags, "-o", program], check=True)
        return program

    return build


@pytest.fixture(scope="session")
def dispatch(build_hsa_program):
    """An HSA program that runs one kernel."""
    return build_hsa_program("dispatch")


@pytest.fixture
def program(kernels, dispatch):
    """Its command line for a kernel of bugs.hip."""
    path = kernels / "bugs.gfx90a.hsaco"
    return lambda kernel, buffer="1024": [dispatch, path, kernel, "1", "256", buffer]


@pytest.fixture
def tuning(rocjitsu, kernels):
    """Profiles a kernel of tuning.hip, and gives the profile with the printed `table` in it."""

    def profile(name, grid, n=0, *options, block=256, gpu="mi300a", in_bytes=1 << 26):
        code = kernels / f"tuning.{'gfx942' if gpu.startswith('mi') else 'gfx1100'}.hsaco"
        arguments = [f"--arg={it}" for it in [f"zeros:{in_bytes}", f"zeros:{1 << 25}", f"u32:{n}"]]
        line = ["launch", code, name, f"--gpu={gpu}", f"--grid={grid}", f"--block={block}"]
        result = rocjitsu(*line, *arguments, "--profile=p.json", *options)
        assert result.returncode == 0, result.stderr
        return json.loads(Path("p.json").read_text()) | {"table": result.stderr}

    return profile


@pytest.fixture(scope="session")
def debugged(llvm, tmp_path_factory):
    """Gives the arguments of `rocjitsu debug` for a kernel of debugged.c."""

    @cache
    def build(target, flags):
        path = tmp_path_factory.mktemp("debugged") / "k.hsaco"
        llvm("clang", *patching.flags_for(target), *flags.split(), debugging.SOURCE, "-o", path)
        return str(path)

    def arguments(kernel, target="gfx942", flags="-g -O0"):
        return [build(target, flags), kernel, *debugging.ARGUMENTS[kernel]]

    return arguments

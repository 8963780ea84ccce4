"""The tests run on the installed wheel, each in a directory of its own."""

import mmap
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
import rocjitsu

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
pytest_plugins = ["pytester"]


@pytest.fixture(autouse=True)
def clean_place(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [it for it in os.environ if it.startswith("ROCJITSU_")]:
        monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def kernels():
    """The folder with the code of c-tests/kernels."""
    return ROOT / "build/kernels"


@pytest.fixture(scope="session")
def clang():
    def run(*arguments):
        command = [os.environ.get("CLANG", "clang-22"), *arguments]
        return subprocess.check_output(command, text=True)

    return run


@pytest.fixture(scope="session")
def bundle(tmp_path_factory, clang):
    """kernels.hip, for two targets and with DWARF."""
    path = tmp_path_factory.mktemp("kernels") / "kernels.hipfb"
    flags = "-x hip -O2 -g -nogpuinc -nogpulib --cuda-device-only --offload-arch=gfx942,gfx1100 -c"
    clang(*flags.split(), f"-I{ROOT}/c-tests/kernels", HERE / "kernels.hip", "-o", path)
    return path


@pytest.fixture(scope="session")
def line_of():
    """The line of a source that ends in a comment."""

    def find(source, comment):
        lines = Path(source).read_text().splitlines()
        return next(n for n, it in enumerate(lines, 1) if it.endswith(f"// {comment}"))

    return find


@pytest.fixture
def page():
    """Zeros in one page. A read past a view of them gives zeros, so it is the write that faults."""
    return np.frombuffer(mmap.mmap(-1, 4096), np.float32)


@pytest.fixture
def gpu():
    return rocjitsu.Gpu("gfx942")


@pytest.fixture
def module(gpu, bundle):
    return gpu.load(bundle)

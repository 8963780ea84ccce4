"""Builds HIP programs against the real runtimes, and runs them under `rocjitsu run`."""

import os
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import patching
import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
ROCM = BUILD / "clients/rocm"
HEADERS = BUILD / "clients/hip-headers"
HIP7 = BUILD / "rocm/hip7"
IN_HIP7 = [ROOT / "make/in-root.sh", HIP7]

FLAGS = {
    5: ["--hip-version=5.2.21153", "-mcode-object-version=4", "--rocm-path=/usr"],
    6: [
        "--hip-version=6.3.42134",
        f"--rocm-path={HEADERS}",
        f"-isystem{HEADERS}/include",
        f"-L{ROCM}/lib",
        f"-Wl,-rpath,{ROCM}/lib",
        "-lhiprtc",
    ],
    7: ["-lhiprtc"],
}


@dataclass(frozen=True)
class Hip:
    release: int
    target: str

    def __str__(self):
        return f"hip{self.release}-{self.target}"

    @property
    def target_id(self):
        return self.target + (":sramecc+:xnack-" if self.target.startswith("gfx9") else "")

    @property
    def prefix(self):
        """What commands start with. HIP 7 needs a newer C library, and so has a root of its own."""
        return IN_HIP7 if self.release == 7 else []

    def build(self, name, *flags):
        return compile_once(self, name, flags)

    def run(self, name, *arguments, flags=(), options=(), variables=()):
        command = [
            *self.prefix,
            "env",
            *variables,
            BUILD / "bin/rocjitsu",
            "run",
            *options,
            "--",
            self.build(name, *flags),
            *arguments,
        ]
        return subprocess.run(command, capture_output=True, text=True, timeout=600, cwd=BUILD)


@cache
def compile_once(hip, name, flags):
    """`name` is that of a program in hip/, or a path."""
    source = name if isinstance(name, Path) else ROOT / "tests/clients/hip" / f"{name}.hip"
    program = BUILD / "clients" / str(hip) / (source.stem + "".join(flags).replace("/", "_"))
    program.parent.mkdir(exist_ok=True)
    if hip.release == 7:
        compiler = [*hip.prefix, "hipcc"]
    else:
        compiler = [
            os.environ.get("CLANG", "clang-22"),
            "--driver-mode=g++",
            f"--include={ROOT}/tests/clients/hip/compatibility.h",
            f"--rocm-device-lib-path={ROCM}/lib/amdgcn/bitcode",
        ]
    command = [
        *compiler,
        "-O2",
        f"-DHIP_RELEASE={hip.release}",
        f"-I{ROOT}/include",
        f"--offload-arch={hip.target}",
        source,
        *FLAGS[hip.release],
        *flags,
        f"-L{BUILD}",
        "-lrocjitsu",
        "-lamdhip64",
        f"-o{program}",
    ]
    subprocess.run(command, check=True)
    return program


RUNTIMES = [Hip(5, "gfx90a"), Hip(5, "gfx1030")]
RUNTIMES += [Hip(6, target) for target in ["gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201"]]
RUNTIMES += [Hip(7, target) for target in ["gfx942", "gfx950", "gfx1100", "gfx1201"]]


@pytest.fixture(params=RUNTIMES, ids=str)
def hip(request):
    return request.param


@pytest.fixture
def hip5():
    """Gives HIP 5.2.3, which Debian's ROCm libraries are built on, for a target."""
    return lambda targets: Hip(5, targets)


@pytest.fixture
def hip6():
    """Gives HIP 6.3 for the targets of the test's choice."""
    return lambda targets: Hip(6, targets)


@pytest.fixture
def hip7():
    """Gives HIP 7.2 for the targets of the test's choice."""
    return lambda targets: Hip(7, targets)


@pytest.fixture
def with_rocm7(tmp_path):
    """Runs a command of ROCm 7 on a GPU, or with none."""

    def run(gpu, *command):
        launcher = [BUILD / "bin/rocjitsu", "run", f"--gpu={gpu}", "--allow-no-kernels", "--"]
        command = [*IN_HIP7, *(launcher if gpu else []), *command]
        return subprocess.run(command, capture_output=True, text=True, timeout=600, cwd=tmp_path)

    return run


@pytest.fixture
def example_tool(tmp_path):
    """Builds examples/tool for a target, and gives the variables under which it counts in `sum`."""

    def build(target):
        source, include = ROOT / "examples/tool", f"-I{ROOT}/include"
        tool, probe = tmp_path / "tool.so", tmp_path / "probe.hsaco"
        flags = [*patching.flags_for(target), "-O2", source / "probe.c", f"-o{probe}"]
        subprocess.run([patching.CLANG, include, *flags], check=True)
        flags = ["-shared", "-fPIC", source / "tool.cpp", BUILD / "librocjitsu.a", "-ldl"]
        subprocess.run(["c++", include, *flags, f"-o{tool}"], check=True)
        return [f"LD_PRELOAD={tool}", f"TOOL_PROBE={probe}", "TOOL_KERNEL=sum"]

    return build

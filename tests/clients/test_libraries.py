"""ROCm's libraries and IREE. The programs in hip/ check their own results against the CPU."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

BUILD = Path(__file__).resolve().parents[2] / "build"
COMMAND = BUILD / "bin/rocjitsu"
DEBIAN_TARGETS = ["gfx900:xnack-", "gfx906:xnack-", "gfx908:xnack-", "gfx90a:xnack-", "gfx1030"]
CLANG = os.environ.get("CLANG", "clang-22")


def succeeds(result):
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("target", DEBIAN_TARGETS)
@pytest.mark.parametrize("library", ["rocrand", "rocsparse"])
def test_library(hip5, library, target):
    flags = [f"-l{library}", "--offload-host-only"]
    succeeds(hip5("gfx90a").run(library, flags=flags, options=[f"--gpu={target}"]))


@pytest.mark.parametrize("target", ["gfx900", "gfx90a", "gfx1030"])
def test_rocprim(hip5, target):
    succeeds(hip5(target).run("rocprim", flags=["-w"], options=[f"--gpu={target}"]))


def test_cooperative_grid_sync(hip):
    succeeds(hip.run("cooperative", options=[f"--gpu={hip.target}"]))


def test_math_library(hip):
    succeeds(hip.run("math", options=[f"--gpu={hip.target}"]))


@pytest.mark.parametrize("target", ["gfx90a", "gfx942", "gfx1100"])
@pytest.mark.parametrize("kind", ["f16", "f32"])
def test_iree_matmul(target, kind, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("IREE_HIP_DYLIB_PATH", str(BUILD / "clients/rocm/lib"))
    monkeypatch.setenv("LD_PRELOAD", str(BUILD / "clients/rocm/lib/libstdc++.so.6"))
    a, b, c = f"tensor<128x200x{kind}>", f"tensor<200x96x{kind}>", "tensor<128x96xf32>"
    Path("matmul.mlir").write_text(f"""
        func.func @matmul(%a: {a}, %b: {b}) -> {c} {{
          %zeros = arith.constant dense<0.0> : {c}
          %c = linalg.matmul ins(%a, %b : {a}, {b}) outs(%zeros : {c}) -> {c}
          return %c : {c}
        }}""")
    rng = np.random.default_rng(0)
    left, right = (
        rng.normal(size=shape).astype(f"float{kind[1:]}") for shape in [(128, 200), (200, 96)]
    )
    np.save("a.npy", left), np.save("b.npy", right)
    tools = Path(sys.executable).parent
    device = ["--iree-hal-target-device=hip", f"--iree-rocm-target={target}"]
    subprocess.run(
        [tools / "iree-compile", *device, "matmul.mlir", "-o", "matmul.vmfb"], check=True
    )
    files = ["--module=matmul.vmfb", "--input=@a.npy", "--input=@b.npy", "--output=@c.npy"]
    subprocess.run(
        [COMMAND, "run", f"--gpu={target}", tools / "iree-run-module", "--device=hip", *files],
        check=True,
    )
    np.testing.assert_allclose(np.load("c.npy"), left.astype(float) @ right, atol=1e-3)


@pytest.mark.parametrize("target", [*DEBIAN_TARGETS, "gfx90a:xnack+"])
@pytest.mark.parametrize("library", ["rocrand", "rocsparse"])
def test_disassembly_is_llvms(library, target, tmp_path):
    def tool(option):
        return subprocess.check_output([CLANG, option], text=True).strip()

    extract = [COMMAND, "extract", tool(f"--print-file-name=lib{library}.so"), f"--gpu={target}"]
    paths = subprocess.check_output([*extract, "-o", tmp_path], text=True).splitlines()
    objdump = [tool("--print-prog-name=llvm-objdump"), "-d", "-z"]
    for path in paths:
        listing = subprocess.check_output([*objdump, path]).splitlines()
        theirs = [line.partition(b"//")[0].strip() for line in listing if line.startswith(b"\t")]
        ours = subprocess.check_output([COMMAND, "disasm", "--plain", path]).splitlines()
        assert next(((a, b) for a, b in zip(ours, theirs, strict=True) if a != b), None) is None
        os.remove(path)

"""Each command that the README and the docs show, as they show it, on an installed rocjitsu."""

import os
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
from conftest import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
APP = """#include <hip/hip_runtime.h>
__global__ void saxpy(float *y) { y[threadIdx.x] += 1; }
int main() {
  float *y;
  if (hipMalloc(&y, 256) || hipMemset(y, 0, 256)) return 1;
  saxpy<<<1, 64>>>(y);
  return hipDeviceSynchronize();
}"""


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.M | re.S)


def each_block(language):
    return [
        pytest.param(block, id=f"{page.stem}{number}")
        for page in PAGES
        for number, block in enumerate(blocks(page, language))
    ]


@pytest.fixture(scope="module")
def shell(tmp_path_factory):
    """Runs a script as a user who has followed the README, among the files that the docs name."""
    home = tmp_path_factory.mktemp("home")
    environment = {
        "CARGO_HOME": str(Path.home() / ".cargo"),
        "RUSTUP_HOME": str(Path.home() / ".rustup"),
        **os.environ,
        "HOME": str(home),
        "PATH": f"{home}/.local/bin:{os.environ['PATH']}",
        "PKG_CONFIG_PATH": f"{home}/.local/lib/pkgconfig",
    }

    def run(script, must_succeed=True):
        result = subprocess.run(
            ["bash", "-ec" if must_succeed else "-c", f"set -o pipefail\n{script}"],
            cwd=ROOT if script.startswith("make ") else home,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert result.returncode == 0, result.stdout
        return result.stdout.replace(str(home), "/home/me")

    run(blocks(PAGES[0], "sh")[0])
    links = {name: ROOT / name for name in ["build", "examples", "include"]}
    links |= {"tool.c": ROOT / "examples/saxpy.c", "my_hip_app": "app"}
    for name, target in links.items():
        (home / name).symlink_to(target)
    (home / "app.hip").write_text(APP)
    (home / "probe.c").write_text(blocks(ROOT / "docs/instrumenting.md", "c")[0])
    (home / "CTestTestfile.cmake").write_text("add_test(app ./app)")
    for name in "ab":
        np.save(home / name, np.ones(1000, "f4"))
    hipcc = "hipcc --offload-arch=gfx90a"
    run(f"{hipcc} app.hip -o app; {hipcc} --genco app.hip -o app.hipfb")
    run(f"{hipcc} --genco {ROOT}/c-tests/kernels/vector_add.hip -o add.hsaco")
    return run


@pytest.mark.parametrize("block", each_block("sh"))
def test_commands_succeed(shell, block):
    shell(block)


@pytest.mark.parametrize("block", each_block("console"))
def test_transcripts_are_true(shell, block):
    commands = re.findall(r"^\$ (.*\n)", block, re.M)
    assert shell("".join(commands), must_succeed=False) == re.sub(r"(?m)^\$ .*\n", "", block)


def test_the_make_targets_that_are_named_exist():
    text = "".join(page.read_text() for page in PAGES)
    rules = subprocess.run(["make", "-pq", "FORCE"], cwd=ROOT, capture_output=True, text=True)
    named = set(re.findall(r"`make ([a-z][\w-]*)", text))
    assert named and named <= set(re.findall(r"^([\w-]+):", rules.stdout, re.M))

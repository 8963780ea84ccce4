"""Several GPUs under each release of HIP, and in ROCm's tools."""

import json
import re
import subprocess

import pytest
from conftest import BUILD, IN_HIP7, ROOT, Hip

SOURCES = ROOT / "tests/rocm/hip"
RUNTIMES = [Hip(5, "gfx90a"), Hip(6, "gfx1100"), Hip(7, "gfx942")]
KINDS = "variables rectangles pool striped managed registered graph cooperative limits"


def on_two(hip, name, *arguments, check=()):
    options = [f"--gpu={hip.target}", "--devices=2", *check]
    return hip.run(SOURCES / f"{name}.hip", *arguments, options=options)


@pytest.mark.parametrize("hip", RUNTIMES, ids=str)
@pytest.mark.parametrize("name", ["peers", "ipc"])
@pytest.mark.parametrize("check", [[], ["--check=all"]], ids=["plain", "checked"])
def test_a_program_agrees_with_the_cpu(hip, name, check):
    result = on_two(hip, name, check=check)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("hip", RUNTIMES, ids=str)
def test_a_kernel_without_peer_access_faults(hip):
    result = on_two(hip, "peers", "trespass")
    assert result.returncode != 0
    assert "on GPU 1: read" in result.stderr and "belongs to GPU 0" in result.stderr


@pytest.mark.parametrize("case", KINDS.split())
def test_a_kind_of_memory_or_launch(case):
    result = Hip(7, "gfx942").run("peer_memory", case, options=["--gpu=gfx942", "--devices=2"])
    assert result.returncode == 0, result.stderr


def on_four(*command):
    run = [BUILD / "bin/rocjitsu", "run", "--gpu=mi300x", "--devices=4", "--allow-no-kernels"]
    return subprocess.check_output([*IN_HIP7, *run, "--", *command], text=True, timeout=600)


def test_rocminfo_lists_each():
    assert len(set(re.findall(r"Uuid: +GPU-[0-9a-f]{16}", on_four("rocminfo")))) == 4


def test_rocm_smi_finds_the_links():
    links = json.loads(on_four("rocm-smi", "--showtopotype", "--json"))["system"]
    assert list(links.values()) == ["XGMI"] * 6

"""HIP programs and ROCm's libraries, patched as they load."""

import patching
import pytest


@pytest.fixture(autouse=True)
def directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_example_tool(hip, example_tool):
    result = hip.run("sum", variables=example_tool(hip.target))
    assert (result.returncode, result.stdout) == (0, "sum: 2000 loads, 1000 stores, 0 atomics\n")


@pytest.mark.parametrize("tool", ["block-count", "memory-trace"])
def test_a_program_passes_its_checks_under_a_tool(hip, tool):
    result = hip.run("kernels", options=[f"--tool={tool}"])
    assert result.returncode == 0, result.stderr
    assert "s_endpgm" in result.stderr or "global_store" in result.stderr


@pytest.mark.parametrize("target", ["gfx900:xnack-", "gfx908:xnack-", "gfx90a:xnack-", "gfx1030"])
def test_rocrand_agrees_with_every_kernel_patched(hip5, target, tmp_path):
    probes = tmp_path / patching.build_probes(target)
    options = [f"--gpu={target}", f"--probe={probes}:destroy", "--at=entry,blocks,memory"]
    result = hip5("gfx90a").run(
        "rocrand", flags=["-lrocrand", "--offload-host-only"], options=options
    )
    assert result.returncode == 0, result.stderr
    assert " in 0 patched" not in result.stderr

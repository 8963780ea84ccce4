"""Unmodified HIP programs. Those in hip/ check their own results against the CPU."""

import re
import signal

import pytest


def succeeds(result):
    assert result.returncode == 0, result.stderr
    # The choice of GPU is all that there is to say.
    assert len(result.stderr.splitlines()) == 1, result.stderr
    return result.stdout


@pytest.mark.parametrize("name", ["memory", "streams", "kernels", "narrow_atomics"])
def test_program_passes_its_checks(hip, name):
    result = hip.run(name)
    succeeds(result)
    assert f"simulating {hip.target_id}" in result.stderr


# HIP 5.2.3 itself crashes on the `hidden_default_queue` argument that clang 22 keeps at -O0.
@pytest.mark.parametrize("target", ["gfx90a", "gfx942", "gfx1100"])
def test_unoptimised_kernels(hip6, target):
    succeeds(hip6(target).run("kernels", flags=["-O0"]))


def test_printf(hip):
    lines = succeeds(hip.run("services", "printf")).splitlines()
    expected = [
        f"item {i}: {'odd' if i % 2 else 'even'} {i / 4:.2f} {-(2**40)}" for i in range(140)
    ]
    assert sorted(lines) == sorted(expected)


def test_device_malloc(hip):
    succeeds(hip.run("services", "malloc"))


def test_assert_that_holds(hip):
    assert succeeds(hip.run("services", "true-assert")) == ""


def assert_stopped(hip, result, error):
    """HIP 7 returns an error where earlier releases abort."""
    if hip.release == 7:
        assert result.returncode == 1 and error in result.stderr
    else:
        assert result.returncode == -signal.SIGABRT


def test_assert_that_fails(hip):
    result = hip.run("services", "false-assert")
    assert_stopped(hip, result, "hipErrorLaunchFailure")
    assert "int(threadIdx.x) < limit" in result.stdout + result.stderr
    assert "GPU fault in kernel insist(int): trap" in result.stderr


def test_overrun_is_reported(hip):
    result = hip.run("services", "overrun")
    assert_stopped(hip, result, "hipErrorIllegalAddress")
    assert "GPU fault in kernel void demo::overrun<float>(float*)" in result.stderr
    assert re.search("instruction: global_store_(dword|b32)", result.stderr)
    assert "0 bytes past the end of the 800-byte device allocation" in result.stderr
    wave = 1 if hip.target.startswith("gfx9") else 2
    assert f"workgroup (1, 0, 0), wave {wave}, lane 8" in result.stderr


def test_hiprtc(hip):
    result = hip.run("compiled_at_run_time", options=[f"--gpu={hip.target}"])
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout == f"{hip.target_id}\n"


def test_program_lists_its_own_kernels(hip):
    assert sorted(succeeds(hip.run("lists_its_kernels")).split()) == ["increment", "negate"]


def test_a_target_that_hip_knows_is_preferred(hip6):
    result = hip6("gfx950,gfx942").run("lists_its_kernels")
    succeeds(result)
    assert "simulating gfx942:" in result.stderr


def test_a_dropped_agent_is_explained(hip6):
    result = hip6("gfx950").run("lists_its_kernels")
    assert result.returncode == 1
    assert re.search("this HIP runtime does not know gfx950.*hipErrorNoDevice", result.stderr, re.S)

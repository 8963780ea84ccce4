"""Large and hostile inputs, in little memory."""

import os
import resource
import struct
import subprocess
import zlib
from pathlib import Path

import pytest


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (256 << 20, 256 << 20))


@pytest.mark.parametrize(("claim", "cause"), [(1 << 50, "the limit is"), (15 << 30, "damaged")])
def test_a_bundle_that_claims_too_much_is_refused(rocjitsu, claim, cause):
    payload = zlib.compress(bytes(1000))
    header = struct.pack("<4sHH3Q", b"CCOB", 3, 0, 32 + len(payload), claim, 0)
    Path("bomb").write_bytes(header + payload)
    assert cause in rocjitsu.refuses("info", "bomb", preexec_fn=capped)


def test_an_endless_config_is_refused(rocjitsu):
    assert "more than" in rocjitsu.refuses("run", "--config=/dev/zero", "true", preexec_fn=capped)


def test_a_deeply_nested_config_is_refused(rocjitsu):
    Path("deep.json").write_text("[" * 60000)
    assert "recursion limit" in rocjitsu.refuses("run", "--config=deep.json", "true")


def test_a_larger_grid_takes_no_more_memory(rocjitsu, kernels):
    def peak_kib(groups):
        launch = ["launch", kernels / "hsa.gfx942.hsaco", "nothing", f"--grid={groups}"]
        child = subprocess.Popen([rocjitsu.path, *launch, "--block=64", "--threads=1"])
        _, status, usage = os.wait4(child.pid, 0)
        assert status == 0
        return usage.ru_maxrss

    assert peak_kib(2_000_000) < peak_kib(20_000) + 1024

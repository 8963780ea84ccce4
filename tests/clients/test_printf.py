"""A kernel's printf and assert with no host program, against the C library."""

import subprocess

import pytest
import rocjitsu
from conftest import BUILD


@pytest.mark.parametrize("target", ["gfx942", "gfx1201"])
def test_printf_and_assert_from_python_and_the_command(hip6, target, capsys):
    program = hip6(target).build("formats")
    expected = sorted(subprocess.check_output([program], text=True).splitlines())
    kernel = rocjitsu.Gpu(target, check="all").load(program)["print"]
    kernel[1, 64](64)
    assert sorted(capsys.readouterr().out.splitlines()) == expected and len(expected) == 15
    with pytest.raises(rocjitsu.GpuAssertionError, match=r"formats.hip:\d+: .*x\) < limit"):
        kernel[1, 64](63)

    launch = [BUILD / "bin/rocjitsu", "launch", program, "print", "--grid=1", "--block=64"]
    printed = subprocess.check_output([*launch, "--arg=i32:64"], text=True)
    assert sorted(printed.splitlines()) == expected
    failed = subprocess.run([*launch, "--arg=i32:63"], capture_output=True, text=True)
    assert failed.returncode == 1 and "x) < limit" in failed.stderr

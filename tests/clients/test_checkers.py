"""The checkers on real programs: no false alarm, and the tutorial's bug."""

import re
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).resolve().parents[2] / "examples/reverse.hip"


def is_clean(result):
    assert result.returncode == 0, result.stderr
    assert re.fullmatch(
        r"rocjitsu: checked [1-9]\d* dispatch\w*\nrocjitsu: 0 findings\n", result.stderr
    )


@pytest.mark.parametrize(
    "program", ["memory", "streams", "kernels", "cooperative", "services printf", "services malloc"]
)
def test_hip_programs_are_clean(hip, program):
    is_clean(hip.run(*program.split(), options=[f"--gpu={hip.target}", "--check=all"]))


@pytest.mark.parametrize("target", ["gfx900", "gfx90a", "gfx1030"])
def test_rocprim_is_clean(hip5, target):
    is_clean(hip5(target).run("rocprim", flags=["-w"], options=[f"--gpu={target}", "--check=all"]))


@pytest.mark.parametrize("target", ["gfx908:xnack-", "gfx1030"])
@pytest.mark.parametrize("library", ["rocrand", "rocsparse"])
def test_library_is_clean(hip5, library, target):
    flags = [f"-l{library}", "--offload-host-only"]
    is_clean(hip5("gfx90a").run(library, flags=flags, options=[f"--gpu={target}", "--check=all"]))


def test_the_tutorial(hip, tmp_path):
    options = [f"--gpu={hip.target}", "--check=race"]
    result = hip.run(EXAMPLE, flags=["-g"], options=options)
    assert result.returncode == 66
    assert all(
        part in result.stderr for part in ["kernel reverse(int*)", "reverse.hip:6", "reverse.hip:7"]
    )
    fixed = tmp_path / "fixed.hip"
    fixed.write_text(EXAMPLE.read_text().replace("\n  data[", "\n  __syncthreads();\n  data["))
    is_clean(hip.run(fixed, options=[*options, "--check=all"]))

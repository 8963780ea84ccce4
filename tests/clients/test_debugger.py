"""HIP programs and a Triton kernel under `rocjitsu debug`, from start to end."""

import re
import subprocess
import sys

import pytest
from conftest import BUILD, ROOT, Hip

SOURCE = ROOT / "tests/clients/hip/debugged.hip"
TRITON = """import numpy as np, rocjitsu, rocjitsu.triton, triton, triton.language as tl

@triton.jit
def shares(out, x, n, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    value = tl.load(x + at, mask=at < n, other=0)
    total = tl.sum(value)
    tl.store(out + at, value / total, mask=at < n)

with rocjitsu.Gpu("gfx942"):
    out = np.zeros(500, np.float32)
    shares[(2,)](out, np.full(500, 3, np.float32), 500, BLOCK=256)
    print(f"share {out[255] * 256:.3f}")
"""


def line(comment):
    rows = SOURCE.read_text().splitlines()
    return next(number for number, it in enumerate(rows, 1) if it.endswith(f"// {comment}"))


@pytest.fixture
def debug(tmp_path):
    """Gives what a script and its program print, and the values among that."""

    def run(commands, *arguments, prefix=()):
        script = BUILD / f"clients/{tmp_path.name}.gdb"
        script.write_text(
            re.sub(r"<(\w[\w ]*)>", lambda it: f"debugged.hip:{line(it[1])}", "\n".join(commands))
        )
        command = [*prefix, BUILD / "bin/rocjitsu", "debug", "--script", script, *arguments]
        result = subprocess.run(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=300
        )
        assert result.returncode == 0, result.stdout
        return result.stdout, re.findall(
            r"(?m)^(?:Value returned is )?\$\d+ = (.*)$", result.stdout
        )

    return run


@pytest.mark.parametrize("hip", [Hip(6, "gfx942"), Hip(7, "gfx1100")], ids=str)
def test_a_hip_program_goes_both_ways_and_prints_once(debug, hip):
    forward = [
        "break <after the barrier> if index == 130",
        "run",
        "p scaling",
        "p own",
        "p launches",
    ]
    forward += [
        "step",
        "next",
        "p near",
        "step",
        "p factors[channel]",
        "p rounding",
        "backtrace",
        "finish",
    ]
    back = [
        "delete",
        "watch tile[3]",
        "reverse-continue",
        "p own",
        "delete",
        "continue",
        "continue",
    ]
    program = hip.build("debugged", "-g", "-O0")
    out, values = debug(forward + back, f"--gpu={hip.target_id}", "--", program, prefix=hip.prefix)
    assert values[:3] == ["{factors = {0.5, 1, 2}, rounding = up}", "130", "7"]
    assert re.search(r"\b131, (y = )?132\b", values[3])
    assert values[4:] == ["2", "up", "526", "131"]
    assert re.search(r"#0  apply .*\n#1 .* neighbours<128> .*\n#2 .* smooth ", out)
    assert "tile[3] is about to be written by workgroup (1, 0, 0), wave 0, lane 3\n" in out
    assert out.count("work-item 130 has 130\n") == 1
    assert out.endswith("GPU 0: 533\nThe program has exited normally.\n")


def test_a_failed_assert_stops_at_the_users_line(debug, hip6):
    program = hip6("gfx942").build("debugged", "-g", "-O0")
    commands = ["run 200", "p index", "backtrace", "reverse-next", "reverse-next", "p own"]
    out, values = debug(commands, "--gpu=gfx942", "--", program)
    assert values == ["200", "200"]
    assert re.search(r'#0  __assert_fail \(assertion=\w+ "index < count"', out)


def test_each_of_several_gpus_stops_and_goes_back(debug, hip6):
    program = hip6("gfx942").build("debugged", "-g", "-O0")
    each = ["p $gpu", "p sum", "reverse-next", "reverse-next", "p own", "continue", "continue"]
    commands = ["break <the result> if index == 130 && $gpu != 1", "run", *each, *each]
    out, values = debug(commands, "--gpu=mi300x", "--devices=3", "--", program)
    assert values == ["0", "526", "130", "2", "8526", "2130"]
    assert "[GPU 2, workgroup (1, 0, 0), wave 0, lane 2," in out
    assert re.findall(r"(?m)^GPU \d: (.*)", out) == ["533", "4533", "8533"]


def test_a_triton_kernel_stops_at_its_python_lines(debug, tmp_path, monkeypatch):
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path))
    monkeypatch.setenv("LLVM_EXTRACT_DI_LOCAL_VARIABLES", "1")
    (tmp_path / "shares.py").write_text(TRITON)
    commands = ["tbreak shares.py:7 if blockIdx.x == 1", "run", "p n@entry", "next", "finish"]
    commands += [
        "watch out[300]",
        "reverse-continue",
        "p threadIdx.x",
        "delete",
        "c",
        "c",
    ]
    out, values = debug(commands, "--gpu=gfx942", "--", sys.executable, tmp_path / "shares.py")
    assert values == ["500", "44"]
    assert "\n7\t    total = tl.sum(value)\n" in out
    assert re.search(r"New value = 0\.00409836\d*\n.*\n.*\n8\t    tl.store", out)
    assert out.endswith("share 1.000\nThe program has exited normally.\n")

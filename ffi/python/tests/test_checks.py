"""Faults and findings as exceptions, seeds and profiles."""

import html
import json
import pickle
import subprocess
from pathlib import Path

import numpy as np
import pytest
import rocjitsu

SOURCE = Path(__file__).with_name("kernels.hip")


@pytest.fixture
def bugs(kernels):
    """Runs a kernel of bugs.hip on a GPU with these options."""

    def load(**options):
        module = rocjitsu.Gpu("gfx90a", **options).load(kernels / "bugs.gfx90a.hsaco")
        return lambda name: module[name][1, 256](np.zeros(256, np.int32))

    return load


def test_a_fault_has_its_fields_and_the_gpu_goes_on(module, page, line_of):
    x, y = np.ones(128, np.float32), page[:128]
    with pytest.raises(rocjitsu.GpuFault) as raised:
        module["saxpy"][2, 64](x, y[:100], 1)
    fault = pickle.loads(pickle.dumps(raised.value))
    assert (fault.kernel, fault.workgroup, fault.wave, fault.lane) == ("saxpy", (1, 0, 0), 0, 36)
    assert fault.address == y.ctypes.data + 400
    assert fault.allocation == rocjitsu.Allocation(
        "array of argument 2 y", y.ctypes.data, 400, 400, False
    )
    assert (fault.location.file, fault.location.line) == (str(SOURCE), line_of(SOURCE, "saxpy"))
    assert fault.location.instruction.startswith("global_") and fault.cause in str(fault)
    assert not y[100:].any()
    y[:] = 0
    module["saxpy"][2, 64](x, y, 1)
    assert y.all()


def test_a_finding_equals_the_commands_and_is_raised_each_time(bugs, kernels):
    launch = "read_early --grid=1 --block=256 --arg=zeros:1024 --check=race --report=report.json"
    command = [rocjitsu.prefix() / "bin/rocjitsu", "launch", kernels / "bugs.gfx90a.hsaco"]
    ended = subprocess.run([*command, *launch.split()], capture_output=True, text=True)
    [expected] = json.loads(Path("report.json").read_text())["findings"]
    run = bugs(check="race")
    for _ in range(2):
        with pytest.raises(rocjitsu.CheckError) as raised:
            run("read_early")
        [finding] = raised.value.findings
        assert (finding.problem, finding.count) == ("lds-race", expected["count"])
        assert [it.line for it in finding.locations] == [it["line"] for it in expected["locations"]]
        assert f"rocjitsu: {raised.value}\n" in ended.stderr
        run("read_early_fixed")


@pytest.mark.parametrize("check", [True, "all", " Race, INIT,", ["race", "init"]])
def test_ways_to_name_checkers(bugs, check):
    run = bugs(check=check)
    for name, kind in [("write_together", "race"), ("fill_half", "init")]:
        with pytest.raises(rocjitsu.CheckError, match=f"^{kind} check"):
            run(name)


def test_a_fault_brings_its_findings(bugs):
    with pytest.raises(rocjitsu.GpuFault) as raised:
        bugs(check="memory")("write_before_start")
    assert [it.allocation.offset for it in raised.value.findings] == [-8]


def test_the_environment_gives_defaults(bugs, monkeypatch):
    for name, value in [("GPU", "MI210"), ("CHECK", "race"), ("SEED", " 12")]:
        monkeypatch.setenv(f"ROCJITSU_{name}", value)
    gpu = rocjitsu.Gpu()
    assert (gpu.target, gpu.checks, gpu.seed) == ("gfx90a", ("race",), 12)
    bugs(check=False)("read_early")
    with pytest.raises(rocjitsu.CheckError):
        bugs()("read_early")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_suppressions(bugs, encoding):
    Path("known.txt").write_text("race:read_early\r\n", encoding)
    run = bugs(check="race", suppressions="known.txt")
    run("read_early")
    with pytest.raises(rocjitsu.CheckError):
        run("write_together")


@pytest.mark.parametrize(
    ("options", "error", "text"),
    [
        ({"name": "gfx9420"}, ValueError, "no GPU is named"),
        ({"check": "races"}, ValueError, 'no checker is named "races"'),
        ({"seed": -1}, ValueError, "seed must be"),
        ({"seed": 1.5}, TypeError, "integer"),
        ({"threads": 0}, ValueError, "threads must be"),
        ({"engine": "fast"}, ValueError, "auto, interpreter or jit"),
        ({"suppressions": "missing.txt"}, FileNotFoundError, "missing.txt"),
        ({"config": __file__}, ValueError, "test_checks.py: .*line 1"),
        ({"name": "gfx942", "config": "gpu.json"}, ValueError, "not both"),
    ],
)
def test_a_wrong_option_is_named(options, error, text):
    with pytest.raises(error, match=text):
        rocjitsu.Gpu(**options)


def test_a_config():
    Path("gpu.json").write_text('{"version": 1, "gpu": "mi300x", "compute_units": 16}')
    properties = rocjitsu.Gpu(config="gpu.json").properties
    assert (properties.target, properties.compute_units) == ("gfx942", 16)


def test_a_seed_shuffles_repeatably(kernels):
    def order(seed):
        data = np.zeros(33, np.int32)
        gpu = rocjitsu.Gpu("gfx90a", seed=seed)
        gpu.load(kernels / "bugs.gfx90a.hsaco")["take_tickets"][8, 256](data)
        assert sorted(data[1:]) == list(range(32))
        return list(data)

    assert order(1) == order(1) != order(2)


def test_a_profile_counts_all_launches_and_shows_itself(bundle, line_of):
    gpu = rocjitsu.Gpu("gfx942", profile=True)
    x = np.ones(640, np.float32)
    # The first module is dropped before the second is loaded.
    for _ in range(2):
        gpu.load(bundle)["saxpy"][10, 64](x, x.copy(), 2)
    profile = gpu.profile()
    [kernel] = profile.kernels
    assert (kernel.name, kernel.dispatches, kernel.waves) == ("saxpy", 2, 20)
    code = rocjitsu.open(bundle, "gfx942")[0]
    assert kernel.executions == gpu.instructions == 20 * len(list(code.disassemble("saxpy")))
    assert (
        sum(it.bytes for it in kernel.instructions if it.kind == "vector_memory")
        == 2 * 3 * x.nbytes
    )
    assert line_of(SOURCE, "saxpy") in [it.line for it in kernel.lines]
    assert repr(profile).splitlines()[1].endswith("saxpy")
    assert "y[i] += a * x[i];" in html.unescape(profile._repr_html_())

    profile.save("profile.json")
    profile.save("profile.HTML")
    assert json.loads(Path("profile.json").read_text())["version"] == 1
    assert Path("profile.HTML").read_text().startswith("<!doctype html>")
    with pytest.raises(ValueError, match=".json or .html"):
        profile.save("profile.txt")
    with pytest.raises(ValueError, match="profile=True"):
        rocjitsu.Gpu().profile()

"""What is written loses nothing else, and no run is made for an output that cannot be written."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.fixture
def launch(rocjitsu, kernels):
    shutil.copy(kernels / "bugs.gfx90a.hsaco", "k.hsaco")
    return ["launch", "k.hsaco", "read_early_fixed", "--grid=1", "--block=256"]


@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "log"])
def test_a_stream_is_appended_to(rocjitsu, launch, name):
    Path("log").write_text("earlier\n")
    script = '{ "$@"; echo later; } >> log'
    command = [rocjitsu.path, *launch, "--arg=zeros:1024", f"--report={name}"]
    subprocess.run(["sh", "-ec", script, "sh", *command], check=True)
    first, *report, last = Path("log").read_text().splitlines()
    assert (first, json.loads("".join(report))["findings"], last) == ("earlier", [], "later")


def test_pipes_and_devices_stay_what_they_are(rocjitsu, launch):
    os.mkfifo("pipe")
    with subprocess.Popen(["cat", "pipe"], stdout=subprocess.PIPE) as reader:
        rocjitsu.succeeds(*launch, "--arg=out:u32:256:/dev/null", "--report=pipe")
        assert json.load(reader.stdout)["dispatches"] == 1
    assert Path("pipe").is_fifo() and Path("/dev/null").is_char_device()


def test_an_input_is_never_an_output(rocjitsu, launch):
    shutil.copy("/bin/true", "app")
    Path("data.json").write_bytes(bytes(1024))
    Path("known").write_text("race:x\n")
    Path("soft").symlink_to("k.hsaco")
    os.link("k.hsaco", "hard")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    for command in [
        ["run", "--report=app", "./app"],
        ["run", "--profile=data.json", "./app", "--from=data.json"],
        ["run", "--tool=block-count", "--tool-output=./app", "./app"],
        ["run", "--suppressions=known", "--report=known", "./app"],
        [*launch, "--arg=zeros:1024", "--report=soft"],
        [*launch, "--arg=out:u8:1024:hard"],
        [*launch, "--arg=in:known", "--report=known"],
        ["instrument", "k.hsaco", "-o", "k.hsaco", "--nop", "--at=all"],
    ]:
        assert "is an input, and would be replaced" in rocjitsu.refuses(*command)
    assert "two outputs" in rocjitsu.refuses(
        "run", "--report=x.json", "--profile=./x.json", "./app"
    )
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_replaced_file_keeps_its_mode_and_links(rocjitsu, launch):
    for name in ["private", "shared"]:
        Path(name).write_text("old" * 10_000)
        Path(name).chmod(0o640)
    Path("soft").symlink_to("private")
    os.link("shared", "hard.json")
    rocjitsu.succeeds(*launch, "--arg=zeros:1024", "--report=soft", "--profile=hard.json")
    assert Path("soft").is_symlink() and Path("hard.json").samefile("shared")
    for name in ["private", "shared"]:
        assert json.loads(Path(name).read_text())["version"] == 1
        assert Path(name).stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("path", ["absent/r.json", "folder.json", "/proc/version/r.json"])
@pytest.mark.parametrize("option", ["--report", "--profile", "--tool-output"])
def test_a_bad_path_is_noticed_before_the_run(rocjitsu, option, path):
    Path("folder.json").mkdir()
    run = ["run", "--tool=block-count", f"{option}={path}", "touch", "ran"]
    assert f"cannot write {path}" in rocjitsu.refuses(*run)
    assert not Path("ran").exists()


def test_an_output_that_fails_late_leaves_the_others(rocjitsu, program):
    outputs = ["--tool-output=/dev/full", "--report=/dev/full", "--profile=p.json"]
    run = ["run", "--gpu=gfx90a", "--tool=block-count", *outputs]
    result = rocjitsu(*run, *program("read_early_fixed"))
    assert (result.returncode, result.stderr.count("cannot write /dev/full")) == (1, 2)
    assert json.loads(Path("p.json").read_text())["kernels"]

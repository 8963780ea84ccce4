"""Files that a release read or wrote, in tests/released, against today's command."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

RELEASED = Path(__file__).resolve().parents[3] / "tests/released"
RACY = ["launch", "kernels.hsaco", "reverse", "--grid=1", "--block=128", "--arg=zeros:256"]
PROGRAM = ["--", "./dispatch", "kernels.hsaco", "count", "1", "2", "256"]
WRITERS = {
    "info-1.json": ["info", "--json", "kernels.hsaco"],
    "report-1.json": [*RACY, "--report=new.json"],
    "profile-1.json": [*RACY[:-1], "--arg=zeros:512", "--profile=new.json"],
    "block-count-1.json": ["run", "--tool=block-count", "--tool-output=new.json", *PROGRAM],
    "memory-trace-1.json": ["run", "--tool=memory-trace", "--tool-output=new.json", *PROGRAM],
}


@pytest.fixture(autouse=True)
def released_files(rocjitsu, dispatch):
    shutil.copytree(RELEASED, ".", dirs_exist_ok=True)
    shutil.copy(dispatch, "dispatch")


def fields(value, path=""):
    """The path and type of each value that is not null."""
    if isinstance(value, dict):
        return {it for key, item in value.items() for it in fields(item, f"{path}.{key}")}
    if isinstance(value, list):
        return {it for item in value for it in fields(item, f"{path}[]")}
    return set() if value is None else {(path, type(value))}


@pytest.mark.parametrize("name", WRITERS)
def test_output_keeps_its_fields(rocjitsu, name):
    printed = rocjitsu(*WRITERS[name]).stdout
    old, new = (
        json.loads(Path(name).read_text()),
        json.loads(printed or Path("new.json").read_text()),
    )
    assert new["version"] == old["version"]
    assert len(fields(old)) > 5 and not fields(old) - fields(new)


def test_a_config_and_suppressions_are_read(rocjitsu):
    launch = [*RACY[:-1], "--arg=zeros:512", "--config=config-1.json", "--check=race"]
    assert rocjitsu(*launch).returncode == 66
    rocjitsu.succeeds(*launch, "--suppressions=suppressions-1.txt")


def test_a_config_of_several_gpus_is_read(rocjitsu):
    script = "cat /sys/class/kfd/kfd/topology/nodes/[1-9]/name"
    names = rocjitsu.succeeds(
        "run", "--config=config-2.json", "--allow-no-kernels", "sh", "-c", script
    )
    assert names.split() == ["gfx90a", "gfx90a", "gfx1100"]


def test_a_patched_object_runs_and_can_be_patched_again(rocjitsu):
    rocjitsu.succeeds("instrument", "patched-1.hsaco", "--nop", "--at=all", "-o", "again.hsaco")
    for path in ["patched-1.hsaco", "again.hsaco"]:
        rocjitsu.succeeds(
            "launch", path, "count", "--grid=1", "--block=64", "--arg=out:u32:64:o.npy"
        )
        assert np.load("o.npy").tolist() == list(range(1, 65))

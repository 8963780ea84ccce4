"""Machines of several GPUs: their configs, what sysfs shows, and reports that name a GPU."""

import json
import re
import sys
from pathlib import Path

import pytest

NODES = "/sys/class/kfd/kfd/topology/nodes"
PCIE, XGMI = 2, 11
# Prints each GPU's node, with the type and weight of its links to other GPUs.
TOPOLOGY = f"""
import json, pathlib
def read(folder):
    lines = (folder / "properties").read_text().splitlines()
    return {{name: int(value) for name, value in map(str.split, lines)}}
def node(folder):
    links = [read(it) for it in folder.glob("*_links/*")]
    peers = {{it["node_to"] - 1: [it["type"], it["weight"]] for it in links if it["node_to"]}}
    id = (folder / "gpu_id").read_text()
    return read(folder) | {{"gpu_id": id, "peers": sorted(peers.items())}}
folders = sorted(pathlib.Path("{NODES}").iterdir(), key=lambda it: int(it.name))
print(json.dumps([node(it) for it in folders[1:]]))
"""
MIXED = """{
 "version": 2,
 "gpus": [{"gpu": "mi250x", "count": 3}, {"gpu": "gfx1100", "memory_mib": 64}],
 "links": [{"gpus": [0, 1], "type": "xgmi"}, {"gpus": [1, 2], "type": "xgmi"},
           {"gpus": [0, 3], "type": "pcie"}]
}
"""


@pytest.fixture
def gpus_of(rocjitsu):
    def read(*options, **more):
        command = ["run", *options, "--allow-no-kernels", sys.executable, "-c", TOPOLOGY]
        gpus = json.loads(rocjitsu.succeeds(*command, **more))
        return [it | {"peers": dict(it["peers"])} for it in gpus]

    return read


@pytest.mark.parametrize("count", [2, 8, 64])
def test_each_gpu_has_its_own_ids_and_xgmi_to_all_others(gpus_of, count):
    gpus = gpus_of("--gpu=mi300x", f"--devices={count}")
    for names in [["gpu_id"], ["unique_id"], ["domain", "location_id"], ["drm_render_minor"]]:
        assert len({tuple(it[name] for name in names) for it in gpus}) == count
    [hive] = {it["hive_id"] for it in gpus}
    assert hive
    for index, gpu in enumerate(gpus):
        assert gpu["peers"] == {it: [XGMI, 15] for it in range(count) if it != index}


def test_gpus_without_xgmi_have_pcie(gpus_of):
    gpus = gpus_of("--gpu=rx7900xtx", env={"ROCJITSU_DEVICES": "2"})
    assert [it["peers"] for it in gpus] == [{1: [PCIE, 40]}, {0: [PCIE, 40]}]
    assert [it["hive_id"] for it in gpus] == [0, 0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_config_lists_gpus_and_links(gpus_of, encoding):
    Path("node.json").write_text(MIXED, encoding, newline="\r\n")
    gpus = gpus_of("--config=node.json", env={"ROCJITSU_DEVICES": "2"})
    assert [it["gfx_target_version"] for it in gpus] == [90010, 90010, 90010, 110000]
    assert gpus[0]["peers"] == {1: [XGMI, 15], 2: [XGMI, 30], 3: [PCIE, 40]}
    assert gpus[3]["peers"] == {0: [PCIE, 40]}


def test_devices_multiplies_a_config_of_one_gpu(gpus_of):
    Path("gpu.json").write_text('{"version": 1, "gpu": "mi250x", "compute_units": 7}')
    assert [it["simd_count"] for it in gpus_of("--config=gpu.json", "--devices=3")] == [28] * 3


def test_an_inner_run_has_its_own_machine(rocjitsu, gpus_of):
    outer = ["--gpu=mi300x", "--devices=4", "--allow-no-kernels", rocjitsu.path, "run"]
    assert len(gpus_of(*outer, "--gpu=gfx1100", "--devices=2")) == 2


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 2', '"version": 1', 'gpus: a list of GPUs needs "version": 2'),
        ('"count": 3', '"count": 0', "gpus[0].count must be 1 to 64"),
        ('"count": 3', '"count": 64', "gpus: a machine has at most 64"),
        ('"count": 3', '"count": "3"', "gpus[0].count: invalid type"),
        ('"count": 3', '"version": 1', "gpus[0].version: it belongs at the top"),
        ("gfx1100", "gfx1111", "gpus[1].gpu: no GPU is named"),
        ("64}", "0}", "gpus[1].memory_mib must be"),
        ("memory_mib", "memory", "gpus[1].memory: unknown field"),
        ("[0, 3]", "[0, 4]", "links[2].gpus: there is no GPU 4; the last is 3"),
        ("[0, 3]", "[0, -1]", "links[2].gpus[1]: invalid value"),
        ("[0, 3]", "[3, 3]", "links[2].gpus: GPU 3 is there twice"),
        ("[0, 3]", "[3]", "links[2].gpus: a link needs two"),
        ("[0, 3]", "[2, 1]", "links[2].gpus: GPUs 2 and 1 have a link already"),
        ("pcie", "xgmi", "links[2].type: xGMI cannot join gfx90a and gfx1100"),
        ("pcie", "nvlink", "links[2].type: unknown variant `nvlink`"),
        ("mi250x", "gfx1030", "links[0].type: gfx1030 has no xGMI"),
    ],
)
def test_an_impossible_config_is_refused_by_its_key(rocjitsu, old, new, cause):
    Path("node.json").write_text(MIXED.replace(old, new))
    message = rocjitsu.refuses("run", "--config=node.json", "true")
    assert message.startswith(f"rocjitsu: node.json: {cause}")


@pytest.mark.parametrize("count", ["0", "65", "two", "1.5", ""])
def test_a_bad_number_of_devices(rocjitsu, count):
    result = rocjitsu("run", "--gpu=mi300x", f"--devices={count}", "true")
    assert result.returncode and "is not a number from 1 to 64" in result.stderr


def test_devices_must_agree_with_a_list(rocjitsu):
    Path("node.json").write_text(MIXED)
    assert "lists 4 GPUs, not 2" in rocjitsu.refuses(
        "run", "--config=node.json", "--devices=2", "true"
    )


def on_three(rocjitsu, *arguments):
    return rocjitsu("run", "--gpu=gfx90a", "--devices=3", *arguments)


def test_a_fault_names_the_gpu_and_the_owner(rocjitsu, program):
    result = on_three(rocjitsu, *program("take_tickets", "p1024"))
    assert result.returncode and "GPU fault in kernel take_tickets on GPU 2: " in result.stderr
    assert "which belongs to GPU 0 and has not been granted to this GPU" in result.stderr


def test_a_finding_names_the_gpu_and_the_owner(rocjitsu, program):
    options = ["--check=memory", "--report=report.json"]
    result = on_three(rocjitsu, *options, *program("take_tickets", "p1024"))
    assert "memory check, in kernel take_tickets on GPU 2: " in result.stderr
    finding = json.loads(Path("report.json").read_text())["findings"][0]
    assert (finding["problem"], finding["gpu"]) == ("access-not-granted", 2)
    assert finding["allocation"]["withheld_by"] == "GPU 0"


def test_a_gpu_keeps_its_number_when_others_are_hidden(rocjitsu, program):
    result = on_three(
        rocjitsu, "--check=race", "env", "ROCR_VISIBLE_DEVICES=1", *program("read_early")
    )
    assert result.returncode == 66 and "in kernel read_early on GPU 1: " in result.stderr


def test_a_timeout_names_the_gpu(rocjitsu, program):
    result = on_three(rocjitsu, "--timeout=0.5", *program("wait_for_host", "4"))
    assert result.returncode == 124
    assert "timed out in kernel wait_for_host on GPU 2" in result.stderr


def test_a_profile_has_a_kernel_once_for_each_gpu(rocjitsu, program):
    script = 'for gpu in 0 2 2; do ROCR_VISIBLE_DEVICES=$gpu "$@"; done'
    result = on_three(
        rocjitsu, "--profile=profile.json", "sh", "-c", script, "-", *program("take_tickets")
    )
    kernels = json.loads(Path("profile.json").read_text())["kernels"]
    assert [(it["gpu"], it["dispatches"]) for it in kernels] == [(2, 2), (0, 1)]
    assert re.findall(r"take_tickets on GPU (\d)", result.stderr) == ["2", "0"]

"""`info`, `extract` and `disasm`, against LLVM's tools."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

TARGETS = ["gfx90a", "gfx942", "gfx950"]
CONTAINERS = ["o", "hipfb", "ccob2", "ccob3"]
READERS = ["info", "extract", "disasm"]


def objdump(llvm, path):
    lines = llvm("llvm-objdump", "-d", "-z", path).splitlines()
    return [line.split("//")[0].strip() for line in lines if line.startswith("\t")]


@pytest.mark.parametrize("name", ["gemm.gfx950", "hsa.gfx900", "arguments.gfx942", "faults.gfx90a"])
def test_plain_disassembly_is_llvms(rocjitsu, kernels, llvm, name):
    path = kernels / f"{name}.hsaco"
    assert rocjitsu.succeeds("disasm", "--plain", path).splitlines() == objdump(llvm, path)


def test_branches_lead_to_labels_at_llvms_addresses(rocjitsu, kernels, llvm):
    path = kernels / "launch.gfx942.hsaco"
    text = rocjitsu.succeeds("disasm", path)
    places = {n: int(at, 16) for n, at in re.findall(r"^(\S+):\n.*// (\w+):", text, re.M)}
    ours = [places[label] for label in re.findall(r"s_c?branch\w* (\S+)", text)]
    theirs = re.findall(r"s_c?branch.*<(\w+)\+0x(\w+)>", llvm("llvm-objdump", "-d", path))
    assert ours and ours == [places[name] + int(offset, 16) for name, offset in theirs]


@pytest.mark.parametrize("name", ["demo::gather", "demo::gather(float*, demo::View)"])
def test_disassembly_of_one_kernel(rocjitsu, kernels, name):
    text = rocjitsu.succeeds("disasm", kernels / "arguments.o", "--gpu=MI300X", "--kernel", name)
    assert re.findall("^// (gfx\\w+)", text, re.M) == ["gfx942"]
    assert re.findall(r"^(_Z\w+):", text, re.M) == ["_ZN4demo6gatherEPfNS_4ViewE"]


def test_what_a_file_lacks_is_answered_with_what_it_has(rocjitsu, kernels):
    path = kernels / "vector_add.o"
    assert "it has vector_add" in rocjitsu.refuses("disasm", path, "--kernel=add")
    assert "it has gfx90a, gfx942, gfx950" in rocjitsu.refuses("info", path, "--gpu=gfx906")


def test_info_agrees_with_the_notes(rocjitsu, kernels, llvm):
    path = kernels / "launch.gfx942.hsaco"
    report = json.loads(rocjitsu.succeeds("info", "--json", path))
    assert report["version"] == 1
    [found] = report["code_objects"]
    assert (found["target"], found["bytes"]) == ("gfx942", path.stat().st_size)
    notes = llvm("llvm-readelf", "--notes", path)
    names = re.findall(r"^    \.name: +(\w+)", notes, re.M)
    by_name = {kernel["name"]: kernel for kernel in found["kernels"]}
    assert sorted(by_name) == sorted(names)
    for ours, theirs in {
        "sgprs": "sgpr_count",
        "vgprs": "vgpr_count",
        "lds_bytes": "group_segment_fixed_size",
        "scratch_bytes": "private_segment_fixed_size",
        "kernarg_bytes": "kernarg_segment_size",
    }.items():
        expected = [int(value) for value in re.findall(rf"\.{theirs}: +(\d+)", notes)]
        assert [by_name[name][ours] for name in names] == expected


@pytest.mark.parametrize("container", CONTAINERS)
def test_info_of_bundles(rocjitsu, kernels, container):
    path = kernels / f"arguments.{container}"
    found = json.loads(rocjitsu.succeeds("info", "--json", path))["code_objects"]
    assert [each["target"] for each in found] == TARGETS
    [gather] = [k for k in found[0]["kernels"] if k["demangled"].startswith("demo::gather(")]
    explicit = [(a["kind"], a["offset"], a["size"]) for a in gather["arguments"] if not a["hidden"]]
    assert explicit == [("global_buffer", 0, 8), ("by_value", 8, 24)]
    assert "void demo::scale<float>(float*, float)" in rocjitsu.succeeds("info", path)


@pytest.mark.parametrize("container", CONTAINERS)
def test_extract(rocjitsu, kernels, llvm, container):
    written = rocjitsu.succeeds("extract", kernels / f"lds.{container}", "-o", "a b").splitlines()
    assert written == [f"a b/lds.{container}.0.{target}.hsaco" for target in TARGETS]
    for path, target in zip(written, TARGETS, strict=True):
        assert objdump(llvm, path) == objdump(llvm, kernels / f"lds.{target}.hsaco")


def targets_in(rocjitsu, path, **options):
    found = json.loads(rocjitsu.succeeds("info", "--json", path, **options))["code_objects"]
    return [each["target"] for each in found]


def test_a_static_archive(rocjitsu, kernels, llvm):
    Path("notes.txt").write_text("odd")
    llvm("llvm-ar", "rc", "lib.a", kernels / "lds.o", "notes.txt", kernels / "vector_add.o")
    assert targets_in(rocjitsu, "lib.a") == TARGETS * 2
    assert len(set(rocjitsu.succeeds("extract", "lib.a").splitlines())) == 2 * len(TARGETS)
    assert "v_add_f32" in rocjitsu.succeeds("disasm", "lib.a", "--kernel=vector_add")


@pytest.mark.parametrize("container", CONTAINERS)
def test_a_pipe(rocjitsu, kernels, container):
    with subprocess.Popen(["cat", kernels / f"lds.{container}"], stdout=subprocess.PIPE) as cat:
        assert targets_in(rocjitsu, "/dev/stdin", stdin=cat.stdout) == TARGETS


def test_names_stay_text(rocjitsu, kernels):
    odd = 'v"\x1b[2J\\\nad'
    original = (kernels / "vector_add.gfx942.hsaco").read_bytes()
    Path("odd").write_bytes(original.replace(b"vector_add", odd.encode()))
    report = json.loads(rocjitsu.succeeds("info", "--json", "odd"))
    assert report["code_objects"][0]["kernels"][0]["name"] == odd
    assert "\x1b" not in rocjitsu.succeeds("info", "odd") + rocjitsu.succeeds("disasm", "odd")


@pytest.mark.parametrize("command", READERS)
def test_bad_files_are_named_with_the_cause(rocjitsu, kernels, command):
    Path("empty").touch()
    Path("text").write_text("int main() {}\n" * 20)
    Path("folder").mkdir()
    Path("cut").write_bytes((kernels / "lds.gfx942.hsaco").read_bytes()[:300])
    damaged = bytearray((kernels / "lds.ccob3").read_bytes())
    damaged[len(damaged) // 2] ^= 1
    Path("damaged").write_bytes(damaged)
    shutil.copy("/bin/sh", "host")
    for name, cause in {
        "absent": "No such file",
        "empty": "",
        "text": "",
        "cut": "",
        "folder": "not a regular file",
        "damaged": "a compressed bundle is damaged",
        "host": "a host file with no .hip_fatbin or .llvm.offloading section",
    }.items():
        assert re.match(f"rocjitsu: {name}: (?=.){cause}", rocjitsu.refuses(command, name))


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["dance"],
        ["info"],
        ["run"],
        ["disasm", "file", "--gpu=gfx1"],
        ["run", "--gpu=mi9000", "true"],
        ["run", "--threads=0", "true"],
        ["run", "--gpu=gfx942", "--config=file", "true"],
        ["launch", "file", "kernel", "--grid=1"],
        ["launch", "file", "kernel", "--grid=0", "--block=1"],
        ["launch", "file", "kernel", "--grid=1", "--block=1", "--arg=u8:256"],
        ["launch", "file", "kernel", "--grid=1", "--block=1", "--arg=f16:1e9"],
    ],
    ids=" ".join,
)
def test_wrong_usage(rocjitsu, arguments):
    assert rocjitsu(*arguments).returncode == 2

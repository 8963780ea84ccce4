"""`instrument`, `run --tool`, `run --probe` and `disasm --cfg`."""

import json
import re
import signal
import subprocess
from pathlib import Path

import numpy as np
import pytest

TARGETS = [
    "gfx900",
    "gfx908",
    "gfx90a",
    "gfx950",
    "gfx1010",
    "gfx1030",
    "gfx1100",
    "gfx1201",
    "gfx1250",
]


@pytest.fixture
def add(kernels, dispatch):
    """A program that adds 200 numbers in 4 waves."""
    arguments = ["vector_add", "4", "64", "800", "800", "800", "=200"]
    return ["--gpu=gfx90a", "--", dispatch, kernels / "vector_add.gfx90a.hsaco", *arguments]


@pytest.mark.parametrize("form", ["gfx942.hsaco", "hipfb", "ccob3"])
def test_objects_and_bundles_still_add(rocjitsu, kernels, form):
    rocjitsu.succeeds("instrument", kernels / f"vector_add.{form}", "-oout", "--nop", "--at=all")
    np.save("a.npy", np.arange(64, dtype="f4"))
    buffers = ["--arg=in:a.npy", "--arg=in:a.npy", "--arg=out:f32:64:c.npy", "--arg=u32:64"]
    rocjitsu.succeeds(
        "launch", "out", "vector_add", "--gpu=gfx942", "--grid=1", "--block=64", *buffers
    )
    assert list(np.load("c.npy")) == list(range(0, 128, 2))


def test_clang_reads_the_bundle_and_other_targets_are_copied(rocjitsu, kernels, llvm):
    rocjitsu.succeeds(
        "instrument", kernels / "vector_add.hipfb", "-oout", "--nop", "--at=exit", "--gpu=gfx942"
    )
    for name, source in [("before", kernels / "vector_add.hipfb"), ("after", "out")]:
        for target in ["gfx90a", "gfx942"]:
            files = [f"--input={source}", f"--output={name}.{target}"]
            llvm(
                "clang-offload-bundler",
                "--unbundle",
                "--type=o",
                f"--targets=hipv4-amdgcn-amd-amdhsa--{target}",
                *files,
            )
    assert Path("before.gfx90a").read_bytes() == Path("after.gfx90a").read_bytes()
    assert Path("before.gfx942").read_bytes() != Path("after.gfx942").read_bytes()


@pytest.mark.parametrize(
    ("where", "pattern"),
    [
        ("exit", "s_endpgm"),
        ("memory", "s_load|global_"),
        (" Global_* ", "global_"),
        ("v_add_f32,exit,s_endpg?", "v_add_f32|s_endpgm"),
    ],
)
def test_the_sites_are_those_asked_for(rocjitsu, kernels, llvm, where, pattern):
    path = kernels / "vector_add.gfx90a.hsaco"
    listed = rocjitsu.succeeds("instrument", path, "-oout", "--nop", f"--at={where}", "--list")
    sites = [[int(word, 0) for word in line.split()] for line in listed.splitlines()[1:]]
    before, after = (
        {
            int(at, 16): text
            for text, at in re.findall(r"\t(.*?) *// (\w+):", llvm("llvm-objdump", "-d", file))
        }
        for file in (path, "out")
    )
    assert sorted(old for _, old, _ in sites) == [
        at for at in before if re.match(pattern, before[at])
    ]
    assert all((after[new], after[new + 4]) == ("s_nop 0", before[old]) for _, old, new in sites)
    assert "1 sites" in rocjitsu.succeeds(
        "instrument", path, "-oout", "--nop", f"--at={sites[0][1]:#x}"
    )


def test_refusals_name_their_cause_and_keep_the_output(rocjitsu, kernels):
    Path("out").write_text("old")
    path, probes = kernels / "vector_add.gfx90a.hsaco", kernels / "probes.gfx942.hsaco"
    for cause, file, *options in [
        ("no instruction fits", path, "--nop", "--at=ds_*"),
        ("no kernel is named x; it has vector_add", path, "--nop", "--at=all", "--kernel=x"),
        (
            "the code is for gfx90a in wave64, and the probe for gfx942",
            path,
            f"--probe={probes}:count",
            "--at=all",
        ),
        ("it has no symbol absent", path, f"--probe={probes}:absent", "--at=all"),
        ("cannot be rewritten", kernels / "vector_add.o", "--nop", "--at=all"),
        ("not linked", kernels / "patching.gfx90a.o", "--nop", "--at=all"),
    ]:
        assert cause in rocjitsu.refuses("instrument", file, "-oout", *options)
    assert Path("out").read_text() == "old"
    assert "use all, entry" in rocjitsu("instrument", path, "-oout", "--nop", "--at=block").stderr


@pytest.mark.parametrize("target", TARGETS)
def test_memory_trace_has_each_lanes_address(rocjitsu, kernels, dispatch, target):
    program = [
        dispatch,
        kernels / f"patching.{target}.hsaco",
        "spaces",
        "1",
        "32",
        "256",
        "4096",
        "256",
        "=1",
    ]
    rocjitsu.succeeds(
        "run",
        f"--gpu={target}",
        "--tool=memory-trace",
        "--kernel=spaces",
        "--tool-output=t.json",
        *program,
    )
    [traced] = json.loads(Path("t.json").read_text())["objects"]
    [store] = [it for it in traced["records"] if (it["space"], it["direction"]) == ("lds", "store")]
    assert (store["bytes"], store["lanes"], store["addresses"]) == (
        4,
        2**32 - 1,
        list(range(28, 156, 4)),
    )
    assert traced["dropped"] == 0


def test_memory_trace_says_what_it_dropped(rocjitsu, add):
    add[-6:] = ["1000", "64", "256000", "256000", "256000", "=64000"]
    whole, cut = (
        rocjitsu("run", "--tool=memory-trace", f"--tool-buffer={mib}", *add).stderr
        for mib in (2, 1)
    )
    kept, dropped = (sum(map(int, re.findall(r"^ +(\d+) ", text, re.M))) for text in (cut, whole))
    assert "dropped" not in whole
    assert f"dropped {dropped - kept} records" in cut


@pytest.mark.parametrize(("ending", "status"), [("0", 0), ("7", 7), ("abort", -signal.SIGABRT)])
def test_block_count_reports_however_the_program_ends(rocjitsu, add, ending, status):
    result = rocjitsu("run", "--tool=block-count", *add, env={"ENDING": ending})
    assert result.returncode == status
    assert re.search(r"^vector_add\n +4  0x", result.stderr, re.M)
    assert re.search(r" 4  0x\w+  s_endpgm", result.stderr)


def test_a_users_probe_counts_in_each_process(rocjitsu, kernels, add):
    probe = [
        f"--probe={kernels}/probes.gfx90a.hsaco:count",
        "--at=v_add_f32",
        "--tool-output=c.json",
    ]
    rocjitsu.succeeds("run", *probe, *add[:2], "sh", "-c", '"$@" && "$@"', "sh", *add[2:])
    report = json.loads(Path("c.json").read_text())
    assert (report["version"], report["tool"]) == (1, "count")
    assert [[site["count"] for site in it["sites"]] for it in report["objects"]] == [[4], [4]]


def test_a_signal_reaches_the_supervised_program(rocjitsu):
    script = "trap 'exit 5' TERM; echo ready; while :; do sleep 0.05; done"
    command = [rocjitsu.path, "run", "--gpu=gfx90a", "--tool=block-count", "sh", "-c", script]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.terminate()
        assert process.wait(60) == 5


def test_graphviz_reads_the_graph(rocjitsu, kernels):
    graph = rocjitsu.succeeds("disasm", "--cfg", kernels / "flow.gfx90a.hsaco")
    drawn = json.loads(subprocess.check_output(["dot", "-Tjson"], input=graph, text=True))
    function, *blocks = drawn["objects"]
    assert (function["label"], len(blocks)) == ("flow", 3)
    assert sorted((edge["tail"], edge["head"]) for edge in drawn["edges"]) == [
        (1, 2),
        (2, 2),
        (2, 3),
    ]

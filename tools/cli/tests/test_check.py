"""`--check`, its reports and its suppressions."""

import json
import re
from pathlib import Path

import hazards
import numpy as np
import patching
import pytest
from checking import assemble, findings

SOURCE = patching.ROOT / "c-tests/kernels/bugs.hip"
TARGETS = ["gfx900", "gfx90a", "gfx950", "gfx1030", "gfx1100", "gfx1201", "gfx1250"]
BUGS = {
    "read_past_end": ("memory", "out-of-bounds"),
    "write_before_start": ("memory", "out-of-bounds"),
    "leave_lds": ("memory", "lds-out-of-bounds"),
    "leave_scratch": ("memory", "scratch-out-of-bounds"),
    "misalign": ("memory", "misaligned-atomic"),
    "read_early": ("race", "lds-race"),
    "overwrite_early": ("race", "lds-race"),
    "write_together": ("race", "lds-race"),
    "count_first": ("race", "lds-race"),
    "skip_flag": ("race", "lds-race"),
    "fill_half": ("init", "uninitialised-lds"),
    "split_up": ("sync", "different-barriers"),
    "stay_behind": ("sync", "different-barriers"),
}
ONE_GROUP = ["--grid=1", "--block=256", "--arg=zeros:1024"]


def lines_of(name):
    return {
        n
        for n, line in enumerate(SOURCE.read_text().splitlines(), 1)
        if line.endswith(f"// {name}")
    }


@pytest.fixture
def launch(rocjitsu):
    return lambda *arguments: findings(rocjitsu("launch", "--report=r.json", *arguments))


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("kernel", BUGS)
def test_a_bug_is_found_at_its_line_and_its_twin_is_clean(launch, kernels, target, kernel):
    path, (kind, problem) = kernels / f"bugs.{target}.hsaco", BUGS[kernel]
    found = launch(path, kernel, *ONE_GROUP, f"--check={kind}")
    assert {(it["kind"], it["problem"], it["kernel"]) for it in found} == {(kind, problem, kernel)}
    places = {(Path(it["file"]).name, it["line"]) for each in found for it in each["locations"]}
    assert places == {("bugs.hip", line) for line in lines_of(kernel)}
    for seed in [[], ["--seed=1"], ["--seed=2"]]:
        assert launch(path, f"{kernel}_fixed", *ONE_GROUP, "--check=all", *seed) == []


def test_a_finding_names_the_allocation_and_the_lane_and_repeats_are_counted(rocjitsu, kernels):
    arguments = [
        kernels / "bugs.gfx90a.hsaco",
        "read_past_end",
        "--grid=5",
        *ONE_GROUP[1:],
        "--threads=1",
    ]
    result = rocjitsu("launch", *arguments, "--check=memory", "--report=r.json")
    [finding] = findings(result)
    assert (finding["count"], finding["allocation"]["offset"]) == (5, 1024)
    assert result.stderr.count("0 bytes past the end of the 1024-byte buffer of argument 1") == 1
    assert "read by workgroup (0, 0, 0), wave 3, lane 63: global_load_dword" in result.stderr
    assert f"bugs.hip:{min(lines_of('read_past_end'))}\n" in result.stderr


def test_device_memory_must_be_written_first(rocjitsu, program):
    run = ["run", "--gpu=gfx90a", "--check=init", "--report=r.json"]
    [finding] = findings(rocjitsu(*run, *program("accumulate")))
    assert (finding["problem"], finding["allocation"]["name"]) == (
        "uninitialised-memory",
        "device allocation",
    )
    assert findings(rocjitsu(*run, *program("accumulate_fixed"))) == []


@pytest.mark.parametrize(
    ("buffer", "count"), [("c1024", 1), ("cc1024", 1), ("wc1024", 0), (f"w{300 << 20}", 0)]
)
def test_init_follows_copies_and_the_hosts_writes(rocjitsu, program, buffer, count):
    run = ["run", "--gpu=gfx90a", "--check=init", "--report=r.json"]
    assert len(findings(rocjitsu(*run, *program("accumulate", buffer)))) == count


def test_a_race_that_waves_in_step_survive_is_still_one(launch, kernels):
    pivot = [kernels / "in_step.gfx90a.hsaco", "pivot", *ONE_GROUP[:2]]
    pivot += ["--arg=out:u32:256:o.npy", "--arg=u64:77"]
    assert {it["problem"] for it in launch(*pivot, "--check=race")} == {"lds-race"}
    assert set(np.load("o.npy")) == {77}
    pivot[1] = "slow_readers"
    launch(*pivot, "--check=race", "--seed=1")
    assert set(np.load("o.npy")) != {77}


def test_a_use_after_a_free_is_reported_though_the_program_aborts(rocjitsu, program):
    [finding] = findings(
        rocjitsu("run", "--gpu=gfx90a", "--report=r.json", *program("accumulate_fixed", "-1024"))
    )
    assert (finding["problem"], finding["allocation"]["size"]) == ("use-after-free", 1024)


@pytest.mark.parametrize(("ending", "status"), [("0", 0), ("9", 9), ("abort", -6)])
def test_the_status_is_66_with_findings_and_else_the_programs(rocjitsu, program, ending, status):
    run = ["run", "--gpu=gfx90a", "--check=race,sync", "--report=r.json"]
    assert findings(rocjitsu(*run, *program("read_early"), env={"ENDING": ending}))
    assert rocjitsu(*run, *program("read_early_fixed"), env={"ENDING": ending}).returncode == status


def test_the_findings_of_child_processes_are_merged(rocjitsu, program):
    once, other = (" ".join(map(str, program(name))) for name in ["fill_half", "split_up"])
    script = ["sh", "-c", f"{once} & {once}; {other}; wait"]
    found = findings(rocjitsu("run", "--gpu=gfx90a", "--report=r.json", *script))
    assert sorted((it["kind"], it["count"]) for it in found) == [("init", 4), ("sync", 1)]


@pytest.mark.parametrize(
    ("rule", "left"),
    [
        ("init:fill_half", 0),
        (" ALL : fill_* ", 0),
        ("init:bugs.hip", 0),
        (f"init:kernels/bugs.hip:{min(lines_of('fill_half'))}", 0),
        ("init:fill_half  # It is known", 0),
        ('init:"fill_half"', 0),
        ("'init:bugs.hip' // known", 0),
        ("init:./c-tests/kernels/bugs.hip", 0),
        ("init:bugs.hip:1", 1),
        ("race:fill_half", 1),
        ("init:fill", 1),
    ],
)
def test_suppressions(launch, kernels, rule, left):
    Path("known").write_bytes(f"\ufeff# Known\r\n\r\n{rule}\r\n".encode())
    assert (
        len(launch(kernels / "bugs.gfx90a.hsaco", "fill_half", *ONE_GROUP, "--suppressions=known"))
        == left
    )


def test_suppressions_that_were_never_used_are_named(rocjitsu, program):
    Path("known").write_text("# Known\ninit:fill_half\nrace:gone\n")
    run = ["run", "--gpu=gfx90a", "--report=r.json", "--suppressions=known"]
    result = rocjitsu(*run, *program("fill_half"))
    assert findings(result) == []
    assert re.findall(r"line (\d) was never used: (.*)", result.stderr) == [("3", "race:gone")]


def test_suppressed_findings_leave_room_for_others(launch):
    use = "ds_read_b32 v1, v0; s_waitcnt lgkmcnt(0); global_store_dword v0, v1, s[4:5]"
    loads = f".rept 5000; {use}; .endr"
    assemble("gfx942", f"{READY}; {loads}; ds_write_b32 v0, v0 offset:260")
    Path("known").write_text("init:k\n")
    kernel = ["k.hsaco", "k", "--grid=1", "--block=64", "--arg=zeros:256", "--suppressions=known"]
    assert launch(*kernel, "--check=init") == []
    assert [it["problem"] for it in launch(*kernel)] == ["lds-out-of-bounds"]


def test_a_wildcard_fits_a_template_without_its_return_type(launch):
    assemble("gfx942", f"{READY}; ds_write_b32 v0, v0 offset:260", "_ZN6vendor1kILi64EEEvPi")
    Path("known").write_text("memory:vendor::*\n")
    kernel = ["k.hsaco", "vendor::k", "--grid=1", "--block=64", "--arg=zeros:256"]
    assert len(launch(*kernel)) == 1
    assert launch(*kernel, "--suppressions=known") == []


def test_a_known_bug_of_a_library_is_suppressed_and_no_other_there(launch):
    bugs = "ds_write_b32 v0, v0 offset:260; global_store_dword v0, v7, s[4:5]"
    assemble("gfx942", f"{READY}; {bugs}", "Cijk_Ailk")
    kernel = ["k.hsaco", "Cijk_Ailk", "--grid=1", "--block=64", "--arg=zeros:256"]
    assert [it["problem"] for it in launch(*kernel)] == ["uninitialised-register"]
    assert json.loads(Path("r.json").read_text())["suppressed"] == 1
    assert len(launch(*kernel, "--no-default-suppressions")) == 2


def test_an_instruction_without_a_line_gets_the_one_before(launch, llvm):
    # clang gives line 0 to the one load that it makes of these two.
    Path("k.c").write_text("""__attribute__((amdgpu_kernel)) void k(int *p) {
        if (__builtin_amdgcn_workitem_id_x() % 2)
          p[1] = p[64 + __builtin_amdgcn_workitem_id_x()] + 1;
        else
          p[2] = p[64 + __builtin_amdgcn_workitem_id_x()] * 3; }""")
    llvm("clang", *patching.flags_for("gfx942"), "-O2", "-g", "k.c", "-ok.hsaco")
    [finding] = launch("k.hsaco", "k", "--grid=1", "--block=64", "--arg=zeros:256")
    [place] = finding["locations"]
    lines = [
        int(llvm("llvm-symbolizer", "-e", "k.hsaco", str(address)).split(":")[1])
        for address in range(place["address"] - 32, place["address"] + 1, 4)
    ]
    assert lines[-1] == 0
    assert (Path(place["file"]).name, place["line"]) == ("k.c", [it for it in lines if it][-1])


def test_a_bad_suppression_is_named(rocjitsu):
    Path("known").write_text("race:a\nleek:b\n")
    assert "known: line 2: the checker is none of" in rocjitsu.refuses(
        "run", "--gpu=gfx90a", "--suppressions=known", "true"
    )
    Path("known").write_text("version: 2\n")
    assert "version 2 is not 1" in rocjitsu.refuses(
        "run", "--gpu=gfx90a", "--suppressions=known", "true"
    )


def without_each(llvm, path, mnemonics):
    """Writes `cut.hsaco` once for each such instruction of `tiles`, with a nop in its place."""
    listing = llvm("llvm-objdump", "-d", "--disassemble-symbols=tiles", path)
    address, offset = (
        int(it, 16)
        for it in re.search(r"\.text +\w+ +(\w+) (\w+)", llvm("llvm-readelf", "-S", path)).groups()
    )
    for found in re.finditer(rf"\t({mnemonics})\b.*// (\w+):", listing):
        data, place = bytearray(path.read_bytes()), int(found[2], 16) - address + offset
        data[place : place + 4] = bytes([0, 0, 0x80, 0xBF])
        Path("cut.hsaco").write_bytes(data)
        yield


TILES = [
    "cut.hsaco",
    "tiles",
    "--grid=1",
    "--block=256",
    "--arg=zeros:2048",
    "--arg=zeros:1024",
    "--arg=i32:2",
]


@pytest.mark.parametrize("target", TARGETS)
def test_a_wait_taken_out_of_compiled_code_is_missed(launch, kernels, llvm, target):
    caught = 0
    for _ in without_each(llvm, kernels / f"bugs.{target}.hsaco", r"s_waitcnt|s_wait_\w+cnt"):
        is_needed = bool(hazards.missing_waits(hazards.disassemble("cut.hsaco", target), target))
        found = launch(*TILES, "--check=wait")
        assert bool(found) >= is_needed
        caught += bool(found)
    assert caught >= 5


@pytest.mark.parametrize("target", TARGETS)
def test_a_barrier_taken_out_of_compiled_code_is_missed(launch, kernels, llvm, target):
    if target.startswith("gfx12"):
        mnemonic, least = "s_barrier_wait", 1
    else:
        mnemonic, least = "s_barrier", 2
    cuts = without_each(llvm, kernels / f"bugs.{target}.hsaco", mnemonic)
    assert sum(bool(launch(*TILES, "--check=race", "--timeout=20")) for _ in cuts) >= least


LOAD = "s_load_dwordx2 s[4:5], s[0:1], 0; v_lshlrev_b32 v0, 2, v0"
READY = f"{LOAD}; s_waitcnt lgkmcnt(0)"
NEW = "s_load_b64 s[4:5], s[0:1], 0; v_lshlrev_b32 v0, 2, v0; s_wait_kmcnt 0"
TWO_LOADS = "global_load_dword v1, v0, s[4:5]; global_load_dword v2, v0, s[4:5]"


@pytest.mark.parametrize(
    ("target", "code", "wrong", "right", "problem"),
    [
        (
            "gfx942",
            f"{READY}; {TWO_LOADS}; {{}}; v_mov_b32 v3, v1",
            "s_waitcnt vmcnt(2)",
            "s_waitcnt vmcnt(1)",
            "missing-wait",
        ),
        (
            "gfx942",
            f"{READY}; {TWO_LOADS}; {{}}; v_mov_b32 v2, 0",
            "s_waitcnt vmcnt(1)",
            "s_waitcnt vmcnt(0)",
            "missing-wait",
        ),
        (
            "gfx942",
            f"{LOAD}; s_load_dword s6, s[0:1], 0; {{}}; s_mov_b32 s7, s4",
            "s_waitcnt lgkmcnt(1)",
            "s_waitcnt lgkmcnt(0)",
            "missing-wait",
        ),
        (
            "gfx942",
            f"{READY}; s_load_dword s6, s[4:5], 0; {{}}; s_load_dword s6, s[4:5], 4; s_waitcnt 0",
            "s_nop 0",
            "s_waitcnt lgkmcnt(0)",
            "missing-wait",
        ),
        (
            "gfx942",
            f"{READY}; global_load_dword v1, v0, s[4:5]; "
            ".rept {}; global_store_dword v0, v0, s[4:5]; .endr; v_mov_b32 v3, v1",
            "62",
            "64",
            "missing-wait",
        ),
        (
            "gfx942",
            f"{READY}; ds_write_b32 v0, v0; ds_read_b32 v1, v0; "
            ".rept {}; ds_write_b32 v0, v0; .endr; v_mov_b32 v3, v1",
            "14",
            "16",
            "missing-wait",
        ),
        (
            "gfx942",
            f"{READY}; s_mov_b32 m0, 0; s_nop 0; global_load_lds_dword v0, s[4:5]; "
            "{}; ds_read_b32 v1, v0",
            "s_waitcnt lgkmcnt(0)",
            "s_waitcnt vmcnt(0)",
            "missing-lds-wait",
        ),
        (
            "gfx1030",
            f"{READY}; global_load_dword v1, v0, s[4:5]; global_store_dword v0, v0, s[4:5]; "
            "{}; v_mov_b32 v3, v1",
            "s_waitcnt vmcnt(1)",
            "s_waitcnt vmcnt(0)",
            "missing-wait",
        ),
        (
            "gfx1201",
            f"{NEW}; ds_store_b32 v0, v0; ds_load_b32 v1, v0; {{}}; v_mov_b32 v3, v1",
            "s_wait_loadcnt 0",
            "s_wait_dscnt 0",
            "missing-wait",
        ),
        (
            "gfx942",
            f"{READY}; {{}}; s_waitcnt 0",
            "s_load_dwordx2 s[6:7], s[4:5], 252",
            "s_load_dwordx2 s[6:7], s[4:5], 248; s_load_dwordx4 s[8:11], s[0:1], 0",
            "out-of-bounds",
        ),
        (
            "gfx942",
            f"{READY}; ds_write_b32 v0, v0; {{}}",
            "ds_read_b32 v1, v0 offset:4; s_waitcnt 0; global_store_dword v0, v1, s[4:5]",
            "ds_read_b32 v1, v0; s_waitcnt 0; global_store_dword v0, v1, s[4:5]",
            "uninitialised-lds",
        ),
        (
            "gfx942",
            f"{READY}; {{}}",
            "ds_write_b32 v0, v0 offset:260",
            "ds_write_b32 v0, v0 offset:256",
            "lds-out-of-bounds",
        ),
    ],
)
def test_assembly(launch, target, code, wrong, right, problem):
    for filling, expected in [(wrong, [problem]), (right, [])]:
        assemble(target, code.format(filling))
        found = launch("k.hsaco", "k", "--grid=1", "--block=64", "--arg=zeros:256")
        assert [it["problem"] for it in found] == expected

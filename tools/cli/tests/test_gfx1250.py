"""The commands on what only gfx1250 has: copies, more barriers, clusters and 1,024 VGPRs."""

import json
import re
from pathlib import Path

import numpy as np
import patching
import pytest
from checking import assemble, findings

START = (
    "s_load_b64 s[4:5], s[0:1], 0; v_lshlrev_b32 v1, 2, v0; v_lshlrev_b32 v2, 3, v0; s_wait_kmcnt 0"
)
# A tile of 32 words at the start of both memories.
TILE = (
    "s_mov_b64 s[8:9], 1; s_mov_b64 s[10:11], s[4:5]; s_mov_b32 s12, 0x20000; "
    "s_mov_b32 s13, 0x200000; s_mov_b32 s14, 0; s_mov_b32 s15, 0x200000; "
    "s_mov_b64 s[16:17], 0; s_mov_b64 s[18:19], 0"
)
LOAD_TILE = "tensor_load_to_lds s[8:11], s[12:19]"
STORE_TILE = "tensor_store_from_lds s[8:11], s[12:19]"
READ = "ds_load_b32 v3, v1"
BARRIER = "v_mov_b64 v[4:5], 31; v_mov_b32 v6, 496; ds_store_b64 v6, v[4:5]"
POLL = "ds_load_b64 v[4:5], v6"


def load(address="v1", offset=0):
    return f"global_load_async_to_lds_b32 {address}, v1, s[4:5] offset:{offset}"


def store(offset=0):
    return f"global_store_async_from_lds_b32 v1, v1, s[4:5] offset:{offset}"


@pytest.fixture
def problems(rocjitsu):
    def launch(*arguments):
        found = findings(rocjitsu("launch", "--report=r.json", *arguments))
        return {it["problem"] for it in found}

    return launch


@pytest.fixture
def in_assembly(problems):
    np.arange(256, dtype=np.uint32).tofile("words")

    def launch(code, check, block=32):
        assemble("gfx1250", f"{START}; {code}", vgprs=1024, sgprs=24)
        shape = ["--grid=1", f"--block={block}"]
        return problems("k.hsaco", "k", *shape, "--arg=inout:words", f"--check={check}")

    return launch


@pytest.mark.parametrize(
    ("code", "wrong", "right"),
    [
        (f"{load()}; {{}}; {READ}", "s_wait_loadcnt_dscnt 0", "s_wait_asynccnt 0"),
        (f"{load()}; {load(offset=128)}; s_wait_asynccnt {{}}; {READ}", "2", "1"),
        # A store may end before the load in front of it.
        (f"{load()}; {{}}; s_wait_asynccnt 1; {READ}", f"{store(128)}", load(offset=128)),
        # Lanes leave gaps, which are not theirs.
        (f"{load('v2')}; ds_load_b32 v3, v2 offset:{{}}", "8", "4"),
        # Two loads may write LDS in either order, which matters if they bring different words.
        (f"{load()}; {load('{}')}", "v2", "v1"),
        (f"{store()}; {{}}", "ds_store_b32 v1, v0", READ),
        (f"{store()}; {{}}; {load()}", "s_nop 0", "s_wait_asynccnt 0"),
        (f"{TILE}; {LOAD_TILE}; s_wait_{{}}cnt 0; {READ}", "async", "tensor"),
        # The data mover keeps its own order.
        (f"{TILE}; {LOAD_TILE}; {{}}", store(), STORE_TILE),
        (f"{TILE}; {STORE_TILE}; ds_store_b32 v1, v0 offset:{{}}", "124", "128"),
        (
            f"{BARRIER}; {load()}; ds_atomic_async_barrier_arrive_b64 v6; {{}}; {READ}",
            "s_nop 0",
            POLL,
        ),
        (
            f"{BARRIER}; {TILE}; s_mov_b32 s12, {{}}; s_or_b32 s13, s13, 62; "
            f"{LOAD_TILE}; {POLL}; {READ}",
            "0x20000",
            "0x60000",
        ),
    ],
)
def test_lds_must_wait_for_its_copies(in_assembly, code, wrong, right):
    assert in_assembly(code.format(wrong), "wait") == {"missing-lds-wait"}
    assert in_assembly(code.format(right), "wait") == set()


def test_a_wait_follows_the_high_bits(in_assembly):
    code = (
        "s_set_vgpr_msb 0xc0; global_load_b32 v7, v1, s[4:5]; s_set_vgpr_msb {}; v_mov_b32 v3, v7"
    )
    assert in_assembly(code.format(2), "wait") == set()
    assert in_assembly(code.format(3), "wait") == {"missing-wait"}
    report = Path("r.json").read_text()
    assert "v775 is used before" in report and "global_load_b32 v7 /*v775*/" in report


def test_a_spare_waves_load_is_followed_through_the_high_bits(in_assembly):
    """The first wave stores, and the second loads the same words. It may use them as addresses."""
    code = (
        "v_and_b32 v1, 127, v1; v_mov_b32 v3, 8; s_bitcmp1_b32 ttmp8, 25; s_cbranch_scc1 spare; "
        "global_store_b32 v1, v3, s[4:5]; s_endpgm; spare:; "
        "s_set_vgpr_msb 0x40; global_load_b32 v3, v1, s[4:5]; s_wait_loadcnt 0; "
        "s_set_vgpr_msb {}; global_load_b32 v4, v3, s[4:5] offset:512"
    )
    assert in_assembly(code.format(0), "race", block=64) == set()
    assert in_assembly(code.format(1), "race", block=64) == {"memory-race"}


def test_unwritten_values_follow_the_high_bits(in_assembly):
    code = (
        "s_set_vgpr_msb 0xc0; v_mov_b32 v255, 1; s_set_vgpr_msb {}; v_add_nc_u32 v3, v255, v0; "
        "s_set_vgpr_msb 0; global_store_b32 v1, v3, s[4:5]"
    )
    assert in_assembly(code.format(3), "init") == set()
    assert in_assembly(code.format(2), "init") == {"uninitialised-register"}
    assert "v767" in Path("r.json").read_text()


@pytest.mark.parametrize("copy", [store(), f"{TILE}; {STORE_TILE}"])
def test_a_copy_out_of_unwritten_lds_is_a_use(in_assembly, copy):
    assert in_assembly(f"ds_store_b32 v1, v0; {copy}", "init") == set()
    assert in_assembly(f"ds_store_b32 v1, v0 offset:64; {copy}", "init") == {"uninitialised-lds"}


def test_only_a_lane_that_is_masked_on_purpose_may_leave_lds(in_assembly):
    code = f"v_mov_b32 v3, {{}}; {load('v3')}; ds_store_b32 v3, v0 offset:16"
    assert in_assembly(code.format("0x7fffffff"), "memory") == set()
    assert in_assembly(code.format(512), "memory") == {"lds-out-of-bounds"}


@pytest.mark.parametrize(
    ("flaw", "expected"),
    [(0, []), (1, ["missing-lds-wait"]), (2, ["lds-race"]), (3, ["uninitialised-lds"])],
)
def test_one_wave_brings_a_tile_for_another(problems, kernels, flaw, expected):
    buffers = ["--arg=zeros:128", "--arg=zeros:256", f"--arg=u32:{flaw}"]
    launch = [kernels / "teams.gfx1250.hsaco", "share_a_tile", "--grid=1", "--block=64", *buffers]
    assert problems(*launch, "--check=all") == set(expected)


@pytest.mark.parametrize(("flaw", "expected"), [(0, []), (1, ["lds-race"])])
def test_a_named_barrier_orders_only_its_own_waves(problems, kernels, flaw, expected):
    launch = [kernels / "teams.gfx1250.hsaco", "swap_in_pairs", "--grid=2", "--block=128"]
    options = ["--arg=zeros:512", f"--arg=u32:{flaw}", "--check=race,wait,sync,memory,hazard"]
    assert problems(*launch, *options) == set(expected)


@pytest.mark.parametrize("threads", [1, 4])
@pytest.mark.parametrize(
    ("flaw", "expected"), [(0, []), (1, ["memory-race"]), (2, ["missing-acquire"])]
)
def test_a_clusters_barrier_orders_its_workgroups(problems, kernels, threads, flaw, expected):
    launch = [kernels / "teams.gfx1250.hsaco", "pass_round", "--grid=24", "--block=64"]
    options = ["--arg=zeros:6144", f"--arg=u32:{flaw}", "--check=all", f"--threads={threads}"]
    assert problems(*launch, "--cluster=4", *options) == set(expected)


def test_a_clusters_scope_reaches_no_other_cluster(problems, kernels):
    launch = [
        kernels / "teams.gfx1250.hsaco",
        "take_turns",
        "--grid=12",
        "--block=1",
        "--cluster=4",
    ]
    options = ["--arg=zeros:48", "--arg=zeros:48", "--check=race"]
    assert problems(*launch, *options, "--arg=u32:0") == set()
    assert problems(*launch, *options, "--arg=u32:1") == {"narrow-scope", "missing-release"}


def test_a_workgroup_that_has_ended_comes_before_its_clusters_barrier(problems, kernels):
    launch = [kernels / "teams.gfx1250.hsaco", "outlast", "--grid=8", "--block=64", "--cluster=4"]
    assert problems(*launch, "--arg=zeros:32", "--check=all") == set()


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("teams.gfx1250", ["outlast", "--cluster=4"], "(6, 1, 1) workgroups is not made of whole"),
        ("teams.gfx1250", ["outlast", "--cluster=6,3"], "a cluster has 1 to 16 workgroups, not 18"),
        ("split_barrier.gfx1201", ["overtake", "--cluster=2"], "gfx1201 has no clusters"),
    ],
)
def test_clusters_that_cannot_be(rocjitsu, kernels, name, options, message):
    launch = ["launch", kernels / f"{name}.hsaco", *options, "--grid=6", "--block=64"]
    assert message in rocjitsu.refuses(*launch, "--arg=zeros:256")


def test_a_kernel_gets_the_clusters_that_it_was_compiled_for(rocjitsu, llvm):
    Path("k.hip").write_text("""
        extern "C" __attribute__((global, cluster_dims(2, 1, 1))) void k(unsigned *out) {
          out[__builtin_amdgcn_workgroup_id_x()] = __builtin_amdgcn_cluster_id_x();
        }""")
    device = ["--offload-arch=gfx1250", "--cuda-device-only", "-nogpuinc", "-nogpulib"]
    llvm("clang", *device, "-O1", "k.hip", "-ok.hipfb")
    launch = ["launch", "k.hipfb", "k", "--grid=6", "--block=1", "--arg=out:u32:6:out.npy"]
    rocjitsu.succeeds(*launch)
    assert list(np.load("out.npy")) == [0, 0, 1, 1, 2, 2]
    assert "requires clusters of (2, 1, 1)" in rocjitsu.refuses(*launch, "--cluster=3")


def test_a_listing_has_the_whole_numbers_as_llvms_does(rocjitsu, llvm):
    code = (
        "s_set_vgpr_msb 0x79; v_fma_f32 v1, v2, v3, v4; ds_store_b64 v5, v[6:7]; s_set_vgpr_msb 0"
    )
    assemble("gfx1250", f"{code}; v_mov_b32 v1, v2", vgprs=1024)
    ours, theirs = (
        re.findall(r"^\s+(\S.*?)\s*// ", text, re.M)[:5]
        for text in [rocjitsu.succeeds("disasm", "k.hsaco"), llvm("llvm-objdump", "-d", "k.hsaco")]
    )
    assert ours == theirs and "/*v515*/" in ours[1]
    launch = ["launch", "k.hsaco", "k", "--grid=1", "--block=32", "--arg=null"]
    rocjitsu.succeeds(*launch, "--profile=p.json")
    [kernel] = json.loads(Path("p.json").read_text())["kernels"]
    assert [it["instruction"] for it in kernel["instructions"]][:5] == theirs


def test_a_site_needs_to_know_the_high_bits(rocjitsu):
    code = "s_cbranch_scc0 1; s_set_vgpr_msb 1; s_sleep 0; s_set_vgpr_msb 2; s_sleep 1"
    assemble("gfx1250", code, vgprs=1024)
    patch = [
        "instrument",
        "k.hsaco",
        "-oout",
        f"--probe={patching.build_probes('gfx1250')}:destroy",
    ]
    assert "are not always the same there" in rocjitsu.refuses(*patch, "--at=s_sleep")
    rocjitsu.succeeds(*patch, "--at=exit")


def test_a_profile_counts_the_bytes_of_copies(rocjitsu):
    waits = "s_wait_asynccnt 0; s_wait_tensorcnt 0"
    assemble("gfx1250", f"{START}; {TILE}; {load(offset=128)}; {LOAD_TILE}; {waits}", sgprs=24)
    launch = ["launch", "k.hsaco", "k", "--grid=3", "--block=32", "--arg=zeros:256"]
    rocjitsu.succeeds(*launch, "--profile=p.json")
    [kernel] = json.loads(Path("p.json").read_text())["kernels"]
    rows = {it["instruction"].split()[0]: it for it in kernel["instructions"]}
    for copy in ["global_load_async_to_lds_b32", "tensor_load_to_lds"]:
        assert (rows[copy]["bytes"], rows[copy]["cache_lines"]) == (3 * 128, 3)
    assert rows["s_wait_asynccnt"]["stalls"]["memory"] > 100

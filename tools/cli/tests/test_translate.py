"""`translate` and `run --translate`, and the lines of rewritten code."""

import json
import re
from pathlib import Path

import numpy as np
import patching
import pytest

MAJORITY = "_ZN5maths8majorityILj1EEEvPj"


def targets(rocjitsu, path):
    return [
        it["target"] for it in json.loads(rocjitsu.succeeds("info", "--json", path))["code_objects"]
    ]


def adds(rocjitsu, path, gpu):
    np.save("a.npy", np.arange(64, dtype="f4"))
    buffers = ["--arg=in:a.npy", "--arg=in:a.npy", "--arg=out:f32:64:c.npy", "--arg=u32:64"]
    shape = [f"--gpu={gpu}", "--grid=1", "--block=64", "--check=all"]
    rocjitsu.succeeds("launch", path, "vector_add", *shape, *buffers)
    return list(np.load("c.npy")) == list(range(0, 128, 2))


@pytest.mark.parametrize(
    ("old", "new"), [("gfx90a", "gfx942"), ("gfx942", "gfx950"), ("gfx950", "gfx942")]
)
def test_llvm_reads_the_new_targets_object(rocjitsu, kernels, llvm, old, new):
    said = rocjitsu.succeeds(
        "translate", kernels / f"vector_add.{old}.hsaco", f"--to={new}", "-oout"
    )
    assert said == f"{old} to {new}: 1 of 1 kernels\n"
    headers = llvm("llvm-readelf", "--file-header", "--notes", "out")
    assert f"amdgcn-amd-amdhsa--{new}" in headers and old not in headers
    assert ".amdhsa_kernel vector_add" in llvm("llvm-objdump", "-D", "-j.rodata", "out")
    assert adds(rocjitsu, "out", new)


@pytest.mark.parametrize("is_translated", [True, False])
def test_the_code_that_stands_in_for_preloading_may_skip_the_entry(rocjitsu, llvm, is_translated):
    """Both changes shift the user SGPRs, so the kernel gives up preloading."""
    fields = {"user_sgpr_private_segment_buffer": 1, "user_sgpr_kernarg_segment_ptr": 1}
    fields |= {"user_sgpr_kernarg_preload_length": 2, "kernarg_size": 8, "accum_offset": 4}
    fields |= {"next_free_vgpr": 4, "next_free_sgpr": 8}
    Path("k.s").write_text(
        ".protected k\n.globl k\n.type k,@function\n.p2align 8\nk:\n"
        "s_load_dwordx2 s[6:7], s[4:5], 0\ns_waitcnt 0\nv_mov_b32 v1, 7\ns_branch both\n"
        ".p2align 8\nv_mad_f32 v1, v0, v0, v0\n"
        "both: global_store_dword v0, v1, s[6:7]\ns_endpgm\n.rodata\n.p2align 6\n.amdhsa_kernel k\n"
        + "".join(f".amdhsa_{name} {value}\n" for name, value in fields.items())
        + ".end_amdhsa_kernel\n"
    )
    llvm("clang", "--target=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "k.s", "-obefore")
    probe = ["instrument", f"--probe={patching.build_probes('gfx90a')}:deep", "--at=all"]
    rocjitsu.succeeds(
        *(["translate", "--to=gfx942"] if is_translated else probe), "before", "-oafter"
    )
    shape = ["--grid=1", "--block=1", "--check=all"]
    rocjitsu.succeeds("launch", "after", "k", *shape, "--arg=out:u32:1:out.npy")
    assert list(np.load("out.npy")) == [7]


def test_a_bundle_gains_an_entry(rocjitsu, kernels, llvm):
    rocjitsu.succeeds("translate", kernels / "lone.hipfb", "--to=MI350X", "-oout")
    assert targets(rocjitsu, "out") == ["gfx942:xnack+", "gfx950:xnack+"]
    listed = llvm("clang-offload-bundler", "--list", "--type=o", "--input=out")
    assert "hipv4-amdgcn-amd-amdhsa--gfx950:xnack+" in listed
    assert adds(rocjitsu, "out", "gfx950:xnack+")


def test_a_bundles_own_code_stays_unless_a_source_is_named(rocjitsu, kernels):
    line = ["translate", kernels / "vector_add.ccob3", "--to=gfx942", "-oout"]
    assert "has such code already" in rocjitsu.succeeds(*line)
    assert rocjitsu.succeeds(*line, "--from=gfx950").startswith("gfx950 to gfx942")
    assert sorted(targets(rocjitsu, "out")) == ["gfx90a", "gfx942", "gfx950"]
    assert adds(rocjitsu, "out", "gfx942")


def test_refused_kernels_fail_the_whole_or_are_left_out(rocjitsu, kernels, llvm):
    line = ["translate", kernels / "translating.gfx950.hsaco", "--to=gfx942", "-oout"]
    whole = rocjitsu(*line)
    assert whole.returncode == 1 and not Path("out").exists()
    for said in [whole.stderr, rocjitsu.succeeds(*line, "--partial")]:
        assert "large_lds: it needs 81920 bytes of LDS, and the target has 65536" in said
        assert re.search("calls_a_new_atomic: `buffer_atomic_pk_add_bf16 .*` at 0x.*no such", said)
    listing = llvm("llvm-readelf", "--symbols", "--notes", "out")
    assert MAJORITY in listing and not re.search(r"large_lds(\.kd)?$", listing, re.M)


@pytest.mark.parametrize(
    ("file", "options", "message"),
    [
        ("vector_add.gfx942.hsaco", ["--to=gfx1100"], "gfx942 to gfx1100: there is no translation"),
        ("vector_add.hipfb", ["--to=gfx1100"], "no translation to gfx1100 from gfx90a, gfx942"),
        ("vector_add.hipfb", ["--to=gfx942", "--from=gfx908"], "no code for gfx908"),
        ("lone.hipfb", ["--to=gfx950:xnack-"], "built with xnack or sramecc the other way"),
        ("vector_add.o", ["--to=gfx942"], "use `rocjitsu run --translate`"),
        ("hsa.gfx90a.o", ["--to=gfx942"], "not linked"),
    ],
)
def test_what_cannot_be_translated(rocjitsu, kernels, file, options, message):
    assert message in rocjitsu.refuses("translate", kernels / file, "-oout", *options)
    assert not Path("out").exists()


def test_a_program_has_its_code_translated_on_request(rocjitsu, kernels, dispatch):
    def run(kernel, *options):
        program = [dispatch, kernels / "translating.gfx950.hsaco", kernel, "1", "64", "256"]
        return rocjitsu("run", "--gpu=gfx942", *options, "--", *program)

    assert "it is for gfx950, and the GPU is gfx942" in run(MAJORITY).stderr
    translated = run(MAJORITY, "--translate", "--check=all", "--tool=block-count")
    assert translated.returncode == 0 and "v_bitop3" not in translated.stderr
    for kernel, cause in [("large_lds", "81920 bytes"), ("calls_a_new_atomic", "buffer_atomic_pk")]:
        refused = run(kernel, "--translate")
        assert refused.returncode != 0
        assert re.search(f"cannot be translated: {kernel}: .*{cause}", refused.stderr)


def test_tensiles_files_are_read_from_another_target_and_never_written(rocjitsu):
    for name in [
        "TensileLibrary_lazy_gfx90a.dat",
        "TensileLibrary_lazy_gfx908.dat",
        "mine_gfx90a.dat",
    ]:
        Path(name).write_text(name)

    def shell(script, *options):
        return rocjitsu("run", "--gpu=mi300x", *options, "--", "sh", "-c", script).stdout

    read = "cat TensileLibrary_lazy_gfx942.dat mine_gfx942.dat"
    assert (shell(read), shell(read, "--translate")) == ("", "TensileLibrary_lazy_gfx90a.dat")
    assert shell(f"printf own > TensileLibrary_lazy_gfx942.dat; {read}", "--translate") == "own"
    assert Path("TensileLibrary_lazy_gfx90a.dat").read_text() == "TensileLibrary_lazy_gfx90a.dat"


def sources(llvm, path):
    """Each memory instruction with its functions and lines, as LLVM finds them."""
    found = re.findall(r"\t((?:global|flat|ds)_\w+).*// (\w+):", llvm("llvm-objdump", "-d", path))
    places = llvm("llvm-symbolizer", f"--obj={path}", *(f"0x{at}" for _, at in found))
    return list(zip([name for name, _ in found], places.strip().split("\n\n"), strict=True))


@pytest.mark.parametrize("flags", ["-O2 -g", "-O0 -g", "-O2 -gdwarf-4", "-O2 -gline-tables-only"])
@pytest.mark.parametrize(
    "change",
    [
        ["translate", "--to=gfx942"],
        ["instrument", "--nop", "--at=all"],
        ["instrument", "--delete", "--at=v_mov*"],
        ["instrument", "--asm=s_nop 1", "--asm=s_nop 2", "--replace", "--at=v_add*"],
    ],
    ids=lambda it: it[1],
)
def test_lines_follow_the_code(rocjitsu, llvm, flags, change):
    source = Path(__file__).with_name("debugged.c")
    llvm("clang", *patching.flags_for("gfx950"), *flags.split(), source, "-obefore")
    rocjitsu.succeeds(*change, "before", "-oafter")
    before = sources(llvm, "before")
    assert len({place for _, place in before}) > 5 and sources(llvm, "after") == before
    assert "No errors" in llvm("llvm-dwarfdump", "--verify", "after")

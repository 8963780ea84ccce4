"""Code objects, against LLVM's tools."""

import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
import rocjitsu


@pytest.fixture
def llvm(clang):
    def run(tool, *arguments):
        return subprocess.check_output(
            [clang(f"--print-prog-name={tool}").strip(), *arguments], text=True
        )

    return run


def test_a_bundle_has_an_object_for_each_target(bundle):
    assert sorted(it.target for it in rocjitsu.open(bundle)) == ["gfx1100", "gfx942"]
    [code] = rocjitsu.open(bundle, "MI300X")
    code.save("alone.hsaco")
    assert bytes(rocjitsu.open("alone.hsaco")[0]) == code.data
    with pytest.raises(rocjitsu.CodeObjectError, match="no code for gfx906"):
        rocjitsu.open(bundle, "gfx906")


def test_kernels_agree_with_readelf(kernels, llvm):
    path = kernels / "arguments.gfx942.hsaco"
    notes = llvm("llvm-readelf", "--notes", path)
    fields = [
        re.findall(rf"\.{it}: +(\S+)", notes)
        for it in ["symbol", "vgpr_count", "kernarg_segment_size"]
    ]
    [code] = rocjitsu.open(path)
    ours = {(f"{it.name}.kd", str(it.vgprs), str(it.kernarg_bytes)) for it in code.kernels}
    assert ours == set(zip(*fields, strict=True)) and code.version == 6
    [gather] = [it for it in code.kernels if it.demangled.startswith("demo::gather")]
    assert [(it.kind, it.size) for it in gather.arguments] == [
        ("global_buffer", 8),
        ("by_value", 24),
    ]


@pytest.mark.parametrize("target", ["gfx90a", "gfx1201"])
def test_instructions_agree_with_objdump(kernels, llvm, target):
    path = kernels / f"bugs.{target}.hsaco"
    listing = re.findall(
        r"^\t(.*?) *// (\w+): ((?:\w{8} ?)+)", llvm("llvm-objdump", "-dz", path), re.M
    )
    expected = [
        (int(at, 16), text, b"".join(bytes.fromhex(it)[::-1] for it in words.split()))
        for text, at, words in listing
    ]
    instructions = list(rocjitsu.open(path)[0].disassemble())
    assert len(expected) > 1024 and [it[:3] for it in instructions] == expected
    branches = [it for it in instructions if "branch" in it.mnemonic]
    assert branches and {it.branch_target for it in branches} <= {it.address for it in instructions}


def test_one_kernel_and_its_lines(bundle, line_of):
    [code] = rocjitsu.open(bundle, "gfx942")
    [store] = [it for it in code.disassemble("saxpy") if "store" in it.mnemonic]
    source = Path(__file__).with_name("kernels.hip")
    assert code.source_lines(store.address) == [(str(source), line_of(source, "saxpy"))]
    with pytest.raises(KeyError, match="no kernel is named daxpy"):
        code.disassemble("daxpy")


def run_saxpy(gpu, code, counts=None):
    module, y = gpu.load(code), np.ones(192, np.float32)
    if counts is not None:
        module.set_probe_buffer(counts)
    module["saxpy"][3, 64](np.ones(192, np.float32), y, 2)
    assert (y == 3).all()


def test_nops_go_before_their_sites(gpu, bundle):
    [code] = rocjitsu.open(bundle, "gfx942")
    patched = code.instrument("global_load*, global_store*", kernel="saxpy")
    accesses = [it for it in code.disassemble("saxpy") if it.mnemonic.startswith("global_")]
    assert [it.address for it in patched.sites] == [it.address for it in accesses]
    assert code.instrument([it.address for it in accesses], kernel="saxpy") == patched
    run_saxpy(gpu, code)
    plain = gpu.instructions
    run_saxpy(gpu, patched)
    assert gpu.instructions >= 2 * plain + 3 * len(accesses)


def test_a_tool_counts_blocks(gpu, bundle):
    patched = rocjitsu.open(bundle, "gfx942")[0].instrument(tool="block-count", kernel="saxpy")
    counts = np.zeros(len(patched.sites), np.uint64)
    run_saxpy(gpu, patched, counts)
    assert list(counts) == [3]


def test_a_probe(gpu, bundle, clang, root):
    Path("probe.c").write_text(
        "#include <rocjitsu_probe.h>\n"
        "RJ_PROBE(size) { rj_probe_count(site, RJ_PROBE_BYTES(access)); }"
    )
    flags = "--target=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 -nogpulib probe.c -o probe.hsaco"
    clang(*flags.split(), f"-I{root}/include")
    [code] = rocjitsu.open(bundle, "gfx942")
    counts = np.zeros(3, np.uint64)
    run_saxpy(
        gpu, code.instrument("global_*", probe=("probe.hsaco", "size"), kernel="saxpy"), counts
    )
    assert list(counts) == [3 * 4] * 3
    with pytest.raises(rocjitsu.CodeObjectError, match="probe sise"):
        code.instrument("all", probe=("probe.hsaco", "sise"))


@pytest.mark.parametrize(
    ("options", "text"),
    [
        ({}, "give `at`"),
        ({"at": "everywhere"}, "use all, entry"),
        ({"at": "ds_swizzle*"}, "no instruction is such a site"),
        ({"tool": "blocks"}, "choose from block-count, memory-trace"),
    ],
)
def test_a_patch_that_cannot_be_made(bundle, options, text):
    with pytest.raises(ValueError, match=text):
        rocjitsu.open(bundle)[0].instrument(**options)

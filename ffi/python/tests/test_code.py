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


def test_assembling(bundle):
    [code] = rocjitsu.open(bundle, "gfx942")
    instructions = list(code.disassemble("saxpy"))
    text = "\n".join(it.text for it in instructions)
    assert rocjitsu.assemble(text, "mi300x") == b"".join(it.encoding for it in instructions)
    with pytest.raises(rocjitsu.AssemblyError, match=r"^2:15: ") as raised:
        rocjitsu.assemble("s_nop 0\nv_cmp_eq_u32  vcc_lo, v0, v1", "gfx1100", wave_size=64)
    assert (raised.value.line, raised.value.column) == (2, 15)


def test_replacing_and_deleting(gpu, bundle):
    [code] = rocjitsu.open(bundle, "gfx942")
    [product] = [it for it in code.disassemble("saxpy") if it.mnemonic.startswith("v_fma")]
    constant = f"v_mov_b32 {product.text.split()[1]} 4.0"
    replaced = code.instrument(product.address, assembly=constant, replace=True)
    deleted = code.instrument("global_store*", assembly="", replace=True, kernel="saxpy")
    for changed, expected in [(replaced, 4), (deleted, 1)]:
        y = np.ones(64, np.float32)
        gpu.load(changed)["saxpy"][1, 64](np.ones(64, np.float32), y, 2)
        assert (y == expected).all()


def test_translating(gpu, kernels):
    [code] = rocjitsu.open(kernels / "translating.gfx950.hsaco")
    with pytest.raises(rocjitsu.CodeObjectError, match="large_lds: it needs 81920 bytes of LDS"):
        code.translate("gfx942")
    translated = code.translate("mi300x", partial=True)
    assert translated.target == "gfx942"
    assert [it.kernel for it in translated.refusals] == ["large_lds", "calls_a_new_atomic"]
    out, i = np.zeros(64, np.uint32), np.arange(64)
    gpu.load(translated)["_ZN5maths8majorityILj2EEEvPj"][1, 64](out)
    np.testing.assert_array_equal(out, i & 3 * i | (i | 3 * i) & i + 2)

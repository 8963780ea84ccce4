"""`asm`."""

import codecs
import re
from pathlib import Path

import pytest

LOOP = "; é\n.set step, 2\nagain:\n  s_sub_u32 s0, s0, step // down\n  s_cbranch_scc0 again\n"


def llvms_code(llvm, text, target):
    Path("llvm.s").write_text(text)
    llvm(
        "llvm-mc",
        "-triple=amdgcn-amd-amdhsa",
        f"-mcpu={target}",
        "-filetype=obj",
        "llvm.s",
        "-o=llvm.o",
    )
    llvm("llvm-objcopy", "--dump-section=.text=llvm.bin", "llvm.o")
    return Path("llvm.bin").read_bytes()


@pytest.mark.parametrize(
    "saved",
    [
        LOOP.encode(),
        LOOP.strip().encode(),
        LOOP.replace("\n", "\r").encode(),
        codecs.BOM_UTF8 + LOOP.replace("\n", "\r\n").encode(),
        LOOP.replace("  ", "\t").encode("utf-16"),
    ],
)
def test_a_file_as_editors_save_it_gives_llvms_code(rocjitsu, llvm, saved):
    Path("a b.s").write_bytes(saved)
    assert rocjitsu.succeeds("asm", "a b.s", "--gpu=MI300X", "-oout") == ""
    assert Path("out").read_bytes() == llvms_code(llvm, LOOP, "gfx942")


def test_the_listing_assembles_again(rocjitsu, llvm):
    text = LOOP + ".byte 1, 2\n.short 3\n.quad -2\ns_endpgm\n"
    listing = rocjitsu.succeeds("asm", "--gpu=gfx1100", input=text)
    assert re.match(r"  s_sub_u32 s0, s0, 2 +// 000000: 80808200\n", listing)
    rocjitsu.succeeds("asm", "-", "--gpu=gfx1100", "-oout", input=listing)
    assert Path("out").read_bytes() == llvms_code(llvm, text, "gfx1100")


@pytest.mark.parametrize("target", ["gfx900", "gfx950", "gfx1030", "gfx1201", "gfx1250"])
def test_a_disassembly_assembles_to_the_same_code(rocjitsu, kernels, llvm, target):
    path = kernels / f"patching.{target}.hsaco"
    rocjitsu.succeeds("asm", f"--gpu={target}", "-oout", input=rocjitsu.succeeds("disasm", path))
    llvm("llvm-objcopy", "--dump-section=.text=text", path, "copy")
    assert Path("out").read_bytes() == Path("text").read_bytes()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--gpu=gfx942"], "a.s:2:16: the target has no such register"),
        (["--gpu=gfx942", "--wave-size=32"], "gfx942 has no waves of 32 lanes"),
    ],
)
def test_a_mistake_writes_nothing(rocjitsu, options, message):
    Path("a.s").write_text("s_nop 0\r\n v_mov_b32 v0, v300\n")
    assert rocjitsu.refuses("asm", "a.s", "-oout", *options) == f"rocjitsu: {message}"
    assert not Path("out").exists()

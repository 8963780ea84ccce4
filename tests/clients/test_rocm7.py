"""What HIP 7 adds, and ROCm's tools that look for a GPU outside HSA."""

import json
import re
import shutil
from pathlib import Path

import pytest
from conftest import BUILD, HIP7

SOURCES = Path(__file__).with_name("hip")
RUNTIME = BUILD / "lib/rocjitsu/libhsa-runtime64.so.1"


def succeeds(result):
    assert result.returncode == 0, result.stdout + result.stderr
    assert "GPU fault" not in result.stderr and "not implemented" not in result.stderr
    return result.stdout


@pytest.mark.parametrize("target", ["gfx950", "gfx1100"])
def test_virtual_memory(hip7, target):
    succeeds(hip7(target).run("virtual_memory"))


def test_checkers_see_the_bounds_of_stream_ordered_allocations(hip7):
    succeeds(hip7("gfx950").run("virtual_memory", options=["--check=all"]))
    result = hip7("gfx950").run("virtual_memory", "overrun", options=["--check=memory"])
    assert "0 bytes past the end of the 256-byte stream-ordered allocation" in result.stderr


def test_managed_memory(hip):
    succeeds(hip.run("shared_memory"))


def test_xnack_reaches_ordinary_memory(hip7):
    result = hip7("gfx950").run("shared_memory", "any", variables=["HSA_XNACK=1"])
    succeeds(result)
    assert "simulating gfx950:sramecc+:xnack+" in result.stderr


@pytest.mark.parametrize(
    "gpu, expected",
    [
        ("mi355x", "AMD Instinct MI355X, 256 CUs, 2400 MHz, 8192 bits"),
        ("mi300a", "AMD Instinct MI300A, 228 CUs, 2100 MHz, 8192 bits"),
    ],
)
def test_properties(hip7, gpu, expected):
    printed = succeeds(hip7("gfx942,gfx950").run("properties", "clocks", options=[f"--gpu={gpu}"]))
    assert printed == f"{expected}, grid 2147483647 65536, images 0, APU {int(gpu == 'mi300a')}\n"


def test_no_images_are_offered_on_a_target_that_has_them(hip6, hip7):
    for hip in [hip6("gfx1100"), hip7("gfx1100")]:
        assert "images 0" in succeeds(hip.run("properties"))


def test_a_hidden_gpu_is_not_found(hip7):
    result = hip7("gfx950").run("virtual_memory", variables=["ROCR_VISIBLE_DEVICES="])
    assert result.returncode == 1 and "hipErrorNoDevice" in result.stderr


def test_a_program_with_no_code_for_the_gpu(hip7):
    result = hip7("gfx942,gfx950").run("properties", "clocks", options=["--gpu=gfx1100"])
    assert result.returncode != 0
    assert re.search("properties has no code for gfx1100.* for gfx942, gfx950;", result.stderr)


def test_a_library_with_no_code_for_the_gpu(hip7, with_rocm7):
    library = hip7("gfx90a").build("sum", "-shared", "-fPIC", "--offload-compress")
    script = f"import ctypes as c; c.CDLL('libamdhip64.so.7').hipInit(0); c.CDLL('{library}')"
    [line] = with_rocm7("gfx950", "python3", "-c", script).stderr.splitlines()
    assert re.search(f"{library.name} has no code for gfx950.* for gfx90a;", line)
    assert with_rocm7("gfx90a", "python3", "-c", script).stderr == ""


def test_a_tool_sees_calls_and_packets(hip7, with_rocm7, tmp_path):
    header = (HIP7 / "usr/include/hsa/hsa_api_trace.h").read_text()
    tables = {"CoreApi": "core_", "AmdExt": "amd_ext_", "ImageExt": "image_ext_"}
    tables |= {"FinalizerExt": "finalizer_ext_", "PcSamplingExt": "pc_sampling_ext_"}
    entries = [
        f"ENTRY({field}, {function})\n"
        for name, field in tables.items()
        for function in re.findall(
            r"(\w+)_fn;", header.split(f"struct {name}Table {{")[1].split("};")[0]
        )
    ]
    (tmp_path / "entries.h").write_text("".join(entries))
    tool = tmp_path / "a tool.so"
    source = SOURCES / "counting_tool.cpp"
    succeeds(with_rocm7(None, "clang++-22", "-shared", "-fPIC", "-I.", source, "-o", tool))
    listed = f'HSA_TOOLS_LIB=missing.so "{tool}"'
    result = hip7("gfx950").run("virtual_memory", variables=[listed])
    functions, dispatches = map(int, re.findall(r"\d+", succeeds(result)))
    # The program launches 23 kernels, and HIP copies with some of its own.
    assert functions == len(entries) > 200 and dispatches >= 23
    assert "cannot load the tool missing.so" in result.stderr


def test_every_function_of_rocr_exists(with_rocm7):
    def exports(library):
        listing = succeeds(with_rocm7(None, "nm", "-D", "--defined-only", library))
        return set(re.findall(r"\bhsa_\w+", listing))

    real = exports("/usr/lib/x86_64-linux-gnu/libhsa-runtime64.so.1")
    assert len(real) > 250 and real - exports(RUNTIME) == set()


@pytest.mark.parametrize(
    "gpu, target, gib",
    [("mi300x", "gfx942", 192), ("rx9070xt", "gfx1201", 16), ("mi455x", "gfx1250", 432)],
)
def test_tools_find_the_gpu(with_rocm7, gpu, target, gib):
    assert re.search(f"Name: +{target}\\s", succeeds(with_rocm7(gpu, "rocminfo")))
    assert succeeds(with_rocm7(gpu, "rocm_agent_enumerator")).split()[-1] == target
    assert "ERROR" not in succeeds(with_rocm7(gpu, "rocm-smi"))
    options = ["--showproductname", "--showclocks", "--showmeminfo", "vram", "--json"]
    [card] = json.loads(succeeds(with_rocm7(gpu, "rocm-smi", *options))).values()
    assert card["GFX Version"] == target
    assert int(card["VRAM Total Memory (B)"]) == gib << 30


def test_hipcc_builds_for_the_native_gpu(with_rocm7, tmp_path):
    shutil.copy(SOURCES.parents[2] / "examples/reverse.hip", tmp_path)
    succeeds(with_rocm7("gfx950", "hipcc", "--offload-arch=native", "reverse.hip", "-o", "reverse"))
    succeeds(with_rocm7("gfx950", "./reverse"))

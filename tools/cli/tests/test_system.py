"""What programs under `rocjitsu run` see in /sys and /dev."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

NODES = "/sys/class/kfd/kfd/topology/nodes"
DEVICE = "/sys/devices/pci00ad:01/00ad:01:00.0"


@pytest.fixture
def run(rocjitsu):
    def run(*command, gpu=("--gpu", "mi300x")):
        return rocjitsu.succeeds("run", *gpu, "--allow-no-kernels", "--", *command)

    return run


def properties(text):
    return {name: int(value) for name, value in map(str.split, text.splitlines())}


# From the driver's files on machines that have these GPUs.
@pytest.mark.parametrize(
    "gpu, expected",
    [
        ("mi300a", [90402, 29856, 912, 24, 1, 10, 4, 64, 8, 2100, 6]),
        ("rx7900xtx", [110000, 29772, 192, 12, 2, 8, 2, 32, 16, 2482, 1]),
    ],
)
def test_the_gpus_node_is_as_on_hardware(run, gpu, expected):
    node = properties(run("cat", f"{NODES}/1/properties", gpu=("--gpu", gpu)))
    names = "gfx_target_version device_id simd_count array_count simd_arrays_per_engine"
    names += " cu_per_simd_array simd_per_cu wave_front_size max_waves_per_simd"
    names += " max_engine_clk_fcompute num_xcc"
    assert [node[name] for name in names.split()] == expected


def test_a_configuration_shows(run):
    config = '{"version": 1, "gpu": "mi250x", "compute_units": 7, "product": "Small $(x)"}'
    Path("gpu.json").write_text(config)
    gpu = ("--config", "gpu.json")
    node = properties(run("cat", f"{NODES}/1/properties", gpu=gpu))
    assert (node["simd_count"], node["gfx_target_version"]) == (28, 90010)
    assert run("cat", f"{DEVICE}/product_name", gpu=gpu) == "Small $(x)\n"


@pytest.mark.parametrize(
    "script, expected",
    [
        ("cat /sys/module/amdgpu/initstate", "live"),
        ("test -c /dev/kfd && test -w /dev/kfd && : <> /dev/kfd && echo usable", "usable"),
        (f"echo {NODES}/*", f"{NODES}/0 {NODES}/1"),
        (f"grep -l 'simd_count [1-9]' {NODES}/*/properties", f"{NODES}/1/properties"),
        ("cd /sys/module && cat ./amdgpu//initstate", "live"),
        (f"cd {NODES}/0 && cat ../1/name", "gfx942"),
        ("readlink -f /sys/bus/pci/devices/00ad:01:00.0", DEVICE),
        ("find /sys/module -maxdepth 2 -path '*amdgpu/init*'", "/sys/module/amdgpu/initstate"),
        ("ls /dev | grep -c kfd", "1"),
        ("ls -l /sys/class/kfd/kfd/ /dev/kfd 2>&1 >/dev/null", ""),
    ],
)
def test_shell_tools_find_it(run, script, expected):
    assert run("bash", "-c", script).strip() == expected


def test_the_c_library_finds_it(run):
    source = Path(__file__).with_name("system.c")
    subprocess.run(["cc", "-O2", "-D_FORTIFY_SOURCE=2", source, "-o", "system"], check=True)
    assert run("./system").split() == [DEVICE, f"{NODES}/1/gpu_id", "0", "1"]


def test_the_render_node_leads_to_the_device(run):
    minor = properties(run("cat", f"{NODES}/1/properties"))["drm_render_minor"]
    script = f"test -c /dev/dri/renderD{minor} && cat /sys/class/drm/renderD{minor}/device/device"
    assert run("sh", "-c", script) == "0x74a1\n"


def test_nothing_else_changes(run):
    ours = ("kfd", "amdgpu", "00ad", "dri", "drm", "226:", "254:0")
    places = "/sys/bus/pci /sys/class /sys/module /dev/"
    script = f"find {places} -maxdepth 2 -not -path '/dev/shm/*' 2>/dev/null"
    outside = subprocess.run(
        ["sh", "-c", script], capture_output=True, text=True
    ).stdout.splitlines()
    inside = run("sh", "-c", script + "; true").splitlines()
    assert len(inside) == len(set(inside))
    added = {path for path in set(inside) - set(outside) if os.path.isdir(os.path.dirname(path))}
    folders = {"/sys/bus/pci", "/sys/class/pci_bus"}
    assert {it for it in added - folders if not any(word in it for word in ours)} == set()
    assert {
        it for it in set(outside) - set(inside) if "kfd" not in it and "amdgpu" not in it
    } == set()
    assert not os.path.exists(DEVICE)


def test_driving_the_driver_is_an_error_that_says_so(rocjitsu):
    get_version = 0x80084B01
    script = f"import fcntl; fcntl.ioctl(open('/dev/kfd', 'rb+'), {get_version}, bytes(8))"
    result = rocjitsu("run", "--gpu", "gfx942", "--", sys.executable, "-c", script)
    assert result.returncode == 1 and f"Errno {errno.EOPNOTSUPP}" in result.stderr
    assert "this program drives /dev/kfd itself" in result.stderr


def test_an_inner_run_shows_its_own_gpu(run, rocjitsu):
    inner = [rocjitsu.path, "run", "--gpu", "gfx1100", "--", "cat", f"{NODES}/1/name"]
    assert run(*inner) == "gfx1100\n"

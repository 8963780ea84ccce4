"""What the wheel has beside the module."""

import inspect
import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import rocjitsu

PREFIX = rocjitsu.prefix()


def test_the_command_runs_an_hsa_program_on_the_runtime(root, kernels):
    runtime = PREFIX / "lib/rocjitsu/libhsa-runtime64.so.1"
    subprocess.run(["cc", root / "tools/cli/tests/dispatch.c", runtime, "-odispatch"], check=True)
    program = ["./dispatch", kernels / "hsa.gfx942.hsaco", "square", "4", "64", "1024", "1024"]
    command = Path(sys.executable).with_name("rocjitsu")
    subprocess.run(
        [command, "run", "--gpu=gfx942", "--profile=p.json", *program], check=True, env={}
    )
    version = subprocess.check_output([command, "--version"], text=True).split()[1]
    assert version == rocjitsu.__version__ == metadata.version("rocjitsu")


def test_a_c_program_links_with_the_archive(root):
    archive = PREFIX / "lib/librocjitsu.a"
    subprocess.run(["cc", f"-I{PREFIX}/include", root / "examples/saxpy.c", archive], check=True)
    assert subprocess.check_output([Path("a.out").resolve()], cwd=root) == b"2 * 20 + 2 = 42\n"


def test_the_manylinux_tag_covers_every_binary():
    """maturin looks only at the module."""
    distribution = metadata.distribution("rocjitsu")
    [minor] = re.findall(r"Tag: cp311-abi3-manylinux_2_(\d+)_", distribution.read_text("WHEEL"))
    paths = [it.locate() for it in distribution.files]
    binaries = [it for it in paths if it.read_bytes().startswith(b"\x7fELF")]
    needs = subprocess.check_output(["readelf", "-dVW", *binaries], text=True)
    assert len(binaries) >= 5
    assert max(map(int, re.findall(r"Name: GLIBC_2\.(\d+)\S* +Flags: none", needs))) <= int(minor)
    libraries = set(re.findall(r"\(NEEDED\).*\[([^.]*)", needs))
    assert libraries <= {"libc", "libm", "libgcc_s", "ld-linux-x86-64", "libhsa-runtime64"}


def test_the_stub_agrees_with_the_module():
    Path("mypy.ini").write_text("[mypy]\nignore_missing_imports = true")
    stubtest = ["-m", "mypy.stubtest", "--mypy-config-file=mypy.ini", "rocjitsu._native"]
    subprocess.run([sys.executable, *stubtest], check=True)


def test_everything_public_has_a_docstring():
    public = [getattr(rocjitsu, name) for name in rocjitsu.__all__]
    members = [it for kind in public for name, it in vars(kind).items() if name[0] != "_"]
    methods = [it for it in members if inspect.isfunction(it) or isinstance(it, property)]
    assert len(methods) > 10 and not [it for it in public + methods if not it.__doc__]

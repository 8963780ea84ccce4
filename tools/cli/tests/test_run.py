"""`run` and `gpus`."""

import json
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

NAMES = ["libhsa-runtime64.so.1", "libhsa-runtime64.so"]
CONFIG = '{\n "version": 1,\n "gpu": "gfx942",\n "xcds": 1,\n "compute_units": 7\n}\n'


def cc(output, *arguments):
    subprocess.run(["cc", "-D_GNU_SOURCE", "-o", output, *arguments, "-ldl"], check=True)
    return output


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Holds runtimes that always fail, as a real one does with no GPU."""
    folder = tmp_path_factory.mktemp("rocm")
    (folder / "real.c").write_text("int hsa_init(void) { return 1; }")
    for name in NAMES:
        cc(folder / name, "-shared", "-fPIC", f"-Wl,-soname,{NAMES[0]}", folder / "real.c")
    return folder


@pytest.fixture(scope="module")
def agent(folder):
    """A program whose RPATH leads to those."""
    rpath = f"-Wl,--disable-new-dtags,-rpath,{folder},--no-as-needed"
    program = cc(folder / "agent", Path(__file__).with_name("agent.c"), rpath, folder / NAMES[0])
    assert subprocess.run([program]).returncode == 1
    return program


def test_streams_arguments_and_status(rocjitsu):
    script = 'cat; echo "$1" >&2; exit 42'
    result = rocjitsu("run", "--gpu=gfx942", "sh", "-c", script, "sh", "--gpu $x", input="text")
    assert (result.returncode, result.stdout) == (42, "text")
    assert result.stderr == "--gpu $x\nrocjitsu: the program ran no kernel\n"


def test_signals(rocjitsu):
    assert rocjitsu("run", "--", "sh", "-c", "kill -SEGV $$").returncode == -signal.SIGSEGV
    script = "trap 'exit 7' TERM; echo ready; while sleep 0.05; do :; done"
    with subprocess.Popen(
        [rocjitsu.path, "run", "sh", "-c", script], stdout=subprocess.PIPE
    ) as run:
        run.stdout.readline()
        run.terminate()
        assert run.wait(60) == 7


@pytest.mark.parametrize("opened", [[], NAMES[:1], NAMES[1:]], ids=str)
def test_the_runtime_wins_against_an_rpath(rocjitsu, agent, opened):
    assert rocjitsu.succeeds("run", "--gpu=gfx906", agent, *opened).startswith("gfx906 ")


def test_children(rocjitsu, agent):
    printed = rocjitsu.succeeds("run", "--gpu=gfx908", "sh", "-c", 'cd /; "$0"; "$0"', agent)
    assert printed == "gfx908 120\n" * 2


def test_installation_with_spaces_in_its_path(rocjitsu, agent):
    shutil.copytree(rocjitsu.path.parents[1], "my tools", symlinks=True)
    rocjitsu.path = Path("my tools/bin/rocjitsu")
    assert rocjitsu.succeeds("run", "sh", "-c", '"$0"; true', agent).startswith("gfx90a")
    shutil.rmtree("my tools/lib")
    assert "libhsa-runtime64.so.1 is missing" in rocjitsu.refuses("run", agent)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("MI300X", "gfx942:sramecc+:xnack- 304"),
        ("GFX950", "gfx950:sramecc+:xnack- 256"),
        ("gfx900", "gfx900 64"),
        ("gfx906:xnack-", "gfx906:xnack- 60"),
    ],
)
def test_names_of_gpus(rocjitsu, agent, name, expected):
    assert rocjitsu.succeeds("run", "--gpu", name, agent) == expected + "\n"
    assert rocjitsu.succeeds("run", agent, env={"ROCJITSU_GPU": name}) == expected + "\n"


def test_the_gpu_is_picked_for_the_code(rocjitsu, kernels):
    def with_code(name, output, *flags):
        Path("code.s").write_text(
            f'.section .hip_fatbin,"a"\n.incbin "{kernels / name}"\n.section .note.GNU-stack,""\n'
        )
        return cc(output, "code.s", *flags)

    def picked(program):
        result = rocjitsu("run", program)
        assert result.returncode == 0
        return result.stderr.splitlines()[0].removeprefix("rocjitsu: simulating ")

    Path("main.c").write_text("int main(void) {}")
    assert picked("true").startswith("gfx90a:sramecc+:xnack-, the default")
    program = with_code("lds.ccob3", "./program", "main.c")
    assert picked(program) == "gfx90a:sramecc+:xnack-, for the code in ./program"
    library = with_code("lone.hipfb", Path("liblone.so").absolute(), "-shared")
    program = cc("./user", "main.c", "-Wl,--no-as-needed", library)
    assert picked(program) == f"gfx942:sramecc+:xnack+, for the code in {library}"


def test_a_program_that_is_missing(rocjitsu):
    assert "absent: no such program" in rocjitsu.refuses("run", "absent")
    assert "./absent: No such file" in rocjitsu.refuses("run", "--gpu=gfx942", "./absent")


def test_each_preset_is_a_config(rocjitsu, agent):
    rows = rocjitsu.succeeds("gpus").splitlines()[1:]
    for row, preset in zip(rows, json.loads(rocjitsu.succeeds("gpus", "--json")), strict=True):
        Path("gpu.json").write_text(json.dumps(preset))
        name, target, _, units, *_ = row.split()
        assert rocjitsu.succeeds("run", "--config=gpu.json", agent) == f"{target} {units}\n"
        assert rocjitsu.succeeds("run", "--gpu", name, agent) == f"{target} {units}\n"


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
def test_a_config_as_editors_save_it(rocjitsu, agent, mark, encoding):
    Path("gpu.json").write_text(mark + CONFIG, encoding, newline="\r\n")
    assert rocjitsu.succeeds("run", "--config=gpu.json", agent) == "gfx942:sramecc+:xnack- 7\n"


@pytest.mark.parametrize("text", [b"{\xe9}", b"\xff\xfe{\0}", b"\xff\xfe\0\xd8"])
def test_a_garbled_config_is_refused(rocjitsu, agent, text):
    Path("gpu.json").write_bytes(text)
    assert "not UTF-8 text" in rocjitsu.refuses("run", "--config=gpu.json", agent)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 3', "version 3 is not 1 or 2"),
        ('"version": 1,', "", '"version": 1 or 2 is needed'),
        ("xcds", "xcd", "unknown field `xcd`"),
        ("gfx942", "gfx943", "no GPU is named"),
        ("7", "7000", "compute_units"),
        ("7", "7,", "trailing comma at line 6"),
        ("7", '7, "memory_mib": 0', "memory_mib must be"),
        ("7", "[" * 10_000, "recursion limit"),
        ("7", "7" + " " * 70_000, "more than 65536 bytes"),
    ],
    ids=range(9),
)
def test_a_bad_config(rocjitsu, old, new, cause):
    Path("gpu.json").write_text(CONFIG.replace(old, new))
    message = rocjitsu.refuses("run", "--config=gpu.json", "true")
    assert message.startswith("rocjitsu: gpu.json: ") and cause in message

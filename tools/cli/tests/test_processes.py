"""A run reaches every process of a program, in the surroundings that CI gives it."""

import json
import os
import resource
import subprocess
from pathlib import Path

import pytest

RUN = ["run", "--gpu=gfx90a"]


def keeping(*variables):
    """A command prefix that drops all other variables, as tox does."""
    kept = " ".join(f'{name}="${name}"' for name in variables)
    return ["sh", "-c", f'env -i {kept} "$@"', "sh"]


@pytest.mark.parametrize("variable", ["LD_LIBRARY_PATH", "LD_PRELOAD"])
def test_settings_reach_a_process_without_our_variables(rocjitsu, dispatch, kernels, variable):
    racy = [dispatch, kernels / "bugs.gfx1100.hsaco", "read_early", "1", "256", "1024"]
    outputs = ["--report=r.json", "--profile=p.json", "--tool=block-count", "--tool-output=t.json"]
    result = rocjitsu("run", "--gpu=gfx1100", *outputs, *keeping(variable), *racy)
    assert result.returncode == 66, result.stderr
    assert json.loads(Path("p.json").read_text())["kernels"][0]["target"] == "gfx1100"
    assert json.loads(Path("t.json").read_text())["objects"][0]["sites"]
    rocjitsu.succeeds("run", "--gpu=gfx1100", *keeping(variable), *racy)


def test_the_summary_counts_dispatches(rocjitsu, program):
    thrice = ["sh", "-c", '"$@" & "$@"; "$@"; wait', "sh", *program("read_early_fixed")]
    result = rocjitsu(*RUN, "--check=all", *thrice)
    assert result.stderr == "rocjitsu: checked 3 dispatches\nrocjitsu: 0 findings\n"


@pytest.mark.parametrize("option", ["--check=all", "--profile=p.json", "--tool=block-count"])
def test_a_run_that_saw_no_kernel_fails(rocjitsu, option):
    result = rocjitsu(*RUN, option, "true")
    assert result.returncode == 1 and "ran no kernel" in result.stderr
    assert rocjitsu(*RUN, option, "sh", "-c", "exit 7").returncode == 7
    rocjitsu.succeeds(*RUN, option, "--allow-no-kernels", "true")


def test_a_plain_run_says_only_that_there_was_no_kernel(rocjitsu, program):
    for command, said in [
        (["true"], "rocjitsu: the program ran no kernel\n"),
        (program("read_early"), ""),
    ]:
        result = rocjitsu(*RUN, *command)
        assert (result.returncode, result.stderr) == (0, said)


def test_instrumenting_a_kernel_that_never_runs_fails(rocjitsu, program):
    result = rocjitsu(*RUN, "--tool=block-count", "--kernel=tiles", *program("read_early"))
    assert result.returncode == 1 and "no kernel that ran was instrumented" in result.stderr


def test_a_run_inside_a_run_is_checked_by_the_outer(rocjitsu, program):
    result = rocjitsu(*RUN, "--check=race", rocjitsu.path, *RUN, *program("read_early"))
    assert result.returncode == 66


def test_a_timeout_ends_the_whole_tree(rocjitsu):
    child = "sh -c 'trap \"\" TERM; echo $$ >> children; exec sleep 100'"
    script = f"{child} & (setsid {child} &); {child}"
    assert rocjitsu(*RUN, "--timeout=1", "sh", "-c", script).returncode == 124
    children = Path("children").read_text().split()
    assert len(children) == 3 and not any(Path("/proc", it).exists() for it in children)


@pytest.mark.parametrize("option", ["--profile=p.json", "--tool=memory-trace"])
@pytest.mark.parametrize("kib", [8, 16, 32])
def test_a_full_tmpdir_is_named(rocjitsu, dispatch, kernels, option, kib):
    Path("small").mkdir()
    mount = f'mount -t tmpfs -o size={kib}k none small && TMPDIR=small exec "$@"'
    inside = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, "sh"]
    if subprocess.run([*inside, "true"]).returncode:
        pytest.skip("this machine allows no mount namespace")
    large = [dispatch, kernels / "patching.gfx90a.hsaco", "far", "2000", "64", "256", "16"]
    result = subprocess.run([*inside, rocjitsu.path, *RUN, option, *large], capture_output=True)
    assert result.returncode == 1 and b"TMPDIR" in result.stderr, result.stderr


def test_only_a_run_with_results_needs_tmpdir(rocjitsu, program):
    absent, command = {"TMPDIR": "/proc/absent"}, program("read_early_fixed")
    rocjitsu.succeeds(*RUN, *command, env=absent)
    assert "TMPDIR, /proc/absent" in rocjitsu.refuses(*RUN, "--check=all", *command, env=absent)


@pytest.mark.parametrize("option", ["--check=memory", "--check=all", "--profile=p.json"])
def test_freed_memory_gives_its_addresses_back(rocjitsu, program, option):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (32 << 30, 32 << 30))

    churn = program("accumulate_fixed", f"r{1 << 30}")
    rocjitsu.succeeds(*RUN, "--threads=1", option, *churn, preexec_fn=limit)


@pytest.mark.parametrize("sanitizer", ["thread", "address"])
def test_a_sanitizer_has_nothing_to_say(rocjitsu, build_hsa_program, program, sanitizer):
    command = program("accumulate", "wc4096")
    command[0] = build_hsa_program("dispatch", f"-fsanitize={sanitizer}", "-g")
    # Older sanitizers do not know today's random layouts.
    result = rocjitsu(*RUN, "setarch", os.uname().machine, "-R", *command)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("ending", "leaks"), [("0", "definite"), ("shut-down", "definite,possible")]
)
def test_valgrind_has_nothing_to_say(rocjitsu, program, ending, leaks):
    valgrind = ["valgrind", "--quiet", "--leak-check=full", f"--show-leak-kinds={leaks}"]
    result = rocjitsu(*RUN, *valgrind, *program("accumulate", "wc4096"), env={"ENDING": ending})
    assert (result.returncode, result.stderr) == (0, "")

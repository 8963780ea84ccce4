"""`--check race` on global memory."""

import json
from pathlib import Path

import patching
import pytest

SOURCE = patching.ROOT / "c-tests/kernels/races.hip"
TARGETS = ["gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201", "gfx1250"]
# Each with its problem, and some words of the advice.
BUGS = {
    "lose_update": ("memory-race", "make both atomic"),
    "lose_volatile_update": ("memory-race", "make both atomic"),
    "count_in_bins": ("memory-race", "make both atomic"),
    "write_together": ("memory-race", "another workgroup's write"),
    "smooth_in_place": ("memory-race", "split the kernel"),
    "share_bytes": ("memory-race", "another workgroup's write"),
    "skip_barrier": ("memory-race", "__syncthreads()"),
    "spare_waves": ("memory-race", "another wave's"),
    "spare_waves_first": ("memory-race", "another wave's"),
    "leave_if_done": ("memory-race", "another wave's"),
    "clear_while_adding": ("memory-race", "make both atomic"),
    "read_sum_early": ("memory-race", "a kernel of its own"),
    "skip_release": ("missing-release", "a release of agent scope"),
    "skip_acquire": ("missing-acquire", "an acquire of agent scope"),
    "narrow_scope": ("narrow-scope", "agent scope"),
    "await_wrong_flag": ("memory-race", "another workgroup's"),
    "set_flag_early": ("memory-race", "another workgroup's write"),
    "skip_fence": ("missing-release", "__threadfence()"),
    "unlock_without_fence": ("missing-release", "__threadfence()"),
    "overwrite_early": ("memory-race", "another workgroup's"),
    "look_back": ("memory-race", "another workgroup's write"),
    "flag_each_lane": ("missing-release", "a release of agent scope"),
}
GRID = ["--grid=64", "--block=128", "--arg=zeros:70000"]
ORDERS = [["--threads=1"], ["--threads=2"], ["--seed=1"], ["--seed=2"]]


@pytest.fixture
def launch(rocjitsu, kernels):
    def run(target, kernel, *options):
        path = kernels / f"races.{target}.hsaco"
        result = rocjitsu("launch", path, kernel, "--report=r.json", *options)
        found = json.loads(Path("r.json").read_text())["findings"]
        assert result.returncode == (66 if found else 0), result.stderr
        return found

    return run


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("kernel", BUGS)
def test_a_race_is_found_in_any_order_and_its_twin_is_clean(launch, target, kernel):
    problem, advice = BUGS[kernel]
    if (kernel, target) == ("narrow_scope", "gfx1100"):
        # There the two scopes differ only in their fences.
        problem = "missing-acquire"
    if (kernel, target) == ("narrow_scope", "gfx1250"):
        # There an atomic store of a workgroup's scope is a plain one.
        problem, advice = "memory-race", "make both atomic"
    lines = SOURCE.read_text().splitlines()
    marked = {n for n, line in enumerate(lines, 1) if line.endswith(f"// {kernel}")}
    for order in ORDERS:
        found = launch(target, kernel, *GRID, "--check=race", *order)
        assert any(it["problem"] == problem and advice in it["message"] for it in found), found
        assert {it["line"] for each in found for it in each["locations"]} <= marked
        assert launch(target, f"{kernel}_fixed", *GRID, "--check=all", *order) == []


@pytest.mark.parametrize("target", ["gfx942", "gfx1201"])
def test_a_link_that_only_a_swap_takes_may_be_read_too_late(launch, target):
    """Elsewhere the plain store looks like an atomic one."""
    for order in ORDERS:
        found = launch(target, "pop_node", *GRID, "--check=race", *order)
        assert {it["problem"] for it in found} == {"memory-race"}
        assert launch(target, "pop_node_fixed", *GRID, "--check=all", *order) == []


def stack_of(location):
    """Each function, with the comment of its line."""
    lines = SOURCE.read_text().splitlines()
    frames = [location, *location["callers"]]
    return [(it["function"], lines[it["line"] - 1].split("// ")[-1]) for it in frames]


@pytest.mark.parametrize("target", ["gfx90a", "gfx1201"])
def test_a_race_has_both_sides_and_the_calls_that_led_to_it(launch, target):
    found = launch(target, "lose_update_in_call", *GRID, "--check=race", "--threads=1")
    later, earlier = found[0]["locations"]
    assert (later["role"], later["workgroup"]) == ("read", [1, 0, 0])
    assert (earlier["role"], earlier["workgroup"]) == ("write", [0, 0, 0])
    assert stack_of(later) == [
        ("add_one(int*)", "add_one"),
        ("add_twice(int*)", "add_twice"),
        ("lose_update_in_call", "lose_update_in_call"),
    ]


@pytest.mark.parametrize("engine", ["interpreter", "jit"])
def test_a_fault_has_its_calls_under_either_engine(rocjitsu, kernels, engine):
    arguments = ["overrun_in_call", "--grid=1", "--block=1", "--arg=zeros:70000", "--arg=u32:500"]
    options = [f"--engine={engine}", "--check=memory", "--report=r.json"]
    result = rocjitsu("launch", kernels / "races.gfx942.hsaco", *arguments, *options)
    [finding] = json.loads(Path("r.json").read_text())["findings"]
    callers = ["add_one", "add_twice", "overrun_in_call"]
    assert [line for _, line in stack_of(finding["locations"][0])] == callers
    fault = result.stderr[result.stderr.index("GPU fault") :]
    assert "in add_one(int*)" in fault and "called by add_twice(int*)" in fault


def test_a_function_on_the_stack_can_be_suppressed(launch):
    Path("known").write_text("race:add_twice\n")
    assert launch("gfx942", "lose_update_in_call", *GRID, "--suppressions=known") == []


def test_full_tables_fail_the_run_and_say_what_went_unchecked(launch):
    arguments = ["--grid=16384", "--block=64", "--arg=zeros:4194304", "--arg=i32:1"]
    [finding] = launch("gfx942", "fill", *arguments, "--race-memory=1")
    assert (finding["problem"], finding["kernel"]) == ("unchecked", "fill")
    assert "--race-memory" in finding["message"]
    assert launch("gfx942", "fill", *arguments, "--race-memory=16") == []

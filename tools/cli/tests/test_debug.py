"""The debugger's commands, from scripts. tests/random compares its values with GDB's."""

import re
from pathlib import Path

import pytest
from debugging import expected, line

TARGETS = ["gfx90a", "gfx942", "gfx1100", "gfx1201/64", "gfx1250"]


@pytest.fixture
def script(rocjitsu, debugged):
    """Runs commands, and gives what each has printed. `<comment>` stands for its line."""

    def run(kernel, *commands, options=(), **build):
        text = "".join(f"{it}\necho ---\n" for it in commands)
        Path("s.gdb").write_text(re.sub(r"<(\w[\w ]*)>", lambda it: str(line(it[1])), text))
        output = rocjitsu.succeeds("debug", "--script=s.gdb", *options, *debugged(kernel, **build))
        return [it.strip() for it in output.split("---\n")[:-1]]

    return run


def shown(text):
    """The comment of the line that a stop has shown."""
    return re.search(r"(?m)^\d+\t.*// (.*)$", text)[1]


def value(text):
    return re.fullmatch(r"\$\d+ = (.*)", text)[1]


@pytest.mark.parametrize("target", TARGETS)
def test_a_condition_selects_the_lane_that_meets_it(script, target):
    lanes = 32 if target in ["gfx1100", "gfx1250"] else 64
    commands = ["break debugged.c:<guard> if index == 171", "run", "info locals", "info args"]
    _, stop, own, arguments, end = script("samples", *commands, "continue", target=target)
    assert f"[workgroup (1, 0, 0), wave {71 // lanes}, lane 7, threadIdx (71, 0, 0)]" in stop
    assert shown(stop) == "guard"
    sample = "{index = 171, weights = {1, 2, 2.5}, side = RIGHT, small = 5, negative = -3, self = "
    assert own.startswith(f"index = 171\nsample = {sample}private_lane#0x")
    assert f' "a \\"b\\""}}\nwide = {171 << 33}\n' in own
    assert arguments.endswith("count = 150\nscale = 2.5")
    assert end == "The program has exited normally."


EXPRESSIONS = {
    "sample.self->self->weights[2] * 2": "5",
    "*sample.weights@2": "{1, 2}",
    "sample.self == &sample": "1",
    "bias": "{100, 200}",
    "&out[3] - out": "3",
    "/x wide": "0x1200000000",
    "/t index": "1001",
    "(enum side)4": "RIGHT",
    "(unsigned char)-index": "247 '\\367'",
    "index / 2 + index % 2 * 0.5": "4.5",
    "-1 < 1u": "0",
    "sizeof(struct sample)": "40",
    "index > 3 ? LEFT : RIGHT": "LEFT",
    "blockDim": "{x = 100, y = 1, z = 1}",
    "gridDim.x * warpSize + $lane": "137",
    "$1 + 1": "6",
    "count@entry": "150",
}


def test_expressions_follow_c(script):
    prints = [f"p {it}" for it in EXPRESSIONS]
    _, _, *values = script("samples", "b <guard> if index == 9", "r", *prints)
    assert dict(zip(EXPRESSIONS, map(value, values), strict=True)) == EXPRESSIONS


@pytest.mark.parametrize("target", TARGETS)
def test_steps_follow_the_selected_lane(script, target):
    start = ["tbreak samples", "run"]
    ways = {
        4: ["second", "third", "guard", "before the branch", "branch", "even", "store"],
        5: ["second", "third", "guard", "before the branch", "branch", "odd", "store"],
    }
    for lane, way in ways.items():
        steps = [*["next"] * len(way), *["reverse-next"] * len(way)]
        _, first, _, *stops = script("samples", *start, f"lane {lane}", *steps, target=target)
        assert shown(first) == "first"
        assert list(map(shown, stops)) == [*way, *way[-2::-1], "first"]


@pytest.mark.parametrize("target", TARGETS)
def test_calls_and_inlined_calls_are_frames(script, target):
    inlined = ["b <before the branch> if index == 3", "r", "step", "bt", "up", "p index"]
    called = ["advance <deepest>", "bt", "frame 2", "p own", "frame 0", "finish", "reverse-finish"]
    out = script("samples", *inlined, *called, target=target)
    assert shown(out[2]) == "inlined"
    assert re.match(r"#0  square \(value=3\) .*\n#1  samples \(", out[3])
    assert value(out[5]) == "3"
    assert re.findall(r"(\w+) \((?:out=\w+, )?count=(\d+)", out[7]) == [
        *[("triangle", count) for count in "012"],
        ("samples", "150"),
    ]
    assert value(out[9]) == "6"
    assert out[11].endswith("Value returned is $3 = 4")
    assert "triangle (count=2," in out[12]


def test_waves_and_lanes_are_listed_and_chosen(script):
    choices = ["wave 1", "lane 35", "p threadIdx.x", "workgroup 1", "p blockIdx.x"]
    lists = ["info lanes", "lanes index / 8", "info waves", "info dispatches"]
    out = script("samples", "b <odd>", "r", *lists, *choices)
    assert re.match(r"lane 0 +inactive.*\n\* +lane 1 +active", out[2])
    assert out[3].splitlines()[-1].split(":") == ["lanes 57, 59, 61, 63", "  7"]
    assert re.search(r"\* +1 +workgroup \(0, 0, 0\), wave 0 +32/64 +samples at", out[4])
    assert re.search(r"2 +workgroup \(0, 0, 0\), wave 1 +36/36", out[4])
    assert re.search(r"\(2, 1, 1\) +\(100, 1, 1\) +0 of 2 +samples", out[5])
    assert [value(out[8]), value(out[10])] == ["99", "1"]


def test_memory_registers_and_code_are_shown(script, rocjitsu, debugged):
    code = ["x/2i $pc", "stepi", "reverse-stepi", "disassemble", "list"]
    memory = ["x/3dw local#8", "x/2xh &tile[7]", "info registers exec", "info registers"]
    out = script("reverse", "tb <drain>", "r", *code, *memory, "finish", "finish", "x/5d out")
    here, after = out[2].splitlines()
    assert out[3].endswith("=>" + after[2:]) and out[4].endswith(here) and here in out[5]
    listing = rocjitsu.succeeds("disasm", debugged("reverse")[0])
    assert all(it.split("\t")[1] in listing for it in [here, after])
    assert f"{line('spoil')}\t" in out[6]
    assert out[7:10] == [
        "local#0x8:\t2\t3\t4",
        "local#0x1c:\t0xffff\t0xffff",
        "exec   " + hex(2**64 - 1),
    ]
    assert re.search(r"(?m)^v0 +\{0x", out[10]) and re.search(r"(?m)^s105 ", out[10])
    assert re.findall(r"\t(\d+)", out[13]) == ["127", "126", "125", "124", "123"]


def test_many_watchpoints_name_their_writers(script):
    items = [1, 40, 70, 99, 100, 149]
    watches = [f"watch out[{it}]" for it in items]
    out = script("samples", "tbreak samples", "run", *watches, *["continue"] * 4)
    reports = re.findall(
        r"out\[(\d+)\] was written by (.*)\nOld value = 0\nNew value = (.*)", "\n".join(out)
    )
    writer = "workgroup ({}, 0, 0), wave {}, lane {}".format
    assert reports == [
        (str(it), writer(it // 100, *divmod(it % 100, 64)), str(expected(it))) for it in items
    ]
    assert out[-1].endswith("The program has exited normally.")


@pytest.mark.parametrize("target", TARGETS)
def test_going_back_leads_from_a_bad_value_to_its_writer(script, target):
    end = ["tbreak reverse", "run", "finish", "p out[248]"]
    back = ["watch out[248]", "reverse-continue", "p out[248]", "watch tile[127 - item]", "rc"]
    out = script("reverse", *end, *back, "p item", "delete", "c", "p out[248]", target=target)
    assert [value(out[3]), shown(out[5]), value(out[6])] == ["-1", "drain", "0"]
    assert "tile[127 - item] is about to be written by workgroup (1, 0, 0)" in out[8]
    assert "Old value = 1007\nNew value = -1\n" in out[8]
    assert [shown(out[8]), value(out[9]), value(out[12])] == ["spoil", "99", "-1"]


def test_a_watchpoint_on_a_local_is_of_its_lane_and_ends_with_its_call(script):
    out = script("samples", "tbreak <called> if threadIdx.x == 3", "r", "watch own", "c", "c")
    assert "own was written by workgroup (0, 0, 0), wave 0, lane 3\n" in out[3]
    assert "New value = 6\n" in out[3]
    assert "Watchpoint 2 is deleted" in out[4]


@pytest.mark.parametrize("flags", ["-g -O0", "-g -O2", "-O2"])
def test_a_fault_stops_with_every_wave_alive(script, flags):
    commands = ["run", "info waves", "p threadIdx.x", "info args", "reverse-stepi", "c", "c"]
    stop, waves, item, arguments, *_, end = script("wild", *commands, flags=flags)
    assert stop.startswith("GPU fault in kernel wild") and "address: 0x40" in stop
    assert flags == "-O2" or shown(stop) == "fault"
    assert len(waves.splitlines()) == 3
    assert value(item) == "5"
    assert re.search(r"(?m)^(culprit(@entry)?|arg1) = (0x)?5$", arguments)
    assert end == "The program has exited with status 1."


def test_a_finding_stops_at_its_access(script):
    stop, item = script("reverse", "run", "p item", options=["--check=race"])
    assert "race" in stop and shown(stop) == "spoil" and value(item) == "99"


def test_optimised_code_has_its_parameters_and_hides_what_may_be_stale(script):
    commands = ["b <store>", "r", "lane 3", "info args", "p sample", "p sample@raw.index"]
    *_, arguments, sample, raw = script("samples", *commands, flags="-g -O2")
    assert arguments.endswith("count@entry = 150\nscale@entry = 2.5")
    assert [value(sample), value(raw)] == ["<optimized out, but see @raw>", "3"]


def test_breakpoints_are_changed_and_counted(script):
    commands = ["b <first>", "ignore 1 1", "b *samples", "disable 2", "r", "p $wave"]
    out = script("samples", *commands, "condition 1 blockIdx.x == 1 && $wave == 1", "c", "i b")
    assert value(out[5]) == "1" and "[workgroup (1, 0, 0), wave 1," in out[7]
    assert re.search(r"1 +breakpoint +y +3 .* if blockIdx.*\n2 +breakpoint +n +0 ", out[8])


def test_a_host_program_is_debugged_with_its_own_status(rocjitsu, debugged, dispatch):
    program = [dispatch, debugged("reverse")[0], "reverse", "2", "128", "1024"]
    commands = "b reverse if blockIdx.x == 1\nr\nn\nn\np tile[3]\nd\nc\n"
    out = rocjitsu.succeeds(
        "debug", "--gpu=gfx942", "--", *program, input=commands, env={"ENDING": "7"}
    )
    assert "(pending: " in out and "$1 = 1003\n" in out
    assert out.endswith("The program has exited with status 7.\n")

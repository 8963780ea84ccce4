"""What the debugger says to bad commands, bad options and damaged DWARF."""

import os
import random
import re
from pathlib import Path

import pytest
from debugging import line

STOP = f"break {line('store')} if index == 9\nrun\n"
STATE = "info registers\ninfo locals\ninfo breakpoints\ninfo waves\nframe\n"
MISTAKES = {
    "contineu": "Is it `continue`?",
    "re": "may be reverse-continue or",
    "info lokals": "Is it `locals`?",
    "next thing": "`thing` is no count",
    "print": "nothing has been printed",
    "print missing": "no variable `missing` here",
    "print index +": "ends too early",
    "print (index": "ends too early",
    "print index = 3": "variables cannot be changed",
    "print square(2)": "functions cannot be called",
    "print index / 0": "divides by zero",
    "print sample.missing": "has no member `missing`",
    "print *index": "is no pointer",
    "print *(int *)64": "cannot read 4 bytes at 0x40",
    "print 1 << 40": "cannot be shifted by 40",
    "print/q index": "/q is no format",
    "print " + "(" * 20_000: "nests more than 200",
    "print " + "1+" * 20_000 + "1": "nests more than 200",
    "print " + "x" * 70_000: "more than 65536 bytes",
    "break missing.c:3": "no code is from a file named missing.c",
    "break 9999": "has no code at line 9999",
    "break missing": "no function `missing`",
    "break samples if missing": "no variable `missing` at that breakpoint",
    "break *samples+1": "no instruction starts at",
    "watch index + 1": "is not in memory",
    "delete 1 7": "no breakpoint 7",
    "lane 64": "lanes are 0 to 63",
    "wave 2": "waves are 0 to 1",
    "workgroup 0,1": "the grid has (2, 1, 1)",
    "thread 99": "no live wave has the id 99",
    "frame 1": "frames are 0 to 0",
    "x/99999999x out": "shows up to",
    "info registers v999": "no register `v999`",
    "list missing.c:1": "cannot read missing.c",
    "advance missing": "has no code at missing",
}


def test_a_mistake_gets_a_message_and_changes_nothing(rocjitsu, debugged):
    commands = [STOP, "echo ---\n", STATE, "echo ---\n", *(f"{it}\n" for it in MISTAKES), STATE]
    result = rocjitsu("debug", *debugged("samples"), input="".join(commands))
    *messages, last = result.stderr.splitlines()
    for (command, wanted), message in zip(MISTAKES.items(), messages, strict=True):
        assert wanted in message, command[:80]
    assert (result.returncode, last) == (1, f"rocjitsu: {len(MISTAKES)} of the commands failed")
    _, before, after = result.stdout.split("---\n")
    assert before == after


def test_a_script_fails_at_its_first_mistake(rocjitsu, debugged):
    Path("s.gdb").write_text(f"# A comment\n\n{STOP}print missing\necho went on\n")
    result = rocjitsu("debug", "--script=s.gdb", *debugged("samples"))
    assert result.returncode == 1 and "went on" not in result.stdout
    assert result.stderr == "rocjitsu: s.gdb:5: there is no variable `missing` here\n"


def test_a_script_fails_if_no_code_has_had_its_breakpoint(rocjitsu, debugged, dispatch):
    Path("s.gdb").write_text("break missing.c:3\nrun\n")
    program = [dispatch, debugged("reverse")[0], "reverse", "1", "128", "512"]
    message = rocjitsu.refuses("debug", "--gpu=gfx942", "--script=s.gdb", "--", *program)
    assert "s.gdb:2: no code that ran has missing.c:3" in message


@pytest.mark.parametrize(
    ("encoding", "ending"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]
)
def test_scripts_are_read_as_editors_save_them(rocjitsu, debugged, encoding, ending):
    text = f"{STOP}\t PRINT  index   # the lane's \nprint index"
    Path("s.gdb").write_text(text, encoding, newline=ending)
    assert rocjitsu.succeeds("debug", "--script=s.gdb", *debugged("samples")).endswith(
        "$1 = 9\n$2 = 9\n"
    )


def test_what_cannot_run_is_refused_before_the_prompt(rocjitsu, debugged):
    path, kernel, *options = debugged("samples")
    for arguments, wanted in [
        ([], "give a program"),
        (["./missing"], "./missing"),
        ([path], "is a code object"),
        ([path, "missing", *options], "missing"),
        ([path, kernel, "--grid=1"], "both --grid and --block"),
        (["--script=/dev/null", path, kernel, *options], "has no commands"),
        (["--script=missing.gdb", path, kernel, *options], "missing.gdb"),
    ]:
        assert wanted in rocjitsu.refuses("debug", *arguments, input="")


@pytest.mark.parametrize(("history", "wanted"), [(0, "--history is 0"), (1, "raise --history")])
def test_a_dispatch_has_a_past_only_within_the_limit(rocjitsu, debugged, history, wanted):
    launch = [
        *debugged("reverse", flags="-g -O2")[:2],
        "--grid=4096",
        "--block=128",
        f"--arg=zeros:{2 << 20}",
    ]
    commands = "tbreak reverse\nrun\nfinish\nreverse-continue\nprint out[4095 * 128]\n"
    result = rocjitsu("debug", f"--history={history}", *launch, input=commands)
    assert wanted in result.stderr and result.stdout.endswith("$1 = 4095127\n")


def sections(llvm, path):
    rows = re.findall(r"(\.debug_\w+) +PROGBITS +\w+ (\w+) (\w+)", llvm("llvm-readelf", "-S", path))
    return {
        name: range(int(start, 16), int(start, 16) + int(size, 16)) for name, start, size in rows
    }


def test_damaged_dwarf_is_named_and_leaves_the_instructions(rocjitsu, debugged, llvm):
    path, *launch = debugged("samples")
    data = bytearray(Path(path).read_bytes())
    data[sections(llvm, path)[".debug_info"].start + 4] = 99
    Path("k.hsaco").write_bytes(data)
    result = rocjitsu("debug", "k.hsaco", *launch, input="b samples\nr\ninfo locals\nsi\np arg1\n")
    assert "error: the debug information is damaged" in result.stderr
    assert "=> 0x" in result.stdout and result.stdout.endswith("$1 = 0x96\n")
    Path("s.gdb").write_text(STOP.replace("break ", "break debugged.c:"))
    message = rocjitsu.refuses("debug", "--script=s.gdb", "k.hsaco", *launch)
    assert re.search("s.gdb:1: .* the debug information is damaged", message)


@pytest.mark.parametrize("flags", ["-g -O0", "-g -O2"])
def test_no_damage_to_dwarf_crashes_it(rocjitsu, debugged, llvm, flags):
    path, *launch = debugged("samples", flags=flags)
    extents = list(sections(llvm, path).values())
    commands = f"b triangle\nb {line('odd')}\nr\nbt full\nstep\nn\nrs\nc\nbt full\n"
    commands += "ptype sample\nlist\ndisas /s\nfinish\necho end\n"
    for seed in range(int(os.environ.get("DAMAGES", "12"))):
        rng, data = random.Random(seed), bytearray(Path(path).read_bytes())
        for _ in range(rng.choice([1, 3, 10])):
            extent = rng.choices(extents, map(len, extents))[0]
            data[rng.choice(extent)] = rng.choice([0, 1, 0x7F, 0x80, 0xFF, rng.randrange(256)])
        Path("k.hsaco").write_bytes(data)
        result = rocjitsu("debug", "k.hsaco", *launch, input=commands)
        assert result.stdout.endswith("end\n") and "panicked" not in result.stderr, seed

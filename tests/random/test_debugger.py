"""At each line of a random kernel, the debugger must show the variables that GDB shows on the CPU.

It takes every fifth of the SEEDS, on the targets below in turn.
"""

import json
import os
import re
import subprocess
from pathlib import Path

import generate
import numpy as np
import patching
import pytest
from test_random_kernels import CLANG, COMMAND, END, FIRST, GROUPS, HERE, ITEMS, inputs

STRIDE = 5
TARGETS = ["gfx942", "gfx1100", "gfx90a", "gfx1201/64", "gfx1250", "gfx1030"]
# On these clang's DWARF misleads at -O2: by a folded assignment, a reused register, a rotated loop.
MISLEADING = [550, 905, 2370]
SEEDS = sorted({*range(FIRST, END, STRIDE), *MISLEADING})
GROUP = ITEMS // GROUPS
STATEMENT = re.compile(r" out|[vp]\d+ =|a\d\[|if |return|switch|\w+ v\d+ =")
# Those that have no value, or not the same on both machines.
UNCOMPARED = ["own", "uniform", "out", "t"]


class Kernel:
    """A random one, with a statement on each line, and the work-item that is followed."""

    def __init__(self, seed):
        self.seed, self.item, self.words = seed, seed * 37 % ITEMS, inputs(seed)
        self.target = TARGETS[seed // STRIDE % len(TARGETS)]
        text = generate.kernel(seed).replace("; out[", ";\n out[")
        Path("k.c").write_text(text)
        np.save("in.npy", self.words)
        rows = list(enumerate(text.splitlines(), 1))
        self.lines = [number for number, it in rows if STATEMENT.match(it)]
        # An array is filled on the line after its declaration.
        declared = [(number, re.match(r"\w+ (v\d+|(a\d+))[ [](=|\d)", it)) for number, it in rows]
        self.filled = {it[1]: number + bool(it[2]) for number, it in declared if it}

    def stop(self, line, rows):
        """Its line, and the variables that have been given values."""
        values = {}
        for name, value in (it.split(" = ", 1) for it in rows):
            if name not in UNCOMPARED and self.filled.get(name, 0) < line:
                values.setdefault(name, re.sub(r"-?nan\(\w+\)", "nan", value))
        return line, values

    def stops_on_the_cpu(self):
        rows = self.words[[self.item, ITEMS + self.item // GROUP]]
        own, uniform = ("(u64[]){" + "".join(f"{it}u, " for it in row) + "}" for row in rows)
        call = f"name##_body({own}, {uniform}, (u64[OUTPUTS]){{}})"
        Path("main.c").write_text(
            f'#include "prelude.h"\n#undef KERNEL\n#define KERNEL(name) int main() {{ {call}; }}\n'
            '#include "k.c"\n'
        )
        exact = [f"-Xclang=-f{it}-excess-precision=none" for it in ["float16", "bfloat16"]]
        subprocess.run([*CLANG, "-g", "-no-pie", *exact, "main.c", "-lm", "-ok"], check=True)
        Path("lines.json").write_text(json.dumps(self.lines))
        gdb = ["gdb", "-batch", "-nx", "-x", HERE / "host_stops.py", "./k"]
        subprocess.run(gdb, env=os.environ | {"LC_ALL": "C"}, check=True, stdout=subprocess.DEVNULL)
        return [self.stop(*it) for it in json.loads(Path("stops.json").read_text())]

    def stops_on_the_gpu(self, level, lines):
        """Gives them, and those of the lines that have code."""
        flags = [*patching.flags_for(self.target), "-g", level, "-include", "prelude.h"]
        subprocess.run([*CLANG, *flags, "k.c", "-ok.hsaco"], check=True)
        launch = [
            "k.hsaco",
            f"k{self.seed}",
            f"--grid={GROUPS}",
            f"--block={GROUP}",
            "--stack=30000",
        ]
        launch += ["--arg=in:in.npy", f"--arg=zeros:{8 * ITEMS * generate.OUTPUTS}"]
        condition = f"blockIdx.x * {GROUP} + threadIdx.x == {self.item}"
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(["timeout", "100", COMMAND, "debug", *launch], **pipes) as debugger:

            def ask(commands):
                print(commands, "echo done", sep="\n", file=debugger.stdin, flush=True)
                return "".join(iter(lambda: debugger.stdout.readline() or "done\n", "done\n"))

            # A breakpoint on a line with no code moves on to the next.
            placed = [int(ask(f"break k.c:{it}").rpartition(":")[2] or 0) for it in lines]
            lines = [it for it, other in zip(lines, placed, strict=True) if it == other]
            ask("\n".join(["delete", *(f"break k.c:{it} if {condition}" for it in lines)]))
            stops, answer = [], ask("run")
            while found := re.search(r"(?m)^Breakpoint \d+, .* at k.c:(\d+)$", answer):
                rows = ask("info args\ninfo locals").splitlines()
                stops.append(self.stop(int(found[1]), [it for it in rows if " = " in it]))
                answer = ask("continue")
        assert answer == "The program has exited normally.\n"
        return stops, lines


@pytest.mark.parametrize("seed", SEEDS)
def test_variables_are_those_on_the_cpu(seed, tmp_path, monkeypatch, record_property):
    monkeypatch.chdir(tmp_path)
    kernel = Kernel(seed)
    theirs = kernel.stops_on_the_cpu()
    ours, lines = kernel.stops_on_the_gpu("-O0", kernel.lines)
    assert ours == [it for it in theirs if it[0] in lines]
    assert len(ours) > 0.8 * len(theirs)

    # An optimiser drops lines, repeats them, and runs both sides of an `if`.
    ours, _ = kernel.stops_on_the_gpu("-O2", sorted({line for line, _ in theirs}))
    shown = [
        (line, name, value, [it[1].get(name) for it in theirs if it[0] == line])
        for line, values in ours
        for name, value in values.items()
        if not value.startswith("<")
    ]
    wrong = [it for it in shown if it[3] and it[2] not in it[3]]
    record_property("compared", [sum(len(it[1]) for it in theirs), len(shown), len(wrong)])
    assert ours
    assert not wrong, wrong

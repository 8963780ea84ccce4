"""Runs in GDB: writes to stops.json the variables that a program has at each start of some lines.

lines.json has the lines' numbers in k.c.
"""

import json
from pathlib import Path

import gdb


def variables():
    shown = gdb.execute("info args", to_string=True) + gdb.execute("info locals", to_string=True)
    return [line for line in shown.splitlines() if " = " in line]


for line in json.loads(Path("lines.json").read_text()):
    # GDB would stop in each block of a line, such as a statement expression.
    rows = gdb.lookup_global_symbol("main").symtab.linetable().line(line)
    if rows:
        gdb.Breakpoint(f"*{min(row.pc for row in rows)}")

stops = []
gdb.execute("run", to_string=True)
while gdb.selected_inferior().pid != 0:
    stops.append([gdb.selected_frame().find_sal().line, variables()])
    gdb.execute("continue", to_string=True)
Path("stops.json").write_text(json.dumps(stops))

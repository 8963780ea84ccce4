"""Holds the product to what it has released, which interface.txt lists a fact a line.

With --record it adds what is new to that file. Nothing ever leaves it.
"""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

RECORD = Path(__file__).with_name("interface.txt")
CLANG = [os.environ.get("CLANG", "clang-22"), "-xc", "-Iinclude"]
HEADERS = ["include/rocjitsu.h", "include/rocjitsu_probe.h", "include/rocjitsu_pools.h"]
COMMANDS = ["run", "launch", "compare", "info", "disasm", "instrument", "extract", "gpus"]
COMMANDS += ["completions", "asm", "translate"]


def output(*command: str) -> str:
    return subprocess.check_output(command, text=True)


def dump(header: str, option: str) -> str:
    return output(*CLANG, "-fsyntax-only", "-fno-color-diagnostics", "-Xclang", option, header)


def constants(header: str) -> Iterator[str]:
    macros = output(*CLANG, "-E", "-dM", header)
    for name, value in re.findall(r"^#define ((?:ROCJITSU|RJ)_\S+) (.+)", macros, re.M):
        if "VERSION" not in name:
            yield f"constant {name} {value}"


def declarations(header: str) -> Iterator[str]:
    tree = dump(header, "-ast-dump")
    pattern = r"-(Function|Typedef)Decl .* (rj_\w+|rocjitsu_\w+[a-z]) '([^']*)'"
    for kind, name, shape in re.findall(pattern, tree):
        yield f"{kind.lower()} {name} {shape.replace('struct ', '')}"
    for name, value in re.findall(r"EnumConstantDecl .* (RJ_\w+) .*\n.*\n.*value: Int (\d+)", tree):
        yield f"constant {name} {value}"


def layouts(header: str) -> Iterator[str]:
    """Spare room may be put to use, and a struct that starts with its size may grow."""
    records = dump(header, "-fdump-record-layouts-complete")
    pattern = r"^ +0 \| struct (rj_\w+)\n(.*?)\[sizeof=(\d+), align=(\d+)"
    for name, body, size, alignment in re.findall(pattern, records, re.M | re.S):
        for offset, shape, field in re.findall(r"^ +(\d+) \|   (\S.*) (\w+)$", body, re.M):
            if not field.startswith(("reserved", "opaque")):
                yield f"field {name}.{field} at {offset} {shape.replace('struct ', '')}"
        if not re.match(r" +0 \|   size_t struct_size", body):
            yield f"struct {name} size {size} alignment {alignment}"


def facts() -> Iterator[str]:
    for header in HEADERS:
        yield from (*constants(header), *declarations(header), *layouts(header))
    symbols = ["nm", "--format=just-symbols", "--defined-only"]
    for name in output(*symbols, "--extern-only", "build/librocjitsu.a").split():
        yield f"symbol {name}"
    for name in output(*symbols, "--dynamic", "build/lib/rocjitsu/libhsa-runtime64.so.1").split():
        # Our two libraries speak to each other through the others of this prefix.
        if not name.startswith("rocjitsu_") or name.startswith("rocjitsu_mark_"):
            yield f"symbol {name}"
    for command in COMMANDS:
        manual = output("build/bin/rocjitsu", command, "--help")
        for flags in re.findall(r"^ +((?:-\w, )?--[\w-]+)", manual, re.M):
            yield from (f"flag {command} {flag}" for flag in flags.split(", "))


def main() -> str | None:
    present, released = set(facts()), set(RECORD.read_text().splitlines())
    if broken := sorted(released - present):
        return "\n".join(["These were released, and have changed or gone:", *broken])
    if "--record" in sys.argv:
        RECORD.write_text("".join(f"{fact}\n" for fact in sorted(present)))
    elif new := sorted(present - released):
        return "\n".join(["These are new, so run `make interface`:", *new])
    return None


if __name__ == "__main__":
    sys.exit(main())

"""Checks machine code against rules that hardware has and the simulator does not.

It reads LLVM's disassembly and follows the paths that fall through. The rules are from the manuals'
chapters on wait states, wait counters, clauses and delays.
"""

import os
import re
import subprocess
from dataclasses import dataclass
from functools import cache

VMEM = ("global_", "flat_", "scratch_", "buffer_", "tbuffer_")
MATRIX = ("v_mfma", "v_smfmac")
TRANSCENDENTAL = ("v_exp_", "v_log_", "v_rcp_", "v_rsq_", "v_sqrt_", "v_sin_", "v_cos_")
LONGEST_RULE = 20


@dataclass(frozen=True)
class Line:
    text: str
    name: str
    operands: tuple[frozenset[str], ...]
    writes: frozenset[str]
    reads: frozenset[str]


def registers(operand: str) -> frozenset[str]:
    found = re.search(r"\b(?:([vsa])(\d+)\b|([vsa])\[(\d+):(\d+)\]|(vcc|exec|m0))", operand)
    if not found:
        return frozenset()
    if found[3]:
        return frozenset(f"{found[3]}{n}" for n in range(int(found[4]), int(found[5]) + 1))
    return frozenset([found[6] or found[1] + found[2]])


@cache
def parse(text: str) -> Line:
    if "::" in text:
        x, y = (parse(half.strip()) for half in text.split("::"))
        return Line(text, x.name, (), x.writes | y.writes, x.reads | y.reads)
    # After an operand, a comment has the whole number of a VGPR above 255.
    name, _, rest = re.sub(r"\bv[\w.:\[\]]+ ?/\*(v.*?)\*/", r"\1", text).partition(" ")
    operands = tuple(registers(each.strip().split(" ")[0]) for each in rest.split(","))
    returns = re.search(r"_load|_read|_rtn|permute|swizzle|atomic.* (glc|sc0|th:\w*RETURN)", text)
    if name.startswith((*VMEM, "ds_")):
        results = int(bool(returns) and not re.search(r"\blds\b|_lds_", text))
    elif re.match(r"s_(cmp|bitcmp|setreg|set_?pc|add_pc|c?branch|wait|store)", name):
        results = 0
    else:
        results = 1 + bool(re.search(r"_co_|div_scale|mad_[ui]64", name))
    writes = frozenset().union(*operands[:results], ["exec"] if "cmpx" in name else [])
    return Line(text, name, operands, writes, frozenset().union(*operands[results:]))


def disassemble(path: str, target: str) -> list[Line]:
    clang = os.environ.get("CLANG", "clang-22")
    objdump = subprocess.check_output([clang, "--print-prog-name=llvm-objdump"], text=True).strip()
    # Later releases name the halves of gfx125x's VGPRs, which LLVM 22 reads only when told to.
    options = ["-d", "-j.text", *["--mattr=+real-true16"] * target.startswith("gfx125")]
    listing = subprocess.check_output([objdump, *options, path], text=True).splitlines()
    texts = [line.partition("// ")[0].strip() for line in listing if line.startswith("\t")]
    # LLVM 22 cannot read the scales that later releases put before a WMMA, and takes their second
    # word for an instruction.
    pairs = zip(["", *texts], texts, strict=False)
    return [parse(text) for last, text in pairs if not re.match(r"\.long 0xcc3[5a]", last)]


def wait_states(first: Line, second: Line, target: str) -> int:
    """How many gfx9 needs between two instructions."""
    passed = first.writes & second.reads
    scalars = {name for name in passed if name[0] == "s" or name == "vcc"}
    is_valu, is_cdna3 = second.name.startswith("v_"), target[3:5] in ("94", "95", "9-")
    rules = [(first.name.startswith("s_setreg") and second.name.startswith("s_getreg"), 2)]
    if first.name.startswith(MATRIX):
        passes = 8 if "32x32" in first.name else 4 if "16x16" in first.name else 2
        touches = first.writes & (second.reads | second.writes)
        rules += [(bool(touches) and not second.name.startswith(MATRIX), passes + 2)]
    elif first.name.startswith("v_"):
        is_dpp, is_lane = second.name.endswith("dpp"), re.match("v_(read|write)lane", second.name)
        is_slow = first.name.startswith(TRANSCENDENTAL) > second.name.startswith(TRANSCENDENTAL)
        is_carry = "_co_" in second.name or "cndmask" in second.name
        rules += [
            (bool(scalars) and second.name.startswith(VMEM), 5),
            (bool(is_lane and first.writes & second.operands[2]), 4),
            ("vcc" in first.writes and second.name.startswith("v_div_fmas"), 4),
            (is_dpp and "exec" in first.writes, 5),
            (is_dpp and bool(passed - scalars), 2),
            (
                target == "gfx908"
                and second.name.startswith("v_accvgpr_w")
                and bool(passed - scalars),
                2,
            ),
            (is_cdna3 and is_valu and bool(scalars) and not is_carry, 2),
            (is_cdna3 and bool(passed) and (is_slow and is_valu or "v_read" in second.name), 1),
        ]
    elif re.match(r"(global|flat|scratch)_store_dwordx[34]", first.name):
        rules += [(is_valu and bool(first.operands[1] & second.writes), 1 + is_cdna3)]
    elif "m0" in first.writes:
        rules += [(bool(re.search(r"s_sendmsg|s_movrel|addtid|_lds_|\blds\b", second.text)), 1)]
    return max((states for applies, states in rules if applies), default=0)


def ends_path(line: Line) -> bool:
    return bool(re.match(r"s_(branch|endpgm|(set|swap|add)_?pc)", line.name))


def missing_wait_states(lines: list[Line], target: str) -> list[str]:
    faults, time = [], 0
    recent: list[tuple[int, Line]] = []
    for line in lines:
        if line.name != "s_nop":
            recent = [
                (end, it)
                for end, it in recent
                if time - end < LONGEST_RULE * it.name.startswith(MATRIX) + 5
            ]
            early = [it for end, it in recent if time - end < wait_states(it, line, target)]
            faults += [f"{line.text} comes too soon after {it.text}" for it in early]
            recent = [] if ends_path(line) else [*recent, (time + 1, line)]
        time += 1 + (int(line.text.split()[1], 0) if line.name == "s_nop" else 0)
    return faults


def counts(line: Line) -> dict[str, int]:
    """What a wait leaves outstanding, of vector memory, LDS and scalar loads."""
    if line.name == "s_waitcnt":
        stated = {name: int(n) for name, n in re.findall(r"(vm|lgkm)cnt\((\d+)\)", line.text)}
        return {
            queue: stated[name]
            for queue, name in [("load", "vm"), ("ds", "lgkm"), ("km", "lgkm")]
            if name in stated
        }
    bits = int(line.text.split()[1], 0) if re.match(r"s_wait_\w+cnt ", line.text) else 0
    found = re.findall(r"(load|ds|km)cnt", line.name)
    return dict(zip(found, [bits >> 8, bits & 63] if len(found) == 2 else [bits], strict=False))


def missing_waits(lines: list[Line], target: str) -> list[str]:
    faults = []
    queues: dict[str, list[Line]] = {"load": [], "ds": [], "km": []}
    for line in lines:
        for queue, left in counts(line).items():
            # Scalar loads return in any order.
            if queue != "km" or left == 0:
                del queues[queue][: max(0, len(queues[queue]) - left)]
        is_memory = line.name.startswith((*VMEM, "ds_", "s_load", "s_buffer_load"))
        used = line.reads if is_memory else line.reads | line.writes
        early = [
            it
            for queue in queues.values()
            for it in queue
            if it.writes & used and "d16" not in it.name
        ]
        faults += [f"{line.text} does not wait for {it.text}" for it in early]
        if ends_path(line):
            queues = {queue: [] for queue in queues}
        elif line.name.startswith(VMEM):
            queues["load"] += [line] * bool(line.writes or target.startswith("gfx9"))
        elif is_memory:
            queues["ds" if line.name.startswith("ds_") else "km"].append(line)
    return faults


def branch_bugs(lines: list[Line]) -> list[str]:
    """What LLVM avoids on gfx101x: an offset of 0x3f, and a branch between LDS and VMEM."""
    faults, last, is_branched = [], "", False
    for line in lines:
        kind = "ds" if line.name.startswith("ds_") else "vmem" * is_vmem_alone(line)
        if re.match("s_c?branch", line.name):
            faults += [line.text] * (line.text.split()[1] == "63")
            is_branched = True
        elif kind:
            faults += [f"a branch before {line.text}"] * (is_branched and last not in ("", kind))
            last, is_branched = kind, False
        elif line.text == "s_waitcnt_vscnt null, 0x0" or line.name in ("s_endpgm", "s_setpc_b64"):
            last = ""
    return faults


def is_vmem_alone(line: Line) -> bool:
    return line.name.startswith(VMEM) and not line.name.startswith("flat_")


def hints(lines: list[Line]) -> set[tuple[str, ...]]:
    """Each clause and delay, with the instructions that it speaks of."""
    found = set()
    for place, line in enumerate(lines):
        if line.name == "s_clause":
            span = int(line.text.split()[1], 0) % 64 + 1
        elif line.name == "s_delay_alu":
            skip = re.search(r"instskip\((?:NEXT|SKIP_(\d))\)", line.text)
            span = 2 + int(skip[1] or 0) if skip else 1
        else:
            continue
        names = (it.name for it in lines[place + 1 : place + 1 + span])
        # A hint within the span may itself have become a nop.
        found.add((line.text, *(re.sub("s_clause|s_delay_alu", "s_nop", name) for name in names)))
    return found


def new_faults(original: str, patched: str, target: str) -> list[str]:
    """The faults of a patched file. The original shows that the rules are not too strict."""
    before, after = disassemble(original, target), disassemble(patched, target)
    faults = [f"broken up: {hint}" for hint in hints(after) - hints(before)]
    if target.startswith("gfx101"):
        faults += [it for it in branch_bugs(after) if it.startswith("s_")]
    for lines in (before, after):
        faults += missing_waits(lines, target)
        faults += missing_wait_states(lines, target) if target.startswith("gfx9") else []
    return faults

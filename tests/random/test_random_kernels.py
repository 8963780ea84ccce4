"""Random kernels must give the same bits on each engine as on the CPU, also once patched or
translated, and the checkers must find nothing in them.

SEEDS=1000:3000 chooses other kernels, and TARGETS=gfx942,gfx1100/64 other targets to take turns on.
`/64` asks for waves of 64 lanes.
"""

import ctypes
import json
import os
import subprocess
from pathlib import Path

import generate
import numpy as np
import patching
import pytest

HERE = Path(__file__).resolve().parent
COMMAND = HERE.parents[1] / "build/checked/bin/rocjitsu"
CLANG = [os.environ.get("CLANG", "clang-22"), "-w", "-fwrapv", "-ffp-contract=off", f"-I{HERE}"]
CDNA = "gfx900,gfx906,gfx908,gfx90a,gfx942,gfx950,gfx9-4-generic"
RDNA = "gfx1010,gfx1030,gfx1100,gfx1151,gfx1201,gfx11-generic"
CDNA5 = "gfx1250,gfx1251"
TARGETS = os.environ.get("TARGETS", f"{CDNA},{RDNA},{RDNA.replace(',', '/64,')}/64,{CDNA5}").split(
    ","
)
FIRST, END = map(int, os.environ.get("SEEDS", "0:210").split(":"))
KERNELS_IN_A_FILE = 10
ITEMS, GROUPS = 150, 2
FLAGS = {"avx512": "avx512vl", "avx2": "avx2", "portable": ""}
BACKENDS = [name for name, flag in FLAGS.items() if flag in Path("/proc/cpuinfo").read_text()]


def inputs(seed):
    """Words that are small, extreme or random as integers, and near 1 or special as floats."""
    rng = np.random.default_rng(seed)
    shape = (ITEMS + GROUPS, generate.INPUTS)
    bits = rng.integers(0, 2**64, shape, np.uint64)
    short = bits >> rng.integers(0, 64, shape, np.uint64)
    numbers = rng.normal(size=shape) * 2.0 ** rng.integers(-8, 12, shape)
    floats = [
        numbers.astype(f"f{size}").view(f"u{size}").astype(np.uint64) << np.uint64(64 - 8 * size)
        for size in (2, 4, 8)
    ]
    choices = [
        bits,
        short,
        ~short,
        short << np.uint64(52),
        *(each | short >> np.uint64(32) for each in floats),
    ]
    return np.choose(rng.integers(0, len(choices), shape), choices)


def is_clangs_hazard():
    """Whether the report has only the rule that clang 22 does not keep on gfx1250."""
    findings = json.loads(Path("r.json").read_text())["findings"]
    return all("(rule vgpr-msb)" in it["message"] for it in findings)


def test_the_jit_takes_part():
    path = HERE.parents[1] / "build/kernels/hsa.gfx942.hsaco"
    launch = [COMMAND, "launch", path, "nothing", "--grid=1", "--block=1", "--engine=jit"]
    assert subprocess.run(launch, check=True, capture_output=True).stderr == b""


@pytest.mark.parametrize("first", range(FIRST, END, KERNELS_IN_A_FILE))
def test_kernels_agree_with_the_cpu(first, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    seeds = range(first, min(first + KERNELS_IN_A_FILE, END))
    target = TARGETS[first // KERNELS_IN_A_FILE % len(TARGETS)]
    Path("k.c").write_text('#include "prelude.h"\n' + "".join(map(generate.kernel, seeds)))
    cpu = [
        "-O0",
        "-shared",
        "-fPIC",
        "-ffloat16-excess-precision=none",
        "-fbfloat16-excess-precision=none",
    ]
    subprocess.run(
        [*CLANG, *cpu[:3], *(f"-Xclang={flag}" for flag in cpu[3:]), "k.c", "-lm", "-ok.so"],
        check=True,
    )
    library, words, expected = ctypes.CDLL(tmp_path / "k.so"), inputs(first), {}
    np.save("in.npy", words)
    for seed in seeds:
        expected[seed] = np.zeros((ITEMS, generate.OUTPUTS), np.uint64)
        library[f"k{seed}"](words.ctypes, expected[seed].ctypes)

    # Branches of 6 bits make the compiler jump through s_getpc_b64, as it does in large kernels.
    far = ["-O3", "-DCROWDED", "-mllvm", "-amdgpu-s-branch-bits=6"]
    builds = {f"k{level}.hsaco": [level] for level in ["-O0", "-O2", "-O3"]}
    builds["k-O2.hsaco"].append("-DCROWDED")
    for path, flags in builds.items():
        subprocess.run(
            [*CLANG, *patching.flags_for(target), *flags, "k.c", f"-o{path}"], check=True
        )
    runs = [(path, seed) for path in builds for seed in seeds]
    unchecked = len(runs)
    runs += [(path, seed) for path in builds for seed in seeds[:4]]

    Path("one.c").write_text('#include "prelude.h"\n' + generate.kernel(first))
    for path, flags in [("O0.hsaco", ["-O0"]), ("far.hsaco", far)]:
        subprocess.run(
            [*CLANG, *patching.flags_for(target), *flags, "one.c", f"-o{path}"], check=True
        )
        runs.append((patching.patch(COMMAND, path, target, "nop"), first))
    # Unoptimised code is long, so only its calls, its stack pointer and its spills get the probe.
    for path, at in [("far.hsaco", "all"), ("O0.hsaco", "s_*pc_?64,s_add_i32,v_writelane*")]:
        runs.append((patching.patch(COMMAND, path, target, "destroy", at), first))

    if new := patching.TRANSLATIONS.get(target.removesuffix("/64")):
        for path, chosen in [
            ("k-O0.hsaco", seeds[:2]),
            ("k-O2.hsaco", seeds),
            ("far.hsaco", [first]),
        ]:
            translated = patching.translate(COMMAND, path, new)
            runs += [(translated, seed) for seed in chosen]

    differences = []
    attempts = [(*it, ["--engine=interpreter"]) for it in enumerate(runs)]
    for number, run in enumerate(runs[:unchecked]):
        backend = BACKENDS[(first // KERNELS_IN_A_FILE + number) % len(BACKENDS)]
        attempts.append((number, run, ["--engine=jit", f"--backend={backend}"]))
    for number, (path, seed), engine in attempts:
        launch = [path, f"k{seed}", f"--grid={GROUPS}", f"--block={ITEMS // GROUPS}"]
        launch += engine if number < unchecked else ["--check=all", "--report=r.json"]
        buffers = ["--arg=in:in.npy", f"--arg=out:u64:{ITEMS}x{generate.OUTPUTS}:out.npy"]
        run = subprocess.run([COMMAND, "launch", *launch, *buffers, "--stack=30000"], timeout=60)
        if run.returncode != 66 or path not in builds or not is_clangs_hazard():
            run.check_returncode()
        got = np.load("out.npy")
        for slot, item in np.argwhere(got.T != expected[seed].T)[:1]:
            values = f"{got[item, slot]:#x}, not {expected[seed][item, slot]:#x}"
            differences.append(
                f"k{seed} {target} {path} {engine}: out[{slot}] of item {item} is {values}"
            )
    assert not differences, "\n".join([*differences, f"The files are in {tmp_path}"])

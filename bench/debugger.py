"""What the debugger costs, in CPU time. The argument is the command."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from rounds import Side, compare, print_table, process

COMMAND = Path(sys.argv[1]).absolute()
SIZE = 1024
SOURCE = """__attribute__((amdgpu_kernel)) void matmul(float *c, float *a, float *b, int n) {
  int row = __builtin_amdgcn_workgroup_id_y();
  int column = 256 * __builtin_amdgcn_workgroup_id_x() + __builtin_amdgcn_workitem_id_x();
  float sum = 0;
  for (int k = 0; k < n; k++)
    sum += a[row * n + k] * b[k * n + column];
  c[row * n + column] = sum;
}
"""
START = "tbreak matmul; run"
SCRIPTS = {
    "To the end, with no breakpoint": "run",
    "With a condition that each wave tries, and none meets": "break 7 if threadIdx.x == 999; run",
    "With a watchpoint": f"{START}; watch c[0]; ignore 2 1; continue",
    "To the end, and back to the last wave's store": f"{START}; finish; break 7; reverse-continue",
}


def launch(level: str, rows: int) -> list[str]:
    clang = [os.environ.get("CLANG", "clang-22"), "--target=amdgcn-amd-amdhsa", "-mcpu=gfx942"]
    subprocess.run([*clang, "-nogpulib", "-g", level, "matmul.c", f"-ok{level}"], check=True)
    arguments = [*[f"--arg=zeros:{4 * SIZE * SIZE}"] * 3, f"--arg=i32:{SIZE}"]
    return [f"k{level}", "matmul", f"--grid={SIZE // 256},{rows}", "--block=256", *arguments]


def column(arguments: list[str]) -> list[str]:
    def debugged(number: int, script: str) -> Side:
        Path(f"{number}.gdb").write_text(script.replace("; ", "\n"))
        return process([COMMAND, "debug", f"--script={number}.gdb", *arguments])

    plain = process([COMMAND, "launch", "--threads=1", *arguments])
    return compare(plain, *(debugged(*it) for it in enumerate(SCRIPTS.values())))


with tempfile.TemporaryDirectory() as directory:
    os.chdir(directory)
    Path("matmul.c").write_text(SOURCE)
    rows = zip(SCRIPTS, column(launch("-O2", SIZE)), column(launch("-O0", 16)), strict=True)
    print_table("The debugger", ["A run under the debugger", "`-O2`", "`-O0`"], list(rows))

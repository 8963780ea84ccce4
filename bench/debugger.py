"""What the debugger costs, in CPU time. The argument is the command."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from rounds import Side, compare, print_table, process

COMMAND = Path(sys.argv[1]).absolute()
SIZE = 1024
SOURCE = """__attribute__((amdgpu_kernel)) void matmul(float *c, const float *a, const float *b, int n) {
  int row = __builtin_amdgcn_workgroup_id_y();
  int column = 256 * __builtin_amdgcn_workgroup_id_x() + __builtin_amdgcn_workitem_id_x();
  float sum = 0;
  for (int k = 0; k < n; k++)
    sum += a[row * n + k] * b[k * n + column];
  c[row * n + column] = sum;
}
"""
TO_THE_END = "tbreak matmul\nrun\nfinish\n"
SCRIPTS = {
    "To the end, with no breakpoint": "run\n",
    "With a condition that is tried in each lane, and never met": "break 7 if threadIdx.x == 999\nrun\n",
    "With a watchpoint": "tbreak matmul\nrun\nwatch c[0]\nignore 2 1\ncontinue\n",
    "To the end, and back to the last wave's breakpoint": f"{TO_THE_END}break 7\nreverse-continue\n",
}


def launch(level: str, rows: int) -> list[str]:
    clang = [os.environ.get("CLANG", "clang-22"), "--target=amdgcn-amd-amdhsa", "-mcpu=gfx942"]
    subprocess.run([*clang, "-nogpulib", "-g", level, "matmul.c", f"-ok{level}"], check=True)
    arguments = [*[f"--arg=zeros:{4 * SIZE * SIZE}"] * 3, f"--arg=i32:{SIZE}"]
    return [f"k{level}", "matmul", f"--grid={SIZE // 256},{rows}", "--block=256", *arguments]


def column(arguments: list[str]) -> list[str]:
    def debugged(number: int, script: str) -> Side:
        Path(f"{number}.gdb").write_text(script)
        return process([COMMAND, "debug", f"--script={number}.gdb", *arguments])

    plain = process([COMMAND, "launch", "--threads=1", *arguments])
    return compare(plain, *(debugged(*it) for it in enumerate(SCRIPTS.values())))


with tempfile.TemporaryDirectory() as directory:
    os.chdir(directory)
    Path("matmul.c").write_text(SOURCE)
    rows = zip(SCRIPTS, column(launch("-O2", SIZE)), column(launch("-O0", 16)), strict=True)
    print_table("The debugger", ["A run under the debugger", "`-O2`", "`-O0`"], list(rows))

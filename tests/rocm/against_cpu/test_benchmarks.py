"""The benchmark programs, which ask ROCm SMI about the GPU. Each verifies its result on the CPU."""

import csv
import subprocess

import pytest

SIZES = ["-m", "96", "-n", "80", "-k", "64", "--iters", "1", "--cold_iters", "0"]
COMMANDS = {
    "rocblas": ["librocblas5-bench/rocblas-bench", "-f", "gemm", "-r", "f32_r", "-v", "1"],
    "hipblaslt": ["libhipblaslt1-bench/hipblaslt-bench", "-r", "f16_r", "--verify"],
}


@pytest.mark.parametrize("name", COMMANDS)
def test_gemm(name):
    program, *options = COMMANDS[name]
    lines = subprocess.check_output([f"/usr/libexec/rocm/{program}", *options, *SIZES], text=True)
    table = lines[lines.index("transA") :].splitlines()
    row = next(csv.DictReader(table, skipinitialspace=True))
    errors = [float(value) for key, value in row.items() if key.startswith("norm_error")]
    assert errors and max(errors) < 1e-3

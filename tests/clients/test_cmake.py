"""examples/cmake, against an installed rocjitsu."""

import os
import subprocess

from conftest import FLAGS, ROCM, ROOT


def test_ctest_runs_the_cmake_example(tmp_path):
    flags = [*FLAGS[5], f"--rocm-device-lib-path={ROCM}/lib/amdgcn/bitcode", "-DHIP_RELEASE=5"]
    flags += ["-w", "-O2", f"--include={ROOT}/tests/clients/hip/compatibility.h"]
    options = [
        f"-DCMAKE_PREFIX_PATH={tmp_path}",
        f"-DCMAKE_CXX_COMPILER={os.environ.get('CLANG', 'clang-22').replace('clang', 'clang++')}",
        f"-DCMAKE_CXX_FLAGS={' '.join(flags)}",
        "-DCMAKE_CXX_COMPILER_WORKS=1",
    ]
    for command in [
        ["make", "-C", ROOT, "install", f"PREFIX={tmp_path}"],
        ["cmake", "-S", ROOT / "examples/cmake", "-B", tmp_path / "out", *options],
        ["cmake", "--build", tmp_path / "out"],
    ]:
        subprocess.run(command, check=True)
    log = subprocess.check_output(["ctest", "--test-dir", tmp_path / "out"], text=True)
    assert "0 tests failed out of 3" in log

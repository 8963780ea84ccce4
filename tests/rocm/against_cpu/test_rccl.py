"""RCCL's collectives on all GPUs of the run. The programs check themselves against the CPU."""

import os
import re
import subprocess
from pathlib import Path

GPUS = int(os.environ["ROCJITSU_DEVICES"])
OPEN_MPI = "/usr/lib/x86_64-linux-gnu/openmpi"


def transports(command, ranks):
    """Runs a program, and gives what RCCL has connected its ranks by."""
    environment = os.environ | {"NCCL_DEBUG": "INFO"}
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr + result.stdout[-2000:]
    for rank in range(ranks):
        assert f"rank {rank} of {ranks} agrees with the CPU" in result.stdout
    return set(re.findall(r" via (\w+/\w+)", result.stdout))


def test_one_process(hipcc):
    assert transports([hipcc("collectives", "-lrccl")], GPUS) == {"P2P/direct"}


def test_a_process_for_each_gpu(hipcc):
    assert transports([hipcc("collectives", "-lrccl"), str(GPUS)], GPUS) == {"P2P/IPC"}


def test_two_hosts(hipcc):
    flags = [f"-I{OPEN_MPI}/include", f"-L{OPEN_MPI}/lib", "-lmpi", "-lopen_mpi", "-lrccl"]
    run = [os.environ["ROCJITSU"], "run", "--gpu", os.environ["ROCJITSU_GPU"], f"--devices={GPUS}"]
    mpirun = ["env", "-u", "LD_PRELOAD", Path(__file__).parents[1] / "two_hosts.sh"]
    command = [*mpirun, *run, "--", hipcc("hosts", *flags)]
    assert transports(command, 2 * GPUS) == {"P2P/direct", "NET/Socket"}

"""HIP programs on two GPUs, which check themselves against the CPU."""

import subprocess


def test_peers(hipcc):
    subprocess.run([hipcc("peers")], check=True)


def test_a_kernel_without_peer_access_faults(hipcc):
    result = subprocess.run([hipcc("peers"), "trespass"], capture_output=True, text=True)
    assert result.returncode != 0
    assert "on GPU 1: read" in result.stderr and "belongs to GPU 0" in result.stderr


def test_memory_and_events_between_processes(hipcc):
    subprocess.run([hipcc("ipc")], check=True)

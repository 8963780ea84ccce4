"""Several GPUs that work on the same arrays."""

import os
import signal
import threading
from pathlib import Path

import numpy as np
import pytest
import rocjitsu


@pytest.fixture
def waiting(kernels):
    return lambda gpu: gpu.load(kernels / f"waiting.{gpu.target}.hsaco")


def test_what_it_has(monkeypatch):
    machine = rocjitsu.Machine("mi300x", devices=3)
    assert [(it.index, it.target) for it in machine] == [(it, "gfx942") for it in range(3)]
    assert len(rocjitsu.Machine()) == 1
    monkeypatch.setenv("ROCJITSU_DEVICES", "4")
    assert len(rocjitsu.Machine()) == 4 and rocjitsu.Gpu().index is None


@pytest.mark.parametrize("devices", [0, -1, 65])
def test_a_bad_number(devices):
    with pytest.raises(ValueError, match="devices: .* is not a number from 1 to 64"):
        rocjitsu.Machine(devices=devices)


def test_gpus_of_different_targets_take_turns(waiting):
    gpus = '[{"gpu": "mi300x", "count": 2}, {"gpu": "gfx90a"}]'
    Path("node.json").write_text(f'{{"version": 2, "gpus": {gpus}}}')
    machine, turn = rocjitsu.Machine(config="node.json"), np.zeros(1, np.uint32)

    def play(gpu):
        waiting(gpu)["take_turns"][1, 1](turn, gpu.index, len(machine), 20)
        return rocjitsu.current_gpu().target

    assert machine.run(play) == ["gfx942", "gfx942", "gfx90a"]
    assert turn == 60


def test_atomics_work_across_gpus(waiting):
    counter = np.zeros(1, np.uint32)
    rocjitsu.Machine(devices=4).run(lambda gpu: waiting(gpu)["count_up"][20, 64](counter, 500))
    assert counter == 4 * 20 * 64 * 500


def test_a_fault_names_its_gpu_and_cancels_those_that_wait(waiting):
    machine, words = rocjitsu.Machine(devices=3), np.zeros(3, np.uint32)

    def work(gpu):
        waiting(gpu)["wait_for_flag"][1, 1](None if gpu.index == 1 else words)

    with pytest.raises(rocjitsu.GpuFault, match="wait_for_flag on GPU 1") as raised:
        machine.run(work)
    assert raised.value.gpu == 1
    waiting(machine[0])["set_flag"][1, 1](words, 9)
    assert words[0] == 9


def test_ctrl_c_stops_all(waiting):
    machine, words = rocjitsu.Machine(devices=2), np.zeros((2, 3), np.uint32)

    def interrupt_once_both_poll():
        while not words[:, 1].all():
            pass
        os.kill(os.getpid(), signal.SIGINT)

    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt_once_both_poll, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        machine.run(lambda gpu: waiting(gpu)["wait_for_flag"][1, 1](words[gpu.index]))
    signal.signal(signal.SIGINT, handler)
    for gpu in machine:
        waiting(gpu)["set_flag"][1, 1](words[gpu.index], 9)
    assert list(words[:, 0]) == [9, 9]


def test_no_work_is_left_running_if_ctrl_c_comes_while_threads_start(monkeypatch):
    threads, worked, start = [], [], threading.Thread.start

    def start_and_be_interrupted(thread):
        start(thread)
        threads.append(thread)
        if len(threads) == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(threading.Thread, "start", start_and_be_interrupted)
    with pytest.raises(KeyboardInterrupt):
        rocjitsu.Machine(devices=3).run(worked.append)
    for thread in threads:
        thread.join()
    assert not worked


def test_findings_and_profiles_name_their_gpu(kernels):
    gpu = rocjitsu.Machine("gfx90a", devices=2, check="race", profile=True)[1]
    with pytest.raises(rocjitsu.KernelError, match="read_early on GPU 1") as raised:
        gpu.load(kernels / "bugs.gfx90a.hsaco")["read_early"][1, 256](np.zeros(256, np.int32))
    assert [it.gpu for it in raised.value.findings] == [1]
    assert [it.gpu for it in gpu.profile().kernels] == [1]

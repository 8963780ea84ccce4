"""Reports each test with GoogleTest's marks, which the runner reads."""

import os
import subprocess
from functools import cache
from pathlib import Path

import pytest

outcomes = {}


def name_of(node_id):
    file, test = node_id.split("::")
    return f"{Path(file).stem.removeprefix('test_')}.{test}"


def pytest_runtest_logstart(nodeid):
    print(f"\n[ RUN      ] {name_of(nodeid)}", flush=True)


def pytest_runtest_logreport(report):
    if not report.passed:
        outcomes.setdefault(report.nodeid, report.outcome.upper())
        print(report.longreprtext)


def pytest_runtest_logfinish(nodeid):
    print(f"\n[ {outcomes.get(nodeid, 'OK')} ] {name_of(nodeid)} (0 ms)", flush=True)


@pytest.fixture
def models():
    return Path(os.environ["MODELS"])


@pytest.fixture(scope="session")
def hipcc(tmp_path_factory):
    """Builds a program of ../hip for the run's GPU."""

    @cache
    def build(name, *flags):
        program = tmp_path_factory.mktemp("hip") / name
        source = Path(__file__).parents[1] / f"hip/{name}.hip"
        target = f"--offload-arch={os.environ['ROCJITSU_GPU']}"
        subprocess.run(["hipcc", "-O2", target, source, *flags, "-o", program], check=True)
        return program

    return build

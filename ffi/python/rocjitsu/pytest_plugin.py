"""`pytest --rocjitsu=gfx942,gfx1100 --rocjitsu-check=all` runs each test on each GPU, checked.

The options reach `Gpu()` and Triton through the environment, so child processes have them too.
Without them the plugin only offers the fixture `rocjitsu_gpu`.
"""

import os
import sys
from collections import Counter
from collections.abc import Generator, Iterator
from typing import Any

import pytest

from . import _tally
from ._code import split
from ._errors import KernelError
from ._gpu import Gpu, checks_named, current_gpu, set_gpu

# The fixture whose parameter is the GPU's name.
FIXTURE = "_rocjitsu_name"
# The same for a test of unittest, which takes no parameters.
NAME = pytest.StashKey[str]()
# The options that only set a variable.
VARIABLES = ["check", "seed", "suppressions"]


def pytest_addoption(parser: pytest.Parser) -> None:
    option = parser.getgroup("rocjitsu", "simulated AMD GPUs").addoption
    option("--rocjitsu", metavar="GPUS", help="run each test on each of these: gfx942,gfx1100")
    option(
        "--rocjitsu-check",
        metavar="LIST",
        help="fail a test on a finding of memory, race, wait, init, sync or all",
    )
    option("--rocjitsu-seed", metavar="N", help="shuffle waves and workgroups, repeatably")
    option("--rocjitsu-suppressions", metavar="FILE", help="silence the findings that this names")
    option(
        "--rocjitsu-allow-no-kernels",
        action="store_true",
        help="pass although no kernel ran under the checkers",
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers", "rocjitsu(*gpus, check=None): run a test only on these GPUs, or with other checks"
    )
    if any(config.getoption(name) is not None for name in ["rocjitsu", *(f"rocjitsu_{it}" for it in VARIABLES)]):
        config.pluginmanager.register(Runner(config), "rocjitsu-runner")


@pytest.fixture
def rocjitsu_gpu() -> Gpu:
    """The simulated GPU that this test runs on."""
    return current_gpu()


def _findings_text(errors: list[KernelError]) -> str:
    findings = dict.fromkeys(str(finding) for error in errors for finding in error.findings)
    advice = "A test that expects findings needs @pytest.mark.rocjitsu(check=False), or a Gpu(check=...)."
    return "\n".join(["rocjitsu: a launch had findings, and its exception was caught", *findings, advice])


class Runner:
    """The hooks of a run that has any of the options."""

    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        self.environment = pytest.MonkeyPatch()
        config.add_cleanup(self.clean_up)
        self.set_variables()
        listed = config.getoption("rocjitsu")
        self.is_parametrised = listed is not None
        # One for each name and each choice of checks, since a GPU keeps its compiled code.
        self.gpus: dict[tuple[str, str | None], Gpu] = {}
        try:
            self.names = list(dict.fromkeys(split(listed))) if self.is_parametrised else [Gpu().properties.target_id]
            if not self.names:
                raise ValueError("--rocjitsu names no GPU")
            self.gpus = {(name, None): Gpu(name) for name in self.names}
            if config.getoption("rocjitsu_check") is not None and not self.gpus[self.names[0], None].checks:
                raise ValueError("--rocjitsu-check names no checker")
        except (OSError, ValueError) as error:
            raise pytest.UsageError(f"rocjitsu: {error}") from None
        self.launches: Counter[tuple[str, bool]] = Counter()
        self.has_run_tests = False
        self.complaints: list[str] = []
        _tally.errors = []
        # Modules ask for the GPU when they are imported.
        self.use(self.names[0])

    def set_variables(self) -> None:
        for name in VARIABLES:
            if (value := self.config.getoption(f"rocjitsu_{name}")) is not None:
                if name == "suppressions":
                    value = str(self.config.invocation_params.dir / os.path.expanduser(value))
                self.environment.setenv(f"ROCJITSU_{name.upper()}", value)
        self.environment.setenv("TRITON_DEFAULT_BACKEND", "rocjitsu")
        if "triton" in sys.modules:
            from .triton import activate

            activate()
        # xdist's workers share the cores.
        workers = getattr(self.config, "workerinput", {}).get("workercount")
        if workers and "ROCJITSU_THREADS" not in os.environ:
            threads = max(1, len(os.sched_getaffinity(0)) // workers)
            self.environment.setenv("ROCJITSU_THREADS", str(threads))

    def clean_up(self) -> None:
        _tally.errors = None
        self.environment.undo()
        set_gpu(None)

    def use(self, name: str, check: str | None = None) -> None:
        """Makes a GPU the current one and the default, with other checks than the run's if given."""
        self.environment.setenv("ROCJITSU_GPU", name)
        if (name, check) not in self.gpus:
            self.gpus[name, check] = Gpu(name)
        set_gpu(self.gpus[name, check])

    @pytest.fixture(scope="session", autouse=True, name=FIXTURE)
    def name_fixture(self) -> None:
        """Its scope has pytest finish one GPU's tests before it starts the next one's."""

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if self.is_parametrised and FIXTURE in metafunc.fixturenames:
            metafunc.parametrize(FIXTURE, self.names, indirect=True, scope="session")

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if self.is_parametrised and report.passed:
            report.result = [copy for node in report.result for copy in self.for_each_gpu(node)]
        return report

    def for_each_gpu(self, node: pytest.Item | pytest.Collector) -> Iterator[pytest.Item | pytest.Collector]:
        """Copies a test of unittest, which `pytest_generate_tests` never sees."""
        if not isinstance(node, pytest.Function) or hasattr(node, "callspec") or NAME in node.stash:
            yield node
            return
        for name in self.names:
            copy = type(node).from_parent(node.parent, name=node.name, originalname=node.originalname)
            copy._nodeid += f"[{name}]"
            copy.extra_keyword_matches.add(name)
            copy.stash[NAME] = name
            yield copy

    def name_for(self, item: pytest.Item) -> str:
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        return str(parameters.get(FIXTURE) or item.stash.get(NAME, self.names[0]))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        name = self.name_for(item)
        markers = list(item.iter_markers("rocjitsu"))
        own = self.gpus[name, None].properties
        for wanted in (marker.args for marker in markers if marker.args):
            if own.target not in (Gpu(it).target for it in wanted):
                pytest.skip(f"only for {', '.join(wanted)}")
        check = next((it.kwargs["check"] for it in markers if "check" in it.kwargs), None)
        if check is not None:
            check = ",".join(checks_named(check))
            changed = pytest.MonkeyPatch()
            item.addfinalizer(changed.undo)
            changed.setenv("ROCJITSU_CHECK", check)
        self.use(name, check)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        errors, _tally.errors = _tally.errors, []
        if errors and not report.failed and not hasattr(report, "wasxfail"):
            report.outcome = "failed"
            report.longrepr = _findings_text(errors)
        # A report is what xdist carries from a worker.
        vars(report)["rocjitsu_launches"] = [[*key, count] for key, count in _tally.launches.items()]
        _tally.launches.clear()
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.has_run_tests = True
        for target, is_checked, count in getattr(report, "rocjitsu_launches", []):
            self.launches[target, is_checked] += count

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        option = self.config.getoption
        if hasattr(self.config, "workerinput") or not self.has_run_tests:
            return
        is_checking = option("rocjitsu_check") is not None and not option("rocjitsu_allow_no_kernels")
        if is_checking and not any(is_checked for _, is_checked in self.launches):
            self.complaints.append("no kernel ran under the checkers, which is an error without --rocjitsu-allow-no-kernels")
            if session.exitstatus == pytest.ExitCode.OK:
                session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if not self.has_run_tests:
            return
        targets = [self.gpus[name, None].target for name in self.names]
        for target in dict.fromkeys([*targets, *(target for target, _ in self.launches)]):
            checked = self.launches[target, True]
            count = checked + self.launches[target, False]
            launches = "1 launch" if count == 1 else f"{count} launches"
            terminalreporter.write_line(f"rocjitsu: {launches} on {target}, {checked} checked")
        for complaint in self.complaints:
            terminalreporter.write_line(f"rocjitsu: {complaint}", red=True)

"""What the runner needs to know of a test suite."""

import random
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from roots import Root

Item = TypeVar("Item")


class Outcome(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"
    TOO_LARGE = "too large"


@dataclass(frozen=True)
class Event:
    """A case has ended, or has started if there is no outcome."""

    case: str
    outcome: Outcome | None = None


@dataclass(frozen=True)
class Sample:
    """Some of a suite's cases. With the same seed, a larger sample holds each smaller one."""

    count: int | None
    seed: int

    def of(self, items: Sequence[Item], group: Callable[[Item], str] = lambda _: "") -> list[Item]:
        """Takes from each group in turn, so that the large ones do not crowd out the others."""
        places = list(range(len(items)))
        random.Random(self.seed).shuffle(places)
        taken = Counter[str]()

        def turn(place: int) -> int:
            name = group(items[place])
            taken[name] += 1
            return taken[name]

        places.sort(key=turn)
        return [items[place] for place in sorted(places[: self.count])]


@dataclass(frozen=True)
class Job:
    """A suite's run on one GPU."""

    gpu: str
    sample: Sample
    # For files that last as long as the run.
    folder: Path
    # The command that puts the simulated GPU under a program.
    launcher: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Suite(ABC):
    name: str
    root: Root
    # The package whose version the results are for.
    package: str
    # The size of the quick sample on each GPU, or `None` for all cases.
    quick: Mapping[str, int | None]
    # GPUs that get only a sample of this size in the full mode too.
    sampled: Mapping[str, int] = field(default_factory=dict)
    # The GPUs of the machine.
    devices: int = 1
    environment: Mapping[str, str] = field(default_factory=dict)
    cases_per_process: int = 2000
    # The CPU time after which a case counts as too large.
    seconds_per_case: float = 20

    @abstractmethod
    def cases(self, job: Job) -> list[str]:
        """The names of the job's cases, in the order in which the program runs them."""

    @abstractmethod
    def arguments(self, job: Job, cases: list[str]) -> list[str]:
        """The program and its arguments for some cases."""

    @abstractmethod
    def event(self, line: str) -> Event | None:
        """What a line of the program's output tells."""

    def outcome(self, reported: Outcome, output: str) -> Outcome:
        """The outcome of a case, for a program that reports a skip as a pass."""
        return reported

    def version(self) -> str:
        return self.root.version(self.package)

    def command(self, job: Job, arguments: Sequence[str]) -> list[str]:
        # Jobs share the cores, so each keeps to one.
        usual = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "NCCL_SOCKET_IFNAME": "lo"}
        settings = [f"{name}={value}" for name, value in {**usual, **self.environment}.items()]
        command = self.root.command("env", *settings, *job.launcher, "stdbuf", "-oL", *arguments)
        # RCCL opens sockets.
        return [str(Path(__file__).with_name("own_network.sh")), *command]

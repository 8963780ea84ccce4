"""Our own tests of programs on ROCm, in `against_cpu`. Each compares the GPU with the CPU."""

from dataclasses import dataclass
from pathlib import Path

from gtest import marked_event
from roots import BUILD, output_of
from suite import Event, Job, Suite


@dataclass(frozen=True, kw_only=True)
class Programs(Suite):
    file: str
    # A pytest expression for the cases that count.
    selection: str = ""
    seconds_per_case: float = 300

    def pytest(self, job: Job, *arguments: str) -> list[str]:
        has_packages = (self.root.path / "opt/python").exists()
        python = "/opt/python/bin/python" if has_packages else "python3"
        variables = [f"MODELS={BUILD}/rocm/models", f"ROCJITSU={job.launcher[0]}"]
        return ["env", *variables, python, "-B", "-m", "pytest", "-s", *arguments]

    @property
    def path(self) -> Path:
        return Path(__file__).with_name("against_cpu") / f"test_{self.file}.py"

    def cases(self, job: Job) -> list[str]:
        command = self.pytest(job, "--collect-only", "-k", self.selection, str(self.path))
        listing = output_of(self.command(job, command), job.folder)
        names = [line.split("::")[1] for line in listing.splitlines() if ".py::" in line]
        return job.sample.of([f"{self.file}.{name}" for name in names])

    def arguments(self, job: Job, cases: list[str]) -> list[str]:
        return self.pytest(job, *(f"{self.path}::{case.split('.', 1)[1]}" for case in cases))

    def event(self, line: str) -> Event | None:
        return marked_event(line)

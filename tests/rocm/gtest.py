"""Suites that are GoogleTest programs."""

import mmap
import re
from dataclasses import dataclass
from pathlib import Path

from roots import output_of
from suite import Event, Job, Outcome, Suite

MARK = re.compile(r"\[ +(RUN|OK|FAILED|SKIPPED) +\] ([^\s,]+\.[^\s,]+)(.* \(\d+ ms\))?")
OUTCOMES = {"OK": Outcome.PASSED, "FAILED": Outcome.FAILED, "SKIPPED": Outcome.SKIPPED}


def marked_event(line: str) -> Event | None:
    """The list of failures at the end has the same marks, but no times."""
    match = MARK.search(line)
    if match and match[1] == "RUN":
        return Event(match[2])
    return Event(match[2], OUTCOMES[match[1]]) if match and match[3] else None


@dataclass(frozen=True, kw_only=True)
class GoogleTest(Suite):
    program: str
    options: tuple[str, ...] = ()
    # A GoogleTest filter for the cases that count.
    selection: str = "*"
    # What a case prints if it passes without having tested anything.
    silent_skip: str | None = None

    def invocation(self, job: Job) -> list[str]:
        return [f"/usr/libexec/rocm/{self.package}/{self.program}", *self.options]

    def listed(self, job: Job) -> list[str]:
        options = ["--gtest_list_tests", f"--gtest_filter={self.selection}"]
        command = self.command(job, [*self.invocation(job), *options])
        listing = output_of(command, job.folder)
        names = []
        group = ""
        for line in listing.splitlines():
            name = line.split("  #")[0].strip()
            if not line.startswith("  "):
                group = name if re.fullmatch(r"\S+\.", name) else ""
            elif group and "DISABLED_" not in group + name:
                names.append(group + name)
        return names

    def cases(self, job: Job) -> list[str]:
        return job.sample.of(self.listed(job), group=lambda name: name.split(".")[0])

    def arguments(self, job: Job, cases: list[str]) -> list[str]:
        return [*self.invocation(job), "--gtest_filter=" + ":".join(cases), "--gtest_color=no"]

    def event(self, line: str) -> Event | None:
        return marked_event(line)

    def outcome(self, reported: Outcome, output: str) -> Outcome:
        is_silent = self.silent_skip is not None and re.search(self.silent_skip, output)
        return Outcome.SKIPPED if is_silent and reported == Outcome.PASSED else reported


@dataclass(frozen=True, kw_only=True)
class DataDriven(GoogleTest):
    """A program that makes its cases from a file of records, as rocBLAS's does.

    It takes a minute to start with all of them, so it is given a file with only the sample. Such a
    file has a word, a record of known bytes, the word in other letter case, and then the records.
    """

    data: str
    categories: tuple[str, ...]
    # The variable that names the file's folder, for a program whose `--data` does not work.
    folder_variable: str | None = None

    def sample_path(self, job: Job) -> Path:
        return job.folder / Path(self.data).name

    def invocation(self, job: Job) -> list[str]:
        if self.folder_variable:
            return ["env", f"{self.folder_variable}={job.folder}/", *super().invocation(job)]
        return [*super().invocation(job), "--data", str(self.sample_path(job))]

    def cases(self, job: Job) -> list[str]:
        with open(self.root.path / self.data, "rb") as file:
            data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        word = data[: data.find(b"\0") + 1]
        size = data[len(word) : 1 << 16].lower().index(word.lower())
        first = 2 * len(word) + size
        categories = [f"\0{name}\0".encode() for name in self.categories]
        every = range(first, len(data), size)
        starts = [at for at in every if any(data.find(it, at, at + size) > 0 for it in categories)]
        records = [data[at : at + size] for at in job.sample.of(starts)]
        self.sample_path(job).write_bytes(b"".join([data[:first], *records]))
        return self.listed(job)

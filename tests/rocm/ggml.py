"""llama.cpp's `test-backend-ops`, which compares operations on the GPU with its CPU back end."""

import csv
import re
from dataclasses import dataclass

from roots import output_of
from suite import Event, Job, Outcome, Suite

PROGRAM = "/usr/libexec/x86_64-linux-gnu/llama.cpp-tests/test-backend-ops"
RESULT = re.compile(r"  ([A-Z0-9_]+\(.*\)): .*?(OK|FAIL|not supported)")
OUTCOMES = {"OK": Outcome.PASSED, "FAIL": Outcome.FAILED, "not supported": Outcome.SKIPPED}


@dataclass(frozen=True, kw_only=True)
class BackendOps(Suite):
    def cases(self, job: Job) -> list[str]:
        # The program cannot list the cases for fused operations. It does name each case as it tries
        # it on the BLAS back end, which declines nearly all.
        command = self.root.command(PROGRAM, "-b", "BLAS", "--output", "csv")
        rows = csv.DictReader(output_of(command, job.folder).splitlines())
        names = dict.fromkeys(f"{row['op_name']}({row['op_params']})" for row in rows)
        return job.sample.of(list(names))

    def arguments(self, job: Job, cases: list[str]) -> list[str]:
        return [PROGRAM, "-b", "ROCm0", "-o", ",".join(cases)]

    def event(self, line: str) -> Event | None:
        match = RESULT.search(line)
        return Event(match[1], OUTCOMES[match[2]]) if match else None

"""The package's own exceptions."""

import json

from ._findings import Allocation, CodeLocation, Finding


class Error(Exception):
    """The base of rocjitsu's own exceptions."""

    __module__ = "rocjitsu"


class CodeObjectError(Error, ValueError):
    """A file is malformed, or has no code that suits."""

    __module__ = "rocjitsu"


class AssemblyError(Error, ValueError):
    """A text does not assemble. `line` and `column` count from 1."""

    __module__ = "rocjitsu"

    def __init__(self, message: str, line: int, column: int) -> None:
        super().__init__(message, line, column)
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return str(self.args[0])


class KernelError(Error, RuntimeError):
    """A launch has gone wrong. Its arrays hold what it wrote, and the GPU can go on.

    Attributes:
        kernel: The kernel's name.
        gpu: The index of its GPU, if that is one of a `Machine`.
        findings: What the checkers found in this launch.
    """

    __module__ = "rocjitsu"
    kernel: str
    gpu: int | None
    findings: tuple[Finding, ...]


class CheckError(KernelError):
    """A kernel has run to its end, and the checkers have `findings`."""

    __module__ = "rocjitsu"


class GpuFault(KernelError):
    """A kernel has faulted.

    Attributes:
        cause: What went wrong, in words.
        address: The address that it accessed or jumped to.
        allocation: The array nearest to that.
        location: The instruction and its source line.
        workgroup: The workgroup's id.
        wave: The wave's place in that.
        lane: The lane, if the fault belongs to one.
    """

    __module__ = "rocjitsu"
    cause: str
    address: int | None
    allocation: Allocation | None
    location: CodeLocation | None
    workgroup: tuple[int, int, int] | None
    wave: int | None
    lane: int | None


class GpuAssertionError(GpuFault, AssertionError):
    """An `assert` or a `tl.device_assert` has failed, and printed `assertion`."""

    __module__ = "rocjitsu"
    assertion: str


def kernel_error(report: str) -> KernelError:
    """The exception for the native module's report of a launch."""
    trouble = json.loads(report)
    findings = tuple(Finding._read(*finding) for finding in trouble["findings"])
    lines = [str(finding) for finding in findings]
    if trouble["unlisted"]:
        lines.append(f"{trouble['unlisted']} more cases are not listed")
    error: KernelError
    if (fault := trouble["fault"]) is None:
        error = CheckError("\n".join(lines))
    else:
        lines.insert(0, fault["description"])
        if fault["assertion"] is None:
            error = GpuFault("\n".join(lines))
        else:
            error = GpuAssertionError("\n".join([fault["assertion"], *lines]))
            error.assertion = fault["assertion"]
        error.cause = fault["cause"]
        error.address = fault["address"]
        error.allocation = fault["allocation"] and Allocation._read(fault["allocation"])
        error.location = fault["location"] and CodeLocation._read(fault["location"])
        error.workgroup = fault["workgroup"] and tuple(fault["workgroup"])
        error.wave = fault["wave"]
        error.lane = fault["lane"]
    error.kernel = trouble["kernel"]
    error.gpu = trouble["gpu"]
    error.findings = findings
    return error

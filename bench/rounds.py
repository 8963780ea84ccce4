"""Ratios of times, from sides that take turns."""

import resource
import statistics
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path

ROUNDS = 10
# Two copies of one side can differ by this much in every round.
BIAS = 0.02
# It runs once, and tells how long that took.
Side = Callable[[], float]


def process(command: Sequence[str | Path]) -> Side:
    """A command's CPU time."""

    def children_seconds() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    def seconds() -> float:
        start = children_seconds()
        subprocess.run(command, check=True, capture_output=True)
        return children_seconds() - start

    return seconds


def cell(ratios: list[float]) -> str:
    """The median, and the range without the lowest and the highest tenth."""
    kept = sorted(ratios)[ROUNDS // 10 : ROUNDS - ROUNDS // 10]
    median = statistics.median(kept)
    digits = 2 if median < 2 else 1
    figure = "Same" if kept[0] <= 1 + BIAS and kept[-1] >= 1 - BIAS else f"{median:.{digits}f}"
    return f"{figure} ({kept[0]:.{digits}f}–{kept[-1]:.{digits}f})"


def compare(base: Side, *others: Side) -> list[str]:
    """Each other side's time over the base's. All take turns, backwards in every second round."""
    sides: list[tuple[Side, list[float]]] = [(side, []) for side in [base, *others]]
    for number in range(ROUNDS):
        for side, times in reversed(sides) if number % 2 else sides:
            times.append(side())
    base_times = sides[0][1]
    return [cell([a / b for a, b in zip(it, base_times, strict=True)]) for _, it in sides[1:]]


def print_table(heading: str, titles: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    lines = [f"| {' | '.join(row)} |".replace("|  |", "| |") for row in [titles, *rows]]
    print(f"\n## {heading}\n", lines[0], "|---" * len(titles) + "|", *lines[1:], sep="\n")

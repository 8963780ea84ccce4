"""What the tests of the debugger share."""

from pathlib import Path

SOURCE = Path(__file__).with_name("debugged.c")
ARGUMENTS = {
    "samples": ["--grid=2", "--block=100", "--arg=zeros:800", "--arg=i32:150", "--arg=f32:2.5"],
    "reverse": ["--grid=3", "--block=128", "--arg=zeros:1536"],
    "wild": ["--grid=1", "--block=128", "--arg=zeros:512", "--arg=i32:5"],
    "spin": ["--grid=1", "--block=128", "--arg=zeros:8"],
}


def line(comment):
    """The number of the line of debugged.c that has it."""
    rows = SOURCE.read_text().splitlines()
    return next(number for number, it in enumerate(rows, 1) if it.endswith(f"// {comment}"))


def expected(index):
    """What `samples` writes."""
    return index * index + (15 if index % 2 else -200) + index

"""What this process has launched, for the pytest plugin."""

from collections import Counter
from typing import NamedTuple

from ._errors import KernelError


class Kind(NamedTuple):
    """What the plugin wants to know of a launch's GPU."""

    target: str
    is_checked: bool
    # It was made with no name.
    is_default: bool


launches: Counter[Kind] = Counter()
# While the plugin listens, the errors with findings of the checks that it has asked for.
errors: list[KernelError] | None = None

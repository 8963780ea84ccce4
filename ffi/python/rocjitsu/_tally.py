"""What this process has launched, for the pytest plugin."""

from collections import Counter

from ._errors import KernelError

# The launches on each target, by whether they were checked.
launches: Counter[tuple[str, bool]] = Counter()
# While the plugin listens, the errors with findings of the checks that it has asked for.
errors: list[KernelError] | None = None

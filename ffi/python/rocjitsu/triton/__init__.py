"""Triton's driver for the simulated GPU, which Triton finds by itself on a machine with no GPU.

It uses `rocjitsu.current_gpu()`. Where there is a real GPU too, call `activate()` or set
`TRITON_DEFAULT_BACKEND=rocjitsu`.
"""

# Triton imports this package's modules while it is being imported itself. So it comes first, and
# those modules use only `triton.backends` at their top level.
import triton

from .tensor import Tensor, tensor

__all__ = ["Tensor", "activate", "tensor"]


def activate() -> None:
    """Has Triton use the simulated GPU, whatever else the machine has."""
    from .driver import Driver

    if not isinstance(triton.runtime.driver._active, Driver):
        triton.runtime.driver.set_active(Driver())

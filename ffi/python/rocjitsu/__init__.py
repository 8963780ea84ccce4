"""Read, patch and run AMD GPU code without an AMD GPU.

    saxpy = rocjitsu.Gpu("gfx942").load("kernels.hsaco")["saxpy"]
    saxpy[grid, block](x, y, 2.0)

Triton finds the simulated GPU by itself, and `pytest --rocjitsu=gfx942,gfx1100` runs a suite on
several. `open` reads code objects, and needs no GPU.
"""

from . import _native
from ._code import Argument, CodeObject, Instruction, KernelInfo, Refusal, Site, assemble, open
from ._errors import (
    AssemblyError,
    CheckError,
    CodeObjectError,
    Error,
    GpuAssertionError,
    GpuFault,
    KernelError,
)
from ._event import Event
from ._findings import Allocation, CodeLocation, Finding, FindingLocation, SourceLine
from ._gpu import Gpu, Properties, current_gpu, set_gpu
from ._machine import Machine
from ._module import Kernel, Launch, Module
from ._native import Lds, Strided
from ._prefix import prefix
from ._profile import (
    Accuracy,
    Advice,
    Counts,
    DispatchProfile,
    GpuModel,
    InstructionProfile,
    KernelProfile,
    LineProfile,
    Profile,
)

__version__: str = _native.VERSION

__all__ = [
    "Accuracy",
    "Advice",
    "Allocation",
    "Argument",
    "AssemblyError",
    "CheckError",
    "CodeLocation",
    "CodeObject",
    "CodeObjectError",
    "Counts",
    "DispatchProfile",
    "Error",
    "Event",
    "Finding",
    "FindingLocation",
    "Gpu",
    "GpuAssertionError",
    "GpuFault",
    "GpuModel",
    "Instruction",
    "InstructionProfile",
    "Kernel",
    "KernelError",
    "KernelInfo",
    "KernelProfile",
    "Launch",
    "Lds",
    "LineProfile",
    "Machine",
    "Module",
    "Profile",
    "Properties",
    "Refusal",
    "Site",
    "SourceLine",
    "Strided",
    "assemble",
    "current_gpu",
    "open",
    "prefix",
    "set_gpu",
]

"""Compiles a Triton kernel for `rocjitsu launch`."""

from pathlib import Path

import ml_dtypes
import numpy as np
import triton
from triton.backends.compiler import GPUTarget

TYPES = {
    "u8": np.uint8,
    "fp32": np.float32,
    "fp16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    "fp8e4nv": ml_dtypes.float8_e4m3fn,
    "fp8e5": ml_dtypes.float8_e5m2,
    "fp8e4b8": ml_dtypes.float8_e4m3fnuz,
    "fp8e5b16": ml_dtypes.float8_e5m2fnuz,
}
NAMES = {np.dtype(kind): name for name, kind in TYPES.items()}


def prepare(target, kernel, grid, *values, **constants):
    """Writes the kernel and its arrays to files here, and gives the arguments of its launch.

    The first array is the one that the kernel writes.
    """
    signature, aligned, arguments = dict.fromkeys(kernel.arg_names, "constexpr"), {}, []
    for place, (name, value) in enumerate(zip(kernel.arg_names, values, strict=False)):
        if isinstance(value, np.ndarray):
            value.tofile(name)
            use = "in" if place else f"out:u8:{value.nbytes}"
            signature[name], argument = "*" + NAMES[value.dtype], f"{use}:{name}"
        elif isinstance(value, int):
            signature[name], argument = "i32", f"i32:{value}"
        else:
            signature[name], argument = "fp32", f"f32:{value}"
        if isinstance(value, np.ndarray) or (isinstance(value, int) and value % 16 == 0):
            aligned[place,] = [["tt.divisibility", 16]]
        if isinstance(value, np.ndarray) and place % 2:
            # As for any small tensor, this lets the compiler use buffer instructions.
            aligned[place,].append(["tt.pointer_range", 32])
        arguments.append(f"--arg={argument}")
    source = triton.compiler.ASTSource(kernel, signature, constants, aligned)
    compiled = triton.compile(
        source, GPUTarget("hip", target, 64 if target.startswith("gfx9") else 32)
    )
    Path("kernel.hsaco").write_bytes(compiled.asm["hsaco"])
    facts = compiled.metadata
    sizes = [
        f"--grid={grid}",
        f"--block={facts.num_warps * facts.warp_size}",
        f"--lds={facts.shared}",
    ]
    return ["kernel.hsaco", facts.name, *sizes, *arguments, "--arg=null", "--arg=null"]

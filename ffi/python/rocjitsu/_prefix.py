"""Where the wheel's other files are."""

from pathlib import Path


def prefix() -> Path:
    """The folder with `bin/rocjitsu`, `include/rocjitsu.h`, `lib/librocjitsu.a` and the runtime.

    Give it to CMake as `CMAKE_PREFIX_PATH`. In a virtual environment it is that environment.
    """
    # Each of pip's schemes puts a wheel's data in a folder above its packages.
    for folder in Path(__file__).parents:
        if (folder / "lib/rocjitsu/libhsa-runtime64.so.1").is_file():
            return folder
    raise FileNotFoundError("rocjitsu's command and C library are not installed with this package")

"""The wheel's build backend: maturin's, after `make` has built what goes in beside the module."""

import subprocess
from typing import Any

import maturin

get_requires_for_build_wheel = maturin.get_requires_for_build_wheel


def build_wheel(
    wheel_directory: str,
    config_settings: dict[str, Any] | None = None,
    metadata_directory: str | None = None,
) -> str:
    subprocess.run(["make", "wheel-data"], check=True)
    return str(maturin.build_wheel(wheel_directory, config_settings, metadata_directory))

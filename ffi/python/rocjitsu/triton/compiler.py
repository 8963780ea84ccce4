"""Triton wants a compiler with each driver. Its own for AMD does the work, and this none."""

from typing import Any

from triton.backends.compiler import BaseBackend


class NoCompiler(BaseBackend):
    @staticmethod
    def supports_target(target: Any) -> bool:
        return False


# `import triton` fails unless the class is concrete, whichever methods that release asks for.
NoCompiler.__abstractmethods__ = frozenset()

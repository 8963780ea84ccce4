"""Finds all arrays of the process. Neither NumPy nor torch keeps a list of them."""

import gc
import sys
from types import FrameType


def _kinds() -> set[type]:
    modules = [("numpy", "ndarray"), ("torch", "Tensor")]
    pending = [getattr(sys.modules[name], kind) for name, kind in modules if name in sys.modules]
    for kind in pending:
        pending.extend(type.__subclasses__(kind))
    return set(pending)


def _local_variables() -> list[object]:
    """Those of running functions, which the collector does not list."""
    values: list[object] = []
    frame: FrameType | None
    for frame in sys._current_frames().values():
        while frame is not None:
            values.extend(frame.f_locals.values())
            frame = frame.f_back
    return values


def arrays() -> list[object]:
    """The arrays of NumPy and torch that anything refers to."""
    kinds = _kinds()
    wanted = kinds | {dict, tuple}
    found: dict[int, object] = {}
    # The collector leaves out NumPy's arrays, and the tuples and dictionaries that hold only such.
    objects = gc.get_referents(*gc.get_objects()) + _local_variables()
    seen: set[int] = set()
    while objects := [it for it in objects if type(it) in wanted]:
        found |= {id(it): it for it in objects if type(it) in kinds}
        others = {id(it): it for it in objects if not gc.is_tracked(it) and id(it) not in seen}
        seen.update(others)
        objects = gc.get_referents(*others.values())
    return list(found.values())

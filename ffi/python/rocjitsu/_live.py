"""Finds the arrays of the process. Neither NumPy nor torch keeps a list of them."""

import gc
import sys
from types import FrameType

# How many containers may lie between a running function and an array that is near it.
NEAR = 3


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
            if frame.f_globals is not globals():
                values.extend(frame.f_locals.values())
            frame = frame.f_back
    return values


def arrays(is_thorough: bool) -> list[object]:
    """The arrays of NumPy and torch that anything refers to, or those near a running function."""
    kinds = _kinds()
    wanted = kinds | {dict, list, tuple}
    objects = _local_variables()
    if is_thorough:
        tracked = gc.get_objects()
        objects += tracked + gc.get_referents(*tracked)
    found: dict[int, object] = {}
    seen: set[int] = set()
    depth = 0
    while objects := [it for it in objects if type(it) in wanted]:
        found |= {id(it): it for it in objects if type(it) in kinds}
        depth += 1
        # The collector leaves out NumPy's arrays, and tuples and dictionaries that hold only such.
        is_near = depth <= NEAR and not is_thorough
        new = {id(it): it for it in objects if is_near or not gc.is_tracked(it)}
        objects = gc.get_referents(*(it for key, it in new.items() if key not in seen))
        seen.update(new)
    return list(found.values())

"""NumPy's arrays, with the part of a torch tensor's interface that Triton uses."""

import functools
from dataclasses import dataclass
from typing import Any, Self


@dataclass(frozen=True)
class DataType:
    """Triton tells types apart by their hashes, and NumPy's 8-bit floats all have the same."""

    name: str
    itemsize: int
    is_floating_point: bool

    def __str__(self) -> str:
        return self.name


@functools.cache
def _data_type(dtype: Any) -> DataType:
    return DataType(dtype.name, dtype.itemsize, "float" in dtype.name)


class Tensor:
    """A NumPy array, which is its `base`, as Triton wants it."""

    __slots__ = ("base", "dtype")

    def __init__(self, array: Any) -> None:
        self.base = array
        self.dtype = _data_type(array.dtype)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.base.shape)

    def stride(self, axis: int | None = None) -> Any:
        """The strides in elements, or that of one axis."""
        strides = tuple(stride // self.base.itemsize for stride in self.base.strides)
        return strides if axis is None else strides[axis]

    def data_ptr(self) -> int:
        return int(self.base.ctypes.data)

    def ptr_range(self) -> int:
        """Below 2 GiB, Triton uses buffer instructions, whose offsets cannot be negative."""
        array = self.base
        if array.flags.forc:
            return int(array.nbytes)
        if min(array.strides) < 0:
            return 1 << 63
        return int(sum(map(int.__mul__, array.shape, array.strides)))

    def zero_(self) -> None:
        self.base[...] = 0

    def clone(self) -> Self:
        return type(self)(self.base.copy())

    def copy_(self, other: Self) -> None:
        self.base[...] = other.base


def tensor(array: Any) -> Tensor:
    """A NumPy array as a base for `TensorDescriptor`. Kernels take arrays without this."""
    return Tensor(array)

"""Tensor descriptors that are made on the host, for the tensor data mover of gfx125x."""

from dataclasses import dataclass
from typing import Any, Self

# Where each dimension's fields start in the last three groups of SGPRs, from the innermost on. The
# innermost has no stride.
LENGTH_BITS = [48, 80, 256, 288, 432]
TILE_BITS = [112, 128, 144, 368, 464]
STRIDE_BITS = [160, 208, 320, 384]


@dataclass(frozen=True)
class TileLayout:
    """What the compiler has chosen for a descriptor: how much each wave moves, and the padding."""

    # The fields that depend on nothing else.
    fixed: int

    @classmethod
    def of(cls, choices: dict[str, Any], waves: int) -> Self:
        """That for an entry of a kernel's `tensordesc_meta`."""
        element_bytes = choices["elem_bits"] // 8
        fixed = element_bytes.bit_length() - 1 << 16
        for interval, amount in choices.get("interval_padding_pairs", []):
            interval, amount = interval * element_bytes // 4, amount * element_bytes // 4
            if interval and amount:
                fixed |= 1 << 20 | interval.bit_length() - 2 << 22 | amount - 1 << 25
        # The waves share a block out by its outermost dimensions.
        tile = []
        for size in choices["block_size"]:
            parts = min(waves, 1 << size.bit_length() - 1)
            waves //= parts
            tile.append(-(-size // parts))
        for size, place in zip(reversed(tile), TILE_BITS, strict=False):
            fixed |= size << place
        return cls(fixed)

    def arguments(self, descriptor: Any) -> list[Any]:
        """What a kernel gets for a `TensorDescriptor`. The launch fills in the tensor's address."""
        shape, strides = descriptor.shape, descriptor.strides
        if max(shape) >> 32 or max(strides) >> 48:
            raise ValueError("a tensor descriptor has sizes below 2**32 and strides below 2**48")
        fields = self.fixed
        for length, place in zip(reversed(shape), LENGTH_BITS, strict=False):
            fields |= length << place
        for stride, place in zip(reversed(strides[:-1]), STRIDE_BITS, strict=False):
            fields |= stride << place
        # The count of descriptors is 1, and the kernel adds the place in LDS. Two dimensions take
        # only two groups.
        rest = fields.to_bytes(32 if len(shape) <= 2 else 64, "little")
        words = (1).to_bytes(8, "little"), descriptor.base, rest
        return [words, *shape, *strides]

"""Writes a first corpus for each fuzz target, from the test kernels: seed.py KERNELS CORPUS."""

import struct
import sys
from collections.abc import Iterator
from pathlib import Path

LARGEST = 16 << 10
LOOP = (
    ".set n, 3 << 1\n1: s_add_u32 s0, s0, n /* x */\ns_cbranch_scc0 1b\n.p2align 4\ne: .long e - 1b"
)


def sections(elf: bytes) -> Iterator[tuple[int, int, bytes]]:
    """The type, flags and bytes of each section."""
    table, count = struct.unpack_from("<Q12xH", elf, 40)
    for index in range(count):
        kind, flags, offset, size = struct.unpack_from("<4xIQ8xQQ", elf, table + 64 * index)
        yield kind, flags, elf[offset : offset + size]


def seeds(kernels: Path) -> Iterator[tuple[str, bytes]]:
    for data in map(Path.read_bytes, sorted(it for it in kernels.iterdir() if it.is_file())):
        if len(data) > LARGEST:
            continue
        yield "bundle", data
        if data[:4] != b"\x7fELF" or data[18] != 224:
            continue
        yield "elf", data
        for way in range(6) if len(data) < 8192 else []:
            yield from ((target, data + bytes(8 * way)) for target in ("patch", "translate"))
        for kind, flags, contents in sections(data):
            if kind == 7:
                yield "metadata", contents[20:]
            elif flags & 4:
                for choice in range(0, 32, 3):
                    yield "decode", bytes([choice]) + contents[4 * choice :][:12]
                    kernel = bytes([choice, 31, 0xF0, 15]) + contents[32 * choice :][:96]
                    yield from [("execute", kernel), ("time", kernel)]

    spellings = Path(__file__).parents[2] / "core/isa/tests/llvm/spellings.txt"
    for number, line in enumerate([*spellings.read_text().splitlines(), LOOP]):
        yield from (
            ("assemble", bytes([(number + 8 * turn) % 64]) + line.encode()) for turn in range(8)
        )

    # A dispatch and three barriers, the indices, a descriptor at 320 and a signal at 384.
    dispatch = struct.pack("<I4H5I4Q", 0x10002, 64, 1, 1, 0, 128, 1, 1, 0, 0, 320, 448, 0, 384)
    barriers = [struct.pack("<2Q40xQ", header, 448, 384) for header in (3, 5, 0x20000)]
    rest = struct.pack("<2Q48x16xq40x", 0, 4, 0x10000 - 320)
    yield "aql", b"".join([dispatch, *barriers, rest])
    for operation in (0, 1, 2, 5, 6, 8, 10, 11, 13, 17):
        yield "sdma", struct.pack("<8I", operation, 512, 0, 16, 0, 1024, 0, 0)


def main() -> None:
    kernels, corpus = map(Path, sys.argv[1:])
    for number, (target, data) in enumerate(seeds(kernels)):
        (corpus / target).mkdir(parents=True, exist_ok=True)
        (corpus / target / f"seed-{number}").write_bytes(data)


if __name__ == "__main__":
    main()

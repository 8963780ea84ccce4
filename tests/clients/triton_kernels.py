"""The kinds of kernel that people write in Triton."""

import triton
import triton.language as tl


@triton.jit
def softmax(out, rows, width, BLOCK: tl.constexpr):
    column = tl.arange(0, BLOCK)
    place = tl.program_id(0) * width + column
    x = tl.load(rows + place, mask=column < width, other=-float("inf"))
    weights = tl.exp(x - tl.max(x))
    tl.store(out + place, weights / tl.sum(weights), mask=column < width)


@triton.jit
def layer_norm(out, rows, gain, bias, width, BLOCK: tl.constexpr):
    column = tl.arange(0, BLOCK)
    place, inside = tl.program_id(0) * width + column, column < width
    x = tl.load(rows + place, mask=inside, other=0).to(tl.float32)
    centred = tl.where(inside, x - tl.sum(x) / width, 0)
    scaled = centred * tl.rsqrt(tl.sum(centred * centred) / width + 1e-5)
    result = scaled * tl.load(gain + column, mask=inside) + tl.load(bias + column, mask=inside)
    tl.store(out + place, result, mask=inside)


@triton.jit
def matmul(c, a, b, m, n, k, TILE: tl.constexpr, STEP: tl.constexpr):
    row = tl.program_id(0) * TILE + tl.arange(0, TILE)[:, None]
    column = tl.program_id(1) * TILE + tl.arange(0, TILE)[None, :]
    total = tl.zeros((TILE, TILE), tl.float32)
    for start in range(0, k, STEP):
        inner = start + tl.arange(0, STEP)
        left = tl.load(a + row * k + inner[None, :], (row < m) & (inner[None, :] < k), 0.0)
        right = tl.load(b + inner[:, None] * n + column, (column < n) & (inner[:, None] < k), 0.0)
        total = tl.dot(left, right, total)
    tl.store(c + row * n + column, total, (row < m) & (column < n))


@triton.jit
def causal_attention(out, q, k, v, length, DEPTH: tl.constexpr, TILE: tl.constexpr):
    """Flash attention: the softmax is kept up to date one tile of keys at a time."""
    depth = tl.program_id(1) * length * DEPTH + tl.arange(0, DEPTH)
    row = tl.program_id(0) * TILE + tl.arange(0, TILE)
    queries = tl.load(q + row[:, None] * DEPTH + depth[None, :])
    peak = tl.full((TILE,), -float("inf"), tl.float32)
    weight, total = tl.zeros((TILE,), tl.float32), tl.zeros((TILE, DEPTH), tl.float32)
    for start in range(0, (tl.program_id(0) + 1) * TILE, TILE):
        key = start + tl.arange(0, TILE)
        scores = tl.dot(queries, tl.load(k + key[None, :] * DEPTH + depth[:, None])) * DEPTH**-0.5
        scores = tl.where(row[:, None] >= key[None, :], scores, -float("inf"))
        new_peak = tl.maximum(peak, tl.max(scores, 1))
        shares, decay = tl.exp(scores - new_peak[:, None]), tl.exp(peak - new_peak)
        values = tl.load(v + key[:, None] * DEPTH + depth[None, :])
        total = tl.dot(shares.to(values.dtype), values, total * decay[:, None])
        peak, weight = new_peak, weight * decay + tl.sum(shares, 1)
    tl.store(out + row[:, None] * DEPTH + depth[None, :], total / weight[:, None])


@triton.jit
def scale_and_convert(out, values, factor, BLOCK: tl.constexpr):
    place = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(
        out + place, (tl.load(values + place).to(tl.float32) * factor).to(out.dtype.element_ty)
    )


@triton.jit
def stream_k_matmul(c, a, b, parts, locks, m, n, k, TILE: tl.constexpr, IS_FENCED: tl.constexpr):
    """Each program has an equal share of all tiles' steps. One that begins within a tile leaves its
    part for the one that has begun the tile."""
    own, steps = tl.program_id(0), k // TILE
    share = tl.cdiv(m // TILE * (n // TILE) * steps, tl.num_programs(0))
    start, last = own * share, tl.minimum((own + 1) * share, m // TILE * (n // TILE) * steps)
    within = tl.arange(0, TILE)[:, None] * TILE + tl.arange(0, TILE)[None, :]
    while start < last:
        tile = start // steps
        end = tl.minimum((tile + 1) * steps, last)
        rows = tile // (n // TILE) * TILE + tl.arange(0, TILE)[:, None]
        columns = tile % (n // TILE) * TILE + tl.arange(0, TILE)[None, :]
        total = tl.zeros((TILE, TILE), tl.float32)
        for step in range(start, end):
            inner = step % steps * TILE + tl.arange(0, TILE)
            left = tl.load(a + rows * k + inner[None, :])
            total += tl.dot(left, tl.load(b + inner[:, None] * n + columns))
        if start % steps != 0:
            tl.store(parts + own * TILE * TILE + within, total)
            tl.debug_barrier()
            tl.atomic_xchg(locks + own, 1, sem="release" if IS_FENCED else "relaxed")
        else:
            for other in range(own + 1, tl.cdiv((tile + 1) * steps, share)):
                while (
                    tl.atomic_cas(locks + other, 1, 1, sem="acquire" if IS_FENCED else "relaxed")
                    != 1
                ):
                    pass
                total += tl.load(parts + other * TILE * TILE + within)
            tl.store(c + rows * n + columns, total)
        start = end


@triton.jit
def matmul_of_descriptors(c, a, b, k, TILE: tl.constexpr, STEP: tl.constexpr):
    row, column = tl.program_id(0) * TILE, tl.program_id(1) * TILE
    total = tl.zeros((TILE, TILE), tl.float32)
    for start in range(0, k, STEP):
        total = tl.dot(a.load([row, start]), b.load([start, column]), total)
    c.store([row, column], total)


@triton.jit
def matmul_making_descriptors(c, a, b, m, n, k, TILE: tl.constexpr, STEP: tl.constexpr):
    matmul_of_descriptors(
        tl.make_tensor_descriptor(c, [m, n], [n, 1], [TILE, TILE]),
        tl.make_tensor_descriptor(a, [m, k], [k, 1], [TILE, STEP]),
        tl.make_tensor_descriptor(b, [k, n], [n, 1], [STEP, TILE]),
        k,
        TILE,
        STEP,
    )


@triton.jit
def scaled_matmul(
    c, a, a_scales, b, b_scales, n, k, A: tl.constexpr, B: tl.constexpr, B_ALONG_K: tl.constexpr
):
    """Each 32 values along K have a scale. Two values of E2M1 share a byte, along K or along N."""
    row = tl.program_id(0) * 64 + tl.arange(0, 64)[:, None]
    column = tl.program_id(1) * 64 + tl.arange(0, 64)
    A_PACK: tl.constexpr = 2 if A == "e2m1" else 1
    B_PACK: tl.constexpr = 2 if B == "e2m1" else 1
    total = tl.zeros((64, 64), tl.float32)
    for start in range(0, k, 128):
        left = tl.load(a + (row * k + start) // A_PACK + tl.arange(0, 128 // A_PACK)[None, :])
        if B_ALONG_K:
            inner = start // B_PACK + tl.arange(0, 128 // B_PACK)[:, None]
            right = tl.load(b + inner * n + column[None, :])
        else:
            pair = tl.program_id(1) * 32 + tl.arange(0, 32)[None, :]
            right = tl.load(b + (start + tl.arange(0, 128)[:, None]) * (n // 2) + pair)
        block = start // 32 + tl.arange(0, 4)[None, :]
        left_scales = tl.load(a_scales + row * (k // 32) + block)
        right_scales = tl.load(b_scales + column[:, None] * (k // 32) + block)
        total = tl.dot_scaled(
            left, left_scales, A, right, right_scales, B, total, rhs_k_pack=B_ALONG_K
        )
    tl.store(c + row * n + column[None, :], total)

"""Kernels in Gluon, Triton's lower level, which spell out gfx1250's copies and barriers."""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd.cdna5 import async_copy, cluster, mbarrier, tdm

SIDE = gl.constexpr(32)
IN_REGISTERS = gl.constexpr(gl.BlockedLayout([1, 4], [4, 8], [4, 1], [1, 0]))
ACROSS = gl.constexpr(gl.BlockedLayout([4, 1], [8, 4], [1, 4], [0, 1]))
IN_LDS = gl.constexpr(gl.SwizzledSharedLayout(1, 1, 1, [1, 0]))


@gluon.jit
def square(LAYOUT: gl.constexpr):
    """The offsets of a tile's elements."""
    rows = gl.arange(0, SIDE, gl.SliceLayout(1, LAYOUT))
    return rows[:, None] * SIDE + gl.arange(0, SIDE, gl.SliceLayout(0, LAYOUT))[None, :]


@gluon.jit
def tiles_of(x, count):
    return tdm.make_tensor_descriptor(x, [count * SIDE, SIDE], [SIDE, 1], [SIDE, SIDE], IN_LDS)


@gluon.jit
def new_barrier(arrivals: gl.constexpr):
    barrier = gl.allocate_shared_memory(gl.int64, [1], mbarrier.MBarrierLayout())
    mbarrier.init(barrier, arrivals)
    return barrier


@gluon.jit
def sum_tiles(out, x, count, BY: gl.constexpr, WAITS: gl.constexpr):
    """Loads the next tile while it adds one."""
    buffers = gl.allocate_shared_memory(gl.float32, [2, SIDE, SIDE], IN_LDS)
    total = gl.zeros([SIDE, SIDE], gl.float32, ACROSS)
    for step in range(count + 1):
        if BY == "tensor":
            tdm.async_load(tiles_of(x, count), [step * SIDE, 0], buffers.index(step % 2))
            if WAITS:
                tdm.async_wait(1)
        else:
            places = step * SIDE * SIDE + square(IN_REGISTERS)
            inside = places < count * SIDE * SIDE
            async_copy.global_to_shared(buffers.index(step % 2), x + places, inside)
            async_copy.commit_group()
            if WAITS:
                async_copy.wait_group(1)
        gl.barrier()
        if step > 0:
            total += buffers.index((step - 1) % 2).load(ACROSS)
        gl.barrier()
    gl.store(out + square(ACROSS), total)


@gluon.jit
def count_up(out, count, BY: gl.constexpr, WAITS: gl.constexpr):
    """Stores each tile from one buffer, which must not be filled again before that has ended."""
    buffer = gl.allocate_shared_memory(gl.float32, [SIDE, SIDE], IN_LDS)
    for step in range(count):
        buffer.store((step * SIDE * SIDE + square(ACROSS)).to(gl.float32))
        gl.barrier()
        if BY == "tensor":
            tdm.async_store(tiles_of(out, count), [step * SIDE, 0], buffer)
            if WAITS:
                tdm.async_wait(0)
        else:
            places = step * SIDE * SIDE + square(IN_REGISTERS)
            async_copy.shared_to_global(out + places, buffer, places < count * SIDE * SIDE)
            async_copy.commit_group()
            if WAITS:
                async_copy.wait_group(0)
        gl.barrier()


@gluon.jit
def produce(x, count, buffer, full, empty, BY: gl.constexpr):
    for step in range(count):
        if step > 0:
            mbarrier.wait(empty, (step - 1) % 2)
        if BY == "tensor":
            tdm.async_load(tiles_of(x, count), [step * SIDE, 0], buffer, mbarrier=full)
        else:
            async_copy.global_to_shared(buffer, x + step * SIDE * SIDE + square(IN_REGISTERS))
            async_copy.mbarrier_arrive(full)


@gluon.jit
def consume(out, count, buffer, full, empty):
    total = gl.zeros([SIDE, SIDE], gl.float32, ACROSS)
    for step in range(count):
        mbarrier.wait(full, step % 2)
        total += buffer.load(ACROSS)
        mbarrier.arrive(empty)
    # A change of layout goes through LDS, behind a barrier of these waves alone.
    gl.store(out + square(IN_REGISTERS), gl.convert_layout(total, IN_REGISTERS))


@gluon.jit
def sum_tiles_in_two_teams(out, x, count, BY: gl.constexpr):
    """Four waves load, and four others add. Each wave of a tensor's copy arrives once."""
    buffer = gl.allocate_shared_memory(gl.float32, [SIDE, SIDE], IN_LDS)
    full = new_barrier(4 if BY == "tensor" else 128)
    empty = new_barrier(128)
    gl.warp_specialize(
        [
            (consume, (out, count, buffer, full, empty)),
            (produce, (x, count, buffer, full, empty, BY)),
        ],
        [4],
    )


@gluon.jit
def move_rows(out, x, sources, targets, count):
    """Gathers 32 rows, and scatters them."""
    ROWS: gl.constexpr = gl.SliceLayout(0, gl.BlockedLayout([1, 8], [32, 1], [1, 4], [1, 0]))
    buffer = gl.allocate_shared_memory(gl.float32, [SIDE, SIDE], IN_LDS)
    tdm.async_gather(tiles_of(x, count), gl.load(sources + gl.arange(0, SIDE, ROWS)), buffer)
    tdm.async_wait(0)
    gl.barrier()
    tdm.async_scatter(tiles_of(out, count), gl.load(targets + gl.arange(0, SIDE, ROWS)), buffer)
    tdm.async_wait(0)


@gluon.jit
def multiples(out, x, BY: gl.constexpr):
    """Each of a cluster's four workgroups gets the same tile, and stores one multiple of it."""
    SPREAD: gl.constexpr = gl.BlockedLayout(
        [1, 1, 4], [1, 4, 8], [1, 4, 1], [2, 1, 0], [[1, 0, 0], [2, 0, 0]]
    )
    SHARED: gl.constexpr = gl.SliceLayout(0, SPREAD)
    IN_EACH: gl.constexpr = gl.SwizzledSharedLayout(1, 1, 1, [1, 0], [[0, 0], [0, 0]])
    buffer = gl.allocate_shared_memory(gl.float32, [SIDE, SIDE], IN_EACH)
    x += gl.program_id(0) * SIDE * SIDE
    cluster.arrive()
    cluster.wait()
    if BY == "tensor":
        tile = tdm.make_tensor_descriptor(x, [SIDE, SIDE], [SIDE, 1], [SIDE, SIDE], IN_EACH)
        tdm.async_load(tile, [0, 0], buffer)
        tdm.async_wait(0)
    else:
        async_copy.global_to_shared(buffer, x + square(SHARED))
        async_copy.commit_group()
        async_copy.wait_group(0)
    factors = gl.arange(0, 4, gl.SliceLayout(1, gl.SliceLayout(2, SPREAD)))[:, None][:, :, None]
    places = (4 * gl.program_id(0) + factors) * SIDE * SIDE + square(SHARED)[None, :, :]
    gl.store(out + places, factors * buffer.load(SHARED)[None, :, :])

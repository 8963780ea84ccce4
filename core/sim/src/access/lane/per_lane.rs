//! What each vector memory instruction does, a lane at a time.

use rocjitsu_isa::Addressing;
use rocjitsu_semantics::registers::{LaneWords, Row, lanes_of};
use zerocopy::IntoBytes;

use super::address::{LaneAddress, Start};
use super::rows::{Rows, join, split};
use crate::access::Access;
use crate::fault::{Cause, Violation};
use crate::memory::may_update_part;
use crate::wave::Context;

/// Calls `step` with each active lane and its place.
pub fn each_lane(
    access: &Access,
    context: &mut Context,
    mut step: impl FnMut(&mut Context, usize, LaneAddress) -> Result<(), Violation>,
) -> Result<(), Violation> {
    let mut run = |context: &mut Context| {
        let outcome = lanes_of(context.registers.exec()).try_for_each(|lane| {
            let place = access.lane_address(context, lane);
            context.lane = Some(lane as u8);
            step(context, lane, place).map_err(|violation| violation.in_lane(lane))
        });
        context.lane = None;
        outcome
    };
    if context.debugging.is_some() {
        undo_on_fault(access, context, &mut run)
    } else {
        run(context)
    }
}

/// Runs an access so that a fault leaves its destination as it was, for a debugger to show.
#[cold]
fn undo_on_fault(
    access: &Access,
    context: &mut Context,
    run: &mut dyn FnMut(&mut Context) -> Result<(), Violation>,
) -> Result<(), Violation> {
    const MOST_ROWS: usize = 4;
    let file = context.registers;
    let end = context.dispatch.layout.registers;
    let numbers = (access.destination.number().unwrap_or(end)..end).take(MOST_ROWS);
    let rows = numbers.map(|number| file.row(Row::register(number)));
    let before: heapless::Vec<LaneWords, MOST_ROWS> = rows.clone().cloned().collect();
    run(context).inspect_err(|_| {
        rows.flatten().zip(before.iter().flatten()).for_each(|(lane, old)| lane.set(old.get()))
    })
}

/// Reads up to 16 bytes, and extends them with zeros.
pub fn read(context: &mut Context, place: LaneAddress, bytes: u8) -> Result<[u32; 4], Violation> {
    let mut words = [0; 4];
    place.read(context, &mut words.as_mut_bytes()[..usize::from(bytes).min(16)])?;
    Ok(words)
}

/// Writes up to 16 bytes.
pub fn write(
    context: &mut Context,
    place: LaneAddress,
    bytes: u8,
    words: [u32; 4],
) -> Result<(), Violation> {
    place.write(context, &words.as_bytes()[..usize::from(bytes).min(16)])
}

#[inline(never)]
pub fn load(access: &Access, context: &mut Context) -> Result<(), Violation> {
    let registers = context.registers;
    let count = access.words();
    each_lane(access, context, |context, lane, place| {
        for (part, &distance) in (0..).zip(access.distances()) {
            let destination = Rows::new(registers, access.destination.plus(part * count), count);
            let mut words = read(context, place.further(context, distance), access.op.bytes)?;
            words[0] = access.narrow().loaded(
                words[0],
                access.op.bytes.into(),
                destination.words(lane)[0],
            );
            destination.set_words(lane, words);
        }
        Ok(())
    })
}

#[inline(never)]
pub fn store(access: &Access, context: &mut Context) -> Result<(), Violation> {
    access.distances().iter().zip(access.data).try_for_each(|(&distance, data)| {
        each_lane(access, context, |context, lane, place| {
            let mut words = Rows::new(context.registers, data, access.words()).words(lane);
            words[0] >>= access.narrow().shift();
            write(context, place.further(context, distance), access.op.bytes, words)
        })
    })
}

/// How far apart the lanes of a load straight into LDS land.
pub const fn lds_stride(bytes: u8) -> u32 {
    if bytes > 4 { 16 } else { 4 }
}

/// The place in LDS that stands for a lane's registers.
pub fn lds_slot(access: &Access, context: &Context, lane: usize) -> LaneAddress {
    if access.op.is_async {
        let address = context.registers.lane(access.data[0].into(), lane);
        return LaneAddress::lds(context, address.wrapping_add_signed(access.offset));
    }
    let from_start = lane as u32 * lds_stride(access.op.bytes);
    LaneAddress::lds(context, access.m0_address(context).wrapping_add(from_start))
}

#[inline(never)]
pub fn load_to_lds(access: &Access, context: &mut Context) -> Result<(), Violation> {
    each_lane(access, context, |context, lane, place| {
        let slot = lds_slot(access, context, lane);
        let is_dropped = access.op.is_async && slot.room == 0;
        let mut words = if is_dropped { [0; 4] } else { read(context, place, access.op.bytes)? };
        words[0] = access.narrow().loaded(words[0], access.op.bytes.into(), 0);
        write(context, slot, access.lds_bytes(), words)
    })
}

pub fn store_from_lds(access: &Access, context: &mut Context) -> Result<(), Violation> {
    each_lane(access, context, |context, lane, place| {
        let words = read(context, lds_slot(access, context, lane), access.op.bytes)?;
        write(context, place, access.op.bytes, words)
    })
}

/// Applies the access's atomic operation to one place, and gives what was there.
pub fn update(
    access: &Access,
    context: &mut Context,
    place: LaneAddress,
    operands: [u64; 2],
) -> Result<u64, Violation> {
    let bytes = access.op.bytes;
    let in_lds = matches!(place.start, Start::Lds(_));
    let change = |old: u64| access.atomic.apply(old, operands, bytes == 8, in_lds);
    let address = match place.start {
        Start::Swizzled { offset, .. } => offset.into(),
        _ => place.address(),
    };
    if place.room < bytes.into() {
        place.note_overrun(context);
        Ok(0)
    } else if !address.is_multiple_of(bytes.into()) {
        Err(Cause::MisalignedAtomic.at(place.address()))
    } else if in_lds || bytes == 8 && matches!(place.start, Start::Swizzled { .. }) {
        // No other thread has the workgroup's LDS, and no host atomic spans two places.
        let old = join(read(context, place, bytes)?);
        write(context, place, bytes, split(change(old))).and(Ok(old))
    } else {
        if let Start::Swizzled { .. } = place.start {
            read(context, place, bytes)?;
        }
        match context.memory.atomic(place.address(), bytes.into(), &access.hint) {
            Ok(host) => {
                // SAFETY: the view gave that many aligned, writable bytes.
                let mut old = unsafe { host.update(bytes == 8, change) };
                context.memory.pass_input(place.address(), old.as_mut_bytes());
                Ok(old)
            }
            Err(violation) if may_update_part(&access.op) => {
                context.memory.update_last_word(place.address(), change).ok_or(violation)
            }
            Err(violation) => Err(violation),
        }
    }
}

#[inline(never)]
pub fn atomic(access: &Access, context: &mut Context) -> Result<(), Violation> {
    let registers = context.registers;
    let count = access.words();
    let [a, b] = access.data.map(|first| Rows::new(registers, first, count));
    each_lane(access, context, |context, lane, place| {
        let mut operands = [a.value(lane), b.value(lane)];
        for (part, &distance) in (0..).zip(access.distances()) {
            let old = update(access, context, place.further(context, distance), operands)?;
            if access.op.returns {
                Rows::new(registers, access.destination.plus(part * count), count)
                    .set_value(lane, old);
            }
            operands.reverse();
        }
        Ok(())
    })
}

/// Each active lane arrives at a barrier in LDS. Waves may be sleeping until its phase changes.
pub fn arrive_at_barrier(access: &Access, context: &mut Context) -> Result<(), Violation> {
    context.waves.wake_all();
    if !access.op.is_async {
        return atomic(access, context);
    }
    each_lane(access, context, |context, _, place| update(access, context, place, [1, 0]).map(drop))
}

/// The target and the operand of a lane of a `src2` atomic.
pub fn places_within_lds(access: &Access, context: &Context, lane: usize) -> [LaneAddress; 2] {
    /// With this bit of the offset, the distance is in the top 15 bits of each lane's address.
    const PER_LANE: i32 = 1 << 15;
    let address = context.registers.lane(access.address[0].into(), lane);
    let (target, words) = match access.offset & PER_LANE {
        0 => (address, access.offset << 17 >> 17),
        _ => (address % (1 << 17), address as i32 >> 17),
    };
    [target, target.wrapping_add_signed(4 * words)].map(|at| LaneAddress::lds(context, at))
}

/// The `src2` forms of LDS atomics, whose operand is in LDS too.
pub fn atomic_within_lds(access: &Access, context: &mut Context) -> Result<(), Violation> {
    each_lane(access, context, |context, lane, _| {
        let [target, source] = places_within_lds(access, context, lane);
        let operand = join(read(context, source, access.op.bytes)?);
        update(access, context, target, [operand, 0]).map(drop)
    })
}

/// `ds_append` and `ds_consume`: one update for the wave, by the number of its active lanes.
pub fn count_lanes(access: &Access, context: &mut Context) -> Result<(), Violation> {
    let registers = context.registers;
    let place = LaneAddress::lds(context, access.m0_address(context));
    if let exec @ 1.. = registers.exec() {
        let old = update(access, context, place, [exec.count_ones().into(), 0])?;
        let destination = Rows::new(registers, access.destination, 1);
        lanes_of(exec).for_each(|lane| destination.set_value(lane, old));
    }
    Ok(())
}

/// The lanes of the `addtid` forms take a word each: in LDS, from M0 on. Their address row is a temporary.
pub fn number_lanes(access: &Access, context: &Context) {
    let in_lds = access.m0_address(context).wrapping_sub(access.offset as u32);
    let start = if access.op.addressing == Addressing::Lds { in_lds } else { 0 };
    for (address, lane) in context.registers.row(access.address[0]).iter().zip(0..) {
        address.set(start + 4 * lane);
    }
}

pub fn by_lane_number<const STORES: bool>(
    access: &Access,
    context: &mut Context,
) -> Result<(), Violation> {
    number_lanes(access, context);
    if STORES { store(access, context) } else { load(access, context) }
}

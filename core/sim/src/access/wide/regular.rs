//! Shortcuts for a wave whose active lanes have one address, or adjacent ones, in LDS or in the
//! region that the instruction used last. Most accesses are such, and these call nothing else.

use rocjitsu_isa::Addressing;
use rocjitsu_semantics::lanes::Backend;
use rocjitsu_semantics::per_backend;
use rocjitsu_semantics::registers::{LaneWords, MAX_LANES};

use super::load::Destination;
use super::store::Data;
use super::vector::{Moves, Vector, is_scalar, vectors, whole};
use crate::access::Access;
use crate::fault::Violation;
use crate::memory::{GuestPtr, Permission};
use crate::wave::Context;

/// The host's bytes for an address with these words, if `size` of them allow the access.
#[inline(always)]
fn bytes_at(
    access: &Access,
    context: &Context,
    [low, high]: [u32; 2],
    size: u64,
    permission: Permission,
) -> Option<GuestPtr> {
    if access.op.addressing == Addressing::Lds {
        return context.lds.pointer(low.wrapping_add_signed(access.offset).into(), size);
    }
    let base = context.registers.pair(access.base);
    let address = base.wrapping_add(u64::from(high) << 32 | u64::from(low));
    let region = context.memory.hinted(permission, &access.hint)?;
    region.pointer(address.wrapping_add_signed(access.offset.into()), size)
}

/// The first lane's bytes, if all lanes are active and each one's address is `step` past the one before.
#[inline(always)]
fn stepping<B: Moves, const BYTES: usize>(
    backend: B,
    access: &Access,
    context: &Context,
    step: u32,
    permission: Permission,
) -> Option<GuestPtr> {
    let registers = context.registers;
    let lows = registers.row(access.address[0]);
    let highs = registers.row(access.address[1]);
    let exec = registers.all_lanes();
    let last = registers.lanes().wrapping_sub(1) % MAX_LANES;
    let low = lows[0].get();
    let high = highs[0].get();
    let span = step * last as u32;
    if low.checked_add(span)? != lows[last].get() || registers.exec() != exec {
        return None;
    }
    let host = bytes_at(access, context, [low, high], u64::from(span) + BYTES as u64, permission)?;
    let mut flaws = Vector::splat(backend, 0);
    for lane in vectors(backend, exec) {
        let expected = Vector::ramp(backend, step, lane) + low;
        flaws = flaws
            | Vector::of_row(backend, lows, lane) ^ expected
            | Vector::of_row(backend, highs, lane) ^ high;
    }
    (flaws.nonzero() == 0).then_some(host)
}

/// Where the first lane's word would be, if only some are active and those have adjacent words. The
/// region holds the words of the active lanes and, for a load, of all others.
#[inline(always)]
fn adjacent_with_gaps<B: Moves>(
    backend: B,
    access: &Access,
    context: &Context,
    permission: Permission,
) -> Option<GuestPtr> {
    let registers = context.registers;
    let exec = context.registers.exec();
    let lows = registers.row(access.address[0]);
    let highs = registers.row(access.address[1]);
    let first = exec.trailing_zeros();
    let last = exec.checked_ilog2()?;
    let word = |row: &LaneWords, lane: u32| row[lane as usize % MAX_LANES].get();
    let low = word(lows, first).checked_sub(4 * first)?;
    let high = word(highs, first);
    if low.checked_add(4 * last)? != word(lows, last) || exec == registers.all_lanes() {
        return None;
    }
    let lanes = if permission == Permission::READ { registers.lanes() as u32 } else { last + 1 };
    let host = bytes_at(access, context, [low, high], 4 * u64::from(lanes), permission)?;
    let mut flawed = 0;
    for lane in vectors(backend, exec) {
        let flaws = Vector::of_row(backend, lows, lane) ^ (Vector::ramp(backend, 4, lane) + low)
            | Vector::of_row(backend, highs, lane) ^ high;
        flawed |= flaws.nonzero() << lane;
    }
    (flawed & exec == 0).then_some(host)
}

per_backend! {
    /// A global or LDS load with one address, of 1, 2, 4, 8 or 16 bytes.
    pub fn load[const BYTES: usize][BYTES](
        backend, access: &Access, context: &mut Context
    ) -> Result<(), Violation> {
        let step = BYTES as u32;
        let permission = Permission::READ;
        let exec = context.registers.all_lanes();
        if let Some(from) = stepping::<_, BYTES>(backend, access, context, step, permission) {
            if BYTES == 4 && is_scalar(backend) {
                // SAFETY: one region holds the words of all lanes.
                unsafe { from.load_row(context.registers.row(access.destination), context.registers.lanes()) };
                return Ok(());
            }
            let destination = Destination::<BYTES>::new(access, context.registers, 0);
            for lane in vectors(backend, exec) {
                // SAFETY: one region holds the values of all lanes.
                let words = unsafe { Vector::unpack::<BYTES>(backend, from, lane * BYTES) };
                destination.put(backend, lane, whole(backend), words);
            }
        } else if let Some(from) = stepping::<_, BYTES>(backend, access, context, 0, permission) {
            let destination = Destination::<BYTES>::new(access, context.registers, 0);
            // SAFETY: a region holds the value.
            let words = unsafe { Vector::broadcast::<BYTES>(backend, from, 0) };
            for lane in vectors(backend, exec) {
                destination.put(backend, lane, whole(backend), words);
            }
        } else if BYTES == 4
            && let Some(from) = adjacent_with_gaps(backend, access, context, permission)
        {
            let row = context.registers.row(access.destination);
            let exec = context.registers.exec();
            for lane in vectors(backend, exec) {
                // SAFETY: one region holds the words of all lanes.
                let words = unsafe { Vector::read(backend, from.plus(4 * lane)) };
                // Blended here, since `put` would branch on each vector's lanes.
                let old = Vector::of_row(backend, row, lane);
                words.or_else(backend.mask(exec >> lane), old).put(row, lane, whole(backend));
            }
        } else {
            // SAFETY: both handlers are for one back end.
            return unsafe { (access.general)(access, context) };
        }
        Ok(())
    }
}

per_backend! {
    /// A store of the same kind.
    pub fn store[const BYTES: usize][BYTES](
        backend, access: &Access, context: &mut Context
    ) -> Result<(), Violation> {
        let step = BYTES as u32;
        let permission = Permission::WRITE;
        let exec = context.registers.all_lanes();
        let data = || Data::<BYTES>::new(access, context.registers, access.data[0]);
        if let Some(to) = stepping::<_, BYTES>(backend, access, context, step, permission) {
            if BYTES == 4 && is_scalar(backend) {
                // SAFETY: one region holds the words of all lanes.
                unsafe { to.store_row(context.registers.row(access.data[0]), context.registers.lanes()) };
                return Ok(());
            }
            let data = data();
            for lane in vectors(backend, exec) {
                // SAFETY: one region holds the values of all lanes.
                unsafe { Vector::pack::<BYTES>(data.get(backend, lane), to.plus(lane * BYTES)) };
            }
        } else if BYTES == 4
            && let Some(to) = adjacent_with_gaps(backend, access, context, permission)
        {
            let data = data();
            let exec = context.registers.exec();
            for lane in vectors(backend, exec) {
                let words = data.get(backend, lane)[0];
                let to = to.plus(4 * lane);
                // SAFETY: one region holds the words of the active lanes.
                unsafe {
                    match exec >> lane & whole(backend) {
                        0 => {}
                        bits if bits == whole(backend) => words.write(to),
                        bits => words.write_some(to, bits),
                    }
                }
            }
        } else {
            // SAFETY: both handlers are for one back end.
            return unsafe { (access.general)(access, context) };
        }
        Ok(())
    }
}

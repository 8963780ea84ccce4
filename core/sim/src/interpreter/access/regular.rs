//! Shortcuts for a full wave whose lanes have one address, or adjacent ones, in LDS or in the
//! region that the instruction used last. Most accesses are such, and these call nothing else.

use rocjitsu_semantics::per_backend;
use rocjitsu_semantics::registers::MAX_LANES;

use super::load::{Destination, broadcast};
use super::store::Data;
use super::vector::{Moves, Vector, vectors, whole};
use super::{Access, Context, Space};
use crate::fault::Violation;
use crate::memory::Access as Permission;

/// The first lane's bytes, if each lane's address is `step` past the one before.
#[inline(always)]
fn stepping<B: Moves, const BYTES: usize>(
    backend: B,
    access: &Access,
    context: &Context,
    step: u32,
    permission: Permission,
) -> Option<*mut u8> {
    let registers = context.registers;
    let (lows, highs) = (registers.row(access.address[0]), registers.row(access.address[1]));
    let (exec, last) = (registers.all_lanes(), registers.lanes().wrapping_sub(1) % MAX_LANES);
    let (low, high, span) = (lows[0].get(), highs[0].get(), step * last as u32);
    if low.checked_add(span)? != lows[last].get() || registers.exec() != exec {
        return None;
    }
    let (region, address) = if access.space == Space::Lds {
        (&context.lds, low.wrapping_add_signed(access.offset).into())
    } else {
        let address =
            registers.pair(access.base).wrapping_add(u64::from(high) << 32 | u64::from(low));
        (context.memory.hinted(&access.hint), address.wrapping_add_signed(access.offset.into()))
    };
    let host = region.pointer(address, u64::from(span) + BYTES as u64)?;
    let mut flaws = Vector::splat(backend, 0);
    for lane in vectors(backend, exec) {
        let expected = Vector::ramp(backend, step, lane) + low;
        flaws = flaws
            | Vector::of_row(backend, lows, lane) ^ expected
            | Vector::of_row(backend, highs, lane) ^ high;
    }
    (flaws.nonzero() == 0 && region.access.allows(permission)).then_some(host)
}

per_backend! {
    /// A global or LDS load with one address, of 1, 2, 4, 8 or 16 bytes.
    pub fn load[const BYTES: usize][BYTES](
        backend, access: &Access, context: &mut Context
    ) -> Result<(), Violation> {
        let (step, permission, exec) = (BYTES as u32, Permission::READ, context.registers.all_lanes());
        if let Some(from) = stepping::<_, BYTES>(backend, access, context, step, permission) {
            let destination = Destination::<BYTES>::new(access, context.registers, 0);
            for lane in vectors(backend, exec) {
                // SAFETY: one region holds the values of all lanes.
                let words = unsafe { Vector::unpack::<BYTES>(backend, from.add(lane * BYTES)) };
                destination.put(backend, lane, whole(backend), words);
            }
        } else if let Some(from) = stepping::<_, BYTES>(backend, access, context, 0, permission) {
            let destination = Destination::<BYTES>::new(access, context.registers, 0);
            // SAFETY: a region holds the value.
            let words = unsafe { broadcast::<_, BYTES>(backend, from) };
            for lane in vectors(backend, exec) {
                destination.put(backend, lane, whole(backend), words);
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
        let (step, permission, exec) = (BYTES as u32, Permission::WRITE, context.registers.all_lanes());
        let Some(to) = stepping::<_, BYTES>(backend, access, context, step, permission) else {
            // SAFETY: both handlers are for one back end.
            return unsafe { (access.general)(access, context) };
        };
        let data = Data::<BYTES>::new(access, context.registers, access.data[0]);
        for lane in vectors(backend, exec) {
            // SAFETY: one region holds the values of all lanes.
            unsafe { Vector::pack::<BYTES>(data.get(backend, lane), to.add(lane * BYTES)) };
        }
        Ok(())
    }
}

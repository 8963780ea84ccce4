//! Asynchronous copies of a whole wave, between one window of memory and LDS.

use rocjitsu_semantics::per_backend;
use rocjitsu_semantics::registers::lanes_of;

use super::staging::each_of;
use super::vector::Moves;
use super::window::Window;
use crate::access::Access;
use crate::access::lane::per_lane;
use crate::access::masked::{is_masked, without_lanes};
use crate::fault::Violation;
use crate::memory::Permission;
use crate::wave::Context;

per_backend! {
    /// A copy of `BYTES` bytes a lane, which is done by the time that the next instruction runs.
    pub fn copy[const BYTES: usize, const LOADS: bool][BYTES, LOADS](
        backend, access: &Access, context: &mut Context
    ) -> Result<(), Violation> {
        let permission = if LOADS { Permission::READ } else { Permission::WRITE };
        let masked = if LOADS { access.lanes_where(context, access.data[0], is_masked) } else { 0 };
        let is_done = without_lanes(
            context,
            masked,
            #[inline(always)]
            |context| {
                context.registers.exec() == 0
                    || Window::find(backend, access, context, BYTES as u32, permission)
                        .is_some_and(|window| copy_within::<_, BYTES, LOADS>(backend, access, context, &window))
            },
        );
        if is_done {
            return Ok(());
        }
        if LOADS { per_lane::load_to_lds(access, context) } else { per_lane::store_from_lds(access, context) }
    }
}

/// Tells whether it has made the copy, which it does if all lanes are within LDS.
#[inline(always)]
fn copy_within<B: Moves, const BYTES: usize, const LOADS: bool>(
    _: B,
    access: &Access,
    context: &Context,
    window: &Window,
) -> bool {
    let slots = context.registers.row(access.data[0]);
    let slot = |lane: usize| slots[lane % slots.len()].get().wrapping_add_signed(access.offset);
    let fits = |highest: u32| context.lds.pointer(highest.into(), BYTES as u64).is_some();
    if !fits((0..32).map(slot).fold(0, u32::max))
        && !fits(lanes_of(window.lanes).map(slot).fold(0, u32::max))
    {
        return false;
    }
    each_of::<true>(
        window.lanes,
        #[inline(always)]
        |lane| {
            let in_memory = (window.start, window.offset(lane) as usize);
            let in_lds = (context.lds.host, slot(lane) as usize);
            let (from, to) = if LOADS { (in_memory, in_lds) } else { (in_lds, in_memory) };
            let mut value = [0u32; 4];
            let value = value.as_mut_ptr().cast();
            // SAFETY: the window holds the lane, and LDS, which starts at 0, its slot.
            unsafe {
                from.0.load_value::<BYTES, B::Quad>(from.1, value);
                to.0.store_value::<BYTES, B::Quad>(to.1, value);
            }
        },
    );
    true
}

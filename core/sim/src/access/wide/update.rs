//! Atomics of a whole wave on one window.

use rocjitsu_isa::AtomicOp;
use rocjitsu_semantics::memory::Atomic;
use rocjitsu_semantics::per_backend;
use rocjitsu_semantics::registers::{Registers, lanes_of};

use super::staging::each_of;
use super::window::{Window, WindowKind};
use crate::access::Access;
use crate::access::lane::{Rows, per_lane};
use crate::fault::Violation;
use crate::memory::Permission;
use crate::wave::Context;

per_backend! {
    /// An atomic with one address.
    pub fn atomic[][](backend, access: &Access, context: &mut Context) -> Result<(), Violation> {
        let registers = context.registers;
        let bytes = access.op.bytes.into();
        let window = Window::find(backend, access, context, bytes, Permission::DATA).filter(
            #[inline(always)]
            |window| window.kind != WindowKind::Scratch && window.is_aligned(backend, bytes),
        );
        let Some(window) = window else { return per_lane::atomic(access, context) };
        // SAFETY: the window has an aligned value for each of its lanes.
        unsafe {
            match (window.kind, access.op.bytes) {
                (WindowKind::Lds, _) => update_lds(access, registers, &window),
                (_, 4) => update_memory::<1>(access, registers, &window),
                _ => update_memory::<2>(access, registers, &window),
            }
        }
        if access.op.returns {
            for lane in lanes_of(window.out_of_range) {
                Rows::new(registers, access.destination, access.words()).set_value(lane, 0);
            }
        }
        Ok(())
    }
}

/// The rows of the two operands, and of the old value.
#[inline(always)]
fn rows<'r>(access: &Access, registers: Registers<'r>, words: u16) -> [Rows<'r>; 3] {
    let [a, b] = access.data;
    [
        Rows::new(registers, a, words),
        Rows::new(registers, b, words),
        Rows::new(registers, access.destination, words),
    ]
}

/// # Safety
/// The window is LDS, and has an aligned value for each of its lanes.
#[inline(never)]
unsafe fn update_lds(access: &Access, registers: Registers, window: &Window) {
    // A loop whose operation is a constant has no branch on it.
    let known = |operation: AtomicOp| access.atomic.with_operation(operation);
    // SAFETY: the caller's promise.
    unsafe {
        match (access.atomic.operation, access.op.bytes) {
            (AtomicOp::Add, 4) if !access.op.returns => {
                in_turn::<1, true>(known(AtomicOp::Add), access, registers, window)
            }
            (AtomicOp::Add, 4) => {
                in_turn::<1, false>(known(AtomicOp::Add), access, registers, window)
            }
            (AtomicOp::FloatAdd, 4) => {
                in_turn::<1, false>(known(AtomicOp::FloatAdd), access, registers, window);
            }
            (_, 4) => in_turn::<1, false>(access.atomic, access, registers, window),
            _ => in_turn::<2, false>(access.atomic, access, registers, window),
        }
    }
}

/// # Safety
/// As for [`update_lds`], with values of `WORDS` words. `IS_COUNT` is for the commonest case, an
/// addition that returns nothing.
#[inline(always)]
unsafe fn in_turn<const WORDS: u16, const IS_COUNT: bool>(
    atomic: Atomic,
    access: &Access,
    registers: Registers,
    window: &Window,
) {
    let [a, b, destination] = rows(access, registers, WORDS);
    let returns = !IS_COUNT && access.op.returns;
    let window = *window;
    each_of::<IS_COUNT>(
        window.lanes,
        #[inline(always)]
        |lane| {
            let operands = [a.value(lane), b.value(lane)];
            let lds = window.start;
            let at = window.offset(lane) as usize;
            // SAFETY: the caller's promise. Only this thread has the workgroup's LDS, so a load and a
            // store are atomic enough.
            let old = unsafe {
                let old = if WORDS == 2 { lds.load(at) } else { lds.load::<u32>(at).into() };
                let new = atomic.apply(old, operands, WORDS == 2, true);
                if WORDS == 2 {
                    lds.store(at, new)
                } else {
                    lds.store(at, new as u32)
                }
                old
            };
            if returns {
                destination.set_value(lane, old);
            }
        },
    );
}

/// Neighbouring lanes with one address, as in a counter or a sum, share one host atomic.
///
/// # Safety
/// The window has an aligned value of `WORDS` words for each of its lanes.
#[inline(never)]
unsafe fn update_memory<const WORDS: u16>(access: &Access, registers: Registers, window: &Window) {
    let atomic = access.atomic;
    let returns = access.op.returns;
    let window = *window;
    let [a, b, destination] = rows(access, registers, WORDS);
    let step = core::convert::identity(
        #[inline(always)]
        |old: u64, lane: usize| {
            let operands = [a.value(lane), b.value(lane)];
            atomic.apply(old, operands, WORDS == 2, false) & u64::MAX >> (64 - 32 * WORDS)
        },
    );
    let mut rest = window.lanes;
    while let Some(first) = lanes_of(rest).next() {
        let host = window.pointer(first);
        let next = lanes_of(rest).find(|&lane| window.pointer(lane) != host);
        let run = rest & next.map_or(u64::MAX, |next| (1 << next) - 1);
        // SAFETY: the caller's promise.
        let old = unsafe { host.update(WORDS == 2, |old| lanes_of(run).fold(old, step)) };
        if returns {
            lanes_of(run).fold(old, |old, lane| {
                let new = step(old, lane);
                destination.set_value(lane, old);
                new
            });
        }
        rest &= !run;
    }
}

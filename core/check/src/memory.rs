//! Accesses outside a region, LDS or scratch, and misaligned atomics.

use rocjitsu_isa::Class;
use rocjitsu_sim::{Cause, Needs, Observer, OutOfBounds, Wave};

use crate::Problem;
use crate::finding::Case;
use crate::report::Reporter;

/// A scalar load of a kernel's last arguments may take this much.
const WIDEST_LOAD: u64 = 64;

pub struct MemoryChecker<'c>(pub Reporter<'c>);

impl Observer for MemoryChecker<'_> {
    type Note = ();
    type PerWorkgroup = ();
    type PerWave = ();
    type PerLdsWord = ();

    const WANTS_EXACT_LDS: bool = true;
    const NEEDS: Needs = Needs::Bounds;

    fn out_of_bounds(&self, wave: &mut Wave, kind: OutOfBounds, address: u64, lane: Option<u32>) {
        let problem = match kind {
            OutOfBounds::PastRegion { bytes, inside }
                if is_widened(wave, address, bytes, inside) =>
            {
                return;
            }
            OutOfBounds::PastRegion { .. } | OutOfBounds::Fault(Cause::Read | Cause::Write) => {
                Problem::OutsideMemory
            }
            OutOfBounds::PastLds => Problem::OutsideLds,
            OutOfBounds::Fault(Cause::Scratch) => Problem::OutsideScratch,
            OutOfBounds::Fault(Cause::MisalignedAtomic) => Problem::MisalignedAtomic,
            OutOfBounds::Fault(_) => return,
        };
        self.0.report(wave, Case { lane, ..problem.at(address) });
    }
}

/// Whether a read past a region's end is one that compilers may make of a right program. They round
/// the kernel's arguments up, and a scalar load to a word or to a power of two.
fn is_widened(wave: &mut Wave, address: u64, bytes: u32, inside: u32) -> bool {
    let is_scalar =
        wave.instruction_at(wave.pc()).is_some_and(|it| it.class() == Class::ScalarMemory);
    let kernargs = wave.kernargs();
    let start = address.wrapping_sub(inside.into());
    let is_rounded = if bytes == 4 {
        inside != 0
    } else {
        2 * inside > bytes && start.is_multiple_of(bytes.min(16).into())
    };
    is_scalar
        && (is_rounded
            || (kernargs.start..kernargs.end.saturating_add(WIDEST_LOAD)).contains(&address))
}

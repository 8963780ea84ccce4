//! Giving scratch to a kernel on the targets where code has to set FLAT_SCRATCH up.
//!
//! That takes two more user SGPRs, which shifts those behind them. The kernel starts by moving them back.

use rocjitsu_isa::{Op, Register, Role, Special, Value};
use rocjitsu_object::KernelDescriptor;

use super::assembler::{Assembler, constant};

/// The immediate of `s_getreg` and `s_setreg`.
pub const fn hardware_field(register: u32, offset: u32, bits: u32) -> u32 {
    register | offset << 6 | (bits - 1) << 11
}

/// gfx10's low half. The high one is next.
pub const FLAT_SCRATCH: u32 = hardware_field(20, 0, 32);
/// SGPRs that no launch fills.
const SUM: Register = Register(40);

pub struct ScratchSetup {
    old: KernelDescriptor,
    pub new: KernelDescriptor,
}

impl ScratchSetup {
    /// The highest register that it uses.
    pub const LAST_REGISTER: Register = SUM.plus(1);

    /// A kernel whose user SGPRs shift gives up preloading, and runs the prologue that loads instead.
    pub fn of(old: KernelDescriptor) -> Self {
        let mut new = old;
        let mut rsrc2 = old.rsrc2().with_enable_private_segment(true);
        if !old.properties().enable_sgpr_flat_scratch_init() {
            new.kernel_code_properties
                .set(old.properties().with_enable_sgpr_flat_scratch_init(true).into_bits());
            new.kernarg_preload.set(0);
            rsrc2.set_user_sgpr_count(
                u32::from(Self::place(&old).0)
                    + 2
                    + u32::from(old.properties().enable_sgpr_private_segment_size()),
            );
        }
        new.compute_pgm_rsrc2.set(rsrc2.into_bits());
        Self { old, new }
    }

    /// Where the base of scratch arrives.
    fn place(descriptor: &KernelDescriptor) -> Register {
        let before = descriptor.kernel_code_properties.get() & 0x1f;
        Register(2 * (before.count_ones() as u16 + before % 2))
    }

    pub fn emit(&self, asm: &mut Assembler) {
        let [old, new] =
            [self.old, self.new].map(|it| Register(it.rsrc2().user_sgpr_count() as u16));
        let ids = (self.old.compute_pgm_rsrc2.get() >> 7 & 15).count_ones() as u16;
        let base = Self::place(&self.old);
        asm.alu(Op::SAddU32, SUM, [base.into(), new.plus(ids).into()]);
        asm.alu(Op::SAddcU32, SUM.plus(1), [base.plus(1).into(), constant(0)]);
        for (half, name) in (0..).zip([Special::FlatScratchLo, Special::FlatScratchHi]) {
            let source = (Role::Src0, SUM.plus(half).into());
            match asm.generation() {
                9 => asm.emit(Op::SMovB32, &[(Role::Dst, Value::Special(name)), source]),
                _ => asm.emit(
                    Op::SSetregB32,
                    &[(Role::Immediate, Value::Immediate(FLAT_SCRATCH + u32::from(half))), source],
                ),
            }
        }
        if self.old.properties() != self.new.properties()
            && self.old.properties().enable_sgpr_private_segment_size()
        {
            asm.alu(Op::SMovB32, base, [base.plus(2).into()]);
        }
        let count =
            if old == new { 0 } else { ids + u16::from(self.old.rsrc2().enable_private_segment()) };
        for step in 0..count {
            let index = if old < new { step } else { count - 1 - step };
            asm.alu(Op::SMovB32, old.plus(index), [new.plus(index).into()]);
        }
        asm.settle();
    }
}

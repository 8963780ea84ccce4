//! One wave's instructions, each with the registers that it changed.

use rocjitsu_isa::{Instruction, Register};
use rocjitsu_sim::Wave;

use crate::Sink;
use crate::state::records;

/// Which wave of a dispatch to trace.
#[derive(Clone, Copy, Debug, Default)]
pub struct TracedWave {
    /// Its workgroup's id.
    pub workgroup: [u32; 3],
    /// Its place there.
    pub wave: u32,
}

/// A step of a trace.
#[derive(Clone, Copy)]
pub enum Trace<'t> {
    /// The wave is about to run this instruction, at this address.
    Instruction(u64, &'t Instruction),
    /// The last instruction left this value in a register, or one for each lane.
    Change(Register, &'t [u32]),
}

records! {
    pub struct Snapshot {
        values: [[u32; 64]; Register::END.0 as usize],
    }
}

impl Snapshot {
    /// Takes in the wave's registers, and tells of each that differs.
    pub fn update(&mut self, wave: &Wave, mut tell: impl FnMut(Trace)) {
        for (register, old) in (0..).map(Register).zip(&mut self.values) {
            let Some(cells) = wave.registers().get(register) else { continue };
            if old.iter().zip(cells).any(|(old, new)| *old != new.get()) {
                old.iter_mut().zip(cells).for_each(|(old, new)| *old = new.get());
                tell(Trace::Change(register, old.get(..cells.len()).unwrap_or_default()));
            }
        }
    }

    #[inline(never)]
    pub fn step(&mut self, wave: &mut Wave, sink: &dyn Sink) {
        let instruction = wave.instruction_at(wave.pc());
        wave.outside(|| {
            let tell = |trace: Trace| sink.traced(wave.kernel_object(), trace);
            self.update(wave, tell);
            instruction.iter().for_each(|it| tell(Trace::Instruction(wave.pc(), it)));
        });
    }
}

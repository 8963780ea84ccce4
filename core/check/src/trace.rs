//! One wave's instructions, each with the registers that it changed.

use rocjitsu_isa::{Instruction, Register};
use rocjitsu_sim::{Fetch, Footprint, Observer, State, Wave};
use zerocopy::{FromBytes, Immutable, IntoBytes};

use crate::Sink;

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
pub enum TraceStep<'t> {
    /// The wave is about to run this instruction, at this address.
    Instruction(u64, &'t Instruction),
    /// The last instruction left this value in a register, or one for each lane.
    Change(Register, &'t [u32]),
}

pub struct Tracer<'c> {
    pub traced: TracedWave,
    pub sink: &'c dyn Sink,
}

impl Observer for Tracer<'_> {
    type Note = ();
    type PerWorkgroup = Snapshot;
    type PerWave = ();
    type PerLdsWord = ();

    fn note(&self, _: &Instruction, _: u64, _: &mut Fetch) -> Option<()> {
        Some(())
    }

    fn workgroup_started(&self, wave: &mut Wave, state: State<Self>) {
        let is_traced = self.traced.workgroup == wave.workgroup()
            && self.traced.wave < wave.live_waves().count_ones()
            && wave.outside(|| self.sink.wants_trace(wave.kernel_object()));
        state.workgroup.is_traced = is_traced.into();
        state.workgroup.has_values = 0;
    }

    fn before(&self, wave: &mut Wave, state: State<Self>, (): &(), _: &mut Footprint) {
        let snapshot = state.workgroup;
        if snapshot.is_traced != 0 && self.traced.wave == wave.number() {
            if core::mem::replace(&mut snapshot.has_values, 1) == 0 {
                snapshot.update(wave, |_| {});
            }
            snapshot.step(wave, self.sink);
        }
    }
}

/// The traced wave's registers before its last instruction.
#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Snapshot {
    /// 1 if the workgroup has the traced wave.
    is_traced: u32,
    /// 1 once that has come to its first instruction.
    has_values: u32,
    values: [[u32; 64]; Register::END.0 as usize],
}

impl Snapshot {
    /// Takes in the wave's registers, and tells of each that differs.
    fn update(&mut self, wave: &Wave, mut tell: impl FnMut(TraceStep)) {
        for (register, old) in (0..).map(Register).zip(&mut self.values) {
            let Some(cells) = wave.registers().get(register) else { continue };
            if old.iter().zip(cells).any(|(old, new)| *old != new.get()) {
                old.iter_mut().zip(cells).for_each(|(old, new)| *old = new.get());
                tell(TraceStep::Change(register, old.get(..cells.len()).unwrap_or_default()));
            }
        }
    }

    #[inline(never)]
    fn step(&mut self, wave: &mut Wave, sink: &dyn Sink) {
        let instruction = wave.instruction_at(wave.pc());
        wave.outside(|| {
            let tell = |trace: TraceStep| sink.traced(trace);
            self.update(wave, tell);
            instruction.iter().for_each(|it| tell(TraceStep::Instruction(wave.pc(), it)));
        });
    }
}

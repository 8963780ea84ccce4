//! The interpreter: gives a workgroup a turn, in which its waves take turns.

mod access;
mod code;
mod context;
mod control;
mod hardware;
mod resource;
mod wave_sync;

use rocjitsu_semantics::places::Setting;
use rocjitsu_semantics::registers::{Registers, Word};
use rocjitsu_semantics::{BackendKind, Mode};

pub use code::can_execute;
pub use resource::scratch_resource;
pub use wave_sync::WaveSync;

use crate::Topology;
use crate::dispatch::Dispatch;
use crate::fault::{Cause, Site, Violation};
use crate::host::Host;
use crate::memory::View;
use crate::slots::Storage;
use crate::workgroup::Workgroup;
use code::{Action, Code, Index};
use context::{Context, Polls};
use control::Flow;

/// The instructions after which a wave lets the next of its workgroup run.
const QUANTUM: u64 = 4096;

/// How a workgroup's turn ended.
#[derive(Clone, Copy)]
pub enum Outcome {
    Finished,
    /// All its waves sleep or spin.
    Waiting,
    /// It used up its instructions.
    Yielded,
    /// The interpreter keeps the details.
    Faulted,
}

/// What a workgroup's turn has to work with.
pub struct Turn<'t, 'vm, 'a> {
    pub dispatch: &'t Dispatch,
    pub memory: &'t mut View<'vm, 'a>,
    pub host: &'t Host<'t>,
    pub wave_sync: &'t WaveSync,
    /// The instructions that the VM has executed.
    pub elapsed: u64,
    /// The turn ends at the first branch or barrier after this many instructions.
    pub limit: u64,
}

/// Why a wave stopped running, at the program counter that goes with it.
enum Stop {
    End,
    Barrier,
    Sleep,
    Quantum,
    Fault(Violation),
}

pub struct Interpreter<'w> {
    code: Code<'w>,
    topology: Topology,
    backend: BackendKind,
    start: unsafe fn(&mut Workgroup, &Dispatch),
    /// Why the last turn faulted.
    pub fault: Option<(Violation, Site)>,
}

impl<'w> Interpreter<'w> {
    /// `backend` has to be available, as a VM's is.
    pub fn new(storage: Storage<'w>, topology: Topology, backend: BackendKind) -> Option<Self> {
        let code = Code::new(storage, topology.target).filter(|_| backend.is_available())?;
        Some(Self { code, topology, backend, start: start(backend), fault: None })
    }

    pub fn forget_code(&mut self) {
        self.code.clear();
    }

    /// Gives a workgroup a turn. Also tells how many instructions that took.
    pub fn run(&mut self, workgroup: &mut Workgroup, turn: Turn) -> (Outcome, u64) {
        if workgroup.waves.count == 0 {
            // SAFETY: the back end is available.
            unsafe { (self.start)(workgroup, turn.dispatch) };
        }
        turn.memory.set_scratch(workgroup.scratch());
        let (layout, topology) = (*workgroup.layout(), self.topology);
        let mut setting = Setting {
            features: topology.target.features(),
            backend: self.backend,
            mode: Mode::new(),
            index: 0,
            lanes: layout.lanes as u8,
            first_agpr: layout.vgprs,
            registers: layout.registers,
        };
        let mut context = Context {
            registers: workgroup.registers(0),
            memory: turn.memory,
            lds: workgroup.lds(),
            scratch_bytes: layout.scratch_bytes,
            host: turn.host,
            wave_sync: turn.wave_sync,
            elapsed: turn.elapsed,
            wave: 0,
            waves: workgroup.waves,
            topology: &topology,
            cu: workgroup.cu,
            polls: Polls::default(),
        };
        let (deadline, mut waiting) = (turn.elapsed + turn.limit, 0);
        let outcome = loop {
            let waves = &mut context.waves;
            if waves.live == 0 {
                break Outcome::Finished;
            }
            if waves.open_barrier() {
                waiting = if context.polls.is_spinning() { !0 } else { 0 };
            }
            let runnable = waves.live & !waves.at_barrier;
            if runnable & !waiting == 0 {
                break Outcome::Waiting;
            }
            if context.elapsed >= deadline {
                break Outcome::Yielded;
            }
            let wave =
                (waves.turn + runnable.rotate_right(waves.turn).trailing_zeros()) % u32::BITS;
            (waves.turn, context.wave) = (wave + 1, wave);
            context.registers = workgroup.registers(wave);
            let until = deadline.min(context.elapsed + QUANTUM);
            let (stop, pc) =
                self.run_wave(&mut context, &mut setting, workgroup.pc(wave).get(), until);
            workgroup.pc(wave).set(pc);
            match stop {
                Stop::End => context.waves.live &= !(1 << wave),
                Stop::Barrier => context.waves.at_barrier |= 1 << wave,
                Stop::Sleep => waiting |= 1 << wave,
                Stop::Quantum if core::mem::take(&mut context.polls).is_spinning() => {
                    waiting |= 1 << wave
                }
                Stop::Quantum => waiting &= !(1 << wave),
                Stop::Fault(violation) => {
                    let site = Site {
                        pc,
                        instruction: self.code.fetch(pc, setting.lanes, context.memory).ok(),
                        workgroup: turn.dispatch.workgroup_id(workgroup.index),
                        wave,
                        lane: violation.lane.map(u32::from),
                    };
                    self.fault = Some((violation, site));
                    break Outcome::Faulted;
                }
            }
        };
        let instructions = context.elapsed - turn.elapsed;
        workgroup.waves = context.waves;
        (outcome, instructions)
    }

    /// Runs a wave until it stops, or branches once `context.elapsed` has reached `until`.
    #[inline(always)]
    fn run_wave(
        &mut self,
        context: &mut Context,
        setting: &mut Setting,
        mut pc: u64,
        until: u64,
    ) -> (Stop, u64) {
        // The instruction that led here, and its step if it is a branch that can be linked.
        let (mut from, mut branch) = (pc, None);
        loop {
            refresh(setting, context.registers);
            let generation = self.code.generation;
            let first = match self.code.block(pc, setting, context.memory) {
                Ok(first) => first,
                Err(violation) => return (Stop::Fault(violation), from),
            };
            let step = branch.take().and_then(|index: usize| self.code.steps.get(index));
            if let Some(Action::Branch { link, .. }) = step.map(|step| &step.action)
                && generation == self.code.generation
                && !setting.mode.index_vgprs()
            {
                link.set(first);
            }
            let (index, flow) = run_steps(&self.code, first, context, setting, until);
            if let Some(step) = self.code.steps.get(index) {
                from = step.pc;
                context.elapsed += u64::from(step.retired);
            }
            (pc, branch) = match flow {
                Ok(Flow::Jump(pc)) => (pc, Some(index)),
                Ok(Flow::Refetch(pc)) => {
                    self.code.clear();
                    (pc, None)
                }
                Ok(Flow::Barrier(pc)) => return (Stop::Barrier, pc),
                Ok(Flow::Sleep(pc)) => return (Stop::Sleep, pc),
                Ok(Flow::End | Flow::Next) => return (Stop::End, from),
                Err(violation) => return (Stop::Fault(violation), from),
            };
            if context.elapsed >= until {
                return (Stop::Quantum, pc);
            }
        }
    }
}

rocjitsu_semantics::per_backend! {
    /// Launches the waves. Short kernels are all launch, and it gains from wide stores.
    fn start[][](_lanes, workgroup: &mut Workgroup, dispatch: &Dispatch) -> () {
        workgroup.start(dispatch)
    }
}

/// Brings the parts of a setting that a wave can change up to date.
#[inline(always)]
fn refresh(setting: &mut Setting, registers: Registers) {
    setting.mode = Mode::from_bits(registers.get(Word::MODE));
    setting.index = if setting.mode.index_vgprs() { registers.get(Word::M0) as u16 } else { 0 };
}

/// The hot loop. Runs blocks from `first` on for as long as they are linked, and gives the step
/// that left them.
#[inline(never)]
fn run_steps(
    code: &Code,
    first: Index,
    context: &mut Context,
    setting: &Setting,
    until: u64,
) -> (usize, Result<Flow, Violation>) {
    let (registers, all) = (context.registers, &*code.steps);
    let from = |index: Index| all.get(index as usize..).unwrap_or_default().iter();
    let mut steps = from(first);
    let flow = loop {
        let Some(step) = steps.next() else { break Err(Cause::InvalidInstruction.into()) };
        if let Action::Alu(alu) = &step.action {
            // SAFETY: the block was made in this setting, which comes from the file's own layout
            // and an available back end.
            unsafe { alu.run(registers) };
            continue;
        }
        // Without this hint, the most common step would also go through a jump table.
        core::hint::cold_path();
        match &step.action {
            Action::Access(access) => {
                if let Err(violation) = access.run(context) {
                    break Err(violation);
                }
            }
            Action::Branch { condition, target, link } => {
                if condition.holds(registers) {
                    if link.get() == 0 || context.elapsed >= until {
                        break Ok(Flow::Jump(*target));
                    }
                    context.elapsed += u64::from(step.retired);
                    steps = from(link.get());
                }
            }
            Action::Matrix(matrix) => matrix.run(registers),
            Action::Control(control) => {
                context.elapsed += u64::from(step.retired);
                let flow = control.run(context, setting);
                context.elapsed -= u64::from(step.retired);
                if !matches!(flow, Ok(Flow::Next)) {
                    break flow;
                }
            }
            Action::Fault(violation) => break Err(*violation),
            Action::Alu(_) | Action::Header { .. } => {}
        }
    };
    ((all.len() - steps.len()).wrapping_sub(1), flow)
}

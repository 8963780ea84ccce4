//! Instructions that steer a wave or ask about it: jumps, barriers, hardware registers and clocks.

use rocjitsu_isa::{Family, Instruction, Modifier, Op, Role, Value, VgprMsbs};
use rocjitsu_semantics::Mode;
use rocjitsu_semantics::places::{Format, Refusal, Setting};
use rocjitsu_semantics::registers::{Registers, Source, Word, lanes_of};

use super::barrier_ops;
use super::calls;
use super::context::Context;
use super::hardware;
use super::hardware::HwRegField;
use crate::fault::{Cause, Violation};
use crate::host::Event;

/// `llvm.debugtrap`, which does nothing when no debugger is attached.
const DEBUG_TRAP: u32 = 3;
const LDS_INSTRUCTION_BYTES: u64 = 8;
const MESSAGE_INTERRUPT: u32 = 1;
/// From gfx11 on, a wave may give up its VGPRs before it ends.
const MESSAGE_FREE_VGPRS: u32 = 3;
const MESSAGE_REAL_TIME: u32 = 0x83;
const MESSAGE_ENGINE: u32 = 0x87;
const MESSAGE_CLUSTER_BARRIER: u32 = 0x88;
/// The messages that ask for a doorbell, a dispatch id or a trap handler's address. All are 0 here.
const MESSAGES_OF_ZERO: [u32; 4] = [0x80, 0x81, 0x82, 0x85];

/// What the wave does after a control instruction.
pub enum Flow {
    Next,
    /// Goes on at this address, in a setting that may have changed.
    Jump(u64),
    /// The same, after checking the decoded code against memory.
    Refetch(u64),
    Barrier(u64),
    Sleep(u64),
    /// Waits for other waves, and then comes back to this instruction.
    Hold,
    /// Lets a debugger look before this instruction.
    Pause,
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ControlKind {
    End,
    Barrier,
    Signal,
    Wait,
    /// Another instruction that names a barrier.
    OnBarrier(Op),
    WaitForOther,
    BarrierState,
    ClusterBarrierState,
    Sleep,
    Wake,
    /// It gives the bits of MODE in `immediate` a constant value.
    SetMode,
    /// It reads a field of a hardware register that is a word of the file.
    GetField(Word),
    AddPc,
    Resume,
    Refetch,
    GetPc,
    Call,
    Fork,
    Join,
    WaveSync(Op),
    GetRegister,
    SetRegister,
    Index(Op),
    SetSkip,
    Clock {
        is_real_time: bool,
    },
    WaveNumber,
    Engine,
    Zero,
    AllocateVgprs,
    BeginHalves,
    EndHalves,
    Interrupt,
    Trap,
    Illegal,
}

/// What a compiler needs to know of a control instruction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Course {
    End,
    /// The wave may have to wait for others, and then goes on to the next instruction.
    Pause,
    /// It signals its workgroup's barrier, and goes on to the next.
    Signal,
    /// It goes on to the next, and the instruction reads and writes only scalar registers.
    Next,
    /// The same, and MODE may change.
    SetRegister,
    /// It goes on to the next with these bits of MODE replaced.
    SetMode {
        mask: u32,
        bits: u32,
    },
    /// It goes on to the next, and copies a field of one word to another.
    Copy {
        from: Word,
        to: Word,
        shift: u8,
        mask: u32,
    },
    /// It writes the next instruction's address to a pair of words, and may jump to another.
    Link {
        to: Word,
        target: Option<[Source; 2]>,
    },
    /// Anything may happen.
    Unknown,
}

impl Course {
    /// What MODE is afterwards, unless a register decides that.
    pub fn mode_after(self, mode: Mode) -> Mode {
        match self {
            Self::SetMode { mask, bits } => Mode::from_bits(mode.into_bits() & !mask | bits),
            _ => mode,
        }
    }
}

/// The scalar words that a control instruction uses. Where it has fewer, they are words that no
/// operand names.
#[derive(Clone, Copy)]
pub struct ControlWords {
    /// Those that decide where the wave goes on.
    pub target: [Word; 2],
    /// The one that chooses registers.
    pub index: Word,
    /// The first that it writes, and how many.
    pub written: (Word, u8),
}

#[derive(Clone)]
pub struct Control {
    kind: ControlKind,
    sources: [[Source; 2]; 2],
    destination: Word,
    /// The destination is two words.
    is_pair: bool,
    immediate: u32,
    next_pc: u64,
}

impl Control {
    /// Whether an instruction has no effect here. Every access completes at once, so waits have
    /// none, and a debugger needs no instruction's help.
    pub fn is_idle(instruction: &Instruction) -> bool {
        use Op::*;
        let op = instruction.op();
        let frees_vgprs = op == SSendmsg
            && instruction.target().generation() >= 11
            && immediate(instruction) == MESSAGE_FREE_VGPRS;
        frees_vgprs
            || matches!(op.facts().family, Family::Wait | Family::Prefetch)
            || matches!(
                op,
                SNop | VNop
                    | SClause
                    | SDelayAlu
                    | SVersion
                    | STtracedataImm
                    | VPipeflush
                    | SSetprio
                    | SSetprioIncWg
                    | SIncperflevel
                    | SDecperflevel
                    | STtracedata
                    | VClrexcp
                    | SCbranchCdbgsys
                    | SCbranchCdbguser
                    | SCbranchCdbgsysOrUser
                    | SCbranchCdbgsysAndUser
            )
    }

    /// Ends a block, so that the next is looked up afresh.
    pub fn resume_at(next_pc: u64) -> Self {
        let sources = [[Source::ZERO; 2]; 2];
        Self {
            kind: ControlKind::Resume,
            sources,
            destination: Word::DISCARD,
            is_pair: false,
            immediate: 0,
            next_pc,
        }
    }

    /// Makes an instruction ready, if it is one of this file's.
    pub fn lower(
        instruction: &Instruction,
        pc: u64,
        setting: &Setting,
    ) -> Result<Option<Self>, Refusal> {
        let op = instruction.op();
        let immediate = immediate(instruction);
        let kind = match op {
            Op::SEndpgm | Op::SEndpgmSaved | Op::SEndpgmOrderedPsDone => ControlKind::End,
            Op::SBarrier => ControlKind::Barrier,
            Op::SBarrierSignal if instruction.names_workgroup_barrier() => ControlKind::Signal,
            Op::SBarrierSignal
            | Op::SBarrierSignalIsfirst
            | Op::SBarrierInit
            | Op::SBarrierJoin
            | Op::SBarrierLeave => ControlKind::OnBarrier(op),
            Op::SBarrierWait if instruction.names_workgroup_barrier() => ControlKind::Wait,
            Op::SBarrierWait => ControlKind::WaitForOther,
            Op::SGetBarrierState => ControlKind::BarrierState,
            Op::SSleep | Op::SSleepVar | Op::SMonitorSleep => ControlKind::Sleep,
            Op::SWakeup | Op::SWakeupBarrier => ControlKind::Wake,
            Op::SSetVgprMsb => ControlKind::SetMode,
            Op::SAddPcI64 => ControlKind::AddPc,
            Op::SCodeEnd | Op::VIllegal => ControlKind::Illegal,
            Op::SGetWaveidInWorkgroup => ControlKind::WaveNumber,
            Op::SAllocVgpr => ControlKind::AllocateVgprs,
            Op::SSubvectorLoopBegin => ControlKind::BeginHalves,
            Op::SSubvectorLoopEnd => ControlKind::EndHalves,
            Op::SSendmsgRtnB32 | Op::SSendmsgRtnB64 => match immediate {
                MESSAGE_REAL_TIME => ControlKind::Clock { is_real_time: true },
                MESSAGE_ENGINE => ControlKind::Engine,
                MESSAGE_CLUSTER_BARRIER if setting.features.clusters => {
                    ControlKind::ClusterBarrierState
                }
                _ if MESSAGES_OF_ZERO.contains(&immediate) => ControlKind::Zero,
                _ => return Err(Refusal::Unsupported),
            },
            Op::SIcacheInv => ControlKind::Refetch,
            Op::SGetpcB64 => ControlKind::GetPc,
            Op::SSetpcB64 | Op::SSwappcB64 | Op::SCallB64 | Op::SRfeB64 | Op::SRfeRestoreB64 => {
                ControlKind::Call
            }
            Op::SCbranchGFork | Op::SCbranchIFork => ControlKind::Fork,
            Op::SCbranchJoin => ControlKind::Join,
            _ if op.facts().family == Family::WaveSync => ControlKind::WaveSync(op),
            Op::SGetregB32 => HwRegField::from_bits(immediate as u16)
                .word(setting.features)
                .map_or(ControlKind::GetRegister, ControlKind::GetField),
            Op::SSetregB32 | Op::SSetregImm32B32 | Op::SRoundMode | Op::SDenormMode => {
                ControlKind::SetRegister
            }
            Op::SSetGprIdxOn | Op::SSetGprIdxOff | Op::SSetGprIdxIdx | Op::SSetGprIdxMode => {
                ControlKind::Index(op)
            }
            Op::SSetvskip => ControlKind::SetSkip,
            Op::SMemtime | Op::SGetShaderCyclesU64 => ControlKind::Clock { is_real_time: false },
            Op::SMemrealtime => ControlKind::Clock { is_real_time: true },
            Op::SSendmsg if immediate & 15 == MESSAGE_INTERRUPT => ControlKind::Interrupt,
            Op::STrap if immediate & 0xff == DEBUG_TRAP => ControlKind::Resume,
            Op::SSethalt | Op::SSetkill if immediate & 1 == 0 => ControlKind::Resume,
            Op::SSetkill => ControlKind::End,
            // Nothing would ever release a halted wave.
            Op::STrap | Op::SSethalt | Op::SSendmsghalt => ControlKind::Trap,
            _ => return Ok(None),
        };
        let next_pc = pc.wrapping_add(instruction.size() as u64);
        let mut control = Self { kind, immediate, ..Self::resume_at(next_pc) };
        for (slot, role) in [(0, Role::Src0), (0, Role::Data0), (1, Role::Src1)] {
            if let Some(operand) = instruction.operand(role) {
                let format = if operand.dwords == 2 { Format::U64 } else { Format::U32 };
                control.sources[slot] = setting.source(operand, format)?;
            }
        }
        if let Some(target) = instruction.branch_target(pc) {
            control.sources[usize::from(kind == ControlKind::Fork)] =
                [target as u32, (target >> 32) as u32].map(Source::from);
        }
        if let Some(operand) = instruction.operand(Role::Dst) {
            control.destination = setting.word(operand)?;
            control.is_pair = operand.dwords == 2;
        }
        if let Op::SRoundMode | Op::SDenormMode = op {
            control.sources[0][0] = immediate.into();
            control.immediate =
                HwRegField::of_mode(if op == Op::SRoundMode { 0 } else { 4 }).into_bits().into();
        }
        if op == Op::SSetVgprMsb {
            control.sources[0][0] = VgprMsbs(immediate as u8).mode_bits().into();
            control.immediate = VgprMsbs::MODE_MASK;
        } else if kind == ControlKind::SetRegister {
            control.fold_mode(instruction);
        }
        Ok(Some(control))
    }

    /// Makes a constant that is written to MODE something that a block can go on after.
    fn fold_mode(&mut self, instruction: &Instruction) {
        let field = HwRegField::from_bits(self.immediate as u16);
        let value = self.sources[0][0];
        let features = instruction.target().features();
        let Some((mut mask, mut bits)) = field.in_mode(value.constant) else { return };
        if value.word != Word::ZERO || features.generation == 9 && field.reaches_indexing() {
            return;
        }
        if instruction.always_sets_msbs() {
            let msbs = VgprMsbs::NONE.after(instruction).unwrap_or_default();
            bits = bits & !VgprMsbs::MODE_MASK | msbs.mode_bits();
            mask |= VgprMsbs::MODE_MASK;
        }
        self.kind = ControlKind::SetMode;
        self.immediate = mask & !hardware::GFX9_MODES;
        self.sources[0][0] = (bits & self.immediate).into();
    }

    pub fn course(&self) -> Course {
        match self.kind {
            ControlKind::End => Course::End,
            ControlKind::Barrier | ControlKind::Wait | ControlKind::WaitForOther => Course::Pause,
            ControlKind::Signal => Course::Signal,
            ControlKind::SetMode => {
                Course::SetMode { mask: self.immediate, bits: self.sources[0][0].constant }
            }
            ControlKind::GetField(from) => {
                let field = HwRegField::from_bits(self.immediate as u16);
                Course::Copy {
                    from,
                    to: self.destination,
                    shift: field.shift(),
                    mask: field.mask(),
                }
            }
            ControlKind::GetPc => Course::Link { to: self.destination, target: None },
            ControlKind::Call => {
                Course::Link { to: self.destination, target: Some(self.sources[0]) }
            }
            ControlKind::SetRegister
                if !HwRegField::from_bits(self.immediate as u16).reaches_indexing() =>
            {
                Course::SetRegister
            }
            _ if self.ends_block() => Course::Unknown,
            _ => Course::Next,
        }
    }

    pub fn words(&self, registers: Registers) -> ControlWords {
        let [low, high] = self.sources[0].map(|source| source.word);
        let jumps = matches!(self.kind, ControlKind::Call | ControlKind::Fork | ControlKind::AddPc);
        let depth = Mode::from_bits(registers.get(Word::MODE)).branch_stack();
        ControlWords {
            target: if jumps { [low, high] } else { [Word::ZERO; 2] },
            index: if let ControlKind::Index(_) = self.kind { low } else { Word::ZERO },
            written: match self.kind {
                ControlKind::OnBarrier(Op::SBarrierSignalIsfirst | Op::SBarrierLeave)
                | ControlKind::AllocateVgprs => (Word::SCC, 1),
                ControlKind::Index(op) if op != Op::SSetGprIdxOff => (Word::M0, 1),
                ControlKind::Fork => (Word(4 * depth), 4),
                _ => (self.destination, 1 + u8::from(self.is_pair)),
            },
        }
    }

    pub fn ends_block(&self) -> bool {
        !matches!(
            self.kind,
            ControlKind::GetPc
                | ControlKind::GetRegister
                | ControlKind::Clock { .. }
                | ControlKind::Interrupt
                | ControlKind::Signal
                | ControlKind::OnBarrier(_)
                | ControlKind::Wake
                | ControlKind::SetMode
                | ControlKind::GetField(_)
        )
    }

    #[inline(always)]
    pub fn run(&self, context: &mut Context, setting: &Setting) -> Result<Flow, Violation> {
        match self.kind {
            ControlKind::End => Ok(Flow::End),
            ControlKind::Barrier => {
                context.waves.signalled |= 1 << (context.wave % 32);
                Ok(Flow::Barrier(self.next_pc))
            }
            ControlKind::Signal => {
                context.waves.signalled |= 1 << (context.wave % 32);
                Ok(Flow::Next)
            }
            ControlKind::SetMode => {
                let bits = self.sources[0][0].constant;
                replace_bits(context.registers, Word::MODE, self.immediate, bits);
                Ok(Flow::Next)
            }
            ControlKind::Wait => {
                let wave = 1 << (context.wave % 32);
                let may_pass = context.waves.may_pass;
                context.waves.may_pass &= !wave;
                Ok(if may_pass & wave != 0 {
                    Flow::Jump(self.next_pc)
                } else {
                    Flow::Barrier(self.next_pc)
                })
            }
            _ => self.run_rare(context, setting),
        }
    }

    #[inline(never)]
    fn run_rare(&self, context: &mut Context, setting: &Setting) -> Result<Flow, Violation> {
        let registers = context.registers;
        let [[low, high], [second, second_high]] =
            self.sources.map(|words| words.map(|w| registers.uniform(w)));
        let field = HwRegField::from_bits(self.immediate as u16);
        let set = |value: u64| match self.is_pair {
            true => registers.set_pair(self.destination, value),
            false => registers.set(self.destination, value as u32),
        };
        let set_mode = |mode: Mode| registers.set(Word::MODE, mode.into_bits());
        match self.kind {
            ControlKind::End
            | ControlKind::Barrier
            | ControlKind::Signal
            | ControlKind::SetMode
            | ControlKind::Wait
            | ControlKind::Illegal => {
                return Err(Cause::InvalidInstruction.into());
            }
            ControlKind::OnBarrier(op) => barrier_ops::run(op, self.sources[0][0], context),
            ControlKind::WaitForOther => {
                if barrier_ops::wait(self.immediate as i16, context) {
                    return Ok(Flow::Sleep(self.next_pc));
                }
            }
            ControlKind::BarrierState => {
                let (number, _) = barrier_ops::number_and_members(self.sources[0][0], context);
                set(barrier_ops::state(number, context).into());
            }
            ControlKind::ClusterBarrierState => set(barrier_ops::cluster_state(context).into()),
            ControlKind::Wake => context.waves.wake_all(),
            ControlKind::AddPc => {
                return Ok(Flow::Jump(self.next_pc.wrapping_add(wide(low, high))));
            }
            ControlKind::GetField(word) => {
                set((registers.get(word) >> field.shift() & field.mask()).into())
            }
            ControlKind::WaveNumber => set(context.wave.into()),
            ControlKind::Engine => set(context.topology.locate(context.cu.into()).engine.into()),
            ControlKind::Zero => set(0),
            ControlKind::AllocateVgprs => {
                registers.set(Word::SCC, (low & 0x1ff <= setting.registers.into()).into())
            }
            ControlKind::BeginHalves | ControlKind::EndHalves => {
                if next_half(registers, self.destination, self.kind == ControlKind::BeginHalves) {
                    return Ok(Flow::Jump(wide(low, high)));
                }
            }
            ControlKind::Sleep => return Ok(Flow::Sleep(self.next_pc)),
            ControlKind::Refetch => return Ok(Flow::Refetch(self.next_pc)),
            ControlKind::Trap => return Err(Cause::Trap.at((self.immediate & 0xff).into())),
            ControlKind::Call => {
                match self.destination {
                    Word::DISCARD => context.note_jump(wide(low, high)),
                    _ => context.note_call(self.next_pc.wrapping_sub(calls::CALL_BYTES)),
                }
                registers.set_pair(self.destination, self.next_pc);
                return Ok(Flow::Jump(wide(low, high)));
            }
            ControlKind::Fork => {
                let paths = [wide(second, second_high), self.next_pc];
                return Ok(Flow::Jump(fork(registers, setting.mode, wide(low, high), paths)));
            }
            ControlKind::Join if u32::from(setting.mode.branch_stack()) == low => {}
            ControlKind::Join => {
                let depth = setting.mode.branch_stack().wrapping_sub(1) % 8;
                set_mode(setting.mode.with_branch_stack(depth));
                registers.set_pair(Word::EXEC, registers.pair(Word(4 * depth)));
                return Ok(Flow::Jump(registers.pair(Word(4 * depth + 2))));
            }
            ControlKind::WaveSync(op) => {
                let id = (registers.get(Word::M0) >> 16).wrapping_add(self.immediate);
                let lane = lanes_of(registers.exec()).next().unwrap_or(0);
                let data = registers.lane(self.sources[0][0], lane);
                let ticket = context.wave_sync.run(op, id, data, registers.get(Word::TICKET));
                registers.set(Word::TICKET, ticket);
                if ticket != 0 {
                    return Ok(Flow::Sleep(self.next_pc.wrapping_sub(LDS_INSTRUCTION_BYTES)));
                }
            }
            ControlKind::Resume => {}
            ControlKind::GetPc => registers.set_pair(self.destination, self.next_pc),
            ControlKind::GetRegister => set(hardware::read(field, context, setting)?.into()),
            ControlKind::SetRegister => hardware::write(field, low, context, setting)?,
            ControlKind::Index(op) => {
                if matches!(op, Op::SSetGprIdxOn | Op::SSetGprIdxIdx) {
                    replace_bits(registers, Word::M0, 0xff, low);
                }
                if matches!(op, Op::SSetGprIdxOn | Op::SSetGprIdxMode) {
                    replace_bits(registers, Word::M0, 0xf000, (second | self.immediate) << 12);
                }
                if matches!(op, Op::SSetGprIdxOn | Op::SSetGprIdxOff) {
                    set_mode(setting.mode.with_index_vgprs(op == Op::SSetGprIdxOn));
                }
            }
            ControlKind::SetSkip => {
                set_mode(setting.mode.with_skip_vector(low.wrapping_shr(second) & 1 != 0))
            }
            ControlKind::Clock { is_real_time: true } => set(context.read_clocks().ticks()),
            ControlKind::Clock { is_real_time: false } => set(context.read_clocks().cycles),
            ControlKind::Interrupt if context.debugging.is_some_and(|it| it.is_replay) => {}
            ControlKind::Interrupt => {
                context.host.notify(Event::Interrupt, registers.get(Word::M0).into())
            }
        }
        Ok(if self.ends_block() { Flow::Jump(self.next_pc) } else { Flow::Next })
    }
}

fn immediate(instruction: &Instruction) -> u32 {
    match instruction.operand(Role::Immediate).map(|operand| operand.value) {
        Some(Value::Immediate(bits)) => bits,
        _ => instruction.modifier(Modifier::Offset).unwrap_or(0) as u32,
    }
}

fn wide(low: u32, high: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

/// Sends the lanes of `mask` to the first address and the others to the second. The smaller group
/// goes now, and the other waits on a stack in the first SGPRs.
fn fork(registers: Registers, mode: Mode, mask: u64, [taken, not_taken]: [u64; 2]) -> u64 {
    let mut now = (registers.exec() & mask, taken);
    let mut later = (registers.exec() & !mask, not_taken);
    if later.0 == 0 || now.0 == 0 {
        return if later.0 == 0 { taken } else { not_taken };
    }
    if later.0.count_ones() < now.0.count_ones() {
        (now, later) = (later, now);
    }
    let depth = mode.branch_stack();
    registers.set_pair(Word(4 * depth), later.0);
    registers.set_pair(Word(4 * depth + 2), later.1);
    registers.set(Word::MODE, mode.with_branch_stack((depth + 1) % 8).into_bits());
    registers.set_pair(Word::EXEC, now.0);
    now.1
}

/// A step of the loop that runs a wave's low 32 lanes and then its high ones, keeping the other half
/// of EXEC in `saved`. Tells whether to jump.
fn next_half(registers: Registers, saved: Word, begins: bool) -> bool {
    let [low, high, kept] = [Word::EXEC, Word::EXEC.plus(1), saved].map(|word| registers.get(word));
    let ([low, high, kept], jumps) = match (begins, low, high) {
        (true, 0, 0) => return true,
        (true, 0, _) => ([low, high, 0], false),
        (true, ..) => ([low, 0, high], false),
        (false, _, 1..) => ([kept, high, kept], false),
        _ if kept == 0 => return false,
        _ => ([0, kept, low], true),
    };
    registers.set(saved, kept);
    registers.set_pair(Word::EXEC, wide(low, high));
    jumps
}

pub fn replace_bits(registers: Registers, word: Word, mask: u32, bits: u32) {
    registers.set(word, registers.get(word) & !mask | bits & mask);
}

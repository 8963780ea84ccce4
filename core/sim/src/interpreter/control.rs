//! Instructions that steer a wave or ask about it: jumps, barriers, hardware registers and clocks.

use bitfield_struct::bitfield;
use rocjitsu_isa::{Instruction, Modifier, Op, Role, Value};
use rocjitsu_semantics::Mode;
use rocjitsu_semantics::places::{Format, PRIVATE_APERTURE, Refusal, SHARED_APERTURE, Setting};
use rocjitsu_semantics::registers::{Registers, Source, Word, lanes_of};

use super::context::Context;
use crate::fault::{Cause, Violation};
use crate::host::Event;

/// `llvm.debugtrap`, which does nothing when no debugger is attached.
const DEBUG_TRAP: u32 = 3;
const LDS_INSTRUCTION_BYTES: u64 = 8;
const MESSAGE_INTERRUPT: u32 = 1;
/// `s_memrealtime` counts at 100 MHz.
const NANOSECONDS_PER_TICK: u64 = 10;

/// What the wave does after a control instruction.
pub enum Flow {
    Next,
    /// Goes on at this address, in a setting that may have changed.
    Jump(u64),
    /// The same, after forgetting all decoded code.
    Refetch(u64),
    Barrier(u64),
    Sleep(u64),
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    End,
    Barrier,
    Sleep,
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
    Clock { divisor: u64 },
    Interrupt,
    Trap,
}

/// The field of a hardware register that `s_getreg` and `s_setreg` name.
#[bitfield(u16)]
struct Field {
    #[bits(6)]
    register: u8,
    #[bits(5)]
    offset: u32,
    #[bits(5)]
    last_bit: u32,
}

mod register {
    pub const MODE: u8 = 1;
    pub const STATUS: u8 = 2;
    pub const TRAP_STATUS: u8 = 3;
    pub const HW_ID: u8 = 4;
    pub const GPR_ALLOC: u8 = 5;
    pub const LDS_ALLOC: u8 = 6;
    pub const IB_STATUS: u8 = 7;
    pub const MEMORY_BASES: u8 = 15;
    pub const XCC_ID: u8 = 20;
}

#[derive(Clone)]
pub struct Control {
    kind: Kind,
    sources: [[Source; 2]; 2],
    destination: Word,
    immediate: u32,
    next_pc: u64,
}

impl Control {
    /// Whether an instruction has no effect here. Every access completes at once, so waits have
    /// none, and no debugger is ever attached.
    pub fn is_idle(op: Op) -> bool {
        use Op::*;
        matches!(
            op,
            SNop | VNop
                | SWaitcnt
                | SSetprio
                | SWakeup
                | SIncperflevel
                | SDecperflevel
                | STtracedata
                | VClrexcp
                | SAtcProbe
                | SAtcProbeBuffer
                | SCbranchCdbgsys
                | SCbranchCdbguser
                | SCbranchCdbgsysOrUser
                | SCbranchCdbgsysAndUser
        )
    }

    /// Ends a block, so that the next is looked up afresh.
    pub fn resume_at(next_pc: u64) -> Self {
        let sources = [[Source::ZERO; 2]; 2];
        Self { kind: Kind::Resume, sources, destination: Word::DISCARD, immediate: 0, next_pc }
    }

    /// Makes an instruction ready, if it is one of this file's.
    pub fn lower(
        instruction: &Instruction,
        pc: u64,
        setting: &Setting,
    ) -> Result<Option<Self>, Refusal> {
        let immediate = match instruction.operand(Role::Immediate).map(|operand| operand.value) {
            Some(Value::Immediate(bits)) => bits,
            _ => instruction.modifier(Modifier::Offset).unwrap_or(0) as u32,
        };
        let op = instruction.op();
        let kind = match op {
            Op::SEndpgm | Op::SEndpgmSaved | Op::SEndpgmOrderedPsDone => Kind::End,
            Op::SBarrier => Kind::Barrier,
            Op::SSleep => Kind::Sleep,
            Op::SIcacheInv => Kind::Refetch,
            Op::SGetpcB64 => Kind::GetPc,
            Op::SSetpcB64 | Op::SSwappcB64 | Op::SCallB64 | Op::SRfeB64 | Op::SRfeRestoreB64 => {
                Kind::Call
            }
            Op::SCbranchGFork | Op::SCbranchIFork => Kind::Fork,
            Op::SCbranchJoin => Kind::Join,
            _ if op.name().starts_with("ds_gws_") => Kind::WaveSync(op),
            Op::SGetregB32 => Kind::GetRegister,
            Op::SSetregB32 | Op::SSetregImm32B32 => Kind::SetRegister,
            Op::SSetGprIdxOn | Op::SSetGprIdxOff | Op::SSetGprIdxIdx | Op::SSetGprIdxMode => {
                Kind::Index(op)
            }
            Op::SSetvskip => Kind::SetSkip,
            Op::SMemtime => Kind::Clock { divisor: 1 },
            Op::SMemrealtime => Kind::Clock { divisor: NANOSECONDS_PER_TICK },
            Op::SSendmsg if immediate & 15 == MESSAGE_INTERRUPT => Kind::Interrupt,
            Op::STrap if immediate & 0xff == DEBUG_TRAP => Kind::Resume,
            Op::SSethalt | Op::SSetkill if immediate & 1 == 0 => Kind::Resume,
            Op::SSetkill => Kind::End,
            // Nothing would ever release a halted wave.
            Op::STrap | Op::SSethalt | Op::SSendmsghalt => Kind::Trap,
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
            control.sources[usize::from(kind == Kind::Fork)] =
                [target as u32, (target >> 32) as u32].map(Source::from);
        }
        if let Some(operand) = instruction.operand(Role::Dst) {
            control.destination = setting.word(operand)?;
        }
        Ok(Some(control))
    }

    pub fn ends_block(&self) -> bool {
        !matches!(self.kind, Kind::GetPc | Kind::GetRegister | Kind::Clock { .. } | Kind::Interrupt)
    }

    #[inline(always)]
    pub fn run(&self, context: &mut Context, setting: &Setting) -> Result<Flow, Violation> {
        match self.kind {
            Kind::End => Ok(Flow::End),
            Kind::Barrier => Ok(Flow::Barrier(self.next_pc)),
            _ => self.run_rare(context, setting),
        }
    }

    #[inline(never)]
    fn run_rare(&self, context: &mut Context, setting: &Setting) -> Result<Flow, Violation> {
        let registers = context.registers;
        let [[low, high], [second, second_high]] =
            self.sources.map(|words| words.map(|w| registers.uniform(w)));
        let field = Field::from_bits(self.immediate as u16);
        let field_mask = u32::MAX >> (31 - field.last_bit());
        let set_mode = |mode: Mode| registers.set(Word::MODE, mode.into_bits());
        match self.kind {
            Kind::End => return Ok(Flow::End),
            Kind::Barrier => return Ok(Flow::Barrier(self.next_pc)),
            Kind::Sleep => return Ok(Flow::Sleep(self.next_pc)),
            Kind::Refetch => return Ok(Flow::Refetch(self.next_pc)),
            Kind::Trap => return Err(Cause::Trap.at((self.immediate & 0xff).into())),
            Kind::Call => {
                registers.set_pair(self.destination, self.next_pc);
                return Ok(Flow::Jump(wide(low, high)));
            }
            Kind::Fork => {
                let paths = [wide(second, second_high), self.next_pc];
                return Ok(Flow::Jump(fork(registers, setting.mode, wide(low, high), paths)));
            }
            Kind::Join if u32::from(setting.mode.branch_stack()) == low => {}
            Kind::Join => {
                let depth = setting.mode.branch_stack().wrapping_sub(1) % 8;
                set_mode(setting.mode.with_branch_stack(depth));
                registers.set_pair(Word::EXEC, registers.pair(Word(4 * depth)));
                return Ok(Flow::Jump(registers.pair(Word(4 * depth + 2))));
            }
            Kind::WaveSync(op) => {
                let id = (registers.get(Word::M0) >> 16).wrapping_add(self.immediate);
                let lane = lanes_of(registers.exec()).next().unwrap_or(0);
                let data = registers.lane(self.sources[0][0], lane);
                let ticket = context.wave_sync.run(op, id, data, registers.get(Word::TICKET));
                registers.set(Word::TICKET, ticket);
                if ticket != 0 {
                    return Ok(Flow::Sleep(self.next_pc.wrapping_sub(LDS_INSTRUCTION_BYTES)));
                }
            }
            Kind::Resume => {}
            Kind::GetPc => registers.set_pair(self.destination, self.next_pc),
            Kind::GetRegister => {
                let value = hardware_register(field.register(), context, setting)?;
                registers.set(self.destination, value >> field.offset() & field_mask);
            }
            Kind::SetRegister => {
                let word = match field.register() {
                    register::MODE => Word::MODE,
                    register::TRAP_STATUS => Word::TRAP_STATUS,
                    // The others can only be read.
                    other => hardware_register(other, context, setting).map(|_| Word::DISCARD)?,
                };
                replace_bits(registers, word, field_mask << field.offset(), low << field.offset());
            }
            Kind::Index(op) => {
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
            Kind::SetSkip => {
                set_mode(setting.mode.with_skip_vector(low.wrapping_shr(second) & 1 != 0))
            }
            Kind::Clock { divisor } => {
                registers
                    .set_pair(self.destination, context.host.now(context.elapsed) / divisor.max(1));
            }
            Kind::Interrupt => {
                context.host.notify(Event::Interrupt, registers.get(Word::M0).into())
            }
        }
        Ok(if self.ends_block() { Flow::Jump(self.next_pc) } else { Flow::Next })
    }
}

fn wide(low: u32, high: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

/// Sends the lanes of `mask` to the first address and the others to the second. The smaller group
/// goes now, and the other waits on a stack in the first SGPRs.
fn fork(registers: Registers, mode: Mode, mask: u64, [taken, not_taken]: [u64; 2]) -> u64 {
    let (mut now, mut later) =
        ((registers.exec() & mask, taken), (registers.exec() & !mask, not_taken));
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

fn replace_bits(registers: Registers, word: Word, mask: u32, bits: u32) {
    registers.set(word, registers.get(word) & !mask | bits & mask);
}

fn hardware_register(register: u8, context: &Context, setting: &Setting) -> Result<u32, Violation> {
    let (registers, cu) = (context.registers, context.topology.locate(context.cu.into()));
    let is_zero = |mask: Word| u32::from(registers.pair(mask) & registers.all_lanes() == 0);
    Ok(match register {
        register::MODE => registers.get(Word::MODE),
        register::STATUS => {
            let is_valid = 1 << 16;
            registers.get(Word::SCC)
                | is_zero(Word::EXEC) << 9
                | is_zero(Word::VCC) << 10
                | is_valid
        }
        register::TRAP_STATUS => registers.get(Word::TRAP_STATUS),
        register::HW_ID => {
            (context.wave / 4) | (context.wave % 4) << 4 | (cu.cu % 16) << 8 | (cu.engine % 8) << 13
        }
        register::GPR_ALLOC => {
            let granules = |count: u16| u32::from(count / 4).saturating_sub(1) % 64;
            if setting.features.unified_vgprs {
                granules(setting.registers) << 6 | granules(setting.first_agpr) << 12
            } else {
                granules(setting.first_agpr) << 8
            }
        }
        register::LDS_ALLOC => (context.lds.size as u32 / 256) << 12,
        register::IB_STATUS => 0,
        register::MEMORY_BASES => (SHARED_APERTURE >> 32 | PRIVATE_APERTURE >> 48) as u32,
        register::XCC_ID => cu.xcd,
        _ => return Err(Cause::UnsupportedInstruction.into()),
    })
}

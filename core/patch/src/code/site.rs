//! The code of one site: waits, saving, the insert, and restoring.

use rocjitsu_isa::{Instruction, Op, Register, RegisterSet, Role, Value, VgprMsbs};

use super::arguments::{ADDRESS_TEMPORARIES, Arguments, address_sources};
use super::emitter::{Emitter, constant};
use super::frame::{Demand, Frame};
use super::launch::{hardware_field, scratch_resource};
use crate::analysis::Function;
use crate::insert::{Insert, kind};
use crate::probe::{LINK, STACK_POINTER, WORK_ITEM_IDS, WORKGROUP_IDS};
use crate::{Argument, Cause};

/// The bit of MODE that switches VGPR indexing on.
const INDEXING: u32 = hardware_field(1, 27, 1);

/// gfx12's mode of scheduling, and the value with which code has to wait for more itself.
pub const SCHED_MODE: u32 = hardware_field(26, 0, 2);
pub const EXPERT_MODE: u32 = 2;

/// What the kernels of a group can give to their sites.
#[derive(Clone, Copy, Default)]
pub struct Room {
    /// The VGPRs that a wave can have, with workgroups as large as before.
    pub vgprs: u32,
    /// Where a lane's scratch is free.
    pub scratch_offset: u32,
    /// Where the ids are, just below that, if a probe reads them.
    pub ids: Option<u32>,
}

impl Room {
    /// The SGPRs and the VGPRs that a wave can be given.
    pub fn registers(&self, generation: u8) -> RegisterSet {
        RegisterSet::run(Register(0), if generation == 9 { 102 } else { 106 })
            | RegisterSet::run(Register::V0, self.vgprs as u16) & RegisterSet::VGPRS
    }
}

/// What their sites take.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    pub registers: RegisterSet,
    pub scratch_bytes: u64,
}

impl Needs {
    pub fn add(&mut self, other: &Self) {
        self.registers |= other.registers;
        self.scratch_bytes = self.scratch_bytes.max(other.scratch_bytes);
    }
}

pub struct SiteCode<'p> {
    pub insert: &'p Insert,
    /// Its instructions, or its encoded arguments.
    pub words: &'p [u32],
    /// Where a probe is in the output.
    pub callee: u64,
    pub number: u32,
    pub instruction: Instruction,
    /// It runs in place of the instruction.
    pub replaces: bool,
    pub is_indexed: bool,
    pub is_expert: bool,
    pub msbs: VgprMsbs,
    pub live: RegisterSet,
    pub group: &'p Function,
    pub room: Room,
}

impl SiteCode<'_> {
    fn arguments(&self) -> impl Iterator<Item = Argument> {
        self.words
            .as_chunks()
            .0
            .iter()
            .map(Argument::decode)
            .filter(|_| self.insert.kind == kind::PROBE)
    }

    fn first_temporary(&self) -> Register {
        Register::V0.plus(self.arguments().map(Argument::words).sum())
    }

    fn demand(&self, asm: &Emitter) -> Demand {
        let Insert { mut overwritten, mentioned, .. } = *self.insert;
        let mut sources = if self.insert.kind == kind::WORDS {
            mentioned - overwritten
        } else {
            RegisterSet::NONE
        };
        for argument in self.arguments() {
            match argument {
                Argument::Register(register) => sources |= register,
                Argument::Address => {
                    sources |= address_sources(&self.instruction);
                    overwritten |= RegisterSet::run(self.first_temporary(), ADDRESS_TEMPORARIES)
                        | RegisterSet::run(Register::VCC, 2);
                }
                _ => {}
            }
        }
        let live = self.live | sources;
        if self.insert.kind == kind::PROBE {
            overwritten.add(LINK, 2);
        } else {
            // The words may read what they overwrite.
            sources |= mentioned & live;
        }
        if self.insert.reads_ids {
            overwritten |= RegisterSet::run(WORKGROUP_IDS, 3) | WORK_ITEM_IDS;
        }
        if self.insert.stack_bytes != 0 {
            overwritten |= RegisterSet::run(Register(0), 4) | STACK_POINTER;
        }
        if !(overwritten & RegisterSet::AGPRS).is_empty() {
            overwritten |= Register::V0;
        }
        let mentioned = mentioned | overwritten;
        let own = (mentioned & RegisterSet::VGPRS).last().map_or(0, |it| it.0 - Register::V0.0 + 1);
        let room = Room { vgprs: self.room.vgprs.max(own.into()), ..self.room };
        let available = room.registers(asm.generation());
        Demand {
            live,
            overwritten,
            mentioned,
            sources,
            available,
            offset: self.room.scratch_offset,
        }
    }

    pub fn emit(&self, asm: &mut Emitter) -> Result<Needs, Cause> {
        asm.drain(self.group.has_matrices != 0, self.group.has_images != 0);
        if self.replaces && self.instruction.mem_op().is_some_and(|it| it.is_async) {
            asm.wait_for(self.instruction.counters());
        }
        if self.is_indexed {
            asm.emit(Op::SSetGprIdxOff, &[]);
        }
        if self.is_expert {
            asm.immediate(Op::SWaitcntDepctr, 0);
            set_field(asm, SCHED_MODE, 0);
        }
        asm.msbs = self.msbs;
        let demand = self.demand(asm);
        let mut needs = Needs { registers: demand.mentioned | demand.sources, scratch_bytes: 0 };
        if demand.overwritten.is_empty() {
            self.inline(asm);
        } else {
            let frame = Frame::plan(&demand, asm.dialect.lanes.into())?;
            frame.save(asm);
            if self.insert.kind == kind::PROBE {
                self.call(asm, &frame);
            } else {
                frame.restore_exec(asm);
                frame.restore_scc(asm);
                self.inline(asm);
            }
            frame.restore(asm);
            needs.registers |= frame.used;
            needs.scratch_bytes = u64::from(frame.bytes) + u64::from(self.insert.stack_bytes);
        }
        asm.set_msbs(self.msbs);
        if self.is_indexed {
            set_field(asm, INDEXING, 1);
        }
        if self.is_expert {
            asm.immediate(Op::SWaitcntDepctr, 0);
            set_field(asm, SCHED_MODE, EXPERT_MODE);
        }
        asm.settle();
        Ok(needs)
    }

    fn inline(&self, asm: &mut Emitter) {
        asm.set_msbs(VgprMsbs::NONE);
        asm.settle();
        self.words.iter().for_each(|word| asm.bytes(&word.to_le_bytes()));
        asm.msbs = self.insert.last_msbs;
        asm.drain(true, false);
    }

    fn call(&self, asm: &mut Emitter, frame: &Frame) {
        let mut passer = Arguments {
            asm,
            frame,
            instruction: self.instruction,
            site: self.number,
            temporary: self.first_temporary(),
        };
        self.arguments().fold(Register::V0, |to, argument| {
            passer.pass(to, argument);
            to.plus(argument.words())
        });
        let call = |asm: &mut Emitter| {
            if let Some(offset) = self.room.ids.filter(|_| self.insert.reads_ids) {
                load_ids(asm, offset);
            }
            if self.insert.stack_bytes != 0 {
                open_stack(asm, self.room.scratch_offset.wrapping_add(frame.bytes));
            }
            asm.set_msbs(VgprMsbs::NONE);
            asm.point(LINK, self.callee);
            asm.finish();
            asm.alu(Op::SSwappcB64, LINK, [LINK.into()]);
            asm.drain(true, false);
        };
        if self.insert.has_all_lanes != 0 {
            asm.settle();
            return call(asm);
        }
        frame.restore_exec(asm);
        asm.settle();
        asm.skip_if(Op::SCbranchExecz, call);
    }
}

fn set_field(asm: &mut Emitter, field: u32, value: u32) {
    let operands =
        [(Role::Immediate, Value::Immediate(field)), (Role::Src0, Value::Literal(value))];
    asm.emit(Op::SSetregImm32B32, &operands);
}

/// Sets the stack pointer, and on the older targets the buffer resource that a stack is reached through.
fn open_stack(asm: &mut Emitter, offset: u32) {
    if asm.dialect.target.features().architected_scratch {
        return asm.alu(Op::SMovB32, STACK_POINTER, [constant(offset)]);
    }
    scratch_resource(asm, Register(0));
    asm.alu(Op::SMovB32, STACK_POINTER, [constant(offset.wrapping_mul(asm.dialect.lanes.into()))]);
}

/// Loads the ids that the kernel's start has stored into the registers that a function has them in.
fn load_ids(asm: &mut Emitter, offset: u32) {
    asm.alu(Op::SMovB32, LINK, [constant(offset)]);
    let axes = if asm.dialect.target.features().ids_in_ttmps { 0 } else { 3 };
    for axis in 0..axes {
        asm.scratch(false, WORK_ITEM_IDS, LINK, 4 + 4 * u32::from(axis));
        asm.wait_for_memory();
        asm.alu(Op::VReadfirstlaneB32, WORKGROUP_IDS.plus(axis), [WORK_ITEM_IDS.into()]);
    }
    asm.scratch(false, WORK_ITEM_IDS, LINK, 0);
    asm.wait_for_memory();
}

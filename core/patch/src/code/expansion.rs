//! Code that does the work of an instruction which the new target lacks.
//!
//! Its temporaries are registers that the kernel never mentions, if it can be given such. Otherwise
//! they are dead ones, or live ones that a frame saves.

use core::ffi::CStr;

use rocjitsu_isa::{Dialect, Instruction, Modifier, Op, Operand, Register, RegisterSet, TargetId};

use super::emitter::Emitter;
use super::frame::{Demand, Frame};
use super::site::{Needs, Room};
use crate::Cause;

/// How instructions become those of another target.
#[derive(Clone, Copy)]
pub struct Rules {
    /// The new target.
    pub target: TargetId,
    /// The one instruction that does the same in a dialect, if there is one.
    pub carry: fn(&Instruction, Dialect) -> Option<Instruction>,
    /// Writes code for any other, or tells why there is none. The code must leave EXEC, VCC and SCC as
    /// the instruction would. It is called several times, and must do the same each time.
    pub expand: fn(&Instruction, &mut Expansion) -> Result<(), &'static CStr>,
}

/// Adjacent VGPRs and adjacent SGPRs, each from an even one on.
#[derive(Clone, Copy, Default)]
pub struct Temporaries {
    first: [u16; 2],
    pub counts: [u16; 2],
}

const FILES: [RegisterSet; 2] = [RegisterSet::VGPRS, RegisterSet::SGPRS];

/// The runs of a set that start at an even register, each as its first and its length.
fn runs(mut set: RegisterSet) -> impl Iterator<Item = (u16, u16)> {
    core::iter::from_fn(move || {
        let first = core::iter::from_fn(|| set.pop_first()).find(|it| it.0 % 2 == 0)?;
        let mut count = 1;
        while set.contains(first.plus(count)) {
            set.pop_first();
            count += 1;
        }
        Some((first.0, count))
    })
}

impl Temporaries {
    /// The lowest of some registers that are enough, or else as many as there are.
    pub fn among(free: RegisterSet, counts: [u16; 2]) -> Self {
        let [vgprs, sgprs] = [0, 1].map(|file| {
            let runs = || runs(free & FILES[file]);
            let enough = runs().find(|run| run.1 >= counts[file]);
            enough.or_else(|| runs().max_by_key(|run| run.1)).unwrap_or_default()
        });
        Self { first: [vgprs.0, sgprs.0], counts: [vgprs.1, sgprs.1] }
    }

    pub fn hold(&self, counts: [u16; 2]) -> bool {
        counts[0] <= self.counts[0] && counts[1] <= self.counts[1]
    }

    fn registers(&self, counts: [u16; 2]) -> RegisterSet {
        RegisterSet::run(Register(self.first[0]), counts[0])
            | RegisterSet::run(Register(self.first[1]), counts[1])
    }
}

/// Where a rule writes its code. The waits that the hardware needs between instructions are added.
pub struct Expansion<'e, 'o> {
    /// None while only the temporaries are counted.
    emitter: Option<&'e mut Emitter<'o>>,
    dialect: Dialect,
    first: [u16; 2],
    used: [u16; 2],
    most: [u16; 2],
}

impl Expansion<'_, '_> {
    /// The new target, in the kernel's wave size.
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    fn take(&mut self, file: usize, count: u16) -> Register {
        let used = &mut self.used[file % 2];
        let start = if count > 1 { used.next_multiple_of(2) } else { *used };
        *used = start + count;
        self.most[file % 2] = self.most[file % 2].max(*used);
        Register(self.first[file % 2]).plus(start)
    }

    /// The first of some adjacent VGPRs, whose values do not matter in any lane.
    pub fn vgprs(&mut self, count: u16) -> Register {
        self.take(0, count)
    }

    /// The same for one or two SGPRs.
    pub fn sgprs(&mut self, count: u16) -> Register {
        self.take(1, count)
    }

    /// Gives back the registers that `body` takes.
    pub fn scoped<T>(&mut self, body: impl FnOnce(&mut Self) -> T) -> T {
        let used = self.used;
        let result = body(self);
        self.used = used;
        result
    }

    /// Adds an instruction, as [`Instruction::build`] makes it. If there is none, the rule has failed.
    pub fn emit(&mut self, op: Op, operands: &[Operand], modifiers: &[(Modifier, i32)]) {
        if let Some(emitter) = &mut self.emitter {
            emitter.push(Instruction::build(self.dialect, op, operands, modifiers).ok());
        }
    }
}

impl Rules {
    /// The VGPRs and the SGPRs that an instruction's code takes.
    pub(crate) fn demand(
        &self,
        instruction: &Instruction,
        dialect: Dialect,
    ) -> Result<[u16; 2], Cause> {
        let first = [Register::V0.0, 0];
        let mut code = Expansion { emitter: None, dialect, first, used: [0; 2], most: [0; 2] };
        (self.expand)(instruction, &mut code).map_err(Cause::Untranslatable)?;
        Ok(code.most)
    }

    /// Writes it with temporaries that nothing else uses.
    pub(crate) fn write(
        &self,
        instruction: &Instruction,
        temporaries: Temporaries,
        asm: &mut Emitter,
    ) -> Result<Needs, Cause> {
        let Temporaries { first, .. } = temporaries;
        let dialect = asm.dialect;
        let mut code = Expansion { emitter: Some(asm), dialect, first, used: [0; 2], most: [0; 2] };
        (self.expand)(instruction, &mut code).map_err(Cause::Untranslatable)?;
        let registers = temporaries.registers(code.most);
        if core::mem::take(&mut asm.has_failed) {
            return Err(Cause::Untranslatable(
                c"the target has no instructions for these operands",
            ));
        }
        Ok(Needs { registers, scratch_bytes: 0 })
    }

    /// Writes it with registers that the kernel uses elsewhere.
    pub(crate) fn write_borrowing(
        &self,
        instruction: &Instruction,
        counts: [u16; 2],
        mut live: RegisterSet,
        room: Room,
        asm: &mut Emitter,
    ) -> Result<Needs, Cause> {
        let usage = instruction.usage();
        let own = usage.reads | usage.writes;
        let available = room.registers(asm.generation());
        let mut temporaries = Temporaries::among(available - own - live, counts);
        let any = Temporaries::among(available - own, counts);
        temporaries.first = [0, 1].map(|file| {
            let is_enough = temporaries.counts[file] >= counts[file];
            if is_enough { temporaries.first[file] } else { any.first[file] }
        });
        any.hold(counts).then_some(()).ok_or(Cause::NoRegister)?;
        let overwritten = temporaries.registers(counts);
        // A load whose result is dead may still be on its way.
        asm.wait_for_memory();
        if asm.generation() > 9 {
            asm.outwait(false);
        }
        let mut frame = None;
        if !(overwritten & live).is_empty() {
            let sets_scc = usage.writes.contains(Register::SCC);
            live = (live | usage.reads) - (usage.writes & Register::SCC);
            let offset = room.scratch_offset;
            let demand = Demand {
                live,
                overwritten,
                mentioned: own | overwritten,
                sources: own,
                available,
                offset,
            };
            let planned = Frame::plan(&demand, asm.dialect.lanes.into())?;
            // Restoring would undo what the instruction has done to EXEC, or to SCC.
            if usage.writes.contains(Register::EXEC) || planned.evicts && sets_scc {
                return Err(Cause::NoRegister);
            }
            let frame = frame.insert(planned);
            frame.save(asm);
            frame.restore_exec(asm);
            frame.restore_scc(asm);
        }
        let mut needs = self.write(instruction, temporaries, asm)?;
        if let Some(frame) = frame {
            frame.restore(asm);
            needs.add(&Needs { registers: frame.used, scratch_bytes: frame.bytes.into() });
        }
        if asm.generation() > 9 {
            asm.settle();
        }
        Ok(needs)
    }
}

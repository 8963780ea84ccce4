//! Saving the live registers that an insert overwrites, and restoring them.
//!
//! A scalar goes to a free SGPR, or else to a lane of a carrier VGPR. A vector register goes to a free
//! VGPR, or else to scratch. With no VGPR free the first carrier is evicted to scratch, which takes one
//! dead SGPR, or one that is parked in a dead M0 or VCC.

use heapless::Vec;
use rocjitsu_isa::{Op, Register, RegisterSet, Role, Value};

use super::emitter::{Emitter, constant};
use crate::Cause;

/// SCC is saved as this bit, which also chooses between the two slots of an evicted carrier.
const SCC_BIT: u32 = 2;
const EVICTION_BYTES: u32 = 8;
/// Enough for every scalar in a wave of 32 lanes.
const MAX_CARRIERS: usize = 4;

#[derive(Clone, Copy)]
enum Home {
    Register(Register),
    Lane(Register, u32),
    /// An offset in the frame.
    Slot(u32),
}

/// What a frame is planned from.
pub struct Demand {
    pub live: RegisterSet,
    pub overwritten: RegisterSet,
    /// What the insert uses, which is no place to keep anything.
    pub mentioned: RegisterSet,
    /// What must stay in place until the insert has read it.
    pub sources: RegisterSet,
    /// The SGPRs and VGPRs that the wave can be given.
    pub available: RegisterSet,
    /// Where the frame starts in a lane's scratch.
    pub offset: u32,
}

pub struct Frame {
    /// The scalars to save, but for SCC and EXEC, which come first.
    scalars: RegisterSet,
    vectors: RegisterSet,
    spare_scalars: RegisterSet,
    spare_vectors: RegisterSet,
    carriers: Vec<Register, MAX_CARRIERS>,
    /// The SGPR that holds addresses and passing values, and where its own value waits.
    temporary: Register,
    parking: Option<Register>,
    saves_temporary: bool,
    saves_scc: bool,
    /// It stores a live VGPR to make a carrier, and so restores SCC in any case.
    pub evicts: bool,
    /// The insert overwrites the carriers too.
    spills_carriers: bool,
    lanes: u32,
    offset: u32,
    /// The scratch that the frame takes.
    pub bytes: u32,
    /// The registers that it uses.
    pub used: RegisterSet,
}

fn first(set: RegisterSet, count: u32) -> RegisterSet {
    set.iter().take(count as usize).fold(RegisterSet::NONE, |all, it| all | it)
}

impl Frame {
    pub fn plan(demand: &Demand, lanes: u32) -> Result<Self, Cause> {
        let Demand { mut live, overwritten, mentioned, sources, available, offset } = *demand;
        let exec = RegisterSet::run(Register::EXEC, 2);
        let free = available - live - mentioned;
        let mut free_scalars = free & RegisterSet::SGPRS;
        let mut free_vectors = free & RegisterSet::VGPRS;
        let candidates = (available & RegisterSet::SGPRS) - sources;
        let temporary = (candidates - live).pop_first();
        let parking_places = (RegisterSet::run(Register::VCC, 2) | Register::M0) - live - sources;
        let parking = if temporary.is_none() && free_vectors.is_empty() {
            Some(parking_places.last().ok_or(Cause::NoRegister)?)
        } else {
            None
        };
        let temporary = temporary.or(candidates.last()).ok_or(Cause::NoRegister)?;
        if let Some(parking) = parking {
            live = (live | parking) - temporary;
        }
        free_scalars = free_scalars - temporary;
        let saves_temporary = live.contains(temporary);
        let saves_scc = live.contains(Register::SCC);
        let scalars =
            (live & overwritten & RegisterSet::SCALARS) - exec - Register::SCC - temporary;
        let mut vectors = (live & overwritten) - RegisterSet::SCALARS;

        let count = scalars.count() + lanes / 32 + u32::from(saves_temporary) + 1;
        let mut carriers = Vec::new();
        let mut evicts = false;
        let usable = (available & RegisterSet::VGPRS) - sources;
        let mut others = if (usable - mentioned).count() < MAX_CARRIERS as u32 {
            usable
        } else {
            usable - mentioned
        };
        for _ in 0..count.saturating_sub(free_scalars.count()).div_ceil(lanes.max(1)) {
            let carrier = free_vectors.pop_first().or(others.last()).ok_or(Cause::NoRegister)?;
            if live.contains(carrier) && carriers.is_empty() {
                evicts = true;
                vectors = vectors - carrier;
            } else if live.contains(carrier) {
                vectors |= carrier;
            }
            others = others - carrier;
            _ = carriers.push(carrier);
        }
        let spare_scalars = first(free_scalars, count);
        let spare_vectors = first(free_vectors, vectors.count());
        let spills_carriers = carriers.iter().any(|&it| mentioned.contains(it));
        let slots = vectors.count() - spare_vectors.count()
            + carriers.len() as u32 * u32::from(spills_carriers);
        let bytes = if slots != 0 || evicts {
            (EVICTION_BYTES + 4 * slots).next_multiple_of(16)
        } else {
            0
        };
        let mut used =
            carriers.iter().fold(spare_scalars | spare_vectors | temporary, |all, &it| all | it);
        used |= parking.map_or(RegisterSet::NONE, RegisterSet::from);
        Ok(Self {
            scalars,
            vectors,
            spare_scalars,
            spare_vectors,
            carriers,
            temporary,
            parking,
            saves_temporary,
            saves_scc,
            evicts,
            spills_carriers,
            lanes,
            offset,
            bytes,
            used,
        })
    }

    /// Each saved scalar with its home. The first few are in place before EXEC changes.
    fn scalar_homes(&self) -> impl Iterator<Item = (Register, Home)> {
        let early =
            [self.temporary].into_iter().filter(|_| self.saves_temporary).chain([Register::SCC]);
        let saved = early
            .chain(RegisterSet::run(Register::EXEC, self.lanes as u16 / 32).iter())
            .chain(self.scalars.iter());
        let lanes = self
            .carriers
            .iter()
            .flat_map(|&carrier| (0..self.lanes).map(move |lane| Home::Lane(carrier, lane)));
        saved.zip(self.spare_scalars.iter().map(Home::Register).chain(lanes))
    }

    fn vector_homes(&self) -> impl Iterator<Item = (Register, Home)> {
        let slots = (self.first_slot()..).step_by(4).map(Home::Slot);
        self.vectors.iter().zip(self.spare_vectors.iter().map(Home::Register).chain(slots))
    }

    fn first_slot(&self) -> u32 {
        EVICTION_BYTES + 4 * self.carriers.len() as u32 * u32::from(self.spills_carriers)
    }

    fn home(&self, register: Register) -> Option<Home> {
        self.scalar_homes().chain(self.vector_homes()).find(|it| it.0 == register).map(|it| it.1)
    }

    fn put_scalar(asm: &mut Emitter, home: Option<Home>, from: Register) {
        match home {
            Some(Home::Register(sgpr)) => asm.alu(Op::SMovB32, sgpr, [from.into()]),
            Some(Home::Lane(carrier, lane)) => {
                asm.alu(Op::VWritelaneB32, carrier, [from.into(), constant(lane)])
            }
            _ => {}
        }
    }

    /// A scalar register that holds what was saved of one. It may be the temporary.
    fn saved_scalar(&self, asm: &mut Emitter, register: Register) -> Register {
        match self.home(register) {
            Some(Home::Register(sgpr)) => sgpr,
            Some(Home::Lane(carrier, lane)) => {
                asm.alu(Op::VReadlaneB32, self.temporary, [carrier.into(), constant(lane)]);
                self.temporary
            }
            _ => register,
        }
    }

    fn restore_scalar(&self, asm: &mut Emitter, register: Register, home: Option<Home>) {
        match home {
            Some(Home::Lane(carrier, lane)) if register < Register::VCC => {
                asm.alu(Op::VReadlaneB32, register, [carrier.into(), constant(lane)])
            }
            _ => {
                let saved = self.saved_scalar(asm, register);
                asm.alu(Op::SMovB32, register, [saved.into()]);
            }
        }
    }

    fn point_at_frame(&self, asm: &mut Emitter) {
        if self.bytes != 0 {
            asm.alu(Op::SMovB32, self.temporary, [constant(self.offset)]);
        }
    }

    /// Stores or loads the first carrier in the active lanes and then in the others.
    fn move_carrier(&self, asm: &mut Emitter, stores: bool) {
        for &carrier in self.carriers.first().into_iter().cycle().take(2) {
            asm.scratch(stores, carrier, self.temporary, 0);
            asm.invert_exec();
        }
    }

    fn spill_carriers(&self, asm: &mut Emitter, stores: bool) {
        if self.spills_carriers {
            self.point_at_frame(asm);
            for (&carrier, slot) in self.carriers.iter().zip((EVICTION_BYTES..).step_by(4)) {
                asm.scratch(stores, carrier, self.temporary, slot);
            }
            asm.wait_for_memory();
        }
    }

    /// Saves everything, and leaves every lane active.
    pub fn save(&self, asm: &mut Emitter) {
        let temporary = self.temporary;
        if let Some(parking) = self.parking {
            asm.alu(Op::SMovB32, parking, [temporary.into()]);
        } else if self.saves_temporary {
            Self::put_scalar(asm, self.home(temporary), temporary);
        }
        let scc = [constant(1 << SCC_BIT), constant(0)];
        match self.home(Register::SCC) {
            _ if !self.saves_scc && !self.evicts => {}
            Some(Home::Register(sgpr)) if !self.evicts => asm.alu(Op::SCselectB32, sgpr, scc),
            home => {
                asm.alu(Op::SCselectB32, temporary, scc);
                if self.evicts {
                    asm.alu(Op::SOrB32, temporary, [temporary.into(), constant(self.offset)]);
                    self.move_carrier(asm, true);
                }
                Self::put_scalar(asm, home, temporary);
            }
        }
        for half in RegisterSet::run(Register::EXEC, asm.mask_words()).iter() {
            Self::put_scalar(asm, self.home(half), half);
        }
        asm.set_exec(constant(!0));
        self.point_at_frame(asm);
        for (register, home) in self.vector_homes().filter(|it| it.0 < Register::A0) {
            match home {
                Home::Register(spare) => asm.alu(Op::VMovB32, spare, [register.into()]),
                _ => self.move_slot(asm, true, register, home),
            }
        }
        for (register, home) in self.vector_homes().filter(|it| it.0 >= Register::A0) {
            // An insert that overwrites AGPRs counts v0 as overwritten too.
            asm.alu(
                Op::VAccvgprReadB32,
                if let Home::Register(spare) = home { spare } else { Register::V0 },
                [register.into()],
            );
            self.move_slot(asm, true, Register::V0, home);
        }
        for (register, home) in self.scalar_homes().filter(|it| self.scalars.contains(it.0)) {
            Self::put_scalar(asm, Some(home), register);
        }
        self.spill_carriers(asm, true);
    }

    fn move_slot(&self, asm: &mut Emitter, stores: bool, vgpr: Register, home: Home) {
        if let Home::Slot(slot) = home {
            asm.scratch(stores, vgpr, self.temporary, slot);
        }
    }

    /// Puts a register's value at the site into a VGPR, while every lane is active.
    pub fn fetch(&self, asm: &mut Emitter, to: Register, register: Register) {
        match (register, self.home(register)) {
            (Register::SCC, _) => {
                let saved = self.saved_scalar(asm, register);
                asm.alu(Op::VBfeU32, to, [saved.into(), constant(SCC_BIT), constant(1)]);
            }
            (_, Some(Home::Register(spare))) => asm.alu(Op::VMovB32, to, [spare.into()]),
            (_, Some(home @ Home::Slot(_))) => {
                self.point_at_frame(asm);
                self.move_slot(asm, false, to, home);
                asm.wait_for_memory();
            }
            _ if register >= Register::A0 => asm.alu(Op::VAccvgprReadB32, to, [register.into()]),
            _ => {
                let saved = self.saved_scalar(asm, register);
                asm.alu(Op::VMovB32, to, [saved.into()]);
            }
        }
    }

    pub fn restore_exec(&self, asm: &mut Emitter) {
        for half in RegisterSet::run(Register::EXEC, asm.mask_words()).iter() {
            self.restore_scalar(asm, half, self.home(half));
        }
    }

    pub fn restore_scc(&self, asm: &mut Emitter) {
        if self.saves_scc {
            let saved = self.saved_scalar(asm, Register::SCC);
            Self::test_scc(asm, saved.into());
        }
    }

    fn test_scc(asm: &mut Emitter, saved: Value) {
        asm.emit(Op::SBitcmp1B32, &[(Role::Src0, saved), (Role::Src1, constant(SCC_BIT))]);
    }

    pub fn restore(&self, asm: &mut Emitter) {
        if !self.vectors.is_empty() || self.spills_carriers {
            asm.set_exec(constant(!0));
        }
        self.spill_carriers(asm, false);
        for (register, home) in self.scalar_homes().filter(|it| self.scalars.contains(it.0)) {
            self.restore_scalar(asm, register, Some(home));
        }
        self.point_at_frame(asm);
        for (register, home) in self.vector_homes().filter(|it| it.0 >= Register::A0) {
            let from = if let Home::Register(spare) = home { spare } else { Register::V0 };
            if from == Register::V0 {
                self.move_slot(asm, false, from, home);
                asm.wait_for_memory();
            }
            asm.alu(Op::VAccvgprWriteB32, register, [from.into()]);
        }
        for (register, home) in self.vector_homes().filter(|it| it.0 < Register::A0) {
            match home {
                Home::Register(spare) => asm.alu(Op::VMovB32, register, [spare.into()]),
                _ => self.move_slot(asm, false, register, home),
            }
        }
        self.restore_exec(asm);
        if self.evicts {
            let slot = self.saved_scalar(asm, Register::SCC);
            asm.alu(Op::SMovB32, self.temporary, [slot.into()]);
        }
        self.finish(asm);
    }

    /// Brings back the first carrier, SCC and the temporary, which the rest depended on.
    fn finish(&self, asm: &mut Emitter) {
        if self.evicts {
            self.move_carrier(asm, false);
            Self::test_scc(asm, self.temporary.into());
        } else {
            self.restore_scc(asm);
        }
        if self.bytes != 0 {
            asm.wait_for_memory();
        }
        if let Some(parking) = self.parking {
            asm.alu(Op::SMovB32, self.temporary, [parking.into()]);
        } else if self.saves_temporary {
            self.restore_scalar(asm, self.temporary, self.home(self.temporary));
        }
        // On gfx9, only a write of all of VCC updates VCCZ.
        let vcc = RegisterSet::run(Register::VCC, 2);
        if asm.generation() == 9 && !(self.scalars & vcc).is_empty() {
            asm.alu(Op::SMovB64, Register::VCC, [Register::VCC.into()]);
        }
    }
}

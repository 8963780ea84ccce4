//! The point before an access at which a wave waits for the others of its workgroup.

use rocjitsu_isa::{Encoding, Instruction, Role};
use rocjitsu_semantics::places::{Refusal, Setting};
use rocjitsu_semantics::registers::Row;

use crate::access::SHARED_HIGH;
use crate::wave::{Context, MemoryUse};

/// The step before an access that has to wait for other waves.
#[derive(Clone, Copy)]
pub struct Hold {
    /// It only holds in a phase with one of these.
    pub uses: MemoryUse,
    /// The high words of a flat access's addresses, which tell whether it goes to LDS.
    pub flat_highs: Option<Row>,
}

/// What the last hold covers: a run of reads of LDS, or of writes, with no branch in it.
#[derive(Default)]
pub struct Covered {
    uses: MemoryUse,
    /// Each access has its own. Under a debugger, holds must not depend on where a block starts.
    is_strict: bool,
}

impl Covered {
    pub fn new(is_strict: bool) -> Self {
        Self { uses: MemoryUse::NONE, is_strict }
    }

    /// The hold before the next instruction, in a phase with these `holds`.
    pub fn hold(
        &mut self,
        instruction: &Instruction,
        setting: &Setting,
        holds: MemoryUse,
    ) -> Result<Option<Hold>, Refusal> {
        let own = if holds == MemoryUse::NONE { holds } else { MemoryUse::of(instruction) };
        let lds_use = own.and(MemoryUse::LDS);
        let is_store = own.and(holds).meets(MemoryUse::GLOBAL_WRITE);
        if !is_store && (!lds_use.meets(holds) || lds_use == self.uses) {
            if lds_use.meets(self.uses.opposite()) || instruction.branch_target(0).is_some() {
                self.uses = MemoryUse::NONE;
            }
            return Ok(None);
        }
        // With a scalar base, no row tells where it goes.
        let address = instruction.operand(Role::Address).filter(|it| it.dwords == 2);
        let address = address.filter(|_| instruction.encoding() == Encoding::Flat);
        let flat_highs = address.map(|it| setting.row(it)).transpose()?.map(|row| row.plus(1));
        let covers = !is_store && flat_highs.is_none() && lds_use != MemoryUse::LDS;
        self.uses = if covers && !self.is_strict { lds_use } else { MemoryUse::NONE };
        Ok(Some(Hold { uses: own.and(holds), flat_highs }))
    }
}

impl Hold {
    /// Whether the running wave has to stop here.
    #[inline(always)]
    pub fn stops(&self, context: &mut Context) -> bool {
        let waves = &mut context.waves;
        let own = 1 << (context.wave % 32);
        let is_released = waves.pace.released & own != 0;
        waves.pace.released &= !own;
        let reaches_lds = |highs: Row| {
            let highs = context.registers.row(highs).iter();
            highs.fold(false, |any, high| any | (high.get() == SHARED_HIGH))
        };
        let is_store = self.uses.and(waves.pace.holds()).meets(MemoryUse::GLOBAL_WRITE);
        let stops = !is_released
            && waves.live & !waves.at_barrier & !waves.blocked != own
            && (is_store || self.flat_highs.is_none_or(reaches_lds));
        waves.pace.storing |= if stops && is_store { own } else { 0 };
        stops
    }
}

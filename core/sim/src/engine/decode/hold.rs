//! The point before an access at which a wave waits for the others of its workgroup.

use rocjitsu_isa::{Encoding, Instruction, Role};
use rocjitsu_semantics::places::{Refusal, Setting, required};
use rocjitsu_semantics::registers::Row;

use crate::access::SHARED_HIGH;
use crate::wave::Context;

/// The step before an access that has to wait for other waves.
pub struct Hold {
    /// The high words of a flat access's addresses, which tell whether it goes to LDS.
    flat_highs: Option<Row>,
    /// It waits as a write of global memory.
    is_store: bool,
}

impl Hold {
    /// The hold before a write of global memory.
    pub const STORE: Self = Self { flat_highs: None, is_store: true };

    /// The hold before an access that may go to LDS.
    pub fn before(access: &Instruction, setting: &Setting) -> Result<Self, Refusal> {
        let highs = || Ok(setting.row(required(access, Role::Address)?)?.plus(1));
        let flat_highs = (access.encoding() == Encoding::Flat).then(highs).transpose()?;
        Ok(Self { flat_highs, is_store: false })
    }

    /// Whether every wave waits here, whatever its addresses.
    pub fn is_certain(&self) -> bool {
        self.flat_highs.is_none()
    }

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
        let stops = !is_released
            && waves.live & !waves.at_barrier != own
            && self.flat_highs.is_none_or(reaches_lds);
        waves.pace.storing |= if stops && self.is_store { own } else { 0 };
        stops
    }
}

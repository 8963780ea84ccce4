//! A wave's registers as callers and observers see them.

use core::cell::Cell;
use core::slice;

use rocjitsu_isa::Register;
use rocjitsu_semantics::registers::{Registers, Row, Word};

use crate::queues::WorkgroupLayout;

/// A wave's registers, by their numbers.
#[derive(Clone, Copy)]
pub struct WaveRegisters<'r> {
    file: Registers<'r>,
    vgprs: u16,
    registers: u16,
}

impl<'r> WaveRegisters<'r> {
    pub(crate) fn new(file: Registers<'r>, layout: &WorkgroupLayout) -> Self {
        Self { file, vgprs: layout.vgprs, registers: layout.registers }
    }

    /// The active lanes.
    pub fn exec(self) -> u64 {
        self.file.exec()
    }

    /// The word of a scalar register or a word for each lane, if the wave has the register.
    pub fn get(self, register: Register) -> Option<&'r [Cell<u32>]> {
        let row = match (
            register.0.checked_sub(Register::V0.0),
            register.0.checked_sub(Register::A0.0),
        ) {
            _ if register == Register::SCC => {
                return Some(slice::from_ref(self.file.word(Word::SCC)));
            }
            (None, _) => return Some(slice::from_ref(self.file.word(Word(register.0 as u8)))),
            (Some(vgpr), None) => Some(vgpr).filter(|&it| it < self.vgprs),
            (_, Some(agpr)) => self.vgprs.checked_add(agpr).filter(|&it| it < self.registers),
        };
        self.file.row(Row::register(row?)).get(..self.file.lanes())
    }
}

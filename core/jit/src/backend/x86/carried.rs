//! Rows that a block which loops back to itself keeps in registers from one round to the next.
//!
//! They are still written to the file, so that no exit needs to know. What is saved is the wait for
//! each store before the next round's load.

use heapless::Vec;

use super::assembler::{Address, Assembler, Register};
use super::body::Value;
use super::opcodes::VMOVDQU32;

#[derive(Default)]
pub struct Carried {
    /// What each row holds when a round begins, and where it is.
    rows: Vec<(Value, Address), 16>,
    chunks: u8,
    /// They have the registers below this.
    end: Register,
}

impl Carried {
    pub fn new(chunks: u8, registers: Register) -> Self {
        Self { rows: Vec::new(), chunks, end: registers }
    }

    /// Adds a row, if that leaves so many registers.
    pub fn add(&mut self, value: Value, row: Address, needed: usize) {
        if usize::from(self.spare_registers()) >= needed + usize::from(self.chunks) {
            _ = self.rows.push((value, row));
        }
    }

    pub fn spare_registers(&self) -> Register {
        self.end - self.chunks * self.rows.len() as u8
    }

    pub fn register(&self, value: Value, chunk: u8) -> Option<Register> {
        let index = self.rows.iter().position(|it| it.0 == value)?;
        Some(self.spare_registers() + self.chunks * index as u8 + chunk)
    }

    /// Emits the loads for a wave that comes from elsewhere.
    pub fn load(&self, assembler: &mut Assembler) {
        let bytes = if assembler.is_avx512 { 64 } else { 32 };
        let chunks = self
            .rows
            .iter()
            .flat_map(|it| (0..self.chunks).map(|chunk| it.1.plus(bytes * i32::from(chunk))));
        for (chunk, register) in chunks.zip(self.spare_registers()..self.end) {
            assembler.two(VMOVDQU32, register, chunk);
        }
    }
}

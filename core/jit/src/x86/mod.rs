//! An assembler for the part of x86-64 that the compiler needs.

pub mod opcodes;
#[cfg(test)]
mod tests;

use core::mem::MaybeUninit;
use core::ops::Range;

use opcodes::{Condition, Form, MOV_CONSTANT, Opcode, Scheme};

/// The number of a register of any kind.
pub type Register = u8;

pub const RAX: Register = 0;
pub const RCX: Register = 1;
pub const RDX: Register = 2;
pub const RBX: Register = 3;
pub const RBP: Register = 5;
pub const RSI: Register = 6;
pub const RDI: Register = 7;
/// As a base, it makes the displacement a position in the code.
pub const CODE: Register = 16;

/// The longest instruction, and a byte more.
const WINDOW: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub base: Register,
    /// A general register other than RSP, or for a gather a vector.
    pub index: Option<Register>,
    pub displacement: i32,
}

pub const fn at(base: Register, displacement: i32) -> Address {
    Address { base, index: None, displacement }
}

/// The operand that may be in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rm {
    Register(Register),
    Memory(Address),
    /// One element, for every lane.
    Broadcast(Address),
}

impl From<Register> for Rm {
    fn from(register: Register) -> Self {
        Self::Register(register)
    }
}

impl From<Address> for Rm {
    fn from(address: Address) -> Self {
        Self::Memory(address)
    }
}

/// An instruction's fields. Those that its form lacks are 0.
#[derive(Clone, Copy)]
pub struct Fields {
    pub reg: Register,
    pub v: Register,
    pub rm: Rm,
    /// The mask of the lanes to write, or 0 for all.
    pub mask: Register,
    pub immediate: i32,
}

impl Fields {
    pub fn new(reg: Register, rm: impl Into<Rm>) -> Self {
        Self { reg, v: 0, rm: rm.into(), mask: 0, immediate: 0 }
    }
}

/// The bytes of one instruction, the first in the lowest bits.
#[derive(Default)]
struct Bytes {
    bits: u128,
    len: usize,
}

impl Bytes {
    #[inline(always)]
    fn push(&mut self, bytes: u32, count: usize) {
        self.bits |= u128::from(bytes).wrapping_shl(8 * self.len as u32);
        self.len += count;
    }
}

/// Writes code to two sections of a buffer: one for the usual path, and one for data and exits.
pub struct Assembler<'b> {
    buffer: &'b mut [MaybeUninit<u8>],
    /// What is free of the section being written, and of the other.
    free: [Range<usize>; 2],
    /// Some bytes had no room.
    pub is_full: bool,
}

impl<'b> Assembler<'b> {
    pub fn new(buffer: &'b mut [MaybeUninit<u8>]) -> Self {
        let mut assembler = Self { buffer, free: [0..0, 0..0], is_full: false };
        assembler.clear();
        assembler
    }

    pub fn clear(&mut self) {
        let middle = (self.buffer.len() / 2) & !63;
        self.free = [0..middle, middle..self.buffer.len()];
        self.is_full = false;
    }

    pub fn position(&self) -> usize {
        self.free[0].start
    }

    /// Writes to the other section, and gives the position where that began.
    pub fn aside(&mut self, write: impl FnOnce(&mut Self)) -> usize {
        self.free.swap(0, 1);
        let start = self.position();
        write(self);
        self.free.swap(0, 1);
        start
    }

    /// Appends the low `len` bytes of `bits`.
    #[inline(always)]
    fn data(&mut self, bits: u128, len: usize) {
        let room =
            self.buffer.get_mut(self.free[0].clone()).and_then(<[_]>::first_chunk_mut::<WINDOW>);
        let Some(room) = room else { return self.is_full = true };
        *room = bits.to_le_bytes().map(MaybeUninit::new);
        self.free[0].start += len;
    }

    /// Writes data to the other section, and gives its position.
    pub fn words(&mut self, alignment: usize, words: impl IntoIterator<Item = u32>) -> usize {
        self.aside(|it| it.align(alignment));
        self.aside(|it| words.into_iter().for_each(|word| it.data(word.into(), 4)))
    }

    /// Pads with nops up to a multiple of `alignment`, a power of two.
    pub fn align(&mut self, alignment: usize) {
        const NOPS: [u64; 9] =
            [0, 0x90, 0x9066, 0x1f0f, 0x40_1f0f, 0x44_1f0f, 0x441f_0f66, 0x80_1f0f, 0x84_1f0f];
        let mut gap = self.position().wrapping_neg() & alignment.wrapping_sub(1);
        while let len @ 1.. = gap.min(8) {
            self.data(NOPS[len].into(), len);
            gap -= len;
        }
    }

    pub fn two(&mut self, opcode: Opcode, reg: Register, rm: impl Into<Rm>) {
        self.emit(opcode, Fields::new(reg, rm));
    }

    pub fn three(&mut self, opcode: Opcode, reg: Register, v: Register, rm: impl Into<Rm>) {
        self.emit(opcode, Fields { v, ..Fields::new(reg, rm) });
    }

    pub fn with_constant(&mut self, opcode: Opcode, rm: impl Into<Rm>, immediate: i32) {
        self.emit(opcode, Fields { immediate, ..Fields::new(0, rm) });
    }

    /// Sets a general register, and keeps the flags.
    pub fn set(&mut self, register: Register, value: u64) {
        if value <= u32::MAX.into() || i32::try_from(value as i64).is_ok() {
            return self.with_constant(
                MOV_CONSTANT.sized(value >> 32 != 0),
                register,
                value as i32,
            );
        }
        let head = u16::from_le_bytes([0x48 | register >> 3, 0xb8 | register & 7]);
        self.data(u128::from(value) << 16 | u128::from(head), 10);
    }

    pub fn jump(&mut self, condition: Option<Condition>, target: usize) {
        let (head, len) = condition.map_or((0xe9, 1), |it| (0x800f | (it as u128) << 8, 2));
        let distance = target.wrapping_sub(self.position() + len + 4) as u32;
        self.data(head | u128::from(distance) << (8 * len), len + 4);
    }

    pub fn ret(&mut self) {
        self.data(0xc3, 1);
    }

    pub fn vzeroupper(&mut self) {
        self.data(0x77_f8c5, 3);
    }

    pub fn emit(&mut self, opcode: Opcode, Fields { mut reg, v, rm, mask, immediate }: Fields) {
        if let Form::Rm(digit) | Form::VRm(digit) = opcode.form {
            reg = digit;
        }
        // The registers' fourth bits, in the order of REX, and EVEX's fifth bit of V or an index.
        let (x, b, fifth) = match rm {
            Rm::Register(register) => (register >> 4, register >> 3 & 1, v >> 4),
            Rm::Memory(address) | Rm::Broadcast(address) => {
                let index = address.index.unwrap_or(0);
                (index >> 3 & 1, address.base >> 3 & 1, (index | v) >> 4)
            }
        };
        let rxb = (reg >> 3 & 1) << 2 | x << 1 | b;
        let w = u8::from(opcode.w);
        let tail = w << 7 | (!v & 15) << 3 | opcode.prefix;
        let mut bytes = Bytes::default();
        let mut unit = 1;
        match opcode.scheme {
            Scheme::Legacy => {
                if opcode.prefix != 0 {
                    bytes.push([0, 0x66, 0xf3, 0xf2][usize::from(opcode.prefix % 4)], 1);
                }
                if w | rxb != 0 {
                    bytes.push((0x40 | w << 3 | rxb).into(), 1);
                }
                if opcode.map != 0 {
                    bytes.push(0x0f, 1);
                }
            }
            Scheme::Vex0 | Scheme::Vex1 => {
                let long = u8::from(opcode.scheme == Scheme::Vex1) << 2;
                bytes.push(u32::from_le_bytes([0xc4, !rxb << 5 | opcode.map, tail | long, 0]), 3);
            }
            Scheme::Evex128 | Scheme::Evex512 => {
                let is_broadcast = matches!(rm, Rm::Broadcast(_));
                let length = u8::from(opcode.scheme == Scheme::Evex512) << 6;
                let options = length | u8::from(is_broadcast) << 4 | (!fifth & 1) << 3 | mask;
                let head = !rxb << 5 | !reg & 16 | opcode.map;
                bytes.push(u32::from_le_bytes([0x62, head, tail | 4, options]), 4);
                unit = if is_broadcast { 4 << w } else { opcode.reach };
            }
        }
        bytes.push(opcode.byte.into(), 1);
        let immediate_bytes = opcode.immediate_bytes.into();
        self.operand(&mut bytes, reg & 7, rm, unit.trailing_zeros(), immediate_bytes);
        bytes.push(immediate as u32, immediate_bytes);
        self.data(bytes.bits, bytes.len);
    }

    /// Appends ModRM, SIB and a displacement, whose short form counts in units of `1 << scale`.
    #[inline(always)]
    fn operand(&self, bytes: &mut Bytes, reg: u8, rm: Rm, scale: u32, following: usize) {
        let modrm = |mode: u8, rm: u8| u32::from(mode << 6 | reg << 3 | rm & 7);
        let Address { base, index, displacement } = match rm {
            Rm::Register(register) => return bytes.push(modrm(3, register), 1),
            Rm::Memory(address) | Rm::Broadcast(address) => address,
        };
        if base == CODE {
            let end = self.position() + bytes.len + 5 + following;
            bytes.push(modrm(0, 5), 1);
            return bytes.push((displacement as u32).wrapping_sub(end as u32), 4);
        }
        let units = displacement.wrapping_shr(scale);
        let is_short = units.wrapping_shl(scale) == displacement && i8::try_from(units).is_ok();
        let mode = if is_short { 1 } else { 2 };
        if index.is_some() || base & 7 == 4 {
            let sib = (index.unwrap_or(4) & 7) << 3 | base & 7;
            bytes.push(modrm(mode, 4) | u32::from(sib) << 8, 2);
        } else {
            bytes.push(modrm(mode, base), 1);
        }
        if is_short {
            bytes.push((units as u8).into(), 1)
        } else {
            bytes.push(displacement as u32, 4)
        }
    }
}

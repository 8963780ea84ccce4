//! An assembler for the part of x86-64 that the back end needs.

use core::mem::MaybeUninit;

use super::opcodes::{Condition, Form, MOV_CONSTANT, Opcode, Scheme};

/// The number of a register of any kind.
pub type Register = u8;

pub const RAX: Register = 0;
pub const RCX: Register = 1;
pub const RDX: Register = 2;
pub const RBX: Register = 3;
pub const RSP: Register = 4;
pub const RBP: Register = 5;
pub const RSI: Register = 6;
pub const RDI: Register = 7;

/// The longest instruction, and a byte more.
const WINDOW: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub base: Register,
    /// A register other than RSP, and the power of two up to 8 that it is multiplied by. For a
    /// gather it is any vector register, whose fifth bit goes in the V field.
    pub index: Option<(Register, u8)>,
    pub displacement: i32,
}

pub const fn at(base: Register, displacement: i32) -> Address {
    Address { base, index: None, displacement }
}

impl Address {
    pub const fn plus(self, bytes: i32) -> Self {
        Self { displacement: self.displacement.wrapping_add(bytes), ..self }
    }

    pub const fn indexed(self, index: Register, scale: u8) -> Self {
        Self { index: Some((index, scale)), ..self }
    }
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

/// Writes code that can run at any address.
pub struct Assembler<'b> {
    buffer: &'b mut [MaybeUninit<u8>],
    len: usize,
    /// What [`Scheme::Either`] is.
    pub is_avx512: bool,
    /// Some bytes had no room.
    pub is_full: bool,
}

impl<'b> Assembler<'b> {
    pub fn new(buffer: &'b mut [MaybeUninit<u8>]) -> Self {
        Self { buffer, len: 0, is_avx512: false, is_full: false }
    }

    pub fn clear(&mut self, is_avx512: bool) {
        self.len = 0;
        self.is_avx512 = is_avx512;
        self.is_full = false;
    }

    pub fn position(&self) -> u32 {
        self.len as u32
    }

    pub fn code(&self) -> &[MaybeUninit<u8>] {
        self.buffer.get(..self.len).unwrap_or_default()
    }

    /// Appends the low `len` bytes of `bits`.
    #[inline(always)]
    fn data(&mut self, bits: u128, len: usize) {
        let room = self.buffer.get_mut(self.len..).and_then(<[_]>::first_chunk_mut::<WINDOW>);
        let Some(room) = room else { return self.is_full = true };
        *room = bits.to_le_bytes().map(MaybeUninit::new);
        self.len += len;
    }

    pub fn two(&mut self, opcode: Opcode, reg: Register, rm: impl Into<Rm>) {
        self.emit(opcode, Fields::new(reg, rm));
    }

    pub fn three(&mut self, opcode: Opcode, reg: Register, v: Register, rm: impl Into<Rm>) {
        self.emit(opcode, Fields { v, ..Fields::new(reg, rm) });
    }

    pub fn with_constant(&mut self, mut opcode: Opcode, rm: impl Into<Rm>, immediate: i32) {
        if opcode.byte == 0x81 && i8::try_from(immediate).is_ok() {
            opcode = Opcode { byte: 0x83, immediate_bytes: 1, ..opcode };
        }
        self.emit(opcode, Fields { immediate, ..Fields::new(0, rm) });
    }

    /// Sets a general register, and keeps the flags.
    pub fn set(&mut self, register: Register, value: u64) {
        let low = u128::from(0xb8 | register & 7) | u128::from(value) << 8;
        match u32::try_from(value) {
            Ok(_) if register < 8 => self.data(low, 5),
            Ok(_) => self.data(low << 8 | 0x41, 6),
            _ if i32::try_from(value as i64).is_ok() => {
                self.with_constant(MOV_CONSTANT.sized(true), register, value as i32)
            }
            _ => self.data(low << 8 | u128::from(0x48 | register >> 3), 10),
        }
    }

    /// Pushes a general register, or pops it.
    pub fn stack(&mut self, register: Register, pops: bool) {
        let byte = u128::from(0x50 | u8::from(pops) << 3 | register & 7);
        if register < 8 { self.data(byte, 1) } else { self.data(byte << 8 | 0x41, 2) }
    }

    /// Jumps to a position that is known.
    pub fn jump(&mut self, condition: Option<Condition>, target: u32) {
        if let Ok(distance) = i8::try_from(target.wrapping_sub(self.position() + 2) as i32) {
            let head = condition.map_or(0xeb, |it| 0x70 | it as u128);
            return self.data(head | u128::from(distance as u8) << 8, 2);
        }
        let end = self.jump_ahead(condition);
        self.land(end, target);
    }

    /// Jumps to a position that [`Self::land`] will be told, and gives the jump's end.
    pub fn jump_ahead(&mut self, condition: Option<Condition>) -> u32 {
        let (head, len) = condition.map_or((0xe9, 1), |it| (0x800f | (it as u128) << 8, 2));
        self.data(head, len + 4);
        self.position()
    }

    pub fn land(&mut self, end: u32, target: u32) {
        let field = self.buffer.get_mut(..end as usize).and_then(<[_]>::last_chunk_mut);
        if let Some(field) = field {
            *field = target.wrapping_sub(end).to_le_bytes().map(MaybeUninit::new);
        }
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
        // The registers' fourth bits, in the order of REX.
        let (x, b) = match rm {
            Rm::Register(register) => (register >> 4, register >> 3 & 1),
            Rm::Memory(address) | Rm::Broadcast(address) => {
                (address.index.map_or(0, |it| it.0 >> 3 & 1), address.base >> 3)
            }
        };
        let rxb = (reg >> 3 & 1) << 2 | x << 1 | b;
        let is_evex =
            opcode.scheme == Scheme::Evex || (opcode.scheme == Scheme::Either && self.is_avx512);
        let w = u8::from(opcode.w == 1 || (opcode.w == 3 && is_evex));
        let tail = w << 7 | (!v & 15) << 3 | opcode.prefix;
        let mut bytes = Bytes::default();
        let mut unit = 1;
        if is_evex {
            let is_broadcast = matches!(rm, Rm::Broadcast(_));
            let options = 1 << 6 | u8::from(is_broadcast) << 4 | (!v & 16) >> 1 | mask;
            let head = !rxb << 5 | !reg & 16 | opcode.map;
            bytes.push(u32::from_le_bytes([0x62, head, tail | 4, options]), 4);
            unit = if is_broadcast { 4 << w } else { opcode.reach };
        } else if opcode.scheme == Scheme::Legacy {
            if opcode.prefix != 0 {
                bytes.push([0, 0x66, 0xf3, 0xf2][usize::from(opcode.prefix % 4)], 1);
            }
            if w | rxb != 0 {
                bytes.push((0x40 | w << 3 | rxb).into(), 1);
            }
            if opcode.map != 0 {
                bytes.push(0x0f, 1);
            }
        } else {
            let tail = tail | u8::from(opcode.scheme != Scheme::Vex0) << 2;
            if w | x | b == 0 && opcode.map == 1 {
                bytes.push(u32::from_le_bytes([0xc5, !rxb << 5 & 0x80 | tail, 0, 0]), 2);
            } else {
                bytes.push(u32::from_le_bytes([0xc4, !rxb << 5 | opcode.map, tail, 0]), 3);
            }
        }
        bytes.push(opcode.byte.into(), 1);
        operand(&mut bytes, reg & 7, rm, unit.trailing_zeros());
        bytes.push(immediate as u32, opcode.immediate_bytes.into());
        self.data(bytes.bits, bytes.len);
    }
}

/// Appends ModRM, SIB and a displacement, whose short form counts in units of `1 << scale`.
#[inline(always)]
fn operand(bytes: &mut Bytes, reg: u8, rm: Rm, scale: u32) {
    let modrm = |mode: u8, rm: u8| u32::from(mode << 6 | reg << 3 | rm & 7);
    let Address { base, index, displacement } = match rm {
        Rm::Register(register) => return bytes.push(modrm(3, register), 1),
        Rm::Memory(address) | Rm::Broadcast(address) => address,
    };
    let units = displacement.wrapping_shr(scale);
    let is_short = units.wrapping_shl(scale) == displacement && i8::try_from(units).is_ok();
    let mode = if is_short { 1 } else { 2 };
    if index.is_some() || base & 7 == RSP {
        let (index, factor) = index.unwrap_or((RSP, 1));
        let sib = (factor.trailing_zeros() as u8) << 6 | (index & 7) << 3 | base & 7;
        bytes.push(modrm(mode, RSP) | u32::from(sib) << 8, 2);
    } else {
        bytes.push(modrm(mode, base), 1);
    }
    if is_short { bytes.push((units as u8).into(), 1) } else { bytes.push(displacement as u32, 4) }
}

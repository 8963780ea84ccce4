//! Where values are: in registers, or at home in memory.

use heapless::Vec;
use rocjitsu_semantics::lanes::Id;
use rocjitsu_slots::{Storage, Table};

use super::FRAME;
use crate::graph::MAX_NODES;
use crate::graph::node::Class;
use crate::x86::opcodes::*;
use crate::x86::{Assembler, Register, Rm, at};

/// The places in the frame, each as large as a vector.
pub const FRAME_SLOTS: usize = 2048;
/// The registers to allocate, by class: all but those with a role, `rax`, `zmm0` and `k0`.
const POOLS: [u32; 3] = [0x3fc6, 0xffff_fffe, 0xfe];
/// With no more free registers than this, a value in memory is used from there.
const RESERVE: u32 = 6;

/// One chunk's value of a node, or the one value of a uniform node.
pub type Key = u16;

pub fn key(id: Id, chunk: u16) -> Key {
    id * 4 + chunk
}

#[derive(Clone, Copy, Default)]
pub struct Value {
    pub class: Class,
    pub wide: bool,
    pub register: Option<Register>,
    /// A copy in memory.
    pub home: Option<Rm>,
    /// A scalar that never needs one.
    pub constant: Option<u64>,
}

#[derive(Default)]
struct Bank {
    owners: [Key; 32],
    /// Higher for a register whose value is needed later.
    distances: [u32; 32],
    free: u32,
    /// Those that the instruction being emitted uses.
    locked: u32,
}

pub struct Allocator<'w> {
    pub assembler: Assembler<'w>,
    pub values: Table<'w, Value, u16>,
    banks: [Bank; 3],
    /// The frame's slots from here on are free, and so are those that were given back.
    unused_slot: u16,
    returned_slots: Vec<u16, 64>,
    /// Changes whenever a vector moves.
    pub version: u32,
    pub is_full: bool,
}

impl<'w> Allocator<'w> {
    pub fn carve(storage: &mut Storage<'w>, assembler: Assembler<'w>) -> Option<Self> {
        Some(Self {
            assembler,
            values: Table::carve(storage, 4 * MAX_NODES)?,
            banks: Default::default(),
            unused_slot: 0,
            returned_slots: Vec::new(),
            version: 0,
            is_full: false,
        })
    }

    pub fn reset(&mut self, nodes: Id) {
        self.values.reset(key(nodes, 0));
        self.banks
            .iter_mut()
            .zip(POOLS)
            .for_each(|(bank, pool)| (bank.free, bank.locked) = (pool, 0));
        self.returned_slots.clear();
        (self.unused_slot, self.version) = (0, self.version.wrapping_add(1));
    }

    pub fn unlock(&mut self) {
        self.banks.iter_mut().for_each(|bank| bank.locked = 0);
    }

    /// A register with no value in it, until the next unlocking.
    #[inline]
    pub fn temporary(&mut self, class: Class) -> Register {
        let bank = &self.banks[class as usize];
        let pool = POOLS[class as usize];
        let mut register = (bank.free & !bank.locked).trailing_zeros() as Register;
        if register == 32 {
            let candidates = (0..32).filter(|register| (pool & !bank.locked) >> register & 1 != 0);
            let farthest = candidates.max_by_key(|&register| bank.distances[register % 32]);
            self.is_full |= farthest.is_none();
            register = farthest.unwrap_or(0) as Register;
        }
        self.seize(class, register);
        register
    }

    /// Locks a register, and sends its value home.
    pub fn seize(&mut self, class: Class, register: Register) {
        let bank = &mut self.banks[class as usize];
        let bit = 1 << (register % 32);
        let owner = bank.owners[usize::from(register % 32)];
        let is_owned = bank.free & bit == 0;
        bank.free |= bit;
        bank.locked |= bit;
        if !is_owned {
            return;
        }
        self.version = self.version.wrapping_add((class == Class::Vector).into());
        let value = &mut self.values[owner];
        value.register = None;
        if value.home.is_none() && value.constant.is_none() {
            let slot = self.returned_slots.pop().unwrap_or_else(|| {
                self.unused_slot = self.unused_slot.saturating_add(1);
                self.unused_slot - 1
            });
            self.is_full |= usize::from(slot) >= FRAME_SLOTS;
            let home = at(FRAME, 64 * i32::from(slot));
            value.home = Some(home.into());
            let opcode =
                [MOV_STORE.sized(value.wide), VMOVDQU32_STORE, KMOVW_STORE][class as usize];
            self.assembler.two(opcode, register, home);
        }
    }

    /// The value in a register, if any.
    #[inline]
    pub fn owner(&self, class: Class, register: Register) -> Option<Key> {
        let bank = &self.banks[class as usize];
        (bank.free >> (register % 32) & 1 == 0).then(|| bank.owners[usize::from(register % 32)])
    }

    /// Says that a value is now in a register, which is free or holds one that has no more use.
    #[inline]
    pub fn assign(&mut self, key: Key, register: Register) {
        let class = self.values[key].class;
        if let Some(owner) = self.owner(class, register) {
            self.values[owner].register = None;
        }
        let bank = &mut self.banks[class as usize];
        if let Some(earlier) = self.values[key].register.replace(register) {
            bank.free |= 1 << (earlier % 32);
        }
        bank.owners[usize::from(register % 32)] = key;
        bank.free &= !(1 << (register % 32));
        self.version = self.version.wrapping_add((class == Class::Vector).into());
    }

    /// Says how far off a value's next use is.
    #[inline]
    pub fn expect(&mut self, key: Key, distance: u32) {
        let Value { class, register: Some(register), .. } = self.values[key] else { return };
        self.banks[class as usize].distances[usize::from(register % 32)] = distance;
    }

    /// Puts a value in a register, and locks that.
    #[inline]
    pub fn register(&mut self, key: Key) -> Register {
        let value = self.values[key];
        if let Some(register) = value.register {
            self.banks[value.class as usize].locked |= 1 << (register % 32);
            return register;
        }
        let register = self.temporary(value.class);
        copy(&mut self.assembler, register, &value);
        self.assign(key, register);
        register
    }

    /// A value as the operand that may be in memory.
    #[inline]
    pub fn operand(&mut self, key: Key, is_last_use: bool) -> Rm {
        let value = self.values[key];
        let is_scarce = self.banks[value.class as usize].free.count_ones() <= RESERVE;
        match value {
            Value { register: None, home: Some(home), .. } if is_last_use || is_scarce => home,
            _ => self.register(key).into(),
        }
    }

    /// Moves a vector to the highest free register, if there is one.
    pub fn move_aside(&mut self, key: Key) {
        let bank = &self.banks[Class::Vector as usize];
        if let Some(register) = (bank.free & !bank.locked).checked_ilog2() {
            copy(&mut self.assembler, register as Register, &self.values[key]);
            self.assign(key, register as Register);
        }
    }

    /// Forgets a value's copy in memory.
    #[inline]
    pub fn unhome(&mut self, key: Key) {
        if let Some(Rm::Memory(home)) = self.values[key].home.take()
            && home.base == FRAME
        {
            _ = self.returned_slots.push((home.displacement / 64) as u16);
        }
    }

    #[inline]
    pub fn release(&mut self, key: Key) {
        self.unhome(key);
        if let Some(register) = self.values[key].register.take() {
            self.banks[self.values[key].class as usize].free |= 1 << (register % 32);
        }
    }
}

/// Copies a value to a register, and leaves the flags alone.
pub fn copy(assembler: &mut Assembler, to: Register, value: &Value) {
    let Some(from) = value.register.map(Rm::Register).or(value.home) else {
        return assembler.set(to, value.constant.unwrap_or(0));
    };
    match from {
        _ if from == Rm::Register(to) => {}
        Rm::Broadcast(address) => assembler.two(VPBROADCASTQ, to, address),
        _ => {
            assembler.two([MOV.sized(value.wide), VMOVDQU32, KMOVW][value.class as usize], to, from)
        }
    }
}

//! What an instruction means for the order of accesses, worked out when it is decoded.

use rocjitsu_isa::{
    AtomicOp, Class, Counters, Family, Instruction, MemOp, MemorySpace, Modifier, Op, Ordering,
    Register, Role, Scope, Verb,
};
use rocjitsu_sim::{Barrier, Fetch, Wave};
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes};

use super::idioms::{is_guess, is_poll, is_swapped_in, is_written_back};
use super::knowledge::Level;
use super::stamp::{Kind, scope_from_bits};
use crate::flags::{Flags, flag};

/// Beside the bits of [`Counters`], that of RDNA's counter of stores.
const STORES: u8 = 1 << 7;
/// gfx12's temporal hint for a load or a store.
const NON_TEMPORAL: i32 = 1;
const NO_REGISTER: u16 = u16::MAX;
/// Numbers that no barrier has.
const IN_M0: i16 = i16::MIN;
const JOINED: i16 = i16::MAX;

/// What it does beside any access.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    None,
    /// It waits until [`Note::counters`] are 0, which brings writes as far as [`Note::scope`].
    Wait,
    Fence(Ordering),
    /// Global wave sync: a barrier, or else a step of a semaphore.
    WaveSync {
        is_barrier: bool,
    },
    End,
}

#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Note {
    pub flags: Flags,
    /// For an atomic that only reads if its operand is 0, that operand.
    operand: u16,
    /// The number of the barrier that it names.
    barrier: i16,
    kind: u8,
    /// The same in memory that no cache holds, where flags need no scope bits.
    uncached_kind: u8,
    /// 1 for an atomic load that [`is_swapped_in`].
    speculates: u8,
    scope: u8,
    effect: u8,
    /// The counters that a write raises, or that a wait empties.
    pub counters: u8,
}

const EFFECTS: [Effect; 8] = [
    Effect::None,
    Effect::Wait,
    Effect::Fence(Ordering::Acquire),
    Effect::Fence(Ordering::Release),
    Effect::Fence(Ordering::AcquireRelease),
    Effect::WaveSync { is_barrier: false },
    Effect::WaveSync { is_barrier: true },
    Effect::End,
];

impl Note {
    pub fn of(instruction: &Instruction, pc: u64, fetch: &mut Fetch) -> Option<Self> {
        let coherence = instruction.target().coherence();
        let mut note =
            Self { flags: Flags::of(instruction), operand: NO_REGISTER, ..Self::new_zeroed() };
        let (effect, scope) = match instruction.mem_op() {
            _ if instruction.op().facts().family == Family::WaveSync => (
                Effect::WaveSync { is_barrier: instruction.op() == Op::DsGwsBarrier },
                Scope::Device,
            ),
            Some(op) if op.is_access() => {
                note.flags.has(flag::LDS | flag::GLOBAL).then_some(())?;
                (Effect::None, note.describe_access(instruction, op, pc, fetch))
            }
            // With no cache beyond the device's to mind, a fence of that scope is one of the system's.
            Some(MemOp { verb: Verb::Fence(ordering), scope, .. }) => {
                let is_all = scope == Scope::Device && coherence.stores_reach == Scope::System;
                (Effect::Fence(ordering), if is_all { Scope::System } else { scope })
            }
            _ if instruction.class() == Class::Wait => {
                let left = instruction.leaves_outstanding().into_iter();
                let emptied = left.chain(instruction.leaves_copying()).zip(0..);
                note.counters = emptied.map(|(left, bit)| u8::from(left == Some(0)) << bit).sum();
                note.counters |= if instruction.waits_for_stores() { STORES } else { 0 };
                (Effect::Wait, coherence.stores_reach)
            }
            _ if instruction.class() == Class::End => (Effect::End, Scope::Local),
            // A wave's turn may end there, and its last access has to be followed up before that.
            _ if instruction.class() == Class::Barrier
                || matches!(instruction.op(), Op::SSleep | Op::SMonitorSleep) =>
            {
                note.barrier = match instruction.op() {
                    Op::SBarrierLeave => JOINED,
                    _ => instruction.barrier_number().unwrap_or(IN_M0),
                };
                (Effect::None, Scope::Local)
            }
            _ => return None,
        };
        note.effect = EFFECTS.iter().position(|&it| it == effect)? as u8;
        Some(Self { scope: scope as u8, ..note })
    }

    /// Gives its scope.
    fn describe_access(
        &mut self,
        instruction: &Instruction,
        op: MemOp,
        pc: u64,
        fetch: &mut Fetch,
    ) -> Scope {
        use AtomicOp::*;
        let has_scope_bits = instruction.target().coherence().has_scope_bits;
        let polls = op.returns && is_poll(instruction, pc, fetch);
        self.flags.0 |= if polls { flag::POLLS } else { 0 };
        // A non-temporal access may pass the caches too, but is no atomic one.
        let is_streamed = instruction.modifier(Modifier::Slc).is_some_and(|it| it != 0)
            || !op.is_atomic() && instruction.modifier(Modifier::Th) == Some(NON_TEMPORAL);
        let is_scoped = op.scope != Scope::Local && !is_streamed && op.space() != MemorySpace::Lds;
        let kind = match op.verb {
            Verb::Load if polls || is_scoped && !is_written_back(instruction, pc, fetch) => {
                Kind::AtomicRead
            }
            Verb::Load if is_guess(instruction, pc, fetch) => Kind::Guess,
            Verb::Load => Kind::Read,
            Verb::Store if !has_scope_bits && !op.is_scalar() => Kind::MaybeAtomic,
            Verb::Store if is_scoped => Kind::AtomicWrite,
            Verb::Store => Kind::Write,
            Verb::Atomic(Swap | CompareSwap | FloatCompareSwap) => Kind::AtomicWrite,
            Verb::Atomic(And | Or | Xor) if op.returns => Kind::AtomicWrite,
            _ if polls => Kind::AtomicWrite,
            _ => Kind::Accumulate,
        };
        self.kind = kind as u8;
        self.speculates =
            (kind == Kind::AtomicRead && is_swapped_in(instruction, pc, fetch)).into();
        self.uncached_kind = match kind {
            Kind::Read | Kind::Guess if is_streamed => Kind::AtomicRead,
            Kind::Write => Kind::MaybeAtomic,
            _ => kind,
        } as u8;
        if matches!(op.verb, Verb::Atomic(Add | Sub | Or | Xor)) && op.returns && op.bytes == 4 {
            let operand = instruction.operand(Role::Data0).and_then(|it| Register::of(it.value));
            self.operand = operand.map_or(NO_REGISTER, |it| it.0);
        }
        let counters = instruction.counters().bits() & !Counters::LDS.bits();
        self.counters = if counters == 0 { STORES } else { counters };
        if op.scope == Scope::Device && !has_scope_bits { Scope::System } else { op.scope }
    }

    #[inline(always)]
    pub fn effect(&self) -> Effect {
        EFFECTS[usize::from(self.effect) % EFFECTS.len()]
    }

    #[inline(always)]
    pub fn scope(&self) -> Scope {
        scope_from_bits(self.scope)
    }

    /// The named barrier or the cluster's that it signals or waits for, if the workgroup has that.
    pub fn other_barrier(&self, wave: &Wave) -> Option<Barrier> {
        let barrier = match self.barrier {
            number if number == JOINED || self.flags.has(flag::AWAITS_OTHER) => {
                wave.awaited_barrier(number)
            }
            number => wave.signalled_barrier((number != IN_M0).then_some(number)),
        };
        barrier.filter(|&it| it != Barrier::Workgroup)
    }

    /// Whether a wait is for any counter that writes to memory are in.
    #[inline(always)]
    pub fn waits_for_writes(&self) -> bool {
        self.counters & !(Counters::LDS.bits() | Counters::SCALAR.bits()) != 0
    }

    /// How far a wait or a write-back brings the writes before it.
    #[inline(always)]
    pub fn level(&self) -> Level {
        Level::of(self.scope())
    }

    #[inline(always)]
    pub fn guesses(&self) -> bool {
        self.kind == Kind::Guess as u8
    }

    /// Whether it races with nothing, since a value that it should not have read is dropped.
    #[inline(always)]
    pub fn speculates(&self) -> bool {
        self.speculates != 0
    }

    /// Whether it may write LDS or memory.
    #[inline(always)]
    pub fn writes(&self) -> bool {
        Kind::from_bits(self.kind).writes() || self.flags.has(flag::FILLS_LDS)
    }

    /// What its access is in memory that no cache holds, if that is something else.
    #[inline(always)]
    pub fn uncached_kind(&self) -> Option<Kind> {
        let differs = self.uncached_kind != self.kind || self.flags.has(flag::POLLS);
        differs.then(|| Kind::from_bits(self.uncached_kind))
    }

    /// What its access is. `is_zero` tells whether a register is 0 in all active lanes.
    #[inline(always)]
    pub fn kind(&self, is_zero: impl FnOnce(Register) -> bool) -> Kind {
        match self.operand != NO_REGISTER && is_zero(Register(self.operand)) {
            true => Kind::AtomicRead,
            false => Kind::from_bits(self.kind),
        }
    }
}

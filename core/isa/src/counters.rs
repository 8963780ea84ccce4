//! The counters of outstanding memory operations, and the instructions that wait for them.

use crate::{Instruction, Op, Role, Value, Verb};

/// A set of the counters on which results wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counters(pub(crate) u8);

impl Counters {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// `vmcnt`, or gfx12's `loadcnt`. Results return in order.
    pub const VECTOR: Self = Self(1);
    /// LDS's share of `lgkmcnt`, or gfx12's `dscnt`. Results return in order.
    pub const LDS: Self = Self(2);
    /// The share of scalar memory and messages, or gfx12's `kmcnt`. Results return in any order.
    pub const SCALAR: Self = Self(4);
    /// `asynccnt`, of copies between memory and LDS. Loads end in order, and so do stores.
    pub const ASYNC: Self = Self(8);
    /// `tensorcnt`. The data mover's loads and stores end in order.
    pub const TENSOR: Self = Self(16);
    /// A flat access raises two, since its addresses decide where it goes.
    pub const FLAT: Self = Self(Self::VECTOR.0 | Self::LDS.0);

    /// Bit n is for entry n of [`Outstanding`], after which come [`OutstandingCopies`].
    pub const fn bits(self) -> u8 {
        self.0
    }
}

/// A number of operations for the vector, the LDS and the scalar counter. None is no limit.
pub type Outstanding = [Option<u8>; 3];

/// The same for `asynccnt` and `tensorcnt`, on which no register waits.
pub type OutstandingCopies = [Option<u8>; 2];

impl Instruction {
    /// The counters that it raises. RDNA's counter of stores, which no result waits on, is left out.
    pub fn counters(&self) -> Counters {
        let counters = self.op().facts().counters;
        let only_writes = self.memory().is_some_and(|op| op.verb != Verb::Load && !op.returns);
        match only_writes && self.generation() > 9 {
            true => Counters(counters.0 & !Counters::VECTOR.0),
            false => counters,
        }
    }

    /// Whether it waits until RDNA's counter of stores is 0.
    pub fn waits_for_stores(&self) -> bool {
        let Some(Value::Immediate(bits)) = self.operand(Role::Immediate).map(|it| it.value) else {
            return self.op() == Op::SWaitIdle;
        };
        match self.op() {
            Op::SWaitcntVscnt | Op::SWaitStorecnt => bits & 0x3f == 0,
            Op::SWaitStorecntDscnt => bits >> 8 & 0x3f == 0,
            op => op == Op::SWaitcnt && self.generation() >= 12,
        }
    }

    /// The most operations that are outstanding once it has issued. A wait says so in its operand,
    /// and an operation that raises a counter stalls while that is full.
    pub fn leaves_outstanding(&self) -> Outstanding {
        if self.counters() != Counters::NONE {
            return [Some(63), Some(if self.generation() == 9 { 15 } else { 63 }), None];
        }
        let Some(Value::Immediate(bits)) = self.operand(Role::Immediate).map(|it| it.value) else {
            return [(self.op() == Op::SWaitIdle).then_some(0); 3];
        };
        let field = |low: u32, width: u32| Some((bits >> low & ((1 << width) - 1)) as u8);
        let split_vmcnt = Some((bits & 0xf | bits >> 10 & 0x30) as u8);
        let shared = |vmcnt, lgkmcnt| [vmcnt, lgkmcnt, lgkmcnt];
        match (self.op(), self.generation()) {
            (Op::SWaitcnt, 9) => shared(split_vmcnt, field(8, 4)),
            (Op::SWaitcnt, 10) => shared(split_vmcnt, field(8, 6)),
            (Op::SWaitcnt, 11) => shared(field(10, 6), field(4, 6)),
            (Op::SWaitcnt, _) => [Some(0); 3],
            (Op::SWaitcntVmcnt | Op::SWaitLoadcnt, _) => shared(field(0, 6), None),
            (Op::SWaitcntLgkmcnt, _) => shared(None, field(0, 6)),
            (Op::SWaitDscnt | Op::SWaitStorecntDscnt, _) => [None, field(0, 6), None],
            (Op::SWaitLoadcntDscnt, _) => [field(8, 6), field(0, 6), None],
            (Op::SWaitKmcnt, _) => [None, None, field(0, 5)],
            _ => [None; 3],
        }
    }

    /// The same for copies between memory and LDS.
    pub fn leaves_copying(&self) -> OutstandingCopies {
        let count = self.operand(Role::Immediate).and_then(|it| match it.value {
            Value::Immediate(bits) => Some(bits as u8 & 63),
            _ => None,
        });
        match (self.op(), self.counters()) {
            (Op::SWaitAsynccnt, _) => [count, None],
            (Op::SWaitTensorcnt, _) => [None, count],
            (Op::SWaitIdle, _) => [Some(0); 2],
            (_, Counters::ASYNC) => [Some(63), None],
            (_, Counters::TENSOR) => [None, Some(63)],
            _ => [None; 2],
        }
    }
}

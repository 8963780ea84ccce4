//! Sets of registers, and those that an instruction reads and writes.

use core::array;
use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use crate::{Class, Implicit, Instruction, Modifier, Operand, Role, Special, Value};

/// A 32-bit register, or SCC. SGPR n is number n.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Register(pub u16);

#[allow(missing_docs, reason = "the hardware's names")]
impl Register {
    pub const VCC: Self = Self(106);
    pub const TTMP0: Self = Self(108);
    pub const M0: Self = Self(124);
    pub const SCC: Self = Self(125);
    pub const EXEC: Self = Self(126);
    pub const V0: Self = Self(128);
    pub const A0: Self = Self(1152);
    /// One past the last.
    pub const END: Self = Self(1408);

    const NAMED: [(Special, Self); 6] = [
        (Special::VccLo, Self::VCC),
        (Special::VccHi, Self::VCC.plus(1)),
        (Special::M0, Self::M0),
        (Special::Scc, Self::SCC),
        (Special::ExecLo, Self::EXEC),
        (Special::ExecHi, Self::EXEC.plus(1)),
    ];

    /// The register `count` places on.
    #[must_use]
    pub const fn plus(self, count: u16) -> Self {
        Self(self.0.saturating_add(count))
    }

    /// The first register of an operand that has one.
    #[inline]
    pub fn of(value: Value) -> Option<Self> {
        Some(match value {
            Value::Sgpr(number) => Self(number.into()),
            Value::Ttmp(number) => Self::TTMP0.plus(number.into()),
            Value::Vgpr(number) => Self::V0.plus(number),
            Value::Agpr(number) => Self::A0.plus(number.into()),
            Value::Special(name) => Self::NAMED.iter().find(|it| it.0 == name)?.1,
            _ => return None,
        })
    }
}

impl From<Register> for Value {
    fn from(register: Register) -> Self {
        let after = |first: Register| register.0.wrapping_sub(first.0) as u8;
        match Register::NAMED.iter().find(|it| it.1 == register) {
            Some(&(name, _)) => Self::Special(name),
            None if register >= Register::A0 => Self::Agpr(after(Register::A0)),
            None if register >= Register::V0 => Self::Vgpr(register.0 - Register::V0.0),
            None if register >= Register::TTMP0 => Self::Ttmp(after(Register::TTMP0)),
            None => Self::Sgpr(register.0 as u8),
        }
    }
}

/// A bit for each [`Register`].
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, FromBytes, IntoBytes, Immutable, KnownLayout,
)]
#[repr(transparent)]
pub struct RegisterSet(pub [u64; 22]);

#[allow(missing_docs, reason = "each is what its name says")]
impl RegisterSet {
    pub const NONE: Self = Self([0; _]);
    pub const ALL: Self = Self([!0; _]);
    pub const SGPRS: Self = Self::run(Register(0), Register::VCC.0);
    pub const SCALARS: Self = Self::run(Register(0), Register::V0.0);
    pub const VGPRS: Self = Self::run(Register::V0, 1024);
    pub const AGPRS: Self = Self::run(Register::A0, 256);

    /// `count` registers from `first` on.
    pub const fn run(first: Register, count: u16) -> Self {
        let mut set = Self::NONE;
        set.add(first, count);
        set
    }

    /// Adds `count` registers from `first` on.
    #[inline]
    pub const fn add(&mut self, first: Register, count: u16) {
        let mut number = first.0 as usize;
        let end = first.plus(count).0 as usize;
        while number < end && number < Register::END.0 as usize {
            self.0[number / 64] |= 1 << (number % 64);
            number += 1;
        }
    }

    #[inline]
    pub fn contains(&self, register: Register) -> bool {
        self.0
            .get(usize::from(register.0 / 64))
            .is_some_and(|word| word >> (register.0 % 64) & 1 != 0)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The highest register.
    pub fn last(&self) -> Option<Register> {
        let index = self.0.iter().rposition(|&word| word != 0)?;
        Some(Register((64 * index) as u16 + self.0.get(index)?.checked_ilog2()? as u16))
    }

    /// Removes the lowest register, and gives it.
    pub fn pop_first(&mut self) -> Option<Register> {
        let (word, first) = self.0.iter_mut().zip((0..).step_by(64)).find(|it| *it.0 != 0)?;
        let register = Register(first + word.trailing_zeros() as u16);
        *word &= *word - 1;
        Some(register)
    }

    /// The registers, in order.
    pub fn iter(mut self) -> impl Iterator<Item = Register> {
        core::iter::from_fn(move || self.pop_first())
    }
}

impl From<Register> for RegisterSet {
    fn from(register: Register) -> Self {
        Self::run(register, 1)
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident |$a:ident, $b:ident| $word:expr;)*) => {$(
        impl<T: Into<Self>> $operator<T> for RegisterSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                let other = other.into();
                Self(array::from_fn(|index| {
                    let $a = self.0[index];
                    let $b = other.0[index];
                    $word
                }))
            }
        }
    )*};
}

operators! {
    BitAnd bitand |a, b| a & b;
    BitOr bitor |a, b| a | b;
    Sub sub |a, b| a & !b;
}

impl<T: Into<Self>> BitOrAssign<T> for RegisterSet {
    #[inline]
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

/// The registers of an instruction, named or not, and of its VOPD partner.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// Those whose values matter, which includes a destination that may be replaced only in part.
    pub reads: RegisterSet,
    /// Those that can change.
    pub writes: RegisterSet,
}

impl Instruction {
    /// The registers that it reads and writes. Those that M0 chooses count at their base.
    pub fn usage(&self) -> Usage {
        self.usage_of(self.parts())
    }

    /// The same without its partner.
    pub fn own_usage(&self) -> Usage {
        self.usage_of(self.parts().take(1))
    }

    fn usage_of(&self, parts: impl Iterator<Item = Self>) -> Usage {
        let mut usage = Usage::default();
        let mask = u16::from(self.dialect().lanes / 32);
        for part in parts {
            for Operand { value, dwords, read, written, .. } in part.operands() {
                let (first, count) = match value {
                    Value::Special(Special::Vccz) => (Register::VCC, mask),
                    Value::Special(Special::Execz) => (Register::EXEC, mask),
                    Value::Special(Special::Scc) => (Register::SCC, 1),
                    _ => (Register::of(value).unwrap_or(Register::END), dwords.into()),
                };
                usage.reads.add(first, count * u16::from(read));
                usage.writes.add(first, count * u16::from(written));
            }
            // Scalar instructions say by their type how much of EXEC they take.
            let is_scalar = part.class() == Class::ScalarAlu;
            let exec =
                part.operand(Role::Dst).filter(|_| is_scalar).map_or(mask, |it| it.dwords.into());
            let unnamed = [
                (Implicit::EXEC, Register::EXEC, exec),
                (Implicit::VCC, Register::VCC, mask),
                (Implicit::SCC, Register::SCC, 1),
                (Implicit::M0, Register::M0, 1),
            ];
            for (name, first, count) in unnamed {
                usage.reads.add(first, count * u16::from(part.implicit_reads().contains(name)));
                usage.writes.add(first, count * u16::from(part.implicit_writes().contains(name)));
            }
        }
        usage
    }

    /// Whether it may read or keep vector registers in lanes other than the active one that writes.
    pub fn crosses_lanes(&self) -> bool {
        self.op().facts().crosses_lanes
            || [Modifier::DppCtrl, Modifier::Dpp8].into_iter().any(|it| self.setting(it).is_some())
    }
}

//! Operations: what an instruction does, whatever its target and encoding.

use crate::facts::*;
use crate::mem_op::*;
use crate::{Counters, NumberType as N};

macro_rules! ops {
    ($($variant:ident $name:literal { $($field:ident: $value:expr),* })*) => {
        /// A target-neutral operation. The numbers change as targets are added.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[repr(u16)]
        pub enum Op {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl Op {
            /// Every operation, in the order of its number and of its name.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        const NAMES: &[&str] = &[$($name),*];
        static FACTS: [Facts; NAMES.len()] = [$(Facts { $($field: $value,)* ..Facts::PLAIN }),*];
    };
}

include!("generated/ops.rs");

impl Op {
    /// The mnemonic without an encoding's suffix, in gfx950's spelling where targets differ.
    pub const fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// What it is.
    #[inline]
    pub const fn facts(self) -> &'static Facts {
        &FACTS[self as usize]
    }

    /// The operation with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.get(NAMES.binary_search(&name).ok()?).copied()
    }
}

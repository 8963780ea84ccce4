//! What a memory instruction's name says that it does.

use super::atomic::Operation;
use super::{Half, Narrow};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    /// A hint to caches that the host does not need.
    Nothing,
    Fence,
    Load,
    Store,
    Atomic(Operation),
    /// `ds_append` and `ds_consume`.
    Count(Operation),
    Swizzle,
    Permute,
    BackwardPermute,
}

/// The words of a name, taken one by one.
#[derive(Clone, Copy, Debug)]
pub struct Meaning {
    pub verb: Verb,
    pub bytes: u8,
    pub narrow: Narrow,
    /// The components of a formatted access, or 0.
    pub components: u8,
    /// With two addresses: how many values each step of their offsets is.
    pub pair_step: Option<u32>,
    /// The bits of a transposed element, or 0 if each lane reads eight.
    pub transposed: Option<u8>,
    /// LDS stands in for the data registers.
    pub lds: bool,
    pub addtid: bool,
    pub src2: bool,
    /// M0 chooses among 32 registers.
    pub block: bool,
    /// Inactive lanes can be read.
    pub fi: bool,
}

impl Meaning {
    /// None for a name with a word that is not known here, so nothing is run half understood.
    pub fn of(name: &str) -> Option<Self> {
        let mut meaning = Self {
            verb: Verb::Nothing,
            bytes: 4,
            narrow: Narrow::default(),
            components: 0,
            pair_step: None,
            transposed: None,
            lds: false,
            addtid: false,
            src2: false,
            block: false,
            fi: false,
        };
        let mut words = name.split('_');
        while let Some(word) = words.next() {
            match word {
                "dcache" | "atc" | "nop" => break,
                "cond" | "ordered" => {
                    meaning.verb = Verb::Atomic(match (word, words.next()?) {
                        ("cond", "sub") => Operation::ConditionalSub,
                        ("ordered", "add") => Operation::OrderedAdd,
                        _ => return None,
                    })
                }
                "tr" if name.starts_with("global") => meaning.transposed = Some(0),
                "tr" => meaning.transposed = Some(words.next()?.strip_prefix('b')?.parse().ok()?),
                _ => meaning.take(word)?,
            }
        }
        Some(meaning)
    }

    fn take(&mut self, word: &str) -> Option<()> {
        let (word, pair_step) = match word {
            "read2" | "write2" | "wrxchg2" => (word.trim_end_matches('2'), Some(1)),
            _ => word.strip_suffix("2st64").map_or((word, None), |word| (word, Some(64))),
        };
        self.pair_step = self.pair_step.or(pair_step);
        match word {
            "s" | "buffer" | "tbuffer" | "ds" | "flat" | "global" | "scratch" => {}
            "atomic" | "rtn" | "format" | "pk" | "vol" | "gl0" | "gl1" => {}
            "block" => self.block = true,
            "fi" => self.fi = true,
            "clamp" => self.verb = Verb::Atomic(Operation::ClampedSub),
            "lds" => self.lds = true,
            "addtid" => self.addtid = true,
            "src2" if self.verb == Verb::Store => {
                (self.verb, self.src2) = (Verb::Atomic(Operation::Swap), true);
            }
            "src2" => self.src2 = true,
            "d16" => self.narrow.half = Some(Half::Low),
            "hi" => self.narrow.half = Some(Half::High),
            "x" | "xy" | "xyz" | "xyzw" => self.components = word.len() as u8,
            _ => match verb(word) {
                Some(verb) => self.verb = verb,
                None => self.take_type(word)?,
            },
        }
        Some(())
    }

    fn take_type(&mut self, word: &str) -> Option<()> {
        self.bytes = match word {
            "byte" | "ubyte" | "sbyte" | "b8" | "u8" | "i8" => 1,
            "short" | "ushort" | "sshort" | "b16" | "u16" | "i16" => 2,
            "dword" | "b32" | "u32" | "i32" | "f32" | "f16" | "bf16" => 4,
            "dwordx2" | "x2" | "b64" | "u64" | "i64" | "f64" => 8,
            "dwordx3" | "b96" => 12,
            "dwordx4" | "b128" => 16,
            "dwordx8" => 32,
            "dwordx16" => 64,
            _ => return None,
        };
        self.narrow.signed = matches!(word, "sbyte" | "sshort" | "i8" | "i16");
        if let Verb::Atomic(operation) = &mut self.verb {
            *operation = match (*operation, word) {
                (Operation::Min, "i32" | "i64") => Operation::SignedMin,
                (Operation::Max, "i32" | "i64") => Operation::SignedMax,
                (Operation::Min, "f32" | "f64") => Operation::FloatMin,
                (Operation::Max, "f32" | "f64") => Operation::FloatMax,
                (Operation::Add, "f32" | "f64") => Operation::FloatAdd,
                (Operation::CompareSwap, "f32" | "f64") => Operation::FloatCompareSwap,
                (Operation::Add, "f16") => Operation::PackedAddF16,
                (Operation::Add, "bf16") => Operation::PackedAddBf16,
                (operation, _) => operation,
            };
        }
        Some(())
    }
}

fn verb(word: &str) -> Option<Verb> {
    Some(match word {
        "load" | "read" => Verb::Load,
        "store" | "write" => Verb::Store,
        "inv" | "invl2" | "wb" | "wbinv" | "wbl2" | "wbinvl1" => Verb::Fence,
        "swizzle" => Verb::Swizzle,
        "permute" => Verb::Permute,
        "bpermute" => Verb::BackwardPermute,
        "append" => Verb::Count(Operation::Add),
        "consume" => Verb::Count(Operation::Sub),
        _ => Verb::Atomic(match word {
            "swap" | "wrxchg" => Operation::Swap,
            "cmpswap" | "cmpst" | "cmpstore" => Operation::CompareSwap,
            "add" => Operation::Add,
            "sub" => Operation::Sub,
            "csub" => Operation::ClampedSub,
            "rsub" => Operation::ReverseSub,
            "inc" => Operation::Increment,
            "dec" => Operation::Decrement,
            "smin" => Operation::SignedMin,
            "smax" => Operation::SignedMax,
            "umin" | "min" => Operation::Min,
            "umax" | "max" => Operation::Max,
            "and" => Operation::And,
            "or" => Operation::Or,
            "xor" => Operation::Xor,
            "mskor" => Operation::MaskOr,
            "wrap" => Operation::Wrap,
            "condxchg32" => Operation::MarkedSwap,
            _ => return None,
        }),
    })
}

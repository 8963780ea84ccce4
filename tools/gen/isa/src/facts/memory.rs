//! Memory instructions, each of which becomes a `MemOp`.

use super::{Fields, Result, is_in, unknown};

/// The variant of `Addressing` that a name starts with, and the words after those that say so.
pub fn addressing<'w>(words: &'w [&'w str]) -> Option<(&'static str, &'w [&'w str])> {
    Some(match words {
        // Each workgroup of a cluster asks for what it is to receive.
        ["global" | "cluster", rest @ ..] => ("Global", rest),
        ["tensor", rest @ ..] => ("Tensor", rest),
        ["flat", rest @ ..] => ("Flat", rest),
        ["scratch", rest @ ..] => ("Scratch", rest),
        ["ds", rest @ ..] => ("Lds", rest),
        ["buffer" | "tbuffer", rest @ ..] => ("Buffer", rest),
        ["s", "buffer", rest @ ..] => ("ScalarBuffer", rest),
        ["s", "scratch", rest @ ..] => ("ScalarScratch", rest),
        ["s", next, ..] if is_in("load store atomic dcache atc gl1", next) => {
            ("Scalar", &words[1..])
        }
        _ => return None,
    })
}

pub fn classify(addressing: &str, words: &[&str], facts: &mut Fields) -> Result {
    let parts = Parts::of(words)?;
    let verb = parts.verb()?;
    let mut fields = Fields::default();
    if let Some(transfer) = &parts.transfer {
        fields.set("transfer", format!("Transfer::{transfer}"));
    }
    fields.flag("is_signed", is_in("sbyte sshort i8 i16", parts.value_type));
    if let Some(half) = parts.half {
        fields.set("half", format!("Some(Half::{half})"));
    }
    fields.flag("via_lds", parts.via_lds);
    fields.flag("is_async", parts.is_async || addressing == "Tensor");
    if verb.starts_with("Verb::Fence") {
        let scope = match words {
            ["gl0", ..] => "Workgroup",
            ["wbl2" | "invl2"] => "System",
            _ => "Device",
        };
        fields.set("scope", format!("Scope::{scope}"));
    }
    let bytes = if addressing == "Tensor" { 0 } else { parts.bytes };
    let mut op = format!("MemOp::new(Addressing::{addressing}, {verb}, {bytes})");
    if !fields.0.is_empty() {
        op = format!("MemOp {{ {}, ..{op} }}", fields.0.join(", "));
    }
    facts.set("memory", format!("Some({op})"));
    let counters = match addressing {
        _ if words[0] == "prefetch" => "NONE",
        _ if parts.is_async => "ASYNC",
        "Tensor" => "TENSOR",
        "Lds" => "LDS",
        "Flat" => "FLAT",
        "Scalar" | "ScalarBuffer" | "ScalarScratch" => "SCALAR",
        _ => "VECTOR",
    };
    facts.set("counters", format!("Counters::{counters}"));
    if words.contains(&"block") {
        facts.set("indexes", "Some(RegisterFile::Vgprs)");
    }
    let transposes = parts.transfer.as_ref().is_some_and(|it| it.starts_with("Transposed"));
    facts.flag("crosses_lanes", verb.starts_with("Verb::Permute") || transposes);
    facts.flag("uses_halves", parts.half.is_some() || words == ["write", "b16"]);
    facts.flag("is_graphics", parts.action == "FixedFunction");
    Ok(())
}

/// What the words of a name have said.
#[derive(Default)]
pub struct Parts<'w> {
    /// A variant of `AtomicOp` for unsigned integers, or a whole `Verb`.
    action: &'static str,
    /// The word that gave the width.
    value_type: &'w str,
    bytes: u8,
    transfer: Option<String>,
    half: Option<&'static str>,
    via_lds: bool,
    is_async: bool,
}

impl<'w> Parts<'w> {
    pub fn of(mut words: &[&'w str]) -> Result<Self> {
        let mut parts = Self { bytes: 4, ..Self::default() };
        while !words.is_empty() {
            let taken = parts.take(words)?;
            words = &words[taken..];
        }
        Ok(parts)
    }

    /// Takes in the first words, and tells how many.
    fn take(&mut self, words: &[&'w str]) -> Result<usize> {
        if let Some((action, count)) = action(words) {
            self.action = action;
            self.transfer = match words[0] {
                "read2" | "write2" | "wrxchg2" => Some("Pair(1)".into()),
                "read2st64" | "write2st64" | "wrxchg2st64" => Some("Pair(64)".into()),
                "append" | "consume" => Some("LaneCount".into()),
                "cmpst" => Some("ComparandFirst".into()),
                _ => None,
            };
            return Ok(count);
        }
        match *words {
            // From LDS the name has the bits of an element. From global memory a lane reads eight.
            ["tr", last] => {
                let bits = match last.strip_prefix('b') {
                    Some(bits) => bits.parse().map_err(|_| unknown(last))?,
                    None => self.take_type(last).map(|()| self.bytes)?,
                };
                self.transfer = Some(format!("Transposed({bits})"));
                return Ok(2);
            }
            [word @ ("tr4" | "tr6" | "tr8" | "tr16"), _] => {
                self.transfer = Some(format!("Transposed({})", &word[2..]));
            }
            ["atomic" | "rtn" | "format" | "pk" | "vol" | "gl0" | "gl1", ..] => {}
            // A wave that sleeps until the line changes may also wake for no reason.
            ["monitor", ..] => {}
            ["async", ..] => self.is_async = true,
            ["to" | "from", "lds", ..] => {}
            ["push4" | "push8" | "pop1" | "pop2", ..] => {}
            ["lds", ..] => self.via_lds = true,
            ["d16", ..] => self.half = Some("Low"),
            ["hi", ..] => self.half = Some("High"),
            ["block", ..] => self.transfer = Some("Block".into()),
            ["addtid", ..] => self.transfer = Some("ByLaneNumber".into()),
            ["src2", ..] => self.transfer = Some("WithinLds".into()),
            [components @ ("x" | "xy" | "xyz" | "xyzw")] => {
                self.transfer = Some(format!("Formatted({})", components.len()));
                self.bytes = 0;
            }
            _ => self.take_type(words[0])?,
        }
        Ok(1)
    }

    fn take_type(&mut self, word: &'w str) -> Result {
        self.value_type = word;
        self.bytes = match word {
            "byte" | "ubyte" | "sbyte" | "b8" | "u8" | "i8" => 1,
            "short" | "ushort" | "sshort" | "b16" | "u16" | "i16" => 2,
            // Memory has 16-bit floats only in pairs.
            "dword" | "b32" | "u32" | "i32" | "f32" | "f16" | "bf16" | "uint" | "int" | "flt" => 4,
            "dwordx2" | "x2" | "b64" | "u64" | "i64" | "f64" => 8,
            "dwordx3" | "b96" => 12,
            "dwordx4" | "b128" => 16,
            "dwordx8" => 32,
            "dwordx16" => 64,
            _ => return Err(unknown(word)),
        };
        Ok(())
    }

    /// The `Verb`, as Rust source.
    pub fn verb(&self) -> Result<String> {
        let is_float = is_in("f32 f64 flt", self.value_type);
        let atomic = match (self.action, self.value_type) {
            ("", _) => return Err("no word says what it does".into()),
            (verb, _) if verb.starts_with("Verb") => return Ok(verb.into()),
            (extreme @ ("Min" | "Max"), "i32" | "i64" | "int") => &format!("Signed{extreme}"),
            (op @ ("Add" | "Min" | "Max" | "CompareSwap"), _) if is_float => &format!("Float{op}"),
            ("Add", "f16") => "PackedAddF16",
            ("Add", "bf16") => "PackedAddBf16",
            (_, word) if is_float || is_in("f16 bf16", word) => return Err(unknown(word)),
            (op, _) => op,
        };
        Ok(format!("Verb::Atomic(AtomicOp::{atomic})"))
    }
}

/// The action that the first words name, and how many they are.
fn action(words: &[&str]) -> Option<(&'static str, usize)> {
    let action = match *words {
        ["barrier", "arrive", ..] => return Some(("BarrierArrive", 2)),
        ["dcache" | "atc" | "nop" | "prefetch", ..] => return Some(("Verb::Hint", words.len())),
        ["bpermute", "fi", ..] => return Some(("Verb::Permute(Permute::BackwardFromAll)", 2)),
        ["cond", "sub", ..] => return Some(("ConditionalSub", 2)),
        ["sub", "clamp", ..] => return Some(("ClampedSub", 2)),
        ["ordered", "add", ..] => return Some(("OrderedAdd", 2)),
        ["ordered", "count"] | ["bvh", "stack", ..] => return Some(("FixedFunction", 2)),
        ["add" | "sub", "gs", "reg", ..] => return Some(("FixedFunction", 3)),
        _ => match words[0] {
            "load" | "read" | "read2" | "read2st64" => "Verb::Load",
            "store" | "write" | "write2" | "write2st64" => "Verb::Store",
            "inv" | "invl2" | "wbinvl1" => "Verb::Fence(Ordering::Acquire)",
            "wb" | "wbl2" => "Verb::Fence(Ordering::Release)",
            "wbinv" => "Verb::Fence(Ordering::AcquireRelease)",
            "swizzle" => "Verb::Permute(Permute::Swizzle)",
            "permute" => "Verb::Permute(Permute::Forward)",
            "bpermute" => "Verb::Permute(Permute::Backward)",
            "swap" | "wrxchg" | "wrxchg2" | "wrxchg2st64" => "Swap",
            "cmpswap" | "cmpst" | "cmpstore" => "CompareSwap",
            "fcmpswap" => "FloatCompareSwap",
            "add" | "append" => "Add",
            "sub" | "consume" => "Sub",
            "csub" => "ClampedSub",
            "rsub" => "ReverseSub",
            "inc" => "Increment",
            "dec" => "Decrement",
            "smin" => "SignedMin",
            "smax" => "SignedMax",
            "umin" | "min" => "Min",
            "umax" | "max" => "Max",
            "fmin" => "FloatMin",
            "fmax" => "FloatMax",
            "and" => "And",
            "or" => "Or",
            "xor" => "Xor",
            "mskor" => "MaskOr",
            "wrap" => "Wrap",
            "condxchg32" => "MarkedSwap",
            _ => return None,
        },
    };
    Some((action, 1))
}

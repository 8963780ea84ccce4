//! What a memory instruction does, as one plain value.
//!
//! The interpreter, the JIT, the observers and the patcher all read a [`MemOp`], so they cannot
//! disagree about an instruction.

use crate::{Arch, Instruction, Modifier, Role, Target};

/// An operation of the memory system or of the LDS unit, apart from its registers and offsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemOp {
    /// How its operands become an address.
    pub addressing: Addressing,
    /// What it does there.
    pub verb: Verb,
    /// The bytes at each address. It is 0 where a format decides.
    pub bytes: u8,
    /// How those bytes are laid out between lanes, registers and memory.
    pub transfer: Transfer,
    /// A load of one or two bytes extends their sign.
    pub is_signed: bool,
    /// The half of its register that a d16 access uses.
    pub half: Option<Half>,
    /// LDS stands in for the data registers.
    pub via_lds: bool,
    /// It goes on beside the wave's other work, until a wait for `asynccnt` or `tensorcnt`.
    pub is_async: bool,
    /// The offset in its VGPR, or a scalar load's in its SGPR, counts in units of `bytes`.
    pub scales_offset: bool,
    /// It writes a result to registers.
    pub returns: bool,
    /// How far away the waves may be whose accesses it is coherent with.
    pub scope: Scope,
}

/// How an instruction's operands become an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Addressing {
    /// Each lane has a 64-bit address, or an offset from a scalar base.
    Global,
    /// Each lane has a 64-bit address, which may lie in the aperture of LDS or of scratch.
    Flat,
    /// Each lane has an offset in its own scratch.
    Scratch,
    /// Each lane has an offset in the workgroup's LDS.
    Lds,
    /// Each lane has an offset in a buffer resource.
    Buffer,
    /// Each lane has the index of a record too.
    IndexedBuffer,
    /// The wave has one 64-bit address.
    Scalar,
    /// The wave has one offset in a buffer resource.
    ScalarBuffer,
    /// The wave has one address, whose offset register counts in 64 bytes.
    ScalarScratch,
    /// Each lane has an offset in the global data share.
    Gds,
    /// Each lane has coordinates in an image resource.
    Image,
    /// The wave has a descriptor of a tile in a tensor.
    Tensor,
}

/// What a memory instruction does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    /// It reads memory.
    Load,
    /// It writes memory.
    Store,
    /// It reads and writes memory in one step.
    Atomic(AtomicOp),
    /// It works on a vector cache, and so orders the accesses around it.
    Fence(Ordering),
    /// It manages a cache or a TLB in a way that no result depends on.
    Hint,
    /// It moves words between lanes through the LDS unit, and touches no memory.
    Permute(Permute),
}

/// How the bytes at an address relate to lanes and registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    /// Each lane has one address, and one value in consecutive registers.
    Plain,
    /// The same, but the value to compare with comes before the one to store.
    ComparandFirst,
    /// Each lane has two addresses, whose offsets count in this many values.
    Pair(u8),
    /// A buffer format converts the value to or from this many components.
    Formatted(u8),
    /// The lanes read a matrix of elements with this many bits, and receive its transpose.
    Transposed(u8),
    /// Each lane's address is made from its number.
    ByLaneNumber,
    /// The bits of M0 choose among 32 registers.
    Block,
    /// The operand is in LDS too, at a distance from the address.
    WithinLds,
    /// The wave makes one update, by the number of its active lanes.
    LaneCount,
}

/// What an atomic makes of the old value, with `a` and `b` as its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the others are what their names say")]
pub enum AtomicOp {
    Swap,
    Add,
    Sub,
    /// `a` minus the old value.
    ReverseSub,
    /// Subtracts, down to no less than 0.
    ClampedSub,
    /// Subtracts if there is that much.
    ConditionalSub,
    /// If the low words match, counts that word on and adds the high ones.
    OrderedAdd,
    /// Counts up to `a`, then starts at 0.
    Increment,
    /// Counts down to 0, then starts at `a`.
    Decrement,
    SignedMin,
    SignedMax,
    Min,
    Max,
    And,
    Or,
    Xor,
    /// Clears the bits of `a`, and sets those of `b`.
    MaskOr,
    /// Stores `a` where `b` was.
    CompareSwap,
    /// Subtracts `a` if there is that much, and otherwise adds `b`.
    Wrap,
    /// Stores each word of `a` whose top bit is set, without that bit.
    MarkedSwap,
    FloatAdd,
    FloatMin,
    FloatMax,
    FloatCompareSwap,
    PackedAddF16,
    PackedAddBf16,
    /// Takes `a` from the count of a barrier in LDS, which past 0 starts its next phase.
    BarrierArrive,
    /// An update of a ray's stack, or of a counter of the graphics pipeline.
    FixedFunction,
}

/// The side of a synchronisation that a cache instruction serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ordering {
    /// It invalidates.
    Acquire,
    /// It writes back.
    Release,
    /// It does both.
    AcquireRelease,
}

/// How the LDS unit moves words between lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permute {
    /// The offset is a pattern.
    Swizzle,
    /// Each lane names the lane to write.
    Forward,
    /// Each lane names the lane to read. An inactive one gives zero.
    Backward,
    /// The same, but inactive lanes give their values.
    BackwardFromAll,
}

/// A half of a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Half {
    Low,
    High,
}

/// The waves that an access is coherent with, as its cache bits say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    /// Those that share its first cache.
    Local,
    /// Its workgroup, also where that spans two such caches. On gfx125x, its cluster.
    Workgroup,
    /// All of the GPU.
    Device,
    /// The host and other GPUs too.
    System,
}

/// What a target's caches ask of code that shares memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coherence {
    /// Accesses say what their [`Scope`] is. Otherwise an atomic store is a plain one, and an atomic
    /// of the device's scope is the same as one of the system's.
    pub has_scope_bits: bool,
    /// How far a plain store has reached once it is complete. To go further takes a write-back.
    pub stores_reach: Scope,
}

impl Target {
    /// Its rules for sharing memory.
    pub const fn coherence(self) -> Coherence {
        let (has_scope_bits, stores_reach) = match self.arch() {
            Arch::Cdna2 => (false, Scope::Device),
            Arch::Cdna3 | Arch::Cdna4 | Arch::Gfx125 => (true, Scope::Workgroup),
            Arch::Rdna4 => (true, Scope::Device),
            _ => (false, Scope::System),
        };
        Coherence { has_scope_bits, stores_reach }
    }
}

/// The address space of an access.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemorySpace {
    /// Global memory, by a 64-bit address.
    Global,
    /// Global memory, LDS or scratch, as each address says.
    Flat,
    /// Private memory.
    Scratch,
    /// Through a buffer resource.
    Buffer,
    /// The workgroup's local data share.
    Lds,
    /// The global data share.
    Gds,
    /// Through an image resource.
    Image,
}

impl MemOp {
    /// A plain operation. The generated table starts from this.
    pub(crate) const fn new(addressing: Addressing, verb: Verb, bytes: u8) -> Self {
        Self {
            addressing,
            verb,
            bytes,
            transfer: Transfer::Plain,
            is_signed: false,
            half: None,
            via_lds: false,
            is_async: false,
            scales_offset: false,
            returns: false,
            scope: Scope::Local,
        }
    }

    /// Whether it is a load, a store or an atomic.
    #[inline]
    pub const fn is_access(&self) -> bool {
        matches!(self.verb, Verb::Load | Verb::Store | Verb::Atomic(_))
    }

    /// Whether each lane makes an access of its own.
    #[inline]
    pub const fn has_lanes(&self) -> bool {
        !self.is_scalar() && !matches!(self.addressing, Addressing::Tensor)
    }

    /// Whether it is an atomic.
    #[inline]
    pub const fn is_atomic(&self) -> bool {
        matches!(self.verb, Verb::Atomic(_))
    }

    /// Whether the wave makes it once, whatever EXEC holds.
    #[inline]
    pub const fn is_scalar(&self) -> bool {
        use Addressing::*;
        matches!(self.addressing, Scalar | ScalarBuffer | ScalarScratch)
    }

    /// Whether it is a load whose result goes to LDS.
    #[inline]
    pub const fn fills_lds(&self) -> bool {
        self.via_lds && matches!(self.verb, Verb::Load)
    }

    /// The space that its addresses are in.
    #[inline]
    pub const fn space(&self) -> MemorySpace {
        use Addressing::*;
        match self.addressing {
            Global | Scalar | Tensor => MemorySpace::Global,
            Flat => MemorySpace::Flat,
            Scratch | ScalarScratch => MemorySpace::Scratch,
            Buffer | IndexedBuffer | ScalarBuffer => MemorySpace::Buffer,
            Lds => MemorySpace::Lds,
            Gds => MemorySpace::Gds,
            Image => MemorySpace::Image,
        }
    }

    /// The bytes at all the addresses of one lane, or of the wave if it is scalar.
    pub const fn lane_bytes(&self) -> u8 {
        self.bytes << matches!(self.transfer, Transfer::Pair(_)) as u8
    }
}

impl Instruction {
    /// What it asks of the memory system or the LDS unit, with its modifiers taken in.
    pub fn mem_op(&self) -> Option<MemOp> {
        let mut op = self.op().facts().memory?;
        if self.is_set(Modifier::Gds) {
            op.addressing = Addressing::Gds;
        } else if self.is_set(Modifier::Idxen) {
            op.addressing = Addressing::IndexedBuffer;
        }
        op.via_lds |= self.is_set(Modifier::Lds);
        // Without a scalar base, the VGPRs of a flat or global access hold its whole address.
        op.scales_offset = self.is_set(Modifier::ScaleOffset)
            && (op.addressing == Addressing::Scratch || self.slot(Role::Base).is_some());
        op.returns = self.slot(Role::Dst).is_some();
        op.scope = self.scope(&op);
        Some(op)
    }

    /// The same, if it loads, stores or updates memory.
    #[inline]
    pub fn memory(&self) -> Option<MemOp> {
        self.op().facts().memory.filter(MemOp::is_access).and_then(|_| self.mem_op())
    }

    fn scope(&self, op: &MemOp) -> Scope {
        use Scope::*;
        let by_number = |number: usize| [Local, Workgroup, Device, System][number % 4];
        if let Some(field) = self.modifier(Modifier::Scope) {
            return by_number(field as usize);
        }
        let [glc, sc1] = [Modifier::Glc, Modifier::Sc1].map(|bit| self.is_set(bit));
        let has_scope_bits =
            self.target.coherence().has_scope_bits && self.setting(Modifier::Sc1).is_some();
        match op.verb {
            _ if op.addressing == Addressing::Lds => Workgroup,
            // Atomics are done in L2, and their glc bit only asks for the old value.
            Verb::Atomic(_) if sc1 => System,
            Verb::Atomic(_) => Device,
            _ if has_scope_bits => by_number(2 * usize::from(sc1) + usize::from(glc)),
            _ if sc1 => System,
            // gfx10's glc passes only the cache of one compute unit, and dlc that of its array.
            Verb::Load if glc && self.generation() == 10 && !self.is_set(Modifier::Dlc) => {
                Workgroup
            }
            _ if glc => Device,
            // The first vector caches write through.
            Verb::Store if !op.is_scalar() => Device,
            _ => op.scope,
        }
    }
}

//! Which places a step reads and writes, for observers that follow values.

use rocjitsu_isa::Op;

use super::Step;
use super::kernel::{Operands, Operation};
use super::ports::Kind;
use super::recording::Movement;
use crate::registers::{MAX_LANES, Registers, Row, Source, Word};

/// How values pass through a step.
#[derive(Clone, Copy)]
pub enum Dataflow {
    /// It computes a result in each active lane.
    Vector(Signature),
    /// It computes one for the wave.
    Scalar(Signature),
    /// It moves words between places that depend on the registers.
    Routed(fn(Registers, &Operands) -> Route),
}

/// What an operation reads and writes of its [`Operands`].
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    /// How the result depends on the sources.
    pub dependence: Dependence,
    /// The width of each source: 0, 16, 32 or 64. The second word of a 16-bit one has its shift.
    pub source_bits: [u8; 3],
    /// Some source has two words.
    pub has_wide_source: bool,
    /// It reads a lane mask, or SCC.
    pub reads_mask: bool,
    /// The width of its result, or 0 if that is only a mask.
    pub result_bits: u8,
    /// The result is a float.
    pub is_float: bool,
    /// It writes a lane mask, or SCC.
    pub sets_mask: bool,
    /// It writes as much of EXEC as its result has.
    pub sets_exec: bool,
}

/// How a result depends on its sources.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dependence {
    /// It is the first source, of one word.
    Move,
    /// It is the second source where the mask is set, and elsewhere the first. Each has one word.
    Choice,
    /// Each of its bits depends on all bits of all sources, as with floats.
    Total,
    /// Only [trials](Step::vary_lanes) tell. Both sets have a bit for each source.
    Partial {
        /// The sources whose bits come through one by one, if at all. The others enter into sums, or choose.
        copied: u8,
        /// Those among them that are shifted.
        shifted: u8,
    },
}

/// Where the words of a [`Dataflow::Routed`] step go.
#[allow(missing_docs, reason = "the variants tell of their fields")]
pub enum Route {
    /// One lane's word goes to a scalar. `chooser` names the lane. None is the first that is active.
    ReadLane { source: Source, lane: Option<usize>, chooser: Word, to: Word },
    /// The reverse.
    WriteLane { source: Word, lane: usize, chooser: Word, to: Row },
    /// Words move between lanes. `list` may name them, and [`Step::lane_sources`] tells which they are.
    Move { movement: Movement, list: Row },
    /// Each lane of the second row trades with the one `distance` higher in the first.
    Swap { rows: [Row; 2], distance: usize },
    /// All lanes of a row, of which M0 chooses one side. It may choose no destination.
    IndexedRow { from: Row, to: Option<Row> },
    /// The same for `count` scalar words.
    IndexedWords { from: [Word; 2], to: Option<Word>, count: u8 },
}

/// The lanes that those of a [`Route::Move`] read.
pub struct LaneSources {
    /// For each lane, the one that its pattern names.
    pub from: [u8; MAX_LANES],
    /// The lanes for which that exists.
    pub exist: u64,
}

impl Step {
    /// How values pass through it.
    #[inline(always)]
    pub fn dataflow(&self) -> &'static Dataflow {
        &self.recipe.dataflow
    }

    /// Its places.
    #[inline(always)]
    pub fn operands(&self) -> &Operands {
        &self.operands
    }
}

impl Signature {
    pub(super) const fn of<T: Operation>() -> Self {
        let mut source_bits = [0; 3];
        let mut count = 0;
        let mut reads_mask = false;
        let mut index = 0;
        while index < T::INPUTS.len() {
            match T::INPUTS[index] {
                Kind::Known => {}
                Kind::Mask => reads_mask = true,
                kind => {
                    source_bits[count] = bits(kind);
                    count += 1;
                }
            }
            index += 1;
        }
        let is_total =
            is_float(T::INPUTS[0]) && (is_float(T::OUTPUT) || matches!(T::OUTPUT, Kind::Mask));
        Self {
            dependence: if is_total { Dependence::Total } else { dependence(T::OP) },
            source_bits,
            has_wide_source: (source_bits[0] | source_bits[1] | source_bits[2]) & 64 != 0,
            reads_mask,
            result_bits: bits(T::OUTPUT),
            is_float: is_float(T::OUTPUT),
            sets_mask: T::SETS_MASK,
            sets_exec: T::SETS_EXEC,
        }
    }
}

const fn bits(kind: Kind) -> u8 {
    match kind {
        Kind::Value(format) | Kind::Exact(format) | Kind::Old(format) => format.bits() as u8,
        Kind::Exec => 64,
        Kind::Mask | Kind::Known => 0,
    }
}

const fn is_float(kind: Kind) -> bool {
    matches!(kind, Kind::Value(format) | Kind::Exact(format) if format.is_float())
}

/// Names the operations that compilers take values apart with, and put them together.
const fn dependence(op: Option<Op>) -> Dependence {
    use Op::*;
    let (copied, shifted) = match op {
        Some(VMovB32) => return Dependence::Move,
        Some(VCndmaskB32) => return Dependence::Choice,
        Some(
            VMovB16 | VMovB64 | VCndmaskB16 | VAndB32 | VOrB32 | VOr3B32 | VAndOrB32 | VBfiB32
            | VAndB16 | VOrB16 | VXorB32 | VXorB16 | VBitop2B32 | VBitop3B32 | VBitop3B16
            | VPackB32F16 | VPermlane16SwapB32 | VCvtU32U16 | VCvtI32I16 | SMovB32 | SMovB64
            | SCmovB32 | SCmovB64 | SCselectB32 | SCselectB64 | SAndB32 | SAndB64 | SOrB32 | SOrB64
            | SXorB32 | SXorB64 | SAndn2B32 | SAndn2B64 | SOrn2B32 | SOrn2B64 | SSextI32I8
            | SSextI32I16 | SPackLlB32B16 | SPackLhB32B16 | SPackHlB32B16 | SPackHhB32B16,
        ) => (0b111, 0),
        Some(VPermB32) => (0b011, 0),
        Some(SBitset0B32 | SBitset1B32 | SBitset0B64 | SBitset1B64) => (0b010, 0),
        Some(
            VLshlrevB16 | VLshrrevB16 | VAshrrevI16 | VLshlrevB32 | VLshrrevB32 | VAshrrevI32
            | VLshlrevB64 | VLshrrevB64 | VAshrrevI64,
        ) => (0b010, 0b010),
        Some(
            VBfeU32 | VBfeI32 | SLshlB32 | SLshrB32 | SAshrI32 | SLshlB64 | SLshrB64 | SAshrI64
            | SBfeU32 | SBfeI32 | SBfeU64 | SBfeI64,
        ) => (0b001, 0b001),
        Some(VAlignbitB32 | VAlignbyteB32) => (0b011, 0b011),
        Some(VLshlOrB32) => (0b101, 0b001),
        _ => (0, 0),
    };
    Dependence::Partial { copied, shifted }
}

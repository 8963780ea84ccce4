//! What an instruction costs before any waiting, and what it counts as.

use rocjitsu_isa::{
    Addressing, Arch, Class, Counters, Effort, Family, Hazard, Instruction, MatrixShape, MemOp,
    MemorySpace, Modifier, NumberType, Op, Ordering, RegisterSet, Role, Scope, Value, Verb,
};
use rocjitsu_sim::Fetch;
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes};

use crate::hardware::Hardware;
use crate::parameters::Parameter;
use crate::totals::{Precision, listed};

/// How many instructions ahead the user of a result is looked for. One that is further never waits.
pub const LOOKAHEAD: usize = 8;
/// In [`Note::leaves`], a counter that is not waited for.
pub const ANY_NUMBER: u8 = u8::MAX;
/// `s_sleep` counts in this many cycles.
const SLEEP_CYCLES: f64 = 64.0;

listed! {
    /// How the replay treats an instruction.
    Kind {
        /// It takes only its wave's time.
        Control,
        /// It holds the scalar ALU.
        Scalar,
        /// It holds the vector ALU.
        Vector,
        /// It holds RDNA's unit for transcendentals.
        Transcendental,
        /// It holds the matrix unit.
        Matrix,
        /// It holds both that and the vector ALU.
        BlockingMatrix,
        /// It waits for counters.
        Wait,
        /// It waits for its workgroup.
        Barrier,
        /// It waits for all that is outstanding.
        End,
        /// It goes to LDS.
        Lds,
        /// It goes to the scalar cache.
        ScalarLoad,
        /// It reads through the vector caches.
        Load,
        /// It writes through them.
        Store,
        /// It goes to where the GPU is coherent.
        Atomic,
        /// It empties the vector caches.
        Invalidate,
        /// It goes to L2, and touches no line.
        Fence,
    }
}

#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Note {
    /// The cycles until its wave can issue the next.
    pub issue: f32,
    /// Those for which it holds its ALU, or else its passes over LDS if it has no conflict.
    pub hold: f32,
    /// Those until the user of its result can issue.
    pub latency: f32,
    /// For each of a pair, the operations in a lane, or in the wave if it multiplies matrices.
    pub operations: [u32; 2],
    /// The numbers of their [`Precision`]s.
    pub precisions: [u8; 2],
    /// How many instructions later that user comes, or 0.
    pub distance: u8,
    kind: u8,
    /// See [`Instruction::leaves_outstanding`].
    pub leaves: [u8; 3],
    /// The same for gfx125x's copies between memory and LDS, whose two counters the model takes for one.
    pub leaves_copying: u8,
    /// It is such a copy, by lanes or of a tile.
    pub is_copy: u8,
    pub is_tile: u8,
    unused: u8,
    pub waits_for_stores: u8,
    /// It raises RDNA's counter of stores, in place of that of loads.
    pub counts_as_store: u8,
    /// The vector caches that it goes past: none, L1, or the array's too.
    pub bypassed: u8,
    /// It gives the wave what another may just have written.
    pub can_poll: u8,
    pub is_scratch: u8,
    pub via_lds: u8,
    pub lane_bytes: u8,
    pub size: u8,
    pub is_atomic: u8,
}

fn precision_of(number: NumberType) -> Precision {
    use NumberType::*;
    match number {
        F64 => Precision::F64,
        F32 | Xf32 => Precision::F32,
        F16 => Precision::F16,
        Bf16 => Precision::Bf16,
        Fp4 | Fp6 | Bf6 | Fp8 | Bf8 | F8f6f4 => Precision::F8,
        I4 | U4 | I8 | U8 | I16 | U16 | I32 | U32 | I64 | U64 | Iu4 | Iu8 => Precision::Integer,
    }
}

fn multiply_adds(shape: &MatrixShape) -> u32 {
    u32::from(shape.rows) * u32::from(shape.size) * u32::from(shape.depth) * u32::from(shape.blocks)
}

/// The operations that one half of a pair counts as.
fn operations_of(part: &Instruction) -> Option<(Precision, u32)> {
    let facts = part.op().facts();
    match facts.family {
        Family::Dot { terms, factor, .. } => Some((precision_of(factor), 2 * u32::from(terms))),
        Family::Matrix(shape) => Some((precision_of(shape.factors[0]), 2 * multiply_adds(&shape))),
        _ => facts.arithmetic.map(|it| (precision_of(it.operands), it.operations.into())),
    }
}

/// The cycles of a matrix instruction: its multiply-adds at the unit's rate, in no fewer passes than its
/// results take to write.
fn matrix_cycles(hardware: &Hardware, instruction: &Instruction, shape: &MatrixShape) -> f64 {
    let arch = hardware.target.arch();
    let is_narrow = |format| instruction.modifier(format).is_some_and(|it| it >= 2);
    let doubles_rate = match shape.factors[0] {
        NumberType::Iu4 | NumberType::Fp4 => true,
        NumberType::F8f6f4 if shape.is_wmma => instruction.chooses_fp4_factors(),
        NumberType::F8f6f4 => is_narrow(Modifier::Cbsz) && is_narrow(Modifier::Blgp),
        _ => false,
    };
    let rate = match shape.factors[0] {
        NumberType::Xf32 => hardware.matrix_rate(Precision::F16) / 2.0,
        factor => hardware.matrix_rate(precision_of(factor)),
    };
    let rate = rate * f64::from(1 << (u32::from(doubles_rate) + u32::from(shape.is_sparse)));
    let size = f64::from(shape.size);
    let least = match () {
        () if shape.is_wmma => 8.0,
        () if shape.factors[0] == NumberType::F64 => 16.0,
        () if shape.blocks > 1 || matches!(arch, Arch::Cdna1 | Arch::Cdna2) => 2.0 * size,
        () => size,
    };
    (f64::from(multiply_adds(shape)) / rate.max(1.0)).max(least)
}

/// How many instructions after `pc` one reads what this writes, if the code runs straight on.
fn distance_to_user(instruction: &Instruction, mut pc: u64, fetch: &mut Fetch) -> Option<u8> {
    let written = instruction.usage().writes & RegisterSet::VGPRS;
    let mut last = *instruction;
    for distance in 1..LOOKAHEAD as u8 {
        pc = pc.wrapping_add(last.size() as u64);
        let msbs = last.vgpr_msbs().after(&last)?;
        last = fetch(pc).filter(|it| !matches!(it.class(), Class::Branch | Class::End))?;
        last = last.with_vgpr_msbs(msbs);
        if !(last.usage().reads & written).is_empty() {
            return Some(distance);
        }
    }
    None
}

impl Note {
    pub fn kind(&self) -> Kind {
        Kind::ALL.get(usize::from(self.kind)).copied().unwrap_or(Kind::Control)
    }

    /// That of an instruction which cannot be read any more.
    pub fn unknown() -> Self {
        Self { leaves: [ANY_NUMBER; 3], leaves_copying: ANY_NUMBER, ..Self::new_zeroed() }
    }

    pub fn of(hardware: &Hardware, instruction: &Instruction, pc: u64, fetch: &mut Fetch) -> Self {
        let issue = hardware.get(Parameter::IssueCycles);
        let mut note = Self {
            issue: issue as f32,
            size: instruction.size() as u8,
            leaves: instruction.leaves_outstanding().map(|count| count.unwrap_or(ANY_NUMBER)),
            leaves_copying: instruction
                .leaves_copying()
                .into_iter()
                .flatten()
                .min()
                .unwrap_or(ANY_NUMBER),
            waits_for_stores: instruction.waits_for_stores().into(),
            ..Self::new_zeroed()
        };
        let counted = note.operations.iter_mut().zip(&mut note.precisions);
        for ((operations, precision), part) in counted.zip(instruction.parts()) {
            let (of_type, count) = operations_of(&part).unwrap_or((Precision::F32, 0));
            *precision = of_type as u8;
            *operations = count;
        }
        let immediate = match instruction.operand(Role::Immediate).map(|it| it.value) {
            Some(Value::Immediate(bits)) => f64::from(bits as u16),
            _ => 0.0,
        };
        let kind = match (instruction.class(), instruction.op()) {
            // The model has only the workgroup's own barrier.
            (_, Op::SBarrierWait) if !instruction.names_workgroup_barrier() => Kind::Control,
            (_, Op::SBarrier | Op::SBarrierWait) => Kind::Barrier,
            (_, Op::SNop) => note.taking(issue * (1.0 + f64::from(immediate as u8 % 16))),
            (_, Op::SSleep) => note.taking(issue + SLEEP_CYCLES * f64::from(immediate as u8 % 128)),
            (_, Op::SDelayAlu | Op::SSetVgprMsb) => note.taking(0.0),
            (Class::End, _) => Kind::End,
            (Class::Wait, _) => Kind::Wait,
            (Class::ScalarAlu, _) => {
                note.hold = issue as f32;
                Kind::Scalar
            }
            (Class::ScalarMemory, _) => note.accessing(hardware, instruction, Kind::ScalarLoad),
            (Class::Lds, _) => note.accessing(hardware, instruction, Kind::Lds),
            (Class::VectorMemory, _) => note.accessing(hardware, instruction, Kind::Load),
            (Class::VectorAlu | Class::Matrix, _) => note.computing(hardware, instruction),
            _ => Kind::Control,
        };
        if note.latency > note.issue {
            note.distance = distance_to_user(instruction, pc, fetch).unwrap_or(0);
        }
        Self { kind: kind as u8, ..note }
    }

    fn taking(&mut self, cycles: f64) -> Kind {
        self.issue = cycles as f32;
        Kind::Control
    }

    fn computing(&mut self, hardware: &Hardware, instruction: &Instruction) -> Kind {
        let facts = instruction.op().facts();
        let issue = hardware.get(Parameter::IssueCycles);
        if let Family::Matrix(shape) = &facts.family {
            self.hold = matrix_cycles(hardware, instruction, shape) as f32;
            let is_blocking = match shape.factors[0] {
                NumberType::F64 => true,
                NumberType::F32 => matches!(hardware.target.arch(), Arch::Cdna3 | Arch::Cdna4),
                _ => shape.is_wmma && hardware.target.arch() != Arch::Gfx125,
            };
            return if is_blocking { Kind::BlockingMatrix } else { Kind::Matrix };
        }
        let is_transcendental = facts.hazard == Hazard::Transcendental;
        let slowdown = |applies: bool, by| if applies { hardware.get(by) } else { 1.0 };
        let slowdown = slowdown(is_transcendental, Parameter::TranscendentalSlowdown)
            * match facts.effort {
                Effort::Ordinary => 1.0,
                Effort::Double => hardware.get(Parameter::DoubleSlowdown),
                Effort::WideInteger => hardware.get(Parameter::MultiplySlowdown).min(2.0),
                Effort::Multiplication => hardware.get(Parameter::MultiplySlowdown),
            };
        // The second ALU of a lane serves the upper half of a wave of 64, for floats.
        let has_second_alu = hardware.issues_twice() && self.operations[0] != 0 && slowdown == 1.0;
        let takes_two_passes =
            hardware.is_rdna && instruction.dialect().lanes > 32 && !has_second_alu;
        let pass = if takes_two_passes { 2.0 * issue } else { issue };
        let hold = pass * slowdown;
        self.hold = hold as f32;
        self.latency = (hardware.get(Parameter::AluLatency) + hold - issue) as f32;
        if hardware.is_rdna && is_transcendental && facts.effort == Effort::Ordinary {
            self.issue = pass as f32;
            return Kind::Transcendental;
        }
        self.issue = self.hold;
        Kind::Vector
    }

    fn accessing(&mut self, hardware: &Hardware, instruction: &Instruction, unit: Kind) -> Kind {
        let Some(op) = instruction.mem_op() else { return unit };
        let MemOp { verb, scope, .. } = op;
        self.lane_bytes = op.lane_bytes();
        self.is_scratch = (op.space() == MemorySpace::Scratch).into();
        self.is_atomic = op.is_atomic().into();
        self.via_lds = op.via_lds.into();
        self.is_copy = op.is_async.into();
        self.is_tile = (op.addressing == Addressing::Tensor).into();
        let words = f64::from(op.lane_bytes().div_ceil(4).max(1));
        let lds_bytes = 4.0 * words * f64::from(instruction.dialect().lanes);
        self.hold = (lds_bytes / hardware.lds_pass_bytes()) as f32;
        if unit == Kind::Lds {
            // The data follows the address on the same bus.
            self.issue *= if verb == Verb::Load { 1.0 } else { 1.0 + words as f32 };
            return unit;
        }
        // A workgroup of CDNA has one L1, so that is coherent for it.
        self.bypassed = match scope {
            Scope::Local => 0,
            Scope::Workgroup => hardware.is_rdna.into(),
            Scope::Device | Scope::System => 2,
        };
        self.can_poll = (op.returns && scope != Scope::Local).into();
        self.counts_as_store =
            (instruction.counters().bits() & Counters::VECTOR.bits() == 0).into();
        match verb {
            _ if unit == Kind::ScalarLoad => unit,
            Verb::Load => Kind::Load,
            Verb::Store => Kind::Store,
            Verb::Atomic(_) => Kind::Atomic,
            Verb::Fence(Ordering::Acquire | Ordering::AcquireRelease) => Kind::Invalidate,
            Verb::Fence(Ordering::Release) | Verb::Hint | Verb::Permute(_) => Kind::Fence,
        }
    }
}

#[cfg(test)]
mod tests {
    use rocjitsu_sim::Preset;

    use super::*;
    use crate::Parameters;

    #[test]
    fn matrix_instructions_take_the_cycles_that_amd_states() {
        let stated = [
            ("mi100", Op::VMfmaF324x4x116bF32, 8.0),
            ("mi100", Op::VMfmaF3232x32x8F16, 64.0),
            ("mi210", Op::VMfmaF644x4x44bF64, 16.0),
            ("mi210", Op::VMfmaF324x4x216bBf16, 8.0),
            ("mi210", Op::VMfmaF3216x16x16F16, 32.0),
            ("mi300x", Op::VMfmaF3232x32x8F16, 32.0),
            ("mi300x", Op::VMfmaF3216x16x8Xf32, 16.0),
            ("mi300x", Op::VMfmaF3232x32x2F32, 64.0),
            ("mi300x", Op::VMfmaF6416x16x4F64, 32.0),
            ("mi300x", Op::VSmfmacF3216x16x32F16, 16.0),
            ("mi355x", Op::VMfmaF3232x32x16F16, 32.0),
            ("mi355x", Op::VMfmaF6416x16x4F64, 64.0),
            ("rx7900xtx", Op::VWmmaF3216x16x16F16, 32.0),
            ("rx7900xtx", Op::VWmmaI3216x16x16Iu4, 16.0),
            ("rx9070xt", Op::VWmmaI3216x16x16Iu4, 8.0),
            ("rx9070xt", Op::VSwmmacF3216x16x32F16, 16.0),
        ];
        for (product, op, cycles) in stated {
            let preset = Preset::named(product).unwrap();
            let hardware = Hardware::new(&preset.topology, &Parameters::of(preset));
            let Family::Matrix(shape) = op.facts().family else { panic!("{op:?}") };
            let any = Instruction::decode(hardware.target, &[0, 0, 0x80, 0xbf]).unwrap();
            assert_eq!(matrix_cycles(&hardware, &any, &shape), cycles, "{product} {op:?}");
        }
    }
}

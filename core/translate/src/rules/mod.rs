//! What becomes of each instruction that the new target lacks, or reads otherwise.

mod dots;
mod floats;
mod integers;
mod lanes;
mod matrices;
mod scalars;
mod small_floats;
mod variants;

use core::ffi::CStr;

use rocjitsu_isa::{Family, Instruction, Modifier, Op, Operand, Register, Role, Transfer};
use rocjitsu_patch::Expansion;

use crate::carry::{has_scalar_beside_dpp, is_flat_scratch};
use crate::code::{Code, Source};

/// Code has been written, or there is a reason why not.
type Outcome = Result<(), &'static CStr>;

const NO_RULE: &CStr = c"the target has no such instruction, and no others do its work";
const OPERANDS: &CStr = c"the target has no instructions for these operands or modifiers";

/// An instruction with the operands that a rule is to use, which need not be its own.
#[derive(Clone, Copy)]
struct Operation<'i> {
    instruction: &'i Instruction,
    op: Op,
    result: Register,
    /// One that the instruction lacks is 0.
    sources: [Source; 3],
}

impl Operation<'_> {
    fn modifier(&self, modifier: Modifier) -> u32 {
        self.instruction.modifier(modifier).unwrap_or(0).cast_unsigned()
    }

    /// A bit of a modifier that has one for each source, and then one for the result.
    fn bit(&self, modifier: Modifier, index: u32) -> bool {
        self.modifier(modifier) >> index & 1 != 0
    }

    /// The modifiers of a float result, for the last instruction to take over.
    fn output_modifiers(&self) -> [(Modifier, i32); 2] {
        [Modifier::Clamp, Modifier::Omod].map(|it| (it, self.modifier(it).cast_signed()))
    }

    /// Refuses modifiers that a rule cannot honour.
    fn without(&self, modifiers: &[Modifier]) -> Outcome {
        if modifiers.iter().all(|&it| self.modifier(it) == 0) { Ok(()) } else { Err(OPERANDS) }
    }

    /// The result's registers.
    fn destination(&self) -> Operand {
        let dwords = self.instruction.operand(Role::Dst).map_or(0, |it| it.dwords);
        Operand { dwords, ..Operand::new(Role::Dst, self.result.into()) }
    }
}

pub fn expand(instruction: &Instruction, expansion: &mut Expansion) -> Outcome {
    let code = &mut Code(expansion);
    let destination = instruction.operand(Role::Dst);
    let source = |role| instruction.operand(role).map_or(0.into(), Source);
    let it = &Operation {
        instruction,
        op: instruction.op(),
        result: destination.and_then(|it| Register::of(it.value)).unwrap_or(Register::SCC),
        sources: [Role::Src0, Role::Src1, Role::Src2].map(source),
    };
    match (it.op.facts().family, instruction.memory()) {
        _ if destination.is_some_and(|it| is_flat_scratch(&it)) => {
            scalars::discard_result(code, it)
        }
        _ if has_scalar_beside_dpp(instruction) => variants::scalar_beside_dpp(code, it),
        (Family::ScalarTwin(twin), _) => scalars::float(code, it, twin),
        (Family::Matrix(shape), _) => matrices::product(code, it, shape),
        (_, Some(access)) => match access.transfer {
            Transfer::Transposed(bits) => {
                lanes::transposing_read(code, it, bits.into(), access.bytes.into())
            }
            _ if access.fills_lds() && access.bytes > 4 => {
                lanes::wide_load_to_lds(code, it, access.bytes.into())
            }
            _ => Err(NO_RULE),
        },
        _ => variants::expand(code, it, arithmetic),
    }
}

fn arithmetic(code: &mut Code, it: &Operation) -> Outcome {
    use Op::*;
    match (it.op, it.op.facts().family) {
        (VBitop3B32 | VBitop3B16, _) => integers::truth_table(code, it),
        (VAshrPkI8I32 | VAshrPkU8I32, _) => integers::shift_and_pack(code, it),
        (VPrngB32, _) => integers::random(code, it),
        (VMadU64U32 | VMadI64I32, _) => integers::wide_product(code, it),
        (VPermlane16SwapB32, _) => lanes::swap(code, it, 16),
        (VPermlane32SwapB32, _) => lanes::swap(code, it, 32),
        (VCvtF32Bf16, _) => floats::from_bf16(code, it),
        (VCvtPkBf16F32, _) => floats::to_bf16_pair(code, it),
        (VCvtPkF16F32, _) => floats::to_f16_pair(code, it),
        (VMinimum3F32, _) => floats::extreme(code, it, VMin3F32),
        (VMaximum3F32, _) => floats::extreme(code, it, VMax3F32),
        (VPkMinimum3F16, _) => floats::packed_extreme(code, it, VPkMinF16),
        (VPkMaximum3F16, _) => floats::packed_extreme(code, it, VPkMaxF16),
        (VMadF32 | VMacF32 | VMadakF32 | VMadmkF32, _) => floats::unfused(code, it, VMulF32),
        (VMadLegacyF32, _) => floats::unfused(code, it, VMulLegacyF32),
        (STrap, _) => scalars::abort(code),
        (_, Family::Dot { terms, factor, .. }) => dots::product(code, it, terms.into(), factor),
        (_, Family::Convert(conversion)) => small_floats::convert(code, it, conversion),
        _ => Err(NO_RULE),
    }
}

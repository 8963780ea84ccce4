//! What moves values between lanes, or between lanes and LDS.

use rocjitsu_isa::{Encoding, Modifier, Op, Operand, Register, Role, Value};

use super::{NO_RULE, OPERANDS, Operation, Outcome};
use crate::code::{Code, Parts, Source, alu};

/// `v_permlane16_swap_b32` and `v_permlane32_swap_b32`: each lane of the second register that lacks this
/// bit trades places with the lane of the first that has it. They read lanes that are off too.
pub fn swap(code: &mut Code, it: &Operation, bit: u32) -> Outcome {
    let first = it.result;
    let second =
        Register::of(it.sources[0].0.value).filter(|_| it.sources[0].is_vgpr()).ok_or(OPERANDS)?;
    let traded = code.vgpr();
    let is_upper = code.lanes_with(bit);
    code.with_exec(-1, |code| {
        let partner = code.lane();
        alu! { code;
            partner = VXorB32(bit, partner);
            partner = VLshlrevB32(2, partner);
            traded = VCndmaskB32(second, first, is_upper);
        }
        code.permute(traded, partner, 0, traded.into());
        code.wait_for_lds();
    });
    alu! { code;
        first = VCndmaskB32(first, traded, is_upper);
        second = VCndmaskB32(traded, second, is_upper);
    }
    Ok(())
}

fn read_lds(code: &mut Code, op: Op, result: Register, address: Register, offset: u32) {
    let operands =
        [Operand::new(Role::Dst, result.into()), Operand::new(Role::Address, address.into())];
    code.0.emit(op, &operands, &[(Modifier::Offset, offset.cast_signed())]);
}

/// `ds_read_*_tr_*`. What 16 lanes would read, laid end to end, is a matrix with rows of 16 elements, and
/// each of them gets a column. So a lane fetches the address of each row's owner, and reads its element.
pub fn transposing_read(code: &mut Code, it: &Operation, bits: u32, bytes: u32) -> Outcome {
    /// The reads that are under way together.
    const BATCH: u32 = 4;
    let elements = (8 * bytes / bits.max(1)).clamp(1, 16);
    let offset = it.modifier(Modifier::Offset);
    let own = it.instruction.operand(Role::Address).ok_or(NO_RULE)?;
    let destination = it.destination();
    let is_direct = matches!(destination.value, Value::Vgpr(_)) && !destination.overlaps(&own);
    let result = if is_direct { it.result } else { code.0.vgprs(destination.dwords.into()) };
    code.with_exec(-1, |code| {
        let owner = code.lane();
        let start = code.vgpr();
        let batch: [Register; BATCH as usize] = code.vgprs();
        let first = batch[0];
        // Where the element starts in its owner's bytes, in bits; and the owner of the first row.
        alu! { code;
            start = VAndB32(elements - 1, owner);
            start = VMulU32U24(bits, start);
            first = VBfeU32(owner, elements.trailing_zeros(), 4 - elements.trailing_zeros());
            owner = VAndB32(48, owner);
            owner = VAddLshlU32(owner, first, 2);
        }
        let byte = if bits.is_multiple_of(8) { start } else { code.vgpr() };
        alu! { code; byte = VLshrrevB32(3, start); }
        // An element of six bits may end in the next byte, which is not read otherwise.
        let straddling = (bits == 6).then(|| {
            let [step, next] = code.vgprs();
            alu! { code; step = VAddU32(5, start); step = VLshrrevB32(3, step); step = VSubU32(step, byte); }
            [step, next]
        });
        if !bits.is_multiple_of(8) {
            alu! { code; start = VAndB32(7, start); }
        }
        for first_row in (0..elements).step_by(BATCH as usize) {
            let rows = || (first_row..first_row + BATCH).zip(batch);
            rows().for_each(|(row, value)| code.permute(value, owner, 4 * 16 / elements * row, own.into()));
            code.wait_for_lds();
            for value in batch {
                alu! { code; value = VAddU32(value, byte); }
                if let Some([step, next]) = straddling {
                    alu! { code; next = VAddU32(value, step); }
                    read_lds(code, Op::DsReadU8, next, next, offset);
                }
                read_lds(code, if bits == 16 { Op::DsReadU16 } else { Op::DsReadU8 }, value, value, offset);
                if let Some([_, next]) = straddling {
                    code.wait_for_lds();
                    alu! { code; value = VLshlOrB32(next, 8, value); }
                }
            }
            if straddling.is_none() {
                code.wait_for_lds();
            }
            for (row, value) in rows() {
                if !bits.is_multiple_of(8) {
                    alu! { code; value = VBfeU32(value, start, bits); }
                }
                append(code, result, row * bits, bits, value);
            }
        }
        let write = if matches!(destination.value, Value::Agpr(_)) { Op::VAccvgprWriteB32 } else { Op::VMovB32 };
        for word in (0..destination.dwords.into()).filter(|_| !is_direct) {
            code.alu(write, it.result.plus(word), &[result.plus(word).into()], &[]);
        }
    });
    Ok(())
}

/// Puts an element at a bit of some registers, which are filled from their first bit on.
pub fn append(code: &mut Code, first: Register, start: u32, width: u32, value: Register) {
    let word = first.plus((start / 32) as u16);
    let next = word.plus(1);
    match start % 32 {
        0 => code.copy(word, value.into()),
        shift => alu! { code; word = VLshlOrB32(value, shift, word); },
    }
    if start % 32 + width > 32 {
        alu! { code; next = VLshrrevB32(32 - start % 32, value); }
    }
}

/// A load of 12 or 16 bytes a lane into LDS, where the lanes lie 16 bytes apart. It goes by way of VGPRs,
/// and has ended when the code has.
pub fn wide_load_to_lds(code: &mut Code, it: &Operation, bytes: u32) -> Outcome {
    const WAIT_FOR_LOADS: u32 = 0x0f70;
    const LDS_ADDRESS_BITS: u32 = 18;
    let op = match (it.instruction.encoding(), bytes) {
        (Encoding::Global, 12) => Op::GlobalLoadDwordx3,
        (Encoding::Global, _) => Op::GlobalLoadDwordx4,
        _ => it.op,
    };
    let data = code.0.vgprs((bytes / 4) as u16);
    let mut parts = Parts::of(it.instruction);
    parts.modifiers.retain(|it| it.0 != Modifier::Lds);
    parts.set(Role::Dst, data);
    code.0.emit(op, &parts.operands, &parts.modifiers);
    let address = code.lane();
    let base = code.vgpr();
    alu! { code;
        base = VBfeU32(Register::M0, 0, LDS_ADDRESS_BITS);
        address = VLshlAddU32(address, 4, base);
    }
    if let offset @ 1.. = it.modifier(Modifier::Offset) {
        alu! { code; address = VAddU32(offset, address); }
    }
    code.immediate(Op::SWaitcnt, WAIT_FOR_LOADS);
    // These need no more than the alignment of a word.
    let word = |index, role| Source::from(data.plus(index)).as_role(role);
    let address = Operand::new(Role::Address, address.into());
    code.0.emit(
        Op::DsWrite2B32,
        &[address, word(0, Role::Data0), word(1, Role::Data1)],
        &[(Modifier::Offset1, 1)],
    );
    match bytes {
        12 => {
            code.0.emit(Op::DsWriteB32, &[address, word(2, Role::Data0)], &[(Modifier::Offset, 8)])
        }
        _ => {
            let places = [(Modifier::Offset0, 2), (Modifier::Offset1, 3)];
            code.0.emit(
                Op::DsWrite2B32,
                &[address, word(2, Role::Data0), word(3, Role::Data1)],
                &places,
            );
        }
    }
    code.wait_for_lds();
    Ok(())
}

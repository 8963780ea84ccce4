//! Instructions: decode, describe, print, change, make and encode.

use core::ffi::{c_char, c_void};

use rocjitsu_isa::{DecodeError, Dialect, EncodeError, Instruction, Modifier, Target, VgprMsbs};

use crate::arguments::{Result, buffer, bytes, or, output, print, status};
use crate::code_object::rj_code_string_t;
use crate::instruction_kinds::*;
use crate::instruction_modifiers::{modifier_number, rj_code_modifier_t};
use crate::opaque::Opaque;
use crate::status::*;
use crate::target::{self, rj_code_target_t, target_number};

/// The most bytes that an instruction has.
pub const ROCJITSU_CODE_INST_MAX_SIZE: usize = 20;

const _: () = assert!(ROCJITSU_CODE_INST_MAX_SIZE == Instruction::MAX_SIZE);

/// A valid instruction. It borrows nothing, and may be copied.
#[repr(C)]
pub struct rj_code_inst_t {
    opaque: [u64; 16],
}

// SAFETY: the field is private, and the tag is this type's own.
unsafe impl Opaque for rj_code_inst_t {
    type Value = Instruction;
    const TAG: u64 = u64::from_le_bytes(*b"rj:instr");
}

/// What an instruction is and does.
#[repr(C)]
pub struct rj_code_inst_info_t {
    /// The mnemonic as LLVM prints it, such as `v_add_f32_e32`. It is static.
    pub mnemonic: rj_code_string_t,
    /// Its operation's name, which is the same for every encoding and target, such as
    /// `v_add_f32`. It is static.
    pub operation: rj_code_string_t,
    /// Its length in bytes, with any literal.
    pub size: usize,
    /// Its operands.
    pub operand_count: usize,
    /// The processor that it is for.
    pub target: rj_code_target_t,
    /// Its broad kind.
    pub inst_class: rj_code_inst_class_t,
    /// The format of its bits.
    pub encoding: rj_code_encoding_t,
    /// The registers that it reads beside its operands.
    pub implicit_reads: rj_code_implicit_t,
    /// The registers that it writes beside its operands.
    pub implicit_writes: rj_code_implicit_t,
    /// Where it accesses memory.
    pub memory_space: rj_code_memory_space_t,
    /// How it accesses memory.
    pub memory_access: rj_code_memory_access_t,
    /// Bytes for each lane, or for the wave if the access is scalar. `ds_read2` and its like count
    /// both addresses. It is 0 when a format decides.
    pub memory_bytes: u32,
    /// The wave size that it was decoded for.
    pub wave_size: u32,
    /// Zero.
    pub reserved: [u64; 6],
}

impl From<&Instruction> for rj_code_inst_info_t {
    fn from(instruction: &Instruction) -> Self {
        let memory = instruction.memory();
        Self {
            mnemonic: instruction.mnemonic().as_bytes().into(),
            operation: instruction.op().name().as_bytes().into(),
            size: instruction.size(),
            operand_count: instruction.operands().count(),
            target: target_number(instruction.target()),
            inst_class: class_number(instruction.class()),
            encoding: encoding_number(instruction.encoding()),
            implicit_reads: implicit_bits(instruction.implicit_reads()),
            implicit_writes: implicit_bits(instruction.implicit_writes()),
            memory_space: memory.map_or(ROCJITSU_CODE_SPACE_NONE, |it| space_number(it.space())),
            memory_access: memory.map_or(ROCJITSU_CODE_ACCESS_NONE, |it| access_number(it.verb)),
            memory_bytes: memory.map_or(0, |it| it.lane_bytes().into()),
            wave_size: instruction.dialect().lanes.into(),
            reserved: [0; 6],
        }
    }
}

fn decode_cause(error: DecodeError) -> rj_status_t {
    match error {
        DecodeError::UnsupportedTarget => ROCJITSU_STATUS_UNSUPPORTED_TARGET,
        DecodeError::Truncated => ROCJITSU_STATUS_TRUNCATED,
        DecodeError::UnknownOpcode => ROCJITSU_STATUS_UNKNOWN_OPCODE,
        DecodeError::ReservedBits => ROCJITSU_STATUS_RESERVED_BITS,
        DecodeError::InvalidOperand => ROCJITSU_STATUS_INVALID_OPERAND,
        DecodeError::InvalidModifier => ROCJITSU_STATUS_INVALID_MODIFIER,
    }
}

pub(crate) fn encode_cause(error: EncodeError) -> rj_status_t {
    match error {
        EncodeError::UnsupportedTarget => ROCJITSU_STATUS_UNSUPPORTED_TARGET,
        EncodeError::NoSuchOpcode => ROCJITSU_STATUS_UNKNOWN_OPCODE,
        EncodeError::NoSuchOperand | EncodeError::NoSuchModifier => ROCJITSU_STATUS_NOT_FOUND,
        EncodeError::Unencodable => ROCJITSU_STATUS_UNENCODABLE,
        EncodeError::BranchOutOfRange => ROCJITSU_STATUS_BRANCH_OUT_OF_RANGE,
    }
}

/// A wave size of 0 is the target's usual one.
pub(crate) fn dialect(target: rj_code_target_t, wave_size: u32) -> Result<Dialect> {
    let usual = Dialect::from(target::target(target)?);
    let lanes = wave_size.try_into().or(Err(ROCJITSU_STATUS_UNSUPPORTED_TARGET))?;
    Ok(Dialect { lanes: or(lanes, usual.lanes), ..usual })
}

/// Decodes the instruction at the start of `data`, which may have any alignment. It reads no more
/// than `size` bytes. On RDNA it is read for waves of 32 lanes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_decode(
    target: rj_code_target_t,
    data: *const c_void,
    size: usize,
    inst: *mut rj_code_inst_t,
) -> rj_status_t {
    // SAFETY: the caller's pointers are null or valid.
    unsafe { rj_code_inst_decode_for_wave(target, 0, data, size, inst) }
}

/// The same for a wave size, which decides how wide lane masks and matrices are. 0 means the
/// target's usual one. A size that it lacks gives `ROCJITSU_STATUS_UNSUPPORTED_TARGET`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_decode_for_wave(
    target: rj_code_target_t,
    wave_size: u32,
    data: *const c_void,
    size: usize,
    inst: *mut rj_code_inst_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller's pointers are null or valid.
        let (code, store) = unsafe { (bytes(data, size)?, Opaque::output(inst)?) };
        store(Instruction::decode(dialect(target, wave_size)?, code).map_err(decode_cause)?);
        Ok(())
    })
}

/// Gives the other half of a VOPD pair, or `ROCJITSU_STATUS_NOT_FOUND`. Decoding gives the first half.
/// Each has its own operation and operands, and both have the bytes and the text of the whole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_get_partner(
    inst: *const rj_code_inst_t,
    partner: *mut rj_code_inst_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller's pointers are null or valid.
        let (instruction, store) = unsafe { (*Opaque::get(inst)?, Opaque::output(partner)?) };
        store(instruction.partner().ok_or(ROCJITSU_STATUS_NOT_FOUND)?);
        Ok(())
    })
}

/// Gives an instruction the high bits of VGPRs' numbers that a wave of gfx1250 or gfx1251 runs it with:
/// the low byte of the operand of `s_set_vgpr_msb`. Decoding gives 0. Its operands, its registers and its
/// text then have the whole numbers. Other targets have no such bits, and ignore them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_set_vgpr_msbs(
    inst: *mut rj_code_inst_t,
    msbs: u8,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller's pointer is null or valid.
        let instruction = unsafe { Opaque::get_mut(inst)? };
        *instruction = instruction.with_vgpr_msbs(VgprMsbs(msbs));
        Ok(())
    })
}

/// Gives the high bits that the wave has once the instruction has run, which are those of the next, or
/// `ROCJITSU_STATUS_NOT_FOUND` if it sets them from a register.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_get_next_vgpr_msbs(
    inst: *const rj_code_inst_t,
    msbs: *mut u8,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller's pointers are null or valid.
        let (instruction, msbs) = unsafe { (Opaque::get(inst)?, output(msbs)?) };
        msbs.write(instruction.vgpr_msbs().after(instruction).ok_or(ROCJITSU_STATUS_NOT_FOUND)?.0);
        Ok(())
    })
}

/// Describes an instruction.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_get_info(
    inst: *const rj_code_inst_t,
    info: *mut rj_code_inst_info_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller's pointers are null or valid.
        let (instruction, info) = unsafe { (Opaque::get(inst)?, output(info)?) };
        info.write(instruction.into());
        Ok(())
    })
}

/// Prints an instruction as LLVM does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_print(
    inst: *const rj_code_inst_t,
    text: *mut c_char,
    size: usize,
    length: *mut usize,
) -> rj_status_t {
    // SAFETY: the caller's pointers are null or valid.
    status(|| unsafe { print(Opaque::get(inst)?, text, size, length) })
}

/// Writes an instruction's bytes, or gives `ROCJITSU_STATUS_BUFFER_TOO_SMALL`. In both cases it
/// stores their number in `length`, unless that is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_encode(
    inst: *const rj_code_inst_t,
    data: *mut c_void,
    size: usize,
    length: *mut usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller's pointers are null or valid.
        let (instruction, room, length) =
            unsafe { (Opaque::get(inst)?, buffer(data, size)?, output(length)) };
        let encoded = instruction.encode();
        if let Ok(length) = length {
            length.write(encoded.len());
        }
        let room = room.get_mut(..encoded.len()).ok_or(ROCJITSU_STATUS_BUFFER_TOO_SMALL)?;
        room.copy_from_slice(&encoded);
        Ok(())
    })
}

fn find_modifier(instruction: &Instruction, number: rj_code_modifier_t) -> Result<(Modifier, i32)> {
    let found = instruction.modifiers().find(|&(modifier, _)| modifier_number(modifier) == number);
    found.ok_or(ROCJITSU_STATUS_NOT_FOUND)
}

/// Gives a modifier's value, or `ROCJITSU_STATUS_NOT_FOUND` if the instruction has no such field.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_get_modifier(
    inst: *const rj_code_inst_t,
    modifier: rj_code_modifier_t,
    value: *mut i32,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller's pointers are null or valid.
        let (instruction, value) = unsafe { (Opaque::get(inst)?, output(value)?) };
        value.write(find_modifier(instruction, modifier)?.1);
        Ok(())
    })
}

/// Changes a modifier. That can add, remove or widen operands: `glc` gives an atomic its
/// destination.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_set_modifier(
    inst: *mut rj_code_inst_t,
    modifier: rj_code_modifier_t,
    value: i32,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller's pointer is null or valid.
        let instruction = unsafe { Opaque::get_mut(inst)? };
        let (modifier, _) = find_modifier(instruction, modifier)?;
        *instruction = instruction.with_modifier(modifier, value).map_err(encode_cause)?;
        Ok(())
    })
}

/// Gives where a branch or call at address `pc` goes, or `ROCJITSU_STATUS_NOT_FOUND` if the
/// instruction holds no such place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_get_branch_target(
    inst: *const rj_code_inst_t,
    pc: u64,
    destination: *mut u64,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller's pointers are null or valid.
        let (instruction, destination) = unsafe { (Opaque::get(inst)?, output(destination)?) };
        destination.write(instruction.branch_target(pc).ok_or(ROCJITSU_STATUS_NOT_FOUND)?);
        Ok(())
    })
}

/// Makes a branch or call go to `destination` when it stands at address `pc`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_set_branch_target(
    inst: *mut rj_code_inst_t,
    pc: u64,
    destination: u64,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller's pointer is null or valid.
        let instruction = unsafe { Opaque::get_mut(inst)? };
        *instruction = instruction.with_branch_target(pc, destination).map_err(encode_cause)?;
        Ok(())
    })
}

unsafe fn build(
    target: rj_code_target_t,
    inst: *mut rj_code_inst_t,
    make: impl FnOnce(Target) -> core::result::Result<Instruction, EncodeError>,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller's pointer is null or valid.
        let store = unsafe { Opaque::output(inst)? };
        store(make(target::target(target)?).map_err(encode_cause)?);
        Ok(())
    })
}

/// Builds `s_endpgm`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_build_endpgm(
    target: rj_code_target_t,
    inst: *mut rj_code_inst_t,
) -> rj_status_t {
    // SAFETY: the caller's pointer is null or valid.
    unsafe { build(target, inst, Instruction::endpgm) }
}

/// Builds `s_nop`, which waits for one more state than its immediate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_build_nop(
    target: rj_code_target_t,
    immediate: u16,
    inst: *mut rj_code_inst_t,
) -> rj_status_t {
    // SAFETY: the caller's pointer is null or valid.
    unsafe { build(target, inst, |target| Instruction::nop(target, immediate)) }
}

/// Builds an `s_branch` that goes to `destination` when it stands at address `pc`. It reaches
/// 128 KiB each way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_inst_build_branch(
    target: rj_code_target_t,
    pc: u64,
    destination: u64,
    inst: *mut rj_code_inst_t,
) -> rj_status_t {
    // SAFETY: the caller's pointer is null or valid.
    unsafe { build(target, inst, |target| Instruction::branch(target, pc, destination)) }
}

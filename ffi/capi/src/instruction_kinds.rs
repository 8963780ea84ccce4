//! The numbers that C uses for what kind an instruction is, and what it touches.

use rocjitsu_isa::{Class, Encoding, Implicit, MemorySpace, Verb};

/// The broad kind of an instruction.
pub type rj_code_inst_class_t = u32;

/// Scalar arithmetic and moves.
pub const ROCJITSU_CODE_CLASS_SCALAR_ALU: rj_code_inst_class_t = 0;
/// Scalar loads, stores, atomics, cache control and clocks.
pub const ROCJITSU_CODE_CLASS_SCALAR_MEMORY: rj_code_inst_class_t = 1;
/// Vector arithmetic and moves.
pub const ROCJITSU_CODE_CLASS_VECTOR_ALU: rj_code_inst_class_t = 2;
/// A matrix multiplication.
pub const ROCJITSU_CODE_CLASS_MATRIX: rj_code_inst_class_t = 3;
/// Flat, global, scratch, buffer and image instructions.
pub const ROCJITSU_CODE_CLASS_VECTOR_MEMORY: rj_code_inst_class_t = 4;
/// Instructions of the LDS unit, permutes too.
pub const ROCJITSU_CODE_CLASS_LDS: rj_code_inst_class_t = 5;
/// A graphics export.
pub const ROCJITSU_CODE_CLASS_EXPORT: rj_code_inst_class_t = 6;
/// An unconditional branch to a fixed place.
pub const ROCJITSU_CODE_CLASS_BRANCH: rj_code_inst_class_t = 7;
/// A branch to a fixed place that may fall through.
pub const ROCJITSU_CODE_CLASS_CONDITIONAL_BRANCH: rj_code_inst_class_t = 8;
/// A jump to an address in registers, such as a return.
pub const ROCJITSU_CODE_CLASS_INDIRECT_BRANCH: rj_code_inst_class_t = 9;
/// A jump that saves the next instruction's address.
pub const ROCJITSU_CODE_CLASS_CALL: rj_code_inst_class_t = 10;
/// The end of the wave.
pub const ROCJITSU_CODE_CLASS_END: rj_code_inst_class_t = 11;
/// A wait for outstanding memory operations.
pub const ROCJITSU_CODE_CLASS_WAIT: rj_code_inst_class_t = 12;
/// A workgroup's barrier.
pub const ROCJITSU_CODE_CLASS_BARRIER: rj_code_inst_class_t = 13;
/// Other control of the wave, such as `s_nop`, `s_sleep`, `s_trap` and messages.
pub const ROCJITSU_CODE_CLASS_CONTROL: rj_code_inst_class_t = 14;

pub(crate) fn class_number(class: Class) -> rj_code_inst_class_t {
    match class {
        Class::ScalarAlu => ROCJITSU_CODE_CLASS_SCALAR_ALU,
        Class::ScalarMemory => ROCJITSU_CODE_CLASS_SCALAR_MEMORY,
        Class::VectorAlu => ROCJITSU_CODE_CLASS_VECTOR_ALU,
        Class::Matrix => ROCJITSU_CODE_CLASS_MATRIX,
        Class::VectorMemory => ROCJITSU_CODE_CLASS_VECTOR_MEMORY,
        Class::Lds => ROCJITSU_CODE_CLASS_LDS,
        Class::Export => ROCJITSU_CODE_CLASS_EXPORT,
        Class::Branch => ROCJITSU_CODE_CLASS_BRANCH,
        Class::ConditionalBranch => ROCJITSU_CODE_CLASS_CONDITIONAL_BRANCH,
        Class::IndirectBranch => ROCJITSU_CODE_CLASS_INDIRECT_BRANCH,
        Class::Call => ROCJITSU_CODE_CLASS_CALL,
        Class::End => ROCJITSU_CODE_CLASS_END,
        Class::Wait => ROCJITSU_CODE_CLASS_WAIT,
        Class::Barrier => ROCJITSU_CODE_CLASS_BARRIER,
        Class::Control => ROCJITSU_CODE_CLASS_CONTROL,
    }
}

/// The format of an instruction's bits. DPP and SDWA extend VOP1, VOP2 and VOPC.
pub type rj_code_encoding_t = u32;

/// SOP1.
pub const ROCJITSU_CODE_ENCODING_SOP1: rj_code_encoding_t = 0;
/// SOP2.
pub const ROCJITSU_CODE_ENCODING_SOP2: rj_code_encoding_t = 1;
/// SOPK.
pub const ROCJITSU_CODE_ENCODING_SOPK: rj_code_encoding_t = 2;
/// SOPC.
pub const ROCJITSU_CODE_ENCODING_SOPC: rj_code_encoding_t = 3;
/// SOPP.
pub const ROCJITSU_CODE_ENCODING_SOPP: rj_code_encoding_t = 4;
/// SMEM.
pub const ROCJITSU_CODE_ENCODING_SMEM: rj_code_encoding_t = 5;
/// VOP1.
pub const ROCJITSU_CODE_ENCODING_VOP1: rj_code_encoding_t = 6;
/// VOP2.
pub const ROCJITSU_CODE_ENCODING_VOP2: rj_code_encoding_t = 7;
/// VOPC.
pub const ROCJITSU_CODE_ENCODING_VOPC: rj_code_encoding_t = 8;
/// VOP3.
pub const ROCJITSU_CODE_ENCODING_VOP3: rj_code_encoding_t = 9;
/// VOP3P.
pub const ROCJITSU_CODE_ENCODING_VOP3P: rj_code_encoding_t = 10;
/// VINTRP.
pub const ROCJITSU_CODE_ENCODING_VINTRP: rj_code_encoding_t = 11;
/// DS.
pub const ROCJITSU_CODE_ENCODING_DS: rj_code_encoding_t = 12;
/// FLAT.
pub const ROCJITSU_CODE_ENCODING_FLAT: rj_code_encoding_t = 13;
/// GLOBAL.
pub const ROCJITSU_CODE_ENCODING_GLOBAL: rj_code_encoding_t = 14;
/// SCRATCH.
pub const ROCJITSU_CODE_ENCODING_SCRATCH: rj_code_encoding_t = 15;
/// MUBUF.
pub const ROCJITSU_CODE_ENCODING_MUBUF: rj_code_encoding_t = 16;
/// MTBUF.
pub const ROCJITSU_CODE_ENCODING_MTBUF: rj_code_encoding_t = 17;
/// MIMG.
pub const ROCJITSU_CODE_ENCODING_MIMG: rj_code_encoding_t = 18;
/// EXP.
pub const ROCJITSU_CODE_ENCODING_EXP: rj_code_encoding_t = 19;
/// VOPD or VOPD3, two instructions in one: see `rj_code_inst_get_partner`.
pub const ROCJITSU_CODE_ENCODING_VOPD: rj_code_encoding_t = 20;
/// VINTERP.
pub const ROCJITSU_CODE_ENCODING_VINTERP: rj_code_encoding_t = 21;
/// LDSDIR, also called VDSDIR.
pub const ROCJITSU_CODE_ENCODING_LDSDIR: rj_code_encoding_t = 22;
/// The instructions of the tensor data mover, on gfx125x.
pub const ROCJITSU_CODE_ENCODING_TENSOR: rj_code_encoding_t = 23;

pub(crate) fn encoding_number(encoding: Encoding) -> rj_code_encoding_t {
    match encoding {
        Encoding::Sop1 => ROCJITSU_CODE_ENCODING_SOP1,
        Encoding::Sop2 => ROCJITSU_CODE_ENCODING_SOP2,
        Encoding::Sopk => ROCJITSU_CODE_ENCODING_SOPK,
        Encoding::Sopc => ROCJITSU_CODE_ENCODING_SOPC,
        Encoding::Sopp => ROCJITSU_CODE_ENCODING_SOPP,
        Encoding::Smem => ROCJITSU_CODE_ENCODING_SMEM,
        Encoding::Vop1 => ROCJITSU_CODE_ENCODING_VOP1,
        Encoding::Vop2 => ROCJITSU_CODE_ENCODING_VOP2,
        Encoding::Vopc => ROCJITSU_CODE_ENCODING_VOPC,
        Encoding::Vop3 => ROCJITSU_CODE_ENCODING_VOP3,
        Encoding::Vop3p => ROCJITSU_CODE_ENCODING_VOP3P,
        Encoding::Vintrp => ROCJITSU_CODE_ENCODING_VINTRP,
        Encoding::Ds => ROCJITSU_CODE_ENCODING_DS,
        Encoding::Flat => ROCJITSU_CODE_ENCODING_FLAT,
        Encoding::Global => ROCJITSU_CODE_ENCODING_GLOBAL,
        Encoding::Scratch => ROCJITSU_CODE_ENCODING_SCRATCH,
        Encoding::Mubuf => ROCJITSU_CODE_ENCODING_MUBUF,
        Encoding::Mtbuf => ROCJITSU_CODE_ENCODING_MTBUF,
        Encoding::Mimg => ROCJITSU_CODE_ENCODING_MIMG,
        Encoding::Exp => ROCJITSU_CODE_ENCODING_EXP,
        Encoding::Vopd => ROCJITSU_CODE_ENCODING_VOPD,
        Encoding::Vinterp => ROCJITSU_CODE_ENCODING_VINTERP,
        Encoding::Ldsdir => ROCJITSU_CODE_ENCODING_LDSDIR,
        Encoding::Tensor => ROCJITSU_CODE_ENCODING_TENSOR,
    }
}

/// The address space of an access.
pub type rj_code_memory_space_t = u32;

/// The instruction does not access memory.
pub const ROCJITSU_CODE_SPACE_NONE: rj_code_memory_space_t = 0;
/// Global memory, by a 64-bit address.
pub const ROCJITSU_CODE_SPACE_GLOBAL: rj_code_memory_space_t = 1;
/// Global memory, LDS or scratch, as each address says.
pub const ROCJITSU_CODE_SPACE_FLAT: rj_code_memory_space_t = 2;
/// Private memory.
pub const ROCJITSU_CODE_SPACE_SCRATCH: rj_code_memory_space_t = 3;
/// Through a buffer resource.
pub const ROCJITSU_CODE_SPACE_BUFFER: rj_code_memory_space_t = 4;
/// The workgroup's local data share.
pub const ROCJITSU_CODE_SPACE_LDS: rj_code_memory_space_t = 5;
/// The global data share.
pub const ROCJITSU_CODE_SPACE_GDS: rj_code_memory_space_t = 6;
/// Through an image resource.
pub const ROCJITSU_CODE_SPACE_IMAGE: rj_code_memory_space_t = 7;

pub(crate) fn space_number(space: MemorySpace) -> rj_code_memory_space_t {
    match space {
        MemorySpace::Global => ROCJITSU_CODE_SPACE_GLOBAL,
        MemorySpace::Flat => ROCJITSU_CODE_SPACE_FLAT,
        MemorySpace::Scratch => ROCJITSU_CODE_SPACE_SCRATCH,
        MemorySpace::Buffer => ROCJITSU_CODE_SPACE_BUFFER,
        MemorySpace::Lds => ROCJITSU_CODE_SPACE_LDS,
        MemorySpace::Gds => ROCJITSU_CODE_SPACE_GDS,
        MemorySpace::Image => ROCJITSU_CODE_SPACE_IMAGE,
    }
}

/// Which way an access goes.
pub type rj_code_memory_access_t = u32;

/// The instruction does not access memory.
pub const ROCJITSU_CODE_ACCESS_NONE: rj_code_memory_access_t = 0;
/// It reads memory. A load straight into LDS also writes there.
pub const ROCJITSU_CODE_ACCESS_LOAD: rj_code_memory_access_t = 1;
/// It writes memory.
pub const ROCJITSU_CODE_ACCESS_STORE: rj_code_memory_access_t = 2;
/// It reads and writes memory in one step.
pub const ROCJITSU_CODE_ACCESS_ATOMIC: rj_code_memory_access_t = 3;

pub(crate) fn access_number(verb: Verb) -> rj_code_memory_access_t {
    match verb {
        Verb::Load => ROCJITSU_CODE_ACCESS_LOAD,
        Verb::Store => ROCJITSU_CODE_ACCESS_STORE,
        Verb::Atomic(_) => ROCJITSU_CODE_ACCESS_ATOMIC,
        Verb::Fence(_) | Verb::Hint | Verb::Permute(_) => ROCJITSU_CODE_ACCESS_NONE,
    }
}

/// A set of registers that an instruction uses without naming them.
pub type rj_code_implicit_t = u32;

/// EXEC.
pub const ROCJITSU_CODE_IMPLICIT_EXEC: rj_code_implicit_t = 1;
/// VCC.
pub const ROCJITSU_CODE_IMPLICIT_VCC: rj_code_implicit_t = 2;
/// SCC.
pub const ROCJITSU_CODE_IMPLICIT_SCC: rj_code_implicit_t = 4;
/// M0.
pub const ROCJITSU_CODE_IMPLICIT_M0: rj_code_implicit_t = 8;
/// MODE.
pub const ROCJITSU_CODE_IMPLICIT_MODE: rj_code_implicit_t = 16;
/// FLAT_SCRATCH.
pub const ROCJITSU_CODE_IMPLICIT_FLAT_SCRATCH: rj_code_implicit_t = 32;

pub(crate) fn implicit_bits(set: Implicit) -> rj_code_implicit_t {
    let bits = [
        (Implicit::EXEC, ROCJITSU_CODE_IMPLICIT_EXEC),
        (Implicit::VCC, ROCJITSU_CODE_IMPLICIT_VCC),
        (Implicit::SCC, ROCJITSU_CODE_IMPLICIT_SCC),
        (Implicit::M0, ROCJITSU_CODE_IMPLICIT_M0),
        (Implicit::MODE, ROCJITSU_CODE_IMPLICIT_MODE),
        (Implicit::FLAT_SCRATCH, ROCJITSU_CODE_IMPLICIT_FLAT_SCRATCH),
    ];
    bits.iter().filter(|(register, _)| set.contains(*register)).map(|(_, bit)| bit).sum()
}

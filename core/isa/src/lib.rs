//! AMDGPU targets and their instructions.
//!
//! ```
//! use rocjitsu_isa::{Instruction, Op, Role, Target, Value};
//!
//! let add = Instruction::decode(Target::Gfx950, &[0x02, 0x06, 0x02, 0x02])?;
//! assert_eq!(add.op(), Op::VAddF32);
//! assert_eq!(add.to_string(), "v_add_f32_e32 v1, s2, v3");
//!
//! let changed = add.with_value(Role::Src0, Value::Literal(0x4049_0fdb)).unwrap();
//! assert_eq!(*changed.encode(), [0xff, 0x06, 0x02, 0x02, 0xdb, 0x0f, 0x49, 0x40]);
//! # Ok::<(), rocjitsu_isa::DecodeError>(())
//! ```

#![no_std]
#![forbid(unsafe_code)]

mod assemble;
mod build;
mod codes;
mod constraints;
mod counters;
mod decode;
mod effects;
mod encode;
mod facts;
mod format;
pub mod hazard;
mod image;
mod instruction;
mod mem_op;
mod modifier;
mod msbs;
mod op;
mod operand;
mod print;
mod sets;
mod syntax;
mod table;
mod target;
mod target_id;
mod usage;

pub use assemble::{AssembleError, Assembly, Mistake};
pub use constraints::Constraint;
pub use counters::{Counters, Outstanding, OutstandingCopies};
pub use decode::DecodeError;
pub use effects::{Class, Implicit, WORKGROUP_BARRIER};
pub use encode::{EncodeError, Encoded};
pub use facts::{
    Arithmetic, CompareResult, Comparison, Conversion, Effort, Facts, Family, Hazard, ImageAddress,
    MatrixShape, NumberType, RegisterFile,
};
pub use format::buffer_format;
pub use instruction::{Encoding, Instruction};
pub use mem_op::{
    Addressing, AtomicOp, Coherence, Half, MemOp, MemorySpace, Ordering, Permute, Scope, Transfer,
    Verb,
};
pub use modifier::Modifier;
pub use msbs::VgprMsbs;
pub use op::Op;
pub use operand::{InlineFloat, Operand, Role, Special, Value, ValueType};
pub use sets::Dialect;
pub use table::Opcode;
pub use target::{Arch, Features, Fp8Infinity, Summation, Target};
pub use target_id::{Setting, TargetId, TargetIdError};
pub use usage::{Register, RegisterSet, Usage};

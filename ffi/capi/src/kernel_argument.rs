//! A kernel's arguments.

use rocjitsu_object::Argument;
use rocjitsu_object::metadata::Arguments;

use crate::arguments::{output, status};
use crate::code_object::{cause, rj_code_string_t};
use crate::opaque::Opaque;
use crate::status::*;

/// A position among a kernel's arguments.
#[repr(C)]
pub struct rj_code_argument_iterator_t {
    opaque: [u64; 8],
}

// SAFETY: the field is private, and the tag is this type's own.
unsafe impl Opaque for rj_code_argument_iterator_t {
    type Value = Arguments<'static>;
    const TAG: u64 = u64::from_le_bytes(*b"rj:argum");
}

/// What an argument is: a `ROCJITSU_CODE_VALUE_*`.
pub type rj_code_value_kind_t = u32;

/// Absent, or newer than this release.
pub const ROCJITSU_CODE_VALUE_UNKNOWN: rj_code_value_kind_t = 0;
/// `by_value`.
pub const ROCJITSU_CODE_VALUE_BY_VALUE: rj_code_value_kind_t = 1;
/// `global_buffer`.
pub const ROCJITSU_CODE_VALUE_GLOBAL_BUFFER: rj_code_value_kind_t = 2;
/// `dynamic_shared_pointer`.
pub const ROCJITSU_CODE_VALUE_DYNAMIC_SHARED_POINTER: rj_code_value_kind_t = 3;
/// `sampler`.
pub const ROCJITSU_CODE_VALUE_SAMPLER: rj_code_value_kind_t = 4;
/// `image`.
pub const ROCJITSU_CODE_VALUE_IMAGE: rj_code_value_kind_t = 5;
/// `pipe`.
pub const ROCJITSU_CODE_VALUE_PIPE: rj_code_value_kind_t = 6;
/// `queue`.
pub const ROCJITSU_CODE_VALUE_QUEUE: rj_code_value_kind_t = 7;
/// `hidden_none`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_NONE: rj_code_value_kind_t = 8;
/// `hidden_global_offset_x`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_GLOBAL_OFFSET_X: rj_code_value_kind_t = 9;
/// `hidden_global_offset_y`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_GLOBAL_OFFSET_Y: rj_code_value_kind_t = 10;
/// `hidden_global_offset_z`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_GLOBAL_OFFSET_Z: rj_code_value_kind_t = 11;
/// `hidden_block_count_x`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_BLOCK_COUNT_X: rj_code_value_kind_t = 12;
/// `hidden_block_count_y`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_BLOCK_COUNT_Y: rj_code_value_kind_t = 13;
/// `hidden_block_count_z`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_BLOCK_COUNT_Z: rj_code_value_kind_t = 14;
/// `hidden_group_size_x`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_GROUP_SIZE_X: rj_code_value_kind_t = 15;
/// `hidden_group_size_y`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_GROUP_SIZE_Y: rj_code_value_kind_t = 16;
/// `hidden_group_size_z`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_GROUP_SIZE_Z: rj_code_value_kind_t = 17;
/// `hidden_remainder_x`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_REMAINDER_X: rj_code_value_kind_t = 18;
/// `hidden_remainder_y`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_REMAINDER_Y: rj_code_value_kind_t = 19;
/// `hidden_remainder_z`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_REMAINDER_Z: rj_code_value_kind_t = 20;
/// `hidden_grid_dims`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_GRID_DIMS: rj_code_value_kind_t = 21;
/// `hidden_printf_buffer`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_PRINTF_BUFFER: rj_code_value_kind_t = 22;
/// `hidden_hostcall_buffer`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_HOSTCALL_BUFFER: rj_code_value_kind_t = 23;
/// `hidden_default_queue`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_DEFAULT_QUEUE: rj_code_value_kind_t = 24;
/// `hidden_completion_action`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_COMPLETION_ACTION: rj_code_value_kind_t = 25;
/// `hidden_multigrid_sync_arg`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_MULTIGRID_SYNC_ARG: rj_code_value_kind_t = 26;
/// `hidden_heap_v1`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_HEAP_V1: rj_code_value_kind_t = 27;
/// `hidden_dynamic_lds_size`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_DYNAMIC_LDS_SIZE: rj_code_value_kind_t = 28;
/// `hidden_private_base`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_PRIVATE_BASE: rj_code_value_kind_t = 29;
/// `hidden_shared_base`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_SHARED_BASE: rj_code_value_kind_t = 30;
/// `hidden_queue_ptr`.
pub const ROCJITSU_CODE_VALUE_HIDDEN_QUEUE_PTR: rj_code_value_kind_t = 31;

/// Where an argument points: a `ROCJITSU_CODE_ADDRESS_SPACE_*`.
pub type rj_code_address_space_t = u32;

/// Absent, or newer than this release.
pub const ROCJITSU_CODE_ADDRESS_SPACE_UNKNOWN: rj_code_address_space_t = 0;
/// `private`.
pub const ROCJITSU_CODE_ADDRESS_SPACE_PRIVATE: rj_code_address_space_t = 1;
/// `global`.
pub const ROCJITSU_CODE_ADDRESS_SPACE_GLOBAL: rj_code_address_space_t = 2;
/// `constant`.
pub const ROCJITSU_CODE_ADDRESS_SPACE_CONSTANT: rj_code_address_space_t = 3;
/// `local`.
pub const ROCJITSU_CODE_ADDRESS_SPACE_LOCAL: rj_code_address_space_t = 4;
/// `generic`.
pub const ROCJITSU_CODE_ADDRESS_SPACE_GENERIC: rj_code_address_space_t = 5;
/// `region`.
pub const ROCJITSU_CODE_ADDRESS_SPACE_REGION: rj_code_address_space_t = 6;

/// How a kernel uses a buffer, image or pipe: a `ROCJITSU_CODE_ACCESS_*`.
pub type rj_code_access_t = u32;

/// Absent, or newer than this release.
pub const ROCJITSU_CODE_ACCESS_UNKNOWN: rj_code_access_t = 0;
/// `read_only`.
pub const ROCJITSU_CODE_ACCESS_READ_ONLY: rj_code_access_t = 1;
/// `write_only`.
pub const ROCJITSU_CODE_ACCESS_WRITE_ONLY: rj_code_access_t = 2;
/// `read_write`.
pub const ROCJITSU_CODE_ACCESS_READ_WRITE: rj_code_access_t = 3;

/// One argument. Fields have the names of the metadata's keys.
#[repr(C)]
pub struct rj_code_argument_t {
    /// Its name in the source, or empty.
    pub name: rj_code_string_t,
    /// Its type in the source, or empty.
    pub type_name: rj_code_string_t,
    /// `value_kind` as the note spells it, even if it is unknown.
    pub value_kind_name: rj_code_string_t,
    /// Its place in the kernarg segment.
    pub offset: u32,
    /// Its size in bytes.
    pub size: u32,
    /// What it is.
    pub value_kind: rj_code_value_kind_t,
    /// Where it points.
    pub address_space: rj_code_address_space_t,
    /// The alignment of the dynamic LDS that it points to, or 0.
    pub pointee_align: u32,
    /// The access that the source declares.
    pub access: rj_code_access_t,
    /// The access that the compiler found.
    pub actual_access: rj_code_access_t,
    /// It points to `const`.
    pub is_const: bool,
    /// It is `restrict`.
    pub is_restrict: bool,
    /// It points to `volatile`.
    pub is_volatile: bool,
    /// It is a pipe.
    pub is_pipe: bool,
    /// The runtime supplies it, and not the caller.
    pub is_hidden: bool,
    /// Zero.
    pub reserved: [u64; 4],
}

impl From<Argument<'_>> for rj_code_argument_t {
    fn from(argument: Argument<'_>) -> Self {
        Self {
            name: argument.name.into(),
            type_name: argument.type_name.into(),
            value_kind_name: argument.value_kind_name.into(),
            offset: argument.offset,
            size: argument.size,
            value_kind: argument.value_kind as u32,
            address_space: argument.address_space as u32,
            pointee_align: argument.pointee_align,
            access: argument.access as u32,
            actual_access: argument.actual_access as u32,
            is_const: argument.is_const,
            is_restrict: argument.is_restrict,
            is_volatile: argument.is_volatile,
            is_pipe: argument.is_pipe,
            is_hidden: argument.is_hidden(),
            reserved: [0; 4],
        }
    }
}

/// Gives the next argument, or `ROCJITSU_STATUS_NOT_FOUND` after the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_argument_next(
    iterator: *mut rj_code_argument_iterator_t,
    argument: *mut rj_code_argument_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (arguments, argument) =
            unsafe { (rj_code_argument_iterator_t::get_mut(iterator)?, output(argument)?) };
        argument.write(arguments.next().ok_or(ROCJITSU_STATUS_NOT_FOUND)?.map_err(cause)?.into());
        Ok(())
    })
}

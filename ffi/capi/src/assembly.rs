//! The assembler.

use core::ffi::{c_char, c_void};

use rocjitsu_isa::{AssembleError, Assembly, Mistake};

use crate::arguments::{buffer, bytes, output, status};
use crate::instruction::dialect;
use crate::status::*;
use crate::storage::lent;
use crate::target::rj_code_target_t;

/// Why a text does not assemble.
#[repr(C)]
pub struct rj_code_assembly_error_t {
    /// What is wrong, in a static string.
    pub message: *const c_char,
    /// The line, from 1.
    pub line: u32,
    /// The character in that line, from 1.
    pub column: u32,
    /// Zero.
    pub reserved: [u64; 2],
}

/// Gives a mistake's status, and tells the caller where it is.
pub(crate) unsafe fn locating(
    error: *mut rj_code_assembly_error_t,
) -> impl FnOnce(AssembleError) -> rj_status_t {
    move |AssembleError { mistake, line, column }| {
        // SAFETY: the pointer is null or valid.
        if let Ok(error) = unsafe { output(error) } {
            let message = mistake.message().as_ptr();
            error.write(rj_code_assembly_error_t { message, line, column, reserved: [0; _] });
        }
        match mistake {
            Mistake::UnsupportedTarget => ROCJITSU_STATUS_UNSUPPORTED_TARGET,
            Mistake::StorageTooSmall => ROCJITSU_STATUS_OUT_OF_RESOURCES,
            _ => ROCJITSU_STATUS_INVALID_ASSEMBLY,
        }
    }
}

/// Gives the storage that `rj_code_assemble` needs for a text's labels and symbols.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_assemble_storage_size(
    text: *const c_char,
    text_size: usize,
    size: *mut usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (text, out) = unsafe { (bytes(text.cast(), text_size)?, output(size)?) };
        out.write(Assembly::storage_bytes(text));
        Ok(())
    })
}

/// Turns LLVM's syntax into raw code, whole or not at all. A `wave_size` of 0 is the target's usual one.
///
/// `storage` needs no alignment or zeroing, and is free again after the call. `length` gets the size of
/// the code, also when the buffer is too small. It and `error` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_assemble(
    target: rj_code_target_t,
    wave_size: u32,
    text: *const c_char,
    text_size: usize,
    storage: *mut c_void,
    storage_size: usize,
    code: *mut c_void,
    code_size: usize,
    length: *mut usize,
    error: *mut rj_code_assembly_error_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (text, storage, room, length, mistake) = unsafe {
            (
                bytes(text.cast(), text_size)?,
                lent(storage, storage_size)?,
                buffer(code, code_size)?,
                output(length),
                locating(error),
            )
        };
        let mut assembly =
            Assembly::new(dialect(target, wave_size)?, text, storage).map_err(mistake)?;
        _ = length.map(|out| out.write(assembly.size()));
        let room = room.get_mut(..assembly.size()).ok_or(ROCJITSU_STATUS_BUFFER_TOO_SMALL)?;
        let mut room = room.iter_mut();
        assembly.emit(|piece| piece.iter().zip(&mut room).for_each(|(from, to)| *to = *from));
        Ok(())
    })
}

//! What can be inserted: a nop, the caller's instructions, or the call of a probe.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use rocjitsu_isa::{Assembly, RegisterSet};
use rocjitsu_patch::{Argument, MAX_ARGUMENT_WORDS, ProbeCall};

use super::{patcher, refusal, rj_patch_t};
use crate::arguments::{Result, bytes, input, output, sized, status};
use crate::assembly::{locating, rj_code_assembly_error_t};
use crate::code_object::rj_code_object_t;
use crate::opaque::Opaque;
use crate::registers::{register, rj_code_register_set_t};
use crate::status::*;

/// Code that a patcher can put at any number of sites.
pub type rj_patch_insert_t = u32;

/// What a probe can be passed.
pub type rj_patch_argument_kind_t = u32;
/// `uint32_t`: the value.
pub const ROCJITSU_PATCH_ARGUMENT_CONSTANT32: rj_patch_argument_kind_t = 1;
/// `uint64_t`, or a pointer: the value.
pub const ROCJITSU_PATCH_ARGUMENT_CONSTANT64: rj_patch_argument_kind_t = 2;
/// `uint32_t`: the site's number.
pub const ROCJITSU_PATCH_ARGUMENT_SITE: rj_patch_argument_kind_t = 3;
/// `uint32_t`: what the `rj_code_register_t` in the value holds at the site.
pub const ROCJITSU_PATCH_ARGUMENT_REGISTER: rj_patch_argument_kind_t = 4;
/// `uint64_t`: the lanes that are active at the site.
pub const ROCJITSU_PATCH_ARGUMENT_EXEC: rj_patch_argument_kind_t = 5;
/// `uint64_t`: the address that the lane accesses, as `rocjitsu_probe.h` defines it.
pub const ROCJITSU_PATCH_ARGUMENT_ADDRESS: rj_patch_argument_kind_t = 6;
/// `uint32_t`: the space, direction and width of that access, as `rocjitsu_probe.h` packs them.
pub const ROCJITSU_PATCH_ARGUMENT_ACCESS: rj_patch_argument_kind_t = 7;

/// A probe's argument.
#[repr(C)]
pub struct rj_patch_argument_t {
    /// What it is.
    pub kind: rj_patch_argument_kind_t,
    /// Zero.
    pub reserved: u32,
    /// For the kinds that have one.
    pub value: u64,
}

impl rj_patch_argument_t {
    fn resolve(&self) -> Result<Argument> {
        let invalid = ROCJITSU_STATUS_INVALID_PROBE_ARGUMENTS;
        Ok(match self.kind {
            ROCJITSU_PATCH_ARGUMENT_CONSTANT32 => Argument::Constant(self.value as u32),
            ROCJITSU_PATCH_ARGUMENT_CONSTANT64 => Argument::WideConstant(self.value),
            ROCJITSU_PATCH_ARGUMENT_SITE => Argument::Site,
            ROCJITSU_PATCH_ARGUMENT_REGISTER => {
                Argument::Register(register(self.value.try_into().or(Err(invalid))?)?)
            }
            ROCJITSU_PATCH_ARGUMENT_EXEC => Argument::Exec,
            ROCJITSU_PATCH_ARGUMENT_ADDRESS => Argument::Address,
            ROCJITSU_PATCH_ARGUMENT_ACCESS => Argument::Access,
            _ => return Err(invalid),
        })
    }
}

/// The call of a function in another code object.
#[repr(C)]
pub struct rj_patch_probe_t {
    /// `sizeof(rj_patch_probe_t)`.
    pub struct_size: usize,
    /// The linked object, all of which is copied in. A patcher takes up to 8 different ones.
    pub object: *const rj_code_object_t,
    /// The function's symbol.
    pub name: *const c_char,
    /// Its length.
    pub name_size: usize,
    /// The arguments, of up to 30 words together. Null stands for those of `RJ_PROBE`.
    pub arguments: *const rj_patch_argument_t,
    /// Their number.
    pub argument_count: usize,
    /// One lane's stack, or 0 for the sum of the frames that the object states.
    pub stack_bytes: u32,
    /// If 1, it runs with every lane on. If 0, it runs with the site's, and not at all with none.
    pub all_lanes: u32,
}

/// Defines an `s_nop 0`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_insert_define_nop(
    patch: *mut rj_patch_t,
    insert: *mut rj_patch_insert_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (patcher, out) = unsafe { (patcher(patch)?, output(insert)?) };
        out.write(patcher.nop().map_err(refusal)?.0);
        Ok(())
    })
}

/// Defines inline instructions, and copies them. They run once all before them has finished.
///
/// `overwritten` may be null. If it names any registers, then these, EXEC and SCC come back as they
/// were. All else that the instructions change stays changed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_insert_define_inline(
    patch: *mut rj_patch_t,
    code: *const c_void,
    size: usize,
    overwritten: *const rj_code_register_set_t,
    insert: *mut rj_patch_insert_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (patcher, code, overwritten, out) =
            unsafe { (patcher(patch)?, bytes(code, size)?, input(overwritten), output(insert)?) };
        let overwritten =
            overwritten.map_or(Ok(RegisterSet::NONE), rj_code_register_set_t::resolve)?;
        out.write(patcher.inline(code, overwritten).map_err(refusal)?.0);
        Ok(())
    })
}

/// The same from LLVM's syntax, with up to 64 labels and symbols. The text is read for the widest waves
/// of the object's kernels. `error` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_insert_define_assembly(
    patch: *mut rj_patch_t,
    text: *const c_char,
    text_size: usize,
    overwritten: *const rj_code_register_set_t,
    insert: *mut rj_patch_insert_t,
    error: *mut rj_code_assembly_error_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (patcher, text, overwritten, out, mistake) = unsafe {
            (
                patcher(patch)?,
                bytes(text.cast(), text_size)?,
                input(overwritten),
                output(insert)?,
                locating(error),
            )
        };
        let overwritten =
            overwritten.map_or(Ok(RegisterSet::NONE), rj_code_register_set_t::resolve)?;
        let mut symbols = [MaybeUninit::uninit(); 16 << 10];
        let mut assembly =
            Assembly::new(patcher.inline_dialect(), text, &mut symbols).map_err(mistake)?;
        out.write(patcher.assembled(&mut assembly, overwritten).map_err(refusal)?.0);
        Ok(())
    })
}

/// Defines the call of a probe. Whatever it overwrites is saved and restored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_insert_define_probe(
    patch: *mut rj_patch_t,
    probe: *const rj_patch_probe_t,
    insert: *mut rj_patch_insert_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (patcher, probe, out) = unsafe { (patcher(patch)?, sized(probe)?, output(insert)?) };
        // SAFETY: so are those in the struct.
        let (&object, name) =
            unsafe { (Opaque::get(probe.object)?, bytes(probe.name.cast(), probe.name_size)?) };
        let mut room = [Argument::Site; MAX_ARGUMENT_WORDS as usize];
        let stated =
            room.get_mut(..probe.argument_count).ok_or(ROCJITSU_STATUS_INVALID_PROBE_ARGUMENTS)?;
        for (index, argument) in stated.iter_mut().enumerate() {
            // SAFETY: the first pointer is null, or to this many arguments.
            *argument = unsafe { input(probe.arguments.wrapping_add(index))? }.resolve()?;
        }
        let arguments = if probe.arguments.is_null() { &Argument::STANDARD } else { &*stated };
        let call = ProbeCall {
            object,
            name,
            arguments,
            has_all_lanes: probe.all_lanes != 0,
            stack_bytes: probe.stack_bytes,
        };
        out.write(patcher.probe(&call).map_err(refusal)?.0);
        Ok(())
    })
}

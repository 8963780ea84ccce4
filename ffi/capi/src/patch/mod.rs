//! The patcher: `rj_patch_*`.

pub mod analysis;
pub mod inserts;
pub mod output;
pub mod sites;

use core::ffi::c_void;

use rocjitsu_object::CodeObject;
use rocjitsu_patch::{Cause, Error, Options, Patcher};

use crate::arguments::{Result, or, output, sized, status};
use crate::code_object::{cause, rj_code_object_t};
use crate::opaque::Opaque;
use crate::status::*;
use crate::storage::{handle_bytes, lent, split_handle};

/// A code object's blocks, and the changes that you want in it. It lives in the storage given to
/// `rj_patch_init`, which must not move, and borrows the bytes of the object and of its probes.
pub struct rj_patch_t {
    patcher: Patcher<'static, 'static>,
}

/// What a patcher is made with. Only `struct_size` needs setting.
#[repr(C)]
pub struct rj_patch_options_t {
    /// `sizeof(rj_patch_options_t)`.
    pub struct_size: usize,
    /// The most sites, or 0 for one at each instruction.
    pub max_sites: u32,
    /// The most inserts, or 0 for 64.
    pub max_inserts: u32,
    /// The most 32-bit words of all inserts, or 0 for 4,096. A probe's argument takes three.
    pub max_words: u32,
    /// The scratch for each work-item that a kernel with a dynamic stack keeps for itself, or 0 for
    /// 16 KiB. What a patch saves lies below the stack, so a dispatch may give it more.
    pub dynamic_stack_bytes: u32,
}

impl rj_patch_options_t {
    fn resolve(&self, object: &CodeObject) -> Result<Options> {
        let defaults = Options::for_object(object).map_err(refusal)?;
        Ok(Options {
            max_sites: or(self.max_sites, defaults.max_sites),
            max_inserts: or(self.max_inserts, defaults.max_inserts),
            max_words: or(self.max_words, defaults.max_words),
            dynamic_stack_bytes: or(self.dynamic_stack_bytes, defaults.dynamic_stack_bytes),
        })
    }
}

pub(crate) fn refusal(error: Error) -> rj_status_t {
    match error.cause {
        Cause::Object(error) => cause(error),
        Cause::UnsupportedTarget => ROCJITSU_STATUS_UNSUPPORTED_TARGET,
        Cause::StorageTooSmall | Cause::BufferTooSmall(_) => ROCJITSU_STATUS_BUFFER_TOO_SMALL,
        Cause::NoSuchInsert | Cause::NoSuchKernel => ROCJITSU_STATUS_NOT_FOUND,
        Cause::BranchOutOfRange => ROCJITSU_STATUS_BRANCH_OUT_OF_RANGE,
        Cause::NotLinked => ROCJITSU_STATUS_NOT_LINKED,
        Cause::TooLarge => ROCJITSU_STATUS_CODE_TOO_LARGE,
        Cause::TooManySites => ROCJITSU_STATUS_TOO_MANY_SITES,
        Cause::TooManyInserts => ROCJITSU_STATUS_TOO_MANY_INSERTS,
        Cause::NoInstruction => ROCJITSU_STATUS_NO_INSTRUCTION,
        Cause::NeverReached => ROCJITSU_STATUS_NEVER_REACHED,
        Cause::Irreplaceable => ROCJITSU_STATUS_IRREPLACEABLE,
        Cause::AlreadyReplaced => ROCJITSU_STATUS_ALREADY_REPLACED,
        Cause::Untranslatable(_) => ROCJITSU_STATUS_UNTRANSLATABLE,
        Cause::Undecodable => ROCJITSU_STATUS_UNDECODABLE_CODE,
        Cause::WildBranch => ROCJITSU_STATUS_WILD_BRANCH,
        Cause::UnknownPcUse => ROCJITSU_STATUS_UNKNOWN_PC_USE,
        Cause::MixedWaves => ROCJITSU_STATUS_MIXED_WAVE_SIZES,
        Cause::NoRegister => ROCJITSU_STATUS_NO_FREE_REGISTER,
        Cause::UnknownStack => ROCJITSU_STATUS_UNKNOWN_STACK,
        Cause::UnknownVgprMsbs => ROCJITSU_STATUS_UNKNOWN_VGPR_MSBS,
        Cause::InvalidWords => ROCJITSU_STATUS_INVALID_INSERT,
        Cause::InvalidArguments => ROCJITSU_STATUS_INVALID_PROBE_ARGUMENTS,
        Cause::NoSuchProbe => ROCJITSU_STATUS_NO_SUCH_PROBE,
        Cause::ProbeTarget => ROCJITSU_STATUS_PROBE_TARGET,
        Cause::ProbeWaveSize => ROCJITSU_STATUS_PROBE_WAVE_SIZE,
        Cause::ProbeRelocations => ROCJITSU_STATUS_PROBE_RELOCATIONS,
        Cause::ProbeStack => ROCJITSU_STATUS_PROBE_STACK,
        Cause::ProbeInput => ROCJITSU_STATUS_PROBE_INPUT,
    }
}

/// A refusal that also tells the caller which instruction it is about.
unsafe fn blaming(culprit: *mut u64) -> impl FnOnce(Error) -> rj_status_t {
    move |error| {
        // SAFETY: the pointer is null or valid.
        if let Ok(culprit) = unsafe { output(culprit) } {
            culprit.write(error.address.unwrap_or(0));
        }
        refusal(error)
    }
}

unsafe fn patcher<'a>(patch: *mut rj_patch_t) -> Result<&'a mut Patcher<'static, 'static>> {
    // SAFETY: a pointer that is not null came from `rj_patch_init`, and serves one thread at a time.
    Ok(&mut unsafe { patch.as_mut() }.ok_or(ROCJITSU_STATUS_INVALID_ARGUMENT)?.patcher)
}

/// Gives the storage that `rj_patch_init` needs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_storage_size(
    object: *const rj_code_object_t,
    options: *const rj_patch_options_t,
    size: *mut usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (object, options, size) =
            unsafe { (Opaque::get(object)?, sized(options)?, output(size)?) };
        let bytes = Patcher::storage_bytes(object, &options.resolve(object)?).map_err(refusal)?;
        size.write(bytes.saturating_add(handle_bytes::<rj_patch_t>()));
        Ok(())
    })
}

/// Analyses a linked object in `storage`, which needs no alignment or zeroing.
///
/// When the analysis fails, `culprit`, which may be null, gets the address of the instruction at
/// fault, or 0. So it does in the other calls that take it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_init(
    object: *const rj_code_object_t,
    options: *const rj_patch_options_t,
    storage: *mut c_void,
    size: usize,
    patch: *mut *mut rj_patch_t,
    culprit: *mut u64,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (object, options, storage, out, refusal) = unsafe {
            (
                Opaque::get(object)?,
                sized(options)?,
                lent(storage, size)?,
                output(patch)?,
                blaming(culprit),
            )
        };
        let options = options.resolve(object)?;
        let (handle, rest) = split_handle(storage)?;
        let patcher = Patcher::new(object, &options, rest).map_err(refusal)?;
        out.write(handle.write(rj_patch_t { patcher }));
        Ok(())
    })
}

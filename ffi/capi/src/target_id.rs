//! Target ids, and questions about processors.

use core::ffi::c_char;

use rocjitsu_isa::{Setting, Target, TargetId, TargetIdError};

use crate::arguments::{Result, bytes, input, output, print, status};
use crate::status::*;
use crate::target::{self, arch_number, rj_code_arch_t, rj_code_target_t, target_number};

/// The state of `xnack` or `sramecc`: a `ROCJITSU_CODE_SETTING_*`.
pub type rj_code_setting_t = u32;

/// The processor has no such mode. In an id that you pass, this is the same as `ANY`.
pub const ROCJITSU_CODE_SETTING_UNSUPPORTED: rj_code_setting_t = 0;
/// Left open: code runs either way, and a GPU takes code of either kind.
pub const ROCJITSU_CODE_SETTING_ANY: rj_code_setting_t = 1;
/// `-`.
pub const ROCJITSU_CODE_SETTING_OFF: rj_code_setting_t = 2;
/// `+`.
pub const ROCJITSU_CODE_SETTING_ON: rj_code_setting_t = 3;

/// A processor and its modes, as in `gfx90a:sramecc+:xnack-`.
#[derive(Default)]
#[repr(C)]
pub struct rj_code_target_id_t {
    /// The processor.
    pub target: rj_code_target_t,
    /// Error correction in registers and caches.
    pub sramecc: rj_code_setting_t,
    /// Retrying of accesses after a page fault.
    pub xnack: rj_code_setting_t,
    /// Zero.
    pub reserved: u32,
}

impl From<TargetId> for rj_code_target_id_t {
    fn from(id: TargetId) -> Self {
        Self {
            target: target_number(id.target),
            sramecc: id.sramecc as u32,
            xnack: id.xnack as u32,
            reserved: 0,
        }
    }
}

impl rj_code_target_id_t {
    pub(crate) fn read(&self) -> Result<TargetId> {
        let narrow = |open: Setting, number: rj_code_setting_t| match (open, number) {
            (_, ROCJITSU_CODE_SETTING_UNSUPPORTED | ROCJITSU_CODE_SETTING_ANY) => Ok(open),
            (Setting::Any, ROCJITSU_CODE_SETTING_OFF | ROCJITSU_CODE_SETTING_ON) => {
                Ok(Setting::from_bits(number))
            }
            _ => Err(ROCJITSU_STATUS_INVALID_TARGET_ID),
        };
        let bare = TargetId::new(target::target(self.target)?);
        Ok(TargetId {
            sramecc: narrow(bare.sramecc, self.sramecc)?,
            xnack: narrow(bare.xnack, self.xnack)?,
            ..bare
        })
    }
}

/// Gives a processor's architecture.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_target_get_arch(
    target: rj_code_target_t,
    arch: *mut rj_code_arch_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let arch = unsafe { output(arch)? };
        arch.write(arch_number(target::target(target)?.arch()));
        Ok(())
    })
}

/// Gives the processor with an `EF_AMDGPU_MACH` number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_target_from_machine(
    machine: u32,
    target: *mut rj_code_target_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let target = unsafe { output(target)? };
        let found = u8::try_from(machine).ok().and_then(Target::from_machine);
        target.write(target_number(found.ok_or(ROCJITSU_STATUS_UNKNOWN_TARGET)?));
        Ok(())
    })
}

/// Reads a target id in any letter case, with or without `amdgcn-amd-amdhsa--` in front.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_target_id_parse(
    text: *const c_char,
    text_size: usize,
    id: *mut rj_code_target_id_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (text, id) = unsafe { (bytes(text.cast(), text_size)?, output(id)?) };
        let text = str::from_utf8(text).or(Err(ROCJITSU_STATUS_UNKNOWN_TARGET))?;
        let parsed = text.parse::<TargetId>().map_err(|error| match error {
            TargetIdError::UnknownProcessor => ROCJITSU_STATUS_UNKNOWN_TARGET,
            _ => ROCJITSU_STATUS_INVALID_TARGET_ID,
        })?;
        id.write(parsed.into());
        Ok(())
    })
}

/// Prints a target id as clang spells it. 64 bytes hold any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_target_id_print(
    id: *const rj_code_target_id_t,
    text: *mut c_char,
    text_size: usize,
    length: *mut usize,
) -> rj_status_t {
    // SAFETY: the caller keeps the header's rules for pointers.
    status(|| unsafe { print(input(id)?.read()?, text, text_size, length) })
}

/// Tells whether code built for `code` runs on `gpu`: the processors are the same, or the code's is
/// the GPU's generic family, and no mode is on in one and off in the other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_target_id_runs_on(
    code: *const rj_code_target_id_t,
    gpu: *const rj_code_target_id_t,
    runs: *mut bool,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (code, gpu, runs) = unsafe { (input(code)?, input(gpu)?, output(runs)?) };
        runs.write(code.read()?.runs_on(gpu.read()?));
        Ok(())
    })
}

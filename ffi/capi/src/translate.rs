//! The translator: `rj_translate_*`.

use core::ffi::{c_char, c_void};

use rocjitsu_translate::{Error, Options, Reason, Refusal, Translator, translated_id};

use crate::arguments::{Result, buffer, input, output, sized, status};
use crate::code_object::{rj_code_object_t, rj_code_string_t};
use crate::instruction::rj_code_inst_t;
use crate::opaque::Opaque;
use crate::status::*;
use crate::storage::{handle_bytes, lent, split_handle};
use crate::target_id::rj_code_target_id_t;

/// A code object's translation for another target. It lives in the storage given to
/// `rj_translate_init`, which must not move, and borrows the bytes of the object.
pub struct rj_translate_t {
    translator: Translator<'static, 'static>,
}

/// What to make.
#[repr(C)]
pub struct rj_translate_options_t {
    /// `sizeof(rj_translate_options_t)`.
    pub struct_size: usize,
    /// The target.
    pub to: rj_code_target_id_t,
    /// If 1, kernels that are refused are left out. If 0, they fail the whole.
    pub partial: u32,
    /// Zero.
    pub reserved: u32,
}

/// A kernel that cannot be translated.
#[repr(C)]
pub struct rj_translate_refusal_t {
    /// Its name, without `.kd`.
    pub kernel: rj_code_string_t,
    /// Why, in a static string.
    pub reason: *const c_char,
    /// The address in the input that is to blame, or 0 if a resource is.
    pub address: u64,
    /// What it needs of that resource: bytes of LDS, or work-items in a workgroup.
    pub needed: u32,
    /// What the target has of it.
    pub limit: u32,
    /// The instruction at the address.
    pub inst: rj_code_inst_t,
    /// False if there is none.
    pub has_inst: bool,
    /// Zero.
    pub reserved: [u64; 4],
}

impl From<Refusal<'_>> for rj_translate_refusal_t {
    fn from(refusal: Refusal) -> Self {
        let (needed, limit) = match refusal.reason {
            Reason::Lds { needed, limit } | Reason::Workgroup { needed, limit } => (needed, limit),
            Reason::Code(_) => (0, 0),
        };
        Self {
            kernel: refusal.kernel.name.into(),
            reason: refusal.reason.message().as_ptr(),
            address: refusal.address.unwrap_or(0),
            needed,
            limit,
            inst: Opaque::holding(refusal.instruction),
            has_inst: refusal.instruction.is_some(),
            reserved: [0; _],
        }
    }
}

fn cause(error: Error) -> rj_status_t {
    match error {
        Error::UnsupportedPair => ROCJITSU_STATUS_NO_TRANSLATION,
        Error::OtherMode => ROCJITSU_STATUS_OTHER_MODE,
        Error::Refused => ROCJITSU_STATUS_UNTRANSLATABLE,
        Error::Patch(error) => crate::patch::refusal(error),
    }
}

unsafe fn translator<'a>(
    handle: *mut rj_translate_t,
) -> Result<&'a mut Translator<'static, 'static>> {
    // SAFETY: a pointer that is not null came from `rj_translate_init`, and serves one thread at a time.
    Ok(&mut unsafe { handle.as_mut() }.ok_or(ROCJITSU_STATUS_INVALID_ARGUMENT)?.translator)
}

/// Tells whether code for `from` can be translated to `to`, and gives the id that the output has. A mode
/// that either states is kept.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_translate_get_target_id(
    from: *const rj_code_target_id_t,
    to: *const rj_code_target_id_t,
    id: *mut rj_code_target_id_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (from, to, out) = unsafe { (input(from)?, input(to)?, output(id)?) };
        out.write(translated_id(from.read()?, to.read()?).map_err(cause)?.into());
        Ok(())
    })
}

/// Gives the storage that `rj_translate_init` needs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_translate_storage_size(
    object: *const rj_code_object_t,
    size: *mut usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (object, out) = unsafe { (Opaque::get(object)?, output(size)?) };
        let bytes = Translator::storage_bytes(object).map_err(cause)?;
        out.write(bytes.saturating_add(handle_bytes::<rj_translate_t>()));
        Ok(())
    })
}

/// Works out a linked object's translation in `storage`, which needs no alignment or zeroing. It
/// succeeds also if kernels are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_translate_init(
    object: *const rj_code_object_t,
    options: *const rj_translate_options_t,
    storage: *mut c_void,
    size: usize,
    translation: *mut *mut rj_translate_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (object, options, storage, out) = unsafe {
            (Opaque::get(object)?, sized(options)?, lent(storage, size)?, output(translation)?)
        };
        let options = Options { to: options.to.read()?, is_partial: options.partial != 0 };
        let (handle, rest) = split_handle(storage)?;
        let translator = Translator::new(object, options, rest).map_err(cause)?;
        out.write(handle.write(rj_translate_t { translator }));
        Ok(())
    })
}

/// Gives the first `capacity` refusals, in the order of the kernels. `count` gets how many there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_translate_get_refusals(
    translation: *mut rj_translate_t,
    refusals: *mut rj_translate_refusal_t,
    capacity: usize,
    count: *mut usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (translator, out) = unsafe { (translator(translation)?, output(count)?) };
        let mut total = 0;
        for refusal in translator.refusals() {
            if total < capacity {
                // SAFETY: the pointer is null, or to room for `capacity` of them.
                let first = unsafe { output(refusals)? }.as_mut_ptr();
                // SAFETY: as above.
                unsafe { first.add(total).write(refusal.into()) };
            }
            total += 1;
        }
        out.write(total);
        Ok(())
    })
}

/// Gives the size of the output. If this succeeds, so does writing. The status is
/// `ROCJITSU_STATUS_UNTRANSLATABLE` if any kernel is refused, or with `partial` if all are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_translate_measure(
    translation: *mut rj_translate_t,
    size: *mut usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (translator, out) = unsafe { (translator(translation)?, output(size)?) };
        out.write(translator.measure().map_err(cause)?);
        Ok(())
    })
}

/// Writes the translated code object, whole or not at all. `length`, which may be null, gets its size,
/// also when the buffer is too small.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_translate_write(
    translation: *mut rj_translate_t,
    data: *mut c_void,
    size: usize,
    length: *mut usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (translator, room, out) =
            unsafe { (translator(translation)?, buffer(data, size)?, output(length)) };
        let length = translator.measure().map_err(cause)?;
        _ = out.map(|out| out.write(length));
        translator.write(room).map(drop).map_err(cause)
    })
}

/// Gives where the code for the input's instruction at `address` starts in the output.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_translate_get_new_address(
    translation: *mut rj_translate_t,
    address: u64,
    new_address: *mut u64,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (translator, out) = unsafe { (translator(translation)?, output(new_address)?) };
        out.write(translator.new_address(address).map_err(cause)?);
        Ok(())
    })
}

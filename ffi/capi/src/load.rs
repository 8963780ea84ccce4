//! Loading a code object.

use core::ffi::c_void;

use rocjitsu_object::Symbol;

use crate::arguments::{buffer, output, status};
use crate::code_object::{cause, rj_code_object_t, rj_code_symbol_t};
use crate::opaque::Opaque;
use crate::status::*;

/// Gives the GPU address of a symbol that the object does not define, or returns false. It may be
/// asked more than once, and must answer alike.
pub type rj_code_resolver_t = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        symbol: *const rj_code_symbol_t,
        address: *mut u64,
    ) -> bool,
>;

/// Gives the size of the loaded image, and what its base address must be a multiple of.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_object_get_image_size(
    object: *const rj_code_object_t,
    size: *mut usize,
    alignment: *mut u64,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (object, size, alignment) =
            unsafe { (rj_code_object_t::get(object)?, output(size)?, output(alignment)?) };
        let needed = object.image_size().map_err(cause)?;
        size.write(needed.try_into().or(Err(ROCJITSU_STATUS_OUT_OF_RESOURCES))?);
        alignment.write(object.image_alignment());
        Ok(())
    })
}

/// Fills `image` as the GPU should see it at the address `base`: code and data copied, `.bss`
/// zeroed and relocations applied. `image` itself may have any alignment. `resolver`, which gets
/// `context`, may be null; a weak symbol that nothing defines is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_object_load(
    object: *const rj_code_object_t,
    image: *mut c_void,
    image_size: usize,
    base: u64,
    resolver: rj_code_resolver_t,
    context: *mut c_void,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (object, image) =
            unsafe { (rj_code_object_t::get(object)?, buffer(image, image_size)?) };
        let resolve = |symbol: &Symbol<'_>| {
            let mut address = 0;
            // SAFETY: the resolver is the caller's function, and both pointers outlive the call.
            unsafe { resolver?(context, &(*symbol).into(), &mut address) }.then_some(address)
        };
        object.load_with(image, base, resolve).map_err(cause)?;
        Ok(())
    })
}

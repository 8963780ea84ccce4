//! Where inserts go.

use core::ffi::c_char;

use rocjitsu_patch::{InsertId, Patcher, Place, Selection};

use super::inserts::rj_patch_insert_t;
use super::{blaming, patcher, refusal, rj_patch_t};
use crate::arguments::{Result, bytes, output, sized, status};
use crate::status::*;

/// Where an insert goes, at an instruction.
pub type rj_patch_place_t = u32;
/// Before it, however control gets there.
pub const ROCJITSU_PATCH_PLACE_BEFORE: rj_patch_place_t = 0;
/// After it, unless it branches.
pub const ROCJITSU_PATCH_PLACE_AFTER: rj_patch_place_t = 1;
/// At a kernel's entry, once for each wave even if a loop comes back there.
pub const ROCJITSU_PATCH_PLACE_ENTRY: rj_patch_place_t = 2;
/// In its place.
pub const ROCJITSU_PATCH_PLACE_INSTEAD: rj_patch_place_t = 3;

/// In the order of their numbers.
const PLACES: [Place; 4] = [Place::Before, Place::After, Place::Entry, Place::Instead];

/// A kind of site. All but entries are before instructions.
pub type rj_patch_select_t = u32;
/// Every instruction.
pub const ROCJITSU_PATCH_SELECT_ALL: rj_patch_select_t = 0;
/// Each kernel's entry.
pub const ROCJITSU_PATCH_SELECT_ENTRY: rj_patch_select_t = 1;
/// Each `s_endpgm`.
pub const ROCJITSU_PATCH_SELECT_EXIT: rj_patch_select_t = 2;
/// The first instruction of each basic block.
pub const ROCJITSU_PATCH_SELECT_BLOCKS: rj_patch_select_t = 3;
/// Each load, store and atomic.
pub const ROCJITSU_PATCH_SELECT_MEMORY: rj_patch_select_t = 4;
/// Each instruction whose mnemonic or operation fits `pattern`.
pub const ROCJITSU_PATCH_SELECT_MNEMONIC: rj_patch_select_t = 5;

/// Many sites.
#[repr(C)]
pub struct rj_patch_selection_t {
    /// `sizeof(rj_patch_selection_t)`.
    pub struct_size: usize,
    /// Which instructions.
    pub kind: rj_patch_select_t,
    /// What goes there.
    pub insert: rj_patch_insert_t,
    /// A mnemonic in which `*` is any text and `?` any letter.
    pub pattern: *const c_char,
    /// Its length.
    pub pattern_size: usize,
    /// A kernel's symbol, to take only that kernel and the functions that it may call.
    pub kernel: *const c_char,
    /// Its length, or 0 for all code.
    pub kernel_size: usize,
}

/// A site.
#[repr(C)]
pub struct rj_patch_site_t {
    /// The instruction's address in the input.
    pub address: u64,
    /// Where the inserted code starts in the output, or 0 until `rj_patch_measure` or `rj_patch_write`.
    pub new_address: u64,
    /// Its bytes, with all that saves and restores, from then on.
    pub size: u64,
    /// Where at the instruction.
    pub place: rj_patch_place_t,
    /// What.
    pub insert: rj_patch_insert_t,
    /// Zero.
    pub reserved: [u64; 4],
}

/// Adds a site. Sites are numbered from 0 as they are added, and those at one place run in that order.
/// `number` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_site_add(
    patch: *mut rj_patch_t,
    address: u64,
    place: rj_patch_place_t,
    insert: rj_patch_insert_t,
    number: *mut u32,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (patcher, out) = unsafe { (patcher(patch)?, output(number)) };
        let place = *PLACES.get(place as usize).ok_or(ROCJITSU_STATUS_INVALID_ARGUMENT)?;
        let number = patcher.add_site(address, place, InsertId(insert)).map_err(refusal)?;
        _ = out.map(|out| out.write(number));
        Ok(())
    })
}

/// Leaves an instruction out. Branches to it go to what follows, and its sites stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_delete(patch: *mut rj_patch_t, address: u64) -> rj_status_t {
    // SAFETY: the pointer is null or valid.
    status(|| unsafe { patcher(patch)? }.delete(address).map_err(refusal))
}

type Change =
    fn(&mut Patcher, Selection, Option<&[&[u8]]>, InsertId) -> rocjitsu_patch::Result<u32>;

unsafe fn change_all(
    patch: *mut rj_patch_t,
    selection: *const rj_patch_selection_t,
    count: *mut u32,
    culprit: *mut u64,
    change: Change,
) -> Result {
    // SAFETY: the pointers are null or valid.
    let (patcher, wanted, out, refusal) =
        unsafe { (patcher(patch)?, sized(selection)?, output(count), blaming(culprit)) };
    // SAFETY: so are those in the struct.
    let (pattern, kernel) = unsafe {
        (
            bytes(wanted.pattern.cast(), wanted.pattern_size)?,
            bytes(wanted.kernel.cast(), wanted.kernel_size)?,
        )
    };
    let selection = match wanted.kind {
        ROCJITSU_PATCH_SELECT_ALL => Selection::All,
        ROCJITSU_PATCH_SELECT_ENTRY => Selection::Entry,
        ROCJITSU_PATCH_SELECT_EXIT => Selection::Exit,
        ROCJITSU_PATCH_SELECT_BLOCKS => Selection::Blocks,
        ROCJITSU_PATCH_SELECT_MEMORY => Selection::Memory,
        ROCJITSU_PATCH_SELECT_MNEMONIC => Selection::Mnemonic(pattern),
        _ => return Err(ROCJITSU_STATUS_INVALID_ARGUMENT),
    };
    let kernels = (!kernel.is_empty()).then_some(core::slice::from_ref(&kernel));
    let count = change(patcher, selection, kernels, InsertId(wanted.insert)).map_err(refusal)?;
    _ = out.map(|out| out.write(count));
    Ok(())
}

/// Adds sites in the order of their addresses, all or none. It skips the places that have the insert
/// already. `count`, which may be null, gets how many it added.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_site_add_selection(
    patch: *mut rj_patch_t,
    selection: *const rj_patch_selection_t,
    count: *mut u32,
    culprit: *mut u64,
) -> rj_status_t {
    let add: Change =
        |patcher, selection, kernels, insert| patcher.add_sites(selection, kernels, insert);
    // SAFETY: the pointers are null or valid.
    status(|| unsafe { change_all(patch, selection, count, culprit, add) })
}

/// The same with the sites in place of the instructions. It skips those that are gone already.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_replace_selection(
    patch: *mut rj_patch_t,
    selection: *const rj_patch_selection_t,
    count: *mut u32,
    culprit: *mut u64,
) -> rj_status_t {
    let replace: Change =
        |patcher, selection, kernels, insert| patcher.replace_all(selection, kernels, Some(insert));
    // SAFETY: the pointers are null or valid.
    status(|| unsafe { change_all(patch, selection, count, culprit, replace) })
}

/// Deletes the instructions, all or none. The selection's `insert` is not used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_delete_selection(
    patch: *mut rj_patch_t,
    selection: *const rj_patch_selection_t,
    count: *mut u32,
    culprit: *mut u64,
) -> rj_status_t {
    let delete: Change =
        |patcher, selection, kernels, _| patcher.replace_all(selection, kernels, None);
    // SAFETY: the pointers are null or valid.
    status(|| unsafe { change_all(patch, selection, count, culprit, delete) })
}

/// Gives a site by its number. Past the last, the status is `ROCJITSU_STATUS_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_patch_site_get(
    patch: *mut rj_patch_t,
    number: u32,
    site: *mut rj_patch_site_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (patcher, out) = unsafe { (patcher(patch)?, output(site)?) };
        let site = patcher.site(number).ok_or(ROCJITSU_STATUS_NOT_FOUND)?;
        out.write(rj_patch_site_t {
            address: site.address,
            new_address: site.new_address,
            size: site.size.into(),
            place: PLACES.iter().take_while(|&&it| it != site.place).count() as u32,
            insert: site.insert.0,
            reserved: [0; _],
        });
        Ok(())
    })
}

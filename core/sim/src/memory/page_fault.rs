//! Memory that is in no region, which a GPU with XNACK asks the host for.

use core::ffi::c_void;

use super::SCRATCH_BASE;
use super::region::{Permission, Region};

/// Bytes of the host's, which kernels see at the host's own addresses.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct HostPages {
    /// The first byte.
    pub address: u64,
    /// How many there are.
    pub size: u64,
    /// Kernels may write them too.
    pub is_writable: bool,
}

/// Is asked about each address that is in no region, before that becomes a fault.
#[derive(Clone, Copy, Debug)]
pub struct PageFaultHandler {
    /// Describes the pages around `address`, or leaves `pages` empty. It must not call the VM.
    pub function: unsafe extern "C" fn(context: *mut c_void, address: u64, pages: *mut HostPages),
    /// Its first argument.
    pub context: *mut c_void,
}

// SAFETY: whoever sets a handler promises that the worker's thread can call it.
unsafe impl Send for PageFaultHandler {}

impl PageFaultHandler {
    /// The host's pages around an address, as far as they lie between its two neighbouring regions.
    #[cold]
    pub(super) fn resolve(
        &self,
        address: u64,
        [below, above]: [Option<Region>; 2],
    ) -> Option<Region> {
        let mut pages = HostPages::default();
        // SAFETY: whoever set the handler vouched for it.
        unsafe { (self.function)(self.context, address, &mut pages) };
        let start = pages.address.max(below.map_or(1, |region| region.end()));
        let limit = above.map_or(u64::MAX, |region| region.address).min(SCRATCH_BASE);
        let end = pages.address.saturating_add(pages.size).min(limit);
        let permission = if pages.is_writable { Permission::DATA } else { Permission::READ };
        Some(Region::new(start, end.checked_sub(start)?, start as *mut u8, permission))
            .filter(|region| region.contains(address))
    }
}

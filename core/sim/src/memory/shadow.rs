//! Which bytes of a region have been written.

use super::pointer::GuestPtr;
use super::region::{Permission, Region};
use super::view::MemoryView;

/// What tells a region's unwritten bytes. The host may write through its own pointers, so a byte
/// counts as unwritten only while it has no mark and still holds the filling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shadow {
    /// Null, or a byte for each of the region's, which is 0 until that is written.
    pub marks: GuestPtr,
    /// What all of the region's bytes held at first.
    pub filling: u8,
}

impl Shadow {
    /// For a region that counts as written.
    pub const NONE: Self = Self { marks: GuestPtr::NULL, filling: 0 };
    /// A filling that is no likely data, as an integer or as a float.
    pub const USUAL_FILLING: u8 = 0xf7;
}

impl MemoryView<'_, '_> {
    /// The region with a shadow that holds an address, the offset there, and the bytes that fit.
    #[inline(always)]
    fn shadowed(&mut self, address: u64, bytes: usize) -> Option<(Region, usize, usize)> {
        let hint = core::mem::take(&mut self.shadow_hint);
        let region = self.region(address, Permission::NONE, &hint).copied();
        self.shadow_hint = hint;
        let region = region.filter(|region| region.shadow.marks != GuestPtr::NULL)?;
        let offset = (address - region.address) as usize;
        Some((region, offset, bytes.min(region.size as usize - offset)))
    }

    #[inline]
    pub fn mark_written(&mut self, address: u64, bytes: usize) {
        self.set_marks(address, bytes, 1);
    }

    /// Notes that bytes have been copied, which leaves those unwritten that were.
    pub fn mark_copied(&mut self, to: u64, from: u64, bytes: usize) {
        let (Some((target, start, room)), Some((source, offset, known))) =
            (self.shadowed(to, bytes), self.shadowed(from, bytes))
        else {
            return self.mark_written(to, bytes);
        };
        let copied =
            if source.shadow.filling == target.shadow.filling { known.min(room) } else { 0 };
        // SAFETY: there is a mark for each byte of either region.
        unsafe {
            source.shadow.marks.plus(offset).copy_to(target.shadow.marks.plus(start), copied);
            target.shadow.marks.plus(start + copied).fill(1, room - copied);
        }
    }

    #[inline]
    pub fn set_marks(&mut self, address: u64, bytes: usize, mark: u8) {
        if let Some((region, offset, bytes)) = self.shadowed(address, bytes) {
            // SAFETY: there is a mark for each byte of the region.
            unsafe { region.shadow.marks.plus(offset).fill(mark, bytes) };
        }
    }

    /// The first value of `size` bytes in a range of which no byte has been written.
    #[inline(always)]
    pub fn first_unwritten(&mut self, address: u64, bytes: usize, size: usize) -> Option<u64> {
        let (region, offset, bytes) = self.shadowed(address, bytes)?;
        let marks = region.shadow.marks.plus(offset);
        // SAFETY: there is a mark for each byte of the region.
        if unsafe { marks.is_filled_with(1, bytes) } {
            return None;
        }
        // Another thread writes these bytes only in a kernel with a race, where either answer is right.
        let is_unwritten = |&at: &usize| {
            let size = size.min(bytes - at);
            // SAFETY: the region and its marks have these bytes.
            unsafe {
                region.host.plus(offset + at).is_filled_with(region.shadow.filling, size)
                    && marks.plus(at).is_filled_with(0, size)
            }
        };
        Some(address + (0..bytes).step_by(size.max(1)).find(is_unwritten)? as u64)
    }
}

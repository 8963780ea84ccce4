//! Which bytes of a region have been written.

use core::{ptr, slice};

use super::region::{Permission, Region};
use super::view::MemoryView;

/// What tells a region's unwritten bytes. The host may write through its own pointers, so a byte
/// counts as unwritten only while it has no mark and still holds the filling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shadow {
    /// Null, or a byte for each of the region's, which is 0 until that is written.
    pub marks: *mut u8,
    /// What all of the region's bytes held at first.
    pub filling: u8,
}

impl Shadow {
    /// For a region that counts as written.
    pub const NONE: Self = Self { marks: ptr::null_mut(), filling: 0 };
    /// A filling that is no likely data, as an integer or as a float.
    pub const USUAL_FILLING: u8 = 0xf7;

    /// Whether each of some marks is 1.
    #[inline(always)]
    pub fn are_set(marks: &[u8]) -> bool {
        // A scattered lane's word is too short for a vector loop.
        match <[u8; 4]>::try_from(marks) {
            Ok(word) => word == [1; 4],
            Err(_) => marks.iter().fold(1, |all, mark| all & mark) == 1,
        }
    }
}

impl MemoryView<'_, '_> {
    /// The region with a shadow that holds an address, the offset there, and the bytes that fit.
    #[inline(always)]
    fn shadowed(&mut self, address: u64, bytes: usize) -> Option<(Region, usize, usize)> {
        let hint = core::mem::take(&mut self.shadow_hint);
        let region = self.region(address, Permission::NONE, &hint).copied();
        self.shadow_hint = hint;
        let region = region.filter(|region| !region.shadow.marks.is_null())?;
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
            ptr::copy(source.shadow.marks.add(offset), target.shadow.marks.add(start), copied);
            target.shadow.marks.add(start + copied).write_bytes(1, room - copied);
        }
    }

    #[inline]
    pub fn set_marks(&mut self, address: u64, bytes: usize, mark: u8) {
        if let Some((region, offset, bytes)) = self.shadowed(address, bytes) {
            // SAFETY: there is a mark for each byte of the region.
            unsafe { region.shadow.marks.add(offset).write_bytes(mark, bytes) };
        }
    }

    /// The first value of `size` bytes in a range of which no byte has been written.
    #[inline(always)]
    pub fn first_unwritten(&mut self, address: u64, bytes: usize, size: usize) -> Option<u64> {
        let (region, offset, bytes) = self.shadowed(address, bytes)?;
        // SAFETY: the region and its marks have these bytes. Another thread writes them only in a
        // kernel with a race, for which either answer is right.
        let [marks, data] = [region.shadow.marks, region.host]
            .map(|it| unsafe { slice::from_raw_parts(it.add(offset), bytes) });
        if Shadow::are_set(marks) {
            return None;
        }
        let is_fresh = |(marks, data): (&[u8], &[u8])| {
            marks.iter().zip(data).all(|it| it == (&0, &region.shadow.filling))
        };
        let index = marks.chunks(size.max(1)).zip(data.chunks(size.max(1))).position(is_fresh)?;
        Some(address + (index * size) as u64)
    }
}

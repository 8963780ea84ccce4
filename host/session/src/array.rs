//! The memory that pointer arguments point to.

use std::marker::PhantomData;
use std::slice;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rocjitsu_machine::Mapping;
use rocjitsu_sim::Permission;

use crate::{Element, ElementType, Error, Result};

/// Some of the host's bytes, and what a kernel may do with them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Extent {
    pub start: usize,
    pub bytes: usize,
    pub access: Permission,
    /// What to check against the argument's declared type.
    pub element: Option<ElementType>,
}

impl Extent {
    pub fn end(&self) -> usize {
        self.start + self.bytes
    }

    /// With the rest of its first word and its last, if a kernel may write it. Those are in the same
    /// pages.
    pub fn in_whole_words(self) -> Self {
        let start = self.start - self.start % 4;
        let whole = Self { start, bytes: self.end().next_multiple_of(4) - start, ..self };
        if self.bytes != 0 && self.access.allows(Permission::WRITE) { whole } else { self }
    }

    /// The same bytes in order, with none twice. Those of several extents allow what any does.
    pub fn disjoint(mut extents: Vec<Self>) -> Vec<Self> {
        extents.retain(|it| it.bytes != 0);
        extents.sort_unstable_by_key(|it| it.start);
        if extents.is_sorted_by(|a, b| a.end() <= b.start) {
            return extents;
        }
        let (mut disjoint, read_only) =
            extents.into_iter().partition(|it| it.access != Permission::READ);
        Self::join(&mut disjoint);
        let writable = disjoint.clone();
        let mut read_only: Vec<_> = read_only;
        Self::join(&mut read_only);
        for whole in read_only {
            let mut start = whole.start;
            let first = writable.partition_point(|it| it.end() <= start);
            for hole in writable[first..].iter().take_while(|it| it.start < whole.end()) {
                disjoint.push(Self { start, bytes: hole.start.saturating_sub(start), ..whole });
                start = hole.end();
            }
            disjoint.push(Self { start, bytes: whole.end().saturating_sub(start), ..whole });
        }
        Self::disjoint(disjoint)
    }

    /// Joins those of a sorted list that overlap.
    fn join(extents: &mut Vec<Self>) {
        extents.dedup_by(|next, last| {
            let overlaps = next.start < last.end();
            if overlaps {
                last.bytes = last.end().max(next.end()) - last.start;
                last.element = last.element.filter(|&it| next.element == Some(it));
            }
            overlaps
        });
    }
}

/// Host memory that a kernel uses in place. An access outside its exact bytes faults.
pub struct Array<'a> {
    extent: Extent,
    /// From its first byte to where the kernel's pointer points.
    pub(crate) pointer_offset: usize,
    _owner: Option<Arc<DevicePages>>,
    _borrow: PhantomData<&'a mut [u8]>,
}

impl<'a> Array<'a> {
    /// Elements that a kernel may read.
    pub fn from_ref<T: Element>(elements: &'a [T]) -> Self {
        let start = elements.as_ptr().cast_mut().cast();
        // SAFETY: the slice is borrowed for `'a`, and the GPU cannot write it.
        unsafe { Self::from_raw(start, size_of_val(elements), false, Some(T::TYPE)) }
    }

    /// Elements that a kernel may read and write.
    pub fn from_mut<T: Element>(elements: &'a mut [T]) -> Self {
        let bytes = size_of_val(elements);
        // SAFETY: the slice is borrowed for `'a`, and any bytes are valid elements.
        unsafe { Self::from_raw(elements.as_mut_ptr().cast(), bytes, true, Some(T::TYPE)) }
    }

    /// Memory that something else owns, such as a Python buffer. Without an `element` type it
    /// passes for any pointer. Several arrays may overlap.
    ///
    /// # Safety
    /// For `'a`, the bytes can be read, and written if `is_writable`.
    pub unsafe fn from_raw(
        start: *mut u8,
        bytes: usize,
        is_writable: bool,
        element: Option<ElementType>,
    ) -> Self {
        let access = if is_writable { Permission::DATA } else { Permission::READ };
        let extent = Extent { start: start.expose_provenance(), bytes, access, element };
        Self { extent, pointer_offset: 0, _owner: None, _borrow: PhantomData }
    }

    /// Has the kernel's pointer point this many bytes in, as for a view whose strides are negative.
    pub fn pointing_at(self, offset: usize) -> Self {
        Self { pointer_offset: offset, ..self }
    }

    pub(crate) fn extent(&self) -> Extent {
        self.extent
    }
}

/// Host pages that count against the GPU's memory while they live.
struct DevicePages {
    mapping: Mapping,
    bytes: usize,
    free_bytes: Arc<AtomicU64>,
}

impl Drop for DevicePages {
    fn drop(&mut self) {
        self.free_bytes.fetch_add(self.bytes as u64, Relaxed);
    }
}

/// Memory from [`Session::allocate`](crate::Session::allocate). It starts as zeros.
pub struct DeviceBuffer(Arc<DevicePages>);

impl DeviceBuffer {
    pub(crate) fn new(bytes: u64, free_bytes: &Arc<AtomicU64>) -> Result<Self> {
        let taken = free_bytes.fetch_update(Relaxed, Relaxed, |free| free.checked_sub(bytes));
        taken.or(Err(Error::OutOfMemory(bytes)))?;
        let mapping = Mapping::new(bytes.max(1) as usize)
            .inspect_err(|_| _ = free_bytes.fetch_add(bytes, Relaxed))?;
        // A larger buffer may well be used only here and there.
        if bytes <= 1 << 30 {
            mapping.prefer_huge_pages();
        }
        Ok(Self(Arc::new(DevicePages {
            mapping,
            bytes: bytes as usize,
            free_bytes: free_bytes.clone(),
        })))
    }

    /// The buffer as an argument for any pointer. A kernel may read, write and run it.
    pub fn array(&self) -> Array<'static> {
        let start = self.0.mapping.start().expose_provenance();
        Array {
            extent: Extent { start, bytes: self.0.bytes, access: Permission::ALL, element: None },
            pointer_offset: 0,
            _owner: Some(self.0.clone()),
            _borrow: PhantomData,
        }
    }

    /// Its contents, unless an [`array`](Self::array) of it is alive, as in a launch.
    pub fn bytes(&mut self) -> Option<&mut [u8]> {
        let pages = Arc::get_mut(&mut self.0)?;
        // SAFETY: the mapping has this size, and nothing else refers to it.
        Some(unsafe { slice::from_raw_parts_mut(pages.mapping.start(), pages.bytes) })
    }
}

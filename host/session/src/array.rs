//! The memory that pointer arguments point to.

use std::marker::PhantomData;
use std::slice;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rocjitsu_machine::Mapping;
use rocjitsu_sim::Permission;

use crate::{Element, ElementType, Error, Result};

/// Host memory that a kernel uses in place. An access outside its exact bytes faults.
pub struct Array<'a> {
    pub(crate) start: *mut u8,
    pub(crate) bytes: usize,
    pub(crate) access: Permission,
    /// What to check against the argument's declared type.
    pub(crate) element: Option<ElementType>,
    _owner: Option<Arc<DevicePages>>,
    _borrow: PhantomData<&'a mut [u8]>,
}

// SAFETY: an array stands for a slice of plain numbers.
unsafe impl Send for Array<'_> {}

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
        Self { start, bytes, access, element, _owner: None, _borrow: PhantomData }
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
        Array {
            start: self.0.mapping.start(),
            bytes: self.0.bytes,
            access: Permission::ALL,
            element: None,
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

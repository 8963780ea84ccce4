//! The pointers that C passes. Only C can make these types, and it vouches that each is null or
//! points to what its header says, which is why the functions that take them need not be unsafe.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::{ptr, slice};

use hsa_sys::{Result, Status};

/// Room for a result.
pub type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;

/// A callback of an iteration. It gets a handle and the caller's data.
pub type Visitor = Option<extern "C" fn(u64, u64) -> Result>;

/// An argument that must not be null.
pub fn required<T>(argument: Option<T>) -> Result<T> {
    argument.ok_or(Status::INVALID_ARGUMENT)
}

/// A rule for arguments.
pub fn require(condition: bool) -> Result {
    required(condition.then_some(()))
}

/// Stores a result.
pub fn give<T>(out: Out<T>, value: T) -> Result {
    required(out).map(|out| _ = out.write(value))
}

/// Calls back for each handle, until the callback returns anything but success.
pub fn visit(handles: impl IntoIterator<Item = u64>, visitor: Visitor, data: u64) -> Result {
    let visitor = required(visitor)?;
    handles.into_iter().try_for_each(|handle| visitor(handle, data))
}

/// Room for a value whose type depends on the attribute that was asked for.
#[repr(transparent)]
pub struct AttributeOut(*mut u8);

impl AttributeOut {
    pub fn address(&self) -> u64 {
        self.0 as u64
    }

    /// The size that the caller wrote in the first field of a record.
    pub fn room(&self) -> Result<u32> {
        require(!self.0.is_null())?;
        // SAFETY: the record starts with its size.
        Ok(unsafe { self.0.cast::<u32>().read_unaligned() })
    }

    pub fn put<T>(self, value: T) -> Result {
        require(!self.0.is_null())?;
        // SAFETY: there is room for the attribute's type, which is `T`.
        unsafe { self.0.cast::<T>().write_unaligned(value) };
        Ok(())
    }

    pub fn bytes(self, bytes: &[u8]) -> Result {
        require(!self.0.is_null())?;
        // SAFETY: there is room for the attribute, which has this length.
        unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), self.0, bytes.len()) };
        Ok(())
    }

    /// Fills a `char[N]`, which always ends with a NUL.
    pub fn padded<const N: usize>(self, text: &str) -> Result {
        let mut array = [0; N];
        array[..N - 1].iter_mut().zip(text.bytes()).for_each(|(to, byte)| *to = byte);
        self.put(array)
    }
}

/// An array whose length is another argument.
#[repr(transparent)]
pub struct CArray<T>(*mut T);

impl<T> CArray<T> {
    /// An array that a record points to.
    ///
    /// # Safety
    /// C gave the address, with the promises that it makes for arguments.
    pub unsafe fn at(address: u64) -> Self {
        Self(address as *mut T)
    }

    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }

    /// The elements. An empty array may be null.
    pub fn get(&self, length: usize) -> Result<&[T]> {
        if length == 0 {
            return Ok(&[]);
        }
        require(!self.is_null())?;
        // SAFETY: C gave the length with the pointer.
        Ok(unsafe { slice::from_raw_parts(self.0, length) })
    }

    /// The elements of an array that is for results, and not empty.
    pub fn get_mut(&mut self, length: usize) -> Result<&mut [T]> {
        require(!self.is_null() && length != 0)?;
        // SAFETY: as in `get`.
        Ok(unsafe { slice::from_raw_parts_mut(self.0, length) })
    }
}

/// A C string.
#[repr(transparent)]
pub struct Text(*const c_char);

impl Text {
    pub fn get(&self) -> Result<&[u8]> {
        require(!self.0.is_null())?;
        // SAFETY: the string ends with a NUL.
        Ok(unsafe { CStr::from_ptr(self.0) }.to_bytes())
    }
}

/// Defines one body under several names, which differ in memory order or in age.
macro_rules! aliases {
    ($($name:ident)+: $arguments:tt -> $result:ty $body:block) => {
        $(pub extern "C" fn $name $arguments -> $result $body)+
    };
}
pub(crate) use aliases;

/// Writes a line to standard error, in one piece. A closed stream is no reason to stop.
macro_rules! say {
    ($($text:tt)*) => {{
        let line = format!("rocjitsu: {}\n", format_args!($($text)*));
        _ = std::io::Write::write_all(&mut std::io::stderr(), line.as_bytes());
    }};
}
pub(crate) use say;

/// Says something the first time that this place is reached.
macro_rules! say_once {
    ($($text:tt)*) => {{
        static SAID: std::sync::Once = std::sync::Once::new();
        SAID.call_once(|| $crate::arguments::say!($($text)*));
    }};
}
pub(crate) use say_once;

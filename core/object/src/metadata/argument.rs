//! A kernel's arguments.

use super::Reader;
use crate::{Error, Result};

/// An enum of the strings that a key can have. C sees the numbers, so add only at the end.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident: $($variant:ident $text:literal,)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $name {
            /// Absent, or newer than this release.
            #[default]
            Unknown,
            $(#[doc = concat!("`", $text, "`.")] $variant,)*
        }

        impl $name {
            /// The string in the note.
            pub const fn name(self) -> &'static str {
                match self {
                    Self::Unknown => "unknown",
                    $(Self::$variant => $text,)*
                }
            }

            fn read(name: &[u8]) -> Self {
                let mut known = [$(Self::$variant),*].into_iter();
                known.find(|keyword| keyword.name().as_bytes() == name).unwrap_or_default()
            }
        }
    };
}

keywords! {
    /// What an argument is. The runtime fills the hidden ones in.
    ValueKind:
    ByValue "by_value",
    GlobalBuffer "global_buffer",
    DynamicSharedPointer "dynamic_shared_pointer",
    Sampler "sampler",
    Image "image",
    Pipe "pipe",
    Queue "queue",
    HiddenNone "hidden_none",
    HiddenGlobalOffsetX "hidden_global_offset_x",
    HiddenGlobalOffsetY "hidden_global_offset_y",
    HiddenGlobalOffsetZ "hidden_global_offset_z",
    HiddenBlockCountX "hidden_block_count_x",
    HiddenBlockCountY "hidden_block_count_y",
    HiddenBlockCountZ "hidden_block_count_z",
    HiddenGroupSizeX "hidden_group_size_x",
    HiddenGroupSizeY "hidden_group_size_y",
    HiddenGroupSizeZ "hidden_group_size_z",
    HiddenRemainderX "hidden_remainder_x",
    HiddenRemainderY "hidden_remainder_y",
    HiddenRemainderZ "hidden_remainder_z",
    HiddenGridDims "hidden_grid_dims",
    HiddenPrintfBuffer "hidden_printf_buffer",
    HiddenHostcallBuffer "hidden_hostcall_buffer",
    HiddenDefaultQueue "hidden_default_queue",
    HiddenCompletionAction "hidden_completion_action",
    HiddenMultigridSyncArg "hidden_multigrid_sync_arg",
    HiddenHeapV1 "hidden_heap_v1",
    HiddenDynamicLdsSize "hidden_dynamic_lds_size",
    HiddenPrivateBase "hidden_private_base",
    HiddenSharedBase "hidden_shared_base",
    HiddenQueuePtr "hidden_queue_ptr",
}

keywords! {
    /// Where a pointer points.
    AddressSpace:
    Private "private",
    Global "global",
    Constant "constant",
    Local "local",
    Generic "generic",
    Region "region",
}

keywords! {
    /// How a kernel uses a buffer, image or pipe.
    Access:
    ReadOnly "read_only",
    WriteOnly "write_only",
    ReadWrite "read_write",
}

/// One argument. Fields have the names of the note's keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Argument<'a> {
    /// Its name in the source, or empty.
    pub name: &'a [u8],
    /// Its type in the source, or empty.
    pub type_name: &'a [u8],
    /// Its place in the kernarg segment.
    pub offset: u32,
    /// Its size in bytes.
    pub size: u32,
    /// What it is.
    pub value_kind: ValueKind,
    /// `value_kind` as the note spells it, even if it is unknown.
    pub value_kind_name: &'a [u8],
    /// Where it points.
    pub address_space: AddressSpace,
    /// The alignment of the dynamic LDS that it points to, or 0.
    pub pointee_align: u32,
    /// The access that the source declares.
    pub access: Access,
    /// The access that the compiler found.
    pub actual_access: Access,
    /// It points to `const`.
    pub is_const: bool,
    /// It is `restrict`.
    pub is_restrict: bool,
    /// It points to `volatile`.
    pub is_volatile: bool,
    /// It is a pipe.
    pub is_pipe: bool,
}

impl<'a> Argument<'a> {
    /// Whether the runtime supplies it, and not the caller.
    pub fn is_hidden(&self) -> bool {
        self.value_kind_name.starts_with(b"hidden_")
    }

    fn read(reader: &mut Reader<'a>) -> Result<Self> {
        let mut argument = Self::default();
        let mut offset = None;
        let mut size = None;
        for _ in 0..reader.map()? {
            match reader.string()? {
                b".offset" => offset = Some(reader.u32()?),
                b".size" => size = Some(reader.u32()?),
                b".value_kind" => argument.value_kind_name = reader.string()?,
                b".name" => argument.name = reader.string()?,
                b".type_name" => argument.type_name = reader.string()?,
                b".address_space" => argument.address_space = AddressSpace::read(reader.string()?),
                b".pointee_align" => argument.pointee_align = reader.u32()?,
                b".access" => argument.access = Access::read(reader.string()?),
                b".actual_access" => argument.actual_access = Access::read(reader.string()?),
                b".is_const" => argument.is_const = reader.flag()?,
                b".is_restrict" => argument.is_restrict = reader.flag()?,
                b".is_volatile" => argument.is_volatile = reader.flag()?,
                b".is_pipe" => argument.is_pipe = reader.flag()?,
                _ => _ = reader.skip()?,
            }
        }
        let (offset, size) = offset.zip(size).ok_or(Error::InvalidMetadata)?;
        Ok(Self { offset, size, value_kind: ValueKind::read(argument.value_kind_name), ..argument })
    }
}

/// The iterator of [`KernelMetadata::arguments`](super::KernelMetadata::arguments).
#[derive(Clone, Debug, Default)]
pub struct Arguments<'a> {
    reader: Reader<'a>,
    remaining: u32,
}

impl<'a> Arguments<'a> {
    pub(super) fn new(array: &'a [u8]) -> Result<Self> {
        let mut reader = Reader::new(array);
        let remaining = reader.array()?;
        Ok(Self { reader, remaining })
    }

    /// How many are still to come.
    pub fn remaining(&self) -> u32 {
        self.remaining
    }
}

impl<'a> Iterator for Arguments<'a> {
    type Item = Result<Argument<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.remaining = self.remaining.checked_sub(1)?;
        Some(Argument::read(&mut self.reader).inspect_err(|_| self.remaining = 0))
    }
}

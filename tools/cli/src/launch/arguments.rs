//! The kernarg segment: the user's values, checked against the metadata, and the hidden ones.

use anyhow::{Context, Result, bail, ensure};
use rocjitsu_host::demangle;
use rocjitsu_object::{Argument, KernelMetadata, ValueKind};
use rocjitsu_sim::{Geometry, MAX_KERNARG_BYTES, Vm};

use super::buffers::Buffers;
use super::declared::{Declared, parameters};
use super::syntax::Value;
use crate::input::with_file;

const POINTER_BYTES: usize = 8;

pub struct Layout<'a> {
    pub vm: &'a Vm<'static>,
    pub buffers: &'a mut Buffers,
    /// The LDS that is spoken for, from the start of a workgroup's.
    pub lds_bytes: u32,
}

impl Layout<'_> {
    /// A value's bytes and alignment.
    fn encode(
        &mut self,
        number: usize,
        value: &Value,
        pointee_align: u32,
        declared: Option<Declared>,
    ) -> Result<(Vec<u8>, usize)> {
        Ok(match value {
            Value::Scalar(bytes, _) => (bytes.clone(), bytes.len()),
            Value::Null => (vec![0; POINTER_BYTES], POINTER_BYTES),
            Value::Buffer(buffer) => (
                self.buffers.add(self.vm, number, buffer, declared)?.to_le_bytes().into(),
                POINTER_BYTES,
            ),
            Value::Struct(fields) => {
                let (mut bytes, mut alignment) = (Vec::new(), 1);
                for field in fields {
                    let (field, field_alignment) = self.encode(number, field, 0, None)?;
                    bytes.resize(bytes.len().next_multiple_of(field_alignment), 0);
                    bytes.extend(field);
                    alignment = alignment.max(field_alignment);
                }
                bytes.resize(bytes.len().next_multiple_of(alignment), 0);
                (bytes, alignment)
            }
            Value::Bytes(path) => with_file(path, |bytes| {
                self.buffers.files.input(path)?;
                ensure!(
                    bytes.len() <= MAX_KERNARG_BYTES,
                    "it has more than {MAX_KERNARG_BYTES} bytes"
                );
                Ok((bytes.into(), 1))
            })?,
            Value::Lds(size) => {
                let start = self
                    .lds_bytes
                    .checked_next_multiple_of(pointee_align.max(1))
                    .unwrap_or(u32::MAX);
                self.lds_bytes = start.saturating_add(*size);
                (start.to_le_bytes().into(), size_of::<u32>())
            }
        })
    }

    fn checked(
        &mut self,
        number: usize,
        argument: &Argument,
        value: &Value,
        declared: Option<Declared>,
    ) -> Result<Vec<u8>> {
        match (argument.value_kind, value) {
            (ValueKind::GlobalBuffer, Value::Null | Value::Buffer(_)) => {}
            // A struct of one pointer is passed as that pointer.
            (ValueKind::GlobalBuffer, Value::Struct(fields))
                if matches!(fields[..], [Value::Null | Value::Buffer(_)]) => {}
            (ValueKind::GlobalBuffer, _) => bail!("it is a pointer; give a buffer or null"),
            (ValueKind::DynamicSharedPointer, Value::Lds(_)) => {}
            (ValueKind::DynamicSharedPointer, _) => bail!("it points to LDS; give lds:BYTES"),
            (ValueKind::ByValue, Value::Scalar(..) | Value::Struct(_) | Value::Bytes(_)) => {}
            (ValueKind::ByValue, _) => bail!("it is passed by value; give a scalar or a struct"),
            _ => bail!(
                "{} arguments are not implemented",
                String::from_utf8_lossy(argument.value_kind_name)
            ),
        }
        let (bytes, _) = self.encode(number, value, argument.pointee_align, declared)?;
        let (wanted, given) = (argument.size as usize, bytes.len());
        ensure!(wanted == given, "the kernel takes {wanted} bytes, and the value has {given}");
        if let (Value::Scalar(_, Some(given)), Some(declared)) = (value, declared) {
            declared.check_scalar(*given)?;
        }
        Ok(bytes)
    }

    /// The segment of a kernel with no metadata: the values, laid out as in C.
    pub fn unchecked(&mut self, values: &[Value], stated_bytes: u32) -> Result<Vec<u8>> {
        let mut segment = Vec::new();
        for (value, number) in values.iter().zip(1..) {
            let (bytes, alignment) = self.encode(number, value, 16, None)?;
            segment.resize(segment.len().next_multiple_of(alignment), 0);
            segment.extend(bytes);
        }
        let given = segment.len().next_multiple_of(POINTER_BYTES);
        ensure!(
            given >= stated_bytes as usize,
            "it takes {stated_bytes} bytes of arguments, and got {}",
            segment.len()
        );
        Ok(segment)
    }

    /// The segment with the explicit arguments in their places.
    pub fn explicit(&mut self, metadata: &KernelMetadata, values: &[Value]) -> Result<Vec<u8>> {
        let size = metadata.kernarg_segment_size as usize;
        ensure!(
            size <= MAX_KERNARG_BYTES,
            "it has more than {MAX_KERNARG_BYTES} bytes of arguments"
        );
        let mut arguments = metadata.arguments().collect::<Result<Vec<_>, _>>()?;
        arguments.retain(|argument| !argument.is_hidden());
        let (wanted, given) = (arguments.len(), values.len());
        ensure!(
            wanted == given,
            "it takes {wanted} arguments, and got {given}; `rocjitsu info` lists them"
        );
        let signature = demangle(metadata.symbol.strip_suffix(b".kd").unwrap_or(metadata.symbol));
        let parameters = Some(parameters(&signature)).filter(|it| it.len() == wanted);
        let mut segment = vec![0; size];
        for ((argument, value), number) in arguments.iter().zip(values).zip(1..) {
            let name = String::from_utf8_lossy(argument.name);
            let context = || format!("argument {number} {name}").trim_end().to_owned();
            let stated = str::from_utf8(argument.type_name).ok().filter(|it| !it.is_empty());
            let declared =
                stated.or(parameters.as_ref().map(|it| it[number - 1])).and_then(Declared::named);
            let bytes = self.checked(number, argument, value, declared).with_context(context)?;
            place(&mut segment, argument)?.copy_from_slice(&bytes);
        }
        Ok(segment)
    }
}

fn place<'a>(segment: &'a mut [u8], argument: &Argument) -> Result<&'a mut [u8]> {
    let start = argument.offset as usize;
    segment.get_mut(start..start + argument.size as usize).context("its metadata is malformed")
}

pub fn fill_hidden(
    segment: &mut [u8],
    metadata: &KernelMetadata,
    geometry: &Geometry,
) -> Result<()> {
    for argument in metadata.arguments().flatten().filter(Argument::is_hidden) {
        let value = geometry.hidden_argument(argument.value_kind).to_le_bytes();
        place(segment, &argument)?.iter_mut().zip(value).for_each(|(to, byte)| *to = byte);
    }
    Ok(())
}

//! Turns each `--arg` into a value, with buffers that come from files and go back to them.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use rocjitsu_session::{DeclaredType, DeviceBuffer, Error, KernelLaunch, Session, Value};
use rocjitsu_sim::MAX_KERNARG_BYTES;

use super::advice::advise_on_value;
use super::arrays::{check_name, is_npy, split};
use super::npy::{encode_header, volume};
use super::syntax::{ArgumentSpec, BufferSpec};
use crate::input::with_file;
use crate::output::{Files, Output, has_failed};

/// A buffer that is written to a file after the launch.
struct OutputBuffer {
    buffer: DeviceBuffer,
    file: Output,
    /// What goes before its bytes there.
    header: Vec<u8>,
}

/// The files and buffers of a launch's arguments.
pub struct ArgumentFiles<'s> {
    session: &'s Session,
    files: Files,
    outputs: Vec<OutputBuffer>,
}

impl<'s> ArgumentFiles<'s> {
    pub fn new(session: &'s Session, files: Files) -> Self {
        Self { session, files, outputs: Vec::new() }
    }

    /// Passes the next argument.
    pub fn pass(&mut self, launch: &mut KernelLaunch, spec: &ArgumentSpec) -> Result<()> {
        let Some(parameter) = launch.next_parameter() else {
            return Ok(launch.push(self.value(spec, None)?)?);
        };
        let mut pass = || {
            parameter.check_form(spec.form()).map_err(advise_on_value)?;
            launch.push(self.value(spec, parameter.declared.as_ref())?).map_err(|error| match error
            {
                Error::Argument { problem, .. } => advise_on_value(problem),
                error => error.into(),
            })
        };
        pass().with_context(|| parameter.name.to_string())
    }

    fn value(
        &mut self,
        spec: &ArgumentSpec,
        declared: Option<&DeclaredType>,
    ) -> Result<Value<'static>> {
        Ok(match spec {
            ArgumentSpec::Scalar(bytes, element) => Value::Scalar(bytes.clone(), *element),
            ArgumentSpec::Null => Value::Null,
            ArgumentSpec::Lds(size) => Value::Lds(*size),
            ArgumentSpec::Buffer(buffer) => self.buffer(buffer, declared)?,
            ArgumentSpec::Struct(fields) => {
                Value::Struct(fields.iter().map(|it| self.value(it, None)).collect::<Result<_>>()?)
            }
            ArgumentSpec::Bytes(path) => with_file(path, |bytes| {
                self.files.input(path)?;
                ensure!(
                    bytes.len() <= MAX_KERNARG_BYTES,
                    "it has more than {MAX_KERNARG_BYTES} bytes"
                );
                Ok(Value::Bytes(bytes.into()))
            })?,
        })
    }

    fn buffer(
        &mut self,
        spec: &BufferSpec,
        declared: Option<&DeclaredType>,
    ) -> Result<Value<'static>> {
        match spec {
            BufferSpec::Zeros(size) => Ok(Value::Array(self.session.allocate(*size)?.array())),
            BufferSpec::Out { element, shape, path } => {
                check_name(path).with_context(|| path.display().to_string())?;
                if let Some(declared) = declared.filter(|_| is_npy(path)) {
                    declared.check_array(Some(*element), element).map_err(advise_on_value)?;
                }
                let size = volume(element.size as u64, shape).context("the array is too large")?;
                let header = if is_npy(path) { encode_header(*element, shape) } else { Vec::new() };
                let file = self.files.output(path)?;
                let buffer = self.session.allocate(size)?;
                let array = buffer.array();
                self.outputs.push(OutputBuffer { buffer, file, header });
                Ok(Value::Array(array))
            }
            BufferSpec::In(path) | BufferSpec::InOut(path) => {
                self.files.buffer(path)?;
                let is_written_back = matches!(spec, BufferSpec::InOut(_));
                let file = is_written_back.then(|| self.files.update(path)).transpose()?;
                with_file(path, |bytes| {
                    let (header, data) = split(path, bytes, declared)?;
                    let mut buffer = self.session.allocate(data.len() as u64)?;
                    buffer.bytes().expect("it is new").copy_from_slice(data);
                    let array = buffer.array();
                    self.outputs.extend(file.map(|file| OutputBuffer {
                        buffer,
                        file,
                        header: header.into(),
                    }));
                    Ok(Value::Array(array))
                })
            }
        }
    }

    /// Writes the outputs after the launch has run, and tells whether all were written.
    pub fn save(self) -> bool {
        let mut has_all = true;
        for OutputBuffer { mut buffer, file, header } in self.outputs {
            let data = buffer.bytes().expect("the launch has dropped its arrays");
            let write =
                |to: &mut dyn Write| Ok(to.write_all(&header).and_then(|()| to.write_all(data))?);
            has_all &= !has_failed(file.write(write));
        }
        has_all
    }
}

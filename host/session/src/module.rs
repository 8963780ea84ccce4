//! A code object in a session's memory, and its kernels.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rocjitsu_object::metadata::KernelKind;
use rocjitsu_object::{CodeObject, Kernel, KernelDescriptor, KernelMetadata, ValueKind};
use rocjitsu_report::demangle;
use rocjitsu_sim::MAX_KERNARG_BYTES;

use crate::declared::parameter_types;
use crate::{Error, Parameter, Result};

const MAX_WORKGROUP_SIZE: u32 = 1024;

/// The hidden arguments that lead to a host program's services. A launch passes null for them.
const HOST_SERVICES: [ValueKind; 3] =
    [ValueKind::HiddenHostcallBuffer, ValueKind::HiddenPrintfBuffer, ValueKind::HiddenHeapV1];

/// A loaded code object. It stays loaded for as long as its session.
#[derive(Clone)]
pub struct Module {
    pub(crate) object: Arc<[u8]>,
    /// The GPU addresses of its image.
    pub(crate) image: Range<u64>,
    is_constructed: Arc<AtomicBool>,
}

/// A kernel of a [`Module`], with all that a launch needs from its metadata.
pub struct LoadedKernel {
    pub(crate) module: Module,
    name: String,
    /// The GPU address of its descriptor.
    pub(crate) kernel_object: u64,
    pub(crate) descriptor: KernelDescriptor,
    parameters: Option<Vec<Parameter>>,
    /// The hidden arguments, each with its bytes in the kernarg segment.
    pub(crate) hidden: Vec<(ValueKind, Range<usize>)>,
    pub(crate) kernarg_bytes: usize,
    pub(crate) max_block_items: u32,
    pub(crate) required_block: Option<[u32; 3]>,
}

impl Module {
    pub(crate) fn new(object: &[u8], image: Range<u64>) -> Self {
        Self { object: object.into(), image, is_constructed: Arc::default() }
    }

    /// The GPU address of its image.
    pub fn base(&self) -> u64 {
        self.image.start
    }

    /// The kernel with a symbol. [`find_kernel`](crate::find_kernel) gives that for a C++ name.
    pub fn kernel(&self, symbol: &[u8]) -> Result<LoadedKernel> {
        let object = CodeObject::parse(&self.object)?;
        let kernel = object.find_kernel(symbol).ok_or_else(|| Error::NoSuchKernel {
            name: String::from_utf8_lossy(symbol).into(),
            known: object.kernels().map(|it| demangle(it.name)).collect(),
        })?;
        LoadedKernel::new(self, &kernel, object.find_metadata(&kernel)?.as_ref())
    }

    /// The kernels that construct its variables, unless they have all run.
    pub(crate) fn pending_constructors(&self) -> Result<Vec<LoadedKernel>> {
        let mut constructors = Vec::new();
        if !self.is_constructed.load(Relaxed) {
            for described in CodeObject::parse(&self.object)?.described_kernels() {
                let (kernel, metadata) = described?;
                if metadata.kind == KernelKind::Init {
                    constructors.push(LoadedKernel::new(self, &kernel, Some(&metadata))?);
                }
            }
        }
        Ok(constructors)
    }

    pub(crate) fn set_constructed(&self) {
        self.is_constructed.store(true, Relaxed);
    }
}

impl LoadedKernel {
    fn new(module: &Module, kernel: &Kernel, metadata: Option<&KernelMetadata>) -> Result<Self> {
        let mut loaded = Self {
            module: module.clone(),
            name: demangle(kernel.name),
            kernel_object: module.base() + kernel.symbol.address,
            descriptor: kernel.descriptor.ok_or(Error::MissingDescriptor)?,
            parameters: None,
            hidden: Vec::new(),
            kernarg_bytes: 0,
            max_block_items: MAX_WORKGROUP_SIZE,
            required_block: None,
        };
        metadata.map(|metadata| loaded.read_metadata(metadata)).transpose()?;
        Ok(loaded)
    }

    fn read_metadata(&mut self, metadata: &KernelMetadata) -> Result<()> {
        if metadata.max_flat_workgroup_size != 0 {
            self.max_block_items = metadata.max_flat_workgroup_size.min(MAX_WORKGROUP_SIZE);
        }
        self.required_block = Some(metadata.reqd_workgroup_size).filter(|it| it[0] != 0);
        self.kernarg_bytes = metadata.kernarg_segment_size as usize;
        if self.kernarg_bytes > MAX_KERNARG_BYTES {
            return Err(Error::KernargsTooLarge);
        }
        let mut explicit = Vec::new();
        for argument in metadata.arguments() {
            let argument = argument?;
            let start = argument.offset as usize;
            let end = start + argument.size as usize;
            if end > self.kernarg_bytes {
                return Err(Error::MalformedMetadata);
            } else if argument.is_hidden() {
                self.hidden.push((argument.value_kind, start..end));
            } else {
                explicit.push(argument);
            }
        }
        let signature = demangle(metadata.symbol.strip_suffix(b".kd").unwrap_or(metadata.symbol));
        let types = Some(parameter_types(&signature)).filter(|it| it.len() == explicit.len());
        let parameter =
            |(index, argument)| Parameter::new(argument, types.as_ref().map(|it| it[index]));
        self.parameters = Some(explicit.iter().enumerate().map(parameter).collect());
        Ok(())
    }

    /// Its name in the source.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its explicit arguments, unless it has no metadata.
    pub fn parameters(&self) -> Option<&[Parameter]> {
        self.parameters.as_deref()
    }

    /// Whether it may call `printf`, `assert` or `malloc`.
    pub(crate) fn needs_host(&self) -> bool {
        self.hidden.iter().any(|(kind, _)| HOST_SERVICES.contains(kind))
    }
}

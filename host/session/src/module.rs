//! A code object in a session's memory, and its kernels.

use std::ops::Range;
use std::ptr;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};

use rocjitsu_object::metadata::KernelKind;
use rocjitsu_object::{CodeObject, Kernel, KernelDescriptor, KernelMetadata, Symbol, ValueKind};
use rocjitsu_report::{SourceParameter, demangle, source_parameters};
use rocjitsu_sim::MAX_KERNARG_BYTES;

use crate::array::Extent;
use crate::declared::parameter_types;
use crate::word_atomics::has_word_atomics;
use crate::{ArgumentName, DeviceBuffer, Error, Parameter, Result, find_variable};

const MAX_WORKGROUP_SIZE: u32 = 1024;

/// The hidden arguments that lead to a host program's services. A launch passes null for them.
const HOST_SERVICES: [ValueKind; 2] = [ValueKind::HiddenPrintfBuffer, ValueKind::HiddenHeapV1];

/// A loaded code object. It stays loaded until its session ends or [unloads](crate::Session::unload) it.
#[derive(Clone)]
pub struct Module(Arc<LoadedObject>);

struct LoadedObject {
    object: Arc<[u8]>,
    base: u64,
    image: DeviceBuffer,
    is_constructed: AtomicBool,
    /// The variables that the host has been given, and so may have put pointers in.
    shared_variables: Mutex<Vec<Extent>>,
}

impl PartialEq for Module {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// A kernel of a [`Module`], with all that a launch needs from its metadata.
pub struct LoadedKernel {
    pub(crate) module: Module,
    name: String,
    symbol: Vec<u8>,
    /// The GPU address of its descriptor.
    pub(crate) kernel_object: u64,
    pub(crate) descriptor: KernelDescriptor,
    parameters: Option<Vec<Parameter>>,
    /// The hidden arguments, each with its bytes in the kernarg segment.
    pub(crate) hidden: Vec<(ValueKind, Range<usize>)>,
    pub(crate) kernarg_bytes: usize,
    pub(crate) max_block_items: u32,
    pub(crate) required_block: Option<[u32; 3]>,
    pub(crate) required_cluster: Option<[u32; 3]>,
    has_word_atomics: OnceLock<bool>,
}

impl Module {
    pub(crate) fn new(object: &[u8], base: u64, image: DeviceBuffer) -> Self {
        Self(Arc::new(LoadedObject {
            object: object.into(),
            base,
            image,
            is_constructed: AtomicBool::new(false),
            shared_variables: Mutex::default(),
        }))
    }

    /// The GPU address of its image.
    pub fn base(&self) -> u64 {
        self.0.base
    }

    pub(crate) fn addresses(&self) -> Range<u64> {
        self.base()..self.base() + self.0.image.array().extent().bytes as u64
    }

    pub(crate) fn object(&self) -> &Arc<[u8]> {
        &self.0.object
    }

    /// The host's bytes of a global variable, which last as long as the module and its clones.
    pub fn variable(&self, name: &str) -> Result<*mut [u8]> {
        let symbol = find_variable(&CodeObject::parse(self.object())?, name);
        let image = self.0.image.array().extent();
        let is_inside = |it: &Symbol| it.address.saturating_add(it.size) <= image.bytes as u64;
        let symbol = symbol.filter(is_inside).ok_or_else(|| Error::NoSuchVariable(name.into()))?;
        let start = image.start + symbol.address as usize;
        let variable = Extent { start, bytes: symbol.size as usize, ..image };
        let mut shared = self.0.shared_variables.lock().unwrap();
        if !shared.contains(&variable) {
            shared.push(variable);
        }
        Ok(ptr::slice_from_raw_parts_mut(start as *mut u8, variable.bytes))
    }

    pub(crate) fn shared_variables(&self) -> Vec<Extent> {
        self.0.shared_variables.lock().unwrap().clone()
    }

    /// The kernel with a symbol. [`find_kernel`](crate::find_kernel) gives that for a C++ name.
    pub fn kernel(&self, symbol: &[u8]) -> Result<LoadedKernel> {
        let object = CodeObject::parse(self.object())?;
        let kernel = object.find_kernel(symbol).ok_or_else(|| Error::NoSuchKernel {
            name: String::from_utf8_lossy(symbol).into(),
            known: object.kernels().map(|it| demangle(it.name)).collect(),
        })?;
        LoadedKernel::new(self, &kernel, object.find_metadata(&kernel)?.as_ref())
    }

    /// The kernels that construct its variables, unless they have all run.
    pub(crate) fn pending_constructors(&self) -> Result<Vec<LoadedKernel>> {
        let mut constructors = Vec::new();
        if !self.0.is_constructed.load(Relaxed) {
            for described in CodeObject::parse(self.object())?.described_kernels() {
                let (kernel, metadata) = described?;
                if metadata.kind == KernelKind::Init {
                    constructors.push(LoadedKernel::new(self, &kernel, Some(&metadata))?);
                }
            }
        }
        Ok(constructors)
    }

    pub(crate) fn set_constructed(&self) {
        self.0.is_constructed.store(true, Relaxed);
    }
}

impl LoadedKernel {
    fn new(module: &Module, kernel: &Kernel, metadata: Option<&KernelMetadata>) -> Result<Self> {
        let mut loaded = Self {
            module: module.clone(),
            name: demangle(kernel.name),
            symbol: kernel.name.into(),
            kernel_object: module.base() + kernel.symbol.address,
            descriptor: kernel.descriptor.ok_or(Error::MissingDescriptor)?,
            parameters: None,
            hidden: Vec::new(),
            kernarg_bytes: 0,
            max_block_items: MAX_WORKGROUP_SIZE,
            required_block: None,
            required_cluster: None,
            has_word_atomics: OnceLock::new(),
        };
        if let Some(metadata) = metadata {
            let object = CodeObject::parse(module.object())?;
            loaded.read_metadata(metadata, source_parameters(&object, kernel.name))?;
        }
        Ok(loaded)
    }

    fn read_metadata(
        &mut self,
        metadata: &KernelMetadata,
        in_source: Option<Vec<SourceParameter>>,
    ) -> Result<()> {
        if metadata.max_flat_workgroup_size != 0 {
            self.max_block_items = metadata.max_flat_workgroup_size.min(MAX_WORKGROUP_SIZE);
        }
        self.required_block = Some(metadata.reqd_workgroup_size).filter(|it| it[0] != 0);
        self.required_cluster = metadata.required_cluster();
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
        let in_source = in_source.filter(|it| it.len() == explicit.len());
        let parameter = |(index, argument): (usize, _)| {
            let source = in_source.as_ref().map(|it| &it[index]);
            let name = source.and_then(|it| it.name.as_deref());
            let type_name = types
                .as_ref()
                .map(|it| it[index])
                .or(source.and_then(|it| it.type_name.as_deref()));
            Parameter::new(index + 1, argument, name, type_name)
        };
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

    /// Names its arguments in their order, for a caller that knows the kernel's source, and so
    /// answers for their types too.
    pub fn name_arguments(&mut self, names: impl IntoIterator<Item = ArgumentName>) {
        for (parameter, name) in self.parameters.iter_mut().flatten().zip(names) {
            parameter.name = name;
            parameter.declared = None;
        }
    }

    /// Whether it needs all of each word that an array has a part of.
    pub(crate) fn needs_whole_words(&self) -> bool {
        *self.has_word_atomics.get_or_init(|| {
            let object = CodeObject::parse(self.module.object()).expect("it has been loaded");
            object.find_kernel(&self.symbol).is_some_and(|it| has_word_atomics(&object, &it))
        })
    }

    /// Whether it may call `malloc`, or OpenCL's `printf`.
    pub(crate) fn needs_host(&self) -> bool {
        self.hidden.iter().any(|(kind, _)| HOST_SERVICES.contains(kind))
    }
}

//! Executables: code objects in GPU memory.

mod extension;
mod probes;
pub mod readers;
mod refusals;
pub mod symbols;

use std::collections::{BTreeMap, HashMap};
use std::slice;
use std::sync::Arc;

pub use extension::extension_table;
use hsa_sys::{Result, Status, executable_info, profile, rounding};
use readers::ObjectSource;
use refusals::Refusals;
use rocjitsu_object::{CodeObject, Error};
use rocjitsu_report::printable;
use rocjitsu_session::RefusedKernel;
use symbols::Symbol;

use crate::agent::{Agent, GpuSet};
use crate::arguments::{AttributeOut, Out, Text, give, require, required, say};
use crate::memory::{Pool, PoolKind, Purpose};
use crate::runtime::{Runtime, fresh_handle, runtime};

/// A code object that has been loaded.
pub struct LoadedImage {
    handle: u64,
    executable: u64,
    agent: Agent,
    pub base: u64,
    size: u64,
    source: Arc<ObjectSource>,
    probe_buffer: Option<probes::ProbeBuffer>,
    refusals: Refusals,
}

impl LoadedImage {
    pub fn bytes(&self) -> Arc<[u8]> {
        self.source.bytes.clone()
    }
}

#[derive(Default)]
struct HsaExecutable {
    profile: u32,
    rounding: u32,
    is_frozen: bool,
    /// The bases of its images, oldest first.
    images: Vec<u64>,
    /// Its symbols, oldest first. An iteration shares them.
    symbols: Arc<Vec<(u64, Symbol)>>,
    /// Those of a name, of which each agent may have its own.
    by_name: HashMap<Vec<u8>, Vec<(Option<Agent>, u64)>>,
}

impl HsaExecutable {
    /// The symbol that an agent has by a name, which may be one that the whole program shares.
    fn symbol(&self, name: &[u8], agent: Option<Agent>) -> Option<u64> {
        let mut named = self.by_name.get(name)?.iter();
        named.find(|(own, _)| own.is_none() || *own == agent).map(|(_, handle)| *handle)
    }
}

#[derive(Default)]
pub struct Loader {
    readers: HashMap<u64, Arc<ObjectSource>>,
    executables: BTreeMap<u64, HsaExecutable>,
    /// By base.
    images: BTreeMap<u64, LoadedImage>,
    symbols: HashMap<u64, Symbol>,
}

/// Works on the loader. The operation must not call the program.
fn with_loader<T>(operation: impl FnOnce(&mut Loader) -> Result<T>) -> Result<T> {
    operation(&mut runtime()?.loader.lock().unwrap())
}

fn unreadable(error: Error) -> Status {
    say!("cannot load a code object: {error}");
    Status::INVALID_CODE_OBJECT
}

impl Loader {
    fn executable(&mut self, handle: u64) -> Result<&mut HsaExecutable> {
        self.executables.get_mut(&handle).ok_or(Status::INVALID_EXECUTABLE)
    }

    fn unfrozen(&mut self, handle: u64) -> Result<&mut HsaExecutable> {
        Some(self.executable(handle)?).filter(|e| !e.is_frozen).ok_or(Status::FROZEN_EXECUTABLE)
    }

    pub fn image_at(&self, address: u64) -> Option<&LoadedImage> {
        let (base, image) = self.images.range(..=address).next_back()?;
        (address - base < image.size).then_some(image)
    }

    /// Whether the kernel with this descriptor is one that has the run's patch in it.
    pub fn is_patched(&self, kernel_object: u64) -> bool {
        self.image_at(kernel_object).is_some_and(|image| {
            image
                .probe_buffer
                .as_ref()
                .is_some_and(|it| it.kernels.contains(&(kernel_object - image.base)))
        })
    }

    /// Why the kernel with this descriptor has not been translated, if it has not.
    pub fn refusal(&self, kernel_object: u64) -> Option<&RefusedKernel> {
        self.image_at(kernel_object).and_then(|it| it.refusals.at(kernel_object - it.base))
    }

    fn add_symbol(&mut self, executable: u64, symbol: Symbol) -> Result {
        let executable = self.executable(executable)?;
        let handle = fresh_handle();
        Arc::make_mut(&mut executable.symbols).push((handle, symbol.clone()));
        executable.by_name.entry(symbol.name.clone()).or_default().push((symbol.agent, handle));
        self.symbols.insert(handle, symbol);
        Ok(())
    }

    /// Writes an object's image at `base`, with the executable's symbols for those that it lacks.
    fn link(
        &self,
        executable: u64,
        agent: Agent,
        object: &CodeObject,
        base: u64,
        size: u64,
    ) -> Result {
        // SAFETY: the allocation has this size, and nobody else knows of it.
        let image = unsafe { slice::from_raw_parts_mut(base as *mut u8, size as usize) };
        let known = &self.executables[&executable];
        let mut missing = &[][..];
        let loaded = object.load_with(image, base, |symbol| {
            missing = symbol.name;
            known.symbol(symbol.name, Some(agent)).map(|handle| self.symbols[&handle].address)
        });
        loaded.map_err(|error| {
            if error != Error::UndefinedSymbol {
                return unreadable(error);
            }
            let name = printable(&String::from_utf8_lossy(missing));
            say!("cannot load a code object: nothing defines its symbol {name}");
            Status::VARIABLE_UNDEFINED
        })
    }
}

fn load(runtime: &Runtime, executable: u64, agent: u64, source: Arc<ObjectSource>) -> Result<u64> {
    let agent = Agent::find(agent)?;
    runtime.require_own()?;
    let mut loader = runtime.loader.lock().unwrap();
    loader.unfrozen(executable)?;
    let id = |gpu: usize| runtime.config.gpus[gpu].id;
    let (source, refusals) = match agent.gpu() {
        Some(gpu) => refusals::translated(source, agent, id(gpu))?,
        None => (source, Refusals::default()),
    };
    let built_for = CodeObject::parse(&source.bytes).map_err(unreadable)?.target_id();
    let Some(gpu) = agent.gpu().filter(|&gpu| built_for.runs_on(id(gpu))) else {
        let agent = match agent.gpu() {
            Some(gpu) if runtime.gpus.len() == 1 => format!("the GPU is {}", id(gpu)),
            Some(gpu) => format!("{agent} is {}", id(gpu)),
            None => "the agent is the CPU".into(),
        };
        say!("cannot load a code object: it is for {built_for}, and {agent}");
        return Err(Status::INCOMPATIBLE_ARGUMENTS);
    };
    let unpatchable = |error: anyhow::Error| {
        say!("cannot patch a code object: {}", printable(&format!("{error:#}")));
        Status::INVALID_CODE_OBJECT
    };
    let (patched, mut probe_buffer) = probes::patch(runtime, &source).map_err(unpatchable)?.unzip();
    let source = patched.unwrap_or(source);
    let object = CodeObject::parse(&source.bytes).map_err(unreadable)?;
    let (symbols, size) = symbols::exported(&object, agent)
        .and_then(|s| Ok((s, object.image_size()?)))
        .map_err(unreadable)?;
    // A block is aligned to its size, so one of this size suits every section.
    let bytes = size.max(object.image_alignment());
    let pool = Pool { owner: agent, kind: PoolKind::Coarse };
    let base = runtime.allocate(pool, bytes, Purpose::Code, GpuSet::default())?;
    loader
        .link(executable, agent, &object, base, size)
        .and_then(|()| {
            probe_buffer
                .iter_mut()
                .try_for_each(|it| it.bind(runtime.machine.vm(gpu), &object, base))
                .map_err(unpatchable)
        })
        .inspect_err(|_| _ = runtime.release(base, Purpose::Code))?;
    runtime.gpus[gpu].reporter.iter().for_each(|it| it.note_image(&source.bytes, base));
    for symbol in symbols.into_iter().chain(refusals.disarm(base, size)) {
        loader.add_symbol(executable, Symbol { address: base + symbol.address, ..symbol })?;
    }
    let handle = fresh_handle();
    loader.executable(executable)?.images.push(base);
    loader.images.insert(
        base,
        LoadedImage { handle, executable, agent, base, size, source, probe_buffer, refusals },
    );
    Ok(handle)
}

fn create(profile: u32, rounding: u32, is_frozen: bool, handle: Out<u64>) -> Result {
    with_loader(|loader| {
        // HIP asks for the full profile whatever the agent has.
        require(profile <= profile::FULL && rounding <= rounding::NEAR)?;
        let executable = HsaExecutable { profile, rounding, is_frozen, ..Default::default() };
        loader.executables.insert(*required(handle)?.write(fresh_handle()), executable);
        Ok(())
    })
}

pub extern "C" fn hsa_executable_create_alt(
    profile: u32,
    rounding: u32,
    _options: Text,
    handle: Out<u64>,
) -> Result {
    create(profile, rounding, false, handle)
}

pub extern "C" fn hsa_executable_create(
    profile: u32,
    state: u32,
    _options: Text,
    handle: Out<u64>,
) -> Result {
    runtime()?;
    require(state <= 1)?;
    create(profile, rounding::DEFAULT, state == 1, handle)
}

pub extern "C" fn hsa_executable_destroy(handle: u64) -> Result {
    let images = with_loader(|loader| {
        let executable = loader.executables.remove(&handle).ok_or(Status::INVALID_EXECUTABLE)?;
        executable.symbols.iter().for_each(|(handle, _)| _ = loader.symbols.remove(handle));
        Ok(Vec::from_iter(executable.images.iter().filter_map(|base| loader.images.remove(base))))
    })?;
    let runtime = runtime()?;
    images.into_iter().filter(|_| !runtime.is_forked()).try_for_each(|image| {
        image.probe_buffer.into_iter().for_each(|buffer| buffer.release(&runtime));
        runtime.release(image.base, Purpose::Code)
    })
}

pub extern "C" fn hsa_executable_load_agent_code_object(
    executable: u64,
    agent: u64,
    reader: u64,
    _options: Text,
    loaded: Out<u64>,
) -> Result {
    let source =
        with_loader(|loader| loader.source(reader).ok_or(Status::INVALID_CODE_OBJECT_READER))?;
    _ = give(loaded, load(&*runtime()?, executable, agent, source)?);
    Ok(())
}

pub extern "C" fn hsa_executable_load_code_object(
    executable: u64,
    agent: u64,
    object: u64,
    _options: Text,
) -> Result {
    let source = with_loader(|loader| loader.source(object).ok_or(Status::INVALID_CODE_OBJECT))?;
    load(&*runtime()?, executable, agent, source).map(drop)
}

pub extern "C" fn hsa_executable_freeze(handle: u64, _options: Text) -> Result {
    with_loader(|loader| loader.unfrozen(handle).map(|executable| executable.is_frozen = true))
}

pub extern "C" fn hsa_executable_get_info(
    handle: u64,
    attribute: u32,
    answer: AttributeOut,
) -> Result {
    with_loader(|loader| {
        let executable = loader.executable(handle)?;
        match attribute {
            executable_info::PROFILE => answer.put(executable.profile),
            executable_info::STATE => answer.put(u32::from(executable.is_frozen)),
            executable_info::DEFAULT_FLOAT_ROUNDING_MODE => answer.put(executable.rounding),
            _ => require(false),
        }
    })
}

/// Loading has checked all that there is to check.
pub extern "C" fn hsa_executable_validate(handle: u64, result: Out<u32>) -> Result {
    with_loader(|loader| loader.executable(handle).and_then(|_| give(result, 0)))
}

pub extern "C" fn hsa_executable_validate_alt(
    handle: u64,
    _options: Text,
    result: Out<u32>,
) -> Result {
    hsa_executable_validate(handle, result)
}

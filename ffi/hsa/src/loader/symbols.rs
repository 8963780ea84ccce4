//! An executable's kernels and variables: those of its code objects, and those the program defines.

use std::cell::Cell;
use std::collections::HashMap;
use std::ptr;

use hsa_sys::{Result, Status, symbol_info as info, symbol_kind};
use rocjitsu_object::elf::{SHF_WRITE, STB_LOCAL, STT_OBJECT};
use rocjitsu_object::{CodeObject, KernelDescriptor};

use super::with_loader;
use crate::agent::Agent;
use crate::arguments::{AttributeOut, Out, Text, give, require, required};

/// The least alignment of arguments that the HSA specification allows.
const KERNARG_ALIGNMENT: u32 = 16;

#[derive(Clone, Copy)]
pub enum SymbolKind {
    Kernel { descriptor: KernelDescriptor, kernarg_size: u32, kernarg_alignment: u32 },
    Variable { size: u32, alignment: u32, is_const: bool },
}

#[derive(Clone)]
pub struct Symbol {
    pub name: Vec<u8>,
    pub address: u64,
    /// Its agent, unless the whole program shares it.
    pub agent: Option<Agent>,
    pub kind: SymbolKind,
}

/// The kernels and variables that an object offers, at their addresses in the file.
pub fn exported(object: &CodeObject, agent: Agent) -> rocjitsu_object::Result<Vec<Symbol>> {
    let mut kinds = HashMap::new();
    for kernel in object.kernels() {
        let descriptor = kernel.descriptor.ok_or(rocjitsu_object::Error::InvalidSymbol)?;
        let kernarg_size = descriptor.kernarg_size.get();
        let kernarg_alignment = KERNARG_ALIGNMENT;
        kinds.insert(
            kernel.symbol.name,
            SymbolKind::Kernel { descriptor, kernarg_size, kernarg_alignment },
        );
    }
    // As in ROCr, a kernel runs without its metadata, so metadata that cannot be read is no error.
    for (kernel, metadata) in object.described_kernels().flatten() {
        if let Some(SymbolKind::Kernel { kernarg_size, kernarg_alignment, .. }) =
            kinds.get_mut(kernel.symbol.name)
        {
            *kernarg_size = metadata.kernarg_segment_size.max(*kernarg_size);
            *kernarg_alignment = metadata.kernarg_segment_align.max(KERNARG_ALIGNMENT);
        }
    }
    let symbols = object.symbols().filter_map(|symbol| {
        let section = object.section(symbol.section.into()).filter(|_| symbol.is_defined())?.header;
        let is_variable = symbol.kind == STT_OBJECT && symbol.binding != STB_LOCAL;
        let variable = is_variable.then(|| SymbolKind::Variable {
            size: symbol.size.try_into().unwrap_or(u32::MAX),
            alignment: 1
                << (symbol.address | section.sh_addralign.get().max(1)).trailing_zeros().min(31),
            is_const: section.sh_flags.get() & SHF_WRITE == 0,
        });
        let kind = kinds.get(symbol.name).copied().or(variable)?;
        Some(Symbol {
            name: symbol.name.to_vec(),
            address: symbol.address,
            agent: Some(agent),
            kind,
        })
    });
    Ok(symbols.collect())
}

fn define(
    executable: u64,
    agent: Option<Agent>,
    name: &Text,
    address: u64,
    is_const: bool,
) -> Result {
    with_loader(|loader| {
        let name = name.get()?.to_vec();
        let known = loader.unfrozen(executable)?;
        if known.symbol(&name, agent).is_some()
            || agent.is_none() && known.by_name.contains_key(&name)
        {
            return Err(Status::VARIABLE_ALREADY_DEFINED);
        }
        let kind = SymbolKind::Variable { size: 0, alignment: 0, is_const };
        loader.add_symbol(executable, Symbol { name, address, agent, kind })
    })
}

pub extern "C" fn hsa_executable_global_variable_define(
    executable: u64,
    name: Text,
    address: u64,
) -> Result {
    define(executable, None, &name, address, false)
}

pub extern "C" fn hsa_executable_agent_global_variable_define(
    executable: u64,
    agent: u64,
    name: Text,
    address: u64,
) -> Result {
    define(executable, Some(Agent::find(agent)?), &name, address, false)
}

pub extern "C" fn hsa_executable_readonly_variable_define(
    executable: u64,
    agent: u64,
    name: Text,
    address: u64,
) -> Result {
    define(executable, Some(Agent::find(agent)?), &name, address, true)
}

pub extern "C" fn hsa_executable_get_symbol_by_name(
    executable: u64,
    name: Text,
    agent: Option<&u64>,
    symbol: Out<u64>,
) -> Result {
    let agent = agent.map(|&agent| Agent::find(agent)).transpose()?;
    with_loader(|loader| {
        require(symbol.is_some())?;
        let found = loader.executable(executable)?.symbol(name.get()?, agent);
        give(symbol, found.ok_or(Status::INVALID_SYMBOL_NAME)?)
    })
}

pub extern "C" fn hsa_executable_get_symbol(
    executable: u64,
    _module: Text,
    name: Text,
    agent: u64,
    _call_convention: i32,
    symbol: Out<u64>,
) -> Result {
    hsa_executable_get_symbol_by_name(executable, name, Some(&agent).filter(|&&a| a != 0), symbol)
}

thread_local! {
    /// The symbol that a visitor on this thread has been called for, and its handle.
    static VISITED: Cell<*const (u64, Symbol)> = const { Cell::new(ptr::null()) };
}

/// Calls the program for each of an executable's symbols whose agent is wanted. HIP 6 asks about
/// all of them for each kernel, so a visitor's questions are answered without a lock or a search.
fn visit(
    executable: u64,
    is_wanted: impl Fn(Option<Agent>) -> bool,
    visitor: Option<impl Fn(u64) -> Result>,
) -> Result {
    let symbols = with_loader(|loader| Ok(loader.executable(executable)?.symbols.clone()))?;
    let visitor = required(visitor)?;
    VISITED.with(|visited| {
        let outer = visited.get();
        let result = symbols.iter().filter(|it| is_wanted(it.1.agent)).try_for_each(|entry| {
            visited.set(entry);
            visitor(entry.0)
        });
        visited.set(outer);
        result
    })
}

type SymbolVisitor = Option<extern "C" fn(u64, u64, u64) -> Result>;

pub extern "C" fn hsa_executable_iterate_symbols(
    executable: u64,
    visitor: SymbolVisitor,
    data: u64,
) -> Result {
    visit(executable, |_| true, visitor.map(|it| move |symbol| it(executable, symbol, data)))
}

pub extern "C" fn hsa_executable_iterate_program_symbols(
    executable: u64,
    visitor: SymbolVisitor,
    data: u64,
) -> Result {
    let visitor = visitor.map(|it| move |symbol| it(executable, symbol, data));
    visit(executable, |it| it.is_none(), visitor)
}

pub extern "C" fn hsa_executable_iterate_agent_symbols(
    executable: u64,
    agent: u64,
    visitor: Option<extern "C" fn(u64, u64, u64, u64) -> Result>,
    data: u64,
) -> Result {
    let wanted = Some(Agent::find(agent)?);
    let visitor = visitor.map(|it| move |symbol| it(executable, agent, symbol, data));
    visit(executable, |it| it == wanted, visitor)
}

#[inline(always)]
fn describe(symbol: &Symbol, attribute: u32, answer: AttributeOut) -> Result {
    const PROGRAM: u32 = 1;
    match (attribute, &symbol.kind) {
        (info::TYPE, SymbolKind::Kernel { .. }) => answer.put(symbol_kind::KERNEL),
        (info::TYPE, SymbolKind::Variable { .. }) => answer.put(symbol_kind::VARIABLE),
        (info::NAME_LENGTH, _) => answer.put(symbol.name.len() as u32),
        (info::NAME, _) => answer.bytes(&symbol.name),
        (info::MODULE_NAME_LENGTH | info::KERNEL_CALL_CONVENTION, _) => answer.put(0u32),
        (info::MODULE_NAME, _) => answer.bytes(&[]),
        (info::AGENT, _) => answer.put(required(symbol.agent)?.handle()),
        (info::LINKAGE, _) => answer.put(PROGRAM),
        (info::IS_DEFINITION, _) => answer.put(true),
        (info::KERNEL_OBJECT | info::VARIABLE_ADDRESS, _) => answer.put(symbol.address),
        (info::VARIABLE_ALLOCATION, _) => answer.put(u32::from(symbol.agent.is_none())),
        (_, &SymbolKind::Variable { size, alignment, is_const }) => match attribute {
            info::VARIABLE_SEGMENT => answer.put(u32::from(is_const)),
            info::VARIABLE_ALIGNMENT => answer.put(alignment),
            info::VARIABLE_SIZE => answer.put(size),
            info::VARIABLE_IS_CONST => answer.put(is_const),
            _ => require(false),
        },
        (_, SymbolKind::Kernel { descriptor, kernarg_size, kernarg_alignment }) => {
            match attribute {
                info::KERNEL_KERNARG_SEGMENT_SIZE => answer.put(*kernarg_size),
                info::KERNEL_KERNARG_SEGMENT_ALIGNMENT => answer.put(*kernarg_alignment),
                info::KERNEL_GROUP_SEGMENT_SIZE => answer.put(descriptor.group_segment_fixed_size),
                info::KERNEL_PRIVATE_SEGMENT_SIZE => {
                    answer.put(descriptor.private_segment_fixed_size)
                }
                info::KERNEL_DYNAMIC_CALLSTACK => {
                    answer.put(descriptor.properties().uses_dynamic_stack())
                }
                // HIP asks these of every symbol.
                info::VARIABLE_SIZE => answer.put(size_of::<KernelDescriptor>() as u32),
                info::VARIABLE_IS_CONST => answer.put(true),
                _ => require(false),
            }
        }
    }
}

pub extern "C" fn hsa_executable_symbol_get_info(
    symbol: u64,
    attribute: u32,
    answer: AttributeOut,
) -> Result {
    // SAFETY: `visit` keeps the symbol for as long as the pointer is set.
    match unsafe { VISITED.get().as_ref() } {
        Some((handle, visited)) if *handle == symbol => describe(visited, attribute, answer),
        _ => look_up_and_describe(symbol, attribute, answer),
    }
}

#[inline(never)]
fn look_up_and_describe(symbol: u64, attribute: u32, answer: AttributeOut) -> Result {
    with_loader(|loader| {
        let symbol = loader.symbols.get(&symbol).ok_or(Status::INVALID_EXECUTABLE_SYMBOL)?;
        describe(symbol, attribute, answer)
    })
}

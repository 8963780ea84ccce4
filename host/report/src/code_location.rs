//! An instruction as the user knows it: by its function, its line and the calls that led to it.

use std::fmt;

use rocjitsu_isa::{Dialect, Instruction};
use rocjitsu_object::CodeObject;
use rocjitsu_object::elf::STT_FUNC;
use rocjitsu_sim::{Callers, Vm};
use serde::{Deserialize, Serialize};

use crate::listing::ListedMsbs;
use crate::{AddressMap, DebugInfo, SourceLine, demangle, printable};

/// An instruction, with its place in its code object and in the source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CodeLocation {
    /// Its text.
    pub instruction: String,
    /// Its address in its code object, as `disasm` prints it, or else on the GPU.
    pub address: u64,
    /// The function or the kernel whose code it is in.
    pub function: Option<String>,
    /// Its source file.
    pub file: Option<String>,
    /// Its line there.
    pub line: Option<u32>,
    /// The calls through which that line was inlined, the innermost first.
    pub inlined_at: Vec<SourceLine>,
    /// The calls that had led to its function, the innermost first, where they are known.
    pub callers: Vec<CodeLocation>,
    #[serde(skip)]
    is_in_object: bool,
}

/// The instruction at an address of an object, in the usual size of wave.
fn decode(object: &CodeObject, address: u64) -> Option<Instruction> {
    let mut sizes = (4..=Instruction::MAX_SIZE as u64).rev().step_by(4);
    let bytes = sizes.find_map(|size| object.bytes_at(address, size))?;
    Instruction::decode(object.target(), bytes).ok()
}

impl CodeLocation {
    /// Describes the instruction at `pc`, as a wave runs it. If that is not given, its object has it.
    pub fn new(addresses: &dyn AddressMap, pc: u64, instruction: Option<Instruction>) -> Self {
        Self::describe(addresses, pc, instruction, instruction.is_none())
    }

    /// The same for one that was only decoded. Its VGPRs get the high bits that a listing gives them.
    pub fn listed(addresses: &dyn AddressMap, pc: u64, instruction: Option<Instruction>) -> Self {
        Self::describe(addresses, pc, instruction, true)
    }

    fn describe(
        addresses: &dyn AddressMap,
        pc: u64,
        instruction: Option<Instruction>,
        is_listed: bool,
    ) -> Self {
        let image = addresses.image_at(pc);
        let address = pc - image.as_ref().map_or(0, |it| it.1);
        let object = image.as_ref().and_then(|it| CodeObject::parse(&it.0).ok());
        let object = object.as_ref();
        let lines = object.map(|it| DebugInfo::of(it).lines_at(address));
        let mut lines = lines.unwrap_or_default().into_iter();
        let (file, line) = lines.next().map(|it| (it.file, it.line)).unzip();
        let mut functions =
            object.into_iter().flat_map(|it| it.symbols()).filter(|it| it.kind == STT_FUNC);
        let function = functions.find(|it| address.wrapping_sub(it.address) < it.size);
        let before = function.map_or(0, |it| it.address)..address.saturating_add(1);
        let msbs = object.filter(|_| is_listed).map(|it| ListedMsbs::new(it, before));
        let instruction = instruction.or_else(|| decode(object?, address));
        let instruction = instruction.map(|it| msbs.unwrap_or_default().apply(address, it));
        Self {
            instruction: instruction.map_or("none".into(), |it| it.to_string()),
            address,
            function: function.map(|it| demangle(it.name)),
            file,
            line,
            inlined_at: lines.collect(),
            callers: Vec::new(),
            is_in_object: image.is_some(),
        }
    }

    /// The same, with the instruction read from the GPU's memory.
    pub fn fetch(vm: &Vm, addresses: &dyn AddressMap, pc: u64, lanes: u32) -> Self {
        let dialect = Dialect { target: vm.topology().target, lanes: lanes as u8 };
        let decode = |size| {
            let mut bytes = vec![0; size];
            vm.read(pc, &mut bytes)
                .ok()
                .and_then(|()| Instruction::decode_to_run(dialect, &bytes).ok())
        };
        Self::listed(addresses, pc, (4..=Instruction::MAX_SIZE).step_by(4).find_map(decode))
    }

    /// Adds the calls that had led to it.
    #[must_use]
    pub fn called_by(self, addresses: &dyn AddressMap, callers: Callers) -> Self {
        Self { callers: callers.iter().map(|pc| Self::new(addresses, pc, None)).collect(), ..self }
    }

    /// Its line, and those that it was inlined at.
    pub fn lines(&self) -> impl Iterator<Item = SourceLine> {
        let own = self.file.clone().zip(self.line).map(|(file, line)| SourceLine { file, line });
        own.into_iter().chain(self.inlined_at.iter().cloned())
    }

    /// Itself, and then its callers.
    pub fn stack(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(&self.callers)
    }

    fn write_lines(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.lines().enumerate().try_for_each(|(depth, line)| {
            write!(f, "\n    {} {line}", if depth == 0 { "at" } else { "from" })
        })
    }
}

impl fmt::Display for CodeLocation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.is_in_object {
            true => write!(f, "{} (at {:#x} in its code object)", self.instruction, self.address),
            false => write!(f, "{} (at pc {:#x})", self.instruction, self.address),
        }?;
        let name = |it: &Self| it.function.as_deref().map_or("a function".into(), printable);
        if !self.callers.is_empty() {
            write!(f, "\n    in {}", name(self))?;
        }
        self.write_lines(f)?;
        self.callers.iter().try_for_each(|caller| {
            write!(f, "\n    called by {} (at {:#x})", name(caller), caller.address)?;
            caller.write_lines(f)
        })
    }
}

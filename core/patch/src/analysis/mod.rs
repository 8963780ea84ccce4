//! An object's code as instructions, functions and basic blocks.

mod flow;
mod liveness;
mod msbs;
pub mod relative;

use rocjitsu_isa::{Class, Dialect, Instruction, Op, RegisterSet};
use rocjitsu_object::elf::STT_FUNC;
use rocjitsu_object::{CodeObject, KernelDescriptor, Section};
use rocjitsu_slots::{Storage, Table};

pub use self::msbs::KnownMsbs;
use crate::storage::carve;
use crate::{Cause, Error, Result};

/// The limit on code and on images, below which offsets fit 32 bits with room to spare.
pub const MAX_BYTES: u64 = 1 << 30;
/// An index that names nothing.
pub const NONE: u32 = u32::MAX;

/// The bits of [`Line::flags`].
pub mod flag {
    /// A basic block starts here.
    pub const LEADER: u32 = 1;
    pub const REACHABLE: u32 = 1 << 1;
    /// The next line does not run after this one.
    pub const STOPS: u32 = 1 << 2;
    /// It goes to `target`, or may.
    pub const JUMPS: u32 = 1 << 3;
    /// It has a 16-bit distance to `target`.
    pub const BRANCH: u32 = 1 << 4;
    /// It is `s_getpc_b64`, whose sum points at `target`, or at no code.
    pub const GET_PC: u32 = 1 << 5;
    /// It adds a constant to what the line `target` got.
    pub const ADDS_TO_PC: u32 = 1 << 6;
    pub const WRITES_EXEC: u32 = 1 << 7;
    pub const CALL: u32 = 1 << 8;
    /// VGPR indexing is on before it.
    pub const INDEXED: u32 = 1 << 9;
    /// It belongs with the line before: in a clause, after a delay, or in a sum with the PC.
    pub const GLUED: u32 = 1 << 10;
    /// It is `s_clause` or `s_delay_alu`, and speaks of the next `target` lines.
    pub const HINT: u32 = 1 << 11;
    /// It is part of the prologue that only old firmware runs.
    pub const PROLOGUE: u32 = 1 << 12;
    /// A kernel's waves start here.
    pub const ENTRY: u32 = 1 << 13;
    pub const UNDECODABLE: u32 = 1 << 14;
    pub const END: u32 = 1 << 15;
    pub const MEMORY: u32 = 1 << 16;
    pub const MESSAGE: u32 = 1 << 17;
    /// Data holds its address.
    pub const ESCAPES: u32 = 1 << 18;
    /// In the new code, it reaches its target by way of islands.
    pub const FAR: u32 = 1 << 19;
    /// In the new code, a nop follows it.
    pub const PADDED: u32 = 1 << 20;
    /// It is a [`BRANCH`] whose distance can have 64 bits instead.
    pub const LONG: u32 = 1 << 21;
    /// Before it, the hardware leaves waits between VALU and memory instructions to the code.
    pub const EXPERT: u32 = 1 << 22;
    /// In the new code, a site runs in its place.
    pub const REPLACED: u32 = 1 << 23;
    /// It is gone. A replacement that needs no waits for memory or saves is written as part of that.
    pub const DELETED: u32 = 1 << 24;
    /// For the new target, it has other bits.
    pub const RECODED: u32 = 1 << 25;
    /// For the new target, it becomes several instructions.
    pub const EXPANDED: u32 = 1 << 26;
    /// Its own bytes are not in the new code.
    pub const EDITED: u32 = REPLACED | DELETED | RECODED | EXPANDED;
}

/// An instruction, or a word that is none.
#[derive(Clone, Copy, Default)]
pub struct Line {
    /// From the start of the code.
    pub offset: u32,
    pub flags: u32,
    pub target: u32,
    pub msbs: KnownMsbs,
}

/// The lines from one function's symbol, or from its end, to the next.
#[derive(Clone, Copy, Default)]
pub struct Function {
    /// The registers that its group's instructions mention.
    pub mentioned: RegisterSet,
    pub descriptor: KernelDescriptor,
    pub offset: u32,
    pub first_line: u32,
    /// A kernel that calls nothing is a group by itself. All other code is the first function's.
    pub group: u32,
    /// The next function in a search, or [`NONE`] if the search has not met this one.
    pub link: u32,
    pub lanes: u8,
    pub is_kernel: u8,
    pub has_calls: u8,
    /// Its group has matrix or image instructions, which take longer to wait for.
    pub has_matrices: u8,
    pub has_images: u8,
    /// For a group: `mentioned` is known, its liveness is wanted, and that is known.
    pub knows_mentioned: bool,
    pub wants_liveness: bool,
    pub knows_liveness: bool,
    /// The first thing found that keeps it from being rewritten.
    pub fault: Option<Error>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// What is live on entry: in the active lanes, and in any.
    live: [RegisterSet; 2],
    first_line: u32,
    /// The next node that waits to be visited, or [`NONE`] if this one does not wait.
    link: u32,
    /// When `live` last changed, and when it was last computed.
    changed: u32,
    computed: u32,
    /// 0 if it is not reached, 1 if only with EXEC as the launch set it, and 2 otherwise.
    state: u8,
    msbs: KnownMsbs,
}

impl Line {
    #[inline]
    pub fn has(&self, flags: u32) -> bool {
        self.flags & flags != 0
    }

    /// Whether it is a branch that the new code has too.
    #[inline]
    pub fn is_kept_branch(&self) -> bool {
        use flag::*;
        self.flags & (BRANCH | REACHABLE | EDITED) == BRANCH | REACHABLE
    }
}

/// A basic block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// Its first instruction's address.
    pub address: u64,
    /// Its bytes.
    pub size: u64,
    /// Its instructions.
    pub instructions: u32,
    /// Where the function that it is in starts.
    pub function: u64,
    /// The block that follows it, and the one that its last instruction jumps to, if they can run next.
    pub successors: [Option<u64>; 2],
}

/// The code of a linked object.
pub struct Program<'a, 's> {
    pub(crate) object: CodeObject<'a>,
    pub(crate) text: Section<'a>,
    pub(crate) lines: Table<'s, Line>,
    /// The first is empty, and stands for the shared group.
    pub(crate) functions: Table<'s, Function>,
    nodes: Table<'s, Node>,
    /// Some kernel has more than 256 VGPRs, or there is none to tell.
    has_high_vgprs: bool,
}

/// The most records that an object needs.
pub(crate) struct Census {
    pub lines: usize,
    pub functions: usize,
    nodes: usize,
}

impl Census {
    pub fn of(object: &CodeObject) -> Result<Self> {
        let text = text_of(object)?;
        let functions = 2 + 2 * object
            .symbols()
            .filter(|it| it.kind == STT_FUNC || it.name.ends_with(b".kd"))
            .count();
        let roots = object.elf().sections().iter().map(|it| {
            object.elf().data(it).len() * usize::from(it.sh_type == rocjitsu_object::elf::SHT_RELA)
        });
        // Each word that could be a jump, wherever decoding starts. A jump makes two blocks.
        let jumps = text.data.as_chunks::<4>().0.iter().filter(|word| word[3] >> 4 == 0xb).count();
        let lines = text.data.len() / 4 + 1;
        Ok(Self {
            lines,
            functions,
            nodes: lines.min(2 * (jumps + functions) + roots.sum::<usize>() / 24),
        })
    }

    pub fn bytes(&self) -> usize {
        Table::<Line>::bytes(self.lines)
            + Table::<Function>::bytes(self.functions)
            + Table::<Node>::bytes(self.nodes)
    }
}

/// The code that the linker made. Probes that an earlier patch added come after it.
pub(crate) fn text_of<'a>(object: &CodeObject<'a>) -> Result<Section<'a>> {
    if object.is_relocatable() {
        return Err(Cause::NotLinked.into());
    } else if !Instruction::supported(object.target()) {
        return Err(Cause::UnsupportedTarget.into());
    } else if object.image_size()? > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let text = object.sections().find(Section::is_text).or(object.section(0));
    let is_mapped =
        |text: &Section| text.address <= MAX_BYTES && text.data.len() as u64 <= MAX_BYTES;
    Ok(text.filter(is_mapped).ok_or(Cause::TooLarge)?)
}

fn has_high_vgprs(object: &CodeObject) -> bool {
    let target = object.target();
    let counts = object.kernels().filter_map(|it| Some(it.descriptor?.vgpr_count(target.arch())));
    target.features().has_vgpr_msbs() && counts.max().is_none_or(|most| most > 256)
}

impl<'a, 's> Program<'a, 's> {
    /// The storage that [`Self::new`] needs.
    pub fn storage_bytes(object: &CodeObject) -> Result<usize> {
        Ok(Census::of(object)?.bytes())
    }

    /// Finds the blocks that kernels, functions and addresses in data reach.
    pub fn new(object: &CodeObject<'a>, storage: &mut Storage<'s>) -> Result<Self> {
        let program = Self::with_faults(object, &Census::of(object)?, false, storage)?;
        program.check().map(|()| program)
    }

    /// Fails with the first fault of any function.
    pub fn check(&self) -> Result {
        self.functions.iter().find_map(|it| it.fault).map_or(Ok(()), Err)
    }

    /// The same as [`Self::new`], but code that cannot be followed is only its function's fault. With
    /// `has_prologues`, the code that runs in place of preloading always counts as reachable.
    pub(crate) fn with_faults(
        object: &CodeObject<'a>,
        census: &Census,
        has_prologues: bool,
        storage: &mut Storage<'s>,
    ) -> Result<Self> {
        let mut program = Self {
            object: *object,
            text: text_of(object)?,
            lines: carve(storage, census.lines)?,
            functions: carve(storage, census.functions)?,
            nodes: carve(storage, census.nodes)?,
            has_high_vgprs: has_high_vgprs(object),
        };
        program.find_functions();
        program.find_lines();
        program.find_blocks(has_prologues)?;
        Ok(program)
    }

    /// The object.
    pub fn object(&self) -> &CodeObject<'a> {
        &self.object
    }

    fn find_functions(&mut self) {
        let object = self.object;
        let arch = self.object.target().arch();
        let callers = object.wave_size(arch) as u8;
        let lanes = if object.kernels().next().is_some() {
            callers
        } else {
            crate::probe::wave_size(&object)
        };
        let plain = Function { lanes, ..Function::default() };
        let symbols = object.symbols().filter(|it| it.kind == STT_FUNC);
        let edges = symbols.flat_map(|it| [it.address, it.address.wrapping_add(it.size)]);
        self.functions.push(plain);
        for address in edges.chain([self.text.address]) {
            self.offset_of(address)
                .and_then(|offset| self.functions.push(Function { offset, ..plain }));
        }
        for kernel in object.kernels() {
            if let Some((offset, descriptor)) =
                kernel.entry().and_then(|it| self.offset_of(it)).zip(kernel.descriptor)
            {
                let lanes = descriptor.wave_size(arch) as u8;
                self.functions.push(Function { offset, descriptor, lanes, is_kernel: 1, ..plain });
            }
        }
        let real = self.functions.get_mut(1..).unwrap_or_default();
        real.sort_unstable_by_key(|it| (it.offset, !it.is_kernel));
        let mut kept = 1;
        for index in 1..self.functions.count() {
            let function = self.functions[index];
            if kept == 1 || function.offset != self.functions[kept - 1].offset {
                let group = kept * u32::from(function.is_kernel);
                self.functions[kept] = Function { group, ..function };
                kept += 1;
            }
        }
        self.functions.truncate(kept);
    }

    /// The offset of a word of the code.
    pub(crate) fn offset_of(&self, address: u64) -> Option<u32> {
        let offset = address.checked_sub(self.text.address)?;
        (offset < self.text.data.len() as u64 / 4 * 4 && offset.is_multiple_of(4))
            .then_some(offset as u32)
    }

    pub(crate) fn address_of(&self, line: u32) -> u64 {
        self.text.address + u64::from(self.lines[line].offset)
    }

    /// The last line that starts at or before an offset.
    pub(crate) fn line_around(&self, offset: u32) -> u32 {
        self.lines.partition_point(|line| line.offset <= offset).saturating_sub(1) as u32
    }

    pub(crate) fn line_at(&self, address: u64) -> Option<u32> {
        Some(self.line_around(self.offset_of(address)?))
            .filter(|&line| self.address_of(line) == address)
    }

    /// How many lines there are, without the one that marks the end.
    pub(crate) fn line_count(&self) -> u32 {
        self.lines.count().saturating_sub(1)
    }

    pub(crate) fn bytes_of(&self, line: u32) -> &'a [u8] {
        let range = self.lines[line].offset as usize..self.lines[line + 1].offset as usize;
        self.text.data.get(range).unwrap_or_default()
    }

    /// The index of the function that a line is in.
    pub(crate) fn function_of(&self, line: u32) -> u32 {
        self.functions.partition_point(|it| it.first_line <= line).saturating_sub(1) as u32
    }

    pub(crate) fn lines_of(&self, function: u32) -> core::ops::Range<u32> {
        let next = self.functions.get(function as usize + 1);
        self.functions[function].first_line..next.map_or(self.line_count(), |it| it.first_line)
    }

    pub(crate) fn dialect(&self, function: u32) -> Dialect {
        Dialect { target: self.object.target(), lanes: self.functions[function].lanes }
    }

    pub(crate) fn decode(&self, line: u32, dialect: Dialect) -> Result<Instruction> {
        let instruction = Instruction::decode_to_run(dialect, self.bytes_of(line))
            .or(Err(Cause::Undecodable.at(self.address_of(line))))?;
        Ok(instruction.with_vgpr_msbs(self.lines[line].msbs.get().unwrap_or_default()))
    }

    /// The high bits of VGPRs' numbers once a line has run, which is this instruction.
    pub(crate) fn msbs_after(&self, line: u32, instruction: &Instruction) -> KnownMsbs {
        let line = self.lines[line];
        if self.has_high_vgprs {
            line.msbs.after(instruction, line.has(flag::CALL))
        } else {
            line.msbs
        }
    }

    /// The reachable instruction at an address, read in its kernel's wave size, and with the high bits
    /// of its VGPRs' numbers if they are known.
    pub fn instruction(&self, address: u64) -> Result<Instruction> {
        let line = self.reachable_line(address)?;
        self.decode(line, self.dialect(self.function_of(line)))
    }

    pub(crate) fn reachable_line(&self, address: u64) -> Result<u32> {
        let line = self.line_at(address).filter(|&line| self.lines[line].has(flag::REACHABLE));
        line.ok_or(Cause::NoInstruction.at(address))
    }

    /// How many basic blocks there are.
    pub fn block_count(&self) -> usize {
        self.nodes.len()
    }

    /// A basic block. They are in the order of their addresses.
    pub fn block(&self, index: usize) -> Option<Block> {
        let lines = self.lines_of_block(self.nodes.get(index)?.first_line);
        let address = self.address_of(lines.start);
        let function = self.function_of(lines.start);
        Some(Block {
            address,
            size: self.address_of(lines.end) - address,
            instructions: lines.len() as u32,
            function: self.address_of(self.functions[function].first_line),
            successors: self.successors(lines.end - 1).map(|line| Some(self.address_of(line?))),
        })
    }

    /// All basic blocks.
    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        (0..).map_while(|index| self.block(index))
    }

    fn lines_of_block(&self, first: u32) -> core::ops::Range<u32> {
        let is_end = |&line: &u32| {
            self.lines[line].has(flag::LEADER) || self.lines[line - 1].has(flag::STOPS)
        };
        first..(first + 1..self.line_count()).find(is_end).unwrap_or(self.line_count())
    }

    fn successors(&self, last: u32) -> [Option<u32>; 2] {
        let line = self.lines[last];
        [
            (!line.has(flag::STOPS)).then_some(last + 1),
            Some(line.target).filter(|&it| line.has(flag::JUMPS) && it != NONE),
        ]
    }

    fn node_of(&self, line: u32) -> u32 {
        self.nodes.partition_point(|node| node.first_line <= line).saturating_sub(1) as u32
    }
}

/// Whether control may leave for code that the analysis does not follow, and come back or not.
fn leaves(instruction: &Instruction) -> bool {
    matches!(instruction.class(), Class::Call | Class::IndirectBranch)
        || instruction.op() == Op::SCbranchIFork
}

//! The patcher: a program, the inserts, and the sites where they go.

use heapless::Vec;
use rocjitsu_isa::{
    Assembly, Class, Dialect, Instruction, Op, Register, RegisterSet, Target, VgprMsbs,
};
use rocjitsu_object::CodeObject;
use rocjitsu_slots::{Storage, Table};
use zerocopy::IntoBytes;

use crate::analysis::{Census, NONE, Program, flag};
use crate::code::Rules;
use crate::insert::{Insert, MAX_ARGUMENT_WORDS, kind};
use crate::probe::Callee;
use crate::rewrite::{FileLayout, Plan};
use crate::storage::carve;
use crate::{Argument, Cause, InsertId, ProbeCall, Result};

/// The most code objects that probes can come from.
pub const MAX_PROBE_OBJECTS: usize = 8;

/// Capacities, and what the patcher must assume.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The most sites.
    pub max_sites: u32,
    /// The most inserts.
    pub max_inserts: u32,
    /// The most words of all inserts together. An argument takes three.
    pub max_words: u32,
    /// The least scratch that is left to a kernel with a dynamic stack, beside what a patch adds.
    pub dynamic_stack_bytes: u32,
}

impl Options {
    pub(crate) const USUAL: Self =
        Self { max_sites: 0, max_inserts: 64, max_words: 4096, dynamic_stack_bytes: 16 << 10 };

    /// Room for one site at each instruction of an object.
    pub fn for_object(object: &CodeObject) -> Result<Self> {
        Ok(Self { max_sites: Census::of(object)?.lines as u32, ..Self::USUAL })
    }
}

/// Where an insert goes, at an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// At a kernel's first instruction, once for each wave even if a loop comes back there.
    Entry,
    /// Before it, however control gets there.
    Before,
    /// After it, unless it branches.
    After,
    /// In its place. An instruction has at most one such site.
    Instead,
}

/// A site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    /// The instruction's address in the input.
    pub address: u64,
    /// Where the insert goes.
    pub place: Place,
    /// The insert.
    pub insert: InsertId,
    /// Where the inserted code starts in the output, once that has been measured.
    pub new_address: u64,
    /// Its size, with all that saves and restores.
    pub size: u32,
}

#[derive(Clone, Copy, Default)]
pub struct SiteRecord {
    pub line: u32,
    pub place: u32,
    pub insert: u32,
    /// The next site of the same line.
    pub next: u32,
    /// In the new code.
    pub offset: u32,
    pub size: u32,
    pub live: RegisterSet,
}

/// The first and the last site of a line.
#[derive(Clone, Copy, Default)]
pub struct Sites {
    pub first: u32,
    pub last: u32,
}

fn words_in(code: &[u8]) -> impl Iterator<Item = u32> + Clone {
    code.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word))
}

/// Collects changes to a code object, and writes the changed one.
pub struct Patcher<'a, 's> {
    pub(crate) program: Program<'a, 's>,
    pub(crate) options: Options,
    /// The output's, which is the input's unless there are rules.
    pub(crate) target: Target,
    pub(crate) rules: Option<Rules>,
    pub(crate) inserts: Table<'s, Insert>,
    pub(crate) words: Table<'s, u32>,
    pub(crate) probes: Vec<CodeObject<'a>, MAX_PROBE_OBJECTS>,
    pub(crate) sites: Table<'s, SiteRecord>,
    pub(crate) sites_of: Table<'s, Sites>,
    pub(crate) plan: Plan<'s>,
    /// Where things go, until the sites change.
    pub(crate) layout: Option<FileLayout>,
}

impl<'a, 's> Patcher<'a, 's> {
    /// The storage that [`Self::new`] needs.
    pub fn storage_bytes(object: &CodeObject, options: &Options) -> Result<usize> {
        Ok(Self::bytes(&Census::of(object)?, options, false))
    }

    pub(crate) fn bytes(census: &Census, options: &Options, has_rules: bool) -> usize {
        let tables = [
            census.bytes(),
            Plan::bytes(census, has_rules),
            Table::<Insert>::bytes(options.max_inserts as usize),
            Table::<u32>::bytes(options.max_words as usize),
            Table::<SiteRecord>::bytes(options.max_sites as usize),
            Table::<Sites>::bytes(census.lines),
        ];
        tables.into_iter().fold(0, usize::saturating_add)
    }

    /// Analyses an object.
    pub fn new(object: &CodeObject<'a>, options: &Options, storage: Storage<'s>) -> Result<Self> {
        let patcher = Self::with_faults(object, options, None, storage)?;
        patcher.program.check().map(|()| patcher)
    }

    pub(crate) fn with_faults(
        object: &CodeObject<'a>,
        options: &Options,
        rules: Option<Rules>,
        mut storage: Storage<'s>,
    ) -> Result<Self> {
        let census = Census::of(object)?;
        if storage.len() < Self::bytes(&census, options, rules.is_some()) {
            return Err(Cause::StorageTooSmall.into());
        }
        let storage = &mut storage;
        let mut patcher = Self {
            program: Program::with_faults(object, &census, rules.is_some(), storage)?,
            target: rules.map_or(object.target(), |it| it.target.target),
            rules,
            options: *options,
            inserts: carve(storage, options.max_inserts as usize)?,
            words: carve(storage, options.max_words as usize)?,
            probes: Vec::new(),
            sites: carve(storage, options.max_sites as usize)?,
            sites_of: carve(storage, census.lines)?,
            plan: Plan::carve(storage, &census, rules.is_some())?,
            layout: None,
        };
        for _ in 0..patcher.program.lines.count() {
            patcher.sites_of.push(Sites { first: NONE, last: NONE });
        }
        Ok(patcher)
    }

    /// The input's blocks and liveness.
    pub fn program(&mut self) -> &mut Program<'a, 's> {
        &mut self.program
    }

    /// Defines an `s_nop 0`.
    pub fn nop(&mut self) -> Result<InsertId> {
        let nop =
            Instruction::nop(self.program.object.target(), 0).or(Err(Cause::UnsupportedTarget))?;
        self.inline(&nop.encode(), RegisterSet::NONE)
    }

    /// Defines inline instructions. If any registers are declared as `overwritten`, these, EXEC and
    /// SCC come back as they were. Other changes that the instructions make stay. They start among
    /// the first 256 VGPRs, and the site's own high bits come back.
    pub fn inline(&mut self, code: &[u8], overwritten: RegisterSet) -> Result<InsertId> {
        let insert = self.describe_inline(code, overwritten)?;
        self.define(insert, words_in(code))
    }

    /// The same from a text that was assembled for [`Self::inline_dialect`].
    pub fn assembled(
        &mut self,
        assembly: &mut Assembly,
        overwritten: RegisterSet,
    ) -> Result<InsertId> {
        let (first_word, words) = (self.words.count(), assembly.size().div_ceil(4));
        if words > self.words.spare() {
            return Err(Cause::TooManyInserts.into());
        }
        let mut is_whole = true;
        assembly.emit(|bytes| {
            is_whole &= bytes.len().is_multiple_of(4);
            words_in(bytes).for_each(|word| _ = self.words.push(word));
        });
        let code = self.words.get(first_word as usize..).filter(|_| is_whole);
        let described = code.ok_or(Cause::InvalidWords.into());
        let id = described
            .and_then(|code| self.describe_inline(code.as_bytes(), overwritten))
            .and_then(|insert| {
                let insert = Insert { first_word, words: words as u32, ..insert };
                self.inserts.push(insert).ok_or(Cause::TooManyInserts.into())
            });
        id.map(InsertId).inspect_err(|_| self.words.truncate(first_word))
    }

    /// The target, with the widest waves of any kernel.
    pub fn inline_dialect(&self) -> Dialect {
        self.program.dialect(0)
    }

    fn describe_inline(&self, code: &[u8], overwritten: RegisterSet) -> Result<Insert> {
        let mut insert = Insert { overwritten, mentioned: overwritten, ..Insert::default() };
        let mut rest = code;
        let mut is_idle = overwritten.is_empty();
        let mut msbs = VgprMsbs::NONE;
        insert.is_plain = is_idle;
        while !rest.is_empty() {
            // The wider reading, where it is valid, names more registers.
            let dialects = Dialect::all_of(self.program.object.target());
            let instruction = dialects
                .filter_map(|it| Instruction::decode(it, rest).ok())
                .last()
                .ok_or(Cause::InvalidWords)?;
            let usage = instruction.with_vgpr_msbs(msbs).usage();
            msbs = msbs.after(&instruction).ok_or(Cause::InvalidWords)?;
            insert.mentioned |= usage.reads | usage.writes;
            is_idle &= instruction.op() == Op::SNop;
            insert.is_plain &= msbs == VgprMsbs::NONE
                && instruction.op() != Op::SGetpcB64
                && matches!(
                    instruction.class(),
                    Class::ScalarAlu
                        | Class::VectorAlu
                        | Class::Matrix
                        | Class::Wait
                        | Class::Control
                );
            rest = rest.get(instruction.size()..).unwrap_or_default();
        }
        insert.last_msbs = msbs;
        insert.kind = if is_idle { kind::IDLE } else { kind::WORDS };
        Ok(insert)
    }

    /// Defines the call of a probe.
    pub fn probe(&mut self, call: &ProbeCall<'a, '_>) -> Result<InsertId> {
        let words = call.arguments.iter().fold(0, |sum, it| it.words().saturating_add(sum));
        let is_unknown = |it: &Argument| matches!(*it, Argument::Register(register) if register >= Register::END);
        if words > MAX_ARGUMENT_WORDS || call.arguments.iter().any(is_unknown) {
            return Err(Cause::InvalidArguments.into());
        }
        let target = self.program.object.target();
        let arguments = RegisterSet::run(Register::V0, words);
        let callee = Callee::find(&call.object, call.name, target, call.stack_bytes)?;
        let known =
            self.probes.iter().position(|it| core::ptr::eq(it.bytes(), call.object.bytes()));
        if known.is_none() && self.probes.is_full() {
            return Err(Cause::TooManyInserts.into());
        }
        let insert = Insert {
            mentioned: callee.usage.reads | callee.usage.writes | arguments,
            overwritten: callee.usage.writes | arguments,
            address: callee.address,
            stack_bytes: callee.stack_bytes,
            kind: kind::PROBE,
            probe: known.unwrap_or(self.probes.len()) as u8,
            lanes: callee.lanes,
            has_all_lanes: call.has_all_lanes.into(),
            reads_ids: callee.reads_ids,
            ..Insert::default()
        };
        let id = self.define(insert, call.arguments.iter().flat_map(|it| it.encode()))?;
        if known.is_none() {
            (_, self.layout) = (self.probes.push(call.object), None);
        }
        Ok(id)
    }

    fn define(
        &mut self,
        insert: Insert,
        words: impl Iterator<Item = u32> + Clone,
    ) -> Result<InsertId> {
        let first_word = self.words.count();
        let count = words.clone().count();
        let id = (count <= self.words.spare())
            .then(|| self.inserts.push(Insert { first_word, words: count as u32, ..insert }));
        let id = id.flatten().ok_or(Cause::TooManyInserts)?;
        words.for_each(|word| _ = self.words.push(word));
        Ok(InsertId(id))
    }

    pub(crate) fn words_of(&self, insert: &Insert) -> &[u32] {
        let rest = self.words.get(insert.first_word as usize..).unwrap_or_default();
        rest.get(..insert.words as usize).unwrap_or_default()
    }

    pub(crate) fn code_of(&self, insert: &Insert) -> &[u8] {
        self.words_of(insert).as_bytes()
    }

    /// Adds a site, and gives its number. Sites at one place run in the order of their numbers.
    pub fn add_site(&mut self, address: u64, place: Place, insert: InsertId) -> Result<u32> {
        let mut line = self.program.reachable_line(address);
        if place == Place::Entry {
            // A kernel that preloads arguments has two entries, and its descriptor names the first.
            let function = self.program.line_at(address).map(|line| self.program.function_of(line));
            let mut lines = self.program.lines_of(function.unwrap_or(0));
            let entry = lines.clone().find(|&line| self.program.lines[line].has(flag::ENTRY));
            let is_named =
                |&entry: &u32| [Some(entry), lines.next()].contains(&self.program.line_at(address));
            line = entry.filter(is_named).ok_or(Cause::NoSuchKernel.at(address));
        }
        self.check_site(line?, place, insert)?;
        self.push_site(line?, place, insert)
    }

    /// Leaves an instruction out. Branches to it go to what follows.
    pub fn delete(&mut self, address: u64) -> Result {
        let line = self.program.reachable_line(address)?;
        self.check_removal(line)?;
        self.program.lines[line].flags |= flag::DELETED;
        self.layout = None;
        Ok(())
    }

    /// Refuses an instruction without which the analysis of the others would not hold.
    pub(crate) fn check_removal(&self, index: u32) -> Result {
        let program = &self.program;
        let [line, next] = [index, index + 1].map(|it| program.lines[it]);
        let instruction = program.decode(index, program.dialect(program.function_of(index)))?;
        let cause = if line.has(flag::EDITED) {
            Cause::AlreadyReplaced
        } else if line.has(flag::STOPS | flag::GET_PC | flag::ADDS_TO_PC | flag::PROLOGUE)
            || (line.flags ^ next.flags) & (flag::INDEXED | flag::EXPERT) != 0
            || program.msbs_after(index, &instruction) != line.msbs
        {
            Cause::Irreplaceable
        } else {
            return Ok(());
        };
        Err(cause.at(program.address_of(index)))
    }

    /// Whether an insert can stand for an instruction with no more than wait states around it. The
    /// program has waited for the instruction's own registers, but not for others.
    fn fits_in_line(&self, index: u32, insert: &Insert) -> bool {
        let program = &self.program;
        let line = program.lines[index];
        let instruction = program.decode(index, program.dialect(program.function_of(index)));
        let own = instruction.map(|it| it.usage()).unwrap_or_default();
        let loaded = RegisterSet::ALL - RegisterSet::run(Register::M0, 4);
        insert.kind == kind::IDLE
            || insert.is_plain
                && !line.has(flag::INDEXED | flag::EXPERT)
                && line.msbs.get() == Some(VgprMsbs::NONE)
                && ((insert.mentioned & loaded) - own.reads - own.writes).is_empty()
    }

    pub(crate) fn check_site(&self, line: u32, place: Place, insert: InsertId) -> Result {
        let insert = self.inserts.get(insert.0 as usize).ok_or(Cause::NoSuchInsert)?;
        if place == Place::Instead {
            self.check_removal(line)?;
        }
        let cause = if self.program.lines[line].has(flag::PROLOGUE) {
            Cause::NoInstruction
        } else if place == Place::After && self.program.lines[line].has(flag::STOPS) {
            Cause::NeverReached
        } else if insert.kind == kind::PROBE
            && insert.lanes != self.program.functions[self.program.function_of(line)].lanes
        {
            Cause::ProbeWaveSize
        } else {
            return Ok(());
        };
        Err(cause.at(self.program.address_of(line)))
    }

    pub(crate) fn push_site(&mut self, line: u32, place: Place, insert: InsertId) -> Result<u32> {
        let record = SiteRecord {
            line,
            place: place as u32,
            insert: insert.0,
            next: NONE,
            ..SiteRecord::default()
        };
        let number =
            self.sites.push(record).ok_or(Cause::TooManySites.at(self.program.address_of(line)))?;
        let Sites { first, last } = self.sites_of[line];
        if last != NONE {
            self.sites[last].next = number;
        }
        self.sites_of[line] = Sites { first: first.min(number), last: number };
        if place == Place::Instead {
            let is_in_line = self.fits_in_line(line, &self.inserts[insert.0]);
            self.program.lines[line].flags |=
                if is_in_line { flag::DELETED } else { flag::REPLACED };
        }
        self.layout = None;
        Ok(number)
    }

    /// The numbers of a line's sites.
    pub(crate) fn sites_at(&self, line: u32) -> impl Iterator<Item = (u32, &SiteRecord)> {
        let site = |number: u32| Some((number, self.sites.get(number as usize)?));
        core::iter::successors(site(self.sites_of[line].first), move |(_, record)| {
            site(record.next)
        })
    }

    /// How many sites there are.
    pub fn site_count(&self) -> u32 {
        self.sites.count()
    }

    /// The site with this number.
    pub fn site(&self, number: u32) -> Option<Site> {
        let record = self.sites.get(number as usize)?;
        let placed = self
            .layout
            .as_ref()
            .map(|layout| (layout.text + u64::from(record.offset), record.size));
        let (new_address, size) = placed.unwrap_or_default();
        let place =
            [Place::Entry, Place::Before, Place::After, Place::Instead][record.place as usize % 4];
        Some(Site {
            address: self.program.address_of(record.line),
            place,
            insert: InsertId(record.insert),
            new_address,
            size,
        })
    }
}

//! Rewriting a whole object for another target, by the caller's rules.
//!
//! A function that cannot be rewritten has a fault, and so has each that may call it. The output leaves
//! those out, with their kernels' symbols and metadata.

use rocjitsu_object::elf::SHT_PROGBITS;
use rocjitsu_object::{CodeObject, Kernel};
use rocjitsu_slots::Storage;

use crate::analysis::{Census, NONE, flag};
use crate::code::Rules;
use crate::{Cause, Error, Options, Patcher, Result};

/// Compilers put a function before its callers, so a fault spreads in one sweep, or two.
const MAX_SWEEPS: u32 = 8;

/// A patcher for another target takes no sites.
const OPTIONS: Options = Options { max_sites: 0, max_inserts: 0, max_words: 0, ..Options::USUAL };

/// Refuses an object of which some code would be passed over, or some kernel lost.
fn check_layout(object: &CodeObject) -> Result {
    if object.sections().filter(|it| it.is_text() && !it.data.is_empty()).count() > 1 {
        return Err(Cause::Untranslatable(c"it has code in more than one section").into());
    }
    // Kernels are left out by name, from both tables of symbols.
    let place = |it: Kernel| (it.symbol.section, it.symbol.address, it.entry());
    let is_sound = |it: Kernel| {
        object.find_kernel(it.symbol.name).map(place) == Some(place(it))
            && object
                .section(it.symbol.section.into())
                .is_some_and(|it| it.header.sh_type == SHT_PROGBITS)
    };
    object.kernels().all(is_sound).then_some(()).ok_or(rocjitsu_object::Error::InvalidSymbol.into())
}

impl<'a, 's> Patcher<'a, 's> {
    /// The storage that [`Self::retargeting`] needs.
    pub fn retargeting_bytes(object: &CodeObject) -> Result<usize> {
        Ok(Self::bytes(&Census::of(object)?, &OPTIONS, true))
    }

    /// Analyses an object, and asks the rules about each of its instructions.
    pub fn retargeting(
        object: &CodeObject<'a>,
        rules: Rules,
        storage: Storage<'s>,
    ) -> Result<Self> {
        check_layout(object)?;
        let mut patcher = Self::with_faults(object, &OPTIONS, Some(rules), storage)?;
        patcher.plan.edits.reset(patcher.program.lines.count());
        for function in 1..patcher.program.functions.count() {
            if let Err(fault) = patcher.classify(function, &rules) {
                patcher.program.functions[function].fault.get_or_insert(fault);
            }
        }
        patcher.spread_faults();
        Ok(patcher)
    }

    fn classify(&mut self, function: u32, rules: &Rules) -> Result {
        let [old, new] = [self.program.dialect(function), self.dialect(function)];
        for index in self.program.lines_of(function) {
            let line = self.program.lines[index];
            if !line.has(flag::REACHABLE) {
                continue;
            }
            let instruction = self.program.decode(index, old)?;
            self.program.lines[index].flags |= match (rules.carry)(&instruction, new) {
                Some(carried) if carried.has_bits_of(&instruction) => 0,
                Some(_) => flag::RECODED,
                None => {
                    let demand = match line.has(flag::INDEXED) {
                        true => Err(Cause::Untranslatable(c"its VGPRs are indexed")),
                        false => rules.demand(&instruction, new),
                    };
                    let demand =
                        demand.map_err(|cause| cause.at(self.program.address_of(index)))?;
                    self.plan.edits[index].demand = demand.map(|it| it.min(255) as u8);
                    flag::EXPANDED
                }
            };
        }
        Ok(())
    }

    /// Leaves a kernel out for a reason of the caller's, unless it has a fault already.
    pub fn refuse(&mut self, kernel: &Kernel, cause: Cause) {
        if let Some(function) = self.function_of_kernel(kernel) {
            self.program.functions[function].fault.get_or_insert(cause.into());
            self.layout = None;
        }
    }

    /// Why a kernel is left out, if it is. [`Self::measure`] finds the last such reasons.
    pub fn fault_of(&self, kernel: &Kernel) -> Option<Error> {
        match self.function_of_kernel(kernel) {
            Some(function) => self.program.functions[function].fault,
            None => self.rules.map(|_| Cause::NoInstruction.into()),
        }
    }

    /// The fault of a function that this one may go to.
    fn reached_fault(&self, function: u32, by_pointer: Option<Error>) -> Option<Error> {
        let program = &self.program;
        let fault_at = |line: u32| program.functions[program.function_of(line)].fault;
        let lines = program.lines_of(function);
        let mut reachable = lines.clone().filter(|&it| program.lines[it].has(flag::REACHABLE));
        let direct = reachable.find_map(|index| match program.lines[index] {
            line if line.has(flag::BRANCH | flag::GET_PC) && line.target != NONE => {
                fault_at(line.target)
            }
            line if index + 1 == lines.end && !line.has(flag::STOPS) => fault_at(lines.end),
            _ => None,
        });
        direct.or(by_pointer.filter(|_| program.functions[function].has_calls != 0))
    }

    /// Gives each fault to all the code that may get to it, and takes that code's lines away.
    pub(crate) fn spread_faults(&mut self) {
        let Some(any) = self.program.functions.iter().find_map(|it| it.fault) else { return };
        for sweep in 0..=MAX_SWEEPS {
            let program = &self.program;
            let mut escaping =
                (0..program.line_count()).filter(|&it| program.lines[it].has(flag::ESCAPES));
            let by_pointer =
                escaping.find_map(|it| program.functions[program.function_of(it)].fault);
            let mut has_spread = false;
            for function in 1..self.program.functions.count() {
                let record = &self.program.functions[function];
                if record.fault.is_none() && record.group == 0 {
                    let fault = self
                        .reached_fault(function, by_pointer)
                        .or((sweep == MAX_SWEEPS).then_some(any));
                    self.program.functions[function].fault = fault;
                    has_spread |= fault.is_some();
                }
            }
            if !has_spread {
                break;
            }
        }
        for function in 1..self.program.functions.count() {
            for line in self.program.lines_of(function) {
                if self.program.functions[function].fault.is_some() {
                    self.program.lines[line].flags &= !flag::REACHABLE;
                }
            }
        }
    }
}

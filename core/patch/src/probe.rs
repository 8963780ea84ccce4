//! A probe's code object, and what a call of one of its functions involves.

use heapless::Vec;
use rocjitsu_isa::{
    Dialect, Instruction, Op, Register, RegisterSet, Target, Usage, Value, VgprMsbs,
};
use rocjitsu_object::elf::{SHT_RELA, STT_FUNC};
use rocjitsu_object::{CodeObject, Section};

use crate::analysis::relative::Relative;
use crate::analysis::text_of;
use crate::{Cause, Result};

/// The function that `rocjitsu_probe.h` adds, which returns the wave size.
const MARKER: &[u8] = b"rj_probe_wave_size";
/// Past this many, all of the object's code counts as called.
const MAX_FUNCTIONS: usize = 64;
/// Where a function gets the addresses of the packet, the queue and the hidden arguments.
const LAUNCH_POINTERS: Register = Register(4);

pub const LINK: Register = Register(30);
pub const STACK_POINTER: Register = Register(32);
/// Where a function has its ids: three SGPRs before gfx12, and one VGPR.
pub const WORKGROUP_IDS: Register = Register(12);
pub const WORK_ITEM_IDS: Register = Register::V0.plus(31);

fn instructions(dialect: Dialect, code: &[u8]) -> impl Iterator<Item = (usize, Instruction)> {
    let at = move |offset: usize, msbs| {
        let instruction = Instruction::decode_to_run(dialect, code.get(offset..)?).ok()?;
        Some((offset, instruction.with_vgpr_msbs(msbs)))
    };
    // Compilers leave each basic block with no high bits set, so the order of addresses tells them.
    core::iter::successors(at(0, VgprMsbs::NONE), move |(offset, last)| {
        at(offset + last.size(), last.vgpr_msbs().after(last).unwrap_or_default())
    })
}

/// The wave size that an object without kernels was built for.
pub fn wave_size(object: &CodeObject) -> u8 {
    let usual = Dialect::from(object.target());
    let code = object.find_symbol(MARKER).and_then(|it| object.bytes_at(it.address, it.size));
    let stated = instructions(usual, code.unwrap_or_default()).find_map(|(_, instruction)| {
        instruction.operands().find_map(|operand| match operand.value {
            Value::Integer(lanes @ (32 | 64)) => Some(lanes as u8),
            _ => None,
        })
    });
    stated.unwrap_or(usual.lanes)
}

/// A function of a probe's object, with all that it calls.
pub struct Callee {
    pub address: u64,
    pub lanes: u8,
    pub usage: Usage,
    /// One lane's stack.
    pub stack_bytes: u32,
    pub reads_ids: bool,
}

impl Callee {
    /// A `stack_bytes` of 0 is looked up.
    pub fn find(
        object: &CodeObject,
        name: &[u8],
        target: Target,
        stack_bytes: u32,
    ) -> Result<Self> {
        let text = text_of(object)?;
        if !object.target().runs_on(target) {
            return Err(Cause::ProbeTarget.into());
        } else if object.sections().any(|it| {
            it.header.sh_type == SHT_RELA && it.header.is_allocated() && !it.data.is_empty()
        }) {
            return Err(Cause::ProbeRelocations.into());
        }
        let symbol = object
            .find_symbol(name)
            .filter(|it| it.kind == STT_FUNC && text.bytes_at(it.address, 4).is_some());
        let address = symbol.ok_or(Cause::NoSuchProbe)?.address;
        let dialect = Dialect { target: object.target(), lanes: wave_size(object) };
        let mut functions = Vec::<u64, MAX_FUNCTIONS>::from_array([address]);
        let mut usage = Usage::default();
        let mut done = 0;
        let mut is_complete = true;
        let mut reads_sgpr_ids = false;
        while let Some(&start) = functions.get(done) {
            let symbol = object
                .symbols()
                .find(|it| it.kind == STT_FUNC && it.address == start && it.size != 0);
            let code = symbol.and_then(|it| text.bytes_at(start, it.size));
            is_complete &= code.is_some();
            scan(dialect, &text, start, code.unwrap_or_default(), &mut usage, |called| {
                is_complete &= functions.contains(&called) || functions.push(called).is_ok();
            })?;
            let read_first = |first, count, counts: fn(&Instruction) -> bool| {
                may_read_first(dialect, code.unwrap_or_default(), (first, count), counts)
            };
            reads_sgpr_ids |= read_first(WORKGROUP_IDS, 3, |_| true).unwrap_or(true);
            if read_first(LAUNCH_POINTERS, 8, |it| it.memory().is_some()) == Some(true) {
                return Err(Cause::ProbeInput.into());
            }
            done += 1;
        }
        if !is_complete {
            scan(dialect, &text, text.address, text.data, &mut usage, drop)?;
        }
        let ttmps = RegisterSet::run(Register::TTMP0, 16);
        let (workgroup_ids, has_ttmps) = match target.features().ids_in_ttmps {
            true => (RegisterSet::run(Register::TTMP0.plus(6), 4), true),
            false => (RegisterSet::run(WORKGROUP_IDS, 3), false),
        };
        // Compilers pass undefined values on to helpers, so only the registers of the launch's pointers
        // are sure signs.
        let pointers = RegisterSet::run(LAUNCH_POINTERS, 8) | ttmps;
        if !((usage.reads - usage.writes - workgroup_ids) & pointers).is_empty() {
            return Err(Cause::ProbeInput.into());
        }
        let reads_ids = usage.reads.contains(WORK_ITEM_IDS)
            || !(usage.reads & workgroup_ids).is_empty()
                && (has_ttmps || reads_sgpr_ids || !is_complete);
        let stack_bytes = match (stack_bytes, object.find_section(b".stack_sizes")) {
            (1.., _) => stack_bytes,
            (_, Some(sizes)) => frames(sizes.data)
                .filter(|it| !is_complete || functions.contains(&it.0))
                .fold(0, |sum, it| it.1.saturating_add(sum)),
            _ if usage.reads.contains(STACK_POINTER) => return Err(Cause::ProbeStack.into()),
            _ => 0,
        };
        Ok(Self { address, lanes: dialect.lanes, usage, stack_bytes, reads_ids })
    }
}

/// Whether an instruction that `counts` may read one of up to eight SGPRs before the function has written
/// that one. Most only use them for values of their own. There is no answer if it has too many branches.
fn may_read_first(
    dialect: Dialect,
    code: &[u8],
    (first, count): (Register, u16),
    counts: fn(&Instruction) -> bool,
) -> Option<bool> {
    let bits = |set: RegisterSet| {
        (0..count.min(8)).fold(0, |bits, it| bits | u8::from(set.contains(first.plus(it))) << it)
    };
    // Where branches go while some are unwritten, and which those are.
    let mut arrivals = Vec::<(u64, u8), 128>::from_array([(0, bits(RegisterSet::ALL))]);
    let mut is_settled = false;
    while !core::mem::replace(&mut is_settled, true) {
        let mut unwritten = 0;
        for (offset, instruction) in instructions(dialect, code) {
            let offset = offset as u64;
            unwritten |= arrivals.iter().find(|it| it.0 == offset).map_or(0, |it| it.1);
            let usage = instruction.usage();
            if unwritten & bits(usage.reads) != 0 && counts(&instruction) {
                return Some(true);
            }
            unwritten &= !bits(usage.writes);
            let Some(target) = instruction.branch_target(offset).filter(|_| unwritten != 0) else {
                continue;
            };
            if let Some((_, known)) = arrivals.iter_mut().find(|it| it.0 == target) {
                if unwritten & !*known == 0 {
                    continue;
                }
                *known |= unwritten;
            } else {
                arrivals.push((target, unwritten)).ok()?;
            }
            is_settled &= target > offset;
        }
    }
    Some(false)
}

/// Adds up the registers of some code, and tells `refer` each function whose address it takes.
fn scan(
    dialect: Dialect,
    text: &Section,
    address: u64,
    code: &[u8],
    usage: &mut Usage,
    mut refer: impl FnMut(u64),
) -> Result {
    let mut end = 0;
    for (offset, instruction) in instructions(dialect, code) {
        let own = instruction.usage();
        usage.reads |= own.reads;
        usage.writes |= own.writes;
        let sum = (instruction.op() == Op::SGetpcB64)
            .then(|| Relative::find(dialect, code.get(offset..)?))
            .flatten();
        let here = address + offset as u64;
        let own_code = address..address + code.len() as u64;
        let target = sum.map(|sum| sum.target(here)).or(instruction.branch_target(here));
        target
            .filter(|it| !own_code.contains(it) && text.bytes_at(*it, 4).is_some())
            .into_iter()
            .for_each(&mut refer);
        end = offset + instruction.size();
    }
    let is_padding = code.get(end..).is_some_and(|rest| rest.iter().all(|&byte| byte == 0));
    if is_padding { Ok(()) } else { Err(Cause::InvalidWords.into()) }
}

/// Each function's address and frame size, from `.stack_sizes`. Frames are aligned to 16 bytes.
fn frames(mut table: &[u8]) -> impl Iterator<Item = (u64, u32)> {
    core::iter::from_fn(move || {
        let (address, rest) = table.split_first_chunk()?;
        let (digits, rest) =
            rest.split_at_checked(rest.iter().position(|byte| byte & 0x80 == 0)? + 1)?;
        table = rest;
        let size = digits
            .iter()
            .rev()
            .fold(0u32, |size, digit| size.saturating_mul(128) | u32::from(digit & 0x7f));
        Some((u64::from_le_bytes(*address), size.saturating_add(15) & !15))
    })
}

//! Findings.

use rocjitsu_check::{Check, Detail, Distance, Finding, MAX_LOCATIONS, Missing, Problem, Use};

use super::{counters, rj_check_t};
use crate::arguments::{output, status};
use crate::code_object::rj_code_string_t;
use crate::instruction::rj_code_inst_t;
use crate::opaque::Opaque;
use crate::registers::{register_number, rj_code_register_t};
use crate::status::*;
use crate::vm::fault::ROCJITSU_VM_NO_INDEX;

/// A checker, or a sum of several.
pub type rj_check_kind_t = u32;
/// Accesses outside a region's exact bytes, LDS or scratch, and misaligned atomics.
pub const ROCJITSU_CHECK_KIND_MEMORY: rj_check_kind_t = 1;
/// Accesses to LDS or memory that nothing orders.
pub const ROCJITSU_CHECK_KIND_RACE: rj_check_kind_t = 2;
/// Uses of a register or of LDS before the wait for its load.
pub const ROCJITSU_CHECK_KIND_WAIT: rj_check_kind_t = 4;
/// Uses of what nothing has written: registers, LDS, scratch, or memory from `rj_check_memory_map_*`.
pub const ROCJITSU_CHECK_KIND_INIT: rj_check_kind_t = 8;
/// Waves of a workgroup that meet at different barriers.
pub const ROCJITSU_CHECK_KIND_SYNC: rj_check_kind_t = 16;
/// Instructions that lack the wait states between them that the hardware needs.
pub const ROCJITSU_CHECK_KIND_HAZARD: rj_check_kind_t = 32;
/// All six.
pub const ROCJITSU_CHECK_KIND_ALL: rj_check_kind_t = 63;

/// The most locations of a finding.
pub const ROCJITSU_CHECK_MAX_LOCATIONS: usize = 8;

const _: () = assert!(
    1 << Check::Memory as u32 == ROCJITSU_CHECK_KIND_MEMORY
        && 1 << Check::Race as u32 == ROCJITSU_CHECK_KIND_RACE
        && 1 << Check::Wait as u32 == ROCJITSU_CHECK_KIND_WAIT
        && 1 << Check::Init as u32 == ROCJITSU_CHECK_KIND_INIT
        && 1 << Check::Sync as u32 == ROCJITSU_CHECK_KIND_SYNC
        && 1 << Check::Hazard as u32 == ROCJITSU_CHECK_KIND_HAZARD
        && MAX_LOCATIONS == ROCJITSU_CHECK_MAX_LOCATIONS
);

/// What is wrong. Later releases may add problems.
pub type rj_check_problem_t = u32;
/// No region allows the access at the address.
pub const ROCJITSU_CHECK_PROBLEM_OUTSIDE_MEMORY: rj_check_problem_t = 1;
/// The address is past the end of LDS.
pub const ROCJITSU_CHECK_PROBLEM_OUTSIDE_LDS: rj_check_problem_t = 2;
/// The address is past the end of the lane's scratch.
pub const ROCJITSU_CHECK_PROBLEM_OUTSIDE_SCRATCH: rj_check_problem_t = 3;
/// The address is no multiple of the atomic's size.
pub const ROCJITSU_CHECK_PROBLEM_MISALIGNED_ATOMIC: rj_check_problem_t = 4;
/// The second location, in another wave, accessed the address of LDS before.
pub const ROCJITSU_CHECK_PROBLEM_RACE: rj_check_problem_t = 5;
/// The load at the second location may not have written the register yet.
pub const ROCJITSU_CHECK_PROBLEM_PENDING_REGISTER: rj_check_problem_t = 6;
/// The load at the second location may not have written the address of LDS yet.
pub const ROCJITSU_CHECK_PROBLEM_PENDING_LDS: rj_check_problem_t = 7;
/// A value comes from the address, which nothing had written.
pub const ROCJITSU_CHECK_PROBLEM_UNWRITTEN_MEMORY: rj_check_problem_t = 8;
/// A value comes from the address of LDS, which nothing had written.
pub const ROCJITSU_CHECK_PROBLEM_UNWRITTEN_LDS: rj_check_problem_t = 9;
/// The locations are barriers that waves of one workgroup met at.
pub const ROCJITSU_CHECK_PROBLEM_DIFFERENT_BARRIERS: rj_check_problem_t = 10;
/// A value comes from the address of the lane's scratch, which nothing had written.
pub const ROCJITSU_CHECK_PROBLEM_UNWRITTEN_SCRATCH: rj_check_problem_t = 11;
/// A value comes from the register, which nothing had written.
pub const ROCJITSU_CHECK_PROBLEM_UNWRITTEN_REGISTER: rj_check_problem_t = 12;
/// A value comes from a lane that was not active.
pub const ROCJITSU_CHECK_PROBLEM_INACTIVE_LANE: rj_check_problem_t = 13;
/// The second location comes too shortly before the first.
pub const ROCJITSU_CHECK_PROBLEM_MISSING_WAIT_STATES: rj_check_problem_t = 14;
/// The packet asks for `limit` bytes of LDS, and the kernel's descriptor needs `address`.
pub const ROCJITSU_CHECK_PROBLEM_TOO_LITTLE_LDS: rj_check_problem_t = 15;
/// The same for the scratch of a lane.
pub const ROCJITSU_CHECK_PROBLEM_TOO_LITTLE_SCRATCH: rj_check_problem_t = 16;
/// The second location accessed the address of memory before, and nothing orders the two.
pub const ROCJITSU_CHECK_PROBLEM_MEMORY_RACE: rj_check_problem_t = 17;
/// `race_bytes` was too little. Races have not been looked for from here on, until nothing ran.
pub const ROCJITSU_CHECK_PROBLEM_UNCHECKED: rj_check_problem_t = 18;

fn problem_number(problem: Problem) -> rj_check_problem_t {
    match problem {
        Problem::OutsideMemory => ROCJITSU_CHECK_PROBLEM_OUTSIDE_MEMORY,
        Problem::OutsideLds => ROCJITSU_CHECK_PROBLEM_OUTSIDE_LDS,
        Problem::OutsideScratch => ROCJITSU_CHECK_PROBLEM_OUTSIDE_SCRATCH,
        Problem::MisalignedAtomic => ROCJITSU_CHECK_PROBLEM_MISALIGNED_ATOMIC,
        Problem::TooLittleLds => ROCJITSU_CHECK_PROBLEM_TOO_LITTLE_LDS,
        Problem::TooLittleScratch => ROCJITSU_CHECK_PROBLEM_TOO_LITTLE_SCRATCH,
        Problem::MemoryRace => ROCJITSU_CHECK_PROBLEM_MEMORY_RACE,
        Problem::Unchecked => ROCJITSU_CHECK_PROBLEM_UNCHECKED,
        Problem::Race => ROCJITSU_CHECK_PROBLEM_RACE,
        Problem::PendingRegister => ROCJITSU_CHECK_PROBLEM_PENDING_REGISTER,
        Problem::PendingLds => ROCJITSU_CHECK_PROBLEM_PENDING_LDS,
        Problem::UnwrittenMemory => ROCJITSU_CHECK_PROBLEM_UNWRITTEN_MEMORY,
        Problem::UnwrittenLds => ROCJITSU_CHECK_PROBLEM_UNWRITTEN_LDS,
        Problem::DifferentBarriers => ROCJITSU_CHECK_PROBLEM_DIFFERENT_BARRIERS,
        Problem::UnwrittenScratch => ROCJITSU_CHECK_PROBLEM_UNWRITTEN_SCRATCH,
        Problem::UnwrittenRegister => ROCJITSU_CHECK_PROBLEM_UNWRITTEN_REGISTER,
        Problem::InactiveLane => ROCJITSU_CHECK_PROBLEM_INACTIVE_LANE,
        Problem::MissingWaitStates => ROCJITSU_CHECK_PROBLEM_MISSING_WAIT_STATES,
    }
}

/// What would order the two sides of a race.
pub type rj_check_missing_t = u32;
/// No barrier, flag or signal leads from the one to the other.
pub const ROCJITSU_CHECK_MISSING_ORDER: rj_check_missing_t = 1;
/// Both are atomic, and the scope of one is too narrow.
pub const ROCJITSU_CHECK_MISSING_ATOMIC_SCOPE: rj_check_missing_t = 2;
/// A flag leads from the earlier one, but no release of enough scope came before it was set.
pub const ROCJITSU_CHECK_MISSING_RELEASE: rj_check_missing_t = 3;
/// No acquire of enough scope came after it was seen.
pub const ROCJITSU_CHECK_MISSING_ACQUIRE: rj_check_missing_t = 4;

/// The least that two accesses have in common.
pub type rj_check_distance_t = u32;
/// Their workgroup.
pub const ROCJITSU_CHECK_DISTANCE_WORKGROUP: rj_check_distance_t = 1;
/// Their dispatch.
pub const ROCJITSU_CHECK_DISTANCE_DISPATCH: rj_check_distance_t = 2;
/// Their queue.
pub const ROCJITSU_CHECK_DISTANCE_QUEUE: rj_check_distance_t = 3;
/// Their GPU.
pub const ROCJITSU_CHECK_DISTANCE_GPU: rj_check_distance_t = 4;
/// Only the machine.
pub const ROCJITSU_CHECK_DISTANCE_MACHINE: rj_check_distance_t = 5;

/// What an unwritten value is used for.
pub type rj_check_use_t = u32;
/// It is part of an address.
pub const ROCJITSU_CHECK_USE_ADDRESS: rj_check_use_t = 1;
/// It decides a branch, or which lanes are active.
pub const ROCJITSU_CHECK_USE_BRANCH: rj_check_use_t = 2;
/// It reaches memory.
pub const ROCJITSU_CHECK_USE_RESULT: rj_check_use_t = 3;

const _: () = assert!(
    1 + Use::Result as u32 == ROCJITSU_CHECK_USE_RESULT
        && 1 + Missing::Acquire as u32 == ROCJITSU_CHECK_MISSING_ACQUIRE
        && 1 + Distance::Machine as u32 == ROCJITSU_CHECK_DISTANCE_MACHINE
);

/// An instruction, and who ran it.
#[repr(C)]
pub struct rj_check_location_t {
    /// Its address, or 0 for a copy.
    pub pc: u64,
    /// The wave's place in its workgroup.
    pub wave: u32,
    /// The lane, or `ROCJITSU_VM_NO_INDEX`.
    pub lane: u32,
    /// The instruction.
    pub inst: rj_code_inst_t,
    /// The address of its kernel's descriptor, or a copy's tag.
    pub owner: u64,
    /// For a race in memory, the `gpu` of the checker that saw it.
    pub gpu: u32,
    /// For a race in memory, 1 if it changes that.
    pub writes: u32,
}

/// The first case of a problem at some instructions. It borrows nothing, and may be copied.
#[repr(C)]
pub struct rj_check_finding_t {
    /// Names it to `rj_check_finding_get_count`.
    pub number: u32,
    /// The checker that found it.
    pub kind: rj_check_kind_t,
    /// What is wrong.
    pub problem: rj_check_problem_t,
    /// The workgroup's id.
    pub workgroup: [u32; 3],
    /// The address of the kernel's descriptor.
    pub kernel_object: u64,
    /// The address that the problem speaks of, or 0.
    pub address: u64,
    /// The size of the LDS or the scratch that was left or asked for, or 0.
    pub limit: u32,
    /// The register that the problem speaks of, or `ROCJITSU_VM_NO_INDEX`.
    pub register_number: rj_code_register_t,
    /// How many locations there are.
    pub location_count: usize,
    /// Where it showed, and then the other places that have a part in it.
    pub locations: [rj_check_location_t; ROCJITSU_CHECK_MAX_LOCATIONS],
    /// How many entries of `locations` follow those. They are the calls that had led to the first, the
    /// innermost first, and have only a `pc`.
    pub caller_count: u32,
    /// For a race in memory, the workgroup of the second location.
    pub other_workgroup: [u32; 3],
    /// For a race in memory, what would order the two.
    pub missing: rj_check_missing_t,
    /// For a race in memory, the least that the two have in common.
    pub distance: rj_check_distance_t,
    /// For an unwritten value, what the first location does with it.
    pub unwritten_use: rj_check_use_t,
    /// For a hazard, the wait states that its rule asks for, or 0 if it asks for a wait of another kind.
    pub needed_wait_states: u16,
    /// Those that there are.
    pub present_wait_states: u16,
    /// For a hazard, the name of its rule in the manual. The text is static.
    pub rule: rj_code_string_t,
    /// Zero.
    pub reserved: [u64; 2],
}

impl From<&Finding> for rj_check_finding_t {
    fn from(finding: &Finding) -> Self {
        let race = if let Detail::Race(race) = finding.detail { Some(race) } else { None };
        let hazard = if let Detail::Shortfall(it) = finding.detail { Some(it) } else { None };
        let count = finding.locations.len();
        let location = |index: usize| {
            let location = finding.locations.get(index);
            let caller = || finding.callers.iter().nth(index.checked_sub(count)?);
            let side = race.and_then(|it| it.sides.get(index).copied());
            rj_check_location_t {
                pc: location.map(|it| it.pc).or_else(caller).unwrap_or(0),
                wave: location.map_or(ROCJITSU_VM_NO_INDEX, |it| it.wave),
                lane: location.and_then(|it| it.lane).unwrap_or(ROCJITSU_VM_NO_INDEX),
                inst: Opaque::holding(location.and_then(|it| it.instruction)),
                owner: side
                    .map_or(finding.kernel_object, |it| it.workgroup.map_or(it.tag, |it| it.0)),
                gpu: side.map_or(0, |it| it.gpu),
                writes: side.is_some_and(|it| it.writes).into(),
            }
        };
        Self {
            number: finding.number,
            kind: 1 << finding.problem.check() as u32,
            problem: problem_number(finding.problem),
            workgroup: finding.workgroup,
            kernel_object: finding.kernel_object,
            address: finding.address,
            limit: finding.limit,
            register_number: finding.register.map_or(ROCJITSU_VM_NO_INDEX, register_number),
            location_count: count,
            caller_count: finding.callers.iter().take(MAX_LOCATIONS - count).count() as u32,
            other_workgroup: race.and_then(|it| it.sides[1].workgroup).unwrap_or_default().1,
            missing: race.map_or(0, |it| 1 + it.missing as u32),
            distance: race.map_or(0, |it| 1 + it.distance as u32),
            unwritten_use: if let Detail::Use(it) = finding.detail { 1 + it as u32 } else { 0 },
            needed_wait_states: hazard.map_or(0, |it| it.needed.into()),
            present_wait_states: hazard.map_or(0, |it| it.present.into()),
            rule: hazard.map_or("", |it| it.rule.name).as_bytes().into(),
            locations: core::array::from_fn(location),
            reserved: [0; _],
        }
    }
}

/// Tells how often a finding has come up so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_check_finding_get_count(
    check: *const rj_check_t,
    number: u32,
    count: *mut u64,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (counters, out) = unsafe { (counters(check)?, output(count)?) };
        out.write(
            Some(counters.cases_of(number))
                .filter(|&count| count != 0)
                .ok_or(ROCJITSU_STATUS_NOT_FOUND)?,
        );
        Ok(())
    })
}

/// What a checker had no room for.
#[repr(C)]
pub struct rj_check_info_t {
    /// Cases of problems that were not reported.
    pub unlisted_cases: u64,
    /// Executions that the profile lacks.
    pub uncounted_executions: u64,
    /// The dispatches that have started under the checker.
    pub dispatches: u64,
    /// Zero.
    pub reserved: [u64; 5],
}

/// Describes the checker.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_check_get_info(
    check: *const rj_check_t,
    info: *mut rj_check_info_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (counters, out) = unsafe { (counters(check)?, output(info)?) };
        out.write(rj_check_info_t {
            unlisted_cases: counters.lost_cases(),
            uncounted_executions: counters.lost_executions(),
            dispatches: counters.dispatches(),
            reserved: [0; _],
        });
        Ok(())
    })
}

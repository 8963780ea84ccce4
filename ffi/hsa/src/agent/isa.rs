//! ISAs and their wavefronts. A handle is a target id in bits, so any target can be named.

use std::sync::Mutex;

use hsa_sys::{Result, Status, isa_info};
use rocjitsu_isa::{Setting, Target, TargetId};

use super::{Agent, exception_policies, hip};
use crate::arguments::{AttributeOut, Out, Text, Visitor, give, require, visit};
use crate::runtime::runtime;

pub const MAX_WORKGROUP_SIZE: u32 = 1024;
/// What ROCr tells programs. Like the hardware, the simulator takes larger grids too.
pub const MAX_GRID: [u32; 3] = [i32::MAX as u32, u16::MAX as u32, u16::MAX as u32];
/// The least that the specification allows.
pub const MAX_FBARRIERS: u32 = 32;

const ISA_TAG: u64 = 0x15a << 16;
const WAVEFRONT_TAG: u64 = 0x3af << 16;
const TRIPLE: &str = "amdgcn-amd-amdhsa--";

pub fn handle(id: TargetId) -> u64 {
    ISA_TAG | u64::from(id.target.machine()) << 8 | (id.sramecc as u64) << 2 | id.xnack as u64
}

fn find(isa: u64) -> Result<TargetId> {
    runtime()?;
    let target = Target::from_machine((isa >> 8) as u8).ok_or(Status::INVALID_ISA)?;
    let [sramecc, xnack] = [isa >> 2, isa].map(|bits| Setting::from_bits(bits as u32));
    let id = TargetId { target, sramecc, xnack };
    (handle(id) == isa).then_some(id).ok_or(Status::INVALID_ISA)
}

pub fn wave_size(target: Target) -> u32 {
    if target.features().wave32 { 32 } else { 64 }
}

pub fn waves_per_cu(target: Target) -> u32 {
    u32::from(target.features().waves_per_simd) * u32::from(target.features().simds_per_cu)
}

pub extern "C" fn hsa_isa_from_name(name: Text, isa: Out<u64>) -> Result {
    runtime()?;
    let name = String::from_utf8_lossy(name.get()?);
    let id = name.strip_prefix(TRIPLE).and_then(|id| id.parse().ok());
    give(isa, handle(id.ok_or(Status::INVALID_ISA_NAME)?))
}

/// A GPU has exactly one ISA, because HIP 6.3 drops an agent that has two.
pub extern "C" fn hsa_agent_iterate_isas(agent: u64, visitor: Visitor, data: u64) -> Result {
    static TRIED: Mutex<Vec<Target>> = Mutex::new(Vec::new());
    let Agent::Gpu(gpu) = Agent::find(agent)? else { return visit([], visitor, data) };
    let id = runtime()?.config.gpus[gpu].id;
    let mut tried = TRIED.lock().unwrap();
    let is_new = !tried.contains(&id.target);
    tried.extend(is_new.then_some(id.target));
    drop(tried);
    if is_new {
        hip::warn_if_unknown(id.target);
    }
    visit([handle(id)], visitor, data)
}

pub extern "C" fn hsa_isa_get_info_alt(isa: u64, attribute: u32, answer: AttributeOut) -> Result {
    let id = find(isa)?;
    match attribute {
        // Unlike the specification, ROCr counts and writes the NUL, and programs rely on that.
        isa_info::NAME_LENGTH => answer.put(format!("{TRIPLE}{id}\0").len() as u32),
        isa_info::NAME => answer.bytes(format!("{TRIPLE}{id}\0").as_bytes()),
        isa_info::CALL_CONVENTION_COUNT => answer.put(1u32),
        isa_info::CALL_CONVENTION_INFO_WAVEFRONT_SIZE => answer.put(wave_size(id.target)),
        isa_info::CALL_CONVENTION_INFO_WAVEFRONTS_PER_COMPUTE_UNIT => {
            answer.put(waves_per_cu(id.target))
        }
        // These arrays are indexed by an enum: the large model, the base profile, and rounding to
        // the nearest.
        isa_info::MACHINE_MODELS => answer.put([false, true]),
        isa_info::PROFILES => answer.put([true, false]),
        isa_info::DEFAULT_FLOAT_ROUNDING_MODES
        | isa_info::BASE_PROFILE_DEFAULT_FLOAT_ROUNDING_MODES => answer.put([false, false, true]),
        isa_info::FAST_F16_OPERATION => answer.put(true),
        isa_info::WORKGROUP_MAX_DIM => answer.put([MAX_WORKGROUP_SIZE as u16; 3]),
        isa_info::WORKGROUP_MAX_SIZE => answer.put(MAX_WORKGROUP_SIZE),
        isa_info::GRID_MAX_DIM => answer.put(MAX_GRID),
        isa_info::GRID_MAX_SIZE => answer.put(u64::MAX),
        isa_info::FBARRIER_MAX_SIZE => answer.put(MAX_FBARRIERS),
        _ => require(false),
    }
}

pub extern "C" fn hsa_isa_get_info(
    isa: u64,
    attribute: u32,
    index: u32,
    answer: AttributeOut,
) -> Result {
    find(isa)?;
    (index == 0).then_some(()).ok_or(Status::INVALID_INDEX)?;
    hsa_isa_get_info_alt(isa, attribute, answer)
}

pub extern "C" fn hsa_isa_get_exception_policies(isa: u64, profile: u32, mask: Out<u16>) -> Result {
    find(isa)?;
    exception_policies(profile, mask)
}

pub extern "C" fn hsa_isa_get_round_method(
    isa: u64,
    float_type: u32,
    flush_mode: u32,
    method: Out<u32>,
) -> Result {
    const ROUNDED_ONCE: u32 = 1;
    find(isa)?;
    require(matches!((float_type, flush_mode), (1 | 2 | 4, 1 | 2)))?;
    give(method, ROUNDED_ONCE)
}

pub extern "C" fn hsa_isa_compatible(code: u64, agent: u64, result: Out<bool>) -> Result {
    give(result, find(code)?.runs_on(find(agent)?))
}

pub extern "C" fn hsa_isa_iterate_wavefronts(isa: u64, visitor: Visitor, data: u64) -> Result {
    visit([WAVEFRONT_TAG | u64::from(wave_size(find(isa)?.target))], visitor, data)
}

pub extern "C" fn hsa_wavefront_get_info(
    wavefront: u64,
    attribute: u32,
    answer: AttributeOut,
) -> Result {
    const SIZE: u32 = 0;
    runtime()?;
    let size @ (32 | 64) = wavefront ^ WAVEFRONT_TAG else { return Err(Status::INVALID_WAVEFRONT) };
    require(attribute == SIZE)?;
    answer.put(size as u32)
}

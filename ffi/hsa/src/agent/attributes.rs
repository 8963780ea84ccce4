//! `hsa_agent_get_info`.

use std::num::NonZero;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use hsa_sys::{
    Result, agent_info as core, amd_agent_info as amd, device_type, extension,
    image_agent_info as image, machine_model, newer_agent_info as newer, profile, queue_feature,
    queue_type, rounding,
};
use rocjitsu_machine::now;

use super::isa::{self, MAX_GRID, MAX_WORKGROUP_SIZE};
use super::{Agent, CACHES, MAX_SCRATCH_BYTES, NANOSECONDS_PER_TICK, SDMA_ENGINES};
use crate::arguments::{AttributeOut, require, say_once};
use crate::memory::Pool;
use crate::queue::{MAX_PACKETS, MAX_QUEUES, MIN_PACKETS};
use crate::runtime::runtime;
use crate::system::{VERSION, extension_bits};

/// `s_memtime` counts nanoseconds.
const CLOCK_MHZ: u32 = 1000;
pub const MEMORY_CLOCK_MHZ: u32 = 1000;
pub const MEMORY_BUS_BITS: u32 = 4096;

#[unsafe(no_mangle)]
pub extern "C" fn hsa_agent_get_info(agent: u64, attribute: u32, answer: AttributeOut) -> Result {
    let runtime = runtime()?;
    let is_gpu = Agent::find(agent)? == Agent::Gpu;
    let config = &runtime.config;
    let shape = &runtime.config.topology;
    let target = shape.target;
    let features = shape.target.features();
    // The CPU has zeros for what only a GPU has.
    let gpu = |value: u32| if is_gpu { value } else { 0 };
    let either = |on_gpu: u32, on_cpu: u32| if is_gpu { on_gpu } else { on_cpu };
    let text = |on_gpu, on_cpu| if is_gpu { on_gpu } else { on_cpu };
    let ticks_per_second = 1_000_000_000 / NANOSECONDS_PER_TICK;
    match attribute {
        core::NAME => answer.padded::<64>(text(target.name(), "Host CPU")),
        core::VENDOR_NAME => answer.padded::<64>(text("AMD", "CPU")),
        amd::PRODUCT_NAME => answer.padded::<64>(text(&config.product, "Host CPU")),
        amd::UUID => answer.padded::<21>(text("GPU-726f636a69747375", "CPU-XX")),
        core::DEVICE => answer.put(either(device_type::GPU, device_type::CPU)),
        core::FEATURE => answer.put(gpu(queue_feature::KERNEL_DISPATCH)),
        core::MACHINE_MODEL => answer.put(machine_model::LARGE),
        core::PROFILE => answer.put(either(profile::BASE, profile::FULL)),
        core::VERSION_MAJOR => answer.put(VERSION[0]),
        core::VERSION_MINOR => answer.put(VERSION[1]),
        core::EXTENSIONS if is_gpu => {
            // As an MI300 does, claim images and allow none. Else `hipMallocPitch` finds no pitch.
            let mut bits = extension_bits();
            bits[0] |= 1 << extension::IMAGES;
            answer.put(bits)
        }
        core::EXTENSIONS => answer.put([0u8; 128]),
        image::IMAGE_2D_MAX_ELEMENTS..=image::IMAGE_2DADEPTH_MAX_ELEMENTS => answer.put([0u32; 2]),
        image::IMAGE_3D_MAX_ELEMENTS => answer.put([0u32; 3]),
        // In HIP 5, that call also fails unless one is allowed.
        image::MAX_IMAGE_RORW_HANDLES => answer.put(u32::from(runtime.serves_hip_5)),
        image::IMAGE_1D_MAX_ELEMENTS..=image::MAX_SAMPLER_HANDLERS => answer.put(0u32),
        core::ISA => answer.put(if is_gpu { isa::handle(config.id) } else { 0 }),
        core::NODE | amd::DRIVER_NODE_ID | amd::DRIVER_UID => answer.put(gpu(1)),
        amd::BDFID => answer.put(gpu(1 << 8)),
        amd::NEAREST_CPU => answer.put(Agent::Cpu.handle()),

        core::DEFAULT_FLOAT_ROUNDING_MODE => answer.put(rounding::NEAR),
        core::BASE_PROFILE_DEFAULT_FLOAT_ROUNDING_MODES => answer.put(1u32 << rounding::NEAR),
        core::FAST_F16_OPERATION | amd::COOPERATIVE_QUEUES => answer.put(is_gpu),
        core::WAVEFRONT_SIZE => answer.put(gpu(isa::wave_size(target))),
        core::WORKGROUP_MAX_DIM => answer.put([gpu(MAX_WORKGROUP_SIZE) as u16; 3]),
        core::WORKGROUP_MAX_SIZE => answer.put(gpu(MAX_WORKGROUP_SIZE)),
        core::GRID_MAX_DIM => answer.put([gpu(MAX_GRID); 3]),
        core::GRID_MAX_SIZE => answer.put(gpu(MAX_GRID)),
        core::FBARRIER_MAX_SIZE => answer.put(gpu(isa::MAX_FBARRIERS)),

        core::QUEUES_MAX => answer.put(gpu(MAX_QUEUES)),
        core::QUEUE_MIN_SIZE => answer.put(gpu(MIN_PACKETS)),
        core::QUEUE_MAX_SIZE => answer.put(gpu(MAX_PACKETS)),
        core::QUEUE_TYPE => answer.put(queue_type::MULTI),
        amd::NUM_SDMA_ENG => answer.put(gpu(SDMA_ENGINES)),

        amd::COMPUTE_UNIT_COUNT if !is_gpu => {
            answer.put(thread::available_parallelism().map_or(1, NonZero::get) as u32)
        }
        amd::COMPUTE_UNIT_COUNT | amd::COOPERATIVE_COMPUTE_UNIT_COUNT => {
            answer.put(gpu(shape.enabled_cus))
        }
        amd::MAX_WAVES_PER_CU => answer.put(gpu(isa::waves_per_cu(target))),
        amd::NUM_SIMDS_PER_CU => answer.put(gpu(features.simds_per_cu.into())),
        amd::NUM_SHADER_ENGINES => answer.put(gpu(shape.xcds * shape.engines_per_xcd)),
        amd::NUM_SHADER_ARRAYS_PER_SE => answer.put(gpu(1)),
        amd::NUM_XCC => answer.put(gpu(shape.xcds)),

        core::CACHE_SIZE => answer.put([CACHES[0].1, CACHES[1].1, 0, 0].map(gpu)),
        amd::CACHELINE_SIZE => answer.put(64u32),
        amd::MEMORY_WIDTH => answer.put(gpu(MEMORY_BUS_BITS)),
        amd::MEMORY_MAX_FREQUENCY => answer.put(gpu(MEMORY_CLOCK_MHZ)),
        amd::MEMORY_AVAIL if is_gpu => answer.put(Pool::DeviceCoarse.available(&runtime)),
        amd::MEMORY_AVAIL => answer.put(Pool::HostFine.available(&runtime)),
        newer::SCRATCH_LIMIT_MAX if is_gpu => answer.put(MAX_SCRATCH_BYTES),
        newer::SCRATCH_LIMIT_CURRENT if is_gpu => answer.put(runtime.scratch_limit.load(Relaxed)),

        amd::MAX_CLOCK_FREQUENCY => answer.put(CLOCK_MHZ),
        amd::TIMESTAMP_FREQUENCY if is_gpu => answer.put(ticks_per_second),
        amd::TIMESTAMP_FREQUENCY => answer.put(1_000_000_000u64),
        newer::CLOCK_COUNTERS => {
            let time = now();
            answer.put([time / NANOSECONDS_PER_TICK, time, time, 1_000_000_000])
        }

        // A simulator has no silicon, firmware, debug registers or flush registers to tell of.
        amd::CHIP_ID
        | amd::DOMAIN
        | amd::ASIC_REVISION
        | amd::ASIC_FAMILY_ID
        | amd::UCODE_VERSION
        | amd::SDMA_UCODE_VERSION
        | amd::NUM_SDMA_XGMI_ENG
        | amd::IOMMU_SUPPORT
        | amd::MAX_ADDRESS_WATCH_POINTS => answer.put(0u32),
        amd::HDP_FLUSH => answer.put([0u64; 2]),
        amd::MEMORY_PROPERTIES | amd::AQL_EXTENSIONS => answer.put([0u8; 8]),
        amd::SVM_DIRECT_HOST_ACCESS => answer.put(!is_gpu),
        newer::PM4_EMULATION | newer::HAS_EXPERT_SCHED_MODE => answer.put(false),
        _ => {
            // Newer programs drop an agent without a word when a query fails.
            if attribute > amd::AQL_EXTENSIONS && attribute >> 12 == amd::CHIP_ID >> 12 {
                say_once!("agent attribute {attribute:#x} is not implemented");
            }
            require(false)
        }
    }
}

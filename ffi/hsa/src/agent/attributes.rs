//! `hsa_agent_get_info`.

use std::num::NonZero;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use hsa_sys::{
    Result, agent_info as core, amd_agent_info as amd, device_type, extension,
    image_agent_info as image, machine_model, memory_property, profile, queue_feature, queue_type,
    rounding,
};
use rocjitsu_machine::identity::{Identity, PCI_DOMAIN, SDMA_ENGINES};
use rocjitsu_sim::{MAX_CLUSTER_SIZE, NANOSECONDS_PER_TICK};

use super::isa::{self, MAX_GRID, MAX_WORKGROUP_SIZE};
use super::{Agent, MAX_SCRATCH_BYTES, visibility};
use crate::arguments::{AttributeOut, require, say_once};
use crate::queue::{MAX_PACKETS, MAX_QUEUES, MIN_PACKETS};
use crate::runtime::runtime;
use crate::system::{VERSION, extension_bits};

pub extern "C" fn hsa_agent_get_info(agent: u64, attribute: u32, answer: AttributeOut) -> Result {
    let runtime = runtime()?;
    let agent = Agent::find(agent)?;
    let is_gpu = agent != Agent::Cpu;
    let index = agent.gpu().unwrap_or(0);
    let config = &runtime.config.gpus[index];
    let identity = Identity::of(index);
    let preset = config.preset;
    let family = preset.family();
    let shape = &config.topology;
    let target = shape.target;
    let features = shape.target.features();
    // The CPU has zeros for what only a GPU has.
    let gpu = |value: u32| if is_gpu { value } else { 0 };
    let either = |on_gpu: u32, on_cpu: u32| if is_gpu { on_gpu } else { on_cpu };
    let text = |on_gpu, on_cpu| if is_gpu { on_gpu } else { on_cpu };
    let ticks_per_second = 1_000_000_000 / NANOSECONDS_PER_TICK;
    let uuid = visibility::uuid(index);
    match attribute {
        core::NAME => answer.padded::<64>(text(target.name(), "Host CPU")),
        core::VENDOR_NAME => answer.padded::<64>(text("AMD", "CPU")),
        amd::PRODUCT_NAME => answer.padded::<64>(text(&config.product, "Host CPU")),
        amd::UUID => answer.padded::<21>(if is_gpu { &uuid } else { "CPU-XX" }),
        core::DEVICE => answer.put(either(device_type::GPU, device_type::CPU)),
        core::FEATURE => answer.put(gpu(queue_feature::KERNEL_DISPATCH)),
        core::MACHINE_MODEL => answer.put(machine_model::LARGE),
        core::PROFILE => answer.put(either(profile::BASE, profile::FULL)),
        core::VERSION_MAJOR => answer.put(VERSION[0]),
        core::VERSION_MINOR => answer.put(VERSION[1]),
        core::EXTENSIONS if is_gpu => {
            // `hipMallocPitch` finds no pitch without this bit. The limits then allow no image.
            let mut bits = extension_bits();
            bits[0] |= u8::from(runtime.hip_release.is_some()) << extension::IMAGES;
            answer.put(bits)
        }
        core::EXTENSIONS => answer.put([0u8; 128]),
        image::IMAGE_2D_MAX_ELEMENTS..=image::IMAGE_2DADEPTH_MAX_ELEMENTS => answer.put([0u32; 2]),
        image::IMAGE_3D_MAX_ELEMENTS => answer.put([0u32; 3]),
        // In HIP 5, that call also fails unless one is allowed.
        image::MAX_IMAGE_RORW_HANDLES => answer.put(u32::from(runtime.hip_release == Some(5))),
        image::IMAGE_1D_MAX_ELEMENTS..=image::MAX_SAMPLER_HANDLERS => answer.put(0u32),
        core::ISA => answer.put(if is_gpu { isa::handle(config.id) } else { 0 }),
        core::NODE | amd::DRIVER_NODE_ID => answer.put(gpu(identity.node)),
        amd::DRIVER_UID => answer.put(gpu(identity.gpu_id)),
        amd::BDFID => answer.put(gpu(identity.pci_location)),
        amd::DOMAIN => answer.put(gpu(PCI_DOMAIN)),
        amd::NEAREST_CPU => answer.put(Agent::Cpu.handle()),

        core::DEFAULT_FLOAT_ROUNDING_MODE => answer.put(rounding::NEAR),
        core::BASE_PROFILE_DEFAULT_FLOAT_ROUNDING_MODES => answer.put(1u32 << rounding::NEAR),
        core::FAST_F16_OPERATION | amd::COOPERATIVE_QUEUES => answer.put(is_gpu),
        core::WAVEFRONT_SIZE => answer.put(gpu(isa::wave_size(target))),
        core::WORKGROUP_MAX_DIM => answer.put([gpu(MAX_WORKGROUP_SIZE) as u16; 3]),
        core::WORKGROUP_MAX_SIZE => answer.put(gpu(MAX_WORKGROUP_SIZE)),
        core::GRID_MAX_DIM => answer.put(MAX_GRID.map(gpu)),
        core::GRID_MAX_SIZE => answer.put(gpu(u32::MAX)),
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
        amd::NUM_SHADER_ARRAYS_PER_SE => answer.put(gpu(family.arrays_per_engine)),
        amd::NUM_XCC => answer.put(gpu(shape.xcds)),

        core::CACHE_SIZE => {
            let sizes = config.cache_bytes();
            answer.put([0, 1, 2, 3].map(|level| gpu(sizes.get(level).copied().unwrap_or(0))))
        }
        amd::CACHELINE_SIZE => answer.put(either(family.line_bytes, 64)),
        amd::MEMORY_WIDTH => answer.put(gpu(preset.bus_bits)),
        amd::MEMORY_MAX_FREQUENCY => answer.put(gpu(preset.memory_mhz)),
        amd::MEMORY_AVAIL => answer.put(runtime.available(agent)),
        amd::SCRATCH_LIMIT_MAX if is_gpu => answer.put(MAX_SCRATCH_BYTES),
        amd::SCRATCH_LIMIT_CURRENT if is_gpu => {
            answer.put(runtime.gpus[index].scratch_limit.load(Relaxed))
        }

        amd::MAX_CLOCK_FREQUENCY => answer.put(either(config.clock_mhz(), 1000)),
        amd::TIMESTAMP_FREQUENCY if is_gpu => answer.put(ticks_per_second),
        amd::TIMESTAMP_FREQUENCY => answer.put(1_000_000_000u64),
        amd::CLOCK_COUNTERS => {
            let time = runtime.system_time();
            answer.put([time / NANOSECONDS_PER_TICK, time, time, 1_000_000_000])
        }

        amd::CHIP_ID => answer.put(gpu(preset.device_id.into())),
        amd::ASIC_FAMILY_ID => answer.put(gpu(preset.family_id())),
        amd::UCODE_VERSION => answer.put(gpu(family.firmware)),
        amd::SDMA_UCODE_VERSION => answer.put(gpu(family.sdma_firmware)),
        amd::MEMORY_PROPERTIES => {
            answer.put(u64::from(is_gpu && preset.is_apu) << memory_property::AGENT_IS_APU)
        }
        amd::SVM_DIRECT_HOST_ACCESS => answer.put(!is_gpu),
        amd::HOST_ALLOC_DMABUF_SUPPORTED => answer.put(true),

        amd::CLUSTER_MAX_SIZE if is_gpu => {
            answer.put(u64::from(if features.clusters { MAX_CLUSTER_SIZE } else { 1 }))
        }

        // A simulator has no stepping, debug registers or flush registers to tell of.
        amd::ASIC_REVISION
        | amd::NUM_SDMA_XGMI_ENG
        | amd::IOMMU_SUPPORT
        | amd::MAX_DATA_PREFETCH_REGIONS
        | amd::MAX_ADDRESS_WATCH_POINTS => answer.put(0u32),
        amd::HDP_FLUSH => answer.put([0u64; 2]),
        amd::AQL_EXTENSIONS | amd::LUID => answer.put([0u8; 8]),
        amd::PM4_EMULATION | amd::HAS_EXPERT_SCHED_MODE => answer.put(false),
        _ => {
            // Newer programs drop an agent without a word when a query fails.
            if attribute > amd::HOST_ALLOC_DMABUF_SUPPORTED && attribute >> 12 == amd::CHIP_ID >> 12
            {
                say_once!("agent attribute {attribute:#x} is not implemented");
            }
            require(false)
        }
    }
}

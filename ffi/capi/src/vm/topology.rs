//! The shape of a GPU, and what each of its parts has done.

use core::ffi::c_char;

use rocjitsu_sim::{CuLocation, PRESETS, Preset, Topology, Vm};

use super::machine::rj_vm_t;
use crate::arguments::{Result, bytes, input, output, status};
use crate::code_object::rj_code_string_t;
use crate::status::*;
use crate::target::{rj_code_target_t, target, target_number};

/// The shape of a GPU, with at most 32 XCDs and 1,024 compute units. If all counts are 0, it is
/// that of the target's preset.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct rj_vm_topology_t {
    /// The processor.
    pub target: rj_code_target_t,
    /// Dies, each with a command processor.
    pub xcds: u32,
    /// Shader engines in an XCD.
    pub engines_per_xcd: u32,
    /// Compute units in a shader engine.
    pub cus_per_engine: u32,
    /// How many compute units take work, or 0 for all.
    pub enabled_cus: u32,
    /// Zero.
    pub reserved: [u32; 3],
}

impl rj_vm_topology_t {
    pub(super) fn new(topology: &Topology) -> Self {
        let &Topology { target, xcds, engines_per_xcd, cus_per_engine, enabled_cus } = topology;
        let target = target_number(target);
        Self { target, xcds, engines_per_xcd, cus_per_engine, enabled_cus, reserved: [0; _] }
    }

    pub(super) fn resolve(&self) -> Result<Topology> {
        let &Self { xcds, engines_per_xcd, cus_per_engine, mut enabled_cus, .. } = self;
        let target = target(self.target)?;
        if [xcds, engines_per_xcd, cus_per_engine, enabled_cus] == [0; 4] {
            return Ok(Preset::of(target).ok_or(ROCJITSU_STATUS_UNSUPPORTED_TARGET)?.topology);
        }
        if enabled_cus == 0 {
            enabled_cus = xcds.saturating_mul(engines_per_xcd).saturating_mul(cus_per_engine);
        }
        Ok(Topology { target, xcds, engines_per_xcd, cus_per_engine, enabled_cus })
    }
}

/// A product that the simulator knows. Its strings are static.
#[repr(C)]
pub struct rj_vm_preset_t {
    /// The short name, such as "mi350x".
    pub name: rj_code_string_t,
    /// The name that it is sold under.
    pub product: rj_code_string_t,
    /// The product's memory. A VM has what you map.
    pub memory_bytes: u64,
    /// Its shape.
    pub topology: rj_vm_topology_t,
    /// Its peak shader clock.
    pub clock_mhz: u32,
    /// Its memory clock, as the driver reports it.
    pub memory_mhz: u32,
    /// The width of its memory bus.
    pub bus_bits: u32,
    /// The vector cache of a compute unit.
    pub l1_kib: u32,
    /// The L2 cache of an XCD.
    pub l2_kib: u32,
    /// The cache in front of memory, or 0.
    pub l3_kib: u32,
    /// Zero.
    pub reserved: [u64; 1],
}

fn describe(preset: Option<&Preset>) -> Result<rj_vm_preset_t> {
    let preset = preset.ok_or(ROCJITSU_STATUS_NOT_FOUND)?;
    Ok(rj_vm_preset_t {
        name: preset.name.as_bytes().into(),
        product: preset.product.as_bytes().into(),
        memory_bytes: u64::from(preset.memory_gib) << 30,
        topology: rj_vm_topology_t::new(&preset.topology),
        clock_mhz: preset.clock_mhz,
        memory_mhz: preset.memory_mhz,
        bus_bits: preset.bus_bits,
        l1_kib: preset.family().l1_kib,
        l2_kib: preset.l2_kib,
        l3_kib: preset.l3_mib << 10,
        reserved: [0; _],
    })
}

/// Lists the presets. Gives `ROCJITSU_STATUS_NOT_FOUND` past the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_preset_get(
    index: usize,
    preset: *mut rj_vm_preset_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointer is null or valid.
        unsafe { output(preset)? }.write(describe(PRESETS.get(index))?);
        Ok(())
    })
}

/// Finds a preset by its own name or its target's, such as "MI300X" or "gfx942", in any case.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_preset_find(
    name: *const c_char,
    name_size: usize,
    preset: *mut rj_vm_preset_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (name, preset) = unsafe { (bytes(name.cast(), name_size)?, output(preset)?) };
        preset.write(describe(str::from_utf8(name).ok().and_then(Preset::named))?);
        Ok(())
    })
}

/// The state of an XCD, an engine or a compute unit, and what it has done since the VM was made.
#[repr(C)]
#[derive(Default)]
pub struct rj_vm_counts_t {
    /// Its enabled compute units.
    pub cus: u32,
    /// Those of them that hold a workgroup. The others are halted.
    pub active_cus: u32,
    /// Workgroups that have started and not ended.
    pub resident_workgroups: u64,
    /// Workgroups that have finished.
    pub workgroups: u64,
    /// The waves of those.
    pub waves: u64,
    /// Instructions executed, each counted once a wave.
    pub instructions: u64,
    /// Zero.
    pub reserved: [u64; 7],
}

/// A compute unit.
#[repr(C)]
pub struct rj_vm_cu_t {
    /// Its XCD.
    pub xcd: u32,
    /// Its engine within the XCD.
    pub engine: u32,
    /// Its place within the engine.
    pub cu: u32,
    /// Zero.
    pub reserved: u32,
    /// Its state and counts.
    pub counts: rj_vm_counts_t,
}

fn total(vm: &Vm, includes: impl Fn(CuLocation) -> bool) -> rj_vm_counts_t {
    let topology = vm.topology();
    let numbers = (0..topology.enabled_cus).filter(|&number| includes(topology.locate(number)));
    let mut total = rj_vm_counts_t::default();
    for cu in numbers.filter_map(|number| vm.cu_status(number)) {
        total.cus += 1;
        total.active_cus += u32::from(cu.resident_workgroups != 0);
        total.resident_workgroups += cu.resident_workgroups;
        total.workgroups += cu.workgroups;
        total.waves += cu.waves;
        total.instructions += cu.instructions;
    }
    total
}

/// Sums an XCD's compute units. Gives `ROCJITSU_STATUS_NOT_FOUND` past the last XCD.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_xcd_get(
    vm: *const rj_vm_t,
    xcd: u32,
    counts: *mut rj_vm_counts_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (vm, counts) = unsafe { (&input(vm)?.vm, output(counts)?) };
        if xcd >= vm.topology().xcds {
            return Err(ROCJITSU_STATUS_NOT_FOUND);
        }
        counts.write(total(vm, |place| place.xcd == xcd));
        Ok(())
    })
}

/// Sums a shader engine's compute units. Gives `ROCJITSU_STATUS_NOT_FOUND` past the last engine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_engine_get(
    vm: *const rj_vm_t,
    xcd: u32,
    engine: u32,
    counts: *mut rj_vm_counts_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (vm, counts) = unsafe { (&input(vm)?.vm, output(counts)?) };
        if xcd >= vm.topology().xcds || engine >= vm.topology().engines_per_xcd {
            return Err(ROCJITSU_STATUS_NOT_FOUND);
        }
        counts.write(total(vm, |place| (place.xcd, place.engine) == (xcd, engine)));
        Ok(())
    })
}

/// Describes a compute unit. They are numbered like the bits of a CU mask: round the XCDs, then
/// round the engines. Gives `ROCJITSU_STATUS_NOT_FOUND` past the last that is enabled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_cu_get(
    vm: *const rj_vm_t,
    number: u32,
    unit: *mut rj_vm_cu_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (vm, unit) = unsafe { (&input(vm)?.vm, output(unit)?) };
        if number >= vm.topology().enabled_cus {
            return Err(ROCJITSU_STATUS_NOT_FOUND);
        }
        let own @ CuLocation { xcd, engine, cu } = vm.topology().locate(number);
        let counts = total(vm, |place| place == own);
        unit.write(rj_vm_cu_t { xcd, engine, cu, reserved: 0, counts });
        Ok(())
    })
}

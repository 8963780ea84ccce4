//! The kernel descriptor and its bit fields.

use rocjitsu_object::KernelDescriptor;
use zerocopy::{FromBytes, Immutable, IntoBytes, transmute};

use crate::arguments::{Result, input, output, status};
use crate::descriptor_fields::rj_code_field_t;
use crate::status::*;
use crate::target::{self, rj_code_arch_t};

/// The 64 bytes that tell the GPU how to launch a kernel. `rj_code_descriptor_get_field` takes its
/// words apart.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct rj_code_descriptor_t {
    /// Bytes of static LDS for a workgroup.
    pub group_segment_fixed_size: u32,
    /// Bytes of scratch for a work-item, without a dynamic stack.
    pub private_segment_fixed_size: u32,
    /// Bytes of kernel arguments, or 0 if unspecified.
    pub kernarg_size: u32,
    /// Zero.
    pub reserved0: [u8; 4],
    /// The distance from this descriptor to the kernel's first instruction.
    pub kernel_code_entry_byte_offset: i64,
    /// Zero.
    pub reserved1: [u8; 20],
    /// Settings that differ by architecture.
    pub compute_pgm_rsrc3: u32,
    /// Register counts and the initial MODE.
    pub compute_pgm_rsrc1: u32,
    /// System registers and exceptions.
    pub compute_pgm_rsrc2: u32,
    /// The user SGPRs and the wave size.
    pub kernel_code_properties: u16,
    /// The arguments that arrive in user SGPRs.
    pub kernarg_preload: u16,
    /// Zero.
    pub reserved3: [u8; 4],
}

impl From<KernelDescriptor> for rj_code_descriptor_t {
    fn from(descriptor: KernelDescriptor) -> Self {
        transmute!(descriptor)
    }
}

/// What a descriptor allocates to each wave.
#[repr(C)]
pub struct rj_code_registers_t {
    /// Lanes.
    pub wavefront_size: u32,
    /// SGPRs.
    pub sgpr_count: u32,
    /// The SGPRs that come before the system SGPRs.
    pub user_sgpr_count: u32,
    /// VGPRs. Where they are unified with AGPRs, this counts both.
    pub vgpr_count: u32,
    /// Where a0 lies in the unified allocation. Elsewhere this is `vgpr_count`.
    pub accum_offset: u32,
    /// Zero.
    pub reserved: [u64; 2],
}

/// The word of the descriptor that holds a field, the field's first bit there, and its largest value.
fn locate(field: rj_code_field_t) -> Result<(usize, u32, u32)> {
    let word = field >> 13;
    let shift = field >> 8 & 31;
    let width = field & 0xff;
    if word >= 16 || width == 0 || shift + width > 32 {
        return Err(ROCJITSU_STATUS_INVALID_ARGUMENT);
    }
    Ok((word as usize, shift, u32::MAX >> (32 - width)))
}

/// Reads a bit field.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_descriptor_get_field(
    descriptor: *const rj_code_descriptor_t,
    field: rj_code_field_t,
    value: *mut u32,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (descriptor, value) = unsafe { (input(descriptor)?, output(value)?) };
        let (word, shift, largest) = locate(field)?;
        let words: [u32; 16] = transmute!(*descriptor);
        value.write(words[word] >> shift & largest);
        Ok(())
    })
}

/// Writes a bit field. A value that does not fit is an invalid argument.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_descriptor_set_field(
    descriptor: *mut rj_code_descriptor_t,
    field: rj_code_field_t,
    value: u32,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let descriptor = unsafe { descriptor.as_mut().ok_or(ROCJITSU_STATUS_INVALID_ARGUMENT)? };
        let (word, shift, largest) = locate(field)?;
        if value > largest {
            return Err(ROCJITSU_STATUS_INVALID_ARGUMENT);
        }
        let mut words: [u32; 16] = transmute!(*descriptor);
        words[word] = words[word] & !(largest << shift) | value << shift;
        *descriptor = transmute!(words);
        Ok(())
    })
}

/// Turns the granulated counts into registers, as `arch` would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_code_descriptor_get_registers(
    descriptor: *const rj_code_descriptor_t,
    arch: rj_code_arch_t,
    registers: *mut rj_code_registers_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (descriptor, registers) = unsafe { (input(descriptor)?, output(registers)?) };
        let arch = target::arch(arch)?;
        let descriptor: KernelDescriptor = transmute!(*descriptor);
        registers.write(rj_code_registers_t {
            wavefront_size: descriptor.wave_size(arch),
            sgpr_count: descriptor.sgpr_count(arch),
            user_sgpr_count: descriptor.user_sgpr_count(arch),
            vgpr_count: descriptor.vgpr_count(arch),
            accum_offset: descriptor.accum_offset(arch),
            reserved: [0; 2],
        });
        Ok(())
    })
}

//! Functions that exist so that programs load, and that fail. `docs/reference/limits.md` has them.

use hsa_sys::{Result, Status};

use crate::arguments::say_once;

macro_rules! missing {
    ($($feature:literal: $($name:ident)+;)*) => {$($(
        pub extern "C" fn $name() -> Result {
            say_once!("{} is not implemented: there is no {}", stringify!($name), $feature);
            Err(Status::ERROR)
        }
    )+)*};
}

missing! {
    "support for images":
        hsa_amd_image_create hsa_amd_image_create_v2 hsa_amd_image_get_info_max_dim
        hsa_ext_image_clear hsa_ext_image_copy hsa_ext_image_create hsa_ext_image_create_v2
        hsa_ext_image_create_with_layout hsa_ext_image_data_get_info hsa_ext_image_data_get_info_v2
        hsa_ext_image_data_get_info_with_layout hsa_ext_image_destroy hsa_ext_image_destroy_v2
        hsa_ext_image_export hsa_ext_image_get_capability hsa_ext_image_get_capability_with_layout
        hsa_ext_image_import hsa_ext_image_mipmap_array_get_level hsa_ext_sampler_create
        hsa_ext_sampler_create_v2 hsa_ext_sampler_destroy;
    "sharing with graphics or other devices":
        hsa_amd_interop_map_buffer hsa_amd_interop_map_buffer_with_size hsa_amd_interop_unmap_buffer
        hsa_amd_portable_close_dmabuf hsa_amd_portable_export_dmabuf
        hsa_amd_portable_export_dmabuf_v2 hsa_amd_ais_file_read hsa_amd_ais_file_write
        hsa_amd_external_semaphore_handle_open hsa_amd_external_semaphore_handle_close
        hsa_amd_queue_signal_external_semaphore hsa_amd_queue_wait_external_semaphore;
    "sharing between machines": hsa_amd_vmem_export_fabric_handle hsa_amd_vmem_import_fabric_handle;
    "published layout for its result": hsa_amd_vmem_get_vmem_info;
    "hardware to sample":
        hsa_amd_spm_acquire hsa_amd_spm_release hsa_amd_spm_set_dest_buffer hsa_ven_amd_pcs_create
        hsa_ven_amd_pcs_create_from_id hsa_ven_amd_pcs_destroy hsa_ven_amd_pcs_flush
        hsa_ven_amd_pcs_iterate_configuration hsa_ven_amd_pcs_start hsa_ven_amd_pcs_stop;
    "runtime log": hsa_amd_enable_logging;
    "support for HSAIL or for code objects before version 3":
        hsa_ext_program_add_module hsa_ext_program_create hsa_ext_program_destroy
        hsa_ext_program_finalize hsa_ext_program_get_info hsa_ext_program_iterate_modules
        hsa_code_object_get_info hsa_code_object_get_symbol hsa_code_object_get_symbol_from_name
        hsa_code_object_iterate_symbols hsa_code_object_serialize hsa_code_symbol_get_info
        hsa_executable_load_program_code_object;
}

/// Where a debugger would look for loaded code objects. Version 0 says that there is no list.
#[unsafe(no_mangle)]
static mut _amdgpu_r_debug: [u64; 5] = [0; 5];

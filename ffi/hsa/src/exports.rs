//! The functions that the library exports. Each jumps through a table, where a tool may put another
//! in its place. The tables are those of `hsa_api_trace.h`, so their order is fixed.

use std::arch::naked_asm;
use std::mem::offset_of;
use std::sync::atomic::{AtomicPtr, Ordering::SeqCst};

use crate::agent::{attributes::*, isa::*, *};
use crate::fault::*;
use crate::loader::{readers::*, symbols::*, *};
use crate::memory::virtual_memory::{handles::*, mappings::*, reservations::*};
use crate::memory::{
    allocations::*, batch::*, copies::*, engines::*, grants::*, ipc::*, locks::*, pointer_info::*,
    pools::*, svm::*,
};
use crate::missing::*;
use crate::queue::{counted::*, create::*, intercept::*, *};
use crate::runtime::*;
use crate::signal::{ipc::*, wait::*, *};
use crate::system::*;

/// `ApiTableVersion`
#[repr(C)]
pub struct Version {
    pub major: u32,
    bytes: u32,
    step: u32,
    reserved: u32,
}

impl Version {
    const fn of<Table>(major: u32, step: u32) -> Self {
        Self { major, bytes: size_of::<Table>() as u32, step, reserved: 0 }
    }
}

/// Exports a name that jumps to what a table has, with the caller's arguments untouched.
macro_rules! export {
    ($name:ident, $table:ident, $type:ident.$field:ident) => {
        const _: () = {
            #[unsafe(naked)]
            #[unsafe(export_name = stringify!($name))]
            extern "C" fn jump() {
                #[cfg(target_arch = "x86_64")]
        naked_asm!("jmp [rip + {} + {}]", sym $table, const offset_of!($type, $field));
                #[cfg(target_arch = "aarch64")]
                naked_asm!(
                    "adrp x16, {0} + {1}", "ldr x16, [x16, :lo12:{0} + {1}]", "br x16",
                    sym $table, const offset_of!($type, $field),
                );
            }
        };
    };
}

macro_rules! tables {
    ($($table:ident: $type:ident $major:literal $step:literal { $($name:ident)+ })+) => {
        $(
            #[repr(C)]
            struct $type {
                version: Version,
                $($name: AtomicPtr<()>,)+
            }

            static $table: $type = $type {
                version: Version::of::<$type>($major, $step),
                $($name: AtomicPtr::new($name as *mut ()),)+
            };

            $(export!($name, $table, $type.$name);)+
        )+

        /// Puts the runtime's own functions back.
        pub fn reset() {
            $($($table.$name.store($name as *mut (), SeqCst);)+)+
        }
    };
}

tables! {
    CORE: CoreTable 2 0 {
        hsa_init hsa_shut_down hsa_system_get_info hsa_system_extension_supported
        hsa_system_get_extension_table hsa_iterate_agents hsa_agent_get_info hsa_queue_create
        hsa_soft_queue_create hsa_queue_destroy hsa_queue_inactivate
        hsa_queue_load_read_index_scacquire hsa_queue_load_read_index_relaxed
        hsa_queue_load_write_index_scacquire hsa_queue_load_write_index_relaxed
        hsa_queue_store_write_index_relaxed hsa_queue_store_write_index_screlease
        hsa_queue_cas_write_index_scacq_screl hsa_queue_cas_write_index_scacquire
        hsa_queue_cas_write_index_relaxed hsa_queue_cas_write_index_screlease
        hsa_queue_add_write_index_scacq_screl hsa_queue_add_write_index_scacquire
        hsa_queue_add_write_index_relaxed hsa_queue_add_write_index_screlease
        hsa_queue_store_read_index_relaxed hsa_queue_store_read_index_screlease
        hsa_agent_iterate_regions hsa_region_get_info hsa_agent_get_exception_policies
        hsa_agent_extension_supported hsa_memory_register hsa_memory_deregister hsa_memory_allocate
        hsa_memory_free hsa_memory_copy hsa_memory_assign_agent hsa_signal_create hsa_signal_destroy
        hsa_signal_load_relaxed hsa_signal_load_scacquire hsa_signal_store_relaxed
        hsa_signal_store_screlease hsa_signal_wait_relaxed hsa_signal_wait_scacquire
        hsa_signal_and_relaxed hsa_signal_and_scacquire hsa_signal_and_screlease
        hsa_signal_and_scacq_screl hsa_signal_or_relaxed hsa_signal_or_scacquire
        hsa_signal_or_screlease hsa_signal_or_scacq_screl hsa_signal_xor_relaxed
        hsa_signal_xor_scacquire hsa_signal_xor_screlease hsa_signal_xor_scacq_screl
        hsa_signal_exchange_relaxed hsa_signal_exchange_scacquire hsa_signal_exchange_screlease
        hsa_signal_exchange_scacq_screl hsa_signal_add_relaxed hsa_signal_add_scacquire
        hsa_signal_add_screlease hsa_signal_add_scacq_screl hsa_signal_subtract_relaxed
        hsa_signal_subtract_scacquire hsa_signal_subtract_screlease hsa_signal_subtract_scacq_screl
        hsa_signal_cas_relaxed hsa_signal_cas_scacquire hsa_signal_cas_screlease
        hsa_signal_cas_scacq_screl hsa_isa_from_name hsa_isa_get_info hsa_isa_compatible
        hsa_code_object_serialize hsa_code_object_deserialize hsa_code_object_destroy
        hsa_code_object_get_info hsa_code_object_get_symbol hsa_code_symbol_get_info
        hsa_code_object_iterate_symbols hsa_executable_create hsa_executable_destroy
        hsa_executable_load_code_object hsa_executable_freeze hsa_executable_get_info
        hsa_executable_global_variable_define hsa_executable_agent_global_variable_define
        hsa_executable_readonly_variable_define hsa_executable_validate hsa_executable_get_symbol
        hsa_executable_symbol_get_info hsa_executable_iterate_symbols hsa_status_string
        hsa_extension_get_name hsa_system_major_extension_supported
        hsa_system_get_major_extension_table hsa_agent_major_extension_supported hsa_cache_get_info
        hsa_agent_iterate_caches hsa_signal_silent_store_relaxed hsa_signal_silent_store_screlease
        hsa_signal_group_create hsa_signal_group_destroy hsa_signal_group_wait_any_scacquire
        hsa_signal_group_wait_any_relaxed hsa_agent_iterate_isas hsa_isa_get_info_alt
        hsa_isa_get_exception_policies hsa_isa_get_round_method hsa_wavefront_get_info
        hsa_isa_iterate_wavefronts hsa_code_object_get_symbol_from_name
        hsa_code_object_reader_create_from_file hsa_code_object_reader_create_from_memory
        hsa_code_object_reader_destroy hsa_executable_create_alt
        hsa_executable_load_program_code_object hsa_executable_load_agent_code_object
        hsa_executable_validate_alt hsa_executable_get_symbol_by_name
        hsa_executable_iterate_agent_symbols hsa_executable_iterate_program_symbols
    }
    AMD: AmdTable 2 8 {
        hsa_amd_coherency_get_type hsa_amd_coherency_set_type hsa_amd_profiling_set_profiler_enabled
        hsa_amd_profiling_async_copy_enable hsa_amd_profiling_get_dispatch_time
        hsa_amd_profiling_get_async_copy_time hsa_amd_profiling_convert_tick_to_system_domain
        hsa_amd_signal_async_handler hsa_amd_async_function hsa_amd_signal_wait_any
        hsa_amd_queue_cu_set_mask hsa_amd_memory_pool_get_info hsa_amd_agent_iterate_memory_pools
        hsa_amd_memory_pool_allocate hsa_amd_memory_pool_free hsa_amd_memory_async_copy
        hsa_amd_memory_async_copy_on_engine hsa_amd_memory_copy_engine_status
        hsa_amd_agent_memory_pool_get_info hsa_amd_agents_allow_access
        hsa_amd_memory_pool_can_migrate hsa_amd_memory_migrate hsa_amd_memory_lock
        hsa_amd_memory_unlock hsa_amd_memory_fill hsa_amd_interop_map_buffer
        hsa_amd_interop_unmap_buffer hsa_amd_image_create hsa_amd_pointer_info
        hsa_amd_pointer_info_set_userdata hsa_amd_ipc_memory_create hsa_amd_ipc_memory_attach
        hsa_amd_ipc_memory_detach hsa_amd_signal_create hsa_amd_ipc_signal_create
        hsa_amd_ipc_signal_attach hsa_amd_register_system_event_handler
        hsa_amd_queue_intercept_create hsa_amd_queue_intercept_register hsa_amd_queue_set_priority
        hsa_amd_memory_async_copy_rect hsa_amd_runtime_queue_create_register
        hsa_amd_memory_lock_to_pool hsa_amd_register_deallocation_callback
        hsa_amd_deregister_deallocation_callback hsa_amd_signal_value_pointer
        hsa_amd_svm_attributes_set hsa_amd_svm_attributes_get hsa_amd_svm_prefetch_async
        hsa_amd_spm_acquire hsa_amd_spm_release hsa_amd_spm_set_dest_buffer
        hsa_amd_queue_cu_get_mask hsa_amd_portable_export_dmabuf hsa_amd_portable_close_dmabuf
        hsa_amd_vmem_address_reserve hsa_amd_vmem_address_free hsa_amd_vmem_handle_create
        hsa_amd_vmem_handle_release hsa_amd_vmem_map hsa_amd_vmem_unmap hsa_amd_vmem_set_access
        hsa_amd_vmem_get_access hsa_amd_vmem_export_shareable_handle
        hsa_amd_vmem_import_shareable_handle hsa_amd_vmem_retain_alloc_handle
        hsa_amd_vmem_get_alloc_properties_from_handle hsa_amd_agent_set_async_scratch_limit
        hsa_amd_queue_get_info hsa_amd_vmem_address_reserve_align hsa_amd_enable_logging
        hsa_amd_signal_wait_all hsa_amd_memory_get_preferred_copy_engine
        hsa_amd_portable_export_dmabuf_v2 hsa_amd_ais_file_write hsa_amd_ais_file_read
        hsa_amd_counted_queue_acquire hsa_amd_counted_queue_release hsa_amd_memory_async_batch_copy
        hsa_amd_agent_preload hsa_amd_svm_discard_batch_async hsa_amd_signal_get_event_id
    }
    FINALIZER: FinalizerTable 2 0 {
        hsa_ext_program_create hsa_ext_program_destroy hsa_ext_program_add_module
        hsa_ext_program_iterate_modules hsa_ext_program_get_info hsa_ext_program_finalize
    }
    IMAGE: ImageTable 2 1 {
        hsa_ext_image_get_capability hsa_ext_image_data_get_info hsa_ext_image_create
        hsa_ext_image_import hsa_ext_image_export hsa_ext_image_copy hsa_ext_image_clear
        hsa_ext_image_destroy hsa_ext_sampler_create hsa_ext_sampler_destroy
        hsa_ext_image_get_capability_with_layout hsa_ext_image_data_get_info_with_layout
        hsa_ext_image_create_with_layout hsa_ext_sampler_create_v2
    }
    SAMPLING: SamplingTable 1 0 {
        hsa_ven_amd_pcs_iterate_configuration hsa_ven_amd_pcs_create hsa_ven_amd_pcs_create_from_id
        hsa_ven_amd_pcs_destroy hsa_ven_amd_pcs_start hsa_ven_amd_pcs_stop hsa_ven_amd_pcs_flush
    }
    // No released header has these in a table, so tools do not get this one.
    NEWEST: NewestTable 0 0 {
        hsa_amd_external_semaphore_handle_close hsa_amd_external_semaphore_handle_open
        hsa_amd_image_create_v2 hsa_amd_image_get_info_max_dim hsa_amd_interop_map_buffer_with_size
        hsa_amd_queue_create hsa_amd_queue_signal_external_semaphore
        hsa_amd_queue_wait_external_semaphore hsa_amd_svm_discard_and_prefetch_batch_async
        hsa_amd_vmem_export_fabric_handle hsa_amd_vmem_get_vmem_info
        hsa_amd_vmem_import_fabric_handle hsa_ext_image_create_v2 hsa_ext_image_data_get_info_v2
        hsa_ext_image_destroy_v2 hsa_ext_image_mipmap_array_get_level
    }
}

/// The names from before HSA 1.1, each with today's.
macro_rules! renamed {
    ($($old:ident $name:ident)+) => {$(export!($old, CORE, CoreTable.$name);)+};
}

renamed! {
    hsa_queue_add_write_index_acq_rel hsa_queue_add_write_index_scacq_screl
    hsa_queue_add_write_index_acquire hsa_queue_add_write_index_scacquire
    hsa_queue_add_write_index_release hsa_queue_add_write_index_screlease
    hsa_queue_cas_write_index_acq_rel hsa_queue_cas_write_index_scacq_screl
    hsa_queue_cas_write_index_acquire hsa_queue_cas_write_index_scacquire
    hsa_queue_cas_write_index_release hsa_queue_cas_write_index_screlease
    hsa_queue_load_read_index_acquire hsa_queue_load_read_index_scacquire
    hsa_queue_load_write_index_acquire hsa_queue_load_write_index_scacquire
    hsa_queue_store_read_index_release hsa_queue_store_read_index_screlease
    hsa_queue_store_write_index_release hsa_queue_store_write_index_screlease
    hsa_signal_add_acq_rel hsa_signal_add_scacq_screl
    hsa_signal_add_acquire hsa_signal_add_scacquire
    hsa_signal_add_release hsa_signal_add_screlease
    hsa_signal_and_acq_rel hsa_signal_and_scacq_screl
    hsa_signal_and_acquire hsa_signal_and_scacquire
    hsa_signal_and_release hsa_signal_and_screlease
    hsa_signal_cas_acq_rel hsa_signal_cas_scacq_screl
    hsa_signal_cas_acquire hsa_signal_cas_scacquire
    hsa_signal_cas_release hsa_signal_cas_screlease
    hsa_signal_exchange_acq_rel hsa_signal_exchange_scacq_screl
    hsa_signal_exchange_acquire hsa_signal_exchange_scacquire
    hsa_signal_exchange_release hsa_signal_exchange_screlease
    hsa_signal_load_acquire hsa_signal_load_scacquire
    hsa_signal_or_acq_rel hsa_signal_or_scacq_screl
    hsa_signal_or_acquire hsa_signal_or_scacquire
    hsa_signal_or_release hsa_signal_or_screlease
    hsa_signal_store_release hsa_signal_store_screlease
    hsa_signal_subtract_acq_rel hsa_signal_subtract_scacq_screl
    hsa_signal_subtract_acquire hsa_signal_subtract_scacquire
    hsa_signal_subtract_release hsa_signal_subtract_screlease
    hsa_signal_wait_acquire hsa_signal_wait_scacquire
    hsa_signal_xor_acq_rel hsa_signal_xor_scacq_screl
    hsa_signal_xor_acquire hsa_signal_xor_scacquire
    hsa_signal_xor_release hsa_signal_xor_screlease
}

/// Where tools ask to hear of scratch being allocated. Waves take it as they need it, so nothing is told.
#[repr(C)]
struct EventTable {
    version: Version,
    handlers: [AtomicPtr<()>; 6],
}

static EVENTS: EventTable = EventTable {
    version: Version::of::<EventTable>(1, 0),
    handlers: [const { AtomicPtr::new(std::ptr::null_mut()) }; 6],
};

/// `HsaApiTable`
#[repr(C)]
pub struct ApiTable {
    pub version: Version,
    core: &'static CoreTable,
    amd: &'static AmdTable,
    finalizer: &'static FinalizerTable,
    image: &'static ImageTable,
    events: &'static EventTable,
    sampling: &'static SamplingTable,
}

pub static API_TABLE: ApiTable = ApiTable {
    version: Version::of::<ApiTable>(3, 1),
    core: &CORE,
    amd: &AMD,
    finalizer: &FINALIZER,
    image: &IMAGE,
    events: &EVENTS,
    sampling: &SAMPLING,
};

//! Structures. Handles and addresses are `u64`, and a field that starts with `_` is padding here.

#![allow(non_snake_case, reason = "the headers' names")]

use core::mem::offset_of;
use core::sync::atomic::{AtomicI64, AtomicU32, AtomicU64};

use zerocopy::FromZeros;

use crate::{Layout, Result};

macro_rules! c_structs {
    ($($(#[$meta:meta])* $name:ident $c_name:literal { $($field:ident: $type:ty,)* })*) => {
        $(
            #[doc = concat!("`", $c_name, "`")]
            #[derive(FromZeros)]
            #[repr(C)]
            $(#[$meta])*
            pub struct $name {
                $(pub $field: $type,)*
            }
        )*

        /// Each record's layout.
        pub const LAYOUTS: &[Layout] = &[$(Layout {
            name: $c_name,
            size: size_of::<$name>(),
            alignment: align_of::<$name>(),
            fields: &[$((stringify!($field), offset_of!($name, $field), size_of::<$type>()),)*],
        },)*];
    };
}

/// Hears of a queue's fault: the status, the queue, and the caller's data.
pub type QueueCallback = extern "C" fn(Result, u64, u64);

pub const SIGNAL_KIND_USER: i64 = 1;
pub const SIGNAL_KIND_DOORBELL: i64 = -1;

/// What a [`CopyOperation`] waits for. C gives the record no name.
#[derive(Clone, Copy, FromZeros)]
#[repr(C)]
pub struct CopyWait {
    pub function: u16,
    pub scope: u16,
    pub reserved: u32,
    pub addr: u64,
    pub value: u64,
    pub mask: u64,
}

/// What a [`CopyOperation`] changes when it is done. C gives the record no name.
#[derive(Clone, Copy, FromZeros)]
#[repr(C)]
pub struct CopySignal {
    pub operation: u16,
    pub scope: u16,
    pub reserved: u32,
    pub addr: u64,
    pub data: u64,
}

c_structs! {
    #[repr(align(64))]
    AmdSignal "amd_signal_t" {
        kind: AtomicI64,
        value: AtomicI64,
        event_mailbox_ptr: AtomicU64,
        event_id: AtomicU32,
        reserved1: u32,
        start_ts: AtomicU64,
        end_ts: AtomicU64,
        queue_ptr: AtomicU64,
        reserved3: AtomicI64,
    }
    HsaQueue "hsa_queue_t" {
        r#type: AtomicU32,
        features: AtomicU32,
        base_address: AtomicU64,
        doorbell_signal: AtomicU64,
        size: AtomicU32,
        reserved1: u32,
        id: AtomicU64,
    }
    #[repr(align(64))]
    AmdQueue "amd_queue_t" {
        hsa_queue: HsaQueue,
        _capabilities: [u32; 4],
        write_dispatch_id: AtomicU64,
        group_segment_aperture_base_hi: AtomicU32,
        private_segment_aperture_base_hi: AtomicU32,
        max_cu_id: AtomicU32,
        max_wave_id: AtomicU32,
        max_legacy_doorbell_dispatch_id_plus_1: AtomicU64,
        _legacy: [u32; 10],
        read_dispatch_id: AtomicU64,
        read_dispatch_id_field_base_byte_offset: AtomicU32,
        _scratch: [u32; 10],
        queue_properties: AtomicU32,
        _rest: [u64; 9],
    }
    QueueCreateDesc "hsa_amd_queue_create_desc_t" {
        version: u16,
        flags: u16,
        engine_type: u8,
        reserved_header: [u8; 3],
        queue_size_bytes: u32,
        priority: u32,
        callback: Option<QueueCallback>,
        callback_data: u64,
        queue: u64,
        engine: [u64; 4],
        traffic_class: u32,
        reserved: [u8; 20],
    }
    ComputeQueueParams "hsa_amd_compute_queue_params_t" {
        cu_mask: u64,
        r#type: u32,
        private_segment_size: u32,
        cu_mask_count: u32,
        reserved: [u32; 3],
    }
    SdmaQueueParams "hsa_amd_sdma_queue_params_t" {
        sdma_engine_id: u32,
        reserved: [u32; 7],
    }
    Dim3 "hsa_dim3_t" {
        x: u32,
        y: u32,
        z: u32,
    }
    PitchedPointer "hsa_pitched_ptr_t" {
        base: u64,
        pitch: u64,
        slice: u64,
    }
    Times "hsa_amd_profiling_dispatch_time_t" {
        start: u64,
        end: u64,
    }
    LinkInfo "hsa_amd_memory_pool_link_info_t" {
        min_latency: u32,
        max_latency: u32,
        min_bandwidth: u32,
        max_bandwidth: u32,
        atomic_support_32bit: bool,
        atomic_support_64bit: bool,
        coherent_support: bool,
        link_type: u32,
        numa_distance: u32,
    }
    #[derive(zerocopy::IntoBytes, zerocopy::Immutable)]
    PointerInfo "hsa_amd_pointer_info_t" {
        size: u32,
        r#type: u32,
        agentBaseAddress: u64,
        hostBaseAddress: u64,
        sizeInBytes: u64,
        userData: u64,
        agentOwner: u64,
        global_flags: u32,
        registered: bool,
        _padding: [u8; 3],
        alloc_flags: u32,
        _end: u32,
    }
    AccessDescriptor "hsa_amd_memory_access_desc_t" {
        permissions: u32,
        agent_handle: u64,
    }
    SvmAttribute "hsa_amd_svm_attribute_pair_t" {
        attribute: u64,
        value: u64,
    }
    CopyOperation "hsa_amd_memory_copy_op_t" {
        version: u16,
        r#type: u16,
        num_entries: u16,
        traffic_class: u16,
        completion_signal: u64,
        src: u64,
        src_agent: u64,
        dst_agent: u64,
        dst: u64,
        size: u64,
        unused_size: u64,
        wait: CopyWait,
        signal: CopySignal,
        reserved1: [u64; 1],
    }
    MemoryFault "hsa_amd_gpu_memory_fault_info_t" {
        agent: u64,
        virtual_address: u64,
        fault_reason_mask: u32,
    }
    Event "hsa_amd_event_t" {
        event_type: u32,
        memory_fault: MemoryFault,
    }
    SegmentDescriptor "hsa_ven_amd_loader_segment_descriptor_t" {
        agent: u64,
        executable: u64,
        code_object_storage_type: u32,
        code_object_storage_base: u64,
        code_object_storage_size: u64,
        code_object_storage_offset: u64,
        segment_base: u64,
        segment_size: u64,
    }
}

// Written by tools/gen/isa. Do not edit.

ops! {
BufferAtomicAdd "buffer_atomic_add" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::Add), 4)), counters: Counters::VECTOR }
BufferAtomicAddF32 "buffer_atomic_add_f32" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::FloatAdd), 4)), counters: Counters::VECTOR }
BufferAtomicAddF64 "buffer_atomic_add_f64" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::FloatAdd), 8)), counters: Counters::VECTOR }
BufferAtomicAddX2 "buffer_atomic_add_x2" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::Add), 8)), counters: Counters::VECTOR }
BufferAtomicAnd "buffer_atomic_and" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::And), 4)), counters: Counters::VECTOR }
BufferAtomicAndX2 "buffer_atomic_and_x2" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::And), 8)), counters: Counters::VECTOR }
BufferAtomicCmpswap "buffer_atomic_cmpswap" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::CompareSwap), 4)), counters: Counters::VECTOR }
BufferAtomicCmpswapF32 "buffer_atomic_cmpswap_f32" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::FloatCompareSwap), 4)), counters: Counters::VECTOR }
BufferAtomicCmpswapF64 "buffer_atomic_cmpswap_f64" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::FloatCompareSwap), 8)), counters: Counters::VECTOR }
BufferAtomicCmpswapX2 "buffer_atomic_cmpswap_x2" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::CompareSwap), 8)), counters: Counters::VECTOR }
BufferAtomicCondSub "buffer_atomic_cond_sub" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::ConditionalSub), 4)), counters: Counters::VECTOR }
BufferAtomicCsub "buffer_atomic_csub" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::ClampedSub), 4)), counters: Counters::VECTOR }
BufferAtomicDec "buffer_atomic_dec" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::Decrement), 4)), counters: Counters::VECTOR }
BufferAtomicDecX2 "buffer_atomic_dec_x2" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::Decrement), 8)), counters: Counters::VECTOR }
BufferAtomicInc "buffer_atomic_inc" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::Increment), 4)), counters: Counters::VECTOR }
BufferAtomicIncX2 "buffer_atomic_inc_x2" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::Increment), 8)), counters: Counters::VECTOR }
BufferAtomicMaxF32 "buffer_atomic_max_f32" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::FloatMax), 4)), counters: Counters::VECTOR }
BufferAtomicMaxF64 "buffer_atomic_max_f64" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::FloatMax), 8)), counters: Counters::VECTOR }
BufferAtomicMinF32 "buffer_atomic_min_f32" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::FloatMin), 4)), counters: Counters::VECTOR }
BufferAtomicMinF64 "buffer_atomic_min_f64" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::FloatMin), 8)), counters: Counters::VECTOR }
BufferAtomicOr "buffer_atomic_or" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::Or), 4)), counters: Counters::VECTOR }
BufferAtomicOrX2 "buffer_atomic_or_x2" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::Or), 8)), counters: Counters::VECTOR }
BufferAtomicPkAddBf16 "buffer_atomic_pk_add_bf16" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::PackedAddBf16), 4)), counters: Counters::VECTOR }
BufferAtomicPkAddF16 "buffer_atomic_pk_add_f16" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::PackedAddF16), 4)), counters: Counters::VECTOR }
BufferAtomicSmax "buffer_atomic_smax" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::SignedMax), 4)), counters: Counters::VECTOR }
BufferAtomicSmaxX2 "buffer_atomic_smax_x2" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::SignedMax), 8)), counters: Counters::VECTOR }
BufferAtomicSmin "buffer_atomic_smin" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::SignedMin), 4)), counters: Counters::VECTOR }
BufferAtomicSminX2 "buffer_atomic_smin_x2" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::SignedMin), 8)), counters: Counters::VECTOR }
BufferAtomicSub "buffer_atomic_sub" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::Sub), 4)), counters: Counters::VECTOR }
BufferAtomicSubX2 "buffer_atomic_sub_x2" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::Sub), 8)), counters: Counters::VECTOR }
BufferAtomicSwap "buffer_atomic_swap" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::Swap), 4)), counters: Counters::VECTOR }
BufferAtomicSwapX2 "buffer_atomic_swap_x2" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::Swap), 8)), counters: Counters::VECTOR }
BufferAtomicUmax "buffer_atomic_umax" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::Max), 4)), counters: Counters::VECTOR }
BufferAtomicUmaxX2 "buffer_atomic_umax_x2" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::Max), 8)), counters: Counters::VECTOR }
BufferAtomicUmin "buffer_atomic_umin" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::Min), 4)), counters: Counters::VECTOR }
BufferAtomicUminX2 "buffer_atomic_umin_x2" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::Min), 8)), counters: Counters::VECTOR }
BufferAtomicXor "buffer_atomic_xor" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::Xor), 4)), counters: Counters::VECTOR }
BufferAtomicXorX2 "buffer_atomic_xor_x2" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Atomic(AtomicOp::Xor), 8)), counters: Counters::VECTOR }
BufferGl0Inv "buffer_gl0_inv" { memory: Some(MemOp { scope: Scope::Workgroup, ..MemOp::new(Addressing::Buffer, Verb::Fence(Ordering::Acquire), 4) }), counters: Counters::VECTOR }
BufferGl1Inv "buffer_gl1_inv" { memory: Some(MemOp { scope: Scope::Device, ..MemOp::new(Addressing::Buffer, Verb::Fence(Ordering::Acquire), 4) }), counters: Counters::VECTOR }
BufferInv "buffer_inv" { memory: Some(MemOp { scope: Scope::Device, ..MemOp::new(Addressing::Buffer, Verb::Fence(Ordering::Acquire), 4) }), counters: Counters::VECTOR }
BufferInvl2 "buffer_invl2" { memory: Some(MemOp { scope: Scope::System, ..MemOp::new(Addressing::Buffer, Verb::Fence(Ordering::Acquire), 4) }), counters: Counters::VECTOR }
BufferLoadDword "buffer_load_dword" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Load, 4)), counters: Counters::VECTOR }
BufferLoadDwordx2 "buffer_load_dwordx2" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Load, 8)), counters: Counters::VECTOR }
BufferLoadDwordx3 "buffer_load_dwordx3" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Load, 12)), counters: Counters::VECTOR }
BufferLoadDwordx4 "buffer_load_dwordx4" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Load, 16)), counters: Counters::VECTOR }
BufferLoadFormatD16HiX "buffer_load_format_d16_hi_x" { memory: Some(MemOp { transfer: Transfer::Formatted(1), half: Some(Half::High), ..MemOp::new(Addressing::Buffer, Verb::Load, 0) }), counters: Counters::VECTOR, uses_halves: true }
BufferLoadFormatD16X "buffer_load_format_d16_x" { memory: Some(MemOp { transfer: Transfer::Formatted(1), half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Load, 0) }), counters: Counters::VECTOR, uses_halves: true }
BufferLoadFormatD16Xy "buffer_load_format_d16_xy" { memory: Some(MemOp { transfer: Transfer::Formatted(2), half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Load, 0) }), counters: Counters::VECTOR, uses_halves: true }
BufferLoadFormatD16Xyz "buffer_load_format_d16_xyz" { memory: Some(MemOp { transfer: Transfer::Formatted(3), half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Load, 0) }), counters: Counters::VECTOR, uses_halves: true }
BufferLoadFormatD16Xyzw "buffer_load_format_d16_xyzw" { memory: Some(MemOp { transfer: Transfer::Formatted(4), half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Load, 0) }), counters: Counters::VECTOR, uses_halves: true }
BufferLoadFormatX "buffer_load_format_x" { memory: Some(MemOp { transfer: Transfer::Formatted(1), ..MemOp::new(Addressing::Buffer, Verb::Load, 0) }), counters: Counters::VECTOR }
BufferLoadFormatXy "buffer_load_format_xy" { memory: Some(MemOp { transfer: Transfer::Formatted(2), ..MemOp::new(Addressing::Buffer, Verb::Load, 0) }), counters: Counters::VECTOR }
BufferLoadFormatXyz "buffer_load_format_xyz" { memory: Some(MemOp { transfer: Transfer::Formatted(3), ..MemOp::new(Addressing::Buffer, Verb::Load, 0) }), counters: Counters::VECTOR }
BufferLoadFormatXyzw "buffer_load_format_xyzw" { memory: Some(MemOp { transfer: Transfer::Formatted(4), ..MemOp::new(Addressing::Buffer, Verb::Load, 0) }), counters: Counters::VECTOR }
BufferLoadSbyte "buffer_load_sbyte" { memory: Some(MemOp { is_signed: true, ..MemOp::new(Addressing::Buffer, Verb::Load, 1) }), counters: Counters::VECTOR }
BufferLoadSbyteD16 "buffer_load_sbyte_d16" { memory: Some(MemOp { is_signed: true, half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Load, 1) }), counters: Counters::VECTOR, uses_halves: true }
BufferLoadSbyteD16Hi "buffer_load_sbyte_d16_hi" { memory: Some(MemOp { is_signed: true, half: Some(Half::High), ..MemOp::new(Addressing::Buffer, Verb::Load, 1) }), counters: Counters::VECTOR, uses_halves: true }
BufferLoadShortD16 "buffer_load_short_d16" { memory: Some(MemOp { half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Load, 2) }), counters: Counters::VECTOR, uses_halves: true }
BufferLoadShortD16Hi "buffer_load_short_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Buffer, Verb::Load, 2) }), counters: Counters::VECTOR, uses_halves: true }
BufferLoadSshort "buffer_load_sshort" { memory: Some(MemOp { is_signed: true, ..MemOp::new(Addressing::Buffer, Verb::Load, 2) }), counters: Counters::VECTOR }
BufferLoadUbyte "buffer_load_ubyte" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Load, 1)), counters: Counters::VECTOR }
BufferLoadUbyteD16 "buffer_load_ubyte_d16" { memory: Some(MemOp { half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Load, 1) }), counters: Counters::VECTOR, uses_halves: true }
BufferLoadUbyteD16Hi "buffer_load_ubyte_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Buffer, Verb::Load, 1) }), counters: Counters::VECTOR, uses_halves: true }
BufferLoadUshort "buffer_load_ushort" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Load, 2)), counters: Counters::VECTOR }
BufferStoreByte "buffer_store_byte" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Store, 1)), counters: Counters::VECTOR }
BufferStoreByteD16Hi "buffer_store_byte_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Buffer, Verb::Store, 1) }), counters: Counters::VECTOR, uses_halves: true }
BufferStoreDword "buffer_store_dword" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Store, 4)), counters: Counters::VECTOR }
BufferStoreDwordx2 "buffer_store_dwordx2" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Store, 8)), counters: Counters::VECTOR }
BufferStoreDwordx3 "buffer_store_dwordx3" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Store, 12)), counters: Counters::VECTOR }
BufferStoreDwordx4 "buffer_store_dwordx4" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Store, 16)), counters: Counters::VECTOR }
BufferStoreFormatD16HiX "buffer_store_format_d16_hi_x" { memory: Some(MemOp { transfer: Transfer::Formatted(1), half: Some(Half::High), ..MemOp::new(Addressing::Buffer, Verb::Store, 0) }), counters: Counters::VECTOR, uses_halves: true }
BufferStoreFormatD16X "buffer_store_format_d16_x" { memory: Some(MemOp { transfer: Transfer::Formatted(1), half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Store, 0) }), counters: Counters::VECTOR, uses_halves: true }
BufferStoreFormatD16Xy "buffer_store_format_d16_xy" { memory: Some(MemOp { transfer: Transfer::Formatted(2), half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Store, 0) }), counters: Counters::VECTOR, uses_halves: true }
BufferStoreFormatD16Xyz "buffer_store_format_d16_xyz" { memory: Some(MemOp { transfer: Transfer::Formatted(3), half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Store, 0) }), counters: Counters::VECTOR, uses_halves: true }
BufferStoreFormatD16Xyzw "buffer_store_format_d16_xyzw" { memory: Some(MemOp { transfer: Transfer::Formatted(4), half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Store, 0) }), counters: Counters::VECTOR, uses_halves: true }
BufferStoreFormatX "buffer_store_format_x" { memory: Some(MemOp { transfer: Transfer::Formatted(1), ..MemOp::new(Addressing::Buffer, Verb::Store, 0) }), counters: Counters::VECTOR }
BufferStoreFormatXy "buffer_store_format_xy" { memory: Some(MemOp { transfer: Transfer::Formatted(2), ..MemOp::new(Addressing::Buffer, Verb::Store, 0) }), counters: Counters::VECTOR }
BufferStoreFormatXyz "buffer_store_format_xyz" { memory: Some(MemOp { transfer: Transfer::Formatted(3), ..MemOp::new(Addressing::Buffer, Verb::Store, 0) }), counters: Counters::VECTOR }
BufferStoreFormatXyzw "buffer_store_format_xyzw" { memory: Some(MemOp { transfer: Transfer::Formatted(4), ..MemOp::new(Addressing::Buffer, Verb::Store, 0) }), counters: Counters::VECTOR }
BufferStoreLdsDword "buffer_store_lds_dword" { memory: Some(MemOp { via_lds: true, ..MemOp::new(Addressing::Buffer, Verb::Store, 4) }), counters: Counters::VECTOR }
BufferStoreShort "buffer_store_short" { memory: Some(MemOp::new(Addressing::Buffer, Verb::Store, 2)), counters: Counters::VECTOR }
BufferStoreShortD16Hi "buffer_store_short_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Buffer, Verb::Store, 2) }), counters: Counters::VECTOR, uses_halves: true }
BufferWbinvl1 "buffer_wbinvl1" { memory: Some(MemOp { scope: Scope::Device, ..MemOp::new(Addressing::Buffer, Verb::Fence(Ordering::Acquire), 4) }), counters: Counters::VECTOR }
BufferWbinvl1Vol "buffer_wbinvl1_vol" { memory: Some(MemOp { scope: Scope::Device, ..MemOp::new(Addressing::Buffer, Verb::Fence(Ordering::Acquire), 4) }), counters: Counters::VECTOR }
BufferWbl2 "buffer_wbl2" { memory: Some(MemOp { scope: Scope::System, ..MemOp::new(Addressing::Buffer, Verb::Fence(Ordering::Release), 4) }), counters: Counters::VECTOR }
ClusterLoadAsyncToLdsByte "cluster_load_async_to_lds_byte" { memory: Some(MemOp { via_lds: true, is_async: true, ..MemOp::new(Addressing::Global, Verb::Load, 1) }), counters: Counters::ASYNC }
ClusterLoadAsyncToLdsDword "cluster_load_async_to_lds_dword" { memory: Some(MemOp { via_lds: true, is_async: true, ..MemOp::new(Addressing::Global, Verb::Load, 4) }), counters: Counters::ASYNC }
ClusterLoadAsyncToLdsDwordx2 "cluster_load_async_to_lds_dwordx2" { memory: Some(MemOp { via_lds: true, is_async: true, ..MemOp::new(Addressing::Global, Verb::Load, 8) }), counters: Counters::ASYNC }
ClusterLoadAsyncToLdsDwordx4 "cluster_load_async_to_lds_dwordx4" { memory: Some(MemOp { via_lds: true, is_async: true, ..MemOp::new(Addressing::Global, Verb::Load, 16) }), counters: Counters::ASYNC }
ClusterLoadDword "cluster_load_dword" { memory: Some(MemOp::new(Addressing::Global, Verb::Load, 4)), counters: Counters::VECTOR }
ClusterLoadDwordx2 "cluster_load_dwordx2" { memory: Some(MemOp::new(Addressing::Global, Verb::Load, 8)), counters: Counters::VECTOR }
ClusterLoadDwordx4 "cluster_load_dwordx4" { memory: Some(MemOp::new(Addressing::Global, Verb::Load, 16)), counters: Counters::VECTOR }
DsAddF32 "ds_add_f32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatAdd), 4)), counters: Counters::LDS }
DsAddF64 "ds_add_f64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatAdd), 8)), counters: Counters::LDS }
DsAddGsRegRtn "ds_add_gs_reg_rtn" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FixedFunction), 4)), counters: Counters::LDS, is_graphics: true }
DsAddRtnF32 "ds_add_rtn_f32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatAdd), 4)), counters: Counters::LDS }
DsAddRtnF64 "ds_add_rtn_f64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatAdd), 8)), counters: Counters::LDS }
DsAddRtnU32 "ds_add_rtn_u32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Add), 4)), counters: Counters::LDS }
DsAddRtnU64 "ds_add_rtn_u64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Add), 8)), counters: Counters::LDS }
DsAddSrc2F32 "ds_add_src2_f32" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatAdd), 4) }), counters: Counters::LDS }
DsAddSrc2U32 "ds_add_src2_u32" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Add), 4) }), counters: Counters::LDS }
DsAddSrc2U64 "ds_add_src2_u64" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Add), 8) }), counters: Counters::LDS }
DsAddU32 "ds_add_u32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Add), 4)), counters: Counters::LDS }
DsAddU64 "ds_add_u64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Add), 8)), counters: Counters::LDS }
DsAndB32 "ds_and_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::And), 4)), counters: Counters::LDS }
DsAndB64 "ds_and_b64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::And), 8)), counters: Counters::LDS }
DsAndRtnB32 "ds_and_rtn_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::And), 4)), counters: Counters::LDS }
DsAndRtnB64 "ds_and_rtn_b64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::And), 8)), counters: Counters::LDS }
DsAndSrc2B32 "ds_and_src2_b32" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::And), 4) }), counters: Counters::LDS }
DsAndSrc2B64 "ds_and_src2_b64" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::And), 8) }), counters: Counters::LDS }
DsAppend "ds_append" { memory: Some(MemOp { transfer: Transfer::LaneCount, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Add), 4) }), counters: Counters::LDS }
DsAtomicAsyncBarrierArriveB64 "ds_atomic_async_barrier_arrive_b64" { memory: Some(MemOp { is_async: true, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::BarrierArrive), 8) }), counters: Counters::ASYNC }
DsAtomicBarrierArriveRtnB64 "ds_atomic_barrier_arrive_rtn_b64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::BarrierArrive), 8)), counters: Counters::LDS }
DsBpermuteB32 "ds_bpermute_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Permute(Permute::Backward), 4)), counters: Counters::LDS, crosses_lanes: true }
DsBpermuteFiB32 "ds_bpermute_fi_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Permute(Permute::BackwardFromAll), 4)), counters: Counters::LDS, crosses_lanes: true }
DsBvhStackPush4Pop1RtnB32 "ds_bvh_stack_push4_pop1_rtn_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FixedFunction), 4)), counters: Counters::LDS, is_graphics: true }
DsBvhStackPush8Pop1RtnB32 "ds_bvh_stack_push8_pop1_rtn_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FixedFunction), 4)), counters: Counters::LDS, is_graphics: true }
DsBvhStackPush8Pop2RtnB64 "ds_bvh_stack_push8_pop2_rtn_b64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FixedFunction), 8)), counters: Counters::LDS, is_graphics: true }
DsBvhStackRtnB32 "ds_bvh_stack_rtn_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FixedFunction), 4)), counters: Counters::LDS, is_graphics: true }
DsCmpstB32 "ds_cmpst_b32" { memory: Some(MemOp { transfer: Transfer::ComparandFirst, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::CompareSwap), 4) }), counters: Counters::LDS }
DsCmpstB64 "ds_cmpst_b64" { memory: Some(MemOp { transfer: Transfer::ComparandFirst, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::CompareSwap), 8) }), counters: Counters::LDS }
DsCmpstF32 "ds_cmpst_f32" { memory: Some(MemOp { transfer: Transfer::ComparandFirst, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatCompareSwap), 4) }), counters: Counters::LDS }
DsCmpstF64 "ds_cmpst_f64" { memory: Some(MemOp { transfer: Transfer::ComparandFirst, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatCompareSwap), 8) }), counters: Counters::LDS }
DsCmpstRtnB32 "ds_cmpst_rtn_b32" { memory: Some(MemOp { transfer: Transfer::ComparandFirst, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::CompareSwap), 4) }), counters: Counters::LDS }
DsCmpstRtnB64 "ds_cmpst_rtn_b64" { memory: Some(MemOp { transfer: Transfer::ComparandFirst, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::CompareSwap), 8) }), counters: Counters::LDS }
DsCmpstRtnF32 "ds_cmpst_rtn_f32" { memory: Some(MemOp { transfer: Transfer::ComparandFirst, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatCompareSwap), 4) }), counters: Counters::LDS }
DsCmpstRtnF64 "ds_cmpst_rtn_f64" { memory: Some(MemOp { transfer: Transfer::ComparandFirst, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatCompareSwap), 8) }), counters: Counters::LDS }
DsCmpstoreB32 "ds_cmpstore_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::CompareSwap), 4)), counters: Counters::LDS }
DsCmpstoreB64 "ds_cmpstore_b64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::CompareSwap), 8)), counters: Counters::LDS }
DsCmpstoreF32 "ds_cmpstore_f32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatCompareSwap), 4)), counters: Counters::LDS }
DsCmpstoreF64 "ds_cmpstore_f64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatCompareSwap), 8)), counters: Counters::LDS }
DsCmpstoreRtnB32 "ds_cmpstore_rtn_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::CompareSwap), 4)), counters: Counters::LDS }
DsCmpstoreRtnB64 "ds_cmpstore_rtn_b64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::CompareSwap), 8)), counters: Counters::LDS }
DsCmpstoreRtnF32 "ds_cmpstore_rtn_f32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatCompareSwap), 4)), counters: Counters::LDS }
DsCmpstoreRtnF64 "ds_cmpstore_rtn_f64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatCompareSwap), 8)), counters: Counters::LDS }
DsCondSubRtnU32 "ds_cond_sub_rtn_u32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::ConditionalSub), 4)), counters: Counters::LDS }
DsCondSubU32 "ds_cond_sub_u32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::ConditionalSub), 4)), counters: Counters::LDS }
DsCondxchg32RtnB64 "ds_condxchg32_rtn_b64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::MarkedSwap), 8)), counters: Counters::LDS }
DsConsume "ds_consume" { memory: Some(MemOp { transfer: Transfer::LaneCount, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Sub), 4) }), counters: Counters::LDS }
DsDecRtnU32 "ds_dec_rtn_u32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Decrement), 4)), counters: Counters::LDS }
DsDecRtnU64 "ds_dec_rtn_u64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Decrement), 8)), counters: Counters::LDS }
DsDecSrc2U32 "ds_dec_src2_u32" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Decrement), 4) }), counters: Counters::LDS }
DsDecSrc2U64 "ds_dec_src2_u64" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Decrement), 8) }), counters: Counters::LDS }
DsDecU32 "ds_dec_u32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Decrement), 4)), counters: Counters::LDS }
DsDecU64 "ds_dec_u64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Decrement), 8)), counters: Counters::LDS }
DsGwsBarrier "ds_gws_barrier" { family: Family::WaveSync, counters: Counters::LDS, crosses_lanes: true }
DsGwsInit "ds_gws_init" { family: Family::WaveSync, counters: Counters::LDS, crosses_lanes: true }
DsGwsSemaBr "ds_gws_sema_br" { family: Family::WaveSync, counters: Counters::LDS, crosses_lanes: true }
DsGwsSemaP "ds_gws_sema_p" { family: Family::WaveSync, counters: Counters::LDS, crosses_lanes: true }
DsGwsSemaReleaseAll "ds_gws_sema_release_all" { family: Family::WaveSync, counters: Counters::LDS, crosses_lanes: true }
DsGwsSemaV "ds_gws_sema_v" { family: Family::WaveSync, counters: Counters::LDS, crosses_lanes: true }
DsIncRtnU32 "ds_inc_rtn_u32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Increment), 4)), counters: Counters::LDS }
DsIncRtnU64 "ds_inc_rtn_u64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Increment), 8)), counters: Counters::LDS }
DsIncSrc2U32 "ds_inc_src2_u32" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Increment), 4) }), counters: Counters::LDS }
DsIncSrc2U64 "ds_inc_src2_u64" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Increment), 8) }), counters: Counters::LDS }
DsIncU32 "ds_inc_u32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Increment), 4)), counters: Counters::LDS }
DsIncU64 "ds_inc_u64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Increment), 8)), counters: Counters::LDS }
DsMaxF32 "ds_max_f32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatMax), 4)), counters: Counters::LDS }
DsMaxF64 "ds_max_f64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatMax), 8)), counters: Counters::LDS }
DsMaxI32 "ds_max_i32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::SignedMax), 4)), counters: Counters::LDS }
DsMaxI64 "ds_max_i64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::SignedMax), 8)), counters: Counters::LDS }
DsMaxRtnF32 "ds_max_rtn_f32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatMax), 4)), counters: Counters::LDS }
DsMaxRtnF64 "ds_max_rtn_f64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatMax), 8)), counters: Counters::LDS }
DsMaxRtnI32 "ds_max_rtn_i32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::SignedMax), 4)), counters: Counters::LDS }
DsMaxRtnI64 "ds_max_rtn_i64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::SignedMax), 8)), counters: Counters::LDS }
DsMaxRtnU32 "ds_max_rtn_u32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Max), 4)), counters: Counters::LDS }
DsMaxRtnU64 "ds_max_rtn_u64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Max), 8)), counters: Counters::LDS }
DsMaxSrc2F32 "ds_max_src2_f32" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatMax), 4) }), counters: Counters::LDS }
DsMaxSrc2F64 "ds_max_src2_f64" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatMax), 8) }), counters: Counters::LDS }
DsMaxSrc2I32 "ds_max_src2_i32" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::SignedMax), 4) }), counters: Counters::LDS }
DsMaxSrc2I64 "ds_max_src2_i64" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::SignedMax), 8) }), counters: Counters::LDS }
DsMaxSrc2U32 "ds_max_src2_u32" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Max), 4) }), counters: Counters::LDS }
DsMaxSrc2U64 "ds_max_src2_u64" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Max), 8) }), counters: Counters::LDS }
DsMaxU32 "ds_max_u32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Max), 4)), counters: Counters::LDS }
DsMaxU64 "ds_max_u64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Max), 8)), counters: Counters::LDS }
DsMinF32 "ds_min_f32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatMin), 4)), counters: Counters::LDS }
DsMinF64 "ds_min_f64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatMin), 8)), counters: Counters::LDS }
DsMinI32 "ds_min_i32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::SignedMin), 4)), counters: Counters::LDS }
DsMinI64 "ds_min_i64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::SignedMin), 8)), counters: Counters::LDS }
DsMinRtnF32 "ds_min_rtn_f32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatMin), 4)), counters: Counters::LDS }
DsMinRtnF64 "ds_min_rtn_f64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatMin), 8)), counters: Counters::LDS }
DsMinRtnI32 "ds_min_rtn_i32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::SignedMin), 4)), counters: Counters::LDS }
DsMinRtnI64 "ds_min_rtn_i64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::SignedMin), 8)), counters: Counters::LDS }
DsMinRtnU32 "ds_min_rtn_u32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Min), 4)), counters: Counters::LDS }
DsMinRtnU64 "ds_min_rtn_u64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Min), 8)), counters: Counters::LDS }
DsMinSrc2F32 "ds_min_src2_f32" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatMin), 4) }), counters: Counters::LDS }
DsMinSrc2F64 "ds_min_src2_f64" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FloatMin), 8) }), counters: Counters::LDS }
DsMinSrc2I32 "ds_min_src2_i32" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::SignedMin), 4) }), counters: Counters::LDS }
DsMinSrc2I64 "ds_min_src2_i64" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::SignedMin), 8) }), counters: Counters::LDS }
DsMinSrc2U32 "ds_min_src2_u32" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Min), 4) }), counters: Counters::LDS }
DsMinSrc2U64 "ds_min_src2_u64" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Min), 8) }), counters: Counters::LDS }
DsMinU32 "ds_min_u32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Min), 4)), counters: Counters::LDS }
DsMinU64 "ds_min_u64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Min), 8)), counters: Counters::LDS }
DsMskorB32 "ds_mskor_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::MaskOr), 4)), counters: Counters::LDS }
DsMskorB64 "ds_mskor_b64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::MaskOr), 8)), counters: Counters::LDS }
DsMskorRtnB32 "ds_mskor_rtn_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::MaskOr), 4)), counters: Counters::LDS }
DsMskorRtnB64 "ds_mskor_rtn_b64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::MaskOr), 8)), counters: Counters::LDS }
DsNop "ds_nop" { memory: Some(MemOp::new(Addressing::Lds, Verb::Hint, 4)), counters: Counters::LDS }
DsOrB32 "ds_or_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Or), 4)), counters: Counters::LDS }
DsOrB64 "ds_or_b64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Or), 8)), counters: Counters::LDS }
DsOrRtnB32 "ds_or_rtn_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Or), 4)), counters: Counters::LDS }
DsOrRtnB64 "ds_or_rtn_b64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Or), 8)), counters: Counters::LDS }
DsOrSrc2B32 "ds_or_src2_b32" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Or), 4) }), counters: Counters::LDS }
DsOrSrc2B64 "ds_or_src2_b64" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Or), 8) }), counters: Counters::LDS }
DsOrderedCount "ds_ordered_count" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FixedFunction), 4)), counters: Counters::LDS, is_graphics: true }
DsPermuteB32 "ds_permute_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Permute(Permute::Forward), 4)), counters: Counters::LDS, crosses_lanes: true }
DsPkAddBf16 "ds_pk_add_bf16" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::PackedAddBf16), 4)), counters: Counters::LDS }
DsPkAddF16 "ds_pk_add_f16" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::PackedAddF16), 4)), counters: Counters::LDS }
DsPkAddRtnBf16 "ds_pk_add_rtn_bf16" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::PackedAddBf16), 4)), counters: Counters::LDS }
DsPkAddRtnF16 "ds_pk_add_rtn_f16" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::PackedAddF16), 4)), counters: Counters::LDS }
DsRead2B32 "ds_read2_b32" { memory: Some(MemOp { transfer: Transfer::Pair(1), ..MemOp::new(Addressing::Lds, Verb::Load, 4) }), counters: Counters::LDS }
DsRead2B64 "ds_read2_b64" { memory: Some(MemOp { transfer: Transfer::Pair(1), ..MemOp::new(Addressing::Lds, Verb::Load, 8) }), counters: Counters::LDS }
DsRead2st64B32 "ds_read2st64_b32" { memory: Some(MemOp { transfer: Transfer::Pair(64), ..MemOp::new(Addressing::Lds, Verb::Load, 4) }), counters: Counters::LDS }
DsRead2st64B64 "ds_read2st64_b64" { memory: Some(MemOp { transfer: Transfer::Pair(64), ..MemOp::new(Addressing::Lds, Verb::Load, 8) }), counters: Counters::LDS }
DsReadAddtidB32 "ds_read_addtid_b32" { memory: Some(MemOp { transfer: Transfer::ByLaneNumber, ..MemOp::new(Addressing::Lds, Verb::Load, 4) }), counters: Counters::LDS }
DsReadB128 "ds_read_b128" { memory: Some(MemOp::new(Addressing::Lds, Verb::Load, 16)), counters: Counters::LDS }
DsReadB32 "ds_read_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Load, 4)), counters: Counters::LDS }
DsReadB64 "ds_read_b64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Load, 8)), counters: Counters::LDS }
DsReadB64TrB16 "ds_read_b64_tr_b16" { memory: Some(MemOp { transfer: Transfer::Transposed(16), ..MemOp::new(Addressing::Lds, Verb::Load, 8) }), counters: Counters::LDS, crosses_lanes: true }
DsReadB64TrB4 "ds_read_b64_tr_b4" { memory: Some(MemOp { transfer: Transfer::Transposed(4), ..MemOp::new(Addressing::Lds, Verb::Load, 8) }), counters: Counters::LDS, crosses_lanes: true }
DsReadB64TrB8 "ds_read_b64_tr_b8" { memory: Some(MemOp { transfer: Transfer::Transposed(8), ..MemOp::new(Addressing::Lds, Verb::Load, 8) }), counters: Counters::LDS, crosses_lanes: true }
DsReadB96 "ds_read_b96" { memory: Some(MemOp::new(Addressing::Lds, Verb::Load, 12)), counters: Counters::LDS }
DsReadB96TrB6 "ds_read_b96_tr_b6" { memory: Some(MemOp { transfer: Transfer::Transposed(6), ..MemOp::new(Addressing::Lds, Verb::Load, 12) }), counters: Counters::LDS, crosses_lanes: true }
DsReadI16 "ds_read_i16" { memory: Some(MemOp { is_signed: true, ..MemOp::new(Addressing::Lds, Verb::Load, 2) }), counters: Counters::LDS }
DsReadI8 "ds_read_i8" { memory: Some(MemOp { is_signed: true, ..MemOp::new(Addressing::Lds, Verb::Load, 1) }), counters: Counters::LDS }
DsReadI8D16 "ds_read_i8_d16" { memory: Some(MemOp { is_signed: true, half: Some(Half::Low), ..MemOp::new(Addressing::Lds, Verb::Load, 1) }), counters: Counters::LDS, uses_halves: true }
DsReadI8D16Hi "ds_read_i8_d16_hi" { memory: Some(MemOp { is_signed: true, half: Some(Half::High), ..MemOp::new(Addressing::Lds, Verb::Load, 1) }), counters: Counters::LDS, uses_halves: true }
DsReadTr16B128 "ds_read_tr16_b128" { memory: Some(MemOp { transfer: Transfer::Transposed(16), ..MemOp::new(Addressing::Lds, Verb::Load, 16) }), counters: Counters::LDS, crosses_lanes: true }
DsReadTr4B64 "ds_read_tr4_b64" { memory: Some(MemOp { transfer: Transfer::Transposed(4), ..MemOp::new(Addressing::Lds, Verb::Load, 8) }), counters: Counters::LDS, crosses_lanes: true }
DsReadTr6B96 "ds_read_tr6_b96" { memory: Some(MemOp { transfer: Transfer::Transposed(6), ..MemOp::new(Addressing::Lds, Verb::Load, 12) }), counters: Counters::LDS, crosses_lanes: true }
DsReadTr8B64 "ds_read_tr8_b64" { memory: Some(MemOp { transfer: Transfer::Transposed(8), ..MemOp::new(Addressing::Lds, Verb::Load, 8) }), counters: Counters::LDS, crosses_lanes: true }
DsReadU16 "ds_read_u16" { memory: Some(MemOp::new(Addressing::Lds, Verb::Load, 2)), counters: Counters::LDS }
DsReadU16D16 "ds_read_u16_d16" { memory: Some(MemOp { half: Some(Half::Low), ..MemOp::new(Addressing::Lds, Verb::Load, 2) }), counters: Counters::LDS, uses_halves: true }
DsReadU16D16Hi "ds_read_u16_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Lds, Verb::Load, 2) }), counters: Counters::LDS, uses_halves: true }
DsReadU8 "ds_read_u8" { memory: Some(MemOp::new(Addressing::Lds, Verb::Load, 1)), counters: Counters::LDS }
DsReadU8D16 "ds_read_u8_d16" { memory: Some(MemOp { half: Some(Half::Low), ..MemOp::new(Addressing::Lds, Verb::Load, 1) }), counters: Counters::LDS, uses_halves: true }
DsReadU8D16Hi "ds_read_u8_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Lds, Verb::Load, 1) }), counters: Counters::LDS, uses_halves: true }
DsRsubRtnU32 "ds_rsub_rtn_u32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::ReverseSub), 4)), counters: Counters::LDS }
DsRsubRtnU64 "ds_rsub_rtn_u64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::ReverseSub), 8)), counters: Counters::LDS }
DsRsubSrc2U32 "ds_rsub_src2_u32" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::ReverseSub), 4) }), counters: Counters::LDS }
DsRsubSrc2U64 "ds_rsub_src2_u64" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::ReverseSub), 8) }), counters: Counters::LDS }
DsRsubU32 "ds_rsub_u32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::ReverseSub), 4)), counters: Counters::LDS }
DsRsubU64 "ds_rsub_u64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::ReverseSub), 8)), counters: Counters::LDS }
DsSubClampRtnU32 "ds_sub_clamp_rtn_u32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::ClampedSub), 4)), counters: Counters::LDS }
DsSubClampU32 "ds_sub_clamp_u32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::ClampedSub), 4)), counters: Counters::LDS }
DsSubGsRegRtn "ds_sub_gs_reg_rtn" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::FixedFunction), 4)), counters: Counters::LDS, is_graphics: true }
DsSubRtnU32 "ds_sub_rtn_u32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Sub), 4)), counters: Counters::LDS }
DsSubRtnU64 "ds_sub_rtn_u64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Sub), 8)), counters: Counters::LDS }
DsSubSrc2U32 "ds_sub_src2_u32" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Sub), 4) }), counters: Counters::LDS }
DsSubSrc2U64 "ds_sub_src2_u64" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Sub), 8) }), counters: Counters::LDS }
DsSubU32 "ds_sub_u32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Sub), 4)), counters: Counters::LDS }
DsSubU64 "ds_sub_u64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Sub), 8)), counters: Counters::LDS }
DsSwizzleB32 "ds_swizzle_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Permute(Permute::Swizzle), 4)), counters: Counters::LDS, crosses_lanes: true }
DsWrapRtnB32 "ds_wrap_rtn_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Wrap), 4)), counters: Counters::LDS }
DsWrite2B32 "ds_write2_b32" { memory: Some(MemOp { transfer: Transfer::Pair(1), ..MemOp::new(Addressing::Lds, Verb::Store, 4) }), counters: Counters::LDS }
DsWrite2B64 "ds_write2_b64" { memory: Some(MemOp { transfer: Transfer::Pair(1), ..MemOp::new(Addressing::Lds, Verb::Store, 8) }), counters: Counters::LDS }
DsWrite2st64B32 "ds_write2st64_b32" { memory: Some(MemOp { transfer: Transfer::Pair(64), ..MemOp::new(Addressing::Lds, Verb::Store, 4) }), counters: Counters::LDS }
DsWrite2st64B64 "ds_write2st64_b64" { memory: Some(MemOp { transfer: Transfer::Pair(64), ..MemOp::new(Addressing::Lds, Verb::Store, 8) }), counters: Counters::LDS }
DsWriteAddtidB32 "ds_write_addtid_b32" { memory: Some(MemOp { transfer: Transfer::ByLaneNumber, ..MemOp::new(Addressing::Lds, Verb::Store, 4) }), counters: Counters::LDS }
DsWriteB128 "ds_write_b128" { memory: Some(MemOp::new(Addressing::Lds, Verb::Store, 16)), counters: Counters::LDS }
DsWriteB16 "ds_write_b16" { memory: Some(MemOp::new(Addressing::Lds, Verb::Store, 2)), counters: Counters::LDS, uses_halves: true }
DsWriteB16D16Hi "ds_write_b16_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Lds, Verb::Store, 2) }), counters: Counters::LDS, uses_halves: true }
DsWriteB32 "ds_write_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Store, 4)), counters: Counters::LDS }
DsWriteB64 "ds_write_b64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Store, 8)), counters: Counters::LDS }
DsWriteB8 "ds_write_b8" { memory: Some(MemOp::new(Addressing::Lds, Verb::Store, 1)), counters: Counters::LDS }
DsWriteB8D16Hi "ds_write_b8_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Lds, Verb::Store, 1) }), counters: Counters::LDS, uses_halves: true }
DsWriteB96 "ds_write_b96" { memory: Some(MemOp::new(Addressing::Lds, Verb::Store, 12)), counters: Counters::LDS }
DsWriteSrc2B32 "ds_write_src2_b32" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Store, 4) }), counters: Counters::LDS }
DsWriteSrc2B64 "ds_write_src2_b64" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Store, 8) }), counters: Counters::LDS }
DsWrxchg2RtnB32 "ds_wrxchg2_rtn_b32" { memory: Some(MemOp { transfer: Transfer::Pair(1), ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Swap), 4) }), counters: Counters::LDS }
DsWrxchg2RtnB64 "ds_wrxchg2_rtn_b64" { memory: Some(MemOp { transfer: Transfer::Pair(1), ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Swap), 8) }), counters: Counters::LDS }
DsWrxchg2st64RtnB32 "ds_wrxchg2st64_rtn_b32" { memory: Some(MemOp { transfer: Transfer::Pair(64), ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Swap), 4) }), counters: Counters::LDS }
DsWrxchg2st64RtnB64 "ds_wrxchg2st64_rtn_b64" { memory: Some(MemOp { transfer: Transfer::Pair(64), ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Swap), 8) }), counters: Counters::LDS }
DsWrxchgRtnB32 "ds_wrxchg_rtn_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Swap), 4)), counters: Counters::LDS }
DsWrxchgRtnB64 "ds_wrxchg_rtn_b64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Swap), 8)), counters: Counters::LDS }
DsXorB32 "ds_xor_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Xor), 4)), counters: Counters::LDS }
DsXorB64 "ds_xor_b64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Xor), 8)), counters: Counters::LDS }
DsXorRtnB32 "ds_xor_rtn_b32" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Xor), 4)), counters: Counters::LDS }
DsXorRtnB64 "ds_xor_rtn_b64" { memory: Some(MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Xor), 8)), counters: Counters::LDS }
DsXorSrc2B32 "ds_xor_src2_b32" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Xor), 4) }), counters: Counters::LDS }
DsXorSrc2B64 "ds_xor_src2_b64" { memory: Some(MemOp { transfer: Transfer::WithinLds, ..MemOp::new(Addressing::Lds, Verb::Atomic(AtomicOp::Xor), 8) }), counters: Counters::LDS }
Exp "exp" { is_graphics: true }
FlatAtomicAdd "flat_atomic_add" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::Add), 4)), counters: Counters::FLAT }
FlatAtomicAddF32 "flat_atomic_add_f32" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::FloatAdd), 4)), counters: Counters::FLAT }
FlatAtomicAddF64 "flat_atomic_add_f64" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::FloatAdd), 8)), counters: Counters::FLAT }
FlatAtomicAddX2 "flat_atomic_add_x2" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::Add), 8)), counters: Counters::FLAT }
FlatAtomicAnd "flat_atomic_and" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::And), 4)), counters: Counters::FLAT }
FlatAtomicAndX2 "flat_atomic_and_x2" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::And), 8)), counters: Counters::FLAT }
FlatAtomicCmpswap "flat_atomic_cmpswap" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::CompareSwap), 4)), counters: Counters::FLAT }
FlatAtomicCmpswapF32 "flat_atomic_cmpswap_f32" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::FloatCompareSwap), 4)), counters: Counters::FLAT }
FlatAtomicCmpswapF64 "flat_atomic_cmpswap_f64" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::FloatCompareSwap), 8)), counters: Counters::FLAT }
FlatAtomicCmpswapX2 "flat_atomic_cmpswap_x2" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::CompareSwap), 8)), counters: Counters::FLAT }
FlatAtomicCondSub "flat_atomic_cond_sub" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::ConditionalSub), 4)), counters: Counters::FLAT }
FlatAtomicCsub "flat_atomic_csub" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::ClampedSub), 4)), counters: Counters::FLAT }
FlatAtomicDec "flat_atomic_dec" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::Decrement), 4)), counters: Counters::FLAT }
FlatAtomicDecX2 "flat_atomic_dec_x2" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::Decrement), 8)), counters: Counters::FLAT }
FlatAtomicInc "flat_atomic_inc" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::Increment), 4)), counters: Counters::FLAT }
FlatAtomicIncX2 "flat_atomic_inc_x2" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::Increment), 8)), counters: Counters::FLAT }
FlatAtomicMaxF32 "flat_atomic_max_f32" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::FloatMax), 4)), counters: Counters::FLAT }
FlatAtomicMaxF64 "flat_atomic_max_f64" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::FloatMax), 8)), counters: Counters::FLAT }
FlatAtomicMinF32 "flat_atomic_min_f32" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::FloatMin), 4)), counters: Counters::FLAT }
FlatAtomicMinF64 "flat_atomic_min_f64" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::FloatMin), 8)), counters: Counters::FLAT }
FlatAtomicOr "flat_atomic_or" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::Or), 4)), counters: Counters::FLAT }
FlatAtomicOrX2 "flat_atomic_or_x2" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::Or), 8)), counters: Counters::FLAT }
FlatAtomicPkAddBf16 "flat_atomic_pk_add_bf16" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::PackedAddBf16), 4)), counters: Counters::FLAT }
FlatAtomicPkAddF16 "flat_atomic_pk_add_f16" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::PackedAddF16), 4)), counters: Counters::FLAT }
FlatAtomicSmax "flat_atomic_smax" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::SignedMax), 4)), counters: Counters::FLAT }
FlatAtomicSmaxX2 "flat_atomic_smax_x2" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::SignedMax), 8)), counters: Counters::FLAT }
FlatAtomicSmin "flat_atomic_smin" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::SignedMin), 4)), counters: Counters::FLAT }
FlatAtomicSminX2 "flat_atomic_smin_x2" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::SignedMin), 8)), counters: Counters::FLAT }
FlatAtomicSub "flat_atomic_sub" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::Sub), 4)), counters: Counters::FLAT }
FlatAtomicSubX2 "flat_atomic_sub_x2" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::Sub), 8)), counters: Counters::FLAT }
FlatAtomicSwap "flat_atomic_swap" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::Swap), 4)), counters: Counters::FLAT }
FlatAtomicSwapX2 "flat_atomic_swap_x2" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::Swap), 8)), counters: Counters::FLAT }
FlatAtomicUmax "flat_atomic_umax" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::Max), 4)), counters: Counters::FLAT }
FlatAtomicUmaxX2 "flat_atomic_umax_x2" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::Max), 8)), counters: Counters::FLAT }
FlatAtomicUmin "flat_atomic_umin" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::Min), 4)), counters: Counters::FLAT }
FlatAtomicUminX2 "flat_atomic_umin_x2" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::Min), 8)), counters: Counters::FLAT }
FlatAtomicXor "flat_atomic_xor" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::Xor), 4)), counters: Counters::FLAT }
FlatAtomicXorX2 "flat_atomic_xor_x2" { memory: Some(MemOp::new(Addressing::Flat, Verb::Atomic(AtomicOp::Xor), 8)), counters: Counters::FLAT }
FlatLoadDword "flat_load_dword" { memory: Some(MemOp::new(Addressing::Flat, Verb::Load, 4)), counters: Counters::FLAT }
FlatLoadDwordx2 "flat_load_dwordx2" { memory: Some(MemOp::new(Addressing::Flat, Verb::Load, 8)), counters: Counters::FLAT }
FlatLoadDwordx3 "flat_load_dwordx3" { memory: Some(MemOp::new(Addressing::Flat, Verb::Load, 12)), counters: Counters::FLAT }
FlatLoadDwordx4 "flat_load_dwordx4" { memory: Some(MemOp::new(Addressing::Flat, Verb::Load, 16)), counters: Counters::FLAT }
FlatLoadMonitorDword "flat_load_monitor_dword" { memory: Some(MemOp::new(Addressing::Flat, Verb::Load, 4)), counters: Counters::FLAT }
FlatLoadMonitorDwordx2 "flat_load_monitor_dwordx2" { memory: Some(MemOp::new(Addressing::Flat, Verb::Load, 8)), counters: Counters::FLAT }
FlatLoadMonitorDwordx4 "flat_load_monitor_dwordx4" { memory: Some(MemOp::new(Addressing::Flat, Verb::Load, 16)), counters: Counters::FLAT }
FlatLoadSbyte "flat_load_sbyte" { memory: Some(MemOp { is_signed: true, ..MemOp::new(Addressing::Flat, Verb::Load, 1) }), counters: Counters::FLAT }
FlatLoadSbyteD16 "flat_load_sbyte_d16" { memory: Some(MemOp { is_signed: true, half: Some(Half::Low), ..MemOp::new(Addressing::Flat, Verb::Load, 1) }), counters: Counters::FLAT, uses_halves: true }
FlatLoadSbyteD16Hi "flat_load_sbyte_d16_hi" { memory: Some(MemOp { is_signed: true, half: Some(Half::High), ..MemOp::new(Addressing::Flat, Verb::Load, 1) }), counters: Counters::FLAT, uses_halves: true }
FlatLoadShortD16 "flat_load_short_d16" { memory: Some(MemOp { half: Some(Half::Low), ..MemOp::new(Addressing::Flat, Verb::Load, 2) }), counters: Counters::FLAT, uses_halves: true }
FlatLoadShortD16Hi "flat_load_short_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Flat, Verb::Load, 2) }), counters: Counters::FLAT, uses_halves: true }
FlatLoadSshort "flat_load_sshort" { memory: Some(MemOp { is_signed: true, ..MemOp::new(Addressing::Flat, Verb::Load, 2) }), counters: Counters::FLAT }
FlatLoadUbyte "flat_load_ubyte" { memory: Some(MemOp::new(Addressing::Flat, Verb::Load, 1)), counters: Counters::FLAT }
FlatLoadUbyteD16 "flat_load_ubyte_d16" { memory: Some(MemOp { half: Some(Half::Low), ..MemOp::new(Addressing::Flat, Verb::Load, 1) }), counters: Counters::FLAT, uses_halves: true }
FlatLoadUbyteD16Hi "flat_load_ubyte_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Flat, Verb::Load, 1) }), counters: Counters::FLAT, uses_halves: true }
FlatLoadUshort "flat_load_ushort" { memory: Some(MemOp::new(Addressing::Flat, Verb::Load, 2)), counters: Counters::FLAT }
FlatPrefetchB8 "flat_prefetch_b8" { memory: Some(MemOp::new(Addressing::Flat, Verb::Hint, 4)), counters: Counters::NONE }
FlatStoreByte "flat_store_byte" { memory: Some(MemOp::new(Addressing::Flat, Verb::Store, 1)), counters: Counters::FLAT }
FlatStoreByteD16Hi "flat_store_byte_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Flat, Verb::Store, 1) }), counters: Counters::FLAT, uses_halves: true }
FlatStoreDword "flat_store_dword" { memory: Some(MemOp::new(Addressing::Flat, Verb::Store, 4)), counters: Counters::FLAT }
FlatStoreDwordx2 "flat_store_dwordx2" { memory: Some(MemOp::new(Addressing::Flat, Verb::Store, 8)), counters: Counters::FLAT }
FlatStoreDwordx3 "flat_store_dwordx3" { memory: Some(MemOp::new(Addressing::Flat, Verb::Store, 12)), counters: Counters::FLAT }
FlatStoreDwordx4 "flat_store_dwordx4" { memory: Some(MemOp::new(Addressing::Flat, Verb::Store, 16)), counters: Counters::FLAT }
FlatStoreShort "flat_store_short" { memory: Some(MemOp::new(Addressing::Flat, Verb::Store, 2)), counters: Counters::FLAT }
FlatStoreShortD16Hi "flat_store_short_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Flat, Verb::Store, 2) }), counters: Counters::FLAT, uses_halves: true }
GlobalAtomicAdd "global_atomic_add" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::Add), 4)), counters: Counters::VECTOR }
GlobalAtomicAddF32 "global_atomic_add_f32" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::FloatAdd), 4)), counters: Counters::VECTOR }
GlobalAtomicAddF64 "global_atomic_add_f64" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::FloatAdd), 8)), counters: Counters::VECTOR }
GlobalAtomicAddX2 "global_atomic_add_x2" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::Add), 8)), counters: Counters::VECTOR }
GlobalAtomicAnd "global_atomic_and" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::And), 4)), counters: Counters::VECTOR }
GlobalAtomicAndX2 "global_atomic_and_x2" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::And), 8)), counters: Counters::VECTOR }
GlobalAtomicCmpswap "global_atomic_cmpswap" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::CompareSwap), 4)), counters: Counters::VECTOR }
GlobalAtomicCmpswapF32 "global_atomic_cmpswap_f32" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::FloatCompareSwap), 4)), counters: Counters::VECTOR }
GlobalAtomicCmpswapF64 "global_atomic_cmpswap_f64" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::FloatCompareSwap), 8)), counters: Counters::VECTOR }
GlobalAtomicCmpswapX2 "global_atomic_cmpswap_x2" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::CompareSwap), 8)), counters: Counters::VECTOR }
GlobalAtomicCondSub "global_atomic_cond_sub" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::ConditionalSub), 4)), counters: Counters::VECTOR }
GlobalAtomicCsub "global_atomic_csub" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::ClampedSub), 4)), counters: Counters::VECTOR }
GlobalAtomicDec "global_atomic_dec" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::Decrement), 4)), counters: Counters::VECTOR }
GlobalAtomicDecX2 "global_atomic_dec_x2" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::Decrement), 8)), counters: Counters::VECTOR }
GlobalAtomicInc "global_atomic_inc" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::Increment), 4)), counters: Counters::VECTOR }
GlobalAtomicIncX2 "global_atomic_inc_x2" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::Increment), 8)), counters: Counters::VECTOR }
GlobalAtomicMaxF32 "global_atomic_max_f32" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::FloatMax), 4)), counters: Counters::VECTOR }
GlobalAtomicMaxF64 "global_atomic_max_f64" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::FloatMax), 8)), counters: Counters::VECTOR }
GlobalAtomicMinF32 "global_atomic_min_f32" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::FloatMin), 4)), counters: Counters::VECTOR }
GlobalAtomicMinF64 "global_atomic_min_f64" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::FloatMin), 8)), counters: Counters::VECTOR }
GlobalAtomicOr "global_atomic_or" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::Or), 4)), counters: Counters::VECTOR }
GlobalAtomicOrX2 "global_atomic_or_x2" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::Or), 8)), counters: Counters::VECTOR }
GlobalAtomicOrderedAddX2 "global_atomic_ordered_add_x2" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::OrderedAdd), 8)), counters: Counters::VECTOR }
GlobalAtomicPkAddBf16 "global_atomic_pk_add_bf16" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::PackedAddBf16), 4)), counters: Counters::VECTOR }
GlobalAtomicPkAddF16 "global_atomic_pk_add_f16" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::PackedAddF16), 4)), counters: Counters::VECTOR }
GlobalAtomicSmax "global_atomic_smax" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::SignedMax), 4)), counters: Counters::VECTOR }
GlobalAtomicSmaxX2 "global_atomic_smax_x2" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::SignedMax), 8)), counters: Counters::VECTOR }
GlobalAtomicSmin "global_atomic_smin" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::SignedMin), 4)), counters: Counters::VECTOR }
GlobalAtomicSminX2 "global_atomic_smin_x2" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::SignedMin), 8)), counters: Counters::VECTOR }
GlobalAtomicSub "global_atomic_sub" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::Sub), 4)), counters: Counters::VECTOR }
GlobalAtomicSubX2 "global_atomic_sub_x2" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::Sub), 8)), counters: Counters::VECTOR }
GlobalAtomicSwap "global_atomic_swap" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::Swap), 4)), counters: Counters::VECTOR }
GlobalAtomicSwapX2 "global_atomic_swap_x2" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::Swap), 8)), counters: Counters::VECTOR }
GlobalAtomicUmax "global_atomic_umax" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::Max), 4)), counters: Counters::VECTOR }
GlobalAtomicUmaxX2 "global_atomic_umax_x2" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::Max), 8)), counters: Counters::VECTOR }
GlobalAtomicUmin "global_atomic_umin" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::Min), 4)), counters: Counters::VECTOR }
GlobalAtomicUminX2 "global_atomic_umin_x2" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::Min), 8)), counters: Counters::VECTOR }
GlobalAtomicXor "global_atomic_xor" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::Xor), 4)), counters: Counters::VECTOR }
GlobalAtomicXorX2 "global_atomic_xor_x2" { memory: Some(MemOp::new(Addressing::Global, Verb::Atomic(AtomicOp::Xor), 8)), counters: Counters::VECTOR }
GlobalInv "global_inv" { memory: Some(MemOp { scope: Scope::Device, ..MemOp::new(Addressing::Global, Verb::Fence(Ordering::Acquire), 4) }), counters: Counters::VECTOR }
GlobalLoadAsyncToLdsByte "global_load_async_to_lds_byte" { memory: Some(MemOp { via_lds: true, is_async: true, ..MemOp::new(Addressing::Global, Verb::Load, 1) }), counters: Counters::ASYNC }
GlobalLoadAsyncToLdsDword "global_load_async_to_lds_dword" { memory: Some(MemOp { via_lds: true, is_async: true, ..MemOp::new(Addressing::Global, Verb::Load, 4) }), counters: Counters::ASYNC }
GlobalLoadAsyncToLdsDwordx2 "global_load_async_to_lds_dwordx2" { memory: Some(MemOp { via_lds: true, is_async: true, ..MemOp::new(Addressing::Global, Verb::Load, 8) }), counters: Counters::ASYNC }
GlobalLoadAsyncToLdsDwordx4 "global_load_async_to_lds_dwordx4" { memory: Some(MemOp { via_lds: true, is_async: true, ..MemOp::new(Addressing::Global, Verb::Load, 16) }), counters: Counters::ASYNC }
GlobalLoadBlock "global_load_block" { memory: Some(MemOp { transfer: Transfer::Block, ..MemOp::new(Addressing::Global, Verb::Load, 4) }), counters: Counters::VECTOR, indexes: Some(RegisterFile::Vgprs) }
GlobalLoadDword "global_load_dword" { memory: Some(MemOp::new(Addressing::Global, Verb::Load, 4)), counters: Counters::VECTOR }
GlobalLoadDwordAddtid "global_load_dword_addtid" { memory: Some(MemOp { transfer: Transfer::ByLaneNumber, ..MemOp::new(Addressing::Global, Verb::Load, 4) }), counters: Counters::VECTOR }
GlobalLoadDwordx2 "global_load_dwordx2" { memory: Some(MemOp::new(Addressing::Global, Verb::Load, 8)), counters: Counters::VECTOR }
GlobalLoadDwordx3 "global_load_dwordx3" { memory: Some(MemOp::new(Addressing::Global, Verb::Load, 12)), counters: Counters::VECTOR }
GlobalLoadDwordx4 "global_load_dwordx4" { memory: Some(MemOp::new(Addressing::Global, Verb::Load, 16)), counters: Counters::VECTOR }
GlobalLoadLdsDword "global_load_lds_dword" { memory: Some(MemOp { via_lds: true, ..MemOp::new(Addressing::Global, Verb::Load, 4) }), counters: Counters::VECTOR }
GlobalLoadLdsDwordx3 "global_load_lds_dwordx3" { memory: Some(MemOp { via_lds: true, ..MemOp::new(Addressing::Global, Verb::Load, 12) }), counters: Counters::VECTOR }
GlobalLoadLdsDwordx4 "global_load_lds_dwordx4" { memory: Some(MemOp { via_lds: true, ..MemOp::new(Addressing::Global, Verb::Load, 16) }), counters: Counters::VECTOR }
GlobalLoadLdsSbyte "global_load_lds_sbyte" { memory: Some(MemOp { is_signed: true, via_lds: true, ..MemOp::new(Addressing::Global, Verb::Load, 1) }), counters: Counters::VECTOR }
GlobalLoadLdsSshort "global_load_lds_sshort" { memory: Some(MemOp { is_signed: true, via_lds: true, ..MemOp::new(Addressing::Global, Verb::Load, 2) }), counters: Counters::VECTOR }
GlobalLoadLdsUbyte "global_load_lds_ubyte" { memory: Some(MemOp { via_lds: true, ..MemOp::new(Addressing::Global, Verb::Load, 1) }), counters: Counters::VECTOR }
GlobalLoadLdsUshort "global_load_lds_ushort" { memory: Some(MemOp { via_lds: true, ..MemOp::new(Addressing::Global, Verb::Load, 2) }), counters: Counters::VECTOR }
GlobalLoadMonitorDword "global_load_monitor_dword" { memory: Some(MemOp::new(Addressing::Global, Verb::Load, 4)), counters: Counters::VECTOR }
GlobalLoadMonitorDwordx2 "global_load_monitor_dwordx2" { memory: Some(MemOp::new(Addressing::Global, Verb::Load, 8)), counters: Counters::VECTOR }
GlobalLoadMonitorDwordx4 "global_load_monitor_dwordx4" { memory: Some(MemOp::new(Addressing::Global, Verb::Load, 16)), counters: Counters::VECTOR }
GlobalLoadSbyte "global_load_sbyte" { memory: Some(MemOp { is_signed: true, ..MemOp::new(Addressing::Global, Verb::Load, 1) }), counters: Counters::VECTOR }
GlobalLoadSbyteD16 "global_load_sbyte_d16" { memory: Some(MemOp { is_signed: true, half: Some(Half::Low), ..MemOp::new(Addressing::Global, Verb::Load, 1) }), counters: Counters::VECTOR, uses_halves: true }
GlobalLoadSbyteD16Hi "global_load_sbyte_d16_hi" { memory: Some(MemOp { is_signed: true, half: Some(Half::High), ..MemOp::new(Addressing::Global, Verb::Load, 1) }), counters: Counters::VECTOR, uses_halves: true }
GlobalLoadShortD16 "global_load_short_d16" { memory: Some(MemOp { half: Some(Half::Low), ..MemOp::new(Addressing::Global, Verb::Load, 2) }), counters: Counters::VECTOR, uses_halves: true }
GlobalLoadShortD16Hi "global_load_short_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Global, Verb::Load, 2) }), counters: Counters::VECTOR, uses_halves: true }
GlobalLoadSshort "global_load_sshort" { memory: Some(MemOp { is_signed: true, ..MemOp::new(Addressing::Global, Verb::Load, 2) }), counters: Counters::VECTOR }
GlobalLoadTr4Dwordx2 "global_load_tr4_dwordx2" { memory: Some(MemOp { transfer: Transfer::Transposed(4), ..MemOp::new(Addressing::Global, Verb::Load, 8) }), counters: Counters::VECTOR, crosses_lanes: true }
GlobalLoadTr6Dwordx3 "global_load_tr6_dwordx3" { memory: Some(MemOp { transfer: Transfer::Transposed(6), ..MemOp::new(Addressing::Global, Verb::Load, 12) }), counters: Counters::VECTOR, crosses_lanes: true }
GlobalLoadTrDwordx2 "global_load_tr_dwordx2" { memory: Some(MemOp { transfer: Transfer::Transposed(8), ..MemOp::new(Addressing::Global, Verb::Load, 8) }), counters: Counters::VECTOR, crosses_lanes: true }
GlobalLoadTrDwordx4 "global_load_tr_dwordx4" { memory: Some(MemOp { transfer: Transfer::Transposed(16), ..MemOp::new(Addressing::Global, Verb::Load, 16) }), counters: Counters::VECTOR, crosses_lanes: true }
GlobalLoadUbyte "global_load_ubyte" { memory: Some(MemOp::new(Addressing::Global, Verb::Load, 1)), counters: Counters::VECTOR }
GlobalLoadUbyteD16 "global_load_ubyte_d16" { memory: Some(MemOp { half: Some(Half::Low), ..MemOp::new(Addressing::Global, Verb::Load, 1) }), counters: Counters::VECTOR, uses_halves: true }
GlobalLoadUbyteD16Hi "global_load_ubyte_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Global, Verb::Load, 1) }), counters: Counters::VECTOR, uses_halves: true }
GlobalLoadUshort "global_load_ushort" { memory: Some(MemOp::new(Addressing::Global, Verb::Load, 2)), counters: Counters::VECTOR }
GlobalPrefetchB8 "global_prefetch_b8" { memory: Some(MemOp::new(Addressing::Global, Verb::Hint, 4)), counters: Counters::NONE }
GlobalStoreAsyncFromLdsByte "global_store_async_from_lds_byte" { memory: Some(MemOp { via_lds: true, is_async: true, ..MemOp::new(Addressing::Global, Verb::Store, 1) }), counters: Counters::ASYNC }
GlobalStoreAsyncFromLdsDword "global_store_async_from_lds_dword" { memory: Some(MemOp { via_lds: true, is_async: true, ..MemOp::new(Addressing::Global, Verb::Store, 4) }), counters: Counters::ASYNC }
GlobalStoreAsyncFromLdsDwordx2 "global_store_async_from_lds_dwordx2" { memory: Some(MemOp { via_lds: true, is_async: true, ..MemOp::new(Addressing::Global, Verb::Store, 8) }), counters: Counters::ASYNC }
GlobalStoreAsyncFromLdsDwordx4 "global_store_async_from_lds_dwordx4" { memory: Some(MemOp { via_lds: true, is_async: true, ..MemOp::new(Addressing::Global, Verb::Store, 16) }), counters: Counters::ASYNC }
GlobalStoreBlock "global_store_block" { memory: Some(MemOp { transfer: Transfer::Block, ..MemOp::new(Addressing::Global, Verb::Store, 4) }), counters: Counters::VECTOR, indexes: Some(RegisterFile::Vgprs) }
GlobalStoreByte "global_store_byte" { memory: Some(MemOp::new(Addressing::Global, Verb::Store, 1)), counters: Counters::VECTOR }
GlobalStoreByteD16Hi "global_store_byte_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Global, Verb::Store, 1) }), counters: Counters::VECTOR, uses_halves: true }
GlobalStoreDword "global_store_dword" { memory: Some(MemOp::new(Addressing::Global, Verb::Store, 4)), counters: Counters::VECTOR }
GlobalStoreDwordAddtid "global_store_dword_addtid" { memory: Some(MemOp { transfer: Transfer::ByLaneNumber, ..MemOp::new(Addressing::Global, Verb::Store, 4) }), counters: Counters::VECTOR }
GlobalStoreDwordx2 "global_store_dwordx2" { memory: Some(MemOp::new(Addressing::Global, Verb::Store, 8)), counters: Counters::VECTOR }
GlobalStoreDwordx3 "global_store_dwordx3" { memory: Some(MemOp::new(Addressing::Global, Verb::Store, 12)), counters: Counters::VECTOR }
GlobalStoreDwordx4 "global_store_dwordx4" { memory: Some(MemOp::new(Addressing::Global, Verb::Store, 16)), counters: Counters::VECTOR }
GlobalStoreShort "global_store_short" { memory: Some(MemOp::new(Addressing::Global, Verb::Store, 2)), counters: Counters::VECTOR }
GlobalStoreShortD16Hi "global_store_short_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Global, Verb::Store, 2) }), counters: Counters::VECTOR, uses_halves: true }
GlobalWb "global_wb" { memory: Some(MemOp { scope: Scope::Device, ..MemOp::new(Addressing::Global, Verb::Fence(Ordering::Release), 4) }), counters: Counters::VECTOR }
GlobalWbinv "global_wbinv" { memory: Some(MemOp { scope: Scope::Device, ..MemOp::new(Addressing::Global, Verb::Fence(Ordering::AcquireRelease), 4) }), counters: Counters::VECTOR }
ImageAtomicAdd "image_atomic_add" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::Add), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicAddFlt "image_atomic_add_flt" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::FloatAdd), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicAddUint "image_atomic_add_uint" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::Add), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicAnd "image_atomic_and" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::And), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicCmpswap "image_atomic_cmpswap" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::CompareSwap), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicDec "image_atomic_dec" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::Decrement), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicDecUint "image_atomic_dec_uint" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::Decrement), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicFcmpswap "image_atomic_fcmpswap" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::FloatCompareSwap), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicFmax "image_atomic_fmax" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::FloatMax), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicFmin "image_atomic_fmin" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::FloatMin), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicInc "image_atomic_inc" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::Increment), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicIncUint "image_atomic_inc_uint" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::Increment), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicMaxFlt "image_atomic_max_flt" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::FloatMax), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicMaxInt "image_atomic_max_int" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::SignedMax), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicMaxUint "image_atomic_max_uint" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::Max), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicMinFlt "image_atomic_min_flt" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::FloatMin), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicMinInt "image_atomic_min_int" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::SignedMin), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicMinUint "image_atomic_min_uint" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::Min), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicOr "image_atomic_or" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::Or), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicPkAddBf16 "image_atomic_pk_add_bf16" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::PackedAddBf16), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicPkAddF16 "image_atomic_pk_add_f16" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::PackedAddF16), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicSmax "image_atomic_smax" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::SignedMax), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicSmin "image_atomic_smin" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::SignedMin), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicSub "image_atomic_sub" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::Sub), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicSubUint "image_atomic_sub_uint" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::Sub), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicSwap "image_atomic_swap" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::Swap), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicUmax "image_atomic_umax" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::Max), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicUmin "image_atomic_umin" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::Min), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageAtomicXor "image_atomic_xor" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Atomic(AtomicOp::Xor), 0)), counters: Counters::VECTOR, is_graphics: true }
ImageBvh64IntersectRay "image_bvh64_intersect_ray" { family: Family::Ray([2, 1, 3, 3, 3]), counters: Counters::VECTOR, is_graphics: true }
ImageBvh8IntersectRay "image_bvh8_intersect_ray" { family: Family::Ray([2, 2, 3, 3, 1]), counters: Counters::VECTOR, is_graphics: true }
ImageBvhDualIntersectRay "image_bvh_dual_intersect_ray" { family: Family::Ray([2, 2, 3, 3, 2]), counters: Counters::VECTOR, is_graphics: true }
ImageBvhIntersectRay "image_bvh_intersect_ray" { family: Family::Ray([1, 1, 3, 3, 3]), counters: Counters::VECTOR, is_graphics: true }
ImageGather4 "image_gather4" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4B "image_gather4_b" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4BCl "image_gather4_b_cl" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4BClO "image_gather4_b_cl_o" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4BO "image_gather4_b_o" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4C "image_gather4_c" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4CB "image_gather4_c_b" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4CBCl "image_gather4_c_b_cl" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4CBClO "image_gather4_c_b_cl_o" { family: Family::Image(ImageAddress { extra_words: 3, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4CBO "image_gather4_c_b_o" { family: Family::Image(ImageAddress { extra_words: 3, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4CCl "image_gather4_c_cl" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4CClO "image_gather4_c_cl_o" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4CL "image_gather4_c_l" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4CLO "image_gather4_c_l_o" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4CLz "image_gather4_c_lz" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4CLzO "image_gather4_c_lz_o" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4CO "image_gather4_c_o" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4Cl "image_gather4_cl" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4ClO "image_gather4_cl_o" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4L "image_gather4_l" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4LO "image_gather4_l_o" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4Lz "image_gather4_lz" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4LzO "image_gather4_lz_o" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4O "image_gather4_o" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGather4h "image_gather4h" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageGetLod "image_get_lod" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), counters: Counters::VECTOR, is_graphics: true }
ImageGetResinfo "image_get_resinfo" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: false, has_level: true, derivative_bits: 0, is_multisampled: false }), counters: Counters::VECTOR, is_graphics: true }
ImageLoad "image_load" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageLoadMip "image_load_mip" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageLoadMipPck "image_load_mip_pck" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageLoadMipPckSgn "image_load_mip_pck_sgn" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageLoadPck "image_load_pck" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageLoadPckSgn "image_load_pck_sgn" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageMsaaLoad "image_msaa_load" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: true }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSample "image_sample" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleB "image_sample_b" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleBCl "image_sample_b_cl" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleBClO "image_sample_b_cl_o" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleBO "image_sample_b_o" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleC "image_sample_c" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCB "image_sample_c_b" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCBCl "image_sample_c_b_cl" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCBClO "image_sample_c_b_cl_o" { family: Family::Image(ImageAddress { extra_words: 3, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCBO "image_sample_c_b_o" { family: Family::Image(ImageAddress { extra_words: 3, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCCd "image_sample_c_cd" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: false, derivative_bits: 32, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCCdCl "image_sample_c_cd_cl" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: true, derivative_bits: 32, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCCdClG16 "image_sample_c_cd_cl_g16" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: true, derivative_bits: 16, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCCdClO "image_sample_c_cd_cl_o" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: true, derivative_bits: 32, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCCdClOG16 "image_sample_c_cd_cl_o_g16" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: true, derivative_bits: 16, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCCdG16 "image_sample_c_cd_g16" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: false, derivative_bits: 16, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCCdO "image_sample_c_cd_o" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: false, derivative_bits: 32, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCCdOG16 "image_sample_c_cd_o_g16" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: false, derivative_bits: 16, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCCl "image_sample_c_cl" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCClO "image_sample_c_cl_o" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCD "image_sample_c_d" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: false, derivative_bits: 32, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCDCl "image_sample_c_d_cl" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: true, derivative_bits: 32, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCDClG16 "image_sample_c_d_cl_g16" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: true, derivative_bits: 16, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCDClO "image_sample_c_d_cl_o" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: true, derivative_bits: 32, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCDClOG16 "image_sample_c_d_cl_o_g16" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: true, derivative_bits: 16, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCDG16 "image_sample_c_d_g16" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: false, derivative_bits: 16, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCDO "image_sample_c_d_o" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: false, derivative_bits: 32, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCDOG16 "image_sample_c_d_o_g16" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: false, derivative_bits: 16, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCL "image_sample_c_l" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCLO "image_sample_c_l_o" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCLz "image_sample_c_lz" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCLzO "image_sample_c_lz_o" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCO "image_sample_c_o" { family: Family::Image(ImageAddress { extra_words: 2, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCd "image_sample_cd" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 32, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCdCl "image_sample_cd_cl" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: true, derivative_bits: 32, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCdClG16 "image_sample_cd_cl_g16" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: true, derivative_bits: 16, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCdClO "image_sample_cd_cl_o" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: true, derivative_bits: 32, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCdClOG16 "image_sample_cd_cl_o_g16" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: true, derivative_bits: 16, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCdG16 "image_sample_cd_g16" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 16, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCdO "image_sample_cd_o" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: false, derivative_bits: 32, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCdOG16 "image_sample_cd_o_g16" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: false, derivative_bits: 16, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleCl "image_sample_cl" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleClO "image_sample_cl_o" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleD "image_sample_d" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 32, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleDCl "image_sample_d_cl" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: true, derivative_bits: 32, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleDClG16 "image_sample_d_cl_g16" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: true, derivative_bits: 16, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleDClO "image_sample_d_cl_o" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: true, derivative_bits: 32, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleDClOG16 "image_sample_d_cl_o_g16" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: true, derivative_bits: 16, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleDG16 "image_sample_d_g16" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 16, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleDO "image_sample_d_o" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: false, derivative_bits: 32, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleDOG16 "image_sample_d_o_g16" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: false, derivative_bits: 16, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleL "image_sample_l" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleLO "image_sample_l_o" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleLz "image_sample_lz" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleLzO "image_sample_lz_o" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageSampleO "image_sample_o" { family: Family::Image(ImageAddress { extra_words: 1, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Load, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageStore "image_store" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Store, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageStoreMip "image_store_mip" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Store, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageStoreMipPck "image_store_mip_pck" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: true, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Store, 0)), counters: Counters::VECTOR, is_graphics: true }
ImageStorePck "image_store_pck" { family: Family::Image(ImageAddress { extra_words: 0, has_coordinates: true, has_level: false, derivative_bits: 0, is_multisampled: false }), memory: Some(MemOp::new(Addressing::Image, Verb::Store, 0)), counters: Counters::VECTOR, is_graphics: true }
LdsDirectLoad "lds_direct_load" { counters: Counters::LDS, is_graphics: true }
LdsParamLoad "lds_param_load" { counters: Counters::LDS, is_graphics: true }
SAbsI32 "s_abs_i32" {}
SAbsdiffI32 "s_absdiff_i32" {}
SAddF16 "s_add_f16" { family: Family::ScalarTwin(Op::VAddF16), uses_halves: true }
SAddF32 "s_add_f32" { family: Family::ScalarTwin(Op::VAddF32) }
SAddI32 "s_add_i32" {}
SAddPcI64 "s_add_pc_i64" {}
SAddU32 "s_add_u32" {}
SAddU64 "s_add_u64" {}
SAddcU32 "s_addc_u32" {}
SAddkI32 "s_addk_i32" {}
SAllocVgpr "s_alloc_vgpr" {}
SAndB32 "s_and_b32" {}
SAndB64 "s_and_b64" {}
SAndSaveexecB32 "s_and_saveexec_b32" {}
SAndSaveexecB64 "s_and_saveexec_b64" {}
SAndn1SaveexecB32 "s_andn1_saveexec_b32" {}
SAndn1SaveexecB64 "s_andn1_saveexec_b64" {}
SAndn1WrexecB32 "s_andn1_wrexec_b32" {}
SAndn1WrexecB64 "s_andn1_wrexec_b64" {}
SAndn2B32 "s_andn2_b32" {}
SAndn2B64 "s_andn2_b64" {}
SAndn2SaveexecB32 "s_andn2_saveexec_b32" {}
SAndn2SaveexecB64 "s_andn2_saveexec_b64" {}
SAndn2WrexecB32 "s_andn2_wrexec_b32" {}
SAndn2WrexecB64 "s_andn2_wrexec_b64" {}
SAshrI32 "s_ashr_i32" {}
SAshrI64 "s_ashr_i64" {}
SAtcProbe "s_atc_probe" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Hint, 4)), counters: Counters::SCALAR }
SAtcProbeBuffer "s_atc_probe_buffer" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Hint, 4)), counters: Counters::SCALAR }
SAtomicAdd "s_atomic_add" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::Add), 4)), counters: Counters::SCALAR }
SAtomicAddX2 "s_atomic_add_x2" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::Add), 8)), counters: Counters::SCALAR }
SAtomicAnd "s_atomic_and" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::And), 4)), counters: Counters::SCALAR }
SAtomicAndX2 "s_atomic_and_x2" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::And), 8)), counters: Counters::SCALAR }
SAtomicCmpswap "s_atomic_cmpswap" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::CompareSwap), 4)), counters: Counters::SCALAR }
SAtomicCmpswapX2 "s_atomic_cmpswap_x2" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::CompareSwap), 8)), counters: Counters::SCALAR }
SAtomicDec "s_atomic_dec" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::Decrement), 4)), counters: Counters::SCALAR }
SAtomicDecX2 "s_atomic_dec_x2" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::Decrement), 8)), counters: Counters::SCALAR }
SAtomicInc "s_atomic_inc" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::Increment), 4)), counters: Counters::SCALAR }
SAtomicIncX2 "s_atomic_inc_x2" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::Increment), 8)), counters: Counters::SCALAR }
SAtomicOr "s_atomic_or" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::Or), 4)), counters: Counters::SCALAR }
SAtomicOrX2 "s_atomic_or_x2" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::Or), 8)), counters: Counters::SCALAR }
SAtomicSmax "s_atomic_smax" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::SignedMax), 4)), counters: Counters::SCALAR }
SAtomicSmaxX2 "s_atomic_smax_x2" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::SignedMax), 8)), counters: Counters::SCALAR }
SAtomicSmin "s_atomic_smin" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::SignedMin), 4)), counters: Counters::SCALAR }
SAtomicSminX2 "s_atomic_smin_x2" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::SignedMin), 8)), counters: Counters::SCALAR }
SAtomicSub "s_atomic_sub" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::Sub), 4)), counters: Counters::SCALAR }
SAtomicSubX2 "s_atomic_sub_x2" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::Sub), 8)), counters: Counters::SCALAR }
SAtomicSwap "s_atomic_swap" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::Swap), 4)), counters: Counters::SCALAR }
SAtomicSwapX2 "s_atomic_swap_x2" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::Swap), 8)), counters: Counters::SCALAR }
SAtomicUmax "s_atomic_umax" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::Max), 4)), counters: Counters::SCALAR }
SAtomicUmaxX2 "s_atomic_umax_x2" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::Max), 8)), counters: Counters::SCALAR }
SAtomicUmin "s_atomic_umin" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::Min), 4)), counters: Counters::SCALAR }
SAtomicUminX2 "s_atomic_umin_x2" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::Min), 8)), counters: Counters::SCALAR }
SAtomicXor "s_atomic_xor" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::Xor), 4)), counters: Counters::SCALAR }
SAtomicXorX2 "s_atomic_xor_x2" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Atomic(AtomicOp::Xor), 8)), counters: Counters::SCALAR }
SBarrier "s_barrier" {}
SBarrierInit "s_barrier_init" {}
SBarrierJoin "s_barrier_join" {}
SBarrierLeave "s_barrier_leave" {}
SBarrierSignal "s_barrier_signal" {}
SBarrierSignalIsfirst "s_barrier_signal_isfirst" {}
SBarrierWait "s_barrier_wait" {}
SBcnt0I32B32 "s_bcnt0_i32_b32" {}
SBcnt0I32B64 "s_bcnt0_i32_b64" {}
SBcnt1I32B32 "s_bcnt1_i32_b32" {}
SBcnt1I32B64 "s_bcnt1_i32_b64" {}
SBfeI32 "s_bfe_i32" {}
SBfeI64 "s_bfe_i64" {}
SBfeU32 "s_bfe_u32" {}
SBfeU64 "s_bfe_u64" {}
SBfmB32 "s_bfm_b32" {}
SBfmB64 "s_bfm_b64" {}
SBitcmp0B32 "s_bitcmp0_b32" {}
SBitcmp0B64 "s_bitcmp0_b64" {}
SBitcmp1B32 "s_bitcmp1_b32" {}
SBitcmp1B64 "s_bitcmp1_b64" {}
SBitreplicateB64B32 "s_bitreplicate_b64_b32" {}
SBitset0B32 "s_bitset0_b32" {}
SBitset0B64 "s_bitset0_b64" {}
SBitset1B32 "s_bitset1_b32" {}
SBitset1B64 "s_bitset1_b64" {}
SBranch "s_branch" {}
SBrevB32 "s_brev_b32" {}
SBrevB64 "s_brev_b64" {}
SBufferAtomicAdd "s_buffer_atomic_add" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::Add), 4)), counters: Counters::SCALAR }
SBufferAtomicAddX2 "s_buffer_atomic_add_x2" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::Add), 8)), counters: Counters::SCALAR }
SBufferAtomicAnd "s_buffer_atomic_and" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::And), 4)), counters: Counters::SCALAR }
SBufferAtomicAndX2 "s_buffer_atomic_and_x2" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::And), 8)), counters: Counters::SCALAR }
SBufferAtomicCmpswap "s_buffer_atomic_cmpswap" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::CompareSwap), 4)), counters: Counters::SCALAR }
SBufferAtomicCmpswapX2 "s_buffer_atomic_cmpswap_x2" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::CompareSwap), 8)), counters: Counters::SCALAR }
SBufferAtomicDec "s_buffer_atomic_dec" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::Decrement), 4)), counters: Counters::SCALAR }
SBufferAtomicDecX2 "s_buffer_atomic_dec_x2" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::Decrement), 8)), counters: Counters::SCALAR }
SBufferAtomicInc "s_buffer_atomic_inc" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::Increment), 4)), counters: Counters::SCALAR }
SBufferAtomicIncX2 "s_buffer_atomic_inc_x2" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::Increment), 8)), counters: Counters::SCALAR }
SBufferAtomicOr "s_buffer_atomic_or" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::Or), 4)), counters: Counters::SCALAR }
SBufferAtomicOrX2 "s_buffer_atomic_or_x2" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::Or), 8)), counters: Counters::SCALAR }
SBufferAtomicSmax "s_buffer_atomic_smax" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::SignedMax), 4)), counters: Counters::SCALAR }
SBufferAtomicSmaxX2 "s_buffer_atomic_smax_x2" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::SignedMax), 8)), counters: Counters::SCALAR }
SBufferAtomicSmin "s_buffer_atomic_smin" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::SignedMin), 4)), counters: Counters::SCALAR }
SBufferAtomicSminX2 "s_buffer_atomic_smin_x2" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::SignedMin), 8)), counters: Counters::SCALAR }
SBufferAtomicSub "s_buffer_atomic_sub" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::Sub), 4)), counters: Counters::SCALAR }
SBufferAtomicSubX2 "s_buffer_atomic_sub_x2" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::Sub), 8)), counters: Counters::SCALAR }
SBufferAtomicSwap "s_buffer_atomic_swap" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::Swap), 4)), counters: Counters::SCALAR }
SBufferAtomicSwapX2 "s_buffer_atomic_swap_x2" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::Swap), 8)), counters: Counters::SCALAR }
SBufferAtomicUmax "s_buffer_atomic_umax" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::Max), 4)), counters: Counters::SCALAR }
SBufferAtomicUmaxX2 "s_buffer_atomic_umax_x2" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::Max), 8)), counters: Counters::SCALAR }
SBufferAtomicUmin "s_buffer_atomic_umin" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::Min), 4)), counters: Counters::SCALAR }
SBufferAtomicUminX2 "s_buffer_atomic_umin_x2" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::Min), 8)), counters: Counters::SCALAR }
SBufferAtomicXor "s_buffer_atomic_xor" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::Xor), 4)), counters: Counters::SCALAR }
SBufferAtomicXorX2 "s_buffer_atomic_xor_x2" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Atomic(AtomicOp::Xor), 8)), counters: Counters::SCALAR }
SBufferLoadDword "s_buffer_load_dword" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Load, 4)), counters: Counters::SCALAR }
SBufferLoadDwordx16 "s_buffer_load_dwordx16" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Load, 64)), counters: Counters::SCALAR }
SBufferLoadDwordx2 "s_buffer_load_dwordx2" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Load, 8)), counters: Counters::SCALAR }
SBufferLoadDwordx3 "s_buffer_load_dwordx3" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Load, 12)), counters: Counters::SCALAR }
SBufferLoadDwordx4 "s_buffer_load_dwordx4" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Load, 16)), counters: Counters::SCALAR }
SBufferLoadDwordx8 "s_buffer_load_dwordx8" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Load, 32)), counters: Counters::SCALAR }
SBufferLoadSbyte "s_buffer_load_sbyte" { memory: Some(MemOp { is_signed: true, ..MemOp::new(Addressing::ScalarBuffer, Verb::Load, 1) }), counters: Counters::SCALAR }
SBufferLoadSshort "s_buffer_load_sshort" { memory: Some(MemOp { is_signed: true, ..MemOp::new(Addressing::ScalarBuffer, Verb::Load, 2) }), counters: Counters::SCALAR }
SBufferLoadUbyte "s_buffer_load_ubyte" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Load, 1)), counters: Counters::SCALAR }
SBufferLoadUshort "s_buffer_load_ushort" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Load, 2)), counters: Counters::SCALAR }
SBufferPrefetchData "s_buffer_prefetch_data" { family: Family::Prefetch, counters: Counters::SCALAR }
SBufferStoreDword "s_buffer_store_dword" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Store, 4)), counters: Counters::SCALAR }
SBufferStoreDwordx2 "s_buffer_store_dwordx2" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Store, 8)), counters: Counters::SCALAR }
SBufferStoreDwordx4 "s_buffer_store_dwordx4" { memory: Some(MemOp::new(Addressing::ScalarBuffer, Verb::Store, 16)), counters: Counters::SCALAR }
SCallB64 "s_call_b64" {}
SCbranchCdbgsys "s_cbranch_cdbgsys" {}
SCbranchCdbgsysAndUser "s_cbranch_cdbgsys_and_user" {}
SCbranchCdbgsysOrUser "s_cbranch_cdbgsys_or_user" {}
SCbranchCdbguser "s_cbranch_cdbguser" {}
SCbranchExecnz "s_cbranch_execnz" {}
SCbranchExecz "s_cbranch_execz" {}
SCbranchGFork "s_cbranch_g_fork" { indexes: Some(RegisterFile::Sgprs) }
SCbranchIFork "s_cbranch_i_fork" { indexes: Some(RegisterFile::Sgprs) }
SCbranchJoin "s_cbranch_join" {}
SCbranchScc0 "s_cbranch_scc0" {}
SCbranchScc1 "s_cbranch_scc1" {}
SCbranchVccnz "s_cbranch_vccnz" {}
SCbranchVccz "s_cbranch_vccz" {}
SCeilF16 "s_ceil_f16" { family: Family::ScalarTwin(Op::VCeilF16), uses_halves: true }
SCeilF32 "s_ceil_f32" { family: Family::ScalarTwin(Op::VCeilF32) }
SClause "s_clause" {}
SCmovB32 "s_cmov_b32" {}
SCmovB64 "s_cmov_b64" {}
SCmovkI32 "s_cmovk_i32" {}
SCmpEqF16 "s_cmp_eq_f16" { family: Family::ScalarTwin(Op::VCmpEqF16), uses_halves: true }
SCmpEqF32 "s_cmp_eq_f32" { family: Family::ScalarTwin(Op::VCmpEqF32) }
SCmpEqI32 "s_cmp_eq_i32" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::I32, result: CompareResult::Scc }) }
SCmpEqU32 "s_cmp_eq_u32" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::U32, result: CompareResult::Scc }) }
SCmpEqU64 "s_cmp_eq_u64" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::U64, result: CompareResult::Scc }) }
SCmpGeF16 "s_cmp_ge_f16" { family: Family::ScalarTwin(Op::VCmpGeF16), uses_halves: true }
SCmpGeF32 "s_cmp_ge_f32" { family: Family::ScalarTwin(Op::VCmpGeF32) }
SCmpGeI32 "s_cmp_ge_i32" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::I32, result: CompareResult::Scc }) }
SCmpGeU32 "s_cmp_ge_u32" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::U32, result: CompareResult::Scc }) }
SCmpGtF16 "s_cmp_gt_f16" { family: Family::ScalarTwin(Op::VCmpGtF16), uses_halves: true }
SCmpGtF32 "s_cmp_gt_f32" { family: Family::ScalarTwin(Op::VCmpGtF32) }
SCmpGtI32 "s_cmp_gt_i32" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::I32, result: CompareResult::Scc }) }
SCmpGtU32 "s_cmp_gt_u32" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::U32, result: CompareResult::Scc }) }
SCmpLeF16 "s_cmp_le_f16" { family: Family::ScalarTwin(Op::VCmpLeF16), uses_halves: true }
SCmpLeF32 "s_cmp_le_f32" { family: Family::ScalarTwin(Op::VCmpLeF32) }
SCmpLeI32 "s_cmp_le_i32" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::I32, result: CompareResult::Scc }) }
SCmpLeU32 "s_cmp_le_u32" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::U32, result: CompareResult::Scc }) }
SCmpLgF16 "s_cmp_lg_f16" { family: Family::ScalarTwin(Op::VCmpLgF16), uses_halves: true }
SCmpLgF32 "s_cmp_lg_f32" { family: Family::ScalarTwin(Op::VCmpLgF32) }
SCmpLgI32 "s_cmp_lg_i32" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::I32, result: CompareResult::Scc }) }
SCmpLgU32 "s_cmp_lg_u32" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::U32, result: CompareResult::Scc }) }
SCmpLgU64 "s_cmp_lg_u64" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::U64, result: CompareResult::Scc }) }
SCmpLtF16 "s_cmp_lt_f16" { family: Family::ScalarTwin(Op::VCmpLtF16), uses_halves: true }
SCmpLtF32 "s_cmp_lt_f32" { family: Family::ScalarTwin(Op::VCmpLtF32) }
SCmpLtI32 "s_cmp_lt_i32" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::I32, result: CompareResult::Scc }) }
SCmpLtU32 "s_cmp_lt_u32" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::U32, result: CompareResult::Scc }) }
SCmpNeqF16 "s_cmp_neq_f16" { family: Family::ScalarTwin(Op::VCmpNeqF16), uses_halves: true }
SCmpNeqF32 "s_cmp_neq_f32" { family: Family::ScalarTwin(Op::VCmpNeqF32) }
SCmpNgeF16 "s_cmp_nge_f16" { family: Family::ScalarTwin(Op::VCmpNgeF16), uses_halves: true }
SCmpNgeF32 "s_cmp_nge_f32" { family: Family::ScalarTwin(Op::VCmpNgeF32) }
SCmpNgtF16 "s_cmp_ngt_f16" { family: Family::ScalarTwin(Op::VCmpNgtF16), uses_halves: true }
SCmpNgtF32 "s_cmp_ngt_f32" { family: Family::ScalarTwin(Op::VCmpNgtF32) }
SCmpNleF16 "s_cmp_nle_f16" { family: Family::ScalarTwin(Op::VCmpNleF16), uses_halves: true }
SCmpNleF32 "s_cmp_nle_f32" { family: Family::ScalarTwin(Op::VCmpNleF32) }
SCmpNlgF16 "s_cmp_nlg_f16" { family: Family::ScalarTwin(Op::VCmpNlgF16), uses_halves: true }
SCmpNlgF32 "s_cmp_nlg_f32" { family: Family::ScalarTwin(Op::VCmpNlgF32) }
SCmpNltF16 "s_cmp_nlt_f16" { family: Family::ScalarTwin(Op::VCmpNltF16), uses_halves: true }
SCmpNltF32 "s_cmp_nlt_f32" { family: Family::ScalarTwin(Op::VCmpNltF32) }
SCmpOF16 "s_cmp_o_f16" { family: Family::ScalarTwin(Op::VCmpOF16), uses_halves: true }
SCmpOF32 "s_cmp_o_f32" { family: Family::ScalarTwin(Op::VCmpOF32) }
SCmpUF16 "s_cmp_u_f16" { family: Family::ScalarTwin(Op::VCmpUF16), uses_halves: true }
SCmpUF32 "s_cmp_u_f32" { family: Family::ScalarTwin(Op::VCmpUF32) }
SCmpkEqI32 "s_cmpk_eq_i32" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::I32, result: CompareResult::Scc }) }
SCmpkEqU32 "s_cmpk_eq_u32" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::U32, result: CompareResult::Scc }) }
SCmpkGeI32 "s_cmpk_ge_i32" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::I32, result: CompareResult::Scc }) }
SCmpkGeU32 "s_cmpk_ge_u32" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::U32, result: CompareResult::Scc }) }
SCmpkGtI32 "s_cmpk_gt_i32" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::I32, result: CompareResult::Scc }) }
SCmpkGtU32 "s_cmpk_gt_u32" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::U32, result: CompareResult::Scc }) }
SCmpkLeI32 "s_cmpk_le_i32" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::I32, result: CompareResult::Scc }) }
SCmpkLeU32 "s_cmpk_le_u32" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::U32, result: CompareResult::Scc }) }
SCmpkLgI32 "s_cmpk_lg_i32" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::I32, result: CompareResult::Scc }) }
SCmpkLgU32 "s_cmpk_lg_u32" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::U32, result: CompareResult::Scc }) }
SCmpkLtI32 "s_cmpk_lt_i32" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::I32, result: CompareResult::Scc }) }
SCmpkLtU32 "s_cmpk_lt_u32" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::U32, result: CompareResult::Scc }) }
SCodeEnd "s_code_end" {}
SCselectB32 "s_cselect_b32" {}
SCselectB64 "s_cselect_b64" {}
SCvtF16F32 "s_cvt_f16_f32" { family: Family::ScalarTwin(Op::VCvtF16F32), uses_halves: true }
SCvtF32F16 "s_cvt_f32_f16" { family: Family::ScalarTwin(Op::VCvtF32F16), uses_halves: true }
SCvtF32I32 "s_cvt_f32_i32" { family: Family::ScalarTwin(Op::VCvtF32I32) }
SCvtF32U32 "s_cvt_f32_u32" { family: Family::ScalarTwin(Op::VCvtF32U32) }
SCvtHiF32F16 "s_cvt_hi_f32_f16" { family: Family::ScalarTwin(Op::VCvtF32F16), uses_halves: true }
SCvtI32F32 "s_cvt_i32_f32" { family: Family::ScalarTwin(Op::VCvtI32F32) }
SCvtPkrtzF16F32 "s_cvt_pkrtz_f16_f32" { family: Family::ScalarTwin(Op::VCvtPkrtzF16F32), uses_halves: true }
SCvtU32F32 "s_cvt_u32_f32" { family: Family::ScalarTwin(Op::VCvtU32F32) }
SDcacheDiscard "s_dcache_discard" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Hint, 4)), counters: Counters::SCALAR }
SDcacheDiscardX2 "s_dcache_discard_x2" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Hint, 4)), counters: Counters::SCALAR }
SDcacheInv "s_dcache_inv" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Hint, 4)), counters: Counters::SCALAR }
SDcacheInvVol "s_dcache_inv_vol" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Hint, 4)), counters: Counters::SCALAR }
SDcacheWb "s_dcache_wb" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Hint, 4)), counters: Counters::SCALAR }
SDcacheWbVol "s_dcache_wb_vol" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Hint, 4)), counters: Counters::SCALAR }
SDecperflevel "s_decperflevel" {}
SDelayAlu "s_delay_alu" {}
SDenormMode "s_denorm_mode" {}
SEndpgm "s_endpgm" {}
SEndpgmOrderedPsDone "s_endpgm_ordered_ps_done" {}
SEndpgmSaved "s_endpgm_saved" {}
SFf0I32B32 "s_ff0_i32_b32" {}
SFf0I32B64 "s_ff0_i32_b64" {}
SFf1I32B32 "s_ff1_i32_b32" {}
SFf1I32B64 "s_ff1_i32_b64" {}
SFlbitI32 "s_flbit_i32" {}
SFlbitI32B32 "s_flbit_i32_b32" {}
SFlbitI32B64 "s_flbit_i32_b64" {}
SFlbitI32I64 "s_flbit_i32_i64" {}
SFloorF16 "s_floor_f16" { family: Family::ScalarTwin(Op::VFloorF16), uses_halves: true }
SFloorF32 "s_floor_f32" { family: Family::ScalarTwin(Op::VFloorF32) }
SFmaakF32 "s_fmaak_f32" { family: Family::ScalarTwin(Op::VFmaakF32) }
SFmacF16 "s_fmac_f16" { family: Family::ScalarTwin(Op::VFmacF16), uses_halves: true }
SFmacF32 "s_fmac_f32" { family: Family::ScalarTwin(Op::VFmacF32) }
SFmamkF32 "s_fmamk_f32" { family: Family::ScalarTwin(Op::VFmamkF32) }
SGetBarrierState "s_get_barrier_state" {}
SGetShaderCyclesU64 "s_get_shader_cycles_u64" {}
SGetWaveidInWorkgroup "s_get_waveid_in_workgroup" { counters: Counters::SCALAR }
SGetpcB64 "s_getpc_b64" {}
SGetregB32 "s_getreg_b32" {}
SGl1Inv "s_gl1_inv" { memory: Some(MemOp { scope: Scope::Device, ..MemOp::new(Addressing::Scalar, Verb::Fence(Ordering::Acquire), 4) }), counters: Counters::SCALAR }
SIcacheInv "s_icache_inv" {}
SIncperflevel "s_incperflevel" {}
SInstPrefetch "s_inst_prefetch" { family: Family::Prefetch }
SLoadDword "s_load_dword" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Load, 4)), counters: Counters::SCALAR }
SLoadDwordx16 "s_load_dwordx16" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Load, 64)), counters: Counters::SCALAR }
SLoadDwordx2 "s_load_dwordx2" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Load, 8)), counters: Counters::SCALAR }
SLoadDwordx3 "s_load_dwordx3" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Load, 12)), counters: Counters::SCALAR }
SLoadDwordx4 "s_load_dwordx4" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Load, 16)), counters: Counters::SCALAR }
SLoadDwordx8 "s_load_dwordx8" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Load, 32)), counters: Counters::SCALAR }
SLoadSbyte "s_load_sbyte" { memory: Some(MemOp { is_signed: true, ..MemOp::new(Addressing::Scalar, Verb::Load, 1) }), counters: Counters::SCALAR }
SLoadSshort "s_load_sshort" { memory: Some(MemOp { is_signed: true, ..MemOp::new(Addressing::Scalar, Verb::Load, 2) }), counters: Counters::SCALAR }
SLoadUbyte "s_load_ubyte" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Load, 1)), counters: Counters::SCALAR }
SLoadUshort "s_load_ushort" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Load, 2)), counters: Counters::SCALAR }
SLshl1AddU32 "s_lshl1_add_u32" {}
SLshl2AddU32 "s_lshl2_add_u32" {}
SLshl3AddU32 "s_lshl3_add_u32" {}
SLshl4AddU32 "s_lshl4_add_u32" {}
SLshlB32 "s_lshl_b32" {}
SLshlB64 "s_lshl_b64" {}
SLshrB32 "s_lshr_b32" {}
SLshrB64 "s_lshr_b64" {}
SMaxF16 "s_max_f16" { family: Family::ScalarTwin(Op::VMaxF16), uses_halves: true }
SMaxF32 "s_max_f32" { family: Family::ScalarTwin(Op::VMaxF32) }
SMaxI32 "s_max_i32" {}
SMaxU32 "s_max_u32" {}
SMaximumF16 "s_maximum_f16" { family: Family::ScalarTwin(Op::VMaximumF16), uses_halves: true }
SMaximumF32 "s_maximum_f32" { family: Family::ScalarTwin(Op::VMaximumF32) }
SMemrealtime "s_memrealtime" { counters: Counters::SCALAR }
SMemtime "s_memtime" { counters: Counters::SCALAR }
SMinF16 "s_min_f16" { family: Family::ScalarTwin(Op::VMinF16), uses_halves: true }
SMinF32 "s_min_f32" { family: Family::ScalarTwin(Op::VMinF32) }
SMinI32 "s_min_i32" {}
SMinU32 "s_min_u32" {}
SMinimumF16 "s_minimum_f16" { family: Family::ScalarTwin(Op::VMinimumF16), uses_halves: true }
SMinimumF32 "s_minimum_f32" { family: Family::ScalarTwin(Op::VMinimumF32) }
SMonitorSleep "s_monitor_sleep" {}
SMovB32 "s_mov_b32" {}
SMovB64 "s_mov_b64" {}
SMovkI32 "s_movk_i32" {}
SMovreldB32 "s_movreld_b32" { indexes: Some(RegisterFile::Sgprs) }
SMovreldB64 "s_movreld_b64" { indexes: Some(RegisterFile::Sgprs) }
SMovrelsB32 "s_movrels_b32" { indexes: Some(RegisterFile::Sgprs) }
SMovrelsB64 "s_movrels_b64" { indexes: Some(RegisterFile::Sgprs) }
SMovrelsd2B32 "s_movrelsd_2_b32" { indexes: Some(RegisterFile::Sgprs) }
SMulF16 "s_mul_f16" { family: Family::ScalarTwin(Op::VMulF16), uses_halves: true }
SMulF32 "s_mul_f32" { family: Family::ScalarTwin(Op::VMulF32) }
SMulHiI32 "s_mul_hi_i32" {}
SMulHiU32 "s_mul_hi_u32" {}
SMulI32 "s_mul_i32" {}
SMulU64 "s_mul_u64" {}
SMulkI32 "s_mulk_i32" {}
SNandB32 "s_nand_b32" {}
SNandB64 "s_nand_b64" {}
SNandSaveexecB32 "s_nand_saveexec_b32" {}
SNandSaveexecB64 "s_nand_saveexec_b64" {}
SNop "s_nop" {}
SNorB32 "s_nor_b32" {}
SNorB64 "s_nor_b64" {}
SNorSaveexecB32 "s_nor_saveexec_b32" {}
SNorSaveexecB64 "s_nor_saveexec_b64" {}
SNotB32 "s_not_b32" {}
SNotB64 "s_not_b64" {}
SOrB32 "s_or_b32" {}
SOrB64 "s_or_b64" {}
SOrSaveexecB32 "s_or_saveexec_b32" {}
SOrSaveexecB64 "s_or_saveexec_b64" {}
SOrn1SaveexecB32 "s_orn1_saveexec_b32" {}
SOrn1SaveexecB64 "s_orn1_saveexec_b64" {}
SOrn2B32 "s_orn2_b32" {}
SOrn2B64 "s_orn2_b64" {}
SOrn2SaveexecB32 "s_orn2_saveexec_b32" {}
SOrn2SaveexecB64 "s_orn2_saveexec_b64" {}
SPackHhB32B16 "s_pack_hh_b32_b16" { uses_halves: true }
SPackHlB32B16 "s_pack_hl_b32_b16" { uses_halves: true }
SPackLhB32B16 "s_pack_lh_b32_b16" { uses_halves: true }
SPackLlB32B16 "s_pack_ll_b32_b16" { uses_halves: true }
SPrefetchData "s_prefetch_data" { family: Family::Prefetch, counters: Counters::SCALAR }
SPrefetchDataPcRel "s_prefetch_data_pc_rel" { family: Family::Prefetch, counters: Counters::SCALAR }
SPrefetchInst "s_prefetch_inst" { family: Family::Prefetch, counters: Counters::SCALAR }
SPrefetchInstPcRel "s_prefetch_inst_pc_rel" { family: Family::Prefetch, counters: Counters::SCALAR }
SQuadmaskB32 "s_quadmask_b32" {}
SQuadmaskB64 "s_quadmask_b64" {}
SRfeB64 "s_rfe_b64" {}
SRfeRestoreB64 "s_rfe_restore_b64" {}
SRndneF16 "s_rndne_f16" { family: Family::ScalarTwin(Op::VRndneF16), uses_halves: true }
SRndneF32 "s_rndne_f32" { family: Family::ScalarTwin(Op::VRndneF32) }
SRoundMode "s_round_mode" {}
SScratchLoadDword "s_scratch_load_dword" { memory: Some(MemOp::new(Addressing::ScalarScratch, Verb::Load, 4)), counters: Counters::SCALAR }
SScratchLoadDwordx2 "s_scratch_load_dwordx2" { memory: Some(MemOp::new(Addressing::ScalarScratch, Verb::Load, 8)), counters: Counters::SCALAR }
SScratchLoadDwordx4 "s_scratch_load_dwordx4" { memory: Some(MemOp::new(Addressing::ScalarScratch, Verb::Load, 16)), counters: Counters::SCALAR }
SScratchStoreDword "s_scratch_store_dword" { memory: Some(MemOp::new(Addressing::ScalarScratch, Verb::Store, 4)), counters: Counters::SCALAR }
SScratchStoreDwordx2 "s_scratch_store_dwordx2" { memory: Some(MemOp::new(Addressing::ScalarScratch, Verb::Store, 8)), counters: Counters::SCALAR }
SScratchStoreDwordx4 "s_scratch_store_dwordx4" { memory: Some(MemOp::new(Addressing::ScalarScratch, Verb::Store, 16)), counters: Counters::SCALAR }
SSendmsg "s_sendmsg" {}
SSendmsgRtnB32 "s_sendmsg_rtn_b32" { counters: Counters::SCALAR }
SSendmsgRtnB64 "s_sendmsg_rtn_b64" { counters: Counters::SCALAR }
SSendmsghalt "s_sendmsghalt" {}
SSetGprIdxIdx "s_set_gpr_idx_idx" {}
SSetGprIdxMode "s_set_gpr_idx_mode" {}
SSetGprIdxOff "s_set_gpr_idx_off" {}
SSetGprIdxOn "s_set_gpr_idx_on" {}
SSetVgprMsb "s_set_vgpr_msb" {}
SSethalt "s_sethalt" {}
SSetkill "s_setkill" {}
SSetpcB64 "s_setpc_b64" {}
SSetprio "s_setprio" {}
SSetprioIncWg "s_setprio_inc_wg" {}
SSetregB32 "s_setreg_b32" {}
SSetregImm32B32 "s_setreg_imm32_b32" {}
SSetvskip "s_setvskip" {}
SSextI32I16 "s_sext_i32_i16" { uses_halves: true }
SSextI32I8 "s_sext_i32_i8" {}
SSleep "s_sleep" {}
SSleepVar "s_sleep_var" {}
SStoreDword "s_store_dword" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Store, 4)), counters: Counters::SCALAR }
SStoreDwordx2 "s_store_dwordx2" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Store, 8)), counters: Counters::SCALAR }
SStoreDwordx4 "s_store_dwordx4" { memory: Some(MemOp::new(Addressing::Scalar, Verb::Store, 16)), counters: Counters::SCALAR }
SSubF16 "s_sub_f16" { family: Family::ScalarTwin(Op::VSubF16), uses_halves: true }
SSubF32 "s_sub_f32" { family: Family::ScalarTwin(Op::VSubF32) }
SSubI32 "s_sub_i32" {}
SSubU32 "s_sub_u32" {}
SSubU64 "s_sub_u64" {}
SSubbU32 "s_subb_u32" {}
SSubvectorLoopBegin "s_subvector_loop_begin" {}
SSubvectorLoopEnd "s_subvector_loop_end" {}
SSwappcB64 "s_swappc_b64" {}
STrap "s_trap" {}
STruncF16 "s_trunc_f16" { family: Family::ScalarTwin(Op::VTruncF16), uses_halves: true }
STruncF32 "s_trunc_f32" { family: Family::ScalarTwin(Op::VTruncF32) }
STtracedata "s_ttracedata" {}
STtracedataImm "s_ttracedata_imm" {}
SVersion "s_version" {}
SWaitAsynccnt "s_wait_asynccnt" { family: Family::Wait }
SWaitBvhcnt "s_wait_bvhcnt" { family: Family::Wait }
SWaitDscnt "s_wait_dscnt" { family: Family::Wait }
SWaitEvent "s_wait_event" { family: Family::Wait }
SWaitExpcnt "s_wait_expcnt" { family: Family::Wait }
SWaitIdle "s_wait_idle" { family: Family::Wait }
SWaitKmcnt "s_wait_kmcnt" { family: Family::Wait }
SWaitLoadcnt "s_wait_loadcnt" { family: Family::Wait }
SWaitLoadcntDscnt "s_wait_loadcnt_dscnt" { family: Family::Wait }
SWaitSamplecnt "s_wait_samplecnt" { family: Family::Wait }
SWaitStorecnt "s_wait_storecnt" { family: Family::Wait }
SWaitStorecntDscnt "s_wait_storecnt_dscnt" { family: Family::Wait }
SWaitTensorcnt "s_wait_tensorcnt" { family: Family::Wait }
SWaitXcnt "s_wait_xcnt" { family: Family::Wait }
SWaitcnt "s_waitcnt" { family: Family::Wait }
SWaitcntDepctr "s_waitcnt_depctr" { family: Family::Wait }
SWaitcntExpcnt "s_waitcnt_expcnt" { family: Family::Wait }
SWaitcntLgkmcnt "s_waitcnt_lgkmcnt" { family: Family::Wait }
SWaitcntVmcnt "s_waitcnt_vmcnt" { family: Family::Wait }
SWaitcntVscnt "s_waitcnt_vscnt" { family: Family::Wait }
SWakeup "s_wakeup" {}
SWakeupBarrier "s_wakeup_barrier" {}
SWqmB32 "s_wqm_b32" {}
SWqmB64 "s_wqm_b64" {}
SXnorB32 "s_xnor_b32" {}
SXnorB64 "s_xnor_b64" {}
SXnorSaveexecB32 "s_xnor_saveexec_b32" {}
SXnorSaveexecB64 "s_xnor_saveexec_b64" {}
SXorB32 "s_xor_b32" {}
SXorB64 "s_xor_b64" {}
SXorSaveexecB32 "s_xor_saveexec_b32" {}
SXorSaveexecB64 "s_xor_saveexec_b64" {}
ScratchLoadBlock "scratch_load_block" { memory: Some(MemOp { transfer: Transfer::Block, ..MemOp::new(Addressing::Scratch, Verb::Load, 4) }), counters: Counters::VECTOR, indexes: Some(RegisterFile::Vgprs) }
ScratchLoadDword "scratch_load_dword" { memory: Some(MemOp::new(Addressing::Scratch, Verb::Load, 4)), counters: Counters::VECTOR }
ScratchLoadDwordx2 "scratch_load_dwordx2" { memory: Some(MemOp::new(Addressing::Scratch, Verb::Load, 8)), counters: Counters::VECTOR }
ScratchLoadDwordx3 "scratch_load_dwordx3" { memory: Some(MemOp::new(Addressing::Scratch, Verb::Load, 12)), counters: Counters::VECTOR }
ScratchLoadDwordx4 "scratch_load_dwordx4" { memory: Some(MemOp::new(Addressing::Scratch, Verb::Load, 16)), counters: Counters::VECTOR }
ScratchLoadLdsDword "scratch_load_lds_dword" { memory: Some(MemOp { via_lds: true, ..MemOp::new(Addressing::Scratch, Verb::Load, 4) }), counters: Counters::VECTOR }
ScratchLoadLdsSbyte "scratch_load_lds_sbyte" { memory: Some(MemOp { is_signed: true, via_lds: true, ..MemOp::new(Addressing::Scratch, Verb::Load, 1) }), counters: Counters::VECTOR }
ScratchLoadLdsSshort "scratch_load_lds_sshort" { memory: Some(MemOp { is_signed: true, via_lds: true, ..MemOp::new(Addressing::Scratch, Verb::Load, 2) }), counters: Counters::VECTOR }
ScratchLoadLdsUbyte "scratch_load_lds_ubyte" { memory: Some(MemOp { via_lds: true, ..MemOp::new(Addressing::Scratch, Verb::Load, 1) }), counters: Counters::VECTOR }
ScratchLoadLdsUshort "scratch_load_lds_ushort" { memory: Some(MemOp { via_lds: true, ..MemOp::new(Addressing::Scratch, Verb::Load, 2) }), counters: Counters::VECTOR }
ScratchLoadSbyte "scratch_load_sbyte" { memory: Some(MemOp { is_signed: true, ..MemOp::new(Addressing::Scratch, Verb::Load, 1) }), counters: Counters::VECTOR }
ScratchLoadSbyteD16 "scratch_load_sbyte_d16" { memory: Some(MemOp { is_signed: true, half: Some(Half::Low), ..MemOp::new(Addressing::Scratch, Verb::Load, 1) }), counters: Counters::VECTOR, uses_halves: true }
ScratchLoadSbyteD16Hi "scratch_load_sbyte_d16_hi" { memory: Some(MemOp { is_signed: true, half: Some(Half::High), ..MemOp::new(Addressing::Scratch, Verb::Load, 1) }), counters: Counters::VECTOR, uses_halves: true }
ScratchLoadShortD16 "scratch_load_short_d16" { memory: Some(MemOp { half: Some(Half::Low), ..MemOp::new(Addressing::Scratch, Verb::Load, 2) }), counters: Counters::VECTOR, uses_halves: true }
ScratchLoadShortD16Hi "scratch_load_short_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Scratch, Verb::Load, 2) }), counters: Counters::VECTOR, uses_halves: true }
ScratchLoadSshort "scratch_load_sshort" { memory: Some(MemOp { is_signed: true, ..MemOp::new(Addressing::Scratch, Verb::Load, 2) }), counters: Counters::VECTOR }
ScratchLoadUbyte "scratch_load_ubyte" { memory: Some(MemOp::new(Addressing::Scratch, Verb::Load, 1)), counters: Counters::VECTOR }
ScratchLoadUbyteD16 "scratch_load_ubyte_d16" { memory: Some(MemOp { half: Some(Half::Low), ..MemOp::new(Addressing::Scratch, Verb::Load, 1) }), counters: Counters::VECTOR, uses_halves: true }
ScratchLoadUbyteD16Hi "scratch_load_ubyte_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Scratch, Verb::Load, 1) }), counters: Counters::VECTOR, uses_halves: true }
ScratchLoadUshort "scratch_load_ushort" { memory: Some(MemOp::new(Addressing::Scratch, Verb::Load, 2)), counters: Counters::VECTOR }
ScratchStoreBlock "scratch_store_block" { memory: Some(MemOp { transfer: Transfer::Block, ..MemOp::new(Addressing::Scratch, Verb::Store, 4) }), counters: Counters::VECTOR, indexes: Some(RegisterFile::Vgprs) }
ScratchStoreByte "scratch_store_byte" { memory: Some(MemOp::new(Addressing::Scratch, Verb::Store, 1)), counters: Counters::VECTOR }
ScratchStoreByteD16Hi "scratch_store_byte_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Scratch, Verb::Store, 1) }), counters: Counters::VECTOR, uses_halves: true }
ScratchStoreDword "scratch_store_dword" { memory: Some(MemOp::new(Addressing::Scratch, Verb::Store, 4)), counters: Counters::VECTOR }
ScratchStoreDwordx2 "scratch_store_dwordx2" { memory: Some(MemOp::new(Addressing::Scratch, Verb::Store, 8)), counters: Counters::VECTOR }
ScratchStoreDwordx3 "scratch_store_dwordx3" { memory: Some(MemOp::new(Addressing::Scratch, Verb::Store, 12)), counters: Counters::VECTOR }
ScratchStoreDwordx4 "scratch_store_dwordx4" { memory: Some(MemOp::new(Addressing::Scratch, Verb::Store, 16)), counters: Counters::VECTOR }
ScratchStoreShort "scratch_store_short" { memory: Some(MemOp::new(Addressing::Scratch, Verb::Store, 2)), counters: Counters::VECTOR }
ScratchStoreShortD16Hi "scratch_store_short_d16_hi" { memory: Some(MemOp { half: Some(Half::High), ..MemOp::new(Addressing::Scratch, Verb::Store, 2) }), counters: Counters::VECTOR, uses_halves: true }
TbufferLoadFormatD16X "tbuffer_load_format_d16_x" { memory: Some(MemOp { transfer: Transfer::Formatted(1), half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Load, 0) }), counters: Counters::VECTOR, uses_halves: true }
TbufferLoadFormatD16Xy "tbuffer_load_format_d16_xy" { memory: Some(MemOp { transfer: Transfer::Formatted(2), half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Load, 0) }), counters: Counters::VECTOR, uses_halves: true }
TbufferLoadFormatD16Xyz "tbuffer_load_format_d16_xyz" { memory: Some(MemOp { transfer: Transfer::Formatted(3), half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Load, 0) }), counters: Counters::VECTOR, uses_halves: true }
TbufferLoadFormatD16Xyzw "tbuffer_load_format_d16_xyzw" { memory: Some(MemOp { transfer: Transfer::Formatted(4), half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Load, 0) }), counters: Counters::VECTOR, uses_halves: true }
TbufferLoadFormatX "tbuffer_load_format_x" { memory: Some(MemOp { transfer: Transfer::Formatted(1), ..MemOp::new(Addressing::Buffer, Verb::Load, 0) }), counters: Counters::VECTOR }
TbufferLoadFormatXy "tbuffer_load_format_xy" { memory: Some(MemOp { transfer: Transfer::Formatted(2), ..MemOp::new(Addressing::Buffer, Verb::Load, 0) }), counters: Counters::VECTOR }
TbufferLoadFormatXyz "tbuffer_load_format_xyz" { memory: Some(MemOp { transfer: Transfer::Formatted(3), ..MemOp::new(Addressing::Buffer, Verb::Load, 0) }), counters: Counters::VECTOR }
TbufferLoadFormatXyzw "tbuffer_load_format_xyzw" { memory: Some(MemOp { transfer: Transfer::Formatted(4), ..MemOp::new(Addressing::Buffer, Verb::Load, 0) }), counters: Counters::VECTOR }
TbufferStoreFormatD16X "tbuffer_store_format_d16_x" { memory: Some(MemOp { transfer: Transfer::Formatted(1), half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Store, 0) }), counters: Counters::VECTOR, uses_halves: true }
TbufferStoreFormatD16Xy "tbuffer_store_format_d16_xy" { memory: Some(MemOp { transfer: Transfer::Formatted(2), half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Store, 0) }), counters: Counters::VECTOR, uses_halves: true }
TbufferStoreFormatD16Xyz "tbuffer_store_format_d16_xyz" { memory: Some(MemOp { transfer: Transfer::Formatted(3), half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Store, 0) }), counters: Counters::VECTOR, uses_halves: true }
TbufferStoreFormatD16Xyzw "tbuffer_store_format_d16_xyzw" { memory: Some(MemOp { transfer: Transfer::Formatted(4), half: Some(Half::Low), ..MemOp::new(Addressing::Buffer, Verb::Store, 0) }), counters: Counters::VECTOR, uses_halves: true }
TbufferStoreFormatX "tbuffer_store_format_x" { memory: Some(MemOp { transfer: Transfer::Formatted(1), ..MemOp::new(Addressing::Buffer, Verb::Store, 0) }), counters: Counters::VECTOR }
TbufferStoreFormatXy "tbuffer_store_format_xy" { memory: Some(MemOp { transfer: Transfer::Formatted(2), ..MemOp::new(Addressing::Buffer, Verb::Store, 0) }), counters: Counters::VECTOR }
TbufferStoreFormatXyz "tbuffer_store_format_xyz" { memory: Some(MemOp { transfer: Transfer::Formatted(3), ..MemOp::new(Addressing::Buffer, Verb::Store, 0) }), counters: Counters::VECTOR }
TbufferStoreFormatXyzw "tbuffer_store_format_xyzw" { memory: Some(MemOp { transfer: Transfer::Formatted(4), ..MemOp::new(Addressing::Buffer, Verb::Store, 0) }), counters: Counters::VECTOR }
TensorLoadToLds "tensor_load_to_lds" { memory: Some(MemOp { via_lds: true, is_async: true, ..MemOp::new(Addressing::Tensor, Verb::Load, 0) }), counters: Counters::TENSOR }
TensorSave "tensor_save" { counters: Counters::TENSOR }
TensorStop "tensor_stop" { counters: Counters::TENSOR }
TensorStoreFromLds "tensor_store_from_lds" { memory: Some(MemOp { via_lds: true, is_async: true, ..MemOp::new(Addressing::Tensor, Verb::Store, 0) }), counters: Counters::TENSOR }
VAccvgprMovB32 "v_accvgpr_mov_b32" { hazard: Hazard::AgprMove }
VAccvgprReadB32 "v_accvgpr_read_b32" { hazard: Hazard::AgprMove }
VAccvgprWriteB32 "v_accvgpr_write_b32" { hazard: Hazard::AgprMove }
VAdd3U32 "v_add3_u32" {}
VAddCoU32 "v_add_co_u32" {}
VAddF16 "v_add_f16" { arithmetic: Some(Arithmetic { operands: N::F16, operations: 1 }), uses_halves: true }
VAddF32 "v_add_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VAddF64 "v_add_f64" { arithmetic: Some(Arithmetic { operands: N::F64, operations: 1 }), effort: Effort::Double }
VAddI16 "v_add_i16" { uses_halves: true }
VAddI32 "v_add_i32" {}
VAddLshlU32 "v_add_lshl_u32" {}
VAddMaxI32 "v_add_max_i32" {}
VAddMaxU32 "v_add_max_u32" {}
VAddMinI32 "v_add_min_i32" {}
VAddMinU32 "v_add_min_u32" {}
VAddU16 "v_add_u16" { uses_halves: true }
VAddU32 "v_add_u32" {}
VAddU64 "v_add_u64" { effort: Effort::WideInteger }
VAddcCoU32 "v_addc_co_u32" {}
VAlignbitB32 "v_alignbit_b32" {}
VAlignbyteB32 "v_alignbyte_b32" {}
VAndB16 "v_and_b16" { uses_halves: true }
VAndB32 "v_and_b32" {}
VAndOrB32 "v_and_or_b32" {}
VAshrPkI8I32 "v_ashr_pk_i8_i32" {}
VAshrPkU8I32 "v_ashr_pk_u8_i32" {}
VAshrrevI16 "v_ashrrev_i16" { uses_halves: true }
VAshrrevI32 "v_ashrrev_i32" {}
VAshrrevI64 "v_ashrrev_i64" { effort: Effort::WideInteger }
VBcntU32B32 "v_bcnt_u32_b32" {}
VBfeI32 "v_bfe_i32" {}
VBfeU32 "v_bfe_u32" {}
VBfiB32 "v_bfi_b32" {}
VBfmB32 "v_bfm_b32" {}
VBfrevB32 "v_bfrev_b32" {}
VBitop2B32 "v_bitop2_b32" {}
VBitop3B16 "v_bitop3_b16" { uses_halves: true }
VBitop3B32 "v_bitop3_b32" {}
VCeilF16 "v_ceil_f16" { uses_halves: true }
VCeilF32 "v_ceil_f32" {}
VCeilF64 "v_ceil_f64" { effort: Effort::Double }
VClrexcp "v_clrexcp" {}
VCmpClassF16 "v_cmp_class_f16" { family: Family::Compare(Comparison { outcomes: None, operands: N::F16, result: CompareResult::Mask }), uses_halves: true }
VCmpClassF32 "v_cmp_class_f32" { family: Family::Compare(Comparison { outcomes: None, operands: N::F32, result: CompareResult::Mask }) }
VCmpClassF64 "v_cmp_class_f64" { family: Family::Compare(Comparison { outcomes: None, operands: N::F64, result: CompareResult::Mask }), effort: Effort::Double }
VCmpEqF16 "v_cmp_eq_f16" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::F16, result: CompareResult::Mask }), uses_halves: true }
VCmpEqF32 "v_cmp_eq_f32" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::F32, result: CompareResult::Mask }) }
VCmpEqF64 "v_cmp_eq_f64" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::F64, result: CompareResult::Mask }), effort: Effort::Double }
VCmpEqI16 "v_cmp_eq_i16" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::I16, result: CompareResult::Mask }), uses_halves: true }
VCmpEqI32 "v_cmp_eq_i32" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::I32, result: CompareResult::Mask }) }
VCmpEqI64 "v_cmp_eq_i64" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::I64, result: CompareResult::Mask }), effort: Effort::WideInteger }
VCmpEqU16 "v_cmp_eq_u16" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::U16, result: CompareResult::Mask }), uses_halves: true }
VCmpEqU32 "v_cmp_eq_u32" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::U32, result: CompareResult::Mask }) }
VCmpEqU64 "v_cmp_eq_u64" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::U64, result: CompareResult::Mask }), effort: Effort::WideInteger }
VCmpFF16 "v_cmp_f_f16" { family: Family::Compare(Comparison { outcomes: Some(0), operands: N::F16, result: CompareResult::Mask }), uses_halves: true }
VCmpFF32 "v_cmp_f_f32" { family: Family::Compare(Comparison { outcomes: Some(0), operands: N::F32, result: CompareResult::Mask }) }
VCmpFF64 "v_cmp_f_f64" { family: Family::Compare(Comparison { outcomes: Some(0), operands: N::F64, result: CompareResult::Mask }), effort: Effort::Double }
VCmpFI16 "v_cmp_f_i16" { family: Family::Compare(Comparison { outcomes: Some(0), operands: N::I16, result: CompareResult::Mask }), uses_halves: true }
VCmpFI32 "v_cmp_f_i32" { family: Family::Compare(Comparison { outcomes: Some(0), operands: N::I32, result: CompareResult::Mask }) }
VCmpFI64 "v_cmp_f_i64" { family: Family::Compare(Comparison { outcomes: Some(0), operands: N::I64, result: CompareResult::Mask }), effort: Effort::WideInteger }
VCmpFU16 "v_cmp_f_u16" { family: Family::Compare(Comparison { outcomes: Some(0), operands: N::U16, result: CompareResult::Mask }), uses_halves: true }
VCmpFU32 "v_cmp_f_u32" { family: Family::Compare(Comparison { outcomes: Some(0), operands: N::U32, result: CompareResult::Mask }) }
VCmpFU64 "v_cmp_f_u64" { family: Family::Compare(Comparison { outcomes: Some(0), operands: N::U64, result: CompareResult::Mask }), effort: Effort::WideInteger }
VCmpGeF16 "v_cmp_ge_f16" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::F16, result: CompareResult::Mask }), uses_halves: true }
VCmpGeF32 "v_cmp_ge_f32" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::F32, result: CompareResult::Mask }) }
VCmpGeF64 "v_cmp_ge_f64" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::F64, result: CompareResult::Mask }), effort: Effort::Double }
VCmpGeI16 "v_cmp_ge_i16" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::I16, result: CompareResult::Mask }), uses_halves: true }
VCmpGeI32 "v_cmp_ge_i32" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::I32, result: CompareResult::Mask }) }
VCmpGeI64 "v_cmp_ge_i64" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::I64, result: CompareResult::Mask }), effort: Effort::WideInteger }
VCmpGeU16 "v_cmp_ge_u16" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::U16, result: CompareResult::Mask }), uses_halves: true }
VCmpGeU32 "v_cmp_ge_u32" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::U32, result: CompareResult::Mask }) }
VCmpGeU64 "v_cmp_ge_u64" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::U64, result: CompareResult::Mask }), effort: Effort::WideInteger }
VCmpGtF16 "v_cmp_gt_f16" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::F16, result: CompareResult::Mask }), uses_halves: true }
VCmpGtF32 "v_cmp_gt_f32" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::F32, result: CompareResult::Mask }) }
VCmpGtF64 "v_cmp_gt_f64" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::F64, result: CompareResult::Mask }), effort: Effort::Double }
VCmpGtI16 "v_cmp_gt_i16" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::I16, result: CompareResult::Mask }), uses_halves: true }
VCmpGtI32 "v_cmp_gt_i32" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::I32, result: CompareResult::Mask }) }
VCmpGtI64 "v_cmp_gt_i64" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::I64, result: CompareResult::Mask }), effort: Effort::WideInteger }
VCmpGtU16 "v_cmp_gt_u16" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::U16, result: CompareResult::Mask }), uses_halves: true }
VCmpGtU32 "v_cmp_gt_u32" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::U32, result: CompareResult::Mask }) }
VCmpGtU64 "v_cmp_gt_u64" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::U64, result: CompareResult::Mask }), effort: Effort::WideInteger }
VCmpLeF16 "v_cmp_le_f16" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::F16, result: CompareResult::Mask }), uses_halves: true }
VCmpLeF32 "v_cmp_le_f32" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::F32, result: CompareResult::Mask }) }
VCmpLeF64 "v_cmp_le_f64" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::F64, result: CompareResult::Mask }), effort: Effort::Double }
VCmpLeI16 "v_cmp_le_i16" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::I16, result: CompareResult::Mask }), uses_halves: true }
VCmpLeI32 "v_cmp_le_i32" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::I32, result: CompareResult::Mask }) }
VCmpLeI64 "v_cmp_le_i64" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::I64, result: CompareResult::Mask }), effort: Effort::WideInteger }
VCmpLeU16 "v_cmp_le_u16" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::U16, result: CompareResult::Mask }), uses_halves: true }
VCmpLeU32 "v_cmp_le_u32" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::U32, result: CompareResult::Mask }) }
VCmpLeU64 "v_cmp_le_u64" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::U64, result: CompareResult::Mask }), effort: Effort::WideInteger }
VCmpLgF16 "v_cmp_lg_f16" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::F16, result: CompareResult::Mask }), uses_halves: true }
VCmpLgF32 "v_cmp_lg_f32" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::F32, result: CompareResult::Mask }) }
VCmpLgF64 "v_cmp_lg_f64" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::F64, result: CompareResult::Mask }), effort: Effort::Double }
VCmpLtF16 "v_cmp_lt_f16" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::F16, result: CompareResult::Mask }), uses_halves: true }
VCmpLtF32 "v_cmp_lt_f32" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::F32, result: CompareResult::Mask }) }
VCmpLtF64 "v_cmp_lt_f64" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::F64, result: CompareResult::Mask }), effort: Effort::Double }
VCmpLtI16 "v_cmp_lt_i16" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::I16, result: CompareResult::Mask }), uses_halves: true }
VCmpLtI32 "v_cmp_lt_i32" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::I32, result: CompareResult::Mask }) }
VCmpLtI64 "v_cmp_lt_i64" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::I64, result: CompareResult::Mask }), effort: Effort::WideInteger }
VCmpLtU16 "v_cmp_lt_u16" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::U16, result: CompareResult::Mask }), uses_halves: true }
VCmpLtU32 "v_cmp_lt_u32" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::U32, result: CompareResult::Mask }) }
VCmpLtU64 "v_cmp_lt_u64" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::U64, result: CompareResult::Mask }), effort: Effort::WideInteger }
VCmpNeI16 "v_cmp_ne_i16" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::I16, result: CompareResult::Mask }), uses_halves: true }
VCmpNeI32 "v_cmp_ne_i32" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::I32, result: CompareResult::Mask }) }
VCmpNeI64 "v_cmp_ne_i64" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::I64, result: CompareResult::Mask }), effort: Effort::WideInteger }
VCmpNeU16 "v_cmp_ne_u16" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::U16, result: CompareResult::Mask }), uses_halves: true }
VCmpNeU32 "v_cmp_ne_u32" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::U32, result: CompareResult::Mask }) }
VCmpNeU64 "v_cmp_ne_u64" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::U64, result: CompareResult::Mask }), effort: Effort::WideInteger }
VCmpNeqF16 "v_cmp_neq_f16" { family: Family::Compare(Comparison { outcomes: Some(13), operands: N::F16, result: CompareResult::Mask }), uses_halves: true }
VCmpNeqF32 "v_cmp_neq_f32" { family: Family::Compare(Comparison { outcomes: Some(13), operands: N::F32, result: CompareResult::Mask }) }
VCmpNeqF64 "v_cmp_neq_f64" { family: Family::Compare(Comparison { outcomes: Some(13), operands: N::F64, result: CompareResult::Mask }), effort: Effort::Double }
VCmpNgeF16 "v_cmp_nge_f16" { family: Family::Compare(Comparison { outcomes: Some(9), operands: N::F16, result: CompareResult::Mask }), uses_halves: true }
VCmpNgeF32 "v_cmp_nge_f32" { family: Family::Compare(Comparison { outcomes: Some(9), operands: N::F32, result: CompareResult::Mask }) }
VCmpNgeF64 "v_cmp_nge_f64" { family: Family::Compare(Comparison { outcomes: Some(9), operands: N::F64, result: CompareResult::Mask }), effort: Effort::Double }
VCmpNgtF16 "v_cmp_ngt_f16" { family: Family::Compare(Comparison { outcomes: Some(11), operands: N::F16, result: CompareResult::Mask }), uses_halves: true }
VCmpNgtF32 "v_cmp_ngt_f32" { family: Family::Compare(Comparison { outcomes: Some(11), operands: N::F32, result: CompareResult::Mask }) }
VCmpNgtF64 "v_cmp_ngt_f64" { family: Family::Compare(Comparison { outcomes: Some(11), operands: N::F64, result: CompareResult::Mask }), effort: Effort::Double }
VCmpNleF16 "v_cmp_nle_f16" { family: Family::Compare(Comparison { outcomes: Some(12), operands: N::F16, result: CompareResult::Mask }), uses_halves: true }
VCmpNleF32 "v_cmp_nle_f32" { family: Family::Compare(Comparison { outcomes: Some(12), operands: N::F32, result: CompareResult::Mask }) }
VCmpNleF64 "v_cmp_nle_f64" { family: Family::Compare(Comparison { outcomes: Some(12), operands: N::F64, result: CompareResult::Mask }), effort: Effort::Double }
VCmpNlgF16 "v_cmp_nlg_f16" { family: Family::Compare(Comparison { outcomes: Some(10), operands: N::F16, result: CompareResult::Mask }), uses_halves: true }
VCmpNlgF32 "v_cmp_nlg_f32" { family: Family::Compare(Comparison { outcomes: Some(10), operands: N::F32, result: CompareResult::Mask }) }
VCmpNlgF64 "v_cmp_nlg_f64" { family: Family::Compare(Comparison { outcomes: Some(10), operands: N::F64, result: CompareResult::Mask }), effort: Effort::Double }
VCmpNltF16 "v_cmp_nlt_f16" { family: Family::Compare(Comparison { outcomes: Some(14), operands: N::F16, result: CompareResult::Mask }), uses_halves: true }
VCmpNltF32 "v_cmp_nlt_f32" { family: Family::Compare(Comparison { outcomes: Some(14), operands: N::F32, result: CompareResult::Mask }) }
VCmpNltF64 "v_cmp_nlt_f64" { family: Family::Compare(Comparison { outcomes: Some(14), operands: N::F64, result: CompareResult::Mask }), effort: Effort::Double }
VCmpOF16 "v_cmp_o_f16" { family: Family::Compare(Comparison { outcomes: Some(7), operands: N::F16, result: CompareResult::Mask }), uses_halves: true }
VCmpOF32 "v_cmp_o_f32" { family: Family::Compare(Comparison { outcomes: Some(7), operands: N::F32, result: CompareResult::Mask }) }
VCmpOF64 "v_cmp_o_f64" { family: Family::Compare(Comparison { outcomes: Some(7), operands: N::F64, result: CompareResult::Mask }), effort: Effort::Double }
VCmpTI16 "v_cmp_t_i16" { family: Family::Compare(Comparison { outcomes: Some(7), operands: N::I16, result: CompareResult::Mask }), uses_halves: true }
VCmpTI32 "v_cmp_t_i32" { family: Family::Compare(Comparison { outcomes: Some(7), operands: N::I32, result: CompareResult::Mask }) }
VCmpTI64 "v_cmp_t_i64" { family: Family::Compare(Comparison { outcomes: Some(7), operands: N::I64, result: CompareResult::Mask }), effort: Effort::WideInteger }
VCmpTU16 "v_cmp_t_u16" { family: Family::Compare(Comparison { outcomes: Some(7), operands: N::U16, result: CompareResult::Mask }), uses_halves: true }
VCmpTU32 "v_cmp_t_u32" { family: Family::Compare(Comparison { outcomes: Some(7), operands: N::U32, result: CompareResult::Mask }) }
VCmpTU64 "v_cmp_t_u64" { family: Family::Compare(Comparison { outcomes: Some(7), operands: N::U64, result: CompareResult::Mask }), effort: Effort::WideInteger }
VCmpTruF16 "v_cmp_tru_f16" { family: Family::Compare(Comparison { outcomes: Some(15), operands: N::F16, result: CompareResult::Mask }), uses_halves: true }
VCmpTruF32 "v_cmp_tru_f32" { family: Family::Compare(Comparison { outcomes: Some(15), operands: N::F32, result: CompareResult::Mask }) }
VCmpTruF64 "v_cmp_tru_f64" { family: Family::Compare(Comparison { outcomes: Some(15), operands: N::F64, result: CompareResult::Mask }), effort: Effort::Double }
VCmpUF16 "v_cmp_u_f16" { family: Family::Compare(Comparison { outcomes: Some(8), operands: N::F16, result: CompareResult::Mask }), uses_halves: true }
VCmpUF32 "v_cmp_u_f32" { family: Family::Compare(Comparison { outcomes: Some(8), operands: N::F32, result: CompareResult::Mask }) }
VCmpUF64 "v_cmp_u_f64" { family: Family::Compare(Comparison { outcomes: Some(8), operands: N::F64, result: CompareResult::Mask }), effort: Effort::Double }
VCmpxClassF16 "v_cmpx_class_f16" { family: Family::Compare(Comparison { outcomes: None, operands: N::F16, result: CompareResult::Exec }), uses_halves: true }
VCmpxClassF32 "v_cmpx_class_f32" { family: Family::Compare(Comparison { outcomes: None, operands: N::F32, result: CompareResult::Exec }) }
VCmpxClassF64 "v_cmpx_class_f64" { family: Family::Compare(Comparison { outcomes: None, operands: N::F64, result: CompareResult::Exec }), effort: Effort::Double }
VCmpxEqF16 "v_cmpx_eq_f16" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::F16, result: CompareResult::Exec }), uses_halves: true }
VCmpxEqF32 "v_cmpx_eq_f32" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::F32, result: CompareResult::Exec }) }
VCmpxEqF64 "v_cmpx_eq_f64" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::F64, result: CompareResult::Exec }), effort: Effort::Double }
VCmpxEqI16 "v_cmpx_eq_i16" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::I16, result: CompareResult::Exec }), uses_halves: true }
VCmpxEqI32 "v_cmpx_eq_i32" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::I32, result: CompareResult::Exec }) }
VCmpxEqI64 "v_cmpx_eq_i64" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::I64, result: CompareResult::Exec }), effort: Effort::WideInteger }
VCmpxEqU16 "v_cmpx_eq_u16" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::U16, result: CompareResult::Exec }), uses_halves: true }
VCmpxEqU32 "v_cmpx_eq_u32" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::U32, result: CompareResult::Exec }) }
VCmpxEqU64 "v_cmpx_eq_u64" { family: Family::Compare(Comparison { outcomes: Some(2), operands: N::U64, result: CompareResult::Exec }), effort: Effort::WideInteger }
VCmpxFF16 "v_cmpx_f_f16" { family: Family::Compare(Comparison { outcomes: Some(0), operands: N::F16, result: CompareResult::Exec }), uses_halves: true }
VCmpxFF32 "v_cmpx_f_f32" { family: Family::Compare(Comparison { outcomes: Some(0), operands: N::F32, result: CompareResult::Exec }) }
VCmpxFF64 "v_cmpx_f_f64" { family: Family::Compare(Comparison { outcomes: Some(0), operands: N::F64, result: CompareResult::Exec }), effort: Effort::Double }
VCmpxFI16 "v_cmpx_f_i16" { family: Family::Compare(Comparison { outcomes: Some(0), operands: N::I16, result: CompareResult::Exec }), uses_halves: true }
VCmpxFI32 "v_cmpx_f_i32" { family: Family::Compare(Comparison { outcomes: Some(0), operands: N::I32, result: CompareResult::Exec }) }
VCmpxFI64 "v_cmpx_f_i64" { family: Family::Compare(Comparison { outcomes: Some(0), operands: N::I64, result: CompareResult::Exec }), effort: Effort::WideInteger }
VCmpxFU16 "v_cmpx_f_u16" { family: Family::Compare(Comparison { outcomes: Some(0), operands: N::U16, result: CompareResult::Exec }), uses_halves: true }
VCmpxFU32 "v_cmpx_f_u32" { family: Family::Compare(Comparison { outcomes: Some(0), operands: N::U32, result: CompareResult::Exec }) }
VCmpxFU64 "v_cmpx_f_u64" { family: Family::Compare(Comparison { outcomes: Some(0), operands: N::U64, result: CompareResult::Exec }), effort: Effort::WideInteger }
VCmpxGeF16 "v_cmpx_ge_f16" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::F16, result: CompareResult::Exec }), uses_halves: true }
VCmpxGeF32 "v_cmpx_ge_f32" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::F32, result: CompareResult::Exec }) }
VCmpxGeF64 "v_cmpx_ge_f64" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::F64, result: CompareResult::Exec }), effort: Effort::Double }
VCmpxGeI16 "v_cmpx_ge_i16" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::I16, result: CompareResult::Exec }), uses_halves: true }
VCmpxGeI32 "v_cmpx_ge_i32" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::I32, result: CompareResult::Exec }) }
VCmpxGeI64 "v_cmpx_ge_i64" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::I64, result: CompareResult::Exec }), effort: Effort::WideInteger }
VCmpxGeU16 "v_cmpx_ge_u16" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::U16, result: CompareResult::Exec }), uses_halves: true }
VCmpxGeU32 "v_cmpx_ge_u32" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::U32, result: CompareResult::Exec }) }
VCmpxGeU64 "v_cmpx_ge_u64" { family: Family::Compare(Comparison { outcomes: Some(6), operands: N::U64, result: CompareResult::Exec }), effort: Effort::WideInteger }
VCmpxGtF16 "v_cmpx_gt_f16" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::F16, result: CompareResult::Exec }), uses_halves: true }
VCmpxGtF32 "v_cmpx_gt_f32" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::F32, result: CompareResult::Exec }) }
VCmpxGtF64 "v_cmpx_gt_f64" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::F64, result: CompareResult::Exec }), effort: Effort::Double }
VCmpxGtI16 "v_cmpx_gt_i16" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::I16, result: CompareResult::Exec }), uses_halves: true }
VCmpxGtI32 "v_cmpx_gt_i32" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::I32, result: CompareResult::Exec }) }
VCmpxGtI64 "v_cmpx_gt_i64" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::I64, result: CompareResult::Exec }), effort: Effort::WideInteger }
VCmpxGtU16 "v_cmpx_gt_u16" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::U16, result: CompareResult::Exec }), uses_halves: true }
VCmpxGtU32 "v_cmpx_gt_u32" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::U32, result: CompareResult::Exec }) }
VCmpxGtU64 "v_cmpx_gt_u64" { family: Family::Compare(Comparison { outcomes: Some(4), operands: N::U64, result: CompareResult::Exec }), effort: Effort::WideInteger }
VCmpxLeF16 "v_cmpx_le_f16" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::F16, result: CompareResult::Exec }), uses_halves: true }
VCmpxLeF32 "v_cmpx_le_f32" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::F32, result: CompareResult::Exec }) }
VCmpxLeF64 "v_cmpx_le_f64" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::F64, result: CompareResult::Exec }), effort: Effort::Double }
VCmpxLeI16 "v_cmpx_le_i16" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::I16, result: CompareResult::Exec }), uses_halves: true }
VCmpxLeI32 "v_cmpx_le_i32" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::I32, result: CompareResult::Exec }) }
VCmpxLeI64 "v_cmpx_le_i64" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::I64, result: CompareResult::Exec }), effort: Effort::WideInteger }
VCmpxLeU16 "v_cmpx_le_u16" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::U16, result: CompareResult::Exec }), uses_halves: true }
VCmpxLeU32 "v_cmpx_le_u32" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::U32, result: CompareResult::Exec }) }
VCmpxLeU64 "v_cmpx_le_u64" { family: Family::Compare(Comparison { outcomes: Some(3), operands: N::U64, result: CompareResult::Exec }), effort: Effort::WideInteger }
VCmpxLgF16 "v_cmpx_lg_f16" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::F16, result: CompareResult::Exec }), uses_halves: true }
VCmpxLgF32 "v_cmpx_lg_f32" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::F32, result: CompareResult::Exec }) }
VCmpxLgF64 "v_cmpx_lg_f64" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::F64, result: CompareResult::Exec }), effort: Effort::Double }
VCmpxLtF16 "v_cmpx_lt_f16" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::F16, result: CompareResult::Exec }), uses_halves: true }
VCmpxLtF32 "v_cmpx_lt_f32" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::F32, result: CompareResult::Exec }) }
VCmpxLtF64 "v_cmpx_lt_f64" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::F64, result: CompareResult::Exec }), effort: Effort::Double }
VCmpxLtI16 "v_cmpx_lt_i16" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::I16, result: CompareResult::Exec }), uses_halves: true }
VCmpxLtI32 "v_cmpx_lt_i32" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::I32, result: CompareResult::Exec }) }
VCmpxLtI64 "v_cmpx_lt_i64" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::I64, result: CompareResult::Exec }), effort: Effort::WideInteger }
VCmpxLtU16 "v_cmpx_lt_u16" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::U16, result: CompareResult::Exec }), uses_halves: true }
VCmpxLtU32 "v_cmpx_lt_u32" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::U32, result: CompareResult::Exec }) }
VCmpxLtU64 "v_cmpx_lt_u64" { family: Family::Compare(Comparison { outcomes: Some(1), operands: N::U64, result: CompareResult::Exec }), effort: Effort::WideInteger }
VCmpxNeI16 "v_cmpx_ne_i16" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::I16, result: CompareResult::Exec }), uses_halves: true }
VCmpxNeI32 "v_cmpx_ne_i32" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::I32, result: CompareResult::Exec }) }
VCmpxNeI64 "v_cmpx_ne_i64" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::I64, result: CompareResult::Exec }), effort: Effort::WideInteger }
VCmpxNeU16 "v_cmpx_ne_u16" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::U16, result: CompareResult::Exec }), uses_halves: true }
VCmpxNeU32 "v_cmpx_ne_u32" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::U32, result: CompareResult::Exec }) }
VCmpxNeU64 "v_cmpx_ne_u64" { family: Family::Compare(Comparison { outcomes: Some(5), operands: N::U64, result: CompareResult::Exec }), effort: Effort::WideInteger }
VCmpxNeqF16 "v_cmpx_neq_f16" { family: Family::Compare(Comparison { outcomes: Some(13), operands: N::F16, result: CompareResult::Exec }), uses_halves: true }
VCmpxNeqF32 "v_cmpx_neq_f32" { family: Family::Compare(Comparison { outcomes: Some(13), operands: N::F32, result: CompareResult::Exec }) }
VCmpxNeqF64 "v_cmpx_neq_f64" { family: Family::Compare(Comparison { outcomes: Some(13), operands: N::F64, result: CompareResult::Exec }), effort: Effort::Double }
VCmpxNgeF16 "v_cmpx_nge_f16" { family: Family::Compare(Comparison { outcomes: Some(9), operands: N::F16, result: CompareResult::Exec }), uses_halves: true }
VCmpxNgeF32 "v_cmpx_nge_f32" { family: Family::Compare(Comparison { outcomes: Some(9), operands: N::F32, result: CompareResult::Exec }) }
VCmpxNgeF64 "v_cmpx_nge_f64" { family: Family::Compare(Comparison { outcomes: Some(9), operands: N::F64, result: CompareResult::Exec }), effort: Effort::Double }
VCmpxNgtF16 "v_cmpx_ngt_f16" { family: Family::Compare(Comparison { outcomes: Some(11), operands: N::F16, result: CompareResult::Exec }), uses_halves: true }
VCmpxNgtF32 "v_cmpx_ngt_f32" { family: Family::Compare(Comparison { outcomes: Some(11), operands: N::F32, result: CompareResult::Exec }) }
VCmpxNgtF64 "v_cmpx_ngt_f64" { family: Family::Compare(Comparison { outcomes: Some(11), operands: N::F64, result: CompareResult::Exec }), effort: Effort::Double }
VCmpxNleF16 "v_cmpx_nle_f16" { family: Family::Compare(Comparison { outcomes: Some(12), operands: N::F16, result: CompareResult::Exec }), uses_halves: true }
VCmpxNleF32 "v_cmpx_nle_f32" { family: Family::Compare(Comparison { outcomes: Some(12), operands: N::F32, result: CompareResult::Exec }) }
VCmpxNleF64 "v_cmpx_nle_f64" { family: Family::Compare(Comparison { outcomes: Some(12), operands: N::F64, result: CompareResult::Exec }), effort: Effort::Double }
VCmpxNlgF16 "v_cmpx_nlg_f16" { family: Family::Compare(Comparison { outcomes: Some(10), operands: N::F16, result: CompareResult::Exec }), uses_halves: true }
VCmpxNlgF32 "v_cmpx_nlg_f32" { family: Family::Compare(Comparison { outcomes: Some(10), operands: N::F32, result: CompareResult::Exec }) }
VCmpxNlgF64 "v_cmpx_nlg_f64" { family: Family::Compare(Comparison { outcomes: Some(10), operands: N::F64, result: CompareResult::Exec }), effort: Effort::Double }
VCmpxNltF16 "v_cmpx_nlt_f16" { family: Family::Compare(Comparison { outcomes: Some(14), operands: N::F16, result: CompareResult::Exec }), uses_halves: true }
VCmpxNltF32 "v_cmpx_nlt_f32" { family: Family::Compare(Comparison { outcomes: Some(14), operands: N::F32, result: CompareResult::Exec }) }
VCmpxNltF64 "v_cmpx_nlt_f64" { family: Family::Compare(Comparison { outcomes: Some(14), operands: N::F64, result: CompareResult::Exec }), effort: Effort::Double }
VCmpxOF16 "v_cmpx_o_f16" { family: Family::Compare(Comparison { outcomes: Some(7), operands: N::F16, result: CompareResult::Exec }), uses_halves: true }
VCmpxOF32 "v_cmpx_o_f32" { family: Family::Compare(Comparison { outcomes: Some(7), operands: N::F32, result: CompareResult::Exec }) }
VCmpxOF64 "v_cmpx_o_f64" { family: Family::Compare(Comparison { outcomes: Some(7), operands: N::F64, result: CompareResult::Exec }), effort: Effort::Double }
VCmpxTI16 "v_cmpx_t_i16" { family: Family::Compare(Comparison { outcomes: Some(7), operands: N::I16, result: CompareResult::Exec }), uses_halves: true }
VCmpxTI32 "v_cmpx_t_i32" { family: Family::Compare(Comparison { outcomes: Some(7), operands: N::I32, result: CompareResult::Exec }) }
VCmpxTI64 "v_cmpx_t_i64" { family: Family::Compare(Comparison { outcomes: Some(7), operands: N::I64, result: CompareResult::Exec }), effort: Effort::WideInteger }
VCmpxTU16 "v_cmpx_t_u16" { family: Family::Compare(Comparison { outcomes: Some(7), operands: N::U16, result: CompareResult::Exec }), uses_halves: true }
VCmpxTU32 "v_cmpx_t_u32" { family: Family::Compare(Comparison { outcomes: Some(7), operands: N::U32, result: CompareResult::Exec }) }
VCmpxTU64 "v_cmpx_t_u64" { family: Family::Compare(Comparison { outcomes: Some(7), operands: N::U64, result: CompareResult::Exec }), effort: Effort::WideInteger }
VCmpxTruF16 "v_cmpx_tru_f16" { family: Family::Compare(Comparison { outcomes: Some(15), operands: N::F16, result: CompareResult::Exec }), uses_halves: true }
VCmpxTruF32 "v_cmpx_tru_f32" { family: Family::Compare(Comparison { outcomes: Some(15), operands: N::F32, result: CompareResult::Exec }) }
VCmpxTruF64 "v_cmpx_tru_f64" { family: Family::Compare(Comparison { outcomes: Some(15), operands: N::F64, result: CompareResult::Exec }), effort: Effort::Double }
VCmpxUF16 "v_cmpx_u_f16" { family: Family::Compare(Comparison { outcomes: Some(8), operands: N::F16, result: CompareResult::Exec }), uses_halves: true }
VCmpxUF32 "v_cmpx_u_f32" { family: Family::Compare(Comparison { outcomes: Some(8), operands: N::F32, result: CompareResult::Exec }) }
VCmpxUF64 "v_cmpx_u_f64" { family: Family::Compare(Comparison { outcomes: Some(8), operands: N::F64, result: CompareResult::Exec }), effort: Effort::Double }
VCndmaskB16 "v_cndmask_b16" { uses_halves: true }
VCndmaskB32 "v_cndmask_b32" {}
VCosBf16 "v_cos_bf16" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::Bf16, operations: 1 }), uses_halves: true }
VCosF16 "v_cos_f16" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F16, operations: 1 }), uses_halves: true }
VCosF32 "v_cos_f32" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VCubeidF32 "v_cubeid_f32" {}
VCubemaF32 "v_cubema_f32" {}
VCubescF32 "v_cubesc_f32" {}
VCubetcF32 "v_cubetc_f32" {}
VCvtF16Bf8 "v_cvt_f16_bf8" { family: Family::Convert(Conversion { from: N::Bf8, to: N::F16, count: 1, is_scaled: false, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtF16F32 "v_cvt_f16_f32" { uses_halves: true }
VCvtF16Fp8 "v_cvt_f16_fp8" { family: Family::Convert(Conversion { from: N::Fp8, to: N::F16, count: 1, is_scaled: false, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtF16I16 "v_cvt_f16_i16" { uses_halves: true }
VCvtF16U16 "v_cvt_f16_u16" { uses_halves: true }
VCvtF32Bf16 "v_cvt_f32_bf16" { uses_halves: true }
VCvtF32Bf8 "v_cvt_f32_bf8" { family: Family::Convert(Conversion { from: N::Bf8, to: N::F32, count: 1, is_scaled: false, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtF32F16 "v_cvt_f32_f16" { uses_halves: true }
VCvtF32F64 "v_cvt_f32_f64" { effort: Effort::Double }
VCvtF32Fp8 "v_cvt_f32_fp8" { family: Family::Convert(Conversion { from: N::Fp8, to: N::F32, count: 1, is_scaled: false, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtF32I32 "v_cvt_f32_i32" {}
VCvtF32U32 "v_cvt_f32_u32" {}
VCvtF32Ubyte0 "v_cvt_f32_ubyte0" {}
VCvtF32Ubyte1 "v_cvt_f32_ubyte1" {}
VCvtF32Ubyte2 "v_cvt_f32_ubyte2" {}
VCvtF32Ubyte3 "v_cvt_f32_ubyte3" {}
VCvtF64F32 "v_cvt_f64_f32" { effort: Effort::Double }
VCvtF64I32 "v_cvt_f64_i32" { effort: Effort::Double }
VCvtF64U32 "v_cvt_f64_u32" { effort: Effort::Double }
VCvtFlrI32F32 "v_cvt_flr_i32_f32" {}
VCvtI16F16 "v_cvt_i16_f16" { uses_halves: true }
VCvtI32F32 "v_cvt_i32_f32" {}
VCvtI32F64 "v_cvt_i32_f64" { effort: Effort::Double }
VCvtI32I16 "v_cvt_i32_i16" { uses_halves: true }
VCvtNormI16F16 "v_cvt_norm_i16_f16" { uses_halves: true }
VCvtNormU16F16 "v_cvt_norm_u16_f16" { uses_halves: true }
VCvtOffF32I4 "v_cvt_off_f32_i4" {}
VCvtPkBf16F32 "v_cvt_pk_bf16_f32" { uses_halves: true }
VCvtPkBf8F16 "v_cvt_pk_bf8_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Bf8, count: 2, is_scaled: false, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtPkBf8F32 "v_cvt_pk_bf8_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Bf8, count: 2, is_scaled: false, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtPkF16Bf8 "v_cvt_pk_f16_bf8" { family: Family::Convert(Conversion { from: N::Bf8, to: N::F16, count: 2, is_scaled: false, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtPkF16F32 "v_cvt_pk_f16_f32" { uses_halves: true }
VCvtPkF16Fp8 "v_cvt_pk_f16_fp8" { family: Family::Convert(Conversion { from: N::Fp8, to: N::F16, count: 2, is_scaled: false, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtPkF32Bf8 "v_cvt_pk_f32_bf8" { family: Family::Convert(Conversion { from: N::Bf8, to: N::F32, count: 2, is_scaled: false, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtPkF32Fp8 "v_cvt_pk_f32_fp8" { family: Family::Convert(Conversion { from: N::Fp8, to: N::F32, count: 2, is_scaled: false, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtPkFp8F16 "v_cvt_pk_fp8_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Fp8, count: 2, is_scaled: false, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtPkFp8F32 "v_cvt_pk_fp8_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Fp8, count: 2, is_scaled: false, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtPkI16F32 "v_cvt_pk_i16_f32" { uses_halves: true }
VCvtPkI16I32 "v_cvt_pk_i16_i32" { uses_halves: true }
VCvtPkU16F32 "v_cvt_pk_u16_f32" { uses_halves: true }
VCvtPkU16U32 "v_cvt_pk_u16_u32" { uses_halves: true }
VCvtPkU8F32 "v_cvt_pk_u8_f32" {}
VCvtPkaccumU8F32 "v_cvt_pkaccum_u8_f32" {}
VCvtPknormI16F16 "v_cvt_pknorm_i16_f16" { uses_halves: true }
VCvtPknormI16F32 "v_cvt_pknorm_i16_f32" { uses_halves: true }
VCvtPknormU16F16 "v_cvt_pknorm_u16_f16" { uses_halves: true }
VCvtPknormU16F32 "v_cvt_pknorm_u16_f32" { uses_halves: true }
VCvtPkrtzF16F32 "v_cvt_pkrtz_f16_f32" { uses_halves: true }
VCvtRpiI32F32 "v_cvt_rpi_i32_f32" {}
VCvtScalePk16Bf16Bf6 "v_cvt_scale_pk16_bf16_bf6" { family: Family::Convert(Conversion { from: N::Bf6, to: N::Bf16, count: 16, is_scaled: true, has_block_scale: true, is_stochastic: false, splits_random: false }), crosses_lanes: true, uses_halves: true }
VCvtScalePk16Bf16Fp6 "v_cvt_scale_pk16_bf16_fp6" { family: Family::Convert(Conversion { from: N::Fp6, to: N::Bf16, count: 16, is_scaled: true, has_block_scale: true, is_stochastic: false, splits_random: false }), crosses_lanes: true, uses_halves: true }
VCvtScalePk16F16Bf6 "v_cvt_scale_pk16_f16_bf6" { family: Family::Convert(Conversion { from: N::Bf6, to: N::F16, count: 16, is_scaled: true, has_block_scale: true, is_stochastic: false, splits_random: false }), crosses_lanes: true, uses_halves: true }
VCvtScalePk16F16Fp6 "v_cvt_scale_pk16_f16_fp6" { family: Family::Convert(Conversion { from: N::Fp6, to: N::F16, count: 16, is_scaled: true, has_block_scale: true, is_stochastic: false, splits_random: false }), crosses_lanes: true, uses_halves: true }
VCvtScalePk16F32Bf6 "v_cvt_scale_pk16_f32_bf6" { family: Family::Convert(Conversion { from: N::Bf6, to: N::F32, count: 16, is_scaled: true, has_block_scale: true, is_stochastic: false, splits_random: false }), crosses_lanes: true }
VCvtScalePk16F32Fp6 "v_cvt_scale_pk16_f32_fp6" { family: Family::Convert(Conversion { from: N::Fp6, to: N::F32, count: 16, is_scaled: true, has_block_scale: true, is_stochastic: false, splits_random: false }), crosses_lanes: true }
VCvtScalePk8Bf16Bf8 "v_cvt_scale_pk8_bf16_bf8" { family: Family::Convert(Conversion { from: N::Bf8, to: N::Bf16, count: 8, is_scaled: true, has_block_scale: true, is_stochastic: false, splits_random: false }), crosses_lanes: true, uses_halves: true }
VCvtScalePk8Bf16Fp4 "v_cvt_scale_pk8_bf16_fp4" { family: Family::Convert(Conversion { from: N::Fp4, to: N::Bf16, count: 8, is_scaled: true, has_block_scale: true, is_stochastic: false, splits_random: false }), crosses_lanes: true, uses_halves: true }
VCvtScalePk8Bf16Fp8 "v_cvt_scale_pk8_bf16_fp8" { family: Family::Convert(Conversion { from: N::Fp8, to: N::Bf16, count: 8, is_scaled: true, has_block_scale: true, is_stochastic: false, splits_random: false }), crosses_lanes: true, uses_halves: true }
VCvtScalePk8F16Bf8 "v_cvt_scale_pk8_f16_bf8" { family: Family::Convert(Conversion { from: N::Bf8, to: N::F16, count: 8, is_scaled: true, has_block_scale: true, is_stochastic: false, splits_random: false }), crosses_lanes: true, uses_halves: true }
VCvtScalePk8F16Fp4 "v_cvt_scale_pk8_f16_fp4" { family: Family::Convert(Conversion { from: N::Fp4, to: N::F16, count: 8, is_scaled: true, has_block_scale: true, is_stochastic: false, splits_random: false }), crosses_lanes: true, uses_halves: true }
VCvtScalePk8F16Fp8 "v_cvt_scale_pk8_f16_fp8" { family: Family::Convert(Conversion { from: N::Fp8, to: N::F16, count: 8, is_scaled: true, has_block_scale: true, is_stochastic: false, splits_random: false }), crosses_lanes: true, uses_halves: true }
VCvtScalePk8F32Bf8 "v_cvt_scale_pk8_f32_bf8" { family: Family::Convert(Conversion { from: N::Bf8, to: N::F32, count: 8, is_scaled: true, has_block_scale: true, is_stochastic: false, splits_random: false }), crosses_lanes: true }
VCvtScalePk8F32Fp4 "v_cvt_scale_pk8_f32_fp4" { family: Family::Convert(Conversion { from: N::Fp4, to: N::F32, count: 8, is_scaled: true, has_block_scale: true, is_stochastic: false, splits_random: false }), crosses_lanes: true }
VCvtScalePk8F32Fp8 "v_cvt_scale_pk8_f32_fp8" { family: Family::Convert(Conversion { from: N::Fp8, to: N::F32, count: 8, is_scaled: true, has_block_scale: true, is_stochastic: false, splits_random: false }), crosses_lanes: true }
VCvtScalef322xpk16Bf6F32 "v_cvt_scalef32_2xpk16_bf6_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Bf6, count: 32, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtScalef322xpk16Fp6F32 "v_cvt_scalef32_2xpk16_fp6_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Fp6, count: 32, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtScalef32F16Bf8 "v_cvt_scalef32_f16_bf8" { family: Family::Convert(Conversion { from: N::Bf8, to: N::F16, count: 1, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32F16Fp8 "v_cvt_scalef32_f16_fp8" { family: Family::Convert(Conversion { from: N::Fp8, to: N::F16, count: 1, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32F32Bf8 "v_cvt_scalef32_f32_bf8" { family: Family::Convert(Conversion { from: N::Bf8, to: N::F32, count: 1, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtScalef32F32Fp8 "v_cvt_scalef32_f32_fp8" { family: Family::Convert(Conversion { from: N::Fp8, to: N::F32, count: 1, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtScalef32Pk16Bf6Bf16 "v_cvt_scalef32_pk16_bf6_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Bf6, count: 16, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32Pk16Bf6F16 "v_cvt_scalef32_pk16_bf6_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Bf6, count: 16, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32Pk16Bf6F32 "v_cvt_scalef32_pk16_bf6_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Bf6, count: 16, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtScalef32Pk16Fp6Bf16 "v_cvt_scalef32_pk16_fp6_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Fp6, count: 16, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32Pk16Fp6F16 "v_cvt_scalef32_pk16_fp6_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Fp6, count: 16, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32Pk16Fp6F32 "v_cvt_scalef32_pk16_fp6_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Fp6, count: 16, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtScalef32Pk32Bf16Bf6 "v_cvt_scalef32_pk32_bf16_bf6" { family: Family::Convert(Conversion { from: N::Bf6, to: N::Bf16, count: 32, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32Pk32Bf16Fp6 "v_cvt_scalef32_pk32_bf16_fp6" { family: Family::Convert(Conversion { from: N::Fp6, to: N::Bf16, count: 32, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32Pk32Bf6Bf16 "v_cvt_scalef32_pk32_bf6_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Bf6, count: 32, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32Pk32Bf6F16 "v_cvt_scalef32_pk32_bf6_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Bf6, count: 32, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32Pk32F16Bf6 "v_cvt_scalef32_pk32_f16_bf6" { family: Family::Convert(Conversion { from: N::Bf6, to: N::F16, count: 32, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32Pk32F16Fp6 "v_cvt_scalef32_pk32_f16_fp6" { family: Family::Convert(Conversion { from: N::Fp6, to: N::F16, count: 32, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32Pk32F32Bf6 "v_cvt_scalef32_pk32_f32_bf6" { family: Family::Convert(Conversion { from: N::Bf6, to: N::F32, count: 32, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtScalef32Pk32F32Fp6 "v_cvt_scalef32_pk32_f32_fp6" { family: Family::Convert(Conversion { from: N::Fp6, to: N::F32, count: 32, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtScalef32Pk32Fp6Bf16 "v_cvt_scalef32_pk32_fp6_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Fp6, count: 32, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32Pk32Fp6F16 "v_cvt_scalef32_pk32_fp6_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Fp6, count: 32, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32Pk8Bf8Bf16 "v_cvt_scalef32_pk8_bf8_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Bf8, count: 8, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32Pk8Bf8F16 "v_cvt_scalef32_pk8_bf8_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Bf8, count: 8, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32Pk8Bf8F32 "v_cvt_scalef32_pk8_bf8_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Bf8, count: 8, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtScalef32Pk8Fp4Bf16 "v_cvt_scalef32_pk8_fp4_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Fp4, count: 8, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32Pk8Fp4F16 "v_cvt_scalef32_pk8_fp4_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Fp4, count: 8, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32Pk8Fp4F32 "v_cvt_scalef32_pk8_fp4_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Fp4, count: 8, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtScalef32Pk8Fp8Bf16 "v_cvt_scalef32_pk8_fp8_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Fp8, count: 8, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32Pk8Fp8F16 "v_cvt_scalef32_pk8_fp8_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Fp8, count: 8, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32Pk8Fp8F32 "v_cvt_scalef32_pk8_fp8_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Fp8, count: 8, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtScalef32PkBf16Bf8 "v_cvt_scalef32_pk_bf16_bf8" { family: Family::Convert(Conversion { from: N::Bf8, to: N::Bf16, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32PkBf16Fp4 "v_cvt_scalef32_pk_bf16_fp4" { family: Family::Convert(Conversion { from: N::Fp4, to: N::Bf16, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32PkBf16Fp8 "v_cvt_scalef32_pk_bf16_fp8" { family: Family::Convert(Conversion { from: N::Fp8, to: N::Bf16, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32PkBf8Bf16 "v_cvt_scalef32_pk_bf8_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Bf8, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32PkBf8F16 "v_cvt_scalef32_pk_bf8_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Bf8, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32PkBf8F32 "v_cvt_scalef32_pk_bf8_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Bf8, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtScalef32PkF16Bf8 "v_cvt_scalef32_pk_f16_bf8" { family: Family::Convert(Conversion { from: N::Bf8, to: N::F16, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32PkF16Fp4 "v_cvt_scalef32_pk_f16_fp4" { family: Family::Convert(Conversion { from: N::Fp4, to: N::F16, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32PkF16Fp8 "v_cvt_scalef32_pk_f16_fp8" { family: Family::Convert(Conversion { from: N::Fp8, to: N::F16, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32PkF32Bf8 "v_cvt_scalef32_pk_f32_bf8" { family: Family::Convert(Conversion { from: N::Bf8, to: N::F32, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtScalef32PkF32Fp4 "v_cvt_scalef32_pk_f32_fp4" { family: Family::Convert(Conversion { from: N::Fp4, to: N::F32, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtScalef32PkF32Fp8 "v_cvt_scalef32_pk_f32_fp8" { family: Family::Convert(Conversion { from: N::Fp8, to: N::F32, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtScalef32PkFp4Bf16 "v_cvt_scalef32_pk_fp4_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Fp4, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32PkFp4F16 "v_cvt_scalef32_pk_fp4_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Fp4, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32PkFp4F32 "v_cvt_scalef32_pk_fp4_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Fp4, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtScalef32PkFp8Bf16 "v_cvt_scalef32_pk_fp8_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Fp8, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32PkFp8F16 "v_cvt_scalef32_pk_fp8_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Fp8, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }), uses_halves: true }
VCvtScalef32PkFp8F32 "v_cvt_scalef32_pk_fp8_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Fp8, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: false, splits_random: false }) }
VCvtScalef32SrBf8Bf16 "v_cvt_scalef32_sr_bf8_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Bf8, count: 1, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: false }), uses_halves: true }
VCvtScalef32SrBf8F16 "v_cvt_scalef32_sr_bf8_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Bf8, count: 1, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: false }), uses_halves: true }
VCvtScalef32SrBf8F32 "v_cvt_scalef32_sr_bf8_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Bf8, count: 1, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: false }) }
VCvtScalef32SrFp8Bf16 "v_cvt_scalef32_sr_fp8_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Fp8, count: 1, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: false }), uses_halves: true }
VCvtScalef32SrFp8F16 "v_cvt_scalef32_sr_fp8_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Fp8, count: 1, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: false }), uses_halves: true }
VCvtScalef32SrFp8F32 "v_cvt_scalef32_sr_fp8_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Fp8, count: 1, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: false }) }
VCvtScalef32SrPk16Bf6Bf16 "v_cvt_scalef32_sr_pk16_bf6_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Bf6, count: 16, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: true }), uses_halves: true }
VCvtScalef32SrPk16Bf6F16 "v_cvt_scalef32_sr_pk16_bf6_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Bf6, count: 16, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: true }), uses_halves: true }
VCvtScalef32SrPk16Bf6F32 "v_cvt_scalef32_sr_pk16_bf6_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Bf6, count: 16, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: true }) }
VCvtScalef32SrPk16Fp6Bf16 "v_cvt_scalef32_sr_pk16_fp6_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Fp6, count: 16, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: true }), uses_halves: true }
VCvtScalef32SrPk16Fp6F16 "v_cvt_scalef32_sr_pk16_fp6_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Fp6, count: 16, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: true }), uses_halves: true }
VCvtScalef32SrPk16Fp6F32 "v_cvt_scalef32_sr_pk16_fp6_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Fp6, count: 16, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: true }) }
VCvtScalef32SrPk32Bf6Bf16 "v_cvt_scalef32_sr_pk32_bf6_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Bf6, count: 32, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: false }), uses_halves: true }
VCvtScalef32SrPk32Bf6F16 "v_cvt_scalef32_sr_pk32_bf6_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Bf6, count: 32, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: false }), uses_halves: true }
VCvtScalef32SrPk32Bf6F32 "v_cvt_scalef32_sr_pk32_bf6_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Bf6, count: 32, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: false }) }
VCvtScalef32SrPk32Fp6Bf16 "v_cvt_scalef32_sr_pk32_fp6_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Fp6, count: 32, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: false }), uses_halves: true }
VCvtScalef32SrPk32Fp6F16 "v_cvt_scalef32_sr_pk32_fp6_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Fp6, count: 32, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: false }), uses_halves: true }
VCvtScalef32SrPk32Fp6F32 "v_cvt_scalef32_sr_pk32_fp6_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Fp6, count: 32, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: false }) }
VCvtScalef32SrPk8Bf8Bf16 "v_cvt_scalef32_sr_pk8_bf8_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Bf8, count: 8, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: true }), uses_halves: true }
VCvtScalef32SrPk8Bf8F16 "v_cvt_scalef32_sr_pk8_bf8_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Bf8, count: 8, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: true }), uses_halves: true }
VCvtScalef32SrPk8Bf8F32 "v_cvt_scalef32_sr_pk8_bf8_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Bf8, count: 8, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: true }) }
VCvtScalef32SrPk8Fp4Bf16 "v_cvt_scalef32_sr_pk8_fp4_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Fp4, count: 8, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: true }), uses_halves: true }
VCvtScalef32SrPk8Fp4F16 "v_cvt_scalef32_sr_pk8_fp4_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Fp4, count: 8, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: true }), uses_halves: true }
VCvtScalef32SrPk8Fp4F32 "v_cvt_scalef32_sr_pk8_fp4_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Fp4, count: 8, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: true }) }
VCvtScalef32SrPk8Fp8Bf16 "v_cvt_scalef32_sr_pk8_fp8_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Fp8, count: 8, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: true }), uses_halves: true }
VCvtScalef32SrPk8Fp8F16 "v_cvt_scalef32_sr_pk8_fp8_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Fp8, count: 8, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: true }), uses_halves: true }
VCvtScalef32SrPk8Fp8F32 "v_cvt_scalef32_sr_pk8_fp8_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Fp8, count: 8, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: true }) }
VCvtScalef32SrPkFp4Bf16 "v_cvt_scalef32_sr_pk_fp4_bf16" { family: Family::Convert(Conversion { from: N::Bf16, to: N::Fp4, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: false }), uses_halves: true }
VCvtScalef32SrPkFp4F16 "v_cvt_scalef32_sr_pk_fp4_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Fp4, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: false }), uses_halves: true }
VCvtScalef32SrPkFp4F32 "v_cvt_scalef32_sr_pk_fp4_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Fp4, count: 2, is_scaled: true, has_block_scale: false, is_stochastic: true, splits_random: false }) }
VCvtSrBf16F32 "v_cvt_sr_bf16_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Bf16, count: 1, is_scaled: false, has_block_scale: false, is_stochastic: true, splits_random: false }), uses_halves: true }
VCvtSrBf8F16 "v_cvt_sr_bf8_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Bf8, count: 1, is_scaled: false, has_block_scale: false, is_stochastic: true, splits_random: false }), uses_halves: true }
VCvtSrBf8F32 "v_cvt_sr_bf8_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Bf8, count: 1, is_scaled: false, has_block_scale: false, is_stochastic: true, splits_random: false }) }
VCvtSrF16F32 "v_cvt_sr_f16_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::F16, count: 1, is_scaled: false, has_block_scale: false, is_stochastic: true, splits_random: false }), uses_halves: true }
VCvtSrFp8F16 "v_cvt_sr_fp8_f16" { family: Family::Convert(Conversion { from: N::F16, to: N::Fp8, count: 1, is_scaled: false, has_block_scale: false, is_stochastic: true, splits_random: false }), uses_halves: true }
VCvtSrFp8F32 "v_cvt_sr_fp8_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Fp8, count: 1, is_scaled: false, has_block_scale: false, is_stochastic: true, splits_random: false }) }
VCvtSrPkBf16F32 "v_cvt_sr_pk_bf16_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::Bf16, count: 2, is_scaled: false, has_block_scale: false, is_stochastic: true, splits_random: true }), uses_halves: true }
VCvtSrPkF16F32 "v_cvt_sr_pk_f16_f32" { family: Family::Convert(Conversion { from: N::F32, to: N::F16, count: 2, is_scaled: false, has_block_scale: false, is_stochastic: true, splits_random: true }), uses_halves: true }
VCvtU16F16 "v_cvt_u16_f16" { uses_halves: true }
VCvtU32F32 "v_cvt_u32_f32" {}
VCvtU32F64 "v_cvt_u32_f64" { effort: Effort::Double }
VCvtU32U16 "v_cvt_u32_u16" { uses_halves: true }
VDivFixupF16 "v_div_fixup_f16" { uses_halves: true }
VDivFixupF32 "v_div_fixup_f32" {}
VDivFixupF64 "v_div_fixup_f64" { effort: Effort::Double }
VDivFixupLegacyF16 "v_div_fixup_legacy_f16" { uses_halves: true, clears_other_half: true }
VDivFmasF32 "v_div_fmas_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }) }
VDivFmasF64 "v_div_fmas_f64" { arithmetic: Some(Arithmetic { operands: N::F64, operations: 2 }), effort: Effort::Double }
VDivScaleF32 "v_div_scale_f32" {}
VDivScaleF64 "v_div_scale_f64" { effort: Effort::Double }
VDot2Bf16Bf16 "v_dot2_bf16_bf16" { family: Family::Dot { terms: 2, factor: N::Bf16, result: N::Bf16 }, uses_halves: true }
VDot2F16F16 "v_dot2_f16_f16" { family: Family::Dot { terms: 2, factor: N::F16, result: N::F16 }, uses_halves: true }
VDot2F32Bf16 "v_dot2_f32_bf16" { family: Family::Dot { terms: 2, factor: N::Bf16, result: N::F32 }, uses_halves: true }
VDot2F32F16 "v_dot2_f32_f16" { family: Family::Dot { terms: 2, factor: N::F16, result: N::F32 }, uses_halves: true }
VDot2I32I16 "v_dot2_i32_i16" { family: Family::Dot { terms: 2, factor: N::I16, result: N::I32 }, uses_halves: true }
VDot2U32U16 "v_dot2_u32_u16" { family: Family::Dot { terms: 2, factor: N::U16, result: N::U32 }, uses_halves: true }
VDot2cF32Bf16 "v_dot2c_f32_bf16" { family: Family::Dot { terms: 2, factor: N::Bf16, result: N::F32 }, uses_halves: true }
VDot2cF32F16 "v_dot2c_f32_f16" { family: Family::Dot { terms: 2, factor: N::F16, result: N::F32 }, uses_halves: true }
VDot2cI32I16 "v_dot2c_i32_i16" { family: Family::Dot { terms: 2, factor: N::I16, result: N::I32 }, uses_halves: true }
VDot4F32Bf8Bf8 "v_dot4_f32_bf8_bf8" { family: Family::Dot { terms: 4, factor: N::Bf8, result: N::F32 } }
VDot4F32Bf8Fp8 "v_dot4_f32_bf8_fp8" { family: Family::Dot { terms: 4, factor: N::Bf8, result: N::F32 } }
VDot4F32Fp8Bf8 "v_dot4_f32_fp8_bf8" { family: Family::Dot { terms: 4, factor: N::Fp8, result: N::F32 } }
VDot4F32Fp8Fp8 "v_dot4_f32_fp8_fp8" { family: Family::Dot { terms: 4, factor: N::Fp8, result: N::F32 } }
VDot4I32I8 "v_dot4_i32_i8" { family: Family::Dot { terms: 4, factor: N::I8, result: N::I32 } }
VDot4I32Iu8 "v_dot4_i32_iu8" { family: Family::Dot { terms: 4, factor: N::Iu8, result: N::I32 } }
VDot4U32U8 "v_dot4_u32_u8" { family: Family::Dot { terms: 4, factor: N::U8, result: N::U32 } }
VDot4cI32I8 "v_dot4c_i32_i8" { family: Family::Dot { terms: 4, factor: N::I8, result: N::I32 } }
VDot8I32I4 "v_dot8_i32_i4" { family: Family::Dot { terms: 8, factor: N::I4, result: N::I32 } }
VDot8I32Iu4 "v_dot8_i32_iu4" { family: Family::Dot { terms: 8, factor: N::Iu4, result: N::I32 } }
VDot8U32U4 "v_dot8_u32_u4" { family: Family::Dot { terms: 8, factor: N::U4, result: N::U32 } }
VDot8cI32I4 "v_dot8c_i32_i4" { family: Family::Dot { terms: 8, factor: N::I4, result: N::I32 } }
VExpBf16 "v_exp_bf16" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::Bf16, operations: 1 }), uses_halves: true }
VExpF16 "v_exp_f16" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F16, operations: 1 }), uses_halves: true }
VExpF32 "v_exp_f32" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VExpLegacyF32 "v_exp_legacy_f32" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VFfbhI32 "v_ffbh_i32" {}
VFfbhU32 "v_ffbh_u32" {}
VFfblB32 "v_ffbl_b32" {}
VFloorF16 "v_floor_f16" { uses_halves: true }
VFloorF32 "v_floor_f32" {}
VFloorF64 "v_floor_f64" { effort: Effort::Double }
VFmaF16 "v_fma_f16" { arithmetic: Some(Arithmetic { operands: N::F16, operations: 2 }), uses_halves: true }
VFmaF32 "v_fma_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }) }
VFmaF64 "v_fma_f64" { arithmetic: Some(Arithmetic { operands: N::F64, operations: 2 }), effort: Effort::Double }
VFmaLegacyF16 "v_fma_legacy_f16" { arithmetic: Some(Arithmetic { operands: N::F16, operations: 2 }), uses_halves: true, clears_other_half: true }
VFmaLegacyF32 "v_fma_legacy_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }) }
VFmaMixF32 "v_fma_mix_f32" { family: Family::Mixed { narrow: N::F16, writes_high: false }, arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }) }
VFmaMixF32Bf16 "v_fma_mix_f32_bf16" { family: Family::Mixed { narrow: N::Bf16, writes_high: false }, arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }), uses_halves: true }
VFmaMixhiBf16 "v_fma_mixhi_bf16" { family: Family::Mixed { narrow: N::Bf16, writes_high: true }, arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }), uses_halves: true }
VFmaMixhiF16 "v_fma_mixhi_f16" { family: Family::Mixed { narrow: N::F16, writes_high: true }, arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }), uses_halves: true }
VFmaMixloBf16 "v_fma_mixlo_bf16" { family: Family::Mixed { narrow: N::Bf16, writes_high: false }, arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }), uses_halves: true }
VFmaMixloF16 "v_fma_mixlo_f16" { family: Family::Mixed { narrow: N::F16, writes_high: false }, arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }), uses_halves: true }
VFmaakF16 "v_fmaak_f16" { arithmetic: Some(Arithmetic { operands: N::F16, operations: 2 }), uses_halves: true }
VFmaakF32 "v_fmaak_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }) }
VFmaakF64 "v_fmaak_f64" { arithmetic: Some(Arithmetic { operands: N::F64, operations: 2 }), effort: Effort::Double }
VFmacF16 "v_fmac_f16" { arithmetic: Some(Arithmetic { operands: N::F16, operations: 2 }), uses_halves: true, accumulates: true }
VFmacF32 "v_fmac_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }), accumulates: true }
VFmacF64 "v_fmac_f64" { arithmetic: Some(Arithmetic { operands: N::F64, operations: 2 }), effort: Effort::Double, accumulates: true }
VFmacLegacyF32 "v_fmac_legacy_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }), accumulates: true }
VFmamkF16 "v_fmamk_f16" { arithmetic: Some(Arithmetic { operands: N::F16, operations: 2 }), uses_halves: true }
VFmamkF32 "v_fmamk_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }) }
VFmamkF64 "v_fmamk_f64" { arithmetic: Some(Arithmetic { operands: N::F64, operations: 2 }), effort: Effort::Double }
VFractF16 "v_fract_f16" { uses_halves: true }
VFractF32 "v_fract_f32" {}
VFractF64 "v_fract_f64" { effort: Effort::Double }
VFrexpExpI16F16 "v_frexp_exp_i16_f16" { uses_halves: true }
VFrexpExpI32F32 "v_frexp_exp_i32_f32" {}
VFrexpExpI32F64 "v_frexp_exp_i32_f64" { effort: Effort::Double }
VFrexpMantF16 "v_frexp_mant_f16" { uses_halves: true }
VFrexpMantF32 "v_frexp_mant_f32" {}
VFrexpMantF64 "v_frexp_mant_f64" { effort: Effort::Double }
VIllegal "v_illegal" {}
VInterpMovF32 "v_interp_mov_f32" { is_graphics: true }
VInterpP10F16F32 "v_interp_p10_f16_f32" { is_graphics: true }
VInterpP10F32 "v_interp_p10_f32" { is_graphics: true }
VInterpP10RtzF16F32 "v_interp_p10_rtz_f16_f32" { is_graphics: true }
VInterpP1F32 "v_interp_p1_f32" { is_graphics: true }
VInterpP1llF16 "v_interp_p1ll_f16" { is_graphics: true }
VInterpP1lvF16 "v_interp_p1lv_f16" { is_graphics: true }
VInterpP2F16 "v_interp_p2_f16" { is_graphics: true }
VInterpP2F16F32 "v_interp_p2_f16_f32" { is_graphics: true }
VInterpP2F32 "v_interp_p2_f32" { is_graphics: true }
VInterpP2LegacyF16 "v_interp_p2_legacy_f16" { is_graphics: true }
VInterpP2RtzF16F32 "v_interp_p2_rtz_f16_f32" { is_graphics: true }
VLdexpF16 "v_ldexp_f16" { uses_halves: true }
VLdexpF32 "v_ldexp_f32" {}
VLdexpF64 "v_ldexp_f64" { effort: Effort::Double }
VLerpU8 "v_lerp_u8" {}
VLogBf16 "v_log_bf16" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::Bf16, operations: 1 }), uses_halves: true }
VLogF16 "v_log_f16" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F16, operations: 1 }), uses_halves: true }
VLogF32 "v_log_f32" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VLogLegacyF32 "v_log_legacy_f32" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VLshlAddU32 "v_lshl_add_u32" {}
VLshlAddU64 "v_lshl_add_u64" { effort: Effort::WideInteger }
VLshlOrB32 "v_lshl_or_b32" {}
VLshlrevB16 "v_lshlrev_b16" { uses_halves: true }
VLshlrevB32 "v_lshlrev_b32" {}
VLshlrevB64 "v_lshlrev_b64" { effort: Effort::WideInteger }
VLshrrevB16 "v_lshrrev_b16" { uses_halves: true }
VLshrrevB32 "v_lshrrev_b32" {}
VLshrrevB64 "v_lshrrev_b64" { effort: Effort::WideInteger }
VMacF16 "v_mac_f16" { arithmetic: Some(Arithmetic { operands: N::F16, operations: 2 }), uses_halves: true, accumulates: true }
VMacF32 "v_mac_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }), accumulates: true }
VMacLegacyF32 "v_mac_legacy_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }), accumulates: true }
VMadF16 "v_mad_f16" { arithmetic: Some(Arithmetic { operands: N::F16, operations: 2 }), uses_halves: true }
VMadF32 "v_mad_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }) }
VMadI16 "v_mad_i16" { uses_halves: true }
VMadI32I16 "v_mad_i32_i16" { uses_halves: true }
VMadI32I24 "v_mad_i32_i24" {}
VMadI64I32 "v_mad_i64_i32" { effort: Effort::Multiplication }
VMadLegacyF16 "v_mad_legacy_f16" { arithmetic: Some(Arithmetic { operands: N::F16, operations: 2 }), uses_halves: true, clears_other_half: true }
VMadLegacyF32 "v_mad_legacy_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }) }
VMadLegacyI16 "v_mad_legacy_i16" { uses_halves: true, clears_other_half: true }
VMadLegacyU16 "v_mad_legacy_u16" { uses_halves: true, clears_other_half: true }
VMadMixF32 "v_mad_mix_f32" { family: Family::Mixed { narrow: N::F16, writes_high: false }, arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }) }
VMadMixhiF16 "v_mad_mixhi_f16" { family: Family::Mixed { narrow: N::F16, writes_high: true }, arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }), uses_halves: true }
VMadMixloF16 "v_mad_mixlo_f16" { family: Family::Mixed { narrow: N::F16, writes_high: false }, arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }), uses_halves: true }
VMadU16 "v_mad_u16" { uses_halves: true }
VMadU32 "v_mad_u32" { effort: Effort::Multiplication }
VMadU32U16 "v_mad_u32_u16" { uses_halves: true }
VMadU32U24 "v_mad_u32_u24" {}
VMadU64U32 "v_mad_u64_u32" { effort: Effort::Multiplication }
VMadakF16 "v_madak_f16" { arithmetic: Some(Arithmetic { operands: N::F16, operations: 2 }), uses_halves: true }
VMadakF32 "v_madak_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }) }
VMadmkF16 "v_madmk_f16" { arithmetic: Some(Arithmetic { operands: N::F16, operations: 2 }), uses_halves: true }
VMadmkF32 "v_madmk_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }) }
VMax3F16 "v_max3_f16" { uses_halves: true }
VMax3F32 "v_max3_f32" {}
VMax3I16 "v_max3_i16" { uses_halves: true }
VMax3I32 "v_max3_i32" {}
VMax3U16 "v_max3_u16" { uses_halves: true }
VMax3U32 "v_max3_u32" {}
VMaxF16 "v_max_f16" { uses_halves: true }
VMaxF32 "v_max_f32" {}
VMaxF64 "v_max_f64" { effort: Effort::Double }
VMaxI16 "v_max_i16" { uses_halves: true }
VMaxI32 "v_max_i32" {}
VMaxI64 "v_max_i64" { effort: Effort::WideInteger }
VMaxU16 "v_max_u16" { uses_halves: true }
VMaxU32 "v_max_u32" {}
VMaxU64 "v_max_u64" { effort: Effort::WideInteger }
VMaximum3F16 "v_maximum3_f16" { uses_halves: true }
VMaximum3F32 "v_maximum3_f32" {}
VMaximumF16 "v_maximum_f16" { uses_halves: true }
VMaximumF32 "v_maximum_f32" {}
VMaximumF64 "v_maximum_f64" { effort: Effort::Double }
VMaximumminimumF16 "v_maximumminimum_f16" { uses_halves: true }
VMaximumminimumF32 "v_maximumminimum_f32" {}
VMaxminF16 "v_maxmin_f16" { uses_halves: true }
VMaxminF32 "v_maxmin_f32" {}
VMaxminI32 "v_maxmin_i32" {}
VMaxminU32 "v_maxmin_u32" {}
VMbcntHiU32B32 "v_mbcnt_hi_u32_b32" {}
VMbcntLoU32B32 "v_mbcnt_lo_u32_b32" {}
VMed3F16 "v_med3_f16" { uses_halves: true }
VMed3F32 "v_med3_f32" {}
VMed3I16 "v_med3_i16" { uses_halves: true }
VMed3I32 "v_med3_i32" {}
VMed3U16 "v_med3_u16" { uses_halves: true }
VMed3U32 "v_med3_u32" {}
VMfmaF3216x16x128F8f6f4 "v_mfma_f32_16x16x128_f8f6f4" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F8f6f4, N::F8f6f4] }), crosses_lanes: true }
VMfmaF3216x16x16Bf16 "v_mfma_f32_16x16x16_bf16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 16, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VMfmaF3216x16x16F16 "v_mfma_f32_16x16x16_f16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 16, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F16, N::F16] }), crosses_lanes: true }
VMfmaF3216x16x14bF32 "v_mfma_f32_16x16x1_4b_f32" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 1, blocks: 4, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F32, N::F32] }), crosses_lanes: true }
VMfmaF3216x16x24bBf16 "v_mfma_f32_16x16x2_4b_bf16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 2, blocks: 4, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VMfmaF3216x16x32Bf16 "v_mfma_f32_16x16x32_bf16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VMfmaF3216x16x32Bf8Bf8 "v_mfma_f32_16x16x32_bf8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Bf8] }), crosses_lanes: true }
VMfmaF3216x16x32Bf8Fp8 "v_mfma_f32_16x16x32_bf8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Fp8] }), crosses_lanes: true }
VMfmaF3216x16x32F16 "v_mfma_f32_16x16x32_f16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F16, N::F16] }), crosses_lanes: true }
VMfmaF3216x16x32Fp8Bf8 "v_mfma_f32_16x16x32_fp8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Bf8] }), crosses_lanes: true }
VMfmaF3216x16x32Fp8Fp8 "v_mfma_f32_16x16x32_fp8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Fp8] }), crosses_lanes: true }
VMfmaF3216x16x44bBf16 "v_mfma_f32_16x16x4_4b_bf16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 4, blocks: 4, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VMfmaF3216x16x44bF16 "v_mfma_f32_16x16x4_4b_f16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 4, blocks: 4, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F16, N::F16] }), crosses_lanes: true }
VMfmaF3216x16x4F32 "v_mfma_f32_16x16x4_f32" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 4, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F32, N::F32] }), crosses_lanes: true }
VMfmaF3216x16x8Bf16 "v_mfma_f32_16x16x8_bf16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 8, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VMfmaF3216x16x8Xf32 "v_mfma_f32_16x16x8_xf32" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 8, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Xf32, N::Xf32] }), crosses_lanes: true }
VMfmaF3232x32x16Bf16 "v_mfma_f32_32x32x16_bf16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 16, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VMfmaF3232x32x16Bf8Bf8 "v_mfma_f32_32x32x16_bf8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 16, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Bf8] }), crosses_lanes: true }
VMfmaF3232x32x16Bf8Fp8 "v_mfma_f32_32x32x16_bf8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 16, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Fp8] }), crosses_lanes: true }
VMfmaF3232x32x16F16 "v_mfma_f32_32x32x16_f16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 16, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F16, N::F16] }), crosses_lanes: true }
VMfmaF3232x32x16Fp8Bf8 "v_mfma_f32_32x32x16_fp8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 16, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Bf8] }), crosses_lanes: true }
VMfmaF3232x32x16Fp8Fp8 "v_mfma_f32_32x32x16_fp8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 16, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Fp8] }), crosses_lanes: true }
VMfmaF3232x32x12bF32 "v_mfma_f32_32x32x1_2b_f32" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 1, blocks: 2, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F32, N::F32] }), crosses_lanes: true }
VMfmaF3232x32x22bBf16 "v_mfma_f32_32x32x2_2b_bf16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 2, blocks: 2, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VMfmaF3232x32x2F32 "v_mfma_f32_32x32x2_f32" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 2, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F32, N::F32] }), crosses_lanes: true }
VMfmaF3232x32x42bBf16 "v_mfma_f32_32x32x4_2b_bf16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 4, blocks: 2, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VMfmaF3232x32x42bF16 "v_mfma_f32_32x32x4_2b_f16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 4, blocks: 2, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F16, N::F16] }), crosses_lanes: true }
VMfmaF3232x32x4Bf16 "v_mfma_f32_32x32x4_bf16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 4, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VMfmaF3232x32x4Xf32 "v_mfma_f32_32x32x4_xf32" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 4, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Xf32, N::Xf32] }), crosses_lanes: true }
VMfmaF3232x32x64F8f6f4 "v_mfma_f32_32x32x64_f8f6f4" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 64, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F8f6f4, N::F8f6f4] }), crosses_lanes: true }
VMfmaF3232x32x8Bf16 "v_mfma_f32_32x32x8_bf16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 8, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VMfmaF3232x32x8F16 "v_mfma_f32_32x32x8_f16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 8, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F16, N::F16] }), crosses_lanes: true }
VMfmaF324x4x116bF32 "v_mfma_f32_4x4x1_16b_f32" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 4, size: 4, depth: 1, blocks: 16, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F32, N::F32] }), crosses_lanes: true }
VMfmaF324x4x216bBf16 "v_mfma_f32_4x4x2_16b_bf16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 4, size: 4, depth: 2, blocks: 16, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VMfmaF324x4x416bBf16 "v_mfma_f32_4x4x4_16b_bf16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 4, size: 4, depth: 4, blocks: 16, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VMfmaF324x4x416bF16 "v_mfma_f32_4x4x4_16b_f16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 4, size: 4, depth: 4, blocks: 16, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F16, N::F16] }), crosses_lanes: true }
VMfmaF6416x16x4F64 "v_mfma_f64_16x16x4_f64" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 4, blocks: 1, scaled_values: 0, result: N::F64, addend: N::F64, factors: [N::F64, N::F64] }), crosses_lanes: true }
VMfmaF644x4x44bF64 "v_mfma_f64_4x4x4_4b_f64" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 4, size: 4, depth: 4, blocks: 4, scaled_values: 0, result: N::F64, addend: N::F64, factors: [N::F64, N::F64] }), crosses_lanes: true }
VMfmaI3216x16x16I8 "v_mfma_i32_16x16x16_i8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 16, blocks: 1, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::I8, N::I8] }), crosses_lanes: true }
VMfmaI3216x16x32I8 "v_mfma_i32_16x16x32_i8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::I8, N::I8] }), crosses_lanes: true }
VMfmaI3216x16x44bI8 "v_mfma_i32_16x16x4_4b_i8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 4, blocks: 4, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::I8, N::I8] }), crosses_lanes: true }
VMfmaI3216x16x64I8 "v_mfma_i32_16x16x64_i8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::I8, N::I8] }), crosses_lanes: true }
VMfmaI3232x32x16I8 "v_mfma_i32_32x32x16_i8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 16, blocks: 1, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::I8, N::I8] }), crosses_lanes: true }
VMfmaI3232x32x32I8 "v_mfma_i32_32x32x32_i8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 32, blocks: 1, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::I8, N::I8] }), crosses_lanes: true }
VMfmaI3232x32x42bI8 "v_mfma_i32_32x32x4_2b_i8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 4, blocks: 2, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::I8, N::I8] }), crosses_lanes: true }
VMfmaI3232x32x8I8 "v_mfma_i32_32x32x8_i8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 8, blocks: 1, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::I8, N::I8] }), crosses_lanes: true }
VMfmaI324x4x416bI8 "v_mfma_i32_4x4x4_16b_i8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 4, size: 4, depth: 4, blocks: 16, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::I8, N::I8] }), crosses_lanes: true }
VMfmaLdScaleB32 "v_mfma_ld_scale_b32" {}
VMfmaScaleF3216x16x128F8f6f4 "v_mfma_scale_f32_16x16x128_f8f6f4" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 32, result: N::F32, addend: N::F32, factors: [N::F8f6f4, N::F8f6f4] }), crosses_lanes: true }
VMfmaScaleF3232x32x64F8f6f4 "v_mfma_scale_f32_32x32x64_f8f6f4" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: false, rows: 32, size: 32, depth: 64, blocks: 1, scaled_values: 32, result: N::F32, addend: N::F32, factors: [N::F8f6f4, N::F8f6f4] }), crosses_lanes: true }
VMin3F16 "v_min3_f16" { uses_halves: true }
VMin3F32 "v_min3_f32" {}
VMin3I16 "v_min3_i16" { uses_halves: true }
VMin3I32 "v_min3_i32" {}
VMin3U16 "v_min3_u16" { uses_halves: true }
VMin3U32 "v_min3_u32" {}
VMinF16 "v_min_f16" { uses_halves: true }
VMinF32 "v_min_f32" {}
VMinF64 "v_min_f64" { effort: Effort::Double }
VMinI16 "v_min_i16" { uses_halves: true }
VMinI32 "v_min_i32" {}
VMinI64 "v_min_i64" { effort: Effort::WideInteger }
VMinU16 "v_min_u16" { uses_halves: true }
VMinU32 "v_min_u32" {}
VMinU64 "v_min_u64" { effort: Effort::WideInteger }
VMinimum3F16 "v_minimum3_f16" { uses_halves: true }
VMinimum3F32 "v_minimum3_f32" {}
VMinimumF16 "v_minimum_f16" { uses_halves: true }
VMinimumF32 "v_minimum_f32" {}
VMinimumF64 "v_minimum_f64" { effort: Effort::Double }
VMinimummaximumF16 "v_minimummaximum_f16" { uses_halves: true }
VMinimummaximumF32 "v_minimummaximum_f32" {}
VMinmaxF16 "v_minmax_f16" { uses_halves: true }
VMinmaxF32 "v_minmax_f32" {}
VMinmaxI32 "v_minmax_i32" {}
VMinmaxU32 "v_minmax_u32" {}
VMovB16 "v_mov_b16" { uses_halves: true }
VMovB32 "v_mov_b32" {}
VMovB64 "v_mov_b64" { effort: Effort::WideInteger }
VMovreldB32 "v_movreld_b32" { indexes: Some(RegisterFile::Vgprs) }
VMovrelsB32 "v_movrels_b32" { indexes: Some(RegisterFile::Vgprs) }
VMovrelsd2B32 "v_movrelsd_2_b32" { indexes: Some(RegisterFile::Vgprs) }
VMovrelsdB32 "v_movrelsd_b32" { indexes: Some(RegisterFile::Vgprs) }
VMqsadPkU16U8 "v_mqsad_pk_u16_u8" { uses_halves: true }
VMqsadU32U8 "v_mqsad_u32_u8" {}
VMsadU8 "v_msad_u8" {}
VMulF16 "v_mul_f16" { arithmetic: Some(Arithmetic { operands: N::F16, operations: 1 }), uses_halves: true }
VMulF32 "v_mul_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VMulF64 "v_mul_f64" { arithmetic: Some(Arithmetic { operands: N::F64, operations: 1 }), effort: Effort::Double }
VMulHiI32 "v_mul_hi_i32" { effort: Effort::Multiplication }
VMulHiI32I24 "v_mul_hi_i32_i24" {}
VMulHiU32 "v_mul_hi_u32" { effort: Effort::Multiplication }
VMulHiU32U24 "v_mul_hi_u32_u24" {}
VMulI32I24 "v_mul_i32_i24" {}
VMulLegacyF32 "v_mul_legacy_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VMulLoI32 "v_mul_lo_i32" { effort: Effort::Multiplication }
VMulLoU16 "v_mul_lo_u16" { uses_halves: true }
VMulLoU32 "v_mul_lo_u32" { effort: Effort::Multiplication }
VMulU32U24 "v_mul_u32_u24" {}
VMulU64 "v_mul_u64" { effort: Effort::WideInteger }
VMullitF32 "v_mullit_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VNop "v_nop" {}
VNotB16 "v_not_b16" { uses_halves: true }
VNotB32 "v_not_b32" {}
VOr3B32 "v_or3_b32" {}
VOrB16 "v_or_b16" { uses_halves: true }
VOrB32 "v_or_b32" {}
VPackB32F16 "v_pack_b32_f16" { uses_halves: true }
VPermB32 "v_perm_b32" {}
VPermPk16B4U4 "v_perm_pk16_b4_u4" {}
VPermPk16B6U4 "v_perm_pk16_b6_u4" {}
VPermPk16B8U4 "v_perm_pk16_b8_u4" {}
VPermlane16B32 "v_permlane16_b32" { hazard: Hazard::LanePermute, crosses_lanes: true }
VPermlane16SwapB32 "v_permlane16_swap_b32" { hazard: Hazard::LanePermute, crosses_lanes: true, swaps: true }
VPermlane16VarB32 "v_permlane16_var_b32" { hazard: Hazard::LanePermute, crosses_lanes: true }
VPermlane32SwapB32 "v_permlane32_swap_b32" { hazard: Hazard::LanePermute, crosses_lanes: true, swaps: true }
VPermlane64B32 "v_permlane64_b32" { hazard: Hazard::LanePermute, crosses_lanes: true }
VPermlaneBcastB32 "v_permlane_bcast_b32" { hazard: Hazard::LanePermute, crosses_lanes: true }
VPermlaneDownB32 "v_permlane_down_b32" { hazard: Hazard::LanePermute, crosses_lanes: true }
VPermlaneIdxGenB32 "v_permlane_idx_gen_b32" { hazard: Hazard::LanePermute, crosses_lanes: true }
VPermlaneUpB32 "v_permlane_up_b32" { hazard: Hazard::LanePermute, crosses_lanes: true }
VPermlaneXorB32 "v_permlane_xor_b32" { hazard: Hazard::LanePermute, crosses_lanes: true }
VPermlanex16B32 "v_permlanex16_b32" { hazard: Hazard::LanePermute, crosses_lanes: true }
VPermlanex16VarB32 "v_permlanex16_var_b32" { hazard: Hazard::LanePermute, crosses_lanes: true }
VPipeflush "v_pipeflush" {}
VPkAddBf16 "v_pk_add_bf16" { arithmetic: Some(Arithmetic { operands: N::Bf16, operations: 2 }), uses_halves: true }
VPkAddF16 "v_pk_add_f16" { arithmetic: Some(Arithmetic { operands: N::F16, operations: 2 }), uses_halves: true }
VPkAddF32 "v_pk_add_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }) }
VPkAddI16 "v_pk_add_i16" { uses_halves: true }
VPkAddMaxI16 "v_pk_add_max_i16" { uses_halves: true }
VPkAddMaxU16 "v_pk_add_max_u16" { uses_halves: true }
VPkAddMinI16 "v_pk_add_min_i16" { uses_halves: true }
VPkAddMinU16 "v_pk_add_min_u16" { uses_halves: true }
VPkAddU16 "v_pk_add_u16" { uses_halves: true }
VPkAshrrevI16 "v_pk_ashrrev_i16" { uses_halves: true }
VPkFmaBf16 "v_pk_fma_bf16" { arithmetic: Some(Arithmetic { operands: N::Bf16, operations: 4 }), uses_halves: true }
VPkFmaF16 "v_pk_fma_f16" { arithmetic: Some(Arithmetic { operands: N::F16, operations: 4 }), uses_halves: true }
VPkFmaF32 "v_pk_fma_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 4 }) }
VPkFmacF16 "v_pk_fmac_f16" { arithmetic: Some(Arithmetic { operands: N::F16, operations: 4 }), uses_halves: true, accumulates: true }
VPkLshlrevB16 "v_pk_lshlrev_b16" { uses_halves: true }
VPkLshrrevB16 "v_pk_lshrrev_b16" { uses_halves: true }
VPkMadI16 "v_pk_mad_i16" { uses_halves: true }
VPkMadU16 "v_pk_mad_u16" { uses_halves: true }
VPkMax3F16 "v_pk_max3_f16" { uses_halves: true }
VPkMax3I16 "v_pk_max3_i16" { uses_halves: true }
VPkMax3U16 "v_pk_max3_u16" { uses_halves: true }
VPkMaxBf16 "v_pk_max_bf16" { uses_halves: true }
VPkMaxF16 "v_pk_max_f16" { uses_halves: true }
VPkMaxI16 "v_pk_max_i16" { uses_halves: true }
VPkMaxU16 "v_pk_max_u16" { uses_halves: true }
VPkMaximum3F16 "v_pk_maximum3_f16" { uses_halves: true }
VPkMaximumF16 "v_pk_maximum_f16" { uses_halves: true }
VPkMin3F16 "v_pk_min3_f16" { uses_halves: true }
VPkMin3I16 "v_pk_min3_i16" { uses_halves: true }
VPkMin3U16 "v_pk_min3_u16" { uses_halves: true }
VPkMinBf16 "v_pk_min_bf16" { uses_halves: true }
VPkMinF16 "v_pk_min_f16" { uses_halves: true }
VPkMinI16 "v_pk_min_i16" { uses_halves: true }
VPkMinU16 "v_pk_min_u16" { uses_halves: true }
VPkMinimum3F16 "v_pk_minimum3_f16" { uses_halves: true }
VPkMinimumF16 "v_pk_minimum_f16" { uses_halves: true }
VPkMovB32 "v_pk_mov_b32" {}
VPkMulBf16 "v_pk_mul_bf16" { arithmetic: Some(Arithmetic { operands: N::Bf16, operations: 2 }), uses_halves: true }
VPkMulF16 "v_pk_mul_f16" { arithmetic: Some(Arithmetic { operands: N::F16, operations: 2 }), uses_halves: true }
VPkMulF32 "v_pk_mul_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 2 }) }
VPkMulLoU16 "v_pk_mul_lo_u16" { uses_halves: true }
VPkSubI16 "v_pk_sub_i16" { uses_halves: true }
VPkSubU16 "v_pk_sub_u16" { uses_halves: true }
VPrngB32 "v_prng_b32" {}
VQsadPkU16U8 "v_qsad_pk_u16_u8" { uses_halves: true }
VRcpBf16 "v_rcp_bf16" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::Bf16, operations: 1 }), uses_halves: true }
VRcpF16 "v_rcp_f16" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F16, operations: 1 }), uses_halves: true }
VRcpF32 "v_rcp_f32" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VRcpF64 "v_rcp_f64" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F64, operations: 1 }), effort: Effort::Double }
VRcpIflagF32 "v_rcp_iflag_f32" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VReadfirstlaneB32 "v_readfirstlane_b32" { hazard: Hazard::LaneRead, crosses_lanes: true }
VReadlaneB32 "v_readlane_b32" { hazard: Hazard::LaneRead, crosses_lanes: true }
VRndneF16 "v_rndne_f16" { uses_halves: true }
VRndneF32 "v_rndne_f32" {}
VRndneF64 "v_rndne_f64" { effort: Effort::Double }
VRsqBf16 "v_rsq_bf16" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::Bf16, operations: 1 }), uses_halves: true }
VRsqF16 "v_rsq_f16" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F16, operations: 1 }), uses_halves: true }
VRsqF32 "v_rsq_f32" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VRsqF64 "v_rsq_f64" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F64, operations: 1 }), effort: Effort::Double }
VSExpF16 "v_s_exp_f16" { family: Family::ScalarTwin(Op::VExpF16), hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F16, operations: 1 }), uses_halves: true }
VSExpF32 "v_s_exp_f32" { family: Family::ScalarTwin(Op::VExpF32), hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VSLogF16 "v_s_log_f16" { family: Family::ScalarTwin(Op::VLogF16), hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F16, operations: 1 }), uses_halves: true }
VSLogF32 "v_s_log_f32" { family: Family::ScalarTwin(Op::VLogF32), hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VSRcpF16 "v_s_rcp_f16" { family: Family::ScalarTwin(Op::VRcpF16), hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F16, operations: 1 }), uses_halves: true }
VSRcpF32 "v_s_rcp_f32" { family: Family::ScalarTwin(Op::VRcpF32), hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VSRsqF16 "v_s_rsq_f16" { family: Family::ScalarTwin(Op::VRsqF16), hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F16, operations: 1 }), uses_halves: true }
VSRsqF32 "v_s_rsq_f32" { family: Family::ScalarTwin(Op::VRsqF32), hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VSSqrtF16 "v_s_sqrt_f16" { family: Family::ScalarTwin(Op::VSqrtF16), hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F16, operations: 1 }), uses_halves: true }
VSSqrtF32 "v_s_sqrt_f32" { family: Family::ScalarTwin(Op::VSqrtF32), hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VSadHiU8 "v_sad_hi_u8" {}
VSadU16 "v_sad_u16" { uses_halves: true }
VSadU32 "v_sad_u32" {}
VSadU8 "v_sad_u8" {}
VSatPk4I4I8 "v_sat_pk4_i4_i8" {}
VSatPk4U4U8 "v_sat_pk4_u4_u8" {}
VSatPkU8I16 "v_sat_pk_u8_i16" { uses_halves: true }
VScreenPartition4seB32 "v_screen_partition_4se_b32" {}
VSinBf16 "v_sin_bf16" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::Bf16, operations: 1 }), uses_halves: true }
VSinF16 "v_sin_f16" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F16, operations: 1 }), uses_halves: true }
VSinF32 "v_sin_f32" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VSmfmacF3216x16x128Bf8Bf8 "v_smfmac_f32_16x16x128_bf8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Bf8] }), crosses_lanes: true }
VSmfmacF3216x16x128Bf8Fp8 "v_smfmac_f32_16x16x128_bf8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Fp8] }), crosses_lanes: true }
VSmfmacF3216x16x128Fp8Bf8 "v_smfmac_f32_16x16x128_fp8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Bf8] }), crosses_lanes: true }
VSmfmacF3216x16x128Fp8Fp8 "v_smfmac_f32_16x16x128_fp8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Fp8] }), crosses_lanes: true }
VSmfmacF3216x16x32Bf16 "v_smfmac_f32_16x16x32_bf16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VSmfmacF3216x16x32F16 "v_smfmac_f32_16x16x32_f16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F16, N::F16] }), crosses_lanes: true }
VSmfmacF3216x16x64Bf16 "v_smfmac_f32_16x16x64_bf16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VSmfmacF3216x16x64Bf8Bf8 "v_smfmac_f32_16x16x64_bf8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Bf8] }), crosses_lanes: true }
VSmfmacF3216x16x64Bf8Fp8 "v_smfmac_f32_16x16x64_bf8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Fp8] }), crosses_lanes: true }
VSmfmacF3216x16x64F16 "v_smfmac_f32_16x16x64_f16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F16, N::F16] }), crosses_lanes: true }
VSmfmacF3216x16x64Fp8Bf8 "v_smfmac_f32_16x16x64_fp8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Bf8] }), crosses_lanes: true }
VSmfmacF3216x16x64Fp8Fp8 "v_smfmac_f32_16x16x64_fp8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Fp8] }), crosses_lanes: true }
VSmfmacF3232x32x16Bf16 "v_smfmac_f32_32x32x16_bf16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 32, size: 32, depth: 16, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VSmfmacF3232x32x16F16 "v_smfmac_f32_32x32x16_f16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 32, size: 32, depth: 16, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F16, N::F16] }), crosses_lanes: true }
VSmfmacF3232x32x32Bf16 "v_smfmac_f32_32x32x32_bf16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 32, size: 32, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VSmfmacF3232x32x32Bf8Bf8 "v_smfmac_f32_32x32x32_bf8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 32, size: 32, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Bf8] }), crosses_lanes: true }
VSmfmacF3232x32x32Bf8Fp8 "v_smfmac_f32_32x32x32_bf8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 32, size: 32, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Fp8] }), crosses_lanes: true }
VSmfmacF3232x32x32F16 "v_smfmac_f32_32x32x32_f16" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 32, size: 32, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F16, N::F16] }), crosses_lanes: true }
VSmfmacF3232x32x32Fp8Bf8 "v_smfmac_f32_32x32x32_fp8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 32, size: 32, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Bf8] }), crosses_lanes: true }
VSmfmacF3232x32x32Fp8Fp8 "v_smfmac_f32_32x32x32_fp8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 32, size: 32, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Fp8] }), crosses_lanes: true }
VSmfmacF3232x32x64Bf8Bf8 "v_smfmac_f32_32x32x64_bf8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 32, size: 32, depth: 64, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Bf8] }), crosses_lanes: true }
VSmfmacF3232x32x64Bf8Fp8 "v_smfmac_f32_32x32x64_bf8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 32, size: 32, depth: 64, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Fp8] }), crosses_lanes: true }
VSmfmacF3232x32x64Fp8Bf8 "v_smfmac_f32_32x32x64_fp8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 32, size: 32, depth: 64, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Bf8] }), crosses_lanes: true }
VSmfmacF3232x32x64Fp8Fp8 "v_smfmac_f32_32x32x64_fp8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 32, size: 32, depth: 64, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Fp8] }), crosses_lanes: true }
VSmfmacI3216x16x128I8 "v_smfmac_i32_16x16x128_i8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::I8, N::I8] }), crosses_lanes: true }
VSmfmacI3216x16x64I8 "v_smfmac_i32_16x16x64_i8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::I8, N::I8] }), crosses_lanes: true }
VSmfmacI3232x32x32I8 "v_smfmac_i32_32x32x32_i8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 32, size: 32, depth: 32, blocks: 1, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::I8, N::I8] }), crosses_lanes: true }
VSmfmacI3232x32x64I8 "v_smfmac_i32_32x32x64_i8" { family: Family::Matrix(MatrixShape { is_wmma: false, is_sparse: true, rows: 32, size: 32, depth: 64, blocks: 1, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::I8, N::I8] }), crosses_lanes: true }
VSqrtBf16 "v_sqrt_bf16" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::Bf16, operations: 1 }), uses_halves: true }
VSqrtF16 "v_sqrt_f16" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F16, operations: 1 }), uses_halves: true }
VSqrtF32 "v_sqrt_f32" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VSqrtF64 "v_sqrt_f64" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F64, operations: 1 }), effort: Effort::Double }
VSubCoU32 "v_sub_co_u32" {}
VSubF16 "v_sub_f16" { arithmetic: Some(Arithmetic { operands: N::F16, operations: 1 }), uses_halves: true }
VSubF32 "v_sub_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VSubI16 "v_sub_i16" { uses_halves: true }
VSubI32 "v_sub_i32" {}
VSubU16 "v_sub_u16" { uses_halves: true }
VSubU32 "v_sub_u32" {}
VSubU64 "v_sub_u64" { effort: Effort::WideInteger }
VSubbCoU32 "v_subb_co_u32" {}
VSubbrevCoU32 "v_subbrev_co_u32" {}
VSubrevCoU32 "v_subrev_co_u32" {}
VSubrevF16 "v_subrev_f16" { arithmetic: Some(Arithmetic { operands: N::F16, operations: 1 }), uses_halves: true }
VSubrevF32 "v_subrev_f32" { arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VSubrevU16 "v_subrev_u16" { uses_halves: true }
VSubrevU32 "v_subrev_u32" {}
VSwapB16 "v_swap_b16" { uses_halves: true, swaps: true }
VSwapB32 "v_swap_b32" { swaps: true }
VSwaprelB32 "v_swaprel_b32" { indexes: Some(RegisterFile::Vgprs), swaps: true }
VSwmmacBf1616x16x32Bf16 "v_swmmac_bf16_16x16x32_bf16" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::Bf16, addend: N::Bf16, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VSwmmacBf1616x16x64Bf16 "v_swmmac_bf16_16x16x64_bf16" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::Bf16, addend: N::Bf16, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VSwmmacBf16f3216x16x64Bf16 "v_swmmac_bf16f32_16x16x64_bf16" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::Bf16, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VSwmmacF1616x16x128Bf8Bf8 "v_swmmac_f16_16x16x128_bf8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F16, addend: N::F16, factors: [N::Bf8, N::Bf8] }), crosses_lanes: true }
VSwmmacF1616x16x128Bf8Fp8 "v_swmmac_f16_16x16x128_bf8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F16, addend: N::F16, factors: [N::Bf8, N::Fp8] }), crosses_lanes: true }
VSwmmacF1616x16x128Fp8Bf8 "v_swmmac_f16_16x16x128_fp8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F16, addend: N::F16, factors: [N::Fp8, N::Bf8] }), crosses_lanes: true }
VSwmmacF1616x16x128Fp8Fp8 "v_swmmac_f16_16x16x128_fp8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F16, addend: N::F16, factors: [N::Fp8, N::Fp8] }), crosses_lanes: true }
VSwmmacF1616x16x32F16 "v_swmmac_f16_16x16x32_f16" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::F16, addend: N::F16, factors: [N::F16, N::F16] }), crosses_lanes: true }
VSwmmacF1616x16x64F16 "v_swmmac_f16_16x16x64_f16" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::F16, addend: N::F16, factors: [N::F16, N::F16] }), crosses_lanes: true }
VSwmmacF3216x16x128Bf8Bf8 "v_swmmac_f32_16x16x128_bf8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Bf8] }), crosses_lanes: true }
VSwmmacF3216x16x128Bf8Fp8 "v_swmmac_f32_16x16x128_bf8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Fp8] }), crosses_lanes: true }
VSwmmacF3216x16x128Fp8Bf8 "v_swmmac_f32_16x16x128_fp8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Bf8] }), crosses_lanes: true }
VSwmmacF3216x16x128Fp8Fp8 "v_swmmac_f32_16x16x128_fp8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Fp8] }), crosses_lanes: true }
VSwmmacF3216x16x32Bf16 "v_swmmac_f32_16x16x32_bf16" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VSwmmacF3216x16x32Bf8Bf8 "v_swmmac_f32_16x16x32_bf8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Bf8] }), crosses_lanes: true }
VSwmmacF3216x16x32Bf8Fp8 "v_swmmac_f32_16x16x32_bf8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Fp8] }), crosses_lanes: true }
VSwmmacF3216x16x32F16 "v_swmmac_f32_16x16x32_f16" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F16, N::F16] }), crosses_lanes: true }
VSwmmacF3216x16x32Fp8Bf8 "v_swmmac_f32_16x16x32_fp8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Bf8] }), crosses_lanes: true }
VSwmmacF3216x16x32Fp8Fp8 "v_swmmac_f32_16x16x32_fp8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Fp8] }), crosses_lanes: true }
VSwmmacF3216x16x64Bf16 "v_swmmac_f32_16x16x64_bf16" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VSwmmacF3216x16x64F16 "v_swmmac_f32_16x16x64_f16" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F16, N::F16] }), crosses_lanes: true }
VSwmmacI3216x16x128Iu8 "v_swmmac_i32_16x16x128_iu8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::Iu8, N::Iu8] }), crosses_lanes: true }
VSwmmacI3216x16x32Iu4 "v_swmmac_i32_16x16x32_iu4" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::Iu4, N::Iu4] }), crosses_lanes: true }
VSwmmacI3216x16x32Iu8 "v_swmmac_i32_16x16x32_iu8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::Iu8, N::Iu8] }), crosses_lanes: true }
VSwmmacI3216x16x64Iu4 "v_swmmac_i32_16x16x64_iu4" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: true, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::Iu4, N::Iu4] }), crosses_lanes: true }
VTanhBf16 "v_tanh_bf16" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::Bf16, operations: 1 }), uses_halves: true }
VTanhF16 "v_tanh_f16" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F16, operations: 1 }), uses_halves: true }
VTanhF32 "v_tanh_f32" { hazard: Hazard::Transcendental, arithmetic: Some(Arithmetic { operands: N::F32, operations: 1 }) }
VTrigPreopF64 "v_trig_preop_f64" { effort: Effort::Double }
VTruncF16 "v_trunc_f16" { uses_halves: true }
VTruncF32 "v_trunc_f32" {}
VTruncF64 "v_trunc_f64" { effort: Effort::Double }
VWmmaBf1616x16x16Bf16 "v_wmma_bf16_16x16x16_bf16" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 16, blocks: 1, scaled_values: 0, result: N::Bf16, addend: N::Bf16, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VWmmaBf1616x16x32Bf16 "v_wmma_bf16_16x16x32_bf16" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::Bf16, addend: N::Bf16, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VWmmaBf16f3216x16x32Bf16 "v_wmma_bf16f32_16x16x32_bf16" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::Bf16, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VWmmaF1616x16x128Bf8Bf8 "v_wmma_f16_16x16x128_bf8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F16, addend: N::F16, factors: [N::Bf8, N::Bf8] }), crosses_lanes: true }
VWmmaF1616x16x128Bf8Fp8 "v_wmma_f16_16x16x128_bf8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F16, addend: N::F16, factors: [N::Bf8, N::Fp8] }), crosses_lanes: true }
VWmmaF1616x16x128Fp8Bf8 "v_wmma_f16_16x16x128_fp8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F16, addend: N::F16, factors: [N::Fp8, N::Bf8] }), crosses_lanes: true }
VWmmaF1616x16x128Fp8Fp8 "v_wmma_f16_16x16x128_fp8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F16, addend: N::F16, factors: [N::Fp8, N::Fp8] }), crosses_lanes: true }
VWmmaF1616x16x16F16 "v_wmma_f16_16x16x16_f16" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 16, blocks: 1, scaled_values: 0, result: N::F16, addend: N::F16, factors: [N::F16, N::F16] }), crosses_lanes: true }
VWmmaF1616x16x32F16 "v_wmma_f16_16x16x32_f16" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::F16, addend: N::F16, factors: [N::F16, N::F16] }), crosses_lanes: true }
VWmmaF1616x16x64Bf8Bf8 "v_wmma_f16_16x16x64_bf8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::F16, addend: N::F16, factors: [N::Bf8, N::Bf8] }), crosses_lanes: true }
VWmmaF1616x16x64Bf8Fp8 "v_wmma_f16_16x16x64_bf8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::F16, addend: N::F16, factors: [N::Bf8, N::Fp8] }), crosses_lanes: true }
VWmmaF1616x16x64Fp8Bf8 "v_wmma_f16_16x16x64_fp8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::F16, addend: N::F16, factors: [N::Fp8, N::Bf8] }), crosses_lanes: true }
VWmmaF1616x16x64Fp8Fp8 "v_wmma_f16_16x16x64_fp8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::F16, addend: N::F16, factors: [N::Fp8, N::Fp8] }), crosses_lanes: true }
VWmmaF3216x16x128Bf8Bf8 "v_wmma_f32_16x16x128_bf8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Bf8] }), crosses_lanes: true }
VWmmaF3216x16x128Bf8Fp8 "v_wmma_f32_16x16x128_bf8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Fp8] }), crosses_lanes: true }
VWmmaF3216x16x128F8f6f4 "v_wmma_f32_16x16x128_f8f6f4" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F8f6f4, N::F8f6f4] }), crosses_lanes: true }
VWmmaF3216x16x128Fp8Bf8 "v_wmma_f32_16x16x128_fp8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Bf8] }), crosses_lanes: true }
VWmmaF3216x16x128Fp8Fp8 "v_wmma_f32_16x16x128_fp8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Fp8] }), crosses_lanes: true }
VWmmaF3216x16x16Bf16 "v_wmma_f32_16x16x16_bf16" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 16, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VWmmaF3216x16x16Bf8Bf8 "v_wmma_f32_16x16x16_bf8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 16, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Bf8] }), crosses_lanes: true }
VWmmaF3216x16x16Bf8Fp8 "v_wmma_f32_16x16x16_bf8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 16, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Fp8] }), crosses_lanes: true }
VWmmaF3216x16x16F16 "v_wmma_f32_16x16x16_f16" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 16, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F16, N::F16] }), crosses_lanes: true }
VWmmaF3216x16x16Fp8Bf8 "v_wmma_f32_16x16x16_fp8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 16, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Bf8] }), crosses_lanes: true }
VWmmaF3216x16x16Fp8Fp8 "v_wmma_f32_16x16x16_fp8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 16, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Fp8] }), crosses_lanes: true }
VWmmaF3216x16x32Bf16 "v_wmma_f32_16x16x32_bf16" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf16, N::Bf16] }), crosses_lanes: true }
VWmmaF3216x16x32F16 "v_wmma_f32_16x16x32_f16" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F16, N::F16] }), crosses_lanes: true }
VWmmaF3216x16x4F32 "v_wmma_f32_16x16x4_f32" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 4, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::F32, N::F32] }), crosses_lanes: true }
VWmmaF3216x16x64Bf8Bf8 "v_wmma_f32_16x16x64_bf8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Bf8] }), crosses_lanes: true }
VWmmaF3216x16x64Bf8Fp8 "v_wmma_f32_16x16x64_bf8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Bf8, N::Fp8] }), crosses_lanes: true }
VWmmaF3216x16x64Fp8Bf8 "v_wmma_f32_16x16x64_fp8_bf8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Bf8] }), crosses_lanes: true }
VWmmaF3216x16x64Fp8Fp8 "v_wmma_f32_16x16x64_fp8_fp8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp8, N::Fp8] }), crosses_lanes: true }
VWmmaF3232x16x128F4 "v_wmma_f32_32x16x128_f4" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 32, size: 16, depth: 128, blocks: 1, scaled_values: 0, result: N::F32, addend: N::F32, factors: [N::Fp4, N::Fp4] }), crosses_lanes: true }
VWmmaI3216x16x16Iu4 "v_wmma_i32_16x16x16_iu4" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 16, blocks: 1, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::Iu4, N::Iu4] }), crosses_lanes: true }
VWmmaI3216x16x16Iu8 "v_wmma_i32_16x16x16_iu8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 16, blocks: 1, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::Iu8, N::Iu8] }), crosses_lanes: true }
VWmmaI3216x16x32Iu4 "v_wmma_i32_16x16x32_iu4" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 32, blocks: 1, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::Iu4, N::Iu4] }), crosses_lanes: true }
VWmmaI3216x16x64Iu8 "v_wmma_i32_16x16x64_iu8" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 64, blocks: 1, scaled_values: 0, result: N::I32, addend: N::I32, factors: [N::Iu8, N::Iu8] }), crosses_lanes: true }
VWmmaLdScale16PairedB64 "v_wmma_ld_scale16_paired_b64" {}
VWmmaLdScalePairedB32 "v_wmma_ld_scale_paired_b32" {}
VWmmaScale16F3216x16x128F8f6f4 "v_wmma_scale16_f32_16x16x128_f8f6f4" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 16, result: N::F32, addend: N::F32, factors: [N::F8f6f4, N::F8f6f4] }), crosses_lanes: true }
VWmmaScale16F3232x16x128F4 "v_wmma_scale16_f32_32x16x128_f4" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 32, size: 16, depth: 128, blocks: 1, scaled_values: 16, result: N::F32, addend: N::F32, factors: [N::Fp4, N::Fp4] }), crosses_lanes: true }
VWmmaScaleF3216x16x128F8f6f4 "v_wmma_scale_f32_16x16x128_f8f6f4" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 16, size: 16, depth: 128, blocks: 1, scaled_values: 32, result: N::F32, addend: N::F32, factors: [N::F8f6f4, N::F8f6f4] }), crosses_lanes: true }
VWmmaScaleF3232x16x128F4 "v_wmma_scale_f32_32x16x128_f4" { family: Family::Matrix(MatrixShape { is_wmma: true, is_sparse: false, rows: 32, size: 16, depth: 128, blocks: 1, scaled_values: 32, result: N::F32, addend: N::F32, factors: [N::Fp4, N::Fp4] }), crosses_lanes: true }
VWritelaneB32 "v_writelane_b32" { hazard: Hazard::LaneWrite, crosses_lanes: true }
VXadU32 "v_xad_u32" {}
VXnorB32 "v_xnor_b32" {}
VXor3B32 "v_xor3_b32" {}
VXorB16 "v_xor_b16" { uses_halves: true }
VXorB32 "v_xor_b32" {}
}

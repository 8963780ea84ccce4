// Runs a few instructions between loading and storing all that they can change. The state is the
// `Wave` of access_bench.h, at a fixed address. Scratch is copied as the plain memory behind it,
// where a wave can learn that address.
// targets: gfx900 gfx906 gfx908 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1100 gfx1151 gfx1201 gfx1250
#if defined(__gfx942__) || defined(__gfx950__) || defined(__GFX11__) || defined(__GFX12__)
#define ARCHITECTED_SCRATCH 1
#endif
#ifndef __GFX9__
#define v_add_u32 v_add_nc_u32
#endif
#ifdef __gfx1250__
#define s_waitcnt s_wait_loadcnt_dscnt
#define TO_SCRATCH "scratch_store_b32 off, v19, off offset:4*row"
#define FROM_SCRATCH "scratch_load_b32 v19, off, off offset:4*row"
#else
#define TO_SCRATCH "global_store_dword v18, v19, s[26:27]"
#define FROM_SCRATCH "global_load_dword v19, v18, s[26:27]"
#endif
#define VGPRS 128
#define LDS (VGPRS + 12 * 256)
#define SCRATCH (LDS + 4096)

// Expands its arguments for each row of `step` bytes, with v17 as the lane's offset in the state and
// v18 as its offset from the first row.
.macro rows start, count, step, first, second
  .set row, 0
  .rept \count
  v_add_u32 v18, \step * row, v16
  v_add_u32 v17, \start, v18
  \first
  s_waitcnt 0
  \second
  .set row, row + 1
  .endr
.endm

.macro kernel lanes
  .text
  .globl access\lanes
  .protected access\lanes
  .p2align 8
  .type access\lanes, @function
access\lanes:
#if defined(__GFX10__)
  s_setreg_b32 hwreg(20), s0
  s_setreg_b32 hwreg(21), s1
#elif !ARCHITECTED_SCRATCH
  s_mov_b64 flat_scratch, s[0:1]
#endif
#ifdef __GFX9__
  s_mov_b64 s[26:27], flat_scratch
#elif !defined(__gfx1250__)
  s_getreg_b32 s26, hwreg(20)
  s_getreg_b32 s27, hwreg(21)
#endif
  s_mov_b64 s[20:21], 0x70000000
  v_lshlrev_b32 v16, 2, v0
  rows LDS, 1024/\lanes, 4*\lanes, "global_load_dword v19, v17, s[20:21]", "ds_write_b32 v18, v19"
  rows SCRATCH, 16, 4*\lanes, "global_load_dword v19, v17, s[20:21]", TO_SCRATCH
  rows VGPRS, 12, 256, "global_load_dword v[row], v17, s[20:21]"
  s_load_dwordx16 s[0:15], s[20:21], 0
  s_load_dwordx2 s[22:23], s[20:21], 64
  s_load_dwordx2 s[24:25], s[20:21], 72
  s_load_dword s28, s[20:21], 80
  s_waitcnt 0
  s_mov_b32 m0, s28
  s_mov_b64 exec, s[24:25]
  s_swappc_b64 s[24:25], s[22:23]
  s_waitcnt 0
  s_mov_b64 exec, -1
  rows LDS, 1024/\lanes, 4*\lanes, "ds_read_b32 v19, v18", "global_store_dword v17, v19, s[20:21]"
  rows SCRATCH, 16, 4*\lanes, FROM_SCRATCH, "global_store_dword v17, v19, s[20:21]"
  rows VGPRS, 12, 256, "global_store_dword v17, v[row], s[20:21]"
  v_mov_b32 v17, 0
  .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15
  v_mov_b32 v19, s\n
  global_store_dword v17, v19, s[20:21] offset:4*\n
  .endr
  s_endpgm

  .rodata
  .p2align 6
  .amdhsa_kernel access\lanes
    .amdhsa_group_segment_fixed_size 4096
    .amdhsa_private_segment_fixed_size 64
    .amdhsa_float_denorm_mode_32 3
#ifdef __gfx1250__
    .amdhsa_next_free_vgpr 1024
#else
    .amdhsa_next_free_vgpr 24
#endif
    .amdhsa_next_free_sgpr 32
#if ARCHITECTED_SCRATCH
    .amdhsa_enable_private_segment 1
#else
    .amdhsa_user_sgpr_flat_scratch_init 1
#endif
#if defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__)
    .amdhsa_accum_offset 20
#endif
#ifndef __GFX9__
    .amdhsa_wavefront_size32 (64 - \lanes) / 32
#endif
  .end_amdhsa_kernel
.endm

#ifndef __gfx1250__
kernel 64
#endif
#ifndef __GFX9__
kernel 32
#endif

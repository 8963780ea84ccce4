// Stores s0 to s23, then each lane's v0, at the fixed address 0x70000000. It needs nothing from
// the launch, so tests put descriptors of their own in front of it.
  .text
  .globl dump_registers
dump_registers:
  s_mov_b32 s30, 0x70000000
  s_mov_b32 s31, 0
  v_mov_b32 v4, 0
  .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23
  v_mov_b32 v5, s\n
  global_store_dword v4, v5, s[30:31] offset:4*\n
  .endr
  v_mbcnt_lo_u32_b32 v4, -1, 0
  v_mbcnt_hi_u32_b32 v4, -1, v4
  v_lshlrev_b32 v4, 2, v4
  global_store_dword v4, v0, s[30:31] offset:96
  s_endpgm

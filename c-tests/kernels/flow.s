// targets: gfx90a
// Code whose blocks and liveness can be read off. It is never run.
  .text
  .globl flow
  .protected flow
  .p2align 8
  .type flow, @function
flow:
  s_mov_b32 s4, 10
  v_mov_b32 v1, 0
loop:
  v_add_u32 v1, v1, v0
  s_sub_i32 s4, s4, 1
  s_cmp_lg_u32 s4, 0
branch:
  s_cbranch_scc1 loop
after:
  v_cmp_lt_u32 vcc, 5, v0
  s_and_saveexec_b64 s[6:7], vcc
narrowed:
  v_mov_b32 v1, 7
  s_or_b64 exec, exec, s[6:7]
  v_accvgpr_read_b32 v2, a2
  v_add3_u32 v1, v1, v2, m0
  s_nop 1
  global_store_dword v0, v1, s[0:1]
  s_endpgm
  .size flow, . - flow

  .rodata
  .p2align 6
  .amdhsa_kernel flow
    .amdhsa_next_free_vgpr 8
    .amdhsa_next_free_sgpr 8
    .amdhsa_accum_offset 4
  .end_amdhsa_kernel

// out[lane] = in[2 * lane + 9], by way of a negative index in v1023 and a pair in v[600:601].
// targets: gfx1250
  .text
  .globl high
  .protected high
  .p2align 8
  .type high, @function
high:
  s_load_b128 s[4:7], s[0:1], 0
  s_wait_kmcnt 0
  s_set_vgpr_msb 0xc0
  v_add_nc_u32 v255, -16, v0
  s_set_vgpr_msb 0x83
  global_load_b64 v[88:89], v255, s[6:7] offset:160 scale_offset
  s_wait_loadcnt 0
  s_set_vgpr_msb 0x08
  global_store_b32 v0, v89, s[4:5] scale_offset
  s_endpgm

  .rodata
  .p2align 6
  .amdhsa_kernel high
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_next_free_vgpr 1024
    .amdhsa_next_free_sgpr 8
  .end_amdhsa_kernel

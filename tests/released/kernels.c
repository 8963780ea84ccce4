// Reverses 128 words through LDS, and lacks the barrier. The other files here were made from it.
__attribute__((amdgpu_kernel, visibility("protected"))) void reverse(unsigned *words) {
  static volatile __attribute__((address_space(3), loader_uninitialized)) unsigned tile[128];
  unsigned own = __builtin_amdgcn_workitem_id_x();
  tile[own] = own;
  words[own] = tile[127 - own];
}

__attribute__((amdgpu_kernel, visibility("protected"))) void count(unsigned *words) {
  words[__builtin_amdgcn_workitem_id_x()] = __builtin_amdgcn_workitem_id_x() + 1;
}

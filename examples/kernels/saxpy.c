// y = a * x + y, in workgroups of 64.
__attribute__((amdgpu_kernel, visibility("protected"))) void saxpy(const float *x, float *y,
                                                                   float a) {
  unsigned i = __builtin_amdgcn_workgroup_id_x() * 64 + __builtin_amdgcn_workitem_id_x();
  y[i] += a * x[i];
}

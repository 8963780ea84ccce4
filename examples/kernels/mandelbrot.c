// A work-item for each pixel, in square workgroups.
#include "mandelbrot.h"

__attribute__((amdgpu_kernel, visibility("protected"))) void mandelbrot(unsigned *pixels) {
  unsigned column = __builtin_amdgcn_workgroup_id_x() * TILE + __builtin_amdgcn_workitem_id_x();
  unsigned row = __builtin_amdgcn_workgroup_id_y() * TILE + __builtin_amdgcn_workitem_id_y();
  pixels[row * WIDTH + column] = escape_time(column, row);
}

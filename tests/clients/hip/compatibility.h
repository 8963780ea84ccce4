// What HIP's headers expect of older releases of clang. It is included before everything else.
#pragma once

#if defined(__GFX10__) || defined(__GFX11__) || defined(__GFX12__)
#define __AMDGCN_WAVEFRONT_SIZE 32
#else
#define __AMDGCN_WAVEFRONT_SIZE 64
#endif

#if HIP_RELEASE == 5
#define __llvm_amdgcn_rcp_f16(x) (_Float16(1) / (x))
#define __llvm_amdgcn_rcp_2f16(x) __h2div(__half2(__half(1.0f), __half(1.0f)), x)
extern "C" __attribute__((device, used)) inline void __atomic_work_item_fence(unsigned, unsigned,
                                                                              unsigned) {
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "");
}
#endif

// What random kernels are written in: operations that C defines for every input, on both machines.
#include <stdint.h>

typedef int8_t i8;
typedef int16_t i16;
typedef int32_t i32;
typedef int64_t i64;
typedef __int128 i128;
typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;
typedef unsigned __int128 u128;
typedef _Float16 f16;
typedef __bf16 bf16;
typedef float f32;
typedef double f64;

#define INLINE static inline __attribute__((always_inline))
#define CALLED static __attribute__((noinline))

enum { ITEMS = 150, GROUP = 75, INPUTS = 16, OUTPUTS = 64 };

// With -DCROWDED, most of the first 256 VGPRs are taken throughout, so that gfx125x needs the
// others.
#if defined(CROWDED) && (defined(__gfx1250__) || defined(__gfx1251__))
typedef u32 tenant __attribute__((ext_vector_type(32)));
#define TENANTS(mode)                                                                              \
  mode "{v[32:63]}"(t[0]), mode "{v[64:95]}"(t[1]), mode "{v[96:127]}"(t[2]),                      \
      mode "{v[128:159]}"(t[3]), mode "{v[160:191]}"(t[4]), mode "{v[192:223]}"(t[5]),             \
      mode "{v[224:255]}"(t[6])
#define SMALL_GROUPS __attribute__((amdgpu_flat_work_group_size(1, 128)))
#define BESIDE_TENANTS(work)                                                                       \
  tenant t[7];                                                                                     \
  __asm__ volatile("" : TENANTS("=") : : "memory");                                                \
  work;                                                                                            \
  __asm__ volatile("" : : TENANTS("") : "memory")
#else
#define SMALL_GROUPS
#define BESIDE_TENANTS(work) work
#endif

// A work-item gets inputs of its own and those of its workgroup, which stay in scalar registers.
#define BODY(name) INLINE void name##_body(const u64 *own, const u64 *uniform, u64 *out)
#ifdef __AMDGCN__
#define KERNEL(name)                                                                               \
  __attribute__((amdgpu_kernel)) SMALL_GROUPS void name(const u64 *restrict in,                    \
                                                        u64 *restrict out) {                       \
    u32 group = __builtin_amdgcn_workgroup_id_x(),                                                 \
        item = group * GROUP + __builtin_amdgcn_workitem_id_x();                                   \
    BESIDE_TENANTS(                                                                                \
        name##_body(in + item * INPUTS, in + (ITEMS + group) * INPUTS, out + item * OUTPUTS));     \
  }
#else
#define KERNEL(name)                                                                               \
  void name(const u64 *in, u64 *out) {                                                             \
    for (u32 item = 0; item < ITEMS; item++)                                                       \
      name##_body(in + item * INPUTS, in + (ITEMS + item / GROUP) * INPUTS, out + item * OUTPUTS); \
  }

// Older libgcc lacks this.
bf16 __truncsfbf2(f32 a) {
  u32 bits = __builtin_bit_cast(u32, a);
  return __builtin_bit_cast(bf16,
                            (u16)(a != a ? 0x7fc0 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16));
}
#endif

// The compiler cannot see where an opaque value came from.
#ifdef __AMDGCN__
#define HIDE(a) __asm__("" : "+v"(a))
#else
#define HIDE(a)
#endif

INLINE f32 opaque_f32(f32 a) {
  HIDE(a);
  return a;
}

#define VECTORS(T)                                                                                 \
  typedef T T##x2 __attribute__((ext_vector_type(2)));                                             \
  typedef T T##x4 __attribute__((ext_vector_type(4)));

// The kernels are built with -fwrapv.
#define INTEGER(T)                                                                                 \
  VECTORS(T)                                                                                       \
  INLINE T divisor_##T(T b) { return b == 0 || b == (T) - 1 ? 3 : b; }                             \
  INLINE T opaque_##T(T a) {                                                                       \
    u64 low = a;                                                                                   \
    HIDE(low);                                                                                     \
    return sizeof a < 8 ? a : a ^ (u64)a ^ low;                                                    \
  }                                                                                                \
  INLINE T from_bits_##T(u64 a) { return a; }                                                      \
  INLINE u64 bits_##T(T a) { return a ^ (u128)a >> 64; }

// The payload and the sign of a NaN are not defined, so they never reach the results.
#define FLOAT(T, U)                                                                                \
  VECTORS(T)                                                                                       \
  INLINE T number_##T(T a) { return a == a ? a : (T)1.5f; }                                        \
  INLINE T from_bits_##T(u64 a) {                                                                  \
    return number_##T(__builtin_bit_cast(T, (U)(a >> (64 - 8 * sizeof(T)))));                      \
  }                                                                                                \
  INLINE u64 bits_##T(T a) { return a == a ? __builtin_bit_cast(U, a) : 12345; }

INTEGER(i8);
INTEGER(i16);
INTEGER(i32);
INTEGER(i64);
INTEGER(i128);
INTEGER(u8);
INTEGER(u16);
INTEGER(u32);
INTEGER(u64);
INTEGER(u128);
FLOAT(f16, u16);
FLOAT(bf16, u16);
FLOAT(f32, u32);
FLOAT(f64, u64);

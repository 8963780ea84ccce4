// flags: -g
// targets: gfx90a gfx950 gfx1100 gfx1201 gfx1250
// Kernels for `init`. They run in workgroups of 64, on 1 KiB that is written and 1 KiB that is not.
// The tests find the lines by their comments.
#include "hip.h"

#define KERNEL(name) extern "C" __global__ void name(int *out, int *fresh)
#define TWINS(name)                                                                                \
  template <bool fixed> __device__ inline void name##_body(int *out, int *fresh, unsigned i);      \
  KERNEL(name) { name##_body<false>(out, fresh, thread_x()); }                                     \
  KERNEL(name##_fixed) { name##_body<true>(out, fresh, thread_x()); }                              \
  template <bool fixed> __device__ inline void name##_body(int *out, int *fresh, unsigned i)

using half2 = _Float16 __attribute__((ext_vector_type(2)));

// Hides a value from the compiler.
template <class T> __device__ inline T opaque(T value) {
  __asm__ volatile("" : "+v"(value));
  return value;
}

__device__ inline int shuffle(int value, unsigned lane) {
  return __builtin_amdgcn_ds_bpermute(4 * lane, value); // lane
}

// Each origin gives the first 16 work-items a small number. Without its fix, that of the last is
// unwritten.

template <bool fixed> __device__ inline int from_memory(int *fresh, unsigned i) {
  if (i < 15 + fixed) fresh[i] = i;
  return fresh[opaque(i)]; // memory
}

template <bool fixed> __device__ inline int from_lds(int *, unsigned i) {
  __shared__ int tile[16];
  if (i < 15 + fixed) tile[i] = i;
  return tile[opaque(i)]; // lds
}

template <bool fixed> __device__ inline int from_scratch(int *, unsigned i) {
  int own[200];
  for (unsigned k = 0; k < opaque(15u + fixed); k++) own[k] = k + i;
  return own[i]; // scratch
}

template <bool fixed> __device__ inline int from_register(int *, unsigned i) {
  int value;
  __asm__ volatile("" : "={v20}"(value));
  return i < opaque(15u + fixed) ? i : value;
}

template <bool fixed> __device__ inline int from_lane(int *, unsigned i) {
  return shuffle(i, fixed ? (i + 1) % 16 : i + 1);
}

__device__ inline void in_address(int *out, unsigned, int value) {
  out[value & 63] = 1; // address
}

__device__ inline void in_branch(int *out, unsigned i, int value) {
  if (value > 3) out[i] = 1; // branch
}

__device__ inline void in_result(int *out, unsigned i, int value) {
  out[i] = value * 1.5f; // result
}

__device__ inline void in_copy(int *out, unsigned i, int value) {
  out[i] = value; // copy
}

#define USE(origin, use)                                                                           \
  TWINS(origin##_##use) {                                                                          \
    if (i < 16) in_##use(out, i, from_##origin<fixed>(fresh, i));                                  \
  }
#define USES(origin) USE(origin, address) USE(origin, branch) USE(origin, result) USE(origin, copy)
USES(memory);
USES(lds);
USES(scratch);
USES(register);
USES(lane);

// Mistakes whose values take longer ways.

TWINS(global_histogram) {
  if (fixed) fresh[i] = 0;
  sync_threads();
  __atomic_fetch_add(fresh + i % 8, 1, __ATOMIC_RELAXED); // global_histogram
}

TWINS(lds_histogram) {
  __shared__ int bins[8];
  if (i < 7 + fixed) bins[i] = 0;
  sync_threads();
  __atomic_fetch_add(bins + i % 8, 1, __ATOMIC_RELAXED); // lds_histogram
  sync_threads();
  if (i < 8) out[i] = bins[i]; // lds_histogram
}

TWINS(tree_sum) {
  __shared__ float parts[64];
  if (fixed || i < 50) parts[i] = i < 50 ? i : 0;
  for (unsigned step = 32; step; step /= 2) {
    sync_threads();
    if (i < step) parts[i] += parts[i + step]; // tree_sum
  }
  if (i == 0) out[0] = parts[0]; // tree_sum
}

// Zero times a NaN is not zero.
TWINS(scale_by_zero) {
  float *y = (float *)fresh, beta = opaque(0.0f);
  y[i] = i + (fixed && beta == 0 ? 0 : beta * y[i]); // scale_by_zero
}

TWINS(widen_byte) {
  __shared__ unsigned char bytes[64];
  if (i < 63 + fixed) bytes[i] = i;
  out[i] = bytes[opaque(i)]; // widen_byte
}

TWINS(times_four) {
  if (i < 63 + fixed) fresh[i] = i;
  out[i] = 4 * fresh[opaque(i)]; // times_four
}

TWINS(equal_to_key) {
  if (i < 63 + fixed) fresh[i] = i;
  out[i] = fresh[opaque(i)] == 0x12345 + i; // equal_to_key
}

TWINS(other_half) {
  __shared__ half2 pairs[64];
  ((volatile _Float16 *)pairs)[2 * i] = i;
  half2 squares = opaque(pairs[opaque(i)] * pairs[i]); // other_half
  out[i] = squares[!fixed];                            // other_half
}

struct alignas(8) Padded {
  char tag;
  short count;
  int number;
};

__device__ __attribute__((noinline)) void copy(Padded *to, const Padded *from) { *to = *from; }

// The struct goes from scratch through LDS to global memory, and its unset member with it.
TWINS(unset_member) {
  __shared__ Padded shared[64];
  Padded own;
  own.tag = i, own.number = i;
  if (fixed) own.count = 1;
  copy(shared + i, &own);
  copy((Padded *)fresh + i, shared + i);
  out[i] = opaque((Padded *)fresh)[i].count + 1; // unset_member
}

// These use nothing that is unwritten, though they read it.

KERNEL(padding) {
  struct Entry {
    short key;
    int value;
  };
  __shared__ Entry entries[64];
  unsigned i = thread_x();
  entries[i].key = i, entries[i].value = 2 * i;
  sync_threads();
  ((Entry *)fresh)[i] = entries[63 - i];
  Entry entry = opaque((Entry *)fresh)[i];
  out[i] = entry.key + entry.value;
}

// The compiler stores this padding on its own.
KERNEL(lone_padding) {
  struct Entry {
    char key;
    __int128 value;
  };
  unsigned i = thread_x();
  Entry *entries = (Entry *)fresh;
  if (i >= 16) return;
  entries[i].key = 1, entries[i].value = 2;
  Entry entry = opaque(entries)[i];
  entry.key++;
  entries[16 + i] = entry;
}

KERNEL(bit_fields) {
  struct Flags {
    unsigned low : 3, unset : 6, high : 5;
  };
  __shared__ volatile Flags flags[64];
  unsigned i = thread_x();
  flags[i].low = i, flags[i].high = i / 2;
  out[flags[i].low] = flags[i].high;
}

KERNEL(discarded) {
  unsigned i = thread_x();
  if (i < 40) fresh[i] = i;
  float value = opaque(fresh[opaque(i)] * 0.3f / (i + 1));
  out[i] = i < 40 ? value : 0;
}

KERNEL(partial_reduction) {
  unsigned i = thread_x();
  if (i >= 20) return;
  int sum = i;
  for (unsigned step = 16; step; step /= 2) {
    int other = shuffle(sum, i + step);
    sum += i + step < 20 ? other : 0;
  }
  out[i] = sum;
}

KERNEL(narrow_atomics) {
  __shared__ unsigned short counts[128];
  unsigned i = thread_x();
  for (unsigned short *count :
       (unsigned short *[]){counts + 2 * i, (unsigned short *)fresh + 2 * i + 1}) {
    *(volatile unsigned short *)count = 1;
    __atomic_fetch_add(count, 2, __ATOMIC_RELAXED);
    __atomic_fetch_or(count, 8, __ATOMIC_RELAXED);
    out[i] += *count;
  }
}

KERNEL(exchange) {
  __atomic_exchange_n(fresh + thread_x(), 1, __ATOMIC_RELAXED);
  out[thread_x()] = fresh[opaque(thread_x())];
}

KERNEL(times_zero) { out[thread_x()] = fresh[thread_x()] * opaque(0) + 1; }

// Tiles of 16 x 16, of which A has only 10 rows and B only 12 columns. Those make the written part
// of D.
TWINS(padded_tile) {
#ifdef __HIP_DEVICE_COMPILE__
  using floats4 = float __attribute__((ext_vector_type(4)));
  using floats8 = float __attribute__((ext_vector_type(8)));
#ifdef __GFX9__
  using Factor = _Float16 __attribute__((ext_vector_type(4)));
#elif defined(__GFX11__) || defined(__gfx1250__)
  using Factor = _Float16 __attribute__((ext_vector_type(16)));
#else
  using Factor = _Float16 __attribute__((ext_vector_type(8)));
#endif
  __shared__ Factor a[16], b[16];
  if (i < 10) a[i] = Factor{} + (_Float16)i;
  if (i < 12) b[i] = Factor{} + (_Float16)1;
  sync_threads();
  Factor left = a[i % 16], right = b[i % 16]; // padded_tile
#ifdef __GFX9__
  floats4 d = __builtin_amdgcn_mfma_f32_16x16x16f16(left, right, floats4{}, 0, 0, 0);
  auto row = [&](unsigned item) { return i / 16 * 4 + item; };
#elif defined(__GFX11__)
  floats8 d = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(left, right, floats8{});
  auto row = [&](unsigned item) { return 2 * item + i / 16 % 2; };
#elif defined(__gfx1250__)
  floats8 d = __builtin_amdgcn_wmma_f32_16x16x32_f16(0, left, 0, right, 0, floats8{}, 0, 0);
  auto row = [&](unsigned item) { return i / 16 % 2 * 8 + item; };
#else
  floats8 d = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(left, right, floats8{});
  auto row = [&](unsigned item) { return i / 16 % 2 * 8 + item; };
#endif
  float sum = 0;
  for (unsigned item = 0; item < sizeof d / 4; item++) sum += row(item) < 11 - fixed ? d[item] : 0;
  if (i % 16 < 12) out[i] = sum; // padded_tile
#endif
}

// Its frame takes 64 KiB of each work-item's scratch.
TWINS(deep_frame) {
  volatile int own[16000];
  own[opaque(15999 - !fixed)] = i;
  out[i % 256] = own[opaque(15999)]; // deep_frame
}

// Gives what it finds in LDS.
KERNEL(leftovers) {
  __shared__ volatile int words[16384];
  int hash = 0;
  for (unsigned word = thread_x(); word < 16384; word += 64) hash = 31 * hash + words[word];
  out[thread_x()] = hash;
}

// Leaves no zeros for the next kernel to find.
KERNEL(soil_scratch) {
  volatile int own[64];
  for (unsigned word = 0; word < opaque(64u); word++) own[word] = -1;
}

// c = a x transpose(b) on the matrix unit, in each kind of type. a and b have 64 rows of 256 packed
// values, and each workgroup of 64 computes one tile of c.
#include "gpu.h"

enum { ROWS = 64, DEPTH = 256 };

#define VECTOR(type, count) type __attribute__((ext_vector_type(count)))
typedef VECTOR(_Float16, 4) half4;
typedef VECTOR(_Float16, 8) half8;
typedef VECTOR(short, 4) short4;
typedef VECTOR(__bf16, 8) brain8;
typedef VECTOR(int, 4) int4;
typedef VECTOR(int, 8) int8;

// A lane has a row of a, a row of b, and one of the 64 / size parts of each step along K.
#define TILE(Sum, size)                                                                            \
  const uint32_t part = local_id() / size, parts = 64 / size;                                      \
  const uint32_t top = group_id() / (ROWS / size) * size, row = top + local_id() % size;           \
  const uint32_t column = group_id() % (ROWS / size) * size + local_id() % size;                   \
  VECTOR(Sum, size *size / 64) sum = 0

#define STORE(size)                                                                                \
  for (uint32_t i = 0; i < size * size / 64; i++)                                                  \
  c[(top + (sizeof *c == 8 ? i * 4 + part : (i / 4 * parts + part) * 4 + i % 4)) * ROWS +          \
    column] = sum[i]

#define DENSE(name, Sum, Part, size, depth, builtin)                                               \
  KERNEL name(const Part *a, const Part *b, Sum *c) {                                              \
    TILE(Sum, size);                                                                               \
    const uint32_t length = DEPTH / depth * parts;                                                 \
    for (uint32_t k = 0; k < length; k += parts)                                                   \
      sum = __builtin_amdgcn_mfma_##builtin(a[row * length + k + part],                            \
                                            b[column * length + k + part], sum, 0, 0, 0);          \
    STORE(size);                                                                                   \
  }

DENSE(f64, double, double, 16, 4, f64_16x16x4f64)
DENSE(f32, float, float, 32, 2, f32_32x32x2f32)
DENSE(f16, float, half4, 32, 8, f32_32x32x8f16)
DENSE(bf16, float, short4, 16, 16, f32_16x16x16bf16_1k)

#ifdef __gfx90a__
DENSE(i8, int, int, 32, 8, i32_32x32x8i8)
#else
DENSE(i8, int, long, 32, 16, i32_32x32x16_i8)
DENSE(fp8, float, long, 16, 32, f32_16x16x32_fp8_fp8)
DENSE(bf8, float, long, 32, 16, f32_32x32x16_bf8_bf8)

// a holds half as many values, and each lane's byte of `indices` places four of them.
KERNEL sparse(const half4 *a, const half8 *b, float *c, const uint8_t *indices) {
  TILE(float, 16);
  for (uint32_t k = 0; k < DEPTH / 8; k += parts) {
    uint32_t at = row * (DEPTH / 8) + k + part;
    sum = __builtin_amdgcn_smfmac_f32_16x16x32_f16(a[at], b[column * (DEPTH / 8) + k + part], sum,
                                                   indices[at] << 16, 0, 2);
  }
  STORE(16);
}
#endif

#ifdef __gfx950__
DENSE(deep_f16, float, half8, 16, 32, f32_16x16x32_f16)
DENSE(deep_bf16, float, brain8, 32, 16, f32_32x32x16_bf16)

static int8 join(int4 low, int4 high) {
  return __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7);
}

// a is FP8 and b is FP4. Each 32 values of a row have a scale: a's in the low byte, b's in the
// high.
KERNEL scaled(const int4 *a, const int4 *b, float *c, const uint16_t *scales) {
  TILE(float, 16);
  for (uint32_t k = 0; k < DEPTH / 32; k += parts) {
    const int4 *first = &a[row * (DEPTH / 16) + 2 * k + part];
    uint32_t of_a = row * (DEPTH / 32) + k + part, of_b = column * (DEPTH / 32) + k + part;
    sum = __builtin_amdgcn_mfma_scale_f32_16x16x128_f8f6f4(join(first[0], first[parts]),
                                                           join(b[of_b], 0), sum, 0, 4, 0,
                                                           scales[of_a], 1, scales[of_b]);
  }
  STORE(16);
}
#endif

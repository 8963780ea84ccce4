// Kernels for the debugger. Tests find their lines by the comments.
#define KERNEL __attribute__((amdgpu_kernel)) void
#define ITEM __builtin_amdgcn_workitem_id_x()
#define GROUP __builtin_amdgcn_workgroup_id_x()

enum side { LEFT, RIGHT = 4 };
struct sample {
  int index;
  float weights[3];
  enum side side;
  unsigned small : 3;
  int negative : 5;
  struct sample *self;
  const char *name;
};
int bias[2] = {100, 200};

static inline __attribute__((always_inline)) int square(int value) {
  int product = value * value; // inlined
  return product;
}

static __attribute__((noinline)) int triangle(int count, const struct sample *sample) {
  int own = count + sample->side; // called
  if (count == 0) {
    return own; // deepest
  }
  return own + triangle(count - 1, sample); // recursion
}

KERNEL samples(int *out, int count, float scale) {
  int index = GROUP * 100 + ITEM;                                                  // first
  struct sample sample = {index, {1, 2, scale}, RIGHT, 5, -3, &sample, "a \"b\""}; // second
  long wide = (long)index << 33;                                                   // third
  if (index >= count)                                                              // guard
    return;
  int result = square(index);       // before the branch
  if (index % 2)                    // branch
    result += triangle(2, &sample); // odd
  else
    result -= bias[1];                // even
  out[index] = result + (wide >> 33); // store
}

KERNEL reverse(int *out) {
  static __attribute__((address_space(3), loader_uninitialized)) int tile[128];
  int item = ITEM;
  tile[item] = item + 1000 * GROUP; // fill
  if (item == 99) tile[7] = -1;     // spoil
  __builtin_amdgcn_s_barrier();
  out[GROUP * 128 + item] = tile[127 - item]; // drain
}

KERNEL wild(int *out, int culprit) {
  int *place = ITEM == culprit ? (int *)64 : out + ITEM; // aim
  *place = 1;                                            // fault
}

KERNEL spin(volatile int *flag) {
  for (int turns = 0; *flag == 0; turns++) // spin
    flag[1] = turns;                       // turn
}

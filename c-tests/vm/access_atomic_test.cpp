// Every atomic, against the same arithmetic in C++, and the rules of the float ones.
#include "support/access_bench.h"

#include <cmath>

namespace {

SUITE_ON_EACH_BENCH(VmAtomic);

// The new value, from the old one and the instruction's two operands in their order.
using Rule = std::function<uint64_t(uint64_t old, uint64_t a, uint64_t b)>;

// An operation, with the names that it has in memory and in LDS. A % stands for `rtn` or `src2`.
struct Operation {
  std::string name, lds_name;
  int bytes, operands;
  Rule rule;
  // Numbers that are likely to be equal, and to meet each branch of the rule.
  std::vector<uint64_t> values;
};

template <class To, class From> To as(From from) {
  To to{};
  std::memcpy(&to, &from, std::min(sizeof to, sizeof from));
  return to;
}

template <class U, class S, class F> void add_operations(std::vector<Operation> &all) {
  constexpr int bytes = sizeof(U);
  const std::string bits = std::to_string(8 * bytes), x2 = bytes == 8 ? "_x2" : "";
  auto integer = [&](std::string name, std::string lds_name, int operands, U (*rule)(U, U, U)) {
    all.push_back({name.empty() ? "" : name + x2,
                   lds_name.empty() ? "" : lds_name + bits,
                   bytes,
                   operands,
                   rule,
                   {0, 1, 2, 3, U(-1), U(-2), U(-1) / 2 + 1, U(0x1'9abc'def0)}});
  };
  integer("swap", "", 1, [](U, U a, U) { return a; });
  integer("", "wrxchg_rtn_b", 1, [](U, U a, U) { return a; });
  integer("add", "add%_u", 1, [](U old, U a, U) { return old + a; });
  integer("sub", "sub%_u", 1, [](U old, U a, U) { return old - a; });
  integer("", "rsub%_u", 1, [](U old, U a, U) { return a - old; });
  integer("inc", "inc%_u", 1, [](U old, U a, U) { return old < a ? old + 1 : 0; });
  integer("dec", "dec%_u", 1, [](U old, U a, U) { return old != 0 && old <= a ? old - 1 : a; });
  integer("smin", "min%_i", 1, [](U old, U a, U) { return U(std::min<S>(old, a)); });
  integer("smax", "max%_i", 1, [](U old, U a, U) { return U(std::max<S>(old, a)); });
  integer("umin", "min%_u", 1, [](U old, U a, U) { return std::min(old, a); });
  integer("umax", "max%_u", 1, [](U old, U a, U) { return std::max(old, a); });
  integer("and", "and%_b", 1, [](U old, U a, U) { return old & a; });
  integer("or", "or%_b", 1, [](U old, U a, U) { return old | a; });
  integer("xor", "xor%_b", 1, [](U old, U a, U) { return old ^ a; });
  integer("", "mskor%_b", 2, [](U old, U a, U b) { return (old & ~a) | b; });
  integer("cmpswap", "", 2, [](U old, U a, U b) { return old == b ? a : old; });
  integer("", "cmpst%_b", 2, [](U old, U a, U b) { return old == a ? b : old; });
  integer("", "cmpstore%_b", 2, [](U old, U a, U b) { return old == b ? a : old; });
  if (bytes == 4) {
    integer("", "wrap_rtn_b", 2, [](U old, U a, U b) { return old >= a ? old - a : old + b; });
    integer("csub", "sub_clamp%_u", 1, [](U old, U a, U) { return old >= a ? old - a : 0; });
    integer("sub_clamp_u32", "", 1, [](U old, U a, U) { return old >= a ? old - a : 0; });
    integer("cond_sub_u32", "cond_sub%_u", 1,
            [](U old, U a, U) { return old >= a ? old - a : old; });
  } else
    integer("", "condxchg32_rtn_b", 1, [](U old, U a, U) {
      auto half = [](uint32_t old, int32_t a) { return uint64_t{a < 0 ? a & 0x7fff'ffffu : old}; };
      return U(half(uint64_t{old} >> 32, uint64_t{a} >> 32) << 32 | half(old, a));
    });

  auto real = [&](std::string name, bool in_memory, int operands, F (*rule)(F, F, F)) {
    std::vector<uint64_t> values;
    for (F value : {F(1.5), F(-0.1), F(1e30), F(-7), std::numeric_limits<F>::denorm_min()})
      values.push_back(as<U>(value));
    // Targets differ on denormals here, which has a test of its own.
    if (name == "add" && bytes == 4) values.pop_back();
    all.push_back({in_memory ? name + "_f" + bits : "", name + "%_f" + bits, bytes, operands,
                   [=](U old, U a, U b) { return as<U>(rule(as<F>(old), as<F>(a), as<F>(b))); },
                   values});
  };
  real("add", true, 1, [](F old, F a, F) { return old + a; });
  real("min", true, 1, [](F old, F a, F) { return std::fmin(old, a); });
  real("max", true, 1, [](F old, F a, F) { return std::fmax(old, a); });
  real("cmpst", false, 2, [](F old, F a, F b) { return old == a ? b : old; });
  real("cmpstore", false, 2, [](F old, F a, F b) { return old == b ? a : old; });
  // RDNA's older names for the same in memory.
  for (auto [name, back] : {std::pair{"fcmpswap", 1}, {"fmax", 4}, {"fmin", 6}}) {
    all.push_back(all.end()[-back]);
    all.back().name = name + x2, all.back().lds_name = "";
  }
}

// Rounds to the nearest bf16, and to the even one from halfway.
uint32_t add_bf16(uint32_t a, uint32_t b) {
  const uint32_t sum = as<uint32_t>(as<float>(a << 16) + as<float>(b << 16));
  return (sum + 0x7fff + (sum >> 16 & 1)) >> 16;
}

uint32_t add_f16(uint16_t a, uint16_t b) {
  auto value = [](int bits) {
    const int exponent = bits >> 10 & 31, significand = bits % 1024 + (exponent ? 1024 : 0);
    return std::ldexp(bits >> 15 ? -significand : significand, std::max(exponent, 1) - 25);
  };
  const double sum = value(a) + value(b);
  const int exponent = std::max(std::ilogb(sum), -14);
  const int significand = std::nearbyint(std::ldexp(std::fabs(sum), 10 - exponent));
  return (sum < 0) << 15 | (((exponent + 14) << 10) + significand);
}

std::vector<Operation> operations() {
  std::vector<Operation> all;
  add_operations<uint32_t, int32_t, float>(all);
  add_operations<uint64_t, int64_t, double>(all);
  auto packed = [&](std::string type, auto add) {
    all.push_back({"pk_add_" + type,
                   "pk_add%_" + type,
                   4,
                   1,
                   [=](uint32_t old, uint32_t a, uint32_t) {
                     return add(old >> 16, a >> 16) << 16 | add(old & 0xffff, a & 0xffff);
                   },
                   {0x3c01'bfff, 0x4123'c001, 0x0001'3555, 0xbc01'0003}});
  };
  packed("f16", add_f16);
  packed("bf16", add_bf16);
  return all;
}

std::string lds_name(const Operation &operation, const std::string &form) {
  std::string name = "ds_" + operation.lds_name;
  return name.find('%') == name.npos ? name : name.replace(name.find('%'), 1, form);
}

// Fills `storage` with values, and the operands from v4 on. Runs of lanes share an address.
void prepare(AccessBench &bench, const Operation &operation, uint8_t *storage, uint64_t base) {
  auto any = [&] { return operation.values[bench.random() % operation.values.size()]; };
  for (int slot = 0; slot < 64; slot++) write(storage + 8 * slot, any(), operation.bytes);
  for (int lane = 0; lane < 64; lane++) {
    bench.wave.set(0, lane, base + (lane < 32 ? lane / 3 : bench.random() % 32) * 8);
    for (int n = 0; n < 2; n++)
      bench.wave.set(4 + n * operation.bytes / 4, lane, any(), operation.bytes);
  }
  bench.set_resource(MEMORY, 0, 4096);
  bench.wave.exec = ~0x1100ull;
}

// Lanes take their turns in order. `result` is the register for the old value, or -1.
void check_atomic(AccessBench &bench, const std::string &text, const Operation &operation,
                  bool in_lds, uint64_t base, int result) {
  const int bytes = operation.bytes;
  prepare(bench, operation, in_lds ? bench.wave.lds : bench.wave.memory, base);
  bench.check(text, [&](Wave &wave, int lane) {
    uint8_t *place = (in_lds ? wave.lds : wave.memory) + 8 + (wave.get(0, lane) - base);
    const uint64_t old = read(place, bytes), a = wave.get(4, lane, bytes);
    write(place, operation.rule(old, a, wave.get(4 + bytes / 4, lane, bytes)), bytes);
    if (result >= 0) wave.set(result, lane, old, bytes);
  });
}

TEST_P(VmAtomic, EveryVectorAtomicFollowsItsRule) {
  Batch batch;
  const std::vector<Operation> all = operations();
  for (const Operation &operation : all)
    for (bool returns : {false, true}) {
      auto add = [&](const std::string &text, bool in_lds, uint64_t base, int result) {
        batch.add(text, [=, &operation](const std::string &text) {
          check_atomic(bench, text, operation, in_lds, base, returns ? result : -1);
        });
      };
      const int words = operation.bytes / 4;
      const std::string result = " " + (returns ? registers(8, words) + ", " : "");
      const bool is_float = operation.name.find("_f") != std::string::npos;
      const bool must_return = operation.name == "csub" && generation < 12;
      if (!operation.name.empty() &&
          (returns ? !(is_float && is_among(GetParam(), {GFX908})) : !must_return)) {
        const std::string name = "_atomic_" + operation.name,
                          data = registers(4, words * operation.operands);
        const std::string end = returns ? " offset:8 sc0" : " offset:8";
        add("global" + name + result + "v0, " + data + ", s[4:5]" + end, false, 0, 8);
        add("flat" + name + result + "v[0:1], " + data + end, false, MEMORY, 8);
        add("flat" + name + result + "v[0:1], " + data + end, true, SHARED_APERTURE, 8);
        add("buffer" + name + " " + data + ", v0, s[4:7], 0 offen" + end, false, 0, 4);
      }
      if (operation.lds_name.find(returns ? "_" : "%") != std::string::npos) {
        const std::string second =
            operation.operands == 2 ? ", " + registers(4 + words, words) : "";
        add(lds_name(operation, returns ? "_rtn" : "") + result + "v0, " + registers(4, words) +
                second + " offset:8",
            true, 0, 8);
      }
    }
  batch.run(bench);
}

TEST_P(VmAtomic, EveryScalarAtomicFollowsItsRule) {
  Batch batch;
  const std::vector<Operation> all = operations();
  for (const Operation &operation : all) {
    const int bytes = operation.bytes;
    if (operation.name.empty() || operation.name.find("f") != std::string::npos) continue;
    const std::string rest =
        "atomic_" + operation.name + " " + registers(8, bytes / 4 * operation.operands, "s");
    for (const std::string &text :
         {"s_" + rest + ", s[4:5], 8 glc", "s_buffer_" + rest + ", s[4:7], 8"})
      batch.add(text, [&, bytes](const std::string &text) {
        for (int trial = 0; trial < 12; trial++) {
          prepare(bench, operation, bench.wave.memory, 0);
          for (int n = 0; n < 4; n++) bench.wave.s[8 + n] = bench.wave.v[4 + n][0];
          const Wave actual = bench.run(text);
          Wave expected = bench.wave;
          const uint64_t old = read(expected.memory + 8, bytes), a = expected.get(4, 0, bytes);
          write(expected.memory + 8, operation.rule(old, a, expected.get(4 + bytes / 4, 0, bytes)),
                bytes);
          if (text.back() == 'c') std::memcpy(expected.s + 8, &old, bytes);
          AccessBench::compare(text, actual, expected);
        }
      });
  }
  batch.run(bench);
}

TEST_P(VmAtomic, TheSrc2FormsTakeTheirOperandFromLds) {
  Batch batch;
  std::vector<Operation> all = operations();
  for (Operation &operation : all) {
    std::string &name = operation.lds_name;
    if (name.find("wrxchg") == 0) name.replace(0, 10, "write%");
    if (name.find('%') == name.npos || operation.operands == 2 || name[0] == 'p' ||
        name == "add%_f64" || name.find("sub_clamp") == 0 || name.find("cond_sub") == 0)
      continue;
    // The operand is 40 words below, by the offset or by the top of the address.
    for (bool per_lane : {false, true})
      batch.add(
          lds_name(operation, "_src2") + (per_lane ? " v0 offset:0x8000" : " v0 offset:0x7fd8"),
          [&, per_lane](const std::string &text) {
            prepare(bench, operation, bench.wave.lds, 0);
            bench.wave.exec = 0xffff;
            for (int lane = 0; lane < 64; lane++)
              bench.wave.v[0][lane] = (160 + 8 * lane) | (per_lane ? -40u << 17 : 0);
            bench.check(text, [&](Wave &wave, int lane) {
              uint8_t *place = wave.lds + 160 + 8 * lane;
              const int bytes = operation.bytes;
              write(place, operation.rule(read(place, bytes), read(place - 160, bytes), 0), bytes);
            });
          });
  }
  batch.run(bench);
}

// What one lane's f32 atomic makes of `old`, which is in both LDS and memory.
Wave after_f32(AccessBench &bench, const std::string &text, uint32_t old, uint32_t a,
               uint32_t b = 0) {
  Wave &wave = bench.wave;
  wave.exec = 1, wave.v[0][0] = 0, wave.v[4][0] = a, wave.v[5][0] = b;
  wave.set_pair(4, MEMORY);
  write(wave.lds, old), write(wave.memory, old);
  return bench.run(text);
}

TEST_P(VmAtomic, NansAndZerosHaveTheirOwnRules) {
  constexpr uint32_t ONE = 0x3f80'0000, QUIET = 0x7fc0'0001, SIGNALLING = 0xff80'0002;
  constexpr uint32_t MINUS = 0x8000'0000, INFINITE = 0x7f80'0000;
  const std::string add = "ds_add_f32 v0, v4", min = "ds_min_f32 v0, v4", max = "ds_max_f32 v0, v4",
                    compare = "ds_cmpst_f32 v0, v4, v5";
  const std::tuple<std::string, uint32_t, uint32_t, uint32_t> cases[] = {
      {add, ONE, SIGNALLING, 0xffc0'0002},
      {add, MINUS, 0, 0},
      {min, QUIET, ONE, ONE},
      {max, ONE, QUIET, ONE},
      {min, 0, MINUS, MINUS},
      {max, MINUS, 0, 0},
      {min, ONE, SIGNALLING, generation == 12 ? ONE : 0xffc0'0002},
      {compare, MINUS, 0, ONE},
      {compare, QUIET, QUIET, QUIET}};
  for (const auto &[text, old, a, expected] : cases)
    if (bench.has(text)) {
      EXPECT_EQ(read(after_f32(bench, text, old, a, ONE).lds), expected) << text << " on " << old;
    }
  EXPECT_EQ(read(after_f32(bench, add, INFINITE, INFINITE | MINUS).lds) & ~MINUS, 0x7fc0'0000u);
}

TEST(VmCdnaAtomic, DenormalsFollowModeInLdsAndTheTargetInMemory) {
  const std::string flush = "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 0\n";
  const std::string add = "ds_add_f32 v0, v4\nglobal_atomic_add_f32 v0, v4, s[4:5]";
  AccessBench older(GFX90A), newer(GFX942);
  const Wave kept = after_f32(older, add, 1, 2), flushed = after_f32(newer, flush + add, 1, 2);
  EXPECT_EQ(read(kept.lds), 3u);
  EXPECT_EQ(read(kept.memory), 0u);
  EXPECT_EQ(read(flushed.lds), 0u);
  EXPECT_EQ(read(flushed.memory), 3u);
  // A comparison flushes its operands, but not the one that it picks.
  EXPECT_EQ(read(after_f32(newer, flush + "ds_max_f32 v0, v4", 0xbf80'0000, 2).lds), 2u);
}

TEST_P(VmAtomic, AMisalignedOneIsAFault) {
  for (int lane = 0; lane < 64; lane++) bench.wave.v[0][lane] = lane == 9 ? 12 : 8;
  bench.wave.set_pair(4, MEMORY);
  for (auto [text, address] : {std::pair{"global_atomic_add_x2 v0, v[4:5], s[4:5]", MEMORY + 12},
                               {"ds_add_u64 v0, v[4:5]", 12}}) {
    const rj_vm_fault_t fault = bench.fault_of(text);
    EXPECT_EQ(fault.cause, ROCJITSU_VM_FAULT_MISALIGNED_ATOMIC);
    EXPECT_EQ(fault.address, address);
    EXPECT_EQ(fault.lane, 9u);
  }
}

} // namespace

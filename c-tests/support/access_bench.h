// One wave whose whole state a test sets, and compares after a few instructions that LLVM
// assembles.
#pragma once

#include "assembler.h"

#include <random>

constexpr uint64_t SHARED_APERTURE = 1ull << 48, PRIVATE_APERTURE = 2ull << 48;

// The layout that kernels/access.s knows.
struct Wave {
  uint32_t s[16];
  uint64_t code, exec;
  uint32_t m0, lanes, unused[10];
  uint32_t v[12][64];
  uint8_t lds[4096];
  // A row with a word of each lane, for each word of a lane's scratch.
  uint8_t scratch[4096];
  uint8_t memory[4096];

  void set_pair(int first, uint64_t value) { s[first] = value, s[first + 1] = value >> 32; }
  void set(int first, int lane, uint64_t value, int bytes = 8) {
    v[first][lane] = value;
    if (bytes == 8) v[first + 1][lane] = value >> 32;
  }
  uint64_t get(int first, int lane, int bytes = 8) const {
    return v[first][lane] | (bytes == 8 ? uint64_t{v[first + 1][lane]} << 32 : 0);
  }
  uint8_t *private_word(int lane, int word) { return scratch + 4 * (word * lanes + lane); }
  uint8_t &private_byte(int lane, int offset) { return private_word(lane, offset / 4)[offset % 4]; }
};

constexpr uint64_t WAVE = 0x7000'0000, MEMORY = WAVE + offsetof(Wave, memory);

inline uint64_t read(const uint8_t *from, int bytes = 4) {
  uint64_t value = 0;
  std::memcpy(&value, from, bytes);
  return value;
}

inline void write(uint8_t *to, uint64_t value, int bytes = 4) { std::memcpy(to, &value, bytes); }

// The last word of a plain buffer resource: 32-bit data, and each component from its own channel.
constexpr uint32_t BOUND = 4 << 15 | 07654;
constexpr uint32_t ADDS_LANE = 1 << 23;

class AccessBench {
public:
  // The state before an instruction. It starts as noise, with all lanes active.
  Wave wave;
  uint32_t dynamic_lds_bytes = 0;

  explicit AccessBench(Target target = GFX950) : gpu(target) { scramble(); }

  void scramble() {
    uint8_t *bytes = reinterpret_cast<uint8_t *>(&wave);
    for (size_t at = 0; at < sizeof wave; at += 4) write(bytes + at, random());
    wave.exec = ~0ull, wave.m0 = 0, wave.lanes = gpu.target.lanes;
  }

  // RDNA's number for a pair of formats, as LLVM has it, or gfx9's.
  uint32_t format(int data, int number) const {
    const char *data_names[] = {"",        "8",        "16",          "8_8",        "32",
                                "16_16",   "10_11_11", "11_11_10",    "10_10_10_2", "2_10_10_10",
                                "8_8_8_8", "32_32",    "16_16_16_16", "32_32_32",   "32_32_32_32"};
    const char *number_names[] = {"UNORM", "SNORM", "USCALED", "SSCALED",
                                  "UINT",  "SINT",  "",        "FLOAT"};
    if (gpu.target.generation == 9) return data << 3 | number;
    const std::string text =
        std::string("tbuffer_load_format_x v0, off, s[4:7], s0 format:[BUF_FMT_") +
        data_names[data] + "_" + number_names[number] + "]";
    const std::vector<uint8_t> bytes = assemble_each(gpu.target, {text}, "s_endpgm")[0].bytes;
    return (gpu.target.generation == 12 ? read(&bytes[4]) >> 23 : read(&bytes[0]) >> 19) & 127;
  }

  // The buffer resource in s[4:7]. On RDNA it gets the checks that gfx9 would make.
  void set_resource(uint64_t base, uint32_t stride, uint32_t records, uint32_t flags = BOUND,
                    bool swizzled = false) {
    if (is_among(gpu.target, {GFX1250})) {
      const uint64_t bytes = uint64_t{records} * std::max(stride, 1u);
      wave.set_pair(4, base | bytes << 57), wave.set_pair(6, bytes >> 7 | uint64_t{stride} << 44);
      return;
    }
    wave.set_pair(4, base | uint64_t{stride} << 48 |
                         uint64_t{swizzled} << (gpu.target.generation < 11 ? 63 : 62));
    wave.s[6] = records, wave.s[7] = flags;
    if (gpu.target.generation == 9) return;
    wave.s[7] |= (flags & ADDS_LANE ? 2 : stride ? 1 : 3) << 28;
    if (flags & ADDS_LANE) wave.s[6] = ~0u;
  }

  // The flat address of the start of a lane's scratch.
  uint64_t private_base(int lane) {
    if (!is_among(gpu.target, {GFX1250})) return PRIVATE_APERTURE;
    if (!scratch_base) {
      const Wave after = run("s_mov_b64 s[0:1], src_flat_scratch_base_lo");
      scratch_base = after.s[0] | uint64_t{after.s[1]} << 32;
    }
    return scratch_base + (uint64_t(lane) << 52);
  }

  template <class Step> void each_active(Step step) const {
    for (int lane = 0; lane < gpu.target.lanes; lane++)
      if (wave.exec >> lane & 1) step(lane);
  }

  // Assembles many texts with one process. Others are assembled when they first run.
  void assemble(const std::vector<std::string> &texts) {
    const std::string jump = is_among(gpu.target, {GFX1250}) ? "s_set_pc_i64" : "s_setpc_b64";
    const std::vector<Assembled> all = assemble_each(gpu.target, texts, jump + " s[24:25]");
    for (size_t index = 0; index < texts.size(); index++) {
      entries[texts[index]] = {all[index], code.at(code_size)};
      for (uint8_t byte : all[index].bytes) code[code_size++] = byte;
    }
  }

  // Whether the target has all of these instructions.
  bool has(const std::string &text) {
    if (!entries.count(text)) assemble({text});
    return !entries.at(text).first.bytes.empty();
  }

  Wave run(const std::string &text) {
    gpu.launch(launch_of(text));
    return state[0];
  }

  rj_vm_fault_t fault_of(const std::string &text) {
    return gpu.attempt(launch_of(text), ROCJITSU_STATUS_GPU_FAULT).fault;
  }

  // If the target has `text`, it must change the state as `step` does in each active lane, and no
  // more.
  template <class Step> void check(const std::string &text, Step step) {
    if (!has(text)) return;
    const Wave actual = run(text);
    Wave expected = wave;
    each_active([&](int lane) { step(expected, lane); });
    compare(text, actual, expected);
  }

  static void compare(const std::string &text, const Wave &actual, const Wave &expected) {
    auto same = [&](const char *part, const void *left, const void *right, size_t size) {
      for (size_t at = 0; at < size; at += 4)
        ASSERT_EQ(read(static_cast<const uint8_t *>(left) + at),
                  read(static_cast<const uint8_t *>(right) + at))
            << text << ": " << part << ", row " << at / 256 << ", word " << at % 256 / 4;
    };
    same("SGPRs", actual.s, expected.s, sizeof actual.s);
    same("VGPRs", actual.v, expected.v, sizeof actual.v);
    same("LDS", actual.lds, expected.lds, sizeof actual.lds);
    same("scratch", actual.scratch, expected.scratch, sizeof actual.scratch);
    same("memory", actual.memory, expected.memory, sizeof actual.memory);
  }

  // What a d16 load leaves of the other half.
  uint32_t kept_by_d16(uint32_t bits) const {
    return is_among(gpu.target, {GFX908, GFX90A, GFX942, GFX950, GFX1250}) ? 0 : bits;
  }

  std::mt19937_64 random{1};

private:
  Launch launch_of(const std::string &text) {
    if (!has(text)) throw std::runtime_error("the target lacks " + text);
    note_tested(gpu.target, entries.at(text).first);
    wave.code = entries.at(text).second;
    state[0] = wave;
    Launch launch{kernel, {wave.lanes}, {wave.lanes}};
    launch.launch.dynamic_lds_bytes = dynamic_lds_bytes;
    return launch;
  }

  Gpu gpu;
  rj_vm_kernel_t kernel =
      gpu.kernel("access", ("access" + std::to_string(gpu.target.lanes)).c_str());
  Buffer<Wave> state = gpu.map_at<Wave>(WAVE, 1, ROCJITSU_VM_ACCESS_READ_WRITE);
  Buffer<uint8_t> code = gpu.zeros<uint8_t>(1 << 16, ROCJITSU_VM_ACCESS_ALL);
  size_t code_size = 0;
  uint64_t scratch_base = 0;
  std::map<std::string, std::pair<Assembled, uint64_t>> entries;
};

// A suite whose tests run on each target, with a fresh bench.
struct OnEachBench : testing::TestWithParam<Target> {
  AccessBench bench{GetParam()};
  Wave &before = bench.wave;
  const int generation = GetParam().generation, lanes = GetParam().lanes;
};

const std::vector<Target> GFX9_BENCHES{GFX900, GFX906, GFX908, GFX90A, GFX942, GFX950};
const std::vector<Target> RDNA_BENCHES{GFX1010, GFX1030,          GFX1030.wave64(),
                                       GFX1100, GFX1100.wave64(), GFX1151,
                                       GFX1201, GFX1201.wave64()};

#define ALSO_ON_GFX1250(Suite)                                                                     \
  INSTANTIATE_TEST_SUITE_P(Cdna5, Suite, testing::Values(GFX1250),                                 \
                           testing::PrintToStringParamName())
#define SUITE_ON_EACH_BENCH(Suite)                                                                 \
  SUITE_ON_GFX9_AND_RDNA(Suite);                                                                   \
  ALSO_ON_GFX1250(Suite)
#define SUITE_ON_GFX9_AND_RDNA(Suite)                                                              \
  SUITE_ON(Suite, GFX9_BENCHES);                                                                   \
  INSTANTIATE_TEST_SUITE_P(Rdna, Suite, testing::ValuesIn(RDNA_BENCHES),                           \
                           testing::PrintToStringParamName())
#define SUITE_ON(Suite, benches)                                                                   \
  using Suite = OnEachBench;                                                                       \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::ValuesIn(benches), testing::PrintToStringParamName())

// Texts with their checks, which wait until all the texts have been assembled at once.
class Batch {
public:
  void add(const std::string &text, std::function<void(const std::string &)> check) {
    texts.push_back(text);
    checks.push_back(std::move(check));
  }

  void run(AccessBench &bench) const {
    bench.assemble(texts);
    for (size_t index = 0; index < texts.size(); index++) {
      bench.scramble();
      if (bench.has(texts[index])) checks[index](texts[index]);
    }
  }

private:
  std::vector<std::string> texts;
  std::vector<std::function<void(const std::string &)>> checks;
};

// `count` registers of a kind, from `first` on.
inline std::string registers(int first, int count, const char *kind = "v") {
  return kind + ("[" + std::to_string(first)) + ":" + std::to_string(first + count - 1) + "]";
}

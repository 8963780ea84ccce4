// Assembly through llvm-mc. Tests write it as for gfx942, and it is respelled for other targets.
#pragma once

#include "gpu.h"

#include <cstdio>
#include <fstream>
#include <regex>
#include <utility>

struct Assembled {
  // Empty if the target lacks one of the instructions.
  std::vector<uint8_t> bytes;
  std::vector<std::string> mnemonics;
};

inline std::string respelled(Target target, std::string text) {
  auto replace = [&](const std::string &from, const std::string &to) {
    for (size_t at = 0; (at = text.find(from, at)) != text.npos; at += to.size())
      text.replace(at, from.size(), to);
  };
  if (!is_among(target, {GFX942, GFX950})) replace(" sc0", " glc"), replace(" sc1", " slc");
  if (target.generation > 9) replace("v_add_u32", "v_add_nc_u32");
  if (target.generation == 12) {
    replace(" glc", " th:TH_ATOMIC_RETURN"), replace(" slc", " scope:SCOPE_SYS");
    // A buffer's scalar offset can no longer be a constant.
    replace("s[4:7], 0 ", "s[4:7], null "), replace("HW_REG_MODE", "HW_REG_WAVE_MODE");
  }
  return text;
}

// Assembles each text with `ending` after it, which no text may contain.
inline std::vector<Assembled> assemble_each(Target target, const std::vector<std::string> &texts,
                                            const std::string &ending) {
  // The errors come first, and then the listing, so that their lines do not mix.
  std::string command =
      "listing=$(mktemp); llvm-mc-22 -triple=amdgcn-amd-amdhsa -show-encoding -mcpu=";
  command += target.name + (" -mattr=+wavefrontsize" + std::to_string(target.lanes) +
                            " 2>&1 >\"$listing\" <<'END'\n");
  std::vector<size_t> text_of_line{0};
  for (size_t index = 0; index < texts.size(); index++) {
    const std::string lines =
        respelled(target, std::regex_replace(texts[index] + "\n", std::regex("\n"), " \n")) +
        ending + "\n";
    text_of_line.resize(text_of_line.size() + std::count(lines.begin(), lines.end(), '\n'), index);
    command += lines;
  }
  FILE *listing = popen((command + "END\ncat \"$listing\"; rm \"$listing\"").c_str(), "r");
  if (!listing) throw std::runtime_error("cannot start llvm-mc-22");
  std::vector<Assembled> all(1);
  std::vector<size_t> lacking;
  std::string errors;
  for (char line[400], mnemonic[100]; fgets(line, sizeof line, listing);) {
    if (size_t number; std::sscanf(line, "<stdin>:%zu:", &number) == 1) {
      lacking.push_back(text_of_line.at(number));
      if (!std::strstr(line, "this GPU") && !std::strstr(line, "invalid instruction"))
        errors += line + texts[lacking.back()] + "\n";
    }
    char *at = std::strstr(line, "encoding: [");
    if (!at || std::sscanf(line, "%99s", mnemonic) != 1) continue;
    all.back().mnemonics.push_back(mnemonic);
    while ((at = std::strstr(at, "0x"))) all.back().bytes.push_back(std::strtoul(at, &at, 16));
    if (std::strstr(line, ending.c_str())) all.emplace_back();
  }
  pclose(listing);
  if (!errors.empty() || all.size() != texts.size() + 1)
    throw std::runtime_error("llvm-mc-22 failed: " + errors);
  for (size_t index : lacking) all[index] = {};
  return all;
}

// Tells tools/gen/coverage that the results of these instructions are checked.
inline void note_tested(Target target, Assembled &assembled) {
  const char *path = std::getenv("TESTED_INSTRUCTIONS");
  for (const std::string &mnemonic : std::exchange(assembled.mnemonics, {}))
    if (path) std::ofstream(path, std::ios::app) << target.name + (" " + mnemonic + "\n");
}

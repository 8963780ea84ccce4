// rocjitsu for C++17: code objects, the assembler, the patcher and the translator, with their
// storage owned and their failures thrown. It is all inline, over rocjitsu.h.
// SPDX-License-Identifier: MIT
//
// A record such as rj_code_symbol_t points into its Object's bytes, so keep a copy of that Object.
// Each class's `get()` gives what the C calls take.
#ifndef ROCJITSU_HPP
#define ROCJITSU_HPP

#include "rocjitsu.h"

#include <cxxabi.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace rocjitsu {

using Bytes = std::vector<char>;

// A call has failed. `what()` names the call's subject and the cause.
class Error : public std::runtime_error {
public:
  Error(rj_status_t status, const std::string &message)
      : std::runtime_error(message), status_(status) {}
  rj_status_t status() const { return status_; }

private:
  rj_status_t status_;
};

// A text does not assemble. Lines and columns count from 1.
class AssemblyError : public Error {
public:
  AssemblyError(rj_status_t status, const rj_code_assembly_error_t &error)
      : Error(status, std::to_string(error.line) + ":" + std::to_string(error.column) + ": " +
                          error.message),
        line(error.line), column(error.column) {}
  uint32_t line, column;
};

// Throws unless a C call has succeeded.
inline void check(rj_status_t status, std::string_view subject = "rocjitsu") {
  if (status != ROCJITSU_STATUS_SUCCESS)
    throw Error(status, std::string(subject) + ": " + rj_status_string(status));
}

inline std::string_view view(rj_code_string_t text) { return {text.data, text.size}; }

// A symbol's C++ name, or the symbol itself if it is not mangled.
inline std::string demangle(std::string_view symbol) {
  const std::string name(symbol);
  // Without the prefix, a kernel named `f` would be read as the type `float`.
  if (name.rfind("_Z", 0) != 0) return name;
  const std::unique_ptr<char, void (*)(void *)> text(
      abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr), std::free);
  return text ? text.get() : name;
}

// Throws std::system_error if the file cannot be read.
inline Bytes read_file(const std::string &path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::system_error(errno, std::generic_category(), path);
  return {std::istreambuf_iterator<char>(file), {}};
}

namespace detail {

// Calls `next(index, record)` until it finds no more.
template <class Record, class Next> std::vector<Record> collect(Next next) {
  for (std::vector<Record> all;;) {
    Record record{};
    const rj_status_t status = next(all.size(), &record);
    if (status == ROCJITSU_STATUS_NOT_FOUND) return all;
    check(status);
    all.push_back(record);
  }
}

// Storage that is neither zeroed nor moved.
inline std::unique_ptr<char[]> storage(size_t size) {
  return std::unique_ptr<char[]>(new char[size]);
}

inline std::string place(uint64_t address) {
  char text[24];
  std::snprintf(text, sizeof text, "at %#llx", static_cast<unsigned long long>(address));
  return text;
}

// Makes a call that takes the place for its culprit.
template <class Call> void check_blaming(Call call) {
  uint64_t culprit = 0;
  const rj_status_t status = call(&culprit);
  check(status, culprit ? place(culprit) : "patching");
}

inline void check_assembled(rj_status_t status, const rj_code_assembly_error_t &error) {
  if (status != ROCJITSU_STATUS_SUCCESS && error.message) throw AssemblyError(status, error);
  check(status, "assembling");
}

inline std::string without_spaces(std::string text) {
  text.erase(std::remove(text.begin(), text.end(), ' '), text.end());
  return text;
}

} // namespace detail

// A processor and its modes.
struct TargetId : rj_code_target_id_t {
  TargetId(const rj_code_target_id_t &id) : rj_code_target_id_t(id) {}
  // From text such as "gfx90a:xnack-".
  TargetId(const std::string &text) : rj_code_target_id_t() {
    check(rj_code_target_id_parse(text.data(), text.size(), this), text);
  }
  TargetId(const char *text) : TargetId(std::string(text)) {}

  std::string text() const {
    char text[64];
    check(rj_code_target_id_print(this, text, sizeof text, nullptr));
    return text;
  }
};

struct Instruction {
  // In its code object.
  uint64_t address;
  rj_code_inst_t inst;

  rj_code_inst_info_t info() const {
    rj_code_inst_info_t info;
    check(rj_code_inst_get_info(&inst, &info));
    return info;
  }
  // As LLVM prints it.
  std::string text() const {
    size_t length = 0;
    rj_code_inst_print(&inst, nullptr, 0, &length);
    std::string text(length, '\0');
    check(rj_code_inst_print(&inst, text.data(), length + 1, nullptr));
    return text;
  }
  std::vector<rj_code_operand_t> operands() const {
    return detail::collect<rj_code_operand_t>(
        [&](size_t index, auto *it) { return rj_code_inst_get_operand(&inst, index, it); });
  }
};

struct Kernel : rj_code_kernel_t {
  // Without `.kd`.
  std::string_view symbol() const { return view(name); }
  std::string demangled() const { return demangle(symbol()); }

  // Whether a name is its symbol, or its C++ name with or without parameters and template
  // arguments. Spaces do not count.
  bool is_named(std::string_view text) const {
    const std::string wanted = detail::without_spaces(std::string(text));
    std::string own = demangled();
    if (text == symbol() || wanted == detail::without_spaces(own)) return true;
    // A template's name starts with the return type.
    own = detail::without_spaces(own.substr(own.rfind("void ", 0) == 0 ? 5 : 0));
    if (wanted.empty() || own.rfind(wanted, 0) != 0) return false;
    return own.size() == wanted.size() || own[wanted.size()] == '(' || own[wanted.size()] == '<';
  }
};

// A code object. Copies share its bytes.
class Object {
public:
  explicit Object(Bytes bytes) : owner_(std::make_shared<const Bytes>(std::move(bytes))) {
    check(rj_code_object_open(owner_->data(), owner_->size(), &object_), "opening a code object");
  }
  // One whose bytes you keep alive.
  explicit Object(const rj_code_object_t &object) : object_(object) {}

  // What a runtime would load on a GPU from a bundle, a library, a program or a code object.
  static std::vector<Object> all_in(Bytes file, const TargetId &gpu) {
    const auto owner = std::make_shared<const Bytes>(std::move(file));
    rj_code_executable_t executable;
    check(rj_code_executable_open(owner->data(), owner->size(), &executable), "opening a file");
    std::vector<Object> all;
    for (const auto &object : detail::collect<rj_code_object_t>([&](size_t index, auto *it) {
           return rj_code_executable_select_object(&executable, &gpu, index, it);
         }))
      all.emplace_back(object).owner_ = owner;
    return all;
  }

  const rj_code_object_t *get() const { return &object_; }
  rj_code_object_info_t info() const {
    rj_code_object_info_t info;
    check(rj_code_object_get_info(get(), &info));
    return info;
  }
  TargetId target_id() const { return info().target_id; }
  // The ELF file.
  std::string_view bytes() const { return {static_cast<const char *>(info().data), info().size}; }

  std::vector<rj_code_section_t> sections() const {
    return detail::collect<rj_code_section_t>(
        [&](size_t index, auto *it) { return rj_code_object_get_section(get(), index, it); });
  }
  std::vector<rj_code_symbol_t> symbols() const {
    return detail::collect<rj_code_symbol_t>(
        [&](size_t index, auto *it) { return rj_code_object_get_symbol(get(), index, it); });
  }
  std::vector<Kernel> kernels() const {
    rj_code_kernel_iterator_t iterator;
    check(rj_code_object_list_kernels(get(), &iterator));
    return detail::collect<Kernel>(
        [&](size_t, auto *it) { return rj_code_kernel_next(&iterator, it); });
  }
  // Those that a name means, such as every instance of a template. There may be none.
  std::vector<Kernel> kernels(std::string_view name) const {
    std::vector<Kernel> all = kernels();
    const auto is_other = [&](const Kernel &it) { return !it.is_named(name); };
    all.erase(std::remove_if(all.begin(), all.end(), is_other), all.end());
    return all;
  }
  // The one that a name means.
  Kernel kernel(std::string_view name) const {
    const std::vector<Kernel> all = kernels(name);
    if (all.size() == 1) return all[0];
    if (all.empty())
      throw Error(ROCJITSU_STATUS_NOT_FOUND, "no kernel is named " + std::string(name));
    throw Error(ROCJITSU_STATUS_INVALID_ARGUMENT, std::string(name) + " could mean " +
                                                      all[0].demangled() + " or " +
                                                      all[1].demangled());
  }

  rj_code_metadata_t metadata(const Kernel &kernel) const {
    rj_code_metadata_t metadata;
    check(rj_code_object_find_metadata(get(), kernel.name.data, kernel.name.size, &metadata),
          kernel.symbol());
    return metadata;
  }
  std::vector<rj_code_argument_t> arguments(const Kernel &kernel) const {
    const rj_code_metadata_t described = metadata(kernel);
    rj_code_argument_iterator_t iterator;
    check(rj_code_metadata_list_arguments(&described, &iterator));
    return detail::collect<rj_code_argument_t>(
        [&](size_t, auto *it) { return rj_code_argument_next(&iterator, it); });
  }

  // A kernel's own, without the functions that it calls.
  std::vector<Instruction> instructions(const Kernel &kernel) const {
    const rj_code_object_info_t own = info();
    const void *code;
    size_t size;
    rj_code_registers_t registers;
    check(rj_code_object_find_kernel_code(get(), kernel.name.data, kernel.name.size, &code, &size),
          kernel.symbol());
    check(rj_code_descriptor_get_registers(&kernel.descriptor, own.arch, &registers));
    std::vector<Instruction> all;
    uint8_t msbs = 0;
    for (size_t offset = 0; offset < size; offset += all.back().info().size) {
      Instruction &it = all.emplace_back(Instruction{kernel.entry_address + offset, {}});
      const rj_status_t status = rj_code_inst_decode_for_wave(
          own.target_id.target, registers.wavefront_size, static_cast<const char *>(code) + offset,
          size - offset, &it.inst);
      if (status != ROCJITSU_STATUS_SUCCESS) check(status, detail::place(it.address));
      rj_code_inst_set_vgpr_msbs(&it.inst, msbs);
      rj_code_inst_get_next_vgpr_msbs(&it.inst, &msbs);
    }
    return all;
  }

private:
  std::shared_ptr<const Bytes> owner_;
  rj_code_object_t object_;
};

// The raw code of LLVM's syntax. A wave size of 0 is the target's usual one.
inline Bytes assemble(const TargetId &id, std::string_view text, uint32_t wave_size = 0) {
  size_t size, length = 0;
  check(rj_code_assemble_storage_size(text.data(), text.size(), &size));
  const auto symbols = detail::storage(size);
  rj_code_assembly_error_t error{};
  for (Bytes code(text.size());; code.resize(length)) {
    const rj_status_t status =
        rj_code_assemble(id.target, wave_size, text.data(), text.size(), symbols.get(), size,
                         code.data(), code.size(), &length, &error);
    if (status == ROCJITSU_STATUS_BUFFER_TOO_SMALL) continue;
    detail::check_assembled(status, error);
    code.resize(length);
    return code;
  }
}

// Many instructions: those of a kind, or with a mnemonic such as "ds_*".
class Selection {
public:
  Selection(rj_patch_select_t kind) : kind_(kind) {}
  static Selection mnemonic(std::string pattern) {
    Selection selection(ROCJITSU_PATCH_SELECT_MNEMONIC);
    selection.pattern_ = std::move(pattern);
    return selection;
  }
  // Only in a kernel and the functions that it may call.
  Selection in(const Kernel &kernel) const {
    Selection selection = *this;
    selection.kernel_ = kernel.symbol();
    return selection;
  }

  rj_patch_selection_t get(rj_patch_insert_t insert) const {
    return {sizeof(rj_patch_selection_t),
            kind_,
            insert,
            pattern_.data(),
            pattern_.size(),
            kernel_.data(),
            kernel_.size()};
  }

private:
  rj_patch_select_t kind_;
  std::string pattern_, kernel_;
};

// Collects changes to an object. Addresses are those of the input throughout.
class Patcher {
public:
  explicit Patcher(const Object &object, rj_patch_options_t options = {}) : objects_{object} {
    options.struct_size = sizeof options;
    size_t size;
    check(rj_patch_storage_size(object.get(), &options, &size), "patching");
    storage_ = detail::storage(size);
    detail::check_blaming([&](uint64_t *culprit) {
      return rj_patch_init(object.get(), &options, storage_.get(), size, &patch_, culprit);
    });
  }
  rj_patch_t *get() const { return patch_; }

  std::vector<rj_patch_block_t> blocks() const {
    return detail::collect<rj_patch_block_t>(
        [&](size_t index, auto *it) { return rj_patch_block_get(patch_, index, it); });
  }
  std::vector<rj_patch_site_t> sites() const {
    return detail::collect<rj_patch_site_t>([&](size_t number, auto *it) {
      return rj_patch_site_get(patch_, static_cast<uint32_t>(number), it);
    });
  }

  // These three define what can go to any number of sites.
  rj_patch_insert_t nop() {
    rj_patch_insert_t insert;
    check(rj_patch_insert_define_nop(patch_, &insert));
    return insert;
  }
  // The registers that are declared as overwritten come back as they were.
  rj_patch_insert_t assembly(std::string_view text,
                             const rj_code_register_set_t *overwritten = nullptr) {
    rj_patch_insert_t insert;
    rj_code_assembly_error_t error{};
    detail::check_assembled(rj_patch_insert_define_assembly(patch_, text.data(), text.size(),
                                                            overwritten, &insert, &error),
                            error);
    return insert;
  }
  // With no arguments it gets those of RJ_PROBE.
  rj_patch_insert_t probe(const Object &object, std::string_view name,
                          const std::vector<rj_patch_argument_t> &arguments = {}) {
    objects_.push_back(object);
    const rj_patch_probe_t probe{sizeof probe,
                                 object.get(),
                                 name.data(),
                                 name.size(),
                                 arguments.empty() ? nullptr : arguments.data(),
                                 arguments.size(),
                                 0,
                                 0};
    rj_patch_insert_t insert;
    check(rj_patch_insert_define_probe(patch_, &probe, &insert), name);
    return insert;
  }

  // These give the site's number.
  uint32_t add(const Instruction &at, rj_patch_insert_t insert,
               rj_patch_place_t place = ROCJITSU_PATCH_PLACE_BEFORE) {
    uint32_t number;
    check(rj_patch_site_add(patch_, at.address, place, insert, &number), detail::place(at.address));
    return number;
  }
  uint32_t replace(const Instruction &at, rj_patch_insert_t insert) {
    return add(at, insert, ROCJITSU_PATCH_PLACE_INSTEAD);
  }
  void remove(const Instruction &at) {
    check(rj_patch_delete(patch_, at.address), detail::place(at.address));
  }

  // These give how many instructions they have found.
  uint32_t add(const Selection &at, rj_patch_insert_t insert) {
    return change(rj_patch_site_add_selection, at.get(insert));
  }
  uint32_t replace(const Selection &at, rj_patch_insert_t insert) {
    return change(rj_patch_replace_selection, at.get(insert));
  }
  uint32_t remove(const Selection &at) { return change(rj_patch_delete_selection, at.get(0)); }

  // The object with the changes so far.
  Object write() {
    size_t size = 0;
    detail::check_blaming(
        [&](uint64_t *culprit) { return rj_patch_measure(patch_, &size, culprit); });
    Bytes output(size);
    check(rj_patch_write(patch_, output.data(), size, nullptr), "patching");
    return Object(std::move(output));
  }

private:
  uint32_t change(decltype(rj_patch_site_add_selection) call, const rj_patch_selection_t &at) {
    uint32_t count = 0;
    detail::check_blaming([&](uint64_t *culprit) { return call(patch_, &at, &count, culprit); });
    return count;
  }

  std::vector<Object> objects_;
  std::unique_ptr<char[]> storage_;
  rj_patch_t *patch_ = nullptr;
};

// A kernel that cannot be translated.
struct Refusal {
  std::string symbol, reason;
  std::optional<Instruction> instruction;

  std::string text() const {
    const std::string blamed =
        instruction ? "`" + instruction->text() + "` " + detail::place(instruction->address) + ": "
                    : "";
    return demangle(symbol) + ": " + blamed + reason;
  }
};

// The same kernels for another target. A kernel that is refused fails the whole, unless there is a
// place for `refusals`: then it is left out and listed there.
inline Object translate(const Object &object, const TargetId &to,
                        std::vector<Refusal> *refusals = nullptr) {
  const std::string subject = "translating " + object.target_id().text() + " to " + to.text();
  const rj_translate_options_t options{sizeof options, to, refusals != nullptr, 0};
  size_t size, count;
  check(rj_translate_storage_size(object.get(), &size), subject);
  const auto storage = detail::storage(size);
  rj_translate_t *translation;
  check(rj_translate_init(object.get(), &options, storage.get(), size, &translation), subject);
  check(rj_translate_get_refusals(translation, nullptr, 0, &count));
  std::vector<rj_translate_refusal_t> records(count);
  check(rj_translate_get_refusals(translation, records.data(), count, &count));
  std::vector<Refusal> refused;
  for (const rj_translate_refusal_t &it : records) {
    Refusal &refusal = refused.emplace_back(Refusal{std::string(view(it.kernel)), it.reason, {}});
    if (it.has_inst) refusal.instruction = Instruction{it.address, it.inst};
    if (it.needed)
      refusal.reason += " (" + std::to_string(it.needed) + " of " + std::to_string(it.limit) + ")";
  }
  const rj_status_t status = rj_translate_measure(translation, &size);
  if (status == ROCJITSU_STATUS_UNTRANSLATABLE && count)
    throw Error(status, subject + ": " + refused[0].text());
  check(status, subject);
  Bytes output(size);
  check(rj_translate_write(translation, output.data(), size, nullptr), subject);
  if (refusals) *refusals = std::move(refused);
  return Object(std::move(output));
}

} // namespace rocjitsu

// ROCJITSU_ON_LOAD, which needs HSA's headers.
#if __has_include(<hsa/hsa_ext_amd.h>)
#include "rocjitsu_on_load.hpp"
#else
#define ROCJITSU_ON_LOAD(load)                                                                     \
  static_assert(false, "ROCJITSU_ON_LOAD needs <hsa/hsa_ext_amd.h>");                              \
  template <class Load> void rocjitsu_on_load_(Load &load)
#endif

#endif // ROCJITSU_HPP

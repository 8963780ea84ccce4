#!/bin/bash
# Checks that build/librocjitsu.a and its header fit into any C or C++ program.
set -uo pipefail

archive=build/librocjitsu.a
client=tests/package/client.c
out=build/c-tests/archive
strict=(-Iinclude -Wall -Wextra -Wpedantic -Werror)
mkdir -p $out

symbols() { nm --format=just-symbols "$@" | sort -u; }

imports_only_memory_functions() {
  symbols --undefined-only $archive >$out/imports &&
    ! grep -vxE 'memcpy|memmove|memset|memcmp|bcmp' $out/imports
}

exports_only_what_the_header_declares() {
  symbols --extern-only --defined-only $archive >$out/exports &&
    diff $out/exports build/exports.txt && grep -qx rj_get_version_string $out/exports &&
    ! grep -v '^rj_' $out/exports
}

builds_and_runs() { "$@" "${strict[@]}" $client -x none $archive -lm -o $out/client && $out/client; }
links_as_c11() { builds_and_runs $CC -std=c11 && builds_and_runs $CLANG -std=c11; }
links_as_cxx17() { builds_and_runs $CXX -x c++ -std=c++17 && builds_and_runs $CLANG -x c++ -std=c++17; }

the_cxx_layer_has_no_warning() {
  for compiler in "$CXX -std=c++17" "$CLANG -std=c++23"; do
    $compiler "${strict[@]}" -Wshadow -fsyntax-only examples/tool/tool.cpp || return
  done
}

leaves_fmaf_to_libm() {
  builds_and_runs $CC -fno-builtin && symbols --undefined-only $out/client | grep '^fmaf' >/dev/null
}

# main itself is in the library. `-z text` refuses code that is not position-independent.
runs_inside_a_shared_library() {
  $CC "${strict[@]}" -shared -fPIC -Wl,-z,text,-z,defs,--fatal-warnings $client $archive -lm \
    -o $out/libclient.so &&
    $CC "$PWD/$out/libclient.so" -o $out/shared && $out/shared
}

# Both archives hold Rust's runtime, under the same names.
links_beside_another_rust_archive() {
  echo '#[no_mangle] extern "C" fn other() { let _ = std::panic::catch_unwind(|| println!()); }' |
    rustc --crate-type=staticlib -o $out/libother.a - &&
    $CC "${strict[@]}" $client -u other $out/libother.a $archive -pthread -ldl -lm -o $out/both &&
    $CC "${strict[@]}" $client -u other -Wl,--whole-archive $archive -Wl,--no-whole-archive \
      $out/libother.a -pthread -ldl -lm -o $out/both && $out/both
}

# What is left of the archive in a program that calls these functions.
kept_for() { $CC -Iinclude $client $(sed 's/^/-u /' "$1") $archive -lm -Wl,--gc-sections -o $out/part && nm -C $out/part; }

a_decoder_links_no_simulator() {
  $CC "${strict[@]}" tests/package/decoder.c $archive -Wl,--gc-sections -o $out/decoder &&
    $out/decoder && nm -C $out/decoder >$out/kept && grep -q rocjitsu_isa $out/kept &&
    ! grep -E 'rocjitsu_(sim|semantics|jit|patch|check)' $out/kept &&
    strip $out/decoder && echo "A program that decodes and prints has $(stat -c %s $out/decoder) bytes"
}

# Every panic passes through core::panicking, so code that does not link it has none.
the_parsers_cannot_panic() {
  kept_for build/exports.txt >$out/kept && grep -q '::panicking::' $out/kept &&
    grep '^rj_code_' build/exports.txt >$out/parsers && kept_for $out/parsers >$out/kept &&
    grep -q rocjitsu_object $out/kept && ! grep '::panicking::' $out/kept
}

features() { cargo tree --offline --edges normal --prefix none --format '{p} {f}' "$@" | sed 's/ (\*)//' | sort -u; }

# Otherwise `make wheel` compiles the host's crates again.
the_wheel_has_the_features_of_the_command() {
  features -p rocjitsu-cli -p rocjitsu-hsa >$out/command && features -p rocjitsu-python >$out/wheel &&
    grep -q rocjitsu-report $out/wheel &&
    ! comm -13 $out/command $out/wheel | cut -d' ' -f1,2 | grep -Fxf <(cut -d' ' -f1,2 $out/command)
}

# Otherwise `make demo` and `make install` each compile it.
the_core_has_the_same_features_in_all_products() {
  features -p rocjitsu-static >$out/alone && grep -q rocjitsu-sim $out/alone &&
    ! features -p rocjitsu-static -p rocjitsu-cli -p rocjitsu-hsa | comm -23 $out/alone - | grep .
}

runs_a_kernel_without_libc() {
  [ "$(uname -m)" = x86_64 ] || { echo "skipped: bare.c is for x86-64"; return; }
  $CC -Iinclude -Wall -Werror -nostdlib -static -ffreestanding -fno-stack-protector \
    tests/package/bare.c $archive -o $out/bare && { $out/bare; [ $? = 42 ]; }
}

passed=0 failed=0
for check in imports_only_memory_functions exports_only_what_the_header_declares links_as_c11 \
  links_as_cxx17 the_cxx_layer_has_no_warning leaves_fmaf_to_libm runs_inside_a_shared_library \
  links_beside_another_rust_archive a_decoder_links_no_simulator the_parsers_cannot_panic \
  the_core_has_the_same_features_in_all_products the_wheel_has_the_features_of_the_command \
  runs_a_kernel_without_libc; do
  if $check; then
    passed=$((passed + 1))
  else
    echo "FAILED: $check"
    failed=$((failed + 1))
  fi
done
echo "archive: $passed passed, $failed failed"
[ $failed = 0 ]

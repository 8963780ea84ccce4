#!/bin/bash
# Checks that build/librocjitsu.a and its header fit into any C or C++ program.
set -uo pipefail

archive=build/librocjitsu.a
client=c-tests/archive/client.c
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

passed=0 failed=0
for check in imports_only_memory_functions exports_only_what_the_header_declares links_as_c11 \
  links_as_cxx17 leaves_fmaf_to_libm runs_inside_a_shared_library \
  links_beside_another_rust_archive; do
  if $check; then
    passed=$((passed + 1))
  else
    echo "FAILED: $check"
    failed=$((failed + 1))
  fi
done
echo "archive: $passed passed, $failed failed"
[ $failed = 0 ]

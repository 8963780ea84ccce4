#!/bin/bash
# Makes libraries with the names of ROCm's profilers, whose functions all fail. It runs in the root.
set -euo pipefail

# stand_in LIBRARY PREFIX [VERSION]: with each function that the Python packages import.
stand_in() {
  find /opt/python -name '*.so' -exec nm -D --undefined-only {} + | grep -o "\b$2_\w*" | sort -u |
    sed 's/.*/int &(void) { return 1; }/' |
    clang-22 -shared -fPIC -x c - -o "/usr/lib/$1" -Wl,-soname,"$1" \
      -Wl,--version-script=<(echo "${3:-} { global: *; };")
}

stand_in librocprofiler-sdk.so.1 rocprofiler
stand_in libroctracer64.so.4 roctracer ROCTRACER_4.0
ldconfig

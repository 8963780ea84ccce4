#!/bin/sh
# require.sh PACKAGE...: installs those of the Debian packages that are missing, or names them.
set -eu

present() {
  case $1 in
    clang-tools-22) command -v clang-offload-bundler-22 ;;
    lld-22) command -v ld.lld-22 ;;
    llvm-22) command -v llvm-mc-22 ;;
    llvm-22-dev) test -f "$(llvm-config-22 --includedir)/llvm/MC/MCInstrDesc.h" ;;
    libgtest-dev) echo '#include <gtest/gtest_prod.h>' | "${CXX:-g++}" -E -x c++ - ;;
    libhsa-runtime-dev) test -f /usr/include/hsa/hsa_ext_amd.h ;;
    libamdhip64-dev) test -f /usr/include/hip/hip_runtime.h ;;
    libroc*-dev) name=${1#lib} && test -d "/usr/include/${name%-dev}" ;;
    graphviz) command -v dot ;;
    python3-venv) python3 -c 'import ensurepip' ;;
    *) command -v "$1" || dpkg-query -Wf '${Status}' "$1" | grep -q 'ok installed' ;;
  esac >/dev/null 2>&1
}

missing=
for package; do
  present "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null; then
  echo "Install your system's equivalents of these Debian packages:$missing" >&2
  exit 1
fi
echo "Installing$missing"
# Parallel jobs of make take turns, since apt refuses to run twice.
exec 9< "$0"
flock 9
[ "$(id -u)" = 0 ] && sudo= || sudo=sudo
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing

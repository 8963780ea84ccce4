#!/bin/bash
# package.sh TARBALL: uses a package as its users do, far from the source tree and not as root.
set -euo pipefail

home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
mkdir -p "$home/moved here" "$home/examples"
tar -xzf "$1" -C "$home/moved here" --strip-components=1
cp -r examples/saxpy.c examples/kernels "$home/examples"
cp tools/cli/tests/dispatch.c build/kernels/hsa.gfx942.hsaco "$home"
ln -s "moved here" "$home/prefix"
diff -r docs "$home/prefix/share/doc/rocjitsu/docs"

cat > "$home/CMakeLists.txt" << 'EOF'
cmake_minimum_required(VERSION 3.16)
project(user C)
find_package(rocjitsu 0.1 REQUIRED)
add_executable(saxpy examples/saxpy.c)
target_link_libraries(saxpy rocjitsu::rocjitsu)
EOF

cat > "$home/steps" << 'EOF'
cc examples/saxpy.c $(PKG_CONFIG_PATH=prefix/lib/pkgconfig pkg-config --cflags --libs rocjitsu) -o saxpy
./saxpy
cmake -S . -B out -DCMAKE_PREFIX_PATH="$PWD/moved here" > log && cmake --build out > log
out/saxpy
cc dispatch.c prefix/lib/rocjitsu/libhsa-runtime64.so.1 -o dispatch
"moved here/bin/rocjitsu" run --gpu gfx942 -- ./dispatch hsa.gfx942.hsaco square 4 64 1024 1024
grep -q 'engine' prefix/share/man/man1/rocjitsu-run.1
source prefix/share/bash-completion/completions/rocjitsu
COMP_WORDS=(rocjitsu disa) COMP_CWORD=1
_rocjitsu rocjitsu disa rocjitsu
[ "$COMPREPLY" = disasm ]
EOF

cd "$home"
as_user=()
if [ "$(id -u)" = 0 ]; then
  chown -R nobody .
  as_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
fi
"${as_user[@]}" env -i PATH=/usr/bin:/bin HOME="$home" bash -e steps
echo "package: passed"

#!/bin/bash
# Runs a shell command on a copy of the project, in a new Debian root that has only what the README
# asks for: Rust, make and a C compiler. It shows an install step that the Makefile lacks.
#
#     make/fresh-root.sh 'COMMAND'
#
# The root has this machine's release of Debian, and gets packages from where this machine does.
set -euo pipefail
cd "$(dirname "$0")/.."
make/require.sh mmdebstrap

box=$(mktemp -d)
trap 'rm -rf "$box"' EXIT
chmod a+rx "$box"
git ls-files -z --cached --others --exclude-standard |
  tar --null --files-from=- --ignore-failed-read --transform='s|^|root/rocjitsu/|S' -cf "$box/files.tar"
tar -C "$(rustc --print sysroot)" --transform='s|^|usr/local/|S' -rf "$box/files.tar" bin lib
tar -C / --ignore-failed-read -rf "$box/files.tar" etc/pip.conf usr/local/share/ca-certificates 2> /dev/null
apt-config dump --no-empty Acquire::{http,https,Check-Date,Check-Valid-Until} > "$box/apt.conf"
apt-get update -qq
apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' |
  sort -u > "$box/sources.list"
printf 'update-ca-certificates > /dev/null\ncd ~/rocjitsu\n%s\n' "$1" > "$box/command"

mmdebstrap --variant=minbase --include=make,gcc,libc6-dev,ca-certificates --aptopt="$box/apt.conf" \
  --customize-hook="tar-in $box/files.tar /" --customize-hook="upload $box/command /command" \
  --customize-hook='chroot "$1" env -i HOME=/root PATH=/usr/local/bin:/usr/sbin:/usr/bin bash -ex /command' \
  "$(. /etc/os-release && echo "$VERSION_CODENAME")" /dev/null "$box/sources.list"

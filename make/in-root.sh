#!/bin/bash
# Runs a command in a root that `make/debian-root.sh` has made, without privileges.
#
#     make/in-root.sh ROOT COMMAND...
#
# The command sees the project, /tmp, /dev, /proc and /sys as they are outside, and starts in the same
# folder. It has this machine's users, names and certificates. The mounts end with it.
set -euo pipefail
if [ "$1" != --inside ]; then
  exec unshare --map-root-user --mount "$0" --inside "$@"
fi
root=$(realpath "$2")
shift 2
project=$(realpath "$(dirname "$0")/..")

for folder in /dev /proc /sys /tmp /etc/ssl "$project"; do
  mkdir -p "$root$folder"
  mount --rbind "$folder" "$root$folder"
done
for file in /etc/{passwd,group,hosts,resolv.conf,pip.conf}; do
  [ ! -f "$file" ] || { touch "$root$file" && mount --bind "$file" "$root$file"; }
done
exec unshare --root "$root" --wd "$PWD" env PATH=/usr/bin:/usr/sbin HOME=/root "$@"

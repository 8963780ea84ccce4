#!/bin/bash
# Unpacks packages of Debian's unstable or experimental suite, with all that they need, into a root of
# their own. They need a newer C library than a stable system has. `make/in-root.sh` runs programs there.
#
#     make/debian-root.sh ROOT sid|experimental PACKAGE...
#
# The packages come from where this machine gets its own, or from DEBIAN_MIRROR. Those in $ALONE come
# without what they depend on. ROOT/versions lists all.
set -euo pipefail
here=$(dirname "$0")
root=$1 suite=$2
shift 2
"$here/require.sh" mmdebstrap debian-archive-keyring

own_mirror() {
  apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | head -1
}
mirror=${DEBIAN_MIRROR:-$(own_mirror)}
[ -n "$mirror" ] || { echo "Set DEBIAN_MIRROR to the URL of a Debian mirror" >&2; exit 1; }
sources=("deb $mirror sid main")
[ "$suite" = sid ] || sources+=("deb $mirror $suite main")

settings=$(mktemp)
trap 'rm -f "$settings"' EXIT
apt-config dump --no-empty Acquire::{http,https,Check-Date,Check-Valid-Until} > "$settings"
echo "APT::Default-Release \"$suite\"; APT::Sandbox::User \"root\";" >> "$settings"

# Runs while the root's own apt is set up, and the downloads are still there.
finish='cd "$1/var/cache/apt/archives" && for name in $ALONE; do
  APT_CONFIG=$MMDEBSTRAP_APT_CONFIG apt-get -qq download $name && dpkg-deb -x ${name}_*.deb "$1" || exit
done && for deb in *.deb; do dpkg-deb --show "$deb"; done > "$1/versions"'

rm -rf "$root"
mkdir -p "$(dirname "$root")"
# No package's own script runs, so this needs no privileges.
ALONE=${ALONE:-} mmdebstrap --mode=chrootless --variant=extract --aptopt="$settings" --extract-hook="$finish" \
  --include="$(IFS=,; echo "base-files,bash,coreutils,dash,diffutils,findutils,grep,libc-bin,sed,$*")" sid "$root" "${sources[@]}"
"$here/in-root.sh" "$root" ldconfig

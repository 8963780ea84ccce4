#!/bin/bash
# Runs a shell command on an emulated CPU with AVX-512, to test that back end where there is none:
#
#     make/with-avx512.sh 'COMMAND' FILE...
#
# Bochs boots Debian's Linux. The command starts in a copy of this directory that holds only the
# files, beside BusyBox and the libraries that they need. It is about 100 times slower there.
set -euo pipefail
command=$1
shift
"$(dirname "$0")/require.sh" bochs bochs-term bochsbios vgabios busybox-static cpio isolinux \
  syslinux-common xorriso

kernel=build/vmlinuz
if [ ! -f $kernel ]; then
  mkdir -p build
  package=$(apt-cache depends linux-image-cloud-amd64 | awk '/Depends/ { print $2 }')
  (cd build && apt-get download -qq "$package")
  dpkg-deb --fsys-tarfile build/"$package"_*.deb | tar xO --wildcards './boot/vmlinuz*' > $kernel.new
  rm build/"$package"_*.deb
  mv $kernel.new $kernel
fi

box=$(mktemp -d)
trap 'rm -rf "$box"' EXIT
mkdir -p "$box"/{disc,root/{bin,dev,proc,tmp}} "$box/root$PWD"
cp -RL --parents "$@" "$box/root$PWD"
{ find "$@" -type f -executable -exec ldd {} + 2> /dev/null || true; } | { grep -oP '/\S+(?= \(0x)' || true; } |
  sort -u | xargs -r cp -L --parents -t "$box/root"
cp /bin/busybox "$box/root/bin"
printf '%s\n' "$command" > "$box/root/command"
cat > "$box/root/init" << EOF
#!/bin/busybox sh
/bin/busybox --install -s /bin
mount -t proc proc /proc
mount -t devtmpfs dev /dev
cd "$PWD"
sh -e /command
echo "exit status \$?"
sleep 1
poweroff -f
EOF
chmod +x "$box/root/init"
(cd "$box/root" && find . | cpio --quiet -o -H newc > ../disc/initrd)

cp $kernel /usr/lib/ISOLINUX/isolinux.bin /usr/lib/syslinux/modules/bios/ldlinux.c32 "$box/disc"
# Bochs reports sizes for the compact forms of XSAVE that Linux refuses.
echo 'default vmlinuz initrd=initrd console=ttyS0,115200 quiet mitigations=off nokaslr' \
  'cryptomgr.notests clearcpuid=xsaves,xsavec,pku,fsrm' > "$box/disc/isolinux.cfg"
xorriso -as mkisofs -quiet -o "$box/disc.iso" -b isolinux.bin -no-emul-boot -boot-load-size 4 \
  -boot-info-table "$box/disc" 2> /dev/null
cat > "$box/bochsrc" << EOF
cpu: model=corei7_skylake_x, ips=200000000
megs: 1536
ata0-master: type=cdrom, path=$box/disc.iso, status=inserted
boot: cdrom
com1: enabled=1, mode=file, dev=$box/console
display_library: term
sound: driver=dummy
speaker: enabled=0
log: $box/log
EOF

touch "$box/console"
echo continue > "$box/debugger"
TERM=vt100 "${BOCHS:-bochs}" -q -f "$box/bochsrc" -rc "$box/debugger" < /dev/null > "$box/screen" 2>&1 &
tail -n +1 -f --pid=$! "$box/console"
grep -q '^exit status 0' "$box/console" || { tail -n 5 "$box/log" >&2; exit 1; }

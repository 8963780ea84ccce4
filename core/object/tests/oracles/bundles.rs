use std::cell::Cell;

use rocjitsu_isa::Target;
use rocjitsu_object::{Compression, Error, Executable, Member, measure};

use crate::toolchain::*;

#[test]
fn images_are_those_that_the_bundler_extracts() {
    let listing = text("clang-offload-bundler-22 --type=o --list --input=in", &BUNDLE);
    for file in [&*BUNDLE, &*HOST] {
        let images: Vec<_> = Executable::parse(file).unwrap().images().unwrap().collect();
        assert_eq!(images.len(), listing.lines().filter(|id| id.contains("amdgcn")).count());
        for image in images {
            let id = str::from_utf8(image.id).unwrap();
            assert!(id.ends_with(&format!("--{}", image.target_id().unwrap())), "{id}");
            let command = format!(
                "clang-offload-bundler-22 --type=o --unbundle --targets={id} --input=in --output=out"
            );
            assert_eq!(image.bytes, run(&command, &[("in", &BUNDLE)]));
        }
    }
}

#[test]
fn a_library_offers_the_best_image_of_each_bundle() {
    let other = hip("", "--offload-arch=gfx90a,gfx942", "two");
    let library = run("ld.lld-22 -shared -s a b -o out", &[("a", &HOST), ("b", &other)]);
    let executable = Executable::parse(&library).unwrap();
    assert_eq!(executable.images_for(Target::Gfx90a).unwrap().count(), 3);
    for (gpu, expected) in [
        ("gfx90a:xnack+", &["one gfx90a:xnack+", "two gfx90a"][..]),
        ("gfx90a", &["one gfx90a:xnack-", "two gfx90a"]),
        ("gfx942", &["one gfx9-4-generic", "two gfx942"]),
        ("gfx950", &["one gfx950"]),
        ("gfx1100", &[]),
    ] {
        let found = executable.select(gpu.parse().unwrap()).unwrap().map(|image| {
            let object = image.open().unwrap();
            format!(
                "{} {}",
                object.kernels().next().unwrap().name.escape_ascii(),
                object.target_id()
            )
        });
        assert_eq!(found.collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_host_file_may_have_more_sections_than_its_header_can_count() {
    let mut source: String = (0..66_000).map(|index| format!(".section .s{index}\n")).collect();
    source += ".section .hip_fatbin\n.incbin \"bundle\"";
    let inputs = [("in", source.as_bytes()), ("bundle", &BUNDLE)];
    let file = run("llvm-mc-22 -triple=x86_64-linux -filetype=obj in -o out", &inputs);
    assert_eq!(Executable::parse(&file).unwrap().images().unwrap().count(), 4);
}

#[test]
fn compressed_bundles_are_handed_over_among_plain_ones() {
    let flags = "--offload-arch=gfx950 --cuda-device-only";
    let plain = hip("", flags, "two");
    let older =
        hip("COMPRESSED_BUNDLE_FORMAT_VERSION=2", &format!("{flags} --offload-compress"), "two");
    let file = [&COMPRESSED, &[0; 5][..], &older, &plain].concat();
    let executable = Executable::parse(&file).unwrap();
    let members: Vec<_> = executable.members().collect();
    let [Member::Compressed(new), Member::Compressed(old), Member::Image(image)] = members[..]
    else {
        panic!("{} members", members.len());
    };
    assert_eq!((new, image.bundle), (old, 2));
    assert_eq!((new.method, new.uncompressed_size), (Compression::Zstd, plain.len() as u64));
    assert!(new.payload.starts_with(b"\x28\xb5\x2f\xfd") && COMPRESSED.ends_with(new.payload));
    assert_eq!(format!("{:016x}", new.hash.swap_bytes()), text("md5sum in", &plain)[..16]);
    assert_eq!(executable.images().err(), Some(Error::CompressedBundle));
}

#[test]
fn measuring_reads_nothing_past_the_end() {
    let bundle = hip("", "--offload-arch=gfx950 --cuda-device-only", "two");
    for file in [&bundle, &*COMPRESSED, &*SHARED, &*RELOCATABLE, &*HOST] {
        let (padded, furthest) = ([file, &[0xff; 64][..]].concat(), Cell::new(0));
        let size = measure(|size| {
            furthest.set(furthest.get().max(size));
            padded.get(..size)
        });
        assert_eq!(size, Ok(file.len()));
        assert!(furthest.get() <= file.len());
        for size in 0..file.len() {
            assert_eq!(Executable::parse(&file[..size]).err(), Some(Error::Truncated), "{size}");
        }
    }
}

#[test]
fn files_without_usable_bundles_are_refused_by_cause() {
    let host = run("llvm-objcopy-22 --rename-section=.hip_fatbin=.other in out", &[("in", &HOST)]);
    for (file, error) in [
        (host, Error::NoDeviceCode),
        (b"#!/bin/sh\n".to_vec(), Error::UnknownFormat),
        ([&BUNDLE, &b"junk"[..]].concat(), Error::InvalidBundle),
        ([b"CCOB\x01\0", &COMPRESSED[6..]].concat(), Error::UnsupportedBundleVersion(1)),
        ([b"CCOB\x03\0\x09\0", &COMPRESSED[8..]].concat(), Error::UnsupportedCompression(9)),
    ] {
        assert_eq!(Executable::parse(&file).err(), Some(error));
    }
}

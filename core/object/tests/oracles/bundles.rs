use std::cell::Cell;

use rocjitsu_isa::Target;
use rocjitsu_object::{Compressed, Compression, Error, Executable, Member, measure};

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
        let padded = [file, &[0xff; 64][..]].concat();
        let furthest = Cell::new(0);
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
    let debug = run("llvm-objcopy-22 --only-keep-debug in out", &[("in", &HOST)]);
    let [old, new] = ["--no-offload-new-driver", "--offload-new-driver"]
        .map(|driver| hip("", &format!("--offload-arch=gfx90a,gfx942 -fgpu-rdc {driver}"), "one"));
    for (file, error) in [
        (without_gpu_code(), Error::NoDeviceCode),
        (run("llvm-ar-22 rc out a", &[("a", &without_gpu_code())]), Error::NoDeviceCode),
        (host, Error::SplitDeviceCode),
        (debug, Error::SplitDeviceCode),
        (run("llvm-ar-22 rc out a b", &[("a", &old), ("b", &new)]), Error::UnlinkedDeviceCode),
        (old, Error::UnlinkedDeviceCode),
        (new, Error::UnlinkedDeviceCode),
        (run("llvm-ar-22 rcT out a", &[("a", &HOST)]), Error::ThinArchive),
        (b"#!/bin/sh\n".to_vec(), Error::UnknownFormat),
        ([&BUNDLE, &b"junk"[..]].concat(), Error::InvalidBundle),
        ([b"CCOB\x04\0", &COMPRESSED[6..]].concat(), Error::UnsupportedBundleVersion(4)),
        ([b"CCOB\x03\0\x09\0", &COMPRESSED[8..]].concat(), Error::UnsupportedCompression(9)),
    ] {
        assert_eq!(Executable::parse(&file).err(), Some(error));
    }
}

fn without_gpu_code() -> Vec<u8> {
    run("llvm-mc-22 -triple=x86_64-linux -filetype=obj in -o out", &[("in", b"nop")])
}

fn images_of(file: &[u8]) -> Vec<(usize, &[u8])> {
    Executable::parse(file).unwrap().images().unwrap().map(|it| (it.bundle, it.bytes)).collect()
}

#[test]
fn an_archive_has_the_images_of_its_files() {
    let plain = without_gpu_code();
    let files: [(&str, &[u8]); 5] = [
        ("odd.txt", b"odd"),
        ("a_name_of_more_than_sixteen_letters.o", &HOST),
        ("plain.o", &plain),
        ("bare.hsaco", &SHARED),
        ("bundle", &BUNDLE),
    ];
    let numbered = [&*HOST, &SHARED, &BUNDLE].into_iter().enumerate();
    let expected: Vec<_> = numbered
        .flat_map(|(bundle, file)| images_of(file).into_iter().map(move |it| (bundle, it.1)))
        .collect();
    for archiver in ["ar", "llvm-ar-22 --format=bsd"] {
        let names = files.map(|it| it.0).join(" ");
        let archive = run(&format!("{archiver} rc out {names}"), &files);
        assert!(images_of(&archive) == expected, "{archiver}");
        let cut = &archive[..archive.len() - 100];
        assert_eq!(Executable::parse(cut).err(), Some(Error::Truncated));
    }
}

#[test]
fn offload_binaries_are_read_alone_and_in_a_section() {
    let images = images_of(&BUNDLE);
    let inputs = [("a.o", images[0].1), ("b.o", images[1].1)];
    let flags = ["a.o,arch=gfx90a", "b.o,arch=gfx950"]
        .map(|image| format!("--image=file={image},triple=amdgcn-amd-amdhsa,kind=hip"));
    let package = run(
        &format!("$(llvm-config-22 --bindir)/clang-offload-packager {} -o out", flags.join(" ")),
        &inputs,
    );
    assert!(images_of(&package) == [(0, images[0].1), (0, images[1].1)]);

    let source = b".section .llvm.offloading\n.incbin \"package\"\n.balign 64\n.incbin \"package\"";
    let inputs = [("in", &source[..]), ("package", &package)];
    let host = run("llvm-mc-22 -triple=x86_64-linux -filetype=obj in -o out", &inputs);
    let found = Executable::parse(&host).unwrap().images().unwrap().map(|it| (it.bundle, it.id));
    assert!(
        found.eq([(0, b"gfx90a"), (0, b"gfx950"), (1, b"gfx90a"), (1, b"gfx950")]
            .map(|it| (it.0, &it.1[..])))
    );
}

#[test]
fn compressed_bundles_of_version_1_end_with_their_streams() {
    let Some(Member::Compressed(new)) = Executable::parse(&COMPRESSED).unwrap().members().next()
    else {
        panic!("the bundle is not compressed");
    };
    let zlib = "python3 -c \"import zlib; open('out', 'wb').write(zlib.compress(open('in', 'rb').read()))\"";
    let zlib = run(zlib, &[("in", &BUNDLE)]);
    let wrapped = |method: u8, payload: &[u8]| {
        let size = (new.uncompressed_size as u32).to_le_bytes();
        [b"CCOB\x01\0", &[method, 0][..], &size, &new.hash.to_le_bytes(), payload].concat()
    };
    let zstd = wrapped(1, new.payload);
    assert_eq!(measure(|size| zstd.get(..size)), Ok(zstd.len()));
    let file = [&zstd, &[0; 9][..], &wrapped(0, &zlib), &zstd, &wrapped(0, &zlib)].concat();
    let members = Executable::parse(&file).unwrap().members().map(|member| match member {
        Member::Compressed(compressed) => compressed,
        Member::Image(_) => panic!("an image"),
    });
    let deflated = Compressed { method: Compression::Zlib, payload: &zlib, ..new };
    assert!(members.eq([new, deflated, new, deflated]));
}

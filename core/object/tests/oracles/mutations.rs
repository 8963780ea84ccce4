//! Damaged files must give errors and never a panic. Tests are built with overflow checks.

use std::hint::black_box;

use rocjitsu_object::{CodeObject, Executable, Member, Result, measure};
use rocjitsu_seeded::Random;

use crate::toolchain::*;

const EXTREMES: [u64; 8] =
    [0, 1, 0xff00, 1 << 31, u32::MAX as u64, 1 << 63, u64::MAX - 7, u64::MAX];

fn read_object(object: CodeObject<'_>) -> Result<()> {
    let arch = object.target().arch();
    black_box((
        object.sections().count(),
        object.symbols().count(),
        object.printf_formats().count(),
    ));
    black_box((object.min_sgpr_count(arch), object.wave_size(arch), object.find_symbol(b"none")));
    for kernel in object.kernels() {
        black_box((object.kernel_code(&kernel), object.find_kernel(kernel.name)));
    }
    for (_, metadata) in object.described_kernels().flatten() {
        black_box((metadata.arguments().count(), metadata.usage().occupancy(object.target())));
    }
    let mut image = vec![0xaa; object.image_size()?.min(1 << 16) as usize];
    let loaded = object.load(&mut image, 1 << 40);
    assert!(loaded.is_ok() || image == vec![0xaa; image.len()]);
    loaded
}

fn read_file(file: &[u8]) -> Result<()> {
    black_box(measure(|size| file.get(..size)).ok());
    Executable::parse(file)?.members().try_for_each(|member| match member {
        Member::Image(image) => read_object(image.open()?),
        Member::Compressed(_) => Ok(()),
    })
}

#[test]
fn no_extreme_value_in_any_field_panics() {
    let got =
        assemble("-mcpu=gfx950", "s_add_u32 s0, s0, a@gotpcrel32@lo+4\n.bss\n.globl a\na: .zero 8");
    for (original, reach) in [
        (&*SHARED, usize::MAX),
        (&*RELOCATABLE, usize::MAX),
        (&got, usize::MAX),
        (&*BUNDLE, 400),
        (&*COMPRESSED, 40),
    ] {
        assert_eq!(read_file(original), Ok(()));
        // Bundles have their fields at any offset; ELF aligns them.
        let step = if reach == usize::MAX { 4 } else { 1 };
        for offset in (0..reach.min(original.len() - 7)).step_by(step) {
            for value in EXTREMES {
                let mut file = original.clone();
                file[offset..][..8].copy_from_slice(&value.to_le_bytes());
                black_box(read_file(&file).ok());
            }
        }
    }
}

#[test]
fn no_random_damage_panics() {
    let mut random = Random::new(7);
    for original in [&*SHARED, &*RELOCATABLE, &*HOST, &link("-s --hash-style=sysv", &RELOCATABLE)] {
        let mut refused = 0;
        for _ in 0..3000 {
            let mut file = original.clone();
            for _ in 0..=random.below(16) {
                file[random.below(original.len())] = random.bits(8) as u8;
            }
            refused += u32::from(read_file(&file).is_err());
        }
        // Both outcomes show that the damage reaches the checks and gets past them.
        assert!((100..2900).contains(&refused), "{refused}");
    }
}

//! Arithmetic that was made for graphics, and that compute kernels can use too.

use super::float::mul_legacy;
use super::flushing::legacy_product;
use crate::alu::kernel::Definition;
use crate::alu::ports::*;
use crate::lanes::Lanes;
use crate::value::{self, Compare};

operations! {
    fn table for vector;

    VCubeidF32(x: F32, y: F32, z: F32) -> F32 = {
        let first_face = by_major_axis([x, y, z], [x.of(0.0), x.of(2.0), x.of(4.0)]);
        by_major_axis([x, y, z], [x, y, z]).lt(0.0).select(first_face + 1.0, first_face)
    };
    VCubemaF32(x: F32, y: F32, z: F32) -> F32 = by_major_axis([x, y, z], [x, y, z]) * 2.0;
    VCubescF32(x: F32, y: F32, z: F32) -> F32 =
        by_major_axis([x, y, z], [x.lt(0.0).select(z, -z), x, z.lt(0.0).select(-x, x)]);
    VCubetcF32(x: F32, y: F32, z: F32) -> F32 = by_major_axis([x, y, z], [-y, y.lt(0.0).select(-z, z), -y]);
    VMullitF32(a: F32, b: F32, c: F32, mode: Mode) -> F32 = {
        let product = if mode.flushes_32() { legacy_product(a, b) } else { mul_legacy(a, b) };
        (b.gt(f64::from(f32::MIN)) & c.gt(0.0)).select(product, a.of(f32::MIN.into()))
    };
    VScreenPartition4seB32(a: U32) -> U32 = engines_under(a);
}

/// The choice for the longest axis of a direction. Of equal axes, the later wins.
#[inline(always)]
fn by_major_axis<L: Lanes>(
    [x, y, z]: [value::F32<L>; 3],
    [for_x, for_y, for_z]: [value::F32<L>; 3],
) -> value::F32<L> {
    let x = x.abs();
    let y = y.abs();
    let z = z.abs();
    (z.ge(x) & z.ge(y)).select(for_z, y.ge(x).select(for_y, for_x))
}

/// A bit for each shader engine that owns a tile of a rectangle. From the bottom, two bits each give
/// its last column, last row, first column and first row, in a pattern that repeats every four.
#[inline(always)]
fn engines_under<L: Lanes>(corners: value::U32<L>) -> value::U32<L> {
    let left = corners >> 4;
    let top = corners >> 6;
    let width = (corners - left) & 3;
    let height = ((corners >> 2) - top) & 3;
    let mut engines = corners.of(0);
    for tile in 0..16 {
        let x = tile % 4;
        let y = tile / 4;
        let is_under = ((-left + x) & 3).le(width) & ((-top + y) & 3).le(height);
        engines = is_under.select(engines | (1 << (x ^ (y >> 1) ^ ((y & 1) << 1))), engines);
    }
    engines
}

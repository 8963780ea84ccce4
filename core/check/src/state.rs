//! A checker's part of a workgroup's block, as plain records.

use core::ops::Range;

use rocjitsu_sim::Layout;
use zerocopy::{FromBytes, IntoBytes, KnownLayout};

use crate::{Check, Options, init, race, sync, trace, wait};

/// Defines structs that any bytes can hold.
macro_rules! records {
    ($($(#[$doc:meta])* $visibility:vis struct $name:ident $fields:tt)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, zerocopy::FromBytes, zerocopy::IntoBytes, zerocopy::Immutable, zerocopy::KnownLayout)]
        #[repr(C)]
        $visibility struct $name $fields
    )*};
}
pub(crate) use records;

/// The most waves of a workgroup.
pub const MAX_WAVES: usize = 32;

/// A part of the state.
#[derive(Clone, Copy)]
pub enum Part {
    /// One [`sync::Barrier`].
    Barrier,
    /// One [`race::Clocks`].
    Clocks,
    /// Three stamps for each word of LDS.
    Stamps,
    /// A [`wait::Counts`] for each wave.
    Counts,
    /// A byte for each of LDS, which is 0 until that is written.
    Written,
    /// One [`init::Copies`].
    Copies,
    /// One word, which is not 0 if the workgroup has the traced wave.
    IsTraced,
    /// The parts before this one start as zeros. This one is [`wait::Loads`] for each wave.
    Loads,
    /// The traced wave's registers before its last instruction.
    Registers,
}

const PARTS: usize = Part::Registers as usize + 1;

/// Where each part ends, which the state starts with.
type Ends = [u32; PARTS];
const FIRST: usize = 64;

pub fn ends(options: &Options, layout: &Layout) -> Ends {
    let (has, waves, lds) = (
        |check| usize::from(options.checks.has(check)),
        layout.waves as usize,
        layout.lds_bytes as usize,
    );
    let (races, traces) = (
        has(Check::Race) * usize::from(waves > 1 && lds != 0),
        usize::from(options.traced.is_some()),
    );
    let sizes = [
        has(Check::Sync) * size_of::<sync::Barrier>(),
        races * size_of::<race::Clocks>(),
        races * 3 * size_of::<u64>() * lds.div_ceil(4),
        has(Check::Wait) * waves * size_of::<wait::Counts>(),
        has(Check::Init) * lds,
        has(Check::Init) * size_of::<init::Copies>(),
        traces * size_of::<u64>(),
        has(Check::Wait) * waves * size_of::<wait::Loads>(),
        traces * size_of::<trace::Snapshot>(),
    ];
    let mut end = FIRST;
    sizes.map(|size| {
        end += size.next_multiple_of(8);
        end as u32
    })
}

/// Lays the parts out and clears them.
pub fn start(options: &Options, layout: &Layout, state: &mut [u8]) {
    let ends = ends(options, layout);
    state.get_mut(..ends[Part::IsTraced as usize] as usize).unwrap_or_default().fill(0);
    _ = ends.write_to_prefix(state);
}

#[inline(always)]
fn range(state: &[u8], part: Part) -> Range<usize> {
    let ends = Ends::ref_from_prefix(state).map_or(&[0; PARTS], |it| it.0);
    (part as usize).checked_sub(1).map_or(FIRST, |before| ends[before] as usize)
        ..ends[part as usize] as usize
}

#[inline(always)]
fn view<T: FromBytes + IntoBytes + KnownLayout>(bytes: &mut [u8]) -> &mut [T] {
    <[T]>::mut_from_bytes(bytes).unwrap_or_default()
}

/// A part's records, of which there are none if its checker is off.
#[inline(always)]
pub fn part<T: FromBytes + IntoBytes + KnownLayout>(state: &mut [u8], part: Part) -> &mut [T] {
    view(state.get_mut(range(state, part)).unwrap_or_default())
}

/// Two parts at once.
#[inline(always)]
pub fn parts<A, B>(state: &mut [u8], first: Part, second: Part) -> (&mut [A], &mut [B])
where
    A: FromBytes + IntoBytes + KnownLayout,
    B: FromBytes + IntoBytes + KnownLayout,
{
    let ranges = [range(state, first), range(state, second)];
    state.get_disjoint_mut(ranges).map(|[a, b]| (view(a), view(b))).unwrap_or_default()
}

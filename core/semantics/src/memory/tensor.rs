//! The descriptors of the tensor data mover, and the runs of bytes that they stand for.

use bitfield_struct::bitfield;

/// Where the tile starts.
#[bitfield(u128)]
struct Origin {
    /// 0 makes the instruction do nothing.
    #[bits(2)]
    count: u8,
    #[bits(28)]
    __: u32,
    has_wide_indices: bool,
    gathers: bool,
    lds: u32,
    #[bits(57)]
    global: u64,
    #[bits(7)]
    __: u8,
}

/// The first half of the second group.
#[bitfield(u128)]
struct Options {
    /// Each workgroup of a cluster asks for its own copy, so the mask of receivers changes nothing.
    __: u16,
    #[bits(2)]
    log_element_bytes: u32,
    arrives: bool,
    iterates: bool,
    pads: bool,
    __: bool,
    /// Padding follows each `8 << pad_interval` bytes.
    #[bits(3)]
    pad_interval: u32,
    /// In words, less one.
    #[bits(7)]
    pad_amount: u32,
    /// In units of 8 bytes.
    barrier: u16,
    length0: u32,
    length1: u32,
    tile0: u16,
}

#[bitfield(u128)]
struct Strides {
    tile1: u16,
    tile2: u16,
    #[bits(48)]
    stride0: u64,
    #[bits(48)]
    stride1: u64,
}

/// The third group. With iteration, the fourth dimension's fields say how far each round goes on in
/// LDS and in memory, and how many rounds follow the first.
#[bitfield(u128)]
struct ThirdGroup {
    length2: u32,
    length3: u32,
    #[bits(48)]
    stride2: u64,
    tile3: u16,
}

#[bitfield(u128)]
struct FourthGroup {
    #[bits(48)]
    stride3: u64,
    length4: u32,
    tile4: u16,
    __: u32,
}

/// One of a tile's dimensions after the first.
#[derive(Clone, Copy)]
struct Dimension {
    /// The rows, planes and so on that the tile has, and how many of them the tensor has too.
    count: u32,
    inside: u32,
    /// In elements.
    stride: u64,
}

impl Dimension {
    /// A tile says with 0 that it lacks the dimension.
    fn new(tile: u16, length: u32, stride: u64) -> Self {
        Self { count: tile.max(1).into(), inside: if tile == 0 { 1 } else { length }, stride }
    }
}

/// Adjacent bytes of a tile, in both memories.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileRun {
    /// None if they are outside the tensor, where a load gives zeros and a store does nothing.
    pub global: Option<u64>,
    /// Their address in LDS.
    pub lds: u32,
    /// Their length.
    pub bytes: u32,
}

/// A tile of a tensor in memory, and its place in LDS, where its rows lie end to end.
#[derive(Clone, Copy)]
pub struct Tile {
    origin: Origin,
    options: Options,
    outer: [Dimension; 4],
    /// The last two groups, which list the rows of a gather.
    indices: [u128; 2],
    rounds: u32,
    /// What each round adds to the addresses in LDS and in memory, in elements.
    increments: (u32, u64),
}

impl Tile {
    /// Reads a descriptor, of which the second group is two entries.
    pub fn new([origin, options, strides, third, fourth]: [u128; 5]) -> Self {
        let origin = Origin::from_bits(origin);
        let options = Options::from_bits(options);
        let strides = Strides::from_bits(strides);
        let indices = [third, fourth];
        let third = ThirdGroup::from_bits(third);
        let fourth = FourthGroup::from_bits(fourth);
        let mut outer = [
            Dimension::new(strides.tile1(), options.length1(), strides.stride0()),
            Dimension::new(strides.tile2(), third.length2(), strides.stride1()),
            Dimension::new(third.tile3(), third.length3(), third.stride2()),
            Dimension::new(fourth.tile4(), fourth.length4(), fourth.stride3()),
        ];
        let iterates = options.iterates() && !origin.gathers();
        if origin.gathers() {
            let most = if origin.has_wide_indices() { 8 } else { 16 };
            outer[0].count = strides.tile1().min(most).into();
            outer[1..].fill(Dimension::new(0, 0, 0));
        } else if iterates {
            outer[2..].fill(Dimension::new(0, 0, 0));
        }
        let rounds = match origin.count() {
            0 => 0,
            _ if iterates => u32::from(third.tile3()) + 1,
            _ => 1,
        };
        let increments = (third.length3(), third.stride2());
        Self { origin, options, outer, indices, rounds, increments }
    }

    /// The bytes that it moves, with those outside the tensor and without padding.
    pub fn bytes(&self) -> u64 {
        let counts = self.outer.iter().map(|it| it.count).chain([self.rounds]);
        counts.fold(self.row_bytes().into(), |bytes: u64, count| bytes.saturating_mul(count.into()))
    }

    /// The barrier in LDS at which it arrives once it has been moved.
    pub fn barrier(&self) -> Option<u32> {
        (self.options.arrives() && self.rounds != 0).then(|| 8 * u32::from(self.options.barrier()))
    }

    fn row_bytes(&self) -> u32 {
        u32::from(self.options.tile0()) << self.options.log_element_bytes()
    }

    /// How far a row of one round is from that round's start, in elements, if the tensor has it.
    fn row_offset(&self, mut row: u32) -> Option<u64> {
        if self.origin.gathers() {
            let bits = if self.origin.has_wide_indices() { 32 } else { 16 };
            let place = row * bits;
            let group = self.indices[(place / 128 % 2) as usize];
            let index = (group >> (place % 128)) as u32 & u32::MAX >> (32 - bits);
            let Dimension { inside, stride, .. } = self.outer[0];
            return (index < inside).then(|| stride.wrapping_mul(index.into()));
        }
        self.outer.iter().try_fold(0u64, |offset, &Dimension { count, inside, stride }| {
            let index = row % count.max(1);
            row /= count.max(1);
            (index < inside).then(|| offset.wrapping_add(stride.wrapping_mul(index.into())))
        })
    }

    /// Its runs, in the order of LDS. Only a load pads. There are none unless [`Self::bytes`] has 32 bits.
    pub fn runs(self, is_load: bool) -> impl Iterator<Item = TileRun> + Clone {
        let options = self.options;
        let shift = options.log_element_bytes();
        let row_bytes = self.row_bytes();
        let inside = options.length0().min(options.tile0().into()) << shift;
        let (interval, padding) = match options.pads() && is_load {
            true => (3 + options.pad_interval(), 4 * (options.pad_amount() + 1)),
            false => (31, 0),
        };
        let total = u32::try_from(self.bytes()).unwrap_or(0);
        let round_bytes = total / self.rounds.max(1);
        let mut done = 0;
        core::iter::from_fn(move || {
            (done < total).then_some(())?;
            let round = done.checked_div(round_bytes)?;
            let position = done - round * round_bytes;
            let row = position.checked_div(row_bytes)?;
            let column = position - row * row_bytes;
            let offset = self.row_offset(row).filter(|_| column < inside);
            let end = if offset.is_some() { inside } else { row_bytes };
            let to_padding = (1 << interval) - (position & ((1 << interval) - 1));
            let bytes = (end - column).min(to_padding);
            done += bytes;

            let (lds_increment, global_increment) = self.increments;
            let lds = (self.origin.lds().wrapping_add(round.wrapping_mul(lds_increment) << shift))
                .wrapping_add(position)
                .wrapping_add((position >> interval).wrapping_mul(padding));
            let global = offset.map(|offset| {
                let elements = offset.wrapping_add(global_increment.wrapping_mul(round.into()));
                (self.origin.global() + u64::from(column)).wrapping_add(elements << shift)
            });
            Some(TileRun { global, lds, bytes })
        })
    }
}

//! A and B: from registers to panels.

use super::element::{self, Element, Widener};
use super::panel::{Groups, Order, Panels};
use super::{vectors, words};
use crate::lanes::{Backend, Vectors, Word};
use crate::registers::{MAX_LANES, Registers, Row};
use crate::soft::Float;

/// One factor of a product.
#[derive(Clone, Copy, Debug)]
pub struct Input {
    pub row: Row,
    pub element: Element,
    /// The values that a lane holds, packed from the low bits of the first register on.
    pub items: u8,
    /// How many of a lane's values are neighbours along K.
    pub run: u8,
    pub groups: Groups,
    pub route: Route,
    /// Bit 0 negates the low half of each word, and bit 1 the high one or a whole f32.
    pub negates: u8,
    /// Denormals count as zero.
    pub flushes: bool,
}

/// Which lane's values each lane uses: lane `n` takes those of `((n & keep) + first) % 64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub keep: u8,
    pub first: u8,
}

impl Route {
    /// Each lane uses its own.
    pub const DIRECT: Self = Self { keep: MAX_LANES as u8 - 1, first: 0 };
}

impl Input {
    /// A factor that all 64 lanes hold as it is, each a run of `items`.
    pub fn new(row: Row, element: Element, items: u8) -> Self {
        Self {
            row,
            element,
            items,
            run: items,
            groups: Groups::Four,
            route: Route::DIRECT,
            negates: 0,
            flushes: false,
        }
    }

    /// The registers that it takes.
    pub fn rows(&self) -> u16 {
        (u32::from(self.items) * self.element.bits() / u32::BITS) as u16
    }

    #[inline(always)]
    pub fn order(&self) -> Order {
        Order { items: self.items.into(), run: self.run.into(), groups: self.groups }
    }

    /// Makes a panel of f32 with lines of `N` words.
    #[inline(always)]
    pub fn unpack<'a, L: Backend, const N: usize>(
        &self,
        lanes: L,
        registers: Registers,
        panels: &mut Panels<'a>,
    ) -> &'a [u32] {
        let is_plain = self.route == Route::DIRECT && self.negates == 0;
        let first = if is_plain { self.row } else { self.reroute(lanes, registers) };
        let words = words(lanes);
        let order = self.order();
        let packed = Packed { lanes, registers, first };
        macro_rules! fill {
            (|$item:ident, $lane:ident| $value:expr) => {
                panels.fill::<L, N>(
                    order,
                    #[inline(always)]
                    |$item, $lane| $value,
                )
            };
        }
        let least = self.element.least_normal();
        // The commonest factors are compiled with their orders known, which leaves no loop.
        macro_rules! known {
            ($($size:literal: $items:literal by $run:literal in $groups:ident,)*) => {$(
                let known = Order { items: $items, run: $run, groups: Groups::$groups };
                if N == $size && L::WIDTH > 1 && order == known && !self.flushes {
                    match self.element {
                        Element::F16 => {
                            return panels.fill::<L, N>(known, #[inline(always)] |item, lane| packed.f16(item, lane));
                        }
                        Element::Bf16 => {
                            return panels.fill::<L, N>(known, #[inline(always)] |item, lane| packed.bf16(item, lane));
                        }
                        _ => {}
                    }
                }
            )*};
        }
        known! {
            16: 16 by 4 in One,
            16: 8 by 4 in Two,
            16: 4 by 4 in Four,
            32: 4 by 4 in Four,
        }
        match (self.element, self.flushes) {
            (Element::F32 | Element::F64, false) => fill!(|item, lane| packed.word(item, lane)),
            (Element::F32 | Element::F64, true) => {
                fill!(|item, lane| element::flush(words, packed.word(item, lane), least))
            }
            (Element::Xf32, _) => {
                fill!(|item, lane| element::truncate(words, packed.word(item, lane)))
            }
            (Element::F16, false) => fill!(|item, lane| packed.f16(item, lane)),
            (Element::F16, true) => {
                fill!(|item, lane| element::flush(words, packed.f16(item, lane), least))
            }
            (Element::Bf16, false) => fill!(|item, lane| packed.bf16(item, lane)),
            (Element::Bf16, true) => {
                fill!(|item, lane| element::flush(words, packed.bf16(item, lane), least))
            }
            (Element::Integer { bits, signed }, _) => {
                fill!(|item, lane| packed.integer(bits.into(), signed, item, lane))
            }
            (Element::Small(format), _) => {
                let widener = Widener::new(format);
                let bits = format.bits();
                fill!(|item, lane| widener.widen(lanes, packed.straddling(bits, item, lane)))
            }
        }
    }

    /// The same for a factor that two groups of 16 lanes hold in long runs, with no route and no
    /// flushing. Each type has a loop of its own, in which all shifts are known.
    #[inline(always)]
    pub fn unpack_in_batches<'a, L: Backend>(
        &self,
        lanes: L,
        registers: Registers,
        panels: &mut Panels<'a>,
    ) -> &'a [u32] {
        let words = words(lanes);
        macro_rules! fill {
            ($bits:literal, [$($index:literal)*], |$packed:ident, $item:ident, $lane:ident| $value:expr) => {{
                const BATCH: usize = [$($index),*].len();
                panels.fill_in_batches::<L, BATCH>(self.order(), #[inline(always)] |number, $lane| {
                    let first = self.row.plus(number * (BATCH as u16 * $bits / 32));
                    let $packed = Packed { lanes, registers, first };
                    [$({
                        let $item = $index;
                        $value
                    }),*]
                })
            }};
        }
        macro_rules! small {
            ($format:ident, $bits:literal, $batch:tt) => {
                fill!($bits, $batch, |packed, item, lane| {
                    Widener::new(Float::$format).widen(lanes, packed.straddling($bits, item, lane))
                })
            };
        }
        let signs = [self.signs() << 16, self.signs() & 1 << 31];
        let signs = [words.splat(signs[0]), words.splat(signs[1])];
        match self.element {
            Element::F32 => {
                fill!(32, [0 1], |packed, item, lane| words.xor(packed.word(item, lane), signs[1]))
            }
            Element::F16 => fill!(16, [0 1 2 3 4 5 6 7], |packed, item, lane| {
                words.xor(packed.f16(item, lane), signs[item as usize % 2])
            }),
            Element::Bf16 => fill!(16, [0 1 2 3 4 5 6 7], |packed, item, lane| {
                words.xor(packed.bf16(item, lane), signs[item as usize % 2])
            }),
            Element::Integer { bits: 8, signed } => {
                fill!(8, [0 1 2 3 4 5 6 7], |packed, item, lane| packed.integer(8, signed, item, lane))
            }
            Element::Small(Float::FP8_OCP) => small!(FP8_OCP, 8, [0 1 2 3 4 5 6 7]),
            Element::Small(Float::BF8_OCP) => small!(BF8_OCP, 8, [0 1 2 3 4 5 6 7]),
            Element::Small(Float::FP6) => small!(FP6, 6, [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15]),
            Element::Small(Float::BF6) => small!(BF6, 6, [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15]),
            Element::Small(Float::FP4) => small!(FP4, 4, [0 1 2 3 4 5 6 7]),
            element => {
                debug_assert!(false, "no instruction has long runs of {element:?}");
                &[]
            }
        }
    }

    /// The bits of each word that negation flips.
    #[inline(always)]
    fn signs(&self) -> u32 {
        u32::from(self.negates & 1) << 15 | u32::from(self.negates >> 1) << 31
    }

    /// Copies the registers along the route into temporary rows, negated as need be, and gives the first of those.
    #[inline(always)]
    fn reroute<L: Backend>(&self, lanes: L, registers: Registers) -> Row {
        let words = words(lanes);
        let mask = words.splat(self.route.keep.into());
        let signs = words.splat(self.signs());
        for index in 0..self.rows() {
            let from = self.row.plus(index);
            let to = Row::temporary(index);
            for lane in vectors::<L>() {
                let within = words.and(lanes.lane_numbers(lane), mask);
                let sources = words.add(within, words.splat(self.route.first.into()));
                lanes.store(
                    registers.row(to),
                    lane,
                    words.xor(lanes.permute(registers.row(from), sources), signs),
                );
            }
        }
        Row::temporary(0)
    }
}

/// Registers whose lanes each hold a string of items.
#[derive(Clone, Copy)]
struct Packed<'a, L> {
    lanes: L,
    registers: Registers<'a>,
    first: Row,
}

impl<L: Backend> Packed<'_, L> {
    #[inline(always)]
    fn word(self, index: u32, lane: usize) -> Word<L> {
        self.lanes.load(self.registers.row(self.first.plus(index as u16)), lane)
    }

    /// The word in which an item ends, shifted so that it ends at the top.
    #[inline(always)]
    fn top(self, bits: u32, item: u32, lane: usize) -> Word<L> {
        let words = words(self.lanes);
        let last = (item + 1) * bits - 1;
        words.shift_left(self.word(last / u32::BITS, lane), words.splat(!last % u32::BITS))
    }

    /// The same for an item that may start in the word before.
    #[inline(always)]
    fn straddling(self, bits: u32, item: u32, lane: usize) -> Word<L> {
        let words = words(self.lanes);
        let top = self.top(bits, item, lane);
        let spill = (item + 1) * bits % u32::BITS;
        if spill == 0 || spill >= bits {
            return top;
        }
        let start = self.word(item * bits / u32::BITS, lane);
        words.or(top, words.shift_right(start, words.splat(spill)))
    }

    #[inline(always)]
    fn integer(self, bits: u32, signed: bool, item: u32, lane: usize) -> Word<L> {
        let words = words(self.lanes);
        let kept = if signed { !0 } else { !(!0 << (bits % 32)) };
        let value = words.shift_right_signed(self.top(bits, item, lane), words.splat(32 - bits));
        self.lanes.i32_to_f32(words.and(value, words.splat(kept)))
    }

    #[inline(always)]
    fn f16(self, item: u32, lane: usize) -> Word<L> {
        let words = words(self.lanes);
        let half = words.shift_right(self.word(item / 2, lane), words.splat(item % 2 * 16));
        self.lanes.f16_to_f32(half)
    }

    #[inline(always)]
    fn bf16(self, item: u32, lane: usize) -> Word<L> {
        let words = words(self.lanes);
        words.and(self.top(16, item, lane), words.splat(u32::MAX << 16))
    }
}

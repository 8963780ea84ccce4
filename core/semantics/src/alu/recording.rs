//! Lanes that record what is asked of them instead of computing it, as a compiler's would.
//!
//! Replaying the record shows that no operation depends on seeing a value, and that no shortcut
//! behind `may_have_any` changes a result. It is the reference for the back ends.

use std::cell::RefCell;
use std::ptr::NonNull;

use rocjitsu_isa::Op;

use super::kernel::{Definition, Flags, Operands};
use super::operations::{define, finish};
use super::ports::{Kind, Wiring};
use crate::lanes::{Lanes, Masks, Portable, Vectors};
use crate::places::Format;
use crate::registers::{Registers, Row, Source, Word};
use crate::value::{Int, Mask, U32};
use crate::{BackendKind, Mode, Rounding};

/// A primitive, as a function of the values before it.
type Primitive = Box<dyn Fn(&[u64]) -> u64>;

#[derive(Clone, Copy)]
pub struct Recorder<'a>(&'a RefCell<Vec<Primitive>>);

/// The number of the primitive that gives a value.
#[derive(Clone, Copy)]
pub struct Id(usize);

impl Recorder<'_> {
    #[inline(never)]
    fn push(self, primitive: impl Fn(&[u64]) -> u64 + 'static) -> Id {
        self.0.borrow_mut().push(Box::new(primitive));
        Id(self.0.borrow().len() - 1)
    }
}

const PORTABLE: Portable = Portable { rounding: Rounding::Nearest };

trait FromBits {
    fn of(bits: u64) -> Self;
}

macro_rules! from_bits {
    ($($type:ty = $convert:expr;)*) => {$(
        impl FromBits for $type {
            fn of(bits: u64) -> Self {
                $convert(bits)
            }
        }
    )*};
}

from_bits! {
    bool = |bits| bits != 0;
    u32 = |bits| bits as u32;
    u64 = |bits| bits;
}

/// Methods that record a call of the portable back end's. Arguments after `;` are no vectors.
macro_rules! recorded {
    ($trait:path: $($name:ident($($vector:ident),* $(; $plain:ident: $type:ty)?))*) => {$(
        fn $name(self $(, $vector: Id)* $(, $plain: $type)?) -> Id {
            self.push(move |_values| {
                <Portable as $trait>::$name(PORTABLE $(, FromBits::of(_values[$vector.0]))* $(, $plain)?).into()
            })
        }
    )*};
}

impl Masks for Recorder<'_> {
    type Mask = Id;

    recorded!(Masks: mask_splat(; bit: bool) mask_and(a, b) mask_or(a, b) mask_xor(a, b));

    fn may_have_any(self, _: Id) -> bool {
        true
    }
}

macro_rules! vectors {
    ($($bits:ty),*) => {$(
        impl Vectors<$bits> for Recorder<'_> {
            type Vector = Id;

            recorded! {
                Vectors<$bits>: splat(; bits: $bits) select(mask, a, b) and(a, b) or(a, b) xor(a, b)
                add(a, b) sub(a, b) shift_left(a, b) shift_right(a, b) shift_right_signed(a, b)
                equal(a, b) less(a, b) less_signed(a, b) float_add(a, b) float_mul(a, b)
                float_div(a, b) float_fma(a, b, c) float_sqrt(a) float_whole(a; rounding: Rounding)
                float_equal(a, b) float_less(a, b) float_unordered(a, b)
            }
        }
    )*};
}

vectors!(u32, u64);

impl Lanes for Recorder<'_> {
    recorded! {
        Lanes: join(a, b) mul(a, b) leading_zeros(a) i32_to_f32(a)
        i32_to_f64(a) f32_to_i32(a) f64_to_i32(a) f32_to_f64(a) f64_to_f32(a) f16_to_f32(a)
        f32_to_f16(a)
    }

    fn mul_wide(self, a: Id, b: Id, signed: bool) -> [Id; 2] {
        let product =
            move |values: &[u64]| PORTABLE.mul_wide(values[a.0] as u32, values[b.0] as u32, signed);
        [0, 1].map(|half| self.push(move |values| product(values)[half].into()))
    }

    fn split(self, a: Id) -> [Id; 2] {
        [0, 1].map(|half| self.push(move |values| PORTABLE.split(values[a.0])[half].into()))
    }
}

/// The first values of a replay: six source words, then these.
const MASK: usize = 6;
const LANE: usize = 7;
const OTHER_HALF: usize = 8;
const INPUTS: usize = 9;

pub struct Recording<'a> {
    lanes: Recorder<'a>,
    operands: Operands,
    next: usize,
    /// The low word, the high word and the mask.
    results: [Option<Id>; 3],
}

impl<'a> Wiring for Recording<'a> {
    type Lanes = Recorder<'a>;

    fn operands(&self) -> &Operands {
        &self.operands
    }
    fn next_source(&mut self) -> [U32<Self::Lanes>; 2] {
        self.next += 2;
        [self.next - 2, self.next - 1].map(|input| Int(self.lanes, Id(input)))
    }
    fn mask(&self) -> Mask<Self::Lanes> {
        Mask(self.lanes, Id(MASK))
    }
    fn lane_numbers(&self) -> U32<Self::Lanes> {
        Int(self.lanes, Id(LANE))
    }
    fn other_half(&self) -> U32<Self::Lanes> {
        Int(self.lanes, Id(OTHER_HALF))
    }
    fn set(&mut self, word: U32<Self::Lanes>) {
        self.results[0] = Some(word.1);
    }
    fn set_wide(&mut self, [low, high]: [U32<Self::Lanes>; 2]) {
        (self.results[0], self.results[1]) = (Some(low.1), Some(high.1));
    }
    fn set_mask(&mut self, mask: Mask<Self::Lanes>) {
        self.results[2] = Some(mask.1);
    }
}

struct Random(u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 ^ self.0 >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32)
    }

    /// A word that is often an edge of some format.
    fn word(&mut self) -> u32 {
        const EDGES: [u32; 16] = [
            0,
            1,
            31,
            32,
            0x7c00,
            0x7d00,
            0x3c00_fe00,
            0x007f_ffff,
            0x0080_0000,
            0x3f80_0000,
            0x4f00_0000,
            0x7f7f_ffff,
            0x7f80_0000,
            0x7fa0_0000,
            0x7ff0_0000,
            0x7fff_ffff,
        ];
        let bits = self.next();
        let edge = EDGES[bits as usize >> 8 & 15] ^ (bits as u32 & 1 << 31);
        [edge, !edge, (bits >> 32) as u32, (bits >> 32) as u32 >> (bits >> 12 & 31)]
            [bits as usize & 3]
    }
}

/// Runs an operation on random registers with each back end, and checks it against its record.
fn check(name: &str, definition: &Definition, random: &mut Random) {
    #[repr(align(64))]
    struct File([u8; Registers::bytes(8)]);
    let mut file = File([0; _]);
    // SAFETY: the file is aligned, large enough, and only used through this view.
    let registers = unsafe { Registers::new(NonNull::from(&mut file.0).cast(), 8) };
    registers.reset(64);

    let row = |index: usize| Row::register(index as u16);
    let operands = Operands {
        sources: [0, 2, 4].map(|low| [low, low + 1].map(|index| Source::from(row(index)))),
        rows: [row(6), row(7)],
        word: Word::DISCARD,
        mask_in: Word::VCC,
        mask_out: Word(0),
        flags: Flags::from_bits(random.next() as u8 & 3),
        selector: random.next() as u32,
        mode: Mode::from_bits(random.next() as u32),
    };
    let program = RefCell::new(Vec::new());
    let lanes = Recorder(&program);
    (0..INPUTS).for_each(|_| _ = lanes.push(|_| 0));
    let mut recording = Recording { lanes, operands, next: 0, results: [None; 3] };
    (definition.record)(&mut recording);

    let before = [(); 8].map(|()| [(); 64].map(|()| random.word()));
    let (mask, exec) = (random.next(), random.next() | (random.next() & 1).wrapping_neg());
    let (mut after, mut mask_after) = (before, 0);
    for lane in (0..64).filter(|lane| exec >> lane & 1 != 0) {
        let mut values: Vec<u64> = before[..MASK].iter().map(|row| row[lane].into()).collect();
        values.extend([mask >> lane & 1, lane as u64, before[7][lane].into()]);
        program.borrow()[INPUTS..].iter().for_each(|primitive| values.push(primitive(&values)));
        let [low, high, bit] = recording.results.map(|result| result.map(|id| values[id.0]));
        after[6][lane] = low.map_or(before[6][lane], |word| word as u32);
        after[7][lane] = high.map_or(before[7][lane], |word| word as u32);
        mask_after |= bit.unwrap_or(0) << lane;
    }

    for backend in BackendKind::ALL.into_iter().filter(|backend| backend.is_available()) {
        for (index, words) in before.iter().enumerate() {
            registers.row(row(index)).iter().zip(words).for_each(|(cell, word)| cell.set(*word));
        }
        registers.set_pair(Word::VCC, mask);
        registers.set_pair(Word::EXEC, exec);
        registers.set_pair(Word(0), 0);
        // SAFETY: the back end is available and the rows are in the file.
        unsafe { (definition.kernel)(backend)(registers, &operands) };
        for lane in 0..64 {
            let got = [6, 7].map(|index| registers.row(row(index))[lane].get());
            let inputs = before.map(|row| row[lane]);
            assert!(
                (got, registers.pair(Word(0)) >> lane & 1)
                    == ([after[6][lane], after[7][lane]], mask_after >> lane & 1),
                "{name} on {backend:?} gives {got:x?} for {inputs:x?}, not {:x?}",
                after.map(|row| row[lane]),
            );
        }
    }
}

#[test]
fn every_back_end_gives_the_bits_of_the_record() {
    let named = Op::ALL.iter().map(|&op| (op.name(), define(op)));
    let finishes = [Format::F16, Format::F32, Format::F64].map(|format| ("finish", finish(format)));
    let recodings = [("recode", Some(Definition::vector::<super::operations::Recode>())); 20];
    let (mut random, mut checked) = (Random(1), 0);
    for (name, definition) in named.chain(finishes).chain(recodings) {
        let Some(definition) = definition.filter(|definition| !definition.is_scalar) else {
            continue;
        };
        assert!(!definition.inputs.contains(&Kind::Exec));
        (0..40).for_each(|_| check(name, &definition, &mut random));
        checked += 1;
    }
    assert!(checked > 400, "only {checked} operations");
}

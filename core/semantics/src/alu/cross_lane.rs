//! Operations that move data between lanes, or between a lane and the scalar registers.

use rocjitsu_isa::{Modifier, Op, Role};

use super::Step;
use super::dataflow::{Dataflow, LaneSources, Route};
use super::kernel::{Kernel, Operands};
use super::lower::Lowering;
use super::operations::define;
use super::ports::Wiring;
use super::recording::{Form, Movement, Recipe};
use crate::lanes::{Backend, Lanes, Portable};
use crate::places::{Format, Refusal};
use crate::registers::{MAX_LANES, Registers, Row, Source, Word, lanes_of};
use crate::value::{Compare, Int, Mask, U32};

/// Controls that DPP does not have. Each lane reads its own column: of the first or the second row
/// of the wave, or of the row that its own is paired with.
pub const FIRST_ROW: u32 = 0x200;
pub const SECOND_ROW: u32 = 0x201;
const OTHER_ROW: u32 = 0x202;
/// Marks a control that has DPP8's three bits for each of eight lanes.
const EIGHT_LANES: u32 = 1 << 24;
/// The control that takes each lane's choice from a row.
const LISTED: u32 = 2 << 24;

/// Which lanes move where.
struct Pattern {
    control: u32,
    list: Row,
    /// The lanes that may write.
    enabled: u64,
    /// A lane with no source gets zero. Otherwise it does not write.
    zero_fills: bool,
    reads_inactive: bool,
}

/// The lane that each lane reads under a DPP control, and whether there is one.
#[inline(always)]
fn dpp_source<L: Lanes>(lane: U32<L>, listed: U32<L>, control: u32) -> (U32<L>, Mask<L>) {
    let row = lane & !15;
    let column = lane & 15;
    let amount = u64::from(control & 15);
    let always = lane.eq(lane);
    match control {
        0x000..=0x0ff => {
            ((lane & !3) | ((lane.of(control.into()) >> ((lane & 3) << 1)) & 3), always)
        }
        0x101..=0x10f => (lane + amount, (column + amount).lt(16)),
        0x111..=0x11f => (lane - amount, column.ge(amount)),
        0x121..=0x12f => (row | ((lane - amount) & 15), always),
        0x130 => (lane + 1, lane.lt(63)),
        0x134 => (lane + 1, always),
        0x138 => (lane - 1, lane.gt(0)),
        0x13c => (lane - 1, always),
        0x140 => (lane ^ 15, always),
        0x141 => (lane ^ 7, always),
        0x142 => (row - 1, lane.ge(16)),
        0x143 => (lane.of(31), lane.ge(32)),
        0x150..=0x15f => (row | amount, always),
        0x160..=0x16f => (lane ^ amount, always),
        FIRST_ROW | SECOND_ROW => (column | (amount << 4), always),
        OTHER_ROW => (lane ^ 16, always),
        LISTED => (listed, always),
        EIGHT_LANES.. => {
            ((lane & !7) | ((lane.of(control.into()) >> ((lane & 7) * 3)) & 7), always)
        }
        _ => (lane, !always),
    }
}

/// The first source is what moves, and the others hold the [`Pattern`].
#[inline(always)]
fn movement(operands: &Operands) -> Movement {
    let [words, enabled, [options, count]] = operands.sources;
    Movement {
        rows: [
            Some((words[0].row, operands.rows[0])),
            (count.constant == 2).then_some((words[1].row, operands.rows[1])),
        ],
        reads_inactive: options.constant & 2 != 0,
        saved_exec: operands.word,
        enabled: u64::from(enabled[1].constant) << 32 | u64::from(enabled[0].constant),
        zero_fills: options.constant & 1 != 0,
        fills_unasked: (EIGHT_LANES..LISTED).contains(&operands.selector),
    }
}

static MOVE: Recipe = Recipe {
    form: |operands| Form::Move(movement(operands)),
    record: |recording| {
        let operands = *recording.operands();
        let [listed, _] = recording.source([operands.sources[2][0].row.into(), Source::ZERO]);
        let (from, exists) = dpp_source(recording.lane_numbers(), listed, operands.selector);
        recording.set(from);
        recording.set_mask(exists);
    },
    dataflow: Dataflow::Routed(|_, operands| Route::Move {
        movement: movement(operands),
        list: operands.sources[2][0].row,
    }),
};

impl Step {
    /// The lanes that those of a [`Route::Move`] read.
    pub fn lane_sources(&self, registers: Registers) -> LaneSources {
        let Operands { sources, selector, .. } = self.operands;
        let lanes = Portable::default();
        let mut found = LaneSources { from: [0; _], exist: 0 };
        for (lane, listed) in registers.row(sources[2][0].row).iter().enumerate() {
            let (from, exists) =
                dpp_source::<Portable>(Int(lanes, lane as u32), Int(lanes, listed.get()), selector);
            found.from[lane] = (from.1 % MAX_LANES as u32) as u8;
            found.exist |= u64::from(exists.1) << lane;
        }
        found
    }
}

#[inline(always)]
fn run_dpp<L: Backend>(lanes: L, registers: Registers, operands: &Operands) {
    let Movement { rows, reads_inactive, saved_exec, enabled, zero_fills, .. } = movement(operands);
    let exec = registers.exec();
    let readable = if reads_inactive { u64::MAX } else { exec };
    let [low, high] = [U32::splat(lanes, readable), U32::splat(lanes, readable >> 32)];
    let mut sourced = 0;
    for lane in (0..registers.lanes()).step_by(L::WIDTH) {
        let listed = Int(lanes, lanes.load(registers.row(operands.sources[2][0].row), lane));
        let (from, exists) =
            dpp_source(Int(lanes, lanes.lane_numbers(lane)), listed, operands.selector);
        let is_valid = exists & (from.has(32).select(high, low) >> from).has(1);
        for (source, row) in rows.into_iter().flatten() {
            let moved: U32<L> = Int(lanes, lanes.permute(registers.row(source), from.1));
            lanes.store(registers.row(row), lane, is_valid.select(moved, moved.of(0)).1);
        }
        sourced |= lanes.bits(is_valid.1) << lane;
    }
    if saved_exec != Word::DISCARD {
        let writers = enabled & if zero_fills { u64::MAX } else { sourced };
        registers.set_pair(saved_exec, exec);
        registers.set_mask(Word::EXEC, exec & writers);
    }
}

crate::per_backend! {
    fn dpp_kernel[][](lanes, registers: Registers, operands: &Operands) -> () {
        run_dpp(lanes, registers, operands)
    }
}

/// The lane that the second source names.
fn selected_lane(registers: Registers, operands: &Operands) -> usize {
    registers.uniform(operands.sources[1][0]) as usize & registers.lanes().wrapping_sub(1)
}

pub static READ_LANE: Recipe = Recipe::unrecorded(
    |&Operands { sources, word, .. }| Form::ReadLane {
        source: sources[0][0],
        lane: Some(sources[1][0]),
        word,
    },
    |registers, operands| Route::ReadLane {
        source: operands.sources[0][0],
        lane: Some(selected_lane(registers, operands)),
        chooser: operands.sources[1][0].word,
        to: operands.word,
    },
);
static READ_FIRST_LANE: Recipe = Recipe::unrecorded(
    |&Operands { sources, word, .. }| Form::ReadLane { source: sources[0][0], lane: None, word },
    |_, &Operands { sources, word, .. }| Route::ReadLane {
        source: sources[0][0],
        lane: None,
        chooser: Word::ZERO,
        to: word,
    },
);
static WRITE_LANE: Recipe = Recipe::unrecorded(
    |&Operands { sources, rows, .. }| Form::WriteLane {
        source: sources[0][0],
        lane: sources[1][0],
        row: rows[0],
    },
    |registers, operands| Route::WriteLane {
        source: operands.sources[0][0].word,
        lane: selected_lane(registers, operands),
        chooser: operands.sources[1][0].word,
        to: operands.rows[0],
    },
);
pub static SWAP: Recipe = Recipe::opaque(|_, &Operands { rows, selector, .. }| Route::Swap {
    rows,
    distance: selector as usize,
});

pub fn read_lane(registers: Registers, operands: &Operands) {
    let lane = selected_lane(registers, operands);
    registers.set(operands.word, registers.lane(operands.sources[0][0], lane));
}

fn read_first_lane(registers: Registers, operands: &Operands) {
    let lane = lanes_of(registers.exec()).next().unwrap_or(0);
    registers.set(operands.word, registers.lane(operands.sources[0][0], lane));
}

fn write_lane(registers: Registers, operands: &Operands) {
    let value = registers.uniform(operands.sources[0][0]);
    registers.row(operands.rows[0])[selected_lane(registers, operands) % MAX_LANES].set(value);
}

/// Exchanges each lane of the second row with the lane `selector` higher in the first. Only active
/// lanes are written.
pub fn swap(registers: Registers, operands: &Operands) {
    let [first, second] = operands.rows.map(|row| registers.row(row));
    let distance = operands.selector as usize;
    let exec = registers.exec();
    for low in (0..MAX_LANES).filter(|lane| lane & distance == 0) {
        let high = (low + distance) % MAX_LANES;
        let up = second[low].get();
        let down = first[high].get();
        for (lane, cell, value) in [(high, &first[high], up), (low, &second[low], down)] {
            if exec >> lane & 1 != 0 {
                cell.set(value);
            }
        }
    }
}

impl Lowering<'_> {
    /// Lowers the instruction if it is one of this file's, and tells whether it was.
    pub fn cross_lane(&mut self) -> Result<bool, Refusal> {
        let (kernel, recipe, selector): (Kernel, &Recipe, u32) = match self.instruction.op() {
            Op::VPermlane64B32 if self.setting.lanes == 32 => return Ok(true),
            Op::VPermlane16B32
            | Op::VPermlanex16B32
            | Op::VPermlane16VarB32
            | Op::VPermlanex16VarB32
            | Op::VPermlane64B32
            | Op::VPermlaneBcastB32
            | Op::VPermlaneUpB32
            | Op::VPermlaneDownB32
            | Op::VPermlaneXorB32 => {
                return self.permute().map(|()| true);
            }
            Op::VSwapB16 => return self.swap_halves().map(|()| true),
            Op::VPermlane16SwapB32 => return self.swap_rows().map(|()| true),
            Op::VReadlaneB32 => (read_lane, &READ_LANE, 0),
            Op::VReadfirstlaneB32 => (read_first_lane, &READ_FIRST_LANE, 0),
            Op::VWritelaneB32 => (write_lane, &WRITE_LANE, 0),
            Op::VSwapB32 => (swap, &SWAP, 0),
            Op::VPermlane32SwapB32 => (swap, &SWAP, 32),
            _ => return Ok(false),
        };
        let mut operands = Operands { selector, ..self.blank() };
        for (slot, role) in [Role::Src0, Role::Src1].into_iter().enumerate() {
            if let Some(operand) = self.operand(role)? {
                operands.sources[slot] = self.words(operand, Format::U32)?;
            }
        }
        let destination = self.required(Role::Dst)?;
        match self.setting.word(destination) {
            Ok(word) => operands.word = word,
            Err(_) => operands.rows = [self.setting.row(destination)?, operands.sources[0][0].row],
        }
        if self.facts().swaps && operands.rows[1] == Row::ZERO {
            return Err(Refusal::Unsupported);
        }
        self.push_described(kernel, recipe, operands);
        Ok(true)
    }

    fn swap_halves(&mut self) -> Result<(), Refusal> {
        let halves = [self.required(Role::Dst)?, self.required(Role::Src0)?];
        let [saved, _] = self.temporary(Format::U32)?;
        let [first, second] = [self.setting.row(halves[0])?, self.setting.row(halves[1])?];
        self.push_op(Op::VMovB32, saved, &[first.into()])?;
        for (to, from, index) in [(first, second, 0), (second, saved, 1)] {
            let mut operands = Operands { rows: [to; 2], ..self.blank() };
            operands.sources[0] = [from.into(), (16 * u32::from(halves[1 - index].high)).into()];
            operands.flags.set_high_half(halves[index].high);
            self.push(&define(Op::VMovB16).ok_or(Refusal::Unsupported)?, operands);
        }
        Ok(())
    }

    /// `v_permlane16_swap_b32`, in steps that the JIT can compile, since reductions are made of it.
    fn swap_rows(&mut self) -> Result<(), Refusal> {
        let first = self.setting.row(self.required(Role::Dst)?)?;
        let second = self.setting.row(self.required(Role::Src0)?)?;
        let [down, up] = self.fetch([first.into(), second.into()], Format::U64, OTHER_ROW)?;
        self.push_op(Op::VPermlane16SwapB32, first, &[first.into(), up])?;
        self.push_op(Op::VPermlane16SwapB32, second, &[down, second.into()])
    }

    /// Rows as each lane sees them under a control, whatever EXEC holds.
    pub fn fetch(
        &mut self,
        words: [Source; 2],
        format: Format,
        control: u32,
    ) -> Result<[Source; 2], Refusal> {
        let pattern = Pattern {
            control,
            list: Row::ZERO,
            enabled: u64::MAX,
            zero_fills: true,
            reads_inactive: true,
        };
        self.move_lanes(words, format, pattern)
    }

    /// A `v_permlane*`. Its op_sel holds DPP's two options, and without one it reads any lane.
    fn permute(&mut self) -> Result<(), Refusal> {
        let op = self.instruction.op();
        let [list, _] = self.temporary(Format::U32)?;
        let mut choices = [Source::ZERO; 2];
        for (choice, role) in choices.iter_mut().zip([Role::Src1, Role::Src2]) {
            if let Some(operand) = self.operand(role)? {
                *choice = self.words(operand, Format::U32)?[0];
            }
        }
        self.push_op(op, list, &choices)?;
        let reads_any = !matches!(
            op,
            Op::VPermlane16B32
                | Op::VPermlanex16B32
                | Op::VPermlane16VarB32
                | Op::VPermlanex16VarB32
        );
        let pattern = Pattern {
            control: LISTED,
            list,
            enabled: u64::MAX,
            zero_fills: reads_any || self.modifier_bit(Modifier::OpSel, 1),
            reads_inactive: reads_any || self.modifier_bit(Modifier::OpSel, 0),
        };
        let source = self.setting.row(self.required(Role::Src0)?)?;
        let [moved, _] = self.move_lanes([source.into(), Source::ZERO], Format::U32, pattern)?;
        self.push_op(Op::VMovB32, self.setting.row(self.required(Role::Dst)?)?, &[moved])?;
        self.restore_exec()
    }

    /// Applies DPP, if the instruction has it, to the first source.
    pub fn apply_dpp(
        &mut self,
        words: [Source; 2],
        format: Format,
    ) -> Result<[Source; 2], Refusal> {
        if let Some(row) = self.moved_source {
            return Ok([row.into(), words[1]]);
        }
        let rows = self.modifier(Modifier::RowMask);
        let banks = self.modifier(Modifier::BankMask);
        let is_enabled = |lane: &u32| (rows >> (lane / 16)) & (banks >> (lane / 4 % 4)) & 1 != 0;
        let controls = [Modifier::DppCtrl, Modifier::Dpp8].map(|it| self.instruction.modifier(it));
        let (control, enabled, zero_fills) = match controls {
            [Some(control), _] => {
                let enabled = (0..64).filter(is_enabled).fold(0u64, |mask, lane| mask | 1 << lane);
                (control as u32, enabled, self.modifier(Modifier::BoundCtrl) != 0)
            }
            [_, Some(choices)] => (EIGHT_LANES | choices as u32, u64::MAX, true),
            _ => return Ok(words),
        };
        let reads_inactive = self.modifier(Modifier::Fi) != 0;
        self.move_lanes(
            words,
            format,
            Pattern { control, list: Row::ZERO, enabled, zero_fills, reads_inactive },
        )
    }

    /// Until [`Self::restore_exec`], only the lanes that the pattern lets write are active.
    fn move_lanes(
        &mut self,
        words: [Source; 2],
        format: Format,
        pattern: Pattern,
    ) -> Result<[Source; 2], Refusal> {
        let Pattern { control, list, enabled, zero_fills, reads_inactive } = pattern;
        self.has_narrowed_exec = enabled != u64::MAX || !zero_fills;
        let options = u32::from(zero_fills) | u32::from(reads_inactive) << 1;
        let operands = Operands {
            sources: [
                words,
                [enabled as u32, (enabled >> 32) as u32].map(Source::from),
                [Source { row: list, ..options.into() }, format.bits().div_ceil(32).into()],
            ],
            rows: self.temporary(format)?,
            word: if self.has_narrowed_exec { Word::TEMPORARY } else { Word::DISCARD },
            selector: control,
            ..self.blank()
        };
        self.push_described(dpp_kernel(self.setting.backend), &MOVE, operands);
        self.moved_source = Some(operands.rows[0]);
        Ok([
            operands.rows[0].into(),
            if format.bits() == 64 { operands.rows[1].into() } else { words[1] },
        ])
    }

    /// Switches on again the lanes that DPP switched off.
    pub fn restore_exec(&mut self) -> Result<(), Refusal> {
        if self.has_narrowed_exec { self.copy_words(Word::EXEC, Word::TEMPORARY) } else { Ok(()) }
    }
}

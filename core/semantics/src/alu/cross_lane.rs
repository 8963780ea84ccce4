//! Operations that move data between lanes, or between a lane and the scalar registers.

use rocjitsu_isa::{Modifier, Op, Role};

use super::kernel::{Kernel, Operands};
use super::lower::Lowering;
use crate::lanes::{Backend, Lanes};
use crate::places::{Format, Refusal};
use crate::registers::{MAX_LANES, Registers, Row, Source, Word, lanes_of};
use crate::value::{Compare, Int, Mask, U32};

/// The lane that each lane reads under a DPP control, and whether there is one.
#[inline(always)]
fn dpp_source<L: Lanes>(lane: U32<L>, control: u32) -> (U32<L>, Mask<L>) {
    let (row, column, amount) = (lane & !15, lane & 15, u64::from(control & 15));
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
        _ => (lane, !always),
    }
}

/// Moves the first source into the result's rows; a lane with no active source gets zero. Saves
/// EXEC, and narrows it to the lanes that are to write: those of the second source that had a source,
/// or all of them if the third is set.
#[inline(always)]
fn run_dpp<L: Backend>(lanes: L, registers: Registers, operands: &Operands) {
    let [words, enabled, [keeps_sourceless, count]] = operands.sources;
    let exec = registers.exec();
    let [exec_low, exec_high] = [U32::splat(lanes, exec), U32::splat(lanes, exec >> 32)];
    let mut sourced = 0;
    for lane in (0..registers.lanes()).step_by(L::WIDTH) {
        let (from, exists) = dpp_source(Int(lanes, lanes.lane_numbers(lane)), operands.selector);
        let is_valid = exists & (from.has(32).select(exec_high, exec_low) >> from).has(1);
        for (word, row) in words.into_iter().zip(operands.rows).take(count.constant as usize) {
            let moved: U32<L> = Int(lanes, lanes.permute(registers.row(word.row), from.1));
            lanes.store(registers.row(row), lane, is_valid.select(moved, moved.of(0)).1);
        }
        sourced |= lanes.bits(is_valid.1) << lane;
    }
    if operands.word != Word::DISCARD {
        let enabled = u64::from(enabled[1].constant) << 32 | u64::from(enabled[0].constant);
        let writers = enabled & if keeps_sourceless.constant != 0 { u64::MAX } else { sourced };
        registers.set_pair(operands.word, exec);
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

fn read_lane(registers: Registers, operands: &Operands) {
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
fn swap(registers: Registers, operands: &Operands) {
    let ([first, second], distance) =
        (operands.rows.map(|row| registers.row(row)), operands.selector as usize);
    let exec = registers.exec();
    for low in (0..MAX_LANES).filter(|lane| lane & distance == 0) {
        let high = (low + distance) % MAX_LANES;
        let (up, down) = (second[low].get(), first[high].get());
        for (lane, cell, value) in [(high, &first[high], up), (low, &second[low], down)] {
            if exec >> lane & 1 != 0 {
                cell.set(value);
            }
        }
    }
}

/// Copies `selector` SGPRs, with M0 added to the source's number or to the destination's. Past the
/// last SGPR the hardware reads s0 and writes nothing.
fn move_relative<const INDEXES_SOURCE: bool>(registers: Registers, operands: &Operands) {
    let indexed = |word: Word| {
        let number = registers.get(Word::M0).checked_add(word.0.into())?;
        (number <= u32::from(Word::VCC.0) - operands.selector).then_some(Word(number as u8))
    };
    let [low, high] = operands.sources[0];
    let (to, value) = if INDEXES_SOURCE {
        (Some(operands.word), registers.pair(indexed(low.word).unwrap_or(Word(0))))
    } else {
        let value = u64::from(registers.uniform(high)) << 32 | u64::from(registers.uniform(low));
        (indexed(operands.word), value)
    };
    match to {
        Some(to) if operands.selector == 2 => registers.set_pair(to, value),
        Some(to) => registers.set(to, value as u32),
        None => {}
    }
}

impl Lowering<'_> {
    /// Lowers the instruction if it is one of this file's, and tells whether it was.
    pub fn cross_lane(&mut self) -> Result<bool, Refusal> {
        let (kernel, selector): (Kernel, u32) = match self.instruction.op() {
            Op::VReadlaneB32 => (read_lane, 0),
            Op::VReadfirstlaneB32 => (read_first_lane, 0),
            Op::VWritelaneB32 => (write_lane, 0),
            Op::VSwapB32 => (swap, 0),
            Op::VPermlane16SwapB32 => (swap, 16),
            Op::VPermlane32SwapB32 => (swap, 32),
            Op::SMovrelsB32 => (move_relative::<true>, 1),
            Op::SMovrelsB64 => (move_relative::<true>, 2),
            Op::SMovreldB32 => (move_relative::<false>, 1),
            Op::SMovreldB64 => (move_relative::<false>, 2),
            _ => return Ok(false),
        };
        let mut operands = Operands { selector, ..self.blank() };
        for (slot, role) in [Role::Src0, Role::Src1].into_iter().enumerate() {
            if let Some(operand) = self.operand(role)? {
                let format = if operand.dwords == 2 { Format::U64 } else { Format::U32 };
                operands.sources[slot] = self.words(operand, format)?;
            }
        }
        let destination = self.required(Role::Dst)?;
        match self.setting.word(destination) {
            Ok(word) => operands.word = word,
            Err(_) => operands.rows = [self.setting.row(destination)?, operands.sources[0][0].row],
        }
        if self.instruction.op().name().contains("swap") && operands.rows[1] == Row::ZERO {
            return Err(Refusal::Unsupported);
        }
        self.push_kernel(kernel, operands);
        Ok(true)
    }

    /// Applies DPP to a source. Until [`Self::restore_exec`], only the lanes that it lets write
    /// are active.
    pub fn move_across_lanes(
        &mut self,
        words: [Source; 2],
        format: Format,
    ) -> Result<[Source; 2], Refusal> {
        if let Some(row) = self.moved_source {
            return Ok([row.into(), words[1]]);
        }
        let (rows, banks) = (self.modifier(Modifier::RowMask), self.modifier(Modifier::BankMask));
        let is_enabled = |lane: &u32| (rows >> (lane / 16)) & (banks >> (lane / 4 % 4)) & 1 != 0;
        let enabled = (0..64).filter(is_enabled).fold(0u64, |mask, lane| mask | 1 << lane);
        let bound_control = self.modifier(Modifier::BoundCtrl);
        self.has_narrowed_exec = enabled != u64::MAX || bound_control == 0;
        let operands = Operands {
            sources: [
                words,
                [enabled as u32, (enabled >> 32) as u32].map(Source::from),
                [bound_control, format.bits().div_ceil(32)].map(Source::from),
            ],
            rows: self.temporary(format)?,
            word: if self.has_narrowed_exec { Word::TEMPORARY } else { Word::DISCARD },
            selector: self.modifier(Modifier::DppCtrl),
            ..self.blank()
        };
        self.push_kernel(dpp_kernel(self.setting.backend), operands);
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

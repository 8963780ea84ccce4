//! What the waves of a dispatch start with, as facts for its regions.
//!
//! A wave that starts in compiled code is given only the scalar registers that it may read, and the
//! bases of its work-items' ids.

use core::cell::Cell;

use heapless::Vec;
use rocjitsu_jit::{Builder, Facts, Pattern, Words};
use rocjitsu_semantics::registers::{LaneWords, Registers, Row, Word};

use super::store::Key;
use crate::queues::{Dispatch, MAX_WAVES};

/// The bases of the first VGPRs, of which three may have ids, for each wave.
pub type FirstBases = [[u32; 4]; MAX_WAVES];

/// The size of the workgroups that a dispatch's regions are compiled for. Those of one dimension
/// share theirs up to a power of two.
fn size_class(dispatch: &Dispatch) -> [u32; 3] {
    match dispatch.full_size() {
        [width, 1, 1] => [width.next_power_of_two(), 1, 1],
        size => size,
    }
}

/// Whether each wave of a workgroup of the full size has all lanes active.
fn is_full(dispatch: &Dispatch) -> bool {
    dispatch.full_size().iter().product::<u32>().is_multiple_of(dispatch.layout.lanes)
}

pub fn key_of(dispatch: &Dispatch, is_counted: bool) -> Key {
    let layout = &dispatch.layout;
    let [x, y, z] = size_class(dispatch).map(u64::from);
    let flags = u64::from(is_full(dispatch))
        | u64::from(is_counted) << 1
        | (dispatch.extra_ids() as u64) << 2
        | u64::from(layout.is_debugged) << 4;
    let registers = u64::from(layout.vgprs) << 16 | u64::from(layout.registers);
    let mode = u64::from(dispatch.mode().into_bits());
    let shape = x | y << 12 | z << 24 | u64::from(layout.lanes) << 36 | flags << 48;
    Key { entry: dispatch.entry, variant: [mode << 32 | registers, shape] }
}

/// What holds at the start of each wave of a workgroup of the full size, if all have their ids in the
/// same patterns.
pub fn facts(dispatch: &Dispatch, builder: &mut Builder) -> Option<(Facts, FirstBases)> {
    let size = size_class(dispatch);
    let lanes = dispatch.layout.lanes;
    let waves = size.iter().product::<u32>().div_ceil(lanes.max(1));
    let mut bases = FirstBases::default();
    let mut rows = Vec::<(Words, u32), 3>::new();
    let ids: [LaneWords; 3] = [const { [const { Cell::new(0) }; _] }; 3];
    for (bases, wave) in bases.iter_mut().zip(0..waves) {
        dispatch.set_workitem_ids(ids.each_ref(), size, wave);
        for ((base, ids), axis) in bases.iter_mut().zip(&ids).zip(0..dispatch.id_registers()) {
            let pattern;
            (*base, pattern) = Pattern::of(&ids.each_ref().map(Cell::get), lanes as usize);
            if wave == 0 {
                rows.push((pattern.words, 0)).ok()?;
            }
            rows.get_mut(axis).filter(|row| row.0 == pattern.words)?.1 |= *base;
        }
    }
    Some((builder.first_facts(&first_words(dispatch), &rows), bases))
}

fn first_words(dispatch: &Dispatch) -> Vec<(Word, u32), 3> {
    let words = [
        (Word::MODE, dispatch.mode().into_bits()),
        (Word::EXEC, u32::MAX),
        (Word::EXEC.plus(1), if dispatch.layout.lanes == 64 { u32::MAX } else { 0 }),
    ];
    words.into_iter().take(if is_full(dispatch) { 3 } else { 1 }).collect()
}

/// Whether those facts hold for a wave that has been given its registers.
pub fn facts_hold(dispatch: &Dispatch, registers: Registers, wave: u32) -> bool {
    let ids: [LaneWords; 3] = [const { [const { Cell::new(0) }; _] }; 3];
    dispatch.set_workitem_ids(ids.each_ref(), size_class(dispatch), wave);
    let lanes = dispatch.layout.lanes as usize;
    let is_same = |(ids, vgpr): (&LaneWords, u16)| {
        ids.iter().zip(registers.row(Row::register(vgpr))).take(lanes).all(|(a, b)| a == b)
    };
    first_words(dispatch).iter().all(|&(word, value)| registers.get(word) == value)
        && ids.iter().zip(0..).take(dispatch.id_registers()).all(is_same)
}

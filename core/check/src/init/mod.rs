//! Uses of values that nothing has written.
//!
//! Each bit of the registers, of LDS and of scratch has a shadow bit, which is set while it is
//! unwritten, and each byte of global memory a mark. Every step passes those on from its sources to its
//! results. Only a use is a finding, since correct programs copy unwritten bits about and discard them.

mod access;
mod alu;
mod atomic;
mod lanes;
mod local;
mod matrix;
mod memory;
mod origin;
mod registers;
mod tile;
mod uses;

use rocjitsu_semantics::alu::Step as AluStep;
use rocjitsu_sim::{Observer, State, Step, Wave, WorkgroupLayout};
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes};

use self::local::LocalShadow;
use self::memory::UntouchedPages;
use self::origin::Sites;
use self::registers::{RegisterShadow, WaveShadow};
pub use self::uses::Use;
use crate::report::Reporter;

pub struct InitChecker<'c>(pub Reporter<'c>);

#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct WorkgroupShadow {
    sites: Sites,
    untouched: UntouchedPages,
    /// 0 until the sink is asked. Then 1 for a program's kernel, and 2 for a runtime's.
    owner: u64,
}

impl Observer for InitChecker<'_> {
    type Note = ();
    type PerWorkgroup = WorkgroupShadow;
    type PerWave = WaveShadow;
    type PerLdsWord = ();

    const FOLLOWS_STEPS: bool = true;

    #[inline(always)]
    fn extra_bytes(layout: &WorkgroupLayout) -> usize {
        extra_parts(layout).iter().sum()
    }

    fn workgroup_started(&self, wave: &mut Wave, state: State<Self>) {
        state.workgroup.sites.clear();
        state.workgroup.untouched.zero();
        state.workgroup.owner = 0;
        state.waves.iter_mut().for_each(|shadow| shadow.start(wave));
        if let Some(mut tracker) = Tracker::new(self.0, wave, state) {
            tracker.lds.clear();
            tracker.scratch.clear();
        }
    }

    #[inline(always)]
    fn alu_step(&self, wave: &Wave, waves: &mut [WaveShadow], step: &AluStep) -> bool {
        let shadow = waves.get_mut(wave.number() as usize);
        shadow.is_none_or(|it| it.follow_written(wave.file(), step))
    }

    #[inline(always)]
    fn step(&self, wave: &mut Wave, state: State<Self>, step: Step) {
        if let Step::Branch([low, high]) = step
            && let Some(shadow) = state.waves.get(wave.number() as usize)
            && shadow.word_bits(low) | shadow.word_bits(high) == 0
        {
            return;
        }
        let Some(mut tracker) = Tracker::new(self.0, wave, state) else { return };
        match step {
            Step::Alu(step) => tracker.alu(wave, step),
            Step::Matrix(matrix) => tracker.matrix(wave, matrix),
            Step::Access(step) => tracker.access(wave, step),
            Step::Branch(words) => tracker.branch(wave, words),
            Step::Control(words) => tracker.control(wave, words),
        }
    }
}

/// The sizes of the shadows of all waves' rows, of LDS and of scratch.
#[inline(always)]
fn extra_parts(layout: &WorkgroupLayout) -> [usize; 3] {
    let scratch = (layout.waves * layout.lanes) as usize * layout.scratch_bytes as usize;
    [
        layout.waves as usize * RegisterShadow::bytes(layout),
        LocalShadow::bytes(layout.lds_bytes as usize),
        LocalShadow::bytes(scratch),
    ]
}

/// The shadows of all that one wave can reach.
struct Tracker<'t> {
    reporter: Reporter<'t>,
    workgroup: &'t mut WorkgroupShadow,
    registers: RegisterShadow<'t>,
    lds: LocalShadow<'t>,
    scratch: LocalShadow<'t>,
}

impl<'t> Tracker<'t> {
    #[inline(always)]
    fn new(reporter: Reporter<'t>, wave: &Wave, state: State<'t, InitChecker>) -> Option<Self> {
        let number = wave.number() as usize;
        let [rows, lds, _] = extra_parts(wave.layout());
        let (rows, rest) = state.extra.split_at_mut_checked(rows)?;
        let (lds, scratch) = rest.split_at_mut_checked(lds)?;
        let own = RegisterShadow::bytes(wave.layout());
        let rows = rows.get_mut(number * own..)?.get_mut(..own)?;
        Some(Self {
            reporter,
            workgroup: state.workgroup,
            registers: RegisterShadow::new(state.waves.get_mut(number)?, rows)?,
            lds: LocalShadow::new(lds)?,
            scratch: LocalShadow::new(scratch)?,
        })
    }
}

//! Copies by the tensor data mover, between the shadows of memory and of LDS.

use rocjitsu_isa::Verb;
use rocjitsu_semantics::registers::lanes_of;
use rocjitsu_sim::{AccessStep, Places, Wave};

use super::memory::Value;
use super::{Tracker, Use};

impl Tracker<'_> {
    #[inline(never)]
    pub fn tile(&mut self, wave: &mut Wave, step: &mut AccessStep) {
        self.use_words(wave, Use::Address, step.tile_words(wave));
        let is_load = step.op().verb == Verb::Load;
        let mut is_in_doubt = false;
        step.locate_tile(wave, |wave, in_memory, in_lds| {
            let (from, to) = if is_load { (in_memory, in_lds) } else { (in_lds, in_memory) };
            is_in_doubt |= self.doubtful_lanes(wave, from) & lanes(to) != 0;
            self.set_written(wave, to, u64::MAX);
        });
        if !is_in_doubt {
            return;
        }
        // The marks of unwritten bytes in memory depend on their values.
        step.run(wave);
        let mut found = 0;
        step.locate_tile(wave, |wave, in_memory, in_lds| {
            let (from, to) = if is_load { (in_memory, in_lds) } else { (in_lds, in_memory) };
            for lane in lanes_of(self.doubtful_lanes(wave, from) & lanes(to)) {
                let value = self.read(wave, from, lane);
                let is_used =
                    self.use_stored(wave, step, (to, lane), &value, to.bytes.into(), &mut found);
                self.write(wave, to, lane, if is_used { &Value::WRITTEN } else { &value });
            }
        });
    }
}

fn lanes(places: &Places) -> u64 {
    places.global | places.lds
}

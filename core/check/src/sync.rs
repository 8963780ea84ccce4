//! Waves of a workgroup that meet at different barriers.

use heapless::Vec;

use crate::state::{MAX_WAVES, records};
use crate::{Location, MAX_LOCATIONS};

records! {
    /// The address at which each wave has signalled, or 0.
    pub struct Barrier {
        pub arrivals: [u64; MAX_WAVES],
    }
}

impl Barrier {
    /// Empties the barrier, and gives each place that waves came from, with the first of them.
    pub fn open(&mut self) -> Vec<Location, MAX_LOCATIONS> {
        let mut places = Vec::<Location, _>::new();
        for (pc, wave) in core::mem::take(&mut self.arrivals).into_iter().zip(0..) {
            if pc != 0 && places.iter().all(|place| place.pc != pc) {
                _ = places.push(Location { pc, instruction: None, wave, lane: None });
            }
        }
        places
    }
}

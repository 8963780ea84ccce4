//! A thread's way round a machine's GPUs.

use std::io;
use std::sync::atomic::Ordering::SeqCst;

use rocjitsu_sim::{Activity, Rota};

use crate::DebuggedGpus;
use crate::machine::MachineState;
use crate::seat::{Seat, give_up};

/// A thread's seat at each GPU that it has worked for.
pub struct Rounds {
    seats: Vec<Option<Seat>>,
    rota: Rota,
    /// The GPU that has stopped for the debugger, and then the one that this has go on first. So no other
    /// moves during a step.
    stopped: Option<usize>,
}

impl Rounds {
    /// Takes a seat at each GPU that is in use. Those at the others are taken when they are.
    pub fn new(state: &MachineState) -> io::Result<Self> {
        let seat = |gpu: usize| {
            state.gpus[gpu].is_in_use.load(SeqCst).then(|| Seat::new(state, gpu)).transpose()
        };
        Ok(Self {
            seats: (0..state.gpus.len()).map(seat).collect::<io::Result<_>>()?,
            rota: Rota::new(state.gpus.len()),
            stopped: None,
        })
    }

    /// Runs a round of about `budget` instructions. Tells of the busiest GPU.
    pub fn work(&mut self, state: &MachineState, mut budget: u64) -> Activity {
        let mut turn = |gpu: usize, share: &mut u64| {
            if !state.gpus[gpu].is_in_use.load(SeqCst) {
                return Activity::Idle;
            }
            let take = || Seat::new(state, gpu).unwrap_or_else(|it| give_up("start a worker", &it));
            self.seats[gpu].get_or_insert_with(take).work(state, share)
        };
        if self.stopped.is_some_and(|gpu| turn(gpu, &mut { budget }) == Activity::Stopped) {
            return Activity::Stopped;
        }
        let (activity, gpu) = self.rota.round(&mut budget, turn);
        self.stopped = (activity == Activity::Stopped).then_some(gpu);
        activity
    }

    /// Lets the machine's debugger, if it has one, look after a round.
    pub fn serve_debugger(&mut self, state: &MachineState) {
        let Some(debugger) = state.debugger.get() else { return };
        match self.stopped {
            Some(gpu) => {
                state.listener.will_wait_for_debugger();
                self.stopped = Some(debugger.stopped(DebuggedGpus(state), gpu));
            }
            None => debugger.poll(DebuggedGpus(state)),
        }
    }
}

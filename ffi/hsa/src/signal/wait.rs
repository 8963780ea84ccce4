//! Waiting for signals: on the caller's thread, or with a handler on the runtime's.

use std::ops::Deref;
use std::sync::Once;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use hsa_sys::{Result, Status, signal_condition};
use rocjitsu_sim::packet::meets;

use super::{SIGNAL_CHANGES, Signal};
use crate::agent::Agent;
use crate::arguments::{CArray, Out, aliases, give, require, required};
use crate::fault::end_with;
use crate::runtime::{fresh_handle, runtime};
use crate::task_thread::TaskState;
use crate::{queue, sanitizer};

/// How often a long wait asks whether it can still end.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// A wait that has lasted this long may be for work whose doorbell was written through its pointer.
const DOORBELL_DELAY: Duration = Duration::from_micros(50);
/// How long an exit waits for handlers that are due.
const EXIT_DELAY: Duration = Duration::from_secs(2);
/// A longer timeout means that the program would wait for ever.
const FOREVER: Duration = Duration::from_secs(24 * 60 * 60);

/// A signal whose changes notify [`SIGNAL_CHANGES`], and whose record is not reused.
pub struct Watched(Signal);

impl Watched {
    pub fn new(signal: Signal) -> Self {
        signal.state.watchers.fetch_add(1, SeqCst);
        Self(signal)
    }
}

impl Deref for Watched {
    type Target = Signal;

    fn deref(&self) -> &Signal {
        &self.0
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        self.0.state.watchers.fetch_sub(1, SeqCst);
    }
}

struct Condition {
    signal: Watched,
    comparison: u32,
    operand: i64,
}

impl Condition {
    fn new(signal: Signal, comparison: u32, operand: i64) -> Result<Self> {
        require(comparison <= signal_condition::GTE)?;
        Ok(Self { signal: Watched::new(signal), comparison, operand })
    }

    /// The signal's value, if it meets the condition.
    fn met(&self) -> Option<i64> {
        Some(self.signal.value()).filter(|&v| meets(v, self.comparison, self.operand) == Some(true))
    }
}

/// Waits for the first of some conditions to be met, and gives its place and value. It gives up
/// after `timeout` nanoseconds, or once all the signals are destroyed.
fn wait_for_any(conditions: &[Condition], timeout: u64) -> Option<(usize, i64)> {
    let all = |test: fn(&Signal) -> bool| conditions.iter().all(|c| test(&c.signal));
    let start = Instant::now();
    let poll = || {
        if start.elapsed() > DOORBELL_DELAY {
            _ = runtime().map(|runtime| queue::poll_doorbells(&runtime));
        }
        let met = conditions.iter().enumerate().find_map(|(place, c)| Some((place, c.met()?)));
        (met.is_some() || all(|signal| !signal.is_live())).then_some(met)
    };
    let timeout = Duration::from_nanos(timeout);
    if timeout < FOREVER {
        return SIGNAL_CHANGES.wait_until(Some(timeout), poll).flatten();
    }
    let mut was_hopeless = false;
    loop {
        if let Some(met) = SIGNAL_CHANGES.wait_until(Some(CHECK_INTERVAL), poll) {
            return met;
        }
        // The queue's callback gets a whole interval in which to release the waiter.
        let is_hopeless = all(|signal| signal.state.is_orphaned.load(SeqCst));
        if is_hopeless && was_hopeless {
            end_with("the program waits without a timeout for a queue that has faulted");
        }
        was_hopeless = is_hopeless;
    }
}

aliases! {
    hsa_signal_wait_scacquire hsa_signal_wait_relaxed:
    (signal: u64, comparison: u32, operand: i64, timeout: u64, _state: u32) -> i64 {
        let Some(signal) = Signal::find_or_say(signal) else { return 0 };
        let condition = Condition::new(signal, comparison, operand).ok();
        wait_for_any(condition.as_slice(), timeout).map_or_else(|| signal.value(), |met| met.1)
    }
}

/// The conditions of three parallel arrays, each with its place. Null signals are passed over.
fn conditions(
    signals: &[u64],
    comparisons: &CArray<u32>,
    operands: &CArray<i64>,
) -> Result<(Vec<usize>, Vec<Condition>)> {
    let comparisons = comparisons.get(signals.len())?;
    let operands = operands.get(signals.len())?;
    let places = (0..signals.len()).filter(|&place| signals[place] != 0);
    let condition = |i| Condition::new(Signal::find(signals[i])?, comparisons[i], operands[i]);
    places.map(|place| Ok((place, condition(place)?))).collect()
}

pub extern "C" fn hsa_amd_signal_wait_any(
    count: u32,
    signals: CArray<u64>,
    comparisons: CArray<u32>,
    operands: CArray<i64>,
    timeout: u64,
    _state: u32,
    value: Out<i64>,
) -> u32 {
    let found = signals.get(count as usize).and_then(|s| conditions(s, &comparisons, &operands));
    let Ok((places, conditions)) = found else { return u32::MAX };
    let Some((index, met)) = wait_for_any(&conditions, timeout) else { return u32::MAX };
    _ = give(value, met);
    places[index] as u32
}

pub extern "C" fn hsa_amd_signal_wait_all(
    count: u32,
    signals: CArray<u64>,
    comparisons: CArray<u32>,
    operands: CArray<i64>,
    timeout: u64,
    _state: u32,
    mut values: CArray<i64>,
) -> u32 {
    let found = signals.get(count as usize).and_then(|s| conditions(s, &comparisons, &operands));
    let Ok((mut places, mut conditions)) = found else { return u32::MAX };
    let mut values = values.get_mut(count as usize).ok();
    let start = rocjitsu_machine::now();
    values.iter_mut().for_each(|values| values.fill(0));
    while !conditions.is_empty() {
        let left = timeout.saturating_sub(rocjitsu_machine::now() - start);
        let Some((index, met)) = wait_for_any(&conditions, left) else { return u32::MAX };
        conditions.swap_remove(index);
        let place = places.swap_remove(index);
        values.iter_mut().for_each(|values| values[place] = met);
    }
    0
}

pub extern "C" fn hsa_signal_group_create(
    count: u32,
    signals: CArray<u64>,
    consumer_count: u32,
    consumers: CArray<u64>,
    group: Out<u64>,
) -> Result {
    let runtime = runtime()?;
    let group = required(group)?;
    require(count != 0 && consumer_count != 0)?;
    Agent::find_all(&consumers, consumer_count as usize)?;
    let signals = signals.get(count as usize)?.to_vec();
    signals.iter().try_for_each(|&signal| Signal::find(signal).map(drop))?;
    runtime.signal_groups.lock().unwrap().insert(*group.write(fresh_handle()), signals);
    Ok(())
}

pub extern "C" fn hsa_signal_group_destroy(group: u64) -> Result {
    let removed = runtime()?.signal_groups.lock().unwrap().remove(&group);
    removed.map(drop).ok_or(Status::INVALID_SIGNAL_GROUP)
}

aliases! {
    hsa_signal_group_wait_any_scacquire hsa_signal_group_wait_any_relaxed:
    (
        group: u64, comparisons: CArray<u32>, operands: CArray<i64>, _state: u32,
        signal: Out<u64>, value: Out<i64>
    ) -> Result {
        let signals = runtime()?.signal_groups.lock().unwrap().get(&group).cloned();
        let signals = signals.ok_or(Status::INVALID_SIGNAL_GROUP)?;
        let signal = required(signal)?;
        let value = required(value)?;
        let (_, conditions) = conditions(&signals, &comparisons, &operands)?;
        let (index, met) = wait_for_any(&conditions, u64::MAX).ok_or(Status::INVALID_SIGNAL)?;
        signal.write(signals[index]);
        value.write(met);
        Ok(())
    }
}

/// HIP destroys what its handlers use without waiting for them, and on a busy host they may be late.
/// This runs before its destructors.
extern "C" fn finish_handlers() {
    if let Some(runtime) = runtime().ok().filter(|runtime| !runtime.is_forked()) {
        runtime.callbacks.catch_up(EXIT_DELAY);
    }
}

pub extern "C" fn hsa_amd_signal_async_handler(
    signal: u64,
    comparison: u32,
    operand: i64,
    handler: Option<extern "C" fn(i64, u64) -> bool>,
    data: u64,
) -> Result {
    static AT_EXIT: Once = Once::new();
    let runtime = runtime()?;
    let handler = required(handler)?;
    // SAFETY: this library is never unloaded.
    AT_EXIT.call_once(|| _ = unsafe { libc::atexit(finish_handlers) });
    let condition = Condition::new(Signal::find(signal)?, comparison, operand)?;
    runtime.schedule(&runtime.callbacks, move || {
        // A signal may be destroyed as soon as it completes, and its handler is still owed a call.
        let is_live = condition.signal.is_live();
        match condition.met() {
            Some(value) if handler(value, data) && is_live => TaskState::Advanced,
            None if is_live => TaskState::Blocked,
            _ => TaskState::Done,
        }
    })
}

pub extern "C" fn hsa_amd_async_function(
    function: Option<extern "C" fn(u64)>,
    data: u64,
) -> Result {
    let runtime = runtime()?;
    let function = required(function)?;
    runtime.schedule(&runtime.callbacks, move || {
        sanitizer::acquire();
        function(data);
        TaskState::Done
    })
}

//! A line on the terminal for a dispatch that takes long.

use std::io::{IsTerminal, stderr};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use rocjitsu_sim::QueueStatus;

use crate::printable;

/// Shorter dispatches show nothing.
const DELAY: Duration = Duration::from_secs(2);
const TEMPLATE: &str = "rocjitsu: {percent:>3}% {pos}/{len} workgroups, {elapsed}  {wide_msg}";

static ARE_HIDDEN: AtomicBool = AtomicBool::new(false);

struct Tracked {
    /// The kernel object, and the packets that its queue had finished before it.
    dispatch: (u64, u64),
    since: Instant,
    bar: Option<ProgressBar>,
}

/// Shows how far a dispatch has got, if standard error is a terminal.
pub struct ProgressLine {
    is_wanted: bool,
    is_tracking: AtomicBool,
    tracked: Mutex<Option<Tracked>>,
}

impl Default for ProgressLine {
    fn default() -> Self {
        let is_wanted = stderr().is_terminal();
        Self { is_wanted, is_tracking: AtomicBool::new(false), tracked: Mutex::new(None) }
    }
}

impl ProgressLine {
    /// Keeps all of this process's off a terminal that has a debugger's prompt.
    pub(crate) fn hide_all() {
        ARE_HIDDEN.store(true, Relaxed);
    }

    /// Notes the state of a busy queue. `name` gives the name of a kernel object.
    pub fn update(
        &self,
        status: impl FnOnce() -> Option<QueueStatus>,
        name: impl FnOnce(u64) -> String,
    ) {
        let is_wanted = self.is_wanted && !ARE_HIDDEN.load(Relaxed);
        let Some(mut tracked) = self.tracked.try_lock().ok().filter(|_| is_wanted) else {
            return;
        };
        let Some(QueueStatus { packets_done, running: Some((kernel, finished, total)), .. }) =
            status()
        else {
            return;
        };
        let dispatch = (kernel, packets_done);
        if let Some(Tracked { bar: Some(bar), .. }) = tracked.take_if(|w| w.dispatch != dispatch) {
            bar.finish_and_clear();
        }
        let Tracked { since, bar, .. } =
            tracked.get_or_insert_with(|| Tracked { dispatch, since: Instant::now(), bar: None });
        self.is_tracking.store(true, Relaxed);
        if since.elapsed() >= DELAY {
            let bar = bar.get_or_insert_with(|| {
                let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
                let bar = ProgressBar::new(total).with_style(style).with_elapsed(since.elapsed());
                bar.with_message(printable(&name(kernel)))
            });
            bar.set_position(finished);
        }
    }

    /// Takes the line off the terminal. The next update brings it back if the dispatch goes on.
    pub fn clear(&self) {
        if self.is_tracking.load(Relaxed) {
            let mut tracked = self.tracked.lock().unwrap();
            self.is_tracking.store(false, Relaxed);
            if let Some(bar) = tracked.as_mut().and_then(|tracked| tracked.bar.take()) {
                bar.finish_and_clear();
            }
        }
    }
}

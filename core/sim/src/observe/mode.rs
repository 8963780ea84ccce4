//! How closely a run is watched.

use super::observer::{AnyObserver, Needs};

/// How a run differs from a plain one. It also decides which steps code is decoded to.
#[derive(Clone, Copy, Default)]
pub struct RunMode<'m> {
    pub observers: &'m [&'m dyn AnyObserver],
    /// The number of the present round of loop detection, or 0 while that is off.
    pub loop_round: u64,
    /// Shuffles the order of waves.
    pub seed: Option<u64>,
    /// Only this wave runs, and only one instruction.
    pub only_wave: Option<u32>,
    /// The workgroup has waves in an observer's sample, or will have once it starts.
    pub is_sampled: bool,
    /// It is under a debugger, which may have watchpoints.
    pub is_debugged: bool,
    pub has_watchpoints: bool,
}

impl RunMode<'_> {
    /// Whether nothing watches the run.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        self.observers.is_empty() && self.may_compile()
    }

    /// The most that any observer needs.
    #[inline(always)]
    pub fn needs(&self) -> Needs {
        let needs = self.observers.iter().map(|observer| observer.needs());
        if self.is_sampled { Needs::Everything } else { needs.max().unwrap_or(Needs::Bounds) }
    }

    /// Whether nothing needs to see single steps.
    #[inline(always)]
    pub fn may_compile(&self) -> bool {
        self.needs() != Needs::Everything
            && self.loop_round == 0
            && self.seed.is_none()
            && self.only_wave.is_none()
            && !self.has_watchpoints
            && (!self.is_debugged || self.observers.is_empty())
    }
}

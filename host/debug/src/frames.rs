//! A wave's stack of calls, with a frame for each inlined call too.

use std::rc::Rc;

use rocjitsu_report::run::remote::{CallSite, WaveState};

use crate::link::{Image, Link};
use crate::symbols::{Function, Level, Line, ScopeId, Symbols};

/// A function that a wave is in.
#[derive(Clone)]
pub struct Frame {
    /// The wave's next instruction, or the call that it will come back from.
    pub pc: u64,
    /// The line of that.
    pub line: Option<Line>,
    /// It has no call of its own.
    pub is_inlined: bool,
    pub(crate) image: Option<Image>,
    pub(crate) level: Level,
    /// The real calls that have led to it.
    pub(crate) depth: usize,
    /// The last of those, and the one that it has made.
    pub(crate) entered_by: Option<CallSite>,
    pub(crate) left_by: Option<CallSite>,
    /// The lanes that are in it.
    pub(crate) exec: u64,
}

/// What tells a frame from the others that a wave may come to have in its place.
pub type Identity = (usize, Option<u64>, Option<ScopeId>);

impl Frame {
    pub(crate) fn symbols(&self) -> Option<&Rc<Symbols>> {
        self.image.as_ref().map(|it| &it.symbols)
    }

    /// Its `pc` in its code object.
    pub(crate) fn address(&self) -> u64 {
        self.pc - self.image.as_ref().map_or(0, |it| it.range.start)
    }

    pub(crate) fn function(&self) -> Option<&Function> {
        self.symbols()?.function_at(self.address())
    }

    pub(crate) fn identity(&self) -> Identity {
        (self.depth, self.function().map(|it| it.range.start), self.level.instance)
    }

    /// Its function's name.
    pub fn name(&self) -> String {
        let described =
            self.symbols().zip(self.level.instance).and_then(|(symbols, it)| symbols.name_of(it));
        described.or_else(|| Some(self.function()?.name())).unwrap_or("??".into())
    }

    /// Whether DWARF describes its function.
    pub fn has_scope(&self) -> bool {
        self.level.scope.is_some()
    }

    /// Whether it is in the user's own source, and not in a header of HIP, Triton or the compiler.
    pub fn is_users(&self) -> bool {
        self.level.is_users()
    }
}

/// A wave's frames, the innermost first. If it has just run the instruction at `shown_pc`, they are
/// those of that.
pub fn frames(link: &Link, wave: &WaveState, shown_pc: Option<u64>) -> Vec<Frame> {
    let mut frames = Vec::new();
    for depth in (0..=wave.calls.len()).rev() {
        let left_by = wave.calls.get(depth).copied();
        let pc = left_by.map_or(wave.pc, |it| it.pc);
        let image = link.image_at(wave.key.queue.gpu, pc);
        let levels = match &image {
            Some(Image { symbols, range, .. }) => {
                let own = symbols.function_at(pc - range.start);
                let shown = shown_pc
                    .filter(|_| left_by.is_none())
                    .and_then(|it| it.checked_sub(range.start));
                symbols.levels(
                    shown
                        .filter(|it| own.is_some_and(|own| own.range.contains(it)))
                        .unwrap_or(pc - range.start),
                )
            }
            None => vec![Level { scope: None, instance: None, line: None }],
        };
        let outermost = levels.len() - 1;
        frames.extend(levels.into_iter().enumerate().map(|(index, level)| Frame {
            pc,
            line: level.line.clone(),
            is_inlined: index != outermost,
            image: image.clone(),
            level,
            depth,
            entered_by: depth.checked_sub(1).map(|it| wave.calls[it]),
            left_by,
            exec: left_by.map_or(wave.exec, |it| it.exec),
        }));
    }
    frames
}

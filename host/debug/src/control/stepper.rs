//! Where a step ends.
//!
//! A step follows one lane. The wave may run code for its other lanes meanwhile, such as the other side of
//! an `if`, and lines count only where the lane is active.

use anyhow::{Context, Result, ensure};
use rocjitsu_report::run::remote::{Steps, WaveKey};

use super::Motion;
use crate::focus::Focus;
use crate::frames::{Frame, Identity};
use crate::symbols::{Line, Site};

/// Where a frame stands.
type Mark = (Identity, Option<Line>);

/// Some of a wave's frames, the outermost first.
pub type Trail = Vec<Mark>;

fn trail_of(frames: &[Frame]) -> Trail {
    frames.iter().rev().map(|it| (it.identity(), it.line.clone())).collect()
}

/// How many frames two trails have in common, whatever their lines.
fn shared(a: &[Mark], b: &[Mark]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a.0 == b.0).count()
}

pub struct Stepper {
    motion: Motion,
    pub wave: WaveKey,
    pub lane: u32,
    /// The instructions that the wave has run at the earliest end.
    pub from: u64,
    /// The frames that the step has started in, as far as they are left.
    trail: Trail,
    /// It has started in a header's code, and so may end there.
    is_in_header: bool,
    /// For [`Motion::Advance`], the instructions on the GPU.
    sites: Vec<Site>,
}

impl Stepper {
    pub fn new(focus: &Focus, motion: &Motion) -> Result<Self> {
        let wave = focus.wave.as_ref().context("no wave is left to step")?;
        let is_by_line = matches!(motion, Motion::Step | Motion::Next);
        let first = match motion {
            Motion::Step | Motion::Next => {
                (focus.selected..focus.frames.len()).find(|&it| focus.frames[it].line.is_some())
            }
            Motion::Finish => Some(focus.selected),
            _ => Some(0),
        };
        let frames = &focus.frames
            [first.context("the code has no line numbers: use stepi, or compile it with -g")?..];
        let mut sites = Vec::new();
        if let Motion::Advance(location) = motion {
            let image = focus
                .frames
                .last()
                .and_then(|it| it.image.as_ref())
                .context("the code has no symbols")?;
            let base = image.range.start;
            sites.extend(
                image
                    .symbols
                    .sites(location, base)
                    .into_iter()
                    .map(|it| Site { address: base + it.address, ..it }),
            );
            ensure!(!sites.is_empty(), "the kernel's code object has no code at {location}");
        }
        Ok(Self {
            motion: motion.clone(),
            wave: wave.key,
            lane: focus.lane,
            from: wave.executed + u64::from(!(is_by_line && focus.is_after)),
            trail: trail_of(frames),
            is_in_header: !frames[0].is_users(),
            sites,
        })
    }

    /// The same from the frame that has called the innermost, and over calls.
    pub fn in_caller(mut self) -> Self {
        self.trail.pop();
        Self { motion: Motion::Next, ..self }
    }

    fn is_at_line(&self, focus: &Focus) -> bool {
        let frame = &focus.frames[0];
        focus.is_active(0, self.lane)
            && frame.symbols().is_some_and(|it| it.is_statement(frame.address()))
    }

    /// Whether the step ends where the wave now is. If so, it gives how many of the innermost frames to hide.
    pub fn ends_at(&mut self, focus: &Focus) -> Option<usize> {
        let frames = &focus.frames;
        let now = trail_of(frames);
        let same = shared(&self.trail, &now);
        match self.motion {
            Motion::Step | Motion::Next => {}
            Motion::Finish => return (same < self.trail.len()).then_some(now.len() - same.max(1)),
            Motion::Advance(_) => {
                let site = self.sites.iter().find(|it| it.address == frames[0].pc);
                return site.filter(|_| focus.is_active(0, self.lane)).map(|it| it.hidden);
            }
            _ => return Some(0),
        }
        let is_at_line = self.is_at_line(focus);
        // An optimiser mixes inlined code with its caller's, so only a line of that shows a return.
        let kept = if is_at_line {
            same
        } else {
            self.trail.iter().take_while(|it| it.0.0 <= frames[0].depth).count()
        };
        self.trail.truncate(kept.max(1));
        is_at_line.then_some(())?;
        let inner = |level: usize| now.len() - 1 - level;
        let is_shown = |level: usize| {
            frames[inner(level)].is_users()
                || self.is_in_header && frames[inner(level)].line.is_some()
        };
        let moved = (0..same.max(1)).find(|&level| self.trail[level] != now[level]);
        let deepest =
            if self.motion == Motion::Step { now.len() } else { moved.map_or(0, |it| it + 1) };
        let level = (moved.unwrap_or(same)..deepest).find(|&it| is_shown(it));
        if let Some(moved) = moved {
            self.trail = now[..=moved].into();
        }
        level.map(inner)
    }

    /// What a step backward takes the wave's place to be, if that may be where it ends. It does if this is
    /// not a part of the last place.
    pub fn place(&self, focus: &Focus) -> Option<Trail> {
        let mut now = trail_of(&focus.frames);
        let hidden = match self.motion {
            Motion::Step if self.is_in_header => 0,
            Motion::Step => focus.frames.iter().position(Frame::is_users)?,
            _ => now.len() - shared(&self.trail, &now).max(1),
        };
        now.truncate(now.len() - hidden);
        self.is_at_line(focus).then_some(now)
    }

    pub fn is_by_line(&self) -> bool {
        matches!(self.motion, Motion::Step | Motion::Next)
    }

    /// The instructions for the machine to stop at, to begin with.
    pub fn first_steps(&self) -> Steps {
        let depth = self.trail.last().map_or(0, |it| it.0.0);
        let is_inlined = self.trail.iter().rev().nth(1).is_some_and(|it| it.0.0 == depth);
        let depth = match self.motion {
            Motion::Finish if !is_inlined => depth.saturating_sub(1) as u32,
            Motion::Next | Motion::NextInstruction | Motion::Finish => depth as u32,
            _ => u32::MAX,
        };
        Steps { wave: self.wave, from: self.from, depth, over: 0..0 }
    }

    /// The same once the wave has been seen where it now is.
    pub fn steps(&self, focus: &Focus) -> Steps {
        let frame = &focus.frames[0];
        let addresses = || self.sites.iter().map(|it| it.address);
        let over = match (&self.motion, &frame.image) {
            (Motion::Advance(_), _) => {
                let start = addresses().filter(|&it| it <= frame.pc).max().map_or(0, |it| it + 1);
                start..addresses().filter(|&it| it > frame.pc).min().unwrap_or(u64::MAX)
            }
            (Motion::Step | Motion::Next, Some(image)) => {
                let own = image.symbols.stretch(frame.address(), self.is_at_line(focus));
                image.range.start + own.start..image.range.start + own.end
            }
            _ => 0..0,
        };
        Steps { over, ..self.first_steps() }
    }
}

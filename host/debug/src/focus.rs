//! What the user is looking at: a dispatch, and there a wave, a lane and a frame.

use std::rc::Rc;

use rocjitsu_report::run::remote::{DispatchState, WaveState};

use crate::frames::{Frame, frames};
use crate::link::Link;
use crate::values::{Stopped, Value, View};

/// The lanes of a mask.
pub fn lanes_in(bits: u64) -> impl DoubleEndedIterator<Item = u32> {
    (0..u64::BITS).filter(move |lane| bits >> lane & 1 != 0)
}

/// A dispatch that has stopped, and a place in it.
#[derive(Clone)]
pub struct Focus {
    pub(crate) link: Rc<Link>,
    /// The dispatch.
    pub dispatch: DispatchState,
    /// There is none at the dispatch's end.
    pub wave: Option<WaveState>,
    /// One of its lanes, which need not be active.
    pub lane: u32,
    /// The wave's, the innermost first.
    pub frames: Vec<Frame>,
    /// The inlined calls that start at the wave's instruction, and that it counts as not having entered.
    pub(crate) hidden: Vec<Frame>,
    /// The frames are those of the instruction that the wave has just run.
    pub(crate) is_after: bool,
    /// The frame that names are looked up in.
    pub selected: usize,
}

impl Focus {
    /// On a wave's first active lane, and the innermost of its frames that is the user's own.
    pub(crate) fn new(
        link: Rc<Link>,
        dispatch: DispatchState,
        wave: Option<WaveState>,
        shown_pc: Option<u64>,
    ) -> Self {
        let frames = wave.as_ref().map(|it| frames(&link, it, shown_pc)).unwrap_or_default();
        Self {
            lane: wave.as_ref().map_or(0, |it| it.exec.trailing_zeros() % u64::BITS),
            selected: frames.iter().position(Frame::is_users).unwrap_or(0),
            is_after: shown_pc.is_some_and(|pc| wave.as_ref().is_some_and(|it| it.pc != pc)),
            hidden: Vec::new(),
            link,
            dispatch,
            wave,
            frames,
        }
    }

    /// Leaves out so many of the innermost frames.
    pub(crate) fn hide(&mut self, count: usize) {
        self.hidden.extend(self.frames.drain(..count.min(self.frames.len().saturating_sub(1))));
        self.selected = self.selected.saturating_sub(count);
    }

    /// The selected frame.
    pub fn frame(&self) -> Option<&Frame> {
        self.frames.get(self.selected)
    }

    /// Whether its selected frame is the same run of the same function as another's.
    pub fn is_in_frame_of(&self, other: &Self) -> bool {
        self.frame().map(Frame::identity) == other.frame().map(Frame::identity)
    }

    /// The lanes that are work-items.
    pub fn lanes(&self) -> u32 {
        let lanes = self.dispatch.lanes;
        let left = |it: &WaveState| it.workgroup_size.iter().product::<u32>() - it.key.wave * lanes;
        self.wave.as_ref().map_or(0, left).min(lanes)
    }

    /// Whether a lane is active in a frame.
    pub fn is_active(&self, frame: usize, lane: u32) -> bool {
        self.frames.get(frame).is_some_and(|it| it.exec >> lane & 1 != 0)
    }

    /// The active lanes of a frame.
    pub fn active_lanes(&self, frame: usize) -> Vec<u32> {
        (0..self.lanes()).filter(|&lane| self.is_active(frame, lane)).collect()
    }

    /// A lane's `threadIdx`.
    pub fn work_item(&self, lane: u32) -> Option<[u32; 3]> {
        self.stopped(0, lane).work_item()
    }

    fn stopped(&self, frame: usize, lane: u32) -> Stopped<'_> {
        Stopped {
            link: &self.link,
            dispatch: &self.dispatch,
            wave: self.wave.as_ref(),
            frame: self.frames.get(frame),
            lane,
        }
    }

    /// What names mean for a lane in a frame.
    pub fn view<'v>(&'v self, frame: usize, lane: u32, history: &'v [Value]) -> View<'v> {
        View::new(Some(self.stopped(frame, lane)), history)
    }

    /// The name of its dispatch's kernel.
    pub fn kernel_name(&self) -> String {
        let image = self.link.image_at(self.dispatch.queue.gpu, self.dispatch.entry);
        let name = image.and_then(|it| {
            Some(it.symbols.function_at(self.dispatch.entry - it.range.start)?.name())
        });
        name.unwrap_or("??".into())
    }

    /// Its GPU if there are several, its workgroup and its wave.
    pub fn describe_wave(&self) -> String {
        let gpu = self.dispatch.gpu_number.map(|it| format!("GPU {it}"));
        let wave = self.wave.as_ref().map(|&WaveState { workgroup: [x, y, z], key, .. }| {
            format!("workgroup ({x}, {y}, {z}), wave {}", key.wave)
        });
        Vec::from_iter(gpu.into_iter().chain(wave)).join(", ")
    }
}

//! Observers: code that is told what waves do, such as checkers and profilers.
//!
//! Each chooses its instructions when they are decoded, so a VM without any pays nothing.

mod footprint;
mod list;
mod loops;
mod mode;
mod observer;
mod places;
mod running_wave;
mod step;
mod tile;
pub(crate) mod traffic;
mod watch;

pub use self::footprint::{Extent, Extents, Footprint};
pub use self::list::{NotedBy, ObserverList, Observers, reserve_states};
pub use self::loops::note_access;
pub use self::mode::RunMode;
pub use self::observer::{
    AnyObserver, Executions, Fetch, Milestone, Needs, Observer, Plain, State,
};
pub use self::places::{AccessStep, Part, Places};
pub use self::running_wave::{Wave, vectorised};
pub use self::step::{Follower, Step};
pub use self::traffic::Traffic;
pub use self::watch::{WatchHit, watch_hit};

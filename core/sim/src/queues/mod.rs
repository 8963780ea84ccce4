//! The command processor: AQL queues, their packets, and what a dispatch packet asks for.

mod cluster;
mod dispatch;
mod grid;
mod layout;
pub mod packet;
mod queue;
pub mod shuffle;

pub use self::cluster::{ClusterShape, MAX_CLUSTER_SIZE};
#[cfg(test)]
pub use self::dispatch::Origin;
pub use self::dispatch::{Dispatch, SegmentSize};
pub use self::grid::Grid;
pub use self::layout::{MAX_NAMED_BARRIERS, MAX_OBSERVERS, MAX_WAVES, WorkgroupLayout};
pub use self::packet::{ClusterDispatch, Header, KernelDispatch, kind};
pub use self::queue::{
    CuPlacement, Head, PacketOrder, Queue, QueueOptions, QueueStatus, usable_cus,
};

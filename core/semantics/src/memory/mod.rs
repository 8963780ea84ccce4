//! What a memory access means, wherever its bytes are.

mod atomic;
mod narrow;
mod resource;

pub use atomic::Atomic;
pub use narrow::Narrow;
pub use resource::{BufferResource, RangeCheck, scratch_resource};

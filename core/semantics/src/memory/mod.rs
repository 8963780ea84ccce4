//! What a memory access means, wherever its bytes are.

mod atomic;
mod narrow;
mod resource;
mod tensor;

pub use atomic::{Atomic, arrive};
pub use narrow::Narrow;
pub use resource::{BufferResource, RangeCheck, ResourceLayout, scratch_resource};
pub use tensor::{Tile, TileRun};

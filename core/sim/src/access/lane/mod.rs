//! The definition of every memory instruction: [`address`] says where one lane's access lands, and
//! the handlers make it, with all checks. Only they can fault.

mod address;
pub mod block;
pub mod format;
pub mod index;
pub mod per_lane;
mod rows;
pub mod scalar;
pub mod tensor;

pub use self::address::{LaneAddress, PRIVATE_HIGH, SHARED_HIGH, Start, wave_scratch};
pub use self::rows::Rows;

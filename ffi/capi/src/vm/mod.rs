//! The simulator: `rj_vm_*` and `rj_debug_*`.

pub mod debug;
pub mod fault;
pub mod jit;
pub mod kernel;
pub mod launch;
pub mod machine;
pub mod memory;
pub mod queue;
pub mod replay;
pub mod topology;
pub mod wave;
pub mod worker;

use rocjitsu_sim::Error;

use crate::status::*;

pub(crate) fn refusal(error: Error) -> rj_status_t {
    match error {
        Error::UnsupportedTarget => ROCJITSU_STATUS_UNSUPPORTED_TARGET,
        Error::UnsupportedBackend => ROCJITSU_STATUS_UNSUPPORTED_BACKEND,
        Error::InvalidTopology => ROCJITSU_STATUS_INVALID_TOPOLOGY,
        Error::InvalidOptions => ROCJITSU_STATUS_INVALID_ARGUMENT,
        Error::StorageTooSmall => ROCJITSU_STATUS_BUFFER_TOO_SMALL,
        Error::InvalidRegion => ROCJITSU_STATUS_INVALID_REGION,
        Error::Overlap => ROCJITSU_STATUS_REGION_OVERLAP,
        Error::TooManyRegions => ROCJITSU_STATUS_TOO_MANY_REGIONS,
        Error::Unmapped => ROCJITSU_STATUS_UNMAPPED,
        Error::InvalidQueue => ROCJITSU_STATUS_INVALID_QUEUE,
        Error::TooManyQueues => ROCJITSU_STATUS_TOO_MANY_QUEUES,
        Error::NoSuchQueue => ROCJITSU_STATUS_NO_SUCH_QUEUE,
        Error::EmptyCuMask => ROCJITSU_STATUS_EMPTY_CU_MASK,
        Error::Busy => ROCJITSU_STATUS_BUSY,
        Error::NoSuchWave => ROCJITSU_STATUS_NOT_FOUND,
        Error::NotDebugged => ROCJITSU_STATUS_NOT_DEBUGGED,
        Error::Debugged => ROCJITSU_STATUS_DEBUGGED,
        Error::TooManyTriggers => ROCJITSU_STATUS_OUT_OF_RESOURCES,
        Error::NoHistory => ROCJITSU_STATUS_NO_HISTORY,
        Error::Replaying => ROCJITSU_STATUS_REPLAYING,
        Error::TooManyArguments => ROCJITSU_STATUS_KERNARGS_TOO_LARGE,
    }
}

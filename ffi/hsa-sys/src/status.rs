//! `hsa_status_t`.

use core::num::NonZeroU32;

/// Any status but success.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Status(pub NonZeroU32);

/// `Result<()>` has the layout of `hsa_status_t`, with 0 for success.
pub type Result<T = ()> = core::result::Result<T, Status>;

macro_rules! statuses {
    ($($prefix:literal $name:ident = $value:literal, $meaning:literal;)*) => {
        impl Status {
            $(pub const $name: Self = Self(NonZeroU32::new($value).unwrap());)*
        }

        /// Each status with its C name, a colon, its meaning and a NUL.
        pub const STATUSES: &[(u32, &str)] = &[
            (0, "HSA_STATUS_SUCCESS: The call succeeded.\0"),
            $(($value, concat!("HSA_STATUS_", $prefix, stringify!($name), ": ", $meaning, ".\0")),)*
        ];
    };
}

statuses! {
    "" INFO_BREAK = 1, "A callback ended the iteration";
    "ERROR_" INVALID_MEMORY_POOL = 40, "The handle names no memory pool";
    "ERROR_" MEMORY_APERTURE_VIOLATION = 41, "A kernel used an address outside its segment";
    "ERROR_" ILLEGAL_INSTRUCTION = 42, "A kernel reached an instruction that cannot be executed";
    "ERROR_" MEMORY_FAULT = 43, "A kernel used memory that the GPU cannot access";
    "" CU_MASK_REDUCED = 44, "The queue got fewer compute units than the mask names";
    "ERROR_" OUT_OF_REGISTERS = 45, "A kernel needs more registers than the GPU has";
    "ERROR_" RESOURCE_BUSY = 46, "The resource is in use";
    "" ERROR = 0x1000, "The call failed, or is not implemented";
    "ERROR_" INVALID_ARGUMENT = 0x1001, "An argument is null, out of range or malformed";
    "ERROR_" INVALID_QUEUE_CREATION = 0x1002, "The agent has no queues of this kind";
    "ERROR_" INVALID_ALLOCATION = 0x1003, "The allocation is not allowed, or does not exist";
    "ERROR_" INVALID_AGENT = 0x1004, "The handle names no suitable agent";
    "ERROR_" INVALID_REGION = 0x1005, "The handle names no region";
    "ERROR_" INVALID_SIGNAL = 0x1006, "The handle names no signal";
    "ERROR_" INVALID_QUEUE = 0x1007, "The pointer is to no suitable queue";
    "ERROR_" OUT_OF_RESOURCES = 0x1008, "Memory or another resource has run out";
    "ERROR_" INVALID_PACKET_FORMAT = 0x1009, "A packet is malformed";
    "ERROR_" RESOURCE_FREE = 0x100a, "A resource could not be released";
    "ERROR_" NOT_INITIALIZED = 0x100b, "hsa_init has not been called";
    "ERROR_" REFCOUNT_OVERFLOW = 0x100c, "hsa_init has been called too often";
    "ERROR_" INCOMPATIBLE_ARGUMENTS = 0x100d, "The arguments do not go together";
    "ERROR_" INVALID_INDEX = 0x100e, "The index is out of range";
    "ERROR_" INVALID_ISA = 0x100f, "The handle names no ISA";
    "ERROR_" INVALID_CODE_OBJECT = 0x1010, "The code object cannot be read";
    "ERROR_" INVALID_EXECUTABLE = 0x1011, "The handle names no executable";
    "ERROR_" FROZEN_EXECUTABLE = 0x1012, "The executable is frozen";
    "ERROR_" INVALID_SYMBOL_NAME = 0x1013, "No symbol has this name";
    "ERROR_" VARIABLE_ALREADY_DEFINED = 0x1014, "The variable has a definition already";
    "ERROR_" VARIABLE_UNDEFINED = 0x1015, "The code needs a variable that nothing defines";
    "ERROR_" EXCEPTION = 0x1016, "A kernel trapped";
    "ERROR_" INVALID_ISA_NAME = 0x1017, "No ISA has this name";
    "ERROR_" INVALID_CODE_SYMBOL = 0x1018, "The handle names no symbol of a code object";
    "ERROR_" INVALID_EXECUTABLE_SYMBOL = 0x1019, "The handle names no symbol of an executable";
    "ERROR_" INVALID_FILE = 0x1020, "The file descriptor cannot be read";
    "ERROR_" INVALID_CODE_OBJECT_READER = 0x1021, "The handle names no code object reader";
    "ERROR_" INVALID_CACHE = 0x1022, "The handle names no cache";
    "ERROR_" INVALID_WAVEFRONT = 0x1023, "The handle names no wavefront";
    "ERROR_" INVALID_SIGNAL_GROUP = 0x1024, "The handle names no signal group";
    "ERROR_" INVALID_RUNTIME_STATE = 0x1025, "The runtime's state does not allow this call";
    "ERROR_" FATAL = 0x1026, "The process cannot go on";
}

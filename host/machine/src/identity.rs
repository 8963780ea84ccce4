//! Where the GPU is in the machine. The runtime and the files in sysfs must agree on all of this.

/// A PCI domain that real machines do not use, so that no real device is hidden.
pub const PCI_DOMAIN: u32 = 0xad;
/// The bus, device and function, as bits 15 to 8, 7 to 3 and 2 to 0.
pub const PCI_LOCATION: u32 = 1 << 8;
/// Its node in the driver's topology. The CPU is node 0.
pub const NODE: u32 = 1;
/// The driver's id for it.
pub const GPU_ID: u32 = 0x726a;
/// Its serial number, which is "rocjitsu" in ASCII.
pub const UNIQUE_ID: u64 = 0x726f_636a_6974_7375;
/// The engines that copies and SDMA queues can name.
pub const SDMA_ENGINES: u32 = 2;

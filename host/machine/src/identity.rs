//! Where each GPU is in the machine. The runtime and the files in sysfs must agree on all of this.

/// A PCI domain that real machines do not use, so that no real device is hidden.
pub const PCI_DOMAIN: u32 = 0xad;
/// The engines that copies and SDMA queues can name.
pub const SDMA_ENGINES: u32 = 2;

/// What tells a GPU from the others.
#[derive(Clone, Copy)]
pub struct Identity {
    /// The bus, device and function, as bits 15 to 8, 7 to 3 and 2 to 0.
    pub pci_location: u32,
    /// Its node in the driver's topology. The CPU is node 0.
    pub node: u32,
    /// The driver's id for it.
    pub gpu_id: u32,
    /// Its serial number.
    pub unique_id: u64,
}

impl Identity {
    /// That of the GPU with an index.
    pub fn of(gpu: usize) -> Self {
        let node = 1 + gpu as u32;
        // Users name a GPU by the start of its serial number, and some tools keep only the end.
        let unique_id = u64::from_be_bytes(*b"rocjitsu") ^ (gpu as u64) << 56 ^ gpu as u64;
        Self { pci_location: node << 8, node, gpu_id: 0x7269 + node, unique_id }
    }
}

//! The names of queues and waves.

/// Names a queue. It is never zero, and never names a later queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct QueueId(pub u64);

impl QueueId {
    pub(crate) fn slot(self) -> usize {
        (self.0 & 0xffff) as usize
    }
}

/// Names a wave for as long as it lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaveId {
    /// Its dispatch's queue.
    pub queue: QueueId,
    /// Its workgroup's place in the order of admission.
    pub workgroup: u64,
    /// Its place in the workgroup.
    pub wave: u32,
}

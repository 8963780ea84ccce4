//! How unmapping waits for the workers that may still hold pointers into a region.

/// A worker pins the current epoch while it runs and caches regions. Unmapping starts a new epoch,
/// and is over once no worker is pinned to an earlier one.
#[derive(Default)]
pub struct Epochs {
    current: u64,
    pinned_to_current: u32,
    pinned_to_earlier: u32,
    /// Changes whenever the code of a running dispatch may have changed.
    pub code: u64,
    /// Changes whenever instructions have to be decoded to other steps.
    pub mode: u64,
}

impl Epochs {
    pub fn pin(&mut self) -> u64 {
        self.pinned_to_current += 1;
        self.current
    }

    pub fn unpin(&mut self, epoch: u64) {
        if epoch == self.current {
            self.pinned_to_current -= 1;
        } else {
            self.pinned_to_earlier -= 1;
        }
    }

    pub fn advance(&mut self) {
        self.current += 1;
        self.pinned_to_earlier += core::mem::take(&mut self.pinned_to_current);
    }

    /// The workers that are in a call.
    pub fn workers(&self) -> u32 {
        self.pinned_to_current + self.pinned_to_earlier
    }

    pub fn is_settled(&self) -> bool {
        self.pinned_to_earlier == 0
    }
}

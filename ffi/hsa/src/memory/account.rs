//! How much of each agent's memory is in use.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use hsa_sys::{Result, Status};

use super::{Pool, footprint};
use crate::runtime::Runtime;

/// The bytes in use, for each of `Agent::ALL`.
#[derive(Default)]
pub struct Accounts([Arc<AtomicU64>; 2]);

/// Bytes that count as used until this is dropped.
pub struct Charge(Arc<AtomicU64>, u64);

impl Drop for Charge {
    fn drop(&mut self) {
        self.0.fetch_sub(self.1, SeqCst);
    }
}

impl Runtime {
    /// The bytes that can still be allocated from a pool.
    pub fn available(&self, pool: Pool) -> u64 {
        pool.size(self).saturating_sub(self.accounts.0[pool.owner().index()].load(SeqCst))
    }

    /// Takes room for an allocation. As in ROCr, one that could never fit is invalid.
    pub(super) fn charge(&self, pool: Pool, size: u64) -> Result<Charge> {
        self.require_own()?;
        let capacity = pool.size(self);
        if pool == Pool::Lds || size > capacity {
            return Err(Status::INVALID_ALLOCATION);
        }
        let bytes = footprint(size);
        let account = &self.accounts.0[pool.owner().index()];
        let add = |used: u64| Some(used + bytes).filter(|&total| total <= capacity);
        account.fetch_update(SeqCst, SeqCst, add).or(Err(Status::OUT_OF_RESOURCES))?;
        Ok(Charge(account.clone(), bytes))
    }
}

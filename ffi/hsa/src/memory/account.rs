//! How much of each agent's memory is in use.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use hsa_sys::{Result, Status};

use super::{Pool, PoolKind, footprint};
use crate::agent::Agent;
use crate::runtime::Runtime;

/// The bytes in use, by [`Agent::index`].
pub struct Accounts(Vec<Arc<AtomicU64>>);

impl Accounts {
    pub fn new(gpus: usize) -> Self {
        Self((0..=gpus).map(|_| Arc::default()).collect())
    }
}

/// Bytes that count as used until this is dropped.
pub struct Charge(Arc<AtomicU64>, u64);

impl Drop for Charge {
    fn drop(&mut self) {
        self.0.fetch_sub(self.1, SeqCst);
    }
}

impl Runtime {
    /// The size of an agent's memory.
    pub(super) fn capacity(&self, agent: Agent) -> u64 {
        agent.gpu().map_or(self.host_memory_bytes, |gpu| self.config.gpus[gpu].memory_bytes)
    }

    /// The bytes that can still be allocated there.
    pub fn available(&self, agent: Agent) -> u64 {
        self.capacity(agent).saturating_sub(self.accounts.0[agent.index()].load(SeqCst))
    }

    /// Takes room for an allocation. As in ROCr, one that could never fit is invalid.
    pub(super) fn charge(&self, pool: Pool, size: u64) -> Result<Charge> {
        self.require_own()?;
        let capacity = self.capacity(pool.owner);
        if pool.kind == PoolKind::Lds || size > capacity {
            return Err(Status::INVALID_ALLOCATION);
        }
        let bytes = footprint(size);
        let account = &self.accounts.0[pool.owner.index()];
        let add = |used: u64| Some(used + bytes).filter(|&total| total <= capacity);
        account.fetch_update(SeqCst, SeqCst, add).or(Err(Status::OUT_OF_RESOURCES))?;
        Ok(Charge(account.clone(), bytes))
    }
}

//! The probes that ship with the command. `probes/tools.c` is their source.

use serde::{Deserialize, Serialize};

use crate::SiteSelector;

/// A probe of ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tool {
    /// Counts the waves that enter each basic block.
    BlockCount,
    /// Records the addresses of each access.
    MemoryTrace,
}

macro_rules! builds {
    ($($name:literal)*) => { &[$(include_bytes!(concat!("../probes/", $name, ".hsaco"))),*] };
}

impl Tool {
    /// All tools.
    pub const ALL: [Self; 2] = [Self::BlockCount, Self::MemoryTrace];

    pub(crate) const BUILDS: &[&[u8]] = builds!(
        "gfx9-generic.64" "gfx908.64" "gfx90a.64" "gfx9-4-generic.64"
        "gfx10-1-generic.32" "gfx10-3-generic.32" "gfx11-generic.32" "gfx12-generic.32"
        "gfx10-1-generic.64" "gfx10-3-generic.64" "gfx11-generic.64" "gfx12-generic.64"
        "gfx1250.32" "gfx1251.32"
    );

    /// What users call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::BlockCount => "block-count",
            Self::MemoryTrace => "memory-trace",
        }
    }

    pub(crate) fn symbol(self) -> &'static str {
        match self {
            Self::BlockCount => "block_count",
            Self::MemoryTrace => "memory_trace",
        }
    }

    /// Its sites, unless the user chooses others.
    pub fn default_sites(self) -> SiteSelector {
        match self {
            Self::BlockCount => SiteSelector::Blocks,
            Self::MemoryTrace => SiteSelector::Memory,
        }
    }
}

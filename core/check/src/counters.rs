//! The totals of a run: how often each finding came up, and the profile.
//!
//! Both are hash tables of atomic words, in which a row's first word is its key, or 0.

use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Past this many rows that are taken, a table counts as full.
const MAX_PROBES: usize = 1024;

/// The key and the count.
type FindingRow = [AtomicU64; 2];
/// The key, the kernel object, the instruction's address or else 0, and five counts.
pub(crate) type ProfileRow = [AtomicU64; 8];

/// A view of the caller's words, which start as zeros.
#[derive(Clone, Copy)]
pub struct Counters<'c> {
    /// The cases of findings, and the instructions of the profile, that found no row.
    lost: &'c [AtomicU64; 2],
    dispatches: &'c AtomicU64,
    findings: &'c [FindingRow],
    profile: &'c [ProfileRow],
}

/// What an instruction has done in one kernel.
#[derive(Clone, Copy, Debug, Default)]
pub struct InstructionCounts {
    /// The address of the kernel's descriptor.
    pub kernel_object: u64,
    /// The instruction's address.
    pub pc: u64,
    /// Once for each wave that ran it.
    pub executions: u64,
    /// The active lanes, summed over those.
    pub lanes: u64,
    /// What it loaded, stored or updated.
    pub bytes: u64,
    /// The different cache lines of each access, summed.
    pub cache_lines: u64,
    /// The cycles that conflicts in LDS's banks add.
    pub bank_conflicts: u64,
}

/// How a kernel has been launched.
#[derive(Clone, Copy, Debug, Default)]
pub struct KernelCounts {
    /// The address of its descriptor.
    pub kernel_object: u64,
    /// Dispatches.
    pub dispatches: u64,
    /// Workgroups.
    pub workgroups: u64,
    /// Waves.
    pub waves: u64,
    /// The most LDS of a workgroup.
    pub lds_bytes: u64,
    /// The most waves of a workgroup.
    pub workgroup_waves: u64,
}

pub(crate) fn hash(words: impl IntoIterator<Item = u64>) -> u64 {
    let mix =
        |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let hash = words.into_iter().fold(1, mix);
    (hash ^ hash >> 32).max(1)
}

/// The row with a key, and whether it is new.
#[inline]
fn claim<const N: usize>(rows: &[[AtomicU64; N]], key: u64, start: u64) -> Option<(usize, bool)> {
    let start = start.checked_rem(rows.len() as u64)? as usize;
    (start..rows.len()).chain(0..start).take(MAX_PROBES).find_map(|index| {
        let word = rows.get(index)?.first()?;
        match word.load(Relaxed) {
            0 => word
                .compare_exchange(0, key, Relaxed, Relaxed)
                .map_or_else(|it| (it == key).then_some((index, false)), |_| Some((index, true))),
            other => (other == key).then_some((index, false)),
        }
    })
}

impl<'c> Counters<'c> {
    /// The words that tell so many findings apart, and profile so many instructions, counted once in
    /// each kernel that runs them.
    pub const fn words(findings: usize, profiled_instructions: usize) -> usize {
        // A table that is half empty stays quick.
        profiled_instructions
            .saturating_mul(2 * 8)
            .saturating_add(findings.saturating_mul(2))
            .saturating_add(3)
    }

    /// Views at least `Self::words(findings, 0)` words. What is beyond those is for the profile.
    pub fn new(words: &'c [AtomicU64], findings: usize) -> Option<Self> {
        let (lost, rest) = words.split_first_chunk()?;
        let (dispatches, rest) = rest.split_first()?;
        let (findings, profile) = rest.split_at_checked(findings.checked_mul(2)?)?;
        Some(Self {
            lost,
            dispatches,
            findings: findings.as_chunks().0,
            profile: profile.as_chunks().0,
        })
    }

    /// Counts a case, and gives its finding's number if it is the first.
    pub(crate) fn count_case(&self, key: u64) -> Option<u32> {
        let row = claim(self.findings, key, key);
        row.and_then(|it| self.findings.get(it.0))
            .map_or(&self.lost[0], |row| &row[1])
            .fetch_add(1, Relaxed);
        row.filter(|it| it.1).map(|it| it.0 as u32)
    }

    /// The five counts of an instruction, or with a `pc` of 0 of the kernel. If there is no room for
    /// them, so many executions are lost.
    #[inline]
    pub(crate) fn counts(
        &self,
        kernel_object: u64,
        pc: u64,
        executions: u64,
    ) -> Option<&'c [AtomicU64; 5]> {
        // Neighbours in the code get rows near each other, and leave gaps for other kernels.
        let start = (hash([kernel_object, pc >> 8]) >> 1) + pc / 2 % 128;
        let Some((index, is_new)) = claim(self.profile, hash([kernel_object, pc]), start) else {
            self.lost[1].fetch_add(executions, Relaxed);
            return None;
        };
        let [_, kernel, address, counts @ ..] = self.profile.get(index)?;
        if is_new {
            kernel.store(kernel_object, Relaxed);
            address.store(pc, Relaxed);
        }
        Some(counts)
    }

    pub(crate) fn count_dispatch(&self) {
        self.dispatches.fetch_add(1, Relaxed);
    }

    /// The dispatches that have started.
    pub fn dispatches(&self) -> u64 {
        self.dispatches.load(Relaxed)
    }

    /// How often the finding with this number has come up.
    pub fn cases_of(&self, finding: u32) -> u64 {
        self.findings.get(finding as usize).map_or(0, |row| row[1].load(Relaxed))
    }

    /// Empties the table of findings, so that each is reported anew. No dispatch may be running.
    pub fn forget_findings(&self) {
        let words = self.findings.as_flattened().iter().chain(self.lost.first());
        words.for_each(|word| word.store(0, Relaxed));
    }

    /// The cases that were not reported, because the table of findings was full.
    pub fn lost_cases(&self) -> u64 {
        self.lost[0].load(Relaxed)
    }

    /// The executions that the profile lacks, because its table was full.
    pub fn lost_executions(&self) -> u64 {
        self.lost[1].load(Relaxed)
    }

    /// The rows that are in use from an index on, each with its index.
    fn rows(&self, first: usize) -> impl Iterator<Item = (usize, [u64; 7])> + use<'c> {
        let rows = self
            .profile
            .iter()
            .enumerate()
            .skip(first)
            .filter(|(_, row)| row[1].load(Relaxed) != 0);
        rows.map(|(index, [_, rest @ ..])| (index, rest.each_ref().map(|word| word.load(Relaxed))))
    }

    /// The instructions that have run, in no order, from a place on. Each comes with its place.
    pub fn instructions(
        &self,
        first: usize,
    ) -> impl Iterator<Item = (usize, InstructionCounts)> + use<'c> {
        self.rows(first).filter(|it| it.1[1] != 0).map(
            |(
                index,
                [kernel_object, pc, executions, lanes, bytes, cache_lines, bank_conflicts],
            )| {
                (
                    index,
                    InstructionCounts {
                        kernel_object,
                        pc,
                        executions,
                        lanes,
                        bytes,
                        cache_lines,
                        bank_conflicts,
                    },
                )
            },
        )
    }

    /// The same for kernels.
    pub fn kernels(&self, first: usize) -> impl Iterator<Item = (usize, KernelCounts)> + use<'c> {
        self.rows(first).filter(|it| it.1[1] == 0).map(
            |(
                index,
                [kernel_object, _, dispatches, workgroups, waves, lds_bytes, workgroup_waves],
            )| {
                (
                    index,
                    KernelCounts {
                        kernel_object,
                        dispatches,
                        workgroups,
                        waves,
                        lds_bytes,
                        workgroup_waves,
                    },
                )
            },
        )
    }
}

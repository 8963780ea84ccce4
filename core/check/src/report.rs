//! From a case that a checker meets to a finding that its user hears of, once for each site.

use heapless::Vec;
use rocjitsu_sim::{Callers, Segment, Wave};

use crate::counters::hash;
use crate::finding::Case;
use crate::{
    Counters, Detail, Distance, Finding, Location, MAX_LOCATIONS, Problem, Race, TraceStep,
};

/// How the host and the caches treat some memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemoryKind {
    /// The host leaves it alone while kernels run.
    Device,
    /// The host, or another process, may see the flags that kernels set in it, and set some.
    HostVisible,
    /// The same, and no cache holds it.
    Uncached,
}

/// Hears of findings and traces, on the workers' threads. It may call the VM, but not wait for it.
pub trait Sink: Sync {
    /// A problem has come up for the first time at these instructions.
    fn found(&self, finding: &Finding);
    /// Whether to trace a wave of the kernel with this descriptor, which is about to start.
    fn wants_trace(&self, kernel_object: u64) -> bool;
    /// The traced wave has made a step.
    fn traced(&self, trace: TraceStep);
    /// What the memory at an address is.
    fn memory_kind(&self, _address: u64) -> MemoryKind {
        MemoryKind::Device
    }
    /// Whether the host may have written at an address through a pointer of its own, which leaves no
    /// mark. It is asked before bytes count as unwritten, and its answer is for their whole page.
    fn may_have_written(&self, _address: u64) -> bool {
        false
    }
    /// Whether the kernel with this descriptor may have been given more scratch as it was loaded, which
    /// those who write its packets cannot know.
    fn is_patched(&self, _kernel_object: u64) -> bool {
        false
    }
    /// Whether the kernel with this descriptor only copies or fills for a runtime. A program may
    /// have it copy what nothing has written.
    fn is_runtime_kernel(&self, _kernel_object: u64) -> bool {
        false
    }
}

/// The first lane with which a wave's instruction accesses an address.
pub fn lane_at(wave: &mut Wave, segment: Segment, address: u64) -> Option<u32> {
    let extents = wave.lane_extents();
    let mut extents = extents.iter().filter(|extent| extent.segment == segment);
    extents.find(|it| address.wrapping_sub(it.address) < it.bytes.into()).map(|it| it.lane.into())
}

/// Where a checker's cases go.
#[derive(Clone, Copy)]
pub struct Reporter<'c> {
    pub counters: Counters<'c>,
    pub sink: &'c dyn Sink,
}

impl Reporter<'_> {
    /// Reports a case at these instructions, of which the first is the wave's own.
    pub fn report_at(&self, wave: &mut Wave, case: Case, locations: Vec<Location, MAX_LOCATIONS>) {
        self.report_with(wave, case, locations, None);
    }

    /// The same where the first may lie in the workgroup's past, and then comes with its calls.
    pub fn report_with(
        &self,
        wave: &mut Wave,
        case: Case,
        locations: Vec<Location, MAX_LOCATIONS>,
        callers: Option<Callers>,
    ) {
        let Some(mut finding) =
            self.first_case(case, (wave.kernel_object(), wave.workgroup()), locations)
        else {
            return;
        };
        let segment = match case.problem {
            Problem::Race | Problem::PendingLds | Problem::UnwrittenLds => Some(Segment::Lds),
            Problem::UnwrittenMemory | Problem::MemoryRace => Some(Segment::Global),
            _ => None,
        };
        if let Some(first) = finding.locations.first_mut().filter(|it| it.lane.is_none()) {
            first.lane = segment.and_then(|it| lane_at(wave, it, case.address));
        }
        // Another GPU's code may be for another target.
        let is_here = |index: usize| match case.detail {
            Detail::Race(race) => index == 0 || race.distance != Distance::Machine,
            _ => true,
        };
        for (_, location) in finding.locations.iter_mut().enumerate().filter(|it| is_here(it.0)) {
            location.instruction = wave.instruction_at(location.pc);
            location.lane = location.lane.filter(|_| {
                location.instruction.and_then(|it| it.mem_op()).is_none_or(|it| it.has_lanes())
            });
        }
        let is_own = |it: &Location| (it.pc, it.wave) == (wave.pc(), wave.number());
        finding.callers = match callers {
            Some(callers) => callers,
            None if finding.locations.first().is_some_and(is_own) => wave.callers(),
            None => Callers::default(),
        };
        finding.limit = match case.problem {
            Problem::OutsideLds => wave.layout().lds_bytes,
            Problem::OutsideScratch => wave.layout().scratch_bytes,
            Problem::TooLittleLds => wave.segment_sizes()[0].requested,
            Problem::TooLittleScratch => wave.segment_sizes()[1].requested,
            _ => 0,
        };
        wave.outside(|| self.sink.found(&finding));
    }

    /// Reports a case that a copy has met. It counts as one of the kernel that it races with, if any.
    pub fn report_copy(&self, case: Case, locations: Vec<Location, MAX_LOCATIONS>) {
        let workgroup = match case.detail {
            Detail::Race(race) => race.sides[1].workgroup,
            _ => None,
        };
        if let Some(finding) = self.first_case(case, workgroup.unwrap_or_default(), locations) {
            self.sink.found(&finding);
        }
    }

    /// Counts a case in a kernel's workgroup, and gives its finding if it is the first.
    fn first_case(
        &self,
        Case { problem, address, register, detail, .. }: Case,
        (kernel_object, workgroup): (u64, [u32; 3]),
        locations: Vec<Location, MAX_LOCATIONS>,
    ) -> Option<Finding> {
        // Two waves may come to a pair of instructions in either order.
        let places = locations.iter().fold(0u64, |sum, it| sum.wrapping_add(hash([it.pc])));
        let site = match detail {
            // Each kernel has one, at the first access that went unchecked.
            _ if problem == Problem::Unchecked => [kernel_object, 0],
            Detail::Race(Race { sides, .. }) => {
                let kernels = sides.map(|it| hash([it.workgroup.map_or(it.tag, |it| it.0)]));
                [kernels[0].wrapping_add(kernels[1]), places]
            }
            _ => [kernel_object, places],
        };
        let number = self.counters.count_case(hash([problem as u64, site[0], site[1]]))?;
        Some(Finding {
            number,
            problem,
            kernel_object,
            workgroup,
            address,
            limit: 0,
            register,
            detail,
            locations,
            callers: Callers::default(),
        })
    }

    /// Reports a case at the wave's instruction.
    #[cold]
    pub fn report(&self, wave: &mut Wave, case: Case) {
        let own =
            Location { pc: wave.pc(), instruction: None, wave: wave.number(), lane: case.lane };
        let mut locations = Vec::from_array([own]);
        _ = case.other.map(|(pc, wave)| locations.push(Location { pc, wave, lane: None, ..own }));
        self.report_at(wave, case, locations);
    }
}

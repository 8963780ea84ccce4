//! A GPU fault, for the person who has to mend the kernel.

use rocjitsu_sim::{Cause, Fault, Region, Site, Vm};

use crate::{demangle, printable};

/// What only the loader and the allocator know about a fault.
pub trait Surroundings {
    /// The symbol of the kernel whose descriptor is at this address.
    fn kernel(&self, kernel_object: u64) -> Option<Vec<u8>>;
    /// The address that its code object's file gives to the instruction at `pc`.
    fn file_address(&self, pc: u64) -> Option<u64>;
    /// What a region is, such as "allocation", unless it is none of the user's.
    fn region(&self, region: &Region) -> Option<String>;
}

/// Several lines: the cause and the kernel, the instruction, the address, and the work-item.
pub fn describe_fault(vm: &Vm, fault: &Fault, surroundings: &impl Surroundings) -> String {
    let culprit = match surroundings.kernel(fault.kernel_object) {
        Some(symbol) => format!("kernel {}", printable(&demangle(&symbol))),
        None => format!("packet {}", fault.packet),
    };
    let mut lines = vec![format!("GPU fault in {culprit}: {}", explain(fault))];
    if let Some(Site { pc, instruction, .. }) = fault.site {
        let text = instruction.map_or("none".into(), |instruction| instruction.to_string());
        lines.push(match surroundings.file_address(pc) {
            Some(address) => format!("instruction: {text} (at {address:#x} in its code object)"),
            None => format!("instruction: {text} (at pc {pc:#x})"),
        });
    }
    if fault.cause == Cause::Scratch {
        lines.push(format!("address: {:#x} in the workgroup's scratch", fault.address));
    } else if fault.cause.has_address() {
        lines.push(describe_address(vm, fault.address, surroundings));
    }
    if let Some(Site { workgroup: [x, y, z], wave, lane, .. }) = fault.site {
        let lane = lane.map_or(String::new(), |lane| format!(", lane {lane}"));
        lines.push(format!("workgroup ({x}, {y}, {z}), wave {wave}{lane}"));
    }
    lines.join("\n  ")
}

/// A line that gives an address, and where it lies.
pub fn describe_address(vm: &Vm, address: u64, surroundings: &impl Surroundings) -> String {
    format!("address: {address:#x}, {}", locate(vm, address, surroundings))
}

fn explain(fault: &Fault) -> String {
    /// What LLVM emits for `llvm.trap`.
    const ABORT_TRAP: u64 = 2;
    match (fault.cause, fault.address) {
        (Cause::Trap, ABORT_TRAP) => "trap (a failed assert, or abort)".into(),
        (cause, _) => cause.to_string(),
    }
}

/// Where an address lies, from the region nearest to it.
fn locate(vm: &Vm, address: u64, surroundings: &impl Surroundings) -> String {
    const NULL_PAGE_BYTES: u64 = 1 << 16;
    let distance =
        |r: &Region| r.address.saturating_sub(address).max(address.saturating_sub(r.end()));
    let nearest = [0, 1].into_iter().filter_map(|side| {
        let next = |r: &Region| {
            let beyond = if side == 0 { r.address.checked_sub(1)? } else { r.address };
            vm.regions_around(beyond)[side]
        };
        let mut regions = std::iter::successors(vm.regions_around(address)[side], next);
        regions.find_map(|region| Some((region, surroundings.region(&region)?)))
    });
    let Some((region, name)) = nearest.min_by_key(|(region, _)| distance(region)) else {
        return "and nothing is allocated".into();
    };
    let relation = if region.contains(address) {
        format!("{} bytes into", address - region.address)
    } else if address < region.address {
        format!("{} bytes before", distance(&region))
    } else {
        format!("{} bytes past the end of", distance(&region))
    };
    let hint = if address < NULL_PAGE_BYTES { "probably from a null pointer; " } else { "" };
    format!("{hint}{relation} the {}-byte {name} at {:#x}", region.size, region.address)
}

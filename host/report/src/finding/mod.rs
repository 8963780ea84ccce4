//! A checker's finding as people and reports have it.

mod hazard;
mod host;
mod init;
mod memory;
mod race;
mod sync;
mod wait;

use std::fmt;

use rocjitsu_check::{Check, Finding};
use rocjitsu_isa::{Register, Value, Verb};
use rocjitsu_sim::{Callers, Vm};
use serde::{Deserialize, Serialize};

pub use self::race::{FindingCopy, tag_for_copy};
use crate::address_map::on_gpu;
use crate::{AddressMap, CodeLocation, HostFrame, NearestAllocation, printable};

/// An instruction that has a part in a finding.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FindingLocation {
    /// Which part, such as "write" or "barrier".
    pub role: String,
    /// The instruction.
    #[serde(flatten)]
    pub code: CodeLocation,
    /// Its kernel, which for a race may be another than the finding's.
    pub kernel: String,
    /// The same for its GPU, if there are several.
    pub gpu: Option<u32>,
    /// The workgroup's id.
    pub workgroup: [u32; 3],
    /// The wave's place there.
    pub wave: u32,
    /// The lane, if it is about one.
    pub lane: Option<u32>,
}

/// A finding. `docs/reference/reports.md` has the fields.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[allow(missing_docs, reason = "they are the report's")]
pub struct FindingReport {
    pub kind: String,
    pub problem: String,
    pub message: String,
    pub kernel: String,
    pub symbol: String,
    pub gpu: Option<u32>,
    pub count: u64,
    pub address: Option<u64>,
    pub allocation: Option<NearestAllocation>,
    pub locations: Vec<FindingLocation>,
    pub copies: Vec<FindingCopy>,
    pub leaked_bytes: Option<u64>,
}

/// What is the same for all cases of a finding, in any process.
#[derive(PartialEq, Eq, Hash)]
pub struct FindingSite {
    problem: String,
    symbol: String,
    gpu: Option<u32>,
    instructions: Vec<(u64, String)>,
    /// For a finding that has no instruction, the calls that made its allocation, and those of any copies.
    calls: Vec<String>,
}

/// A register's name in assembly.
pub fn register_name(register: Register) -> String {
    match Value::from(register) {
        Value::Sgpr(number) => format!("s{number}"),
        Value::Vgpr(number) => format!("v{number}"),
        Value::Agpr(number) => format!("a{number}"),
        Value::Ttmp(number) => format!("ttmp{number}"),
        _ if register == Register::M0 => "m0".into(),
        _ if register == Register::SCC => "scc".into(),
        _ => format!(
            "{}_{}",
            if register < Register::EXEC { "vcc" } else { "exec" },
            ["lo", "hi"][usize::from(register.0 % 2)]
        ),
    }
}

/// A finding of the core, and what tells the meaning of its addresses.
#[derive(Clone, Copy)]
struct Evidence<'e, 'a> {
    found: &'e Finding,
    vm: &'e Vm<'a>,
    addresses: &'e dyn AddressMap,
}

/// What a checker's module makes of that.
#[derive(Default)]
struct Description {
    problem: &'static str,
    message: String,
    /// One for each location. The last stands for all that follow.
    roles: Vec<&'static str>,
    address: Option<u64>,
    allocation: Option<NearestAllocation>,
}

impl Evidence<'_, '_> {
    /// What the instruction at a location does to memory.
    fn verb(&self, location: usize) -> &'static str {
        match self.found.locations[location].instruction.and_then(|it| it.memory()) {
            Some(access) if access.verb == Verb::Store => "write",
            Some(access) if access.is_atomic() => "atomic",
            _ => "read",
        }
    }

    /// The allocation nearest to the finding's address, and where the address lies in words.
    fn place(&self) -> (Option<NearestAllocation>, String) {
        let allocation = NearestAllocation::to(self.found.address, self.vm, self.addresses);
        let place = NearestAllocation::describe(allocation.as_ref(), self.found.address);
        (allocation, place)
    }

    /// The same for an access that is in bounds, to which no other allocation matters.
    fn place_within(&self) -> (Option<NearestAllocation>, String) {
        match self.place() {
            (Some(it), place) if (it.offset as u64) < it.size => (Some(it), place),
            _ => (None, format!("{:#x}", self.found.address)),
        }
    }
}

impl FindingReport {
    /// Describes the core's finding, with the names, lines and allocation that its addresses stand for.
    pub fn new(found: &Finding, vm: &Vm, addresses: &dyn AddressMap) -> Self {
        let describe = match found.problem.check() {
            Check::Memory | Check::Leak => memory::describe,
            Check::Race => race::describe,
            Check::Wait => wait::describe,
            Check::Init => init::describe,
            Check::Sync => sync::describe,
            Check::Hazard => hazard::describe,
        };
        let Description { problem, message, roles, address, allocation } =
            describe(Evidence { found, vm, addresses });
        let kernel = addresses.kernel_name(found.kernel_object);
        let locations = found.locations.iter().enumerate().map(|(index, it)| {
            let callers = if index == 0 { found.callers } else { Callers::default() };
            let is_running = found.locations.first().is_some_and(|first| first.pc == it.pc);
            let describe = if is_running { CodeLocation::new } else { CodeLocation::listed };
            FindingLocation {
                role: roles[index.min(roles.len() - 1)].into(),
                code: describe(addresses, it.pc, it.instruction).called_by(addresses, callers),
                kernel: kernel.clone(),
                gpu: addresses.gpu(),
                workgroup: found.workgroup,
                wave: it.wave,
                lane: it.lane,
            }
        });
        let (locations, copies) = race::tell_sides_apart(found, addresses, locations.collect());
        Self {
            kind: found.problem.check().name().into(),
            problem: problem.into(),
            message,
            kernel: if locations.is_empty() { String::new() } else { kernel },
            symbol: String::from_utf8_lossy(
                &addresses.kernel_symbol(found.kernel_object).unwrap_or_default(),
            )
            .into(),
            gpu: locations.first().map_or(addresses.gpu(), |it| it.gpu),
            count: 1,
            address,
            allocation,
            locations,
            copies,
            leaked_bytes: None,
        }
    }

    /// For a finding that has no instruction, the stack where its allocation was made.
    pub fn host_stack(&self) -> &[HostFrame] {
        let allocation = self.allocation.as_ref().filter(|_| self.locations.is_empty());
        allocation.map_or(&[], |it| &it.allocated_at)
    }

    /// The same, and then those of its copies.
    pub fn host_frames(&self) -> impl Iterator<Item = &HostFrame> {
        self.host_stack().iter().chain(self.copies.iter().flat_map(|it| &it.called_at))
    }

    /// Its site.
    pub fn site(&self) -> FindingSite {
        let code = self.locations.iter().map(|it| (it.code.address, it.code.instruction.clone()));
        let mut instructions = Vec::from_iter(code);
        instructions.sort();
        FindingSite {
            problem: self.problem.clone(),
            symbol: self.symbol.clone(),
            gpu: self.gpu,
            instructions,
            calls: self.host_frames().map(HostFrame::to_string).collect(),
        }
    }

    /// Adds more cases at the same site.
    pub fn absorb(&mut self, cases: u64, leaked_bytes: Option<u64>) {
        self.count += cases;
        self.leaked_bytes = self.leaked_bytes.into_iter().chain(leaked_bytes).reduce(|a, b| a + b);
    }

    /// What is wrong and in which kernel, on one line.
    pub fn headline(&self) -> String {
        let Self { kind, message, count, .. } = self;
        match self.leaked_bytes {
            Some(bytes) if *count > 1 => {
                format!("{kind} check: {message}, as one of {count} that have {bytes} bytes in all")
            }
            Some(_) => format!("{kind} check: {message}"),
            None if self.locations.is_empty() => format!("{kind} check, in a copy: {message}"),
            None => format!("{kind} check, in kernel {}: {message}", self.kernel_and_gpu()),
        }
    }

    /// The kernel's name on one line, with its GPU if there are several.
    pub fn kernel_and_gpu(&self) -> String {
        printable(&self.kernel) + &on_gpu(self.gpu)
    }
}

impl fmt::Display for FindingLocation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { role, code, workgroup: [x, y, z], wave, lane, .. } = self;
        let lane = lane.map_or(String::new(), |lane| format!(", lane {lane}"));
        write!(f, "{role} by workgroup ({x}, {y}, {z}), wave {wave}{lane}: {code}")
    }
}

impl fmt::Display for FindingReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.headline())?;
        for location in &self.locations {
            write!(f, "\n  {location}")?;
            if (&location.kernel, location.gpu) != (&self.kernel, self.gpu) {
                write!(
                    f,
                    "\n    of kernel {}{}",
                    printable(&location.kernel),
                    on_gpu(location.gpu)
                )?;
            }
        }
        self.copies.iter().try_for_each(|copy| write!(f, "{copy}"))?;
        self.allocation.iter().try_for_each(|it| write!(f, "{}", it.stacks()))
    }
}

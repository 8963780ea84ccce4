//! A checker's finding as people and reports have it.

use std::fmt;

use rocjitsu_check::{Check, Problem};
use rocjitsu_isa::{Register, Value, Verb};
use rocjitsu_sim::Vm;
use serde::{Deserialize, Serialize};

use crate::address_map::on_gpu;
use crate::{AddressMap, CodeLocation, NearestAllocation, printable};

/// An instruction that has a part in a finding.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FindingLocation {
    /// Which part, such as "write" or "barrier".
    pub role: String,
    /// The instruction.
    #[serde(flatten)]
    pub code: CodeLocation,
    /// The workgroup's id.
    pub workgroup: [u32; 3],
    /// The wave's place there.
    pub wave: u32,
    /// The lane, if it is about one.
    pub lane: Option<u32>,
}

/// A finding. `docs/reference/checkers.md` has the fields.
#[derive(Clone, Debug, Serialize, Deserialize)]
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

impl FindingReport {
    /// Describes the core's finding, with the names, lines and allocation that its addresses stand for.
    pub fn new(found: &rocjitsu_check::Finding, vm: &Vm, addresses: &dyn AddressMap) -> Self {
        let rocjitsu_check::Finding { problem, address, limit, workgroup, .. } = *found;
        let role = |index: usize| match (
            problem,
            index,
            found.locations[index].instruction.and_then(|it| it.memory()),
        ) {
            (Problem::DifferentBarriers, ..) => "barrier",
            (Problem::PendingRegister | Problem::PendingLds, 0, _) => "use",
            (Problem::PendingRegister | Problem::PendingLds, ..) => "load",
            (.., Some(access)) if access.verb == Verb::Store => "write",
            (.., Some(access)) if access.is_atomic() => "atomic",
            _ => "read",
        };
        let is_global = matches!(problem, Problem::OutsideMemory | Problem::UnwrittenMemory)
            || problem == Problem::MisalignedAtomic && address >> 32 != 0;
        let allocation = is_global.then(|| NearestAllocation::to(address, vm, addresses)).flatten();
        let is_withheld = allocation.as_ref().is_some_and(|it| it.withheld_by.is_some());
        let access = role(0);
        let place = NearestAllocation::describe(allocation.as_ref(), address);
        let past = |space: &str| {
            format!(
                "{access} of {space} at {address:#x}, {} bytes past the end of its {limit} bytes",
                address.saturating_sub(limit.into())
            )
        };
        let (name, message) = match problem {
            Problem::OutsideMemory if allocation.as_ref().is_some_and(|it| it.is_freed) => {
                ("use-after-free", format!("{access} after a free, at {place}"))
            }
            Problem::OutsideMemory if is_withheld => {
                ("access-not-granted", format!("{access} without a grant, at {place}"))
            }
            Problem::OutsideMemory => {
                ("out-of-bounds", format!("{access} out of bounds, at {place}"))
            }
            Problem::OutsideLds => ("lds-out-of-bounds", past("LDS")),
            Problem::OutsideScratch => ("scratch-out-of-bounds", past("scratch")),
            Problem::MisalignedAtomic if is_global => {
                ("misaligned-atomic", format!("misaligned atomic at {place}"))
            }
            Problem::MisalignedAtomic => {
                ("misaligned-atomic", format!("misaligned atomic at {address:#x}"))
            }
            Problem::Race => (
                "lds-race",
                format!("{access} of LDS at {address:#x} races with another wave's {}", role(1)),
            ),
            Problem::PendingRegister => (
                "missing-wait",
                format!(
                    "{} is used before the wait for its load",
                    found.register.map(register_name).unwrap_or_default()
                ),
            ),
            Problem::PendingLds => (
                "missing-lds-wait",
                format!("LDS at {address:#x} is used before the wait for its load"),
            ),
            Problem::UnwrittenMemory => (
                "uninitialised-memory",
                format!("{access} of memory that nothing has written, at {place}"),
            ),
            Problem::UnwrittenLds => (
                "uninitialised-lds",
                format!("{access} of LDS that nothing has written, at {address:#x}"),
            ),
            Problem::DifferentBarriers => {
                ("different-barriers", "the waves of a workgroup meet at different barriers".into())
            }
        };
        let locations = found.locations.iter().enumerate().map(|(index, it)| FindingLocation {
            role: role(index).into(),
            code: CodeLocation::new(addresses, it.pc, it.instruction),
            workgroup,
            wave: it.wave,
            lane: it.lane,
        });
        Self {
            kind: problem.check().name().into(),
            problem: name.into(),
            message,
            kernel: addresses.kernel_name(found.kernel_object),
            symbol: String::from_utf8_lossy(
                &addresses.kernel_symbol(found.kernel_object).unwrap_or_default(),
            )
            .into(),
            gpu: addresses.gpu(),
            count: 1,
            address: Some(address).filter(|_| {
                !matches!(problem, Problem::PendingRegister | Problem::DifferentBarriers)
            }),
            allocation,
            locations: locations.collect(),
        }
    }

    /// The kernel's name on one line, with its GPU if there are several.
    pub fn kernel_and_gpu(&self) -> String {
        printable(&self.kernel) + &on_gpu(self.gpu)
    }

    /// Whether it is a read of unwritten memory by one of HIP's own copy kernels, which is no bug: a
    /// program may copy what it has not written.
    pub fn is_runtime_copy(&self) -> bool {
        self.kind == Check::Init.name() && self.symbol.starts_with("__amd_rocclr_")
    }
}

impl fmt::Display for FindingReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} check, in kernel {}: {}", self.kind, self.kernel_and_gpu(), self.message)?;
        self.locations.iter().try_for_each(
            |FindingLocation { role, code, workgroup: [x, y, z], wave, lane }| {
                let lane = lane.map_or(String::new(), |lane| format!(", lane {lane}"));
                write!(f, "\n  {role} by workgroup ({x}, {y}, {z}), wave {wave}{lane}: {code}")
            },
        )
    }
}

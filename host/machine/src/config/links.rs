//! The links between GPUs. Each also has PCIe to the CPU, which is not listed.

use rocjitsu_isa::Arch;
use serde::Deserialize;

use super::GpuConfig;

/// The width of each GPU's link to the CPU.
pub const PCIE_LANES: u16 = 16;

/// What carries a link, with the driver's number for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub enum LinkKind {
    #[serde(rename = "pcie", alias = "PCIe", alias = "PCIE")]
    Pcie = 2,
    #[serde(rename = "xgmi", alias = "xGMI", alias = "XGMI")]
    Xgmi = 11,
}

/// The way from one agent to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// What carries it.
    pub kind: LinkKind,
    /// The stretches that it has. Between GPUs, PCIe goes through the CPU and so has two.
    pub hops: u32,
}

impl Link {
    /// Between the CPU and a GPU.
    pub const TO_HOST: Self = Self { kind: LinkKind::Pcie, hops: 1 };

    fn direct(kind: LinkKind) -> Self {
        Self { kind, hops: if kind == LinkKind::Pcie { 2 } else { 1 } }
    }

    /// The driver's measure of its length, which HSA calls its NUMA distance.
    pub fn weight(self) -> u32 {
        self.hops * if self.kind == LinkKind::Xgmi { 15 } else { 20 }
    }

    /// The least and the most that it carries from a GPU. They are only reported.
    pub fn megabytes_per_second(self, gpu: &GpuConfig) -> [u32; 2] {
        match (self.kind, gpu.pcie_rate()) {
            (LinkKind::Pcie, rate) => [312, u32::from(rate * PCIE_LANES) * 1000 / 8],
            (LinkKind::Xgmi, 32) => [64_000; 2],
            (LinkKind::Xgmi, _) => [50_000; 2],
        }
    }
}

impl GpuConfig {
    /// The transfers of a lane of PCIe in a second, in 10^9.
    pub(crate) fn pcie_rate(&self) -> u16 {
        match self.id.target.features() {
            it if it.generation >= 12 || (it.generation == 9 && it.architected_scratch) => 32,
            _ => 16,
        }
    }
}

/// An entry of a configuration's `links`, which links each of some GPUs with each other.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LinkEntry {
    gpus: Vec<usize>,
    r#type: LinkKind,
}

/// The link from each GPU to each other, where there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Links(Vec<Vec<Option<Link>>>);

/// Says why xGMI cannot join two GPUs, if it cannot.
fn xgmi_refusal(one: &GpuConfig, other: &GpuConfig) -> Option<String> {
    let [one, other] = [one, other].map(|gpu| gpu.id.target);
    let has_xgmi = match one.arch() {
        // Of the two targets of GCN 5, only the later has it, and ECC.
        Arch::Gcn5 => one.has_sramecc(),
        _ => one.features().agprs,
    };
    match () {
        () if one != other => Some(format!("xGMI cannot join {} and {}", one.name(), other.name())),
        () => (!has_xgmi).then(|| format!("{} has no xGMI", one.name())),
    }
}

impl Links {
    /// xGMI between all GPUs that can have it, and PCIe between the others.
    pub(super) fn usual(gpus: &[GpuConfig]) -> Self {
        let link = |from: usize, to: usize| match xgmi_refusal(&gpus[from], &gpus[to]) {
            _ if from == to => None,
            Some(_) => Some(Link::direct(LinkKind::Pcie)),
            None => Some(Link::direct(LinkKind::Xgmi)),
        };
        let all = || 0..gpus.len();
        Self(all().map(|from| all().map(|to| link(from, to)).collect()).collect())
    }

    /// Those of a configuration, and no others.
    pub(super) fn stated(gpus: &[GpuConfig], entries: &[LinkEntry]) -> Result<Self, String> {
        let mut links = Self(vec![vec![None; gpus.len()]; gpus.len()]);
        for (place, entry) in entries.iter().enumerate() {
            links.add(gpus, entry).map_err(|cause| format!("links[{place}].{cause}"))?;
        }
        links.route_through_hives();
        Ok(links)
    }

    fn add(&mut self, gpus: &[GpuConfig], entry: &LinkEntry) -> Result<(), String> {
        if entry.gpus.len() < 2 {
            return Err("gpus: a link needs two".into());
        }
        for (place, &one) in entry.gpus.iter().enumerate() {
            if one >= gpus.len() {
                return Err(format!("gpus: there is no GPU {one}; the last is {}", gpus.len() - 1));
            }
            for &other in &entry.gpus[..place] {
                let refusal = xgmi_refusal(&gpus[other], &gpus[one]);
                if one == other {
                    return Err(format!("gpus: GPU {one} is there twice"));
                } else if self.0[one][other].is_some() {
                    return Err(format!("gpus: GPUs {other} and {one} have a link already"));
                } else if let Some(cause) = refusal.filter(|_| entry.r#type == LinkKind::Xgmi) {
                    return Err(format!("type: {cause}"));
                }
                self.0[one][other] = Some(Link::direct(entry.r#type));
                self.0[other][one] = self.0[one][other];
            }
        }
        Ok(())
    }

    /// GPUs pass xGMI on, so all of a hive reach each other by it, on the shortest way.
    fn route_through_hives(&mut self) {
        let all = 0..self.0.len();
        for via in all.clone() {
            for (from, to) in all.clone().flat_map(|from| all.clone().map(move |to| (from, to))) {
                if let Some((first, second)) =
                    self.xgmi_hops(from, via).zip(self.xgmi_hops(via, to))
                    && from != to
                    && self.xgmi_hops(from, to).is_none_or(|known| first + second < known)
                {
                    self.0[from][to] = Some(Link { kind: LinkKind::Xgmi, hops: first + second });
                }
            }
        }
    }

    fn xgmi_hops(&self, from: usize, to: usize) -> Option<u32> {
        self.between(from, to).filter(|link| link.kind == LinkKind::Xgmi).map(|link| link.hops)
    }

    /// The link between two GPUs. Without one, neither can reach the other's memory.
    pub fn between(&self, from: usize, to: usize) -> Option<Link> {
        *self.0.get(from)?.get(to)?
    }

    /// The first GPU of the hive that a GPU is in, if it has any xGMI link.
    pub fn hive(&self, gpu: usize) -> Option<usize> {
        (0..self.0.len()).find(|&other| self.xgmi_hops(gpu, other).is_some()).map(|it| it.min(gpu))
    }
}

//! The profiler's counts, by kernel, instruction and source line.

mod page;

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::ops::AddAssign;

use rocjitsu_check::{Counters, InstructionCounts, KernelCounts};
use rocjitsu_isa::{Class, Dialect, Instruction};
use rocjitsu_object::{CodeObject, Usage};
use serde::Serialize;

use crate::address_map::on_gpu;
use crate::{DebugInfo, SourceLine, demangle, printable};

const FORMAT_VERSION: u32 = 1;
const KERNELS_IN_TABLE: usize = 10;

/// What one GPU has counted in one process.
pub struct ProfileSource<'a> {
    /// Its number, if its machine has others.
    pub gpu: Option<u32>,
    /// Its counters.
    pub counters: Counters<'a>,
    /// Each code object that it has loaded, with its base.
    pub images: Vec<(u64, &'a [u8])>,
}

/// A profile, which serialises to the format of `--profile` and displays as a table of the busiest
/// kernels.
#[derive(Serialize)]
pub struct Profile {
    version: u32,
    uncounted: u64,
    kernels: Vec<KernelProfile>,
}

#[derive(Clone, Copy, Default, Serialize)]
struct ProfileCounts {
    executions: u64,
    /// Of those, by vector instructions, and their active lanes.
    vector_executions: u64,
    active_lanes: u64,
    bytes: u64,
    memory_accesses: u64,
    cache_lines: u64,
    bank_conflicts: u64,
}

impl AddAssign for ProfileCounts {
    fn add_assign(&mut self, other: Self) {
        self.executions += other.executions;
        self.vector_executions += other.vector_executions;
        self.active_lanes += other.active_lanes;
        self.bytes += other.bytes;
        self.memory_accesses += other.memory_accesses;
        self.cache_lines += other.cache_lines;
        self.bank_conflicts += other.bank_conflicts;
    }
}

impl ProfileCounts {
    fn of(counts: &InstructionCounts, class: Class) -> Self {
        let is_vector = u64::from(matches!(
            class,
            Class::VectorAlu | Class::Matrix | Class::VectorMemory | Class::Lds
        ));
        let InstructionCounts { executions, lanes, bytes, cache_lines, bank_conflicts, .. } =
            *counts;
        let memory_accesses = executions * u64::from(cache_lines != 0);
        Self {
            executions,
            vector_executions: executions * is_vector,
            active_lanes: lanes * is_vector,
            bytes,
            memory_accesses,
            cache_lines,
            bank_conflicts,
        }
    }

    /// The share of the lanes that were active, and the cache lines for each access.
    fn ratios(&self, wave_size: u32) -> [String; 2] {
        let ratio = |a: u64, b: u64| Some(a as f64 / b as f64).filter(|_| b != 0);
        [
            ratio(100 * self.active_lanes, self.vector_executions * u64::from(wave_size))
                .map(|it| format!("{it:.0}%")),
            ratio(self.cache_lines, self.memory_accesses).map(|it| format!("{it:.1}")),
        ]
        .map(Option::unwrap_or_default)
    }
}

#[derive(Serialize)]
struct InstructionProfile {
    address: u64,
    instruction: String,
    class: &'static str,
    #[serde(flatten)]
    source: Option<SourceLine>,
    #[serde(flatten)]
    counts: ProfileCounts,
}

#[derive(Serialize)]
struct LineProfile {
    #[serde(flatten)]
    source: SourceLine,
    #[serde(flatten)]
    counts: ProfileCounts,
}

#[derive(Default, Serialize)]
struct KernelProfile {
    name: String,
    symbol: String,
    gpu: Option<u32>,
    target: String,
    wave_size: u32,
    dispatches: u64,
    workgroups: u64,
    waves: u64,
    /// Waves on a SIMD.
    occupancy: u32,
    #[serde(flatten)]
    counts: ProfileCounts,
    mix: BTreeMap<&'static str, u64>,
    instructions: Vec<InstructionProfile>,
    lines: Vec<LineProfile>,
}

fn class_name(class: Class) -> &'static str {
    match class {
        Class::ScalarAlu => "scalar_alu",
        Class::ScalarMemory => "scalar_memory",
        Class::VectorAlu => "vector_alu",
        Class::Matrix => "matrix",
        Class::VectorMemory => "vector_memory",
        Class::Lds => "lds",
        Class::Branch | Class::ConditionalBranch | Class::IndirectBranch | Class::Call => "branch",
        Class::Wait => "wait",
        Class::Barrier => "barrier",
        Class::End | Class::Export | Class::Control => "other",
    }
}

impl KernelProfile {
    fn title(&self) -> String {
        self.name.clone() + &on_gpu(self.gpu)
    }

    fn add_launches(
        &mut self,
        object: &CodeObject,
        kernel: &rocjitsu_object::Kernel,
        sgprs: u32,
        launches: &KernelCounts,
    ) -> Option<()> {
        let descriptor = kernel.descriptor?;
        let arch = object.target().arch();
        let usage = Usage {
            wave_size: descriptor.wave_size(arch),
            vgprs: descriptor.vgpr_count(arch),
            sgprs,
            lds_bytes: launches.lds_bytes as u32,
            workgroup_size: launches.workgroup_waves as u32 * descriptor.wave_size(arch),
            wgp_mode: descriptor.rsrc1().wgp_mode(),
        };
        let occupancy = usage.occupancy(object.target());
        self.occupancy = if self.waves == 0 { occupancy } else { occupancy.min(self.occupancy) };
        self.name = demangle(kernel.name);
        self.symbol = String::from_utf8_lossy(kernel.name).into();
        self.target = object.target_id().to_string();
        self.wave_size = usage.wave_size;
        self.dispatches += launches.dispatches;
        self.workgroups += launches.workgroups;
        self.waves += launches.waves;
        Some(())
    }

    /// Joins the rows that several processes gave, and sums them up.
    fn finish(&mut self) {
        self.instructions.sort_by_key(|row| row.address);
        self.instructions.dedup_by(|later, first| {
            (later.address == first.address).then(|| first.counts += later.counts).is_some()
        });
        let mut lines = BTreeMap::<_, ProfileCounts>::new();
        for InstructionProfile { class, source, counts, .. } in &self.instructions {
            self.counts += *counts;
            *self.mix.entry(class).or_default() += counts.executions;
            source.iter().for_each(|source| *lines.entry(source.clone()).or_default() += *counts);
        }
        self.lines =
            lines.into_iter().map(|(source, counts)| LineProfile { source, counts }).collect();
    }
}

fn gather(sources: &[ProfileSource]) -> Vec<KernelProfile> {
    let mut kernels = BTreeMap::<_, KernelProfile>::new();
    for ProfileSource { gpu, counters, images } in sources {
        let mut executed = BTreeMap::<_, Vec<_>>::new();
        counters
            .instructions(0)
            .for_each(|(_, it)| executed.entry(it.kernel_object).or_default().push(it));
        let images: BTreeMap<_, _> = images
            .iter()
            .filter_map(|(base, bytes)| Some((*base, CodeObject::parse(bytes).ok()?)))
            .collect();
        let images: BTreeMap<_, _> = images
            .into_iter()
            .map(|(base, object)| (base, (object, DebugInfo::of(&object))))
            .collect();
        let locate = |address: u64| {
            images.range(..=address).next_back().map(|(base, image)| (image, address - base))
        };
        let mut described = HashMap::new();
        for (base, (object, _)) in &images {
            described.extend(object.kernels().map(|it| (base + it.symbol.address, (it, 1))));
            let with_metadata = object.described_kernels().flatten();
            described.extend(
                with_metadata
                    .map(|(it, metadata)| (base + it.symbol.address, (it, metadata.sgpr_count))),
            );
        }
        for (_, launches) in counters.kernels(0) {
            let Some(((object, _), _)) = locate(launches.kernel_object) else { continue };
            let Some(&(found, sgprs)) = described.get(&launches.kernel_object) else { continue };
            let key = (found.name, object.kernel_code(&found), found.entry(), *gpu);
            let kernel = kernels.entry(key).or_default();
            kernel.gpu = *gpu;
            kernel.add_launches(object, &found, sgprs, &launches);
            let dialect = Dialect { target: object.target(), lanes: kernel.wave_size as u8 };
            let row = |counts: &InstructionCounts| {
                let ((object, sources), address) = locate(counts.pc)?;
                let decode = |size| {
                    Instruction::decode_to_run(dialect, object.bytes_at(address, size)?).ok()
                };
                let instruction = (4..=Instruction::MAX_SIZE as u64).step_by(4).find_map(decode)?;
                let class = instruction.class();
                let source = sources.lines_at(address).into_iter().next();
                Some(InstructionProfile {
                    address,
                    instruction: instruction.to_string(),
                    class: class_name(class),
                    source,
                    counts: ProfileCounts::of(counts, class),
                })
            };
            kernel.instructions.extend(
                executed.get(&launches.kernel_object).into_iter().flatten().filter_map(row),
            );
        }
    }
    let mut kernels: Vec<_> = kernels.into_values().collect();
    kernels.iter_mut().for_each(KernelProfile::finish);
    kernels.sort_by_key(|kernel| !kernel.counts.executions);
    kernels
}

impl Profile {
    /// Joins what several simulators have counted.
    pub fn gather(sources: &[ProfileSource]) -> Self {
        let uncounted = sources.iter().map(|it| it.counters.lost_executions()).sum();
        Self { version: FORMAT_VERSION, uncounted, kernels: gather(sources) }
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            "INSTRUCTIONS      WAVES  LANES          BYTES  LINES  CONFLICTS  OCCUPANCY  KERNEL",
        )?;
        for kernel @ KernelProfile { waves, occupancy, counts, wave_size, .. } in
            self.kernels.iter().take(KERNELS_IN_TABLE)
        {
            let ProfileCounts { executions, bytes, bank_conflicts, .. } = counts;
            let [lanes, lines] = counts.ratios(*wave_size);
            write!(
                f,
                "\n{executions:>12} {waves:>10} {lanes:>6} {bytes:>14} {lines:>6} {bank_conflicts:>10} {occupancy:>10}  {}",
                printable(&kernel.title())
            )?;
        }
        match self.uncounted {
            0 => Ok(()),
            count => write!(f, "\nrocjitsu: the profile was full, and lacks {count} executions"),
        }
    }
}

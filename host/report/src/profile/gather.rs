//! Joins what the GPUs of a run's processes have left into one profile.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use rocjitsu_check::{InstructionCounts, KernelCounts};
use rocjitsu_isa::{Class, Dialect, Instruction};
use rocjitsu_object::{CodeObject, Kernel, Usage};
use rocjitsu_timing::{Estimates, InstructionCost};

use super::accuracy::Accuracy;
use super::advice::advise;
use super::counts::{ProfileCounts, class_name};
use super::estimate::{CodeEstimate, Estimate, Spills};
use super::model::GpuModel;
use super::units::{ratio, rounded};
use super::{
    DispatchProfile, FORMAT_VERSION, InstructionProfile, KernelProfile, KernelTime, LineProfile,
    Profile, ProfileSource, ROCJITSU_VERSION,
};
use crate::listing::ListedMsbs;
use crate::{DebugInfo, demangle};

/// The dispatches that a profile lists. If there are more, its timelines get equal shares.
const MAX_DISPATCHES: usize = 1 << 18;

/// The code objects of one source, by their bases.
struct Images<'a>(BTreeMap<u64, (CodeObject<'a>, DebugInfo<'a>, ListedMsbs)>);

/// A kernel, with what its metadata adds.
#[derive(Clone, Copy)]
struct LoadedKernel<'a> {
    object: CodeObject<'a>,
    kernel: Kernel<'a>,
    sgprs: u32,
    spills: Spills,
}

impl<'a> Images<'a> {
    fn parse(images: &[(u64, &'a [u8])]) -> Self {
        let parse = |&(base, bytes): &(u64, &'a [u8])| {
            let object = CodeObject::parse(bytes).ok()?;
            Some((base, (object, DebugInfo::of(&object), ListedMsbs::new(&object, 0..u64::MAX))))
        };
        Self(images.iter().filter_map(parse).collect())
    }

    /// By the addresses of their descriptors.
    fn kernels(&self) -> HashMap<u64, LoadedKernel<'a>> {
        let mut kernels = HashMap::new();
        for (base, &(object, ..)) in &self.0 {
            let bare = object.kernels().map(|kernel| (kernel, 1, Spills::default()));
            let described = object.described_kernels().flatten().map(|(kernel, it)| {
                let spills =
                    Spills { vgprs: Some(it.vgpr_spill_count), sgprs: Some(it.sgpr_spill_count) };
                (kernel, it.sgpr_count, spills)
            });
            kernels.extend(bare.chain(described).map(|(kernel, sgprs, spills)| {
                (base + kernel.symbol.address, LoadedKernel { object, kernel, sgprs, spills })
            }));
        }
        kernels
    }

    fn row(&self, dialect: Dialect, counts: &InstructionCounts) -> Option<InstructionProfile> {
        let (base, (object, sources, msbs)) = self.0.range(..=counts.pc).next_back()?;
        let address = counts.pc - base;
        let decode =
            |size| Instruction::decode_to_run(dialect, object.bytes_at(address, size)?).ok();
        let instruction = (4..=Instruction::MAX_SIZE as u64).step_by(4).find_map(decode)?;
        let lines = sources.lines_at(address);
        Some(InstructionProfile {
            address,
            instruction: msbs.apply(address, instruction).to_string(),
            class: instruction.class(),
            access: instruction.memory(),
            is_inlined: lines.len() > 1,
            source: lines.into_iter().next(),
            estimate: None,
            counts: ProfileCounts::of(counts, instruction.class()),
        })
    }
}

/// A kernel to which more sources may add.
#[derive(Default)]
struct Draft {
    profile: KernelProfile,
    gpu_index: Option<usize>,
    /// Its shape is that of the longest dispatch.
    estimate: Estimate,
    longest_ns: u64,
    /// By the instructions' addresses.
    costs: HashMap<u64, InstructionCost>,
}

impl Draft {
    fn add_launches(&mut self, loaded: &LoadedKernel, launches: &KernelCounts) -> Option<()> {
        let LoadedKernel { object, kernel, sgprs, spills } = *loaded;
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
        let profile = &mut self.profile;
        profile.occupancy =
            if profile.waves == 0 { occupancy } else { occupancy.min(profile.occupancy) };
        profile.name = demangle(kernel.name);
        profile.symbol = String::from_utf8_lossy(kernel.name).into();
        profile.target = object.target_id().to_string();
        profile.wave_size = usage.wave_size;
        profile.entry = kernel.entry().unwrap_or(0);
        profile.dispatches += launches.dispatches;
        profile.workgroups += launches.workgroups;
        profile.waves += launches.waves;
        self.estimate.spills = spills;
        Some(())
    }

    /// Joins the rows that several processes gave, and sums them up.
    fn sum_counts(&mut self) {
        let KernelProfile { instructions, counts, mix, .. } = &mut self.profile;
        instructions.sort_by_key(|row| row.address);
        instructions.dedup_by(|later, first| {
            (later.address == first.address).then(|| first.counts += later.counts).is_some()
        });
        for row in instructions {
            *counts += row.counts;
            *mix.entry(class_name(row.class)).or_default() += row.counts.executions;
        }
    }

    fn finish(self, gpus: &[GpuModel], total_ns: u64) -> KernelProfile {
        let Self { mut profile, gpu_index, estimate, costs, .. } = self;
        if let Some(gpu_index) = gpu_index.filter(|_| estimate.totals.dispatches != 0) {
            let kernel_picoseconds = costs.values().map(|it| it.picoseconds).sum();
            for row in &mut profile.instructions {
                let cost = costs.get(&row.address).copied().unwrap_or_default();
                row.estimate = Some(CodeEstimate { cost, kernel_picoseconds });
            }
            profile.time = Some(KernelTime {
                estimate,
                estimated_dispatches: estimate.totals.dispatches,
                time_share: rounded(ratio(estimate.totals.ns, total_ns)),
                gpu_index,
                accuracy: match profile.instructions.iter().any(|it| it.class == Class::Matrix) {
                    true => Accuracy::with_matrices(),
                    false => gpus[gpu_index].accuracy.clone(),
                },
                advice: Vec::new(),
            });
        }
        profile.lines = lines_of(&profile.instructions);
        profile
    }
}

fn lines_of(instructions: &[InstructionProfile]) -> Vec<LineProfile> {
    let mut lines = BTreeMap::<_, (Option<CodeEstimate>, ProfileCounts)>::new();
    for row in instructions {
        let Some(source) = &row.source else { continue };
        let (estimate, counts) = lines.entry(source).or_default();
        *counts += row.counts;
        match (estimate.as_mut(), row.estimate) {
            (Some(sum), Some(own)) => sum.cost += &own.cost,
            _ => *estimate = row.estimate,
        }
    }
    let line = |(source, (estimate, counts))| LineProfile {
        source: Clone::clone(source),
        estimate,
        counts,
    };
    lines.into_iter().map(line).collect()
}

/// What makes two kernels one: the symbol, the code and its address, the GPU and the model of that.
type KernelKey<'a> = (&'a [u8], Option<&'a [u8]>, Option<u64>, Option<u32>, Option<usize>);

#[derive(Default)]
struct Gatherer<'a> {
    gpus: Vec<GpuModel>,
    drafts: Vec<Draft>,
    numbers: BTreeMap<KernelKey<'a>, usize>,
    /// Each has the number of its kernel's draft.
    timelines: Vec<Vec<DispatchProfile>>,
}

impl<'a> Gatherer<'a> {
    fn gpu_index(&mut self, model: GpuModel) -> usize {
        self.gpus.iter().position(|it| *it == model).unwrap_or_else(|| {
            self.gpus.push(model);
            self.gpus.len() - 1
        })
    }

    fn add(&mut self, source: &ProfileSource<'a>) {
        let &ProfileSource { gpu, counters, estimates, ref images } = source;
        let estimates = estimates.filter(|it| !it.kernels().is_empty());
        let gpu_index = estimates.map(|it| self.gpu_index(GpuModel::of(gpu, &it)));
        let mut executed = HashMap::<_, Vec<_>>::new();
        for (_, counts) in counters.instructions(0) {
            executed.entry(counts.kernel_object).or_default().push(counts);
        }
        let images = Images::parse(images);
        let kernels = images.kernels();
        let mut numbers = HashMap::new();
        for (_, launches) in counters.kernels(0) {
            let Some(loaded) = kernels.get(&launches.kernel_object) else { continue };
            let LoadedKernel { object, kernel, .. } = loaded;
            let key = (kernel.name, object.kernel_code(kernel), kernel.entry(), gpu, gpu_index);
            let number = *self.numbers.entry(key).or_insert_with(|| {
                self.drafts.push(Draft { gpu_index, ..Draft::default() });
                self.drafts.len() - 1
            });
            numbers.insert(launches.kernel_object, number);
            let draft = &mut self.drafts[number];
            draft.profile.gpu = gpu;
            draft.add_launches(loaded, &launches);
            let dialect = Dialect { target: object.target(), lanes: draft.profile.wave_size as u8 };
            let executed = executed.get(&launches.kernel_object).into_iter().flatten();
            draft.profile.instructions.extend(executed.filter_map(|it| images.row(dialect, it)));
        }
        if let Some(estimates) = estimates {
            self.add_estimates(estimates, &images, &numbers);
        }
    }

    /// `numbers` gives a draft for the address of a kernel's descriptor.
    fn add_estimates(
        &mut self,
        estimates: Estimates,
        images: &Images,
        numbers: &HashMap<u64, usize>,
    ) {
        for kernel in estimates.kernels() {
            let Some(&number) = numbers.get(&kernel.kernel_object) else { continue };
            let draft = &mut self.drafts[number];
            draft.estimate.totals += &kernel.totals;
            if kernel.longest_ns >= draft.longest_ns {
                draft.longest_ns = kernel.longest_ns;
                draft.estimate.shape = kernel.shape;
            }
        }
        for instruction in estimates.instructions() {
            let Some(&number) = numbers.get(&instruction.kernel_object) else { continue };
            let Some((base, _)) = images.0.range(..=instruction.pc).next_back() else { continue };
            *self.drafts[number].costs.entry(instruction.pc - base).or_default() +=
                &instruction.cost;
        }
        let dispatches = estimates.dispatches().iter().filter_map(|it| {
            let &kernel = numbers.get(&it.kernel_object)?;
            let Draft { profile, estimate, .. } = &self.drafts[kernel];
            Some(DispatchProfile {
                kernel,
                gpu: profile.gpu,
                timeline: self.timelines.len(),
                queue: it.queue,
                start_ns: it.start_ns,
                estimate: Estimate { totals: it.totals, shape: it.shape, spills: estimate.spills },
            })
        });
        self.timelines.push(dispatches.collect());
    }

    fn finish(self, uncounted: u64, has_estimates: bool) -> Profile {
        let Self { gpus, mut drafts, numbers, timelines } = self;
        drafts.iter_mut().for_each(Draft::sum_counts);
        let total = |part: fn(&Draft) -> u64| drafts.iter().map(part).sum::<u64>();
        let total_ns = total(|it| it.estimate.totals.ns);
        let counted = total(|it| it.profile.dispatches);
        let estimated = total(|it| it.estimate.totals.dispatches);

        // Kernels that take as long stay in the order of their keys.
        let mut order = Vec::from_iter(numbers.into_values());
        order.sort_by_key(|&number| {
            Reverse((drafts[number].estimate.totals.ns, drafts[number].profile.counts.executions))
        });
        let mut places = vec![0; order.len()];
        let mut kernels = Vec::new();
        for number in order {
            places[number] = kernels.len();
            kernels.push(std::mem::take(&mut drafts[number]).finish(&gpus, total_ns));
        }
        advise(&mut kernels, &gpus);

        let most = match timelines.iter().map(Vec::len).sum() {
            ..=MAX_DISPATCHES => MAX_DISPATCHES,
            _ => MAX_DISPATCHES / timelines.len(),
        };
        let listed = timelines.into_iter().flat_map(|it| it.into_iter().take(most));
        let dispatches =
            Vec::from_iter(listed.map(|it| DispatchProfile { kernel: places[it.kernel], ..it }));
        Profile {
            version: FORMAT_VERSION,
            rocjitsu_version: ROCJITSU_VERSION,
            uncounted,
            estimated_ns: has_estimates.then_some(total_ns),
            unestimated_dispatches: if has_estimates {
                counted.saturating_sub(estimated)
            } else {
                0
            },
            unlisted_dispatches: estimated.saturating_sub(dispatches.len() as u64),
            gpus,
            kernels,
            dispatches,
        }
    }
}

impl Profile {
    /// Joins what several simulators have counted and estimated.
    pub fn gather(sources: &[ProfileSource]) -> Self {
        let mut gatherer = Gatherer::default();
        sources.iter().for_each(|source| gatherer.add(source));
        let uncounted = sources.iter().map(|it| it.counters.lost_executions()).sum();
        gatherer.finish(uncounted, sources.iter().any(|it| it.estimates.is_some()))
    }
}

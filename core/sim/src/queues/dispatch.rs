//! A kernel dispatch: what its packet and descriptor ask for, and each wave's first registers.

use core::ops::Range;

use heapless::Vec;
use rocjitsu_isa::{Features, Target};
use rocjitsu_object::KernelDescriptor;
use rocjitsu_semantics::memory::scratch_resource;
use rocjitsu_semantics::registers::{LaneWords, Registers, Word};
use rocjitsu_semantics::{Mode, Rounding};

use super::cluster::ClusterShape;
use super::grid::Grid;
use super::layout::{MAX_NAMED_BARRIERS, MAX_OBSERVERS, WorkgroupLayout};
use super::packet::KernelDispatch;
use super::shuffle::{MAX_WINDOW, Shuffle};
use crate::fault::{Cause, Violation};
use crate::hash::mix;
use crate::memory::{MemoryView, SCRATCH_BASE, ScratchAddress};
use crate::topology::MAX_XCDS;

const MAX_WORKGROUP_SIZE: u32 = 1024;
/// The hardware's limit on one lane's scratch.
const MAX_SCRATCH_BYTES: u32 = 256 << 10;

/// Where a dispatch packet came from.
#[derive(Default)]
pub struct Origin {
    /// See [`PacketOrder::queue`](super::PacketOrder::queue).
    pub queue: u64,
    pub queue_address: u64,
    pub packet_address: u64,
    pub packet_index: u64,
    pub workgroup_id_offset: u32,
    /// What the packet says of clusters, if they have several workgroups.
    pub cluster: Option<ClusterShape>,
}

/// The bytes of a workgroup's LDS, or of a lane's scratch.
#[derive(Clone, Copy, Debug)]
pub struct SegmentSize {
    /// What the packet asks for.
    pub requested: u32,
    /// What the kernel's descriptor needs.
    pub fixed: u32,
}

#[derive(Clone)]
pub struct Dispatch {
    pub kernel_object: u64,
    pub queue: u64,
    pub packet_address: u64,
    pub grid: Grid,
    pub cluster: Option<ClusterShape>,
    pub entry: u64,
    pub kernargs: Range<u64>,
    pub layout: WorkgroupLayout,
    /// Of LDS and of scratch. The dispatch gets the greater of each pair.
    pub segment_sizes: [SegmentSize; 2],
    /// How many workgroups the grid has.
    pub workgroups: u64,
    /// How many of them a compute unit can hold at once.
    pub occupancy: u32,
    /// For each observer that takes part, where its state starts among those of a workgroup.
    pub observer_offsets: [Option<u32>; MAX_OBSERVERS],
    /// For an observer that samples, the compute units that it may use on each XCD.
    pub cus_on_xcds: [u16; MAX_XCDS],
    pub descriptor: KernelDescriptor,
    features: &'static Features,
    grid_size: [u32; 3],
    workgroup_size: [u32; 3],
    mode: Mode,
    /// The LDS that the dispatch asks for, before it is rounded up.
    lds_bytes: u32,
    shuffle: Option<Shuffle>,
    /// With zeros after the last.
    user_sgprs: [u32; 32],
    user_sgpr_count: u8,
    /// Where the three ids of the workgroup go, its information, and the wave's offset in scratch.
    system_sgprs: [Word; 5],
}

impl Dispatch {
    pub fn new(
        target: Target,
        packet: &KernelDispatch,
        origin: &Origin,
        memory: &mut MemoryView,
    ) -> Result<Self, Violation> {
        let invalid = Cause::InvalidDescriptor.at(packet.kernel_object);
        let descriptor: KernelDescriptor =
            memory.read_value(packet.kernel_object).or(Err(invalid))?;
        let arch = target.arch();
        let features = target.features();

        let dimensions = usize::from(packet.header.setup());
        if dimensions > 3 {
            return Err(Cause::InvalidGrid.into());
        }
        // Producers often leave the unused dimensions, and sometimes their number, at zero.
        let used =
            |axis: usize, size: u32| if axis < dimensions.max(1) { size } else { size.max(1) };
        let grid_size: [u32; 3] = core::array::from_fn(|i| used(i, packet.grid_size[i]));
        let workgroup_size: [u32; 3] =
            core::array::from_fn(|i| used(i, packet.workgroup_size[i].into()));
        let items = workgroup_size.iter().fold(1u32, |items, &size| items.saturating_mul(size));
        if !(1..=MAX_WORKGROUP_SIZE).contains(&items) {
            return Err(Cause::InvalidWorkgroup.into());
        }
        let workgroup_counts: [u32; 3] =
            core::array::from_fn(|i| grid_size[i].div_ceil(workgroup_size[i].max(1)));
        let workgroups = workgroup_counts
            .iter()
            .try_fold(1u64, |total, &count| total.checked_mul(count.into()))
            .ok_or(Cause::InvalidGrid)?;

        let lds_bytes = packet.group_segment_size.max(descriptor.group_segment_fixed_size.get());
        if lds_bytes > features.lds_bytes {
            return Err(Cause::TooMuchLds.into());
        }
        let scratch_bytes =
            packet.private_segment_size.max(descriptor.private_segment_fixed_size.get());
        if scratch_bytes > MAX_SCRATCH_BYTES {
            return Err(Cause::TooMuchScratch.into());
        }
        let lanes = descriptor.wave_size(arch);
        let allocated = descriptor.vgpr_count(arch) as u16;
        // Where AGPRs have a file of their own, a wave gets as many of them as VGPRs.
        let (vgprs, registers) = if features.unified_vgprs {
            ((descriptor.accum_offset(arch) as u16).min(allocated), allocated)
        } else {
            (allocated, allocated << u16::from(features.agprs))
        };
        let waves = items.div_ceil(lanes.max(1));
        let has_named = features.clusters && waves > 1;
        let named_barriers = u32::from(has_named) * 4 * descriptor.rsrc3_rdna().named_bar_cnt();
        let layout = WorkgroupLayout {
            waves,
            named_barriers: named_barriers.min(MAX_NAMED_BARRIERS as u32) as u8,
            lanes,
            vgprs,
            registers,
            lds_bytes: lds_bytes.next_multiple_of(features.lds_granule.max(1)),
            scratch_bytes: scratch_bytes.next_multiple_of(16),
            has_async_copies: features.async_copies,
            is_debugged: false,
            observer_bytes: 0,
        };
        let waves_per_simd = (features.vgprs_per_simd * (64 / lanes.max(1)) as u16
            / allocated.max(1))
        .clamp(1, features.waves_per_simd.into());
        let by_waves = u32::from(waves_per_simd) * u32::from(features.simds_per_cu);
        let by_lds = features.lds_bytes / layout.lds_bytes.max(1);

        let user_sgpr_count = descriptor.user_sgpr_count(arch) as u8;
        let mut entry = descriptor.entry(packet.kernel_object);
        if descriptor.kernarg_preload().length() != 0 {
            entry = entry.wrapping_add(features.preload_prologue_bytes.into());
        }
        Ok(Self {
            kernel_object: packet.kernel_object,
            queue: origin.queue,
            cus_on_xcds: [0; _],
            entry,
            kernargs: packet.kernarg_address
                ..packet.kernarg_address.saturating_add(descriptor.kernarg_size.get().into()),
            lds_bytes,
            segment_sizes: [
                (packet.group_segment_size, descriptor.group_segment_fixed_size),
                (packet.private_segment_size, descriptor.private_segment_fixed_size),
            ]
            .map(|(requested, fixed)| SegmentSize { requested, fixed: fixed.get() }),
            shuffle: None,
            observer_offsets: [None; _],
            layout,
            workgroups,
            occupancy: (by_waves / layout.waves.max(1)).min(by_lds).max(1),
            features,
            descriptor,
            grid_size,
            workgroup_size,
            packet_address: origin.packet_address,
            cluster: origin.cluster,
            grid: Grid { counts: workgroup_counts, offset: origin.workgroup_id_offset },
            mode: initial_mode(&descriptor, features),
            user_sgpr_count,
            system_sgprs: system_sgprs(&descriptor, features, user_sgpr_count),
            user_sgprs: user_sgprs(&descriptor, target, packet, origin, &layout, memory)?,
        })
    }

    /// Ends LDS at the last byte that the dispatch asks for, and not with its granule.
    pub fn use_exact_lds(&mut self) {
        self.layout.lds_bytes = self.lds_bytes;
    }

    /// Whether its workgroups start in the grid's order, each by itself.
    pub fn is_in_order(&self) -> bool {
        self.shuffle.is_none() && self.cluster.is_none()
    }

    /// Shuffles the order of the workgroups, which run on this many compute units.
    pub fn shuffle(&mut self, seed: u64, cus: usize) {
        let window = (cus as u64 * u64::from(self.occupancy)).min(MAX_WINDOW);
        let window =
            (window / u64::from(self.cluster.map_or(1, ClusterShape::workgroups).max(1))).max(1);
        self.shuffle = Some(Shuffle { seed, window });
    }

    /// The place in the grid of the workgroup with this flat index.
    #[inline(always)]
    fn position(&self, index: u64) -> [u32; 3] {
        if let Some(cluster) = self.cluster {
            return self.position_in_clusters(index, cluster);
        }
        self.grid.position(self.shuffle.map_or(index, |it| it.apply(index, self.workgroups)))
    }

    /// The same where the workgroups of each cluster are counted together.
    #[cold]
    fn position_in_clusters(&self, index: u64, cluster: ClusterShape) -> [u32; 3] {
        let members = u64::from(cluster.workgroups().max(1));
        let number = index / members;
        let number = self.shuffle.map_or(number, |it| it.apply(number, self.workgroups / members));
        let outer =
            Grid { counts: cluster.cluster_of(self.grid.counts), offset: 0 }.position(number);
        let inner = Grid { counts: cluster.size(), offset: 0 }.position(index % members);
        core::array::from_fn(|axis| outer[axis] * cluster.size()[axis] + inner[axis])
    }

    /// The id that the workgroup's waves are given.
    pub fn workgroup_id(&self, index: u64) -> [u32; 3] {
        self.id_and_size(index)[0]
    }

    /// That, and its size, which is smaller at the far edges of a grid that it does not divide.
    #[inline(always)]
    pub fn id_and_size(&self, index: u64) -> [[u32; 3]; 2] {
        let position @ [x, y, z] = self.position(index);
        let size = core::array::from_fn(|i| {
            self.workgroup_size[i].min(self.grid_size[i] - position[i] * self.workgroup_size[i])
        });
        [[x.wrapping_add(self.grid.offset), y, z], size]
    }

    /// The size of the workgroups that are not at a far edge.
    pub fn full_size(&self) -> [u32; 3] {
        self.workgroup_size
    }

    /// MODE, as waves start with it.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// How many VGPRs start with ids of work-items.
    pub fn id_registers(&self) -> usize {
        if self.features.packed_workitem_ids { 1 } else { 1 + self.extra_ids() }
    }

    /// How many axes after the first have ids.
    pub fn extra_ids(&self) -> usize {
        self.descriptor.rsrc2().enable_vgpr_workitem_id().min(2) as usize
    }

    /// The id of a workgroup, and how many from it on have the full size and differ only in their first.
    pub fn full_row(&self, index: u64) -> ([u32; 3], u32) {
        let [id, size] = self.id_and_size(index);
        let whole = self.grid_size[0] / self.workgroup_size[0].max(1);
        let is_regular = size == self.workgroup_size && self.is_in_order();
        (id, if is_regular { whole - self.position(index)[0] } else { 0 })
    }

    /// The word that starts as the first part of the workgroup's id.
    pub fn id_word(&self) -> Word {
        if self.features.ids_in_ttmps { Word::TTMP.plus(9) } else { self.system_sgprs[0] }
    }

    /// How many SGPRs start the same in all waves.
    pub fn user_sgpr_count(&self) -> u8 {
        self.user_sgpr_count
    }

    /// How many SGPRs the launch sets.
    pub fn initial_sgprs(&self) -> u8 {
        let system = self.system_sgprs.iter().filter(|&&word| word != Word::DISCARD);
        self.user_sgpr_count() + system.count() as u8
    }

    /// The word that has a wave's number, where ids are in the trap handler's registers.
    pub const WAVE_ID: Word = Word::TTMP.plus(8);

    /// Whether [`Self::start_wave`] tells apart the waves of a workgroup of the full size, for
    /// code that may or may not read [`Self::WAVE_ID`].
    pub fn do_waves_differ(&self, reads_wave_id: bool) -> bool {
        let items: u32 = self.workgroup_size.iter().product();
        self.layout.waves > 1
            && (items != self.layout.waves * self.layout.lanes
                || self.layout.scratch_bytes != 0
                || (self.features.ids_in_ttmps && reads_wave_id)
                || self.system_sgprs[3] != Word::DISCARD)
    }

    /// Sets the scalar registers that all waves of a workgroup start with.
    #[inline(always)]
    pub fn start_workgroup(&self, registers: Registers, mut id: [u32; 3]) {
        registers.reset(self.layout.lanes);
        if let Some(cluster) = self.cluster {
            let [place, status] = cluster.words_of(id);
            registers.set(Word::TTMP.plus(6), place);
            registers.set(Word::CLUSTER, status);
            id = cluster.cluster_of(id);
        }
        registers.set(Word::MODE, self.mode.into_bits());
        self.user_sgprs
            .into_iter()
            .zip(0..)
            .for_each(|(value, sgpr)| registers.set(Word(sgpr), value));
        if self.features.ids_in_ttmps {
            registers.set(Word::TTMP.plus(7), id[2] << 16 | id[1] & 0xffff);
            registers.set(Word::TTMP.plus(9), id[0]);
        } else {
            self.system_sgprs.into_iter().zip(id).for_each(|(word, id)| registers.set(word, id));
        }
    }

    /// Sets the others, in a workgroup of so many work-items and waves.
    #[inline(always)]
    pub fn start_wave(&self, registers: Registers, [items, waves]: [u32; 2], wave: u32) {
        let first_item = wave * self.layout.lanes;
        let active = (items - first_item).min(self.layout.lanes);
        registers.set_pair(Word::EXEC, u64::MAX.wrapping_shr(active.wrapping_neg()));
        let [.., info, scratch] = self.system_sgprs;
        if self.features.ids_in_ttmps {
            let rsrc2 = self.descriptor.rsrc2();
            let has_y_and_z =
                rsrc2.enable_sgpr_workgroup_id_y() || rsrc2.enable_sgpr_workgroup_id_z();
            registers.set(Self::WAVE_ID, u32::from(has_y_and_z) << 30 | wave << 25);
        }
        if info != Word::DISCARD {
            let number = if self.features.generation > 9 { wave << 20 } else { 0 };
            registers.set(info, u32::from(wave == 0) << 31 | number | wave << 6 | waves);
        }
        let scratch_offset = first_item * self.layout.scratch_bytes;
        if self.features.wide_addresses {
            // Without scratch there is only the aperture to tell, so the waves need not differ.
            let [x, y_z, member] =
                [9, 7, 6].map(|ttmp| u64::from(registers.get(Word::TTMP.plus(ttmp))));
            let base = match self.layout.scratch_bytes {
                0 => ScratchAddress::of_wave(0, 0),
                _ => ScratchAddress::of_wave((x + mix(y_z, member)) as u32, wave),
            };
            registers.set_pair(Word::SCRATCH_BASE, base.into_bits());
        }
        if self.features.architected_scratch {
            registers.set_pair(Word::FLAT_SCRATCH, SCRATCH_BASE + u64::from(scratch_offset));
        } else {
            registers.set(scratch, scratch_offset);
        }
    }

    /// Sets those of its first VGPRs that it starts with.
    #[inline(always)]
    pub fn set_workitem_ids(&self, rows: [&LaneWords; 3], size: [u32; 3], wave: u32) {
        let first_item = wave * self.layout.lanes;
        let extra_ids = self.extra_ids();
        if size[1] == 1 && size[2] == 1 {
            rows[0].iter().zip(0..).for_each(|(id, lane)| id.set(first_item + lane));
        } else {
            let [width, height, _] = size.map(|size| size.max(1));
            let rest = first_item / width;
            let mut x = first_item % width;
            let mut z = rest / height;
            let mut y = rest % height;
            let enabled = (1 << (10 * (extra_ids + 1))) - 1;
            for id in rows[0] {
                id.set((x | y << 10 | z << 20) & enabled);
                x += 1;
                if x == width {
                    x = 0;
                    y += 1;
                    if y == height {
                        y = 0;
                        z += 1;
                    }
                }
            }
        }
        if !self.features.packed_workitem_ids && extra_ids != 0 {
            for axis in (0..=extra_ids).rev() {
                let ids = rows[axis].iter().zip(rows[0]);
                ids.for_each(|(id, packed)| id.set(packed.get() >> (10 * axis) & 0x3ff));
            }
        }
    }
}

fn initial_mode(descriptor: &KernelDescriptor, features: &Features) -> Mode {
    let rsrc1 = descriptor.rsrc1();
    Mode::new()
        .with_round_32(Rounding::from_bits(rsrc1.float_round_mode_32() as u8))
        .with_round_16_64(Rounding::from_bits(rsrc1.float_round_mode_16_64() as u8))
        .with_denormals_32(rsrc1.float_denorm_mode_32())
        .with_denormals_16_64(rsrc1.float_denorm_mode_16_64())
        .with_dx10_clamp(rsrc1.enable_dx10_clamp() && features.ieee_mode)
        .with_ieee(rsrc1.enable_ieee_mode() && features.ieee_mode)
        .with_fp16_overflow(rsrc1.fp16_ovfl())
}

/// The SGPRs that all waves of a dispatch start with. Those that the descriptor counts but does
/// not enable are zero.
fn user_sgprs(
    descriptor: &KernelDescriptor,
    target: Target,
    packet: &KernelDispatch,
    origin: &Origin,
    layout: &WorkgroupLayout,
    memory: &mut MemoryView,
) -> Result<[u32; 32], Violation> {
    let features = target.features();
    let properties = descriptor.properties();
    let fields: [(bool, u128, u32); 7] = [
        (
            properties.enable_sgpr_private_segment_buffer(),
            scratch_resource(SCRATCH_BASE, features.generation, layout.lanes),
            4,
        ),
        (properties.enable_sgpr_dispatch_ptr(), origin.packet_address.into(), 2),
        (properties.enable_sgpr_queue_ptr(), origin.queue_address.into(), 2),
        (properties.enable_sgpr_kernarg_segment_ptr(), packet.kernarg_address.into(), 2),
        (properties.enable_sgpr_dispatch_id(), origin.packet_index.into(), 2),
        (properties.enable_sgpr_flat_scratch_init(), SCRATCH_BASE.into(), 2),
        (properties.enable_sgpr_private_segment_size(), layout.scratch_bytes.into(), 1),
    ];
    let invalid = Cause::InvalidDescriptor.at(packet.kernel_object);
    let mut sgprs = Vec::<u32, 32>::new();
    for (_, value, words) in fields.into_iter().filter(|field| field.0) {
        for word in 0..words {
            sgprs.push((value >> (32 * word)) as u32).or(Err(invalid))?;
        }
    }
    let preload = descriptor.kernarg_preload();
    for word in (0..u64::from(preload.length())).filter(|_| features.kernarg_preload) {
        let offset = (u64::from(preload.offset()) + word) * 4;
        let argument = memory.read_value(packet.kernarg_address.wrapping_add(offset))?;
        sgprs.push(argument).or(Err(invalid))?;
    }
    sgprs.truncate(descriptor.user_sgpr_count(target.arch()) as usize);
    Ok(core::array::from_fn(|sgpr| sgprs.get(sgpr).copied().unwrap_or(0)))
}

fn system_sgprs(descriptor: &KernelDescriptor, features: &Features, first: u8) -> [Word; 5] {
    let rsrc2 = descriptor.rsrc2();
    let enabled = [
        rsrc2.enable_sgpr_workgroup_id_x() && !features.ids_in_ttmps,
        rsrc2.enable_sgpr_workgroup_id_y() && !features.ids_in_ttmps,
        rsrc2.enable_sgpr_workgroup_id_z() && !features.ids_in_ttmps,
        rsrc2.enable_sgpr_workgroup_info(),
        rsrc2.enable_private_segment() && !features.architected_scratch,
    ];
    let mut free = (first..).map(Word);
    enabled.map(|is_enabled| is_enabled.then(|| free.next()).flatten().unwrap_or(Word::DISCARD))
}

//! What each kernel can give to its sites, and how its descriptor grows.

use rocjitsu_isa::{Dialect, Register, RegisterSet};
use rocjitsu_object::{Kernel, KernelDescriptor};

use super::Group;
use crate::analysis::{NONE, flag};
use crate::code::{ID_BYTES, Launch, Room, Wishes};
use crate::insert::kind;
use crate::{Cause, Patcher, Result};

const MAX_WORKGROUP_SIZE: u32 = 1024;
/// VCC, FLAT_SCRATCH and XNACK_MASK, which gfx9 keeps at the end of a wave's SGPRs.
const NAMED_SGPRS: u32 = 6;

/// A kernel's resources in the output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Growth {
    /// The descriptor, but for its entry.
    pub descriptor: KernelDescriptor,
    /// The scratch for each work-item that the patch added. A dispatch must ask for it.
    pub added_scratch_bytes: u32,
    /// The SGPRs that inserted code reaches, counted as metadata does. 0 if there is none.
    pub sgprs: u32,
    /// The same for VGPRs.
    pub vgprs: u32,
    /// The same for AGPRs.
    pub agprs: u32,
    /// The most work-items of a workgroup that fits a compute unit.
    pub max_workgroup_size: u32,
}

/// One past the highest number in a file of registers.
fn extent(used: RegisterSet, file: RegisterSet) -> u32 {
    let numbers = (used & file).last().zip(file.iter().next());
    numbers.map_or(0, |(last, first)| u32::from(last.0 - first.0) + 1)
}

impl Patcher<'_, '_> {
    /// The output's, in a function's wave size.
    pub(crate) fn dialect(&self, function: u32) -> Dialect {
        Dialect { target: self.target, lanes: self.program.functions[function].lanes }
    }

    pub(crate) fn function_of_kernel(&self, kernel: &Kernel) -> Option<u32> {
        Some(self.program.function_of(self.program.line_at(kernel.entry()?)?))
    }

    pub(super) fn group_of(&self, function: u32) -> &Group {
        &self.plan.groups[self.program.functions[function].group]
    }

    /// The VGPRs that the waves of a kernel share on a SIMD, and the work-items for each wave there.
    fn simd(&self, descriptor: &KernelDescriptor) -> (u32, u32) {
        let target = self.target;
        let features = target.features();
        let lanes = descriptor.wave_size(target.arch());
        let simds = u32::from(features.simds_per_cu)
            << u32::from(features.wave32 && descriptor.rsrc1().wgp_mode());
        (u32::from(features.vgprs_per_simd) * 64 / lanes, simds * lanes)
    }

    fn vgpr_block(&self, descriptor: &KernelDescriptor) -> u32 {
        let target = self.target;
        (u32::from(target.features().vgpr_block) * 64 / descriptor.wave_size(target.arch())).max(1)
    }

    /// The most work-items of a workgroup whose VGPRs fit a compute unit of the output's target.
    pub fn max_workgroup_size(&self, descriptor: &KernelDescriptor) -> u32 {
        let (shared, items_a_wave) = self.simd(descriptor);
        let allocated =
            descriptor.vgpr_count(self.target.arch()).next_multiple_of(self.vgpr_block(descriptor));
        (shared / allocated.max(1) * items_a_wave).min(MAX_WORKGROUP_SIZE)
    }

    pub(super) fn find_room(&mut self) -> Result {
        let object = self.program.object;
        let arch = self.target.arch();
        self.plan.groups.truncate(0);
        for function in 0..self.program.functions.count() {
            self.plan.groups.push(Group {
                room: Room { vgprs: self.target.features().vgprs.into(), ..Room::default() },
                stack: self.find_stack(function),
                ..Group::default()
            });
        }
        let described = object
            .described_kernels()
            .map(|it| it.map(|(kernel, metadata)| (kernel, metadata.max_flat_workgroup_size)));
        let has_metadata = object.kernel_metadata().next().is_some();
        let bare = object
            .kernels()
            .map(|kernel| Ok((kernel, if has_metadata { 1 } else { MAX_WORKGROUP_SIZE })));
        for kernel in described.chain(bare) {
            let (kernel, items) = kernel?;
            let (Some(function), Some(descriptor)) =
                (self.function_of_kernel(&kernel), kernel.descriptor)
            else {
                continue;
            };
            let (shared, items_a_wave) = self.simd(&descriptor);
            let block = self.vgpr_block(&descriptor);
            let budget = shared / items.div_ceil(items_a_wave.max(1)).max(1) / block * block;
            let own = descriptor.accum_offset(arch);
            let vgprs =
                budget.saturating_sub(descriptor.vgpr_count(arch).saturating_sub(own)).max(own);
            let stack = self.plan.groups[function].stack;
            let taken = match stack.line {
                NONE => descriptor.private_segment_fixed_size.get(),
                _ => stack.start,
            };
            let offset = taken.checked_next_multiple_of(16).ok_or(Cause::TooLarge)?;
            let group = &mut self.plan.groups[self.program.functions[function].group];
            group.room = Room {
                vgprs: group.room.vgprs.min(vgprs),
                scratch_offset: group.room.scratch_offset.max(offset),
                ids: None,
            };
        }
        self.provide_for_inserts()
    }

    /// Makes room for the ids, and pins the registers that liveness may be wrong about: those that inline
    /// code has for its own, and those that an instruction which is gone would have replaced.
    fn provide_for_inserts(&mut self) -> Result {
        let Self { program, plan, .. } = self;
        for site in self.sites.iter() {
            let insert = &self.inserts[site.insert];
            let group = &mut plan.groups[program.functions[program.function_of(site.line)].group];
            if insert.kind == kind::WORDS {
                group.pinned |= insert.mentioned - insert.overwritten;
            } else if insert.reads_ids && group.room.ids.is_none() {
                let offset = group.room.scratch_offset;
                group.room.ids = Some(offset);
                group.room.scratch_offset = offset.checked_add(ID_BYTES).ok_or(Cause::TooLarge)?;
                group.needs.scratch_bytes = 4;
            }
        }
        for line in (0..program.line_count())
            .filter(|&it| program.lines[it].has(flag::REPLACED | flag::DELETED))
        {
            let function = program.function_of(line);
            let written = program.decode(line, program.dialect(function))?.usage().writes;
            plan.groups[program.functions[function].group].pinned |= written;
        }
        Ok(())
    }

    /// What a function has to start with, if it is a kernel whose launch changes.
    pub(super) fn launch(&self, function: u32) -> Option<Launch> {
        let record = Some(&self.program.functions[function]).filter(|it| it.is_kernel != 0)?;
        let Group { needs, room, .. } = self.group_of(function);
        let wishes = Wishes { scratch: needs.scratch_bytes != 0, ids: room.ids };
        let features = [self.program.object.target(), self.target].map(|it| it.features());
        Launch::of(record.descriptor, features, wishes)
    }

    /// A kernel's resources, once the output has been measured.
    pub(super) fn grown(&self, kernel: &Kernel) -> Option<Growth> {
        let function = self.function_of_kernel(kernel)?;
        let old = kernel.descriptor?;
        let target = self.target;
        let Group { needs, room, .. } = self.group_of(function);
        let arch = target.arch();
        let features = target.features();
        let mut new = old;
        let mut used = needs.registers;
        if let Some(launch) = self.launch(function) {
            new = launch.new;
            used |= launch.registers();
        }
        if needs.scratch_bytes != 0 {
            let saved = needs.scratch_bytes.try_into().unwrap_or(u32::MAX);
            let own = old.private_segment_fixed_size.get().max(self.options.dynamic_stack_bytes);
            let stack = own.saturating_sub(self.plan.groups[function].stack.start);
            new.private_segment_fixed_size.set(match self.moved_stack(function) {
                Some(start) => start.saturating_add(stack),
                None => room.scratch_offset.saturating_add(saved),
            });
            new.compute_pgm_rsrc2.set(new.rsrc2().with_enable_private_segment(true).into_bits());
        }
        let [mut vgprs, agprs] =
            [RegisterSet::VGPRS, RegisterSet::AGPRS].map(|file| extent(used, file));
        let old_vgprs = old.accum_offset(arch);
        let mut total = vgprs.max(agprs);
        if features.unified_vgprs && total != 0 {
            let first_agpr = vgprs.max(old_vgprs).next_multiple_of(4).clamp(4, 256);
            total = first_agpr + agprs.max(old.vgpr_count(arch).saturating_sub(old_vgprs));
            new.compute_pgm_rsrc3
                .set(new.rsrc3().with_accum_offset(first_agpr / 4 - 1).into_bits());
        }
        vgprs = total;
        let granule = (u32::from(features.vgpr_granule) * 64 / old.wave_size(arch)).max(1);
        let mut rsrc1 = old.rsrc1();
        rsrc1.set_granulated_workitem_vgpr_count(
            total
                .div_ceil(granule)
                .saturating_sub(1)
                .clamp(rsrc1.granulated_workitem_vgpr_count(), 63),
        );
        let named = if features.generation == 9 { NAMED_SGPRS } else { 2 };
        let mut sgprs = 0;
        if !(used - RegisterSet::run(Register::EXEC, 2)).is_empty() {
            // The kernel's own count may have had no room for the named ones.
            let own = self.program.functions[self.program.functions[function].group].mentioned;
            sgprs = extent(used | own, RegisterSet::SGPRS) + named;
        }
        if features.generation == 9 && sgprs != 0 {
            let granules =
                (sgprs.div_ceil(8) - 1).clamp(rsrc1.granulated_wavefront_sgpr_count(), 15);
            rsrc1.set_granulated_wavefront_sgpr_count(granules);
        }
        new.compute_pgm_rsrc1.set(rsrc1.into_bits());
        Some(Growth {
            descriptor: new,
            added_scratch_bytes: new
                .private_segment_fixed_size
                .get()
                .saturating_sub(old.private_segment_fixed_size.get()),
            sgprs,
            vgprs,
            agprs,
            max_workgroup_size: self.max_workgroup_size(&new),
        })
    }

    /// What a kernel of the input has become.
    pub fn growth(&mut self, kernel: &Kernel) -> Result<Growth> {
        self.measure()?;
        Ok(self.grown(kernel).ok_or(Cause::NoSuchKernel)?)
    }
}

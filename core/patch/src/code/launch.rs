//! Giving a kernel what it expects at its start, where its descriptor has to ask for something else.
//!
//! User and system SGPRs are packed, so one that is added or dropped shifts those behind it. The kernel
//! starts by moving them back.

use rocjitsu_isa::{Features, Op, Register, RegisterSet, Role, Special, Value};
use rocjitsu_object::KernelDescriptor;

use super::emitter::{Emitter, constant};

/// The immediate of `s_getreg` and `s_setreg`.
pub const fn hardware_field(register: u32, offset: u32, bits: u32) -> u32 {
    register | offset << 6 | (bits - 1) << 11
}

/// gfx10's low half. The high one is next.
const FLAT_SCRATCH: u32 = hardware_field(20, 0, 32);
const FLAT_SCRATCH_HALVES: [Special; 2] = [Special::FlatScratchLo, Special::FlatScratchHi];
/// Registers that no launch fills.
const SPARE_SGPRS: Register = Register(40);
const SPARE_VGPR: Register = Register::V0.plus(3);

/// The work-item's ids, ten bits each, and then the workgroup's three.
pub const ID_BYTES: u32 = 16;

/// What a launch may put into SGPRs, in their order, with the words of each.
const INPUTS: [u16; 12] = [4, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1];
const RESOURCE: usize = 0;
const SCRATCH_BASE: usize = 5;
const FIRST_SYSTEM: usize = 7;
const WAVE_OFFSET: usize = 11;

/// The first SGPR of each input that a kernel has.
type Places = [Option<Register>; INPUTS.len()];

/// A bit for each input.
fn enabled(descriptor: &KernelDescriptor, features: &Features) -> u32 {
    let system =
        descriptor.compute_pgm_rsrc2.get() >> 7 & if features.ids_in_ttmps { 8 } else { 15 };
    let has_offset = descriptor.rsrc2().enable_private_segment() && !features.architected_scratch;
    u32::from(descriptor.kernel_code_properties.get() & 0x7f)
        | system << FIRST_SYSTEM
        | u32::from(has_offset) << WAVE_OFFSET
}

fn words(inputs: u32) -> u32 {
    INPUTS.iter().zip(0..12).map(|(&words, bit)| u32::from(words) * (inputs >> bit & 1)).sum()
}

fn places(descriptor: &KernelDescriptor, features: &Features) -> Places {
    let inputs = enabled(descriptor, features);
    let user = !(u32::MAX << FIRST_SYSTEM);
    core::array::from_fn(|input| {
        let earlier = inputs & !(u32::MAX << input);
        let first = match input {
            ..FIRST_SYSTEM => words(earlier),
            _ => descriptor.rsrc2().user_sgpr_count() + words(earlier & !user),
        };
        (inputs >> input & 1 != 0).then_some(Register(first as u16))
    })
}

/// What the new code asks of a kernel's launch.
#[derive(Clone, Copy)]
pub struct Wishes {
    pub scratch: bool,
    /// The place in scratch where probes find their ids.
    pub ids: Option<u32>,
}

pub struct Launch {
    old: Places,
    places: Places,
    pub new: KernelDescriptor,
    /// The work-item ids that the kernel itself takes.
    dimensions: u32,
    wishes: Wishes,
    features: &'static Features,
}

impl Launch {
    /// The launch of a kernel that was built for one set of features and runs on another, unless that
    /// stays as it was. If its user SGPRs shift, a kernel gives up preloading and runs the prologue that
    /// loads instead.
    pub fn of(
        old: KernelDescriptor,
        [before, features]: [&'static Features; 2],
        wishes: Wishes,
    ) -> Option<Self> {
        let mut properties = old.properties();
        let mut rsrc2 = old.rsrc2();
        let sets_scratch_up = wishes.scratch && !features.architected_scratch;
        let loses_resource = features.architected_scratch && !before.architected_scratch;
        if sets_scratch_up {
            properties.set_enable_sgpr_flat_scratch_init(true);
            rsrc2.set_enable_private_segment(true);
        } else if loses_resource {
            properties.set_enable_sgpr_private_segment_buffer(false);
            properties.set_enable_sgpr_flat_scratch_init(false);
        }
        if wishes.ids.is_some() {
            rsrc2.set_enable_sgpr_workgroup_id_x(true);
            rsrc2.set_enable_sgpr_workgroup_id_y(true);
            rsrc2.set_enable_sgpr_workgroup_id_z(true);
            rsrc2.set_enable_vgpr_workitem_id(2);
        }
        let mut new = old;
        new.kernel_code_properties.set(properties.into_bits());
        new.compute_pgm_rsrc2.set(rsrc2.into_bits());
        if properties != old.properties() {
            new.kernarg_preload.set(0);
            rsrc2.set_user_sgpr_count(words(u32::from(properties.into_bits() & 0x7f)));
        }
        let system = words(enabled(&new, features) >> FIRST_SYSTEM << FIRST_SYSTEM);
        if features.user_sgpr_bug && !before.user_sgpr_bug && properties.enable_wavefront_size32() {
            rsrc2.set_user_sgpr_count(rsrc2.user_sgpr_count().max(16 - system));
        }
        new.compute_pgm_rsrc2.set(rsrc2.into_bits());
        (new != old || sets_scratch_up || loses_resource || wishes.ids.is_some()).then(|| Self {
            old: places(&old, before),
            places: places(&new, features),
            new,
            dimensions: old.rsrc2().enable_vgpr_workitem_id() + 1,
            wishes,
            features,
        })
    }

    /// The registers that it uses.
    pub fn registers(&self) -> RegisterSet {
        let mut used = RegisterSet::from(Register(0));
        for places in [self.old, self.places] {
            places
                .iter()
                .zip(INPUTS)
                .for_each(|(it, words)| used.add(it.unwrap_or(Register::END), words));
        }
        if self.wishes.scratch {
            used.add(SPARE_SGPRS, 2);
        }
        if self.wishes.ids.is_some() { used | SPARE_VGPR } else { used }
    }

    pub fn emit(&self, asm: &mut Emitter) {
        if let (true, Some(base), Some(offset)) =
            (self.wishes.scratch, self.places[SCRATCH_BASE], self.places[WAVE_OFFSET])
        {
            set_flat_scratch(asm, base, offset);
        }
        if let Some(offset) = self.wishes.ids {
            self.store_ids(asm, offset);
        }
        let moves = self.old.iter().zip(self.places).zip(INPUTS).flat_map(|((old, new), words)| {
            (0..words).filter_map(move |word| Some([(*old)?.plus(word), new?.plus(word)]))
        });
        // The order of the inputs is kept, so no move overwrites what a later one reads.
        let down = moves.clone().filter(|[to, from]| to < from);
        for [to, from] in down.chain(moves.rev().filter(|[to, from]| to > from)) {
            asm.alu(Op::SMovB32, to, [from.into()]);
        }
        // The hardware's FLAT_SCRATCH points at the wave's own scratch, so that has the offset 0.
        let lost = |input: usize| {
            self.old
                .get(input)
                .zip(self.places.get(input))
                .and_then(|(old, new)| old.filter(|_| new.is_none()))
        };
        if let Some(resource) = lost(RESOURCE) {
            scratch_resource(asm, resource);
        }
        if let Some(base) = lost(SCRATCH_BASE) {
            asm.alu(Op::SMovB64, base, [Value::Special(Special::FlatScratchLo)]);
        }
        if let Some(offset) = lost(WAVE_OFFSET) {
            asm.alu(Op::SMovB32, offset, [constant(0)]);
        }
        asm.settle();
    }

    /// Stores the ids in every lane, since a probe may run with all of them on.
    fn store_ids(&self, asm: &mut Emitter, offset: u32) {
        let [x, y, z] = [0, 1, 2].map(|axis| Register::V0.plus(axis));
        let base = SPARE_SGPRS;
        asm.alu(Op::SMovB32, base, [constant(offset)]);
        let workgroup = self.places.iter().skip(FIRST_SYSTEM).take(3).flatten();
        for _ in 0..2 {
            if self.features.packed_workitem_ids {
                asm.scratch(true, x, base, 0);
            } else {
                asm.alu(Op::VLshlAddU32, SPARE_VGPR, [z.into(), constant(10), y.into()]);
                asm.alu(Op::VLshlAddU32, SPARE_VGPR, [SPARE_VGPR.into(), constant(10), x.into()]);
                asm.scratch(true, SPARE_VGPR, base, 0);
            }
            for (&id, place) in workgroup.clone().zip([4, 8, 12]) {
                asm.alu(Op::VMovB32, SPARE_VGPR, [id.into()]);
                asm.scratch(true, SPARE_VGPR, base, place);
            }
            asm.invert_exec();
        }
        asm.wait_for_memory();
        if self.features.packed_workitem_ids && self.dimensions < 3 {
            asm.alu(Op::VAndB32, x, [constant(!(u32::MAX << (10 * self.dimensions))), x.into()]);
        }
    }
}

fn set_flat_scratch(asm: &mut Emitter, base: Register, wave_offset: Register) {
    asm.alu(Op::SAddU32, SPARE_SGPRS, [base.into(), wave_offset.into()]);
    asm.alu(Op::SAddcU32, SPARE_SGPRS.plus(1), [base.plus(1).into(), constant(0)]);
    for (half, name) in (0..).zip(FLAT_SCRATCH_HALVES) {
        let source = (Role::Src0, SPARE_SGPRS.plus(half).into());
        let field = (Role::Immediate, Value::Immediate(FLAT_SCRATCH + u32::from(half)));
        match asm.generation() {
            9 => asm.emit(Op::SMovB32, &[(Role::Dst, Value::Special(name)), source]),
            _ => asm.emit(Op::SSetregB32, &[field, source]),
        }
    }
}

/// Fills four SGPRs with the buffer resource for the wave's scratch.
pub fn scratch_resource(asm: &mut Emitter, first: Register) {
    const SWIZZLED: u32 = 1 << 31;
    for (half, name) in (0..).zip(FLAT_SCRATCH_HALVES) {
        let field = (Role::Immediate, Value::Immediate(FLAT_SCRATCH + u32::from(half)));
        match asm.generation() {
            9 => asm.alu(Op::SMovB32, first.plus(half), [Value::Special(name)]),
            _ => asm.emit(Op::SGetregB32, &[(Role::Dst, first.plus(half).into()), field]),
        }
    }
    // Each lane adds its number and has a word in turn. RDNA also wants a format and a kind of check.
    let layout = 1 << 23
        | (u32::from(asm.mask_words()) + 1) << 21
        | if asm.generation() == 9 { 0 } else { 0x3101_6000 };
    asm.alu(Op::SOrB32, first.plus(1), [first.plus(1).into(), constant(SWIZZLED)]);
    asm.alu(Op::SMovB32, first.plus(2), [constant(!0)]);
    asm.alu(Op::SMovB32, first.plus(3), [constant(layout)]);
}

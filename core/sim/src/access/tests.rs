//! Every fast handler against the per-lane definition. What that definition must give is tested
//! from outside, in `c-tests/vm/access_test.cpp`.

use core::mem::MaybeUninit;
use core::ptr::NonNull;

use rocjitsu_isa::{Addressing, AtomicOp, MemOp, Transfer, Verb};
use rocjitsu_isa::{Dialect, Instruction, Modifier, Role, Target, Value};
use rocjitsu_seeded::Random;
use rocjitsu_semantics::memory::scratch_resource;
use rocjitsu_semantics::places::{PRIVATE_APERTURE, SHARED_APERTURE, Setting};
use rocjitsu_semantics::registers::Registers;
use rocjitsu_semantics::registers::{Row, Word};
use rocjitsu_semantics::{HostBackend, Mode};
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes};

use super::lane::{per_lane, scalar};
use super::{Access, Handler};
use crate::fault::{Cause, Violation};
use crate::host::{Callbacks, Host};
use crate::lock::Lock;
use crate::memory::{MemoryView, Permission, Region, RegionTable, SCRATCH_BASE, ScratchAddress};
use crate::products::PRESETS;
use crate::queues::{Dispatch, KernelDispatch, Origin};
use crate::wave::Context;

const VGPRS: u16 = 16;
const SCRATCH_BYTES: u32 = 48;
/// The first region crosses a multiple of 4 GiB, and the second follows it at once.
const START: u64 = (2 << 32) - 2048;
const SIZES: [usize; 2] = [4096, 1001];
const LDS_BYTES: usize = 2560;

#[derive(Clone, PartialEq, FromBytes, IntoBytes, Immutable)]
#[repr(C, align(64))]
struct State {
    registers: [u8; Registers::bytes(VGPRS)],
    memory: [u8; 5120],
    lds: [u8; LDS_BYTES],
    scratch: [u8; 3 * 64 * SCRATCH_BYTES as usize],
}

impl State {
    fn registers(&mut self) -> Registers<'_> {
        // SAFETY: the file is aligned, and borrowed.
        unsafe { Registers::new(NonNull::from(&mut self.registers).cast(), VGPRS) }
    }

    /// Runs an access in the second of three waves.
    fn run(
        &mut self,
        access: &Access,
        second_region: Permission,
        hinted: u64,
    ) -> Result<(), Violation> {
        let region =
            |address, host, size: usize, access| Region::new(address, size as u64, host, access);
        let mut storage = vec![MaybeUninit::uninit(); RegionTable::room(2).unwrap()];
        let mut table = RegionTable::carve(&mut &mut storage[..], 2).unwrap();
        let host = self.memory.as_mut_ptr();
        let [first, second] = SIZES;
        table.insert(region(START, host, first, Permission::DATA)).unwrap();
        table
            .insert(region(START + first as u64, host.wrapping_add(first), second, second_region))
            .unwrap();
        let table = Lock::new(table);
        let mut memory = MemoryView::new(&table);
        let scratch_size = self.scratch.len();
        memory.set_scratch(region(
            SCRATCH_BASE,
            self.scratch.as_mut_ptr(),
            scratch_size,
            Permission::DATA,
        ));
        let packet = KernelDispatch {
            workgroup_size: [1; 3],
            kernel_object: SCRATCH_BASE,
            ..Default::default()
        };
        let scratch = self.scratch;
        self.scratch.fill(0);
        let dispatch =
            Dispatch::new(Target::Gfx900, &packet, &Origin::default(), &mut memory).unwrap();
        self.scratch = scratch;
        // The shortcuts only look at the region that the hint names.
        memory.region(hinted, Permission::NONE, &access.hint);
        access.run(&mut Context {
            lds: region(0, self.lds.as_mut_ptr(), LDS_BYTES, Permission::DATA),
            registers: self.registers(),
            memory: &mut memory,
            scratch_bytes: SCRATCH_BYTES,
            host: &Host::enter(&Callbacks::default(), Default::default()),
            wave_sync: &Default::default(),
            elapsed: 0,
            wave: 1,
            waves: Default::default(),
            named: &Default::default(),
            cluster: &Default::default(),
            topology: &PRESETS[0].topology,
            cu: 0,
            polls: Default::default(),
            dispatch: &dispatch,
            workgroup: 0,
            pc: 0,
            lane: None,
            violation: Cause::InvalidInstruction.into(),
            listener: None,
            yields: false,
            debugging: None,
            witnessed: 0,
            last_poll: None,
        })
    }
}

/// The template with other registers, which often overlap, and other offsets.
fn random_instruction(random: &mut Random, mut instruction: Instruction) -> Instruction {
    for operand in instruction.clone().operands() {
        let value = match (operand.value, operand.role) {
            (Value::Vgpr(_), _) => Value::Vgpr(random.pick(&[0, 2, 4, 8])),
            (_, Role::Base) => Value::Sgpr(4),
            (_, Role::Offset) => Value::Sgpr(8),
            _ => Value::Sgpr(16),
        };
        instruction = instruction.with_value(operand.role, value).unwrap_or(instruction);
    }
    let scales = random.pick(&[0, 1]);
    instruction = instruction.with_modifier(Modifier::ScaleOffset, scales).unwrap_or(instruction);
    for modifier in [Modifier::Offset, Modifier::Offset0, Modifier::Offset1] {
        let offset = random.pick(&[0, 0, 1, 2, 8, 16, -8]);
        instruction = instruction.with_modifier(modifier, offset).unwrap_or(instruction);
    }
    instruction
}

/// Offsets that are mostly below `size`, in the shapes that the handlers tell apart.
fn random_offsets(random: &mut Random, size: usize, bytes: u32) -> [u32; 64] {
    let shape = random.below(7);
    let aligned = random.below(5) != 0;
    let mask = if aligned { !(bytes.next_power_of_two() - 1) } else { !0 };
    let starts = [(); 8].map(|()| random.below(size) as u32 & mask);
    let start = random.pick(&[0, (starts[0] / 4) & mask, starts[0], bytes.wrapping_neg()]);
    let mut offsets = core::array::from_fn(|lane| match shape {
        0 => start,
        1 | 2 => start.wrapping_add(lane as u32 * bytes),
        3 => starts[lane / 16],
        4 => ((starts[lane / 16] / 2) & mask) + lane as u32 % 16 * bytes,
        5 => starts[lane / 3 % 8],
        _ => random.below(size - 16) as u32 & mask,
    });
    if random.below(4) == 0 {
        let stray = [u32::MAX, 1 << 31, size as u32 - random.below(8) as u32, starts[7]];
        offsets[random.below(64)] = random.pick(&stray);
    }
    offsets
}

/// Aims the access's operands at memory, mostly.
fn aim(random: &mut Random, access: &Access, registers: Registers, dialect: Dialect) {
    let features = dialect.target.features();
    let lanes = u32::from(dialect.lanes);
    registers.reset(lanes);
    let bits = random.bits(64);
    let run = u64::MAX >> random.below(64) << random.below(20);
    registers.set_pair(Word::EXEC, random.pick(&[u64::MAX, u64::MAX, u64::MAX, bits, run, 0]));
    registers.set(Word::M0, random.pick(&[0, 64, 2400]));
    let own_scratch = SCRATCH_BASE + u64::from(lanes * SCRATCH_BYTES);
    registers.set_pair(Word::FLAT_SCRATCH, own_scratch);

    let global = (START + random.pick(&[0, 2048, 2048, 4096]), random.pick(&[1000, 2048, 5200]));
    let lds = (SHARED_APERTURE, LDS_BYTES);
    let mut private = (PRIVATE_APERTURE, SCRATCH_BYTES as usize);
    if features.wide_addresses {
        let base = ScratchAddress::of_wave(0, 1);
        registers.set_pair(Word::SCRATCH_BASE, base.into_bits());
        private.0 = base.with_lane(random.pick(&[0, 5])).into_bits();
    }
    let (mut base, mut size) = match access.op.addressing {
        Addressing::Lds => lds,
        Addressing::Scratch => private,
        Addressing::Flat => random.pick(&[global, lds, private]),
        _ => global,
    };
    registers.set_pair(Word(4), if access.op.addressing == Addressing::Scratch { 8 } else { base });
    registers.set(Word(8), random.pick(&[0, 0, 16, 4 * lanes]));
    if let Addressing::Buffer | Addressing::IndexedBuffer | Addressing::ScalarBuffer =
        access.op.addressing
    {
        // A format that exists on every generation, or none, and mostly raw bounds.
        let flags = random.pick(&[4, 4, 4, 4, 0]) << 15 | random.pick(&[3, 3, 3, 0, 1, 2]) << 28;
        let mut resource = u128::from(base - random.pick(&[0, 0, 0, 16]))
            | random.pick(&[0, 250, 512, 2048, 0xffff_ffff]) << 64
            | flags << 96;
        if features.wide_addresses {
            let records = resource >> 64 & 0xffff_ffff;
            let stride = random.pick(&[0, 0, 16]) << 108 | random.pick(&[0, 0, 0, 1, 2]) << 124;
            resource = u128::from(resource as u64) | records << 57 | stride;
        } else if random.below(3) == 0 {
            resource = scratch_resource(own_scratch, features.generation, lanes);
            size = private.1;
        }
        registers.set_pair(Word(4), resource as u64);
        registers.set_pair(Word(6), (resource >> 64) as u64);
    }
    let [low, high] = access.address_operand;
    if high == Row::ZERO || access.op.addressing == Addressing::IndexedBuffer {
        base = 0;
    }
    let stray = random.below(64 * 8);
    for (lane, offset) in
        random_offsets(random, size, access.op.bytes.min(16).into()).into_iter().enumerate()
    {
        let address = if lane == stray && base != 0 { lds.0 } else { base }
            + u64::from(offset / u32::from(access.scale));
        for (row, word) in [(low, address), (high, address >> 32)] {
            if row != Row::ZERO {
                registers.row(row)[lane].set(word as u32);
            }
        }
    }
    if access.op.is_async && access.data[0] != Row::ZERO && access.data[0] != low {
        let slots = random_offsets(random, LDS_BYTES, access.op.bytes.into());
        registers.row(access.data[0]).iter().zip(slots).for_each(|(cell, slot)| cell.set(slot));
    }
}

fn setting(target: Dialect, backend: HostBackend) -> Setting {
    Setting {
        numerics: crate::Numerics::default(),
        features: target.target.features(),
        backend,
        mode: Mode::new(),
        index: 0,
        lanes: target.lanes,
        first_agpr: VGPRS,
        registers: VGPRS,
    }
}

fn templates(target: Dialect) -> impl Iterator<Item = Instruction> {
    Instruction::opcodes(target)
        .filter(|opcode| opcode.op().facts().memory.is_some())
        .flat_map(move |opcode| opcode.templates(target))
}

/// The per-lane handler, for an instruction that has a faster one.
fn definition(op: MemOp) -> Option<Handler> {
    let is_plain =
        matches!(op.transfer, Transfer::Plain | Transfer::Pair(_) | Transfer::ComparandFirst);
    Some(match op.verb {
        Verb::Load if op.is_scalar() => scalar::load_checked,
        _ if !is_plain || !op.has_lanes() => return None,
        Verb::Load if op.via_lds => per_lane::load_to_lds,
        Verb::Load => per_lane::load,
        Verb::Store if op.is_async => per_lane::store_from_lds,
        Verb::Store if !op.via_lds => per_lane::store,
        Verb::Atomic(AtomicOp::BarrierArrive) => return None,
        Verb::Atomic(_) => per_lane::atomic,
        _ => return None,
    })
}

#[test]
fn every_back_end_agrees_with_the_per_lane_path() {
    let random = &mut Random::new(1);
    let mut noise = State::new_zeroed();
    random.fill_bytes(noise.as_mut_bytes());
    let mut cases = 0;
    let mut faults = 0;
    for target in
        [Target::Gfx900, Target::Gfx950, Target::Gfx1030, Target::Gfx1201, Target::Gfx1250]
            .into_iter()
            .flat_map(Dialect::all_of)
    {
        for template in templates(target) {
            let is_move = matches!(template.mem_op().unwrap().verb, Verb::Load | Verb::Store);
            for _ in 0..if is_move { 30 } else { 6 } {
                let instruction = random_instruction(random, template);
                let op = instruction.mem_op().unwrap();
                let lower = |backend| Access::lower(&instruction, op, &setting(target, backend));
                let Ok(Some(mut reference)) = lower(HostBackend::PORTABLE) else { continue };
                reference.handler = definition(op).unwrap_or(reference.handler);
                let second_region = random.pick(&[Permission::DATA, Permission::READ]);
                let hinted = START + random.pick(&[0, 0, SIZES[0] as u64]);
                let mut before = noise.clone();
                aim(random, &reference, before.registers(), target);
                let mut expected = before.clone();
                let outcome = expected.run(&reference, second_region, hinted);
                cases += 1;
                faults += u32::from(outcome.is_err());
                for backend in HostBackend::all() {
                    let mut state = before.clone();
                    let access = lower(backend).unwrap().unwrap();
                    assert_eq!(
                        state.run(&access, second_region, hinted),
                        outcome,
                        "{instruction:?}"
                    );
                    assert!(state == expected, "{instruction:?} on {backend:?}, case {cases}");
                }
            }
        }
    }
    assert!(faults > cases / 20 && faults < cases / 2, "{faults} faults in {cases} cases");
}

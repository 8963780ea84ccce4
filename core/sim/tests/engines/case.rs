//! A random kernel with its launch. It sets its registers, runs a random body, and stores some of them.

use rocjitsu_isa::{Dialect, Instruction, Modifier, Op, Role, Special, Value};
use rocjitsu_object::{KernelDescriptor, Properties, Rsrc1, Rsrc2, Rsrc3};
use rocjitsu_seeded::Random;
use zerocopy::IntoBytes;

use crate::menu::Menu;
use crate::program::*;

pub const CODE: u64 = 1 << 32;
/// Where the registers' first values are, a row for each, and where each work-item leaves its last.
pub const SEEDS: u64 = 5 << 32;
pub const DUMP: u64 = 6 << 32;
pub const DUMP_WORDS: u32 = 64;
const BUFFER_BYTES: u32 = 16384;
const LDS_BYTES: u32 = 8192;
const SCRATCH_BYTES: u32 = 256;
const VGPRS: u32 = 64;
/// The SGPRs that a body may use as it likes.
const SGPRS: u8 = 16;

/// The workgroup's number, and registers for moments.
const GROUP: Value = Value::Sgpr(40);
const V: [Value; 2] = [Value::Vgpr(38), Value::Vgpr(37)];
const S: [Value; 2] = [Value::Sgpr(42), Value::Sgpr(43)];

/// A wave that runs fewer instructions is never interrupted, so that such waves race in the same order
/// on every engine.
const UNINTERRUPTED: u32 = 3500;

pub struct Case {
    pub dialect: Dialect,
    pub code: Vec<Instruction>,
    /// How many instructions come before those that store the registers.
    pub dump_start: usize,
    denormals: u32,
    pub size: [u32; 2],
    pub workgroups: u32,
    pub budget: u64,
    pub is_counted: bool,
    /// The buffer's address. Some buffers cross a multiple of 4 GiB.
    pub base: u64,
    pub buffer: Vec<u32>,
    pub seeds: Vec<u32>,
}

impl Case {
    /// One that `is_long` runs often enough to get hot.
    pub fn new(menu: &Menu, random: &mut Random, is_long: bool) -> Self {
        let is_loop = is_long && random.below(2) == 0;
        let rounds = if is_loop { 900 } else { random.pick(&[1, 1, 4, 7, 12]) };
        let items = random.pick(&[3, 8, 20, if is_long { 12 } else { 80 }]);
        let mut writer = Writer {
            steps: [(); PATTERNS as usize].map(|()| random.pick(&[0, 0, 1, 2, 4, 4, 4, 8, 16, 12])),
            vgprs: random.pick(&[4, 6, 12, 32]),
            is_plain: random.below(2) == 0,
            has_rivals: random.below(2) == 0,
            menu,
            random,
            rounds,
            weight: 1,
            work: 0,
        };
        let body = writer.repeated(0, rounds, items);
        let lanes = u32::from(menu.dialect.lanes);
        let sizes = [[2 * lanes, 1], [256, 1], [100, 1], [16, 8], [8, 16], [20, 3]];
        let size = if writer.has_rivals && writer.work < UNINTERRUPTED {
            writer.random.pick(&sizes)
        } else {
            [lanes, 1]
        };
        let waves = (size[0] * size[1]).div_ceil(lanes);
        let workgroups = match writer.work < UNINTERRUPTED {
            true if is_long && !is_loop => 500 / waves,
            true => writer.random.pick(&[1, 2, 3]),
            false => 1,
        };
        let random = &mut *writer.random;
        let mut case = Self {
            dialect: menu.dialect,
            code: Vec::new(),
            dump_start: 0,
            denormals: random.pick(&[3, 3, 0]),
            size,
            is_counted: random.below(4) == 0,
            workgroups,
            budget: if waves * workgroups == 1 { random.pick(&[u64::MAX, 300]) } else { u64::MAX },
            base: random.pick(&[2 << 32, 2 << 32, (3 << 32) - 3000]),
            buffer: (0..BUFFER_BYTES / 4).map(|_| random.word()).collect(),
            seeds: Vec::new(),
        };
        case.set_ids(menu);
        case.set_scalars(&mut writer);
        case.set_vectors(&mut writer);
        case.code.extend(body);
        case.dump_start = case.code.len();
        case.dump(&mut writer);
        case
    }

    fn compute(&mut self, menu: &Menu, op: Op, values: &[Value]) {
        self.code.push(menu.compute(op, values));
    }

    fn set(&mut self, menu: &Menu, first: u8, words: &[u32]) {
        for (&word, sgpr) in words.iter().zip(first..) {
            self.compute(menu, Op::SMovB32, &[Value::Sgpr(sgpr), number(word)]);
        }
    }

    /// Sets a row to `source * factor + addend`.
    fn affine(&mut self, menu: &Menu, row: Value, source: Value, factor: u32, addend: Value) {
        self.compute(menu, Op::SMovB32, &[S[1], number(factor)]);
        self.compute(menu, Op::VMadU32U24, &[row, source, S[1], addend]);
    }

    fn set_ids(&mut self, menu: &Menu) {
        let features = self.dialect.target.features();
        let group = match features.architected_scratch {
            true if self.dialect.target.name().starts_with("gfx12") => Value::Ttmp(9),
            true => Value::Sgpr(0),
            false => Value::Sgpr(4),
        };
        self.compute(menu, Op::SMovB32, &[GROUP, group]);
        if !features.architected_scratch {
            let to = |word: u8| Value::Sgpr(SCRATCH + word);
            self.compute(menu, Op::SAddU32, &[to(0), Value::Sgpr(0), Value::Sgpr(5)]);
            self.compute(menu, Op::SAddcU32, &[to(1), Value::Sgpr(1), number(0)]);
            self.compute(menu, Op::SMovB64, &[to(2), Value::Sgpr(2)]);
        }
        let [x, y] = [Value::Vgpr(0), Value::Vgpr(1)];
        if features.packed_workitem_ids {
            self.compute(menu, Op::VBfeU32, &[y, x, number(10), number(10)]);
            self.compute(menu, Op::VAndB32, &[x, number(0x3ff), x]);
        }
        self.affine(menu, ITEM, y, self.size[0], x);
        // Lanes that are no work-items have no ids, so they stand in for the first.
        if !(self.size[0] * self.size[1]).is_multiple_of(self.dialect.lanes.into()) {
            let mov = menu.on_masks(Op::SMovB32, Op::SMovB64);
            self.compute(menu, mov, &[VCC, EXEC]);
            self.compute(menu, mov, &[EXEC, number(!0)]);
            self.compute(menu, Op::VCndmaskB32, &[ITEM, number(0), ITEM]);
        }
    }

    fn set_scalars(&mut self, Writer { menu, random, .. }: &mut Writer) {
        let [low, high] = [self.base as u32, (self.base >> 32) as u32];
        self.set(menu, BASE, &[low, high, 16, 0]);
        let features = self.dialect.target.features();
        let format = if features.generation == 9 { 0x2_7000 } else { 0x3101_6000 };
        let resource = match random.pick(&[BUFFER_BYTES, BUFFER_BYTES, 1100]) {
            bytes if features.wide_addresses => [low, high | bytes << 25, bytes >> 7, 0],
            bytes => [low, high, bytes, format],
        };
        self.set(menu, RESOURCE, &resource);
        for sgpr in (0..SGPRS).map(Value::Sgpr).chain([VCC, Value::Special(Special::VccHi)]) {
            let word =
                number(if random.below(2) == 0 { random.word() } else { random.below(300) as u32 });
            match random.below(3) {
                0 => self.compute(menu, Op::SAddU32, &[sgpr, GROUP, word]),
                _ => self.compute(menu, Op::SMovB32, &[sgpr, word]),
            }
        }
        self.compute(menu, Op::SMovB32, &[Value::Special(Special::M0), number(!0)]);
    }

    /// Loads a row with some words, by the low bits of the work-items' numbers.
    fn load(&mut self, menu: &Menu, row: u16, word: impl FnMut(u32) -> u32) {
        let address = SEEDS + 4 * self.seeds.len() as u64;
        self.seeds.extend((0..64).map(word));
        self.set(menu, 42, &[address as u32, (address >> 32) as u32]);
        self.compute(menu, Op::VAndB32, &[V[0], number(63), ITEM]);
        self.compute(menu, Op::VLshlrevB32, &[V[0], number(2), V[0]]);
        let operands = [(Role::Base, S[0]), (Role::Address, V[0]), (Role::Dst, Value::Vgpr(row))];
        self.code.push(menu.make(Op::GlobalLoadDword, &operands));
    }

    fn set_vectors(&mut self, writer: &mut Writer) {
        let Writer { menu, random, vgprs, .. } = writer;
        for row in 0..*vgprs + 4 {
            let sgpr = Value::Sgpr(random.below(SGPRS.into()) as u8);
            let factor = random.pick(&[0, 1, 1, 4, 12, 4096]);
            match random.below(4) {
                0 => self.affine(menu, Value::Vgpr(row), ITEM, factor, number(0)),
                1 => {
                    self.compute(menu, Op::VMovB32, &[V[0], sgpr]);
                    self.affine(menu, Value::Vgpr(row), ITEM, factor, V[0]);
                }
                _ => self.load(menu, row, |_| random.word()),
            }
        }
        self.load(menu, JITTER, |_| random.pick(&[0, 0, 0, 4]));
        match random.below(2) {
            0 => self.load(menu, PRIVATE, |_| random.pick(&[0, 16, 32])),
            _ => self.compute(menu, Op::VMovB32, &[Value::Vgpr(PRIVATE), number(16)]),
        }
        self.compute(menu, Op::VMovB32, &[Value::Vgpr(PRIVATE + 2), Value::Vgpr(PRIVATE)]);
        let high = Value::Vgpr(PRIVATE + 3);
        if self.dialect.target.features().wide_addresses {
            self.compute(menu, Op::SMovB32, &[S[1], Value::Special(Special::ScratchBaseHi)]);
            self.compute(menu, Op::VMbcntLoU32B32, &[high, number(!0), number(0)]);
            self.compute(menu, Op::VLshlOrB32, &[high, high, number(20), S[1]]);
        } else {
            self.compute(menu, Op::SMovB64, &[S[0], Value::Special(Special::PrivateBase)]);
            self.compute(menu, Op::VMovB32, &[high, S[1]]);
        }
        for bank in (1..4).filter(|_| menu.has(Op::SSetVgprMsb)) {
            self.code.push(menu.set_msbs(bank << 6));
            for row in (0..*vgprs + 4).map(Value::Vgpr) {
                self.compute(menu, Op::VXorB32, &[row, number(bank), row]);
            }
            self.code.push(menu.set_msbs(0));
        }
        (0..PATTERNS).for_each(|pattern| self.set_pattern(writer, pattern));
    }

    fn set_pattern(&mut self, Writer { menu, random, steps, .. }: &mut Writer, pattern: u16) {
        let step = steps[usize::from(pattern)];
        let firsts = [
            16,
            18,
            32,
            64,
            128,
            256,
            256,
            1024,
            2900,
            2992,
            4096,
            LDS_BYTES - 200,
            BUFFER_BYTES - 4400,
        ];
        let first = random.pick(&firsts);
        let stride = random.pick(&[16 * step, 16 * step, 0, 64, 272]);
        let offsets = Value::Vgpr(OFFSETS + pattern);
        if random.below(3) == 0 {
            let spread = random.pick(&[1, 1, 1000]);
            self.load(menu, OFFSETS + pattern, |lane| {
                first + lane % 16 * step + lane / 16 * stride + random.below(spread) as u32
            });
        } else {
            self.compute(menu, Op::SMulI32, &[S[0], GROUP, number(random.pick(&[0, 4, 16]))]);
            self.compute(menu, Op::SAddU32, &[S[0], S[0], number(first)]);
            self.compute(menu, Op::VMovB32, &[offsets, S[0]]);
            self.compute(menu, Op::VAndB32, &[V[0], number(15), ITEM]);
            self.compute(menu, Op::VLshrrevB32, &[V[1], number(4), ITEM]);
            self.compute(menu, Op::VXorB32, &[V[0], number(random.pick(&[0, 0, 1, 6])), V[0]]);
            self.affine(menu, offsets, V[0], step, offsets);
            self.affine(menu, offsets, V[1], stride, offsets);
        }
        let [low, high] = [0, 1].map(|half| Value::Vgpr(ADDRESSES + 2 * pattern + half));
        self.compute(menu, Op::VMovB32, &[high, Value::Sgpr(BASE + 1)]);
        let sum = [
            (Role::Dst, low),
            (Role::CarryOut, VCC),
            (Role::Src0, Value::Sgpr(BASE)),
            (Role::Src1, offsets),
        ];
        self.code.push(menu.make(Op::VAddCoU32, &sum));
        self.compute(menu, Op::VAddcCoU32, &[high, number(0), high]);
    }

    /// Stores some of the registers. The others are dead.
    fn dump(&mut self, Writer { menu, random, vgprs, .. }: &mut Writer) {
        let special =
            [Special::Scc, Special::VccLo, Special::VccHi, Special::ExecLo, Special::ExecHi];
        for (special, sgpr) in special.into_iter().zip(SGPRS..) {
            self.compute(menu, Op::SMovB32, &[Value::Sgpr(sgpr), Value::Special(special)]);
        }
        if random.below(3) != 0 {
            self.compute(menu, menu.on_masks(Op::SMovB32, Op::SMovB64), &[EXEC, number(!0)]);
        }
        for bank in (1..4).filter(|_| menu.has(Op::SSetVgprMsb)) {
            self.code.push(menu.set_msbs(bank));
            for row in (0..*vgprs + 4).map(Value::Vgpr) {
                if random.below(2) == 0 {
                    self.compute(menu, Op::VXorB32, &[row, row, row]);
                }
            }
            self.code.push(menu.set_msbs(0));
        }
        let group_bytes = 4 * DUMP_WORDS * self.size[0] * self.size[1];
        self.compute(menu, Op::SMulI32, &[S[0], GROUP, number(group_bytes)]);
        self.compute(menu, Op::SMovB32, &[S[1], number((DUMP >> 32) as u32)]);
        self.compute(menu, Op::VMulU32U24, &[V[0], number(4 * DUMP_WORDS), ITEM]);
        let share = random.pick(&[1, 1, 3]);
        let vectors = (0..*vgprs + 4).map(Value::Vgpr);
        for (mut register, word) in (0..SGPRS + 5).map(Value::Sgpr).chain(vectors).zip(0..) {
            if random.below(share) != 0 {
                continue;
            } else if let Value::Sgpr(_) = register {
                self.compute(menu, Op::VMovB32, &[V[1], register]);
                register = V[1];
            }
            let store = menu.make(
                Op::GlobalStoreDword,
                &[(Role::Base, S[0]), (Role::Address, V[0]), (Role::Data0, register)],
            );
            self.code.push(store.with_modifier(Modifier::Offset, 4 * word).unwrap());
        }
        self.code.push(menu.make(Op::SEndpgm, &[]));
    }

    /// The descriptor, and then the code.
    pub fn image(&self) -> Vec<u32> {
        let features = self.dialect.target.features();
        let is_narrow = self.dialect.lanes == 32;
        let granule = u32::from(features.vgpr_granule) << u32::from(is_narrow);
        let vgprs = if features.vgprs > 256 { 768 + VGPRS } else { VGPRS };
        let rsrc1 = Rsrc1::new()
            .with_granulated_workitem_vgpr_count(vgprs / granule - 1)
            .with_float_denorm_mode_32(self.denormals)
            .with_float_denorm_mode_16_64(3)
            .with_enable_ieee_mode(true);
        let rsrc2 = Rsrc2::new()
            .with_enable_private_segment(true)
            .with_user_sgpr_count(if features.architected_scratch { 0 } else { 4 })
            .with_enable_sgpr_workgroup_id_x(true)
            .with_enable_vgpr_workitem_id(1);
        let properties = Properties::new()
            .with_enable_sgpr_private_segment_buffer(!features.architected_scratch)
            .with_enable_wavefront_size32(is_narrow);
        let descriptor = KernelDescriptor {
            group_segment_fixed_size: LDS_BYTES.into(),
            private_segment_fixed_size: SCRATCH_BYTES.into(),
            kernel_code_entry_byte_offset: 64.into(),
            compute_pgm_rsrc1: rsrc1.into_bits().into(),
            compute_pgm_rsrc2: rsrc2.into_bits().into(),
            compute_pgm_rsrc3: Rsrc3::new().with_accum_offset(VGPRS / 4 - 1).into_bits().into(),
            kernel_code_properties: properties.into_bits().into(),
            ..KernelDescriptor::default()
        };
        let mut image = descriptor.as_bytes().to_vec();
        self.code.iter().for_each(|instruction| image.extend(instruction.encode().as_bytes()));
        image.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
    }
}

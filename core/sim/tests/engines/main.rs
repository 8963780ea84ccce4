//! The JIT against the interpreter: random programs must leave the same registers, memory, fault
//! and count of instructions. `SEEDS=1000:3000` tries others.
//!
//! It has a `main` of its own, to say that it is skipped on a CPU without AVX-512.

mod program;

use std::mem::MaybeUninit;
use std::ptr;

use rocjitsu_isa::{Dialect, Instruction, Register, Target};
use rocjitsu_object::{KernelDescriptor, Properties, Rsrc1, Rsrc3};
use rocjitsu_seeded::Random;
use rocjitsu_sim::{Activity, BackendKind, CodeMemory, Engine, JitCounts, Launch, Permission};
use rocjitsu_sim::{Options, Preset, Region, Vm, Worker};
use zerocopy::IntoBytes;

use program::{ADDRESSES, BASE, JITTER, Menu, NAPS, OFFSETS, PATTERNS, VGPRS, Writer};

const CODE: u64 = 1 << 32;
const BUFFER_BYTES: u32 = 16384;
const LDS_BYTES: u32 = 8192;
const DIALECTS: [(Target, u8); 7] = [
    (Target::Gfx950, 64),
    (Target::Gfx1201, 32),
    (Target::Gfx900, 64),
    (Target::Gfx1100, 32),
    (Target::Gfx90a, 64),
    (Target::Gfx1030, 32),
    (Target::Gfx1201, 64),
];

/// A program, and all that it starts with.
struct Case {
    dialect: Dialect,
    code: Vec<Instruction>,
    denormals: u32,
    /// The buffer's address. Some buffers cross a multiple of 4 GiB.
    base: u64,
    buffer: Vec<u32>,
    registers: Vec<(Register, Vec<u32>)>,
}

impl Case {
    fn new(menu: &Menu, random: &mut Random, rounds: u32) -> Self {
        let base = random.pick(&[2 << 32, 2 << 32, (3 << 32) - 3000]);
        let steps =
            [(); PATTERNS as usize].map(|()| random.pick(&[0, 0, 1, 2, 4, 4, 4, 8, 16, 12]));
        let vgprs = random.pick(&[4, 6, 12, 32]);
        let is_plain = random.below(2) == 0;
        let items = random.pick(&[3, 8, 20, if rounds < 100 { 80 } else { 12 }]);
        let code = Writer { menu, random, steps, vgprs, is_plain }.program(rounds, items);

        let vgpr = |number: u8| Register(Register::V0.0 + u16::from(number));
        let mut registers: Vec<_> =
            (0..16).map(|sgpr| (Register(sgpr), vec![random.word()])).collect();
        registers.extend(
            (0..vgprs + 4).map(|row| (vgpr(row), (0..64).map(|_| random.word()).collect())),
        );
        registers
            .extend([0, 1].map(|half| {
                (Register(u16::from(BASE) + half), vec![(base >> (32 * half)) as u32])
            }));
        registers.push((vgpr(JITTER), (0..64).map(|_| random.pick(&[0, 0, 0, 4])).collect()));
        for (step, pattern) in steps.into_iter().zip(0..) {
            let first = random.pick(&[
                16,
                18,
                64,
                256,
                256,
                1024,
                2900,
                2992,
                4096,
                LDS_BYTES - 200,
                BUFFER_BYTES - 1200,
            ]);
            let stride = random.pick(&[16 * step, 16 * step, 0, 64, 272]);
            let spread = random.pick(&[1, 1, 1, 1, 1000]);
            let offsets: Vec<_> = (0..64)
                .map(|lane| {
                    first + lane % 16 * step + lane / 16 * stride + random.below(spread) as u32
                })
                .collect();
            for half in 0..2 {
                let words = offsets
                    .iter()
                    .map(|&offset| ((base + u64::from(offset)) >> (32 * half)) as u32);
                registers.push((vgpr(ADDRESSES + 2 * pattern + half), words.collect()));
            }
            registers.push((vgpr(OFFSETS + pattern), offsets));
        }
        let buffer = (0..BUFFER_BYTES / 4).map(|_| random.word()).collect();
        Self {
            dialect: menu.dialect,
            code,
            denormals: random.pick(&[3, 3, 0]),
            base,
            buffer,
            registers,
        }
    }

    /// The descriptor, and then the code.
    fn image(&self) -> Vec<u8> {
        let features = self.dialect.target.features();
        let is_narrow = self.dialect.lanes == 32;
        let granule = if features.unified_vgprs || is_narrow { 8 } else { 4 };
        let rsrc1 = Rsrc1::new()
            .with_granulated_workitem_vgpr_count(u32::from(VGPRS) / granule - 1)
            .with_float_denorm_mode_32(self.denormals)
            .with_float_denorm_mode_16_64(3)
            .with_enable_ieee_mode(true);
        let descriptor = KernelDescriptor {
            group_segment_fixed_size: LDS_BYTES.into(),
            kernel_code_entry_byte_offset: 64.into(),
            compute_pgm_rsrc1: rsrc1.into_bits().into(),
            compute_pgm_rsrc3: Rsrc3::new()
                .with_accum_offset(u32::from(VGPRS) / 4 - 1)
                .into_bits()
                .into(),
            kernel_code_properties: Properties::new()
                .with_enable_wavefront_size32(is_narrow)
                .into_bits()
                .into(),
            ..KernelDescriptor::default()
        };
        let mut image = descriptor.as_bytes().to_vec();
        self.code.iter().for_each(|instruction| image.extend(instruction.encode().as_bytes()));
        image
    }
}

/// What a run leaves.
#[derive(PartialEq)]
struct Outcome {
    ending: String,
    instructions: u64,
    registers: Vec<(Register, Vec<u32>)>,
    buffer: Vec<u32>,
}

/// The memory of one run after another.
struct Bench {
    vm: Vec<u8>,
    worker: Box<[MaybeUninit<u8>]>,
    /// The two mappings of the JIT's memory.
    code: [*mut u8; 2],
}

impl Bench {
    fn new() -> Self {
        let bytes = CodeMemory::MIN_BYTES;
        let flags = libc::MAP_SHARED | libc::MAP_ANONYMOUS;
        // SAFETY: these make new mappings.
        let code = unsafe {
            let writable = libc::mmap(
                ptr::null_mut(),
                bytes,
                libc::PROT_READ | libc::PROT_WRITE,
                flags,
                -1,
                0,
            );
            let executable = libc::mremap(writable, 0, bytes, libc::MREMAP_MAYMOVE);
            assert_eq!(libc::mprotect(executable, bytes, libc::PROT_READ | libc::PROT_EXEC), 0);
            [writable.cast(), executable.cast()]
        };
        Self { vm: Vec::new(), worker: Box::new_uninit_slice(Worker::STORAGE_BYTES), code }
    }

    fn run(&mut self, case: &Case, engine: Engine, budget: u64) -> (Outcome, JitCounts) {
        let mut image = case.image();
        let mut buffer = case.buffer.clone();
        let options = Options {
            workgroup_bytes: 0,
            ..Options::new(Preset::of(case.dialect.target).unwrap().topology)
        };
        self.vm.reserve(Vm::storage_bytes(&options).unwrap());
        // Registers and LDS start as whatever the storage holds.
        let mut arena = vec![MaybeUninit::new(0); 1 << 17];
        // SAFETY: there are no callbacks, all memory outlives the VM, and the two mappings agree.
        let (vm, mut worker) = unsafe {
            let vm = Vm::new(self.vm.spare_capacity_mut(), &options).unwrap();
            vm.add_storage(&mut arena);
            vm.map(Region::new(CODE, image.len() as u64, image.as_mut_ptr(), Permission::ALL))
                .unwrap();
            vm.map(Region::new(
                case.base,
                BUFFER_BYTES.into(),
                buffer.as_mut_ptr().cast(),
                Permission::DATA,
            ))
            .unwrap();
            let mut worker = Worker::new(&vm, &mut self.worker).unwrap();
            let writable =
                std::slice::from_raw_parts_mut(self.code[0].cast(), CodeMemory::MIN_BYTES);
            worker.compile_into(CodeMemory { writable, executable: self.code[1] }, engine).unwrap();
            (vm, worker)
        };
        let lanes = case.dialect.lanes;
        let launch = Launch {
            kernel_object: CODE,
            grid_size: [lanes.into(), 1, 1],
            workgroup_size: [lanes.into(), 1, 1],
            ..Launch::default()
        };
        vm.submit(&launch).unwrap();
        vm.admit(&mut worker).unwrap();
        vm.each_wave(|_, file| {
            for (register, words) in &case.registers {
                file.get(*register)
                    .unwrap()
                    .iter()
                    .zip(words)
                    .for_each(|(cell, &word)| cell.set(word));
            }
        })
        .unwrap();

        let end = CODE + image.len() as u64 - 4;
        let mut registers: Vec<(Register, Vec<u32>)> = Vec::new();
        let ending = loop {
            if let Activity::Faulted(fault) = vm.work(&mut worker, budget) {
                break fault.to_string();
            }
            vm.each_wave(|status, file| {
                let all = (0..128)
                    .chain([Register::SCC.0])
                    .chain(Register::V0.0..Register::V0.0 + VGPRS)
                    .map(Register);
                let words =
                    |it| (it, file.get(it).unwrap().iter().map(|cell| cell.get()).collect());
                registers.extend(all.take_while(|_| status.pc == end).map(words));
            })
            .unwrap();
            if !registers.is_empty() {
                break "its end".into();
            }
        };
        let naps =
            registers.get_mut(usize::from(NAPS)).map_or(0, |it| std::mem::take(&mut it.1[0]));
        (
            Outcome {
                ending,
                instructions: vm.instructions() - 3 * u64::from(naps),
                registers,
                buffer,
            },
            worker.jit_counts(),
        )
    }
}

fn describe(case: &Case, actual: &Outcome, expected: &Outcome) -> String {
    let mut text: String = case.code.iter().map(|it| format!("  {it}\n")).collect();
    for Outcome { ending, instructions, .. } in [actual, expected] {
        text += &format!("{ending} after {instructions} instructions\n");
    }
    let buffers = [actual, expected].map(|it| (Register(u16::MAX), it.buffer.clone()));
    let pairs =
        actual.registers.iter().zip(&expected.registers).chain([(&buffers[0], &buffers[1])]);
    for ((register, actual), (_, expected)) in pairs {
        if let Some((at, words)) =
            actual.iter().zip(expected).enumerate().find(|(_, (a, b))| a != b)
        {
            text += &format!("{register:?}[{at}]: {words:x?}\n");
        }
    }
    text
}

fn main() {
    if !BackendKind::Avx512.is_available() {
        return println!("test engines_agree ... skipped: this CPU has no AVX-512");
    }
    let seeds = std::env::var("SEEDS").unwrap_or("0:6000".into());
    let (first, end) = seeds
        .split_once(':')
        .map(|(a, b)| (a.parse::<u64>().unwrap(), b.parse().unwrap()))
        .unwrap();
    let menus = DIALECTS.map(|(target, lanes)| Menu::new(Dialect { target, lanes }));
    let mut bench = Bench::new();
    let mut traces = 0;
    let mut faults = 0;
    let mut differences = 0;
    for seed in first..end {
        let menu = &menus[seed as usize % menus.len()];
        let random = &mut Random::new(seed);
        let (engine, rounds) = if seed % 8 == 0 {
            (Engine::Auto, 700)
        } else {
            (Engine::Jit, random.pick(&[1, 4, 7, 12]))
        };
        let case = Case::new(menu, random, rounds);
        let budget = random.pick(&[1 << 20, 1 << 20, 300]);
        let [(actual, counts), (expected, _)] =
            [engine, Engine::Interpreter].map(|it| bench.run(&case, it, budget));
        if actual != expected {
            println!("seed {seed} on {:?}:\n{}", case.dialect, describe(&case, &actual, &expected));
            differences += 1;
        }
        traces += counts.traces;
        faults += u64::from(expected.registers.is_empty());
    }
    println!("{} programs, of which {faults} faulted, in {traces} traces", end - first);
    assert_eq!(differences, 0);
    assert!(traces > end - first && faults < (end - first) / 2);
    println!("test engines_agree ... ok");
}

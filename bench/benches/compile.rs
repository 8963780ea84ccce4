//! How long the JIT takes to compile 1,000 instructions, against decoding and lowering them, which
//! the interpreter does too. Nothing is run, so any CPU will do.

mod rounds;

use std::hint::black_box;

use rocjitsu_isa::{Instruction, Target};
use rocjitsu_jit::{CodeMemory, Compiler, ExitPoint, Reason};
use rocjitsu_object::CodeObject;
use rocjitsu_semantics::places::Setting;
use rocjitsu_semantics::{HostBackend, Mode, alu};

use rounds::{Rounds, cell, print_table, timed};

const INSTRUCTIONS: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Compile,
    Lower,
}

/// The steps of the first ALU instructions.
fn lower(mut code: &[u8], setting: &Setting) -> Vec<alu::Step> {
    let mut steps = Vec::with_capacity(2 * INSTRUCTIONS);
    let mut count = 0;
    while count < INSTRUCTIONS {
        let instruction = Instruction::decode(Target::Gfx950, code).unwrap();
        count +=
            usize::from(alu::lower(&instruction, setting, &mut |step| steps.push(step)).is_ok());
        code = &code[instruction.size()..];
    }
    steps
}

fn main() {
    let setting = Setting {
        features: Target::Gfx950.features(),
        backend: HostBackend::PORTABLE,
        mode: Mode::new().with_denormals_32(3).with_ieee(true),
        index: 0,
        lanes: 64,
        first_agpr: 256,
        registers: 256,
    };
    let object =
        CodeObject::parse(include_bytes!(concat!(env!("OUT_DIR"), "/straight.hsaco"))).unwrap();
    let kernel = object.kernel_code(&object.find_kernel(b"straight").unwrap()).unwrap();
    let steps = lower(kernel, &setting);
    let [mut storage, mut code] =
        [Compiler::STORAGE_BYTES, CodeMemory::ADVISED_BYTES].map(Box::new_uninit_slice);
    let memory = CodeMemory { writable: &mut code, executable: std::ptr::null() };
    let mut compiler = Compiler::new(&mut storage, memory).unwrap();
    let compile = |compiler: &mut Compiler| {
        let mut trace = compiler.trace(setting.lanes, setting.registers);
        trace.expect_full_from_start();
        for (step, number) in steps.iter().zip(0..) {
            trace.begin_step(number, 0);
            trace.alu(step, false);
        }
        assert!(trace.end(ExitPoint { step: 0, retired: 0, reason: Reason::Stop }).is_ok());
    };
    let sides = [Side::Compile, Side::Lower];
    let rounds = Rounds::measure(&mut rounds::criterion(), "compile", &sides, |side| match side {
        Side::Compile => {
            compiler.clear();
            timed(|| compile(&mut compiler))
        }
        Side::Lower => timed(|| _ = black_box(lower(black_box(kernel), &setting))),
    });
    let row = rounds.map(|rounds| {
        let work = format!("Compiling {INSTRUCTIONS} ALU instructions");
        vec![work, cell(rounds.ratio(Side::Compile, Side::Lower))]
    });
    print_table("Compiling", &["Work", "Times as long as decoding and lowering them"], row);
}

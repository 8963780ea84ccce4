//! How long the JIT takes to compile a kernel of 1,000 instructions. Nothing is run, so any CPU will do.

use criterion::Criterion;
use rocjitsu_isa::{Instruction, Target};
use rocjitsu_jit::{CodeMemory, Compiler, Place, Reason};
use rocjitsu_object::CodeObject;
use rocjitsu_semantics::places::Setting;
use rocjitsu_semantics::{BackendKind, Mode, alu};

const INSTRUCTIONS: usize = 1000;

/// The steps of the kernel's first ALU instructions.
fn steps(setting: &Setting) -> Vec<alu::Step> {
    let object =
        CodeObject::parse(include_bytes!(concat!(env!("OUT_DIR"), "/straight.hsaco"))).unwrap();
    let mut code = object.kernel_code(&object.find_kernel(b"straight").unwrap()).unwrap();
    let (mut steps, mut count) = (Vec::new(), 0);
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
        backend: BackendKind::Portable,
        mode: Mode::new().with_denormals_32(3).with_ieee(true),
        index: 0,
        lanes: 64,
        first_agpr: 256,
        registers: 256,
    };
    let steps = steps(&setting);
    let [mut storage, mut code] =
        [Compiler::STORAGE_BYTES, CodeMemory::ADVISED_BYTES].map(Box::new_uninit_slice);
    let memory = CodeMemory { writable: &mut code, executable: std::ptr::null() };
    let mut compiler = Compiler::new(&mut storage, memory).unwrap();
    let mut compile = || {
        let mut trace = compiler.trace(setting.lanes, setting.registers);
        trace.expect_full_from_start();
        for (step, number) in steps.iter().zip(0..) {
            trace.begin_step(number, 0);
            trace.alu(step, false);
        }
        if trace.end(Place { step: 0, retired: 0, reason: Reason::Stop }).is_err() {
            compiler.clear();
        }
    };
    Criterion::default()
        .configure_from_args()
        .bench_function("compile/1000", |it| it.iter(&mut compile));
}

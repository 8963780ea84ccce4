//! Instructions, as words and as text.

use std::hint::black_box;

use rocjitsu_isa::{Assembly, Dialect, Instruction, Mistake, Operand, Value, ValueType};
use rocjitsu_object::{KernelDescriptor, Properties, Rsrc1, Rsrc3};
use rocjitsu_sim::{Activity, Launch, Preset};
use rocjitsu_timing::{Capacity, Estimates, MIN_SAMPLE, Options, Parameters, Timer};
use zerocopy::IntoBytes;

use crate::gpu::{CODE, DATA, REGION_BYTES, engines, interpreter, with_gpu};

const BUDGET: u64 = 2000;

fn dialect(choice: u8) -> Dialect {
    let target = Preset::targets().cycle().nth(usize::from(choice / 2)).unwrap();
    Dialect {
        target,
        lanes: if target.features().wave32 && choice.is_multiple_of(2) { 32 } else { 64 },
    }
}

/// What decodes must print, and encode to the bytes that it came from.
pub fn decode(bytes: &[u8]) {
    let [choice, bytes @ ..] = bytes else { return };
    let Ok(instruction) = Instruction::decode(dialect(*choice), bytes) else { return };
    assert_eq!(*instruction.encode(), bytes[..instruction.size()]);
    black_box((
        instruction.to_string(),
        instruction.usage(),
        instruction.memory(),
        instruction.branch_target(0),
    ));
    black_box(rocjitsu_sim::can_execute(&instruction));
    for operand in instruction.operands() {
        if let Ok(same) = instruction.with_operand(operand) {
            assert_eq!(same.operand(operand.role), Some(operand));
        }
    }
}

/// LLVM's text for a constant of these types need not say all that its bits do.
fn has_lossy_text(operand: Operand) -> bool {
    use ValueType::{B16, Bf16, F16, F64};
    matches!(
        (operand.value, operand.value_type),
        (Value::Float(_), B16) | (Value::Literal(_), B16 | F16 | Bf16 | F64)
    )
}

/// A mistake must lie in the text, and the text of an instruction that comes out must give it again.
pub fn assemble(bytes: &[u8]) {
    let [choice, text @ ..] = bytes else { return };
    let dialect = dialect(*choice);
    let mut storage = Box::new_uninit_slice(Assembly::storage_bytes(text));
    let mut assembly = match Assembly::new(dialect, text, &mut storage) {
        Ok(assembly) => assembly,
        Err(error) => {
            let ends = text.iter().filter(|it| matches!(it, b'\r' | b'\n')).count();
            assert!(error.line as usize <= ends + 1 && error.column as usize <= text.len() + 1);
            return assert_ne!(error.mistake, Mistake::StorageTooSmall);
        }
    };
    let mut size = 0;
    let has_data = [".byte", ".short", ".long", ".int", ".quad", ".p2align"]
        .iter()
        .any(|it| String::from_utf8_lossy(text).contains(it));
    assembly.emit(|code| {
        size += code.len();
        let instruction =
            (!has_data).then(|| Instruction::decode(dialect, code).expect("it decodes"));
        if let Some(instruction) = instruction.filter(|it| !it.operands().any(has_lossy_text)) {
            let printed = instruction.to_string();
            let again = rocjitsu_instrument::assemble(dialect, &printed).expect(&printed);
            assert_eq!(Instruction::decode(dialect, &again).unwrap().to_string(), printed);
        }
    });
    assert_eq!(size, assembly.size());
}

/// The image of a kernel of any words, and a launch of one workgroup.
fn kernel(bytes: &[u8]) -> Option<(Dialect, Vec<u8>, Launch<'static>)> {
    let [choice, items, mode, registers, code @ ..] = bytes else { return None };
    let dialect @ Dialect { target, lanes } = dialect(*choice);
    let rsrc1 = Rsrc1::from_bits(u32::from(*mode) << 12 | u32::from(registers % 64));
    let descriptor = KernelDescriptor {
        group_segment_fixed_size: 1024.into(),
        private_segment_fixed_size: 64.into(),
        kernel_code_entry_byte_offset: 64.into(),
        compute_pgm_rsrc1: rsrc1.into_bits().into(),
        compute_pgm_rsrc3: Rsrc3::new()
            .with_accum_offset((registers % 64).into())
            .into_bits()
            .into(),
        kernel_code_properties: Properties::new()
            .with_enable_wavefront_size32(lanes == 32)
            .into_bits()
            .into(),
        ..KernelDescriptor::default()
    };
    let image =
        [descriptor.as_bytes(), code, &Instruction::endpgm(target).unwrap().encode()].concat();
    let items = u16::from(items % 128) + 1;
    let launch = Launch {
        kernel_object: CODE,
        grid_size: [items.into(), 1, 1],
        workgroup_size: [items, 1, 1],
        ..Launch::default()
    };
    Some((dialect, image, launch))
}

/// Runs words as a kernel. If one wave ends on each engine, it must leave the same.
pub fn execute(bytes: &[u8]) {
    let Some((Dialect { target, lanes }, image, launch)) = kernel(bytes) else { return };
    let outcomes = engines().filter_map(|engine| {
        with_gpu(target, engine, &image, None, |vm, worker| {
            let activity = vm.launch(worker, &launch, BUDGET).unwrap();
            let mut data = [0; REGION_BYTES];
            vm.read(DATA, &mut data).unwrap();
            matches!(activity, Activity::Idle | Activity::Faulted(_))
                .then(|| ((activity, vm.instructions()), data))
        })
    });
    let outcomes = Vec::from_iter(outcomes);
    for [one, other] in outcomes.array_windows().filter(|_| launch.grid_size[0] <= lanes.into()) {
        assert_eq!(one.0, other.0);
        assert!(one.1 == other.1, "the engines leave different data");
    }
}

/// The same under a timer. A kernel that ends must have an estimate, with each of its instructions.
pub fn time(bytes: &[u8]) {
    let Some((Dialect { target, .. }, image, launch)) = kernel(bytes) else { return };
    let preset = Preset::of(target).unwrap();
    let options = Options {
        parameters: Parameters::of(preset),
        sample: MIN_SAMPLE,
        capacity: Capacity { kernels: 1, dispatches: 1, instructions: 4096 },
        drives_clocks: true,
    };
    let mut storage =
        Box::new_uninit_slice(Timer::storage_bytes(&preset.topology, &options).unwrap());
    let mut results = vec![0; Estimates::words(options.capacity)];
    let timer = Timer::new(&preset.topology, &options, &mut storage, &mut results).unwrap();
    with_gpu(target, interpreter(), &image, Some(timer.observer()), |vm, worker| {
        if vm.launch(worker, &launch, BUDGET).unwrap() == Activity::Idle {
            let totals = timer.with_estimates(|it| it.dispatches()[0].totals);
            assert_eq!((totals.executions, totals.ns), (vm.instructions(), timer.now()));
        }
    });
}

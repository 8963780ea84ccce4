//! Every opcode, with many operands, against LLVM's x86 disassembler.

use std::io::Write;
use std::process::{Command, Stdio};

use rocjitsu_seeded::Random;

use super::assembler::{Fields, Rm};
use super::*;

/// An instruction's mnemonic, and the numbers in each operand: those of registers, with a scale
/// before an index, then any displacement or immediate.
type Shape = (String, Vec<Vec<i64>>);

fn disassemble(code: &[u8]) -> Vec<String> {
    let mut child = Command::new("llvm-mc-22")
        .args(["-triple=x86_64", "-disassemble", "-output-asm-variant=1"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("llvm-mc-22 is installed");
    let text: String = code.iter().map(|byte| format!("{byte} ")).collect();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let listing = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let lines =
        listing.lines().map(|line| line.split('#').next().unwrap().trim().replace('\t', " "));
    lines.filter(|line| !line.is_empty() && !line.starts_with('.')).collect()
}

fn assemble(is_avx512: bool, write: impl FnOnce(&mut Assembler)) -> Vec<String> {
    let mut buffer = vec![MaybeUninit::new(0); 1 << 20];
    let mut assembler = Assembler::new(&mut buffer);
    assembler.clear(is_avx512);
    write(&mut assembler);
    let end = assembler.position() as usize;
    // SAFETY: every byte was initialised.
    disassemble(&Vec::from_iter(buffer[..end].iter().map(|byte| unsafe { byte.assume_init() })))
}

fn number(word: &str) -> Option<i64> {
    const NAMES: [&str; 8] = ["ax", "cx", "dx", "bx", "sp", "bp", "si", "di"];
    let named = NAMES.iter().position(|name| word.strip_prefix(['r', 'e']) == Some(name));
    let digits = word.trim_matches(|it: char| it.is_alphabetic());
    named.or((word == "al").then_some(0)).map(|it| it as i64).or(digits.parse().ok())
}

fn shape(line: &str) -> Shape {
    let (mnemonic, operands) = line.split_once(' ').unwrap();
    let numbers = |operand: &str| {
        let operand = operand.replace("- ", "-").replace("{1to16}", "").replace("{1to8}", "");
        operand.split([' ', '[', ']', '{', '}', '+', '*']).filter_map(number).collect()
    };
    (mnemonic.into(), operands.split(", ").map(numbers).collect())
}

/// Operands of the kinds that an opcode takes, and the numbers that they must give.
fn sample(
    name: &str,
    kinds: &str,
    opcode: Opcode,
    is_evex: bool,
    random: &mut Random,
) -> (Fields, Vec<Vec<i64>>) {
    // 200 is no predicate, for which LLVM would change the mnemonic.
    let mut fields = Fields {
        immediate: [0, 200, 0, 0, 70_000][usize::from(opcode.immediate_bytes)],
        ..Fields::new(0, 0)
    };
    let mut operands = Vec::new();
    let roles = match opcode.form {
        Form::RegRm => "rm",
        Form::RmReg => "mr",
        Form::RegVRm => "rvm",
        Form::RegRmV => "rmv",
        Form::Rm(_) => "m",
        Form::VRm(_) => "vm",
    };
    for (role, kind) in roles.chars().zip(kinds.chars()) {
        let register = random.below(match kind.to_ascii_lowercase() {
            _ if name == "SETO" || name == "MOVZX_BYTE" => 1,
            'v' | 'b' if is_evex => 32,
            'k' => 8,
            _ => 16,
        }) as Register;
        let mut numbers = vec![register];
        let mut displacement = None;
        match role {
            'r' => fields.reg = register,
            'v' => fields.v = register,
            _ if kind == 'I' => {
                let index = (fields.reg + 1 + random.below(31) as Register) % 32;
                fields = Fields {
                    v: index & 16,
                    mask: 5,
                    rm: at(9, 4).indexed(index, 1).into(),
                    ..fields
                };
                operands.last_mut().into_iter().for_each(|it: &mut Vec<i64>| it.push(5));
                numbers = vec![9, index, 4];
            }
            _ if kind == 'M' || kind.is_uppercase() && random.below(2) == 0 => {
                let offset = random.pick(&[4, -8, 64, 127, 128, 192, -8192, 8128, 8192, 100_000]);
                let index = (random.pick(&[RAX, RCX, RBP, 9, 12, 13]), random.pick(&[1, 2, 4, 8]));
                let address = Address {
                    index: random.pick(&[None, Some(index)]),
                    ..at(random.below(16) as Register, offset)
                };
                let broadcasts = is_evex && kind == 'B' && random.below(2) == 0;
                fields.rm = if broadcasts { Rm::Broadcast(address) } else { Rm::Memory(address) };
                numbers = vec![address.base];
                numbers.extend(address.index.map(|it| it.1).filter(|&scale| scale != 1));
                numbers.extend(address.index.map(|it| it.0));
                displacement = Some(offset.into());
            }
            _ => fields.rm = register.into(),
        }
        operands.push(Vec::from_iter(numbers.into_iter().map(i64::from).chain(displacement)));
    }
    if is_evex && opcode.form == Form::RegVRm && random.below(2) == 0 {
        fields.mask = 1 + random.below(7) as Register;
        operands[0].push(fields.mask.into());
    }
    // The high half of this one's immediate names a register.
    let last = if opcode == VBLENDVPS { fields.immediate >> 4 } else { fields.immediate };
    operands.extend((last != 0).then(|| vec![last.into()]));
    (fields, operands)
}

#[test]
fn llvm_reads_each_opcode_as_it_was_meant() {
    let random = &mut Random::new(1);
    for is_avx512 in [false, true] {
        let mut expected = Vec::new();
        let lines = assemble(is_avx512, |assembler| {
            for &(names, kinds, opcode) in ALL.iter().flat_map(|it| [it; 40]) {
                let is_evex =
                    opcode.scheme == Scheme::Evex || (opcode.scheme == Scheme::Either && is_avx512);
                let (fields, operands) = sample(names[0], kinds, opcode, is_evex, random);
                assembler.emit(opcode, fields);
                let name = if is_evex { names[0] } else { names[names.len() - 1] };
                expected.push((name.split('_').next().unwrap().to_lowercase(), operands));
            }
        });
        assert_eq!(lines.len(), expected.len());
        for (line, expected) in lines.iter().zip(expected) {
            assert_eq!(shape(line), expected, "{line}");
        }
    }
}

#[test]
fn llvm_reads_the_other_forms() {
    let lines = assemble(true, |assembler| {
        [7, u64::MAX, 1 << 40].into_iter().for_each(|value| assembler.set(9, value));
        assembler.two(ADD.sized(true), RCX, 13);
        assembler.with_constant(ADD_CONSTANT, RDX, -3);
        assembler.two(CMOVO.when(Condition::Greater.negated()), RCX, RDX);
        assembler.three(VPSRAVD.sized(true), 17, 2, 30);
        assembler.three(VADDPS.on_doubles(true).on_xmm(), 0, 1, 2);
        let here = assembler.position();
        assembler.three(VPANDD.sized(true), 0, 1, Rm::Broadcast(at(DATA, 104)));
        assembler.jump(Some(Condition::Below), here);
        let end = assembler.jump_ahead(None);
        assembler.land(end, here);
        [false, true].into_iter().for_each(|pops| assembler.stack(12, pops));
        assembler.vzeroupper();
        assembler.ret();
    });
    let expected = [
        "mov r9d, 7",
        "mov r9, -1",
        "movabs r9, 1099511627776",
        "add rcx, r13",
        "add edx, -3",
        "cmovle ecx, edx",
        "vpsravq zmm17, zmm2, zmm30",
        "vaddpd xmm0, xmm1, xmm2",
        "vpandq zmm0, zmm1, qword ptr [r13 + 104]{1to8}",
        "jb -9",
        "jmp -14",
        "push r12",
        "pop r12",
        "vzeroupper",
        "ret",
    ];
    assert_eq!(lines, expected);
}

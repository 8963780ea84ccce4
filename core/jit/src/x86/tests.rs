//! Every opcode, with many operands, against LLVM's x86 disassembler.

use std::io::Write;
use std::process::{Command, Stdio};

use super::opcodes::*;
use super::*;

/// An instruction's mnemonic, and the numbers in each operand: those of registers, then any
/// displacement or immediate.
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

fn assemble(write: impl FnOnce(&mut Assembler)) -> Vec<String> {
    let mut buffer = vec![MaybeUninit::new(0); 1 << 20];
    let mut assembler = Assembler::new(&mut buffer);
    write(&mut assembler);
    let end = assembler.position();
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
        let operand = operand.replace("- ", "-");
        operand.split([' ', '[', ']', '{', '}', '+']).filter_map(number).collect()
    };
    (mnemonic.into(), operands.split(", ").map(numbers).collect())
}

/// Operands of the kinds that an opcode takes, and the shape that they must give.
fn sample(
    name: &str,
    kinds: &str,
    opcode: Opcode,
    below: &mut impl FnMut(u32) -> u32,
) -> (Fields, Shape) {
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
        let register = below(match kind.to_ascii_lowercase() {
            _ if name == "SETO" || name == "MOVZX_BYTE" => 1,
            'v' | 'i' => 32,
            'k' => 8,
            _ => 16,
        }) as Register;
        let mut numbers = vec![register.into()];
        match role {
            'r' => fields.reg = register,
            'v' => fields.v = register,
            _ if matches!(kind, 'M' | 'I') || kind.is_uppercase() && below(2) == 0 => {
                let displacement =
                    [4, -8, 64, 127, 128, 192, -8192, 8128, 8192, 100_000][below(10) as usize];
                let address = Address {
                    index: (kind == 'I').then_some(register),
                    ..at(below(16) as Register, displacement)
                };
                let broadcasts = opcode.reach == 64 && opcode.form == Form::RegVRm && below(2) == 0;
                fields.rm = if broadcasts { Rm::Broadcast(address) } else { Rm::Memory(address) };
                numbers = [address.base]
                    .into_iter()
                    .chain(address.index)
                    .map(i64::from)
                    .chain([displacement.into()])
                    .collect();
            }
            _ => fields.rm = register.into(),
        }
        operands.push(numbers);
    }
    if kinds == "vI"
        || opcode.scheme == Scheme::Evex512 && opcode.form == Form::RegVRm && below(2) == 0
    {
        fields.mask = 1 + below(7) as Register;
        operands[0].push(fields.mask.into());
    }
    operands.extend((fields.immediate != 0).then(|| vec![fields.immediate.into()]));
    (fields, (name.split('_').next().unwrap().to_lowercase(), operands))
}

#[test]
fn llvm_reads_each_opcode_as_it_was_meant() {
    let mut state = 1u32;
    let mut below = |limit: u32| {
        state = state.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        (state >> 16) % limit
    };
    let mut expected = Vec::new();
    let lines = assemble(|assembler| {
        for &(name, kinds, opcode) in ALL.iter().flat_map(|it| [it; 40]) {
            let (fields, shape) = sample(name, kinds, opcode, &mut below);
            assembler.emit(opcode, fields);
            expected.push(shape);
        }
    });
    assert_eq!(lines.len(), expected.len());
    for (line, expected) in lines.iter().zip(expected) {
        assert_eq!(shape(line), expected, "{line}");
    }
}

#[test]
fn llvm_reads_the_other_forms() {
    let lines = assemble(|assembler| {
        [7, u64::MAX, 1 << 40].into_iter().for_each(|value| assembler.set(9, value));
        assembler.two(ADD.sized(true), RCX, 13);
        assembler.two(CMOVO.when(Condition::Greater.negated()), RCX, RDX);
        assembler.three(VPSRAVD.sized(true), 17, 2, 30);
        assembler.two(VPBROADCASTD_GENERAL.sized(true), 1, RSI);
        let here = assembler.position();
        assembler.three(VPADDD, 0, 1, Rm::Broadcast(at(CODE, here as i32 + 110)));
        assembler.jump(Some(Condition::Below), here);
        assembler.jump(None, here);
        assembler.vzeroupper();
        assembler.ret();
    });
    let expected = [
        "mov r9d, 7",
        "mov r9, -1",
        "movabs r9, 1099511627776",
        "add rcx, r13",
        "cmovle ecx, edx",
        "vpsravq zmm17, zmm2, zmm30",
        "vpbroadcastq zmm1, rsi",
        "vpaddd zmm0, zmm1, dword ptr [rip + 100]{1to16}",
        "jb -16",
        "jmp -21",
        "vzeroupper",
        "ret",
    ];
    assert_eq!(lines, expected);
    for gap in 1..16 {
        let nops = assemble(|assembler| {
            (gap..16).for_each(|_| assembler.ret());
            assembler.align(16);
            assembler.ret();
        });
        assert!(
            nops[16 - gap..].iter().rev().skip(1).all(|line| line.starts_with("nop")),
            "{nops:?}"
        );
        assert_eq!(nops.last().unwrap(), "ret");
    }
}

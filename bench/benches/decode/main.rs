//! Decoding, reading operands and printing on gfx950, against LLVM's disassembler.

mod llvm;
#[path = "../rounds/mod.rs"]
mod rounds;

use std::fmt::Write;
use std::fs;
use std::hint::black_box;

use rocjitsu_isa::{Instruction, Target};
use rocjitsu_object::CodeObject;

use rounds::{Rounds, cell, print_table, timed};

const TARGET: Target = Target::Gfx950;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Decode,
    Operands,
    Print,
    Llvm,
}

/// The instructions of the simulator's benchmark kernels, without the padding after them.
fn compiled_code() -> Vec<u8> {
    let mut paths: Vec<_> =
        fs::read_dir(env!("OUT_DIR")).unwrap().map(|it| it.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "hsaco"));
    paths.sort();
    let mut code = Vec::new();
    for file in paths.iter().map(|path| fs::read(path).unwrap()) {
        let object = CodeObject::parse(&file).unwrap();
        for symbol in object.symbols() {
            if object.section(symbol.section.into()).is_some_and(|section| section.is_text()) {
                code.extend(object.bytes_at(symbol.address, symbol.size).unwrap());
            }
        }
    }
    code
}

/// Every form of every opcode, in an order that is too long and irregular for the CPU to learn.
fn shuffled_code() -> Vec<u8> {
    let all: Vec<_> = Instruction::opcodes(TARGET).flat_map(|it| it.templates(TARGET)).collect();
    let mut state = 1_u64;
    let mut code = Vec::new();
    for _ in 0..100_000 {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        code.extend(all[(state >> 33) as usize % all.len()].encode().iter());
    }
    code
}

fn walk(mut code: &[u8], mut visit: impl FnMut(&Instruction)) {
    while !code.is_empty() {
        let instruction = Instruction::decode(black_box(TARGET), code).unwrap();
        visit(&instruction);
        code = &code[instruction.size()..];
    }
}

fn main() {
    let criterion = &mut rounds::criterion();
    let mut llvm = llvm::Disassembler::new(TARGET);
    let mut text = String::new();
    let mut rows = Vec::new();
    for (name, title, code) in [
        ("decode_compiled", "The benchmark kernels", compiled_code()),
        ("decode_shuffled", "The shuffle", shuffled_code()),
    ] {
        let mut count = 0;
        walk(&code, |_| count += 1);
        let mut run = |side| match side {
            Side::Decode => walk(&code, |it| _ = black_box(it)),
            Side::Operands => walk(&code, |it| it.operands().for_each(|it| _ = black_box(it))),
            Side::Print => {
                text.clear();
                walk(&code, |instruction| writeln!(text, "{instruction}").unwrap());
            }
            Side::Llvm => assert_eq!(llvm.print(&code), count),
        };
        let sides = [Side::Decode, Side::Operands, Side::Print, Side::Llvm];
        let rounds = Rounds::measure(criterion, name, &sides, |side| timed(|| run(side)));
        rows.extend(rounds.map(|rounds| {
            let cells = sides[..3].iter().map(|&side| cell(rounds.ratio(side, Side::Llvm)));
            [title.into()].into_iter().chain(cells).collect()
        }));
    }
    print_table(
        "Decoding",
        &["Code", "Decoding", "With every operand read", "With printing"],
        rows,
    );
}

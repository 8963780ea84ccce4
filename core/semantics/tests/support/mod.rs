//! What the tests of instructions share.

pub mod summation;

use std::fs::OpenOptions;
use std::io::Write;
use std::process::{Command, Stdio};

use rocjitsu_isa::{Dialect, Instruction};

pub fn assemble(dialect: impl Into<Dialect>, lines: &[String]) -> Vec<Instruction> {
    let dialect @ Dialect { target, lanes } = dialect.into();
    let mut child = Command::new("llvm-mc-22")
        .args(["-triple=amdgcn-amd-amdhsa", "-show-encoding", &format!("-mcpu={}", target.name())])
        .arg(format!("-mattr=+wavefrontsize{lanes}"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("llvm-mc-22 is installed");
    child.stdin.take().unwrap().write_all(lines.join("\n").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    let listing = String::from_utf8(output.stdout).unwrap();
    let encodings =
        listing.lines().filter_map(|line| line.split_once("encoding: [")?.1.strip_suffix(']'));
    let byte = |text: &str| u8::from_str_radix(&text[2..], 16).unwrap();
    let decode =
        |list: &str| Instruction::decode(dialect, &Vec::from_iter(list.split(',').map(byte)));
    let instructions: Vec<_> = encodings.map(|list| decode(list).unwrap()).collect();
    assert_eq!(instructions.len(), lines.len());
    instructions
}

/// Tells `tools/gen/coverage` that the results of these instructions were checked.
pub fn note_tested<'a>(instructions: impl IntoIterator<Item = &'a Instruction>) {
    let Some(path) = std::env::var_os("TESTED_INSTRUCTIONS") else { return };
    let line = |it: &Instruction| format!("{} {}\n", it.target().name(), it.mnemonic());
    let text: String = instructions.into_iter().map(line).collect();
    let mut file = OpenOptions::new().create(true).append(true).open(path).unwrap();
    file.write_all(text.as_bytes()).unwrap();
}

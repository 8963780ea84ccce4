//! `llvm-mc-22` as an oracle, asked about many instructions at once.

use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::thread;

use rocjitsu_isa::{Dialect, Target};

/// Stands after each case, so that cases with no output or several lines stay in step.
const MARKER: &str = "s_nop 0x7a5c";
const MARKER_BYTES: &str = "[0x5c 0x7a 0x80 0xbf]";

/// The lines of output for each case. Some invalid words crash LLVM; those get no lines.
fn run(target: Dialect, option: &str, cases: &[String]) -> Vec<Vec<String>> {
    let answers = run_once(target, option, cases.concat());
    match cases.len() {
        count if count == answers.len() => answers,
        1 => vec![Vec::new()],
        count => {
            let (first, second) = cases.split_at(count / 2);
            [run(target, option, first), run(target, option, second)].concat()
        }
    }
}

fn llvm_mc(target: Dialect, option: &str, input: String) -> Output {
    // LLVM 22 has dropped these forerunners of gfx942, whose instructions are the same.
    let is_dropped = matches!(target.target, Target::Gfx940 | Target::Gfx941);
    let cpu = if is_dropped { Target::Gfx942 } else { target.target };
    let mut child = Command::new("llvm-mc-22")
        .args(["-triple=amdgcn-amd-amdhsa", "--amdhsa-code-object-version=6"])
        .args(option.split(' '))
        .arg(format!("-mattr=+wavefrontsize{}", target.lanes))
        .arg(format!("-mcpu={}", cpu.name()))
        .env("LLVM_DISABLE_SYMBOLIZATION", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("llvm-mc-22 is installed");
    let mut stdin = child.stdin.take().unwrap();
    let writer = thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap().unwrap();
    output
}

fn run_once(target: Dialect, option: &str, input: String) -> Vec<Vec<String>> {
    let output = String::from_utf8(llvm_mc(target, option, input).stdout).unwrap();
    let mut answers = vec![Vec::new()];
    for line in output.lines().map(str::trim) {
        if line.starts_with(MARKER) {
            answers.push(Vec::new());
        } else if !line.is_empty() && !line.starts_with(['.', ';']) {
            answers.last_mut().unwrap().push(line.replace("  v", " v").replace("stop  ", "stop "));
        }
    }
    answers.pop();
    answers
}

/// The instructions in each case, up to the first invalid one.
pub fn disassemble(target: Dialect, cases: &[Vec<u8>]) -> Vec<Vec<String>> {
    let line = |bytes: &Vec<u8>| {
        let bytes: String = bytes.iter().map(|byte| format!("{byte:#x} ")).collect();
        format!("[{bytes}]\n{MARKER_BYTES}\n")
    };
    let cases: Vec<_> = cases.iter().map(line).collect();
    let mut answers = run(target, "--disassemble", &cases);
    // By default, LLVM cannot read the high halves of gfx12.
    if target.target.generation() == 12 {
        let named = run(target, "--disassemble -mattr=+real-true16", &cases);
        for (answer, named) in answers.iter_mut().zip(named) {
            answer.retain(|line| !line.contains("Lo128"));
            let is_lost = |line: &String| {
                answer.is_empty() || line.contains("op_sel") && !answer[0].contains("op_sel")
            };
            if let Some(line) = named.first().filter(|line| is_lost(line)) {
                *answer = vec![if answer.is_empty() {
                    line.clone()
                } else {
                    line.replace(".l", "").replace(".h", "")
                }];
            }
        }
    }
    answers
}

/// The bytes of each line that assembles.
pub fn assemble(target: Dialect, lines: &[String]) -> Vec<Option<Vec<u8>>> {
    let cases: Vec<_> = lines.iter().map(|line| format!("{line}\n{MARKER}\n")).collect();
    let bytes = |lines: Vec<String>| {
        let (_, list) = lines.first()?.split_once("encoding: [")?;
        let bytes = list.trim_end_matches(']').split(',');
        bytes.map(|byte| u8::from_str_radix(byte.strip_prefix("0x")?, 16).ok()).collect()
    };
    run(target, "--show-encoding", &cases).into_iter().map(bytes).collect()
}

/// Those of the mnemonics that the target has.
pub fn supported(target: Dialect, mnemonics: &[String]) -> Vec<String> {
    let errors = llvm_mc(target, "--show-encoding", mnemonics.join("\n")).stderr;
    let complaints = String::from_utf8(errors).unwrap();
    let lines =
        complaints.lines().filter(|line| line.ends_with("too few operands for instruction"));
    lines
        .map(|line| {
            mnemonics[line.split(':').nth(1).unwrap().parse::<usize>().unwrap() - 1].clone()
        })
        .collect()
}

/// The code of a whole program.
pub fn text_section(target: Dialect, text: &str) -> Vec<u8> {
    let object = llvm_mc(target, "--filetype=obj", text.to_owned());
    assert!(object.status.success(), "{}", String::from_utf8_lossy(&object.stderr));
    let mut objcopy = Command::new("llvm-objcopy-22")
        .args(["-O", "binary", "--only-section=.text", "-", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("llvm-objcopy-22 is installed");
    objcopy.stdin.take().unwrap().write_all(&object.stdout).unwrap();
    objcopy.wait_with_output().unwrap().stdout
}

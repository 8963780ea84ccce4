//! `llvm-mc-22` as an oracle, asked about many instructions at once.

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

use rocjitsu_isa::Target;

/// Stands after each case, so that cases with no output or several lines stay in step.
const MARKER: &str = "s_setprio 0x7a5c";
const MARKER_BYTES: &str = "[0x5c 0x7a 0x8f 0xbf]";

/// The lines of output for each case. Some invalid words crash LLVM; those get no lines.
fn run(target: Target, option: &str, cases: &[String]) -> Vec<Vec<String>> {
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

fn run_once(target: Target, option: &str, input: String) -> Vec<Vec<String>> {
    // LLVM 22 has dropped these forerunners of gfx942, whose instructions are the same.
    let cpu =
        if matches!(target, Target::Gfx940 | Target::Gfx941) { Target::Gfx942 } else { target };
    let mut child = Command::new("llvm-mc-22")
        .args(["-triple=amdgcn-amd-amdhsa", "--amdhsa-code-object-version=6", option])
        .arg(format!("-mcpu={}", cpu.name()))
        .env("LLVM_DISABLE_SYMBOLIZATION", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("llvm-mc-22 is installed");
    let mut stdin = child.stdin.take().unwrap();
    let writer = thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    writer.join().unwrap().unwrap();

    let mut answers = vec![Vec::new()];
    for line in output.lines().map(str::trim) {
        if line.starts_with(MARKER) {
            answers.push(Vec::new());
        } else if !line.is_empty() && !line.starts_with(['.', ';']) {
            answers.last_mut().unwrap().push(line.to_string());
        }
    }
    answers.pop();
    answers
}

/// The instructions in each case, up to the first invalid one.
pub fn disassemble(target: Target, cases: &[Vec<u8>]) -> Vec<Vec<String>> {
    let line = |bytes: &Vec<u8>| {
        let bytes: String = bytes.iter().map(|byte| format!("{byte:#x} ")).collect();
        format!("[{bytes}]\n{MARKER_BYTES}\n")
    };
    run(target, "--disassemble", &cases.iter().map(line).collect::<Vec<_>>())
}

/// The bytes of each line that assembles.
pub fn assemble(target: Target, lines: &[String]) -> Vec<Option<Vec<u8>>> {
    let cases: Vec<_> = lines.iter().map(|line| format!("{line}\n{MARKER}\n")).collect();
    let bytes = |lines: Vec<String>| {
        let (_, list) = lines.first()?.split_once("encoding: [")?;
        let bytes = list.trim_end_matches(']').split(',');
        bytes.map(|byte| u8::from_str_radix(byte.strip_prefix("0x")?, 16).ok()).collect()
    };
    run(target, "--show-encoding", &cases).into_iter().map(bytes).collect()
}

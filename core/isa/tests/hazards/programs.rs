//! Random runs of instructions, to which `llc-22` adds what it thinks they need.

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

use rocjitsu_isa::{Arch, Dialect, Instruction, Op, VgprMsbs};
use rocjitsu_seeded::Random;

/// Few registers make many dependencies.
const REGISTERS: usize = 6;

/// The lines of `instructions.txt` for a dialect.
fn templates(dialect: Dialect) -> Vec<&'static str> {
    let matches = |pattern: &str| {
        let (prefix, lanes) = pattern.split_once('/').unwrap_or((pattern, ""));
        dialect.target.name().starts_with(prefix) && dialect.lanes.to_string().starts_with(lanes)
    };
    let mut is_chosen = false;
    let lines = include_str!("instructions.txt").lines();
    lines
        .filter(|line| match line.strip_prefix('[') {
            Some(patterns) => {
                is_chosen = patterns.trim_end_matches(']').split(' ').any(matches);
                false
            }
            None => is_chosen && !line.is_empty(),
        })
        .collect()
}

fn registers(file: &str, count: usize, random: &mut Random) -> String {
    let (file, base) = if file == "w" { ("v", random.pick(&[0, 0, 16, 768])) } else { (file, 0) };
    let alignment = count.min(if file == "s" { 4 } else { 2 });
    let first = base + random.below(REGISTERS) / alignment * alignment;
    let names: Vec<_> = (first..first + count).map(|it| format!("{file}gpr{it}")).collect();
    format!("${}", names.join("_"))
}

fn fill(template: &str, lanes: u8, blocks: &mut usize, random: &mut Random) -> String {
    let half = if lanes == 32 { "_lo" } else { "" };
    let mut text = String::new();
    let mut first = None;
    let mut label = String::new();
    for (index, part) in template.split(['{', '}']).enumerate() {
        let filled = match part {
            _ if index % 2 == 0 => part.replace(" @", ", implicit $mode, implicit $exec"),
            "lanes" => lanes.to_string(),
            "exec" | "vcc" => format!("${part}{half}"),
            "mask" => registers("s", usize::from(lanes / 32), random),
            "same" => first.clone().unwrap(),
            "next" => {
                *blocks += 1;
                label = format!("\n  bb.{blocks}:");
                format!("%bb.{blocks}")
            }
            _ => registers(&part[..1], part[1..].parse().unwrap_or(1), random),
        };
        first = first.or((index == 1).then(|| filled.clone()));
        text += &filled;
    }
    text + &label
}

/// A kernel with a few kinds of instruction, so that each pair of them meets at many distances.
fn kernel(
    number: usize,
    length: usize,
    templates: &[&str],
    lanes: u8,
    random: &mut Random,
) -> String {
    let mut text = format!("---\nname: k{number}\nbody: |\n  bb.0:\n");
    let kinds: Vec<_> = (0..2 + random.below(4)).map(|_| random.pick(templates)).collect();
    let mut blocks = 0;
    for _ in 0..length {
        text += &format!("    {}\n", fill(random.pick(&kinds), lanes, &mut blocks, random));
    }
    text + "    S_ENDPGM 0\n...\n"
}

/// So many kernels of a length, as LLVM completes them.
pub fn completed(
    dialect: Dialect,
    count: usize,
    length: usize,
    random: &mut Random,
) -> Vec<Vec<Instruction>> {
    let templates = templates(dialect);
    let mut input = String::from("--- |\n");
    input.extend((0..count).map(|it| format!("  define amdgpu_cs void @k{it}() {{ ret void }}\n")));
    input += "...\n";
    input.extend((0..count).map(|it| kernel(it, length, &templates, dialect.lanes, random)));
    let replays = dialect.target.has_xnack() || dialect.target.arch() == Arch::Gfx125;
    let no_replay = if replays { ",-xnack" } else { "" };
    let mut child = Command::new("llc-22")
        .args([
            "-x=mir",
            "-mtriple=amdgcn",
            "-start-before=post-RA-hazard-rec",
            "-show-mc-encoding",
        ])
        .arg("-amdgpu-enable-delay-alu=0")
        .arg(format!("-mcpu={}", dialect.target.name()))
        .arg(format!("-mattr=+wavefrontsize{}{no_replay}", dialect.lanes))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("llc-22 is installed");
    let mut stdin = child.stdin.take().unwrap();
    let writer = thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap().unwrap();
    assert!(output.status.success());

    let mut msbs = VgprMsbs::NONE;
    let decode = |line: &str| {
        let list = line.split_once("encoding: [")?.1.trim_end_matches(']');
        // A branch's distance is yet to be filled in, and all go to the next instruction.
        let byte =
            |it: &str| it.strip_prefix("0x").map_or(0, |it| u8::from_str_radix(it, 16).unwrap());
        let bytes: Vec<u8> = list.split(',').map(byte).collect();
        let instruction = Instruction::decode(dialect, &bytes).expect(line).with_vgpr_msbs(msbs);
        msbs = match instruction.op() {
            Op::SEndpgm => VgprMsbs::NONE,
            _ => msbs.after(&instruction).expect(line),
        };
        Some(instruction)
    };
    let listing = String::from_utf8(output.stdout).unwrap();
    let code: Vec<_> = listing.lines().filter_map(decode).collect();
    let kernels: Vec<_> =
        code.split_inclusive(|it| it.op() == Op::SEndpgm).map(Vec::from).collect();
    assert_eq!(kernels.len(), count);
    kernels
}

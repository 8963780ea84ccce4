//! Puts instruction bits to LLVM's disassembler, through `probe.cpp`.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::Result;
use crate::layout::Set;

/// Builds `probe.cpp` as `program`.
pub fn compile(program: &Path) -> Result {
    let config = |options: &[&str]| -> Result<Vec<String>> {
        let output = Command::new("llvm-config-22").args(options).output();
        let output = output.map_err(|error| format!("llvm-config-22: {error}"))?;
        Ok(String::from_utf8(output.stdout)?.split_whitespace().map(String::from).collect())
    };
    let status = Command::new("clang++-22")
        .args(config(&["--cxxflags"])?)
        .args(["-O1", concat!(env!("CARGO_MANIFEST_DIR"), "/probe.cpp"), "-o"])
        .arg(program)
        .args(config(&["--ldflags", "--libs"])?)
        .status()
        .map_err(|error| format!("clang++-22: {error}"))?;
    if status.success() { Ok(()) } else { Err("the probe needs llvm-22-dev to build".into()) }
}

/// One operand of an `MCInst`, with its entry in the `MCInstrDesc`.
pub struct McOperand<'a> {
    pub value: &'a str,
    pub operand_type: u8,
    pub defined: bool,
    pub tied_to: Option<usize>,
    pub register_class: &'a str,
}

/// What LLVM makes of some bits.
pub struct Answer {
    pub size: u8,
    pub mnemonic: String,
    /// The operands and modifiers. One that LLVM objects to ends in `!`.
    pub words: Vec<String>,
    description: String,
}

impl Answer {
    fn parse(line: &str, member: usize) -> Option<Self> {
        let (size, rest) = line.split_once('\t')?;
        let (text, description) = rest.split_once('\t')?;
        let text = text.split(" :: ").nth(member)?;
        let mut words = vec![String::new()];
        let mut depth = 0;
        for (index, piece) in text.split("/*").enumerate() {
            let comment = piece.split_once("*/").filter(|_| index > 0);
            words.last_mut()?.extend(comment.map(|_| '!'));
            for letter in comment.map_or(piece, |(_, after)| after).chars() {
                depth += i32::from("([".contains(letter)) - i32::from(")]".contains(letter));
                match letter {
                    ',' if depth == 0 => {}
                    ' ' if depth == 0 => words.push(String::new()),
                    _ => words.last_mut()?.push(letter),
                }
            }
        }
        words.retain(|word| !word.is_empty());
        let mnemonic = words.remove(0);
        Some(Self { size: size.parse().ok()?, mnemonic, words, description: description.into() })
    }

    /// Whether LLVM objects to nothing.
    pub fn is_clean(&self) -> bool {
        !self.words.iter().any(|word| word.contains('!'))
    }

    pub fn names_halves(&self) -> bool {
        self.words.iter().any(|word| word.contains(".l") || word.contains(".h"))
    }

    /// The index of the first word that differs from `other`'s.
    pub fn first_difference(&self, other: &Self) -> Option<usize> {
        let count = self.words.len().max(other.words.len());
        (0..count).find(|&index| self.words.get(index) != other.words.get(index))
    }

    fn column(&self, index: usize) -> impl Iterator<Item = &str> {
        self.description.split('\t').nth(index).unwrap_or_default().split_whitespace()
    }

    pub fn operands(&self) -> Vec<McOperand<'_>> {
        let parse = |text| {
            let mut parts = str::split(text, ':');
            Some(McOperand {
                value: parts.next()?,
                operand_type: parts.next()?.parse().ok()?,
                defined: parts.next()? == "1",
                tied_to: parts.next()?.parse().ok(),
                register_class: parts.next()?,
            })
        };
        self.column(0).filter_map(parse).collect()
    }

    pub fn implicit_reads(&self) -> impl Iterator<Item = &str> {
        self.column(1)
    }

    pub fn implicit_writes(&self) -> impl Iterator<Item = &str> {
        self.column(2)
    }
}

/// A running probe for one processor.
pub struct Probe {
    child: Child,
    answers: BufReader<ChildStdout>,
    /// Which instruction of a pair the answers are about.
    pub member: usize,
}

impl Probe {
    pub fn start(program: &Path, set: &Set) -> Result<Self> {
        let mut child = Command::new(program)
            .args([set.targets[0], &set.features()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let answers = BufReader::with_capacity(
            1 << 16,
            child.stdout.take().ok_or("the probe has no output")?,
        );
        Ok(Self { child, answers, member: 0 })
    }

    /// Disassembles each question. They must fit a pipe's buffer together: up to 1024.
    pub fn ask(&mut self, questions: &[u128]) -> Result<Vec<Option<Answer>>> {
        let lines = questions.iter().map(|bits| format!("{:032x}00000000\n", bits.swap_bytes()));
        let input = self.child.stdin.as_mut().ok_or("the probe has no input")?;
        input.write_all((lines.collect::<String>() + "\n").as_bytes())?;
        let mut lines = (&mut self.answers).lines();
        let answer = |bits: &u128| match lines.next() {
            Some(line) => Ok(Answer::parse(&line?, self.member)),
            None => Err(format!("the probe died at or after {bits:#x}").into()),
        };
        questions.iter().map(answer).collect()
    }

    pub fn ask_one(&mut self, question: u128) -> Result<Option<Answer>> {
        Ok(self.ask(&[question])?.pop().flatten())
    }
}

impl Drop for Probe {
    fn drop(&mut self) {
        // Waiting closes the probe's input, which ends it. Its status tells us nothing new.
        let _ = self.child.wait();
    }
}

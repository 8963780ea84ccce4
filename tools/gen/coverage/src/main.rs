//! Prints `docs/reference/coverage.md`. Standard input has a line `TARGET MNEMONIC` for each
//! instruction whose result a test has checked.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::io::{self, stdin};
use std::process::ExitCode;

use rocjitsu_isa::{Instruction, Op, Opcode, Role, Target, Value};
use rocjitsu_sim::{Preset, can_execute};

const LEAST_TESTED_PERCENT: usize = 95;

const INTRODUCTION: &str = "\
# Instruction coverage

`make coverage` writes this page, and `make test` fails if it is stale. An instruction counts once,
however many encodings it has.

- **Decoded** instructions are all that LLVM 22 knows for the target.
- The **compute** set leaves out images, exports, interpolation, ray tracing, the instructions that
  exist only for GDS, and those that are only the first half of a scaled matrix instruction. It also
  leaves out the three for named barriers on RDNA 4, whose manual does not have them, and the two with
  which a trap handler saves and stops the tensor data mover. All these decode.
- An instruction is **tested** if a test runs it by itself on that target, or on RDNA one of its
  architecture, and checks what it did against the project's own model. Compiled kernels do not count
  here. [Exactness](exactness.md) says which results have been compared with a GPU's.

| Target | Decoded | Compute | Executed | Tested |
|---|---|---|---|---|";

fn is_compute(target: Target, opcode: &Opcode) -> bool {
    use Op::*;
    match opcode.op() {
        VMfmaLdScaleB32 | VWmmaLdScalePairedB32 | VWmmaLdScale16PairedB64 => false,
        SBarrierInit | SBarrierJoin | SBarrierLeave => target.features().clusters,
        TensorSave | TensorStop => false,
        op => !op.facts().is_graphics,
    }
}

/// A template's zeros name no message, make wide operands overlap, and may put a lane mask in v0.
fn is_executed(template: Instruction) -> bool {
    let changes = [
        (Role::Immediate, Value::Immediate(1)),
        (Role::Immediate, Value::Immediate(0x80)),
        (Role::Dst, Value::Vgpr(64)),
        (Role::Src2, Value::Sgpr(0)),
    ];
    let others = changes.into_iter().flat_map(|(role, value)| template.with_value(role, value));
    others.chain([template]).any(|instruction| can_execute(&instruction))
}

/// The targets that run, with those of one architecture and one set of operations together.
fn families() -> Vec<Vec<Target>> {
    let key = |&target: &Target| {
        (target.arch(), BTreeSet::from_iter(Instruction::opcodes(target).map(Opcode::op)))
    };
    let targets = Vec::from_iter(Preset::targets());
    targets.chunk_by(|a, b| key(a) == key(b)).map(Vec::from).collect()
}

/// The targets that each operation is missing on.
#[derive(Default)]
struct Missing(BTreeMap<Op, Vec<&'static str>>);

impl Missing {
    fn add<'a>(&mut self, target: Target, ops: impl Iterator<Item = &'a Op>) {
        ops.for_each(|&op| self.0.entry(op).or_default().push(target.name()));
    }

    fn print(&self, heading: &str) {
        println!("\n## {heading}\n");
        let mut by_targets = BTreeMap::<_, Vec<_>>::new();
        for (op, targets) in &self.0 {
            by_targets.entry(targets.join(", ")).or_default().push(format!("`{}`", op.name()));
        }
        if by_targets.is_empty() {
            println!("None.");
        }
        by_targets.iter().for_each(|(targets, ops)| println!("- {targets}: {}", ops.join(", ")));
    }
}

fn main() -> io::Result<ExitCode> {
    let checked: HashSet<String> = stdin().lines().collect::<io::Result<_>>()?;
    let mut unexecuted = Missing::default();
    let mut untested = Missing::default();
    let mut is_enough = true;
    println!("{INTRODUCTION}");
    for targets in families() {
        let target = targets[0];
        let names = Vec::from_iter(targets.iter().map(|it| it.name()));
        let ops = |wanted: &dyn Fn(&'static Opcode) -> bool| -> BTreeSet<Op> {
            Instruction::opcodes(target).filter(|&it| wanted(it)).map(Opcode::op).collect()
        };
        let compute = ops(&|it| is_compute(target, it));
        let executed = &compute & &ops(&|it| it.templates(target).any(is_executed));
        // The processors of RDNA's architectures differ only in which instructions they have.
        let alike = Target::ALL
            .iter()
            .filter(|it| **it == target || it.features().wave32 && it.arch() == target.arch());
        let is_tested = |it: &Opcode| {
            alike.clone().any(|by| checked.contains(&format!("{} {}", by.name(), it.mnemonic())))
        };
        let tested = &executed & &ops(&is_tested);
        let share = |part: &BTreeSet<Op>| {
            let permille = 1000 * part.len() / compute.len();
            format!("{} ({}.{}%)", part.len(), permille / 10, permille % 10)
        };
        let decoded = ops(&|_| true).len();
        println!(
            "| {} | {decoded} | {} | {} | {} |",
            names.join(", "),
            compute.len(),
            share(&executed),
            share(&tested)
        );
        unexecuted.add(target, compute.difference(&executed));
        untested.add(target, executed.difference(&tested));
        is_enough &=
            executed == compute && 100 * tested.len() >= LEAST_TESTED_PERCENT * compute.len();
    }
    unexecuted.print("Not executed");
    untested.print("Executed and not tested");
    if !is_enough {
        eprintln!(
            "every compute instruction must execute, and {LEAST_TESTED_PERCENT}% must be tested"
        );
    }
    Ok(if is_enough { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

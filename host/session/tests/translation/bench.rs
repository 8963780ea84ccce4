//! Kernels that fill their registers and LDS from memory, run some lines, and store all of that again.

use std::fmt::Write;
use std::ops::ControlFlow;
use std::process::Command;

use rocjitsu_check::{Check, Checks};
use rocjitsu_isa::{Dialect, TargetId};
use rocjitsu_machine::{Execution, GpuConfig, MachineOptions};
use rocjitsu_session::{Array, LaunchShape, Module, Observations, Outcome, Session, Value};

/// A lane's words in memory: its VGPRs, its AGPRs, and its share of LDS.
pub const LANE_WORDS: usize = 640;
pub const FIRST_AGPR_WORD: usize = 256;
pub const FIRST_LDS_WORD: usize = 512;
/// The SGPRs follow the lanes. `s[4:5]` is also EXEC, `s[6:7]` VCC, `s8` M0 and `s9` SCC.
pub const FIRST_SGPR_WORD: usize = 64 * LANE_WORDS;
pub const WORDS: usize = FIRST_SGPR_WORD + 128;
pub const LDS_BYTES: u32 = 4096;
/// The registers below these are the kernel's own.
pub const FIRST_VGPR: usize = 8;
pub const FIRST_SGPR: usize = 10;

/// How many registers of each kind a kernel keeps live.
#[derive(Clone, Copy)]
pub struct Registers {
    pub sgprs: usize,
    pub vgprs: usize,
}

impl Registers {
    pub const FEW: Self = Self { sgprs: 20, vgprs: 72 };
    /// A rule's own then have to be saved to scratch.
    pub const ALL: Self = Self { sgprs: 100, vgprs: 256 };
}

fn kernel(
    out: &mut String,
    dialect: Dialect,
    registers: Registers,
    name: &str,
    lines: &str,
) -> std::fmt::Result {
    let generation = dialect.target.generation();
    let Registers { sgprs, vgprs } = registers;
    let agprs = if generation == 9 { vgprs } else { 0 };
    let wait = match generation {
        12 => "s_wait_loadcnt_dscnt 0\ns_wait_kmcnt 0",
        _ => "s_waitcnt 0",
    };
    let quads =
        |end| (0..end).step_by(4).map(|first: usize| (first, format!("[{first}:{}]", first + 3)));
    // Offsets are signed, so v0 is the middle of a lane's words.
    let offset = |word: usize| 4 * word as i32 - 1024;
    let each_vector = |out: &mut String, line: &dyn Fn(String, i32) -> String| {
        let v = quads(vgprs).skip(1).map(|(first, range)| line(format!("v{range}"), offset(first)));
        let a = quads(agprs)
            .map(|(first, range)| line(format!("a{range}"), offset(FIRST_AGPR_WORD + first)));
        out.extend(v.chain(a));
    };
    let load = |to, offset| format!("global_load_dwordx4 {to}, v0, s[0:1] offset:{offset}\n");
    let store = |from, offset| format!("global_store_dwordx4 v0, {from}, s[2:3] offset:{offset}\n");

    writeln!(
        out,
        ".text\n.globl {name}\n.protected {name}\n.p2align 8\n.type {name},@function\n{name}:"
    )?;
    writeln!(out, "s_load_dwordx4 s[0:3], s[0:1], 0\nv_lshlrev_b32 v2, 4, v0\nv_mov_b32 v1, 0")?;
    writeln!(
        out,
        "v_mul_u32_u24 v0, {}, v0\nv_or_b32 v3, 1024, v1\nv_add3_u32 v0, v0, v3, 0\n{wait}",
        4 * LANE_WORDS
    )?;
    for row in 0..4 {
        *out += &load("v[4:7]".into(), offset(FIRST_LDS_WORD + 4 * row));
        writeln!(out, "{wait}\nds_write_b128 v2, v[4:7] offset:{}\n{wait}", 1024 * row)?;
    }
    each_vector(out, &load);
    for (first, range) in quads(sgprs).skip(1) {
        writeln!(out, "s_load_dwordx4 s{range}, s[0:1], {}", 4 * (FIRST_SGPR_WORD + first))?;
    }
    writeln!(out, "{wait}\ns_mov_b64 vcc, s[6:7]\ns_mov_b32 m0, s8\ns_bitcmp1_b32 s9, 0")?;
    let exec = if dialect.lanes == 64 { "s_mov_b64 exec," } else { "s_mov_b32 exec_lo," };
    // Within RDNA the rules stay the same, and so would a hazard of the kernel's own.
    let settle = if generation == 9 { "" } else { "s_waitcnt_depctr 0" };
    let lanes = if dialect.lanes == 64 { "s[4:5]" } else { "s4" };
    writeln!(out, "{exec} {lanes}\n{settle}\n{lines}\n{settle}\n{wait}")?;

    let named = ["src_scc", "vcc_lo", "vcc_hi", "m0", "exec_lo"].map(String::from);
    let scalars = named.into_iter().chain((4..sgprs).map(|it| format!("s{it}")));
    for (index, scalar) in scalars.enumerate() {
        writeln!(out, "v_writelane_b32 v{}, {scalar}, {}", 4 + index / 32, index % 32)?;
    }
    writeln!(out, "{exec} -1")?;
    each_vector(out, &store);
    for row in 0..4 {
        writeln!(out, "{wait}\nds_read_b128 v[4:7], v2 offset:{}\n{wait}", 1024 * row)?;
        *out += &store("v[4:7]".into(), offset(FIRST_LDS_WORD + 4 * row));
    }
    writeln!(out, "s_endpgm\n.size {name}, .-{name}\n.rodata\n.p2align 6\n.amdhsa_kernel {name}")?;
    let mut fields = vec![
        ("user_sgpr_kernarg_segment_ptr", 1),
        ("kernarg_size", 16),
        ("group_segment_fixed_size", LDS_BYTES as usize),
        ("next_free_vgpr", vgprs + agprs),
        ("next_free_sgpr", sgprs),
        ("float_denorm_mode_32", 3 * (lines.len() % 2)),
    ];
    fields.push(if generation == 9 {
        ("accum_offset", vgprs)
    } else {
        ("wavefront_size32", usize::from(dialect.lanes == 32))
    });
    fields.iter().try_for_each(|(field, value)| writeln!(out, ".amdhsa_{field} {value}"))?;
    writeln!(out, ".end_amdhsa_kernel")
}

/// LLVM's code object with a kernel for each text, named `k0` and so on.
pub fn build<'t>(
    dialect: Dialect,
    registers: Registers,
    texts: impl Iterator<Item = &'t str>,
) -> Vec<u8> {
    let mut source = String::new();
    for (number, lines) in texts.enumerate() {
        kernel(&mut source, dialect, registers, &format!("k{number}"), lines).unwrap();
    }
    let directory = tempfile::tempdir().unwrap();
    let [input, output] = ["k.s", "k.hsaco"].map(|name| directory.path().join(name));
    std::fs::write(&input, source).unwrap();
    let mut clang = Command::new(std::env::var("CLANG").unwrap_or("clang-22".into()));
    clang.args(["--target=amdgcn-amd-amdhsa", &format!("-mcpu={}", dialect.target.name())]);
    clang.args((dialect.lanes == 64).then_some("-mwavefrontsize64"));
    assert!(clang.arg(input).arg("-o").arg(&output).status().expect("clang runs").success());
    std::fs::read(output).unwrap()
}

pub struct Gpu {
    module: Module,
    observations: Option<Observations>,
    session: Session,
    lanes: u32,
}

impl Gpu {
    /// If it `is_checked`, a missing wait or wait state is an error.
    pub fn with(object: &[u8], target: TargetId, lanes: u8, is_checked: bool) -> Self {
        let execution = Execution { threads: 1, ..Execution::default() };
        let options = MachineOptions { execution, seed: None, deadline: None };
        let mut session =
            Session::new(&GpuConfig::named(target.target.name()).unwrap(), options).unwrap();
        let checks = Checks(1 << Check::Wait as u32 | 1 << Check::Hazard as u32);
        let observations = is_checked.then(|| session.observe(checks, None).unwrap());
        Self { module: session.load(object).unwrap(), observations, session, lanes: lanes.into() }
    }

    /// What a kernel stores, or what went wrong.
    pub fn run(&self, number: usize, input: &[u32]) -> Result<Vec<u32>, String> {
        let kernel = self.module.kernel(format!("k{number}").as_bytes()).unwrap();
        let mut output = vec![0; WORDS];
        let shape = LaunchShape::new([1; 3], [self.lanes, 1, 1]);
        let mut launch = self.session.launch(&kernel, shape, 2).unwrap();
        launch.push(Value::Array(Array::from_ref(input))).unwrap();
        launch.push(Value::Array(Array::from_mut(&mut output))).unwrap();
        let outcome = launch.run(|_| ControlFlow::Continue(())).unwrap();
        let findings = self.observations.as_ref().map(Observations::take_findings);
        match (outcome, findings.unwrap_or_default().listed.first()) {
            (Outcome::Completed, None) => Ok(output),
            (Outcome::Completed, Some(finding)) => Err(finding.message.clone()),
            (outcome, _) => Err(format!("{outcome:?}")),
        }
    }
}

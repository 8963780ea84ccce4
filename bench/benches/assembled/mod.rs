//! Kernels of any length, from LLVM's assembler.

use std::fs;
use std::process::Command;

use rocjitsu_isa::{Instruction, Op};
use rocjitsu_object::CodeObject;

/// An object with one kernel, which has this many copies of some lines.
pub fn kernel(target: &str, body: &str, copies: usize, vgprs: usize) -> Vec<u8> {
    let accumulators = if target.starts_with("gfx9") {
        format!(".amdhsa_accum_offset {vgprs}")
    } else {
        String::new()
    };
    let source = format!(
        ".protected k\n.globl k\n.type k, @function\n.p2align 8\nk:\n.rept {copies}\n{body}\n.endr\ns_endpgm\n.rodata\n.p2align 6\n\
         .amdhsa_kernel k\n.amdhsa_next_free_vgpr {vgprs}\n.amdhsa_next_free_sgpr 4\n{accumulators}\n.end_amdhsa_kernel\n"
    );
    let [input, output] = ["s", "hsaco"]
        .map(|extension| format!("{}/assembled.{extension}", env!("CARGO_TARGET_TMPDIR")));
    fs::write(&input, source).unwrap();
    let mut clang = Command::new(std::env::var("CLANG").unwrap_or("clang-22".into()));
    clang.args(["--target=amdgcn-amd-amdhsa", &format!("-mcpu={target}"), &input, "-o", &output]);
    assert!(clang.status().unwrap().success());
    fs::read(output).unwrap()
}

/// Decodes such a kernel, and counts its instructions.
pub fn instructions(file: &[u8]) -> usize {
    let object = CodeObject::parse(file).unwrap();
    let mut code = object.find_section(b".text").unwrap().data;
    let next =
        || Instruction::decode(object.target(), code).ok().inspect(|it| code = &code[it.size()..]);
    std::iter::from_fn(next).take_while(|it| it.op() != Op::SEndpgm).count()
}

//! Every size, offset and value, as a C compiler reads it from AMD's headers and ours.
//!
//! `HSA_INCLUDE` names a folder with ROCm 7.2's `hsa/`, which must then have every name that is not
//! [`LATER`]. The system's headers may be older, so names that they lack are passed over.

use std::io::Write;
use std::process::{Command, Stdio};

use hsa_sys::{CONSTANTS, LAYOUTS, STATUSES};

const INCLUDES: &str = "#include <stddef.h>
#include <rocjitsu_hsa.h>
#include <hsa/amd_hsa_queue.h>
#include <hsa/amd_hsa_signal.h>
#include <hsa/hsa_ext_image.h>
#include <hsa/hsa_ven_amd_loader.h>
";

/// Parts of the names that came after ROCm 7.2, which no package has yet.
const LATER: [&str; 20] = [
    "MEMORY_COPY_",
    "hsa_amd_memory_copy_op_t",
    "ALLOC_FLAG",
    "alloc_flags",
    "FABRIC",
    "PM4_EMULATION",
    "LUID",
    "EXPERT_SCHED",
    "CLUSTER",
    "PREFETCH_REGIONS",
    "HOST_ALLOC_DMABUF",
    "PREFETCH_METADATA",
    "INFO_PROPERTIES",
    "VM_FAULT",
    "INFO_ENGINE_TYPE",
    "INFO_SDMA_ENGINE_ID",
    "READ_POINTER",
    "WRITE_POINTER",
    "USE_COUNT",
    "HW_ID",
];

fn compile(flags: &[&str], source: &str) -> String {
    let mut compiler = Command::new(std::env::var("CC").unwrap_or("cc".into()))
        .args(std::env::var("HSA_INCLUDE").map(|folder| format!("-I{folder}")))
        .arg(concat!("-I", env!("CARGO_MANIFEST_DIR"), "/../../include"))
        .args(flags)
        .args(["-x", "c", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("a C compiler is installed");
    compiler.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
    let output = compiler.wait_with_output().unwrap();
    assert!(output.status.success(), "the headers are missing, or disagree");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn declarations_agree_with_the_headers() {
    // Each claim is a name that it needs, and a condition.
    let mut claims = Vec::new();
    let statuses = STATUSES.iter().map(|&(value, text)| (text.split(':').next().unwrap(), value));
    for (name, value) in CONSTANTS.iter().copied().chain(statuses) {
        claims.push((name, format!("{name} == {value}u")));
    }
    for layout in LAYOUTS {
        let record = layout.name;
        let size = layout.size;
        let alignment = layout.alignment;
        claims.push((record, format!("_Alignof({record}) == {alignment}")));
        // The caller of `hsa_amd_pointer_info` says how much of the record it knows.
        let newest = if record == "hsa_amd_pointer_info_t" { "alloc_flags" } else { record };
        claims.push((newest, format!("sizeof({record}) == {size}")));
        for (field, offset, size) in layout.fields.iter().filter(|f| !f.0.starts_with('_')) {
            let field = field.trim_start_matches("r#");
            claims.push((field, format!("offsetof({record}, {field}) == {offset}")));
            claims.push((field, format!("sizeof((({record} *)0)->{field}) == {size}")));
        }
    }

    claims.retain(|(name, claim)| {
        !LATER.iter().any(|part| name.contains(part) || claim.contains(part))
    });
    let all = claims.len();
    if std::env::var("HSA_INCLUDE").is_err() {
        let headers = compile(&["-E", "-dD"], INCLUDES);
        let names: Vec<_> = headers.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        claims.retain(|(name, _)| names.contains(name));
    }
    assert!(claims.len() * 10 > all * 9, "the headers have only {} of {all} names", claims.len());
    let checks = claims.iter().map(|(_, claim)| format!("_Static_assert({claim}, \"{claim}\");\n"));
    compile(&["-fsyntax-only"], &(INCLUDES.to_owned() + &checks.collect::<String>()));
}

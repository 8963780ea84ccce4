//! Builds the tests' files with LLVM.

use std::fs;
use std::process::Command;
use std::sync::LazyLock;

/// Runs a command among the `inputs`, and gives the file `out` or else what it printed.
pub fn try_run(command: &str, inputs: &[(&str, &[u8])]) -> Result<Vec<u8>, String> {
    let directory = tempfile::tempdir().unwrap();
    for (name, bytes) in inputs {
        fs::write(directory.path().join(name), bytes).unwrap();
    }
    let output = Command::new("sh").args(["-c", command]).current_dir(&directory).output().unwrap();
    if !output.status.success() {
        return Err(format!("{command}: {}", String::from_utf8_lossy(&output.stderr)));
    }
    Ok(fs::read(directory.path().join("out")).unwrap_or(output.stdout))
}

pub fn run(command: &str, inputs: &[(&str, &[u8])]) -> Vec<u8> {
    try_run(command, inputs).unwrap_or_else(|error| panic!("{error}"))
}

pub fn text(command: &str, input: &[u8]) -> String {
    String::from_utf8(run(command, &[("in", input)])).unwrap()
}

pub fn opencl(flags: &str, source: &str) -> Vec<u8> {
    let command = format!("clang-22 --target=amdgcn-amd-amdhsa -nogpulib -O2 {flags} in.cl -o out");
    run(&command, &[("in.cl", source.as_bytes())])
}

pub fn assemble(flags: &str, source: &str) -> Vec<u8> {
    let command = format!("llvm-mc-22 -triple=amdgcn-amd-amdhsa -filetype=obj {flags} in -o out");
    run(&command, &[("in", source.as_bytes())])
}

pub fn link(flags: &str, object: &[u8]) -> Vec<u8> {
    run(&format!("ld.lld-22 -shared {flags} in -o out"), &[("in", object)])
}

/// Has arguments of many kinds, LDS, scratch, and data that needs relocating.
pub const SAMPLE: &str = r#"
    typedef struct { char tag; double value; } pair;
    global int counter = 7, zeroed[100];
    global int *global pointers[2] = {&counter, &zeroed[3]};
    kernel __attribute__((reqd_work_group_size(8, 4, 2), vec_type_hint(float4)))
    void first(global const float *restrict in, global volatile int *out, local int *shared, pair p,
               constant short *table, read_only image2d_t image, sampler_t sampler) {
        local float tile[64];
        volatile int stack[40];
        int i = __builtin_amdgcn_workitem_id_x();
        tile[i] = in[i];
        stack[i] = shared[i];
        __builtin_amdgcn_s_barrier();
        out[i] = tile[p.tag] + stack[table[i]] + __builtin_amdgcn_workgroup_size_x();
    }
    kernel __attribute__((work_group_size_hint(16, 1, 1))) void second(int i) {
        *pointers[i] += zeroed[i];
    }
    kernel void third(void) {}
"#;

pub static RELOCATABLE: LazyLock<Vec<u8>> =
    LazyLock::new(|| opencl("-cl-std=CL2.0 -cl-kernel-arg-info -mcpu=gfx90a -c", SAMPLE));
pub static SHARED: LazyLock<Vec<u8>> = LazyLock::new(|| link("", &RELOCATABLE));

/// Compiles one kernel of this name with the HIP driver.
pub fn hip(environment: &str, flags: &str, name: &str) -> Vec<u8> {
    let source = format!(
        r#"struct dim3 {{ unsigned x, y, z; }};
        extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
        extern "C" __attribute__((global)) void {name}(int *p) {{ *p = 1; }}"#
    );
    let clang = "clang-22 -x hip -O2 -fPIC -nogpuinc -nogpulib -c in -o out";
    run(&format!("{environment} {clang} -cuid={name} {flags}"), &[("in", source.as_bytes())])
}

pub const TARGETS: &str = "--offload-arch=gfx90a:xnack-,gfx90a:xnack+,gfx950,gfx9-4-generic";
pub static HOST: LazyLock<Vec<u8>> = LazyLock::new(|| hip("", TARGETS, "one"));
pub static BUNDLE: LazyLock<Vec<u8>> =
    LazyLock::new(|| run("llvm-objcopy-22 --dump-section=.hip_fatbin=out in", &[("in", &HOST)]));
pub static COMPRESSED: LazyLock<Vec<u8>> =
    LazyLock::new(|| hip("", "--offload-arch=gfx950 --cuda-device-only --offload-compress", "two"));

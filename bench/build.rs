//! Compiles each file of `kernels/` twice: for gfx950, and for this CPU as the baseline.

use std::{env, error::Error, fs, path::PathBuf, process::Command};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=kernels");
    println!("cargo::rerun-if-env-changed=CLANG");
    let clang = env::var("CLANG").unwrap_or("clang-22".into());
    let out = PathBuf::from(env::var("OUT_DIR")?);

    let mut native = cc::Build::new();
    native
        .compiler(&clang)
        .warnings(false)
        .opt_level(3)
        .flag("-march=native")
        .flag("-ffp-contract=off");
    for entry in fs::read_dir("kernels")? {
        let source = entry?.path();
        if let (Some(name), true) = (source.file_stem(), source.extension() == Some("c".as_ref())) {
            let status = Command::new(&clang)
                .args(["--target=amdgcn-amd-amdhsa", "-mcpu=gfx950", "-nogpulib", "-O2"])
                .args(["-nostdlibinc", "-ffp-contract=off", "-o"])
                .args([&out.join(name).with_extension("hsaco"), &source])
                .status()
                .map_err(|error| format!("cannot run {clang}: {error}"))?;
            if !status.success() {
                return Err(format!("cannot compile {}", source.display()).into());
            }
            native.file(source);
        }
    }
    Ok(native.try_compile("baselines")?)
}

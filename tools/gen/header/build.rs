//! Runs cbindgen. Cargo builds a build script's dependencies unoptimised, which is much quicker.

use std::{env, error::Error, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../../../ffi/capi/src");
    println!("cargo::rerun-if-changed=cbindgen.toml");
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file("cbindgen.toml")?)
        .with_src("../../../ffi/capi/src/lib.rs")
        .generate()?
        .write_to_file(Path::new(&env::var("OUT_DIR")?).join("rocjitsu.h"));
    Ok(())
}

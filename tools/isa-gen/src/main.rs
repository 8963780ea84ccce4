//! Writes `core/isa/src/generated/` from what LLVM 22 knows. With `--check` it only compares.

mod derive;
mod emit;
mod facts;
mod form;
mod gfx9;
mod layout;
mod probe;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use derive::Deriver;
use probe::Probe;

/// Every failure here ends the program with a message.
type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn run(check: bool) -> Result {
    let program = env::current_exe()?.with_file_name("isa-gen-probe");
    probe::compile(&program)?;

    let mut sets = Vec::new();
    for set in gfx9::SETS {
        let mut deriver = Deriver::new(Probe::start(&program, set.targets[0])?, set);
        sets.push(deriver.opcodes(gfx9::SPACES)?);
    }

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../core/isa/src/generated");
    let tables = emit::family(gfx9::SPACES, gfx9::SETS, &sets);
    for (name, text) in [("ops.rs", emit::ops(&sets)), ("gfx9.rs", tables)] {
        let path = folder.join(name);
        if !check {
            fs::write(path, text)?;
        } else if fs::read_to_string(path)? != text {
            return Err(format!("{name} is stale: run `cargo run -p rocjitsu-isa-gen`").into());
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let result = match env::args().skip(1).collect::<Vec<_>>().as_slice() {
        [] => run(false),
        [flag] if flag == "--check" => run(true),
        _ => Err("usage: rocjitsu-isa-gen [--check]".into()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("isa-gen: {error}");
            ExitCode::FAILURE
        }
    }
}

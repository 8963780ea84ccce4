//! Writes `core/isa/src/generated/` from what LLVM 22 knows. With `--check` it only compares.

mod corrections;
mod derive;
mod emit;
mod encodings;
mod facts;
mod form;
mod gfx125;
mod gfx9;
mod layout;
mod operation;
mod probe;
mod rdna;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, thread};

use derive::Deriver;
use form::Derived;
use layout::{Family, Field, Set, Space};
use probe::Probe;

/// Every failure here ends the program with a message.
type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const FAMILIES: [Family; 5] = [gfx9::FAMILY, rdna::GFX10, rdna::GFX11, rdna::GFX12, gfx125::FAMILY];

fn derive(program: &Path, spaces: &[Space], set: &Set) -> Result<Derived> {
    let mut deriver = Deriver::new(Probe::start(program, set)?, set);
    let opcodes = deriver.opcodes(spaces)?;
    let mut names = |operation: &str, bits: u128, field, prefix| {
        let Some(opcode) = opcodes.iter().find(|it| it.operation == operation) else {
            return Ok(Vec::new());
        };
        let space = &spaces[opcode.space];
        deriver.names(
            u128::from(space.bits) | space.opcode.place(opcode.number) | bits,
            field,
            prefix,
        )
    };
    let names = [
        names("s_getreg_b32", 0, Field(0, 6), "hwreg(HW_REG_")?,
        names("s_sendmsg", 0, Field(0, if set.generation < 11 { 4 } else { 8 }), "sendmsg(MSG_")?,
        names("exp", 0xf, Field(4, 6), "")?,
    ];
    Ok(Derived { opcodes, names })
}

fn run(check: bool) -> Result {
    let program = &env::current_exe()?.with_file_name("isa-gen-probe");
    probe::compile(program)?;

    let mut files = Vec::new();
    let mut all = Vec::new();
    for family in FAMILIES {
        let spaces = &family.spaces();
        let sets = family.sets();
        let derived = thread::scope(|scope| {
            let start = |set| {
                scope.spawn(move || derive(program, spaces, set).map_err(|error| error.to_string()))
            };
            let threads: Vec<_> = sets.iter().map(start).collect();
            threads
                .into_iter()
                .map(|thread| thread.join().expect("it returns its errors"))
                .collect::<std::result::Result<Vec<_>, _>>()
        })?;
        files.push((format!("{}.rs", family.name), emit::family(&family, &derived)));
        all.extend(derived);
    }
    files.push(("ops.rs".into(), emit::ops(all.iter())?));

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../core/isa/src/generated");
    for (name, text) in files {
        let path = folder.join(&name);
        if !check {
            fs::write(path, text)?;
        } else if fs::read_to_string(path)? != text {
            return Err(
                format!("{name} is stale: run `cargo run --release -p rocjitsu-isa-gen`").into()
            );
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

//! `rocjitsu asm`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Args;
use rocjitsu_instrument::{MAX_ASSEMBLY_BYTES, assemble, assemble_pieces, dialect};
use rocjitsu_isa::{Instruction, TargetId};
use rocjitsu_report::read_text;
use rocjitsu_session::any_target;

use crate::output::Files;

#[derive(Args)]
pub struct AsmArgs {
    /// Instructions in LLVM's syntax, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The target or product
    #[arg(long, value_name = "NAME", value_parser = any_target)]
    gpu: TargetId,
    /// The lanes of a wave [default: the target's usual]
    #[arg(long, value_name = "LANES")]
    wave_size: Option<u8>,
    /// Write the raw code to this file, and print nothing
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn main(options: &AsmArgs, out: &mut impl Write) -> Result<()> {
    let (path, name) = match options.file == Path::new("-") {
        true => (Path::new("/dev/stdin"), "<stdin>".into()),
        false => (options.file.as_path(), options.file.to_string_lossy()),
    };
    let mut files = Files::default();
    files.input(path)?;
    let output = options.output.as_ref().map(|path| files.output(path)).transpose()?;
    let dialect = dialect(options.gpu.target, options.wave_size)?;
    let text = read_text(path, MAX_ASSEMBLY_BYTES).with_context(|| name.to_string())?;
    let located = |error| anyhow!("{name}:{error}");
    if let Some(output) = output {
        return output.save(&assemble(dialect, &text).map_err(located)?);
    }
    let mut offset = 0;
    let mut printed = Ok(());
    let print = |bytes: &[u8]| {
        let hex =
            |bytes: &[u8]| String::from_iter(bytes.iter().rev().map(|it| format!("{it:02x}")));
        let text = match (Instruction::decode(dialect, bytes), bytes.len()) {
            (Ok(instruction), size) if instruction.size() == size && offset % 4 == 0 => {
                instruction.to_string()
            }
            (_, 1) => format!(".byte 0x{}", hex(bytes)),
            (_, 2) => format!(".short 0x{}", hex(bytes)),
            _ => format!(".long 0x{}", Vec::from_iter(bytes.chunks(4).map(hex)).join(", 0x")),
        };
        let words = Vec::from_iter(bytes.chunks(4).map(hex)).join(" ");
        if printed.is_ok() {
            printed = writeln!(out, "  {text:58} // {offset:06x}: {words}");
        }
        offset += bytes.len();
    };
    assemble_pieces(dialect, &text, print).map_err(located)?;
    Ok(printed?)
}

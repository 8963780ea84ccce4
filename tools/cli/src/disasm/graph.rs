//! Control-flow graphs in Graphviz's language.

use std::collections::HashMap;
use std::io::Write;
use std::ops::Range;

use anyhow::Result;
use rocjitsu_object::CodeObject;
use rocjitsu_object::elf::STT_FUNC;
use rocjitsu_patch::Program;
use rocjitsu_report::{demangle, printable};

/// Text inside a quoted label, where Graphviz also reads HTML's entities.
fn quoted(text: &str) -> String {
    printable(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}

/// One graph for the object, with a box around each function. A branch that is taken is dashed.
pub fn print(object: &CodeObject, ranges: &[Range<u64>], out: &mut impl Write) -> Result<()> {
    let mut storage = Box::new_uninit_slice(Program::storage_bytes(object)?);
    let program = Program::new(object, &mut &mut storage[..])?;
    let functions = object.symbols().filter(|symbol| symbol.kind == STT_FUNC);
    let names: HashMap<_, _> = functions.map(|symbol| (symbol.address, symbol.name)).collect();
    let is_shown = |address: &u64| ranges.iter().any(|range| range.contains(address));
    let blocks: Vec<_> = program.blocks().filter(|block| is_shown(&block.address)).collect();

    writeln!(
        out,
        "digraph \"{}\" {{\n  node [shape=box, fontname=monospace];",
        object.target_id()
    )?;
    for blocks in blocks.chunk_by(|a, b| a.function == b.function) {
        let function = blocks[0].function;
        let name = names.get(&function).map_or(format!("{function:#x}"), |name| demangle(name));
        writeln!(out, "  subgraph cluster_{function:x} {{\n    label=\"{}\";", quoted(&name))?;
        for block in blocks {
            let mut address = block.address;
            write!(out, "    b{address:x} [label=\"{address:#x}:\\l")?;
            for _ in 0..block.instructions {
                let instruction = program.instruction(address)?;
                write!(out, "{instruction}\\l")?;
                address += instruction.size() as u64;
            }
            writeln!(out, "\"];")?;
        }
        writeln!(out, "  }}")?;
    }
    for block in &blocks {
        for (next, style) in block.successors.into_iter().zip(["", " [style=dashed]"]) {
            if let Some(next) = next.filter(is_shown) {
                writeln!(out, "  b{:x} -> b{next:x}{style};", block.address)?;
            }
        }
    }
    Ok(writeln!(out, "}}")?)
}

//! Patching against decoding, at three sizes of code, and the instructions that a site adds.

mod assembled;
mod rounds;

use std::hint::black_box;

use rocjitsu_object::CodeObject;
use rocjitsu_patch::{Argument, Options, Patcher, ProbeCall, Selection};

use assembled::instructions;
use rounds::{Rounds, cell, print_table, timed};

const PROBES: &[u8] = include_bytes!("../../host/instrument/probes/gfx9-4-generic.64.hsaco");

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Patch,
    Decode,
}

/// An object with this many copies of a loop that loads, computes and stores.
fn build(copies: usize) -> Vec<u8> {
    let body = "1: global_load_dword v1, v0, s[0:1]\n s_add_u32 s2, s2, 1\n s_waitcnt vmcnt(0)\n\
        v_fma_f32 v2, v1, v2, v3\n v_add_u32 v0, 4, v0\n v_mul_f32 v3, 0x3f7fff00, v2\n\
        global_store_dword v0, v3, s[0:1]\n s_cmp_lt_u32 s2, 9\n s_cbranch_scc1 1b\n s_mov_b32 s2, 0";
    assembled::kernel("gfx950", body, copies, 4)
}

/// Everything from the input's bytes to the output's, with a nop or a probe at each instruction.
fn patch(file: &[u8], arguments: Option<&[Argument]>) -> (Vec<u8>, u32) {
    let object = CodeObject::parse(file).unwrap();
    let options = Options::for_object(&object).unwrap();
    let mut storage = Box::new_uninit_slice(Patcher::storage_bytes(&object, &options).unwrap());
    let mut patcher = Patcher::new(&object, &options, &mut storage).unwrap();
    let call = |arguments| ProbeCall {
        object: CodeObject::parse(PROBES).unwrap(),
        name: b"block_count",
        arguments,
        has_all_lanes: true,
        stack_bytes: 0,
    };
    let insert = match arguments {
        None => patcher.nop(),
        Some(arguments) => patcher.probe(&call(arguments)),
    };
    let sites = patcher.add_sites(Selection::All, None, insert.unwrap()).unwrap();
    let mut output = vec![0; patcher.measure().unwrap()];
    patcher.write(&mut output).unwrap();
    (output, sites)
}

fn main() {
    let cases: [(_, _, Option<&[Argument]>, &[usize]); 3] = [
        ("nop", "Nop", None, &[1_000, 10_000, 100_000]),
        ("site", "Probe with the site's number", Some(&[Argument::Site]), &[1_000]),
        ("standard", "Probe with `RJ_PROBE`'s arguments", Some(&Argument::STANDARD), &[1_000]),
    ];
    let criterion = &mut rounds::criterion();
    let mut rows = Vec::new();
    for (name, title, arguments, sizes) in cases {
        for file in sizes.iter().map(|&copies| build(copies)) {
            let (output, sites) = patch(&file, arguments);
            let added = (instructions(&output) - instructions(&file)) as f64 / f64::from(sites);
            let run = |side| match side {
                Side::Patch => timed(|| _ = black_box(patch(&file, arguments))),
                Side::Decode => timed(|| _ = black_box(instructions(black_box(&file)))),
            };
            let name = format!("patch_{name}_{sites}");
            let rounds = Rounds::measure(criterion, &name, &[Side::Patch, Side::Decode], run);
            rows.extend(rounds.map(|rounds| {
                let ratio = cell(rounds.ratio(Side::Patch, Side::Decode));
                vec![title.into(), sites.to_string(), ratio, format!("{added:.0}")]
            }));
        }
    }
    let added = "Instructions added at a site, without the probe's own";
    print_table(
        "Patching",
        &["Insert", "Sites", "Times as long as decoding the input", added],
        rows,
    );
}

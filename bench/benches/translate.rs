//! Translating and assembling against decoding, at three sizes of code.

mod assembled;
mod rounds;

use std::hint::black_box;
use std::time::Duration;

use rocjitsu_isa::{Assembly, Target};
use rocjitsu_object::CodeObject;
use rocjitsu_translate::{Options, Translator};

use assembled::instructions;
use rounds::{Rounds, cell, print_table, timed};

/// A loop of 20 instructions. Its product and its conversion are the target's own.
const LOOP: &str = "1: global_load_dwordx4 v[4:7], v0, s[0:1]\n ds_read_b128 v[8:11], v1\n s_add_u32 s2, s2, 1\n\
    v_add_u32 v0, 16, v0\n v_xor_b32 v1, 0x400, v1\n s_waitcnt vmcnt(0) lgkmcnt(0)\n PRODUCT\n s_nop 7\n s_nop 7\n\
    v_fma_f32 v2, v12, v2, v3\n v_mul_f32 v3, 0x3f7fff00, v13\n v_cmp_lt_f32 vcc, v2, v3\n s_nop 1\n v_cndmask_b32 v3, v2, v3, vcc\n\
    CONVERSION\n global_store_dword v0, v2, s[0:1]\n ds_write_b32 v1, v3\n s_cmp_lt_u32 s2, 9\n s_cbranch_scc1 1b\n s_mov_b32 s2, 0\n";

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Work,
    Decode,
}

/// Everything from the input's bytes to the output's.
fn translate(file: &[u8]) -> Vec<u8> {
    let object = CodeObject::parse(file).unwrap();
    let options = Options { to: Target::Gfx942.into(), is_partial: false };
    let mut storage = Box::new_uninit_slice(Translator::storage_bytes(&object).unwrap());
    let mut translator = Translator::new(&object, options, &mut storage).unwrap();
    let mut output = vec![0; translator.measure().unwrap()];
    translator.write(&mut output).unwrap();
    output
}

fn assemble(target: Target, text: &[u8]) -> Vec<u8> {
    let mut storage = Box::new_uninit_slice(Assembly::storage_bytes(text));
    let mut code = Vec::new();
    Assembly::new(target, text, &mut storage).unwrap().emit(|bytes| code.extend(bytes));
    code
}

fn main() {
    let old = (
        "v_mfma_f32_16x16x16f16 v[12:15], v[4:5], v[8:9], v[12:15]",
        "v_cvt_pkrtz_f16_f32 v2, v2, v3",
    );
    let new = (
        "v_mfma_f32_16x16x32_f16 v[12:15], v[4:7], v[8:11], v[12:15]",
        "v_cvt_pk_bf16_f32 v2, v2, v3",
    );
    let cases = [
        ("gfx90a", "gfx90a to gfx942", Target::Gfx90a, old),
        (
            "gfx950",
            "gfx950 to gfx942, with a rule for every tenth instruction",
            Target::Gfx950,
            new,
        ),
        ("text", "Assembling for gfx950", Target::Gfx950, new),
    ];
    let criterion = &mut rounds::criterion();
    let mut rows = Vec::new();
    for (name, title, target, (product, conversion)) in cases {
        let body = LOOP.replace("PRODUCT", product).replace("CONVERSION", conversion);
        for copies in [500, 5_000, 50_000] {
            let file = assembled::kernel(target.name(), &body, copies, 16);
            let (text, count) = (body.repeat(copies), instructions(&file));
            let mut times = Vec::<Duration>::new();
            let work = || {
                if name == "text" { assemble(target, text.as_bytes()) } else { translate(&file) }
            };
            let run = |side| match side {
                Side::Work => {
                    let time = timed(|| _ = black_box(work()));
                    times.push(time.cpu);
                    time
                }
                Side::Decode => timed(|| _ = black_box(instructions(black_box(&file)))),
            };
            let rounds = Rounds::measure(
                criterion,
                &format!("translate_{name}_{count}"),
                &[Side::Work, Side::Decode],
                run,
            );
            times.sort();
            rows.extend(rounds.map(|rounds| {
                let rate = count as f64 / times[times.len() / 2].as_secs_f64() / 1e6;
                vec![
                    title.into(),
                    count.to_string(),
                    cell(rounds.ratio(Side::Work, Side::Decode)),
                    format!("{rate:.1}"),
                ]
            }));
        }
    }
    let titles =
        ["Work", "Instructions", "Times as long as decoding the code", "Millions a second"];
    print_table("Translating and assembling", &titles, rows);
}

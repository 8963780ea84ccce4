//! The operations of the scalar and vector ALUs, and those that steer a wave.

use std::collections::BTreeSet;

use super::{Fields, NUMBER_TYPES, Result, is_in, number_type, unknown};
use crate::emit::camel_case;

/// The words that this file gives a meaning to.
const SPECIAL_WORDS: &str = "
    readlane readfirstlane writelane permlane permlane16 permlanex16 permlane32 permlane64 accvgpr
    movreld movrels movrelsd swaprel swap mac fmac mix mixlo mixhi legacy dot2 dot2c dot4 dot4c
    dot8 dot8c wait waitcnt memtime memrealtime rtn pk pk8 pk16 pk32 2xpk16 scale scalef32 sr b16
    b32 b64 fork";

/// The words that say nothing that a fact records. Add one only if its instruction keeps to its own
/// lane, names all of its registers, raises no counter, and needs no wait states of its own.
const PLAIN_WORDS: &str = "
    2 4se abs absdiff add add3 addc addk alignbit alignbyte alloc alu and andn1 andn2 ashr
    ashrrev asynccnt b4 b6 b8 barrier bcast bcnt bcnt0 bcnt1 begin bfe bfi bfm bfrev bitcmp0
    bitcmp1 bitop2 bitop3 bitreplicate bitset0 bitset1 branch brev bvhcnt call cbranch cdbgsys
    cdbguser ceil clause clrexcp cmov cmovk cndmask co code cselect cubeid cubema cubesc cubetc
    cvt cycles decperflevel delay denorm depctr div done down dscnt end endpgm event execnz execz
    expcnt ff0 ff1 ffbh ffbl fixup flbit floor flr fma fmaak fmamk fmas fract frexp g gen get
    getpc getreg gpr hh hi hl i i24 icache idle idx iflag illegal imm imm32 in inc incperflevel
    init inv isfirst join kmcnt ldexp leave lerp lgkmcnt lh ll lo loadcnt loop lshl lshl1 lshl2
    lshl3 lshl4 lshlrev lshr lshrrev mad madak madmk mant max max3 maximum maximum3
    maximumminimum maxmin mbcnt med3 min min3 minimum minimum3 minimummaximum minmax mode monitor
    mov movk mqsad msad msb mul mulk mullit nand nop nor norm not off on or or3 ordered orn1 orn2
    pack partition pc perm pipeflush pk4 pkaccum pknorm pkrtz preop prng ps qsad quadmask read
    restore rfe rndne round rpi s sad samplecnt sat saved saveexec scc0 scc1 screen sendmsg
    sendmsghalt set sethalt setkill setpc setprio setreg setvskip sext shader signal sleep state
    storecnt sub subb subbrev subrev subvector swappc tensorcnt trap trig trunc ttracedata u24
    ubyte0 ubyte1 ubyte2 ubyte3 up user var vccnz vccz version vgpr vmcnt vscnt wakeup waveid wg
    workgroup wqm wrexec write xad xcnt xnor xor xor3";

/// The conditions, each numbered by the bits of `Comparison::outcomes`.
const CONDITIONS: &str = "f lt eq le gt lg ge o u nge nlg ngt nle neq nlt tru";
const TRANSCENDENTALS: &str = "cos exp log rcp rsq sin sqrt tanh";
const SMALL_FLOATS: &str = "fp4 fp6 bf6 fp8 bf8";

pub fn classify(words: &[&str], all: &BTreeSet<&str>, facts: &mut Fields) -> Result {
    let has = |list: &str| words[1..].iter().any(|word| is_in(list, word));
    let is_known = |word| {
        [SPECIAL_WORDS, TRANSCENDENTALS, PLAIN_WORDS, NUMBER_TYPES].iter().any(|it| is_in(it, word))
    };
    let is_comparison = is_in("cmp cmpx cmpk", words[1]);
    if let Some(word) = words[1..].iter().find(|word| !is_comparison && !is_known(word)) {
        return Err(unknown(word));
    }
    let family = match *words {
        ["s", ref rest @ ..] | ["v", "s", ref rest @ ..] if has("f16 f32") => {
            Some(twin(rest, all)?)
        }
        [unit, verb, condition, operands] if is_comparison => {
            Some(comparison(unit, verb, condition, operands)?)
        }
        _ if is_comparison => return Err("a comparison has a condition and a type".into()),
        ["v", "cvt", ref options @ .., to, from] if has(SMALL_FLOATS) || has("sr") => {
            Some(conversion(options, to, from)?)
        }
        ["v", verb, result, factor, ..] if let Some(terms) = verb.strip_prefix("dot") => {
            let terms = terms.trim_end_matches('c');
            let [factor, result] = [number_type(factor)?, number_type(result)?];
            Some(format!("Dot {{ terms: {terms}, factor: {factor}, result: {result} }}"))
        }
        _ if has("mix mixlo mixhi") => {
            let narrow = number_type(if has("bf16") { "bf16" } else { "f16" })?;
            Some(format!("Mixed {{ narrow: {narrow}, writes_high: {} }}", has("mixhi")))
        }
        _ => (has("wait waitcnt") && !has("barrier")).then(|| "Wait".into()),
    };
    if let Some(family) = family {
        facts.set("family", format!("Family::{family}"));
    }
    if has("memtime memrealtime rtn") || words == ["s", "get", "waveid", "in", "workgroup"] {
        facts.set("counters", "Counters::SCALAR");
    }
    let hazards = [
        ("readlane readfirstlane", "LaneRead"),
        ("writelane", "LaneWrite"),
        ("permlane permlane16 permlanex16 permlane32 permlane64", "LanePermute"),
        ("accvgpr", "AgprMove"),
    ];
    if let Some((_, hazard)) = hazards.into_iter().find(|(list, _)| has(list)) {
        facts.set("hazard", format!("Hazard::{hazard}"));
        facts.flag("crosses_lanes", hazard != "AgprMove");
    } else if matches!(*words, ["v", "s", verb, ..] | ["v", verb, ..] if is_in(TRANSCENDENTALS, verb))
    {
        facts.set("hazard", "Hazard::Transcendental");
    }
    // A block's scale is in one half of the wave, for the lanes of both.
    facts.flag("crosses_lanes", words.starts_with(&["v", "cvt", "scale"]));
    if words[0] == "v" {
        classify_work(&words[1..], facts)?;
    }
    // A fork keeps its stack in the first SGPRs.
    if has("movreld movrels movrelsd swaprel fork") {
        let file = if words[0] == "s" { "Sgprs" } else { "Vgprs" };
        facts.set("indexes", format!("Some(RegisterFile::{file})"));
    }
    facts.flag("uses_halves", has("b16 i16 u16 f16 bf16"));
    facts.flag("swaps", has("swap swaprel"));
    facts.flag("accumulates", words[0] == "v" && has("mac fmac"));
    facts.flag("clears_other_half", has("legacy") && has("i16 u16 f16"));
    Ok(())
}

/// What a vector operation counts as in a profile, and what it costs.
fn classify_work(words: &[&str], facts: &mut Fields) -> Result {
    let has = |list: &str| words.iter().any(|word| is_in(list, word));
    let float = words.iter().find(|word| is_in("f16 bf16 f32 f64", word));
    let each = match () {
        () if has("fma fmac fmaak fmamk fmas mad mac madak madmk") => 2,
        () if has("frexp") => 0,
        () => u8::from(has("add sub subrev mul mullit") || has(TRANSCENDENTALS)),
    };
    if let Some(float) = float.filter(|_| each != 0) {
        let operands = number_type(if has("mixlo mixhi") { "f32" } else { float })?;
        let operations = each << u8::from(has("pk"));
        let fields = format!("operands: {operands}, operations: {operations}");
        facts.set("arithmetic", format!("Some(Arithmetic {{ {fields} }})"));
    }
    if has("f64") {
        facts.set("effort", "Effort::Double");
    } else if has("mul mad") && has("i32 u32") && !has("i16 u16 i24 u24") {
        facts.set("effort", "Effort::Multiplication");
    } else if has("b64 i64 u64") {
        facts.set("effort", "Effort::WideInteger");
    }
    Ok(())
}

/// `v_add_f32` for `s_add_f32`, and `v_exp_f32` for `v_s_exp_f32`.
fn twin(words: &[&str], all: &BTreeSet<&str>) -> Result<String> {
    let name = format!("v_{}", words.join("_")).replace("cvt_hi", "cvt");
    if !all.contains(name.as_str()) {
        return Err(format!("there is no {name} to take its definition from"));
    }
    Ok(format!("ScalarTwin(Op::{})", camel_case(&name)))
}

fn comparison(unit: &str, verb: &str, condition: &str, operands: &str) -> Result<String> {
    let outcomes = match condition {
        "class" => None,
        _ => {
            // Integers have other names for two conditions, since they are never unordered.
            let name = match condition {
                "ne" => "lg",
                "t" => "o",
                other => other,
            };
            Some(CONDITIONS.split(' ').position(|it| it == name).ok_or(unknown(condition))?)
        }
    };
    let result = match (unit, verb) {
        ("s", _) => "Scc",
        (_, "cmpx") => "Exec",
        _ => "Mask",
    };
    let mut fields = Fields::default();
    fields.set("outcomes", format!("{outcomes:?}"));
    fields.set("operands", number_type(operands)?);
    fields.set("result", format!("CompareResult::{result}"));
    Ok(format!("Compare(Comparison {fields})"))
}

fn conversion(options: &[&str], to: &str, from: &str) -> Result<String> {
    let has = |word| options.contains(&word);
    let mut fields = Fields::default();
    fields.set("from", number_type(from)?);
    fields.set("to", number_type(to)?);
    let counts = [("pk", 2), ("pk8", 8), ("pk16", 16), ("pk32", 32), ("2xpk16", 32)];
    fields.set("count", counts.into_iter().find(|(word, _)| has(word)).map_or(1, |it| it.1));
    fields.set("is_scaled", has("scalef32") || has("scale"));
    fields.set("has_block_scale", has("scale"));
    fields.set("is_stochastic", has("sr"));
    // gfx950's packed conversions, which all have a scale, draw a word for each element.
    let is_gfx125 = has("pk8") || has("pk16") || (has("pk") && !has("scalef32"));
    fields.set("splits_random", has("sr") && is_gfx125);
    Ok(format!("Convert(Conversion {fields})"))
}

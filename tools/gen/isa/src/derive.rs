//! Learns an opcode's forms by changing its bits and watching LLVM's text.

use std::collections::HashMap;

use crate::form::{
    Codes, FIRST_VGPR, Form, LITERAL, LONG_LITERAL, Location, Opcode, Setting, Slot, VCC,
};
use crate::layout::{Field, Layout, Pattern, Set, Space};
use crate::probe::{Answer, Probe};
use crate::{Result, corrections, operation};

/// A register number that is aligned for any width.
const SAMPLE: u32 = 8;
const M0: u16 = 125;
const CODES: u16 = 512;

/// The file, first number and count of the registers in a word such as `v[8:9]`.
fn registers(word: &str) -> Option<(char, u32, u8)> {
    let file = word.chars().next().filter(|file| "sva".contains(*file))?;
    let numbers = word[1..].trim_end_matches(['.', 'l', 'h']).trim_matches(['[', ']']);
    let (first, last) = numbers.split_once(':').unwrap_or((numbers, numbers));
    let (first, last): (u32, u32) = (first.parse().ok()?, last.parse().ok()?);
    Some((file, first, u8::try_from(last - first + 1).ok()?))
}

/// What a bit does to an operand, if it turns `before` into `after`.
fn switch(before: &str, after: &str) -> Option<&'static str> {
    let number = before.get(1..)?;
    let changes = [
        ("abs", format!("|{before}|")),
        // LLVM misplaces the second bar in `v_cndmask_b32_dpp`.
        ("abs", format!("|{before}")),
        ("neg", format!("-{before}")),
        ("sext", format!("sext({before})")),
        ("acc", format!("a{number}")),
        ("scalar", format!("s{number}")),
        ("half", before.replace(".l", ".h")),
    ];
    changes.into_iter().find(|(_, text)| before != after && text == after).map(|(name, _)| name)
}

fn code_set(codes: impl Iterator<Item = u16>) -> Codes {
    let mut set = Codes::default();
    codes.for_each(|code| set[usize::from(code / 64)] |= 1 << (code % 64));
    set
}

/// The flags of `Implicit` for LLVM's registers.
fn implicit<'a>(names: impl Iterator<Item = &'a str>) -> Result<Vec<&'static str>> {
    let flag = |name| match name {
        "FLAT_SCR" => Ok("FLAT_SCRATCH"),
        "EXEC_LO" => Ok("EXEC"),
        "VCC_LO" => Ok("VCC"),
        _ => (["EXEC", "VCC", "SCC", "M0", "MODE"].into_iter().find(|&flag| flag == name))
            .ok_or_else(|| format!("unknown implicit register {name}")),
    };
    // The facts have the counters.
    let names = names.filter(|name| !name.ends_with("cnt"));
    let mut flags = names.map(flag).collect::<std::result::Result<Vec<_>, _>>()?;
    flags.sort_unstable();
    flags.dedup();
    Ok(flags)
}

/// One form of one opcode, as it is being studied.
struct Subject<'a> {
    space: &'a Space,
    layout: &'a Layout,
    mnemonic: &'a str,
    name: &'a str,
    set: &'a Set,
    pattern: Pattern,
}

impl Subject<'_> {
    fn is_same(&self, answer: &Answer) -> bool {
        answer.mnemonic == self.mnemonic && answer.size >= self.space.size
    }

    /// The fixed bits of a form that belong to operands which it does not have.
    fn unused_bits(&self, form: &Form) -> u128 {
        let Layout { operands, companions, ignored, .. } = self.layout;
        let fields = operands.iter().map(|(_, field)| field.mask());
        let is_absent = |role| form.slots.iter().all(|slot| slot.role != role);
        let modifiers = companions.iter().filter(|it| is_absent(it.0)).map(|it| it.1);
        // A field that tells forms apart is used, and so is one that is an operand in part.
        let free = form.mask & !self.pattern.mask & !self.layout.reserved;
        let unused =
            fields.filter(|&field| field & (self.pattern.mask | self.space.opcode.mask()) == 0);
        let unused =
            unused.filter(|&field| form.slots.iter().all(|slot| slot.location.mask() & field == 0));
        unused.chain(modifiers).fold(*ignored, |all, bits| all | bits) & free
    }
}

/// An operand's space, place, width and class.
type CodesKey = ((u32, u8), Location, u8, (u8, String));

/// Studies one set of targets.
pub struct Deriver<'a> {
    probe: Probe,
    set: &'a Set,
    /// Sweeping an operand's codes is the costly part, and few operands differ.
    codes: HashMap<CodesKey, Codes>,
}

impl<'a> Deriver<'a> {
    pub fn new(probe: Probe, set: &'a Set) -> Self {
        Self { probe, set, codes: HashMap::new() }
    }

    /// Every opcode that the set has in these spaces.
    pub fn opcodes(&mut self, spaces: &[Space]) -> Result<Vec<Opcode>> {
        let mut opcodes = Vec::new();
        for (index, space) in spaces.iter().enumerate() {
            self.probe.member = space.member;
            for number in 0..1 << space.opcode.1 {
                let bits = u128::from(space.bits) | space.mark.bits | space.opcode.place(number);
                let is_whole = |other: &Space| {
                    other.mark.mask == 0 && other.size < 16 && other.encoding != "Vopd"
                };
                let takes =
                    |other: &Space| is_whole(other) && bits as u32 & other.mask == other.bits;
                if !spaces[..index].iter().any(takes) {
                    opcodes.extend(self.opcode(space, bits)?.map(|(mnemonic, forms)| Opcode {
                        space: index,
                        number,
                        operation: operation::of(&mnemonic),
                        mnemonic,
                        forms,
                    }));
                }
            }
        }
        Ok(opcodes)
    }

    /// The names that LLVM gives to the values of one field of an opcode's first word.
    pub fn names(&mut self, bits: u128, field: Field, prefix: &str) -> Result<Vec<String>> {
        self.probe.member = 0;
        let questions: Vec<_> = (0..1 << field.1).map(|value| bits | field.place(value)).collect();
        let name = |answer: Option<Answer>| {
            let word = answer?
                .words
                .into_iter()
                .find(|word| word.starts_with(prefix))
                .filter(|word| !word.contains("invalid"))?;
            Some(word[prefix.len()..].split([',', ')']).next()?.to_owned())
        };
        Ok(self
            .probe
            .ask(&questions)?
            .into_iter()
            .map(|answer| name(answer).unwrap_or_default())
            .collect())
    }

    fn opcode(&mut self, space: &Space, bits: u128) -> Result<Option<(String, Vec<Form>)>> {
        let seeds: Vec<u128> = space.seeds.iter().map(|seed| bits | seed).collect();
        let answers = seeds.iter().zip(self.probe.ask(&seeds)?);
        let valid = answers.filter_map(|(&seed, answer)| Some((seed, answer?)));
        let valid = valid.filter(|(_, answer)| answer.size >= space.size);
        let Some((seed, answer)) = valid.min_by_key(|(_, answer)| !answer.is_clean()) else {
            return Ok(None);
        };
        let mnemonic = &answer.mnemonic;
        let name = &operation::of(&answer.mnemonic);
        let layout = &(space.layout)(name, self.set);
        let mut forms: Vec<Form> = Vec::new();
        for pattern in layout.patterns(space.mark) {
            let subject = Subject { space, layout, mnemonic, name, set: self.set, pattern };
            let form = self.form(
                &subject,
                (seed | layout.preset | layout.scaffold) & !pattern.mask | pattern.bits,
            );
            forms.extend(form.map_err(|error| format!("{mnemonic} ({seed:#x}): {error}"))?);
        }
        // The disassembler knows DPP with a 64-bit source on targets that do not have it.
        let is_wide = |slot: &Slot| slot.dwords > 1 && slot.role == "Src0";
        let is_wide_dpp =
            mnemonic.ends_with("_dpp") && forms.iter().flat_map(|it| &it.slots).any(is_wide);
        if forms.is_empty() {
            return Err(format!("{mnemonic} ({seed:#x}) has no form").into());
        }
        Ok((self.set.has_wide_dpp() || !is_wide_dpp).then_some((answer.mnemonic, forms)))
    }

    fn form(&mut self, subject: &Subject, mut seed: u128) -> Result<Option<Form>> {
        // Try each field with a VGPR if it can hold one, and with a plain number.
        let mut trials = Vec::new();
        for &(role, field) in &subject.layout.operands {
            if field.mask() & subject.pattern.mask == 0 {
                let takes_vgpr = field.1 == 9 && role != "Immediate";
                trials.extend(takes_vgpr.then_some((role, field, FIRST_VGPR.into())));
                trials.push((role, field, 0));
                // `s_waitcnt` ignores the sample's bit since gfx11.
                trials.extend((field.1 == 16).then_some((role, field, SAMPLE)));
            }
        }
        let samples = trials.iter().map(|&(_, field, first)| seed | field.place(first + SAMPLE));
        let answers = self.probe.ask(&[seed].into_iter().chain(samples).collect::<Vec<_>>())?;
        let mut answers = answers.into_iter().map(|it| it.filter(|it| subject.is_same(it)));
        let Some(blank) = answers.next().flatten() else { return Ok(None) };
        let mut slots = Vec::new();
        let mut known = u128::from(subject.space.mask)
            | subject.space.opcode.mask()
            | subject.layout.foreign
            | subject.layout.reserved;
        for ((role, field, first), answer) in trials.into_iter().zip(answers) {
            if let Some(answer) = answer.filter(|_| known & field.mask() == 0)
                && let Some(slot) = slot(subject, role, field, &blank, &answer)?
            {
                slots.push(slot);
                seed |= field.place(first & FIRST_VGPR as u32);
                known |= field.mask();
            }
        }
        let Some(plain) = self.probe.ask_one(seed)?.filter(Answer::is_clean) else {
            return Ok(None);
        };
        let mut form = Form {
            size: subject.space.size,
            mask: subject.pattern.mask | subject.layout.reserved,
            bits: seed,
            unused: 0,
            slots,
            settings: Vec::new(),
            reads: implicit(plain.implicit_reads())?,
            writes: implicit(plain.implicit_writes())?,
        };
        self.other_bits(subject, &plain, known, &mut form)?;
        for slot in &mut form.slots {
            slot.codes = self.codes(subject, seed, slot)?;
            form.bits |= if corrections::is_barrier_id(slot.class.0) { u128::from(M0) } else { 0 };
        }
        add_unencoded_operands(subject, &plain, &mut form);
        add_corrections(subject, &mut form);
        form.bits &= !(subject.space.opcode.mask() | subject.layout.scaffold);
        form.unused = subject.unused_bits(&form);
        Ok(Some(form))
    }

    /// Finds what each bit outside `known` is: fixed, ignored, an operand's switch or a modifier.
    fn other_bits(
        &mut self,
        subject: &Subject,
        plain: &Answer,
        known: u128,
        form: &mut Form,
    ) -> Result {
        let bits: Vec<u8> = (0..form.size * 8).filter(|bit| known >> bit & 1 == 0).collect();
        let questions: Vec<u128> = bits.iter().map(|bit| form.bits ^ 1 << bit).collect();
        let mut changes = HashMap::new();
        for (bit, answer) in bits.into_iter().zip(self.probe.ask(&questions)?) {
            // Some lane patterns are invalid, which says nothing about a single bit.
            let is_pattern = subject.layout.modifiers.iter().any(|(modifier, fields)| {
                *modifier == "DppCtrl" && fields[0].mask() >> bit & 1 == 1
            });
            // With a stray bit of op_sel, LLVM reads the instruction as if there were no halves.
            let is_alike =
                |it: &Answer| subject.is_same(it) && it.names_halves() == plain.names_halves();
            let is_valid = |it: &Answer| is_alike(it) && (it.is_clean() || is_pattern);
            let Some(answer) = answer.filter(is_valid) else {
                form.mask |= 1 << bit;
                continue;
            };
            let chooses = subject.pattern.mask >> bit & 1 == 1;
            let mut switches = false;
            for slot in form.slots.iter_mut().filter(|_| !chooses) {
                let words =
                    slot.position.and_then(|at| plain.words.get(at).zip(answer.words.get(at)));
                if let Some(name) = words.and_then(|(before, after)| switch(before, after)) {
                    slot.switches.push((name, bit));
                    // The choice of a half is also a bit of op_sel.
                    switches = name != "half";
                }
            }
            if answer.words == plain.words && !is_pattern {
                form.bits |= subject.layout.filler & 1 << bit;
            } else if !switches {
                changes.insert(bit, answer);
            }
        }
        for (modifier, fields) in &subject.layout.modifiers {
            form.settings.extend(setting(modifier, fields, plain, &changes));
        }
        let explained = |bit: &u8| {
            let mut places = form.settings.iter().flat_map(|setting| &setting.bits);
            let mut switches = form.slots.iter().flat_map(|slot| &slot.switches);
            subject.pattern.mask >> bit & 1 == 1
                || places.any(|(_, place)| place == bit)
                || switches.any(|(_, place)| place == bit)
        };
        match changes.keys().find(|bit| !explained(bit)) {
            Some(bit) => Err(format!("the layout does not explain bit {bit}").into()),
            None => Ok(()),
        }
    }

    /// The codes that an operand can have.
    fn codes(&mut self, subject: &Subject, seed: u128, slot: &Slot) -> Result<Option<Codes>> {
        let Location::Code { field, shift, base } = slot.location else { return Ok(None) };
        // On gfx125x a tuple may go on past v255.
        let end = if self.set.is_gfx125() { u16::MAX - 1 } else { CODES };
        if corrections::has_format_width(subject.name, slot.role) {
            let fits = (FIRST_VGPR..CODES.min(end + 1 - u16::from(slot.dwords))).step_by(2);
            return Ok(Some(code_set(fits)));
        }
        let key = (
            (subject.space.bits, subject.space.size),
            slot.location,
            slot.dwords,
            slot.class.clone(),
        );
        if let Some(&codes) = self.codes.get(&key) {
            return Ok(Some(codes));
        }
        let mut cases = Vec::new();
        for value in 0..1 << field.1 {
            let bits = seed & !field.mask() | field.place(value.into());
            cases.push((value << shift | base, bits));
            let scalar = slot.switches.iter().find(|(name, _)| *name == "scalar");
            cases.extend(scalar.map(|(_, bit)| (value, bits | 1 << bit)));
        }
        let generation = self.set.generation;
        let space = subject.space;
        let sgprs = if generation == 9 { 102 } else { 106 };
        let is_long_alu = matches!(space.encoding, "Vop3" | "Vop3p" | "Vopd") && space.size == 8;
        cases.retain(|&(code, _)| match code {
            _ if corrections::lacks_code(self.set, code) => false,
            _ if corrections::is_barrier_id(slot.class.0) => matches!(code, M0 | 128..=208),
            LONG_LITERAL if self.set.is_gfx125() => space.size == 4,
            LITERAL => space.size == 4 || (is_long_alu && generation > 9),
            _ => code + u16::from(slot.dwords) <= if code < sgprs { sgprs } else { end },
        });
        let questions: Vec<u128> = cases.iter().map(|&(_, bits)| bits).collect();
        let is_there = |it: &Answer| {
            slot.position.and_then(|at| it.words.get(at)).is_some_and(|word| word != "off")
        };
        let is_valid = |it: &Answer| subject.is_same(it) && it.is_clean() && is_there(it);
        let answers = cases.into_iter().zip(self.probe.ask(&questions)?);
        let valid = answers.filter(|(_, answer)| answer.as_ref().is_some_and(is_valid));
        let codes = code_set(valid.map(|((code, _), _)| code));
        self.codes.insert(key, codes);
        Ok(Some(codes))
    }
}

/// The operand in `field`, if putting `SAMPLE` there turned `blank` into an `answer` with one.
fn slot(
    subject: &Subject,
    role: &'static str,
    field: Field,
    blank: &Answer,
    answer: &Answer,
) -> Result<Option<Slot>> {
    let Some(position) = answer.first_difference(blank) else { return Ok(None) };
    if matches!(role, "Immediate" | "Attribute") {
        let mut slot = Slot::new(role, Location::Immediate(field), 1, position);
        slot.marks.extend(
            answer.words.get(position).is_some_and(|it| it.starts_with("0x")).then_some("hex"),
        );
        return Ok(Some(slot));
    }
    let Some((file, number, dwords)) = answer.words.get(position).and_then(|it| registers(it))
    else {
        return Ok(None);
    };
    let before = blank.operands();
    let operands = answer.operands();
    let index = (before.iter().zip(&operands).position(|(a, b)| a.value != b.value))
        .ok_or("the text changes but no operand does")?;
    let operand = &operands[index];
    let role = match role {
        "Data" if operand.defined && !subject.name.contains("atomic") => "Dst",
        "Data" => "Data0",
        _ => role,
    };
    let base = if file != 's' && field.1 < 9 { FIRST_VGPR } else { 0 };
    let shift =
        (number / SAMPLE).checked_ilog2().ok_or(format!("{role} is not where the layout says"))?;
    let location = Location::Code { field, shift: shift as u8, base };
    let mut slot = Slot::new(role, location, dwords, position);
    slot.value_type = corrections::value_type(operand.operand_type)
        .ok_or_else(|| format!("unknown operand type {}", operand.operand_type))?;
    slot.read |= operands.iter().any(|other| other.tied_to == Some(index));
    slot.written |= operand.defined && role != "Data0";
    slot.marks.extend((file == 'a').then_some("agpr"));
    if answer.words[position].ends_with(".l") {
        slot.marks.push("narrow");
        if matches!(subject.space.encoding, "Vop1" | "Vop2" | "Vopc") {
            slot.switches.push(("half", field.0 + 7));
        }
    }
    if subject.space.member == 1 && role == "Dst" {
        slot.marks.push("second");
        slot.marks.extend((field.1 == 7).then_some("opposite"));
    }
    slot.class = (operand.operand_type, operand.register_class.into());
    Ok(Some(slot))
}

/// The modifier in `fields`, if any of its bits change the text.
fn setting(
    modifier: &'static str,
    fields: &[Field],
    plain: &Answer,
    changes: &HashMap<u8, Answer>,
) -> Option<Setting> {
    let places = fields.iter().flat_map(|field| field.0..field.0 + field.1);
    let mut bits: Vec<(u8, u8)> = (0..).zip(places).collect();
    let mut setting = Setting {
        modifier,
        spelling: modifier.to_lowercase(),
        bits: bits.clone(),
        signed: false,
        entries: 0,
        shows_zero: false,
    };
    // A few opcodes are only valid with their flag set.
    let is_shown = |word: &String| word.trim_end_matches(":1") == setting.spelling;
    let is_forced = |prefix| plain.words.iter().any(|word| word.starts_with(prefix));
    if matches!(modifier, "Lds" | "Gds" | "Fi" | "Glc") && plain.words.iter().any(is_shown)
        || modifier == "Th" && is_forced("th:")
    {
        return Some(setting);
    }
    bits.retain(|(_, place)| changes.contains_key(place));
    let changed = &changes[&bits.last()?.1];
    let only_in = |a: &'_ Answer, b: &Answer| {
        let is_modifier =
            |word: &&String| registers(word).is_none() && *word != "off" && !word.starts_with('[');
        a.words.iter().filter(is_modifier).find(|word| !b.words.contains(word)).cloned()
    };
    let word = only_in(changed, plain).or_else(|| only_in(plain, changed));
    // Two modifiers have no word that can be told from an operand's.
    let word =
        word.or_else(|| matches!(modifier, "A16" | "Enable").then(|| modifier.to_lowercase()))?;
    let (spelling, value) = word.split_once(':').unwrap_or((&word, ""));
    let is_list = value.starts_with(['[']) && !modifier.starts_with("Dpp") && spelling != "format";
    setting.signed = value.starts_with('-') || spelling.starts_with('-');
    setting.entries = if is_list { value.split(',').count() as u8 } else { 0 };
    // The printer knows the modifiers whose first word is itself a value.
    setting.spelling = match modifier {
        "Omod" | "DppCtrl" | "ExportTarget" | "Enable" => String::new(),
        "Offset" => "offset".into(),
        _ => spelling.into(),
    };
    let prefix = format!("{spelling}:");
    setting.shows_zero = !value.is_empty()
        && modifier != "Dmask"
        && plain.words.iter().any(|word| word.starts_with(&prefix));
    setting.bits = bits;
    Some(setting)
}

/// Adds the operands that the text shows but no field holds.
fn add_unencoded_operands(subject: &Subject, plain: &Answer, form: &mut Form) {
    for (position, word) in plain.words.iter().enumerate() {
        if form.slots.iter().any(|slot| slot.position == Some(position)) {
            continue;
        }
        let slot = match word.as_str() {
            "off" => Slot::new("Address", Location::Off, 0, position),
            _ if position == 1 && subject.space.encoding == "Mimg" => {
                let field = Field(if subject.set.generation == 12 { 64 } else { 32 }, 8);
                Slot::new(
                    "Address",
                    Location::Code { field, shift: 0, base: FIRST_VGPR },
                    1,
                    position,
                )
            }
            "vcc" | "vcc_lo" => {
                let role = ["Dst", "CarryOut"].get(position).unwrap_or(&"Src2");
                let implicit = if *role == "Src2" { &mut form.reads } else { &mut form.writes };
                implicit.retain(|&register| register != "VCC");
                Slot::new(role, Location::fixed(VCC), subject.set.lanes / 32, position)
            }
            _ if plain.size > form.size => {
                let (role, value_type, code) = corrections::fixed_literal(subject.name);
                let dwords = (plain.size - form.size) / 4;
                Slot { value_type, ..Slot::new(role, Location::fixed(code), dwords, position) }
            }
            _ => continue,
        };
        form.slots.push(slot);
    }
    form.slots.sort_by_key(|slot| slot.position);
}

/// Adds the second roles of operands, and corrects what LLVM says is read.
fn add_corrections(subject: &Subject, form: &mut Form) {
    let name = subject.name;
    let has = |modifier| form.settings.iter().find(|setting| setting.modifier == modifier);
    let is_set = |modifier| has(modifier).is_some_and(|it| form.bits >> it.bits[0].1 & 1 == 1);
    let has_op_sel = subject.space.encoding == "Vop3" && has("OpSel").is_some();
    let keeps = corrections::keeps_destination(name, has_op_sel, subject.set.generation)
        || has("DppCtrl").is_some();
    let keeps = |slot: &Slot| keeps || slot.marks.contains(&"narrow");
    let mut twin = None;
    if let Some(slot) = form.slots.iter_mut().find(|slot| slot.role == "Dst") {
        slot.read |= keeps(slot);
        twin = corrections::destination_as_source(name).map(|role| slot.twin(role));
    } else if name.contains("atomic") && (is_set("Glc") || is_set("Th")) {
        twin = form.slots.iter().find(|slot| slot.role == "Data0").map(|slot| slot.twin("Dst"));
    }
    form.slots.extend(twin);
    if subject.mnemonic == "v_dual_cndmask_b32" && form.size == 8 {
        form.reads.retain(|&register| register != "VCC");
        form.slots.push(Slot::new("Src2", Location::fixed(VCC), 1, 0).twin("Src2"));
    }
    if subject.space.encoding == "Ds" {
        form.reads.retain(|&register| register != "M0");
        form.reads.extend(corrections::lds_reads_m0(name).then_some("M0"));
    } else if is_set("Lds") && !form.reads.contains(&"M0") {
        form.reads.push("M0");
    }
    if name.starts_with("v_cmp") && form.slots.iter().any(|slot| slot.role == "Dst") {
        form.writes.retain(|&register| register != "VCC");
    }
}

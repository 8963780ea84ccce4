//! Turns opcodes into Rust source, in which everything that repeats is named once.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::form::{Derived, Form, Location, Opcode, Setting, Slot};
use crate::layout::{Family, Field, Space};
use crate::{Result, facts, operation};

const BANNER: &str = "// Written by tools/gen/isa. Do not edit.\n\n";

pub fn camel_case(name: &str) -> String {
    name.split('_').map(|piece| piece[..1].to_uppercase() + &piece[1..]).collect()
}

/// The variant of `Target` with this name.
fn target_variant(name: &str) -> String {
    camel_case(&name.replace("-generic", "_generic")).replace('-', "_")
}

/// The list of operations, with their facts.
pub fn ops<'a>(sets: impl Iterator<Item = &'a Derived>) -> Result<String> {
    let names: BTreeSet<&str> =
        sets.flat_map(|set| &set.opcodes).map(|it| it.operation.as_str()).collect();
    let mut text = format!("{BANNER}ops! {{\n");
    for name in &names {
        let facts = facts::of(name, &names)
            .map_err(|reason| format!("cannot classify {name}: {reason}. See src/facts."))?;
        text += &format!("{} {name:?} {facts}\n", camel_case(name));
    }
    Ok(text + "}\n")
}

/// Items of one type, each defined once.
struct Pool {
    keyword: &'static str,
    prefix: char,
    item_type: &'static str,
    numbers: HashMap<String, usize>,
    text: String,
}

impl Pool {
    fn new(keyword: &'static str, prefix: char, item_type: &'static str) -> Self {
        Self { keyword, prefix, item_type, numbers: HashMap::new(), text: String::new() }
    }

    fn name(&mut self, value: String) -> String {
        let Self { keyword, prefix, item_type, .. } = *self;
        let next = self.numbers.len();
        let number = self.numbers.entry(value).or_insert_with_key(|value| {
            self.text += &format!("{keyword} {prefix}{next}: {item_type} = {value};\n");
            next
        });
        format!("{prefix}{number}")
    }
}

struct Writer<'a> {
    codes: Pool,
    slots: Pool,
    settings: Pool,
    slot_lists: Pool,
    setting_lists: Pool,
    forms: Pool,
    form_lists: Pool,
    /// LLVM types only the sources that can be constants. The others take their VOP3 twin's type.
    types: HashMap<(&'a str, &'a str), &'a str>,
}

fn field(Field(low, width): Field) -> String {
    format!("Field({low}, {width})")
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("&[{}]", items.collect::<Vec<_>>().join(", "))
}

fn implicit(flags: &[&str]) -> String {
    let flags: Vec<String> = flags.iter().map(|flag| format!("Implicit::{flag}.0")).collect();
    if flags.is_empty() { "0".into() } else { flags.join(" | ") }
}

impl Writer<'_> {
    fn slot(&mut self, operation: &str, slot: &Slot) -> String {
        let Slot { role, dwords, mut value_type, .. } = *slot;
        if value_type == "Untyped" {
            value_type = self.types.get(&(operation, role)).unwrap_or(&value_type);
        }
        let mut text = match slot.location {
            Location::Off => "Slot::OFF".into(),
            Location::Immediate(at) => format!("Slot::immediate(R::{role}, {})", field(at)),
            Location::Code { field: at, shift, base } => {
                let codes = slot.codes.map_or("ANY_CODE".into(), |codes| {
                    self.codes.name(format!("[{}]", codes.map(|it| format!("{it:#x}")).join(", ")))
                });
                let code = format!("{}, {shift}, {base}, &{codes}", field(at));
                format!("Slot::new(R::{role}, T::{value_type}, {dwords}, {code})")
            }
        };
        let marks = [
            (slot.written, ".written()"),
            (slot.written && !slot.read, ".unread()"),
            (slot.position.is_none(), ".hidden()"),
        ];
        text.extend(marks.iter().filter(|(applies, _)| *applies).map(|(_, mark)| *mark));
        text.extend(slot.marks.iter().map(|mark| format!(".{mark}()")));
        text.extend(slot.switches.iter().map(|(name, bit)| format!(".{name}({bit})")));
        self.slots.name(text)
    }

    fn setting(&mut self, setting: &Setting) -> String {
        let Setting { modifier, spelling, entries, .. } = setting;
        let runs = setting.bits.chunk_by(|a, b| (a.0 + 1, a.1 + 1) == *b);
        let run = |run: &[(u8, u8)]| {
            format!("({}, {})", field(Field(run[0].1, run.len() as u8)), run[0].0)
        };
        let mut text =
            format!("Setting::new(M::{modifier}, {spelling:?}, {})", list(runs.map(run)));
        text.extend(setting.signed.then_some(".signed()"));
        text.extend(setting.shows_zero.then_some(".shows_zero()"));
        text.extend((*entries > 0).then(|| format!(".list({entries})")));
        self.settings.name(text)
    }

    fn form(&mut self, operation: &str, form: &Form) -> String {
        let slots = list(form.slots.iter().map(|slot| self.slot(operation, slot)));
        let settings = list(form.settings.iter().map(|setting| self.setting(setting)));
        let slots = self.slot_lists.name(slots);
        let settings = self.setting_lists.name(settings);
        let Form { size, mask, bits, unused, .. } = form;
        let reads = implicit(&form.reads);
        let writes = implicit(&form.writes);
        let parts = format!("{size}, {mask:#x}, {bits:#x}, {slots}, {settings}, {reads}, {writes}");
        let unused = if *unused == 0 { String::new() } else { format!(".unused({unused:#x})") };
        format!("&{}", self.forms.name(format!("Form::new({parts}){unused}")))
    }

    fn opcode(&mut self, space: &Space, opcode: &Opcode) -> String {
        let Opcode { space: index, number, mnemonic, operation, .. } = opcode;
        let forms = list(opcode.forms.iter().map(|form| self.form(operation, form)));
        let op = camel_case(operation);
        let forms = self.form_lists.name(forms);
        let encoding = space.encoding;
        format!("E::{encoding}, {index}, {number}, {mnemonic:?}, O::{op}, {forms})")
    }
}

/// The places of the opcodes, sorted by a key. Among equals the assembler's choice comes first: the
/// shortest, and then one without DPP or SDWA.
fn order(name: &str, spaces: &[Space], opcodes: &[&Opcode], key: fn(&Opcode) -> &str) -> String {
    let mut places: Vec<usize> = (0..opcodes.len()).collect();
    places.sort_by_key(|&place| {
        let space = &spaces[opcodes[place].space];
        (key(opcodes[place]), space.size, space.mask & 0x1ff != 0)
    });
    let line =
        |places: &[usize]| String::from_iter(places.iter().map(|it| format!("{it},"))) + "\n";
    format!("\nstatic {name}: &[u16] = &[\n{}];\n", String::from_iter(places.chunks(32).map(line)))
}

/// The tables of one family, from each of its sets.
pub fn family(family: &Family, derived: &[Derived]) -> String {
    let spaces = &family.spaces();
    let mut names = Pool::new("static", 'N', "Names");
    let mut writer = Writer {
        codes: Pool::new("static", 'C', "Codes"),
        slots: Pool::new("const", 'S', "Slot"),
        settings: Pool::new("const", 'M', "Setting"),
        slot_lists: Pool::new("static", 'P', "&[Slot]"),
        setting_lists: Pool::new("static", 'Q', "&[Setting]"),
        forms: Pool::new("static", 'F', "Form"),
        form_lists: Pool::new("static", 'L', "&[&Form]"),
        types: HashMap::new(),
    };
    for opcode in derived.iter().flat_map(|set| &set.opcodes) {
        for slot in opcode.forms.iter().flat_map(|form| &form.slots) {
            if slot.value_type != "Untyped" {
                writer.types.insert((&opcode.operation, slot.role), slot.value_type);
            }
        }
    }

    let mut rows = BTreeMap::<(usize, u32, String), (u16, &Opcode)>::new();
    for (set, Derived { opcodes, .. }) in derived.iter().enumerate() {
        for opcode in opcodes {
            let text = writer.opcode(&spaces[opcode.space], opcode);
            rows.entry((opcode.space, opcode.number, text)).or_insert((0, opcode)).0 |= 1 << set;
        }
    }

    let mut text = String::from(BANNER);
    text += "static SPACES: &[Space] = &[\n";
    let mut keys = 0;
    for Space { mask, bits, opcode, size, .. } in spaces {
        text += &format!(
            "Space::new({mask:#010x}, {bits:#010x}, {}, {size}, {keys}),\n",
            field(*opcode)
        );
        keys += 1 << opcode.1;
    }
    text += &format!("];\n\nconst KEYS: usize = {keys};\n\ninstruction_sets! {{\n");
    for (index, (set, derived)) in family.sets().iter().zip(derived).enumerate() {
        let [registers, messages, exports] = derived.names.each_ref().map(|all| {
            let count = all.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
            format!("{:?}", all[..count].join(","))
        });
        let names = names.name(format!(
            "Names {{ registers: {registers}, messages: {messages}, exports: {exports} }}"
        ));
        let targets: Vec<String> = set.targets.iter().map(|name| target_variant(name)).collect();
        text += &format!("{index} {} {names}: {};\n", set.lanes, targets.join(" | "));
    }
    text += "}\n\nstatic OPCODES: &[Opcode] = &[\n";
    text.extend(
        rows.iter().map(|((_, _, row), (sets, _))| format!("Opcode::new({sets:#05x}, {row},\n")),
    );
    text += "];\n";
    let opcodes: Vec<&Opcode> = rows.values().map(|row| row.1).collect();
    text += &order("BY_NAME", spaces, &opcodes, |it| operation::stem(&it.mnemonic));
    text += &order("BY_OP", spaces, &opcodes, |it| &it.operation);
    let Writer { codes, slots, settings, slot_lists, setting_lists, forms, form_lists, .. } =
        writer;
    for pool in [form_lists, forms, slot_lists, setting_lists, slots, settings, codes, names] {
        text += "\n";
        text += &pool.text;
    }
    text
}

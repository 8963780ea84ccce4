//! The words for the findings of `hazard`.

use rocjitsu_check::{Detail, Finding, Shortfall};

use super::{Description, Evidence, register_name};

pub fn describe(Evidence { found, .. }: Evidence) -> Description {
    let message = match found.detail {
        Detail::Shortfall(shortfall) => message(found, shortfall),
        _ => "wait states are missing".into(),
    };
    Description {
        problem: "missing-wait-states",
        message,
        roles: vec!["second", "first", "between"],
        ..Description::default()
    }
}

fn message(found: &Finding, Shortfall { rule, needed, present, remedy }: Shortfall) -> String {
    let register = found.register.map_or("a register".into(), register_name);
    let what = rule.description.replace("{}", &register);
    let count = match needed {
        0 => String::new(),
        1 => format!(", with {present} of 1 wait state"),
        _ => format!(", with {present} of {needed} wait states"),
    };
    let dialect = found.locations.iter().find_map(|it| it.instruction).map(|it| it.dialect());
    let instructions = dialect.into_iter().flat_map(|dialect| remedy.instructions(dialect));
    let texts: Vec<_> = instructions.map(|it| format!("`{it}`")).collect();
    let counted = |run: &[String]| match run.len() {
        1 => run[0].clone(),
        count => format!("{} {count} times", run[0]),
    };
    let inserts: Vec<_> = texts.chunk_by(String::eq).map(counted).collect();
    format!(
        "{what}{count} (rule {}); insert {} before the second",
        rule.name,
        inserts.join(" and ")
    )
}

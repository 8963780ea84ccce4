//! The lines on which a variable is assigned, by the look of its source.
//!
//! DWARF does not say, and an optimiser may drop an assignment without a trace. This misses macros and
//! references, so it is only ever a further reason to doubt a value.

use anyhow::Result;

use super::{Entry, Symbols};

const OPERATORS: [&str; 12] =
    ["++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="];

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// What follows the indices and members at the start of some text.
fn after_parts(text: &str) -> &str {
    let mut depth = 0;
    text.trim_start_matches(|letter| {
        let is_inside = depth > 0;
        depth += i32::from(letter == '[') - i32::from(letter == ']');
        is_inside || is_in_name(letter) || "[. ".contains(letter)
    })
}

/// Whether a name is assigned, or has its address taken, between two parts of a line.
fn is_assigned(before: &str, after: &str, has_parts: bool) -> bool {
    let is_own = !before.ends_with(is_in_name) && !after.starts_with(is_in_name);
    let before = before.trim_end();
    let after = if has_parts { after_parts(after) } else { after.trim_start() };
    let is_address =
        before.strip_suffix('&').is_some_and(|it| it.trim_end().ends_with(['(', ',', '=']));
    let is_set = after.starts_with('=') && !after.starts_with("==");
    let is_changed = OPERATORS.iter().any(|it| after.starts_with(it))
        || ["++", "--"].iter().any(|it| before.ends_with(it));
    is_own
        && !before.ends_with('.')
        && !before.ends_with("->")
        && (is_address || is_set || is_changed)
}

impl Symbols {
    /// A line's number for each assignment, from a variable's declaration on. The step of a `for` that
    /// declares it is left out, since a loop's counter has a register of its own.
    pub(super) fn assignments_of(
        &self,
        variable: Entry,
        file: &str,
        last_line: u32,
    ) -> Result<Vec<u32>> {
        let declared = self.entries.number(variable, gimli::DW_AT_decl_line)?.unwrap_or(1) as u32;
        let name = &self.entries.name(variable)?.unwrap_or_default();
        let has_parts = !self.entries.type_of(variable)?.is_scalar();
        let mut sources = self.sources.borrow_mut();
        let texts =
            sources.lines(file, &|_| None).iter().skip((declared as usize).saturating_sub(1));
        let mut found = Vec::new();
        for (number, text) in (declared..=last_line).zip(texts) {
            let is_header = number == declared && text.trim_start().starts_with("for");
            let parts =
                text.match_indices(name).map(|(at, _)| (&text[..at], &text[at + name.len()..]));
            let is_step = |before: &str| is_header && before.matches(';').count() == 2;
            found.extend(
                parts
                    .filter(|it| is_assigned(it.0, it.1, has_parts) && !is_step(it.0))
                    .map(|_| number),
            );
        }
        Ok(found)
    }
}

//! Line programs. Each opcode is copied, and only the steps of the address change.

use super::reader::Reader;
use super::{Dwarf, GROWING, LINES};

const EXTENDED: u8 = 0;
const COPY: u8 = 1;
const ADVANCE_PC: u8 = 2;
const CONST_ADD_PC: u8 = 8;
const FIXED_ADVANCE_PC: u8 = 9;
const END_SEQUENCE: u8 = 1;
const SET_ADDRESS: u8 = 2;

impl Dwarf<'_, '_, '_> {
    /// Writes the programs that start before an offset of the input and are not written yet.
    pub(super) fn programs_before(&mut self, offset: usize) -> Option<()> {
        let section = self.section(GROWING[LINES]);
        while self.next_program < offset {
            let mut rest = section.at(self.next_program as u64)?;
            let start = self.sizes[LINES];
            self.last_program = Some([self.next_program as u64, start]);
            self.push(LINES, &[0; 4]);
            self.program(rest.unit()?)?;
            self.close(LINES, start)?;
            self.next_program = section.len() - rest.len();
        }
        Some(())
    }

    /// Where a program is in the output. Units have theirs in order.
    pub(super) fn moved_program(&mut self, offset: u64) -> Option<u64> {
        self.programs_before(offset as usize + 1)?;
        self.last_program.filter(|it| it[0] == offset).map(|it| it[1])
    }

    fn program(&mut self, unit: Reader) -> Option<()> {
        let mut program = unit;
        let version = program.number(2)?;
        program.take(if version >= 5 { 2 } else { 0 })?;
        let mut header = program.unit()?;
        self.push(LINES, program.since(unit));
        let step = header.number(1)?;
        header.take(if version >= 4 { 3 } else { 2 })?;
        let [line_range, first_special] = [header.number(1)?, header.number(1)?];
        let operand_counts = header.take(first_special.checked_sub(1)?)?;

        // The sequence's first address and the latest, in the input; and the latest in the output.
        let mut first = 0u64;
        let mut old = 0u64;
        let mut new = 0u64;
        while !program.is_empty() {
            let start = program;
            let opcode = program.number(1)?;
            let special = opcode.checked_sub(first_special);
            let steps = match (special, opcode as u8) {
                (Some(special), _) => special.checked_div(line_range)?,
                (_, ADVANCE_PC) => program.uleb()?,
                (_, CONST_ADD_PC) => (255 - first_special).checked_div(line_range)?,
                _ => 0,
            };
            old = old.wrapping_add(steps.wrapping_mul(step));
            let mut target = if self.start(first) == first { old } else { self.start(old) };
            match (special, opcode as u8) {
                (Some(_), _) | (_, COPY) => {}
                (_, ADVANCE_PC | CONST_ADD_PC) => continue,
                (_, FIXED_ADVANCE_PC) => {
                    old = old.wrapping_add(program.number(2)?);
                    continue;
                }
                (_, EXTENDED) => {
                    let length = program.uleb()?;
                    match program.take(length)? {
                        [END_SEQUENCE] => target = self.range(first, old)[1],
                        [SET_ADDRESS, address @ ..] => {
                            first = u64::from_le_bytes(address.try_into().ok()?);
                            old = first;
                            new = self.start(first);
                            self.push(LINES, &[EXTENDED, 9, SET_ADDRESS]);
                            self.push(LINES, &new.to_le_bytes());
                            continue;
                        }
                        _ => target = new,
                    }
                }
                _ => {
                    (0..*operand_counts.get(opcode as usize - 1)?)
                        .try_for_each(|_| program.uleb().map(drop))?;
                    target = new;
                }
            }
            let steps = target.saturating_sub(new).checked_div(step)?;
            new += steps * step;
            let line_only =
                special.map(|it| Some(first_special + it.checked_rem(line_range)?)).unwrap_or(None);
            let combined = line_only.and_then(|it| {
                u8::try_from(it.saturating_add(steps.saturating_mul(line_range))).ok()
            });
            if combined.is_none() && steps != 0 {
                self.push(LINES, &[ADVANCE_PC]);
                self.push_uleb(LINES, steps);
            }
            match combined.or(line_only.map(|it| it as u8)) {
                Some(opcode) => self.push(LINES, &[opcode]),
                None => self.push(LINES, program.since(start)),
            }
        }
        Some(())
    }
}

//! DPP, and the instructions that reach other lanes.

use rocjitsu_isa::{Modifier, Role};

use super::{Model, Type};
use crate::wave::{EXEC, row, word};

impl Model<'_> {
    pub fn is_active(&self, lane: usize) -> bool {
        self.before.mask(EXEC) >> lane & 1 != 0
    }

    /// The active lane whose first source this one gets.
    pub fn source_lane(&self, lane: usize) -> Option<usize> {
        let readable =
            |from: usize| (self.is_active(from) || self.has(Modifier::Fi, 0)).then_some(from);
        if let Some(choices) = self.instruction.modifier(Modifier::Dpp8) {
            return readable(lane / 8 * 8 + (choices as usize >> (lane % 8 * 3)) % 8);
        }
        let Some(control) = self.instruction.modifier(Modifier::DppCtrl) else { return Some(lane) };
        let control = control as usize;
        let first = lane / 16 * 16;
        let column = lane % 16;
        let amount = control % 16;
        let from = match control {
            0..=0xff => lane / 4 * 4 + (control >> (lane % 4 * 2)) % 4,
            0x101..=0x10f => (column + amount < 16).then_some(lane + amount)?,
            0x111..=0x11f => first + column.checked_sub(amount)?,
            0x121..=0x12f => first + (column + 16 - amount) % 16,
            0x130 => (lane < 63).then_some(lane + 1)?,
            0x134 => (lane + 1) % 64,
            0x138 => lane.checked_sub(1)?,
            0x13c => (lane + 63) % 64,
            0x140 => first + 15 - column,
            0x141 => lane / 8 * 8 + 7 - lane % 8,
            0x142 => first.checked_sub(1)?,
            0x143 => (lane >= 32).then_some(31)?,
            0x150..=0x15f => first + amount,
            0x160..=0x16f => first + (column ^ amount),
            _ => panic!("no DPP control {control:#x}"),
        };
        readable(from)
    }

    pub fn writes(&self, lane: usize) -> bool {
        let is_enabled = |mask, bit: usize| {
            self.instruction.modifier(mask).is_none_or(|bits| bits >> bit & 1 != 0)
        };
        self.is_active(lane)
            && is_enabled(Modifier::RowMask, lane / 16)
            && is_enabled(Modifier::BankMask, lane % 16 / 4)
            && (is_enabled(Modifier::BoundCtrl, 0) || self.source_lane(lane).is_some())
    }

    pub fn across_lanes(&mut self) -> bool {
        let (Some(to), lanes) = (self.instruction.operand(Role::Dst), self.before.lanes) else {
            return false;
        };
        let read = |role, lane| self.fetch(self.operand(role), lane, Type::Unsigned(32)) as u32;
        let chosen = || read(Role::Src1, 0) as usize % lanes;
        match &*self.name.stem {
            "readlane" => self.after.set_words(word(to), 1, read(Role::Src0, chosen()).into()),
            "readfirstlane" => {
                let first = (0..lanes).find(|&it| self.is_active(it)).unwrap_or(0);
                self.after.set_words(word(to), 1, read(Role::Src0, first).into());
            }
            "writelane" => {
                let lane = chosen();
                let value = read(Role::Src0, 0);
                self.after.v[row(to).unwrap()][lane] = value;
            }
            "swap" if self.name.result.bits() == 16 => {
                let places = [to, self.operand(Role::Src0)]
                    .map(|it| (row(it).unwrap(), 16 * u32::from(it.high)));
                for lane in Vec::from_iter((0..lanes).filter(|&lane| self.is_active(lane))) {
                    for (to, from) in [(places[0], places[1]), (places[1], places[0])] {
                        self.after.set_bits(
                            to.0,
                            lane,
                            to.1,
                            16,
                            self.before.bits(from.0, lane, from.1, 16),
                        );
                    }
                }
            }
            "permlane64" if lanes == 32 => {}
            stem @ ("permlane64" | "permlane16" | "permlanex16" | "permlane16_var"
            | "permlanex16_var") => {
                let moved = |lane: usize| {
                    let column = match stem {
                        "permlane64" => return Some(read(Role::Src0, (lane + 32) % 64)),
                        _ if stem.ends_with("var") => read(Role::Src1, lane),
                        _ => read([Role::Src1, Role::Src2][lane % 16 / 8], 0) >> (lane % 8 * 4),
                    };
                    let from =
                        16 * ((lane / 16) ^ usize::from(stem.contains('x'))) + column as usize % 16;
                    let is_readable = self.is_active(from) || self.has(Modifier::OpSel, 0);
                    is_readable
                        .then(|| read(Role::Src0, from))
                        .or(self.has(Modifier::OpSel, 1).then_some(0))
                };
                let active = (0..lanes).filter(|&lane| self.is_active(lane));
                for (lane, value) in
                    Vec::from_iter(active.filter_map(|lane| Some((lane, moved(lane)?))))
                {
                    self.after.v[row(to).unwrap()][lane] = value;
                }
            }
            stem @ ("permlane_bcast" | "permlane_up" | "permlane_down" | "permlane_xor") => {
                let [choice, width] = [Role::Src1, Role::Src2].map(|role| read(role, 0) as usize);
                let moved = |lane: usize| {
                    let group = lane / width * width..(lane / width + 1) * width;
                    let from = match stem {
                        "permlane_bcast" => Some(group.start + choice % width),
                        "permlane_up" => lane.checked_sub(choice).filter(|it| group.contains(it)),
                        "permlane_down" => Some(lane + choice).filter(|it| group.contains(it)),
                        _ => Some(lane ^ choice).filter(|&it| it < group.end),
                    };
                    (lane, read(Role::Src0, from.unwrap_or(lane)))
                };
                for (lane, value) in
                    Vec::from_iter((0..lanes).filter(|&it| self.is_active(it)).map(moved))
                {
                    self.after.v[row(to).unwrap()][lane] = value;
                }
            }
            stem @ ("swap" | "swaprel" | "permlane16_swap" | "permlane32_swap") => {
                let distance = stem.get(8..10).map_or(0, |digits| digits.parse().unwrap());
                let first = self.row_of(to);
                let second = self.row_of(self.operand(Role::Src0));
                for low in (0..lanes).filter(|lane| lane & distance == 0) {
                    if self.is_active(low + distance) {
                        self.after.v[first][low + distance] = self.before.v[second][low];
                    }
                    if self.is_active(low) {
                        self.after.v[second][low] = self.before.v[first][low + distance];
                    }
                }
            }
            _ => return false,
        }
        true
    }
}

//! The scalar ALU.

use rocjitsu_isa::Role;

use super::Model;
use super::integer::{first, holds};
use crate::wave::{EXEC, SCC, word};

fn logic(stem: &str, a: u64, b: u64) -> Option<u64> {
    Some(match stem {
        "and" => a & b,
        "or" => a | b,
        "xor" => a ^ b,
        "nand" => !(a & b),
        "nor" => !(a | b),
        "xnor" => !(a ^ b),
        "andn1" => !a & b,
        "andn2" => a & !b,
        "orn1" => !a | b,
        "orn2" => a | !b,
        _ => return None,
    })
}

impl Model<'_> {
    pub fn scalar(&mut self) {
        let stem = &*self.name.stem;
        let from = self.name.source;
        let to = self.name.result;
        let destination = self.instruction.operand(Role::Dst);
        let sources =
            [Role::Src0, Role::Src1, Role::Immediate].map(|role| self.instruction.operand(role));
        let mut integers = sources.into_iter().flatten().map(|operand| {
            let of = from.resized(32 * u32::from(operand.dwords));
            if operand.role == Role::Immediate { from.resized(16) } else { of }
                .integer(self.fetch(operand, 0, of))
        });
        let [a, b] = [(); 2].map(|()| integers.next().unwrap_or(0));
        let x = a as u64;
        let y = b as u64;
        let width = from.bits();
        let scc = self.before.s[SCC] != 0;
        let count = y as u32 % width;
        let old = destination.map_or(0, |operand| self.fetch(operand, 0, to));
        let bit = |index: u32| x >> index & 1 != 0;
        let gather = |count: u32, bit: &dyn Fn(u32) -> bool| {
            (0..count).map(|at| u64::from(bit(at)) << at).sum::<u64>()
        };

        let plain = |bits: u64| (bits, scc);
        let tested = |bits: u64| (bits, to.integer(bits) != 0);
        let checked = |exact: i128| (exact as u64, to.saturated(exact) != exact);
        let (bits, scc) = match stem {
            "mov" | "movk" => plain(x),
            "cmov" | "cmovk" => plain(if scc { x } else { old }),
            "cselect" => plain(if scc { x } else { y }),
            "movrels" | "movreld" | "movrelsd_2" => {
                let [from, to] =
                    [Role::Src0, Role::Dst].map(|role| word(self.operand(role)) + self.index(role));
                return self.after.set_words(to, width as usize / 32, self.before.pair(from));
            }
            "add" if width == 64 => plain((a + b) as u64),
            "sub" if width == 64 => plain((a - b) as u64),
            "add" | "addk" => checked(a + b),
            "sub" => checked(a - b),
            "addc" => checked(a + b + i128::from(scc)),
            "subb" => checked(a - b - i128::from(scc)),
            "lshl1_add" | "lshl2_add" | "lshl3_add" | "lshl4_add" => {
                checked((a << stem[4..5].parse::<u32>().unwrap()) + b)
            }
            "mul" | "mulk" => plain(x.wrapping_mul(y)),
            "mul_hi" => plain(((a * b) >> 32) as u64),
            "min" => (a.min(b) as u64, a < b),
            "max" => (a.max(b) as u64, a > b),
            "abs" => tested(a.unsigned_abs() as u64),
            "absdiff" => tested(to.integer((a - b) as u64).unsigned_abs() as u64),
            "sext" => plain(from.integer(x) as u64),
            "not" => tested(!x),
            "lshl" => tested(x << count),
            "lshr" | "ashr" => tested((a >> count) as u64),
            "bfm" => plain(((1 << (x as u32 % width)) - 1) << count),
            "bfe" if y >> 16 & 0x7f == 0 => tested(0),
            "bfe" => {
                tested(from.resized(width.min(y as u32 >> 16 & 0x7f)).integer((a >> count) as u64)
                    as u64)
            }
            "bitset0" => plain(old & !(1 << (x as u32 % width))),
            "bitset1" => plain(old | 1 << (x as u32 % width)),
            "bitcmp0" | "bitcmp1" => (0, bit(count) == (stem == "bitcmp1")),
            "pack_ll" => plain(x & 0xffff | y << 16),
            "pack_lh" => plain(x & 0xffff | y & 0xffff_0000),
            "pack_hl" => plain(x >> 16 | y << 16),
            "pack_hh" => plain(x >> 16 | y & 0xffff_0000),
            "brev" => plain(gather(width, &|at| bit(width - 1 - at))),
            "bcnt0" | "bcnt1" => {
                tested((0..width).filter(|&at| bit(at) == (stem == "bcnt1")).count() as u64)
            }
            "ff0" | "ff1" => plain(first((0..width).map(|at| bit(at) == (stem == "ff1")))),
            "flbit" => plain(first((0..width).rev().map(|at| bit(at) != (a < 0)))),
            "wqm" => tested(gather(width, &|at| x >> (at / 4 * 4) & 15 != 0)),
            "quadmask" => tested(gather(width / 4, &|at| x >> (4 * at) & 15 != 0)),
            "bitreplicate" => plain(gather(64, &|at| bit(at / 2))),
            _ => match stem.split_once('_') {
                Some(("cmp" | "cmpk", condition)) => (0, holds(condition, Some(a.cmp(&b)))),
                Some((operation, kind @ ("saveexec" | "wrexec"))) => {
                    let exec = self.before.pair(EXEC);
                    let (new, scc) = tested(logic(operation, x, exec).unwrap());
                    self.after.set_words(EXEC, width as usize / 32, new);
                    (if kind == "saveexec" { exec } else { new }, scc)
                }
                _ => tested(
                    logic(stem, x, y)
                        .unwrap_or_else(|| panic!("{:?} is not modelled", self.instruction)),
                ),
            },
        };
        self.after.s[SCC] = scc.into();
        if let Some(destination) = destination {
            self.after.set_words(word(destination), destination.dwords.into(), bits);
        }
    }
}

//! The bodies of random programs that end: any ALU instructions and accesses, in loops, behind
//! branches and in functions.
//!
//! They compute in the first SGPRs and VGPRs, and only read the registers named here.

use rocjitsu_isa::{Addressing, InlineFloat, Instruction, Modifier, Op};
use rocjitsu_isa::{Operand, Role, Special, Value, Verb};
use rocjitsu_seeded::Random;

use crate::menu::Menu;

/// A pair with the buffer's address, and resources for the buffer and for the wave's scratch.
pub const BASE: u8 = 32;
pub const RESOURCE: u8 = 44;
pub const SCRATCH: u8 = 48;
/// The counter of each depth of loops, and a pair for each depth of `if`s and calls.
const COUNTERS: u8 = 36;
const SAVED: u8 = 52;
/// There are this many patterns. Each has a row of offsets, and two of whole addresses.
pub const PATTERNS: u16 = 6;
pub const OFFSETS: u16 = 41;
pub const ADDRESSES: u16 = 48;
/// A row that is 0 in most lanes and 4 in some.
pub const JITTER: u16 = 40;
/// A row of offsets in scratch, and two of such flat addresses.
pub const PRIVATE: u16 = 60;

/// The work-item's number in its workgroup.
pub const ITEM: Value = Value::Vgpr(39);
pub const EXEC: Value = Value::Special(Special::ExecLo);
pub const VCC: Value = Value::Special(Special::VccLo);

pub struct Writer<'a> {
    pub menu: &'a Menu,
    pub random: &'a mut Random,
    /// The distance from lane to lane in each pattern.
    pub steps: [u32; PATTERNS as usize],
    /// How many VGPRs it computes in.
    pub vgprs: u16,
    /// It uses common instructions only, of which a block can have many.
    pub is_plain: bool,
    /// Several waves may run it, and race.
    pub has_rivals: bool,
    /// How often the outermost loop runs, and how often the code that is being written may.
    pub rounds: u32,
    pub weight: u32,
    /// The most instructions that a wave may run of what has been written.
    pub work: u32,
}

fn size(code: &[Instruction]) -> u64 {
    code.iter().map(|it| it.size() as u64).sum()
}

/// Any number as an operand.
pub fn number(bits: u32) -> Value {
    i8::try_from(bits as i32)
        .ok()
        .filter(|it| (-16..=64).contains(it))
        .map_or(Value::Literal(bits), Value::Integer)
}

impl Writer<'_> {
    pub fn repeated(&mut self, depth: u8, rounds: u32, items: usize) -> Vec<Instruction> {
        let counter = Value::Sgpr(COUNTERS + depth);
        self.weight *= rounds;
        let mut body = self.items(depth + 1, items + 1);
        self.weight /= rounds;
        body.push(self.menu.compute(Op::SSubU32, &[counter, counter, number(1)]));
        body.push(
            self.menu.make(Op::SCbranchScc0, &[]).with_branch_target(size(&body), 0).unwrap(),
        );
        body.insert(0, self.menu.compute(Op::SMovB32, &[counter, number(rounds - 1)]));
        body
    }

    fn items(&mut self, depth: u8, count: usize) -> Vec<Instruction> {
        self.work += 4 * self.weight * count as u32;
        (0..count).flat_map(|_| self.item(depth)).collect()
    }

    /// Some code behind a branch over it.
    fn skipped(&self, branch: Op, code: &[Instruction]) -> Vec<Instruction> {
        [&[self.menu.make(branch, &[]).with_branch_target(0, 4 + size(code)).unwrap()], code]
            .concat()
    }

    fn item(&mut self, depth: u8) -> Vec<Instruction> {
        use Op::*;
        let menu = self.menu;
        let few = 1 + self.random.below(5);
        let sgpr = Value::Sgpr(2 * self.random.below(4) as u8);
        vec![match self.random.below(80) {
            0 if depth < 3 => return self.repeated(depth, few as u32, few),
            1..4 if depth < 4 => {
                let branches = [
                    SCbranchScc0,
                    SCbranchScc1,
                    SCbranchVccz,
                    SCbranchVccnz,
                    SCbranchExecz,
                    SCbranchExecnz,
                    SBranch,
                ];
                let (branch, code) = (self.random.pick(&branches), self.items(depth + 1, few));
                return self.skipped(branch, &code);
            }
            4..7 if depth < 4 => return self.divergent(depth, few),
            7 if depth < 4 => return self.call(depth, few),
            8..11 => return self.late(),
            11..14 => menu.compute(menu.on_masks(SMovB32, SMovB64), &[EXEC, number(!0)]),
            14 => menu.compute(
                menu.on_masks(SAndSaveexecB32, SAndSaveexecB64),
                &[sgpr, [sgpr, VCC][few % 2]],
            ),
            15 | 32 | 33 => self.upset(),
            16 => match menu.has(SBarrierSignal) {
                true => {
                    let wait =
                        menu.make(SBarrierWait, &[(Role::Immediate, Value::Immediate(0xffff))]);
                    return vec![menu.make(SBarrierSignal, &[(Role::Src0, number(!0))]), wait];
                }
                false => menu.make(SBarrier, &[]),
            },
            34..40 if menu.has(SSetVgprMsb) => return self.with_high_vgprs(few),
            17..32 => {
                let access = self.executable(Self::access);
                // Waves wait for each other once in a run of accesses to LDS, and where a run ends is
                // up to the engine. A branch always ends one.
                if self.has_rivals
                    && access.mem_op().is_some_and(|op| op.addressing == Addressing::Lds)
                {
                    return [vec![access], self.skipped(SBranch, &[])].concat();
                }
                access
            }
            _ => self.executable(Self::alu),
        }]
    }

    /// An `if`, and perhaps an `else`, as compilers write them.
    fn divergent(&mut self, depth: u8, items: usize) -> Vec<Instruction> {
        use Op::*;
        let menu = self.menu;
        let saved = Value::Sgpr(SAVED + 2 * depth);
        let rows = [self.random.below(self.vgprs.into()) as u16, OFFSETS];
        let limit = number(self.random.pick(&[0, 40, 200, 1100, 1 << 20]));
        let compare = self.random.pick(&[VCmpGtU32, VCmpLeU32, VCmpGtI32]);
        let mut code = vec![
            menu.make(
                compare,
                &[(Role::Src0, limit), (Role::Src1, Value::Vgpr(self.random.pick(&rows)))],
            ),
            menu.compute(menu.on_masks(SAndSaveexecB32, SAndSaveexecB64), &[saved, VCC]),
        ];
        for arm in 0..1 + self.random.below(2) {
            if arm == 1 {
                code.push(menu.compute(menu.on_masks(SAndn2B32, SAndn2B64), &[EXEC, saved, EXEC]));
            }
            let arm = self.items(depth + 1, items);
            code.extend(if self.random.below(3) == 0 {
                arm
            } else {
                self.skipped(SCbranchExecz, &arm)
            });
        }
        code.push(menu.compute(menu.on_masks(SOrB32, SOrB64), &[EXEC, EXEC, saved]));
        code
    }

    fn call(&mut self, depth: u8, items: usize) -> Vec<Instruction> {
        let link = Value::Sgpr(SAVED + 2 * depth);
        let mut function = self.items(depth + 1, items);
        function.push(self.menu.make(Op::SSetpcB64, &[(Role::Src0, link)]));
        let mut code = self.skipped(Op::SBranch, &function);
        code.push(
            self.menu
                .make(Op::SCallB64, &[(Role::Dst, link)])
                .with_branch_target(size(&code), 4)
                .unwrap(),
        );
        code
    }

    /// Some work in other VGPRs than the first 256. The destination's high bits may last beyond it, on
    /// some ways or on all.
    fn with_high_vgprs(&mut self, items: usize) -> Vec<Instruction> {
        let menu = self.menu;
        self.work += 4 * self.weight * items as u32;
        let mut code = vec![menu.set_msbs(self.random.below(256) as u32)];
        code.extend((0..items).map(|_| self.executable(Self::alu)));
        code.push(menu.set_msbs(self.random.pick(&[0, 0, 0x40, 0xc0])));
        match self.random.below(4) {
            0 => code.extend(self.skipped(Op::SCbranchScc0, &[menu.set_msbs(0)])),
            1 => {
                // The same from a register, which no decoder can foresee.
                let field = Value::Immediate(1 | 12 << 6 | 1 << 11);
                let operands = [(Role::Src0, Value::Sgpr(COUNTERS)), (Role::Immediate, field)];
                code.push(menu.make(Op::SSetregB32, &operands));
            }
            _ => {}
        }
        code
    }

    /// An upset that comes only in the last rounds, when the code is hot.
    fn late(&mut self) -> Vec<Instruction> {
        let round = number(self.random.below(self.rounds.div_ceil(3) as usize) as u32);
        let compare = self.random.pick(&[Op::SCmpEqU32, Op::SCmpLeU32]);
        let compare =
            self.menu.make(compare, &[(Role::Src0, Value::Sgpr(COUNTERS)), (Role::Src1, round)]);
        let upset = self.upset();
        [vec![compare], self.skipped(Op::SCbranchScc0, &[upset])].concat()
    }

    /// A change of EXEC, of some addresses or of MODE.
    fn upset(&mut self) -> Instruction {
        let menu = self.menu;
        let pattern = self.random.below(PATTERNS.into()) as u16;
        let row = Value::Vgpr(self.random.pick(&[OFFSETS + pattern, ADDRESSES + 2 * pattern]));
        let sgpr = Value::Sgpr(2 * self.random.below(4) as u8);
        match self.random.below(6) {
            5 => menu.compute(
                Op::VAndB32,
                &[
                    Value::Vgpr(OFFSETS + pattern),
                    number(self.random.pick(&[0x3fc, 0x1ffc, 0x7fff])),
                    Value::Vgpr(0),
                ],
            ),
            0 => menu.compute(menu.on_masks(Op::SNotB32, Op::SNotB64), &[EXEC, sgpr]),
            1 => menu.compute(Op::VXorB32, &[row, Value::Vgpr(JITTER), row]),
            2 => {
                menu.compute(Op::VAddU32, &[row, number(self.random.pick(&[1, 16, 16, 400])), row])
            }
            3 => menu.compute(
                Op::SXorB32,
                &[Value::Sgpr(RESOURCE + 2), Value::Sgpr(RESOURCE + 2), number(1 << 13)],
            ),
            // Two bits of MODE, which round or keep denormals.
            _ => {
                let field = Value::Immediate(1 | self.random.pick(&[0, 2, 4, 4, 6]) << 6 | 1 << 11);
                let made = menu.make(
                    Op::SSetregB32,
                    &[(Role::Src0, self.random.pick(&[sgpr, Value::Sgpr(COUNTERS)]))],
                );
                let role = made
                    .operands()
                    .find(|it| matches!(it.value, Value::Immediate(_)))
                    .unwrap()
                    .role;
                made.with_value(role, field).unwrap()
            }
        }
    }

    fn executable(&mut self, make: fn(&mut Self) -> Option<Instruction>) -> Instruction {
        std::iter::repeat_with(|| make(self)).flatten().find(rocjitsu_sim::can_execute).unwrap()
    }

    fn value(&mut self, operand: Operand) -> Value {
        let even = if operand.dwords > 1 { !1 } else { !0 };
        let [sgpr, vgpr] =
            [8, self.vgprs].map(|count| self.random.below(count.into()) as u16 & even);
        match self.random.below(16) {
            0 => Value::Integer(self.random.below(81) as i8 - 16),
            1 => Value::Float(self.random.pick(&InlineFloat::ALL)),
            2 => Value::Literal(self.random.word()),
            3 if operand.written => VCC,
            3 => self.random.pick(&[VCC, Value::Special(Special::Scc), EXEC]),
            4 => Value::Immediate(self.random.word() & 0xffff),
            5..7 => Value::Sgpr(sgpr as u8),
            _ => Value::Vgpr(vgpr),
        }
    }

    fn alu(&mut self) -> Option<Instruction> {
        let is_common = self.is_plain || self.random.below(2) == 0;
        let mut made = self.random.pick(if is_common { &self.menu.common } else { &self.menu.alu });
        for Operand { role, .. } in Vec::from_iter(made.operands()) {
            let operand = made.operand(role)?;
            made = (0..24)
                .find_map(|_| made.with_value(role, self.value(operand)).ok())
                .unwrap_or(made);
            for which in 0..4 {
                let mut operand = made.operand(role)?;
                *[&mut operand.abs, &mut operand.neg, &mut operand.sext, &mut operand.high]
                    [which] = self.random.below(5) == 0;
                made = made.with_operand(operand).unwrap_or(made);
            }
        }
        for (modifier, _) in Vec::from_iter(made.modifiers()) {
            let limit = self.random.pick(&[1, 1, 2, 7, 16, 256]);
            made = made.with_modifier(modifier, self.random.below(limit) as i32).unwrap_or(made);
        }
        let stays_low = |it: Operand| !matches!(it.value, Value::Agpr(_));
        made.parts().all(|part| part.operands().all(stays_low)).then_some(made)
    }

    fn access(&mut self) -> Option<Instruction> {
        let mut made = self.random.pick(&self.menu.accesses);
        let op = made.mem_op()?;
        let pattern = self.random.below(PATTERNS.into()) as u16;
        let step = self.steps[usize::from(pattern)];
        let is_private = match op.addressing {
            Addressing::Buffer => {
                !self.menu.dialect.target.features().architected_scratch
                    && self.random.below(2) == 0
            }
            Addressing::Flat => {
                self.menu.dialect.target.features().architected_scratch && self.random.below(4) == 0
            }
            addressing => addressing == Addressing::Scratch,
        };
        if step != 0
            && !op.is_scalar()
            && !is_private
            && u32::from(op.bytes) != step
            && self.random.below(8) != 0
        {
            return None;
        }
        let base = match made.operand(Role::Base) {
            Some(Operand { dwords: 4, .. }) => {
                Value::Sgpr(if is_private { SCRATCH } else { RESOURCE })
            }
            _ if is_private => Value::Sgpr(BASE + 2),
            _ => Value::Sgpr(BASE),
        };
        if op.addressing == Addressing::Buffer {
            made = made.with_modifier(Modifier::Offen, self.random.pick(&[0, 1, 1, 1])).ok()?;
        }
        if self.random.below(2) == 0 || op.is_scalar() || op.addressing == Addressing::Buffer {
            made = made.with_value(Role::Base, base).unwrap_or(made);
        }
        let scaled = made.with_modifier(Modifier::ScaleOffset, 1).ok();
        let has_base = made.operand(Role::Base).is_some();
        let scaled = scaled.filter(|_| has_base && !is_private && self.random.below(3) == 0);
        made = scaled.unwrap_or(made);
        for Operand { role, dwords, .. } in Vec::from_iter(made.operands()) {
            let value = match role {
                Role::Base if made.operand(role)?.value == base => continue,
                Role::Base => return None,
                Role::Offset if is_private => Value::Sgpr(BASE + 3),
                Role::Offset => Value::Sgpr(COUNTERS),
                Role::Address if is_private => Value::Vgpr(PRIVATE + u16::from(dwords & 2)),
                Role::Address if scaled.is_some() => self.random.pick(&[ITEM, Value::Vgpr(JITTER)]),
                Role::Address if dwords == 2 => Value::Vgpr(ADDRESSES + 2 * pattern),
                Role::Address => Value::Vgpr(OFFSETS + pattern),
                _ if op.is_scalar() => Value::Sgpr(
                    self.random.below(8) as u8 & dwords.next_power_of_two().min(4).wrapping_neg(),
                ),
                _ => Value::Vgpr(
                    self.random.below(self.vgprs.into()) as u16 & if dwords > 1 { !1 } else { !0 },
                ),
            };
            made = made.with_value(role, value).ok()?;
        }
        for modifier in [Modifier::Offset, Modifier::Offset0, Modifier::Offset1] {
            let offset = self.random.pick(if matches!(op.verb, Verb::Atomic(_)) {
                &[0, 0, 0, 0, 8, 16, 4]
            } else if is_private {
                &[0, 4, 4, 8, 16, 100, 2]
            } else {
                &[0, 1, 2, 4, 16, 100, -16]
            });
            made = made.with_modifier(modifier, offset).unwrap_or(made);
        }
        Some(made)
    }
}

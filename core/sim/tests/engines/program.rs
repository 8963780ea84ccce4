//! Random programs that end: any ALU instructions and accesses, in loops and behind branches.
//!
//! They compute in the first SGPRs and VGPRs, and only read the registers named here.

use rocjitsu_isa::{Class, Dialect, Encoding, InlineFloat, Instruction, Modifier, Op};
use rocjitsu_isa::{Operand, Role, Special, Value};
use rocjitsu_seeded::Random;

/// The first of a pair with the buffer's address.
pub const BASE: u8 = 32;
/// The counter of each depth of loops.
const COUNTERS: u8 = 36;
/// It counts the naps at the end, which take three instructions each.
pub const NAPS: u8 = 40;
/// There are this many patterns. Each has a row of offsets, and two of whole addresses.
pub const PATTERNS: u8 = 6;
pub const OFFSETS: u8 = 41;
pub const ADDRESSES: u8 = 48;
/// A row that is 0 in most lanes and 4 in some.
pub const JITTER: u8 = 40;
pub const VGPRS: u16 = 64;

/// These would leave the program, or reach its own registers.
const EXCLUDED: [&str; 12] = [
    "rel",
    "pc_",
    "reg_",
    "gpr_idx",
    "vskip",
    "sendmsg",
    "barrier",
    "sleep",
    "illegal",
    "rfe",
    "alloc",
    "subvector",
];
/// What compilers emit most.
const COMMON: [&str; 20] = [
    "v_mov_b32",
    "v_add_",
    "v_addc",
    "v_sub_",
    "v_lshl",
    "v_lshr",
    "v_and_b32",
    "v_xor_b32",
    "v_cndmask",
    "v_cmp_lt",
    "v_fma",
    "v_mad_u",
    "v_mul_",
    "v_div_",
    "s_mov_b",
    "s_add",
    "s_and_b",
    "s_cmp_",
    "s_cselect",
    "s_or_b",
];

/// The instructions that a target's programs are made of.
pub struct Menu {
    pub dialect: Dialect,
    alu: Vec<Instruction>,
    common: Vec<Instruction>,
    accesses: Vec<Instruction>,
}

impl Menu {
    pub fn new(dialect: Dialect) -> Self {
        let all = Instruction::opcodes(dialect).flat_map(|it| it.templates(dialect));
        let all: Vec<_> =
            all.filter(|it| !EXCLUDED.iter().any(|part| it.mnemonic().contains(part))).collect();
        let those =
            |wanted: &dyn Fn(&Instruction) -> bool| all.iter().copied().filter(wanted).collect();
        let is_alu = |it: &Instruction| {
            matches!(it.class(), Class::ScalarAlu | Class::VectorAlu)
                && it.operands().all(|it| it.dwords <= 4)
        };
        let is_plain = |it: &Instruction| {
            !["dpp", "sdwa", "16"].iter().any(|part| it.to_string().contains(part))
        };
        let is_access = |it: &Instruction| {
            let name = it.mnemonic();
            matches!(
                it.encoding(),
                Encoding::Smem | Encoding::Ds | Encoding::Flat | Encoding::Global
            ) && ["load_", "store_", "ds_read", "ds_write", "2addr_b", "ds_add_u32"]
                .iter()
                .any(|part| name.contains(part))
                && !["lds", "addtid", "block", "_tr", "buffer", "scratch", "s_store", "src2"]
                    .iter()
                    .any(|part| name.contains(part) && !name.starts_with("ds_store"))
                && it.operands().all(|it| it.dwords <= 8)
        };
        Self {
            dialect,
            alu: those(&is_alu),
            common: those(&|it| {
                is_alu(it)
                    && COMMON.iter().any(|start| it.mnemonic().starts_with(start))
                    && is_plain(it)
            }),
            accesses: those(&is_access),
        }
    }
}

pub struct Writer<'a> {
    pub menu: &'a Menu,
    pub(crate) random: &'a mut Random,
    /// The distance from lane to lane in each pattern.
    pub steps: [u32; PATTERNS as usize],
    /// How many VGPRs it computes in.
    pub vgprs: u8,
    /// It uses common instructions only, of which traces can have many between calls.
    pub is_plain: bool,
}

fn size(code: &[Instruction]) -> u64 {
    code.iter().map(|it| it.size() as u64).sum()
}

impl Writer<'_> {
    /// A program that loops, and then naps for ever.
    pub fn program(&mut self, rounds: u32, items: usize) -> Vec<Instruction> {
        let mut code = self.repeated(0, rounds, items);
        let naps = Value::Sgpr(NAPS);
        let one = Value::Integer(1);
        let scc = [(Role::Dst, Value::Sgpr(NAPS + 1)), (Role::Src0, Value::Special(Special::Scc))];
        code.extend([
            self.make(Op::SMovB32, &scc),
            self.make(Op::SAddU32, &[(Role::Dst, naps), (Role::Src0, naps), (Role::Src1, one)]),
            self.make(Op::SSleep, &[]),
            self.make(Op::SBranch, &[]).with_branch_target(8, 0).unwrap(),
        ]);
        code
    }

    fn make(&self, op: Op, values: &[(Role, Value)]) -> Instruction {
        let made = Instruction::new(self.menu.dialect, op).unwrap();
        values.iter().fold(made, |made, &(role, value)| made.with_value(role, value).unwrap())
    }

    fn repeated(&mut self, depth: u8, rounds: u32, items: usize) -> Vec<Instruction> {
        let counter = Value::Sgpr(COUNTERS + depth);
        let mut body = self.items(depth + 1, items);
        body.push(self.make(
            Op::SSubU32,
            &[(Role::Dst, counter), (Role::Src0, counter), (Role::Src1, Value::Integer(1))],
        ));
        body.push(self.make(Op::SCbranchScc0, &[]).with_branch_target(size(&body), 0).unwrap());
        body.insert(
            0,
            self.make(
                Op::SMovB32,
                &[(Role::Dst, counter), (Role::Src0, Value::Literal(rounds + 0x100))],
            ),
        );
        body.insert(
            1,
            self.make(
                Op::SSubU32,
                &[(Role::Dst, counter), (Role::Src0, counter), (Role::Src1, Value::Literal(0x101))],
            ),
        );
        body
    }

    fn items(&mut self, depth: u8, count: usize) -> Vec<Instruction> {
        (0..count).flat_map(|_| self.item(depth)).collect()
    }

    fn item(&mut self, depth: u8) -> Vec<Instruction> {
        let exec = Value::Special(Special::ExecLo);
        let by_size = |narrow, wide| if self.menu.dialect.lanes == 64 { wide } else { narrow };
        let [mov, save, not] = [
            by_size(Op::SMovB32, Op::SMovB64),
            by_size(Op::SAndSaveexecB32, Op::SAndSaveexecB64),
            by_size(Op::SNotB32, Op::SNotB64),
        ];
        let few = 1 + self.random.below(5);
        let sgpr = Value::Sgpr(2 * self.random.below(4) as u8);
        vec![match self.random.below(64) {
            0 if depth < 3 => return self.repeated(depth, few as u32, few + 1),
            1..4 if depth < 4 => {
                use Op::*;
                let op = self.random.pick(&[
                    SCbranchScc0,
                    SCbranchScc1,
                    SCbranchVccz,
                    SCbranchVccnz,
                    SCbranchExecz,
                    SCbranchExecnz,
                    SBranch,
                ]);
                let mut skipped = self.items(depth + 1, few);
                skipped.insert(
                    0,
                    self.make(op, &[]).with_branch_target(0, 4 + size(&skipped)).unwrap(),
                );
                return skipped;
            }
            4..7 => self.make(mov, &[(Role::Dst, exec), (Role::Src0, Value::Integer(-1))]),
            7 => self.make(
                save,
                &[(Role::Dst, sgpr), (Role::Src0, [sgpr, Value::Special(Special::VccLo)][few % 2])],
            ),
            8 => self.make(not, &[(Role::Dst, exec), (Role::Src0, sgpr)]),
            9 => {
                let pattern = self.random.below(PATTERNS.into()) as u8;
                let row =
                    Value::Vgpr(self.random.pick(&[OFFSETS + pattern, ADDRESSES + 2 * pattern]));
                let (op, by) = self
                    .random
                    .pick(&[(Op::VXorB32, Value::Vgpr(JITTER)), (Op::VAddU32, Value::Integer(16))]);
                self.make(op, &[(Role::Dst, row), (Role::Src0, by), (Role::Src1, row)])
            }
            10..20 => self.executable(Self::access),
            _ => self.executable(Self::alu),
        }]
    }

    fn executable(&mut self, make: fn(&mut Self) -> Option<Instruction>) -> Instruction {
        std::iter::repeat_with(|| make(self)).flatten().find(rocjitsu_sim::can_execute).unwrap()
    }

    fn value(&mut self, operand: Operand) -> Value {
        let even = if operand.dwords > 1 { !1 } else { !0 };
        let [sgpr, vgpr] =
            [8, self.vgprs].map(|count| self.random.below(count.into()) as u8 & even);
        let vcc = Value::Special(Special::VccLo);
        match self.random.below(16) {
            0 => Value::Integer(self.random.below(81) as i8 - 16),
            1 => Value::Float(self.random.pick(&InlineFloat::ALL)),
            2 => Value::Literal(self.random.word()),
            3 if operand.written => vcc,
            3 => self.random.pick(&[
                vcc,
                Value::Special(Special::Scc),
                Value::Special(Special::ExecLo),
            ]),
            4 => Value::Immediate(self.random.word() & 0xffff),
            5..7 => Value::Sgpr(sgpr),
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
        let pattern = self.random.below(PATTERNS.into());
        let step = self.steps[pattern];
        let is_scalar = made.encoding() == Encoding::Smem;
        if step != 0
            && !is_scalar
            && made.memory()?.bytes as u32 != step
            && self.random.below(8) != 0
        {
            return None;
        }
        if self.random.below(2) == 0 || is_scalar {
            made = made.with_value(Role::Base, Value::Sgpr(BASE)).unwrap_or(made);
        }
        for Operand { role, dwords, .. } in Vec::from_iter(made.operands()) {
            let value = match role {
                Role::Base if made.operand(role)?.value == Value::Sgpr(BASE) => continue,
                Role::Base => return None,
                Role::Offset => Value::Sgpr(COUNTERS),
                Role::Address if dwords == 2 => Value::Vgpr(ADDRESSES + 2 * pattern as u8),
                Role::Address => Value::Vgpr(OFFSETS + pattern as u8),
                _ if is_scalar => Value::Sgpr(
                    self.random.below(8) as u8 & dwords.next_power_of_two().min(4).wrapping_neg(),
                ),
                _ => Value::Vgpr(
                    self.random.below(self.vgprs.into()) as u8 & if dwords > 1 { !1 } else { !0 },
                ),
            };
            made = made.with_value(role, value).ok()?;
        }
        for modifier in [Modifier::Offset, Modifier::Offset0, Modifier::Offset1] {
            let offset = self.random.pick(&[0, 1, 2, 4, 16, 100, -16]);
            made = made.with_modifier(modifier, offset).unwrap_or(made);
        }
        Some(made)
    }
}

//! The instructions that random programs are made of.

use std::collections::HashMap;

use rocjitsu_isa::{Addressing, Class, Dialect, Instruction, Op, Role, Transfer, Value, Verb};

/// These would leave the program, or reach its own registers.
const EXCLUDED: [&str; 13] = [
    "rel",
    "msb",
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
const COMMON: [&str; 26] = [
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
    "v_or_b32",
    "v_bfe_",
    "v_ashr",
    "v_read",
    "v_writelane",
    "s_lshl_b",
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
    by_op: HashMap<Op, Vec<Instruction>>,
    pub alu: Vec<Instruction>,
    pub common: Vec<Instruction>,
    pub accesses: Vec<Instruction>,
}

impl Menu {
    pub fn new(dialect: Dialect) -> Self {
        let all = Instruction::opcodes(dialect).flat_map(|it| it.templates(dialect));
        let mut by_op = HashMap::<_, Vec<_>>::new();
        let all = all.inspect(|it| by_op.entry(it.op()).or_default().push(*it));
        let all: Vec<_> =
            all.filter(|it| !EXCLUDED.iter().any(|part| it.mnemonic().contains(part))).collect();
        let those =
            |wanted: &dyn Fn(&Instruction) -> bool| all.iter().copied().filter(wanted).collect();
        let is_alu = |it: &Instruction| {
            matches!(it.class(), Class::ScalarAlu | Class::VectorAlu | Class::Matrix)
                && it.operands().all(|it| it.dwords <= 4)
        };
        let is_plain = |it: &Instruction| {
            !["dpp", "sdwa", "16"].iter().any(|part| it.to_string().contains(part))
        };
        by_op.values_mut().for_each(|it| it.sort_by_key(|it| (!is_plain(it), it.size())));
        let is_access = |it: &Instruction| {
            it.mem_op().is_some_and(|op| {
                let is_move = matches!(op.verb, Verb::Load | Verb::Store);
                let is_known = match op.addressing {
                    Addressing::Scalar => {
                        op.verb == Verb::Load && !it.mnemonic().contains("scratch")
                    }
                    Addressing::Scratch => is_move && dialect.target.features().architected_scratch,
                    Addressing::Global
                    | Addressing::Flat
                    | Addressing::Lds
                    | Addressing::Buffer => {
                        is_move
                            || matches!(op.verb, Verb::Permute(_))
                            || it.mnemonic().contains("_add")
                    }
                    _ => false,
                };
                let most = if op.is_scalar() { 8 } else { 4 };
                is_known
                    && matches!(op.transfer, Transfer::Plain | Transfer::Pair(_))
                    && !op.via_lds
                    && it.operands().all(|it| it.dwords <= most)
            })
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
            by_op,
        }
    }

    pub fn has(&self, op: Op) -> bool {
        self.by_op.contains_key(&op)
    }

    /// An instruction in the first encoding that takes these operands.
    pub fn make(&self, op: Op, values: &[(Role, Value)]) -> Instruction {
        let filled = |made| {
            values.iter().try_fold(made, |made: Instruction, &(role, value)| {
                made.with_value(role, value).ok()
            })
        };
        self.by_op[&op]
            .iter()
            .copied()
            .find_map(filled)
            .unwrap_or_else(|| panic!("{op:?} takes no {values:?}"))
    }

    /// The same for a destination and its sources.
    pub fn compute(&self, op: Op, values: &[Value]) -> Instruction {
        let roles = [Role::Dst, Role::Src0, Role::Src1, Role::Src2];
        self.make(op, &Vec::from_iter(roles.into_iter().zip(values.iter().copied())))
    }

    /// Sets the high bits of VGPRs' numbers.
    pub fn set_msbs(&self, msbs: u32) -> Instruction {
        self.make(Op::SSetVgprMsb, &[(Role::Immediate, Value::Immediate(msbs))])
    }

    /// One of two operations on lane masks.
    pub fn on_masks(&self, narrow: Op, wide: Op) -> Op {
        if self.dialect.lanes == 64 { wide } else { narrow }
    }
}

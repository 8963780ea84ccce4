//! What rules write their code with.

use heapless::Vec;
use rocjitsu_isa::{Family, Instruction, Modifier, Op, Operand, Register, Role, Value, ValueType};
use rocjitsu_patch::{Expansion, constant};

/// Emits ALU instructions, each as `destination = Op(sources)`. A source is a register, a number or an
/// operand, and is moved first if the instruction could not take it.
macro_rules! alu {
    ($code:expr; $($result:ident = $op:ident($($source:expr),*);)*) => {{
        $($code.alu(rocjitsu_isa::Op::$op, $result, &[$($crate::code::Source::from($source)),*], &[]);)*
    }};
}
pub(crate) use alu;

/// An operand without a role.
#[derive(Clone, Copy)]
pub struct Source(pub Operand);

impl From<Operand> for Source {
    fn from(operand: Operand) -> Self {
        Self(operand)
    }
}

impl From<Value> for Source {
    fn from(value: Value) -> Self {
        Self(Operand::new(Role::Src0, value))
    }
}

impl From<Register> for Source {
    fn from(register: Register) -> Self {
        Value::from(register).into()
    }
}

impl From<u32> for Source {
    fn from(bits: u32) -> Self {
        constant(bits).into()
    }
}

impl From<i32> for Source {
    fn from(number: i32) -> Self {
        number.cast_unsigned().into()
    }
}

impl Source {
    pub fn as_role(self, role: Role) -> Operand {
        Operand { role, ..self.0 }
    }

    pub fn is_vgpr(self) -> bool {
        matches!(self.0.value, Value::Vgpr(_))
    }

    /// One of its words, without modifiers. An inline float gives the bits that its type would read.
    pub fn word(self, index: u32) -> Self {
        use ValueType::*;
        match (self.0.value, Register::of(self.0.value)) {
            (_, Some(first)) => first.plus(index as u16).into(),
            (Value::Float(float), _) => match self.0.value_type {
                F16 | F16x2 => u32::from(float.f16_bits()).into(),
                Bf16 | Bf16x2 => u32::from(float.bf16_bits()).into(),
                _ => self.0.value.into(),
            },
            (value, _) => value.into(),
        }
    }
}

/// An instruction taken apart, to be changed and made again.
pub struct Parts {
    pub operands: Vec<Operand, 8>,
    pub modifiers: Vec<(Modifier, i32), 16>,
}

impl Parts {
    pub fn of(instruction: &Instruction) -> Self {
        let mut parts = Self { operands: Vec::new(), modifiers: Vec::new() };
        instruction.operands().for_each(|it| _ = parts.operands.push(it));
        instruction.modifiers().for_each(|it| _ = parts.modifiers.push(it));
        parts
    }

    /// Gives an operand another register, or adds the operand.
    pub fn set(&mut self, role: Role, register: Register) {
        match self.operands.iter_mut().find(|it| it.role == role) {
            Some(operand) => operand.value = register.into(),
            None => _ = self.operands.push(Operand::new(role, register.into())),
        }
    }
}

pub struct Code<'c, 'e, 'o>(pub &'c mut Expansion<'e, 'o>);

impl Code<'_, '_, '_> {
    pub fn vgpr(&mut self) -> Register {
        self.0.vgprs(1)
    }

    pub fn vgprs<const N: usize>(&mut self) -> [Register; N] {
        core::array::from_fn(|_| self.vgpr())
    }

    pub fn sgpr(&mut self) -> Register {
        self.0.sgprs(1)
    }

    /// The SGPRs for a bit of each lane.
    pub fn mask(&mut self) -> Register {
        self.0.sgprs((self.0.dialect().lanes / 32).into())
    }

    /// Gives back the registers that `body` takes.
    pub fn scoped<T>(&mut self, body: impl FnOnce(&mut Code) -> T) -> T {
        self.0.scoped(|inner| body(&mut Code(inner)))
    }

    pub fn immediate(&mut self, op: Op, bits: u32) {
        self.0.emit(op, &[Operand::new(Role::Immediate, Value::Immediate(bits))], &[]);
    }

    /// Copies a word from any kind of register to a VGPR.
    pub fn copy(&mut self, to: Register, from: Source) {
        let op =
            if matches!(from.0.value, Value::Agpr(_)) { Op::VAccvgprReadB32 } else { Op::VMovB32 };
        self.0.emit(
            op,
            &[Operand::new(Role::Dst, to.into()), from.word(0).as_role(Role::Src0)],
            &[],
        );
    }

    /// A source in a VGPR, with its modifiers: itself, or else a copy.
    pub fn in_vgpr(&mut self, source: Source) -> Source {
        if source.is_vgpr() {
            return source;
        }
        let copy = self.vgpr();
        self.copy(copy, source);
        Source(Operand { value: copy.into(), ..source.0 })
    }

    /// See [`alu!`]. An instruction with no result takes [`Register::SCC`] for that.
    pub fn alu(
        &mut self,
        op: Op,
        result: Register,
        sources: &[Source],
        modifiers: &[(Modifier, i32)],
    ) {
        self.scoped(|code| {
            let mut operands = Vec::<Operand, 4>::new();
            let roles = [Role::Src0, Role::Src1, Role::Src2];
            sources
                .iter()
                .zip(roles)
                .for_each(|(source, role)| _ = operands.push(source.as_role(role)));
            let is_vector = result >= Register::V0
                || matches!(op.facts().family, Family::Compare(_)) && result != Register::SCC;
            if is_vector && op != Op::VMovB32 {
                code.legalise(op, &mut operands, modifiers.is_empty() && result >= Register::V0);
            }
            if result != Register::SCC {
                _ = operands.push(Operand::new(Role::Dst, result.into()));
            }
            code.0.emit(op, &operands, modifiers);
        });
    }

    /// Moves the sources that the constant bus has no room for, and the literals that no encoding has.
    fn legalise(&mut self, op: Op, sources: &mut [Operand], may_be_short: bool) {
        let dialect = self.0.dialect();
        let is_gfx9 = dialect.target.generation() == 9;
        let is_plain = |it: &Operand| !it.abs && !it.neg;
        if let [
            first @ Operand { value: Value::Literal(_), .. },
            second @ Operand { value: Value::Vgpr(_), .. },
        ] = sources
            && may_be_short
            && is_plain(first)
            && is_plain(second)
            && Instruction::new(dialect, op).is_ok_and(|it| it.size() == 4)
        {
            return;
        }
        let mut room = if is_gfx9 { 1 } else { 2 };
        let mut has_literal = is_gfx9;
        // From the last on, since a lane mask has to stay where it is.
        for source in sources.iter_mut().rev() {
            match source.value {
                Value::Vgpr(_) | Value::Integer(_) | Value::Float(_) => continue,
                Value::Agpr(_) => {}
                _ if room == 0 => {}
                Value::Literal(bits) if core::mem::replace(&mut has_literal, true) => {
                    let sgpr = self.sgpr();
                    alu! { self; sgpr = SMovB32(bits); }
                    source.value = sgpr.into();
                    room -= 1;
                    continue;
                }
                _ => {
                    room -= 1;
                    continue;
                }
            }
            *source = self.in_vgpr(Source(*source)).0;
        }
    }

    /// Runs `body` with these lanes on: -1 for all.
    pub fn with_exec<T>(&mut self, lanes: i32, body: impl FnOnce(&mut Self) -> T) -> T {
        let op = if self.0.dialect().lanes == 64 { Op::SMovB64 } else { Op::SMovB32 };
        let saved = self.mask();
        self.alu(op, saved, &[Register::EXEC.into()], &[]);
        self.alu(op, Register::EXEC, &[lanes.into()], &[]);
        let result = body(self);
        self.alu(op, Register::EXEC, &[saved.into()], &[]);
        result
    }

    /// A mask of the lanes of a wave of 64 that have this bit in their numbers: 16 or 32.
    pub fn lanes_with(&mut self, bit: u32) -> Register {
        let low = self.mask();
        let high = low.plus(1);
        let [first, second] = if bit == 32 { [0, u32::MAX] } else { [0xffff_0000; 2] };
        alu! { self; low = SMovB32(first); high = SMovB32(second); }
        low
    }

    /// Each lane's number, in a new VGPR.
    pub fn lane(&mut self) -> Register {
        let lane = self.vgpr();
        alu! { self;
            lane = VMbcntLoU32B32(-1, 0);
            lane = VMbcntHiU32B32(-1, lane);
        }
        lane
    }

    /// Starts to fetch `data` from the lane whose number, times four, is `address + offset`.
    pub fn permute(&mut self, result: Register, address: Register, offset: u32, data: Source) {
        let data = if data.is_vgpr() {
            data
        } else {
            self.copy(result, data);
            result.into()
        };
        let operands = [
            Operand::new(Role::Dst, result.into()),
            Operand::new(Role::Address, address.into()),
            data.word(0).as_role(Role::Data0),
        ];
        self.0.emit(Op::DsBpermuteB32, &operands, &[(Modifier::Offset, offset as i32)]);
    }

    /// Waits for all of LDS's work on gfx9. So the counts in the program's own waits stay right.
    pub fn wait_for_lds(&mut self) {
        self.immediate(Op::SWaitcnt, 0xc07f);
    }

    /// A source's word with `abs` and `neg` applied, where its sign is this bit.
    pub fn signed(&mut self, source: Source, sign: u32) -> Source {
        let Operand { abs, neg, .. } = source.0;
        if !abs && !neg {
            return source.word(0);
        }
        let result = self.vgpr();
        match (abs, neg) {
            (true, true) => alu! { self; result = VOrB32(sign, source.word(0)); },
            (true, false) => alu! { self; result = VAndB32(!sign, source.word(0)); },
            _ => alu! { self; result = VXorB32(sign, source.word(0)); },
        }
        result.into()
    }

    /// A source with one of its halves in the low bits, and its modifiers.
    pub fn half(&mut self, source: Source, is_high: bool) -> Source {
        if !is_high {
            return source;
        }
        let half = self.vgpr();
        alu! { self; half = VLshrrevB32(16, source.word(0)); }
        Source(Operand { value: half.into(), ..source.0 })
    }

    /// Puts the low bits of `value` into one half of a VGPR, and leaves the other.
    pub fn put_half(&mut self, result: Register, value: Source, is_high: bool) {
        let bytes = if is_high { 0x0504_0100 } else { 0x0302_0504 };
        alu! { self; result = VPermB32(value, result, bytes); }
    }
}

//! Making an instruction from its operation, its operands and its modifiers.

use core::ptr;

use crate::sets::InstructionSet;
use crate::table::{Form, SlotKind};
use crate::{
    Dialect, EncodeError, Encoding, Instruction, Modifier, Op, Opcode, Operand, Value, VgprMsbs,
};

/// What an instruction is to be.
struct Request<'a> {
    dialect: Dialect,
    set: &'static InstructionSet,
    operands: &'a [Operand],
    modifiers: &'a [(Modifier, i32)],
}

impl Request<'_> {
    fn in_form(&self, opcode: &'static Opcode, form: &'static Form) -> Option<Instruction> {
        let mut words = form.words();
        opcode.put(self.set, &mut words);
        for setting in form.settings {
            let given = self.modifiers.iter().find(|it| it.0 == setting.modifier);
            setting.set(&mut words, given.map(|it| it.1).or(setting.default_value())?);
        }
        for slot in form.slots.iter().filter(|it| it.kind != SlotKind::Off && !it.hidden) {
            match self.operands.iter().find(|it| it.role == slot.role) {
                Some(operand) if form.put(self.set, slot, operand, &mut words) => {
                    if let Value::Vgpr(_) = operand.value {
                        let is_high =
                            operand.high || !slot.has_half_inside() && slot.half.get(&words) == 1;
                        slot.half.set(&mut words, is_high.into());
                    }
                }
                None if slot.kind == SlotKind::Immediate => {}
                _ => return None,
            }
        }
        let mut new =
            Instruction::from_words(self.dialect.target, self.set, words, usize::MAX).ok()?;
        if self.dialect.target.features().has_vgpr_msbs() {
            new.msbs = self.operands.iter().fold(VgprMsbs::NONE, |msbs, it| new.msbs_for(it, msbs));
        }
        let has = |wanted: &Operand| {
            new.operand(wanted.role).is_some_and(|it| {
                (it.value, it.abs, it.neg, it.sext)
                    == (wanted.value, wanted.abs, wanted.neg, wanted.sext)
                    && (it.high || !wanted.high)
            })
        };
        let is_as_asked = ptr::eq(new.opcode, opcode)
            && ptr::eq(new.form, form)
            && self.operands.iter().all(has)
            && self.modifiers.iter().all(|&(it, value)| new.modifier(it).unwrap_or(0) == value);
        (is_as_asked && new.broken_constraint().is_none()).then_some(new)
    }
}

impl Instruction {
    /// The shortest instruction for an operation that has just these operands and modifiers, and that
    /// keeps every [`crate::Constraint`]. Other modifiers are as assembly leaves them, and one that is 0
    /// need not exist. On gfx125x it has the high bits that its VGPRs need.
    pub fn build(
        dialect: Dialect,
        op: Op,
        operands: &[Operand],
        modifiers: &[(Modifier, i32)],
    ) -> Result<Self, EncodeError> {
        use Modifier::{Dpp8, DppCtrl, DstSel, Src0Sel};
        let set = InstructionSet::of(dialect).ok_or(EncodeError::UnsupportedTarget)?;
        let request = Request { dialect, set, operands, modifiers };
        let extension = modifiers
            .iter()
            .map(|it| it.0)
            .find(|it| matches!(it, DppCtrl | Dpp8 | DstSel | Src0Sel));
        let mut error = EncodeError::NoSuchOpcode;
        for opcode in set.encodings_of(op).filter(|it| it.encoding != Encoding::Vopd) {
            error = EncodeError::Unencodable;
            let is_suited = |form: &&&Form| {
                let mut own = form.settings.iter().map(|it| it.modifier);
                match extension {
                    Some(wanted) => own.any(|it| it == wanted),
                    None => !own.any(|it| it == Src0Sel),
                }
            };
            let mut forms = opcode.forms.iter().filter(is_suited);
            if let Some(instruction) = forms.find_map(|form| request.in_form(opcode, form)) {
                return Ok(instruction);
            }
        }
        Err(error)
    }

    /// The same operation, operands and modifiers in another dialect, if that has them.
    #[inline]
    pub fn in_dialect(&self, dialect: Dialect) -> Option<Self> {
        let set = InstructionSet::of(dialect)?;
        let same_words = Self::from_words(dialect.target, set, self.words, usize::MAX);
        same_words
            .ok()
            .filter(|it| ptr::eq(it.opcode, self.opcode))
            .or_else(|| self.rebuilt(dialect))
    }

    fn rebuilt(&self, dialect: Dialect) -> Option<Self> {
        let mut operands = heapless::Vec::<Operand, 8>::new();
        let mut modifiers = heapless::Vec::<_, 16>::new();
        self.operands().try_for_each(|it| operands.push(it).ok())?;
        self.modifiers().try_for_each(|it| modifiers.push(it).ok())?;
        let new = Self::build(dialect, self.op(), &operands, &modifiers).ok()?;
        let has_width =
            |it: &Operand| new.operand(it.role).is_some_and(|new| new.dwords == it.dwords);
        (self.partner().is_none() && operands.iter().all(has_width)).then_some(new)
    }
}

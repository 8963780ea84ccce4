//! Instructions that become a step for each of their elements.

use rocjitsu_isa::{Family, Modifier, Op, Operand, Role};

use super::kernel::{Definition, Operands};
use super::lower::Lowering;
use super::operations::{self, LookUp, TableWord};
use crate::places::{Format, Refusal};
use crate::registers::{Row, Source};

/// The rows of a result.
#[derive(Clone, Copy)]
pub struct Rows {
    pub first: Row,
    pub count: u16,
}

impl Rows {
    fn holds(self, row: Row) -> bool {
        (self.first..self.first.plus(self.count)).contains(&row)
    }
}

/// An operand of any width: its first word, and how many follow in the next rows.
#[derive(Clone, Copy)]
pub struct Words {
    pub first: Source,
    pub count: u16,
}

impl Words {
    pub fn get(self, index: u32) -> Source {
        match index as u16 {
            0 => self.first,
            index if index < self.count => self.first.row.plus(index).into(),
            _ => Source::ZERO,
        }
    }
}

impl Lowering<'_> {
    /// Lowers the instruction if it is one of this file's, and tells whether it was.
    pub fn by_element(&mut self) -> Result<bool, Refusal> {
        match (self.facts().family, self.instruction.op()) {
            (Family::Convert(conversion), _) => self.convert(conversion)?,
            (_, Op::VMqsadU32U8) => self.sliding_differences()?,
            (_, Op::VPermPk16B4U4 | Op::VPermPk16B6U4 | Op::VPermPk16B8U4) => self.look_up()?,
            _ => return Ok(false),
        }
        self.restore_exec().map(|()| true)
    }

    pub fn result_rows(&self) -> Result<Rows, Refusal> {
        let destination = self.required(Role::Dst)?;
        Ok(Rows { first: self.setting.row(destination)?, count: destination.dwords.into() })
    }

    /// Where to build a result: in temporaries if it overlaps a source that is too wide to copy.
    pub fn room_for(&mut self, result: Rows) -> Result<Rows, Refusal> {
        let is_in_the_way = |source: Operand| {
            let rows =
                self.setting.row(source).map(|first| Rows { first, count: source.dwords.into() });
            rows.is_ok_and(|rows| {
                rows.count > result.count.max(2)
                    && (rows.holds(result.first) || result.holds(rows.first))
            })
        };
        if self.instruction.operands().any(is_in_the_way) {
            self.spare_rows(result)
        } else {
            Ok(result)
        }
    }

    /// As many temporary rows as a result has.
    fn spare_rows(&mut self, result: Rows) -> Result<Rows, Refusal> {
        let [first, _] = self.temporary(Format::U32)?;
        (1..result.count).try_for_each(|_| self.temporary(Format::U32).map(drop))?;
        Ok(Rows { first, ..result })
    }

    /// Copies a result to its destination, unless it was built there.
    pub fn deliver(&mut self, result: Rows, destination: Rows) -> Result<(), Refusal> {
        for index in (0..result.count).filter(|_| result.first != destination.first) {
            let [to, from] = [destination, result].map(|rows| rows.first.plus(index));
            self.push_op(Op::VMovB32, to, &[from.into()])?;
        }
        Ok(())
    }

    /// The words, or a copy of them if the result would replace some before their last use.
    pub fn apart_from(&mut self, result: Rows, words: Words) -> Result<Words, Refusal> {
        if !(0..words.count).any(|index| result.holds(words.get(index.into()).row)) {
            return Ok(words);
        }
        let mut first = None;
        for index in 0..words.count {
            let [row, _] = self.temporary(Format::U32)?;
            self.push_op(Op::VMovB32, row, &[words.get(index.into())])?;
            first.get_or_insert(row.into());
        }
        Ok(Words { first: first.unwrap_or(Source::ZERO), ..words })
    }

    /// `v_perm_pk16_*`. Its table is the second source and, above that, the first.
    fn look_up(&mut self) -> Result<(), Refusal> {
        let destination = self.result_rows()?;
        let result = self.spare_rows(destination)?;
        let mut sources = [[Source::ZERO; 2]; 3];
        for (words, role) in sources.iter_mut().zip([Role::Src1, Role::Src0, Role::Src2]) {
            let operand = self.required(role)?;
            *words =
                self.words(operand, if operand.dwords == 2 { Format::U64 } else { Format::U32 })?;
        }
        if self.required(Role::Src1)?.dwords == 1 {
            sources[0][1] = sources[1][0];
        }
        // Sixteen entries fill the result.
        let which = TableWord::new().with_width(2 * u64::from(result.count.min(4)));
        for index in 0..result.count.min(4) {
            let rows = [result.first.plus(index), Row::ZERO];
            let selector = which.with_word(index.into()).into_bits();
            self.push(
                &Definition::vector::<LookUp>(),
                Operands { sources, rows, selector, ..self.blank() },
            );
        }
        self.deliver(result, destination)
    }

    /// `v_mqsad_u32_u8`: four masked sums, each from one byte further on.
    fn sliding_differences(&mut self) -> Result<(), Refusal> {
        let result = self.result_rows()?;
        let totals = self.required(Role::Src2)?;
        let [low, high] = self.words(self.required(Role::Src0)?, Format::U64)?;
        let [reference, _] = self.words(self.required(Role::Src1)?, Format::U32)?;
        let totals = Words { first: self.setting.row(totals)?.into(), count: result.count };
        let totals = self.apart_from(result, totals)?;
        let mut sources = [high, low, reference];
        for source in &mut sources {
            *source = self.apart_from(result, Words { first: *source, count: 1 })?.first;
        }
        let [window, _] = self.temporary(Format::U32)?;
        for index in 0..result.count {
            self.push_op(
                Op::VAlignbyteB32,
                window,
                &[sources[0], sources[1], u32::from(index).into()],
            )?;
            let mut operands =
                Operands { rows: [result.first.plus(index), Row::ZERO], ..self.blank() };
            operands.sources = [window.into(), sources[2], totals.get(index.into())]
                .map(|low| [low, Source::ZERO]);
            operands.flags.set_clamp(self.modifier(Modifier::Clamp) != 0);
            self.push(&operations::define(Op::VMsadU8).ok_or(Refusal::Unsupported)?, operands);
        }
        Ok(())
    }
}

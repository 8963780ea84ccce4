//! From LLVM's syntax to bytes.
//!
//! A first pass finds the labels. No instruction's size depends on one, so a second can check the
//! values that do, and each later one gives the same bytes.

mod constants;
mod cursor;
mod error;
mod expression;
mod immediates;
mod matching;
mod modifiers;
mod numbers;
mod operands;
mod statement;
mod symbols;

use core::cell::Cell;

use rocjitsu_slots::{Asserted, Storage};

use self::cursor::Cursor;
use self::error::Result;
pub use self::error::{AssembleError, Mistake};
use self::expression::Scope;
use self::symbols::{Key, Symbols, Term};
use crate::sets::InstructionSet;
use crate::{Dialect, Instruction};

const MAX_BYTES: u64 = 1 << 30;
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// A text that is known to assemble.
///
/// ```
/// use rocjitsu_isa::{Assembly, Target};
///
/// let text = b"again: s_sub_u32 s0, s0, 1\n s_cbranch_scc0 again";
/// let mut storage = Box::new_uninit_slice(Assembly::storage_bytes(text));
/// let mut code = Vec::new();
/// Assembly::new(Target::Gfx942, text, &mut storage)?.emit(|bytes| code.extend(bytes.to_vec()));
/// assert_eq!(code, [0x00, 0x81, 0x80, 0x80, 0xfe, 0xff, 0x84, 0xbf]);
/// # Ok::<(), rocjitsu_isa::AssembleError>(())
/// ```
pub struct Assembly<'t, 's> {
    dialect: Dialect,
    set: &'static InstructionSet,
    text: &'t [u8],
    symbols: Symbols<'t, 's>,
    pass: u32,
    /// The bytes so far, and after a pass those of the whole.
    offset: u64,
    /// Some value was not known yet.
    is_provisional: Cell<bool>,
}

type Sink<'a> = &'a mut dyn FnMut(&[u8]);

impl<'t, 's> Assembly<'t, 's> {
    /// The storage that [`Self::new`] needs for the labels and symbols of a text.
    pub fn storage_bytes(text: &[u8]) -> usize {
        Symbols::bytes(text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text))
    }

    /// Checks all of a text, and measures its code.
    pub fn new(
        dialect: impl Into<Dialect>,
        text: &'t [u8],
        storage: Storage<'s>,
    ) -> core::result::Result<Self, AssembleError> {
        let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
        Self::checked(dialect.into(), text, storage).map_err(|failure| failure.located(text))
    }

    fn checked(dialect: Dialect, text: &'t [u8], storage: Storage<'s>) -> Result<Self> {
        if text.len() as u64 > MAX_BYTES {
            return Err(Mistake::TooLarge.at(0));
        }
        let set = InstructionSet::of(dialect).ok_or(Mistake::UnsupportedTarget.at(0))?;
        let symbols = Symbols::carve(text, storage).ok_or(Mistake::StorageTooSmall.at(0))?;
        let mut assembly =
            Self { dialect, set, text, symbols, pass: 0, offset: 0, is_provisional: false.into() };
        assembly.run(&mut |_| {})?;
        if assembly.is_provisional.get() {
            assembly.run(&mut |_| {})?;
        }
        Ok(assembly)
    }

    /// The bytes of the code.
    pub fn size(&self) -> usize {
        self.offset as usize
    }

    /// Gives the code piece by piece, each an instruction or a datum.
    pub fn emit(&mut self, mut sink: impl FnMut(&[u8])) {
        _ = self.run(&mut sink).asserted();
    }

    fn scope(&self) -> Scope<'_, 't, 's> {
        Scope {
            symbols: &self.symbols,
            pass: self.pass,
            offset: self.offset,
            is_provisional: &self.is_provisional,
        }
    }

    fn run(&mut self, sink: Sink) -> Result {
        self.pass = self.pass.saturating_add(1);
        self.offset = 0;
        let cursor = &mut Cursor::new(self.text);
        while !cursor.rest().is_empty() {
            let start = cursor.at();
            self.statement(cursor, sink)?;
            if self.offset > MAX_BYTES {
                return Err(Mistake::TooLarge.at(start));
            }
        }
        Ok(())
    }

    /// Reads a label, or the rest of a line.
    fn statement(&mut self, cursor: &mut Cursor<'t>, sink: Sink) -> Result {
        let start = *cursor;
        let name = cursor.word();
        match name {
            [] if cursor.sees("#") => cursor.skip_line(),
            [] => {}
            _ if cursor.eat(":") => return self.label(name, start.at()),
            _ if cursor.eat("=") => self.assign(name, start.at(), cursor)?,
            [b'.', ..] => self.directive(name, start.at(), cursor, sink)?,
            _ if !self.offset.is_multiple_of(4) => return Err(start.fail(Mistake::Misaligned)),
            _ => {
                *cursor = start;
                let instruction =
                    matching::instruction(self.dialect, self.set, &self.scope(), cursor)?;
                self.push(&instruction.encode(), sink);
            }
        }
        if !cursor.is_at_line_end() {
            return Err(cursor.fail(Mistake::Character));
        }
        cursor.advance(1);
        Ok(())
    }

    fn push(&mut self, bytes: &[u8], sink: Sink) {
        sink(bytes);
        self.offset += bytes.len() as u64;
    }

    fn define(&mut self, key: Key<'t>, value: Term, is_label: bool, at: usize) -> Result {
        if self.symbols.get(key).is_some_and(|it| it.pass == self.pass && (it.is_label || is_label))
        {
            return Err(Mistake::Redefined.at(at));
        }
        self.symbols.set(key, value, self.pass, is_label).ok_or(Mistake::StorageTooSmall.at(at))
    }

    fn label(&mut self, name: &'t [u8], at: usize) -> Result {
        let mut which = 0;
        if name.iter().all(u8::is_ascii_digit) {
            which = self.scope().count_of(name) + 1;
            self.define((name, 0), i64::from(which).into(), false, at)?;
        }
        self.define((name, which), Term::label(self.offset), true, at)
    }

    fn assign(&mut self, name: &'t [u8], at: usize, cursor: &mut Cursor) -> Result {
        if matches!(name, [] | [b'0'..=b'9', ..] | b".") {
            return Err(Mistake::Character.at(at));
        }
        let value = self.scope().term(cursor, false)?;
        // What an earlier line has read of a later symbol must not change from pass to pass.
        if value.is_late && self.symbols.get((name, 0)).is_some_and(|it| it.pass == self.pass) {
            return Err(Mistake::Redefined.at(at));
        }
        self.define((name, 0), value, value.is_late, at)
    }

    fn directive(&mut self, name: &[u8], at: usize, cursor: &mut Cursor<'t>, sink: Sink) -> Result {
        match name {
            b".set" | b".equ" => {
                let at = cursor.at();
                let name = cursor.word();
                cursor.expect(",")?;
                self.assign(name, at, cursor)
            }
            b".byte" => self.data(1, cursor, sink),
            b".short" => self.data(2, cursor, sink),
            b".long" | b".int" => self.data(4, cursor, sink),
            b".quad" => self.data(8, cursor, sink),
            b".p2align" => {
                let alignment = 1 << (self.scope().bounded(cursor, 0, 16)? % 32);
                let nop = Instruction::nop(self.dialect.target, 0).map(|it| it.encode());
                while !self.offset.is_multiple_of(alignment) {
                    match &nop {
                        Ok(nop) if self.offset.is_multiple_of(4) => self.push(nop, sink),
                        _ => self.push(&[0], sink),
                    }
                }
                Ok(())
            }
            // These say nothing about the bytes.
            b".text" | b".globl" | b".global" | b".protected" | b".hidden" | b".type"
            | b".size" => {
                cursor.skip_line();
                Ok(())
            }
            _ => Err(Mistake::UnknownDirective.at(at)),
        }
    }

    fn data(&mut self, bytes: usize, cursor: &mut Cursor, sink: Sink) -> Result {
        loop {
            let at = cursor.at();
            let number = self.scope().term(cursor, false)?.fixed(at)?;
            if !constants::fits(number, 8 * bytes as u32) {
                return Err(Mistake::OutOfRange.at(at));
            }
            self.push(number.to_le_bytes().get(..bytes).unwrap_or_default(), sink);
            if !cursor.eat(",") {
                return Ok(());
            }
        }
    }
}

//! What is wrong with a text, and where.

use core::ffi::CStr;
use core::fmt::{self, Display};

use crate::Constraint;

macro_rules! mistakes {
    ($($name:ident $message:literal,)*) => {
        /// What is wrong. Each variant's message explains it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs, reason = "`message` has the explanations")]
        pub enum Mistake {
            $($name,)*
            /// The operands are each allowed, but not together.
            Breaks(Constraint),
        }

        impl Mistake {
            /// A phrase that explains it.
            pub const fn message(self) -> &'static CStr {
                match self {
                    $(Self::$name => $message,)*
                    Self::Breaks(constraint) => constraint.message(),
                }
            }
        }
    };
}

mistakes! {
    UnsupportedTarget c"the target has no assembler, or no waves of this size",
    StorageTooSmall c"the assembler's storage is too small for the labels and symbols",
    TooLarge c"the text or its code passes 1 GiB",
    Character c"this character has no meaning here",
    NotAscii c"only comments may have characters that are not ASCII",
    OpenComment c"the comment has no end",
    UnknownDirective c"the directive is unknown: the assembler makes raw code, with no sections or macros",
    Misaligned c"an instruction must start at a multiple of 4 bytes",
    Redefined c"the label or symbol is already defined",
    Undefined c"no label or symbol has this name",
    Relocation c"the value depends on where the code is loaded; subtract two labels",
    NotYetKnown c"the value must be known here, so it cannot depend on a label or a later symbol",
    Number c"the number is malformed, or does not fit 64 bits",
    ExpectedValue c"a register or a number is expected",
    ExpectedInteger c"an integer is expected",
    Unclosed c"a closing bracket or bar is expected",
    ExpectedArguments c"an opening bracket, a comma or a colon is expected",
    TooDeep c"the expression is nested more than 32 deep",
    DivisionByZero c"the divisor is 0",
    UnknownMnemonic c"the target has no instruction of this name",
    NoSuchEncoding c"the instruction has no encoding with this suffix",
    TooFewOperands c"an operand is missing",
    TooManyOperands c"the instruction has no more operands",
    Register c"the target has no such register",
    Operand c"the instruction cannot have this kind of operand here",
    Width c"the operand has the wrong number of registers",
    Alignment c"the registers are misaligned",
    Literal c"the encoding takes only inline constants here",
    TwoLiterals c"an instruction has room for only one literal",
    OutOfRange c"the value is out of range",
    Inexact c"a literal holds only the high 32 bits of this f64, and the others are not 0",
    SourceModifier c"the operand cannot have this modifier or half",
    UnknownModifier c"the instruction has no such modifier",
    RepeatedModifier c"the modifier or field is given twice",
    MissingModifier c"a modifier that the instruction needs is missing",
    UnknownValue c"the modifier or field has no value of this name",
    Combination c"the operands and modifiers do not fit together",
    BranchOutOfRange c"the branch's target is misaligned or too far away",
}

/// A mistake at an offset of the text.
#[derive(Clone, Copy, Debug)]
pub struct Failure {
    pub mistake: Mistake,
    pub at: usize,
}

pub type Result<T = ()> = core::result::Result<T, Failure>;

impl Mistake {
    pub(super) fn at(self, at: usize) -> Failure {
        Failure { mistake: self, at }
    }
}

/// Why a text does not assemble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AssembleError {
    /// What is wrong.
    pub mistake: Mistake,
    /// The line, from 1.
    pub line: u32,
    /// The character in that line, from 1.
    pub column: u32,
}

/// Whether the byte at an offset is the last of its line. Lines end with LF, CR or both.
fn ends_line(text: &[u8], at: usize) -> bool {
    match text.get(at..) {
        Some([b'\r', rest @ ..]) => !rest.starts_with(b"\n"),
        rest => matches!(rest, Some([b'\n', ..])),
    }
}

impl Failure {
    pub fn located(self, text: &[u8]) -> AssembleError {
        let ends = (0..self.at).filter(|&at| ends_line(text, at));
        let (line, start) = ends.fold((1, 0), |(count, _), end| (count + 1, end + 1));
        let last = text.get(start..self.at).unwrap_or_default();
        let starts_character = |byte: &&u8| **byte & 0xc0 != 0x80;
        let column = last.iter().filter(starts_character).count() as u32 + 1;
        AssembleError { mistake: self.mistake, line, column }
    }
}

impl Display for AssembleError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let message = self.mistake.message().to_str().unwrap_or_default();
        write!(f, "{}:{}: {message}", self.line, self.column)
    }
}

impl core::error::Error for AssembleError {}

//! Finding a variable by its DWARF, which has two dialects: LLVM's, and that of AMD's own compiler.

mod amd;
mod llvm;

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use anyhow::{Context, Result};
use gimli::{AttributeValue, Operation};
use rocjitsu_isa::{Register, RegisterSet};
use rocjitsu_report::run::remote::Address;

use super::{Content, Missing, OPTIMISED_OUT, UNPLACED, Value, View};
use crate::frames::Frame;
use crate::link::Image;
use crate::symbols::{Entry, Reader, Residence, damaged};

const INACTIVE: Missing = "inactive lane";
const NOT_SAVED: Missing = "not saved by the call";
const NO_FRAME: Missing = "the frame is not set up";
const NOT_CURRENT: Missing = "optimized out, but see @raw";
const UNSURE: Missing = "unreliable location";

const STACK_POINTER: Register = Register(32);
const FRAME_POINTER: Register = Register(33);
const EVERYWHERE: Range<u64> = 0..u64::MAX;
/// The largest value that is put together from pieces.
const MAX_PIECED_BYTES: u64 = 1 << 16;

/// A result, or why there is none.
type Found<T> = Result<Result<T, Missing>>;

/// The result in a [`Found`]. If there is none, the function returns the reason.
macro_rules! found {
    ($found:expr) => {
        match $found? {
            Ok(found) => found,
            Err(reason) => return Ok(Err(reason)),
        }
    };
}
use found;

/// A value of so many bytes, of which some may be missing.
fn assembled(mut bytes: Vec<Result<u8, Missing>>, size: u64) -> Content {
    bytes.resize(size as usize, Err(OPTIMISED_OUT));
    match bytes.iter().all(Result::is_err) {
        true => Content::Missing(bytes.first().and_then(|it| it.err()).unwrap_or(OPTIMISED_OUT)),
        false => Content::Bytes(bytes.into()),
    }
}

/// The register with a number in DWARF. Vector registers have one for each size of wave.
fn register(gimli::Register(number): gimli::Register) -> Option<Register> {
    Some(match number {
        32..=95 => Register(number - 32),
        1088..=1129 => Register(number - 1088 + 64),
        1536..=1791 | 2560..=2815 => Register::V0.plus(number % 256),
        2048..=2303 | 3072..=3327 => Register::A0.plus(number % 256),
        3584..=4351 => Register::V0.plus(number - 3584 + 256),
        _ => return None,
    })
}

/// One of a variable's.
struct Location {
    expression: gimli::Expression<Reader>,
    /// The addresses at which it holds.
    range: Range<u64>,
    is_first: bool,
}

/// A variable that is being looked for.
struct Search<'s, 'v> {
    view: &'s View<'v>,
    image: &'s Image,
    /// A global variable needs none.
    frame: Option<&'s Frame>,
    unit: usize,
    /// Those that have been read for it.
    registers: Cell<RegisterSet>,
    /// Some of its value is a constant or the result of arithmetic, and so in none of them.
    is_computed: Cell<bool>,
}

impl<'s, 'v> Search<'s, 'v> {
    fn new(view: &'s View<'v>, image: &'s Image, frame: Option<&'s Frame>, unit: usize) -> Self {
        Self { view, image, frame, unit, registers: Cell::default(), is_computed: false.into() }
    }

    fn unit(&self) -> gimli::UnitRef<'_, Reader> {
        let entries = &self.image.symbols.entries;
        entries.units[self.unit].unit_ref(&entries.dwarf)
    }

    /// The word of a scalar register, or a word for each lane, if the lane is active.
    fn words(&self, register: Register) -> Found<Rc<[u32]>> {
        let Some(frame) = self.frame.filter(|it| it.left_by.is_none()) else {
            return Ok(Err(NOT_SAVED));
        };
        let stopped = self.view.stopped()?;
        if frame.exec >> stopped.lane & 1 == 0 {
            return Ok(Err(INACTIVE));
        }
        self.registers.update(|it| it | RegisterSet::from(register));
        stopped.link.register(self.view.wave()?.key, register).map(Ok)
    }

    /// What a register holds for the lane.
    fn word(&self, register: Register) -> Found<u32> {
        let lane = if register < Register::V0 { 0 } else { self.view.stopped()?.lane as usize };
        Ok(self.words(register)?.and_then(|it| it.get(lane).copied().ok_or(UNSURE)))
    }

    /// What the stack pointer or the frame pointer holds in the frame.
    fn pointer(&self, register: Register) -> Result<u32> {
        Ok(match self.frame.and_then(|it| it.left_by) {
            Some(call) if register == STACK_POINTER => call.stack_pointer,
            Some(call) => call.frame_pointer,
            None => *self
                .view
                .stopped()?
                .link
                .register(self.view.wave()?.key, register)?
                .first()
                .context("the wave has no such register")?,
        })
    }

    /// The offset in the lane's scratch that the stack pointer or the frame pointer stands for. None
    /// means the frame base.
    fn frame_offset(&self, register: Option<Register>) -> Found<u64> {
        let Some((frame, function)) = self.frame.and_then(|it| Some((it, it.function()?))) else {
            return Ok(Err(NO_FRAME));
        };
        let symbols = &self.image.symbols;
        if frame.address() < symbols.end_of_prologue(function) {
            return Ok(Err(NO_FRAME));
        }
        let stopped = self.view.stopped()?;
        let outermost = symbols.outermost(frame.address());
        let base = outermost
            .map(|it| symbols.entries.own(symbols.scopes.all[it].entry, gimli::DW_AT_frame_base));
        let base = base.transpose()?.flatten().and_then(|it| it.exprloc_value());
        let base = base.and_then(|it| {
            match Operation::parse(&mut it.0.clone(), self.unit().encoding()).ok()? {
                Operation::Register { register: number } => self::register(number),
                _ => None,
            }
        });
        let pointer = match (frame.entered_by, register.or(base)) {
            (None, _) if register != Some(STACK_POINTER) => return Ok(Ok(0)),
            (Some(call), _) if call.exec >> stopped.lane & 1 == 0 => return Ok(Err(INACTIVE)),
            (_, Some(own @ (STACK_POINTER | FRAME_POINTER))) => self.pointer(own)?,
            _ => return Ok(Err(UNSURE)),
        };
        // An epilogue has given the caller its frame back.
        if frame.entered_by.is_some_and(|it| pointer < it.stack_pointer) {
            return Ok(Err(NO_FRAME));
        }
        Ok(Ok((pointer / symbols.stack_unit(stopped.dispatch.lanes)).into()))
    }

    fn scratch(&self, offset: u64) -> Result<Address> {
        Ok(Address::Scratch(self.view.wave()?.key, self.view.stopped()?.lane, offset))
    }

    /// The location that holds at the frame's instruction.
    fn location(&self, attribute: AttributeValue<Reader>) -> Result<Option<Location>> {
        let Some(mut list) = self.unit().attr_locations(attribute).map_err(damaged)? else {
            return Ok(attribute.exprloc_value().map(|expression| Location {
                expression,
                range: EVERYWHERE,
                is_first: true,
            }));
        };
        let mut is_first = true;
        while let Some(entry) = list.next().map_err(damaged)? {
            let range = entry.range.begin..entry.range.end;
            if self.frame.is_some_and(|it| range.contains(&it.address())) {
                return Ok(Some(Location { expression: entry.data, range, is_first }));
            }
            is_first = false;
        }
        Ok(None)
    }

    /// What DWARF gives for a variable, and where it resides unless that is in memory.
    fn described(
        &self,
        variable: Entry,
        attribute: AttributeValue<Reader>,
        size: u64,
    ) -> Result<(Content, Option<Residence>)> {
        let Some(Location { expression, range, is_first }) = self.location(attribute)? else {
            return Ok((Content::Missing(OPTIMISED_OUT), None));
        };
        let content = match amd::parse(expression.0, self.unit().encoding()) {
            Some(operations) => self.amds_content(&operations, size)?,
            None => self.llvms_content(expression, size)?,
        };
        let registers =
            if self.is_computed.get() { RegisterSet::NONE } else { self.registers.get() };
        let is_parameter =
            self.image.symbols.entries.tag(variable)? == gimli::DW_TAG_formal_parameter;
        let is_given = is_first && is_parameter || range == EVERYWHERE;
        let residence = matches!(content, Content::Bytes(_)).then_some(Residence {
            range,
            registers,
            is_given,
        });
        Ok((content, residence))
    }
}

/// The value in a `DW_AT_const_value`.
fn constant(attribute: AttributeValue<Reader>, size: u64) -> Content {
    let bytes = match attribute {
        AttributeValue::Block(bytes) => bytes.to_vec(),
        AttributeValue::Sdata(number) => i128::from(number).to_le_bytes().into(),
        other => other.udata_value().map_or(Vec::new(), |it| u128::from(it).to_le_bytes().into()),
    };
    bytes
        .get(..size as usize)
        .map_or(Content::Missing(UNSURE), |it| Content::Bytes(it.iter().copied().map(Ok).collect()))
}

impl View<'_> {
    /// What the function of a frame has just returned, if that is a number or a pointer.
    pub(crate) fn returned_by(&self, frame: &Frame) -> Option<Value> {
        let symbols = frame.symbols().filter(|_| !frame.is_inlined)?;
        let function = symbols.scopes.all[frame.level.instance?].entry;
        // An optimiser marks a function whose result or arguments it has changed.
        symbols
            .entries
            .inherited(function, gimli::DW_AT_calling_convention)
            .ok()?
            .is_none()
            .then_some(())?;
        let ty = symbols.entries.type_of(function).ok().filter(|it| it.is_scalar())?;
        let search = Search::new(self, frame.image.as_ref()?, self.stopped?.frame, function.unit);
        let words =
            (0..ty.size.div_ceil(4) as u16).map(|it| search.word(Register::V0.plus(it)).ok()?.ok());
        Some(Value::of_bytes(
            ty,
            words.collect::<Option<Vec<_>>>()?.into_iter().flat_map(u32::to_le_bytes),
        ))
    }

    /// The variable of an entry, in a frame unless it is global.
    pub(super) fn locate(
        &self,
        image: &Image,
        frame: Option<&Frame>,
        entry: Entry,
    ) -> Result<Value> {
        let entries = &image.symbols.entries;
        let ty = entries.type_of(entry)?;
        let given = entries.inherited(entry, gimli::DW_AT_const_value)?;
        let (content, residence) = match (given, entries.location(entry)?) {
            (Some((_, attribute)), _) => {
                let residence =
                    Residence { range: EVERYWHERE, registers: RegisterSet::NONE, is_given: true };
                (constant(attribute, ty.size), Some(residence))
            }
            (_, Some((unit, attribute))) => {
                Search::new(self, image, frame, unit).described(entry, attribute, ty.size)?
            }
            _ => (Content::Missing(UNPLACED), None),
        };
        let may_be_stale = matches!(content, Content::Bytes(_) | Content::At(Address::Scratch(..)));
        let is_current = match frame.filter(|_| may_be_stale && !self.is_raw.get()) {
            Some(frame) => {
                image.symbols.is_current(entry, frame.address(), &frame.level, residence)?
            }
            None => true,
        };
        Ok(Value { ty, content: if is_current { content } else { Content::Missing(NOT_CURRENT) } })
    }
}

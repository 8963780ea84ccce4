//! Finding a variable by its DWARF.
//!
//! LLVM's DWARF for these targets is not to be taken at its word. It ends each location with a read of
//! some address space, which says nothing. It describes a value in a register as the memory that the register
//! points to. And its frame base may count the scratch of all lanes together. So each piece of a location is
//! first sorted by what it starts from, and only kinds that are known to be right are evaluated.

use anyhow::{Context, Result};
use gimli::{AttributeValue, EvaluationResult, Operation, Reader as _};
use rocjitsu_isa::Register;
use rocjitsu_report::run::remote::Address;

use super::{Content, Missing, OPTIMISED_OUT, Value, View};
use crate::frames::Frame;
use crate::link::Image;
use crate::symbols::{Entry, Reader, damaged};

const INACTIVE: Missing = "inactive lane";
const NOT_SAVED: Missing = "not saved by the call";
const NO_FRAME: Missing = "the frame is not set up";
const UNSURE: Missing = "unreliable location";

const STACK_POINTER: Register = Register(32);
const FRAME_POINTER: Register = Register(33);
/// The largest value that is put together from pieces.
const MAX_PIECED_BYTES: u64 = 1 << 16;
const MAX_OPERATIONS: u32 = 1000;

/// A result, or why there is none.
type Found<T> = Result<Result<T, Missing>>;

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

/// A part of a location that is in one place.
#[derive(Default)]
struct Piece {
    /// Each with its bytes.
    operations: Vec<(Operation<Reader>, Vec<u8>)>,
    /// Unless it is all of the value.
    bytes: Option<u64>,
    /// It is no whole bytes.
    is_ragged: bool,
}

fn pieces(mut rest: Reader, encoding: gimli::Encoding) -> Option<Vec<Piece>> {
    let mut pieces = vec![Piece::default()];
    while !rest.is_empty() {
        let before = rest.clone();
        let operation = Operation::parse(&mut rest, encoding).ok()?;
        let piece = pieces.last_mut()?;
        match (operation, piece.operations.as_slice()) {
            (Operation::Piece { size_in_bits, bit_offset }, _) => {
                piece.bytes = Some(size_in_bits / 8);
                // A register's upper half is shifted down already, and has the offset as well.
                piece.is_ragged =
                    size_in_bits % 8 != 0 || !matches!(bit_offset, None | Some(0 | 16));
                pieces.push(Piece::default());
            }
            (
                Operation::Deref { space: true, .. },
                [kept @ .., (Operation::UnsignedConstant { .. }, _), (Operation::Swap, _)],
            ) => {
                piece.operations.truncate(kept.len());
            }
            (operation, _) => piece
                .operations
                .push((operation, before.bytes()[..before.len() - rest.len()].to_vec())),
        }
    }
    pieces.retain(|it| it.bytes.is_some() || !it.operations.is_empty());
    Some(pieces)
}

/// A variable that is being looked for.
struct Search<'s, 'v> {
    view: &'s View<'v>,
    image: &'s Image,
    /// A global variable needs none.
    frame: Option<&'s Frame>,
    unit: usize,
}

impl Search<'_, '_> {
    fn unit(&self) -> gimli::UnitRef<'_, Reader> {
        let entries = &self.image.symbols.entries;
        entries.units[self.unit].unit_ref(&entries.dwarf)
    }

    fn is_active(&self, frame: &Frame) -> Result<bool> {
        Ok(frame.exec >> self.view.stopped()?.lane & 1 != 0)
    }

    /// What a register holds for the lane.
    fn word(&self, register: Register) -> Found<u32> {
        let Some(frame) = self.frame.filter(|it| it.left_by.is_none()) else {
            return Ok(Err(NOT_SAVED));
        };
        if !self.is_active(frame)? {
            return Ok(Err(INACTIVE));
        }
        let stopped = self.view.stopped()?;
        let words = stopped.link.register(self.view.wave()?.key, register)?;
        Ok(words
            .get(if words.len() == 1 { 0 } else { stopped.lane as usize })
            .copied()
            .ok_or(UNSURE))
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
        let outermost = symbols.levels(frame.address()).pop().and_then(|it| it.instance);
        let base = outermost
            .map(|it| symbols.entries.own(symbols.scopes.all[it].entry, gimli::DW_AT_frame_base));
        let base = base.transpose()?.flatten().and_then(|it| it.exprloc_value());
        let base = base.and_then(|it| {
            match Operation::parse(&mut it.0.clone(), self.unit().encoding()).ok()? {
                Operation::Register { register: number } => self::register(number),
                _ => None,
            }
        });
        let pointer = match (frame.entered_by, register.or(base), frame.left_by) {
            (None, ..) if register != Some(STACK_POINTER) => return Ok(Ok(0)),
            (Some(call), ..) if call.exec >> stopped.lane & 1 == 0 => return Ok(Err(INACTIVE)),
            (_, Some(STACK_POINTER), Some(call)) => call.stack_pointer,
            (_, Some(FRAME_POINTER), Some(call)) => call.frame_pointer,
            (_, Some(own @ (STACK_POINTER | FRAME_POINTER)), None) => *stopped
                .link
                .register(self.view.wave()?.key, own)?
                .first()
                .context("the wave has no such register")?,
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

    /// The bits of what a piece computes.
    fn evaluate(&self, piece: &Piece) -> Found<u64> {
        let unit = self.unit();
        let code = Vec::from_iter(piece.operations.iter().flat_map(|it| it.1.iter().copied()));
        let mut evaluation =
            gimli::Evaluation::new(Reader::new(code.into(), gimli::LittleEndian), unit.encoding());
        evaluation.set_max_iterations(MAX_OPERATIONS);
        let mut step = evaluation.evaluate();
        macro_rules! found {
            ($found:expr) => {
                match $found? {
                    Ok(found) => found,
                    Err(reason) => return Ok(Err(reason)),
                }
            };
        }
        loop {
            step = match step {
                Ok(EvaluationResult::Complete) => break,
                Ok(EvaluationResult::RequiresFrameBase) => {
                    evaluation.resume_with_frame_base(found!(self.frame_offset(None)))
                }
                Ok(EvaluationResult::RequiresRegister { register: number, .. }) => {
                    let bits = match register(number) {
                        own @ Some(STACK_POINTER | FRAME_POINTER) => found!(self.frame_offset(own)),
                        Some(own) => found!(self.word(own)).into(),
                        None => return Ok(Err(UNSURE)),
                    };
                    evaluation.resume_with_register(gimli::Value::Generic(bits))
                }
                Ok(EvaluationResult::RequiresRelocatedAddress(address)) => evaluation
                    .resume_with_relocated_address(self.image.range.start.wrapping_add(address)),
                Ok(EvaluationResult::RequiresIndexedAddress { index, .. }) => {
                    let address = unit.address(index).map_err(damaged)?;
                    evaluation
                        .resume_with_indexed_address(self.image.range.start.wrapping_add(address))
                }
                Ok(EvaluationResult::RequiresBaseType(offset)) => {
                    let name =
                        self.image.symbols.entries.name(Entry { unit: self.unit, offset })?;
                    let ty = gimli::ValueType::from_entry(&unit.entry(offset).map_err(damaged)?)
                        .map_err(damaged)?;
                    // The name alone tells a type of one bit from one of eight.
                    let is_whole = |it: &gimli::ValueType| {
                        name.as_ref().is_some_and(|name| {
                            name.ends_with(&format!("_{}", it.bit_size(u64::MAX)))
                        })
                    };
                    let Some(ty) = ty.filter(is_whole) else { return Ok(Err(UNSURE)) };
                    evaluation.resume_with_base_type(ty)
                }
                _ => return Ok(Err(UNSURE)),
            };
        }
        Ok(match evaluation.result().pop().map(|it| it.location) {
            Some(gimli::Location::Address { address }) => Ok(address),
            Some(gimli::Location::Value { value }) => value.to_u64(u64::MAX).or(Err(UNSURE)),
            _ => Err(UNSURE),
        })
    }

    /// Where a piece of so many bytes is.
    fn place(&self, piece: &Piece, size: u64) -> Result<Content> {
        use Operation::*;
        let operations = Vec::from_iter(piece.operations.iter().map(|it| &it.0));
        let of_bytes = |bytes: &[u8]| {
            Content::Bytes(bytes.iter().take(size as usize).copied().map(Ok).collect())
        };
        let of_bits = |bits: u64| of_bytes(&bits.to_le_bytes());
        let is_stack = |it: &&Operation<Reader>| match it {
            RegisterOffset { register: number, .. } => {
                matches!(register(*number), Some(STACK_POINTER | FRAME_POINTER))
            }
            other => matches!(other, FrameOffset { .. }),
        };
        // The high bits of the result must not depend on how a register's 32 were extended.
        let is_modular = |it: &&Operation<Reader>| {
            matches!(
                it,
                UnsignedConstant { .. }
                    | SignedConstant { .. }
                    | RegisterOffset { .. }
                    | Convert { .. }
                    | StackValue
            ) || matches!(
                it,
                Plus | PlusConstant { .. } | Minus | Mul | Neg | Not | And | Or | Xor | Shl
            )
        };
        let is_value = matches!(operations.last(), Some(StackValue));
        let found = match operations.as_slice() {
            [] => Err(OPTIMISED_OUT),
            _ if piece.is_ragged => Err(UNSURE),
            [ImplicitValue { data }] if data.len() as u64 >= size => Ok(of_bytes(data)),
            [Register { register: number }] if size <= 4 => match register(*number) {
                Some(own) => self.word(own)?.map(|it| of_bits(it.into())),
                None => Err(UNSURE),
            },
            [first, ..] if is_stack(first) && !is_value => match self.evaluate(piece)? {
                Ok(offset) => Ok(Content::At(self.scratch(offset)?)),
                Err(reason) => Err(reason),
            },
            [Address { .. } | AddressIndex { .. }, ..] if !is_value => {
                self.evaluate(piece)?.map(|it| Content::At(self::Address::Global(it)))
            }
            _ if operations.iter().any(is_stack) || size > 8 => Err(UNSURE),
            [RegisterOffset { .. }, UnsignedConstant { value: 16 }, Shr, rest @ ..]
                if size <= 2 && rest.iter().all(is_modular) =>
            {
                self.evaluate(piece)?.map(of_bits)
            }
            [RegisterOffset { .. }, rest @ ..]
                if rest.iter().all(is_modular)
                    && (size <= 4 || matches!(rest.first(), Some(Convert { .. }))) =>
            {
                self.evaluate(piece)?.map(of_bits)
            }
            all if is_value
                && all.iter().all(|it| is_modular(it) && !matches!(it, RegisterOffset { .. })) =>
            {
                self.evaluate(piece)?.map(of_bits)
            }
            _ => Err(UNSURE),
        };
        Ok(found.unwrap_or_else(Content::Missing))
    }

    fn content(&self, expression: gimli::Expression<Reader>, size: u64) -> Result<Content> {
        let Some(pieces) = pieces(expression.0, self.unit().encoding()) else {
            return Ok(Content::Missing(UNSURE));
        };
        match pieces.as_slice() {
            [whole @ Piece { bytes: None, .. }] => return self.place(whole, size),
            _ if size > MAX_PIECED_BYTES || pieces.iter().any(|it| it.is_ragged) => {
                return Ok(Content::Missing(UNSURE));
            }
            _ => {}
        }
        let mut bytes = Vec::new();
        for piece in &pieces {
            let count = piece.bytes.unwrap_or(0).min(size - bytes.len() as u64);
            match self.place(piece, count)? {
                Content::At(address) => {
                    bytes.extend(self.view.read(address, count)?.into_iter().map(Ok))
                }
                Content::Bytes(own) => bytes.extend(own.iter().copied()),
                Content::Missing(reason) => bytes.extend((0..count).map(|_| Err(reason))),
            }
        }
        bytes.resize(size as usize, Err(OPTIMISED_OUT));
        Ok(match bytes.iter().all(Result::is_err) {
            true => {
                Content::Missing(bytes.first().and_then(|it| it.err()).unwrap_or(OPTIMISED_OUT))
            }
            false => Content::Bytes(bytes.into()),
        })
    }

    /// The location that holds at the frame's instruction.
    fn expression(
        &self,
        attribute: AttributeValue<Reader>,
    ) -> Result<Option<gimli::Expression<Reader>>> {
        let Some(mut list) = self.unit().attr_locations(attribute.clone()).map_err(damaged)? else {
            return Ok(attribute.exprloc_value());
        };
        while let Some(entry) = list.next().map_err(damaged)? {
            if self
                .frame
                .is_some_and(|it| (entry.range.begin..entry.range.end).contains(&it.address()))
            {
                return Ok(Some(entry.data));
            }
        }
        Ok(None)
    }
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
        let search = Search {
            view: self,
            image: frame.image.as_ref()?,
            frame: self.stopped?.frame,
            unit: function.unit,
        };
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
        if let Some((_, constant)) = entries.inherited(entry, gimli::DW_AT_const_value)? {
            let bits = match constant {
                AttributeValue::Block(bytes) if bytes.len() as u64 >= ty.size => {
                    return Ok(Value::of_bytes(ty, bytes.iter().copied()));
                }
                AttributeValue::Sdata(number) => Some(number as u128),
                other => other.udata_value().map(u128::from),
            };
            return Ok(bits
                .filter(|_| ty.size <= 16)
                .map_or(Value::missing(ty.clone(), UNSURE), |it| Value::of_bits(ty, it)));
        }
        let Some((unit, attribute)) = entries.inherited(entry, gimli::DW_AT_location)? else {
            return Ok(Value::missing(ty, OPTIMISED_OUT));
        };
        let search = Search { view: self, image, frame, unit };
        let content =
            search.expression(attribute)?.map(|it| search.content(it, ty.size)).transpose()?;
        Ok(Value { ty, content: content.unwrap_or(Content::Missing(OPTIMISED_OUT)) })
    }
}

//! Locations as LLVM writes them, which are not to be taken at their word.
//!
//! Each ends with a read of some address space, which says nothing. A value in a register is described as
//! the memory that the register points to. And the frame base may count the scratch of all lanes together. So
//! each piece is first sorted by what it starts from, and only kinds that are known to be right are evaluated.

use anyhow::Result;
use gimli::{EvaluationResult, Operation, Reader as _};
use rocjitsu_report::run::remote::Address;

use super::{
    FRAME_POINTER, Found, MAX_PIECED_BYTES, STACK_POINTER, Search, UNSURE, assembled, found,
    register,
};
use crate::symbols::{Entry, Reader, damaged};
use crate::values::{Content, OPTIMISED_OUT};

const MAX_OPERATIONS: u32 = 1000;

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
        let before = rest;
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
                .push((operation, before.slice()[..before.len() - rest.len()].to_vec())),
        }
    }
    pieces.retain(|it| it.bytes.is_some() || !it.operations.is_empty());
    Some(pieces)
}

impl Search<'_, '_> {
    /// The bits of what a piece computes.
    fn evaluate(&self, piece: &Piece) -> Found<u64> {
        let unit = self.unit();
        let code = Vec::from_iter(piece.operations.iter().flat_map(|it| it.1.iter().copied()));
        let mut evaluation = gimli::Evaluation::new(
            gimli::EndianSlice::new(&code, gimli::LittleEndian),
            unit.encoding(),
        );
        evaluation.set_max_iterations(MAX_OPERATIONS);
        let mut step = evaluation.evaluate();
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
        let is_copy = |it: &&Operation<Reader>| {
            matches!(
                it,
                RegisterOffset { offset: 0, .. } | Register { .. } | Convert { .. } | StackValue
            ) || matches!(it, UnsignedConstant { value: 16 | 0xffff } | Shr | And)
        };
        let is_read =
            matches!(operations.first(), None | Some(RegisterOffset { .. } | Register { .. }));
        self.is_computed.update(|it| it || !is_read || !operations.iter().all(is_copy));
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

    pub(super) fn llvms_content(
        &self,
        expression: gimli::Expression<Reader>,
        size: u64,
    ) -> Result<Content> {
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
        Ok(assembled(bytes, size))
    }
}

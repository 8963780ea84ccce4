//! Locations as AMD's own compiler writes them, by its "DWARF Extensions For Heterogeneous Debugging".
//!
//! There the stack holds locations as well as numbers, which gimli's evaluator does not allow for.

use anyhow::Result;
use gimli::{Operation, Reader as _};
use rocjitsu_isa::Register;
use rocjitsu_report::run::remote::Address;

use super::{
    FRAME_POINTER, Found, MAX_PIECED_BYTES, STACK_POINTER, Search, UNSURE, assembled, found,
    register,
};
use crate::symbols::{LDS_CLASS, Reader, SCRATCH_CLASS, damaged};
use crate::values::{Content, Missing, OPTIMISED_OUT, further};

const DW_OP_LLVM_USER: u8 = 0xe9;
const GLOBAL_CLASS: u64 = 0;

/// DWARF's own, and those that follow a `DW_OP_LLVM_user`.
pub enum Extended {
    Standard(Operation<Reader>),
    FormAspaceAddress,
    PushLane,
    Offset,
    OffsetUconst(u64),
    Undefined,
    PieceEnd,
    Unknown,
}

/// The operations of an expression, if it is in this dialect.
pub fn parse(mut rest: Reader, encoding: gimli::Encoding) -> Option<Vec<Extended>> {
    use Extended::*;
    let mut operations = Vec::new();
    while let Some(&code) = rest.first() {
        if code != DW_OP_LLVM_USER {
            operations.push(Standard(Operation::parse(&mut rest, encoding).ok()?));
            continue;
        }
        operations.push(match rest.skip(1).and_then(|()| rest.read_uleb128()).ok()? {
            0x2 => FormAspaceAddress,
            0x3 => PushLane,
            0x4 => Offset,
            0x5 => OffsetUconst(rest.read_uleb128().ok()?),
            0x8 => Undefined,
            0xa => PieceEnd,
            _ => return Some(vec![Unknown]),
        });
    }
    let reads_register = |it: &[Extended]| {
        matches!(it, [Standard(Operation::Register { .. }), Standard(Operation::Deref { .. })])
    };
    let is_extended = operations.iter().any(|it| !matches!(it, Standard(_)))
        || operations.windows(2).any(reads_register);
    is_extended.then_some(operations)
}

type Bytes = Vec<Result<u8, Missing>>;

/// What the stack holds.
enum Item {
    Number(u64),
    Memory(Address),
    /// From so many bytes into it on.
    Register(Register, u64),
    Bytes(Bytes),
    /// Pieces, to which more may be added.
    Pieces(Bytes),
    Undefined,
}

fn arithmetic(operation: &Operation<Reader>, a: u64, b: u64) -> Option<u64> {
    match operation {
        Operation::Plus => Some(a.wrapping_add(b)),
        Operation::Minus => Some(a.wrapping_sub(b)),
        Operation::Mul => Some(a.wrapping_mul(b)),
        Operation::And => Some(a & b),
        Operation::Shr => a.checked_shr(b.try_into().ok()?),
        _ => None,
    }
}

impl Search<'_, '_> {
    /// The first bytes at a location.
    fn read(&self, item: Item, count: u64) -> Result<Bytes> {
        let of_words = |words: &[u32], offset: u64| {
            let bytes = words.iter().flat_map(|it| it.to_le_bytes());
            bytes.skip(offset as usize).take(count as usize).map(Ok).collect()
        };
        let (mut bytes, reason): (Bytes, _) = match item {
            Item::Memory(address) => {
                (self.view.read(address, count)?.into_iter().map(Ok).collect(), UNSURE)
            }
            Item::Register(own @ (STACK_POINTER | FRAME_POINTER), offset) => {
                (of_words(&[self.pointer(own)?], offset), UNSURE)
            }
            Item::Register(own, offset) => match self.words(own)? {
                Ok(words) => {
                    (of_words(&words[..words.len().min(offset as usize / 4 + 1)], offset), UNSURE)
                }
                Err(reason) => (Vec::new(), reason),
            },
            Item::Bytes(bytes) | Item::Pieces(bytes) => (bytes, OPTIMISED_OUT),
            Item::Number(_) => (Vec::new(), UNSURE),
            Item::Undefined => (Vec::new(), OPTIMISED_OUT),
        };
        bytes.resize(count as usize, Err(reason));
        Ok(bytes)
    }

    fn moved(item: Item, bytes: u64) -> Option<Item> {
        Some(match item {
            Item::Memory(address) => Item::Memory(further(address, bytes)),
            Item::Register(own, offset) => Item::Register(own, offset.checked_add(bytes)?),
            Item::Bytes(all) => Item::Bytes(all.get(bytes as usize..)?.into()),
            _ => return None,
        })
    }

    fn address_in(&self, class: u64, address: u64) -> Found<Address> {
        Ok(Ok(match class {
            GLOBAL_CLASS => Address::Global(address),
            LDS_CLASS => Address::Lds(self.view.wave()?.key, address),
            SCRATCH_CLASS => {
                found!(self.frame_offset(None));
                self.scratch(address)?
            }
            _ => return Ok(Err(UNSURE)),
        }))
    }

    /// What an operation puts on the stack, in place of its operands.
    fn apply(&self, operation: &Extended, stack: &mut Vec<Item>) -> Found<Item> {
        use Extended::*;
        let mut number = || {
            stack
                .pop()
                .and_then(|it| if let Item::Number(number) = it { Some(number) } else { None })
        };
        let base = self.image.range.start;
        let item = match *operation {
            PushLane => Some(Item::Number(self.view.stopped()?.lane.into())),
            Undefined => Some(Item::Undefined),
            FormAspaceAddress => match number().zip(number()) {
                Some((class, address)) => {
                    Some(Item::Memory(found!(self.address_in(class, address))))
                }
                None => None,
            },
            Offset => number().and_then(|bytes| Self::moved(stack.pop()?, bytes)),
            OffsetUconst(bytes) => stack.pop().and_then(|it| Self::moved(it, bytes)),
            PieceEnd => stack.pop().and_then(|it| {
                if let Item::Pieces(bytes) = it { Some(Item::Bytes(bytes)) } else { None }
            }),
            Standard(Operation::UnsignedConstant { value }) => Some(Item::Number(value)),
            Standard(Operation::SignedConstant { value }) => Some(Item::Number(value as u64)),
            Standard(Operation::PlusConstant { value }) => {
                number().map(|it| Item::Number(it.wrapping_add(value)))
            }
            Standard(Operation::Address { address }) => {
                Some(Item::Number(base.wrapping_add(address)))
            }
            Standard(Operation::AddressIndex { index }) => {
                Some(Item::Number(base.wrapping_add(self.unit().address(index).map_err(damaged)?)))
            }
            Standard(Operation::Register { register: number }) => {
                register(number).map(|it| Item::Register(it, 0))
            }
            Standard(Operation::StackValue) => {
                number().map(|it| Item::Bytes(it.to_le_bytes().map(Ok).into()))
            }
            Standard(Operation::Deref { size: size @ ..=8, space: false, .. }) => {
                let bytes = self.read(stack.pop().unwrap_or(Item::Undefined), size.into())?;
                let bits =
                    bytes.into_iter().try_rfold(0, |bits, byte| Ok(bits << 8 | u64::from(byte?)));
                return Ok(bits.map(Item::Number));
            }
            Standard(Operation::Piece { size_in_bits, bit_offset: None })
                if size_in_bits % 8 == 0 =>
            {
                let part =
                    stack.pop_if(|it| !matches!(it, Item::Pieces(_))).unwrap_or(Item::Undefined);
                let mut bytes = match stack.pop_if(|it| matches!(it, Item::Pieces(_))) {
                    Some(Item::Pieces(bytes)) => bytes,
                    _ => Vec::new(),
                };
                bytes.extend(
                    self.read(part, (size_in_bits / 8).min(MAX_PIECED_BYTES - bytes.len() as u64))?,
                );
                Some(Item::Pieces(bytes))
            }
            Standard(ref other) => {
                number().zip(number()).and_then(|(b, a)| arithmetic(other, a, b)).map(Item::Number)
            }
            Unknown => None,
        };
        Ok(item.ok_or(UNSURE))
    }

    pub(super) fn amds_content(&self, operations: &[Extended], size: u64) -> Result<Content> {
        let mut stack = Vec::new();
        for operation in operations {
            match (operation, &mut stack[..]) {
                (Extended::Standard(Operation::Swap), [.., a, b]) => std::mem::swap(a, b),
                (Extended::Standard(Operation::Drop), _) => _ = stack.pop(),
                _ => match self.apply(operation, &mut stack)? {
                    Ok(item) => stack.push(item),
                    Err(reason) => return Ok(Content::Missing(reason)),
                },
            }
        }
        Ok(match stack.pop() {
            Some(Item::Memory(address)) => Content::At(address),
            Some(item) if size <= MAX_PIECED_BYTES => assembled(self.read(item, size)?, size),
            _ => Content::Missing(UNSURE),
        })
    }
}

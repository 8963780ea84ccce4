//! A cursor over MessagePack. It does not recurse, so nesting has no limit.

use crate::{Error, Result};

/// A scalar, or the head of a collection whose elements follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    /// `nil`.
    Nil,
    /// A boolean.
    Bool(bool),
    /// An integer from 0 up, however it is encoded.
    Unsigned(u64),
    /// An integer below 0.
    Negative(i64),
    /// A float of either width.
    Float(f64),
    /// A string.
    String(&'a [u8]),
    /// Binary data.
    Binary(&'a [u8]),
    /// An extension's type and data.
    Extension(i8, &'a [u8]),
    /// So many values follow.
    Array(u32),
    /// So many keys follow, each with its value.
    Map(u32),
}

/// A position in MessagePack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    /// Starts at the first byte.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// The bytes not read yet.
    pub fn rest(&self) -> &'a [u8] {
        self.0
    }

    /// Reads one token.
    pub fn token(&mut self) -> Result<Token<'a>> {
        let tag = self.number(1)? as u8;
        Ok(match tag {
            0x00..=0x7f => Token::Unsigned(tag.into()),
            0x80..=0x8f => Token::Map(u32::from(tag & 15)),
            0x90..=0x9f => Token::Array(u32::from(tag & 15)),
            0xa0..=0xbf => Token::String(self.take(u64::from(tag & 31))?),
            0xc0 => Token::Nil,
            0xc1 => return Err(Error::InvalidMetadata),
            0xc2 | 0xc3 => Token::Bool(tag == 0xc3),
            0xc4..=0xc6 => Token::Binary(self.counted(1 << (tag - 0xc4))?),
            0xc7..=0xc9 => {
                let size = self.number(1 << (tag - 0xc7))?;
                Token::Extension(self.number(1)? as i8, self.take(size)?)
            }
            0xca => Token::Float(f32::from_bits(self.number(4)? as u32).into()),
            0xcb => Token::Float(f64::from_bits(self.number(8)?)),
            0xcc..=0xcf => Token::Unsigned(self.number(1 << (tag - 0xcc))?),
            0xd0..=0xd3 => {
                let size = 1 << (tag - 0xd0);
                let unused = 64 - 8 * size;
                let value = (self.number(size)? << unused) as i64 >> unused;
                u64::try_from(value).map_or(Token::Negative(value), Token::Unsigned)
            }
            0xd4..=0xd8 => Token::Extension(self.number(1)? as i8, self.take(1 << (tag - 0xd4))?),
            0xd9..=0xdb => Token::String(self.counted(1 << (tag - 0xd9))?),
            0xdc | 0xdd => Token::Array(self.number(2 << (tag - 0xdc))? as u32),
            0xde | 0xdf => Token::Map(self.number(2 << (tag - 0xde))? as u32),
            0xe0..=0xff => Token::Negative((tag as i8).into()),
        })
    }

    /// Passes one whole value, and gives its bytes.
    pub fn skip(&mut self) -> Result<&'a [u8]> {
        let start = self.0;
        let mut pending = 1u64;
        while pending != 0 {
            pending = (pending - 1).saturating_add(match self.token()? {
                Token::Array(count) => count.into(),
                Token::Map(count) => 2 * u64::from(count),
                _ => 0,
            });
        }
        Ok(start.get(..start.len() - self.0.len()).unwrap_or_default())
    }

    /// Reads a map's head.
    pub fn map(&mut self) -> Result<u32> {
        let Token::Map(count) = self.token()? else { return Err(Error::InvalidMetadata) };
        Ok(count)
    }

    /// Reads an array's head.
    pub fn array(&mut self) -> Result<u32> {
        let Token::Array(count) = self.token()? else { return Err(Error::InvalidMetadata) };
        Ok(count)
    }

    /// Reads a string.
    pub fn string(&mut self) -> Result<&'a [u8]> {
        let Token::String(text) = self.token()? else { return Err(Error::InvalidMetadata) };
        Ok(text)
    }

    /// Reads an integer of 32 bits.
    pub fn u32(&mut self) -> Result<u32> {
        let Token::Unsigned(value) = self.token()? else { return Err(Error::InvalidMetadata) };
        value.try_into().or(Err(Error::InvalidMetadata))
    }

    /// Reads a boolean, which LLVM writes as an integer under some keys.
    pub fn flag(&mut self) -> Result<bool> {
        match self.token()? {
            Token::Bool(value) => Ok(value),
            Token::Unsigned(value) => Ok(value != 0),
            _ => Err(Error::InvalidMetadata),
        }
    }

    /// Reads an array of exactly `N` integers.
    pub fn integers<const N: usize>(&mut self) -> Result<[u32; N]> {
        if self.array()? as usize != N {
            return Err(Error::InvalidMetadata);
        }
        let mut values = [0; N];
        for value in &mut values {
            *value = self.u32()?;
        }
        Ok(values)
    }

    /// The position of `key`'s value in the map that starts here.
    pub fn find(mut self, key: &[u8]) -> Result<Option<Self>> {
        for _ in 0..self.map()? {
            if self.string()? == key {
                return Ok(Some(self));
            }
            self.skip()?;
        }
        Ok(None)
    }

    fn take(&mut self, size: u64) -> Result<&'a [u8]> {
        let parts = usize::try_from(size).ok().and_then(|size| self.0.split_at_checked(size));
        let (taken, rest) = parts.ok_or(Error::InvalidMetadata)?;
        self.0 = rest;
        Ok(taken)
    }

    /// A big-endian integer of `size` bytes.
    fn number(&mut self, size: u64) -> Result<u64> {
        Ok(self.take(size)?.iter().fold(0, |value, &byte| value << 8 | u64::from(byte)))
    }

    /// Bytes whose count stands before them, in `size` bytes.
    fn counted(&mut self, size: u64) -> Result<&'a [u8]> {
        let count = self.number(size)?;
        self.take(count)
    }
}

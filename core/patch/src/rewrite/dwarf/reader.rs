//! A place in a section of 32-bit DWARF.

#[derive(Clone, Copy, Default)]
pub struct Reader<'a> {
    rest: &'a [u8],
    /// Where `rest` starts in the file.
    place: u64,
}

impl<'a> Reader<'a> {
    pub fn new(rest: &'a [u8], place: u64) -> Self {
        Self { rest, place }
    }

    pub fn place(&self) -> u64 {
        self.place
    }

    pub fn len(&self) -> usize {
        self.rest.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn take(&mut self, count: u64) -> Option<&'a [u8]> {
        let taken = self.rest.split_off(..usize::try_from(count).ok()?)?;
        self.place = self.place.wrapping_add(count);
        Some(taken)
    }

    /// The place so many bytes on.
    pub fn at(mut self, offset: u64) -> Option<Self> {
        self.take(offset).map(|_| self)
    }

    /// The bytes from an earlier place to this one.
    pub fn since(&self, earlier: Self) -> &'a [u8] {
        earlier.rest.get(..earlier.len().saturating_sub(self.len())).unwrap_or_default()
    }

    pub fn number(&mut self, size: u64) -> Option<u64> {
        Some(self.take(size)?.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }

    /// A number in LEB128. This passes one with a sign too.
    pub fn uleb(&mut self) -> Option<u64> {
        let size = self.rest.iter().take(20).position(|byte| byte & 0x80 == 0)? + 1;
        Some(
            self.take(size as u64)?
                .iter()
                .rev()
                .fold(0, |number, &byte| number << 7 | u64::from(byte & 0x7f)),
        )
    }

    pub fn string(&mut self) -> Option<&'a [u8]> {
        self.take(self.rest.iter().position(|&byte| byte == 0)? as u64 + 1)
    }

    /// What follows a length of 32 bits.
    pub fn unit(&mut self) -> Option<Self> {
        let length = self.number(4)?;
        let place = self.place;
        Some(Self { rest: self.take(length)?, place })
    }
}

//! The values of variables and expressions, for one lane in one frame.

mod arithmetic;
mod evaluate;
mod locate;
mod names;
mod parse;
mod show;

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use rocjitsu_report::run::remote::{Address, DispatchState, WaveState};
use rocjitsu_sim::{PRIVATE_APERTURE, SHARED_APERTURE, ScratchAddress};

pub use self::names::{BUILT_INS, Named};
pub use self::parse::Expression;
pub use self::show::{Format, show_address};
use crate::frames::Frame;
use crate::link::{Image, Link};
use crate::symbols::{Kind, Member, Space, Type};

/// Why a value cannot be shown, in the words that stand for it.
type Missing = &'static str;
const OPTIMISED_OUT: Missing = "optimized out";
const UNPLACED: Missing = "no location: optimized out, or in LDS";

#[derive(Clone)]
enum Content {
    /// It is in memory, and is read when it is needed.
    At(Address),
    Bytes(Rc<[Result<u8, Missing>]>),
    Missing(Missing),
}

/// A variable, a part of one, or the result of an expression.
#[derive(Clone)]
pub struct Value {
    /// Its type.
    pub ty: Rc<Type>,
    content: Content,
}

impl Value {
    fn of_bytes(ty: Rc<Type>, bytes: impl IntoIterator<Item = u8>) -> Self {
        let bytes = bytes.into_iter().take(ty.size as usize).map(Ok).collect();
        Self { ty, content: Content::Bytes(bytes) }
    }

    fn of_bits(ty: Rc<Type>, bits: u128) -> Self {
        Self::of_bytes(ty, bits.to_le_bytes())
    }

    fn missing(ty: Rc<Type>, reason: Missing) -> Self {
        Self { ty, content: Content::Missing(reason) }
    }

    /// Where it is, if that is in memory.
    pub fn address(&self) -> Option<Address> {
        if let Content::At(address) = self.content { Some(address) } else { None }
    }

    /// The value of a type that starts so many bytes into it.
    fn part(&self, offset: u64, ty: Rc<Type>) -> Self {
        let content = match &self.content {
            Content::At(address) => Content::At(further(*address, offset)),
            Content::Bytes(bytes) => {
                let own = bytes.get(offset as usize..).and_then(|it| it.get(..ty.size as usize));
                own.map_or(Content::Missing("past the end of the value"), |it| {
                    Content::Bytes(it.into())
                })
            }
            missing => missing.clone(),
        };
        Self { ty, content }
    }
}

/// The place so many bytes on.
pub fn further(address: Address, bytes: u64) -> Address {
    match address {
        Address::Global(start) => Address::Global(start.wrapping_add(bytes)),
        Address::Lds(wave, start) => Address::Lds(wave, start.wrapping_add(bytes)),
        Address::Scratch(wave, lane, start) => {
            Address::Scratch(wave, lane, start.wrapping_add(bytes))
        }
    }
}

/// The flat address of a place, in the apertures that all targets but gfx125x have.
pub fn flat(address: Address) -> u64 {
    match address {
        Address::Global(address) => address,
        Address::Lds(_, offset) => SHARED_APERTURE.wrapping_add(offset),
        Address::Scratch(.., offset) => PRIVATE_APERTURE.wrapping_add(offset),
    }
}

/// A dispatch that has stopped.
#[derive(Clone, Copy)]
pub struct Stopped<'s> {
    pub link: &'s Link,
    pub dispatch: &'s DispatchState,
    /// There is none at the dispatch's end.
    pub wave: Option<&'s WaveState>,
    pub frame: Option<&'s Frame>,
    pub lane: u32,
}

/// What gives names and addresses their meanings.
pub struct View<'v> {
    stopped: Option<Stopped<'v>>,
    /// The values that have been printed, which are `$1` and so on.
    history: &'v [Value],
    /// The parameters that have been read from the kernarg segment, although the kernel may have changed them.
    from_entry: RefCell<BTreeSet<String>>,
    /// For the moment, a variable is whatever its location holds.
    is_raw: Cell<bool>,
}

impl<'v> View<'v> {
    pub(crate) fn new(stopped: Option<Stopped<'v>>, history: &'v [Value]) -> Self {
        Self { stopped, history, from_entry: RefCell::default(), is_raw: false.into() }
    }

    fn stopped(&self) -> Result<Stopped<'v>> {
        self.stopped.context("no kernel is stopped")
    }

    fn wave(&self) -> Result<&'v WaveState> {
        self.stopped()?.wave.context("no wave is left")
    }

    /// The code object of the frame, or else of the kernel.
    fn image(&self) -> Option<Image> {
        let Stopped { link, dispatch, frame, .. } = self.stopped?;
        frame
            .and_then(|it| it.image.clone())
            .or_else(|| link.image_at(dispatch.queue.gpu, dispatch.entry))
    }

    /// The names of the parameters that values since the last call have taken from the kernel's entry.
    pub fn take_entry_names(&self) -> Vec<String> {
        self.from_entry.take().into_iter().collect()
    }

    /// Copies from memory.
    pub fn read(&self, address: Address, count: u64) -> Result<Vec<u8>> {
        let Stopped { link, dispatch, .. } = self.stopped()?;
        link.read(dispatch.queue.gpu, address, count)
    }

    /// The place that a pointer with these bits leads to.
    fn pointed_to(&self, bits: u64, space: Space) -> Result<Address> {
        let offset = u64::from(bits as u32);
        let lane = self.stopped()?.lane;
        Ok(match (space, bits - offset, ScratchAddress::of_flat(bits)) {
            (Space::Lds, ..) | (_, SHARED_APERTURE, _) => Address::Lds(self.wave()?.key, offset),
            (Space::Scratch, ..) | (_, PRIVATE_APERTURE, _) => {
                Address::Scratch(self.wave()?.key, lane, offset)
            }
            (.., Some(owned)) => {
                let mut wave = self.wave()?.key;
                wave.wave = owned.wave();
                Address::Scratch(wave, owned.lane(), offset)
            }
            _ => Address::Global(bits),
        })
    }

    /// The place at a flat address.
    pub fn address_at(&self, flat: u64) -> Result<Address> {
        self.pointed_to(flat, Space::Flat)
    }

    /// The place that a pointer leads to, an array starts at, or a number is the flat address of.
    pub fn address_in(&self, value: &Value) -> Result<Address> {
        let value = self.decay(value.clone())?;
        let space = if let Kind::Pointer(_, space) = value.ty.kind { space } else { Space::Flat };
        self.pointed_to(self.integer(&value)? as u64, space)
    }

    /// The same value, which no longer changes with memory.
    pub fn load(&self, value: &Value) -> Result<Value> {
        let Content::At(address) = value.content else { return Ok(value.clone()) };
        Ok(Value::of_bytes(value.ty.clone(), self.read(address, value.ty.size)?))
    }

    /// All of a value's bytes, or why some are missing.
    fn bytes(&self, value: &Value) -> Result<Result<Vec<u8>, Missing>> {
        Ok(match &value.content {
            Content::At(address) => Ok(self.read(*address, value.ty.size)?),
            Content::Bytes(bytes) => bytes.iter().copied().collect(),
            Content::Missing(reason) => Err(reason),
        })
    }

    /// The bits of a value of up to 16 bytes.
    fn bits(&self, value: &Value) -> Result<u128> {
        match self.bytes(value)? {
            Ok(bytes) => {
                Ok(bytes.iter().take(16).rfold(0, |bits, &byte| bits << 8 | u128::from(byte)))
            }
            Err(reason) => bail!("the value is unavailable: {reason}"),
        }
    }

    fn member(&self, record: &Value, member: &Member) -> Result<Value> {
        let Some(width) = member.bits else {
            return Ok(record.part(member.bit_offset / 8, member.ty.clone()));
        };
        let shift = member.bit_offset % 8;
        let holder = record.part(member.bit_offset / 8, Type::bits((shift + width).div_ceil(8)));
        if let Err(reason) = self.bytes(&holder)? {
            return Ok(Value::missing(member.ty.clone(), reason));
        }
        let top = self.bits(&holder)? << (128 - shift - width);
        let bits = if member.ty.is_signed() {
            (top as i128 >> (128 - width)) as u128
        } else {
            top >> (128 - width)
        };
        ensure!(member.ty.size <= 16, "a bit field has no integer's type");
        Ok(Value::of_bits(member.ty.clone(), bits))
    }

    /// What a pointer or a reference leads to.
    pub fn follow(&self, value: &Value) -> Result<Value> {
        let (pointee, space) = match &value.ty.kind {
            Kind::Pointer(pointee, space) => (pointee, *space),
            Kind::Reference(pointee) => (pointee, Space::Flat),
            _ => bail!("a value of type `{}` is no pointer", value.ty.name),
        };
        let ty = pointee.get()?;
        ensure!(!matches!(ty.kind, Kind::Void), "a `void *` needs a cast first, such as (float *)");
        if let Err(reason) = self.bytes(value)? {
            return Ok(Value::missing(ty, reason));
        }
        Ok(Value { ty, content: Content::At(self.pointed_to(self.bits(value)? as u64, space)?) })
    }

    /// How many elements an array has, or else whether the value has any parts.
    pub fn shape(&self, value: &Value) -> (Option<u64>, bool) {
        match &value.ty.kind {
            _ if matches!(value.content, Content::Missing(_)) => (None, false),
            Kind::Array { count, .. } => (Some(*count), *count != 0),
            Kind::Record(members) => (None, !members.is_empty()),
            Kind::Pointer(..) | Kind::Reference(_) => (None, self.follow(value).is_ok()),
            _ => (None, false),
        }
    }

    /// Some of an array's elements, a struct's members, or what a pointer leads to, each with a name.
    pub fn parts(
        &self,
        value: &Value,
        elements: std::ops::Range<u64>,
    ) -> Result<Vec<(String, Value)>> {
        match &value.ty.kind {
            Kind::Array { element, count, .. } => {
                let part = |index: u64| {
                    (
                        format!("[{index}]"),
                        value.part(index.saturating_mul(element.size), element.clone()),
                    )
                };
                Ok((elements.start..elements.end.min(*count)).map(part).collect())
            }
            Kind::Record(members) => {
                let name =
                    |it: &Member| it.name.clone().unwrap_or_else(|| format!("<{}>", it.ty.name));
                members.iter().map(|it| Ok((name(it), self.member(value, it)?))).collect()
            }
            _ => Ok(vec![("*".into(), self.follow(value)?)]),
        }
    }
}

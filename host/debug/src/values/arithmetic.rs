//! C's conversions and operators.

use std::cmp::Ordering;
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use half::{bf16, f16};

use super::{Value, View, flat};
use crate::symbols::{Kind, Space, Type};

pub fn truth(holds: bool) -> Value {
    Value::of_bits(Type::integer(4, true), holds.into())
}

impl Type {
    pub(crate) fn is_signed(&self) -> bool {
        use Kind::*;
        matches!(
            self.kind,
            Integer { is_signed: true }
                | Character { is_signed: true }
                | Enumeration { is_signed: true, .. }
        )
    }

    pub(super) fn is_float(&self) -> bool {
        matches!(self.kind, Kind::Float | Kind::BrainFloat)
    }

    fn is_integer(&self) -> bool {
        use Kind::*;
        matches!(self.kind, Bool | Integer { .. } | Character { .. } | Bits | Enumeration { .. })
    }

    fn is_pointer(&self) -> bool {
        matches!(self.kind, Kind::Pointer(..))
    }

    pub(crate) fn is_scalar(&self) -> bool {
        self.is_integer() || self.is_float() || self.is_pointer()
    }

    /// The number that its bits stand for. An unsigned one of 128 bits may come out negative.
    pub(super) fn extend(&self, bits: u128) -> i128 {
        let unused = 128 - 8 * self.size.clamp(1, 16);
        if self.is_signed() {
            (bits << unused) as i128 >> unused
        } else {
            (bits << unused >> unused) as i128
        }
    }

    /// The same for a float.
    pub(super) fn decode(&self, bits: u128) -> f64 {
        match (&self.kind, self.size) {
            (Kind::BrainFloat, _) => bf16::from_bits(bits as u16).to_f64(),
            (_, 2) => f16::from_bits(bits as u16).to_f64(),
            (_, 4) => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits as u64),
        }
    }

    /// The type in which an operator works on values of two.
    fn common(&self, other: &Self) -> Rc<Self> {
        if let Some(size) =
            [self, other].into_iter().filter(|it| it.is_float()).map(|it| it.size).max()
        {
            return Self::float(size.max(4));
        }
        let size = self.size.max(other.size).max(4);
        Self::integer(size, [self, other].iter().all(|it| it.size < size || it.is_signed()))
    }
}

impl Value {
    pub(super) fn of_float(ty: Rc<Type>, number: f64) -> Self {
        let bits = match (&ty.kind, ty.size) {
            (Kind::BrainFloat, _) => bf16::from_f64(number).to_bits().into(),
            (_, 2) => f16::from_f64(number).to_bits().into(),
            (_, 4) => (number as f32).to_bits().into(),
            _ => number.to_bits().into(),
        };
        Self::of_bits(ty, bits)
    }
}

fn compare(sign: &str, order: Option<Ordering>) -> Option<Value> {
    Some(truth(match sign {
        "==" => order.is_some_and(Ordering::is_eq),
        "!=" => order.is_none_or(Ordering::is_ne),
        "<" => order.is_some_and(Ordering::is_lt),
        "<=" => order.is_some_and(Ordering::is_le),
        ">" => order.is_some_and(Ordering::is_gt),
        ">=" => order.is_some_and(Ordering::is_ge),
        _ => return None,
    }))
}

fn apply_to_floats(sign: &str, ty: Rc<Type>, [a, b]: [f64; 2]) -> Result<Value> {
    let result = match sign {
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        "/" => a / b,
        _ => {
            return compare(sign, a.partial_cmp(&b))
                .with_context(|| format!("{sign} takes no floats"));
        }
    };
    Ok(Value::of_float(ty, result))
}

fn apply_to_integers(sign: &str, ty: Rc<Type>, [a, b]: [i128; 2]) -> Result<Value> {
    let [unsigned_a, unsigned_b] = [a as u128, b as u128];
    let is_signed = ty.is_signed();
    ensure!(b != 0 || !["/", "%"].contains(&sign), "the expression divides by zero");
    let is_shift = ["<<", ">>"].contains(&sign);
    ensure!(
        !is_shift || unsigned_b < (8 * ty.size).into(),
        "a value of {} bits cannot be shifted by {b}",
        8 * ty.size
    );
    let result = match sign {
        "+" => a.wrapping_add(b),
        "-" => a.wrapping_sub(b),
        "*" => a.wrapping_mul(b),
        "/" if is_signed => a.wrapping_div(b),
        "/" => (unsigned_a / unsigned_b) as i128,
        "%" if is_signed => a.wrapping_rem(b),
        "%" => (unsigned_a % unsigned_b) as i128,
        "&" => a & b,
        "|" => a | b,
        "^" => a ^ b,
        "<<" => a << b,
        ">>" if is_signed => a >> b,
        ">>" => (unsigned_a >> b) as i128,
        _ => {
            let order = if is_signed { a.cmp(&b) } else { unsigned_a.cmp(&unsigned_b) };
            return compare(sign, Some(order)).context("there is no such operator");
        }
    };
    Ok(Value::of_bits(ty, result as u128))
}

impl View<'_> {
    /// The number in an integer or a pointer.
    pub fn integer(&self, value: &Value) -> Result<i128> {
        ensure!(
            value.ty.is_integer() || value.ty.is_pointer(),
            "a value of type `{}` is no integer",
            value.ty.name
        );
        Ok(value.ty.extend(self.bits(value)?))
    }

    fn float(&self, value: &Value) -> Result<f64> {
        if value.ty.is_float() {
            return Ok(value.ty.decode(self.bits(value)?));
        }
        let number = self.integer(value)?;
        Ok(if value.ty.is_signed() { number as f64 } else { number as u128 as f64 })
    }

    pub(super) fn is_true(&self, value: &Value) -> Result<bool> {
        Ok(self.float(&self.decay(value.clone())?)? != 0.0)
    }

    /// A pointer's flat address, which is the same for all pointers to one place.
    fn flat_address(&self, value: &Value) -> Result<i128> {
        match value.ty.kind {
            Kind::Pointer(..) if self.stopped.is_some_and(|it| it.wave.is_some()) => {
                Ok(flat(self.address_in(value)?).into())
            }
            _ => self.integer(value),
        }
    }

    pub(super) fn convert(&self, value: Value, ty: Rc<Type>) -> Result<Value> {
        let value = self.decay(value)?;
        let bits = match (&ty.kind, &value.ty.kind) {
            (Kind::Bool, _) => self.is_true(&value)?.into(),
            (Kind::Pointer(_, Space::Flat), Kind::Pointer(_, Space::Lds | Space::Scratch)) => {
                self.flat_address(&value)?
            }
            _ if ty.is_float() => return Ok(Value::of_float(ty, self.float(&value)?)),
            _ if ty.is_integer() && value.ty.is_float() => self.float(&value)? as i128,
            _ if ty.is_integer() || ty.is_pointer() => self.integer(&value)?,
            _ => bail!("`{}` cannot be converted to `{}`", value.ty.name, ty.name),
        };
        Ok(Value::of_bits(ty, bits as u128))
    }

    pub(super) fn apply_unary(&self, sign: &str, value: &Value) -> Result<Value> {
        let ty = value.ty.common(&value.ty);
        Ok(match sign {
            "+" => self.convert(value.clone(), ty)?,
            "-" if ty.is_float() => Value::of_float(ty, -self.float(value)?),
            "-" => Value::of_bits(ty, self.integer(value)?.wrapping_neg() as u128),
            _ => Value::of_bits(ty, !self.integer(value)? as u128),
        })
    }

    fn apply_to_pointer(&self, sign: &str, pointer: &Value, other: &Value) -> Result<Value> {
        let Kind::Pointer(pointee, _) = &pointer.ty.kind else {
            bail!("{sign} takes no pointer on its right")
        };
        let step = i128::from(pointee.get()?.size.max(1));
        match (sign, other.ty.is_pointer()) {
            ("+" | "-", false) => {
                let bytes = self.integer(other)?.wrapping_mul(step);
                apply_to_integers(sign, pointer.ty.clone(), [self.integer(pointer)?, bytes])
            }
            ("-", true) => {
                let distance = (self.flat_address(pointer)? - self.flat_address(other)?) / step;
                Ok(Value::of_bits(Type::integer(8, true), distance as u128))
            }
            _ => {
                let order = self.flat_address(pointer)?.cmp(&self.flat_address(other)?);
                compare(sign, Some(order)).with_context(|| format!("{sign} takes no pointers"))
            }
        }
    }

    pub(super) fn apply(&self, sign: &str, left: Value, right: Value) -> Result<Value> {
        let [left, right] = [self.decay(left)?, self.decay(right)?];
        if sign == "+" && right.ty.is_pointer() {
            return self.apply_to_pointer(sign, &right, &left);
        } else if left.ty.is_pointer() {
            return self.apply_to_pointer(sign, &left, &right);
        } else if ["<<", ">>"].contains(&sign) {
            return apply_to_integers(
                sign,
                left.ty.common(&left.ty),
                [self.integer(&left)?, self.integer(&right)?],
            );
        }
        let ty = left.ty.common(&right.ty);
        let [left, right] = [self.convert(left, ty.clone())?, self.convert(right, ty.clone())?];
        match ty.is_float() {
            true => apply_to_floats(sign, ty, [self.float(&left)?, self.float(&right)?]),
            false => apply_to_integers(sign, ty, [self.integer(&left)?, self.integer(&right)?]),
        }
    }
}

//! The value of an expression.

use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use rocjitsu_report::printable;
use rocjitsu_sim::{PRIVATE_APERTURE, SHARED_APERTURE};

use super::arithmetic::truth;
use super::parse::{Node, TypeName};
use super::{Content, Expression, Value, View, flat};
use crate::symbols::{Kind, Space, Type};

impl View<'_> {
    /// Evaluates an expression. Memory that the result is in is read when it is shown.
    pub fn evaluate(&self, expression: &Expression) -> Result<Value> {
        self.value_of(&expression.root)
    }

    /// Whether an expression is not zero.
    pub fn holds(&self, condition: &Expression) -> Result<bool> {
        self.is_true(&self.operand(&condition.root)?)
    }

    /// The type of an expression, or the one that it names.
    pub fn type_of(&self, expression: &Expression) -> Result<Rc<Type>> {
        self.type_of_node(&expression.root)
    }

    fn type_of_node(&self, node: &Node) -> Result<Rc<Type>> {
        let named = match node {
            Node::Type(name) => Some(self.resolve(name)?),
            Node::Name(name) if self.look_up(name)?.is_none() => self.type_named(name)?,
            _ => None,
        };
        named.map_or_else(|| Ok(self.value_of(node)?.ty), Ok)
    }

    fn resolve(&self, TypeName(name, stars): &TypeName) -> Result<Rc<Type>> {
        let ty = self
            .type_named(name)?
            .with_context(|| format!("there is no type `{}`", printable(name)))?;
        Ok((0..*stars).fold(ty, |ty, _| ty.pointer()))
    }

    /// The value of a node, or what it refers to.
    fn operand(&self, node: &Node) -> Result<Value> {
        let value = self.value_of(node)?;
        if let Kind::Reference(_) = value.ty.kind { self.follow(&value) } else { Ok(value) }
    }

    fn pointer_to(&self, value: &Value) -> Result<Value> {
        match value.content {
            Content::At(address) => Ok(Value::of_bits(value.ty.pointer(), flat(address).into())),
            Content::Missing(reason) => bail!("the value is unavailable: {reason}"),
            Content::Bytes(_) => bail!("the value is not in memory, so it has no address"),
        }
    }

    /// A pointer in place of an array.
    pub(super) fn decay(&self, value: Value) -> Result<Value> {
        match &value.ty.kind {
            Kind::Array { element, .. } => self.pointer_to(&value.part(0, element.clone())),
            _ => Ok(value),
        }
    }

    /// A member of a struct or of those that it is made of, or a vector's `x` to `w`.
    pub(super) fn member_named(&self, record: &Value, name: &str) -> Result<Option<Value>> {
        let members = match &record.ty.kind {
            Kind::Record(members) => members,
            Kind::Array { element, count, is_vector: true } => {
                let index = ["x", "y", "z", "w"].into_iter().zip(0..*count).find(|it| it.0 == name);
                return Ok(index.map(|it| record.part(it.1 * element.size, element.clone())));
            }
            _ => return Ok(None),
        };
        if let Some(member) = members.iter().find(|it| it.name.as_deref() == Some(name)) {
            return self.member(record, member).map(Some);
        }
        let mut unnamed = members.iter().filter(|it| it.name.is_none() && it.ty.size != 0);
        unnamed
            .find_map(|it| {
                self.member(record, it).and_then(|it| self.member_named(&it, name)).transpose()
            })
            .transpose()
    }

    fn index(&self, base: Value, index: &Value) -> Result<Value> {
        match &base.ty.kind {
            Kind::Array { element, count, .. } => {
                let index = self.integer(index)?;
                let is_inside = (0..i128::from(*count)).contains(&index);
                ensure!(
                    is_inside || base.address().is_some(),
                    "the array has {count} elements, and no [{index}]"
                );
                Ok(base.part((index as u64).wrapping_mul(element.size), element.clone()))
            }
            Kind::Pointer(..) => self.follow(&self.apply("+", base, index.clone())?),
            _ => bail!("a value of type `{}` has no elements", base.ty.name),
        }
    }

    fn value_of(&self, node: &Node) -> Result<Value> {
        Ok(match node {
            &Node::Integer(bits, size, is_signed) => {
                Value::of_bits(Type::integer(size, is_signed), bits)
            }
            &Node::Float(number, size) => Value::of_float(Type::float(size), number),
            Node::Name(name) => self.look_up(name)?.with_context(|| match self.stopped {
                Some(_) => format!("there is no variable `{}` here", printable(name)),
                None => format!("no kernel is stopped, so `{}` has no value", printable(name)),
            })?,
            Node::Dollar(name) => self.dollar(name)?,
            Node::Entry(name) => self.entry_value(name)?,
            Node::Raw(name) => {
                self.is_raw.set(true);
                let value = self.value_of(name);
                self.is_raw.set(false);
                value?
            }
            Node::Unary("*", inner) => match self.operand(inner)? {
                array if matches!(array.ty.kind, Kind::Array { .. }) => {
                    self.index(array, &truth(false))?
                }
                pointer => self.follow(&pointer)?,
            },
            Node::Unary("&", inner) => self.pointer_to(&self.operand(inner)?)?,
            Node::Unary("!", inner) => truth(!self.is_true(&self.operand(inner)?)?),
            Node::Unary(sign, inner) => self.apply_unary(sign, &self.operand(inner)?)?,
            Node::Binary(sign @ ("&&" | "||"), parts) => {
                let first = self.is_true(&self.operand(&parts[0])?)?;
                truth(if first == (*sign == "||") {
                    first
                } else {
                    self.is_true(&self.operand(&parts[1])?)?
                })
            }
            Node::Binary("@", parts) => {
                let first = self.operand(&parts[0])?;
                self.pointer_to(&first)?;
                let count = u64::try_from(self.integer(&self.operand(&parts[1])?)?)
                    .ok()
                    .filter(|&it| it != 0);
                first.part(0, first.ty.array(count.context("the count after @ must be above 0")?))
            }
            Node::Binary(sign, parts) => {
                self.apply(sign, self.operand(&parts[0])?, self.operand(&parts[1])?)?
            }
            Node::Choice(parts) => {
                self.value_of(&parts[2 - usize::from(self.is_true(&self.operand(&parts[0])?)?)])?
            }
            Node::Index(parts) => {
                self.index(self.operand(&parts[0])?, &self.operand(&parts[1])?)?
            }
            Node::Member(inner, name) => {
                let mut record = self.operand(inner)?;
                if let Kind::Pointer(..) = record.ty.kind {
                    record = self.follow(&record)?;
                }
                let member = self.member_named(&record, name)?;
                member.with_context(|| {
                    format!("`{}` has no member `{}`", record.ty.name, printable(name))
                })?
            }
            Node::Cast(name, inner) => self.convert(self.operand(inner)?, self.resolve(name)?)?,
            Node::SizeOf(inner) => {
                Value::of_bits(Type::integer(8, false), self.type_of_node(inner)?.size.into())
            }
            Node::Type(TypeName(name, _)) => bail!("`{}` is no expression", printable(name)),
            Node::Place(space, offset) => {
                let aperture = match space {
                    Space::Flat => 0,
                    Space::Lds => SHARED_APERTURE,
                    Space::Scratch => PRIVATE_APERTURE,
                };
                let offset = self.integer(&self.operand(offset)?)? as u64;
                Value::of_bits(Type::void().pointer(), aperture.wrapping_add(offset).into())
            }
        })
    }
}

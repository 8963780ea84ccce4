//! A kernel's explicit arguments as its metadata describes them, and the values that suit each.

use std::fmt;
use std::sync::Arc;

use rocjitsu_object::metadata::Access;
use rocjitsu_object::{Argument, ValueKind};
use rocjitsu_report::printable;

use crate::{ArgumentProblem, DeclaredType, ElementKind, ElementType, Value, ValueForm};

/// Which of a kernel's arguments is meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArgumentName {
    /// Its place, from 1.
    pub number: usize,
    /// Its name in the source, if the compiler has kept that.
    pub name: Option<Arc<str>>,
}

impl fmt::Display for ArgumentName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "argument {}", self.number)?;
        self.name.iter().try_for_each(|name| write!(f, " {}", printable(name)))
    }
}

/// One explicit argument of a kernel.
#[derive(Clone, Debug)]
pub struct Parameter {
    /// What messages call it.
    pub name: ArgumentName,
    /// Its type, if that is known to be a number or a pointer to numbers.
    pub declared: Option<DeclaredType>,
    /// Its bytes.
    pub size: usize,
    /// Where it is in the kernarg segment.
    pub(crate) offset: usize,
    /// The alignment of what a pointer to LDS points to.
    pub(crate) pointee_align: u32,
    kind: ValueKind,
    kind_name: String,
    /// The compiler has seen that the kernel writes through it.
    is_written: bool,
}

impl Parameter {
    /// `name` and `type_name` are for metadata that states none.
    pub(crate) fn new(
        number: usize,
        argument: &Argument,
        name: Option<&str>,
        type_name: Option<&str>,
    ) -> Self {
        let stated = |text| str::from_utf8(text).ok().filter(|it| !it.is_empty());
        Self {
            name: ArgumentName { number, name: stated(argument.name).or(name).map(Into::into) },
            declared: stated(argument.type_name).or(type_name).and_then(DeclaredType::named),
            size: argument.size as usize,
            offset: argument.offset as usize,
            pointee_align: argument.pointee_align,
            kind: argument.value_kind,
            kind_name: String::from_utf8_lossy(argument.value_kind_name).into(),
            is_written: matches!(argument.actual_access, Access::WriteOnly | Access::ReadWrite),
        }
    }

    /// Whether it is passed by value.
    pub fn is_by_value(&self) -> bool {
        self.kind == ValueKind::ByValue
    }

    /// Checks that it takes values of a form. A caller can ask before it makes a costly value.
    pub fn check_form(&self, form: ValueForm) -> Result<(), ArgumentProblem> {
        match (self.kind, form) {
            (ValueKind::GlobalBuffer, ValueForm::Pointer | ValueForm::WrappedPointer) => Ok(()),
            (ValueKind::GlobalBuffer, _) => Err(ArgumentProblem::NeedsPointer),
            (ValueKind::DynamicSharedPointer, ValueForm::Lds) => Ok(()),
            (ValueKind::DynamicSharedPointer, _) => Err(ArgumentProblem::NeedsLds),
            (ValueKind::ByValue, ValueForm::Data | ValueForm::WrappedPointer) => Ok(()),
            (ValueKind::ByValue, _) => Err(ArgumentProblem::NeedsData),
            _ => Err(ArgumentProblem::Unimplemented(self.kind_name.clone())),
        }
    }

    pub(crate) fn check_size(&self, given: usize) -> Result<(), ArgumentProblem> {
        if given == self.size {
            Ok(())
        } else {
            Err(ArgumentProblem::Size { wanted: self.size, given })
        }
    }

    /// Checks a value, and gives a number the argument's type.
    pub(crate) fn accept<'a>(&self, value: Value<'a>) -> Result<Value<'a>, ArgumentProblem> {
        self.check_form(value.form())?;
        match &value {
            &Value::Integer(number) => {
                let kind = if number < 0 { ElementKind::Signed } else { ElementKind::Unsigned };
                let element = self.number_type(kind)?;
                let bytes = element.encode_integer(number);
                return bytes.map(Value::Bytes).ok_or(ArgumentProblem::OutOfRange(element));
            }
            &Value::Float(number) => {
                let element = self.number_type(ElementKind::Float)?;
                if let Some(declared) = self.declared.as_ref().filter(|_| element.is_integer()) {
                    declared.check_scalar(<f64 as crate::Element>::TYPE)?;
                }
                let bytes = element.encode_float(number);
                return bytes.map(Value::Bytes).ok_or(ArgumentProblem::OutOfRange(element));
            }
            Value::Scalar(bytes, element) => {
                self.check_size(bytes.len())?;
                if let Some((declared, element)) = self.declared.as_ref().zip(*element) {
                    declared.check_scalar(element)?;
                }
            }
            Value::Array(array) => {
                let array = array.extent();
                if let Some((declared, element)) = self.declared.as_ref().zip(array.element) {
                    declared.check_array(Some(element), element)?;
                }
                if self.is_written && !array.access.allows(rocjitsu_sim::Permission::WRITE) {
                    return Err(ArgumentProblem::ReadOnly);
                }
            }
            Value::Null
            | Value::Address(_)
            | Value::Struct(_)
            | Value::Bytes(_)
            | Value::Lds(_) => {}
        }
        Ok(value)
    }

    /// Its declared type, or else the number of a kind that has its size.
    fn number_type(&self, kind: ElementKind) -> Result<ElementType, ArgumentProblem> {
        let sized = ElementType { kind, size: self.size };
        let element = self.declared.as_ref().map_or(sized, DeclaredType::element);
        element.name().map(|_| element).ok_or(ArgumentProblem::UnknownType)
    }
}

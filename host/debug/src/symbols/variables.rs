//! The variables of a scope, and a kernel's parameters as its metadata has them.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use anyhow::Result;
use rocjitsu_object::{Argument, ValueKind};
use rocjitsu_report::demangle;
use rocjitsu_session::parameter_types;

use super::{Entry, Function, ScopeId, Site, Space, Symbols, Type};

const SCALAR_BYTES: u64 = 8;

/// A name that DWARF declares.
#[derive(Clone)]
pub struct Variable {
    pub name: String,
    pub entry: Entry,
    pub tag: gimli::DwTag,
}

/// An explicit argument of a kernel.
#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    pub ty: Rc<Type>,
    /// In the kernarg segment.
    pub offset: u64,
}

/// What has been read, since a condition asks for it in each lane of each wave.
#[derive(Default)]
pub struct Declarations {
    variables: RefCell<HashMap<ScopeId, Rc<[Variable]>>>,
    /// By the kernel's address.
    parameters: RefCell<HashMap<u64, Rc<[Parameter]>>>,
}

/// The type with a name such as `float const*`. What it points to may be unknown.
fn declared(name: &str) -> Option<Rc<Type>> {
    let name = name.trim().trim_end_matches("const").trim_end();
    match name.strip_suffix('*') {
        Some(pointee) => Some(declared(pointee).unwrap_or_else(Type::void).pointer()),
        None => Type::built_in(name.trim_start_matches("const ")),
    }
}

fn type_of(argument: &Argument, name: Option<&str>) -> Rc<Type> {
    let size = u64::from(argument.size);
    let name = str::from_utf8(argument.type_name).ok().filter(|it| !it.is_empty()).or(name);
    let pointee = || name.and_then(|it| declared(it.strip_suffix('*')?)).unwrap_or_else(Type::void);
    match argument.value_kind {
        ValueKind::GlobalBuffer => pointee().pointer(),
        ValueKind::DynamicSharedPointer => pointee().pointer_in(Space::Lds),
        _ => {
            name.and_then(declared).filter(|it| it.size == size).unwrap_or_else(|| Type::bits(size))
        }
    }
}

impl Symbols {
    /// A scope's own variables, parameters and template arguments, in their order.
    fn variables(&self, scope: ScopeId) -> Result<Rc<[Variable]>> {
        let mut known = self.declarations.variables.borrow_mut();
        match known.get(&scope) {
            Some(variables) => Ok(variables.clone()),
            None => Ok(known.entry(scope).or_insert(self.read_variables(scope)?).clone()),
        }
    }

    /// Those of a scope and of the blocks around it, from the innermost out.
    pub fn visible(&self, scope: ScopeId) -> Result<Vec<Variable>> {
        let blocks = self.scopes.blocks_from(scope).map(|it| self.variables(it));
        Ok(blocks.collect::<Result<Vec<_>>>()?.concat())
    }

    /// Whether a name may stand for a value at a site.
    pub fn may_have_name(&self, site: &Site, name: &str) -> bool {
        let last = name.rsplit("::").next().unwrap_or(name);
        let scopes =
            self.levels(site.address).into_iter().skip(site.hidden).filter_map(|it| it.scope);
        let is_declared = |scope| {
            self.visible(scope)
                .map_or(true, |all| all.iter().any(|it| it.name == name || it.name == "this"))
        };
        let kernel = self.function_at(site.address).filter(|it| it.entry.is_some());
        self.damage.is_some()
            || scopes.into_iter().any(is_declared)
            || kernel.is_some_and(|it| self.parameters(it).iter().any(|it| it.name == name))
            || self.scopes.globals.iter().any(|it| it.0 == last)
            || self.scopes.enumerators.contains_key(last)
    }

    fn read_variables(&self, scope: ScopeId) -> Result<Rc<[Variable]>> {
        let entries = &self.entries;
        let own = self.scopes.all[scope].entry;
        let mut children = entries.children(own)?;
        // An instance leaves out static variables, and those of which nothing is left.
        if let Some(origin) = entries
            .origin(own)?
            .filter(|_| entries.has(own, gimli::DW_AT_abstract_origin).unwrap_or(false))
        {
            let origins =
                children.iter().map(|it| entries.origin(it.1)).collect::<Result<Vec<_>>>()?;
            let instance = |(tag, entry)| {
                origins
                    .iter()
                    .position(|&it| it == Some(entry))
                    .map_or((tag, entry), |it| children[it])
            };
            let others = children.iter().zip(&origins).filter(|it| it.1.is_none()).map(|it| *it.0);
            children = entries.children(origin)?.into_iter().map(instance).chain(others).collect();
        }
        let tags = [
            gimli::DW_TAG_variable,
            gimli::DW_TAG_formal_parameter,
            gimli::DW_TAG_template_value_parameter,
        ];
        let variable = |(tag, entry)| {
            Ok(Variable { name: entries.name(entry)?.unwrap_or_default(), entry, tag })
        };
        children.into_iter().filter(|it| tags.contains(&it.0)).map(variable).collect()
    }

    /// A kernel's, with the names and types that DWARF has, or else the metadata or its C++ name.
    pub fn parameters(&self, kernel: &Function) -> Rc<[Parameter]> {
        let mut known = self.declarations.parameters.borrow_mut();
        known.entry(kernel.range.start).or_insert_with(|| self.read_parameters(kernel)).clone()
    }

    fn read_parameters(&self, kernel: &Function) -> Rc<[Parameter]> {
        let object = &self.object;
        let metadata =
            object.find_kernel(&kernel.symbol).and_then(|it| object.find_metadata(&it).ok()?);
        let arguments = metadata.iter().flat_map(|it| it.arguments().flatten());
        let arguments = Vec::from_iter(arguments.filter(|it| !it.is_hidden()));
        let scope = self.outermost(kernel.range.start);
        let mut described = scope.and_then(|it| self.visible(it).ok()).unwrap_or_default();
        described.retain(|it| it.tag == gimli::DW_TAG_formal_parameter);
        // Triton adds pointers of its own after those of the source.
        let fits = |(own, argument): (&Variable, &Argument)| {
            self.entries.type_of(own.entry).is_ok_and(|it| it.size == u64::from(argument.size))
        };
        let is_start =
            described.len() < arguments.len() && described.iter().zip(&arguments).all(fits);
        let is_described = is_start || described.len() == arguments.len();
        let signature = demangle(&kernel.symbol);
        let names = parameter_types(&signature);
        let parameter = |(index, argument): (usize, &Argument)| {
            let own = described.get(index).filter(|_| is_described);
            let ty = own.and_then(|it| self.entries.type_of(it.entry).ok());
            let type_name = names.get(index).filter(|_| names.len() == arguments.len()).copied();
            let name =
                own.map_or(String::from_utf8_lossy(argument.name).into(), |it| it.name.clone());
            Parameter {
                name: if name.is_empty() { format!("arg{index}") } else { name },
                ty: ty
                    .filter(|it| it.size == u64::from(argument.size))
                    .unwrap_or_else(|| type_of(argument, type_name)),
                offset: argument.offset.into(),
            }
        };
        arguments.iter().enumerate().map(parameter).collect()
    }

    /// Whether a variable with no location is all of a kernel's static LDS. Compilers say nothing of where
    /// they put LDS's variables, so this holds only if the others that the kernel may use could not be half of it.
    pub fn fills_lds(&self, kernel: &Function, variable: Entry) -> bool {
        let descriptor = self.object.find_kernel(&kernel.symbol).and_then(|it| it.descriptor);
        let bytes = descriptor.map_or(0, |it| it.group_segment_fixed_size.get().into());
        let size = |entry| self.entries.type_of(entry).map_or(0, |it| it.size);
        let origin = |entry| self.entries.origin(entry).ok().flatten().unwrap_or(entry);
        let others =
            self.functions.iter().filter(|it| it.entry.is_some() && it.range != kernel.range);
        let others = others.filter_map(|it| self.outermost(it.range.start));
        let others = Vec::from_iter(others.map(|it| self.scopes.all[it].entry));
        let usable = self
            .scopes
            .unplaced
            .iter()
            .filter(|it| it.function.is_none_or(|it| !others.contains(&it)));
        let rivals = usable.filter(|it| origin(it.entry) != origin(variable));
        let rivals = HashSet::<_>::from_iter(rivals.map(|it| origin(it.entry)));
        // Optimised code has many scalars with no location, and few kernels have only scalars in LDS.
        let is_part = |&it: &u64| it <= bytes && (it > SCALAR_BYTES || bytes <= 2 * SCALAR_BYTES);
        bytes != 0
            && size(variable) == bytes
            && rivals.into_iter().map(size).filter(is_part).sum::<u64>() < bytes.div_ceil(2)
    }
}

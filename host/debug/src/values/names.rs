//! What names stand for: variables, a kernel's parameters, HIP's indices and registers.

use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use rocjitsu_isa::Register;
use rocjitsu_report::printable;
use rocjitsu_report::run::remote::Address;

use super::{Content, OPTIMISED_OUT, Stopped, UNPLACED, Value, View};
use crate::frames::Frame;
use crate::link::Image;
use crate::symbols::{Entry, Kind, Member, Parameter, Type, Variable};

/// The names that every kernel has.
pub const BUILT_INS: [&str; 5] = ["threadIdx", "blockIdx", "blockDim", "gridDim", "warpSize"];
const SGPRS: u16 = 106;

/// A variable of a frame.
pub struct Named {
    /// Its name.
    pub name: String,
    /// Its value, unless its DWARF is damaged.
    pub value: Result<Value>,
    /// The value is the one that the kernel was given, which it may have changed since.
    pub is_from_entry: bool,
}

/// A register's name in assembly. It is none for the second half of a pair, and for the trap handler's.
fn register_name(register: Register) -> Option<String> {
    Some(match register {
        Register(number @ ..SGPRS) => format!("s{number}"),
        Register::VCC => "vcc".into(),
        Register::M0 => "m0".into(),
        Register::SCC => "scc".into(),
        Register::EXEC => "exec".into(),
        _ if register >= Register::A0 => format!("a{}", register.0 - Register::A0.0),
        _ if register >= Register::V0 => format!("v{}", register.0 - Register::V0.0),
        _ => return None,
    })
}

fn triple(numbers: [u32; 3]) -> Value {
    let member = |(name, index): (&str, u64)| Member {
        name: Some(name.into()),
        is_base: false,
        ty: Type::integer(4, false),
        bit_offset: 32 * index,
        bits: None,
    };
    let ty = Type::new(
        "dim3",
        12,
        Kind::Record(["x", "y", "z"].into_iter().zip(0..).map(member).collect()),
    );
    Value::of_bytes(ty, numbers.into_iter().flat_map(u32::to_le_bytes))
}

fn int(number: u32) -> Value {
    Value::of_bits(Type::integer(4, true), number.into())
}

impl Stopped<'_> {
    /// The lane's work-item in its workgroup.
    pub fn work_item(&self) -> Option<[u32; 3]> {
        let wave = self.wave?;
        let [width, height, _] = wave.workgroup_size;
        let index = wave.key.wave * self.dispatch.lanes + self.lane;
        Some([index % width, index / width % height, index / width / height])
    }
}

impl View<'_> {
    /// The kernel's, if the frame is its own or there is none.
    fn parameters(&self) -> Vec<Parameter> {
        let is_outermost = |it: &Stopped| it.frame.is_none_or(|it| it.depth == 0 && !it.is_inlined);
        self.stopped.filter(is_outermost).map(|_| self.kernel_parameters()).unwrap_or_default()
    }

    fn kernel_parameters(&self) -> Vec<Parameter> {
        let parameters = || {
            let Stopped { link, dispatch, .. } = self.stopped?;
            let Image { symbols, range, .. } = link.image_at(dispatch.queue.gpu, dispatch.entry)?;
            Some(symbols.parameters(symbols.function_at(dispatch.entry - range.start)?).to_vec())
        };
        parameters().unwrap_or_default()
    }

    fn passed(&self, parameter: Parameter) -> Result<Value> {
        let address =
            Address::Global(self.stopped()?.dispatch.kernargs.wrapping_add(parameter.offset));
        Ok(Value { ty: parameter.ty, content: Content::At(address) })
    }

    /// What the kernel was given for a parameter.
    pub(super) fn entry_value(&self, name: &str) -> Result<Value> {
        let parameter = self.kernel_parameters().into_iter().find(|it| it.name == name);
        self.passed(
            parameter
                .with_context(|| format!("the kernel has no parameter `{}`", printable(name)))?,
        )
    }

    /// Those of a frame, from the innermost block out.
    fn declared(&self) -> Result<Vec<Variable>> {
        let frame = self.stopped.and_then(|it| it.frame);
        let Some((symbols, scope)) = frame.and_then(|it| it.symbols().zip(it.level.scope)) else {
            return Ok(Vec::new());
        };
        symbols.visible(scope)
    }

    /// Fails if the frame has no scope, and that may be for damage to the DWARF.
    pub fn check_damage(&self) -> Result<()> {
        let has_scope = self.stopped.and_then(|it| it.frame?.level.scope).is_some();
        let damage = self.image().and_then(|it| Some(it.symbols.damage.as_ref()?.to_string()));
        damage.filter(|_| !has_scope).map_or(Ok(()), |it| bail!(it))
    }

    /// A variable, which is looked for in LDS if DWARF does not say where it is.
    fn variable(&self, image: &Image, frame: Option<&Frame>, entry: Entry) -> Result<Value> {
        let value = self.locate(image, frame, entry)?;
        if !matches!(value.content, Content::Missing(UNPLACED)) {
            return Ok(value);
        }
        let symbols = &image.symbols;
        let is_variable = symbols.entries.tag(entry)? == gimli::DW_TAG_variable;
        let Stopped { dispatch, wave, .. } = self.stopped()?;
        let kernel =
            dispatch.entry.checked_sub(image.range.start).and_then(|it| symbols.function_at(it));
        let is_array = matches!(value.ty.kind, Kind::Array { is_vector: false, .. });
        Ok(match kernel.zip(wave).filter(|it| is_variable && symbols.fills_lds(it.0, entry)) {
            Some((_, wave)) => Value { content: Content::At(Address::Lds(wave.key, 0)), ..value },
            None if is_variable && is_array => value,
            None => Value::missing(value.ty, OPTIMISED_OUT),
        })
    }

    fn named(&self, Variable { name, entry, tag }: Variable) -> Named {
        let frame = self.stopped.and_then(|it| it.frame);
        let value = self
            .image()
            .context("the code has no symbols")
            .and_then(|it| self.variable(&it, frame, entry));
        let is_whole = |it: &Value| match &it.content {
            Content::Bytes(bytes) => bytes.iter().all(Result::is_ok),
            other => matches!(other, Content::At(_)),
        };
        let is_lacking =
            tag == gimli::DW_TAG_formal_parameter && !value.as_ref().is_ok_and(is_whole);
        match is_lacking.then(|| self.parameters().into_iter().find(|it| it.name == name)).flatten()
        {
            Some(parameter) => {
                // One that is `const` cannot have changed.
                let ty = &parameter.ty.name;
                let is_constant =
                    ty.ends_with("const") || ty.starts_with("const") && !ty.contains('*');
                Named { name, value: self.passed(parameter), is_from_entry: !is_constant }
            }
            None => Named { name, value, is_from_entry: false },
        }
    }

    /// The frame's parameters.
    pub fn arguments(&self) -> Result<Vec<Named>> {
        let mut declared = self.declared()?;
        declared.retain(|it| it.tag == gimli::DW_TAG_formal_parameter);
        if !declared.is_empty() {
            return Ok(declared
                .into_iter()
                .filter(|it| !it.name.is_empty())
                .map(|it| self.named(it))
                .collect());
        }
        let passed = |it: Parameter| Named {
            name: it.name.clone(),
            value: self.passed(it),
            is_from_entry: false,
        };
        Ok(self.parameters().into_iter().map(passed).collect())
    }

    /// Its other variables, from the innermost block out.
    pub fn locals(&self) -> Result<Vec<Named>> {
        self.check_damage()?;
        let declared = self
            .declared()?
            .into_iter()
            .filter(|it| it.tag == gimli::DW_TAG_variable && !it.name.is_empty());
        Ok(declared.map(|it| self.named(it)).collect())
    }

    /// All names that mean something here.
    pub fn names(&self) -> Vec<String> {
        let own = self.declared().unwrap_or_default().into_iter().map(|it| it.name);
        let globals = self
            .image()
            .map(|it| Vec::from_iter(it.symbols.scopes.globals.iter().map(|it| it.0.clone())));
        let parameters = self.parameters().into_iter().map(|it| it.name);
        own.chain(parameters)
            .chain(globals.unwrap_or_default())
            .chain(BUILT_INS.map(Into::into))
            .collect()
    }

    fn built_in(&self, name: &str) -> Result<Option<Value>> {
        let dispatch = || self.stopped().map(|it| it.dispatch);
        Ok(Some(match name {
            "threadIdx" => triple(self.wave().and(self.stopped())?.work_item().unwrap_or_default()),
            "blockIdx" => triple(self.wave()?.workgroup),
            "blockDim" => {
                triple(self.wave().map_or(dispatch()?.workgroup_size, |it| it.workgroup_size))
            }
            "gridDim" => triple(dispatch()?.grid),
            "warpSize" => int(dispatch()?.lanes),
            _ => return Ok(None),
        }))
    }

    /// The value of a name, if it has one here.
    pub(super) fn look_up(&self, name: &str) -> Result<Option<Value>> {
        let mut declared = self.declared()?;
        if let Some(place) = declared.iter().position(|it| it.name == name) {
            let Named { name, value, is_from_entry } = self.named(declared.swap_remove(place));
            self.from_entry.borrow_mut().extend(is_from_entry.then_some(name));
            return value.map(Some);
        }
        if let Some(this) = declared.into_iter().find(|it| it.name == "this")
            && let Some(member) =
                self.member_named(&self.follow(&self.named(this).value?)?, name)?
        {
            return Ok(Some(member));
        }
        if let Some(parameter) = self.parameters().into_iter().find(|it| it.name == name) {
            return self.passed(parameter).map(Some);
        } else if let Some(value) = self.built_in(name)? {
            return Ok(Some(value));
        }
        self.check_damage()?;
        let Some(image) = self.image() else { return Ok(None) };
        let scopes = &image.symbols.scopes;
        let last = name.rsplit("::").next().unwrap_or(name);
        let mut globals = scopes.globals.iter().filter(|it| it.0 == last);
        if let Some(&(_, entry)) = globals.next() {
            ensure!(
                globals.next().is_none(),
                "several global variables are named `{}`",
                printable(last)
            );
            return self.variable(&image, None, entry).map(Some);
        }
        let Some(&enumeration) = scopes.enumerators.get(last) else { return Ok(None) };
        let ty = image.symbols.entries.type_at(Some(enumeration), 0)?;
        let Kind::Enumeration { values, .. } = &ty.kind else { return Ok(None) };
        Ok(values.iter().find(|it| it.0 == last).map(|it| Value::of_bits(ty.clone(), it.1 as u128)))
    }

    /// The type with a name, if there is one.
    pub(super) fn type_named(&self, name: &str) -> Result<Option<Rc<Type>>> {
        let last = name.rsplit("::").next().unwrap_or(name);
        let described =
            self.image().and_then(|it| Some((*it.symbols.scopes.types.get(last)?, it.symbols)));
        match described {
            Some((entry, symbols)) => symbols.entries.type_at(Some(entry), 0).map(Some),
            None => Ok(Type::built_in(name)),
        }
    }

    /// A register: the lane's own part of it, or with `has_all_lanes` an array.
    pub fn register(&self, register: Register, has_all_lanes: bool) -> Result<Value> {
        let Stopped { link, dispatch, lane, .. } = self.stopped()?;
        let wave = self.wave()?.key;
        let mut words = link.register(wave, register)?.to_vec();
        ensure!(
            !words.is_empty(),
            "the wave has no register {}",
            register_name(register).unwrap_or_default()
        );
        let word = Type::integer(4, true);
        let ty = match register {
            Register::VCC | Register::EXEC if dispatch.lanes == 64 => {
                words.extend(link.register(wave, register.plus(1))?.iter());
                Type::bits(8)
            }
            Register::VCC | Register::EXEC => Type::bits(4),
            _ if words.len() == 1 => word,
            _ if has_all_lanes => word.array(words.len() as u64),
            _ => return Ok(int(words[lane as usize])),
        };
        Ok(Value::of_bytes(ty, words.into_iter().flat_map(u32::to_le_bytes)))
    }

    /// The wave's registers, in their order.
    pub fn registers(&self) -> Result<Vec<(String, Register)>> {
        let dispatch = self.wave().and(self.stopped())?.dispatch;
        let scalars = [Register::EXEC, Register::VCC, Register::SCC, Register::M0]
            .into_iter()
            .chain((0..SGPRS).map(Register));
        let vectors = (0..dispatch.vgprs)
            .map(|it| Register::V0.plus(it))
            .chain((0..dispatch.agprs).map(|it| Register::A0.plus(it)));
        Ok(scalars.chain(vectors).filter_map(|it| Some((register_name(it)?, it))).collect())
    }

    /// What `$` and a name stand for.
    pub(super) fn dollar(&self, name: &str) -> Result<Value> {
        let code = Type::new(
            "void (*)()",
            8,
            Type::new("void ()", 1, Kind::Function).pointer().kind.clone(),
        );
        Ok(match (name, name.parse::<usize>()) {
            ("", _) => self.history.last().context("nothing has been printed")?.clone(),
            (_, Ok(number)) => self
                .history
                .get(number.wrapping_sub(1))
                .with_context(|| format!("there is no ${number} yet"))?
                .clone(),
            ("pc", _) => Value::of_bits(
                code,
                self.stopped()?.frame.map_or(self.wave()?.pc, |it| it.pc).into(),
            ),
            ("lane", _) => int(self.wave().and(self.stopped())?.lane),
            ("wave", _) => int(self.wave()?.key.wave),
            ("gpu", _) => int(self.stopped()?.dispatch.gpu_number.unwrap_or(0)),
            _ => match self.registers()?.into_iter().find(|it| it.0 == name) {
                Some((_, register)) => self.register(register, false)?,
                None => bail!("the wave has no register ${}", printable(name)),
            },
        })
    }
}

//! The requests that look at a program that has stopped.

use std::ops::Range;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use rocjitsu_debug::{
    Disassembled, Expression, Focus, Format, Line, Named, Reason, Thread, View, flat,
};
use serde_json::{Value, json};

use super::{Activity, PROGRAM_THREAD, Session, argument, program_thread};
use crate::debug::console::{Console, entry_note};

/// The most elements of an array, and the most instructions, in one answer.
const MAX_PARTS: u64 = 10_000;
const INSTRUCTION_BYTES: u64 = rocjitsu_isa::Instruction::MAX_SIZE as u64;

/// What has parts that an editor can ask for.
#[derive(Clone)]
enum Container {
    Arguments,
    Locals,
    WorkItem,
    Registers,
    /// The frame's variables, each with its lanes as parts.
    AllLanes,
    /// The one of those with an index.
    Lanes(usize),
    Value(rocjitsu_debug::Value),
}

/// A lane in a frame.
#[derive(Clone)]
struct Place {
    focus: Rc<Focus>,
    frame: usize,
    lane: u32,
}

/// What the editor knows by number, until the program moves. Each is its index and 1.
#[derive(Default)]
pub struct Handles {
    frames: Vec<Place>,
    containers: Vec<(Place, Container)>,
}

impl Handles {
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    fn add(&mut self, place: &Place, container: Container) -> usize {
        self.containers.push((place.clone(), container));
        self.containers.len()
    }
}

/// The address in an argument, moved by the `offset` beside it.
pub fn address_in(arguments: &Value, name: &str) -> Result<u64> {
    let text: String = argument(arguments, name)?;
    let address = text.strip_prefix("0x").map_or(text.parse(), |it| u64::from_str_radix(it, 16));
    let offset = argument::<Option<i64>>(arguments, "offset")?.unwrap_or(0);
    Ok(address.with_context(|| format!("`{name}` is no address"))?.wrapping_add_signed(offset))
}

fn format_in(arguments: &Value) -> Format {
    if arguments["format"]["hex"] == true { Format::Hexadecimal } else { Format::Natural }
}

fn source(line: &Line) -> Value {
    json!({"name": line.file.rsplit('/').next(), "path": *line.file})
}

/// A part of a container, for the lane that has it.
struct Part {
    name: String,
    lane: u32,
    value: Result<rocjitsu_debug::Value>,
}

impl Place {
    fn view<'v>(&'v self, console: &'v Console) -> View<'v> {
        self.focus.view(self.frame, self.lane, console.debugger.history())
    }

    fn parts(&self, container: &Container, elements: Range<u64>) -> Result<Vec<Part>> {
        let view = self.focus.view(self.frame, self.lane, &[]);
        let part = |name: String, value| Part { name, lane: self.lane, value };
        let named =
            |it: Named| part(if it.is_from_entry { it.name + "@entry" } else { it.name }, it.value);
        let all = |view: &View| anyhow::Ok(view.arguments()?.into_iter().chain(view.locals()?));
        Ok(match container {
            Container::Arguments => view.arguments()?.into_iter().map(named).collect(),
            Container::Locals => view.locals()?.into_iter().map(named).collect(),
            Container::AllLanes => all(&view)?.map(named).collect(),
            Container::Lanes(index) => {
                let of_lane = |lane| {
                    let own = all(&self.focus.view(self.frame, lane, &[]))?
                        .nth(*index)
                        .context("the variable has gone")?;
                    Ok(Part { name: format!("lane {lane}"), lane, value: own.value })
                };
                self.focus
                    .active_lanes(self.frame)
                    .into_iter()
                    .map(of_lane)
                    .collect::<Result<_>>()?
            }
            Container::WorkItem => {
                let value = |name: &str| {
                    part(name.into(), Expression::parse(name).and_then(|it| view.evaluate(&it)))
                };
                ["$lane", "$wave", "threadIdx", "blockIdx", "blockDim", "gridDim"].map(value).into()
            }
            Container::Registers => view
                .registers()?
                .into_iter()
                .map(|(name, it)| part(name, view.register(it, true)))
                .collect(),
            Container::Value(value) => view
                .parts(value, elements)?
                .into_iter()
                .map(|(name, it)| part(name, Ok(it)))
                .collect(),
        })
    }
}

impl Session {
    pub(super) fn threads(&self) -> Result<Value> {
        let threads = self.console.debugger.threads().unwrap_or_default();
        if threads.is_empty() || self.is_held {
            return Ok(program_thread());
        }
        let describe = |Thread { id, focus }| json!({"id": id, "name": format!("{}: {}", focus.kernel_name(), focus.describe_wave())});
        Ok(json!({"threads": Vec::from_iter(threads.into_iter().map(describe))}))
    }

    pub(super) fn stack_trace(&mut self, arguments: &Value) -> Result<Value> {
        let debugger = &self.console.debugger;
        let focus = Rc::new(match argument(arguments, "threadId")? {
            PROGRAM_THREAD if debugger.focus().is_err() => {
                return Ok(json!({"stackFrames": [], "totalFrames": 0}));
            }
            PROGRAM_THREAD => debugger.focus()?.clone(),
            id => debugger.thread(id)?,
        });
        let first = argument::<Option<usize>>(arguments, "startFrame")?.unwrap_or(0);
        let count = argument::<Option<usize>>(arguments, "levels")?
            .filter(|&it| it != 0)
            .unwrap_or(usize::MAX);
        // At its end a dispatch has no wave, but its parameters are still there.
        let total = focus.frames.len().max(1);
        let describe = |frame: usize| {
            self.handles.frames.push(Place { focus: focus.clone(), frame, lane: focus.lane });
            let mut body = json!({"id": self.handles.frames.len(), "name": focus.kernel_name() + " (ended)", "line": 0, "column": 0});
            if let Some(own) = focus.frames.get(frame) {
                body["name"] = own.name().into();
                body["instructionPointerReference"] = format!("{:#x}", own.pc).into();
                if let Some(line) = &own.line {
                    body["source"] = source(line);
                    body["source"]["presentationHint"] =
                        if own.is_users() { "normal" } else { "deemphasize" }.into();
                    body["line"] = (line.number - 1 + self.first_line).into();
                    body["column"] = self.first_column.into();
                }
            }
            body
        };
        Ok(
            json!({"stackFrames": Vec::from_iter((first..total).take(count).map(describe)), "totalFrames": total}),
        )
    }

    /// The frame that a request names, or else the selected one.
    fn place(&self, arguments: &Value) -> Result<Place> {
        match argument::<Option<usize>>(arguments, "frameId")? {
            Some(id) => self
                .handles
                .frames
                .get(id.wrapping_sub(1))
                .cloned()
                .context("there is no such frame"),
            None => self.console.debugger.focus().map(|it| Place {
                focus: it.clone().into(),
                frame: it.selected,
                lane: it.lane,
            }),
        }
    }

    fn container(&self, arguments: &Value) -> Result<(Place, Container)> {
        let id: usize = argument(arguments, "variablesReference")?;
        self.handles
            .containers
            .get(id.wrapping_sub(1))
            .cloned()
            .context("there is no such variable")
    }

    pub(super) fn scopes(&mut self, arguments: &Value) -> Result<Value> {
        let place = self.place(arguments)?;
        let all = [
            ("Locals", Some("locals"), Container::Locals),
            ("Arguments", Some("arguments"), Container::Arguments),
            ("Work-item", None, Container::WorkItem),
            ("All lanes", None, Container::AllLanes),
            ("Registers", Some("registers"), Container::Registers),
        ];
        let shown = all
            .into_iter()
            .filter(|it| place.focus.wave.is_some() || matches!(it.2, Container::Arguments));
        let describe = |(name, hint, container): (&str, Option<&str>, Container)| {
            let is_expensive = matches!(container, Container::Registers);
            let mut body = json!({"name": name, "variablesReference": self.handles.add(&place, container), "expensive": is_expensive});
            hint.inspect(|&hint| body["presentationHint"] = hint.into());
            body
        };
        Ok(json!({"scopes": Vec::from_iter(shown.map(describe))}))
    }

    /// A value's text under `key`, its type and the way to its parts.
    fn describe_value(
        &mut self,
        place: &Place,
        value: &rocjitsu_debug::Value,
        key: &str,
        format: Format,
    ) -> Result<Value> {
        let view = place.view(&self.console);
        let mut body =
            json!({key: view.show(value, format)?, "type": value.ty.name, "variablesReference": 0});
        let (count, has_parts) = view.shape(value);
        count.inspect(|&count| body["indexedVariables"] = count.min(i32::MAX as u64).into());
        let memory = view.follow(value).ok().as_ref().unwrap_or(value).address();
        memory.inspect(|&it| body["memoryReference"] = format!("{:#x}", flat(it)).into());
        if has_parts {
            body["variablesReference"] =
                self.handles.add(place, Container::Value(value.clone())).into();
        }
        Ok(body)
    }

    pub(super) fn variables(&mut self, arguments: &Value) -> Result<Value> {
        let (place, container) = self.container(arguments)?;
        let first = argument::<Option<u64>>(arguments, "start")?.unwrap_or(0);
        let count = argument::<Option<u64>>(arguments, "count")?
            .filter(|&it| it != 0)
            .unwrap_or(MAX_PARTS)
            .min(MAX_PARTS);
        let is_array = matches!(&container, Container::Value(it) if place.view(&self.console).shape(it).0.is_some());
        let is_wanted = arguments["filter"] != if is_array { "named" } else { "indexed" };
        let parts = if is_wanted {
            place.parts(&container, first..first.saturating_add(count))?
        } else {
            Vec::new()
        };
        let describe = |(index, Part { name, lane, value }): (usize, Part)| {
            let described = match container {
                Container::AllLanes => Ok(
                    json!({"value": "", "variablesReference": self.handles.add(&place, Container::Lanes(index))}),
                ),
                _ => value.and_then(|it| {
                    self.describe_value(
                        &Place { lane, ..place.clone() },
                        &it,
                        "value",
                        format_in(arguments),
                    )
                }),
            };
            let mut body = described.unwrap_or_else(
                |error| json!({"value": format!("<error: {error}>"), "variablesReference": 0}),
            );
            body["name"] = name.into();
            body
        };
        Ok(json!({"variables": Vec::from_iter(parts.into_iter().enumerate().map(describe))}))
    }

    /// The part with a name of the container that a request names, or else the value of that name as an expression.
    pub(super) fn named_value(
        &self,
        arguments: &Value,
        name: &str,
    ) -> Result<rocjitsu_debug::Value> {
        if arguments["variablesReference"].as_u64().is_none_or(|it| it == 0) {
            return self.place(arguments)?.view(&self.console).evaluate(&Expression::parse(name)?);
        }
        let (place, container) = self.container(arguments)?;
        let index = name.trim_matches(['[', ']']).parse().unwrap_or(0u64);
        place
            .parts(&container, index..index.saturating_add(1))?
            .into_iter()
            .find(|it| it.name == name)
            .context("there is no such variable")?
            .value
    }

    /// In the editor's console, what is no expression may be a command.
    pub(super) fn evaluate(&mut self, arguments: &Value) -> Result<Value> {
        let text: String = argument(arguments, "expression")?;
        let place = self.place(arguments);
        let evaluated = Expression::parse(&text).and_then(|expression| {
            let place = place.as_ref().map_err(|error| anyhow::anyhow!("{error}"))?;
            let view = place.view(&self.console);
            Ok((place, view.evaluate(&expression)?, view.take_entry_names()))
        });
        match evaluated {
            Ok((place, value, entry_names)) => {
                let mut body =
                    self.describe_value(place, &value, "result", format_in(arguments))?;
                let note = entry_note(entry_names);
                body["result"] =
                    format!("{}{note}", body["result"].as_str().unwrap_or_default()).into();
                Ok(body)
            }
            Err(_) if arguments["context"] == "repl" && Console::is_command(&text) => {
                self.command(&text, place.ok())
            }
            Err(error) => Err(error),
        }
    }

    fn command(&mut self, text: &str, place: Option<Place>) -> Result<Value> {
        let debugger = &mut self.console.debugger;
        if let Some(Place { focus, frame, lane }) = place {
            let mut focus = Rc::unwrap_or_clone(focus);
            focus.selected = frame;
            focus.lane = lane;
            debugger.select(focus);
        }
        let selection = |it: &rocjitsu_debug::Debugger| {
            it.focus().ok().map(|focus| (it.thread_id(focus), focus.lane))
        };
        let before = selection(debugger);
        let mut printed = Vec::new();
        self.busy(Activity::Stepping, |it| it.execute(text, &mut printed))?;
        // The editor shows another wave or lane only if it hears of a stop there.
        if selection(&self.console.debugger) != before {
            self.console.stop.get_or_insert(vec![Reason::Arrived]);
        }
        Ok(json!({"result": String::from_utf8_lossy(&printed).trim_end(), "variablesReference": 0}))
    }

    pub(super) fn read_memory(&self, arguments: &Value) -> Result<Value> {
        let start = address_in(arguments, "memoryReference")?;
        let count = argument::<u64>(arguments, "count")?;
        let view = self.console.debugger.view();
        let address = view.address_at(start)?;
        // The longest part that can be read, by halving.
        let (mut bytes, mut unreadable) = (Vec::new(), count.saturating_add(1));
        let mut length = count;
        while length as usize > bytes.len() {
            match view.read(address, length) {
                Ok(read) => bytes = read,
                Err(_) => unreadable = length,
            }
            length = unreadable.midpoint(bytes.len() as u64);
        }
        Ok(
            json!({"address": format!("{start:#x}"), "data": BASE64_STANDARD.encode(&bytes), "unreadableBytes": count - bytes.len() as u64}),
        )
    }

    pub(super) fn disassemble(&self, arguments: &Value) -> Result<Value> {
        let start = address_in(arguments, "memoryReference")?;
        let skipped = argument::<Option<i64>>(arguments, "instructionOffset")?.unwrap_or(0);
        let count: u64 = argument(arguments, "instructionCount")?;
        ensure!(
            count.max(skipped.unsigned_abs()) <= MAX_PARTS,
            "up to {MAX_PARTS} instructions are listed at once"
        );
        let reach = (count + skipped.unsigned_abs()) * INSTRUCTION_BYTES;
        let code = self.console.debugger.disassemble_around(start, reach)?;
        let origin = code.partition_point(|it| it.address < start) as i64;
        // The editor needs as many as it has asked for, in the order of their addresses.
        let describe = |index: i64| match usize::try_from(index).ok().and_then(|it| code.get(it)) {
            Some(Disassembled { address, place, text, line }) => {
                let mut body = json!({"address": format!("{address:#x}"), "instruction": text});
                place
                    .as_ref()
                    .filter(|it| it.1 == 0)
                    .inspect(|it| body["symbol"] = it.0.as_str().into());
                if let Some(line) = line {
                    body["location"] = source(line);
                    body["line"] = (line.number - 1 + self.first_line).into();
                }
                body
            }
            None => {
                let edge = index.clamp(0, code.len().saturating_sub(1) as i64);
                let nearest = code.get(edge as usize).map_or(start, |it| it.address);
                let address =
                    nearest.wrapping_add_signed((index - edge) * INSTRUCTION_BYTES as i64);
                json!({"address": format!("{address:#x}"), "instruction": "", "presentationHint": "invalid"})
            }
        };
        Ok(
            json!({"instructions": Vec::from_iter((origin + skipped..).take(count as usize).map(describe))}),
        )
    }
}

//! The requests for breakpoints. Each replaces all those of one group.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use rocjitsu_debug::{Debugger, Expression, Location, WatchKind};
use serde_json::{Value, json};

use super::inspect::address_in;
use super::{Session, argument};

#[derive(PartialEq, Eq, Hash)]
enum Group {
    Source(String),
    Functions,
    Instructions,
    Data,
}

#[derive(Default)]
pub struct Groups {
    ids: HashMap<Group, Vec<u32>>,
    /// Those that the editor has been told are pending.
    unverified: Vec<u32>,
    /// What a `dataId` stands for. It is the index.
    data: Vec<(String, rocjitsu_debug::Value)>,
}

fn condition(entry: &Value) -> Result<Option<Expression>> {
    for name in ["hitCondition", "logMessage"] {
        ensure!(entry[name].as_str().is_none_or(str::is_empty), "`{name}` is not implemented");
    }
    argument::<Option<String>>(entry, "condition")?
        .filter(|it| !it.trim().is_empty())
        .map(|it| Expression::parse(&it))
        .transpose()
}

fn add(debugger: &mut Debugger, location: Location, entry: &Value) -> Result<u32> {
    Ok(debugger.add_breakpoint(location, condition(entry)?)?.id)
}

impl Session {
    fn describe_breakpoint(&self, id: u32) -> Option<Value> {
        let breakpoint = self.console.debugger.breakpoints().iter().find(|it| it.id == id)?;
        let mut body = json!({"id": id, "verified": !breakpoint.is_pending()});
        if breakpoint.is_pending() {
            body["reason"] = "pending".into();
            body["message"] = "No code that has been loaded has it.".into();
        } else if let Some(line) = breakpoint.line() {
            body["line"] = (line.number - 1 + self.first_line).into();
        }
        Some(body)
    }

    /// Tells of those whose code has been loaded since.
    pub(super) fn update_breakpoints(&mut self) {
        for id in std::mem::take(&mut self.groups.unverified) {
            match self.describe_breakpoint(id) {
                Some(body) if body["verified"] == true => self
                    .sender
                    .event("breakpoint", json!({"reason": "changed", "breakpoint": body})),
                Some(_) => self.groups.unverified.push(id),
                None => {}
            }
        }
    }

    fn replace(
        &mut self,
        group: Group,
        arguments: &Value,
        add: impl Fn(&mut Self, &Value) -> Result<u32>,
    ) -> Result<Value> {
        let entries = argument::<Option<Vec<Value>>>(arguments, "breakpoints")?.unwrap_or_default();
        self.groups
            .ids
            .remove(&group)
            .into_iter()
            .flatten()
            .for_each(|id| self.console.debugger.delete(id));
        let results = Vec::from_iter(entries.iter().map(|entry| add(self, entry)));
        let ids = Vec::from_iter(results.iter().flatten().copied());
        let pending = self
            .console
            .debugger
            .breakpoints()
            .iter()
            .filter(|it| it.is_pending() && ids.contains(&it.id));
        self.groups.unverified.extend(pending.map(|it| it.id));
        self.groups.ids.insert(group, ids);
        let describe = |result: &Result<u32>| match result {
            Ok(id) => self.describe_breakpoint(*id).unwrap_or_default(),
            Err(error) => {
                json!({"verified": false, "reason": "failed", "message": format!("{error:#}")})
            }
        };
        Ok(json!({"breakpoints": Vec::from_iter(results.iter().map(describe))}))
    }

    pub(super) fn set_source_breakpoints(&mut self, arguments: &Value) -> Result<Value> {
        let path: String = argument(&arguments["source"], "path")?;
        self.replace(Group::Source(path.clone()), arguments, |it, entry| {
            let line = argument::<u32>(entry, "line")?.saturating_add(1 - it.first_line);
            add(&mut it.console.debugger, Location::Line(path.clone(), line), entry)
        })
    }

    pub(super) fn set_function_breakpoints(&mut self, arguments: &Value) -> Result<Value> {
        self.replace(Group::Functions, arguments, |it, entry| {
            add(
                &mut it.console.debugger,
                Location::parse(&argument::<String>(entry, "name")?, || None)?,
                entry,
            )
        })
    }

    pub(super) fn set_instruction_breakpoints(&mut self, arguments: &Value) -> Result<Value> {
        self.replace(Group::Instructions, arguments, |it, entry| {
            add(
                &mut it.console.debugger,
                Location::Address(address_in(entry, "instructionReference")?),
                entry,
            )
        })
    }

    pub(super) fn data_breakpoint_info(&mut self, arguments: &Value) -> Result<Value> {
        let name: String = argument(arguments, "name")?;
        let value = self.named_value(arguments, &name);
        Ok(match value.and_then(|it| it.address().context("it is not in memory").map(|_| it)) {
            Ok(value) => {
                self.groups.data.push((name.clone(), value));
                let id = (self.groups.data.len() - 1).to_string();
                json!({"dataId": id, "description": name, "accessTypes": ["write", "read", "readWrite"], "canPersist": false})
            }
            Err(error) => json!({"dataId": null, "description": format!("{name}: {error:#}")}),
        })
    }

    pub(super) fn set_data_breakpoints(&mut self, arguments: &Value) -> Result<Value> {
        self.replace(Group::Data, arguments, |it, entry| {
            let index = argument::<String>(entry, "dataId")?.parse::<usize>().ok();
            let watched = index
                .and_then(|index| it.groups.data.get(index))
                .context("there is no such `dataId`")?;
            let kind = match argument::<Option<String>>(entry, "accessType")?.as_deref() {
                Some("read") => WatchKind::Read,
                Some("readWrite") => WatchKind::Access,
                _ => WatchKind::Write,
            };
            Ok(it.console.debugger.add_watchpoint(watched.clone(), kind, condition(entry)?)?.id)
        })
    }
}

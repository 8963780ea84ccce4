//! The processes around this one, as `/proc` has them.

use std::collections::{HashMap, HashSet};
use std::os::unix::process::parent_id;
use std::{fs, iter, process};

/// What the command calls itself, so that its descendants know it.
pub const COMMAND_NAME: &str = "rocjitsu";

/// A process.
pub struct ProcessInfo {
    /// Its id.
    pub id: u32,
    /// The name of its program.
    pub name: String,
    parent: u32,
}

impl ProcessInfo {
    fn read(id: u32) -> Option<Self> {
        let status = fs::read(format!("/proc/{id}/stat")).ok()?;
        let status = String::from_utf8_lossy(&status);
        let (name, rest) = status.split_once('(')?.1.rsplit_once(')')?;
        Some(Self { id, name: name.into(), parent: rest.split_whitespace().nth(1)?.parse().ok()? })
    }

    /// This process's parent, and so on.
    pub fn ancestors() -> impl Iterator<Item = Self> {
        let mut next = parent_id();
        iter::from_fn(move || Self::read(next).inspect(|it| next = it.parent))
    }

    /// The ids of this process's children, and so on, but for the families of `others`.
    pub fn descendants(others: &HashSet<u32>) -> Vec<u32> {
        let mut children = HashMap::<_, Vec<_>>::new();
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        for it in entries.filter_map(|entry| Self::read(entry.file_name().to_str()?.parse().ok()?))
        {
            children
                .entry(it.parent)
                .or_default()
                .extend(Some(it.id).filter(|id| !others.contains(id)));
        }
        let mut found = children.remove(&process::id()).unwrap_or_default();
        let mut visited = 0;
        while let Some(id) = found.get(visited) {
            found.extend(children.remove(id).unwrap_or_default());
            visited += 1;
        }
        found
    }
}
